import { int64 } from '../core/constants.js';
import { ValueError } from '../core/errors.js';
import type { GeneratorBase, Tensor } from '../core/handles.js';
import { describeValue } from '../core/kinds.js';
import { arange, empty, randperm } from '../generated/functions.js';
import { Generator } from '../ops/random.js';
import { type Args, signature } from '../ops/signature.js';
import { type Collated, default_collate } from './collate.js';
import { type Dataset, GATHER, type Gathers } from './dataset.js';

const parse = signature(
  'DataLoader',
  `integer batch_size=1, bool? shuffle=null, *, custom? collate_fn=null,
   bool drop_last=false, Generator? generator=null`,
);

const drawSeed = (generator: GeneratorBase | null): bigint =>
  empty([], { dtype: int64 }).random_({ generator }).typed_array<BigInt64Array>()[0];

/**
 * Iterates over a data set in batches. A seed gives the order that it gives in Python.
 *
 * @example for (const [x, y] of new DataLoader(dataset, { batch_size: 10, shuffle: true })) { ... }
 */
export class DataLoader<Sample = unknown, Batch = Collated<Sample>> implements Iterable<Batch> {
  readonly dataset: Dataset<Sample>;
  readonly batch_size: number;
  readonly drop_last: boolean;
  readonly generator: GeneratorBase | null;
  readonly #shuffle: boolean;
  readonly #collate: ((samples: Sample[]) => Batch) | null;

  constructor(
    dataset: Dataset<Sample>,
    ...args: Args<'DataLoader', { collate_fn: (samples: Sample[]) => Batch }>
  ) {
    const options = parse<{ collate_fn: (samples: Sample[]) => Batch }>(args);
    if (typeof dataset?.get !== 'function' || !Number.isSafeInteger(dataset.length)) {
      throw new TypeError(
        `DataLoader(): the dataset needs a length and a get(index), but is ${describeValue(dataset)}`,
      );
    }
    if (options.batch_size < 1)
      throw new ValueError(`DataLoader(): batch_size must be positive, not ${options.batch_size}`);
    this.dataset = dataset;
    this.batch_size = options.batch_size;
    this.drop_last = options.drop_last;
    this.generator = options.generator;
    this.#shuffle = options.shuffle ?? false;
    this.#collate = options.collate_fn;
  }

  /** The number of batches. */
  get length(): number {
    return (this.drop_last ? Math.floor : Math.ceil)(this.dataset.length / this.batch_size);
  }

  [Symbol.iterator](): IterableIterator<Batch> {
    drawSeed(this.generator); // Python draws one for its workers, whether it has any or not
    return this.#batches();
  }

  *#batches(): IterableIterator<Batch> {
    const {
      batch_size,
      dataset: { length },
    } = this;
    const shuffler =
      this.#shuffle && (this.generator ?? new Generator().manual_seed(drawSeed(null)));
    const order = shuffler ? randperm(length, { generator: shuffler }) : arange(length);
    const whole = length - (length % batch_size);
    for (let start = 0; start < whole; start += batch_size) {
      yield this.#fetch(order, start, batch_size);
    }
    // Python's sampler shuffles once more as it runs out, which moves a generator that is reused.
    if (shuffler === this.generator) randperm(length, { generator: shuffler });
    if (whole < length && !this.drop_last) yield this.#fetch(order, whole, length - whole);
  }

  #fetch(order: Tensor, start: number, count: number): Batch {
    const gathered = this.#collate
      ? undefined
      : (this.dataset as Partial<Gathers>)[GATHER]?.(order, start, count);
    if (gathered) return gathered as Batch;
    const samples = order
      .narrow(0, start, count)
      .tolist<number[]>()
      .map((index) => this.dataset.get(index));
    return this.#collate ? this.#collate(samples) : (default_collate(samples) as Batch);
  }
}
