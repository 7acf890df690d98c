import { warn } from '../../core/errors.js';

export type Reduction = 'none' | 'mean' | 'sum';

/** `size_average` and `reduce` are deprecated in Python, but hold their places among the arguments. */
export interface LegacyReduction {
  size_average: boolean | null;
  reduce: boolean | null;
  reduction: Reduction;
}

export function resolveReduction({ size_average, reduce, reduction }: LegacyReduction): Reduction {
  if (size_average === null && reduce === null) return reduction;
  const meant = reduce === false ? 'none' : size_average === false ? 'sum' : 'mean';
  warn(`size_average and reduce are deprecated; use { reduction: '${meant}' }`);
  return meant;
}

const CODES = { none: 0, mean: 1, sum: 2 };

/** ATen's number for the reduction. */
export const reductionCode = (options: LegacyReduction): number => CODES[resolveReduction(options)];
