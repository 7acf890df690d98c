// One call of a compiled function: segments, with eager calls between them.
import { addon } from '../binding/addon.js';
import { execute, type Interceptor, type Operator, setInterceptor } from '../core/dispatch.js';
import { isDeferrable } from './deferrable.js';
import type { Recordings } from './recordings.js';
import { NOT_DEFERRED, Segment } from './segment.js';

/** How a compiled function's calls have gone. */
export interface CompileStats {
  /** Calls whose deferred work all ran as plans. */
  hits: number;
  /** Calls that ran eagerly, in whole or in part. */
  misses: number;
  /** How many misses had each cause. */
  reasons: Record<string, number>;
  /** How often each operator cut the body short, as `item` does. */
  flushes: Record<string, number>;
}

function count(tally: Record<string, number>, key: string): void {
  tally[key] = (Object.hasOwn(tally, key) ? tally[key] : 0) + 1;
}

export class Session implements Interceptor {
  /** Whether a placeholder that the program keeps would pin too much memory. */
  isHeavy = false;

  readonly #recordings: Recordings;
  readonly #stats: CompileStats;
  #segment: Segment | undefined;
  #miss: string | undefined;
  #ranPlan = false;

  constructor(recordings: Recordings, stats: CompileStats) {
    this.#recordings = recordings;
    this.#stats = stats;
  }

  call(operator: Operator, args: readonly unknown[]): unknown {
    const segment = this.#segment ?? this.#open();
    let result = segment ? segment.defer(operator, args) : NOT_DEFERRED;
    if (result === NOT_DEFERRED && segment && isDeferrable(operator, args)) {
      try {
        result = segment.record(operator, args);
      } catch (error) {
        this.#close();
        throw error;
      }
    }
    if (result !== NOT_DEFERRED) return result;

    this.flush(operator.call);
    // Hooks and custom functions that this call reaches run eagerly too.
    setInterceptor(undefined);
    try {
      return execute(operator, args);
    } finally {
      setInterceptor(this);
    }
  }

  flush(cause: string): void {
    count(this.#stats.flushes, cause);
    this.#close();
  }

  end(): void {
    try {
      this.#close();
    } finally {
      const miss = this.#miss ?? (this.#ranPlan ? undefined : 'nothing could be deferred');
      if (miss === undefined) this.#stats.hits++;
      else recordMiss(this.#stats, miss);
    }
  }

  #open(): Segment | undefined {
    const modes = addon.describeModes();
    if (modes < 0) this.#miss ??= 'autocast or anomaly detection is on';
    return (this.#segment = modes < 0 ? undefined : new Segment(this.#recordings, modes));
  }

  #close(): void {
    const segment = this.#segment;
    if (!segment) return;
    this.#segment = undefined;
    segment.flush();
    this.#miss ??= segment.miss;
    this.#ranPlan ||= segment.ranPlan;
    this.isHeavy ||= segment.isHeavy;
  }
}

export function recordMiss(stats: CompileStats, reason: string): void {
  stats.misses++;
  count(stats.reasons, reason);
}
