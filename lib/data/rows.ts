// A batch's positions as a stretch of a tensor, so that a data set can copy its rows in one call.
import { native } from '../core/dispatch.js';
import type { Tensor } from '../core/handles.js';
import { tensor } from '../ops/creation.js';

const gatherRows = native<
  (tensors: Tensor[], order: Tensor, placed: Tensor, start: number, count: number) => Tensor[]
>('typetorch::gather_rows', 'DataLoader');

/** Each order on the device of its data, so that a pass over a GPU's rows copies it there once. */
const placedOrders = new WeakMap<Tensor, Tensor>();

function placeBeside(order: Tensor, tensors: Tensor[]): Tensor {
  let placed = placedOrders.get(order);
  if (!placed) {
    const onGpu = tensors.find((tensor) => tensor.is_cuda);
    placed = onGpu ? order.to(onGpu.device, { non_blocking: true }) : order;
    placedOrders.set(order, placed);
  }
  return placed;
}

/** `count` positions of `order`, from `start`. A pass's batches mostly share one `order`. */
export class Rows {
  constructor(
    readonly order: Tensor,
    readonly start: number,
    readonly count: number,
  ) {}

  tolist(): number[] {
    return this.order.narrow(0, this.start, this.count).tolist<number[]>();
  }

  /** These rows of each tensor. */
  of(tensors: Tensor[]): Tensor[] {
    const { order, start, count } = this;
    return gatherRows(tensors, order, placeBeside(order, tensors), start, count);
  }
}

const isPosition = (index: unknown): boolean => Number.isSafeInteger(index) && Number(index) >= 0;

/** The indices as an order, unless some are keys that only a data set's `get` understands. */
export function toOrder(indices: readonly number[]): Tensor | undefined {
  return indices.every(isPosition) ? tensor(Float64Array.from(indices)).long() : undefined;
}

/** A data set's method that gives a collated batch, or `undefined` if `get` must build it. */
export const GATHER = Symbol('gather');

interface Gathers {
  [GATHER]?(rows: Rows): unknown;
}

export const canGather = (dataset: object): boolean => GATHER in dataset;

export const gather = (dataset: object, rows: Rows): unknown =>
  (dataset as Gathers)[GATHER]?.(rows);
