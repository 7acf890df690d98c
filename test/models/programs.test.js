import * as torch from 'typetorch';
import { expect, test } from 'vitest';
import { assertMatches } from '../support/compare.js';
import { recorded } from '../support/recordings.js';
import * as programs from './programs.ts';

/** Rounding differences of one step are carried into the next. */
const TOLERANCES = { float32: 1e-4 };

test.each(recorded('programs'))('$program ends as it does in Python', (twin) => {
  torch.manual_seed(0);
  assertMatches(programs[twin.program](), twin.result, 'result', TOLERANCES);
  expect(torch.rand([]).item()).toBe(twin.next_draw);
});
