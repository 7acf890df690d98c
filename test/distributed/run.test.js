import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { runNode, scratchFolder } from '../support/process.js';
import { groupTest, startNode } from './support.js';

const RUN = ['dist/cli/main.js', 'run'];

function script(source) {
  const path = join(scratchFolder(), 'script.cjs');
  writeFileSync(path, source);
  return path;
}

/** A process that has ended may linger until it is reaped. */
function isAlive(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** Two ranks, each with a child, that wait. `ended` is the launcher's status once all are gone. */
async function startWaitingRanks(source = '') {
  const path = script(`${source}
    const child = require('node:child_process').spawn('sleep', ['100']);
    console.log(process.env.RANK, process.pid, child.pid);
    setInterval(() => {}, 1000);`);
  const { child, output, ended } = startNode([...RUN, '--nproc-per-node', '2', path]);
  const lines = () => output.stdout.split('\n').slice(0, -1);
  await vi.waitFor(() => expect(lines()).toHaveLength(2), 30_000);
  const pids = lines()
    .sort()
    .flatMap((line) => line.split(' ').slice(1).map(Number));
  const allGone = async (status) => {
    await vi.waitFor(() => expect(pids.filter(isAlive)).toEqual([]), 10_000);
    return status;
  };
  return { launcher: child, firstRank: pids[0], output, ended: ended.then(allGone) };
}

describe.runIf(process.platform === 'linux')('typetorch run', () => {
  test("gives each rank torchrun's variables and the script's arguments", async () => {
    const path = script(`
      const { RANK, LOCAL_RANK, WORLD_SIZE, MASTER_ADDR, MASTER_PORT } = process.env;
      console.log(RANK, LOCAL_RANK, WORLD_SIZE, MASTER_ADDR, MASTER_PORT, ...process.argv.slice(2));`);
    const flags = '--nproc-per-node=2 --nnodes 3 --node-rank 1 --master-addr 127.0.0.2'.split(' ');
    const { status, stdout } = await runNode([...RUN, ...flags, path, '--nnodes', 'a']);
    expect(status).toBe(0);
    expect(stdout.trim().split('\n').sort()).toEqual([
      '2 0 6 127.0.0.2 29500 --nnodes a',
      '3 1 6 127.0.0.2 29500 --nnodes a',
    ]);
  });

  test('stops the other ranks when one fails, and takes its status', async () => {
    const ranks = await startWaitingRanks("process.on('SIGUSR2', () => process.exit(7));");
    process.kill(ranks.firstRank, 'SIGUSR2');
    expect(await ranks.ended).toBe(7);
    expect(ranks.output.stderr).toBe('Rank 0 ended with status 7\n');
  });

  test('passes signals on', async () => {
    const ranks = await startWaitingRanks(
      "process.on('SIGINT', () => { console.error('interrupted'); process.exit(); });",
    );
    ranks.launcher.kill('SIGINT');
    expect(await ranks.ended).toBe(130);
    expect(ranks.output.stderr).toBe('interrupted\ninterrupted\n');
  });

  test('leaves no process behind even when it is killed', async () => {
    const ranks = await startWaitingRanks();
    ranks.launcher.kill('SIGKILL');
    expect(await ranks.ended).toBe('SIGKILL');
  });

  test.each([
    ['', 'Name the script'],
    ['missing.js', 'There is no file'],
    ['--nproc-per-node 0 a.js', '--nproc-per-node must be a whole number from 1'],
    ['--nnodes 2 a.js', 'need --master-addr'],
    ['--gpus=2 a.js', "Unknown option '--gpus'"],
  ])("refuses '%s'", async (line, message) => {
    const { status, stderr } = await runNode([...RUN, ...line.split(' ').filter(Boolean)]);
    expect(status).toBe(2);
    expect(stderr).toContain(message);
  });

  groupTest('runs the TypeScript example', async () => {
    const args = ['--nproc-per-node', '2', 'examples/distributed/mnist.ts', '--epochs', '1'];
    const { status, stdout, stderr } = await runNode([...RUN, ...args], { timeout: 100_000 });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(Number(/^epoch 1: test accuracy (.*)%\n$/.exec(stdout)[1])).toBeGreaterThan(93);
  });
});
