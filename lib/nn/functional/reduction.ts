import { warn } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';

export type Reduction = 'none' | 'mean' | 'sum';

/** `size_average` and `reduce` are deprecated in Python, but hold their places among the arguments. */
export interface LegacyReduction<Choice = Reduction> {
  size_average?: boolean | null;
  reduce?: boolean | null;
  reduction: Choice;
}

export function resolveReduction<Choice>(options: LegacyReduction<Choice>): Choice | Reduction {
  const { size_average, reduce, reduction } = options;
  if (size_average == null && reduce == null) return reduction;
  const meant = reduce === false ? 'none' : size_average === false ? 'sum' : 'mean';
  warn(`size_average and reduce are deprecated; use { reduction: '${meant}' }`);
  return meant;
}

const CODES = { none: 0, mean: 1, sum: 2 };

/** ATen's number for the reduction. */
export const reductionCode = (options: LegacyReduction): number => CODES[resolveReduction(options)];

/** Reduces the losses of a function that is written here. The mean is over `weight` if given. */
export function reduced(losses: Tensor, options: LegacyReduction, weight?: Tensor): Tensor {
  const reduction = resolveReduction(options);
  if (reduction === 'none') return losses;
  if (reduction === 'sum') return losses.sum();
  return weight ? losses.sum().div(weight.sum()) : losses.mean();
}
