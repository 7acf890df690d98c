import { ValueError } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { describeValue } from '../core/kinds.js';
import { randperm } from '../generated/functions.js';
import { Generator } from '../ops/random.js';
import { type Args, signature } from '../ops/signature.js';

/** Row numbers, ascending. `x.get(fold.train)` selects them. */
export interface Fold {
  train: number[];
  validation: number[];
}

/** One class for each row. */
export type Labels = Tensor | ArrayLike<number | bigint | string | boolean>;

const parse = signature(
  'k_fold',
  'integer rows, integer k=5, *, bool shuffle=true, integer seed=0, custom? stratify=null',
);

function groupedByClass(order: number[], stratify: Labels): number[] {
  const labels = is_tensor(stratify) ? stratify.typed_array() : stratify;
  if (labels.length !== order.length) {
    const got = labels.length ?? describeValue(labels);
    throw new ValueError(
      `k_fold(): stratify needs one label for each of ${order.length} rows, not ${got}`,
    );
  }
  const groups = new Map<unknown, number[]>();
  for (const row of order) {
    if (!groups.has(labels[row])) groups.set(labels[row], []);
    groups.get(labels[row])!.push(row);
  }
  return [...groups.values()].flat();
}

/**
 * Splits row numbers into `k` folds, so that each row is validated exactly once. Sizes differ by at
 * most one, and with `stratify` so do each class's counts. The shuffle has its own seed, and leaves
 * the global generator alone.
 *
 * @example for (const { train, validation } of k_fold(y.length, 10, { stratify: y })) { ... }
 */
export function k_fold(...args: Args<'k_fold', { stratify: Labels }>): Fold[] {
  const { rows, k, shuffle, seed, stratify } = parse<{ stratify: Labels }>(args);
  if (k < 2 || k > rows) {
    throw new ValueError(`k_fold(): k must be from 2 to the number of rows, ${rows}, not ${k}`);
  }
  const all = Array.from({ length: rows }, (_, row) => row);
  const generator = new Generator().manual_seed(seed);
  const order = shuffle ? randperm(rows, { generator }).tolist<number[]>() : all;

  const foldOf = new Uint32Array(rows);
  // Dealing the rows out in turn spreads each class evenly; otherwise a fold is one stretch.
  if (stratify) groupedByClass(order, stratify).forEach((row, place) => (foldOf[row] = place % k));
  else order.forEach((row, place) => (foldOf[row] = Math.floor((place * k) / rows)));
  return Array.from({ length: k }, (_, fold) => ({
    train: all.filter((row) => foldOf[row] !== fold),
    validation: all.filter((row) => foldOf[row] === fold),
  }));
}
