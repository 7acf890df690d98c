// The nulls that these modules pass stand for the deprecated `size_average` and `reduce`.
import type { Tensor } from '../../core/handles.js';
import { type Args, signature, type Values } from '../../ops/signature.js';
import * as F from '../functional/margin-losses.js';
import {
  checkDistanceFunction,
  checkMultiMargin,
  checkPositive,
  type Distance,
} from '../functional/checks.js';
import { Configured } from './configured.js';
import { PairwiseDistance } from './distance.js';
import { loss } from './loss.js';

/** `log(1 + exp(-target * input))`, for targets of 1 and -1. */
export class SoftMarginLoss extends loss(
  signature(
    'SoftMarginLoss',
    "bool? size_average=null, bool? reduce=null, none|mean|sum reduction='mean'",
  ),
) {
  override forward(input: Tensor, target: Tensor): Tensor {
    return F.soft_margin_loss(input, target, null, null, this.reduction);
  }
}

/** `input` where the target is 1, and `max(0, margin - input)` where it is -1. */
export class HingeEmbeddingLoss extends loss(
  signature(
    'HingeEmbeddingLoss',
    "number margin=1, bool? size_average=null, bool? reduce=null, none|mean|sum reduction='mean'",
  ),
) {
  override forward(input: Tensor, target: Tensor): Tensor {
    return F.hinge_embedding_loss(input, target, this.margin, null, null, this.reduction);
  }
}

/** `max(0, margin - target * (input1 - input2))`, for targets of 1 and -1. */
export class MarginRankingLoss extends loss(
  signature(
    'MarginRankingLoss',
    "number margin=0, bool? size_average=null, bool? reduce=null, none|mean|sum reduction='mean'",
  ),
) {
  override forward(input1: Tensor, input2: Tensor, target: Tensor): Tensor {
    return F.margin_ranking_loss(input1, input2, target, this.margin, null, null, this.reduction);
  }
}

/** `1 - cos` of two rows where the target is 1, and `max(0, cos - margin)` where it is -1. */
export class CosineEmbeddingLoss extends loss(
  signature(
    'CosineEmbeddingLoss',
    "number margin=0, bool? size_average=null, bool? reduce=null, none|mean|sum reduction='mean'",
  ),
) {
  override forward(input1: Tensor, input2: Tensor, target: Tensor): Tensor {
    return F.cosine_embedding_loss(input1, input2, target, this.margin, null, null, this.reduction);
  }
}

/** The hinge loss, to the power `p`, of the right class's score against each other's in `[N, C]`. */
export class MultiMarginLoss extends loss(
  signature(
    'MultiMarginLoss',
    `integer p=1, number margin=1, Tensor? weight=null, bool? size_average=null,
     bool? reduce=null, none|mean|sum reduction='mean'`,
  ),
  (call, given) => checkMultiMargin(call, given),
) {
  override forward(input: Tensor, target: Tensor): Tensor {
    const { p, margin, weight, reduction } = this;
    return F.multi_margin_loss(input, target, p, margin, weight, null, null, reduction);
  }
}

/** The hinge loss for several right classes, which each row of the target lists up to its first -1. */
export class MultiLabelMarginLoss extends loss(
  signature(
    'MultiLabelMarginLoss',
    "bool? size_average=null, bool? reduce=null, none|mean|sum reduction='mean'",
  ),
) {
  override forward(input: Tensor, target: Tensor): Tensor {
    return F.multilabel_margin_loss(input, target, null, null, this.reduction);
  }
}

/** `max(0, d(anchor, positive) - d(anchor, negative) + margin)` in the `p`-norm. */
export class TripletMarginLoss extends loss(
  signature(
    'TripletMarginLoss',
    `number margin=1, number p=2, number eps=1e-6, bool swap=false, bool? size_average=null,
     bool? reduce=null, none|mean|sum reduction='mean'`,
  ),
  (call, { margin }) => checkPositive(call, { margin }),
) {
  override forward(anchor: Tensor, positive: Tensor, negative: Tensor): Tensor {
    const { margin, p, eps, swap, reduction } = this;
    return F.triplet_margin_loss(
      anchor,
      positive,
      negative,
      margin,
      p,
      eps,
      swap,
      null,
      null,
      reduction,
    );
  }
}

type Custom = { distance_function: Distance };

const parseTriplet = signature(
  'TripletMarginWithDistanceLoss',
  "*, custom? distance_function=null, number margin=1, bool swap=false, none|mean|sum reduction='mean'",
);

/** `TripletMarginLoss` with a distance of your own: a function, or a module that is then a child. */
export class TripletMarginWithDistanceLoss extends Configured<
  Values<'TripletMarginWithDistanceLoss', Custom>
> {
  constructor(...args: Args<'TripletMarginWithDistanceLoss', Custom>) {
    const call = 'TripletMarginWithDistanceLoss';
    const settings = parseTriplet(args);
    checkPositive(call, { margin: settings.margin });
    const distance = settings.distance_function ?? new PairwiseDistance();
    super({ ...settings, distance_function: checkDistanceFunction(call, distance) });
  }

  override forward(anchor: Tensor, positive: Tensor, negative: Tensor): Tensor {
    const { distance_function, margin, swap, reduction } = this;
    const options = { distance_function, margin, swap, reduction };
    return F.triplet_margin_with_distance_loss(anchor, positive, negative, options);
  }

  override extra_repr(): string {
    return '';
  }
}
