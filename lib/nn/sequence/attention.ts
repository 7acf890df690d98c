import { ValueError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { empty } from '../../generated/functions.js';
import { type Args, signature } from '../../ops/signature.js';
import { checkPositive } from '../functional/checks.js';
import { mapInputs, multi_head_attention_forward } from '../functional/multi-head-attention.js';
import { xavier_normal_, xavier_uniform_, zeros_ } from '../init.js';
import { Module } from '../module.js';
import { Linear } from '../modules/linear.js';
import { Parameter } from '../parameter.js';

/** The name under which Python prints the output projection. */
class NonDynamicallyQuantizableLinear extends Linear {}

const parse = signature(
  'MultiheadAttention',
  `integer embed_dim, integer num_heads, number dropout=0, bool bias=true, bool add_bias_kv=false,
   bool add_zero_attn=false, integer? kdim=null, integer? vdim=null, bool batch_first=false,
   Device? device=null, ScalarType? dtype=null`,
);
const parseForward = signature(
  'MultiheadAttention.forward',
  `Tensor query, Tensor key, Tensor value, Tensor? key_padding_mask=null, bool need_weights=true,
   Tensor? attn_mask=null, bool average_attn_weights=true, bool is_causal=false`,
);

/**
 * Attention in `num_heads` learned subspaces, whose results are joined and projected. Inputs are
 * `[length, batch, features]`, or `[batch, length, features]` with `batch_first`, or have no batch.
 *
 * @example const [y, weights] = new nn.MultiheadAttention(32, 4)(x, x, x, { attn_mask });
 */
export class MultiheadAttention extends Module {
  readonly embed_dim: number;
  readonly kdim: number;
  readonly vdim: number;
  readonly num_heads: number;
  readonly head_dim: number;
  dropout: number;
  batch_first: boolean;
  add_zero_attn: boolean;
  /** The three projections, stacked; `null` if `kdim` or `vdim` differs from `embed_dim`. */
  declare in_proj_weight: Parameter;
  /** These three stand in for `in_proj_weight` where that is `null`. */
  declare q_proj_weight: Parameter | null;
  declare k_proj_weight: Parameter | null;
  declare v_proj_weight: Parameter | null;
  /** `null` in a layer made with `bias: false`. */
  declare in_proj_bias: Parameter;
  /** With `add_bias_kv`, a learned key and value that end every sequence. */
  declare bias_k: Parameter | null;
  declare bias_v: Parameter | null;
  out_proj: Linear;

  constructor(...args: Args<'MultiheadAttention'>) {
    super();
    const { embed_dim, num_heads, bias, add_bias_kv, device, dtype, ...settings } = parse(args);
    checkPositive('MultiheadAttention', { embed_dim, num_heads });
    if (embed_dim % num_heads !== 0) {
      throw new ValueError(
        `MultiheadAttention(): embed_dim ${embed_dim} is not divisible by num_heads ${num_heads}`,
      );
    }
    this.embed_dim = embed_dim;
    this.kdim = settings.kdim ?? embed_dim;
    this.vdim = settings.vdim ?? embed_dim;
    this.num_heads = num_heads;
    this.head_dim = embed_dim / num_heads;
    this.dropout = settings.dropout;
    this.batch_first = settings.batch_first;
    this.add_zero_attn = settings.add_zero_attn;

    const add = (name: string, wanted: boolean, ...shape: number[]): void =>
      this.register_parameter(name, wanted ? new Parameter(empty(shape, { device, dtype })) : null);
    const stacked = this.kdim === embed_dim && this.vdim === embed_dim;
    add('in_proj_weight', stacked, 3 * embed_dim, embed_dim);
    add('q_proj_weight', !stacked, embed_dim, embed_dim);
    add('k_proj_weight', !stacked, embed_dim, this.kdim);
    add('v_proj_weight', !stacked, embed_dim, this.vdim);
    add('in_proj_bias', bias, 3 * embed_dim);
    add('bias_k', add_bias_kv, 1, 1, embed_dim);
    add('bias_v', add_bias_kv, 1, 1, embed_dim);
    this.out_proj = new NonDynamicallyQuantizableLinear(embed_dim, embed_dim, bias, device, dtype);
    this._reset_parameters();
  }

  /** Draws the input projections and the added key and value by Xavier's rule, and zeroes the biases. */
  _reset_parameters(): void {
    const { in_proj_weight, q_proj_weight, k_proj_weight, v_proj_weight } = this;
    for (const weight of [in_proj_weight, q_proj_weight, k_proj_weight, v_proj_weight]) {
      if (weight) xavier_uniform_(weight);
    }
    for (const bias of [this.in_proj_bias, this.out_proj.bias]) if (bias) zeros_(bias);
    for (const added of [this.bias_k, this.bias_v]) if (added) xavier_normal_(added);
  }

  /**
   * In a bool mask, true marks what may not be attended to; a float mask is added to the scores.
   * The weights are `null` without `need_weights`.
   */
  override forward(...args: Args<'MultiheadAttention.forward'>): [output: Tensor, weights: Tensor] {
    const given = parseForward(args);
    const swaps = this.batch_first && given.query.dim() === 3;
    const swap = (x: Tensor): Tensor => (swaps ? x.transpose(0, 1) : x);
    const [output, weights] = multi_head_attention_forward({
      ...given,
      ...mapInputs(given, swap),
      embed_dim_to_check: this.embed_dim,
      num_heads: this.num_heads,
      in_proj_weight: this.in_proj_weight,
      in_proj_bias: this.in_proj_bias,
      bias_k: this.bias_k,
      bias_v: this.bias_v,
      add_zero_attn: this.add_zero_attn,
      dropout_p: this.dropout,
      out_proj_weight: this.out_proj.weight,
      out_proj_bias: this.out_proj.bias,
      training: this.training,
      use_separate_proj_weight: !this.in_proj_weight,
      q_proj_weight: this.q_proj_weight,
      k_proj_weight: this.k_proj_weight,
      v_proj_weight: this.v_proj_weight,
    });
    return [swap(output), weights];
  }
}
