import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { EXAMPLES } from '../../examples/catalog.ts';
import { parseCommand } from '../../examples/common/command-line.ts';
import { ROOT, runNode, scratchFolder } from '../support/process.js';
import { readCsv, runExample } from './support.js';

/** What `npm start` runs. */
const START = ['node_modules/tsx/dist/cli.mjs', 'examples/main.ts'];
const TUTORIALS =
  'gates perceptron temperature mnist binary regression activations architecture dropout l2 kfold'.split(
    ' ',
  );

test('names: none, several, and all', () => {
  expect(parseCommand([]).names).toEqual(['temperature', 'mnist']);
  expect(parseCommand(['l2', 'gates', 'l2']).names).toEqual(['l2', 'gates']);
  expect(parseCommand(['all']).names).toEqual(expect.arrayContaining(TUTORIALS));
});

test.each([
  [['mnsit'], /no example 'mnsit'[^]*mnist/],
  [['toString'], /no example 'toString'/],
  [['--epochs', '0'], /--epochs must be a whole number from 1, not '0'/],
  [['--batch-size', '2.5'], /--batch-size must be a whole number/],
  [['--lr', '1,5'], /--lr must be a positive number, not '1,5'/],
  [['--seed', ''], /--seed must be a whole number/],
  [['--epoch', '3'], /Unknown option '--epoch'/],
])('%j is refused', (args, message) => {
  expect(() => parseCommand(args)).toThrow(message);
});

test.each(['--list', '--help'])('%s names every example', async (flag) => {
  const { status, stdout } = await runNode([...START, flag]);
  expect(status).toBe(0);
  for (const name of Object.keys(EXAMPLES)) expect(stdout).toContain(`  ${name} `);
});

test('the options reach the run, which writes CSV files, figures and a report', async () => {
  const out = scratchFolder();
  const options = [
    '--epochs',
    '3',
    '--batch-size',
    '40',
    '--lr',
    '0.02',
    '--rows',
    '100',
    '--seed',
    '5',
  ];
  const { status, stderr } = await runNode([
    ...START,
    'regression',
    ...options,
    '--device',
    'cpu',
    '--out',
    out,
  ]);
  expect(status).toBe(0);
  expect(stderr).toMatch(/^modules, lr 0.02, epoch 3\/3 \[#+\] 3\/3 /m);
  const folder = join(out, ...readdirSync(out));
  for (const file of [
    'report.html',
    'regression-one-layer-loss.svg',
    'regression-one-layer-loss.png',
  ]) {
    expect(existsSync(join(folder, file))).toBe(true);
  }

  const file = 'regression-manual-lr-0.02';
  const budget = { epochs: 3, batch_size: 40, lr: 0.02, rows: 100 };
  const written = readCsv(join(folder, `${file}.csv`));
  expect((await runExample('regression', { ...budget, seed: 5 })).csv(file)).toEqual(written);
  expect((await runExample('regression', { ...budget, seed: 6 })).csv(file)).not.toEqual(written);
});

test('a device that does not exist is refused before anything is written', async () => {
  const out = scratchFolder();
  const { status, stderr } = await runNode([...START, 'gates', '--device', 'abacus', '--out', out]);
  expect(status).toBe(1);
  expect(stderr).toContain('abacus');
  expect(readdirSync(out)).toEqual([]);
});

test.each(['regression', 'temperature'])('%s stops when its loss blows up', async (name) => {
  await expect(runExample(name, { lr: 1e6, rows: 400 })).rejects.toThrow(
    /epoch \d+; try a lower --lr/,
  );
});

test.skipIf(process.platform === 'win32')(
  'Ctrl-C ends a run, and its finished epochs are on disk',
  async () => {
    const out = scratchFolder();
    const args = [...START, 'regression', '--epochs', '10000000', '--lr', '0.01', '--out', out];
    const child = spawn(process.execPath, args, {
      cwd: ROOT,
      detached: true,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const closed = once(child, 'close');
    onTestFinished(() => child.stderr.closed || process.kill(-child.pid, 'SIGKILL'));
    let log = '';
    child.stderr.on('data', (chunk) => (log += chunk));
    await expect.poll(() => log, { timeout: 100_000 }).toContain('epoch 4/');
    process.kill(-child.pid, 'SIGINT');
    await closed;

    const folder = join(out, ...readdirSync(out));
    const rows = readCsv(join(folder, 'regression-manual-lr-0.01.csv'));
    expect(rows.length).toBeGreaterThanOrEqual(3);
    expect(rows.at(-1)).toEqual({
      epoch: rows.length,
      train_loss: expect.any(Number),
      test_loss: expect.any(Number),
    });
    expect(existsSync(join(folder, 'report.html'))).toBe(true);
  },
);
