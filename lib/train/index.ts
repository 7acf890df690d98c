export type { Batches } from './batches.js';
export type { Callback } from './callbacks.js';
export {
  cross_validate,
  type CrossValidation,
  type FoldBuilder,
  summarize,
  type Summary,
} from './cross-validate.js';
export type { EarlyStoppingOptions } from './early-stopping.js';
export { evaluate } from './evaluate.js';
export { fit } from './fit.js';
export { type Fold, k_fold, type Labels } from './folds.js';
export { History, type Scores } from './history.js';
export { accuracy, type LossFunction, type Metric } from './metrics.js';
export { NonFiniteLossError } from './non-finite.js';
export type { FitOptions } from './options.js';
export { progress, ProgressBar } from './progress.js';
