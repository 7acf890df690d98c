// The options of `fit`, checked before any step is taken.
import { GradScaler } from '../amp/grad-scaler.js';
import { ValueError } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import { describeValue, isPlainObject } from '../core/kinds.js';
import { isIterable } from '../data/arguments.js';
import { type Args, signature, type Values } from '../ops/signature.js';
import { Optimizer } from '../optim/optimizer.js';
import { CyclicLR, LRScheduler, OneCycleLR, ReduceLROnPlateau } from '../optim/schedulers/index.js';
import { checkScoring } from './averages.js';
import { type Batches, checkBatches } from './batches.js';
import { type Callback, checkCallbacks } from './callbacks.js';
import type { EarlyStoppingOptions } from './early-stopping.js';
import type { ScoringTypes } from './evaluate.js';
import { History } from './history.js';

type FitTypes<Output> = ScoringTypes<Output> & {
  optimizer: Optimizer<{ lr: number }, object>;
  scheduler: LRScheduler;
  validation: Batches | Readonly<Record<string, Batches>>;
  callbacks: Callback;
  early_stopping: EarlyStoppingOptions;
  history: History;
  scaler: GradScaler;
};

const parse = signature(
  'fit',
  `*, custom loss_fn, custom optimizer, integer epochs=1, custom? validation=null,
   custom? metrics=null, custom? scheduler=null, epoch|step? scheduler_interval=null,
   custom? early_stopping=null, str? monitor=null, custom[] callbacks=[], custom? history=null,
   str? checkpoint=null, bool resume=false, bool progress=true, str label='',
   ScalarType? autocast=null, custom? scaler=null, bool? compile=null`,
);

/** The options of `fit`, which docs/training.md describes. */
export type FitOptions<Output = Tensor> = Args<'fit', FitTypes<Output>>[0];

type Given<Output> = Values<'fit', FitTypes<Output>>;

/** The options, with the defaults that depend on other options filled in. */
export type Settings<Output> = Omit<Given<Output>, 'validation'> & {
  validation: [prefix: string, batches: Batches][];
  monitor: string;
  history: History;
};

function validationSets(given: Given<unknown>['validation']): [string, Batches][] {
  if (given === null) return [];
  const sets =
    isPlainObject(given) && !isIterable(given) ? Object.entries(given) : [['val', given] as const];
  return sets.map(([prefix, batches]) => [prefix, checkBatches('fit', batches)]);
}

function schedulerInterval<Output>({
  scheduler,
  scheduler_interval,
  optimizer,
}: Given<Output>): 'epoch' | 'step' | null {
  if (scheduler === null) return null;
  if (!(scheduler instanceof LRScheduler) || scheduler.optimizer !== optimizer) {
    throw new TypeError('fit(): scheduler must be an LRScheduler of the same optimizer');
  }
  if (scheduler instanceof ReduceLROnPlateau && scheduler_interval === 'step') {
    throw new ValueError(
      "fit(): ReduceLROnPlateau needs an epoch's score, so it cannot act at every step",
    );
  }
  const countsSteps = scheduler instanceof OneCycleLR || scheduler instanceof CyclicLR;
  return scheduler_interval ?? (countsSteps ? 'step' : 'epoch');
}

export function readOptions<Output>(options: unknown): Settings<Output> {
  const given = parse<FitTypes<Output>>([options]);
  const { optimizer, epochs, history } = given;
  checkScoring('fit', given);
  checkCallbacks(given.callbacks);
  if (!(optimizer instanceof Optimizer)) {
    throw new TypeError(
      `fit(): optimizer must be an optim.Optimizer, not ${describeValue(optimizer)}`,
    );
  }
  if (given.scaler !== null && !(given.scaler instanceof GradScaler)) {
    throw new TypeError(
      `fit(): scaler must be an amp.GradScaler, not ${describeValue(given.scaler)}`,
    );
  }
  if (epochs < 1) throw new ValueError(`fit(): epochs must be at least 1, not ${epochs}`);
  if (history !== null && !(history instanceof History && history.length === 0)) {
    throw new ValueError('fit(): history must be a new, empty History');
  }
  if (given.resume && given.checkpoint === null) {
    throw new ValueError('fit(): resume needs the path of a checkpoint');
  }
  const validation = validationSets(given.validation);
  const prefix = validation.at(-1)?.[0];
  return {
    ...given,
    validation,
    monitor: given.monitor ?? (prefix === undefined ? 'loss' : `${prefix}_loss`),
    scheduler_interval: schedulerInterval(given),
    history: history ?? new History(),
  };
}
