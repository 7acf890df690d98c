// What schedulers share. Their fields have Python's names, since the fields are the state dict.
import { NotImplementedError, ValueError } from '../../core/errors.js';
import { is_tensor } from '../../core/handles.js';
import { describeValue, isPlainObject } from '../../core/kinds.js';
import { type Args, signature } from '../../ops/signature.js';
import { asCounter, isCounter } from '../../serialization/python-types.js';
import { Optimizer } from '../optimizer.js';
import { numberOf } from '../options.js';

/** Any optimizer that has a learning rate. */
export type Scheduled = Optimizer<{ lr: number }, object>;
/** A scheduler's fields, as Python lays them out. */
export type SchedulerStateDict = Record<string, unknown>;

export const parseEpoch = signature('LRScheduler.step', 'number? epoch=null');

export function checkOptimizer(call: string, optimizer: unknown): void {
  if (optimizer instanceof Optimizer) return;
  throw new TypeError(`${call}(): expected an optimizer, not ${describeValue(optimizer)}`);
}

/** Throws unless each setting passes `test`, which `wanted` puts in words. */
export function checkRange(
  call: string,
  settings: Record<string, number | null>,
  wanted: string,
  test: (value: number) => boolean,
): void {
  for (const [name, value] of Object.entries(settings)) {
    if (value !== null && !test(value)) {
      throw new ValueError(`${call}(): ${name} must be ${wanted}, not ${value}`);
    }
  }
}

export function checkPositive(call: string, settings: Record<string, number | null>): void {
  checkRange(call, settings, 'above 0', (value) => value > 0);
}

/** A setting for each parameter group, from one for all or from an array. */
export function perGroup<T>(
  call: string,
  optimizer: Scheduled,
  name: string,
  given: T | readonly T[],
): T[] {
  checkOptimizer(call, optimizer);
  const groups = optimizer.param_groups;
  if (!Array.isArray(given)) return groups.map(() => given as T);
  if (given.length === groups.length) return [...(given as T[])];
  throw new ValueError(
    `${call}(): ${name} has ${given.length} values, but the optimizer has ${groups.length} parameter groups`,
  );
}

/** A copy in which functions are `null`, as Python saves them. */
function snapshot(value: unknown): unknown {
  if (typeof value === 'function') return null;
  if (Array.isArray(value)) return value.map(snapshot);
  if (value instanceof Map) return isCounter(value) ? asCounter(new Map(value)) : new Map(value);
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, snapshot(item)]));
}

const holdsFunction = (value: unknown): boolean =>
  [value].flat().some((item) => typeof item === 'function');

/**
 * The base class of schedules. A subclass defines `get_lr`. The constructor already takes the first
 * step, before a subclass's own fields exist, so pass what `get_lr` reads as `fields`.
 *
 * @example
 * class Warmup extends optim.lr_scheduler.LRScheduler {
 *   declare steps: number;
 *   constructor(optimizer: optim.SGD, steps: number) { super(optimizer, -1, { steps }); }
 *   get_lr() { return this.base_lrs.map((lr) => lr * Math.min(1, (this.last_epoch + 1) / this.steps)); }
 * }
 */
export class LRScheduler {
  readonly optimizer: Scheduled;
  /** Each group's learning rate before any scheduling. */
  declare base_lrs: number[];
  /** The number of steps so far. */
  declare last_epoch: number;
  /** @internal */
  declare protected _step_count: number;
  /** @internal True during the step that the constructor takes. */
  declare protected _is_initial: boolean;
  /** @internal */
  declare protected _last_lr: number[];

  constructor(optimizer: Scheduled, last_epoch = -1, fields: object = {}) {
    checkOptimizer(new.target.name, optimizer);
    this.optimizer = optimizer;
    Object.assign(this, fields);
    this.start(last_epoch);
  }

  /** Sets the next learning rates. Call it after the optimizer's `step`. An `epoch` jumps there. */
  step(...args: Args<'LRScheduler.step'>): void {
    const { epoch } = parseEpoch(args);
    this._step_count++;
    this.moveTo(epoch);
  }

