// Orders in which to visit a data set. Each takes Python's random draws, at the same moments.
import { float64, int64, type TypedArray } from '../core/constants.js';
import { ValueError } from '../core/errors.js';
import type { GeneratorBase, Tensor } from '../core/handles.js';
import { currentGroup } from '../distributed/group.js';
import { arange, empty, multinomial, randint, randperm } from '../generated/functions.js';
import { as_tensor, tensor } from '../ops/creation.js';
import { Generator } from '../ops/random.js';
import { type Args, signature } from '../ops/signature.js';
import {
  checkPositive,
  type Indices,
  lengthOf,
  listIndices,
  type Sized,
  withOptions,
} from './arguments.js';

/**
 * Yields positions in a data set. Extend it, or use any iterable. With a `length`, the loader has
 * one too.
 */
export abstract class Sampler<Item = number> implements Iterable<Item> {
  abstract [Symbol.iterator](): Iterator<Item>;
}

/** A sampler that makes its positions a tensor at a time. */
export abstract class TensorSampler extends Sampler {
  /** The number of positions in a pass. */
  abstract readonly length: number;

  /** A pass's positions in runs, each drawn only once the last is used up. */
  protected abstract runs(): Iterable<Tensor>;

  *[Symbol.iterator](): IterableIterator<number> {
    for (const run of this.runs()) yield* run.tolist<number[]>();
  }

  /** @internal The runs, unless a subclass iterates in its own way. */
  static runsOf(sampler: Iterable<unknown>): Iterable<Tensor> | undefined {
    const isPlain = sampler[Symbol.iterator] === TensorSampler.prototype[Symbol.iterator];
    return isPlain ? (sampler as TensorSampler).runs() : undefined;
  }
}

export const drawSeed = (generator: GeneratorBase | null): bigint =>
  empty([], { dtype: int64 }).random_({ generator }).typed_array<BigInt64Array>()[0];

type Source = { data_source: Sized };

const parseSequential = signature('SequentialSampler', 'custom data_source');

/** Every position, in order. */
export class SequentialSampler extends TensorSampler {
  readonly data_source: Sized;

  constructor(...args: Args<'SequentialSampler', Source>) {
    super();
    this.data_source = parseSequential<Source>(withOptions(args)).data_source;
    lengthOf('SequentialSampler', 'data_source', this.data_source);
  }

  get length(): number {
    return this.data_source.length;
  }

  protected *runs(): Iterable<Tensor> {
    yield arange(this.length);
  }
}

const DRAWS_AT_A_TIME = 32;

const parseRandom = signature(
  'RandomSampler',
  `custom data_source, bool replacement=false, integer? num_samples=null,
   Generator? generator=null`,
);

/** Positions in random order: each once, unless `replacement` or `num_samples` says otherwise. */
export class RandomSampler extends TensorSampler {
  readonly data_source: Sized;
  readonly replacement: boolean;
  generator: GeneratorBase | null;
  readonly #count: number | null;

  constructor(...args: Args<'RandomSampler', Source>) {
    super();
    const options = parseRandom<Source>(withOptions(args));
    this.data_source = options.data_source;
    this.replacement = options.replacement;
    this.generator = options.generator;
    this.#count = options.num_samples;
    this.#sourceLength();
    checkPositive('RandomSampler', 'num_samples', this.num_samples);
  }

  /** How many positions a pass gives; by default, as many as there are samples. */
  get num_samples(): number {
    return this.#count ?? this.data_source.length;
  }

  get length(): number {
    return this.num_samples;
  }

  #sourceLength(): number {
    const length = lengthOf('RandomSampler', 'data_source', this.data_source);
    if (length === 0) throw new ValueError('RandomSampler(): the data set has no samples');
    return length;
  }

  protected *runs(): Iterable<Tensor> {
    const size = this.#sourceLength();
    const generator = this.generator ?? new Generator().manual_seed(drawSeed(null));
    const runLength = this.replacement ? DRAWS_AT_A_TIME : size;
    const draw = (count: number): Tensor =>
      this.replacement
        ? randint(size, [count], { generator })
        : randperm(size, { generator }).narrow(0, 0, count);
    let left = this.num_samples;
    for (; left >= runLength; left -= runLength) yield draw(runLength);
    // Python shuffles once more even if nothing is left, which moves a generator that is reused.
    if (left > 0 || this.generator) yield draw(left);
  }
}

const parseSubsetRandom = signature(
  'SubsetRandomSampler',
  'custom indices, Generator? generator=null',
);

/** The given positions, in random order. */
export class SubsetRandomSampler extends TensorSampler {
  indices: readonly number[];
  generator: GeneratorBase | null;

