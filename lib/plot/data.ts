// Turns users' data into rows for Vega-Lite. Fields have fixed names, and users' text is only ever
// a value or a title, where Vega-Lite does not interpret it.
import { float64 } from '../core/constants.js';
import { ValueError } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { describeValue, isPlainObject, isTypedArray } from '../core/kinds.js';

/** A tensor or an array, read as a flat list. */
export type Numbers = Tensor | ArrayLike<number>;

/** Things by name. A Map keeps the order of names that look like integers. */
export type Named<T> = Readonly<Record<string, T>> | ReadonlyMap<string, T>;

export function numbers(call: string, given: Numbers): number[] {
  if (is_tensor(given)) return [...given.detach().cpu().to(float64).typed_array<Float64Array>()];
  const isList =
    isTypedArray(given) ||
    (Array.isArray(given) && given.every((item) => typeof item === 'number'));
  if (isList) return Array.from(given as ArrayLike<number>, Number);
  throw new TypeError(
    `${call}(): expected a tensor or an array of numbers, not ${describeValue(given)}`,
  );
}

export function paired(call: string, first: Numbers, second: Numbers): [number, number][] {
  const [xs, ys] = [numbers(call, first), numbers(call, second)];
  if (xs.length === ys.length) return xs.map((x, index) => [x, ys[index]]);
  throw new ValueError(`${call}(): cannot pair ${xs.length} values with ${ys.length}`);
}

export function entries<T>(call: string, named: Named<T>): [string, T][] {
  if (named instanceof Map)
    return [...(named as Map<string, T>)].map(([name, item]) => [String(name), item]);
  if (isPlainObject(named)) return Object.entries(named as Record<string, T>);
  throw new TypeError(
    `${call}(): expected an object or a Map of names, not ${describeValue(named)}`,
  );
}

/** Null is a gap in a chart, whereas an infinity would swallow the axis. */
export const finiteOrGap = (value: number): number | null =>
  Number.isFinite(value) ? value : null;

/** Encodes the field `name`, with a legend in the order of `names`. */
export function colorBy(names: readonly string[]): ColorChannel {
  const scheme = names.length > 10 ? 'tableau20' : 'tableau10';
  return { field: 'name', type: 'nominal', title: null, scale: { domain: [...names], scheme } };
}

interface ColorChannel {
  field: 'name';
  type: 'nominal';
  title: null;
  scale: { domain: string[]; scheme: 'tableau10' | 'tableau20' };
}
