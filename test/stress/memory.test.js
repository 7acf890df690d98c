import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { ROOT, runNode } from '../support/process.js';
import { isSanitized } from './limits.js';

describe.skipIf(isSanitized)('memory', () => {
  test('stays flat in a training loop', async () => {
    expect(await runNode(['test/stress/soak.js', '--steps=20000'])).toMatchObject({ status: 0 });
  });

  /** Runs a script that has room for two blocks of 400 MiB, but not for three. */
  function withRoomForTwo(body) {
    // The limit counts from what the process has already, which differs between releases of Node.
    const source = `import * as torch from 'typetorch';
      import { execFileSync } from 'node:child_process';
      import { readFileSync } from 'node:fs';
      const kibibytes = Number(/VmData:\\s*(\\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]);
      execFileSync('prlimit', ['--pid=' + process.pid, '--data=' + (kibibytes * 1024 + 1000 * 2 ** 20)]);
      const block = () => torch.empty(100 * 2 ** 20); ${body}`;
    const args = ['--input-type=module', '--eval', source];
    const env = { ...process.env, OMP_NUM_THREADS: '1' };
    return execFileSync(process.execPath, args, { cwd: ROOT, env, encoding: 'utf8' }).trim();
  }

  test.runIf(process.platform === 'linux')(
    'that runs out is an error, and is then collected',
    () => {
      const output = withRoomForTwo(`
      const held = [block(), block()];
      try { block(); } catch (error) { console.log(String(error)); }
      // Nothing has grown since the last collection, so only the failure can cause the next.
      held.pop();
      console.log(block().numel(), held[0].numel());`);
      expect(output.split('\n')).toEqual([
        'OutOfMemoryError: empty(): out of memory: cannot allocate 419430400 bytes',
        '104857600 104857600',
      ]);
    },
  );
});
