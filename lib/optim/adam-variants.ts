// Adam's relatives.
import { type Args, signature, type Values } from '../ops/signature.js';
import { ElementwiseOptimizer, trackSquare, type Turn } from './elementwise.js';
import type { ParamsInput } from './optimizer.js';

const parseAdamax = signature(
  'Adamax',
  `float lr=0.002, number[] betas=[0.9, 0.999], number eps=1e-8, number weight_decay=0,
   bool? foreach=null, *, bool maximize=false, bool differentiable=false, bool capturable=false`,
);
/** The options that each parameter group of `Adamax` holds. */
export type AdamaxOptions = Values<'Adamax'>;

/** Adam that divides by a decaying maximum of the gradient's size, not by its root mean square. */
export class Adamax extends ElementwiseOptimizer<AdamaxOptions> {
  constructor(params: ParamsInput<AdamaxOptions>, ...args: Args<'Adamax'>) {
    super(params, parseAdamax(args));
  }

  /** @internal */
  protected update({ parameter, grad, step, buffer }: Turn, options: AdamaxOptions): void {
    const { lr, betas, eps } = options;
    const mean = buffer('exp_avg').lerp_(grad, 1 - betas[0]);
    const peak = buffer('exp_inf');
    peak.copy_(peak.mul(betas[1]).maximum(grad.abs().add_(eps)));
    parameter.addcdiv_(mean, peak, { value: -lr / (1 - betas[0] ** step) });
  }
}

const parseNAdam = signature(
  'NAdam',
  `float lr=0.002, number[] betas=[0.9, 0.999], number eps=1e-8, number weight_decay=0,
   number momentum_decay=0.004, bool decoupled_weight_decay=false, *, bool? foreach=null,
   bool maximize=false, bool capturable=false, bool differentiable=false`,
);
/** The options that each parameter group of `NAdam` holds. */
export type NAdamOptions = Values<'NAdam'>;

/** Adam with Nesterov momentum, which grows towards `betas[0]` at a pace set by `momentum_decay`. */
export class NAdam extends ElementwiseOptimizer<NAdamOptions> {
  constructor(params: ParamsInput<NAdamOptions>, ...args: Args<'NAdam'>) {
    super(params, parseNAdam(args));
  }

  /** @internal */
  protected update({ parameter, grad, step, buffer, scalar }: Turn, options: NAdamOptions): void {
    const { lr, betas, eps, momentum_decay } = options;
    const momentumAt = (t: number): number => betas[0] * (1 - 0.5 * 0.96 ** (t * momentum_decay));
    const [now, next] = [momentumAt(step), momentumAt(step + 1)];
    const product = scalar('mu_product', 1).mul_(now).item();

    const mean = buffer('exp_avg').lerp_(grad, 1 - betas[0]);
    const square = trackSquare(buffer('exp_avg_sq'), grad, betas[1]);
    const size = square
      .div(1 - betas[1] ** step)
      .sqrt_()
      .add(eps);
    parameter.addcdiv_(grad, size, { value: (-lr * (1 - now)) / (1 - product) });
    parameter.addcdiv_(mean, size, { value: (-lr * next) / (1 - product * next) });
  }
}

const parseRAdam = signature(
  'RAdam',
  `float lr=0.001, number[] betas=[0.9, 0.999], number eps=1e-8, number weight_decay=0,
   bool decoupled_weight_decay=false, *, bool? foreach=null, bool maximize=false,
   bool capturable=false, bool differentiable=false`,
);
/** The options that each parameter group of `RAdam` holds. */
export type RAdamOptions = Values<'RAdam'>;

/** Up to this many effective samples, the gradient's mean square is too noisy to divide by. */
const TOO_FEW_SAMPLES = 5;

/** Adam that needs no warm-up: it starts with momentum alone, and eases the adaptive step in. */
export class RAdam extends ElementwiseOptimizer<RAdamOptions> {
  constructor(params: ParamsInput<RAdamOptions>, ...args: Args<'RAdam'>) {
    super(params, parseRAdam(args));
  }

  /** @internal */
  protected update({ parameter, grad, step, buffer }: Turn, options: RAdamOptions): void {
    const { lr, betas, eps } = options;
    const mean = buffer('exp_avg').lerp_(grad, 1 - betas[0]);
    const square = trackSquare(buffer('exp_avg_sq'), grad, betas[1]);
    const change = mean.div(1 - betas[0] ** step).mul_(lr);

    const correction = 1 - betas[1] ** step;
    const most = 2 / (1 - betas[1]) - 1;
    const samples = most - (2 * step * betas[1] ** step) / correction;
    if (samples > TOO_FEW_SAMPLES) {
      const trust = ((samples - 4) * (samples - 2) * most) / ((most - 4) * (most - 2) * samples);
      const adaptive = square.sqrt().add(eps).reciprocal_().mul(Math.sqrt(correction));
      change.mul_(adaptive).mul_(Math.sqrt(trust));
    }
    parameter.sub_(change);
  }
}
