import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { device, isSimulated, runNode } from '../support.js';

const canPlot = existsSync(new URL('../../../node_modules/vega', import.meta.url));
// These take minutes on simulated GPUs, which also lack the LSTM's kernel.
const MODELS = isSimulated ? [] : ['cnn', 'vae', 'gpt', 'lstm'];

test('every example runs', { skip: !canPlot && 'the plotting packages are absent' }, (context) => {
  const out = mkdtempSync(join(tmpdir(), 'typetorch-'));
  context.after(() => rmSync(out, { recursive: true }));
  const flags = ['--epochs=1', '--rows=20', `--device=${device}`, `--out=${out}`];
  const run = runNode(['--import=tsx', 'examples/main.ts', 'all', ...MODELS, ...flags]);
  assert.equal(run.status, 0, run.stderr);
  assert.match(run.stdout, /The report is/);
});
