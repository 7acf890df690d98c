// Records every float32 call of PyTorch's op_db from a seed, and replays them. The recording is too
// large to keep. Usage: npx tsx scripts/record/op-db.ts [--seed N]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { run } from '../../lib/cli/setup/run.mjs';
import { obtainPython } from '../python.js';

const { seed } = parseArgs({ options: { seed: { type: 'string', default: '0' } } }).values;
const cwd = fileURLToPath(new URL('../..', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'typetorch-'));
const recording = (process.env.OP_DB_RECORDING = join(folder, 'op_db.jsonl.gz'));
try {
  await run(await obtainPython(), ['scripts/record/whole_op_db.py', seed, recording], { cwd });
  await run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', 'parity/op-db'], { cwd });
} finally {
  rmSync(folder, { recursive: true });
}
