import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeValue, isPlainObject } from '../core/kinds.js';
import { type Args, signature } from '../ops/signature.js';
import { type Cell, csvTable } from '../train/csv.js';
import { History } from '../train/history.js';
import { writeText } from '../train/text-file.js';
import { Figure } from './figure.js';
import * as html from './html.js';

const parse = signature('Report', "str title, *, str root='runs'");
const parseText = signature('Report.text', 'str text');

/** A file name that is safe on every system. */
function slug(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+(\.\p{N}+)?/gu) ?? ['untitled'];
  return [...words.join('-')].slice(0, 50).join('');
}

/** The first of `name`, `name-2`, `name-3` ... that `claim` accepts. */
function firstFree(name: string, claim: (candidate: string) => boolean): string {
  for (let count = 1; ; count++) {
    const candidate = count === 1 ? name : `${name}-${count}`;
    if (claim(candidate)) return candidate;
  }
}

/** Making a folder is atomic, so runs that start together cannot get the same one. */
function madeFolder(path: string): boolean {
  try {
    mkdirSync(path);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

/**
 * A run's results, in a new folder under `root`: CSV files, figures, and one self-contained
 * `report.html`, which is complete after every addition.
 *
 * @example
 * const report = new Report('first try');
 * const history = fit(net, loader, { loss_fn, optimizer, history: report.history('net') });
 * await report.figure(curves(history, { title: 'Loss' }));
 */
export class Report {
  readonly folder: string;
  /** Where `report.html` is. */
  readonly path: string;
  readonly #title: string;
  readonly #parts: string[] = [];
  readonly #files = new Set<string>();

  constructor(...args: Args<'Report'>) {
    const { title, root } = parse(args);
    const now = new Date().toISOString().replace(/:|\.\d+/g, '');
    mkdirSync(root, { recursive: true });
    this.folder = firstFree(join(root, `${now}-${slug(title)}`), madeFolder);
    this.path = join(this.folder, 'report.html');
    this.#title = title;
    this.#add('');
  }

  /** Starts a section. */
  heading(...args: Args<'Report.text'>): void {
    this.#add(html.element('h2', parseText(args).text));
  }

  /** Adds a paragraph. */
  text(...args: Args<'Report.text'>): void {
    this.#add(html.element('p', parseText(args).text));
  }

  /** Adds a table with a column for each key, and saves it unrounded as CSV. */
  table(caption: string, rows: readonly Readonly<Record<string, Cell>>[]): void {
    const isCell = (value: unknown): boolean => Object(value) !== value;
    const isRow = (row: unknown): boolean => isPlainObject(row) && Object.values(row).every(isCell);
    if (typeof caption !== 'string' || !Array.isArray(rows) || !rows.every(isRow)) {
      throw new TypeError(
        `table(): expected a caption and an array of objects that hold text and numbers, not ${describeValue(caption)} and ${describeValue(rows)}`,
      );
    }
    writeFileSync(`${this.#newFile(caption, '.csv')}.csv`, csvTable(rows));
    this.#add(html.table(caption, rows));
  }

  /** Adds a figure, and saves it as SVG and PNG under its title. */
  async figure(figure: Figure): Promise<void> {
    if (!(figure instanceof Figure)) {
      throw new TypeError(`figure(): expected a Figure, not ${describeValue(figure)}`);
    }
    const stem = this.#newFile(figure.title, '.svg');
    this.#add(html.image(figure.title, await figure.to_svg()));
    for (const extension of ['.svg', '.png']) await figure.save(stem + extension);
  }

  /** An empty history that writes itself to a CSV file in the folder. */
  history(...args: Args<'Report.text'>): History {
    return new History(`${this.#newFile(parseText(args).text, '.csv')}.csv`);
  }

  /** A path that is free with this extension, without it. */
  #newFile(name: string, extension: string): string {
    const isFree = (stem: string): boolean =>
      !this.#files.has(stem + extension) && !existsSync(stem + extension);
    const stem = firstFree(join(this.folder, slug(name)), isFree);
    this.#files.add(stem + extension);
    return stem;
  }

  #add(part: string): void {
    this.#parts.push(part);
    writeText('Report', this.path, html.page(this.#title, this.#parts));
  }
}
