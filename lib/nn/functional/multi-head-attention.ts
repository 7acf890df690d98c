// Attention with several heads, on explicit weights. Tensors keep PyTorch's layouts throughout,
// since later dropout masks are drawn in memory order.
import { bool } from '../../core/constants.js';
import { RuntimeError, ValueError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { cat } from '../../generated/functions.js';
import { type Args, signature, type Values } from '../../ops/signature.js';
import { aten } from './aten.js';
import { checkPositive } from './checks.js';
import { scaled_dot_product_attention } from './dot-product-attention.js';
import { dropout } from './dropout.js';
import { linear } from './linear.js';

const parse = signature(
  'multi_head_attention_forward',
  `Tensor query, Tensor key, Tensor value, integer embed_dim_to_check, integer num_heads,
   Tensor? in_proj_weight, Tensor? in_proj_bias, Tensor? bias_k, Tensor? bias_v,
   bool add_zero_attn, number dropout_p, Tensor out_proj_weight, Tensor? out_proj_bias,
   bool training=true, Tensor? key_padding_mask=null, bool need_weights=true,
   Tensor? attn_mask=null, bool use_separate_proj_weight=false, Tensor? q_proj_weight=null,
   Tensor? k_proj_weight=null, Tensor? v_proj_weight=null, Tensor? static_k=null,
   Tensor? static_v=null, bool average_attn_weights=true, bool is_causal=false`,
);

/** With a batch dimension: the inputs are `[length, batch, features]`. */
type Given = Values<'multi_head_attention_forward'>;

const CALL = 'MultiheadAttention';
const padWithZeros = aten('constant_pad_nd', CALL);

/** Converts inputs, keeping the identities by which `project` recognises self-attention. */
export function mapInputs(
  { query, key, value }: Pick<Given, 'query' | 'key' | 'value'>,
  convert: (input: Tensor) => Tensor,
): Pick<Given, 'query' | 'key' | 'value'> {
  const converted = new Map([...new Set([query, key, value])].map((x) => [x, convert(x)]));
  return { query: converted.get(query)!, key: converted.get(key)!, value: converted.get(value)! };
}

function checkShape(name: string, tensor: Tensor, ...allowed: number[][]): void {
  const [found, ...wanted] = [tensor.shape, ...allowed].map((shape) => `[${shape.join(', ')}]`);
  if (wanted.includes(found)) return;
  throw new RuntimeError(`${CALL}(): ${name} must have shape ${wanted.join(' or ')}, not ${found}`);
}

function checkArguments(given: Given): void {
  const { query, key, value, embed_dim_to_check: width, num_heads, bias_k, bias_v } = given;
  checkPositive(CALL, { embed_dim: width, num_heads });
  if (width % num_heads !== 0) {
    throw new ValueError(
      `${CALL}(): embed_dim ${width} is not divisible by num_heads ${num_heads}`,
    );
  }
  const [[targets, batch], [sources]] = [query.shape, key.shape];
  const features = (x: Tensor): number => (given.use_separate_proj_weight ? x.shape[2] : width);
  checkShape('query, as [length, batch, features],', query, [targets, batch, width]);
  checkShape('key, as [length, batch, features],', key, [sources, batch, features(key)]);
  checkShape('value, as [length, batch, features],', value, [sources, batch, features(value)]);
  if (given.attn_mask) {
    checkShape(
      'attn_mask',
      given.attn_mask,
      [targets, sources],
      [batch * num_heads, targets, sources],
    );
  } else if (given.is_causal) {
    throw new RuntimeError(
      `${CALL}(): is_causal only describes attn_mask, which must be given too; see nn.Transformer.generate_square_subsequent_mask`,
    );
  }
  if (!bias_k !== !bias_v || (bias_k && (given.static_k || given.static_v))) {
    throw new ValueError(
      `${CALL}(): bias_k and bias_v go together, and not with static_k or static_v`,
    );
  }
}

/** Inputs that are one tensor share one product. */
function project(given: Given): Tensor[] {
  const { query, key, value, in_proj_weight: packed, in_proj_bias: bias } = given;
  const separate = [given.q_proj_weight, given.k_proj_weight, given.v_proj_weight];
  if (given.use_separate_proj_weight ? separate.includes(null) : !packed) {
    throw new ValueError(`${CALL}(): a projection's weight is missing`);
  }
  const width = given.embed_dim_to_check;
  const shares = !given.use_separate_proj_weight && key === value;
  const counts = !shares ? [1, 1, 1] : query === key ? [3] : [1, 2];
  const split = (whole: Tensor): Tensor[] =>
    counts.length === 1 ? [whole] : whole.split_with_sizes(counts.map((count) => count * width));
  const weights = given.use_separate_proj_weight ? (separate as Tensor[]) : split(packed!);
  const biases = bias && split(bias);
  return counts.flatMap((count, i) => {
    const projected = linear([query, key, value][i], weights[i], biases?.[i]);
    if (count === 1) return [projected];
    return projected.unflatten(-1, [count, width]).permute(2, 0, 1, 3).contiguous().unbind();
  });
}

/** Queries, keys and values as `[batch * heads, length, features]`, with the keys that are added. */
function splitHeads(given: Given): Tensor[] {
  const [, batch, width] = given.query.shape;
  const [rows, features] = [batch * given.num_heads, width / given.num_heads];
  const split = (x: Tensor): Tensor => x.view(x.shape[0], rows, features).transpose(0, 1);
  const memory = (x: Tensor, bias: Tensor | null, fixed: Tensor | null): Tensor => {
    if (fixed) checkShape('a static key or value', fixed, [rows, fixed.shape[1], features]);
    const heads = fixed ?? split(bias ? cat([x, bias.repeat(1, batch, 1)]) : x);
    return given.add_zero_attn ? cat([heads, heads.new_zeros(rows, 1, features)], 1) : heads;
  };
  const [q, k, v] = project(given);
  return [
    split(q),
    memory(k, given.bias_k, given.static_k),
    memory(v, given.bias_v, given.static_v),
  ];
}

/** The sum of both masks, to be added to scores of shape `[batch * heads, targets, sources]`. */
function mergeMasks(given: Given, sources: number): Tensor | null {
  const { query, num_heads, attn_mask, key_padding_mask } = given;
  const added = Number(given.bias_k !== null) + Number(given.add_zero_attn);
  function additive(name: string, mask: Tensor): Tensor {
    if (mask.dtype !== bool && !mask.is_floating_point()) {
      throw new TypeError(
        `${CALL}(): ${name} must be bool or floating point, not ${mask.dtype.toString()}`,
      );
    }
    const scores =
      mask.dtype === bool ? query.new_zeros(mask.shape).masked_fill_(mask, -Infinity) : mask;
    return added > 0 ? padWithZeros(scores, [0, added]) : scores;
  }
  let merged =
    attn_mask && additive('attn_mask', attn_mask.dim() === 2 ? attn_mask.unsqueeze(0) : attn_mask);
  if (key_padding_mask) {
    const batch = query.shape[1];
    checkShape('key_padding_mask', key_padding_mask, [batch, sources - added]);
    const padding = additive('key_padding_mask', key_padding_mask)
      .repeat_interleave(num_heads, 0)
      .unsqueeze(1);
    merged = merged ? merged.add(padding) : padding;
  }
  return merged;
}

/** The heads' results as `[batch, heads, targets, features]`, and their weights if those are wanted. */
function attend(given: Given): [Tensor, Tensor | null] {
  const [q, k, v] = splitHeads(given);
  const p = given.training ? given.dropout_p : 0;
  const byHead = (x: Tensor): Tensor => x.unflatten(0, [given.query.shape[1], given.num_heads]);
  const isCausal = given.is_causal && !given.key_padding_mask && !given.need_weights;
  const mask = isCausal ? null : mergeMasks(given, k.shape[1]);
  if (!given.need_weights) {
    const headMask = mask && (mask.shape[0] === 1 ? mask.unsqueeze(0) : byHead(mask));
    return [
      scaled_dot_product_attention(byHead(q), byHead(k), byHead(v), headMask, p, isCausal),
      null,
    ];
  }
  const [scaled, keys] = [q.mul(Math.sqrt(1 / q.shape[2])), k.transpose(1, 2)];
  const weights = dropout((mask ? mask.baddbmm(scaled, keys) : scaled.bmm(keys)).softmax(-1), p);
  return [byHead(weights.bmm(v)), byHead(weights)];
}

function forwardBatch(given: Given): [Tensor, Tensor | null] {
  checkArguments(given);
  const [targets, batch, width] = given.query.shape;
  const [heads, weights] = attend(given);
  const joined = heads.permute(2, 0, 1, 3).reshape(targets * batch, width);
  const output = linear(joined, given.out_proj_weight, given.out_proj_bias);
  return [
    output.view(targets, batch, output.shape[1]),
    weights && given.average_attn_weights ? weights.mean(1) : weights,
  ];
}

/**
 * What `nn.MultiheadAttention` computes, for inputs of shape `[length, batch, features]` or
 * `[length, features]`. The weights are `null` without `need_weights`.
 */
export function multi_head_attention_forward(
  ...args: Args<'multi_head_attention_forward'>
): [output: Tensor, weights: Tensor] {
  const given = parse(args);
  const dims = [given.query, given.key, given.value].map((input) => input.dim());
  if (dims.every((dim) => dim === 3)) return forwardBatch(given) as [Tensor, Tensor];
  if (dims.some((dim) => dim !== 2)) {
    throw new RuntimeError(
      `${CALL}(): query, key and value must all have 3 dimensions or all have 2, not ${dims.join(', ')}`,
    );
  }
  const [output, weights] = forwardBatch({
    ...given,
    ...mapInputs(given, (input) => input.unsqueeze(1)),
    key_padding_mask: given.key_padding_mask && given.key_padding_mask.unsqueeze(0),
  });
  return [output.squeeze(1), (weights && weights.squeeze(0)) as Tensor];
}
