import { signature } from '../../ops/signature.js';
import * as F from '../functional/activation.js';
import { configured } from './configured.js';

/** Python mentions `inplace` only when it is on. */
const hideInplaceOff = <T extends { inplace: boolean }>(settings: T): object => ({
  ...settings,
  inplace: settings.inplace || undefined,
});

/** `1 / (1 + exp(-x))` */
export class Sigmoid extends configured(signature('Sigmoid', ''), (x) => F.sigmoid(x)) {}

/** The hyperbolic tangent. */
export class Tanh extends configured(signature('Tanh', ''), (x) => F.tanh(x)) {}

/** `max(0, x)` */
export class ReLU extends configured(
  signature('ReLU', 'bool inplace=false'),
  F.relu,
  hideInplaceOff,
) {}

/** `x` where it is positive, and `negative_slope * x` elsewhere. */
export class LeakyReLU extends configured(
  signature('LeakyReLU', 'number negative_slope=0.01, bool inplace=false'),
  F.leaky_relu,
  hideInplaceOff,
) {}

/** `x * clamp(x + 3, 0, 6) / 6` */
export class Hardswish extends configured(
  signature('Hardswish', 'bool inplace=false'),
  F.hardswish,
  () => ({}),
) {}

/** `exp(x) / sum(exp(x))` along `dim`. */
export class Softmax extends configured(signature('Softmax', 'integer? dim=null'), F.softmax) {}

/** The logarithm of `Softmax`, computed stably. */
export class LogSoftmax extends configured(
  signature('LogSoftmax', 'integer? dim=null'),
  F.log_softmax,
) {}
