// `npm run test:cuda`: runs test/cuda/checks on a device, and then times steps beside Python.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const CHECKS = 'test/cuda/checks';

const { device, only } = parseArgs({
  options: {
    device: { type: 'string', default: 'cuda' },
    /** Which rows of the benchmark to time. */
    only: { type: 'string', default: '^(1-12-1|MNIST modules, batch \\d+$|GPT)' },
  },
}).values;

const python = process.env.TYPETORCH_PYTHON || 'python3';
const env = { ...process.env, TYPETORCH_TEST_DEVICE: device, TYPETORCH_PYTHON: python };

const succeeds = (command: string, args: string[]): boolean =>
  spawnSync(command, args, { cwd: ROOT, env, stdio: 'inherit' }).status === 0;

const runScript = (...args: string[]): boolean =>
  succeeds(process.execPath, ['--import=tsx', ...args]);

// In a process of its own, so that this one takes none of the GPU's memory.
const PROBE = `
  import('typetorch')
    .then((torch) => torch.ones(1, { device: process.env.TYPETORCH_TEST_DEVICE }).item())
    .catch(({ message }) => { console.error('test:cuda cannot run: ' + message); process.exit(1); })`;

function timeSteps(): boolean {
  if (!succeeds(python, ['-c', 'import sys, torch; torch.ones(1, device=sys.argv[1])', device])) {
    console.error(`Set TYPETORCH_PYTHON to a Python whose PyTorch can use '${device}'.`);
    return false;
  }
  const flags = [`--device=${device}`, `--only=${only}`, '--threads=default', '--pytorch-only'];
  return runScript('scripts/bench/main.ts', ...flags);
}

function failedParts(): string[] {
  // One at a time, since a check of memory fills the GPU.
  const failed = readdirSync(`${ROOT}/${CHECKS}`).filter((name) => {
    console.log(`\n== ${name}, on ${device}`);
    return !runScript('--test-reporter=spec', `${CHECKS}/${name}`);
  });
  console.log('\n== timings');
  return timeSteps() ? failed : [...failed, 'timings'];
}

if (succeeds(process.execPath, ['--eval', PROBE])) {
  const failed = failedParts();
  console.log(
    `\nOn ${device}, ${failed.length > 0 ? `these failed: ${failed.join(', ')}` : 'all passed'}`,
  );
  process.exitCode = failed.length > 0 ? 1 : 0;
} else {
  process.exitCode = 1;
}
