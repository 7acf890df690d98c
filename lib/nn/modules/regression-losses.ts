// The nulls that these modules pass stand for the deprecated `size_average` and `reduce`.
import type { Tensor } from '../../core/handles.js';
import { signature } from '../../ops/signature.js';
import * as F from '../functional/regression-losses.js';
import { loss } from './loss.js';

/** The squared difference of input and target. */
export class MSELoss extends loss(
  signature(
    'MSELoss',
    "bool? size_average=null, bool? reduce=null, none|mean|sum reduction='mean'",
  ),
) {
  override forward(input: Tensor, target: Tensor): Tensor {
    return F.mse_loss(input, target, null, null, this.reduction);
  }
}

/** The absolute difference of input and target. */
export class L1Loss extends loss(
  signature('L1Loss', "bool? size_average=null, bool? reduce=null, none|mean|sum reduction='mean'"),
) {
  override forward(input: Tensor, target: Tensor): Tensor {
    return F.l1_loss(input, target, null, null, this.reduction);
  }
}

/** `d² / (2 * beta)` for a difference `d` within ±`beta`, and `|d| - beta / 2` beyond. */
export class SmoothL1Loss extends loss(
  signature(
    'SmoothL1Loss',
    "bool? size_average=null, bool? reduce=null, none|mean|sum reduction='mean', number beta=1",
  ),
) {
  override forward(input: Tensor, target: Tensor): Tensor {
    return F.smooth_l1_loss(input, target, null, null, this.reduction, this.beta);
  }
}

/** `d² / 2` for a difference `d` within ±`delta`, and `delta * (|d| - delta / 2)` beyond. */
export class HuberLoss extends loss(
  signature('HuberLoss', "none|mean|sum reduction='mean', number delta=1"),
) {
  override forward(input: Tensor, target: Tensor): Tensor {
    return F.huber_loss(input, target, this.reduction, this.delta);
  }
}

/** The negative log-likelihood of counts under Poisson rates, or their logarithms if `log_input`. */
export class PoissonNLLLoss extends loss(
  signature(
    'PoissonNLLLoss',
    `bool log_input=true, bool full=false, bool? size_average=null, number eps=1e-8,
     bool? reduce=null, none|mean|sum reduction='mean'`,
  ),
) {
  override forward(input: Tensor, target: Tensor): Tensor {
    const { log_input, full, eps, reduction } = this;
    return F.poisson_nll_loss(input, target, log_input, full, null, eps, null, reduction);
  }
}

/** The negative log-likelihood of the target under normals of mean `input` and the given variance. */
export class GaussianNLLLoss extends loss(
  signature(
    'GaussianNLLLoss',
    "*, bool full=false, number eps=1e-6, none|mean|sum reduction='mean'",
  ),
) {
  override forward(input: Tensor, target: Tensor, variance: Tensor | number): Tensor {
    const { full, eps, reduction } = this;
    return F.gaussian_nll_loss(input, target, variance, full, eps, reduction);
  }
}
