// Losses that ask one score, or one distance, to beat another by a margin.
import type { Tensor } from '../../core/handles.js';
import { type Args, type ParserOf, signature } from '../../ops/signature.js';
import { aten, named } from './aten.js';
import {
  checkDims,
  checkDistanceFunction,
  checkMultiMargin,
  checkPositive,
  type Distance,
} from './checks.js';
import { pairwise_distance } from './distance.js';
import { type LegacyReduction, reduced, reductionCode } from './reduction.js';

/** A loss whose parameters are those of the operator, in order, but for how it is reduced. */
function operatorLoss<A extends unknown[], Options extends LegacyReduction>(
  call: string,
  parse: ParserOf<A, Options>,
  check?: (call: string, options: NoInfer<Options>) => void,
): (...args: A) => Tensor {
  const operator = aten(call);
  return named(call, (...args: A) => {
    const options = parse(args) as Options;
    check?.(call, options);
    const { size_average, reduce, reduction, ...operands } = options;
    return operator(...Object.values(operands), reductionCode({ size_average, reduce, reduction }));
  });
}

/** `log(1 + exp(-target * input))`, for targets of 1 and -1. */
export const soft_margin_loss = operatorLoss(
  'soft_margin_loss',
  signature(
    'soft_margin_loss',
    `Tensor input, Tensor target, bool? size_average=null, bool? reduce=null,
     none|mean|sum reduction='mean'`,
  ),
);

/** `input` where the target is 1, and `max(0, margin - input)` where it is -1. */
export const hinge_embedding_loss = operatorLoss(
  'hinge_embedding_loss',
  signature(
    'hinge_embedding_loss',
    `Tensor input, Tensor target, number margin=1, bool? size_average=null, bool? reduce=null,
     none|mean|sum reduction='mean'`,
  ),
);

/** `max(0, margin - target * (input1 - input2))`, for targets of 1 and -1. */
export const margin_ranking_loss = operatorLoss(
  'margin_ranking_loss',
  signature(
    'margin_ranking_loss',
    `Tensor input1, Tensor input2, Tensor target, number margin=0, bool? size_average=null,
     bool? reduce=null, none|mean|sum reduction='mean'`,
  ),
);

/** `1 - cos` of two rows where the target is 1, and `max(0, cos - margin)` where it is -1. */
export const cosine_embedding_loss = operatorLoss(
  'cosine_embedding_loss',
  signature(
    'cosine_embedding_loss',
    `Tensor input1, Tensor input2, Tensor target, number margin=0, bool? size_average=null,
     bool? reduce=null, none|mean|sum reduction='mean'`,
  ),
);

/** The hinge loss, to the power `p`, of the right class's score against each other's in `[N, C]`. */
export const multi_margin_loss = operatorLoss(
  'multi_margin_loss',
  signature(
    'multi_margin_loss',
    `Tensor input, Tensor target, integer p=1, number margin=1, Tensor? weight=null,
     bool? size_average=null, bool? reduce=null, none|mean|sum reduction='mean'`,
  ),
  (call, given) => checkMultiMargin(call, given),
);

/** The hinge loss for several right classes, which each row of `target` lists up to its first -1. */
export const multilabel_margin_loss = operatorLoss(
  'multilabel_margin_loss',
  signature(
    'multilabel_margin_loss',
    `Tensor input, Tensor target, bool? size_average=null, bool? reduce=null,
     none|mean|sum reduction='mean'`,
  ),
);

/**
 * `max(0, d(anchor, positive) - d(anchor, negative) + margin)` in the `p`-norm. With `swap`, the
 * negative's distance is to the nearer of the other two.
 */
export const triplet_margin_loss = operatorLoss(
  'triplet_margin_loss',
  signature(
    'triplet_margin_loss',
    `Tensor anchor, Tensor positive, Tensor negative, number margin=1, number p=2, number eps=1e-6,
     bool swap=false, bool? size_average=null, bool? reduce=null, none|mean|sum reduction='mean'`,
  ),
  (call, { margin }) => checkPositive(call, { margin }),
);

const parseTriplet = signature(
  'triplet_margin_with_distance_loss',
  `Tensor anchor, Tensor positive, Tensor negative, *, custom? distance_function=null,
   number margin=1, bool swap=false, none|mean|sum reduction='mean'`,
);

/** `triplet_margin_loss` with a distance of your own; by default, `pairwise_distance`. */
export function triplet_margin_with_distance_loss(
  ...args: Args<'triplet_margin_with_distance_loss', { distance_function: Distance }>
): Tensor {
  const call = 'triplet_margin_with_distance_loss';
  const options = parseTriplet(args);
  const { anchor, positive, negative, margin, swap } = options;
  const distance = checkDistanceFunction(call, options.distance_function ?? pairwise_distance);
  checkPositive(call, { margin });
  checkDims(call, 'positive', positive, anchor.dim(), anchor.dim());
  checkDims(call, 'negative', negative, anchor.dim(), anchor.dim());
  const near = distance(anchor, positive);
  const far = distance(anchor, negative);
  const nearestFar = swap ? far.minimum(distance(positive, negative)) : far;
  return reduced(near.add(margin).sub(nearestFar).clamp_min(0), options);
}
