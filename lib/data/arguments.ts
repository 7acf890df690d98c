// Checks that data sets, samplers and the loader share.
import { bool, type TypedArray } from '../core/constants.js';
import { IndexError, ValueError } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { describeValue, isPlainObject, isTypedArray } from '../core/kinds.js';

/** Positions in a data set. */
export type Indices = readonly number[] | TypedArray | Tensor;

export interface Sized {
  readonly length: number;
}

export const hasMethod = (value: unknown, key: PropertyKey): boolean =>
  typeof value === 'object' && value !== null && typeof Reflect.get(value, key) === 'function';

export const isIterable = (value: unknown): value is Iterable<unknown> =>
  hasMethod(value, Symbol.iterator);

export const isAsyncIterable = (value: unknown): value is AsyncIterable<unknown> =>
  hasMethod(value, Symbol.asyncIterator);

/** Keeps a data set or a sampler that is a plain object from being read as the options. */
export function withOptions(args: readonly unknown[]): readonly unknown[] {
  const last = args.findLast((arg) => arg !== undefined);
  const isValue =
    isPlainObject(last) &&
    ('length' in last || 'get' in last || isIterable(last) || isAsyncIterable(last));
  return isValue ? [...args.slice(0, args.lastIndexOf(last) + 1), {}] : args;
}

export function wrongType(call: string, name: string, wanted: string, value: unknown): TypeError {
  return new TypeError(
    `${call}(): argument '${name}' must be ${wanted}, not ${describeValue(value)}`,
  );
}

export function checkFunction(call: string, name: string, value: unknown): void {
  if (value !== null && typeof value !== 'function')
    throw wrongType(call, name, 'a function', value);
}

export function checkPositive(call: string, name: string, value: number): number {
  if (value > 0) return value;
  throw new ValueError(`${call}(): ${name} must be positive, not ${value}`);
}

export function lengthOf(call: string, name: string, value: object): number {
  const { length } = value as Sized;
  if (Number.isSafeInteger(length) && length >= 0) return length;
  throw new TypeError(`${call}(): the ${name} needs a length, but has ${describeValue(length)}`);
}

/** A position counted from the start, given one that may count from the end. */
export function checkPosition(index: number, length: number): number {
  if (Number.isInteger(index) && index >= -length && index < length)
    return index < 0 ? index + length : index;
  throw new IndexError(
    `get(): index ${describeValue(index)} is out of range for ${length} samples`,
  );
}

export function listIndices(call: string, indices: Indices): readonly number[] {
  if (Array.isArray(indices)) return indices as readonly number[];
  if (isTypedArray(indices)) return Array.from(indices as ArrayLike<number | bigint>, Number);
  if (is_tensor(indices) && indices.dim() === 1 && indices.dtype !== bool)
    return indices.tolist<number[]>();
  throw wrongType(call, 'indices', 'an array or a 1-D tensor of positions', indices);
}
