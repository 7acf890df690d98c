import { native } from '../../core/dispatch.js';
import type { Tensor } from '../../core/handles.js';
import type { ParserOf } from '../../ops/signature.js';

/** An ATen operator that takes checked arguments in its schema's order. */
export function aten<Result = Tensor>(
  overload: string,
  call = overload,
): (...args: unknown[]) => Result {
  return native(`aten::${overload}`, call);
}

/** An operator and its in-place form, chosen by a flag. */
export function maybeInPlace(
  name: string,
  call = name,
): (inplace: boolean, ...args: unknown[]) => Tensor {
  const [pure, inPlace] = [aten(name, call), aten(`${name}_`, call)];
  return (inplace, ...args) => (inplace ? inPlace : pure)(...args);
}

/** Gives a function that a factory made the name that stack traces show. */
export function named<Fn extends object>(name: string, fn: Fn): Fn {
  return Object.defineProperty(fn, 'name', { value: name });
}

/** A function whose parameters are those of an operator, in order, and perhaps `inplace`. */
export function direct<A extends unknown[], V>(
  call: string,
  parse: ParserOf<A, V>,
  overload = call,
): (...args: A) => Tensor {
  const operator = maybeInPlace(overload, call);
  return named(call, (...args: A) => {
    const { inplace = false, ...values } = parse(args) as { inplace?: boolean };
    return operator(inplace, ...Object.values(values));
  });
}
