import { type Args, signature, type Values } from '../ops/signature.js';
import { ElementwiseOptimizer, trackSquare, type Turn } from './elementwise.js';
import type { ParamsInput } from './optimizer.js';

const parse = signature(
  'RMSprop',
  `float lr=0.01, number alpha=0.99, number eps=1e-8, number weight_decay=0, number momentum=0,
   bool centered=false, bool capturable=false, bool? foreach=null, bool maximize=false,
   bool differentiable=false`,
);
/** The options that each parameter group of `RMSprop` holds. */
export type RMSpropOptions = Values<'RMSprop'>;

/**
 * `p -= lr * g / (sqrt(v) + eps)`, where `v` is a running mean of the gradient's square, which decays
 * by `alpha`. With `centered`, `v` is the gradient's variance.
 *
 * @example new optim.RMSprop(net.parameters(), { lr: 1e-3, momentum: 0.9 })
 */
export class RMSprop extends ElementwiseOptimizer<RMSpropOptions> {
  constructor(params: ParamsInput<RMSpropOptions>, ...args: Args<'RMSprop'>) {
    super(params, parse(args));
  }

  /** @internal */
  protected update({ parameter, grad, buffer }: Turn, options: RMSpropOptions): void {
    const { lr, alpha, eps, momentum, centered } = options;
    let square = trackSquare(buffer('square_avg'), grad, alpha);
    const velocity = momentum > 0 && buffer('momentum_buffer');
    if (centered) {
      const mean = buffer('grad_avg').lerp_(grad, 1 - alpha);
      square = square.addcmul(mean, mean, { value: -1 });
    }
    const size = square.sqrt().add(eps);
    if (velocity) parameter.add_(velocity.mul_(momentum).addcdiv_(grad, size), { alpha: -lr });
    else parameter.addcdiv_(grad, size, { value: -lr });
  }
}
