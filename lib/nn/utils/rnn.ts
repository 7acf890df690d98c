// Batches of sequences of different lengths.
import { int64 } from '../../core/constants.js';
import { native } from '../../core/dispatch.js';
import { ValueError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { describeValue } from '../../core/kinds.js';
import { as_tensor } from '../../ops/creation.js';
import { type Args, signature } from '../../ops/signature.js';
import { aten } from '../functional/aten.js';
import { checkedBatchSizes, PackedSequence } from './packed-sequence.js';

export { PackedSequence };

type Pair = (...args: unknown[]) => [Tensor, Tensor];

const atenPack = native<Pair>('aten::_pack_padded_sequence', 'pack_padded_sequence');
const atenUnpack = native<Pair>('aten::_pad_packed_sequence', 'pad_packed_sequence');
const atenPad = aten('pad_sequence');

type Lengths = { lengths: Tensor | readonly number[] };

const parsePack = signature(
  'pack_padded_sequence',
  'Tensor input, custom lengths, bool batch_first=false, bool enforce_sorted=true',
);

/**
 * Drops the padding from a batch of shape `[time, batch, ...]`. The lengths must not increase,
 * unless `enforce_sorted` is false.
 */
export function pack_padded_sequence(
  ...args: Args<'pack_padded_sequence', Lengths>
): PackedSequence {
  const { input, batch_first, enforce_sorted, ...given } = parsePack<Lengths>(args);
  const lengths = as_tensor(given.lengths, { dtype: int64, device: 'cpu' });
  const batchDim = batch_first ? 0 : 1;
  const [count, longest] = [input.shape[batchDim], input.shape[1 - batchDim]];
  const fits = (length: number): boolean => length >= 1 && length <= longest;
  const isList = input.dim() >= 2 && lengths.dim() === 1 && lengths.numel() === count;
  if (!isList || !lengths.tolist<number[]>().every(fits)) {
    throw new ValueError(
      `pack_padded_sequence(): each sequence of an input of shape [${input.shape.join(', ')}] needs a length from 1 to its number of steps, but the lengths are ${describeValue(lengths.tolist())}`,
    );
  }
  if (enforce_sorted)
    return new PackedSequence(...atenPack(input, lengths.contiguous(), batch_first));
  const [sorted, order] = lengths.sort({ descending: true });
  const indices = order.to(input.device);
  const [data, sizes] = atenPack(input.index_select(batchDim, indices), sorted, batch_first);
  return new PackedSequence(data, sizes, indices);
}

const parseUnpack = signature(
  'pad_packed_sequence',
  'bool batch_first=false, number padding_value=0, integer? total_length=null',
);

/** Undoes `pack_padded_sequence`, and returns the padded batch and the lengths. */
export function pad_packed_sequence(
  sequence: PackedSequence,
  ...args: Args<'pad_packed_sequence'>
): [padded: Tensor, lengths: Tensor] {
  const { batch_first, padding_value, total_length } = parseUnpack(args);
  const sizes = checkedBatchSizes('pad_packed_sequence', sequence);
  const longest = sizes.numel();
  if (total_length !== null && total_length < longest) {
    throw new ValueError(
      `pad_packed_sequence(): total_length is ${total_length}, but the longest sequence has ${longest} steps`,
    );
  }
  const { data, unsorted_indices: order } = sequence;
  const [padded, lengths] = atenUnpack(
    data,
    sizes,
    batch_first,
    padding_value,
    total_length ?? longest,
  );
  if (!order) return [padded, lengths];
  return [padded.index_select(batch_first ? 0 : 1, order), lengths.index_select(0, order.cpu())];
}

const parsePad = signature(
  'pad_sequence',
  "Tensor[] sequences, bool batch_first=false, number padding_value=0, right|left padding_side='right'",
);

/** Stacks tensors of shape `[length, ...]` into `[longest, batch, ...]`, padding the shorter ones. */
export function pad_sequence(...args: Args<'pad_sequence'>): Tensor {
  const { sequences, batch_first, padding_value, padding_side } = parsePad(args);
  if (sequences.some((sequence) => sequence.dim() === 0)) {
    throw new ValueError('pad_sequence(): a sequence needs at least one dimension');
  }
  return atenPad(sequences, batch_first, padding_value, padding_side);
}

const parseUnpad = signature(
  'unpad_sequence',
  'Tensor padded_sequences, Tensor lengths, bool batch_first=false',
);

/** Undoes `pad_sequence`. */
export function unpad_sequence(...args: Args<'unpad_sequence'>): Tensor[] {
  const { padded_sequences, lengths, batch_first } = parseUnpad(args);
  const sequences = padded_sequences.unbind(batch_first ? 0 : 1);
  if (lengths.dim() !== 1 || lengths.numel() !== sequences.length) {
    throw new ValueError(`unpad_sequence(): expected a vector of ${sequences.length} lengths`);
  }
  return lengths.tolist<number[]>().map((length, i) => sequences[i].narrow(0, 0, length).clone());
}

const parsePackSequence = signature(
  'pack_sequence',
  'Tensor[] sequences, bool enforce_sorted=true',
);

/** Packs tensors of shape `[length, ...]`, which must come longest first unless `enforce_sorted` is false. */
export function pack_sequence(...args: Args<'pack_sequence'>): PackedSequence {
  const { sequences, enforce_sorted } = parsePackSequence(args);
  const lengths = sequences.map(({ shape }) => shape[0]);
  return pack_padded_sequence(pad_sequence(sequences), lengths, { enforce_sorted });
}

/** Undoes `pack_sequence`. */
export function unpack_sequence(packed_sequences: PackedSequence): Tensor[] {
  return unpad_sequence(...pad_packed_sequence(packed_sequences));
}
