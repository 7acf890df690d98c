// Sets up the workload that its argument describes, then times as many units as each line asks.
import { createInterface } from 'node:readline';
import * as torch from 'typetorch';
import type { Job } from './contestant.js';
import { type Work, workloads } from './workloads.js';

const job = JSON.parse(process.argv[2]) as Job;
if (job.threads) torch.set_num_threads(job.threads);
torch.manual_seed(0);
const work = (workloads[job.workload] as (...args: unknown[]) => Work)(...job.args);

for await (const line of createInterface({ input: process.stdin })) {
  const count = Number(line);
  const start = performance.now();
  for (let unit = 0; unit < count; unit++) work();
  console.log((performance.now() - start) / 1000 / Math.max(count, 1));
}
