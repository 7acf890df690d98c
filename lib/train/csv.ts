import Papa from 'papaparse';

/** A table's value. A missing one is an empty cell. */
export type Cell = string | number | boolean | null | undefined;

/** What a spreadsheet would run as a formula. Numbers are not strings, so negative ones pass. */
const FORMULA = /^[=+\-@\t\r]/;

/** CSV lines, each ended. Text that looks like a formula gets an apostrophe in front. */
export function csvLines(lines: readonly (readonly Cell[])[]): string {
  return `${Papa.unparse(lines as Cell[][], { escapeFormulae: FORMULA, newline: '\n' })}\n`;
}

/** Every key of the rows, in order of first appearance. */
export const columnsOf = (rows: readonly object[]): string[] => [
  ...new Set(rows.flatMap((row) => Object.keys(row))),
];

/** A row's values under these columns. */
export const cellsOf = <T>(
  row: Readonly<Record<string, T>>,
  columns: readonly string[],
): (T | undefined)[] =>
  columns.map((column) => (Object.hasOwn(row, column) ? row[column] : undefined));

/** The rows as CSV, under a header of their keys. */
export function csvTable(rows: readonly Readonly<Record<string, Cell>>[]): string {
  const columns = columnsOf(rows);
  return csvLines([columns, ...rows.map((row) => cellsOf(row, columns))]);
}
