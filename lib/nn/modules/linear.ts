import type { Tensor } from '../../core/handles.js';
import { type Args, signature } from '../../ops/signature.js';
import { checkPositive } from '../functional/checks.js';
import { bilinear, linear } from '../functional/linear.js';
import { uniform_ } from '../init.js';
import { Module } from '../module.js';
import type { Parameter } from '../parameter.js';
import { showSettings } from './settings.js';
import { addParameters, drawWeights } from './weights.js';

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
    addParameters(
      this,
      { weight: [out_features, in_features], bias: bias && [out_features] },
      placement,
    );
    this.reset_parameters();
  }

  /** Draws the weight and the bias uniformly within ±1/√in_features. */
  reset_parameters(): void {
    drawWeights(this);
  }

  override forward(input: Tensor): Tensor {
    return linear(input, this.weight, this.bias);
  }

  override extra_repr(): string {
    const { in_features, out_features, bias } = this;
    return showSettings({ in_features, out_features, bias: bias !== null });
  }
}

const parseBilinear = signature(
  'Bilinear',
  `integer in1_features, integer in2_features, integer out_features, bool bias=true,
   Device? device=null, ScalarType? dtype=null`,
);

/** `y[k] = x1ᵀ W[k] x2 + b[k]`, from `[..., in1_features]` and `[..., in2_features]`. */
export class Bilinear extends Module {
  readonly in1_features: number;
  readonly in2_features: number;
  readonly out_features: number;
  /** Of shape `[out_features, in1_features, in2_features]`. */
  declare weight: Parameter;
  /** `null` in a layer made with `bias: false`. */
  declare bias: Parameter;

  constructor(...args: Args<'Bilinear'>) {
    super();
    const { in1_features, in2_features, out_features, bias, ...placement } = parseBilinear(args);
    checkPositive('Bilinear', { in1_features });
    this.in1_features = in1_features;
    this.in2_features = in2_features;
    this.out_features = out_features;
    const weight = [out_features, in1_features, in2_features];
    addParameters(this, { weight, bias: bias && [out_features] }, placement);
    this.reset_parameters();
  }

  /** Draws the weight and the bias uniformly within ±1/√in1_features. */
  reset_parameters(): void {
    const bound = 1 / Math.sqrt(this.in1_features);
    uniform_(this.weight, -bound, bound);
    if (this.bias) uniform_(this.bias, -bound, bound);
  }

  override forward(input1: Tensor, input2: Tensor): Tensor {
    return bilinear(input1, input2, this.weight, this.bias);
  }

  override extra_repr(): string {
    const { in1_features, in2_features, out_features, bias } = this;
    return showSettings({ in1_features, in2_features, out_features, bias: bias !== null });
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
