import { warn } from '../core/errors.js';
import { type GeneratorBase, is_tensor } from '../core/handles.js';
import { is_available } from '../cuda/devices.js';
import type { Args } from '../ops/signature.js';
import { type Indices, lengthOf, listIndices } from './arguments.js';
import { BatchSampler, countBatches, inAwaitedGroups, inGroups, rowsOf } from './batch-sampler.js';
import { type Collated, default_collate, default_convert, mapLeaves } from './collate.js';
import {
  type Dataset,
  type Indexed,
  isIndexed,
  type IterableDataset,
  sampleAt,
  startStream,
} from './dataset.js';
import { type LoaderTypes, readOptions } from './loader-options.js';
import { canGather, gather, Rows, toOrder } from './rows.js';
import { drawSeed, RandomSampler, SequentialSampler } from './sampler.js';

/** What a sampler asks for: a batch's positions, or one position if `batch_size` is null. */
type Request = Rows | Indices | number;

const resumed = <T>(iterator: Iterator<T>): Iterable<T> => ({ [Symbol.iterator]: () => iterator });

const pinned = (leaf: unknown): unknown =>
  is_tensor(leaf) && leaf.is_cpu ? leaf.pin_memory() : leaf;

/** Always null, since samples are loaded in the calling thread. */
export const get_worker_info = (): { id: number; num_workers: number; seed: number } | null => null;

/**
 * Iterates over a data set in batches, with `for` or `for await`. A seed gives the order that it
 * gives in Python. Samples are loaded in the calling thread, whatever `num_workers` is.
 *
 * @example for (const [x, y] of new DataLoader(dataset, { batch_size: 10, shuffle: true })) { ... }
 */
