import { expect, test } from 'vitest';
import { fuzz } from './fuzz/fuzz.js';
import { isSanitized } from './limits.js';

const runs = test.runIf(process.platform === 'linux' && !isSanitized);

runs('no call crashes or stalls, whatever its arguments', { timeout: 900_000 }, async () => {
  const { targets, calls, returned, failures } = await fuzz({ seed: 1, calls: 60 });
  expect(failures.map(({ outcome, source }) => `${outcome}: ${source}`)).toEqual([]);
  // A fuzzer that found little to call, or never got past the argument checks, would pass too.
  expect(targets).toBeGreaterThan(1000);
  expect(returned / calls).toBeGreaterThan(0.2);
});
