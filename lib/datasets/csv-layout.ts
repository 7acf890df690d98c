// Finds a table's delimiter and header, and which of its columns are wanted.
import { describeValue } from '../core/kinds.js';
import { looksNumeric } from './csv-numbers.js';
import { CsvFault, isBlank, type Row, tidy } from './csv-rows.js';

/** A column's name, or its position, which may count from the end. */
export type ColumnKey = string | number;

export interface Request {
  targets: readonly ColumnKey[];
  features: readonly ColumnKey[] | null;
  delimiter: string | null;
  header: boolean;
  skiprows: number | null;
}

export interface Layout {
  delimiter: string;
  /** The number of the last row above the data. */
  headerRow: number;
  /** Empty for a column that has none. */
  names: string[];
  features: number[];
  targets: number[];
}

/** The comma comes last, since it is also found inside numbers. */
const DELIMITERS = ['\t', ';', '|', ','];
const SAMPLED_ROWS = 100;
const MOST_LISTED_NAMES = 20;

const simplified = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[\s_-]/g, '')
    .normalize();

/** pandas calls a column `Unnamed: 0` once it has read and written one that had no name. */
const nameOf = (cell: string): string => tidy(cell).replace(/^unnamed: ?\d+(\.\d+)?$/i, '');

const widthOf = ({ cells }: Row): number => cells.findLastIndex((cell) => !isBlank(cell)) + 1;

function usualWidth(rows: readonly Row[]): number {
  const widths = rows.map(widthOf);
  const count = (width: number): number => widths.filter((other) => other === width).length;
  // On a tie the lower rows win, since titles stand above.
  return widths.reduce((best, width) => (count(width) >= count(best) ? width : best), 0);
}

function sample(rows: Iterable<Row>, skiprows: number): Row[] {
  const first: Row[] = [];
  for (const row of rows) if (row.number > skiprows && first.push(row) === SAMPLED_ROWS) break;
  return first;
}

interface Reading {
  delimiter: string;
  width: number;
  top: Row;
  /** Whether `top` has the names that were asked for, and is as wide as the rows below. */
  isHeader: boolean;
}

function readWith(delimiter: string, rows: readonly Row[], request: Request): Reading {
  if (rows.length === 0) throw new CsvFault('it has no rows');
  const width = usualWidth(rows);
  const wanted = [...request.targets, ...(request.features ?? [])]
    .filter((key) => typeof key === 'string')
    .map(simplified);
  const hasWanted = ({ cells }: Row): boolean => {
    const names = new Set(cells.map((cell) => simplified(nameOf(cell))));
    return wanted.every((name) => names.has(name));
  };
  const isWide = (row: Row): boolean => widthOf(row) >= width;
  const candidates = request.skiprows === null ? rows : rows.slice(0, 1);
  const header = candidates.find((row) => isWide(row) && hasWanted(row));
  const top = header ?? candidates.find(hasWanted) ?? candidates.find(isWide) ?? rows[0];
  const isData = wanted.length === 0 && top.cells.some(looksNumeric);
  return { delimiter, width, top, isHeader: !!header && !isData };
}

/** Lists every position, so that two columns of one name are noticed. */
function matches(names: readonly string[], key: ColumnKey): number[] {
  const where = (test: (name: string, position: number) => boolean): number[] =>
    [...names.keys()].filter((position) => test(names[position], position));
  if (typeof key === 'number')
    return where((_, position) => position === key || position - names.length === key);
  const exact = where((name) => name === key);
  return exact.length > 0 ? exact : where((name) => simplified(name) === simplified(key));
}

function findColumn(names: readonly string[], key: ColumnKey, row: number): number {
  const found = matches(names, key);
  if (found.length === 1) return found[0];
  const listed = names.slice(0, MOST_LISTED_NAMES).map((name) => describeValue(name));
  if (names.length > MOST_LISTED_NAMES) listed.push('...');
  const problem = found.length === 0 ? 'no column' : 'more than one column';
  throw new CsvFault(
    `row ${row} has ${problem} ${describeValue(key)}: it has ${listed.join(', ')}`,
  );
}

export function findLayout(
  rowsWith: (delimiter: string) => Iterable<Row>,
  request: Request,
): Layout {
  const delimiters = request.delimiter === null ? DELIMITERS : [request.delimiter];
  const readings = delimiters.map((delimiter) =>
    readWith(delimiter, sample(rowsWith(delimiter), request.skiprows ?? 0), request),
  );
  const split = readings.filter(({ width }) => width > 1);
  const reading = split.find(({ isHeader }) => isHeader) ?? split.at(0) ?? readings.at(-1)!;
  return describe(reading, request);
}

function describe({ delimiter, top, isHeader }: Reading, request: Request): Layout {
  const cells = top.cells.slice(0, widthOf(top));
  const names = request.header ? cells.map(nameOf) : cells.map((_, position) => `${position}`);
  const find = (key: ColumnKey): number => findColumn(names, key, top.number);
  const targets = request.targets.map(find);
  const features =
    request.features?.map(find) ??
    [...names.keys()].filter((position) => names[position] !== '' && !targets.includes(position));
  if (request.header && !isHeader && request.skiprows === null && cells.some(looksNumeric)) {
    throw new CsvFault(
      `row ${top.number} holds numbers where names are expected; pass { header: false } if there is no header, or { skiprows: ${top.number - 1} } if this is it`,
    );
  }
  return { delimiter, headerRow: top.number - (request.header ? 0 : 1), names, features, targets };
}
