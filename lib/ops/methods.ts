// Hand-written functions as tensor methods.
import type { Tensor } from '../core/handles.js';

/** A function's argument lists, less the tensor that a method takes as `this`. */
export type MethodArgs<A> = A extends [Tensor, ...infer Rest] ? Rest : never;

/** The method that passes `this` as the first argument. Its type is the one declared for it. */
export function asMethod<Method>(operator: (...args: never) => unknown): Method {
  return function (this: Tensor, ...args: unknown[]) {
    return operator(...([this, ...args] as never));
  } as Method;
}
