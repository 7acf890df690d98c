// What a tensor says about itself.
import { type DType, dtypeFromCode, type Layout, strided } from '../core/constants.js';
import { Device } from '../core/device.js';
import { dispose, native } from '../core/dispatch.js';
import { extendTensor, type Tensor } from '../core/handles.js';
import { type Args, signature } from './signature.js';

interface Metadata {
  readonly shape: readonly number[];
  readonly ndim: number;
  readonly dtype: DType;
  readonly device: Device;
  readonly layout: Layout;
  readonly is_cpu: boolean;
  readonly is_cuda: boolean;
  readonly is_meta: boolean;
  /** The size of the first dimension, as Python's `len` gives. */
  readonly length: number;
  /** A view with the dimensions reversed. */
  readonly T: Tensor;
  /** A view with the last two dimensions swapped. */
  readonly mT: Tensor;
  dim(): number;
  numel(): number;
  /** The size of one element in bytes. */
  element_size(): number;
  size(): readonly number[];
  size(dim: number | { dim: number }): number;
  /** How many elements apart in memory the neighbours along each dimension are. */
  stride(): readonly number[];
  stride(dim: number | { dim: number }): number;
  storage_offset(): number;
  is_contiguous(...args: Args<'is_contiguous'>): boolean;
  /** Frees the tensor now, where the collector would later. Using it afterwards throws. */
  dispose(): void;
  [Symbol.dispose](): void;
}

declare module '../core/handles.js' {
  interface Tensor extends Metadata {}
}

type Read<T> = (tensor: Tensor, argument?: unknown) => T;
const read = <T>(name: string): Read<T> => native<Read<T>>(`typetorch::${name}`, name);

const shape = read<number[]>('shape');
const dim = read<number>('dim');
const count = read<number>('numel');
const dtype = read<number>('dtype');
const device = read<string>('device');
const storageOffset = read<number>('storage_offset');
const isContiguous = read<boolean>('is_contiguous');
const size = read<number>('size');
const reversed = native<Read<Tensor>>('aten::numpy_T', 'T');
const swapped = native<Read<Tensor>>('aten::mT', 'mT');

const parseIsContiguous = signature('is_contiguous', '*, MemoryFormat? memory_format=null');

function allOrOne(
  parse: (args: unknown[]) => { dim: number | null },
  all: Read<number[]>,
  one: Read<number>,
): Metadata['size'] {
  return function (this: Tensor, ...args: unknown[]) {
    const { dim } = parse(args);
    return dim === null ? all(this) : one(this, dim);
  } as Metadata['size'];
}

extendTensor<Metadata>({
  get shape() {
    return shape(this);
  },
  get ndim() {
    return dim(this);
  },
  get dtype() {
    return dtypeFromCode(dtype(this));
  },
  get device() {
    return Device.named(device(this));
  },
  layout: strided,
  get is_cpu() {
    return this.device.type === 'cpu';
  },
  get is_cuda() {
    return this.device.type === 'cuda';
  },
  get is_meta() {
    return this.device.type === 'meta';
  },
  get length() {
    const sizes = shape(this);
    if (sizes.length === 0) throw new TypeError('a tensor of no dimensions has no length');
    return sizes[0];
  },
  get T() {
    return reversed(this);
  },
  get mT() {
    return swapped(this);
  },
  dim() {
    return dim(this);
  },
  numel() {
    return count(this);
  },
  element_size() {
    return this.dtype.itemsize;
  },
  size: allOrOne(signature('size', 'int? dim=null'), shape, size),
  stride: allOrOne(signature('stride', 'int? dim=null'), read('strides'), read('stride')),
  storage_offset() {
    return storageOffset(this);
  },
  is_contiguous(...args) {
    return isContiguous(this, parseIsContiguous(args).memory_format);
  },
  dispose() {
    dispose(this);
  },
  [Symbol.dispose]() {
    dispose(this);
  },
});

const parseNumel = signature('numel', 'Tensor input');

/** The number of elements. */
export function numel(...args: Args<'numel'>): number {
  return count(parseNumel(args).input);
}
