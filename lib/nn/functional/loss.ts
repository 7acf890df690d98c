import { native } from '../../core/dispatch.js';
import { ValueError, warn } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { type Args, signature } from '../../ops/signature.js';
import { aten } from './aten.js';
import { reductionCode, resolveReduction } from './reduction.js';

/** A sentence that says how the shapes differ, if they do. */
function shapeDifference(
  call: string,
  input: Tensor,
  other: Tensor,
  name = 'target',
): string | false {
  if (input.is_same_size(other)) return false;
  const size = ({ shape }: Tensor): string => `torch.Size([${shape.join(', ')}])`;
  return `${call}(): the ${name} size (${size(other)}) is different to the input size (${size(input)})`;
}

function requireSameShape(call: string, input: Tensor, other: Tensor, name?: string): void {
  const difference = shapeDifference(call, input, other, name);
  if (difference) throw new ValueError(difference);
}

const broadcast = native<(tensors: Tensor[]) => Tensor[]>('aten::broadcast_tensors', 'loss');

const atenMse = aten('mse_loss');
const parseMse = signature(
  'mse_loss',
  `Tensor input, Tensor target, bool? size_average=null, bool? reduce=null,
   none|mean|sum reduction='mean', Tensor? weight=null`,
);

/** The squared difference of input and target. Warns if their shapes differ. */
export function mse_loss(...args: Args<'mse_loss'>): Tensor {
  const options = parseMse(args);
  const { input, target, weight } = options;
  const difference = shapeDifference('mse_loss', input, target);
  if (difference) warn(`${difference}, so broadcasting will likely give a wrong loss`);
  if (!weight)
    return atenMse(
      ...(difference ? broadcast([input, target]) : [input, target]),
      reductionCode(options),
    );

  requireSameShape('mse_loss', input, weight, 'weight');
  const errors = input.sub(target).pow(2).mul(weight);
  const reduction = resolveReduction(options);
  return reduction === 'none'
    ? errors
    : reduction === 'sum'
      ? errors.sum()
      : errors.sum().div(weight.sum());
}

const atenCrossEntropy = aten('cross_entropy_loss', 'cross_entropy');
const parseCrossEntropy = signature(
  'cross_entropy',
  `Tensor input, Tensor target, Tensor? weight=null, bool? size_average=null, int ignore_index=-100,
   bool? reduce=null, none|mean|sum reduction='mean', number label_smoothing=0`,
);

/** Cross entropy of logits `[N, C, ...]` against int64 classes `[N, ...]`, or against probabilities. */
export function cross_entropy(...args: Args<'cross_entropy'>): Tensor {
  const options = parseCrossEntropy(args);
  const { input, target, weight, ignore_index, label_smoothing } = options;
  return atenCrossEntropy(
    input,
    target,
    weight,
    reductionCode(options),
    ignore_index,
    label_smoothing,
  );
}

const atenNll = aten('nll_loss_nd', 'nll_loss');
const parseNll = signature(
  'nll_loss',
  `Tensor input, Tensor target, Tensor? weight=null, bool? size_average=null, int ignore_index=-100,
   bool? reduce=null, none|mean|sum reduction='mean'`,
);

/** The negative log-likelihood of int64 classes `[N, ...]`, given log-probabilities `[N, C, ...]`. */
export function nll_loss(...args: Args<'nll_loss'>): Tensor {
  const options = parseNll(args);
  const { input, target, weight, ignore_index } = options;
  return atenNll(input, target, weight, reductionCode(options), ignore_index);
}

const atenBce = aten('binary_cross_entropy');
const parseBce = signature(
  'binary_cross_entropy',
  `Tensor input, Tensor target, Tensor? weight=null, bool? size_average=null, bool? reduce=null,
   none|mean|sum reduction='mean'`,
);

/** Binary cross entropy of probabilities against targets of the same shape. */
export function binary_cross_entropy(...args: Args<'binary_cross_entropy'>): Tensor {
  const options = parseBce(args);
  const { input, target, weight } = options;
  requireSameShape('binary_cross_entropy', input, target);
  return atenBce(input, target, weight && broadcast([weight, target])[0], reductionCode(options));
}

const atenBceWithLogits = aten('binary_cross_entropy_with_logits');
const parseBceWithLogits = signature(
  'binary_cross_entropy_with_logits',
  `Tensor input, Tensor target, Tensor? weight=null, bool? size_average=null, bool? reduce=null,
   none|mean|sum reduction='mean', Tensor? pos_weight=null`,
);

/** `sigmoid` and `binary_cross_entropy` in one, which is stable for large logits. */
export function binary_cross_entropy_with_logits(
  ...args: Args<'binary_cross_entropy_with_logits'>
): Tensor {
  const options = parseBceWithLogits(args);
  const { input, target, weight, pos_weight } = options;
  requireSameShape('binary_cross_entropy_with_logits', input, target);
  return atenBceWithLogits(input, target, weight, pos_weight, reductionCode(options));
}
