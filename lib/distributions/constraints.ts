// What a distribution's parameters and samples may be.
import type { Tensor } from '../core/handles.js';
import { cholesky_ex } from '../generated/linalg.js';

/** A rule that values must keep. */
export interface Constraint {
  /** The rule in words, to follow "must be". */
  readonly description: string;
  /** True for each element, or each event, that keeps the rule. */
  check(value: Tensor): Tensor;
}

/** Anything but NaN. */
export const real: Constraint = {
  description: 'a number other than NaN',
  check: (value) => value.eq(value),
};

/** Above 0. */
export const positive: Constraint = { description: 'positive', check: (value) => value.gt(0) };

/** 0 or above. */
export const nonnegative: Constraint = { description: '0 or more', check: (value) => value.ge(0) };

/** From 0 to 1, with both ends. */
export const unit_interval: Constraint = {
  description: 'from 0 to 1',
  check: (value) => value.ge(0).logical_and(value.le(1)),
};

/** 0 or 1. */
export const boolean: Constraint = {
  description: '0 or 1',
  check: (value) => value.eq(0).logical_or(value.eq(1)),
};

/** Rows of probabilities that add up to 1. */
export const simplex: Constraint = {
  description: 'rows of probabilities that add up to 1',
  check: (value) => value.ge(0).all(-1).logical_and(value.sum(-1).sub(1).abs().lt(1e-6)),
};

/** Symmetric matrices whose eigenvalues are all above 0. */
export const positive_definite: Constraint = {
  description: 'symmetric and positive definite',
  check: (value) =>
    value
      .isclose(value.mT, { atol: 1e-6 })
      .all([-2, -1])
      .logical_and(cholesky_ex(value).info.eq(0)),
};

/** Lower triangular matrices with a positive diagonal. */
export const lower_cholesky: Constraint = {
  description: 'lower triangular, with a positive diagonal',
  check: (value) =>
    value
      .eq(value.tril())
      .all([-2, -1])
      .logical_and(value.diagonal(0, -2, -1).gt(0).all(-1)),
};

/** The whole numbers between the bounds, with both ends. */
export function integer_interval(lower_bound: number, upper_bound: number): Constraint {
  return {
    description: `a whole number from ${lower_bound} to ${upper_bound}`,
    check: (value) =>
      value
        .remainder(1)
        .eq(0)
        .logical_and(value.ge(lower_bound))
        .logical_and(value.le(upper_bound)),
  };
}
