// Checks of the built-in optimizers' options, which can come from a constructor, a group or a checkpoint.
import { ValueError } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { describeValue } from '../core/kinds.js';

/** A learning rate may be a tensor of one element. */
export const numberOf = (value: number | Tensor): number =>
  is_tensor(value) ? value.item() : value;

/** Each option must be of its default's kind, and no number may be negative. */
export function checkLikeDefaults(call: string, defaults: object, group: object): void {
  for (const [key, usual] of Object.entries(defaults)) {
    const value: unknown = Reflect.get(group, key);
    const isFlag = typeof usual === 'boolean' || usual === null;
    const isPair = Array.isArray(usual);
    const numbers: unknown[] =
      isPair && Array.isArray(value) && value.length === 2 ? value : [value];
    const fits = isFlag
      ? typeof value === 'boolean' || (value === null && ['fused', 'foreach'].includes(key))
      : numbers.length === (isPair ? 2 : 1) &&
        numbers.every((n) => typeof n === 'number' || is_tensor(n));
    if (!fits) {
      const wanted = isFlag ? 'a boolean' : isPair ? 'two numbers' : 'a number';
      throw new TypeError(`${call}(): ${key} must be ${wanted}, not ${describeValue(value)}`);
    }
    if (numbers.some((n) => typeof n === 'number' && !(n >= 0))) {
      throw new ValueError(`${call}(): ${key} must be at least 0, not ${describeValue(value)}`);
    }
    if (key === 'betas' && numbers.some((beta) => numberOf(beta as number) >= 1)) {
      throw new ValueError(`${call}(): betas must be below 1, not ${describeValue(value)}`);
    }
  }
}
