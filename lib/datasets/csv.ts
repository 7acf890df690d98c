import { fileURLToPath } from 'node:url';
import { float32, float64 } from '../core/constants.js';
import { ValueError } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import { describeValue } from '../core/kinds.js';
import { wrongType } from '../data/arguments.js';
import { get_default_dtype } from '../ops/runtime.js';
import { type Args, signature, type Values as Options } from '../ops/signature.js';
import { Labels, Values } from './csv-columns.js';
import { type ColumnKey, findLayout, type Layout } from './csv-layout.js';
import { type DecimalMark, looksNumeric, NumberReader } from './csv-numbers.js';
import { CsvFault, isBlank, readRows, type Row, tidy } from './csv-rows.js';

/** A table as tensors. */
export interface Table {
  /** `[rows, columns]`. */
  features: Tensor;
  /**
   * `[rows]`: int64 indices into `classes` for text, and otherwise numbers. `[rows, targets]` if
   * `target` is an array or is left out.
   */
  targets: Tensor;
  /** The names of the features, in their order. */
  columns: string[];
  /** What each class index stands for; null if the targets are numbers. */
  classes: string[] | null;
}

type Types = {
  path: string | URL;
  target: ColumnKey | readonly ColumnKey[];
  features: readonly ColumnKey[];
  decimal: DecimalMark;
};
type Settings = Options<'read_csv', Types>;

const parse = signature(
  'read_csv',
  `custom path, *, custom? target=null, custom? features=null, str[]? classes=null,
   str? delimiter=null, custom? decimal=null, bool header=true, integer? skiprows=null,
   str encoding='utf-8', ScalarType? dtype=null`,
);

const areKeys = (keys: unknown): boolean =>
  Array.isArray(keys) && keys.every((key) => typeof key === 'string' || Number.isInteger(key));

