// Distributions of which one draw is a vector, or more.
import { ValueError } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import { describeValue } from '../core/kinds.js';
import { cholesky_inverse, eye } from '../generated/functions.js';
import { cholesky, solve_triangular } from '../generated/linalg.js';
import { type Args, signature } from '../ops/signature.js';
import { broadcast_shapes } from '../ops/variadic.js';
import { type Constraint, lower_cholesky, positive_definite, real } from './constraints.js';
import { LOG_SQRT_TWO_PI } from './continuous.js';
import { Distribution, parseExpand, type SampleArgs, type ValueArgs } from './distribution.js';

export const sumLast = (values: Tensor, count: number): Tensor =>
  count === 0 ? values : values.flatten(-count).sum(-1);

const parseIndependent = signature(
  'Independent',
  'custom base_distribution, integer reinterpreted_batch_ndims, bool? validate_args=null',
);

/**
 * Counts the last batch dimensions of a distribution as one event, so `log_prob` sums over them.
 *
 * @example const policy = new Independent(new Normal(mean, std), 1);
 */
export class Independent<Base extends Distribution = Distribution> extends Distribution {
  override readonly has_rsample: boolean;
  readonly base_dist: Base;
  readonly reinterpreted_batch_ndims: number;

  constructor(...args: Args<'Independent', { base_distribution: Base }>) {
    const options = parseIndependent<{ base_distribution: Base }>(args);
    const { base_distribution: base, reinterpreted_batch_ndims: count } = options;
    if (!((base as unknown) instanceof Distribution))
      throw new TypeError(`Independent(): it takes a Distribution, not ${describeValue(base)}`);
    const kept = base.batch_shape.length - count;
    if (count < 0 || kept < 0) {
      throw new ValueError(
        `Independent(): reinterpreted_batch_ndims must be from 0 to ${base.batch_shape.length}, not ${count}`,
      );
    }
    const shape = [...base.batch_shape, ...base.event_shape];
    super(shape.slice(0, kept), shape.slice(kept), options.validate_args);
    this.base_dist = base;
    this.reinterpreted_batch_ndims = count;
    this.has_rsample = base.has_rsample;
  }

  override get support(): Constraint {
    return this.base_dist.support;
  }

  override get mean(): Tensor {
    return this.base_dist.mean;
  }

  override get mode(): Tensor {
    return this.base_dist.mode;
  }

  override get variance(): Tensor {
    return this.base_dist.variance;
  }

  override sample(...args: SampleArgs): Tensor {
    return this.base_dist.sample(...args);
  }

  override rsample(...args: SampleArgs): Tensor {
    return this.base_dist.rsample(...args);
  }

  override log_prob(...args: ValueArgs): Tensor {
    return sumLast(this.base_dist.log_prob(...args), this.reinterpreted_batch_ndims);
  }

  override entropy(): Tensor {
    return sumLast(this.base_dist.entropy(), this.reinterpreted_batch_ndims);
  }

  override expand(...args: Args<'Distribution.expand'>): Independent {
    const count = this.reinterpreted_batch_ndims;
    const shape = [...parseExpand(args).batch_shape, ...this.event_shape.slice(0, count)];
    return new Independent(this.base_dist.expand(shape), count, this.validateArgs);
  }

  override toString(): string {
    const { base_dist, reinterpreted_batch_ndims } = this;
    return `${this.constructor.name}(${base_dist.toString()}, ${reinterpreted_batch_ndims})`;
  }
}

/** `lower⁻¹ · matrices`. */
export const whiten = (lower: Tensor, matrices: Tensor): Tensor =>
  solve_triangular(lower, matrices, { upper: false });

/** Each way to give the spread, and how it leads to the covariance's lower Cholesky factor. */
const FACTORS = {
  covariance_matrix: (matrix: Tensor): Tensor => cholesky(matrix),
  // Factoring the reversed matrix gives the factor's inverse, without inverting the whole.
  precision_matrix(matrix: Tensor): Tensor {
    const { dtype, device } = matrix;
    const inverse = cholesky(matrix.flip(-2, -1)).flip(-2, -1).mT;
    return whiten(inverse, eye(matrix.size(-1), { dtype, device }));
  },
  scale_tril: (matrix: Tensor): Tensor => matrix,
};
type Form = keyof typeof FACTORS;

