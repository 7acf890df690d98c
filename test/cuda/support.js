// What the checks share. They use Node's own test runner, so that the offline bundle needs no vitest.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import * as torch from 'typetorch';
import { native } from '../../dist/core/dispatch.js';

export const device = torch.zeros(1, {
  device: process.env.TYPETORCH_TEST_DEVICE ?? 'cuda',
}).device;
export const isSimulated = process.env.NODE_OPTIONS?.includes('simulated/preload.js') ?? false;

/** Options for a test that a rehearsal on the CPU cannot run. */
export const ON_GPU = { skip: device.type !== 'cuda' };

export const MIB = 2 ** 20;

/** How often `body` would make the host wait for a GPU. Only the simulated ones can tell. */
export function waitsOf(body) {
  const waits = native('simulated::waits', 'waits');
  const before = waits();
  body();
  return waits() - before;
}

export function runNode(args) {
  const cwd = fileURLToPath(new URL('../..', import.meta.url));
  const options = { cwd, encoding: 'utf8', timeout: 600_000, killSignal: 'SIGKILL' };
  const { status, signal, stdout, stderr } = spawnSync(process.execPath, args, options);
  return { status: signal ?? status, stdout, stderr };
}

/** Runs source text in a process of its own, with `torch` and `device` at hand. */
export function runScript(source) {
  const prelude = `import * as torch from 'typetorch'; const device = '${device}';`;
  return runNode(['--input-type=module', '--eval', `${prelude}\n${source}`]);
}
