// Runs the checks of `npm run test:cuda` on simulated GPUs.
import { readdirSync } from 'node:fs';
import * as torch from 'typetorch';
import { beforeAll, describe, expect, test } from 'vitest';
import { isSanitized } from '../stress/limits.js';
import { runNode } from '../support/process.js';
import { buildSimulator } from './simulated/build.js';

const canSimulate = process.platform === 'linux' && !torch.backends.cuda.is_built() && !isSanitized;
const NODE_OPTIONS = `--import=${new URL('simulated/preload.js', import.meta.url)}`;

describe.runIf(canSimulate)('on simulated GPUs', () => {
  beforeAll(buildSimulator);

  test.each(readdirSync(new URL('checks', import.meta.url)))('%s', async (name) => {
    const env = { NODE_OPTIONS, TYPETORCH_TEST_DEVICE: 'cuda' };
    const args = ['--import=tsx', '--test-reporter=tap', `test/cuda/checks/${name}`];
    const { status, stdout, stderr } = await runNode(args, { env });
    expect(status, stdout + stderr).toBe(0);
    expect(stdout).toMatch(/# pass [1-9].*# skipped 0/s);
  });
});
