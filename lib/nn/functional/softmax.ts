import { contiguous_format } from '../../core/constants.js';
import { warn } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { empty_like, zeros_like } from '../../generated/functions.js';
import { type Args, signature } from '../../ops/signature.js';
import { aten } from './aten.js';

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

const parseSoftmin = signature('softmin', 'Tensor input, int? dim=null, *, ScalarType? dtype=null');

/** `softmax(-x)` */
export function softmin(...args: Args<'softmin'>): Tensor {
  const { input, dim, dtype } = parseSoftmin(args);
  return input.neg().softmax(dim ?? guessDim('softmin', input), dtype);
}

const parseGumbel = signature(
  'gumbel_softmax',
  'Tensor logits, Operand tau=1, bool hard=false, number eps=1e-10, int dim=-1',
);

/**
 * A differentiable sample from the classes along `dim`, at temperature `tau`. With `hard` it is
 * one-hot, and has the gradient of the soft sample. `eps` has no effect, as in Python.
 */
export function gumbel_softmax(...args: Args<'gumbel_softmax'>): Tensor {
  const { logits, tau, hard, dim } = parseGumbel(args);
  const layout = { memory_format: contiguous_format };
  const soft = logits.sub(empty_like(logits, layout).exponential_().log()).div(tau).softmax(dim);
  if (!hard) return soft;
  const oneHot = zeros_like(logits, layout).scatter_(dim, soft.argmax(dim, true), 1);
  return oneHot.sub(soft.detach()).add(soft);
}
