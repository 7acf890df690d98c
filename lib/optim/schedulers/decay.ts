// Schedules that multiply the current rate at each step, so that several can act on one optimizer.
import { type Args, signature } from '../../ops/signature.js';
import { asCounter } from '../../serialization/python-types.js';
import { checkPositive, checkRange, LRScheduler, type Scheduled } from './scheduler.js';

abstract class Scaling extends LRScheduler {
  /** @internal From the step before to this one. */
  protected abstract stepFactor(): number;
  /** @internal From the start to this step. */
  protected abstract totalFactor(): number;

  protected override get_lr(): number[] {
    return this.rates().map((lr) => lr * this.stepFactor());
  }

  protected override _get_closed_form_lr(): number[] {
    return this.base_lrs.map((lr) => lr * this.totalFactor());
  }
}

function checkFractions(call: string, settings: Record<string, number>): void {
  checkRange(call, settings, 'from 0 to 1', (value) => value >= 0 && value <= 1);
}

const parseStep = signature('StepLR', 'number step_size, number gamma=0.1, integer last_epoch=-1');

/**
 * Multiplies the rate by `gamma` every `step_size` steps.
 *
 * @example new optim.lr_scheduler.StepLR(optimizer, { step_size: 30, gamma: 0.1 })
 */
export class StepLR extends Scaling {
  declare step_size: number;
  declare gamma: number;

  constructor(optimizer: Scheduled, ...args: Args<'StepLR'>) {
    const { last_epoch, step_size, gamma } = parseStep(args);
    checkPositive('StepLR', { step_size });
    super(optimizer, last_epoch, { step_size, gamma });
  }

  /** @internal */
  protected stepFactor(): number {
    return this.last_epoch !== 0 && this.last_epoch % this.step_size === 0 ? this.gamma : 1;
  }

  /** @internal */
  protected totalFactor(): number {
    return this.gamma ** Math.floor(this.last_epoch / this.step_size);
  }
}

const parseMultiStep = signature(
  'MultiStepLR',
  'number[] milestones, number gamma=0.1, integer last_epoch=-1',
);

/** Multiplies the rate by `gamma` at each of the `milestones`. */
export class MultiStepLR extends Scaling {
  /** How many times each step was listed. */
  declare milestones: Map<number, number>;
  declare gamma: number;

  constructor(optimizer: Scheduled, ...args: Args<'MultiStepLR'>) {
    const { last_epoch, milestones, gamma } = parseMultiStep(args);
    const counts = asCounter(new Map<number, number>());
    for (const epoch of milestones) counts.set(epoch, (counts.get(epoch) ?? 0) + 1);
    super(optimizer, last_epoch, { milestones: counts, gamma });
  }

  /** @internal */
  protected stepFactor(): number {
    return this.gamma ** (this.milestones.get(this.last_epoch) ?? 0);
  }

  /** @internal */
  protected totalFactor(): number {
    const passed = [...this.milestones].filter(([epoch]) => epoch <= this.last_epoch);
    return this.gamma ** passed.reduce((sum, [, count]) => sum + count, 0);
  }
}

const parseConstant = signature(
  'ConstantLR',
  'number factor=0.3333333333333333, number total_iters=5, integer last_epoch=-1',
);

/** Holds the rate at `factor` of its value for the first `total_iters` steps. */
export class ConstantLR extends Scaling {
  declare factor: number;
  declare total_iters: number;

  constructor(optimizer: Scheduled, ...args: Args<'ConstantLR'>) {
    const { last_epoch, factor, total_iters } = parseConstant(args);
    checkFractions('ConstantLR', { factor });
    super(optimizer, last_epoch, { factor, total_iters });
  }

  /** @internal */
  protected stepFactor(): number {
    if (this.last_epoch === 0) return this.factor;
    return this.last_epoch === this.total_iters ? 1 / this.factor : 1;
  }

  /** @internal */
  protected totalFactor(): number {
    return this.last_epoch < this.total_iters ? this.factor : 1;
  }
}

const parseLinear = signature(
  'LinearLR',
  `number start_factor=0.3333333333333333, number end_factor=1, number total_iters=5,
   integer last_epoch=-1`,
);

/** Scales the rate by a factor that goes evenly from `start_factor` to `end_factor` in `total_iters` steps. */
export class LinearLR extends Scaling {
  declare start_factor: number;
  declare end_factor: number;
  declare total_iters: number;

  constructor(optimizer: Scheduled, ...args: Args<'LinearLR'>) {
    const { last_epoch, start_factor, end_factor, total_iters } = parseLinear(args);
    checkFractions('LinearLR', { start_factor, end_factor });
    checkPositive('LinearLR', { start_factor });
    super(optimizer, last_epoch, { start_factor, end_factor, total_iters });
  }

  /** @internal */
  protected stepFactor(): number {
    const { start_factor, end_factor, total_iters, last_epoch } = this;
    if (last_epoch === 0) return start_factor;
    if (this._is_initial || last_epoch > total_iters) return 1;
    const rise = end_factor - start_factor;
    return 1 + rise / (total_iters * start_factor + (last_epoch - 1) * rise);
  }

  /** @internal */
  protected totalFactor(): number {
    const { start_factor, end_factor, total_iters, last_epoch } = this;
    const done = Math.min(total_iters, last_epoch);
    return start_factor + ((end_factor - start_factor) * done) / total_iters;
  }
}

const parseExponential = signature('ExponentialLR', 'number gamma, integer last_epoch=-1');

/** Multiplies the rate by `gamma` at every step. */
export class ExponentialLR extends Scaling {
  declare gamma: number;

  constructor(optimizer: Scheduled, ...args: Args<'ExponentialLR'>) {
    const { last_epoch, gamma } = parseExponential(args);
    super(optimizer, last_epoch, { gamma });
  }

  /** @internal */
  protected stepFactor(): number {
    return this._is_initial ? 1 : this.gamma;
  }

  /** @internal */
  protected totalFactor(): number {
    return this.gamma ** this.last_epoch;
  }
}

const parsePolynomial = signature(
  'PolynomialLR',
  'number total_iters=5, number power=1, integer last_epoch=-1',
);

/** Scales the rate by `(1 - step / total_iters) ** power`, down to zero. */
export class PolynomialLR extends Scaling {
  declare total_iters: number;
  declare power: number;

  constructor(optimizer: Scheduled, ...args: Args<'PolynomialLR'>) {
    const { last_epoch, total_iters, power } = parsePolynomial(args);
    super(optimizer, last_epoch, { total_iters, power });
  }

  /** @internal */
  protected stepFactor(): number {
    const { total_iters, power, last_epoch } = this;
    if (this._is_initial || last_epoch > total_iters) return 1;
    return ((1 - last_epoch / total_iters) / (1 - (last_epoch - 1) / total_iters)) ** power;
  }

  /** @internal */
  protected totalFactor(): number {
    return (1 - Math.min(this.total_iters, this.last_epoch) / this.total_iters) ** this.power;
  }
}
