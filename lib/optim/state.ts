// What an optimizer keeps for each parameter.
import { float32, float64 } from '../core/constants.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { isPlainObject } from '../core/kinds.js';
import { scalar_tensor } from '../generated/functions.js';
import { get_default_dtype } from '../ops/runtime.js';

/** These keep their own dtype and device when they are loaded. */
const COUNTERS = ['step', 'mu_product'];

/** As in Python, counters have single precision at least, whatever the parameter has. */
export function newCounter(value: number): Tensor {
  return scalar_tensor(value, { dtype: get_default_dtype() === float64 ? float64 : float32 });
}

/**
 * A copy with the parameter's dtype and device. `counterTensors` converts counters that are plain
 * numbers, as in checkpoints from before PyTorch 1.12.
 */
export function copyState<State>(saved: State, parameter: Tensor, counterTensors: boolean): State {
  const copy = (value: unknown, key = ''): unknown => {
    if (Array.isArray(value)) return value.map((item) => copy(item));
    if (isPlainObject(value)) {
      return Object.fromEntries(Object.entries(value).map(([k, item]) => [k, copy(item, k)]));
    }
    const isCounter = COUNTERS.includes(key);
    if (isCounter && counterTensors && typeof value === 'number') return newCounter(value);
    if (!is_tensor(value)) return value;
    if (isCounter) return value.detach().clone();
    const dtype =
      value.is_floating_point() && parameter.is_floating_point() ? parameter.dtype : null;
    return value.detach().to({ device: parameter.device, dtype, copy: true });
  };
  return copy(saved) as State;
}
