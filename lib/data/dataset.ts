// The two kinds of data set: read by position, and read in order.
import { ValueError } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import type { Index } from '../ops/indexing.js';
import { signature } from '../ops/signature.js';
import { checkPosition, hasMethod, isAsyncIterable, isIterable, wrongType } from './arguments.js';
import { GATHER, type Rows } from './rows.js';

/**
 * Samples by position. Extend it, or use any object of this shape.
 *
 * @example
 * class Squares extends Dataset<[number, number]> {
 *   length = 100;
 *   get(index: number): [number, number] { return [index, index ** 2]; }
 * }
 */
export abstract class Dataset<Sample = unknown> {
  /** The number of samples. */
  abstract readonly length: number;

  /** The sample at a position. It may be a promise, if the loader is read with `for await`. */
  abstract get(index: number): Sample;
}

/**
 * Samples in order, as from a file or a socket. Extend it with either iterator, or use any iterable.
 *
 * @example
 * class Lines extends IterableDataset<string> {
 *   override async *[Symbol.asyncIterator]() { yield* (await open('corpus.txt')).readLines(); }
 * }
 */
export abstract class IterableDataset<Sample = unknown> {
  [Symbol.iterator]?(): Iterator<Sample>;
  [Symbol.asyncIterator]?(): AsyncIterator<Sample>;
}

/** What is read by position: a data set, or an array of samples. */
export type Indexed<Sample = unknown> = Dataset<Sample> | readonly Sample[];

export const isIndexed = (value: unknown): value is Indexed =>
  Array.isArray(value) ||
  (hasMethod(value, 'get') && 'length' in (value as object) && !(value instanceof IterableDataset));

export const isStream = (value: unknown): value is IterableDataset =>
  !isIndexed(value) && (isIterable(value) || isAsyncIterable(value));

export function checkIndexed(call: string, name: string, value: unknown): void {
  if (!isIndexed(value))
    throw wrongType(call, name, 'an array, or have a length and a get(index)', value);
}

export function sampleAt<Sample>(dataset: Indexed<Sample>, index: number): Sample {
  return 'get' in dataset ? dataset.get(index) : dataset[checkPosition(index, dataset.length)];
}

/** Starts a pass over samples that need no waiting for. */
export function startStream<Sample>(
  call: string,
  dataset: IterableDataset<Sample>,
): Iterator<Sample> {
  const samples = dataset[Symbol.iterator]?.();
  if (samples) return samples;
  throw new TypeError(`${call}(): the data set is asynchronous, so read it with 'for await'`);
}

const parse = signature('TensorDataset', 'Tensor[] tensors');

/**
 * Sample `i` is row `i` of each tensor.
 *
 * @example new TensorDataset(features, labels)
 */
export class TensorDataset<Tensors extends Tensor[] = Tensor[]> extends Dataset<Tensors> {
  readonly tensors: Tensors;

  constructor(...tensors: Tensors) {
    super();
    const lengths = parse([tensors]).tensors.map(({ shape }) => shape.at(0));
    if (lengths[0] === undefined || lengths.some((length) => length !== lengths[0])) {
      throw new ValueError(
        `TensorDataset(): size mismatch: it takes tensors with equally long first dimensions, but got [${lengths.join(', ')}]`,
      );
    }
    this.tensors = tensors;
  }

  get length(): number {
    return this.tensors[0].length;
  }

  /** A row of each tensor, or the rows that a slice, a list or a mask picks. */
  get(index: Index): Tensors {
    if (typeof index !== 'number')
      return this.tensors.map((tensor) => tensor.get(index)) as Tensors;
    const row = checkPosition(index, this.length);
    return this.tensors.map((tensor) => tensor.select(0, row)) as Tensors;
  }

  /** @internal */
  [GATHER](rows: Rows): Tensor[] | undefined {
    return this.get === TensorDataset.prototype.get ? rows.of(this.tensors) : undefined;
  }
}
