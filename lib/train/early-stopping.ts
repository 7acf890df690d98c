import { ValueError } from '../core/errors.js';
import type { Module } from '../nn/module.js';
import type { StateDict } from '../nn/state.js';
import { type Args, signature } from '../ops/signature.js';

const parse = signature(
  'early_stopping',
  '*, integer patience=3, number min_delta=0, min|max? mode=null, bool restore_best=true',
);

/**
 * Stops a run after `patience` (3) epochs in which the monitored score has not improved by more
 * than `min_delta` (0). `mode` says which way is better; for a loss it is `'min'`. With
 * `restore_best` (true), the model ends with the weights of its best epoch.
 */
export type EarlyStoppingOptions = NonNullable<Args<'early_stopping'>[0]>;

interface State {
  /** Times the direction, so that lower is better. */
  best: number;
  epochs_since_best: number;
  weights: StateDict | null;
}

export class EarlyStopping {
  readonly #model: Module;
  readonly #options;
  #state: State = { best: Infinity, epochs_since_best: 0, weights: null };

  constructor(model: Module, monitor: string, options: EarlyStoppingOptions) {
    this.#model = model;
    this.#options = parse([options]);
    const { patience, min_delta, mode } = this.#options;
    if (patience < 1 || !(min_delta >= 0)) {
      throw new ValueError(
        `fit(): early stopping needs a patience of at least 1 and a min_delta of at least 0, not ${patience} and ${min_delta}`,
      );
    }
    if (mode === null && !/(^|_)loss$/.test(monitor)) {
      throw new ValueError(`fit(): early stopping on '${monitor}' needs a mode, 'min' or 'max'`);
    }
  }

  get isOutOfPatience(): boolean {
    return this.#state.epochs_since_best >= this.#options.patience;
  }

  observe(score: number): void {
    const { mode, min_delta, restore_best } = this.#options;
    const value = mode === 'max' ? -score : score;
    if (value < this.#state.best - min_delta) {
      this.#state = {
        best: value,
        epochs_since_best: 0,
        weights: restore_best ? this.#copy() : null,
      };
    } else {
      this.#state.epochs_since_best++;
    }
  }

  restoreBest(): void {
    if (this.#state.weights) this.#model.load_state_dict(this.#state.weights);
  }

  state_dict(): State {
    return { ...this.#state };
  }

  load_state_dict(state: State): void {
    this.#state = { ...state };
  }

  #copy(): StateDict {
    const entries = Object.entries(this.#model.state_dict());
    return Object.fromEntries(
      entries.map(([key, tensor]) => [key, tensor.to({ device: 'cpu', copy: true })]),
    );
  }
}
