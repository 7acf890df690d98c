// Times the same work in typetorch and PyTorch, in turns. An argument picks the rows that contain it.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as torch from 'typetorch';
import { obtainPython } from '../python.js';
import { Contestant, type Job } from './contestant.js';
import { saveLateState } from './workloads.js';

interface Row extends Pick<Job, 'workload' | 'args'> {
  label: string;
  /** Units of work in a turn. */
  count: number;
  target?: number;
}

const scratch = mkdtempSync(join(tmpdir(), 'typetorch-bench-'));
const lateState = join(scratch, 'late-state');

// prettier-ignore
const ROWS: Row[] = [
  { label: '1-12-1, SGD, 9 rows', workload: 'tanh', args: [[1, 12, 1], 9, 'SGD'], count: 1000, target: 2 },
  { label: 'MNIST modules, batch 10', workload: 'mnist', args: [10], count: 300, target: 2 },
  { label: 'the same after ten epochs', workload: 'mnist', args: [10, lateState], count: 300, target: 2 },
  { label: 'MNIST modules, batch 256', workload: 'mnist', args: [256], count: 60, target: 1 },
  { label: 'MNIST manual 784-10, batch 10', workload: 'manual', args: [[784, 10], 10], count: 800, target: 1.2 },
  { label: 'MNIST manual 784-256-32-10, batch 10', workload: 'manual', args: [[784, 256, 32, 10], 10], count: 400, target: 1.2 },
  { label: 'MNIST manual 784-256-32-10, batch 256', workload: 'manual', args: [[784, 256, 32, 10], 256], count: 60, target: 1 },
  { label: 'MNIST epoch through the DataLoader', workload: 'epoch', args: [], count: 1, target: 3 },
  { label: 'add, 1 MiB, never disposed of', workload: 'add', args: [2 ** 18], count: 4000, target: 1 / 1.5 },
  { label: '20-64-64-3, Adam, batch 32', workload: 'tanh', args: [[20, 64, 64, 3], 32, 'Adam'], count: 400 },
  { label: '300-500-7, Adam, batch 5', workload: 'tanh', args: [[300, 500, 7], 5, 'Adam'], count: 300 },
  { label: '1000-2000-100, SGD, batch 128', workload: 'tanh', args: [[1000, 2000, 100], 128, 'SGD'], count: 10 },
];

const here = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];
const show = (seconds: number): string =>
  seconds >= 0.1
    ? `${seconds.toFixed(2)} s`
    : `${(seconds * 1e6).toFixed(seconds < 1e-5 ? 2 : 0)} µs`;

/** Median seconds for typetorch, PyTorch, and PyTorch with `fused=True` where it has an optimizer. */
async function race(
  python: string,
  { workload, args, count }: Row,
  threads: number | null,
): Promise<number[]> {
  const job = { workload, args, threads, variant: {} };
  const variants = ['manual', 'add'].includes(workload) ? [{}] : [{}, { fused: true }];
  const contestants = [
    new Contestant(process.execPath, ['--import', 'tsx', here('runner.ts')], job),
    ...variants.map((variant) => new Contestant(python, [here('runner.py')], { ...job, variant })),
  ];
  const [warmUps, turns] = count > 1 ? [3, 9] : [0, 3];
  const times = contestants.map((): number[] => []);
  try {
    for (const contestant of contestants) await contestant.time(0); // waits for its set-up
    for (let turn = 0; turn < warmUps + turns; turn++) {
      for (const [index, contestant] of contestants.entries())
        times[index].push(await contestant.time(count));
    }
  } finally {
    for (const contestant of contestants) contestant.close();
  }
  return times.map((all) => median(all.slice(warmUps)));
}

try {
  const python = await obtainPython();
  const rows = ROWS.filter(({ label }) => label.includes(process.argv[2] ?? ''));
  if (rows.some(({ args }) => args.includes(lateState))) saveLateState(lateState);
  const capability = torch.backends.cpu.get_cpu_capability();
  console.log(
    `${cpus()[0].model}, ${cpus().length} cores, ${capability}, Node ${process.version}\n`,
  );
  console.log('| Work | Threads | typetorch | PyTorch | fused=True | Speed-up | Target |');
  console.log('|---|--:|--:|--:|--:|--:|--:|');
  for (const row of rows) {
    for (const threads of [1, null]) {
      const [ours, ...theirs] = await race(python, row, threads);
      const ratio = Math.min(...theirs) / ours;
      const target = row.target
        ? `${+row.target.toFixed(2)}x${ratio < row.target ? ', missed' : ''}`
        : '';
      const times = [ours, ...theirs].map(show);
      const cells = [
        row.label,
        threads ?? torch.get_num_threads(),
        times[0],
        times[1],
        times[2] ?? '',
        `${ratio.toFixed(2)}x`,
        target,
      ];
      console.log(`| ${cells.join(' | ')} |`);
    }
  }
} finally {
  rmSync(scratch, { recursive: true });
}
