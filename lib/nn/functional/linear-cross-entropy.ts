import { float32 } from '../../core/constants.js';
import { ValueError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { cat, promote_types } from '../../generated/functions.js';
import { type Args, signature, type Values } from '../../ops/signature.js';
import { checkDims, showShape } from './checks.js';
import {
  checkChunking,
  type LinearCrossEntropyOptions,
  Recomputed,
  rowsPerChunk,
} from './chunking.js';
import { cross_entropy } from './classification-losses.js';
import { product } from './family.js';
import { linear } from './linear.js';
import type { Reduction } from './reduction.js';

const CALL = 'linear_cross_entropy';
const USUAL_IGNORED = -100;
type Given = Values<typeof CALL>;

function lossOf(given: Given, reduction: Reduction): Tensor {
  const { input, linear_weight, target, linear_bias, weight, ignore_index, label_smoothing } =
    given;
  const flat = linear(input, linear_weight.flatten(0, -2), linear_bias && linear_bias.flatten());
  const logits = flat.unflatten(-1, linear_weight.shape.slice(0, -1));
  if (ignore_index !== null && target.is_same_size(logits)) {
    throw new ValueError(`${CALL}(): ignore_index does not go with a target of probabilities`);
  }
  const settings = { weight, ignore_index: ignore_index ?? USUAL_IGNORED, label_smoothing };
  return cross_entropy(logits, target, { ...settings, reduction });
}

/** What `cross_entropy` divides the sum by for its mean. */
function totalWeight({ target, weight, ignore_index }: Given, losses: Tensor): Tensor | number {
  if (target.is_floating_point()) return losses.numel();
  const classes = target.masked_select(target.ne(ignore_index ?? USUAL_IGNORED));
  return weight ? weight.index_select(0, classes).sum() : classes.numel();
}

function chunkedLoss(given: Given, options: LinearCrossEntropyOptions): Tensor {
  const { input, linear_weight, target, linear_bias, reduction } = given;
  const dtype = options.acc_dtype ?? promote_types(input.dtype, float32);
  const widen = (x: Tensor): Tensor => (x.is_floating_point() ? x.to(dtype) : x);
  const weight = given.weight && widen(given.weight);
  const compute = (...tensors: Tensor[]): Tensor => {
    const [input, target, linear_weight, linear_bias = null] = tensors.map(widen);
    return lossOf({ ...given, input, target, linear_weight, linear_bias, weight }, 'none');
  };
  const rows = Math.max(1, rowsPerChunk(options, input, product(linear_weight.shape.slice(0, -1))));
  const targets = target.split(rows);
  const layer = linear_bias ? [linear_weight, linear_bias] : [linear_weight];
  const losses = cat(
    input.split(rows).map((chunk, i) => Recomputed.apply(compute, chunk, targets[i], ...layer)),
  );
  const loss = reduction === 'none' ? losses : losses.sum();
  return (reduction === 'mean' ? loss.div(totalWeight({ ...given, weight }, losses)) : loss).to(
    input.dtype,
  );
}

const parse = signature(
  'linear_cross_entropy',
  `Tensor input, Tensor linear_weight, Tensor target, *, Tensor? linear_bias=null, Tensor? weight=null,
   none|mean|sum reduction='mean', integer? ignore_index=null, number label_smoothing=0,
   custom? options=null`,
);

/**
 * `cross_entropy` of the logits that a `linear_weight` of `[C, ..., in_features]` gives. With
 * `options` it works in chunks, and can be differentiated only once.
 */
export function linear_cross_entropy(
  ...args: Args<'linear_cross_entropy', { options: LinearCrossEntropyOptions }>
): Tensor {
  const given = parse(args);
  const { input, linear_weight, target, linear_bias } = given;
  const options = checkChunking(CALL, given.options);
  const isBatch = checkDims(CALL, 'input', input, 1, 2).length === 2;
  const outputs = checkDims(CALL, 'linear_weight', linear_weight, 2, isBatch ? Infinity : 2).slice(
    0,
    -1,
  );
  if (linear_bias && showShape(linear_bias.shape) !== showShape(outputs)) {
    throw new ValueError(
      `${CALL}(): linear_bias must be ${showShape(outputs)}, not ${showShape(linear_bias.shape)}`,
    );
  }
  // Without a matching target, cross_entropy has the better words for what is wrong.
  const canChunk = isBatch && target.shape[0] === input.size(0);
  return options && canChunk ? chunkedLoss(given, options) : lossOf(given, given.reduction);
}
