import { ValueError } from '../core/errors.js';
import { type Args, signature, type Values } from '../ops/signature.js';
import { NativeOptimizer, nativeStep, type Rule } from './native-optimizer.js';
import type { ParamsInput } from './optimizer.js';

const parse = signature(
  'SGD',
  `float lr=0.001, number momentum=0, number dampening=0, number weight_decay=0,
   bool nesterov=false, *, bool maximize=false, bool? foreach=null, bool differentiable=false,
   bool? fused=null`,
);
/** The options that each parameter group of `SGD` holds. */
export type SGDOptions = Values<'SGD'>;

const rule: Rule<SGDOptions> = {
  step: nativeStep('sgd'),
  slots: ['momentum_buffer'],
  options: ({ momentum, dampening, nesterov }) => [momentum, dampening, nesterov],
  check({ momentum, dampening, nesterov }, call) {
    if (nesterov && (momentum === 0 || dampening !== 0)) {
      throw new ValueError(`${call}(): nesterov needs a momentum and zero dampening`);
    }
  },
};

/**
 * Stochastic gradient descent: `p -= lr * v`, where `v = momentum * v + (1 - dampening) * g` and
 * `g` is the gradient plus `weight_decay * p`.
 *
 * @example new optim.SGD(net.parameters(), { lr: 0.01, momentum: 0.9 })
 */
export class SGD extends NativeOptimizer<SGDOptions> {
  constructor(params: ParamsInput<SGDOptions>, ...args: Args<'SGD'>) {
    super(params, parse(args));
  }

  /** @internal */
  protected get rule(): Rule<SGDOptions> {
    return rule;
  }
}
