// Schedules that a function of the step gives.
import { describeValue } from '../../core/kinds.js';
import { type Args, signature } from '../../ops/signature.js';
import { LRScheduler, perGroup, type Scheduled } from './scheduler.js';

type Factor = (epoch: number) => number;
type Custom = { lr_lambda: Factor | readonly Factor[] };

const parse = signature('LambdaLR', 'custom lr_lambda, integer last_epoch=-1');

abstract class FromFunctions extends LRScheduler {
  /** One for each parameter group. */
  declare lr_lambdas: Factor[];

  constructor(optimizer: Scheduled, ...args: Args<'LambdaLR', Custom>) {
    const call = new.target.name;
    const { lr_lambda, last_epoch } = parse<Custom>(args);
    const lr_lambdas = perGroup<Factor>(call, optimizer, 'lr_lambda', lr_lambda);
    if (!lr_lambdas.every((item) => typeof item === 'function')) {
      throw new TypeError(
        `${call}(): lr_lambda must be a function or an array of them, not ${describeValue(lr_lambda)}`,
      );
    }
    super(optimizer, last_epoch, { lr_lambdas });
  }

  /** @internal */
  protected scaled(rates: number[]): number[] {
    return rates.map((lr, index) => lr * this.lr_lambdas[index](this.last_epoch));
  }
}

/**
 * Sets the rate to its initial value times `lr_lambda(step)`.
 *
 * @example new optim.lr_scheduler.LambdaLR(optimizer, (step) => Math.min(1, (step + 1) / 100))
 */
export class LambdaLR extends FromFunctions {
  protected override get_lr(): number[] {
    return this.scaled(this.base_lrs);
  }
}

/** Multiplies the current rate by `lr_lambda(step)` at every step. */
export class MultiplicativeLR extends FromFunctions {
  protected override get_lr(): number[] {
    return this._is_initial ? this.rates() : this.scaled(this.rates());
  }
}
