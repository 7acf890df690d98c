// Which operators a compiled function may put off. It is an allow-list, because a schema does not
// say whether a result's shape depends on values, nor declare every side effect.
import type { Operator } from '../core/dispatch.js';

const words = (text: string): string[] => text.trim().split(/\s+/);

const ATEN = words(`
  add sub rsub mul div true_divide neg abs sign reciprocal square sqrt rsqrt pow exp expm1 log log1p
  log2 logaddexp sin cos erf floor ceil round clamp clip clamp_min clamp_max maximum minimum lerp addcmul
  addcdiv where masked_fill eq ne lt le gt ge isnan isfinite logical_and logical_or logical_not
  copy fill zero clone contiguous to type_as

  relu leaky_relu sigmoid tanh hardswish hardsigmoid hardtanh relu6 elu selu gelu silu mish softplus
  log_sigmoid softmax log_softmax dropout feature_dropout

  sum mean var std logsumexp amax amin max min argmax argmin all any linalg_vector_norm
  matmul mm bmm mv dot addmm linear einsum
  conv1d conv2d conv3d conv_transpose1d conv_transpose2d conv_transpose3d
  max_pool1d max_pool2d avg_pool1d avg_pool2d adaptive_avg_pool2d constant_pad_nd
  batch_norm layer_norm group_norm rms_norm embedding scaled_dot_product_attention

  mse_loss l1_loss smooth_l1_loss huber_loss cross_entropy_loss nll_loss_nd binary_cross_entropy
  binary_cross_entropy_with_logits kl_div

  gather scatter scatter_add index_select cat stack tril triu flip repeat
  zeros ones full arange eye rand randn randint randperm zeros_like ones_like full_like rand_like
  randn_like new_zeros new_ones new_full bernoulli uniform normal
`);

/** Their in-place forms would change a tensor's shape or its place in the graph. */
const ATEN_VIEWS = words(`
  view view_as reshape reshape_as flatten unflatten squeeze unsqueeze t transpose permute numpy_T mT
  expand expand_as broadcast_tensors narrow select split split_with_sizes chunk unbind detach data
`);

/** These do no work that a plan could speed up. */
const BOOKKEEPING = new Set([
  ...words('is_same_size is_floating_point is_complex is_leaf').map((name) => `aten::${name}`),
  ...words(`
    shape strides dim numel size stride dtype device is_contiguous requires_grad grad set_grad
    is_grad_enabled exchange_grad_enabled is_inference_mode_enabled get_default_dtype
  `).map((name) => `typetorch::${name}`),
]);

const DEFERRABLE = new Set([
  ...[...ATEN, ...ATEN.map((name) => `${name}_`), ...ATEN_VIEWS].map((name) => `aten::${name}`),
  ...words('get_item backward gradients zero_grads sgd_step adagrad_step adam_step').map(
    (name) => `typetorch::${name}`,
  ),
  ...BOOKKEEPING,
]);

const baseName = ({ name }: Operator): string => name.split('.')[0];

export function isDeferrable(operator: Operator, args: readonly unknown[]): boolean {
  const name = baseName(operator);
  if (name === 'typetorch::set_grad') return args[1] === null;
  if (name === 'typetorch::get_item') return (args[2] as unknown[]).length === 0; // no masks
  if (operator.name === 'aten::where') return false; // with one argument, it is `nonzero`
  return DEFERRABLE.has(name);
}

export const isWork = (operator: Operator): boolean => !BOOKKEEPING.has(baseName(operator));
