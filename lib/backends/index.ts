// What is known of libtorch's kernels, and their switches. These hold for the whole process.
import { native } from '../core/dispatch.js';

const getSwitch = native<(name: string) => boolean>('typetorch::get_switch', 'backends');
const setSwitch = native<(name: string, value: boolean) => void>(
  'typetorch::set_switch',
  'backends',
);

/** Sealed, so that setting a misspelt switch throws. */
function withSwitches<T extends object>(path: string, names: (keyof T & string)[], rest = {}): T {
  for (const name of names) {
    Object.defineProperty(rest, name, {
      enumerable: true,
      get: () => getSwitch(`${path}.${name}`),
      set: (value: boolean) => setSwitch(`${path}.${name}`, value),
    });
  }
  return Object.seal(rest) as T;
}

/** The CPU's kernels. */
export const cpu = {
  /** The instruction set that kernels use, such as `'AVX2'`. */
  get_cpu_capability: native<() => string>('typetorch::cpu_capability', 'get_cpu_capability'),
};

/** oneDNN, which runs convolutions, LSTMs and some matrix products on a CPU. */
export const mkldnn = withSwitches<{
  /** At first true. */
  enabled: boolean;
}>('mkldnn', ['enabled']);

/** CUDA's kernels. */
export const cuda = Object.freeze({
  /** Whether libtorch was built for CUDA, even if it finds no GPU. */
  is_built: native<() => boolean>('typetorch::cuda_is_built', 'is_built'),
  matmul: withSwitches<{
    /** Whether float32 products may round their inputs to 10 bits of mantissa. At first false. */
    allow_tf32: boolean;
  }>('cuda.matmul', ['allow_tf32']),
});

/** cuDNN, which runs convolutions, batch norms and recurrent layers on a GPU. */
export const cudnn = withSwitches<{
  /** Whether libtorch was built with cuDNN. */
  is_available(): boolean;
  /** At first true. */
  enabled: boolean;
  /** Whether float32 kernels may round their inputs to 10 bits of mantissa. At first true. */
  allow_tf32: boolean;
  /** Whether to time the kernels for each new shape, and keep the fastest. At first false. */
  benchmark: boolean;
  /** Whether to use only kernels whose results repeat exactly. At first false. */
  deterministic: boolean;
}>('cudnn', ['enabled', 'allow_tf32', 'benchmark', 'deterministic'], {
  is_available: native('typetorch::has_cudnn', 'is_available'),
});