export class DataLoader<Sample = unknown, Batch = Collated<Awaited<Sample>>>
  implements Iterable<Batch>, AsyncIterable<Batch>
{
  readonly batch_size: number | null;
  readonly drop_last: boolean;
  /** Null for an iterable data set. */
  readonly sampler: Iterable<number> | null;
  readonly batch_sampler: Iterable<Indices> | null;
  readonly collate_fn: (samples: never) => Batch;
  readonly num_workers: number;
  readonly pin_memory: boolean;
  readonly generator: GeneratorBase | null;
  readonly #source: Indexed<Sample> | IterableDataset<Sample>;
  readonly #pins: boolean;
  #hasYielded = false;

  constructor(...args: Args<'DataLoader', LoaderTypes<Sample, Batch>>) {
    const options = readOptions<Sample, Batch>(args);
    const { dataset, batch_size, drop_last, generator, pin_memory } = options;
    let { sampler, batch_sampler } = options;
    this.batch_size = batch_sampler ? null : batch_size;
    if (isIndexed(dataset)) {
      lengthOf('DataLoader', 'dataset', dataset);
      sampler ??= options.shuffle
        ? new RandomSampler(dataset, { generator })
        : new SequentialSampler(dataset);
      if (batch_size !== null) batch_sampler ??= new BatchSampler(sampler, batch_size, drop_last);
    }
    this.#source = dataset;
    this.drop_last = drop_last;
    this.sampler = sampler;
    this.batch_sampler = batch_sampler;
    const usual: unknown = batch_size === null ? default_convert : default_collate;
    this.collate_fn = options.collate_fn ?? (usual as (samples: never) => Batch);
    this.num_workers = options.num_workers;
    this.pin_memory = pin_memory;
    this.generator = generator;
    this.#pins = pin_memory && is_available();
    if (pin_memory && !this.#pins) warn('DataLoader(): pin_memory has no effect without a GPU');
  }

  /** The data set as it was given. It is typed as the usual kind, which has a length. */
  get dataset(): Dataset<Sample> {
    return this.#source as Dataset<Sample>;
  }

  /** The number of batches. Throws if the sampler, or an iterable data set, has no length. */
  get length(): number {
    const sampler = this.batch_sampler ?? this.sampler;
    if (sampler) return lengthOf('DataLoader', 'sampler', sampler);
    const samples = lengthOf('DataLoader', 'dataset', this.#source);
    return countBatches(samples, this.batch_size ?? 1, this.drop_last);
  }

  [Symbol.iterator](): IterableIterator<Batch> {
    const requests = this.#startPass();
    if (requests) return this.#fetch(requests);
    return this.#stream(resumed(startStream('DataLoader', this.#source as IterableDataset)));
  }

  [Symbol.asyncIterator](): AsyncIterableIterator<Batch> {
    const requests = this.#startPass();
    if (requests) return this.#fetchAwaited(requests);
    return this.#streamAwaited(this.#source as AsyncIterable<unknown>);
  }

  /** Python starts the sampler, then draws a seed for its workers, whether it has any or not. */
  #startPass(): Iterable<Request> | undefined {
    const sampler: Iterable<Request> | null = this.batch_sampler ?? this.sampler;
    const rows = this.batch_sampler && rowsOf(this.batch_sampler);
    const requests = rows ?? sampler?.[Symbol.iterator]();
    drawSeed(this.generator);
    return requests && resumed(requests);
  }

  *#fetch(requests: Iterable<Request>): IterableIterator<Batch> {
    for (const request of requests)
      yield this.#gathered(request) ?? this.#collated(this.#samples(request));
  }

  async *#fetchAwaited(requests: Iterable<Request>): AsyncIterableIterator<Batch> {
    for (const request of requests)
      yield this.#gathered(request) ?? this.#collated(await Promise.all(this.#samples(request)));
  }

  *#stream(samples: Iterable<unknown>): IterableIterator<Batch> {
    let isEmpty = true;
    for (const group of inGroups(samples, this.batch_size ?? 1, this.drop_last)) {
      isEmpty = false;
      yield this.#collated(group);
    }
    if (isEmpty) this.#warnIfSpent();
  }

  async *#streamAwaited(samples: AsyncIterable<unknown>): AsyncIterableIterator<Batch> {
    let isEmpty = true;
    for await (const group of inAwaitedGroups(samples, this.batch_size ?? 1, this.drop_last)) {
      isEmpty = false;
      yield this.#collated(group);
    }
    if (isEmpty) this.#warnIfSpent();
  }

  #warnIfSpent(): void {
    if (!this.#hasYielded) return;
    warn(
      'DataLoader(): this pass has no batches, since a generator or a stream can be read only once; use an IterableDataset that starts a new one for each pass',
    );
  }

  /** The whole batch at once, where that gives what `get` and `collate_fn` would. */
  #gathered(request: Request): Batch | undefined {
    const isUsual = this.batch_sampler && (this.collate_fn as unknown) === default_collate;
    if (!isUsual || !canGather(this.#source)) return undefined;
    let rows = request;
    if (!(rows instanceof Rows)) {
      const order = toOrder(listIndices('DataLoader', rows as Indices));
      if (!order?.length) return undefined;
      rows = new Rows(order, 0, order.length);
    }
    return this.#delivered(gather(this.#source, rows));
  }

  #samples(request: Request): unknown[] {
    const dataset = this.#source as Indexed;
    if (!this.batch_sampler) return [sampleAt(dataset, request as number)];
    const indices =
      request instanceof Rows ? request.tolist() : listIndices('DataLoader', request as Indices);
    return indices.map((index) => sampleAt(dataset, index));
  }

  #collated(samples: unknown[]): Batch {
    this.#hasYielded = true;
    const isBatched = this.batch_size !== null || this.batch_sampler !== null;
    return this.#delivered(this.collate_fn((isBatched ? samples : samples[0]) as never));
  }

  #delivered(batch: unknown): Batch {
    return (this.#pins ? mapLeaves(batch, pinned) : batch) as Batch;
  }
}
