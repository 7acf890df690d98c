// Cutting positions, or samples, into batches.
import type { Tensor } from '../core/handles.js';
import { cat } from '../generated/functions.js';
import { type Args, signature } from '../ops/signature.js';
import { checkPositive, isIterable, lengthOf, wrongType } from './arguments.js';
import { Rows } from './rows.js';
import { Sampler, TensorSampler } from './sampler.js';

export const countBatches = (length: number, size: number, dropLast: boolean): number =>
  dropLast ? Math.floor(length / size) : Math.ceil(length / size);

export function* inGroups<T>(items: Iterable<T>, size: number, dropLast: boolean): Generator<T[]> {
  const group: T[] = [];
  for (const item of items) if (group.push(item) === size) yield group.splice(0);
  if (group.length > 0 && !dropLast) yield group;
}

export async function* inAwaitedGroups<T>(
  items: AsyncIterable<T>,
  size: number,
  dropLast: boolean,
): AsyncGenerator<T[]> {
  const group: T[] = [];
  for await (const item of items) if (group.push(item) === size) yield group.splice(0);
  if (group.length > 0 && !dropLast) yield group;
}

/** Asks for a run only when a batch needs it, since making one may draw random numbers. */
function* inRows(runs: Iterable<Tensor>, size: number, dropLast: boolean): Generator<Rows> {
  let waiting: Tensor[] = [];
  let count = 0;
  for (const run of runs) {
    waiting.push(run);
    count += run.length;
    if (count < size) continue;
    const order = cat(waiting);
    let start = 0;
    for (; count >= size; count -= size, start += size) yield new Rows(order, start, size);
    waiting = [order.narrow(0, start, count)];
  }
  if (count > 0 && !dropLast) yield new Rows(cat(waiting), 0, count);
}

type Types = { sampler: Iterable<number> };

const parse = signature('BatchSampler', 'custom sampler, integer batch_size, bool drop_last');

/** Another sampler's positions, `batch_size` at a time. */
export class BatchSampler extends Sampler<number[]> {
  readonly sampler: Iterable<number>;
  batch_size: number;
  drop_last: boolean;

  constructor(...args: Args<'BatchSampler', Types>) {
    super();
    const { sampler, batch_size, drop_last } = parse<Types>(args);
    if (!isIterable(sampler)) throw wrongType('BatchSampler', 'sampler', 'iterable', sampler);
    this.sampler = sampler;
    this.batch_size = checkPositive('BatchSampler', 'batch_size', batch_size);
    this.drop_last = drop_last;
  }

  /** The number of batches. */
  get length(): number {
    const positions = lengthOf('BatchSampler', 'sampler', this.sampler);
    return countBatches(positions, this.batch_size, this.drop_last);
  }

  [Symbol.iterator](): IterableIterator<number[]> {
    return inGroups(this.sampler, this.batch_size, this.drop_last);
  }
}

/** The same batches without leaving tensors, if the samplers are the library's own. */
export function rowsOf(batches: Iterable<unknown>): Iterator<Rows> | undefined {
  if (batches[Symbol.iterator] !== BatchSampler.prototype[Symbol.iterator]) return undefined;
  const { sampler, batch_size, drop_last } = batches as BatchSampler;
  const runs = TensorSampler.runsOf(sampler);
  return runs && inRows(runs, batch_size, drop_last);
}
