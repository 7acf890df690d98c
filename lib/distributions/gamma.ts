// The gamma distribution, and the two that are made by normalising its draws.
import { Function, type FunctionCtx } from '../autograd/index.js';
import { native } from '../core/dispatch.js';
import { ValueError } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import { stack, where, zeros_like } from '../generated/functions.js';
import { gammainc } from '../generated/special.js';
import { finfo } from '../ops/numbers.js';
import { type Args, signature } from '../ops/signature.js';
import { type Constraint, nonnegative, positive, simplex, unit_interval } from './constraints.js';
import {
  broadcastAll,
  Distribution,
  parseExpand,
  type SampleArgs,
  type ValueArgs,
} from './distribution.js';

type Kernel = (...tensors: Tensor[]) => Tensor;
const drawGamma = native<Kernel>('aten::_standard_gamma', 'Gamma.rsample');
const drawShares = native<Kernel>('aten::_sample_dirichlet', 'Dirichlet.rsample');
const slopeOfShares = native<Kernel>('aten::_dirichlet_grad', 'Dirichlet.rsample');

const parseGamma = signature(
  'Gamma',
  'Operand concentration, Operand rate, bool? validate_args=null',
);

/** Positive values, with a density in proportion to `x ** (concentration - 1) * exp(-rate * x)`. */
export class Gamma extends Distribution {
  override readonly has_rsample = true;
  concentration: Tensor;
  rate: Tensor;

  constructor(...args: Args<'Gamma'>) {
    const options = parseGamma(args);
    const [concentration, rate] = broadcastAll(options.concentration, options.rate);
    super(rate.shape, [], options.validate_args);
    this.concentration = concentration;
    this.rate = rate;
    this.checkParameters();
  }

  override get arg_constraints(): Record<string, Constraint> {
    return { concentration: positive, rate: positive };
  }

  override get support(): Constraint {
    return nonnegative;
  }

  override get mean(): Tensor {
    return this.concentration.div(this.rate);
  }

  override get mode(): Tensor {
    return this.concentration.sub(1).div(this.rate).clamp({ min: 0 });
  }

  override get variance(): Tensor {
    return this.mean.div(this.rate);
  }

  override rsample(...args: SampleArgs): Tensor {
    const draws = drawGamma(this.concentration.expand(this.shapeOfSample(args))).div(this.rate);
    // A draw that underflows to 0 would have no finite density. The gradient does not see this.
    draws.detach().clamp_({ min: finfo(draws.dtype).tiny });
    return draws;
  }

  override log_prob(...args: ValueArgs): Tensor {
    const value = this.checkedValue('log_prob', args);
    const { concentration, rate } = this;
    const logScale = concentration.xlogy(rate).sub(concentration.lgamma());
    return concentration.sub(1).xlogy(value).sub(rate.mul(value)).add(logScale);
  }

  override cdf(...args: ValueArgs): Tensor {
    return gammainc(this.concentration, this.checkedValue('cdf', args).mul(this.rate));
  }

  override entropy(): Tensor {
    const { concentration: shape, rate } = this;
    return shape.add(shape.lgamma()).sub(shape.sub(1).mul(shape.digamma())).sub(rate.log());
  }

  override expand(...args: Args<'Distribution.expand'>): Gamma {
    const { batch_shape } = parseExpand(args);
    return new Gamma(this.concentration.expand(batch_shape), this.rate, this.validateArgs);
  }
}

/** libtorch's draw has no derivative of its own. */
class DirichletDraw extends Function {
  static forward(ctx: FunctionCtx, concentration: Tensor): Tensor {
    const shares = drawShares(concentration);
    ctx.save_for_backward(shares, concentration);
    return shares;
  }

  static backward(ctx: FunctionCtx, grad: Tensor): Tensor {
    const [shares, concentration] = ctx.saved_tensors;
    const total = concentration.sum(-1, true).expand_as(concentration);
    // What one share gains, the others lose.
    const net = grad.sub(grad.mul(shares).sum(-1, true));
    return slopeOfShares(shares, concentration, total).mul(net);
  }
}

/** The logarithm of the multivariate beta function, over the last dimension. */
export const logBeta = (concentration: Tensor): Tensor =>
  concentration.lgamma().sum(-1).sub(concentration.sum(-1).lgamma());

const parseDirichlet = signature('Dirichlet', 'Tensor concentration, bool? validate_args=null');

