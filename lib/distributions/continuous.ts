import { no_grad } from '../autograd/modes.js';
import type { Tensor } from '../core/handles.js';
import { normal } from '../generated/functions.js';
import { type Args, signature } from '../ops/signature.js';
import { type Constraint, positive, real } from './constraints.js';
import {
  broadcastAll,
  Distribution,
  parseExpand,
  parseValue,
  type SampleArgs,
  type ValueArgs,
} from './distribution.js';

export const LOG_SQRT_TWO_PI = Math.log(2 * Math.PI) / 2;

const parseNormal = signature('Normal', 'Operand loc, Operand scale, bool? validate_args=null');

/**
 * The bell curve with mean `loc` and standard deviation `scale`.
 *
 * @example const z = new Normal(mu, log_var.div(2).exp()).rsample();
 */
export class Normal extends Distribution {
  override readonly has_rsample = true;
  loc: Tensor;
  scale: Tensor;

  constructor(...args: Args<'Normal'>) {
    const options = parseNormal(args);
    const [loc, scale] = broadcastAll(options.loc, options.scale);
    super(loc.shape, [], options.validate_args);
    this.loc = loc;
    this.scale = scale;
    this.checkParameters();
  }

  override get arg_constraints(): Record<string, Constraint> {
    return { loc: real, scale: positive };
  }

  override get support(): Constraint {
    return real;
  }

  override get mean(): Tensor {
    return this.loc;
  }

  override get mode(): Tensor {
    return this.loc;
  }

  override get variance(): Tensor {
    return this.scale.square();
  }

  override get stddev(): Tensor {
    return this.scale;
  }

  override sample(...args: SampleArgs): Tensor {
    const shape = this.shapeOfSample(args);
    return no_grad(() => normal(this.loc.expand(shape), this.scale.expand(shape)));
  }

  override rsample(...args: SampleArgs): Tensor {
    const noise = this.loc.new_empty(this.shapeOfSample(args)).normal_();
    return noise.mul(this.scale).add(this.loc);
  }

  #standardised(value: Tensor): Tensor {
    return value.sub(this.loc).div(this.scale);
  }

  override log_prob(...args: ValueArgs): Tensor {
    const z = this.#standardised(this.checkedValue('log_prob', args));
    return z.square().mul(-0.5).sub(this.scale.log()).sub(LOG_SQRT_TWO_PI);
  }

  override cdf(...args: ValueArgs): Tensor {
    const z = this.#standardised(this.checkedValue('cdf', args));
    return z.div(Math.SQRT2).erf().add(1).mul(0.5);
  }

  override icdf(...args: ValueArgs): Tensor {
    const z = parseValue.icdf(args).value.mul(2).sub(1).erfinv().mul(Math.SQRT2);
    return z.mul(this.scale).add(this.loc);
  }

  override entropy(): Tensor {
    return this.scale.log().add(0.5 + LOG_SQRT_TWO_PI);
  }

  override expand(...args: Args<'Distribution.expand'>): Normal {
    const { batch_shape } = parseExpand(args);
    return new Normal(
      this.loc.expand(batch_shape),
      this.scale.expand(batch_shape),
      this.validateArgs,
    );
  }
}

const parseUniform = signature('Uniform', 'Operand low, Operand high, bool? validate_args=null');

/** Every value from `low` up to, but not including, `high` is equally likely. */
export class Uniform extends Distribution {
  override readonly has_rsample = true;
  low: Tensor;
  high: Tensor;

  constructor(...args: Args<'Uniform'>) {
    const options = parseUniform(args);
    const [low, high] = broadcastAll(options.low, options.high);
    super(low.shape, [], options.validate_args);
    this.low = low;
    this.high = high;
    this.checkParameters();
  }

  override get arg_constraints(): Record<string, Constraint> {
    return {
      low: { description: 'less than high', check: (low) => low.lt(this.high) },
      high: { description: 'greater than low', check: (high) => high.gt(this.low) },
    };
  }

  override get support(): Constraint {
    return {
      description: 'from low to high',
      check: (value) => value.ge(this.low).logical_and(value.le(this.high)),
    };
  }

  #width(): Tensor {
    return this.high.sub(this.low);
  }

  override get mean(): Tensor {
    return this.low.add(this.high).div(2);
  }

  override get mode(): Tensor {
    return this.high.mul(NaN);
  }

  override get variance(): Tensor {
    return this.#width().square().div(12);
  }

  override get stddev(): Tensor {
    return this.#width().div(Math.sqrt(12));
  }

  override rsample(...args: SampleArgs): Tensor {
    return this.icdf(this.low.new_empty(this.shapeOfSample(args)).uniform_());
  }

  override log_prob(...args: ValueArgs): Tensor {
    const value = this.checkedValue('log_prob', args);
    const isInside = this.low.le(value).logical_and(this.high.gt(value));
    return isInside.to(this.low.dtype).log().sub(this.entropy());
  }

  override cdf(...args: ValueArgs): Tensor {
    return this.checkedValue('cdf', args).sub(this.low).div(this.#width()).clamp(0, 1);
  }

  override icdf(...args: ValueArgs): Tensor {
    return parseValue.icdf(args).value.mul(this.#width()).add(this.low);
  }

  override entropy(): Tensor {
    return this.#width().log();
  }

  override expand(...args: Args<'Distribution.expand'>): Uniform {
    const { batch_shape } = parseExpand(args);
    return new Uniform(
      this.low.expand(batch_shape),
      this.high.expand(batch_shape),
      this.validateArgs,
    );
  }
}
