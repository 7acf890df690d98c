import { isPromise } from 'node:util/types';
import { float64, int64 } from '../core/constants.js';
import type { TypedArray } from '../core/constants.js';
import { RuntimeError } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import {
  describeValue,
  isPlainObject,
  isScalar,
  isTypedArray,
  type Scalar,
} from '../core/kinds.js';
import { stack } from '../generated/functions.js';
import { tensor } from '../ops/creation.js';
import { wrongType } from './arguments.js';

/** A sample's structure, with a batch of values in each place. */
export type Collated<Sample> = Sample extends Tensor | Scalar | TypedArray
  ? Tensor
  : Sample extends string
    ? string[]
    : { -readonly [Key in keyof Sample]: Collated<Sample[Key]> };

function collate(samples: readonly unknown[]): unknown {
  const [first] = samples;
  if (is_tensor(first)) return stack(samples as Tensor[]);
  if (typeof first === 'string') return samples;
  if (typeof first === 'number') {
    return tensor(samples as number[], {
      dtype: samples.every(Number.isSafeInteger) ? int64 : float64,
    });
  }
  if (isScalar(first) || isTypedArray(first)) return tensor(samples as Scalar[]);

  const column = (key: string | number): unknown =>
    collate(samples.map((sample) => (sample as Record<string, unknown>)[key]));
  if (isPlainObject(first)) {
    const keys = Object.keys(first);
    const absent = keys.find((key) => !samples.every((one) => isPlainObject(one) && key in one));
    if (absent !== undefined)
      throw new RuntimeError(`default_collate(): only some of the samples have '${absent}'`);
    return Object.fromEntries(keys.map((key) => [key, column(key)]));
  }
  if (isPromise(first))
    throw new TypeError(
      "default_collate(): a sample is a promise; read the loader with 'for await'",
    );
  if (!Array.isArray(first))
    throw new TypeError(`default_collate(): cannot batch ${describeValue(first)}`);
  if (samples.some((sample) => !Array.isArray(sample) || sample.length !== first.length)) {
    throw new RuntimeError('default_collate(): the samples are arrays of different lengths');
  }
  return first.map((_, index) => column(index));
}

/**
 * Joins samples into a batch: tensors are stacked, and arrays and objects keep their structure. As
 * in Python, whole numbers give int64 and others float64.
 */
export function default_collate<Sample>(batch: readonly Sample[]): Collated<Sample> {
  if (!Array.isArray(batch) || batch.length === 0)
    throw wrongType('default_collate', 'batch', 'an array of at least one sample', batch);
  return collate(batch) as Collated<Sample>;
}

/** The same arrays and objects, with everything else that they hold changed. */
export function mapLeaves(value: unknown, change: (leaf: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, change));
  if (!isPlainObject(value)) return change(value);
  const entries = Object.entries(value).map(([key, item]) => [key, mapLeaves(item, change)]);
  return Object.fromEntries(entries);
}

/** A sample's structure, with a tensor in place of each typed array. */
export type Converted<Sample> = Sample extends Tensor | TypedArray
  ? Tensor
  : { [Key in keyof Sample]: Converted<Sample[Key]> };

/** Makes tensors of a sample's typed arrays. A loader does this when `batch_size` is null. */
export function default_convert<Sample>(data: Sample): Converted<Sample> {
  return mapLeaves(data, (leaf) => (isTypedArray(leaf) ? tensor(leaf) : leaf)) as Converted<Sample>;
}
