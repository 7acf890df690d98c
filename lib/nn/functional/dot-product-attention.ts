import { RuntimeError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { type Args, signature } from '../../ops/signature.js';
import { aten } from './aten.js';
import { checkProbability } from './checks.js';

const atenAttention = aten('scaled_dot_product_attention');
const parseAttention = signature(
  'scaled_dot_product_attention',
  `Tensor query, Tensor key, Tensor value, Tensor? attn_mask=null, number dropout_p=0,
   bool is_causal=false, *, number? scale=null, bool enable_gqa=false`,
);

/**
 * `softmax(query keyᵀ * scale + attn_mask) value`, from `[..., L, E]`, `[..., S, E]` and
 * `[..., S, Ev]` to `[..., L, Ev]`. The scale is `1/√E` unless given. In a bool mask, true marks
 * the keys that take part. Dropout applies whenever `dropout_p` is above 0.
 *
 * @example F.scaled_dot_product_attention(q, k, v, { is_causal: true })
 */
export function scaled_dot_product_attention(
  ...args: Args<'scaled_dot_product_attention'>
): Tensor {
  const { query, key, value, attn_mask, dropout_p, is_causal, scale, enable_gqa } =
    parseAttention(args);
  checkProbability('scaled_dot_product_attention', dropout_p);
  // The fused kernels read past a value that is too short, and divide by the numbers of heads.
  const [q, k, v] = [query.shape, key.shape, value.shape];
  const headsFit = !enable_gqa || (k.at(-3) !== 0 && v.at(-3) !== 0);
  if (k.at(-2) !== v.at(-2) || !headsFit) {
    const shapes = [q, k, v].map((shape) => `[${shape.join(', ')}]`).join(', ');
    throw new RuntimeError(
      `scaled_dot_product_attention(): the shapes of query, key and value do not fit: ${shapes}`,
    );
  }
  return atenAttention(query, key, value, attn_mask, dropout_p, is_causal, scale, enable_gqa);
}
