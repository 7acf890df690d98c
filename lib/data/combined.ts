// Data sets made of other data sets: parts of one, and several end to end.
import { ValueError, warn } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import { randperm } from '../generated/functions.js';
import { type Args, signature } from '../ops/signature.js';
import {
  checkPosition,
  type Indices,
  isIterable,
  lengthOf,
  listIndices,
  wrongType,
} from './arguments.js';
import {
  checkIndexed,
  Dataset,
  type Indexed,
  isStream,
  IterableDataset,
  sampleAt,
  startStream,
} from './dataset.js';
import { canGather, GATHER, gather, Rows, toOrder } from './rows.js';

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

type SubsetTypes<Sample> = { dataset: Indexed<Sample>; indices: Indices };

const parseSubset = signature('Subset', 'custom dataset, custom indices');

/**
 * The samples of a data set at the given positions.
 *
 * @example new Subset(dataset, torch.arange(1000))
 */
export class Subset<Sample = unknown> extends Dataset<Sample> {
  dataset: Indexed<Sample>;
  indices: readonly number[];
  /** A pass's order as positions in `dataset`, which is worked out at its first batch. */
  readonly #translated = new WeakMap<Tensor, Tensor | undefined>();

  constructor(...args: Args<'Subset', SubsetTypes<Sample>>) {
    super();
    const { dataset, indices } = parseSubset<SubsetTypes<Sample>>(args);
    checkIndexed('Subset', 'dataset', dataset);
    this.dataset = dataset;
    this.indices = listIndices('Subset', indices);
  }

  get length(): number {
    return this.indices.length;
  }

  get(index: number): Sample {
    return sampleAt(this.dataset, sampleAt(this.indices, index));
  }

  /** @internal */
  [GATHER]({ order, start, count }: Rows): unknown {
    if (this.get !== Subset.prototype.get || !canGather(this.dataset)) return undefined;
    if (!this.#translated.has(order))
      this.#translated.set(order, toOrder(order.tolist<number[]>().map((i) => this.indices[i])));
    const translated = this.#translated.get(order);
    return translated && gather(this.dataset, new Rows(translated, start, count));
  }
}

/** Rounds each share down, then deals out what is left from the first part on. */
function sizesOfFractions(fractions: readonly number[], total: number): number[] {
  const floors = fractions.map((fraction) => Math.floor(total * fraction));
  const sizes = [...floors];
  for (let left = 0; left < total - sum(floors); left++) sizes[left % sizes.length]++;
  if (sizes.includes(0)) warn(`random_split(): part ${sizes.indexOf(0)} has no samples`);
  return sizes;
}

const parseSplit = signature(
  'random_split',
  'custom dataset, number[] lengths, Generator? generator=null',
);

/**
 * Deals a data set out at random into parts that do not overlap. `lengths` are counts that add up
 * to its length, or fractions that add up to 1.
 *
 * @example const [training, validation] = random_split(dataset, [0.8, 0.2]);
 */
export function random_split<Sample>(
  ...args: Args<'random_split', { dataset: Indexed<Sample> }>
): Subset<Sample>[] {
  const { dataset, lengths, generator } = parseSplit<{ dataset: Indexed<Sample> }>(args);
  checkIndexed('random_split', 'dataset', dataset);
  const total = lengthOf('random_split', 'dataset', dataset);
  const areFractions = Math.abs(sum(lengths) - 1) < 1e-9 && lengths.every((part) => part >= 0);
  const sizes = areFractions ? sizesOfFractions(lengths, total) : lengths;
  if (sum(sizes) !== total || sizes.some((size) => !Number.isInteger(size) || size < 0)) {
    throw new ValueError(
      `random_split(): lengths must be counts that add up to ${total}, or fractions that add up to 1, not [${lengths.join(', ')}]`,
    );
  }
  const parts = randperm(total, { generator }).split_with_sizes(sizes);
  return parts.map((indices) => new Subset(dataset, indices));
}

function listDatasets<T>(call: string, datasets: Iterable<T>): T[] {
  if (!isIterable(datasets)) throw wrongType(call, 'datasets', 'an array', datasets);
  return [...datasets];
}

type ConcatTypes<Sample> = { datasets: Iterable<Indexed<Sample>> };

const parseConcat = signature('ConcatDataset', 'custom datasets');

/** Data sets end to end, read by position. */
export class ConcatDataset<Sample = unknown> extends Dataset<Sample> {
  readonly datasets: readonly Indexed<Sample>[];
  /** Where each data set ends. */
  readonly cumulative_sizes: readonly number[];

  constructor(...args: Args<'ConcatDataset', ConcatTypes<Sample>>) {
    super();
    this.datasets = listDatasets('ConcatDataset', parseConcat<ConcatTypes<Sample>>(args).datasets);
    if (this.datasets.length === 0) throw new ValueError('ConcatDataset(): datasets is empty');
    let end = 0;
    this.cumulative_sizes = this.datasets.map((dataset, index) => {
      checkIndexed('ConcatDataset', `datasets[${index}]`, dataset);
      return (end += lengthOf('ConcatDataset', 'dataset', dataset));
    });
  }

  get length(): number {
    return this.cumulative_sizes[this.datasets.length - 1];
  }

  get(index: number): Sample {
    const position = checkPosition(index, this.length);
    const part = this.cumulative_sizes.findIndex((end) => position < end);
    return sampleAt(this.datasets[part], position - (this.cumulative_sizes[part - 1] ?? 0));
  }
}

type ChainTypes<Sample> = { datasets: Iterable<IterableDataset<Sample>> };

const parseChain = signature('ChainDataset', 'custom datasets');

/** Iterable data sets, one after the other. */
export class ChainDataset<Sample = unknown> extends IterableDataset<Sample> {
  readonly datasets: readonly IterableDataset<Sample>[];

  constructor(...args: Args<'ChainDataset', ChainTypes<Sample>>) {
    super();
    this.datasets = listDatasets('ChainDataset', parseChain<ChainTypes<Sample>>(args).datasets);
    this.datasets.forEach((dataset, index) => {
      if (!isStream(dataset))
        throw wrongType('ChainDataset', `datasets[${index}]`, 'an IterableDataset', dataset);
    });
  }

  /** Throws unless every part has a length. */
  get length(): number {
    return sum(this.datasets.map((dataset) => lengthOf('ChainDataset', 'dataset', dataset)));
  }

  override *[Symbol.iterator](): Iterator<Sample> {
    for (const dataset of this.datasets)
      yield* { [Symbol.iterator]: () => startStream('ChainDataset', dataset) };
  }

  override async *[Symbol.asyncIterator](): AsyncIterator<Sample> {
    for (const dataset of this.datasets) yield* dataset as AsyncIterable<Sample>;
  }
}
