// When `fit` runs its steps through `torch.compile`.
import { compile } from '../compile/index.js';
import type { Device } from '../core/device.js';
import { type Batches, countOf } from './batches.js';

/** Fewer steps than this would not repay recording them. */
const FEWEST_STEPS = 100;
/** Enough to record a few shapes of batch. */
const MISSES_ON_TRUST = 8;

export function isWorthCompiling(batches: Batches, device: Device | null): boolean {
  return device?.type === 'cpu' && (countOf(batches) ?? Infinity) >= FEWEST_STEPS;
}

/** Calls `step` compiled, until it turns out that most calls miss. */
export function compileWhileItPays<Input, Result extends unknown[]>(
  step: (input: Input) => Result,
): (input: Input) => Result {
  const compiled = compile<[Input], Result>(step as (input: Input) => never);
  const { stats } = compiled;
  return (input) => (stats.misses > MISSES_ON_TRUST + stats.hits ? step : compiled)(input);
}
