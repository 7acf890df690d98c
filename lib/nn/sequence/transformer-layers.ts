// One layer of a Transformer's encoder or decoder.
import { ValueError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { describeValue } from '../../core/kinds.js';
import { type Args, signature, type Values } from '../../ops/signature.js';
import { gelu, relu } from '../functional/activation.js';
import { Module } from '../module.js';
import { Dropout } from '../modules/dropout.js';
import { Linear } from '../modules/linear.js';
import { LayerNorm } from '../modules/normalization.js';
import { MultiheadAttention } from './attention.js';

type Step = (input: Tensor) => Tensor;

export type Activation = { activation: 'relu' | 'gelu' | Step };
type Settings = Values<'TransformerEncoderLayer', Activation>;

function activationFrom(call: string, given: unknown): Step {
  if (typeof given === 'function') return given as Step;
  if (given === 'relu' || given === 'gelu') return given === 'relu' ? relu : gelu;
  throw new ValueError(
    `${call}(): activation must be 'relu', 'gelu', a function or a module, not ${describeValue(given)}`,
  );
}

/** Blocks of attention and then a feed-forward block, each with a norm, dropout and a residual. */
abstract class TransformerLayer extends Module {
  declare self_attn: MultiheadAttention;
  declare linear1: Linear;
  declare dropout: Dropout;
  declare linear2: Linear;
  declare norm1: LayerNorm;
  declare norm2: LayerNorm;
  declare dropout1: Dropout;
  declare dropout2: Dropout;
  /** Whether each norm comes before its block, and not after the residual sum. */
  declare norm_first: boolean;
  /** What the feed-forward block applies between its two linear layers. */
  declare activation: Step;

  protected constructor(attentions: string[], settings: Settings) {
    super();
    const { d_model, nhead, dim_feedforward, dropout, batch_first, bias, device, dtype } = settings;
    const activation = activationFrom(new.target.name, settings.activation);
    const common = { bias, device, dtype };
    for (const name of attentions) {
      this.add_module(
        name,
        new MultiheadAttention(d_model, nhead, { dropout, batch_first, ...common }),
      );
    }
    this.linear1 = new Linear(d_model, dim_feedforward, common);
    this.dropout = new Dropout(dropout);
    this.linear2 = new Linear(dim_feedforward, d_model, common);
    const blocks = Array.from({ length: attentions.length + 1 }, (_, index) => index + 1);
    for (const block of blocks) {
      this.add_module(
        `norm${block}`,
        new LayerNorm(d_model, { eps: settings.layer_norm_eps, ...common }),
      );
    }
    for (const block of blocks) this.add_module(`dropout${block}`, new Dropout(dropout));
    this.norm_first = settings.norm_first;
    this.activation = activation;
  }

  /** @internal */
  protected residual(x: Tensor, norm: Step, dropout: Step, block: Step): Tensor {
    return this.norm_first ? x.add(dropout(block(norm(x)))) : norm(x.add(dropout(block(x))));
  }

  /** @internal */
  protected feedForward(x: Tensor): Tensor {
    return this.linear2(this.dropout(this.activation(this.linear1(x))));
  }
}

/** Attention to `memory`, or to the input itself. */
const attending =
  (
    attention: MultiheadAttention,
    memory: Tensor | null,
    attn_mask: Tensor | null,
    key_padding_mask: Tensor | null,
    is_causal: boolean,
  ): Step =>
  (x) =>
    attention(x, memory ?? x, memory ?? x, {
      attn_mask,
      key_padding_mask,
      is_causal,
      need_weights: false,
    })[0];

const parseEncoder = signature(
  'TransformerEncoderLayer',
  `integer d_model, integer nhead, integer dim_feedforward=2048, number dropout=0.1,
   custom activation='relu', number layer_norm_eps=1e-5, bool batch_first=false,
   bool norm_first=false, bool bias=true, Device? device=null, ScalarType? dtype=null`,
);
const parseEncode = signature(
  'TransformerEncoderLayer.forward',
  'Tensor src, Tensor? src_mask=null, Tensor? src_key_padding_mask=null, bool is_causal=false',
);

/** Self-attention, then a feed-forward block. Shapes and masks are `MultiheadAttention`'s. */
export class TransformerEncoderLayer extends TransformerLayer {
  constructor(...args: Args<'TransformerEncoderLayer', Activation>) {
    super(['self_attn'], parseEncoder<Activation>(args));
  }

  override forward(...args: Args<'TransformerEncoderLayer.forward'>): Tensor {
    const { src, src_mask, src_key_padding_mask, is_causal } = parseEncode(args);
    const toSelf = attending(this.self_attn, null, src_mask, src_key_padding_mask, is_causal);
    const attended = this.residual(src, this.norm1, this.dropout1, toSelf);
    return this.residual(attended, this.norm2, this.dropout2, (x) => this.feedForward(x));
  }
}

const parseDecoder = signature(
  'TransformerDecoderLayer',
  `integer d_model, integer nhead, integer dim_feedforward=2048, number dropout=0.1,
   custom activation='relu', number layer_norm_eps=1e-5, bool batch_first=false,
   bool norm_first=false, bool bias=true, Device? device=null, ScalarType? dtype=null`,
);
const parseDecode = signature(
  'TransformerDecoderLayer.forward',
  `Tensor tgt, Tensor memory, Tensor? tgt_mask=null, Tensor? memory_mask=null,
   Tensor? tgt_key_padding_mask=null, Tensor? memory_key_padding_mask=null,
   bool tgt_is_causal=false, bool memory_is_causal=false`,
);

/** Self-attention, attention to the encoder's output, then a feed-forward block. */
export class TransformerDecoderLayer extends TransformerLayer {
  declare multihead_attn: MultiheadAttention;
  declare norm3: LayerNorm;
  declare dropout3: Dropout;

  constructor(...args: Args<'TransformerDecoderLayer', Activation>) {
    super(['self_attn', 'multihead_attn'], parseDecoder<Activation>(args));
  }

  override forward(...args: Args<'TransformerDecoderLayer.forward'>): Tensor {
    const { tgt, memory, ...masks } = parseDecode(args);
    const { tgt_mask, tgt_key_padding_mask, tgt_is_causal } = masks;
    const { memory_mask, memory_key_padding_mask, memory_is_causal } = masks;
    const toSelf = attending(this.self_attn, null, tgt_mask, tgt_key_padding_mask, tgt_is_causal);
    const toMemory = attending(
      this.multihead_attn,
      memory,
      memory_mask,
      memory_key_padding_mask,
      memory_is_causal,
    );
    const attended = this.residual(tgt, this.norm1, this.dropout1, toSelf);
    const informed = this.residual(attended, this.norm2, this.dropout2, toMemory);
    return this.residual(informed, this.norm3, this.dropout3, (x) => this.feedForward(x));
  }
}