  /** Each group's learning rate, as the last step set it. */
  get_last_lr(): number[] {
    return this._last_lr;
  }

  /** A copy of the fields but the optimizer. Functions are not saved. */
  state_dict(): SchedulerStateDict {
    const fields = Object.entries(this).filter(([key]) => key !== 'optimizer');
    return snapshot(Object.fromEntries(fields)) as SchedulerStateDict;
  }

  /** Takes over the fields. The learning rates themselves are in the optimizer's state dict. */
  load_state_dict(state_dict: SchedulerStateDict): void {
    this.checkState(state_dict);
    for (const [key, value] of Object.entries(state_dict)) {
      const isInherited = key in this && !Object.hasOwn(this, key);
      if (key === 'optimizer' || isInherited || holdsFunction(Reflect.get(this, key))) continue;
      Reflect.set(this, key, snapshot(value));
    }
  }

  /** Each group's learning rate at `last_epoch`. The groups still hold those of the step before. */
  protected get_lr(): number[] {
    throw new NotImplementedError(`${this.constructor.name} has no get_lr method`);
  }

  /** The same from `base_lrs` alone, for a schedule whose `get_lr` builds on the step before. */
  protected _get_closed_form_lr(): number[] {
    return this.get_lr();
  }

  /** @internal */
  checkState(state: unknown): void {
    const saved = isPlainObject(state) ? state : {};
    const call = `${this.constructor.name}.load_state_dict`;
    if (!Array.isArray(saved._last_lr) && typeof saved.last_epoch !== 'number') {
      throw new TypeError(`${call}(): expected a scheduler's state dict`);
    }
    if (Array.isArray(saved.base_lrs)) perGroup(call, this.optimizer, 'base_lrs', saved.base_lrs);
  }

  /** @internal Goes to an epoch, or else to the next. */
  moveTo(epoch: number | null): void {
    this.last_epoch = epoch ?? this.last_epoch + 1;
    this.setRates(epoch === null ? this.get_lr() : this._get_closed_form_lr());
  }

  /** @internal */
  takeFirstStep(): void {
    this._step_count = 0;
    this._is_initial = true;
    this.step();
    this._is_initial = false;
  }

  /** @internal Takes back the first step, for a schedule whose turn comes later. */
  rewind(): void {
    this.last_epoch--;
  }

  /** @internal The part of construction that schedulers without `base_lrs` replace. */
  protected start(last_epoch: number): void {
    const call = this.constructor.name;
    checkRange(call, { last_epoch }, 'an integer', Number.isInteger);
    this.base_lrs = this.optimizer.param_groups.map((group, index) => {
      if (last_epoch === -1) group.initial_lr ??= numberOf(group.lr);
      if (group.initial_lr !== undefined) return numberOf(group.initial_lr);
      throw new ValueError(
        `${call}(): to resume at last_epoch ${last_epoch}, parameter group ${index} needs an initial_lr. Load the optimizer's state dict first.`,
      );
    });
    // Only Python reads the flag, which is false between steps.
    Object.assign(this, { last_epoch, _get_lr_called_within_step: false });
    this.takeFirstStep();
  }

  /** @internal */
  protected rates(): number[] {
    return this.optimizer.param_groups.map(({ lr }) => numberOf(lr));
  }

  /** @internal */
  protected setRates(rates: number[]): void {
    const call = this.constructor.name;
    perGroup(call, this.optimizer, 'the schedule', rates);
    if (!Array.isArray(rates) || !rates.every(Number.isFinite)) {
      const hint = this._is_initial
        ? ". If get_lr reads a subclass's fields, pass them as super(optimizer, last_epoch, fields)."
        : '';
      throw new ValueError(
        `${call}: the learning rates at epoch ${this.last_epoch} would be ${describeValue(rates)}${hint}`,
      );
    }
    this.optimizer.param_groups.forEach((group, index) => {
      const lr: unknown = group.lr;
      if (is_tensor(lr)) lr.fill_(rates[index]);
      else group.lr = rates[index];
    });
    this._last_lr = this.rates();
  }
}
