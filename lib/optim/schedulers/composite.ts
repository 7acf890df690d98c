// Schedules made of other schedules.
import { ValueError } from '../../core/errors.js';
import { describeValue } from '../../core/kinds.js';
import { type Args, signature } from '../../ops/signature.js';
import { ReduceLROnPlateau } from './plateau.js';
import {
  checkOptimizer,
  LRScheduler,
  type Scheduled,
  type SchedulerStateDict,
} from './scheduler.js';

type Custom = { schedulers: readonly LRScheduler[]; optimizer: Scheduled };

function checkParts(
  call: string,
  parts: readonly LRScheduler[],
  optimizer: Scheduled | null,
): void {
  const given: unknown = parts;
  if (!Array.isArray(given) || !given.every((part) => part instanceof LRScheduler)) {
    throw new TypeError(`${call}(): expected an array of schedulers, not ${describeValue(given)}`);
  }
  if (parts.length === 0) throw new ValueError(`${call}(): the list of schedulers is empty`);
  if (parts.some((part) => part instanceof ReduceLROnPlateau)) {
    throw new ValueError(`${call}(): ReduceLROnPlateau needs a metric, so step it by itself`);
  }
  if (parts.some((part) => part.optimizer !== (optimizer ?? parts[0].optimizer))) {
    throw new ValueError(`${call}(): all the schedulers must belong to the same optimizer`);
  }
}

abstract class Composite extends LRScheduler {
  /** @internal */
  declare protected _schedulers: LRScheduler[];

  override state_dict(): SchedulerStateDict {
    return {
      ...super.state_dict(),
      _schedulers: this._schedulers.map((part) => part.state_dict()),
    };
  }

  override load_state_dict(state_dict: SchedulerStateDict): void {
    const parts = this._schedulers;
    super.load_state_dict(state_dict);
    const states = state_dict._schedulers as SchedulerStateDict[];
    this._schedulers = parts;
    parts.forEach((part, index) => part.load_state_dict(states[index]));
  }

  /** @internal */
  override checkState(state: unknown): void {
    super.checkState(state);
    const states = (state as SchedulerStateDict)._schedulers;
    if (!Array.isArray(states) || states.length !== this._schedulers.length) {
      throw new ValueError(
        `${this.constructor.name}.load_state_dict(): expected the states of ${this._schedulers.length} schedulers`,
      );
    }
    this._schedulers.forEach((part, index) => part.checkState(states[index]));
  }

  /** @internal */
  override rewind(): void {
    for (const part of this._schedulers) part.rewind();
  }

  /** @internal */
  protected override start(): void {
    this._last_lr = this.rates();
  }
}

const parseSequential = signature(
  'SequentialLR',
  'custom schedulers, number[] milestones, integer last_epoch=-1',
);

/**
 * Runs one scheduler after another, and changes over at the `milestones`.
 *
 * @example new optim.lr_scheduler.SequentialLR(optimizer, [warmup, cosine], [100])
 */
export class SequentialLR extends Composite {
  declare private _milestones: number[];

  constructor(optimizer: Scheduled, ...args: Args<'SequentialLR', Custom>) {
    const { schedulers, milestones, last_epoch } = parseSequential<Custom>(args);
    checkOptimizer('SequentialLR', optimizer);
    checkParts('SequentialLR', schedulers, optimizer);
    if (milestones.length !== schedulers.length - 1) {
      throw new ValueError(
        `SequentialLR(): ${schedulers.length} schedulers need ${schedulers.length - 1} milestones, not ${milestones.length}`,
      );
    }
    super(optimizer, last_epoch, { _schedulers: [...schedulers], _milestones: [...milestones] });
    this.last_epoch = last_epoch + 1;
    // Each part took its first step when it was made. Only the first in turn should have.
    this.setRates(optimizer.param_groups.map((group) => group.initial_lr ?? group.lr));
    this.rewind();
    this.partAt(0).takeFirstStep();
    this._last_lr = this.rates();
  }

  override step(): void {
    const part = this.partAt(++this.last_epoch);
    if (this._milestones.includes(this.last_epoch)) part.moveTo(0);
    else part.step();
    this._last_lr = part.get_last_lr();
  }

  /** @internal Only ever to 0, when an outer sequence reaches this one. */
  override moveTo(epoch: number): void {
    this.last_epoch = epoch;
    this.partAt(epoch).moveTo(epoch);
    this._last_lr = this.rates();
  }

  private partAt(epoch: number): LRScheduler {
    return this._schedulers[this._milestones.filter((milestone) => milestone <= epoch).length];
  }
}

const parseChained = signature('ChainedScheduler', 'custom schedulers, custom? optimizer=null');

/** Steps all its schedulers at every step, so that their factors multiply. */
export class ChainedScheduler extends Composite {
  constructor(...args: Args<'ChainedScheduler', Custom>) {
    const { schedulers, optimizer } = parseChained<Custom>(args);
    checkParts('ChainedScheduler', schedulers, optimizer);
    super(schedulers[0].optimizer, -1, { _schedulers: [...schedulers] });
  }

  override step(): void {
    for (const part of this._schedulers) part.step();
    this._last_lr = this.rates();
  }

  /** @internal Only ever to 0, when a sequence reaches this one: the first part resets the rates. */
  override moveTo(epoch: number): void {
    const [first, ...others] = this._schedulers;
    first.moveTo(epoch);
    for (const part of others) part.takeFirstStep();
    this._last_lr = this.rates();
  }
}
