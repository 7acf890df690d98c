// Stacks of Transformer layers, and the whole model. They pass arguments on by position, so that
// a layer, an encoder or a decoder of the user's own needs only an ordinary `forward`.
import { RuntimeError, ValueError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { full } from '../../ops/creation.js';
import { type Args, signature } from '../../ops/signature.js';
import { checkedItem } from '../containers/items.js';
import { ModuleList } from '../containers/sequences.js';
import { xavier_uniform_ } from '../init.js';
import { MODULE } from '../members.js';
import { Module } from '../module.js';
import { LayerNorm } from '../modules/normalization.js';
import { deepcopy } from '../utils/copy.js';
import {
  type Activation,
  TransformerDecoderLayer,
  TransformerEncoderLayer,
} from './transformer-layers.js';

abstract class Stack<Item extends Module> extends Module {
  /** Copies of the layer that was given, so all start with the same weights. */
  layers: ModuleList<Item>;
  readonly num_layers: number;
  /** Applied to the last layer's output. */
  norm: Module | null;

  protected constructor(layer: Item, count: number, norm: Module | null) {
    super();
    if (count < 0) throw new ValueError(`${new.target.name}(): num_layers must not be negative`);
    checkedItem(this, MODULE, layer);
    this.layers = new ModuleList(Array.from({ length: count }, () => deepcopy(layer)));
    this.num_layers = count;
    this.norm = norm && checkedItem(this, MODULE, norm);
  }

  /** @internal */
  protected runLayers(input: Tensor, ...rest: unknown[]): Tensor {
    let x = input;
    for (const layer of this.layers as Iterable<Module>) x = layer(x, ...rest);
    return this.norm ? this.norm(x) : x;
  }
}

type EncoderParts<Item> = { encoder_layer: Item; norm: Module };

const parseEncoder = signature(
  'TransformerEncoder',
  `custom encoder_layer, integer num_layers, custom? norm=null, bool enable_nested_tensor=true,
   bool mask_check=true`,
);
const parseEncode = signature(
  'TransformerEncoder.forward',
  'Tensor src, Tensor? mask=null, Tensor? src_key_padding_mask=null, bool? is_causal=null',
);

/**
 * `num_layers` copies of an encoder layer. It never uses nested tensors, so `enable_nested_tensor`
 * and `mask_check` change nothing.
 */
export class TransformerEncoder<Item extends Module = TransformerEncoderLayer> extends Stack<Item> {
  constructor(...args: Args<'TransformerEncoder', EncoderParts<Item>>) {
    const { encoder_layer, num_layers, norm } = parseEncoder<EncoderParts<Item>>(args);
    super(encoder_layer, num_layers, norm);
  }

  override forward(...args: Args<'TransformerEncoder.forward'>): Tensor {
    const { src, mask, src_key_padding_mask, is_causal } = parseEncode(args);
    return this.runLayers(src, mask, src_key_padding_mask, is_causal ?? false);
  }
}

type DecoderParts<Item> = { decoder_layer: Item; norm: Module };

const parseDecoder = signature(
  'TransformerDecoder',
  'custom decoder_layer, integer num_layers, custom? norm=null',
);
const parseDecode = signature(
  'TransformerDecoder.forward',
  `Tensor tgt, Tensor memory, Tensor? tgt_mask=null, Tensor? memory_mask=null,
   Tensor? tgt_key_padding_mask=null, Tensor? memory_key_padding_mask=null,
   bool? tgt_is_causal=null, bool memory_is_causal=false`,
);

/** `num_layers` copies of a decoder layer. */
export class TransformerDecoder<Item extends Module = TransformerDecoderLayer> extends Stack<Item> {
  constructor(...args: Args<'TransformerDecoder', DecoderParts<Item>>) {
    const { decoder_layer, num_layers, norm } = parseDecoder<DecoderParts<Item>>(args);
    super(decoder_layer, num_layers, norm);
  }

  override forward(...args: Args<'TransformerDecoder.forward'>): Tensor {
    const given = parseDecode(args);
    return this.runLayers(
      given.tgt,
      given.memory,
      given.tgt_mask,
      given.memory_mask,
      given.tgt_key_padding_mask,
      given.memory_key_padding_mask,
      given.tgt_is_causal ?? false,
      given.memory_is_causal,
    );
  }
}

type Parts = Activation & { custom_encoder: Module; custom_decoder: Module };

const parse = signature(
  'Transformer',
  `integer d_model=512, integer nhead=8, integer num_encoder_layers=6, integer num_decoder_layers=6,
   integer dim_feedforward=2048, number dropout=0.1, custom activation='relu',
   custom? custom_encoder=null, custom? custom_decoder=null, number layer_norm_eps=1e-5,
   bool batch_first=false, bool norm_first=false, bool bias=true, Device? device=null,
   ScalarType? dtype=null`,
);
const parseForward = signature(
  'Transformer.forward',
  `Tensor src, Tensor tgt, Tensor? src_mask=null, Tensor? tgt_mask=null, Tensor? memory_mask=null,
   Tensor? src_key_padding_mask=null, Tensor? tgt_key_padding_mask=null,
   Tensor? memory_key_padding_mask=null, bool? src_is_causal=null, bool? tgt_is_causal=null,
   bool memory_is_causal=false`,
);
const parseMask = signature(
  'generate_square_subsequent_mask',
  'integer sz, Device? device=null, ScalarType? dtype=null',
);

/** An encoder for `src`, and a decoder for `tgt` that attends to the encoder's output. */
export class Transformer extends Module {
  /** `custom_encoder`, if that was given. */
  encoder: TransformerEncoder;
  /** `custom_decoder`, if that was given. */
  decoder: TransformerDecoder;
  readonly d_model: number;
  readonly nhead: number;
  readonly batch_first: boolean;

  constructor(...args: Args<'Transformer', Parts>) {
    super();
    const { num_encoder_layers, num_decoder_layers, custom_encoder, custom_decoder, ...layer } =
      parse<Parts>(args);
    const { d_model, layer_norm_eps: eps, bias, device, dtype } = layer;
    const norm = (): LayerNorm => new LayerNorm(d_model, { eps, bias, device, dtype });
    this.encoder = custom_encoder
      ? (checkedItem(this, MODULE, custom_encoder) as TransformerEncoder)
      : new TransformerEncoder(new TransformerEncoderLayer(layer), num_encoder_layers, norm());
    this.decoder = custom_decoder
      ? (checkedItem(this, MODULE, custom_decoder) as TransformerDecoder)
      : new TransformerDecoder(new TransformerDecoderLayer(layer), num_decoder_layers, norm());
    this.d_model = d_model;
    this.nhead = layer.nhead;
    this.batch_first = layer.batch_first;
    this._reset_parameters();
  }

  /** An `[sz, sz]` mask that keeps each position from attending to later ones. */
  static generate_square_subsequent_mask(...args: Args<'generate_square_subsequent_mask'>): Tensor {
    const { sz, ...placement } = parseMask(args);
    return full([sz, sz], -Infinity, placement).triu_(1);
  }

  /** Draws every matrix by Xavier's uniform rule. */
  _reset_parameters(): void {
    for (const parameter of this.parameters()) if (parameter.dim() > 1) xavier_uniform_(parameter);
  }

  override forward(...args: Args<'Transformer.forward'>): Tensor {
    const { src, tgt, ...masks } = parseForward(args);
    const batchDim = this.batch_first ? 0 : 1;
    const batchesDiffer = src.dim() === 3 && src.shape[batchDim] !== tgt.shape[batchDim];
    if (batchesDiffer || [src, tgt].some(({ shape }) => shape.at(-1) !== this.d_model)) {
      throw new RuntimeError(
        `Transformer(): src and tgt need the same batch size and ${this.d_model} features, but have shapes [${src.shape.join(', ')}] and [${tgt.shape.join(', ')}]`,
      );
    }
    return this.decoder(
      tgt,
      this.encoder(src, masks.src_mask, masks.src_key_padding_mask, masks.src_is_causal),
      masks.tgt_mask,
      masks.memory_mask,
      masks.tgt_key_padding_mask,
      masks.memory_key_padding_mask,
      masks.tgt_is_causal,
      masks.memory_is_causal,
    );
  }
}
