// A file's rows as text cells, read a block at a time so that a large file is never held whole.
import { closeSync, openSync, readSync } from 'node:fs';
import Papa from 'papaparse';

const BLOCK_BYTES = 2 ** 16;
const LONGEST_ROW = 2 ** 22;

export interface Row {
  /** As a spreadsheet counts: from 1, with titles and blank rows. */
  number: number;
  cells: string[];
  /** Set if a quotation mark is out of place, in which case the last cell has run on. */
  isMisquoted: boolean;
}

/** A fault in the file. `read_csv` adds the file's name. */
export class CsvFault extends Error {}

export const isBlank = (cell: string): boolean => cell.trim() === '';

/** Without the spaces around it, or the quotes that a leading space hid from the parser. */
export const tidy = (cell: string): string =>
  cell
    .replace(/^\s+"(.*)"\s*$/s, '$1')
    .trim()
    .normalize();

/** The last block is empty, or holds only what was held back. */
function* textBlocks(path: string, encoding: string): Generator<[text: string, isLast: boolean]> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  const bytes = Buffer.alloc(BLOCK_BYTES);
  const file = openSync(path, 'r');
  try {
    let heldBack = '';
    for (let position = 0, size = 1; size > 0; position += size) {
      size = readSync(file, bytes, 0, BLOCK_BYTES, position);
      const text = heldBack + decoder.decode(bytes.subarray(0, size), { stream: size > 0 });
      // The other half of a CRLF may be in the next block.
      heldBack = size > 0 && text.endsWith('\r') ? '\r' : '';
      yield [text.slice(0, text.length - heldBack.length).replace(/\r\n?/g, '\n'), size === 0];
    }
  } finally {
    closeSync(file);
  }
}

/** The rows that are not blank. */
export function* readRows(path: string, encoding: string, delimiter: string): Generator<Row> {
  const parser = new Papa.Parser({ delimiter, newline: '\n' });
  let unfinished = '';
  let number = 0;
  for (const [block, isLast] of textBlocks(path, encoding)) {
    const text = unfinished + block;
    const { data, errors, meta } = parser.parse(text, 0, !isLast) as Papa.ParseResult<string[]>;
    const misquoted = new Set(errors.map(({ row }) => row));
    for (const [index, cells] of data.entries()) {
      number++;
      if (!cells.every(isBlank)) yield { number, cells, isMisquoted: misquoted.has(index) };
    }
    unfinished = text.slice(meta.cursor);
    if (unfinished.length > LONGEST_ROW) {
      throw new CsvFault(
        `row ${number + 1} is over the limit of ${LONGEST_ROW} characters; is a quote left open?`,
      );
    }
  }
}