function checkSettings(settings: Settings): void {
  const { path, target, features, classes, delimiter, decimal, dtype } = settings;
  const check = (name: keyof Settings, isRight: boolean, wanted: string): void => {
    if (settings[name] !== null && !isRight)
      throw wrongType('read_csv', name, wanted, settings[name]);
  };
  check('path', typeof path === 'string' || path instanceof URL, 'a path or a file URL');
  check('target', areKeys([target].flat()), "a column's name or position, or an array of them");
  check('features', areKeys(features), "an array of columns' names or positions");
  check('classes', target !== null && !Array.isArray(target), 'given with a single target');
  check('classes', new Set(classes?.map(tidy)).size === classes?.length, 'names that all differ');
  check('delimiter', /^[^"\r\n]+$/.test(delimiter ?? ''), 'text without quotes or line ends');
  check('decimal', decimal === '.' || decimal === ',', "'.' or ','");
  check('dtype', dtype === float32 || dtype === float64, 'torch.float32 or torch.float64');
}

class TableReader {
  readonly #path: string;
  readonly #settings: Settings;
  readonly #layout: Layout;
  readonly #numbers: NumberReader;
  readonly #isDouble: boolean;
  /** Columns without a name, other than an index at the left. They must be empty. */
  readonly #unnamed: number[];

  constructor(path: string, settings: Settings) {
    const { encoding, target, features, decimal, dtype } = settings;
    this.#path = path;
    this.#settings = settings;
    this.#isDouble = (dtype ?? get_default_dtype()) === float64;
    this.#layout = findLayout((delimiter) => readRows(path, encoding, delimiter), {
      ...settings,
      targets: [target ?? []].flat(),
    });
    const { names, targets, delimiter } = this.#layout;
    const start = names.findIndex((name) => name !== '');
    this.#unnamed = [...names.keys()].filter(
      (column) => !features && column > start && !names[column] && !targets.includes(column),
    );
    this.#numbers = new NumberReader(decimal, delimiter, (test) => this.#search(test));
  }

  *#rows(): Generator<Row> {
    for (const row of readRows(this.#path, this.#settings.encoding, this.#layout.delimiter))
      if (row.number > this.#layout.headerRow) yield row;
  }

  #search(test: (cell: string) => boolean): { cell: string; row: number } | undefined {
    const columns = [...this.#layout.features, ...this.#layout.targets];
    for (const { cells, number } of this.#rows()) {
      const found = columns.find((column) => test(cells[column] ?? ''));
      if (found !== undefined) return { cell: cells[found], row: number };
    }
    return undefined;
  }

  #fault({ number }: Row, column: number, reason: string): CsvFault {
    const name = this.#layout.names[column];
    const named = name && this.#settings.header ? ` (${describeValue(name)})` : '';
    return new CsvFault(`row ${number}, column ${column + 1}${named}: ${reason}`);
  }

  #checkShape(row: Row): void {
    const { cells } = row;
    const { length } = this.#layout.names;
    if (row.isMisquoted) {
      const column = cells.findIndex((cell) => /["\n]/.test(cell));
      throw this.#fault(row, column < 0 ? cells.length - 1 : column, 'its quotes do not pair up');
    }
    if (cells.length < length)
      throw this.#fault(row, cells.length, `the row ends after ${cells.length} of ${length} cells`);
    const stray =
      this.#unnamed.find((column) => !isBlank(cells[column])) ??
      (cells.length > length ? cells.findIndex((cell, at) => at >= length && !isBlank(cell)) : -1);
    if (stray >= 0)
      throw this.#fault(row, stray, `${describeValue(cells[stray])} stands under no column name`);
  }

  #number(cell: string): number {
    const value = this.#numbers.read(cell);
    if (value === undefined) {
      if (isBlank(cell)) throw new CsvFault('the cell is empty');
      throw new CsvFault(`${describeValue(tidy(cell))} is not a number`);
    }
    if (Number.isFinite(this.#isDouble ? value : Math.fround(value))) return value;
    throw new CsvFault(`${describeValue(cell)} is too large for float${this.#isDouble ? 64 : 32}`);
  }

  read(): Table {
    const { names, features, targets } = this.#layout;
    const { target, classes } = this.#settings;
    const [first] = this.#rows();
    if (!first) throw new CsvFault(`it has no data below row ${this.#layout.headerRow}`);
    const isSingle = target !== null && !Array.isArray(target);
    const isText = isSingle && (!!classes || !looksNumeric(first.cells[targets[0]] ?? ''));
    const labels = isText ? new Labels(classes) : undefined;
    const dtype = this.#isDouble ? float64 : float32;
    const [inputs, outputs] = [new Values(dtype), new Values(dtype)];

    let count = 0;
    for (const row of this.#rows()) {
      this.#checkShape(row);
      let column = 0;
      try {
        for (column of features) inputs.push(this.#number(row.cells[column]));
        for (column of targets) {
          if (labels) labels.push(row.cells[column], row.number);
          else outputs.push(this.#number(row.cells[column]));
        }
      } catch (error) {
        if (!(error instanceof CsvFault)) throw error;
        const mayBeText =
          count === 0 && features.includes(column) && !looksNumeric(row.cells[column]);
        const hint = mayBeText ? '; to leave a column out, list the others in { features }' : '';
        throw this.#fault(row, column, error.message + hint);
      }
      count++;
    }

    const shape = isSingle ? [count] : [count, targets.length];
    return {
      features: inputs.finish().view(count, features.length),
      columns: features.map((column) => names[column]),
      ...(labels?.finish() ?? { targets: outputs.finish().view(shape), classes: null }),
    };
  }
}

/**
 * Reads a table of numbers, with a target column of numbers or class names. It finds the delimiter,
 * the decimal mark and the header, and names the row and column of any cell that it cannot read.
 * `features` picks columns; otherwise they are all but the target and an unnamed index.
 *
 * @example const { features, targets, classes } = read_csv('iris.csv', { target: 'species' });
 */
export function read_csv(...args: Args<'read_csv', Types>): Table {
  const settings = parse<Types>(args);
  checkSettings(settings);
  const path = typeof settings.path === 'string' ? settings.path : fileURLToPath(settings.path);
  try {
    return new TableReader(path, settings).read();
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (!code && !(cause instanceof CsvFault)) throw cause;
    const reason =
      code === 'ERR_ENCODING_INVALID_ENCODED_DATA'
        ? `it is not ${settings.encoding} text; name its encoding, such as { encoding: 'windows-1252' } or { encoding: 'utf-16le' }`
        : message;
    throw new ValueError(`read_csv(): ${path}: ${reason}`, code ? { cause } : {});
  }
}
