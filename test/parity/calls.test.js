import { describe, expect, test } from 'vitest';
import { runScript } from '../support/process.js';
import { recorded } from '../support/recordings.js';
import { labelled, replay } from '../support/replay.js';

describe.each(['operators', 'layers', 'tuned', 'random_draws'])('%s', (suite) => {
  test.each(labelled(recorded(suite)))('%s', (_, recording) => replay(recording));
});

test('the portable kernels replay the tuned cases too', async () => {
  const source = `
    import { recorded } from './test/support/recordings.js';
    import { replay } from './test/support/replay.js';
    recorded('tuned').forEach(replay);
    console.log(torch.backends.cpu.get_cpu_capability());`;
  const run = await runScript(source, { env: { ATEN_CPU_CAPABILITY: 'default' } });
  expect(run).toMatchObject({ status: 0, stdout: expect.stringMatching(/DEFAULT|NO AVX/) });
});
