// Schedules that follow half a cosine wave.
import { type Args, signature } from '../../ops/signature.js';
import { checkPositive, checkRange, LRScheduler, parseEpoch, type Scheduled } from './scheduler.js';

/** Falls from 2 at step 0 to 0 at step `length`. */
const wave = (step: number, length: number): number => 1 + Math.cos((Math.PI * step) / length);

export const annealCosine = (from: number, to: number, step: number, length = 1): number =>
  to + ((from - to) * wave(step, length)) / 2;

const parse = signature(
  'CosineAnnealingLR',
  'number T_max, number eta_min=0, integer last_epoch=-1',
);

/** Lowers the rate along a cosine to `eta_min` in `T_max` steps. After that it rises again. */
export class CosineAnnealingLR extends LRScheduler {
  declare T_max: number;
  declare eta_min: number;

  constructor(optimizer: Scheduled, ...args: Args<'CosineAnnealingLR'>) {
    const { last_epoch, T_max, eta_min } = parse(args);
    checkPositive('CosineAnnealingLR', { T_max });
    super(optimizer, last_epoch, { T_max, eta_min });
  }

  protected override get_lr(): number[] {
    const { T_max, eta_min, last_epoch } = this;
    if (this._is_initial) return this.rates();
    if (this._step_count === 1 && last_epoch > 0) return this._get_closed_form_lr();
    // From the bottom of the wave, no factor leads up again.
    if ((last_epoch - 1 - T_max) % (2 * T_max) === 0) {
      const rise = (1 - Math.cos(Math.PI / T_max)) / 2;
      return this.rates().map((lr, index) => lr + (this.base_lrs[index] - eta_min) * rise);
    }
    const factor = wave(last_epoch, T_max) / wave(last_epoch - 1, T_max);
    return this.rates().map((lr) => factor * (lr - eta_min) + eta_min);
  }

  protected override _get_closed_form_lr(): number[] {
    return this.base_lrs.map((lr) => annealCosine(lr, this.eta_min, this.last_epoch, this.T_max));
  }
}

const parseRestarts = signature(
  'CosineAnnealingWarmRestarts',
  'integer T_0, integer T_mult=1, number eta_min=0, integer last_epoch=-1',
);

/**
 * Lowers the rate along a cosine to `eta_min`, then starts again from the top. The first round takes
 * `T_0` steps, and each next one `T_mult` times as many. `step` also takes a fractional epoch.
 */
export class CosineAnnealingWarmRestarts extends LRScheduler {
  declare T_0: number;
  declare T_mult: number;
  declare eta_min: number;
  /** The length of the current round. */
  declare T_i: number;
  /** The steps into the current round. */
  declare T_cur: number;

  constructor(optimizer: Scheduled, ...args: Args<'CosineAnnealingWarmRestarts'>) {
    const { last_epoch, T_0, T_mult, eta_min } = parseRestarts(args);
    checkPositive('CosineAnnealingWarmRestarts', { T_0, T_mult });
    super(optimizer, last_epoch, { T_0, T_i: T_0, T_mult, eta_min, T_cur: last_epoch });
  }

  override step(...args: Args<'LRScheduler.step'>): void {
    const epoch = parseEpoch(args).epoch ?? (this.last_epoch < 0 ? 0 : null);
    checkRange('step', { epoch }, 'at least 0', (value) => value >= 0);
    Object.assign(this, epoch === null ? nextPlace(this) : placeAt(this, epoch));
    this.last_epoch = Math.floor(epoch ?? this.last_epoch + 1);
    this.setRates(this.get_lr());
  }

  protected override get_lr(): number[] {
    return this.base_lrs.map((lr) => annealCosine(lr, this.eta_min, this.T_cur, this.T_i));
  }
}

type Place = Pick<CosineAnnealingWarmRestarts, 'T_cur' | 'T_i'>;

function nextPlace({ T_cur, T_i, T_mult }: CosineAnnealingWarmRestarts): Place {
  return { T_cur: (T_cur + 1) % T_i, T_i: T_cur + 1 >= T_i ? T_i * T_mult : T_i };
}

function placeAt({ T_0, T_mult }: CosineAnnealingWarmRestarts, epoch: number): Place {
  if (T_mult === 1) return { T_cur: epoch % T_0, T_i: T_0 };
  const rounds = Math.trunc(Math.log((epoch / T_0) * (T_mult - 1) + 1) / Math.log(T_mult));
  const start = (T_0 * (T_mult ** rounds - 1)) / (T_mult - 1);
  return { T_cur: epoch - start, T_i: T_0 * T_mult ** rounds };
}
