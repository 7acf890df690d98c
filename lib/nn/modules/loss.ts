import type { Tensor } from '../../core/handles.js';
import { type ParserOf, signature } from '../../ops/signature.js';
import * as F from '../functional/loss.js';
import { type LegacyReduction, resolveReduction } from '../functional/reduction.js';
import { Module } from '../module.js';

export interface Loss extends Module {
  forward(input: Tensor, target: Tensor): Tensor;
}

type Kept<Settings> = Omit<Settings, 'size_average' | 'reduce'>;

/** A base class whose constructor arguments become fields, and buffers where they are weights. */
function loss<A extends unknown[], Settings extends LegacyReduction>(
  parse: ParserOf<A, Settings>,
  compute: (input: Tensor, target: Tensor, settings: Kept<NoInfer<Settings>>) => Tensor,
): new (...args: A) => Loss & Kept<Settings> {
  return class extends Module {
    readonly #names: string[];

    constructor(...args: A) {
      super();
      const { size_average, reduce, ...settings } = parse(args) as Settings;
      settings.reduction = resolveReduction({ size_average, reduce, ...settings });
      this.#names = Object.keys(settings);
      for (const [name, value] of Object.entries<unknown>(settings)) {
        if (name.endsWith('weight')) this.register_buffer(name, value as Tensor | null);
        else Object.assign(this, { [name]: value });
      }
    }

    override forward(input: Tensor, target: Tensor): Tensor {
      const settings: Record<string, unknown> = {};
      for (const name of this.#names) settings[name] = this[name as keyof this];
      return compute(input, target, settings as Kept<Settings>);
    }
  } as never;
}

/** The squared difference of input and target. */
export class MSELoss extends loss(
  signature(
    'MSELoss',
    "bool? size_average=null, bool? reduce=null, none|mean|sum reduction='mean'",
  ),
  F.mse_loss,
) {}

/** Cross entropy of logits `[N, C, ...]` against int64 classes `[N, ...]`, or against probabilities. */
export class CrossEntropyLoss extends loss(
  signature(
    'CrossEntropyLoss',
    `Tensor? weight=null, bool? size_average=null, integer ignore_index=-100, bool? reduce=null,
     none|mean|sum reduction='mean', number label_smoothing=0`,
  ),
  F.cross_entropy,
) {}

/** The negative log-likelihood of int64 classes `[N, ...]`, given log-probabilities `[N, C, ...]`. */
export class NLLLoss extends loss(
  signature(
    'NLLLoss',
    `Tensor? weight=null, bool? size_average=null, integer ignore_index=-100, bool? reduce=null,
     none|mean|sum reduction='mean'`,
  ),
  F.nll_loss,
) {}

/** Binary cross entropy of probabilities against targets of the same shape. */
export class BCELoss extends loss(
  signature(
    'BCELoss',
    "Tensor? weight=null, bool? size_average=null, bool? reduce=null, none|mean|sum reduction='mean'",
  ),
  F.binary_cross_entropy,
) {}

/** `Sigmoid` and `BCELoss` in one, which is stable for large logits. */
export class BCEWithLogitsLoss extends loss(
  signature(
    'BCEWithLogitsLoss',
    `Tensor? weight=null, bool? size_average=null, bool? reduce=null,
     none|mean|sum reduction='mean', Tensor? pos_weight=null`,
  ),
  F.binary_cross_entropy_with_logits,
) {}
