import { ValueError } from '../core/errors.js';
import { type Args, signature, type Values } from '../ops/signature.js';
import { ElementwiseOptimizer, trackSquare, type Turn } from './elementwise.js';
import type { ParamsInput } from './optimizer.js';

const parse = signature(
  'Adadelta',
  `float lr=1, number rho=0.9, number eps=1e-6, number weight_decay=0, bool? foreach=null, *,
   bool capturable=false, bool maximize=false, bool differentiable=false`,
);
/** The options that each parameter group of `Adadelta` holds. */
export type AdadeltaOptions = Values<'Adadelta'>;

/**
 * `p -= lr * d`, where `d = g * sqrt(u + eps) / sqrt(v + eps)`, and `u` and `v` are running means of
 * the squares of `d` and of the gradient, which decay by `rho`.
 *
 * @example new optim.Adadelta(net.parameters())
 */
export class Adadelta extends ElementwiseOptimizer<AdadeltaOptions> {
  constructor(params: ParamsInput<AdadeltaOptions>, ...args: Args<'Adadelta'>) {
    super(params, parse(args));
  }

  /** @internal */
  protected update({ parameter, grad, buffer }: Turn, { lr, rho, eps }: AdadeltaOptions): void {
    const gradSize = trackSquare(buffer('square_avg'), grad, rho).add(eps).sqrt_();
    const delta = buffer('acc_delta').add(eps).sqrt_().div(gradSize).mul_(grad);
    trackSquare(buffer('acc_delta'), delta, rho);
    parameter.add_(delta, { alpha: -lr });
  }

  /** @internal */
  protected override checkOptions(group: AdadeltaOptions): void {
    super.checkOptions(group);
    if (group.rho > 1) throw new ValueError(`Adadelta(): rho must be at most 1, not ${group.rho}`);
  }
}
