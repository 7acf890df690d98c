// Times loading a 1 GiB checkpoint, here and in PyTorch: fresh processes in turn, with the file in
// the page cache. Run it as `npm run bench:load`.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { obtainPython } from '../python.js';

const ROUNDS = 5;

const WRITE = `
import sys, torch
torch.save({f"layer{i}": torch.ones(2048, 2048) for i in range(64)}, sys.argv[1])`;

// Each prints seconds, CPU seconds, and the process's peak in KiB before and after.
const IN_PYTHON = `
import resource, sys, time, torch
peak = lambda: resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // (1024 if sys.platform == "darwin" else 1)
before, start, cpu = peak(), time.perf_counter(), time.process_time()
loaded = torch.load(sys.argv[1], weights_only=True)
print([time.perf_counter() - start, time.process_time() - cpu, before, peak()])`;

const IN_NODE = `
import * as torch from 'typetorch';
const peak = () => process.resourceUsage().maxRSS;
const [before, start, cpu] = [peak(), performance.now(), process.cpuUsage()];
const loaded = torch.load(process.argv[1]);
const { user, system } = process.cpuUsage(cpu);
console.log(JSON.stringify([(performance.now() - start) / 1e3, (user + system) / 1e6, before, peak()]));`;

const python = await obtainPython();
const folder = mkdtempSync(join(tmpdir(), 'typetorch-load-'));
const file = join(folder, 'model.pt');

const measure = (command: string, ...args: string[]): number[] =>
  JSON.parse(execFileSync(command, [...args, file], { encoding: 'utf8' })) as number[];

function summarize(rounds: number[][]): Record<string, number> {
  const median = (column: number): number =>
    rounds.map((round) => round[column]).sort((a, b) => a - b)[ROUNDS >> 1];
  return {
    seconds: Number(median(0).toFixed(3)),
    'CPU seconds': Number(median(1).toFixed(3)),
    'MiB before': Math.round(median(2) / 1024),
    'peak MiB': Math.round(median(3) / 1024),
  };
}

try {
  execFileSync(python, ['-c', WRITE, file]);
  const [theirs, ours]: number[][][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    theirs.push(measure(python, '-c', IN_PYTHON));
    ours.push(measure(process.execPath, '--input-type=module', '--eval', IN_NODE));
  }
  console.table({ PyTorch: summarize(theirs), typetorch: summarize(ours) });
} finally {
  rmSync(folder, { recursive: true });
}
