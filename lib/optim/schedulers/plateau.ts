import { ValueError } from '../../core/errors.js';
import { is_tensor, type Tensor } from '../../core/handles.js';
import { describeValue } from '../../core/kinds.js';
import { type Args, signature, type Values } from '../../ops/signature.js';
import { numberOf } from '../options.js';
import { checkRange, LRScheduler, perGroup, type Scheduled } from './scheduler.js';

const CALL = 'ReduceLROnPlateau';

const parse = signature(
  'ReduceLROnPlateau',
  `min|max mode='min', number factor=0.1, number patience=10, number threshold=0.0001,
   rel|abs threshold_mode='rel', number cooldown=0, number[1] min_lr=0, number eps=1e-8`,
);
const parseStep = signature('ReduceLROnPlateau.step', 'custom metrics, number? epoch=null');

export interface ReduceLROnPlateau extends Omit<Values<'ReduceLROnPlateau'>, 'min_lr'> {}

/**
 * Multiplies the rate by `factor` when a metric has not improved by `threshold` for more than
 * `patience` steps.
 *
 * @example scheduler.step(validation_loss)
 */
export class ReduceLROnPlateau extends LRScheduler {
  /** The best metric so far. */
  declare best: number;
  /** The steps since then. */
  declare num_bad_epochs: number;
  declare cooldown_counter: number;
  declare min_lrs: number[];
  /** The floor for groups that are added later, if one was given for all. */
  declare private default_min_lr: number | null;

  constructor(optimizer: Scheduled, ...args: Args<'ReduceLROnPlateau'>) {
    const { min_lr, ...settings } = parse(args);
    checkRange(CALL, { factor: settings.factor }, 'below 1', (value) => value < 1);
    const worst = settings.mode === 'min' ? Infinity : -Infinity;
    super(optimizer, 0, {
      ...settings,
      default_min_lr: typeof min_lr === 'number' ? min_lr : null,
      min_lrs: perGroup(CALL, optimizer, 'min_lr', min_lr),
      mode_worse: worst,
      best: worst,
      cooldown_counter: 0,
      num_bad_epochs: 0,
    });
  }

  /** Whether bad steps are being overlooked, after a reduction. */
  get in_cooldown(): boolean {
    return this.cooldown_counter > 0;
  }

  /** Takes this epoch's metric, and lowers the rates if it is time. */
  override step(metrics: number | Tensor, epoch?: number | null): void;
  /** By name. */
  override step(options: { metrics: number | Tensor; epoch?: number | null }): void;
  /** @deprecated This scheduler needs the metric, and throws without it. */
  override step(...args: Args<'LRScheduler.step'>): void;
  override step(...args: unknown[]): void {
    const { metrics, epoch } = parseStep(args);
    if (typeof metrics !== 'number' && !is_tensor(metrics)) {
      throw new TypeError(
        `${CALL}.step(): metrics must be a number, not ${describeValue(metrics)}`,
      );
    }
    const current = numberOf(metrics);
    this.last_epoch = epoch ?? this.last_epoch + 1;
    if (this.isImprovement(current)) {
      this.best = current;
      this.num_bad_epochs = 0;
    } else {
      this.num_bad_epochs++;
    }
    if (this.in_cooldown) {
      this.cooldown_counter--;
      this.num_bad_epochs = 0;
    }
    if (this.num_bad_epochs > this.patience) {
      this.reduce();
      this.cooldown_counter = this.cooldown;
      this.num_bad_epochs = 0;
    }
    this._last_lr = this.rates();
  }

  /** @internal */
  protected override start(last_epoch: number): void {
    this.last_epoch = last_epoch;
    this._last_lr = this.rates();
  }

  private isImprovement(metric: number): boolean {
    const margin = this.mode === 'min' ? -this.threshold : this.threshold;
    const bar = this.threshold_mode === 'rel' ? this.best * (1 + margin) : this.best + margin;
    return this.mode === 'min' ? metric < bar : metric > bar;
  }

  private reduce(): void {
    if (this.min_lrs.length !== this.optimizer.param_groups.length) {
      if (this.default_min_lr === null) {
        throw new ValueError(`${CALL}: a parameter group was added; add its floor to min_lrs`);
      }
      this.min_lrs = perGroup(CALL, this.optimizer, 'min_lr', this.default_min_lr);
    }
    const reduced = this.rates().map((lr, index) => {
      const lower = Math.max(lr * this.factor, this.min_lrs[index]);
      return lr - lower > this.eps ? lower : lr;
    });
    this.setRates(reduced);
  }
}
