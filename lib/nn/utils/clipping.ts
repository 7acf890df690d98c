// Limits on gradients. `foreach` is taken for Python's sake: the result is the same either way.
import { no_grad } from '../../autograd/modes.js';
import { RuntimeError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { stack } from '../../generated/functions.js';
import { tensor } from '../../ops/creation.js';
import { type Args, signature } from '../../ops/signature.js';
import { aten } from '../functional/aten.js';
import { tensorList, type Tensors } from './tensor-list.js';

const vectorNorm = aten('linalg_vector_norm', 'get_total_norm');

const gradientsOf = (call: string, parameters: Tensors): Tensor[] =>
  tensorList(call, parameters).flatMap(({ grad }) => (grad ? [grad] : []));

const parseTotalNorm = signature(
  'get_total_norm',
  'number norm_type=2, bool error_if_nonfinite=false, bool? foreach=null',
);

/** The norm of all the tensors' elements, taken as one vector. */
export function get_total_norm(tensors: Tensors, ...args: Args<'get_total_norm'>): Tensor {
  const { norm_type, error_if_nonfinite } = parseTotalNorm(args);
  const items = tensorList('get_total_norm', tensors);
  if (items.length === 0) return tensor(0);
  const { device } = items[0];
  const total = no_grad(() =>
    vectorNorm(stack(items.map((item) => vectorNorm(item, norm_type).to(device))), norm_type),
  );
  if (error_if_nonfinite && !Number.isFinite(total.item())) {
    throw new RuntimeError(
      `the total norm of order ${norm_type} is non-finite, so it cannot be clipped`,
    );
  }
  return total;
}

const parseWithNorm = signature(
  'clip_grads_with_norm_',
  'number max_norm, Tensor total_norm, bool? foreach=null',
);

/** Scales the gradients by `max_norm / total_norm`, if that is below 1. */
export function clip_grads_with_norm_(
  parameters: Tensors,
  ...args: Args<'clip_grads_with_norm_'>
): void {
  const { max_norm, total_norm } = parseWithNorm(args);
  const grads = gradientsOf('clip_grads_with_norm_', parameters);
  no_grad(() => {
    const factor = total_norm.add(1e-6).reciprocal_().mul_(max_norm).clamp_max_(1);
    for (const grad of grads) grad.mul_(factor.to(grad.device));
  });
}

const parseNorm = signature(
  'clip_grad_norm_',
  'number max_norm, number norm_type=2, bool error_if_nonfinite=false, bool? foreach=null',
);

/**
 * Scales the gradients in place so that their joint norm is at most `max_norm`, and returns the
 * norm that they had.
 *
 * @example nn.utils.clip_grad_norm_(net.parameters(), 1);
 */
export function clip_grad_norm_(parameters: Tensors, ...args: Args<'clip_grad_norm_'>): Tensor {
  const { max_norm, ...options } = parseNorm(args);
  const items = tensorList('clip_grad_norm_', parameters);
  const total = get_total_norm(gradientsOf('clip_grad_norm_', items), options);
  clip_grads_with_norm_(items, max_norm, total);
  return total;
}

const parseValue = signature('clip_grad_value_', 'number clip_value, bool? foreach=null');

/** Clamps every element of the gradients to `[-clip_value, clip_value]`, in place. */
export function clip_grad_value_(parameters: Tensors, ...args: Args<'clip_grad_value_'>): void {
  const { clip_value } = parseValue(args);
  const grads = gradientsOf('clip_grad_value_', parameters);
  no_grad(() => {
    for (const grad of grads) grad.clamp_(-clip_value, clip_value);
  });
}
