import { enable_grad } from '../autograd/modes.js';
import { RuntimeError, ValueError } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import { describeValue, isPlainObject } from '../core/kinds.js';
import type { Module } from '../nn/module.js';
import { type Args, signature, type Values } from '../ops/signature.js';
import { Optimizer } from '../optim/optimizer.js';
import { Averages, checkScoring } from './averages.js';
import {
  type Batch,
  type Batches,
  checkBatches,
  deviceOf,
  isIterable,
  keepingModes,
  pass,
} from './batches.js';
import { type Callback, checkCallbacks } from './callbacks.js';
import { EarlyStopping, type EarlyStoppingOptions } from './early-stopping.js';
import { score, type ScoringTypes } from './evaluate.js';
import { History, type Scores } from './history.js';
import { interruptibly } from './interrupts.js';
import { ProgressBar } from './progress.js';

type FitTypes<Output> = ScoringTypes<Output> & {
  optimizer: Optimizer<{ lr: number }, object>;
  validation: Batches | Readonly<Record<string, Batches>>;
  callbacks: Callback;
  early_stopping: EarlyStoppingOptions;
  history: History;
};

const parse = signature(
  'fit',
  `*, custom loss_fn, custom optimizer, integer epochs=1, custom? validation=null,
   custom? metrics=null, custom[] callbacks=[], str? monitor=null, custom? early_stopping=null,
   custom? history=null, bool progress=true, str label=''`,
);

/** The options of `fit`, which docs/training.md describes. */
export type FitOptions<Output = Tensor> = Args<'fit', FitTypes<Output>>[0];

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

/** A loader of a stream has no length, and says so by throwing. */
function lengthOf(batches: Batches): number | null {
  try {
    return (batches as { length?: number }).length ?? null;
  } catch {
    return null;
  }
}

function validationSets(given: FitTypes<unknown>['validation'] | null): [string, Batches][] {
  if (given === null) return [];
  const sets =
    isPlainObject(given) && !isIterable(given) ? Object.entries(given) : [['val', given] as const];
  return sets.map(([prefix, batches]) => [prefix, checkBatches('fit', batches)]);
}

class Run<Output> {
  readonly history: History;
  readonly #model: Module;
  readonly #batches: Batches;
  readonly #options: Values<'fit', FitTypes<Output>>;
  readonly #validation: [prefix: string, batches: Batches][];
  readonly #monitor: string;
  readonly #stopping: EarlyStopping | null;
  #wasStopped = false;

  constructor(model: Module, batches: Batches, options: Values<'fit', FitTypes<Output>>) {
    const { validation, monitor, early_stopping, history } = options;
    this.#model = model;
    this.#batches = batches;
    this.#options = options;
    this.history = history ?? new History();
    this.#validation = validationSets(validation);
    const prefix = this.#validation.at(-1)?.[0];
    this.#monitor = monitor ?? (prefix === undefined ? 'loss' : `${prefix}_loss`);
    this.#stopping = early_stopping && new EarlyStopping(model, this.#monitor, early_stopping);
  }

  toEnd(): void {
    const isOver = (): boolean => this.#wasStopped || !!this.#stopping?.isOutOfPatience;
    while (this.history.length < this.#options.epochs && !isOver()) {
      this.#epoch(this.history.length + 1);
    }
    this.#stopping?.restoreBest();
  }

  #step({ inputs, target }: Batch): [output: Output, loss: Tensor] {
    const { loss_fn, optimizer, callbacks } = this.#options;
    const output = this.#model<Output>(...inputs);
    const loss = loss_fn(output, target);
    optimizer.zero_grad();
    loss.backward();
    for (const callback of callbacks) callback.on_gradients?.();
    optimizer.step();
    return [output, loss];
  }

  #train(epoch: number, bar: ProgressBar | null): Scores {
    const averages = new Averages('fit', this.#options, (loss, step) => {
      if (!Number.isFinite(loss)) throw new NonFiniteLossError(loss, epoch, step, this.history);
    });
    let step = 0;
    for (const batch of pass('fit', this.#batches, deviceOf('fit', this.#model))) {
      const [output, loss] = this.#step(batch);
      step++;
      averages.add(output, batch.target, loss);
      for (const callback of this.#options.callbacks) callback.on_step_end?.({ epoch, step, loss });
      bar?.update(step);
    }
    return averages.scores();
  }

  #epoch(epoch: number): void {
    const { epochs, optimizer, callbacks, progress, label } = this.#options;
    const title = `${label && `${label}, `}epoch ${epoch}/${epochs}`;
    const bar = progress ? new ProgressBar(title, lengthOf(this.#batches)) : null;
    const { lr } = optimizer.param_groups[0];
    let scores: Scores = {};
    try {
      scores = this.#train(epoch, bar);
      for (const [prefix, batches] of this.#validation) {
        const found = score('fit', this.#model, batches, this.#options);
        for (const [name, value] of Object.entries(found)) scores[`${prefix}_${name}`] = value;
      }
      const stop = (): void => void (this.#wasStopped = true);
      for (const callback of callbacks) callback.on_epoch_end?.({ epoch, scores, stop });
      this.history.append({ ...scores, ...(typeof lr === 'number' && { lr }) });
      this.#stopping?.observe(this.#monitored(scores));
    } finally {
      bar?.close(scores);
    }
  }

  #monitored(scores: Scores): number {
    if (Object.hasOwn(scores, this.#monitor)) return scores[this.#monitor];
    throw new ValueError(
      `fit(): there is no '${this.#monitor}' to monitor, only [${Object.keys(scores).join(', ')}]`,
    );
  }
}

function checkOptions<Output>(options: Values<'fit', FitTypes<Output>>): void {
  const { optimizer, epochs, history, callbacks } = options;
  checkScoring('fit', options);
  checkCallbacks(callbacks);
  if (!(optimizer instanceof Optimizer)) {
    throw new TypeError(
      `fit(): optimizer must be an optim.Optimizer, not ${describeValue(optimizer)}`,
    );
  }
  if (epochs < 1) throw new ValueError(`fit(): epochs must be at least 1, not ${epochs}`);
  if (history !== null && !(history instanceof History && history.length === 0)) {
    throw new ValueError('fit(): history must be a new, empty History');
  }
}

/**
 * Trains a model, and returns the scores of each epoch.
 *
 * @example
 * const history = fit(net, loader, { loss_fn, optimizer, epochs: 10, validation, metrics: { accuracy } });
 */
export function fit<Output = Tensor>(
  model: Module,
  batches: Batches,
  options: FitOptions<NoInfer<Output>>,
): History {
  deviceOf('fit', model);
  const checked = parse<FitTypes<Output>>([options]);
  checkOptions(checked);
  const run = new Run(model, batches, checked);
  interruptibly(() =>
    keepingModes(model, () => {
      model.train();
      enable_grad(() => run.toEnd());
    }),
  );
  return run.history;
}
