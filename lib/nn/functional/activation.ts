import { warn } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { type Args, signature } from '../../ops/signature.js';
import { aten, maybeInPlace } from './aten.js';

export { sigmoid, tanh } from '../../generated/functions.js';

const atenRelu = maybeInPlace('relu');
const parseRelu = signature('relu', 'Tensor input, bool inplace=false');

/** `max(0, x)` */
export function relu(...args: Args<'relu'>): Tensor {
  const { input, inplace } = parseRelu(args);
  return atenRelu(inplace, input);
}

const atenLeakyRelu = maybeInPlace('leaky_relu');
const parseLeakyRelu = signature(
  'leaky_relu',
  'Tensor input, number negative_slope=0.01, bool inplace=false',
);

/** `x` where it is positive, and `negative_slope * x` elsewhere. */
export function leaky_relu(...args: Args<'leaky_relu'>): Tensor {
  const { input, negative_slope, inplace } = parseLeakyRelu(args);
  return atenLeakyRelu(inplace, input, negative_slope);
}

const atenHardswish = maybeInPlace('hardswish');
const parseHardswish = signature('hardswish', 'Tensor input, bool inplace=false');

/** `x * clamp(x + 3, 0, 6) / 6` */
export function hardswish(...args: Args<'hardswish'>): Tensor {
  const { input, inplace } = parseHardswish(args);
  return atenHardswish(inplace, input);
}

function guessDim(call: string, input: Tensor): number {
  warn(`${call}(): leaving out dim is deprecated; say which dimension to normalise`);
  return [0, 1, 3].includes(input.dim()) ? 0 : 1;
}

const atenSoftmax = aten('softmax.int', 'softmax');
const parseSoftmax = signature('softmax', 'Tensor input, int? dim=null, *, ScalarType? dtype=null');

/** `exp(x) / sum(exp(x))` along `dim`. */
export function softmax(...args: Args<'softmax'>): Tensor {
  const { input, dim, dtype } = parseSoftmax(args);
  return atenSoftmax(input, dim ?? guessDim('softmax', input), dtype);
}

const atenLogSoftmax = aten('log_softmax.int', 'log_softmax');
const parseLogSoftmax = signature(
  'log_softmax',
  'Tensor input, int? dim=null, *, ScalarType? dtype=null',
);

/** The logarithm of `softmax`, computed stably. */
export function log_softmax(...args: Args<'log_softmax'>): Tensor {
  const { input, dim, dtype } = parseLogSoftmax(args);
  return atenLogSoftmax(input, dim ?? guessDim('log_softmax', input), dtype);
}

const atenOneHot = aten('one_hot');
const parseOneHot = signature('one_hot', 'Tensor tensor, int num_classes=-1');

/** Adds a last dimension that holds 1 at each int64 class and 0 elsewhere. */
export function one_hot(...args: Args<'one_hot'>): Tensor {
  const { tensor, num_classes } = parseOneHot(args);
  return atenOneHot(tensor, num_classes);
}
