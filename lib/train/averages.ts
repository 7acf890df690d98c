// Means over an epoch. Reading a value makes the host wait for a GPU, so each batch's values stay
// on the device, and are read many at a time.
import { no_grad } from '../autograd/modes.js';
import { ValueError } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { describeValue, isPlainObject } from '../core/kinds.js';
import { stack } from '../generated/functions.js';
import type { Scores } from './history.js';
import type { LossFunction, Metric } from './metrics.js';

const BATCHES_PER_READ = 50;

export interface Scoring<Output> {
  loss_fn: LossFunction<Output> | null;
  metrics: Readonly<Record<string, Metric<Output>>> | null;
}

/** Sees each batch's value once it has been read. Steps count from 1. */
type Inspect = (value: number, step: number) => void;

class Mean {
  #waiting: Tensor[] = [];
  #weights: number[] = [];
  #steps = 0;
  #sum = 0;

  constructor(
    readonly call: string,
    readonly name: string,
    readonly inspect?: Inspect,
  ) {}

  add(value: unknown, weight: number): void {
    if (typeof value === 'number') return this.#count(value, weight);
    if (!is_tensor(value) || value.numel() !== 1) {
      const got = is_tensor(value) ? `a tensor [${value.shape.join(', ')}]` : describeValue(value);
      throw new TypeError(
        `${this.call}(): '${this.name}' must be one number for a batch, not ${got}`,
      );
    }
    this.#waiting.push(value.detach());
    this.#weights.push(weight);
    if (this.#waiting.length === BATCHES_PER_READ) this.#read();
  }

  over(rows: number): number {
    this.#read();
    return this.#sum / rows;
  }

  #read(): void {
    if (this.#waiting.length === 0) return;
    const waiting = this.#waiting.splice(0);
    const weights = this.#weights.splice(0);
    const values = stack(waiting).view(-1).tolist<number[]>();
    for (const tensor of waiting) tensor.dispose();
    values.forEach((value, index) => this.#count(value, weights[index]));
  }

  #count(value: number, weight: number): void {
    this.inspect?.(value, ++this.#steps);
    this.#sum += value * weight;
  }
}

export function checkScoring<Output>(call: string, { loss_fn, metrics }: Scoring<Output>): void {
  if (metrics !== null && !isPlainObject(metrics)) {
    throw new TypeError(
      `${call}(): metrics must be an object such as { accuracy }, not ${describeValue(metrics)}`,
    );
  }
  const taken = ['epoch', 'loss', 'lr'].find((name) => Object.hasOwn(metrics ?? {}, name));
  if (taken) throw new ValueError(`${call}(): a metric cannot be named '${taken}'`);
  for (const [name, value] of Object.entries({
    ...(loss_fn !== null && { loss_fn }),
    ...metrics,
  })) {
    if (typeof value !== 'function') {
      throw new TypeError(
        `${call}(): '${name}' must be a function of (output, target), not ${describeValue(value)}`,
      );
    }
  }
}

/** The loss and the metrics of one pass, with each batch weighted by its rows. */
export class Averages<Output> {
  readonly #loss: Mean | null;
  readonly #lossIsSum: boolean;
  readonly #metrics: [Mean, Metric<Output>][];
  #rows = 0;

  constructor(call: string, { loss_fn, metrics }: Scoring<Output>, inspectLoss?: Inspect) {
    this.#loss = loss_fn && new Mean(call, 'loss', inspectLoss);
    this.#lossIsSum = loss_fn !== null && 'reduction' in loss_fn && loss_fn.reduction === 'sum';
    this.#metrics = Object.entries(metrics ?? {}).map(([name, metric]) => [
      new Mean(call, name),
      metric,
    ]);
  }

  add(output: Output, target: Tensor, loss?: Tensor): void {
    const rows = target.dim() > 0 ? target.size(0) : 1;
    this.#rows += rows;
    this.#loss?.add(loss, this.#lossIsSum ? 1 : rows);
    if (this.#metrics.length === 0) return;
    no_grad(() => {
      for (const [mean, metric] of this.#metrics) mean.add(metric(output, target), rows);
    });
  }

  scores(): Scores {
    const means = [...(this.#loss ? [this.#loss] : []), ...this.#metrics.map(([mean]) => mean)];
    return Object.fromEntries(means.map((mean) => [mean.name, mean.over(this.#rows)]));
  }
}
