import { native } from '../../core/dispatch.js';
import type { Tensor } from '../../core/handles.js';

/** An ATen operator that takes checked arguments in its schema's order and returns a tensor. */
export function aten(overload: string, call = overload): (...args: unknown[]) => Tensor {
  return native(`aten::${overload}`, call);
}

/** An operator and its in-place form, chosen by a flag. */
export function maybeInPlace(name: string): (inplace: boolean, ...args: unknown[]) => Tensor {
  const [pure, inPlace] = [aten(name), aten(`${name}_`, name)];
  return (inplace, ...args) => (inplace ? inPlace : pure)(...args);
}
