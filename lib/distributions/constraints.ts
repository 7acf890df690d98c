// What a distribution's parameters and samples may be.
import type { Tensor } from '../core/handles.js';

export interface Constraint {
  /** The rule in words, to follow "must be". */
  readonly description: string;
  /** True for each element, or each event, that keeps the rule. */
  check(value: Tensor): Tensor;
}

export const real: Constraint = {
  description: 'a number other than NaN',
  check: (value) => value.eq(value),
};

export const positive: Constraint = { description: 'positive', check: (value) => value.gt(0) };

export const unit_interval: Constraint = {
  description: 'from 0 to 1',
  check: (value) => value.ge(0).logical_and(value.le(1)),
};

export const boolean: Constraint = {
  description: '0 or 1',
  check: (value) => value.eq(0).logical_or(value.eq(1)),
};

export const simplex: Constraint = {
  description: 'rows of probabilities that add up to 1',
  check: (value) => value.ge(0).all(-1).logical_and(value.sum(-1).sub(1).abs().lt(1e-6)),
};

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
