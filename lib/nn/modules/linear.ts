import type { Tensor } from '../../core/handles.js';
import { empty } from '../../generated/functions.js';
import { type Args, signature } from '../../ops/signature.js';
import { linear } from '../functional/linear.js';
import { kaiming_uniform_, uniform_ } from '../init.js';
import { Module } from '../module.js';
import { Parameter } from '../parameter.js';
import { showSettings } from './settings.js';

const parseLinear = signature(
  'Linear',
  'integer in_features, integer out_features, bool bias=true, Device? device=null, ScalarType? dtype=null',
);

/**
 * `y = x Wᵀ + b`, from `[..., in_features]` to `[..., out_features]`.
 *
 * @example new nn.Linear(784, 10)
 */
export class Linear extends Module {
  readonly in_features: number;
  readonly out_features: number;
  /** Of shape `[out_features, in_features]`. */
  declare weight: Parameter;
  /** `null` in a layer made with `bias: false`. */
  declare bias: Parameter;

  constructor(...args: Args<'Linear'>) {
    super();
    const { in_features, out_features, bias, ...placement } = parseLinear(args);
    this.in_features = in_features;
    this.out_features = out_features;
    this.register_parameter('weight', new Parameter(empty(out_features, in_features, placement)));
    this.register_parameter('bias', bias ? new Parameter(empty(out_features, placement)) : null);
    this.reset_parameters();
  }

  /** Draws the weight and the bias uniformly within ±1/√in_features. */
  reset_parameters(): void {
    kaiming_uniform_(this.weight, Math.sqrt(5));
    const bound = this.in_features > 0 ? 1 / Math.sqrt(this.in_features) : 0;
    if (this.bias) uniform_(this.bias, -bound, bound);
  }

  override forward(input: Tensor): Tensor {
    return linear(input, this.weight, this.bias);
  }

  override extra_repr(): string {
    const { in_features, out_features, bias } = this;
    return showSettings({ in_features, out_features, bias: bias !== null });
  }
}

/** Returns its input. It takes, and ignores, any constructor arguments. */
export class Identity extends Module {
  constructor(..._ignored: unknown[]) {
    super();
  }

  override forward(input: Tensor): Tensor {
    return input;
  }
}
