import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

export interface Job {
  workload: string;
  args: unknown[];
  /** Options that only one library has, such as `fused`. */
  variant: object;
  device: string;
}

/**
 * A runner process, which answers each line of JSON with one. It is suspended between turns, since
 * idle OpenMP threads go on spinning.
 */
export class Contestant {
  readonly #process;
  readonly #lines;

  /** Without `threads`, the library keeps its default. */
  constructor([command, ...args]: string[], threads?: number) {
    const env = { ...process.env, BENCH_THREADS: threads?.toString() };
    this.#process = spawn(command, args, { env, stdio: ['pipe', 'pipe', 'inherit'] });
    this.#lines = createInterface({ input: this.#process.stdout })[Symbol.asyncIterator]();
  }

  /** Sets the job up, unless the runner has no such workload or variant. */
  prepare(job: Job): Promise<boolean> {
    return this.#ask(job);
  }

  /** Seconds for one unit of work, averaged over `count`. */
  time(count: number): Promise<number> {
    return this.#ask(count);
  }

  peakBytes(): Promise<number> {
    return this.#ask('peak');
  }

  close(): void {
    this.#process.kill('SIGKILL');
  }

  async #ask<Answer>(question: unknown): Promise<Answer> {
    this.#process.kill('SIGCONT');
    this.#process.stdin.write(`${JSON.stringify(question)}\n`);
    const line = await this.#lines.next();
    if (line.done) throw new Error(`${this.#process.spawnargs.join(' ')} failed`);
    this.#process.kill('SIGSTOP');
    return JSON.parse(line.value) as Answer;
  }
}
