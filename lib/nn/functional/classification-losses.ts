// Losses of logits or probabilities.
import { warn } from '../../core/errors.js';
import { is_tensor, type Tensor } from '../../core/handles.js';
import { type Args, signature } from '../../ops/signature.js';
import { logsigmoid } from './activation.js';
import { aten } from './aten.js';
import { checkSameShape } from './checks.js';
import { reduced, reductionCode, resolveReduction } from './reduction.js';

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
  checkSameShape('binary_cross_entropy', input, target);
  return atenBce(input, target, weight && weight.expand_as(target), reductionCode(options));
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
  checkSameShape('binary_cross_entropy_with_logits', input, target);
  return atenBceWithLogits(input, target, weight, pos_weight, reductionCode(options));
}

const parseMultilabelSoft = signature(
  'multilabel_soft_margin_loss',
  `Tensor input, Tensor target, Tensor? weight=null, bool? size_average=null, bool? reduce=null,
   none|mean|sum reduction='mean'`,
);

/** Binary cross entropy of logits `[N, C]` against labels of 0 and 1, averaged over the classes. */
export function multilabel_soft_margin_loss(...args: Args<'multilabel_soft_margin_loss'>): Tensor {
  const options = parseMultilabelSoft(args);
  const { input, target, weight } = options;
  const absent = target.neg().add(1).mul(logsigmoid(input.neg()));
  const losses = target.mul(logsigmoid(input)).add(absent).neg();
  return reduced(
    (weight ? losses.mul(weight) : losses).sum(input.dim() - 1).div(input.size(-1)),
    options,
  );
}

const atenKl = aten('kl_div');
const parseKl = signature(
  'kl_div',
  `Tensor input, Tensor target, bool? size_average=null, bool? reduce=null,
   none|batchmean|mean|sum reduction='mean', bool log_target=false`,
);

/** The divergence `target * (log(target) - input)` for log-probabilities. Reduce it by `'batchmean'`. */
export function kl_div(...args: Args<'kl_div'>): Tensor {
  const options = parseKl(args);
  const { input, target, log_target } = options;
  const asked = resolveReduction(options);
  if (asked === 'mean')
    warn("kl_div(): 'mean' divides by the number of classes too; the divergence is 'batchmean'");
  const reduction = asked === 'batchmean' ? 'sum' : asked;
  const loss = atenKl(input, target, reductionCode({ reduction }), log_target);
  return asked === 'batchmean' && input.dim() > 0 ? loss.div(input.size(0)) : loss;
}

type CtcLengths = Record<'input_lengths' | 'target_lengths', Tensor | readonly number[]>;

const atenCtc = aten('ctc_loss.IntList', 'ctc_loss');
const parseCtc = signature(
  'ctc_loss',
  `Tensor log_probs, Tensor targets, custom input_lengths, custom target_lengths, integer blank=0,
   none|mean|sum reduction='mean', bool zero_infinity=false`,
);

/**
 * The connectionist temporal classification loss of log-probabilities `[T, N, C]`. The targets are
 * padded to `[N, S]`, or joined end to end.
 */
export function ctc_loss(...args: Args<'ctc_loss', CtcLengths>): Tensor {
  const options = parseCtc<CtcLengths>(args);
  const { log_probs, targets, blank, zero_infinity } = options;
  const [input_lengths, target_lengths] = [options.input_lengths, options.target_lengths].map(
    (lengths) => (is_tensor(lengths) ? lengths.flatten().tolist<number[]>() : lengths),
  );
  const code = reductionCode(options);
  return atenCtc(log_probs, targets, input_lengths, target_lengths, blank, code, zero_infinity);
}
