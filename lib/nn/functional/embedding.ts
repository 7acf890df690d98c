import { ValueError, warn } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { arange } from '../../generated/functions.js';
import { type Args, signature, type Values } from '../../ops/signature.js';
import { aten, direct } from './aten.js';
import { checkDims, paddingRow, showShape } from './checks.js';

/** Adds a last dimension that holds 1 at each int64 class and 0 elsewhere. */
export const one_hot = direct('one_hot', signature('one_hot', 'Tensor tensor, int num_classes=-1'));

const renormalize = aten('embedding_renorm_', 'embedding');

/** Applies the options that both look-ups have, and returns the padding row. */
function prepare(call: string, options: Values<'embedding'>): number | null {
  const { input, weight, padding_idx, max_norm, norm_type, sparse } = options;
  const [rows] = checkDims(call, 'weight', weight, 2, 2);
  const row = paddingRow(call, padding_idx, rows);
  if (sparse) warn(`${call}(): sparse tensors are not supported, so the gradient will be dense`);
  if (max_norm !== null) renormalize(weight.detach(), input.contiguous(), max_norm, norm_type);
  return row;
}

const atenEmbedding = aten('embedding');
const parseEmbedding = signature(
  'embedding',
  `Tensor input, Tensor weight, integer? padding_idx=null, number? max_norm=null, number norm_type=2,
   bool scale_grad_by_freq=false, bool sparse=false`,
);

/**
 * The rows of `weight` at the indices in `input`. The row `padding_idx` gets no gradient. With
 * `max_norm`, longer rows among them are first shortened in place.
 */
export function embedding(...args: Args<'embedding'>): Tensor {
  const options = parseEmbedding(args);
  const { input, weight, scale_grad_by_freq } = options;
  return atenEmbedding(weight, input, prepare('embedding', options) ?? -1, scale_grad_by_freq);
}

function refuse(reason: string): never {
  throw new ValueError(`embedding_bag(): ${reason}`);
}

/** Where each bag starts among the flattened indices. */
function bagStarts({ input, offsets }: Values<'embedding_bag'>): Tensor {
  const shape = checkDims('embedding_bag', 'input', input, 1, 2);
  if (shape.length === 2) {
    if (offsets) refuse('each row of a 2-D input is a bag, so offsets must be null');
    return arange(shape[0], { dtype: input.dtype, device: input.device }).mul_(shape[1]);
  }
  if (!offsets) refuse('a 1-D input needs offsets');
  checkDims('embedding_bag', 'offsets', offsets, 1, 1);
  // The kernel checks only the first offset and the last, and reads wherever the others point.
  if (!offsets.is_meta && offsets.diff().lt(0).any().item<boolean>())
    refuse('offsets must not decrease');
  return offsets;
}

const BAG_MODES = { sum: 0, mean: 1, max: 2 };
const atenBag = aten<Tensor[]>('embedding_bag.padding_idx', 'embedding_bag');
const parseBag = signature(
  'embedding_bag',
  `Tensor input, Tensor weight, Tensor? offsets=null, number? max_norm=null, number norm_type=2,
   bool scale_grad_by_freq=false, sum|mean|max mode='mean', bool sparse=false,
   Tensor? per_sample_weights=null, bool include_last_offset=false, integer? padding_idx=null`,
);

/**
 * The sum, mean or maximum of each bag's embeddings. The bags are the rows of a 2-D `input`, or the
 * pieces of a 1-D one that start at `offsets`.
 */
export function embedding_bag(...args: Args<'embedding_bag'>): Tensor {
  const options = parseBag(args);
  const { input, weight, scale_grad_by_freq, mode, per_sample_weights: scales } = options;
  if (scales && mode !== 'sum') refuse(`per_sample_weights needs mode 'sum', not '${mode}'`);
  if (scales && !scales.is_same_size(input)) {
    refuse(
      `per_sample_weights is ${showShape(scales.shape)}, but input is ${showShape(input.shape)}`,
    );
  }
  if (mode === 'max' && scale_grad_by_freq) refuse("mode 'max' cannot scale_grad_by_freq");
  const starts = bagStarts(options);
  // The kernel crashes on indices that belong to no bag because there is none.
  if (starts.numel() === 0 && input.numel() > 0) refuse('offsets must not be empty');
  const [bags] = atenBag(
    weight,
    input.reshape(-1),
    starts,
    scale_grad_by_freq,
    BAG_MODES[mode],
    false,
    scales && scales.reshape(-1),
    options.include_last_offset && starts === options.offsets,
    prepare('embedding_bag', options),
  );
  return bags;
}
