import { native } from '../core/dispatch.js';
import type { Tensor } from '../core/handles.js';
import { describeValue } from '../core/kinds.js';
import { type Args, signature } from '../ops/signature.js';

const create = native<(device: string, isTimed: boolean) => Tensor>(
  'typetorch::new_event',
  'Event',
);
const record = native<(event: Tensor) => void>('typetorch::event_record', 'record');
const query = native<(event: Tensor) => boolean>('typetorch::event_query', 'query');
const wait = native<(event: Tensor) => void>('typetorch::event_synchronize', 'synchronize');
const elapsed = native<(start: Tensor, end: Tensor) => number>(
  'typetorch::event_elapsed_time',
  'elapsed_time',
);

const parse = signature('Event', 'bool enable_timing=false');

/**
 * A mark in the GPU's queue of work.
 *
 * @example
 * const [start, end] = [0, 1].map(() => new torch.cuda.Event({ enable_timing: true }));
 * start.record();
 * net(x);
 * end.record();
 * end.synchronize();
 * console.log(start.elapsed_time(end), 'ms');
 */
export class Event {
  readonly #native: Tensor;

  constructor(...args: Args<'Event'>) {
    this.#native = create('cuda', parse(args).enable_timing);
  }

  /** Puts the mark after the work that the current GPU has been given so far. */
  record(): void {
    record(this.#native);
  }

  /** Whether the GPU has reached the mark. */
  query(): boolean {
    return query(this.#native);
  }

  /** Waits until the GPU has reached the mark. */
  synchronize(): void {
    wait(this.#native);
  }

  /** Milliseconds from this mark to another. Both need `enable_timing`, and must have been reached. */
  elapsed_time(end_event: Event): number {
    if (end_event instanceof Event) return elapsed(this.#native, end_event.#native);
    throw new TypeError(`elapsed_time(): expected an Event, not ${describeValue(end_event)}`);
  }
}
