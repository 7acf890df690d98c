import { float32 } from '../core/constants.js';
import { full_like, zeros } from '../generated/functions.js';
import { type Args, signature, type Values } from '../ops/signature.js';
import { NativeOptimizer, nativeStep, type Rule } from './native-optimizer.js';
import type { ParamsInput } from './optimizer.js';

const parse = signature(
  'Adagrad',
  `float lr=0.01, number lr_decay=0, number weight_decay=0, number initial_accumulator_value=0,
   number eps=1e-10, bool? foreach=null, *, bool maximize=false, bool differentiable=false,
   bool? fused=null`,
);
/** The options that each parameter group of `Adagrad` holds. */
export type AdagradOptions = Values<'Adagrad'>;

const rule: Rule<AdagradOptions> = {
  step: nativeStep('adagrad'),
  slots: ['step', 'sum'],
  options: (group) => [group.lr_decay, group.initial_accumulator_value, group.eps],
};

/**
 * `p -= lr * g / (sqrt(sum) + eps)`, where `sum` adds up the squares of all gradients so far.
 *
 * @example new optim.Adagrad(net.parameters(), { lr: 1e-3, weight_decay: 1e-4 })
 */
export class Adagrad extends NativeOptimizer<AdagradOptions> {
  constructor(params: ParamsInput<AdagradOptions>, ...args: Args<'Adagrad'>) {
    super(params, parse(args));
    // Python's Adagrad has state before its first step, and expects it in a checkpoint.
    for (const { params } of this.param_groups) {
      for (const parameter of params) {
        const sum = full_like(parameter, this.defaults.initial_accumulator_value);
        this.state.set(parameter, { step: zeros([], { dtype: float32 }), sum });
      }
    }
  }

  /** @internal */
  protected get rule(): Rule<AdagradOptions> {
    return rule;
  }
}
