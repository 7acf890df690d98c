import { RuntimeError } from '../core/errors.js';
import type { History } from './history.js';

/** The training loss became NaN or infinite. */
export class NonFiniteLossError extends RuntimeError {
  override name = 'NonFiniteLossError';

  constructor(
    loss: number,
    readonly epoch: number,
    readonly step: number,
    /** The epochs that had finished. */
    readonly history: History,
  ) {
    const causes = [
      ...(epoch > 1 || step > 1
        ? ['a learning rate that is too high, or exploding gradients']
        : []),
      'NaN or infinity in the data, or features that are not normalised',
      'a log, square root or division that meets zero; use CrossEntropyLoss or BCEWithLogitsLoss on raw logits',
      'initial weights that are too large',
    ];
    super(
      [
        `fit(): the loss is ${loss} at epoch ${epoch}, step ${step}. Likely causes:`,
        ...causes,
      ].join('\n  - '),
    );
  }
}
