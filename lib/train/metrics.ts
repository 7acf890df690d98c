import { ValueError } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import { signature } from '../ops/signature.js';

/** Gives a batch's mean loss or, for a loss module with `reduction: 'sum'`, its total. */
export type LossFunction<Output = Tensor> = (output: Output, target: Tensor) => Tensor;

/** Gives a batch's mean score. A tensor, unlike a number, does not make a GPU wait. */
export type Metric<Output = Tensor> = (output: Output, target: Tensor) => Tensor | number;

const parseAccuracy = signature('accuracy', 'Tensor logits, Tensor target');

/**
 * The share of right predictions. With one logit for each target, a positive one predicts 1;
 * otherwise the largest along dimension 1 predicts the class.
 */
export function accuracy(logits: Tensor, target: Tensor): Tensor {
  parseAccuracy([logits, target]);
  const isBinary = logits.dim() < 2 || logits.size(1) === 1;
  const predicted = isBinary ? logits.gt(0) : logits.argmax(1);
  if (predicted.numel() !== target.numel()) {
    throw new ValueError(
      `accuracy(): logits [${logits.shape.join(', ')}] do not go with targets [${target.shape.join(', ')}]`,
    );
  }
  return predicted.view_as(target).eq(target).float().mean();
}
