import { ValueError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { type Args, signature, type Values } from '../../ops/signature.js';
import { checkDims, paddingRow, showShape } from '../functional/checks.js';
import { embedding, embedding_bag } from '../functional/embedding.js';
import { normal_ } from '../init.js';
import { Parameter } from '../parameter.js';
import { Configured } from './configured.js';
import { asFloat, showSettings, unless } from './settings.js';
import { addParameters } from './weights.js';

type Given = Omit<Values<'Embedding'>, '_freeze'>;

abstract class EmbeddingTable extends Configured<Omit<Given, '_weight' | 'device' | 'dtype'>> {
  /** Of shape `[num_embeddings, embedding_dim]`. */
  declare weight: Parameter;

  constructor(call: string, { _weight, device, dtype, ...settings }: Given) {
    super(settings);
    const shape = [settings.num_embeddings, settings.embedding_dim];
    this.padding_idx = paddingRow(call, settings.padding_idx, shape[0]);
    if (!_weight) {
      addParameters(this, { weight: shape }, { device, dtype });
      this.reset_parameters();
    } else if (showShape(_weight.shape) === showShape(shape)) {
      this.register_parameter('weight', new Parameter(_weight, _weight.is_floating_point()));
    } else {
      throw new ValueError(
        `${call}(): _weight must be ${showShape(shape)}, not ${showShape(_weight.shape)}`,
      );
    }
  }

  /** Draws the rows from the standard normal, and zeroes the padding row. */
  reset_parameters(): void {
    normal_(this.weight);
    if (this.padding_idx !== null) this.weight.detach().get(this.padding_idx).zero_();
  }
}

function normSettings({ max_norm, norm_type, scale_grad_by_freq }: EmbeddingTable): object {
  return {
    max_norm: unless('None', asFloat(max_norm)),
    norm_type: unless('2.0', asFloat(norm_type)),
    scale_grad_by_freq: unless(false, scale_grad_by_freq),
  };
}

function pretrained<Table extends EmbeddingTable, Settings>(
  Class: new (rows: number, columns: number, settings: Settings & { _weight: Tensor }) => Table,
  embeddings: Tensor,
  freeze: boolean,
  settings: Settings,
): Table {
  const [rows, columns] = checkDims('from_pretrained', 'embeddings', embeddings, 2, 2);
  const table = new Class(rows, columns, { ...settings, _weight: embeddings });
  table.weight.requires_grad_(!freeze);
  return table;
}

const parseEmbedding = signature(
  'Embedding',
  `integer num_embeddings, integer embedding_dim, integer? padding_idx=null, number? max_norm=null,
   number norm_type=2, bool scale_grad_by_freq=false, bool sparse=false, Tensor? _weight=null,
   bool _freeze=false, Device? device=null, ScalarType? dtype=null`,
);
const parsePretrained = signature(
  'Embedding.from_pretrained',
  `Tensor embeddings, bool freeze=true, integer? padding_idx=null, number? max_norm=null,
   number norm_type=2, bool scale_grad_by_freq=false, bool sparse=false`,
);

/**
 * A table of learnt vectors, from indices `[...]` to `[..., embedding_dim]`. The row `padding_idx`
 * starts as zeros and is not trained. Gradients are dense, even with `sparse`.
 */
export class Embedding extends EmbeddingTable {
  constructor(...args: Args<'Embedding'>) {
    const { _freeze, ...given } = parseEmbedding(args);
    super('Embedding', given);
    if (_freeze) this.weight.requires_grad_(false);
  }

  /** A table that shares the memory of `embeddings`, and by default is not trained. */
  static from_pretrained(...args: Args<'Embedding.from_pretrained'>): Embedding {
    const { embeddings, freeze, ...settings } = parsePretrained(args);
    return pretrained<Embedding, typeof settings>(this, embeddings, freeze, settings);
  }

  override forward(input: Tensor): Tensor {
    const { weight, padding_idx, max_norm, norm_type, scale_grad_by_freq, sparse } = this;
    return embedding(input, weight, padding_idx, max_norm, norm_type, scale_grad_by_freq, sparse);
  }

  override extra_repr(): string {
    const settings = {
      padding_idx: unless(null, this.padding_idx),
      ...normSettings(this),
      sparse: unless(false, this.sparse),
    };
    return showSettings(settings, this.num_embeddings, this.embedding_dim);
  }
}

const parseBag = signature(
  'EmbeddingBag',
  `integer num_embeddings, integer embedding_dim, number? max_norm=null, number norm_type=2,
   bool scale_grad_by_freq=false, sum|mean|max mode='mean', bool sparse=false, Tensor? _weight=null,
   bool include_last_offset=false, integer? padding_idx=null, Device? device=null,
   ScalarType? dtype=null`,
);
const parsePretrainedBag = signature(
  'EmbeddingBag.from_pretrained',
  `Tensor embeddings, bool freeze=true, number? max_norm=null, number norm_type=2,
   bool scale_grad_by_freq=false, sum|mean|max mode='mean', bool sparse=false,
   bool include_last_offset=false, integer? padding_idx=null`,
);
const parseBagForward = signature(
  'EmbeddingBag.forward',
  'Tensor input, Tensor? offsets=null, Tensor? per_sample_weights=null',
);

/** `Embedding` followed by a sum, mean or maximum over each bag of indices, in one pass. */
export class EmbeddingBag extends EmbeddingTable {
  declare mode: Values<'EmbeddingBag'>['mode'];
  declare include_last_offset: boolean;

  constructor(...args: Args<'EmbeddingBag'>) {
    super('EmbeddingBag', parseBag(args));
  }

  /** A table that shares the memory of `embeddings`, and by default is not trained. */
  static from_pretrained(...args: Args<'EmbeddingBag.from_pretrained'>): EmbeddingBag {
    const { embeddings, freeze, ...settings } = parsePretrainedBag(args);
    return pretrained<EmbeddingBag, typeof settings>(this, embeddings, freeze, settings);
  }

  /** The bags are the rows of a 2-D `input`, or the pieces of a 1-D one that start at `offsets`. */
  override forward(...args: Args<'EmbeddingBag.forward'>): Tensor {
    const { input, offsets, per_sample_weights } = parseBagForward(args);
    const { weight, max_norm, norm_type, scale_grad_by_freq, mode, sparse } = this;
    const { include_last_offset, padding_idx } = this;
    return embedding_bag(input, weight, offsets, max_norm, norm_type, scale_grad_by_freq, mode, {
      sparse,
      per_sample_weights,
      include_last_offset,
      padding_idx,
    });
  }

  override extra_repr(): string {
    const settings = {
      ...normSettings(this),
      mode: `'${this.mode}'`,
      padding_idx: unless(null, this.padding_idx),
    };
    return showSettings(settings, this.num_embeddings, this.embedding_dim);
  }
}
