import { ValueError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { type Args, signature } from '../../ops/signature.js';
import { direct, maybeInPlace } from './aten.js';

export { sigmoid, tanh } from '../../generated/functions.js';

const atenRelu = maybeInPlace('relu');
const parseRelu = signature('relu', 'Tensor input, bool inplace=false');

/** `max(0, x)` */
export function relu(...args: Args<'relu'>): Tensor {
  const { input, inplace } = parseRelu(args);
  return atenRelu(inplace, input);
}

/** `relu` in place. */
export const relu_ = direct('relu_', signature('relu_', 'Tensor input'));

/** `clamp(x, 0, 6)` */
export const relu6 = direct('relu6', signature('relu6', 'Tensor input, bool inplace=false'));

/** `x` where it is positive, and `negative_slope * x` elsewhere. */
export const leaky_relu = direct(
  'leaky_relu',
  signature('leaky_relu', 'Tensor input, number negative_slope=0.01, bool inplace=false'),
);

/** `leaky_relu` in place. */
export const leaky_relu_ = direct(
  'leaky_relu_',
  signature('leaky_relu_', 'Tensor input, number negative_slope=0.01'),
);

/** `leaky_relu` with the slopes in `weight`: one for all channels, or one for each. */
export const prelu = direct('prelu', signature('prelu', 'Tensor input, Tensor weight'));

/** `leaky_relu` with slopes drawn between `lower` and `upper` if `training`, else their mean. */
export const rrelu = direct(
  'rrelu',
  signature(
    'rrelu',
    'Tensor input, number lower=0.125, number upper=0.3333333333333333, bool training=false, bool inplace=false',
  ),
);

/** `rrelu` in place. */
export const rrelu_ = direct(
  'rrelu_',
  signature(
    'rrelu_',
    'Tensor input, number lower=0.125, number upper=0.3333333333333333, bool training=false',
  ),
);

/** `x` where it exceeds `threshold`, and `value` elsewhere. */
export const threshold = direct(
  'threshold',
  signature('threshold', 'Tensor input, Scalar threshold, Scalar value, bool inplace=false'),
);

/** `threshold` in place. */
export const threshold_ = direct(
  'threshold_',
  signature('threshold_', 'Tensor input, Scalar threshold, Scalar value'),
);

/** `x` where it is positive, and `alpha * (exp(x) - 1)` elsewhere. */
export const elu = direct(
  'elu',
  signature('elu', 'Tensor input, number alpha=1, bool inplace=false'),
);

/** `elu` in place. */
export const elu_ = direct('elu_', signature('elu_', 'Tensor input, number alpha=1'));

/** `x` where it is positive, and `alpha * (exp(x / alpha) - 1)` elsewhere. */
export const celu = direct(
  'celu',
  signature('celu', 'Tensor input, number alpha=1, bool inplace=false'),
);

/** `celu` in place. */
export const celu_ = direct('celu_', signature('celu_', 'Tensor input, number alpha=1'));

/** `elu` with the scale and `alpha` that keep mean 0 and variance 1. */
export const selu = direct('selu', signature('selu', 'Tensor input, bool inplace=false'));

/** `selu` in place. */
export const selu_ = direct('selu_', signature('selu_', 'Tensor input'));

/** `x * Φ(x)`, where Φ is the standard normal distribution function. */
export const gelu = direct(
  'gelu',
  signature('gelu', "Tensor input, *, none|tanh approximate='none'"),
);

/** `x * sigmoid(x)` */
export const silu = direct('silu', signature('silu', 'Tensor input, bool inplace=false'));

/** `x * tanh(softplus(x))` */
export const mish = direct('mish', signature('mish', 'Tensor input, bool inplace=false'));

/** `a * sigmoid(b)`, where `a` and `b` are the halves of the input along `dim`. */
export const glu = direct('glu', signature('glu', 'Tensor input, int dim=-1'));

/** `log(sigmoid(x))`, computed stably. */
export const logsigmoid = direct(
  'logsigmoid',
  signature('logsigmoid', 'Tensor input'),
  'log_sigmoid',
);

/** `log(1 + exp(beta * x)) / beta`, or `x` where `beta * x` exceeds `threshold`. */
export const softplus = direct(
  'softplus',
  signature('softplus', 'Tensor input, number beta=1, number threshold=20'),
);

/** `clamp(x + 3, 0, 6) / 6` */
export const hardsigmoid = direct(
  'hardsigmoid',
  signature('hardsigmoid', 'Tensor input, bool inplace=false'),
);

/** `x * hardsigmoid(x)` */
export const hardswish = direct(
  'hardswish',
  signature('hardswish', 'Tensor input, bool inplace=false'),
);

/** 0 within ±`lambd`, and `x` elsewhere. */
export const hardshrink = direct(
  'hardshrink',
  signature('hardshrink', 'Tensor input, number lambd=0.5'),
);

/** Moves `x` towards 0 by `lambd`, and no further. */
export const softshrink = direct(
  'softshrink',
  signature('softshrink', 'Tensor input, number lambd=0.5'),
);

const atenHardtanh = maybeInPlace('hardtanh');
const parseHardtanh = signature(
  'hardtanh',
  'Tensor input, number min_val=-1, number max_val=1, bool inplace=false',
);

/** `clamp(x, min_val, max_val)` */
export function hardtanh(...args: Args<'hardtanh'>): Tensor {
  const { input, min_val, max_val, inplace } = parseHardtanh(args);
  if (min_val > max_val)
    throw new ValueError(`hardtanh(): min_val ${min_val} exceeds max_val ${max_val}`);
  return atenHardtanh(inplace, input, min_val, max_val);
}

/** `hardtanh` in place. */
export const hardtanh_ = direct(
  'hardtanh_',
  signature('hardtanh_', 'Tensor input, number min_val=-1, number max_val=1'),
);

const parseTanhshrink = signature('tanhshrink', 'Tensor input');

/** `x - tanh(x)` */
export function tanhshrink(...args: Args<'tanhshrink'>): Tensor {
  const { input } = parseTanhshrink(args);
  return input.sub(input.tanh());
}

const parseSoftsign = signature('softsign', 'Tensor input');

/** `x / (1 + |x|)` */
export function softsign(...args: Args<'softsign'>): Tensor {
  const { input } = parseSoftsign(args);
  return input.div(input.abs().add(1));
}
