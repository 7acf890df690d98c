// A JavaScript runner's side of contestant.ts.
import { createInterface } from 'node:readline';
import type { Job } from './contestant.js';

export type Work = () => unknown;

export const THREADS = Number(process.env.BENCH_THREADS) || undefined;

/** `settle` waits for work that a device has queued. */
export async function serve(
  prepare: (job: Job) => Work | undefined,
  settle = (): void => {},
): Promise<void> {
  let work: Work | undefined;
  function answer(question: Job | number | 'peak'): unknown {
    if (question === 'peak') return process.resourceUsage().maxRSS * 1024;
    if (typeof question === 'object') return (work = prepare(question)) !== undefined;
    settle();
    const start = performance.now();
    for (let unit = 0; unit < question; unit++) work!();
    settle();
    return (performance.now() - start) / 1000 / question;
  }
  for await (const line of createInterface({ input: process.stdin })) {
    console.log(JSON.stringify(answer(JSON.parse(line) as Job)));
  }
}
