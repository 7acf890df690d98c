// Devices, threads and the default dtype.
import { type DType, dtypeFromCode } from '../core/constants.js';
import { Device } from '../core/device.js';
import { native } from '../core/dispatch.js';
import { type Args, signature } from './signature.js';

const canonicalDevice = native<(name: string) => string>('typetorch::canonical_device', 'device');
const parseDevice = signature('device', 'Device type, integer? index=null');

/** A device: `torch.device('cuda:0')` or `torch.device('cuda', 0)`. It need not be present. */
export function device(...args: Args<'device'>): Device {
  const { type, index } = parseDevice(args);
  return Device.named(canonicalDevice(`${type.toString()}${index === null ? '' : `:${index}`}`));
}

/** The number of threads that one operator may use. */
export const get_num_threads = native<() => number>(
  'typetorch::get_num_threads',
  'get_num_threads',
);

const setNumThreads = native<(count: number) => void>(
  'typetorch::set_num_threads',
  'set_num_threads',
);
const parseSetNumThreads = signature('set_num_threads', 'integer count');

/** Limits the threads that one operator may use. */
export function set_num_threads(...args: Args<'set_num_threads'>): void {
  setNumThreads(parseSetNumThreads(args).count);
}

const getDefaultDtype = native<() => number>('typetorch::get_default_dtype', 'get_default_dtype');
const setDefaultDtype = native<(d: DType) => void>(
  'typetorch::set_default_dtype',
  'set_default_dtype',
);
const parseSetDefaultDtype = signature('set_default_dtype', 'ScalarType d');

/** The dtype that numbers and factories give; at first `torch.float32`. */
export function get_default_dtype(): DType {
  return dtypeFromCode(getDefaultDtype());
}

/** Sets the dtype that numbers and factories give. It must be a floating point one. */
export function set_default_dtype(...args: Args<'set_default_dtype'>): void {
  setDefaultDtype(parseSetDefaultDtype(args).d);
}

/** The version of the libtorch in use, such as `'2.14.1'`. */
export const __version__ = native<() => string>('typetorch::libtorch_version', '__version__')();
