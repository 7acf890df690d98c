// Times the same work in typetorch and its peers, and prints Markdown tables.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import * as torch from 'typetorch';
import { enter, type Entrant } from './entrants.js';
import { Field, type Figures, footprint } from './race.js';
import { OPERATOR_ROWS, type Row, trainingRows } from './rows.js';
import { saveLateState } from './typetorch/training.js';

const FOOTPRINT = 'start-up and memory';

const { values: options } = parseArgs({
  options: {
    only: { type: 'string', default: '' },
    threads: { type: 'string', multiple: true, default: ['1', 'default'] },
    device: { type: 'string', default: 'cpu' },
    'pytorch-only': { type: 'boolean', default: false },
  },
});
const wanted = new RegExp(options.only, 'i');

function showTime(seconds?: number): string {
  if (seconds === undefined) return '';
  const [scale, unit] = seconds >= 1 ? [1, 's'] : seconds >= 1e-3 ? [1e3, 'ms'] : [1e6, 'µs'];
  return `${Number((seconds * scale).toPrecision(3))} ${unit}`;
}

function showRatio(theirs?: number, ours?: number, target?: number): string {
  if (theirs === undefined || ours === undefined) return '';
  const ratio = `${(theirs / ours).toFixed(2)}x`;
  if (target === undefined) return ratio;
  return `${theirs / ours < target ? `**${ratio}**` : ratio} (${+target.toFixed(2)})`;
}

const printRow = (cells: unknown[]): void => console.log(`| ${cells.join(' | ')} |`);

function printHeading(title: string, columns: string[]): void {
  console.log(`\n### ${title}\n`);
  printRow(['Work', ...columns]);
  printRow(['---', ...columns.map(() => '--:')]);
}

function trainingCells(times: Figures, { targets }: Row, entrants: Entrant[]): string[] {
  const best = Math.min(times.PyTorch!, times.fused ?? Infinity);
  return [
    ...entrants.map(({ name }) => showTime(times[name])),
    showRatio(best, times.typetorch, targets.eager),
    showRatio(best, times.compiled, targets.compiled),
    showRatio(times.JAX, times.compiled, targets.overJax),
  ];
}

async function printRaces(entrants: Entrant[], training: Row[], threads: string): Promise<void> {
  const operators = OPERATOR_ROWS.filter(({ label }) => wanted.test(label));
  const count = Number(threads) || undefined;
  const setting = count === 1 ? 'one thread' : `${count ?? torch.get_num_threads()} threads`;
  const field = new Field(entrants, options.device, count);
  try {
    const ratios = ['Eager over PyTorch', 'Compiled over PyTorch', 'Compiled over JAX'];
    if (training.length > 0)
      printHeading(`Steps, ${setting}`, [...entrants.map(({ name }) => name), ...ratios]);
    for (const row of training)
      printRow([row.label, ...trainingCells(await field.race(row), row, entrants)]);

    if (operators.length > 0)
      printHeading(`Operators, ${setting}`, ['typetorch', 'PyTorch', 'Speed-up']);
    for (const row of operators) {
      const { typetorch, PyTorch } = await field.race(row);
      printRow([
        row.label,
        showTime(typetorch),
        showTime(PyTorch),
        showRatio(PyTorch, typetorch, row.targets.eager),
      ]);
    }
  } finally {
    field.close();
  }
}

async function printFootprint(entrants: Entrant[], row: Row): Promise<void> {
  const { startUp, nextTwo, peak } = await footprint(entrants, row, options.device);
  const names = entrants.map(({ name }) => name);
  printHeading(`Start-up and memory: ${row.label}`, names);
  printRow([
    'Launch to the end of the first step',
    ...names.map((name) => showTime(startUp[name])),
  ]);
  printRow(['The second and third steps', ...names.map((name) => showTime(nextTwo[name]))]);
  printRow([
    'Peak resident memory',
    ...names.map((name) => `${Math.round(peak[name]! / 2 ** 20)} MiB`),
  ]);
}

const scratch = mkdtempSync(join(tmpdir(), 'typetorch-bench-'));
try {
  process.env.BENCH_SCRATCH = scratch;
  const entrants = await enter(options.device === 'cpu' && !options['pytorch-only']);
  const lateState = join(scratch, 'late-state.pt');
  const allTraining = trainingRows(lateState);
  const training = allTraining.filter(({ label }) => wanted.test(label));
  if (training.some(({ args }) => args.includes(lateState))) saveLateState(lateState);

  const capability = torch.backends.cpu.get_cpu_capability();
  console.log(
    `${cpus()[0].model}, ${cpus().length} cores, ${capability}, Node ${process.version}, on ${options.device}`,
  );
  console.log('A target is in brackets, and a figure that misses it is bold.');
  for (const threads of options.threads) await printRaces(entrants, training, threads);
  if (wanted.test(FOOTPRINT)) await printFootprint(entrants, allTraining[1]);
} finally {
  rmSync(scratch, { recursive: true });
}
