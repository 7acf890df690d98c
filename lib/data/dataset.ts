import { native } from '../core/dispatch.js';
import { IndexError, ValueError } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import { describeValue } from '../core/kinds.js';
import { signature } from '../ops/signature.js';

/** Samples by position. Any object of this shape will do. */
export interface Dataset<Sample = unknown> {
  readonly length: number;
  get(index: number): Sample;
}

/** A batch's positions: `count` of the epoch's `order`, from `start`. */
export type Rows = [order: Tensor, start: number, count: number];

/** Gives a whole batch at once, or `undefined` if it must be built from `get` after all. */
export const GATHER = Symbol('gather');

export interface Gathers {
  [GATHER](...rows: Rows): unknown;
}

/** The same rows of each tensor. */
export const gatherRows = native<(tensors: Tensor[], ...rows: Rows) => Tensor[]>(
  'typetorch::gather_rows',
  'DataLoader',
);

export function checkPosition(index: number, length: number): number {
  if (Number.isInteger(index) && index >= -length && index < length)
    return index < 0 ? index + length : index;
  throw new IndexError(
    `get(): index ${describeValue(index)} is out of range for ${length} samples`,
  );
}

const parse = signature('TensorDataset', 'Tensor[] tensors');

/**
 * Sample `i` is row `i` of each tensor.
 *
 * @example new TensorDataset(features, labels)
 */
export class TensorDataset<Tensors extends Tensor[] = Tensor[]> implements Dataset<Tensors> {
  readonly tensors: Tensors;

  constructor(...tensors: Tensors) {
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

  get(index: number): Tensors {
    const row = checkPosition(index, this.length);
    return this.tensors.map((tensor) => tensor.select(0, row)) as Tensors;
  }

  /** @internal */
  [GATHER](...rows: Rows): Tensor[] | undefined {
    if (this.get !== TensorDataset.prototype.get) return undefined;
    return gatherRows(this.tensors, ...rows);
  }
}
