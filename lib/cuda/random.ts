// The default generators of the GPUs, which all threads share.
import { INTERNAL, type Tensor } from '../core/handles.js';
import { Generator } from '../ops/random.js';
import { device_count, type Gpu, type GpuArgs, is_available, ofGpu } from './devices.js';

type Seed = number | bigint;

const indexOf = ofGpu<number>('cuda_index', 'default_generator');
const generators: Generator[] = [];

export function generatorOf(...args: GpuArgs): Generator {
  const index = indexOf(...args);
  return (generators[index] ??= new Generator(...([INTERNAL, `cuda:${index}`] as unknown as [])));
}

const allGenerators = (): Generator[] =>
  Array.from({ length: device_count() }, (_, index) => generatorOf(index));

/** Seeds the current GPU. Without one, it does nothing. */
export function manual_seed(seed: Seed): void {
  if (is_available()) generatorOf().manual_seed(seed);
}

/** Seeds every GPU. */
export function manual_seed_all(seed: Seed): void {
  for (const generator of allGenerators()) generator.manual_seed(seed);
}

/** The current GPU's last seed. */
export const initial_seed = (): Seed => generatorOf().initial_seed();

/** The position of a GPU's generator, as bytes for `set_rng_state`. */
export const get_rng_state = (...args: GpuArgs): Tensor => generatorOf(...args).get_state();

/** Returns a GPU's generator to a position that `get_rng_state` gave. */
export function set_rng_state(new_state: Tensor, device: Gpu | null = null): void {
  generatorOf(device).set_state(new_state);
}
