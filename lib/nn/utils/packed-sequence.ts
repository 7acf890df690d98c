import { inspect } from 'node:util';
import { int64 } from '../../core/constants.js';
import { ValueError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { describeValue } from '../../core/kinds.js';
import type { ToArgs } from '../../ops/conversion.js';
import { type Args, signature } from '../../ops/signature.js';
import { showSettings } from '../modules/settings.js';

const parse = signature(
  'PackedSequence',
  'Tensor data, Tensor batch_sizes, Tensor? sorted_indices=null, Tensor? unsorted_indices=null',
);

/** A batch of sequences without padding, which recurrent layers take. `pack_sequence` makes one. */
export class PackedSequence {
  /** The first step of every sequence, then the second of those that have one, and so on. */
  readonly data: Tensor;
  /** How many sequences have each step. It stays on the CPU. */
  readonly batch_sizes: Tensor;
  /** The original positions of the sequences, longest first; `null` if they came in that order. */
  readonly sorted_indices: Tensor | null;
  /** The inverse of `sorted_indices`. */
  readonly unsorted_indices: Tensor | null;

  constructor(...args: Args<'PackedSequence'>) {
    const { data, batch_sizes, sorted_indices, unsorted_indices } = parse(args);
    this.data = data;
    this.batch_sizes = batch_sizes;
    this.sorted_indices = sorted_indices;
    this.unsorted_indices = unsorted_indices ?? sorted_indices?.argsort() ?? null;
  }

  /** Converts or moves the data. */
  to(...args: ToArgs): PackedSequence {
    const data = this.data.to(...args);
    if (data === this.data) return this;
    const [sorted, unsorted] = [this.sorted_indices, this.unsorted_indices].map(
      (indices) => indices && indices.to(data.device),
    );
    return new PackedSequence(data, this.batch_sizes, sorted, unsorted);
  }

  /** Yields the four fields, as Python's tuple does. */
  [Symbol.iterator](): Iterator<Tensor | null> {
    return [this.data, this.batch_sizes, this.sorted_indices, this.unsorted_indices].values();
  }

  /** The text that Python prints. */
  toString(): string {
    const { data, batch_sizes, sorted_indices, unsorted_indices } = this;
    return `PackedSequence(${showSettings({ data, batch_sizes, sorted_indices, unsorted_indices })})`;
  }

  [inspect.custom](): string {
    return this.toString();
  }
}

/** ATen trusts the batch sizes, and a tensor can be changed at any time, so each use checks them. */
export function checkedBatchSizes(call: string, sequence: PackedSequence): Tensor {
  if (!(sequence instanceof PackedSequence)) {
    throw new TypeError(`${call}(): expected a PackedSequence, not ${describeValue(sequence)}`);
  }
  const { data, batch_sizes } = sequence;
  const isVector =
    batch_sizes.dtype === int64 && batch_sizes.dim() === 1 && batch_sizes.device.type === 'cpu';
  const sizes = isVector ? batch_sizes.tolist<number[]>() : [];
  const decreases = sizes.every((size, step) => size >= (sizes[step + 1] ?? 1));
  if (sizes.length > 0 && decreases && sizes.reduce((a, b) => a + b) === data.shape[0]) {
    return batch_sizes.contiguous();
  }
  throw new ValueError(
    `${call}(): batch_sizes must be an int64 vector on the CPU, of positive sizes that never increase and add up to the length of data`,
  );
}
