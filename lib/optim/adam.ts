import { type Args, signature, type Values } from '../ops/signature.js';
import { NativeOptimizer, nativeStep, type Rule } from './native-optimizer.js';
import type { ParamsInput } from './optimizer.js';

const parseAdam = signature(
  'Adam',
  `float lr=0.001, number[] betas=[0.9, 0.999], number eps=1e-8, number weight_decay=0,
   bool amsgrad=false, *, bool? foreach=null, bool maximize=false, bool capturable=false,
   bool differentiable=false, bool? fused=null, bool decoupled_weight_decay=false`,
);
/** The options that each parameter group of `Adam` holds. */
export type AdamOptions = Values<'Adam'>;

const rule: Rule<AdamOptions> = {
  step: nativeStep('adam'),
  slots: ['step', 'exp_avg', 'exp_avg_sq', 'max_exp_avg_sq'],
  options: ({ betas, eps, amsgrad, decoupled_weight_decay }) => [
    betas[0],
    betas[1],
    eps,
    amsgrad,
    decoupled_weight_decay,
  ],
};

/**
 * `p -= lr * m / (sqrt(v) + eps)`, where `m` and `v` are unbiased running means of the gradient and
 * of its square, which decay by `betas`.
 *
 * @example new optim.Adam(net.parameters(), { lr: 3e-4 })
 */
export class Adam extends NativeOptimizer<AdamOptions> {
  constructor(params: ParamsInput<AdamOptions>, ...args: Args<'Adam'>) {
    super(params, parseAdam(args));
  }

  /** @internal */
  protected get rule(): Rule<AdamOptions> {
    return rule;
  }
}

const parseAdamW = signature(
  'AdamW',
  `float lr=0.001, number[] betas=[0.9, 0.999], number eps=1e-8, number weight_decay=0.01,
   bool amsgrad=false, *, bool maximize=false, bool? foreach=null, bool capturable=false,
   bool differentiable=false, bool? fused=null`,
);

/** Adam whose weight decay shrinks the parameters directly, by `lr * weight_decay`, not through the gradient. */
export class AdamW extends Adam {
  constructor(params: ParamsInput<AdamOptions>, ...args: Args<'AdamW'>) {
    super(params, { ...parseAdamW(args), decoupled_weight_decay: true });
  }
}
