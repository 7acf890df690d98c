import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { workloads } from './workloads.js';

export interface Job {
  workload: keyof typeof workloads;
  args: unknown[];
  /** `null` leaves the library's default. */
  threads: number | null;
  /** Keyword arguments for Python's twin. */
  variant: object;
}

/** A runner process. It is suspended between turns, since idle OpenMP threads go on spinning. */
export class Contestant {
  readonly #process;
  readonly #lines;

  constructor(command: string, args: string[], job: Job) {
    this.#process = spawn(command, [...args, JSON.stringify(job)], {
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    this.#lines = createInterface({ input: this.#process.stdout })[Symbol.asyncIterator]();
  }

  /** Seconds for one unit of work, averaged over `count`. */
  async time(count: number): Promise<number> {
    this.#process.kill('SIGCONT');
    this.#process.stdin.write(`${count}\n`);
    const line = await this.#lines.next();
    if (line.done) throw new Error(`${this.#process.spawnargs.join(' ')} failed`);
    this.#process.kill('SIGSTOP');
    return Number(line.value);
  }

  close(): void {
    this.#process.kill('SIGKILL');
  }
}
