import { ValueError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { type Args, signature } from '../../ops/signature.js';
import * as F from '../functional/activation.js';
import { constant_ } from '../init.js';
import { Module } from '../module.js';
import type { Parameter } from '../parameter.js';
import { configured } from './configured.js';
import { asFloat, showSettings, unless } from './settings.js';
import { addParameters } from './weights.js';

/** Python mentions `inplace` last, and only when it is on. */
function showInPlace({ inplace }: { inplace: boolean }, settings: object = {}): string {
  return showSettings({ ...settings, inplace: unless(false, inplace) });
}

/** `1 / (1 + exp(-x))` */
export class Sigmoid extends configured(signature('Sigmoid', '')) {
  override forward(input: Tensor): Tensor {
    return F.sigmoid(input);
  }
}

/** `log(sigmoid(x))`, computed stably. */
export class LogSigmoid extends configured(signature('LogSigmoid', '')) {
  override forward(input: Tensor): Tensor {
    return F.logsigmoid(input);
  }
}

/** The hyperbolic tangent. */
export class Tanh extends configured(signature('Tanh', '')) {
  override forward(input: Tensor): Tensor {
    return F.tanh(input);
  }
}

/** `max(0, x)` */
export class ReLU extends configured(signature('ReLU', 'bool inplace=false')) {
  override forward(input: Tensor): Tensor {
    return F.relu(input, this.inplace);
  }

  override extra_repr(): string {
    return showInPlace(this);
  }
}

/** `x` where it is positive, and `negative_slope * x` elsewhere. */
export class LeakyReLU extends configured(
  signature('LeakyReLU', 'number negative_slope=0.01, bool inplace=false'),
) {
  override forward(input: Tensor): Tensor {
    return F.leaky_relu(input, this.negative_slope, this.inplace);
  }

  override extra_repr(): string {
    return showInPlace(this, { negative_slope: asFloat(this.negative_slope) });
  }
}

/** `LeakyReLU` with slopes drawn between `lower` and `upper` in training mode, else their mean. */
export class RReLU extends configured(
  signature('RReLU', 'number lower=0.125, number upper=0.3333333333333333, bool inplace=false'),
) {
  override forward(input: Tensor): Tensor {
    return F.rrelu(input, this.lower, this.upper, this.training, this.inplace);
  }

  override extra_repr(): string {
    return showInPlace(this, { lower: asFloat(this.lower), upper: asFloat(this.upper) });
  }
}

const parsePReLU = signature(
  'PReLU',
  'integer num_parameters=1, number init=0.25, Device? device=null, ScalarType? dtype=null',
);

/** `LeakyReLU` with a learnt slope: one for all channels, or `num_parameters`, one for each. */
export class PReLU extends Module {
  readonly num_parameters: number;
  init: number;
  declare weight: Parameter;

  constructor(...args: Args<'PReLU'>) {
    super();
    const { num_parameters, init, ...placement } = parsePReLU(args);
    this.num_parameters = num_parameters;
    this.init = init;
    addParameters(this, { weight: [num_parameters] }, placement);
    this.reset_parameters();
  }

  /** Sets every slope to `init`. */
  reset_parameters(): void {
    constant_(this.weight, this.init);
  }

  override forward(input: Tensor): Tensor {
    return F.prelu(input, this.weight);
  }

  override extra_repr(): string {
    return showSettings({ num_parameters: this.num_parameters });
  }
}

/** `x` where it exceeds `threshold`, and `value` elsewhere. */
export class Threshold extends configured(
  signature('Threshold', 'number threshold, number value, bool inplace=false'),
) {
  override forward(input: Tensor): Tensor {
    return F.threshold(input, this.threshold, this.value, this.inplace);
  }

  override extra_repr(): string {
    return showInPlace(this, { threshold: this.threshold, value: this.value });
  }
}

/** `clamp(x, min_val, max_val)` */
export class Hardtanh extends configured(
  signature('Hardtanh', 'number min_val=-1, number max_val=1, bool inplace=false'),
  (given) => {
    if (given.min_val < given.max_val) return given;
    throw new ValueError('Hardtanh(): min_val must be below max_val');
  },
) {
  override forward(input: Tensor): Tensor {
    return F.hardtanh(input, this.min_val, this.max_val, this.inplace);
  }

  override extra_repr(): string {
    return showInPlace(this, { min_val: asFloat(this.min_val), max_val: asFloat(this.max_val) });
  }
}

const parseReLU6 = signature('ReLU6', 'bool inplace=false');

/** `clamp(x, 0, 6)` */
export class ReLU6 extends Hardtanh {
  constructor(...args: Args<'ReLU6'>) {
    super(0, 6, parseReLU6(args).inplace);
  }

  override extra_repr(): string {
    return showInPlace(this);
  }
}

/** `x` where it is positive, and `alpha * (exp(x) - 1)` elsewhere. */
export class ELU extends configured(signature('ELU', 'number alpha=1, bool inplace=false')) {
  override forward(input: Tensor): Tensor {
    return F.elu(input, this.alpha, this.inplace);
  }

  override extra_repr(): string {
    return showInPlace(this, { alpha: asFloat(this.alpha) });
  }
}

/** `x` where it is positive, and `alpha * (exp(x / alpha) - 1)` elsewhere. */
export class CELU extends configured(signature('CELU', 'number alpha=1, bool inplace=false')) {
  override forward(input: Tensor): Tensor {
    return F.celu(input, this.alpha, this.inplace);
  }

  override extra_repr(): string {
    return showInPlace(this, { alpha: asFloat(this.alpha) });
  }
}

/** `ELU` with the scale and `alpha` that keep mean 0 and variance 1. */
export class SELU extends configured(signature('SELU', 'bool inplace=false')) {
  override forward(input: Tensor): Tensor {
    return F.selu(input, this.inplace);
  }

  override extra_repr(): string {
    return showInPlace(this);
  }
}

/** `x * Φ(x)`, where Φ is the standard normal distribution function. */
export class GELU extends configured(signature('GELU', "none|tanh approximate='none'")) {
  override forward(input: Tensor): Tensor {
    return F.gelu(input, { approximate: this.approximate });
  }

  override extra_repr(): string {
    return `approximate='${this.approximate}'`;
  }
}

/** `x * sigmoid(x)` */
export class SiLU extends configured(signature('SiLU', 'bool inplace=false')) {
  override forward(input: Tensor): Tensor {
    return F.silu(input, this.inplace);
  }

  override extra_repr(): string {
    return showInPlace(this);
  }
}

/** `x * tanh(softplus(x))` */
export class Mish extends configured(signature('Mish', 'bool inplace=false')) {
  override forward(input: Tensor): Tensor {
    return F.mish(input, this.inplace);
  }

  override extra_repr(): string {
    return showInPlace(this);
  }
}

/** `a * sigmoid(b)`, where `a` and `b` are the halves of the input along `dim`. */
export class GLU extends configured(signature('GLU', 'integer dim=-1')) {
  override forward(input: Tensor): Tensor {
    return F.glu(input, this.dim);
  }
}

/** `log(1 + exp(beta * x)) / beta`, or `x` where `beta * x` exceeds `threshold`. */
export class Softplus extends configured(
  signature('Softplus', 'number beta=1, number threshold=20'),
) {
  override forward(input: Tensor): Tensor {
    return F.softplus(input, this.beta, this.threshold);
  }

  override extra_repr(): string {
    return showSettings({ beta: asFloat(this.beta), threshold: asFloat(this.threshold) });
  }
}

/** `x / (1 + |x|)` */
export class Softsign extends configured(signature('Softsign', '')) {
  override forward(input: Tensor): Tensor {
    return F.softsign(input);
  }
}

/** `clamp(x + 3, 0, 6) / 6` */
export class Hardsigmoid extends configured(signature('Hardsigmoid', 'bool inplace=false')) {
  override forward(input: Tensor): Tensor {
    return F.hardsigmoid(input, this.inplace);
  }

  override extra_repr(): string {
    return '';
  }
}

/** `x * clamp(x + 3, 0, 6) / 6` */
export class Hardswish extends configured(signature('Hardswish', 'bool inplace=false')) {
  override forward(input: Tensor): Tensor {
    return F.hardswish(input, this.inplace);
  }

  override extra_repr(): string {
    return '';
  }
}

/** 0 within ±`lambd`, and `x` elsewhere. */
export class Hardshrink extends configured(signature('Hardshrink', 'number lambd=0.5')) {
  override forward(input: Tensor): Tensor {
    return F.hardshrink(input, this.lambd);
  }

  override extra_repr(): string {
    return asFloat(this.lambd);
  }
}

/** Moves `x` towards 0 by `lambd`, and no further. */
export class Softshrink extends configured(signature('Softshrink', 'number lambd=0.5')) {
  override forward(input: Tensor): Tensor {
    return F.softshrink(input, this.lambd);
  }

  override extra_repr(): string {
    return asFloat(this.lambd);
  }
}

/** `x - tanh(x)` */
export class Tanhshrink extends configured(signature('Tanhshrink', '')) {
  override forward(input: Tensor): Tensor {
    return F.tanhshrink(input);
  }
}
