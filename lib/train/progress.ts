const BAR_WIDTH = 24;
const REDRAW_MS = 100;
const PLAIN_LINE_MS = 10_000;

/** A measurement in about four significant digits. Whole numbers stay whole. */
export function formatNumber(value: number): string {
  if (Number.isInteger(value)) return String(value);
  const size = Math.abs(value);
  return size < 1e-3 || size >= 1e6 ? value.toExponential(2) : value.toFixed(4);
}

/**
 * A progress bar on stderr. It draws from `update`, not from a timer, because a training loop never
 * yields to one. Off a terminal it writes a plain line now and then, and one at the end.
 */
export class ProgressBar {
  readonly #label: string;
  readonly #total: number | null;
  readonly #start = performance.now();
  #drawnAt = this.#start;
  #done = 0;

  /** Without a total it only counts. */
  constructor(label: string, total: number | null = null) {
    this.#label = label;
    this.#total = total;
  }

  /** Sets how much of the total is done. */
  update(done = this.#done + 1): void {
    this.#done = done;
    const { isTTY, columns } = process.stderr;
    if (performance.now() - this.#drawnAt < (isTTY ? REDRAW_MS : PLAIN_LINE_MS)) return;
    this.#drawnAt = performance.now();
    const line = this.#line();
    process.stderr.write(isTTY ? `\r${line.slice(0, (columns || 80) - 1)}\x1b[K` : `${line}\n`);
  }

  /** Draws the last state, followed by any scores, and ends the line. */
  close(scores: Readonly<Record<string, number>> = {}): void {
    const notes = Object.entries(scores).map(([name, value]) => `${name} ${formatNumber(value)}`);
    const line = [this.#line(), ...notes].join('  ');
    process.stderr.write(process.stderr.isTTY ? `\r${line}\x1b[K\n` : `${line}\n`);
  }

  #line(): string {
    const seconds = ((performance.now() - this.#start) / 1000).toFixed(1);
    if (this.#total === null) return `${this.#label} ${this.#done} ${seconds} s`;
    const filled = Math.round(BAR_WIDTH * Math.min(1, this.#done / Math.max(1, this.#total)));
    const bar = '#'.repeat(filled).padEnd(BAR_WIDTH, '-');
    return `${this.#label} [${bar}] ${this.#done}/${this.#total} ${seconds} s`;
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
    for (const item of items) {
      yield item;
      bar.update();
    }
  } finally {
    bar.close();
  }
}