const parseMultivariateNormal = signature(
  'MultivariateNormal',
  `Tensor loc, Tensor? covariance_matrix=null, Tensor? precision_matrix=null,
   Tensor? scale_tril=null, bool? validate_args=null`,
);

/**
 * Normal vectors with the mean `loc`. Give one of `covariance_matrix`, its inverse
 * `precision_matrix`, and its lower Cholesky factor `scale_tril`.
 */
export class MultivariateNormal extends Distribution {
  override readonly has_rsample = true;
  readonly loc: Tensor;
  readonly #form: Form;
  readonly #given: Tensor;
  /** Not repeated over the batch. */
  readonly #factor: Tensor;

  constructor(...args: Args<'MultivariateNormal'>) {
    const { loc, validate_args, ...spreads } = parseMultivariateNormal(args);
    const [form, ...others] = (Object.keys(FACTORS) as Form[]).filter((name) => spreads[name]);
    if (!form || others.length > 0) {
      throw new ValueError(
        'MultivariateNormal(): give one of covariance_matrix, precision_matrix and scale_tril',
      );
    }
    const given = spreads[form]!;
    const size = loc.shape.at(-1);
    if (size === undefined || given.shape.at(-1) !== size || given.shape.at(-2) !== size) {
      throw new ValueError(
        `MultivariateNormal(): loc must be [..., n] and ${form} [..., n, n], not ${describeValue(loc.shape)} and ${describeValue(given.shape)}`,
      );
    }
    const batch = broadcast_shapes(loc.shape.slice(0, -1), given.shape.slice(0, -2));
    super(batch, [size], validate_args);
    this.loc = loc.expand([...batch, size]);
    this.#form = form;
    this.#given = given;
    this.checkParameters();
    this.#factor = FACTORS[form](given);
  }

  #matrix(form: Form, derive: (factor: Tensor) => Tensor): Tensor {
    const matrix = form === this.#form ? this.#given : derive(this.#factor);
    return matrix.expand([...this.loc.shape, ...this.event_shape]);
  }

  /** `[...batch_shape, n, n]`. */
  get covariance_matrix(): Tensor {
    return this.#matrix('covariance_matrix', (factor) => factor.matmul(factor.mT));
  }

  /** The inverse of `covariance_matrix`. */
  get precision_matrix(): Tensor {
    return this.#matrix('precision_matrix', (factor) => cholesky_inverse(factor));
  }

  /** The lower Cholesky factor of `covariance_matrix`. */
  get scale_tril(): Tensor {
    return this.#matrix('scale_tril', (factor) => factor);
  }

  override get arg_constraints(): Record<string, Constraint> {
    return {
      loc: real,
      covariance_matrix: positive_definite,
      precision_matrix: positive_definite,
      scale_tril: lower_cholesky,
    };
  }

  protected override heldParameters(): [string, Tensor][] {
    return ['loc' as const, this.#form].map((name) => [name, this[name]]);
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
    return this.#factor.square().sum(-1).expand_as(this.loc);
  }

  override rsample(...args: SampleArgs): Tensor {
    const noise = this.loc.new_empty(this.shapeOfSample(args)).normal_();
    return this.#factor.matmul(noise.unsqueeze(-1)).squeeze(-1).add(this.loc);
  }

  /** Minus the logarithm of the density at the mean. */
  #logNormaliser(): Tensor {
    return this.#factor.diagonal(0, -2, -1).log().add(LOG_SQRT_TWO_PI).sum(-1);
  }

  override log_prob(...args: ValueArgs): Tensor {
    const offset = this.checkedValue('log_prob', args).sub(this.loc);
    const distance = sumLast(whiten(this.#factor, offset.unsqueeze(-1)).square(), 2);
    return distance.mul(-0.5).sub(this.#logNormaliser());
  }

  override entropy(): Tensor {
    return this.#logNormaliser()
      .add(this.event_shape[0] / 2)
      .expand(this.batch_shape);
  }

  override expand(...args: Args<'Distribution.expand'>): MultivariateNormal {
    const loc = this.loc.expand([...parseExpand(args).batch_shape, ...this.event_shape]);
    return new MultivariateNormal(loc, {
      [this.#form]: this.#given,
      validate_args: this.validateArgs,
    });
  }
}
