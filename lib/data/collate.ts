import { isTypedArray } from 'node:util/types';
import { float64, int64 } from '../core/constants.js';
import type { TypedArray } from '../core/constants.js';
import { RuntimeError } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { describeValue, isPlainObject, isScalar, type Scalar } from '../core/kinds.js';
import { stack } from '../generated/functions.js';
import { tensor } from '../ops/creation.js';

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
  if (isPlainObject(first))
    return Object.fromEntries(Object.keys(first).map((key) => [key, column(key)]));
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
  return collate(batch) as Collated<Sample>;
}
