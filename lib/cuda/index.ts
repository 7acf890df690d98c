export { OutOfMemoryError } from '../core/errors.js';
export {
  current_device,
  device,
  device_count,
  type Gpu,
  is_available,
  is_bf16_supported,
  set_device,
  synchronize,
} from './devices.js';
export { Event } from './event.js';
export * from './memory.js';
export {
  get_rng_state,
  initial_seed,
  manual_seed,
  manual_seed_all,
  set_rng_state,
} from './random.js';
