import { autocast } from '../amp/autocast.js';
import { enable_grad } from '../autograd/modes.js';
import type { Device } from '../core/device.js';
import { ValueError } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import { DistributedSampler } from '../data/sampler.js';
import type { Module } from '../nn/module.js';
import { ReduceLROnPlateau } from '../optim/schedulers/index.js';
import { Averages } from './averages.js';
import {
  type Batch,
  type Batches,
  checkBatches,
  countOf,
  deviceOf,
  keepingModes,
  pass,
} from './batches.js';
import { Checkpoint, randomState } from './checkpoint.js';
import { compileWhileItPays, isWorthCompiling } from './compiling.js';
import { EarlyStopping } from './early-stopping.js';
import { score } from './evaluate.js';
import type { History, Scores } from './history.js';
import { interruptibly } from './interrupts.js';
import { NonFiniteLossError } from './non-finite.js';
import { type FitOptions, readOptions, type Settings } from './options.js';
import { ProgressBar } from './progress.js';

class Run<Output> {
  readonly #model: Module;
  readonly #device: Device | null;
  readonly #batches: Batches;
  readonly #settings: Settings<Output>;
  readonly #stopping: EarlyStopping | null;
  #wasStopped = false;

  constructor(model: Module, batches: Batches, settings: Settings<Output>) {
    const { monitor, early_stopping } = settings;
    this.#model = model;
    this.#device = deviceOf('fit', model);
    this.#batches = batches;
    this.#settings = settings;
    this.#stopping = early_stopping && new EarlyStopping(model, monitor, early_stopping);
  }

  toEnd(): void {
    const { history, epochs, resume } = this.#settings;
    const checkpoint = this.#checkpoint();
    checkpoint?.open(resume);
    while (history.length < epochs && !this.#wasStopped && !this.#stopping?.isOutOfPatience) {
      this.#epoch(history.length + 1);
      checkpoint?.save();
    }
    this.#stopping?.restoreBest();
  }

  state_dict(): { stopped: boolean } {
    return { stopped: this.#wasStopped };
  }

  load_state_dict({ stopped }: { stopped: boolean }): void {
    this.#wasStopped = stopped;
  }

  #inPrecision<T>(body: () => T): T {
    const dtype = this.#settings.autocast;
    if (dtype === null) return body();
    return autocast<T>(
      this.#device?.type === 'cuda' ? 'cuda' : 'cpu',
      { dtype },
      body as () => never,
    );
  }

  #step({ inputs, target }: Batch): [output: Output, loss: Tensor] {
    const { loss_fn, optimizer, scaler, callbacks } = this.#settings;
    const [output, loss] = this.#inPrecision(() => {
      const output = this.#model<Output>(...inputs);
      return [output, loss_fn(output, target)] as const;
    });
    optimizer.zero_grad();
    (scaler?.scale(loss) ?? loss).backward();
    scaler?.unscale_(optimizer);
    for (const callback of callbacks) callback.on_gradients?.();
    if (scaler) scaler.step(optimizer);
    else optimizer.step();
    scaler?.update();
    return [output, loss];
  }

  /**
   * Compiled steps round differently from eager ones. Each epoch therefore records anew, and from no
   * gradients, so that a resumed run compiles the very steps that an unbroken one does.
   */
  #stepForEpoch(): (batch: Batch) => [output: Output, loss: Tensor] {
    const { compile, optimizer } = this.#settings;
    const step = this.#step.bind(this);
    if (!(compile ?? isWorthCompiling(this.#batches, this.#device))) return step;
    optimizer.zero_grad();
    return compileWhileItPays(step);
  }

  #train(epoch: number, bar: ProgressBar | null): Scores {
    const { callbacks, history, scheduler, scheduler_interval } = this.#settings;
    const averages = new Averages('fit', this.#settings, (loss, step) => {
      if (!Number.isFinite(loss)) throw new NonFiniteLossError(loss, epoch, step, history);
    });
    const { sampler } = this.#batches as { sampler?: unknown };
    if (sampler instanceof DistributedSampler) sampler.set_epoch(epoch - 1);
    this.#model.train();
    const takeStep = this.#stepForEpoch();
    let step = 0;
    for (const batch of pass('fit', this.#batches, deviceOf('fit', this.#model))) {
      const [output, loss] = takeStep(batch);
      step++;
      if (scheduler_interval === 'step') scheduler?.step();
      averages.add(output, batch.target, loss);
      for (const callback of callbacks) callback.on_step_end?.({ epoch, step, loss });
      bar?.update(step);
    }
    return averages.scores();
  }

  #epoch(epoch: number): void {
    const { epochs, optimizer, validation, callbacks, history, progress, label } = this.#settings;
    const title = `${label && `${label}, `}epoch ${epoch}/${epochs}`;
    const bar = progress ? new ProgressBar(title, countOf(this.#batches)) : null;
    const { lr } = optimizer.param_groups[0];
    let scores: Scores = {};
    try {
      scores = this.#train(epoch, bar);
      for (const [prefix, batches] of validation) {
        const found = this.#inPrecision(() => score('fit', this.#model, batches, this.#settings));
        for (const [name, value] of Object.entries(found)) scores[`${prefix}_${name}`] = value;
      }
      const stop = (): void => void (this.#wasStopped = true);
      for (const callback of callbacks) callback.on_epoch_end?.({ epoch, scores, stop });
      history.append({ ...scores, ...(typeof lr === 'number' && { lr }) });
      this.#actOn(scores);
    } finally {
      bar?.close(scores);
    }
  }

  #actOn(scores: Scores): void {
    const { monitor, scheduler, scheduler_interval } = this.#settings;
    if (!Object.hasOwn(scores, monitor)) {
      throw new ValueError(
        `fit(): there is no '${monitor}' to monitor, only [${Object.keys(scores).join(', ')}]`,
      );
    }
    this.#stopping?.observe(scores[monitor]);
    if (scheduler instanceof ReduceLROnPlateau) scheduler.step(scores[monitor]);
    else if (scheduler_interval === 'epoch') scheduler?.step();
  }

  #checkpoint(): Checkpoint | null {
    const { checkpoint, optimizer, scheduler, validation, callbacks, history } = this.#settings;
    if (checkpoint === null) return null;
    // The history is restored last, since that rewrites its file.
    return new Checkpoint(checkpoint, {
      model: this.#model,
      optimizer,
      scheduler,
      scaler: this.#settings.scaler,
      early_stopping: this.#stopping,
      ...Object.fromEntries(callbacks.map((callback, index) => [`callback_${index}`, callback])),
      random: randomState(
        [this.#batches, ...validation.map(([, batches]) => batches)],
        this.#device,
      ),
      run: this,
      history,
    });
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
  const settings = readOptions<Output>(options);
  const run = new Run(model, checkBatches('fit', batches), settings);
  interruptibly(() => keepingModes(model, () => enable_grad(() => run.toEnd())));
  return settings.history;
}
