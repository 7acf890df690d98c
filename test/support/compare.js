import assert from 'node:assert/strict';
import * as torch from 'typetorch';
import { decode, valuesOf } from './recordings.js';

/** Relative to the largest expected value. Results differ in the last bits between processors. */
const TOLERANCES = { float64: 1e-12, float32: 1e-5, float16: 2e-3, bfloat16: 2e-2 };

const PARTS = { complex32: 'float16', complex64: 'float32', complex128: 'float64' };

export function assertClose(actual, expected, tolerance, where = 'value') {
  assert.equal(actual.length, expected.length, `${where}: length`);
  let scale = 0;
  for (const value of expected)
    if (Number.isFinite(value)) scale = Math.max(scale, Math.abs(value));
  expected.forEach((value, index) => {
    const found = actual[index];
    if (
      found === value ||
      Object.is(found, value) ||
      (tolerance && Math.abs(found - value) <= tolerance * scale)
    )
      return;
    assert.fail(`${where}[${index}] is ${found}, but PyTorch has ${value}`);
  });
}

/** Compares a live value with an encoded one: structure, dtypes, shapes and values. */
export function assertMatches(actual, encoded, where = 'result', tolerances = TOLERANCES) {
  if (encoded?.$ === 'tensor') {
    assert.ok(torch.is_tensor(actual), `${where} is no tensor`);
    assert.equal(actual.dtype, torch[encoded.dtype], `${where}: dtype`);
    assert.deepEqual(actual.shape, encoded.shape, `${where}: shape`);
    const tolerance = tolerances[PARTS[encoded.dtype] ?? encoded.dtype];
    assertClose(actual.typed_array(), valuesOf(encoded), tolerance, where);
  } else if (encoded?.$ === 'map') {
    assertMatches([...actual], encoded.entries, where, tolerances);
  } else if (Array.isArray(encoded)) {
    assert.equal(actual.length, encoded.length, `${where}: length`);
    encoded.forEach((item, i) => assertMatches(actual[i], item, `${where}[${i}]`, tolerances));
  } else if (typeof encoded === 'object' && encoded !== null && !encoded.$) {
    assert.deepEqual(Object.keys(actual).sort(), Object.keys(encoded).sort(), `${where}: keys`);
    for (const key in encoded)
      assertMatches(actual[key], encoded[key], `${where}.${key}`, tolerances);
  } else if (typeof encoded === 'number') {
    assertClose([actual], [encoded], tolerances.float64, where);
  } else {
    assert.equal(actual ?? null, decode(encoded), where);
  }
}
