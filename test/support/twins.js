// Runs one program twice from one seed, eagerly and compiled, and compares all that it reports.
import assert from 'node:assert/strict';
import * as torch from 'typetorch';
import { assertClose } from './compare.js';

/** Rounding differences of one step are carried into the next. */
const TOLERANCE = 1e-4;
/** A gradient that cancels to zero is all rounding, so it is measured against this scale. */
const LEAST_SCALE = 0.01;

function snapshot(value) {
  if (torch.is_tensor(value)) {
    const { shape, dtype, requires_grad } = value;
    return {
      tensor: value.typed_array(),
      facts: { shape, dtype, requires_grad, stride: value.stride() },
    };
  }
  if (value instanceof Map) return snapshot([...value.values()]);
  return typeof value === 'object' && value !== null ? Object.values(value).map(snapshot) : value;
}

function assertSame(actual, expected, where) {
  if (expected?.tensor) {
    assert.deepEqual(actual.facts, expected.facts, where);
    assertClose(
      [...actual.tensor, LEAST_SCALE],
      [...expected.tensor, LEAST_SCALE],
      TOLERANCE,
      where,
    );
  } else if (Array.isArray(expected)) {
    assert.equal(actual.length, expected.length, where);
    expected.forEach((item, index) => assertSame(actual[index], item, `${where}[${index}]`));
  } else if (typeof expected === 'number') {
    assertClose([actual], [expected], TOLERANCE, where);
  } else {
    assert.equal(actual, expected, where);
  }
}

/**
 * `program(compile, report)` wraps its functions in `compile` and passes `report` whatever should
 * agree. Returns the stats of the first compiled function.
 */
export function assertCompiledEqualsEager(program, seed = 1) {
  const compiled = [];
  const [expected, actual] = [
    (body) => body,
    (body) => compiled[compiled.push(torch.compile(body)) - 1],
  ].map((compile) => {
    const reports = [];
    torch.manual_seed(seed);
    program(compile, (...values) => reports.push(snapshot(values)));
    return [...reports, torch.rand([]).item(), torch.is_grad_enabled()];
  });
  assertSame(actual, expected, 'report');
  return compiled[0].stats;
}
