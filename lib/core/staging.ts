// V8 keeps a small typed array in its own heap, and moving it out so that C++ can see it costs more
// than a call. Its values pass through a lasting one instead.
import type { TypedArray } from './constants.js';

export const MOST_STAGED = 16;

const staged = new Map<string, TypedArray[]>();

/** An array of the same kind and length, whose values are the caller's until its next call. */
export function stagingFor(array: TypedArray): TypedArray {
  const kind = array[Symbol.toStringTag];
  if (!staged.has(kind)) staged.set(kind, []);
  return (staged.get(kind)![array.length] ??= new globalThis[kind](array.length));
}
