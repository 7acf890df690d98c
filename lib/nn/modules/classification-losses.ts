// The nulls that these modules pass stand for the deprecated `size_average` and `reduce`.
import { ValueError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { type Args, signature, type Values } from '../../ops/signature.js';
import * as F from '../functional/classification-losses.js';
import { showShape } from '../functional/checks.js';
import { checkChunking, type LinearCrossEntropyOptions } from '../functional/chunking.js';
import { product } from '../functional/family.js';
import { linear_cross_entropy } from '../functional/linear-cross-entropy.js';
import { Configured } from './configured.js';
import { Linear } from './linear.js';
import { loss } from './loss.js';
import { asFloat, showSettings } from './settings.js';

/** Cross entropy of logits `[N, C, ...]` against int64 classes `[N, ...]`, or against probabilities. */
export class CrossEntropyLoss extends loss(
  signature(
    'CrossEntropyLoss',
    `Tensor? weight=null, bool? size_average=null, integer ignore_index=-100, bool? reduce=null,
     none|mean|sum reduction='mean', number label_smoothing=0`,
  ),
) {
  override forward(input: Tensor, target: Tensor): Tensor {
    const { weight, ignore_index, reduction, label_smoothing } = this;
    return F.cross_entropy(
      input,
      target,
      weight,
      null,
      ignore_index,
      null,
      reduction,
      label_smoothing,
    );
  }
}

/** The negative log-likelihood of int64 classes `[N, ...]`, given log-probabilities `[N, C, ...]`. */
export class NLLLoss extends loss(
  signature(
    'NLLLoss',
    `Tensor? weight=null, bool? size_average=null, integer ignore_index=-100, bool? reduce=null,
     none|mean|sum reduction='mean'`,
  ),
) {
  override forward(input: Tensor, target: Tensor): Tensor {
    const { weight, ignore_index, reduction } = this;
    return F.nll_loss(input, target, weight, null, ignore_index, null, reduction);
  }
}

/** Binary cross entropy of probabilities against targets of the same shape. */
export class BCELoss extends loss(
  signature(
    'BCELoss',
    `Tensor? weight=null, bool? size_average=null, bool? reduce=null,
     none|mean|sum reduction='mean'`,
  ),
) {
  override forward(input: Tensor, target: Tensor): Tensor {
    return F.binary_cross_entropy(input, target, this.weight, null, null, this.reduction);
  }
}

/** `Sigmoid` and `BCELoss` in one, which is stable for large logits. */
export class BCEWithLogitsLoss extends loss(
  signature(
    'BCEWithLogitsLoss',
    `Tensor? weight=null, bool? size_average=null, bool? reduce=null,
     none|mean|sum reduction='mean', Tensor? pos_weight=null`,
  ),
) {
  override forward(input: Tensor, target: Tensor): Tensor {
    const { weight, reduction, pos_weight } = this;
    return F.binary_cross_entropy_with_logits(
      input,
      target,
      weight,
      null,
      null,
      reduction,
      pos_weight,
    );
  }
}

/** Binary cross entropy of logits `[N, C]` against labels of 0 and 1, averaged over the classes. */
export class MultiLabelSoftMarginLoss extends loss(
  signature(
    'MultiLabelSoftMarginLoss',
    `Tensor? weight=null, bool? size_average=null, bool? reduce=null,
     none|mean|sum reduction='mean'`,
  ),
) {
  override forward(input: Tensor, target: Tensor): Tensor {
    return F.multilabel_soft_margin_loss(input, target, this.weight, null, null, this.reduction);
  }
}

/** The divergence `target * (log(target) - input)` for log-probabilities. Reduce it by `'batchmean'`. */
export class KLDivLoss extends loss(
  signature(
    'KLDivLoss',
    `bool? size_average=null, bool? reduce=null, none|batchmean|mean|sum reduction='mean',
     bool log_target=false`,
  ),
) {
  override forward(input: Tensor, target: Tensor): Tensor {
    return F.kl_div(input, target, null, null, this.reduction, this.log_target);
  }
}

type Lengths = Tensor | readonly number[];

/** The connectionist temporal classification loss of log-probabilities `[T, N, C]`. */
export class CTCLoss extends loss(
  signature('CTCLoss', "integer blank=0, none|mean|sum reduction='mean', bool zero_infinity=false"),
) {
  override forward(
    log_probs: Tensor,
    targets: Tensor,
    input_lengths: Lengths,
    target_lengths: Lengths,
  ): Tensor {
    const { blank, reduction, zero_infinity } = this;
    return F.ctc_loss(
      log_probs,
      targets,
      input_lengths,
      target_lengths,
      blank,
      reduction,
      zero_infinity,
    );
  }
}

const parseLinear = signature(
  'LinearCrossEntropyLoss',
  `integer in_features, integer num_classes, *, integer[] out_features=[], bool bias=false,
   Device? device=null, ScalarType? dtype=null, none|mean|sum reduction='mean', Tensor? weight=null,
   integer? ignore_index=null, number label_smoothing=0, custom? options=null`,
);

type Custom = { options: LinearCrossEntropyOptions };

/** A `Linear` layer that gives logits `[N, num_classes, ...out_features]`, and their cross entropy. */
export class LinearCrossEntropyLoss extends Configured<
  Omit<Values<'LinearCrossEntropyLoss', Custom>, 'in_features' | 'bias' | 'device' | 'dtype'>
> {
  linear: Linear;

  constructor(...args: Args<'LinearCrossEntropyLoss', Custom>) {
    const { in_features, bias, device, dtype, ...settings } = parseLinear<Custom>(args);
    super(settings);
    checkChunking('LinearCrossEntropyLoss', settings.options);
    const { num_classes, out_features, weight, label_smoothing } = settings;
    if (weight && showShape(weight.shape) !== showShape([num_classes])) {
      throw new ValueError(
        `LinearCrossEntropyLoss(): weight must have one item for each of ${num_classes} classes`,
      );
    }
    if (!(label_smoothing >= 0 && label_smoothing <= 1)) {
      throw new ValueError('LinearCrossEntropyLoss(): label_smoothing must be between 0 and 1');
    }
    this.linear = new Linear(in_features, num_classes * product(out_features), bias, device, dtype);
  }

  override forward(input: Tensor, target: Tensor): Tensor {
    const { linear, weight, reduction, ignore_index, label_smoothing, options } = this;
    const outputs = [this.num_classes, ...this.out_features];
    return linear_cross_entropy(input, linear.weight.unflatten(0, outputs), target, {
      linear_bias: linear.bias && linear.bias.reshape(outputs),
      ...{ weight, reduction, ignore_index, label_smoothing, options },
    });
  }

  override extra_repr(): string {
    const { linear, num_classes, out_features, reduction, ignore_index } = this;
    return showSettings({
      in_features: linear.in_features,
      ...{ num_classes, out_features, bias: linear.bias !== null, reduction, ignore_index },
      label_smoothing: asFloat(this.label_smoothing),
      options: this.options,
    });
  }
}
