// Finding and choosing GPUs.
import { withMode, type Sync } from '../autograd/modes.js';
import { Device, type DeviceLike } from '../core/device.js';
import { native } from '../core/dispatch.js';
import { ValueError } from '../core/errors.js';
import { describeValue } from '../core/kinds.js';
import { type Args, signature } from '../ops/signature.js';

/** A CUDA device, or its index. */
export type Gpu = DeviceLike | number;

/** The arguments of a function that takes a GPU, by default the current one. */
export type GpuArgs = Args<'gpu', { device: Gpu }>;

const parseGpu = signature('gpu', 'custom? device=null');

function checkedGpu(call: string, device: unknown): DeviceLike {
  if (typeof device === 'string' || device instanceof Device) return device;
  if (!Number.isInteger(device)) {
    throw new TypeError(`${call}(): expected a device or its index, not ${describeValue(device)}`);
  }
  if (Number(device) < 0) throw new ValueError(`${call}(): a device's index cannot be negative`);
  return `cuda:${Number(device)}`;
}

export const gpuIn = (call: string, args: readonly unknown[]): DeviceLike =>
  checkedGpu(call, parseGpu(args).device ?? 'cuda');

/** An operator of the addon as a function of an optional GPU. */
export function ofGpu<Result>(operator: string, call: string): (...args: GpuArgs) => Result {
  const run = native<(device: DeviceLike) => Result>(`typetorch::${operator}`, call);
  return (...args) => run(gpuIn(call, args));
}

/** Why no GPU can be used and what to do about it, or `''` if one can. */
export const whyNoCuda = native<() => string>('typetorch::why_no_cuda', 'is_available');

const countDevices = native<() => number>('typetorch::cuda_device_count', 'device_count');
const indexOfCurrent = ofGpu<number>('cuda_index', 'current_device');
const makeCurrent = ofGpu<void>('cuda_set_device', 'set_device');

/** The number of GPUs that libtorch finds. */
export const device_count = (): number => countDevices();

/** Whether libtorch was built for CUDA and finds a GPU. */
export const is_available = (): boolean => countDevices() > 0;

/** Whether bfloat16 tensors work on the GPU. Before compute capability 8 they are emulated. */
export const is_bf16_supported = (): boolean => is_available();

/** The index of the GPU that `'cuda'` stands for on this thread. */
export const current_device = (): number => indexOfCurrent();

/** Makes `'cuda'` stand for this GPU on this thread. */
export function set_device(device: Gpu): void {
  makeCurrent(checkedGpu('set_device', device));
}

/** Runs `body` with this GPU as the current one, and returns its value. */
export function device<T>(device: Gpu, body: Sync<T> & (() => T)): T {
  return withMode<T>('device', body, () => {
    const previous = current_device();
    set_device(device);
    return () => set_device(previous);
  });
}

/** Waits until the GPU has done all the work that it has been given. */
export const synchronize = ofGpu<void>('cuda_synchronize', 'synchronize');
