// Replays what scripts/record/samples.py made of PyTorch's `op_db`.
import assert from 'node:assert/strict';
import * as torch from 'typetorch';
import { functionAt, replayCall } from './replay.js';

const F = torch.nn.functional;

const swapped =
  (callee) =>
  (first, second, ...rest) =>
    callee(second, first, ...rest);
const ofProduct =
  (callee) =>
  (a, b, ...rest) =>
    callee(a.matmul(b.mT), ...rest);

/** PyTorch calls the kernel itself. A program can reach it only as the gradient of the pooling. */
function maxPoolBackward(input, options) {
  const leaf = input.requires_grad ? input : input.detach().requires_grad_();
  const [pooled] = F.max_pool2d(leaf, { ...options, return_indices: true });
  const create_graph = input.requires_grad;
  return torch.autograd.grad(pooled, leaf, torch.ones_like(pooled), { create_graph })[0];
}

function sliceAlong(x, options) {
  const { dim, start, end, step } = typeof options === 'number' ? { dim: options } : options;
  return x.get(...Array(dim).fill(':'), torch.slice(start, end, step));
}

/** The entries that are not simply the function or the method of their name. */
const SPELLINGS = {
  cauchy: functionAt('Tensor.cauchy_'),
  exponential: functionAt('Tensor.exponential_'),
  geometric: functionAt('Tensor.geometric_'),
  log_normal: functionAt('Tensor.log_normal_'),
  uniform: functionAt('Tensor.uniform_'),
  'normal.in_place': functionAt('Tensor.normal_'),
  'normal.number_mean': swapped(torch.normal),
  rand_like: torch.randn_like, // what op_db runs under this name
  where: swapped(torch.where),
  einsum: swapped(torch.einsum),
  polygamma: swapped(torch.polygamma),
  'special.polygamma': swapped(torch.special.polygamma),
  'nn.functional.embedding': swapped(F.embedding),
  'nn.functional.embedding_bag': swapped(F.embedding_bag),
  __radd__: swapped(torch.add),
  __rsub__: swapped(torch.sub),
  __rmul__: swapped(torch.mul),
  __rdiv__: swapped(torch.div),
  __rmod__: swapped(torch.remainder),
  __rpow__: swapped(torch.pow),
  __rmatmul__: swapped(torch.matmul),
  __rand__: swapped(torch.bitwise_and),
  __ror__: swapped(torch.bitwise_or),
  __rxor__: swapped(torch.bitwise_xor),
  __getitem__: (x, index) => x.get(...index),
  slice: sliceAlong,
  T: (x) => x.T,
  H: (x) => x.H,
  mT: (x) => x.mT,
  mH: (x) => x.mH,
  resize_: (x, shape) => x.clone().resize_(shape),
  resize_as_: (x, other) => x.clone().resize_as_(other),
  zero_: (x) => torch.zero_(x.clone()),
  _segment_reduce: torch.segment_reduce,
  svd_lowrank: ofProduct(torch.svd_lowrank),
  pca_lowrank: ofProduct(torch.pca_lowrank),
  'linalg.pinv.singular': ofProduct(torch.linalg.pinv),
  'linalg.lstsq.grad_oriented': (a, b, options) => torch.linalg.lstsq(a, b, options).slice(0, 2),
  max_pool2d_with_indices_backward: maxPoolBackward,
};

export function calleeOf({ entry, op, variant }) {
  if (variant === 'method') return functionAt(`Tensor.${op}`);
  if (variant === 'in place') {
    return (input, ...args) => {
      const copy = input.clone();
      assert.ok(copy[`${op}_`](...args) === copy, 'the result is not the tensor itself');
      return copy;
    };
  }
  const found = SPELLINGS[entry] ?? SPELLINGS[op] ?? functionAt(op);
  return typeof found === 'function' ? found : functionAt(`Tensor.${op}`);
}

/** The error that the case ends in, or `undefined` if it matches PyTorch. */
export function failureOf(recording) {
  try {
    assert.ok(!recording.unrecorded, recording.unrecorded);
    replayCall(recording, calleeOf(recording));
  } catch (error) {
    return error;
  }
}

/** Kernels that PyTorch does not document. They trust their caller, so they are not exported. */
export const INTERNAL = /^(_[a-z]|torch\.ops\.|native_(batch_norm|dropout_backward)$)/;

/** Each has a call whose result is mostly rounding error, which a relative tolerance cannot admit. */
const ILL_CONDITIONED = [
  'cov',
  'nn.functional.multi_head_attention_forward',
  'signal.windows.blackman',
  'svd_lowrank',
];

export function isExplained({ entry, unrecorded, reason }) {
  const isRounding = ILL_CONDITIONED.includes(entry) && reason.includes('but PyTorch has');
  return INTERNAL.test(entry) || Boolean(unrecorded) || isRounding;
}