/** Shares that add up to 1 along the last dimension, on average in proportion to `concentration`. */
export class Dirichlet extends Distribution {
  override readonly has_rsample = true;
  concentration: Tensor;

  constructor(...args: Args<'Dirichlet'>) {
    const { concentration, validate_args } = parseDirichlet(args);
    const { shape } = concentration;
    if (shape.length === 0)
      throw new ValueError('Dirichlet(): concentration must have at least one dimension');
    super(shape.slice(0, -1), shape.slice(-1), validate_args);
    this.concentration = concentration;
    this.checkParameters();
  }

  override get arg_constraints(): Record<string, Constraint> {
    return { concentration: positive };
  }

  override get support(): Constraint {
    return simplex;
  }

  override get mean(): Tensor {
    return this.concentration.div(this.concentration.sum(-1, true));
  }

  /** The likeliest shares. If every concentration is below 1, each corner is; this is the first. */
  override get mode(): Tensor {
    const excess = this.concentration.sub(1).clamp({ min: 0 });
    const corner = zeros_like(excess);
    corner.select(-1, 0).fill_(1);
    return where(this.concentration.lt(1).all(-1, true), corner, excess.div(excess.sum(-1, true)));
  }

  override get variance(): Tensor {
    const { mean } = this;
    return mean.sub(mean.square()).div(this.concentration.sum(-1, true).add(1));
  }

  override rsample(...args: SampleArgs): Tensor {
    return DirichletDraw.apply(this.concentration.expand(this.shapeOfSample(args)));
  }

  override log_prob(...args: ValueArgs): Tensor {
    const value = this.checkedValue('log_prob', args);
    return this.concentration.sub(1).xlogy(value).sum(-1).sub(logBeta(this.concentration));
  }

  override entropy(): Tensor {
    const { concentration } = this;
    const meanLog = concentration.digamma().sub(concentration.sum(-1, true).digamma());
    return logBeta(concentration).sub(concentration.sub(1).mul(meanLog).sum(-1));
  }

  override expand(...args: Args<'Distribution.expand'>): Dirichlet {
    const shape = [...parseExpand(args).batch_shape, ...this.event_shape];
    return new Dirichlet(this.concentration.expand(shape), this.validateArgs);
  }
}

const parseBeta = signature(
  'Beta',
  'Operand concentration1, Operand concentration0, bool? validate_args=null',
);

/**
 * Values from 0 to 1. `concentration1` pulls them towards 1, and `concentration0` towards 0.
 *
 * @example const mixing = new Beta(0.2, 0.2).sample();
 */
export class Beta extends Distribution {
  override readonly has_rsample = true;
  /** @internal The distribution of a value and of 1 less that value. */
  readonly pair: Dirichlet;

  constructor(...args: Args<'Beta'>) {
    const { concentration1, concentration0, validate_args } = parseBeta(args);
    const both = broadcastAll(concentration1, concentration0);
    super(both[0].shape, [], validate_args);
    this.pair = new Dirichlet(stack(both, -1), false);
    this.checkParameters();
  }

  /** Often called alpha. */
  get concentration1(): Tensor {
    return this.pair.concentration.select(-1, 0);
  }

  /** Often called beta. */
  get concentration0(): Tensor {
    return this.pair.concentration.select(-1, 1);
  }

  override get arg_constraints(): Record<string, Constraint> {
    return { concentration1: positive, concentration0: positive };
  }

  override get support(): Constraint {
    return unit_interval;
  }

  override get mean(): Tensor {
    return this.pair.mean.select(-1, 0);
  }

  override get mode(): Tensor {
    return this.pair.mode.select(-1, 0);
  }

  override get variance(): Tensor {
    return this.pair.variance.select(-1, 0);
  }

  override rsample(...args: SampleArgs): Tensor {
    return this.pair.rsample(...args).select(-1, 0);
  }

  override log_prob(...args: ValueArgs): Tensor {
    const value = this.checkedValue('log_prob', args);
    return this.pair.log_prob(stack([value, value.neg().add(1)], -1));
  }

  override entropy(): Tensor {
    return this.pair.entropy();
  }

  override expand(...args: Args<'Distribution.expand'>): Beta {
    const { batch_shape } = parseExpand(args);
    return new Beta(
      this.concentration1.expand(batch_shape),
      this.concentration0,
      this.validateArgs,
    );
  }

  override toString(): string {
    return `${this.constructor.name}()`;
  }
}
