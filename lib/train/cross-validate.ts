import { float64 } from '../core/constants.js';
import { ValueError } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import { describeValue, isPlainObject } from '../core/kinds.js';
import { Subset } from '../data/combined.js';
import { DataLoader } from '../data/dataloader.js';
import type { Dataset } from '../data/dataset.js';
import type { Module } from '../nn/module.js';
import { tensor } from '../ops/creation.js';
import { type Args, signature } from '../ops/signature.js';
import { type Batches, deviceOf } from './batches.js';
import { evaluate } from './evaluate.js';
import { fit } from './fit.js';
import { k_fold, type Labels } from './folds.js';
import type { History, Scores } from './history.js';
import type { FitOptions } from './options.js';

/** Makes one fold's model, and the options with which `fit` trains it. Folds count from 1. */
export type FoldBuilder = (fold: number) => { model: Module } & Omit<FitOptions, 'validation'>;

/** Each score, over the folds. */
export interface Summary {
  mean: Scores;
  /** The sample standard deviation, as `torch.std` gives it. */
  std: Scores;
}

/** What `cross_validate` returns. */
export interface CrossValidation extends Summary {
  /** Each fold's validation scores after training. */
  scores: Scores[];
  histories: History[];
}

const parse = signature(
  'cross_validate',
  `*, integer k=5, integer batch_size=32, bool shuffle=true, integer seed=0,
   custom? stratify=null`,
);

/** The mean and the deviation of each score over several runs. */
export function summarize(runs: readonly Readonly<Scores>[]): Summary {
  if (runs.length < 2) throw new ValueError('summarize(): a deviation needs at least two runs');
  const summary: Summary = { mean: {}, std: {} };
  for (const name of Object.keys(runs[0])) {
    const values = tensor(
      runs.map((run) => run[name] ?? NaN),
      { dtype: float64 },
    );
    summary.mean[name] = values.mean().item();
    summary.std[name] = values.std().item();
  }
  return summary;
}

/**
 * Trains a new model on each of `k_fold`'s folds, and scores it on the rows left out.
 *
 * @example
 * const { mean, std } = cross_validate(dataset, () => {
 *   const model = new nn.Linear(4, 3);
 *   return { model, optimizer: new optim.SGD(model.parameters(), { lr: 0.1 }), loss_fn, epochs: 5 };
 * });
 */
export function cross_validate(
  dataset: Dataset,
  build: FoldBuilder,
  ...args: Args<'cross_validate', { stratify: Labels }>
): CrossValidation {
  const { batch_size, ...splitting } = parse<{ stratify: Labels }>(args);
  const trained = new WeakSet<Tensor>();
  const scores: Scores[] = [];
  const histories = k_fold(dataset.length, splitting).map((rows, index) => {
    const built = typeof build === 'function' && !('forward' in build) ? build(index + 1) : build;
    if (!isPlainObject(built)) {
      throw new TypeError(
        `cross_validate(): build must be a function that returns { model, optimizer, loss_fn }, but got ${describeValue(built)}`,
      );
    }
    const { model, ...options } = built;
    deviceOf('cross_validate', model);
    const optimized = options.optimizer?.param_groups?.flatMap(({ params }) => params) ?? [];
    if (optimized.some((parameter) => trained.has(parameter))) {
      throw new ValueError(
        `cross_validate(): fold ${index + 1} reuses parameters that have already been trained on its validation rows; make a new model and optimizer inside build`,
      );
    }
    for (const parameter of optimized) trained.add(parameter);

    const training = new DataLoader(new Subset(dataset, rows.train), {
      batch_size,
      shuffle: true,
    }) as Batches;
    const validation = new DataLoader(new Subset(dataset, rows.validation), {
      batch_size,
    }) as Batches;
    const history = fit(model, training, { label: `fold ${index + 1}`, ...options, validation });
    scores.push(
      evaluate(model, validation, { loss_fn: options.loss_fn, metrics: options.metrics }),
    );
    return history;
  });
  return { scores, histories, ...summarize(scores) };
}
