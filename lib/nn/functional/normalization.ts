import { ValueError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { div } from '../../generated/functions.js';
import { type Args, signature } from '../../ops/signature.js';
import { aten, direct } from './aten.js';
import { checkDims, checkPositive, showShape } from './checks.js';
import { product } from './family.js';
import { avg_pool2d } from './pooling.js';
import { pad } from './rearrange.js';

/** One value has no variance. */
function checkSeveralValues(call: string, count: number, shape: readonly number[]): void {
  if (count !== 1) return;
  throw new ValueError(
    `${call}(): expected more than 1 value per channel when training, but the input is ${showShape(shape)}`,
  );
}

const atenBatchNorm = aten('batch_norm');
const parseBatchNorm = signature(
  'batch_norm',
  `Tensor input, Tensor? running_mean, Tensor? running_var, Tensor? weight=null, Tensor? bias=null,
   bool training=false, number momentum=0.1, number eps=1e-5`,
);

/**
 * Normalises each channel of `[N, C, ...]`. If `training`, it uses the batch's own statistics and
 * moves the running ones towards them by `momentum`; otherwise it uses the running ones.
 */
export function batch_norm(...args: Args<'batch_norm'>): Tensor {
  const { input, running_mean, running_var, weight, bias, training, momentum, eps } =
    parseBatchNorm(args);
  const shape = checkDims('batch_norm', 'input', input, input.numel() === 0 ? 1 : 2);
  if (training) checkSeveralValues('batch_norm', product(shape.toSpliced(1, 1)), shape);
  if (training || eps !== 0) checkPositive('batch_norm', { eps });
  return atenBatchNorm(
    input,
    weight,
    bias,
    running_mean,
    running_var,
    training,
    momentum,
    eps,
    true,
  );
}

const atenInstanceNorm = aten('instance_norm');
const parseInstanceNorm = signature(
  'instance_norm',
  `Tensor input, Tensor? running_mean=null, Tensor? running_var=null, Tensor? weight=null,
   Tensor? bias=null, bool use_input_stats=true, number momentum=0.1, number eps=1e-5`,
);

/** Normalises each channel of each sample of `[N, C, ...]` over its positions. */
export function instance_norm(...args: Args<'instance_norm'>): Tensor {
  const { input, running_mean, running_var, weight, bias, use_input_stats, momentum, eps } =
    parseInstanceNorm(args);
  const shape = checkDims('instance_norm', 'input', input, 2);
  if (use_input_stats) checkSeveralValues('instance_norm', product(shape.slice(2)), shape);
  return atenInstanceNorm(
    input,
    weight,
    bias,
    running_mean,
    running_var,
    use_input_stats,
    momentum,
    eps,
    true,
  );
}

const atenGroupNorm = aten('group_norm');
const parseGroupNorm = signature(
  'group_norm',
  'Tensor input, integer num_groups, Tensor? weight=null, Tensor? bias=null, number eps=1e-5',
);

/** Normalises each sample of `[N, C, ...]` within each of `num_groups` groups of channels. */
export function group_norm(...args: Args<'group_norm'>): Tensor {
  const { input, num_groups, weight, bias, eps } = parseGroupNorm(args);
  const shape = checkDims('group_norm', 'input', input, 2);
  checkPositive('group_norm', { num_groups });
  checkSeveralValues('group_norm', product(shape) / num_groups, shape);
  return atenGroupNorm(input, num_groups, weight, bias, eps);
}

/** Normalises over the last dimensions, whose sizes are `normalized_shape`. */
export const layer_norm = direct(
  'layer_norm',
  signature(
    'layer_norm',
    'Tensor input, integer[] normalized_shape, Tensor? weight=null, Tensor? bias=null, number eps=1e-5',
  ),
);

/** Divides by the root mean square over the last dimensions, whose sizes are `normalized_shape`. */
export const rms_norm = direct(
  'rms_norm',
  signature(
    'rms_norm',
    'Tensor input, integer[] normalized_shape, Tensor? weight=null, number? eps=null',
  ),
);

const parseLocalResponse = signature(
  'local_response_norm',
  'Tensor input, integer size, number alpha=0.0001, number beta=0.75, number k=1',
);

/** `x / (k + alpha * m) ** beta`, where `m` is the mean square of `size` neighbouring channels. */
export function local_response_norm(...args: Args<'local_response_norm'>): Tensor {
  const { input, size, alpha, beta, k } = parseLocalResponse(args);
  const shape = checkDims('local_response_norm', 'input', input, 3);
  checkPositive('local_response_norm', { size });
  if (input.numel() === 0) return input;
  const squares = input.mul(input).reshape(shape[0], 1, shape[1], -1);
  const padded = pad(squares, [0, 0, Math.floor(size / 2), Math.floor((size - 1) / 2)]);
  const means = avg_pool2d(padded, [size, 1], 1).view(shape);
  return input.div(means.mul(alpha).add(k).pow(beta));
}

const parseNormalize = signature(
  'normalize',
  'Tensor input, number p=2, integer[1]? dim=1, number eps=1e-12, Tensor? out=null',
);

/** Divides by the `p`-norm along `dim`, or by `eps` if that is larger. */
export function normalize(...args: Args<'normalize'>): Tensor {
  const { input, p, dim, eps, out } = parseNormalize(args);
  return div(input, input.norm(p, dim, true).clamp_min(eps), { out: out ?? undefined });
}
