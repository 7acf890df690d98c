// `npm run bench:distributed`: a training step under DistributedDataParallel, beside Python's.
import { execFile } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { rankEnvironments } from '../../../lib/cli/run/index.js';
import { obtainPython } from '../../python.js';

export interface Job {
  widths: number[];
  /** Rows on each rank. */
  batch: number;
  steps: number;
  /** Python fuses its optimizer, and typetorch compiles the step. */
  tuned: boolean;
}

const { values: options } = parseArgs({
  options: { ranks: { type: 'string', default: '2' }, quick: { type: 'boolean', default: false } },
});
const ROUNDS = options.quick ? 1 : 3;
const WORKLOADS = [
  { widths: [1, 12, 1], batch: 9, steps: 1000 },
  { widths: [784, 192, 96, 10], batch: 10, steps: 500 },
  { widths: [784, 192, 96, 10], batch: 256, steps: 200 },
  { widths: [1024, 2048, 2048, 10], batch: 64, steps: 20 },
];

const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
const python = [await obtainPython(), beside('rank.py')];
const node = [process.execPath, '--import', 'tsx', beside('rank.ts')];
const CONTESTANTS = [
  { name: 'PyTorch', command: python, tuned: false },
  { name: 'PyTorch, fused', command: python, tuned: true },
  { name: 'typetorch', command: node, tuned: false },
  { name: 'typetorch, compiled', command: node, tuned: true },
];

type Measure = [seconds: number, loss: number];

/** Rank 0's time for a step, and its last loss, for each job. */
async function measure([program, ...args]: string[], jobs: Job[]): Promise<Measure[]> {
  const launch = { processes: Number(options.ranks), nodes: 1, nodeRank: 0, host: '127.0.0.1' };
  const ranks = (await rankEnvironments({ ...launch, port: undefined })).map((env) =>
    promisify(execFile)(program, [...args, JSON.stringify(jobs)], {
      env: { ...env, GLOO_SOCKET_IFNAME: 'lo' },
    }),
  );
  const [{ stdout }] = await Promise.all(ranks);
  return JSON.parse(stdout.trim().split('\n').at(-1)!) as Measure[];
}

const rounds: Measure[][][] = [];
for (let round = 0; round < ROUNDS; round++) {
  rounds.push([]);
  for (const { command, tuned } of CONTESTANTS) {
    const scale = options.quick ? 10 : 1;
    const jobs = WORKLOADS.map((work) => ({ ...work, steps: work.steps / scale, tuned }));
    rounds[round].push(await measure(command, jobs));
  }
}

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1];

console.log(`Microseconds a step: ${options.ranks} ranks, Gloo on loopback, ${cpus()[0].model}\n`);
console.log(`| Network | Rows a rank | ${CONTESTANTS.map(({ name }) => name).join(' | ')} |`);
console.log(`|${' --- |'.repeat(2 + CONTESTANTS.length)}`);
WORKLOADS.forEach(({ widths, batch }, work) => {
  const times = CONTESTANTS.map((_, who) => median(rounds.map((round) => round[who][work][0])));
  const cells = times.map((time) => `${Math.round(time * 1e6)} (${(times[0] / time).toFixed(2)}x)`);
  console.log(`| ${widths.join('-')} | ${batch} | ${cells.join(' | ')} |`);

  const losses = rounds[0].map((measures) => measures[work][1]);
  if (losses.some((loss) => !(Math.abs(loss - losses[0]) <= 1e-2 * losses[0]))) {
    throw new Error(`The contestants did different work: their losses are ${losses.join(', ')}`);
  }
});
