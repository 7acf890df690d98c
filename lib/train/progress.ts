const BAR_WIDTH = 24;
const REDRAW_MS = 100;
const PLAIN_LINE_MS = 10_000;

/**
 * A progress bar on stderr. It draws from `update`, not from a timer, because a training loop never
 * yields to one. Off a terminal it writes a plain line now and then, and one at the end.
 */
export class ProgressBar {
  readonly #label: string;
  readonly #total: number;
  readonly #start = performance.now();
  #drawnAt = this.#start;
  #done = 0;

  constructor(label: string, total: number) {
    this.#label = label;
    this.#total = total;
  }

  /** Sets how much of the total is done. */
  update(done: number): void {
    this.#done = done;
    const interval = process.stderr.isTTY ? REDRAW_MS : PLAIN_LINE_MS;
    if (performance.now() - this.#drawnAt >= interval) this.#draw();
  }

  /** Draws the last state and ends the line. */
  close(): void {
    this.#draw();
    if (process.stderr.isTTY) process.stderr.write('\n');
  }

  #draw(): void {
    this.#drawnAt = performance.now();
    const filled = Math.round(BAR_WIDTH * Math.min(1, this.#done / Math.max(1, this.#total)));
    const bar = '#'.repeat(filled).padEnd(BAR_WIDTH, '-');
    const seconds = ((this.#drawnAt - this.#start) / 1000).toFixed(1);
    const line = `${this.#label} [${bar}] ${this.#done}/${this.#total} ${seconds} s`;
    const { isTTY, columns } = process.stderr;
    process.stderr.write(isTTY ? `\r${line.slice(0, (columns || 80) - 1)}\x1b[K` : `${line}\n`);
  }
}

/**
 * Yields the items while showing a progress bar.
 *
 * @example for (const [x, y] of progress(loader, 'epoch 1')) { ... }
 */
export function* progress<T>(
  items: Iterable<T> & { readonly length: number },
  label = '',
): Generator<T, void> {
  const bar = new ProgressBar(label, items.length);
  try {
    let done = 0;
    for (const item of items) {
      yield item;
      bar.update(++done);
    }
  } finally {
    bar.close();
  }
}