  constructor(...args: Args<'SubsetRandomSampler', { indices: Indices }>) {
    super();
    const { indices, generator } = parseSubsetRandom<{ indices: Indices }>(args);
    this.indices = listIndices('SubsetRandomSampler', indices);
    this.generator = generator;
    const stray = this.indices.findIndex((index) => !Number.isSafeInteger(index) || index < 0);
    if (stray >= 0)
      throw new ValueError(`SubsetRandomSampler(): indices[${stray}] is not a position from 0 up`);
  }

  get length(): number {
    return this.indices.length;
  }

  protected *runs(): Iterable<Tensor> {
    const shuffled = randperm(this.length, { generator: this.generator });
    yield tensor(this.indices, { dtype: int64 }).index_select(0, shuffled);
  }
}

type Weights = { weights: readonly number[] | TypedArray | Tensor };

const parseWeighted = signature(
  'WeightedRandomSampler',
  'custom weights, integer num_samples, bool replacement=true, Generator? generator=null',
);

/** `num_samples` positions, each drawn with a chance in proportion to its weight. */
export class WeightedRandomSampler extends TensorSampler {
  /** float64, one for each sample. */
  weights: Tensor;
  num_samples: number;
  replacement: boolean;
  generator: GeneratorBase | null;

  constructor(...args: Args<'WeightedRandomSampler', Weights>) {
    super();
    const { weights, num_samples, replacement, generator } = parseWeighted<Weights>(args);
    this.weights = as_tensor(weights, { dtype: float64, device: 'cpu' });
    this.num_samples = checkPositive('WeightedRandomSampler', 'num_samples', num_samples);
    this.replacement = replacement;
    this.generator = generator;
    if (this.weights.dim() !== 1) {
      throw new ValueError(
        `WeightedRandomSampler(): weights must have one dimension, not the shape [${this.weights.shape.join(', ')}]`,
      );
    }
  }

  get length(): number {
    return this.num_samples;
  }

  protected *runs(): Iterable<Tensor> {
    const { weights, num_samples, replacement, generator } = this;
    yield multinomial(weights, num_samples, replacement, { generator });
  }
}

const parseDistributed = signature(
  'DistributedSampler',
  `custom dataset, integer? num_replicas=null, integer? rank=null, bool shuffle=true,
   integer seed=0, bool drop_last=false`,
);
const parseSetEpoch = signature('set_epoch', 'integer epoch');

/**
 * One process's share of a data set. Shares are equally long: the first positions are used again to
 * fill them up, or with `drop_last` the last are left out. `num_replicas` and `rank` default to the
 * process group's.
 */
export class DistributedSampler extends TensorSampler {
  readonly dataset: Sized;
  readonly num_replicas: number;
  readonly rank: number;
  readonly shuffle: boolean;
  readonly seed: number;
  readonly drop_last: boolean;
  /** The length of one share, and of all together. */
  readonly num_samples: number;
  readonly total_size: number;
  epoch = 0;

  constructor(...args: Args<'DistributedSampler', { dataset: Sized }>) {
    super();
    const options = parseDistributed<{ dataset: Sized }>(args);
    const { dataset, drop_last } = options;
    const num_replicas = options.num_replicas ?? currentGroup('DistributedSampler').size;
    const rank = options.rank ?? currentGroup('DistributedSampler').rank;
    this.num_replicas = checkPositive('DistributedSampler', 'num_replicas', num_replicas);
    if (rank < 0 || rank >= num_replicas) {
      throw new ValueError(
        `DistributedSampler(): rank must be from 0 to ${num_replicas - 1}, not ${rank}`,
      );
    }
    this.dataset = dataset;
    this.rank = rank;
    this.shuffle = options.shuffle;
    this.seed = options.seed;
    this.drop_last = drop_last;
    const share = lengthOf('DistributedSampler', 'dataset', dataset) / num_replicas;
    this.num_samples = drop_last ? Math.floor(share) : Math.ceil(share);
    this.total_size = this.num_samples * num_replicas;
  }

  get length(): number {
    return this.num_samples;
  }

  /** Call it before each pass, or every pass has the same order. */
  set_epoch(...args: Args<'set_epoch'>): void {
    this.epoch = parseSetEpoch(args).epoch;
  }

  protected *runs(): Iterable<Tensor> {
    if (this.num_samples === 0) return;
    const { length } = this.dataset;
    const share = arange(this.rank, this.total_size, this.num_replicas).remainder(length);
    const generator = new Generator().manual_seed(this.seed + this.epoch);
    yield this.shuffle ? randperm(length, { generator }).index_select(0, share) : share;
  }
}
