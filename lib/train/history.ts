import { appendFileSync, existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { ValueError } from '../core/errors.js';
import { describeValue, isPlainObject } from '../core/kinds.js';
import { type Args, signature } from '../ops/signature.js';
import { cellsOf, csvLines, csvTable } from './csv.js';
import { writeText } from './text-file.js';

/** Measurements by name, such as `{ loss: 0.31, accuracy: 0.92 }`. */
export type Scores = Record<string, number>;

const parse = signature('History', 'str? path=null, *, bool overwrite=false');
const parseCsv = signature('to_csv', 'str? path=null');
const parseJson = signature('to_json', 'str? path=null');

function checkScores(call: string, scores: unknown): Scores {
  if (!isPlainObject(scores)) {
    throw new TypeError(`${call}(): expected an object of numbers, not ${describeValue(scores)}`);
  }
  const wrong = Object.keys(scores).find((name) => typeof scores[name] !== 'number');
  if (wrong === undefined) return scores as Scores;
  throw new TypeError(
    `${call}(): '${wrong}' must be a number, not ${describeValue(scores[wrong])}`,
  );
}

function saved(call: string, text: string, path: string | null): string {
  if (path !== null) writeText(call, path, text);
  return text;
}

/**
 * A run's scores, one row for each epoch. Given a path, it writes each row to that CSV file as it
 * arrives, so an interrupted run keeps its finished epochs.
 *
 * @example
 * const history = new History('runs/first.csv');
 * history.append({ loss: 0.31, val_loss: 0.35 });
 */
export class History {
  readonly path: string | null;
  #rows: Readonly<Scores>[] = [];
  #columns = new Set<string>();

  constructor(...args: Args<'History'>) {
    const { path, overwrite } = parse(args);
    this.path = path;
    if (path === null) return;
    if (!overwrite && existsSync(path)) {
      throw new ValueError(`History(): ${path} exists; give another path, or { overwrite: true }`);
    }
    mkdirSync(dirname(path), { recursive: true });
  }

  /** The number of epochs. */
  get length(): number {
    return this.#rows.length;
  }

  /** The scores of each epoch so far. */
  get rows(): readonly Readonly<Scores>[] {
    return this.#rows;
  }

  /** The names in the rows, starting with `epoch`. */
  get columns(): string[] {
    return [...this.#columns];
  }

  /** The latest row. */
  get last(): Readonly<Scores> {
    if (this.length === 0) throw new ValueError('History.last: no epoch has been recorded');
    return this.#rows[this.length - 1];
  }

  /** Adds a row. Epochs are numbered from 1, unless the row has an `epoch` of its own. */
  append(scores: Readonly<Scores>): void {
    const known = this.#columns.size;
    const row = this.#add(checkScores('append', scores));
    if (this.path === null) return;
    if (this.#columns.size > known) this.to_csv(this.path);
    else appendFileSync(this.path, csvLines([cellsOf(row, this.columns)]));
  }

  /** One value for each row; NaN where a row lacks it. */
  column(name: string): number[] {
    if (this.#columns.has(name)) return this.#rows.map((row) => cellsOf(row, [name])[0] ?? NaN);
    throw new ValueError(
      `column(): the history has no ${describeValue(name)}, only [${this.columns.join(', ')}]`,
    );
  }

  /** The rows as CSV text, which is also written to `path` if one is given. */
  to_csv(...args: Args<'to_csv'>): string {
    return saved('to_csv', csvTable(this.#rows), parseCsv(args).path);
  }

  /** The rows as a JSON array, likewise. JSON has no NaN or infinity, so they become null. */
  to_json(...args: Args<'to_json'>): string {
    return saved('to_json', `${JSON.stringify(this, null, 2)}\n`, parseJson(args).path);
  }

  /** The rows, for `JSON.stringify`. */
  toJSON(): readonly Readonly<Scores>[] {
    return this.#rows;
  }

  /** A copy of the rows, for a checkpoint. */
  state_dict(): { rows: Scores[] } {
    return { rows: this.#rows.map((row) => ({ ...row })) };
  }

  /** Replaces the rows, in the CSV file too. */
  load_state_dict({ rows }: { rows: readonly Scores[] }): void {
    const checked = rows.map((row) => checkScores('load_state_dict', row));
    this.#rows = [];
    this.#columns.clear();
    for (const row of checked) this.#add(row);
    this.to_csv(this.path);
  }

  #add(scores: Scores): Readonly<Scores> {
    const row = Object.freeze({ epoch: this.length + 1, ...scores });
    this.#rows.push(row);
    for (const name of Object.keys(row)) this.#columns.add(name);
    return row;
  }
}
