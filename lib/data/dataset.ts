import { IndexError, ValueError } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import { describeValue } from '../core/kinds.js';
import { signature } from '../ops/signature.js';

/** Samples by position. Any object of this shape will do. */
export interface Dataset<Sample = unknown> {
  readonly length: number;
  get(index: number): Sample;
}

/** Gives a batch for a tensor of positions, or `undefined` if it must be built from `get` after all. */
export const GATHER = Symbol('gather');

export interface Gathers {
  [GATHER](indices: Tensor): unknown;
}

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
  [GATHER](indices: Tensor): Tensor[] | undefined {
    if (this.get !== TensorDataset.prototype.get) return undefined;
    return this.tensors.map((tensor) =>
      tensor.index_select(0, tensor.is_cpu ? indices : indices.to(tensor.device)),
    );
  }
}
