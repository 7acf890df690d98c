import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import * as torch from 'typetorch';
import { expect, onTestFinished, test } from 'vitest';
import { rankEnvironments } from '../../dist/cli/run/index.js';
import { ROOT, runNode, runScript } from '../support/process.js';

export const groupTest = test.runIf(torch.distributed.is_available());

export const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

export const environments = (processes, host = '127.0.0.1') =>
  rankEnvironments({ processes, nodes: 1, nodeRank: 0, host });

/** Runs the source, with `dist` and `rank` defined, in a process for each rank. */
export async function runRanks(source, count = 2) {
  const prelude = 'const dist = torch.distributed, rank = Number(process.env.RANK);';
  const all = await environments(count);
  return Promise.all(
    all.map((env) => runScript(`${prelude}\n${source}`, { env, timeout: 60_000 })),
  );
}

/**
 * Makes a test of each scenario that a file exports. Starting processes is slow, so one set of
 * ranks runs them all.
 */
export function testScenarios(file, scenarios, count) {
  let outcome;
  const runAll = async () =>
    Promise.all(
      (await environments(count)).map((env) =>
        runNode([beside('rank.js'), beside(file)], { env, timeout: 90_000 }),
      ),
    );
  groupTest.each(Object.keys(scenarios))('%s', async (name) => {
    for (const { status, stdout, stderr } of await (outcome ??= runAll())) {
      expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
      expect(JSON.parse(stdout)[name]).toBe('passed');
    }
  });
}

/** Starts Node, for a test that acts while it runs. */
export function startNode(args, env) {
  const child = spawn(process.execPath, args, { cwd: ROOT, env: { ...process.env, ...env } });
  onTestFinished(() => child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name in output) child[name].on('data', (data) => (output[name] += data));
  const ended = once(child, 'close').then(([code, signal]) => code ?? signal);
  return { child, output, ended };
}
