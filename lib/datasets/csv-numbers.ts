// Numbers as people write them. `1,234` and `1.234` each have two readings, so such a cell is read
// only if the caller or another cell settles which is meant.
import { CsvFault, tidy } from './csv-rows.js';

export type DecimalMark = '.' | ',';

interface Notation {
  mark: DecimalMark;
  plain: RegExp;
  /** With marks between thousands. */
  grouped: RegExp;
}

const notation = (mark: DecimalMark, other: DecimalMark): Notation => ({
  mark,
  plain: new RegExp(`^[-+]?(?:\\d+(?:[${mark}]\\d*)?|[${mark}]\\d+)(?:[eE][-+]?\\d+)?$`),
  grouped: new RegExp(
    `^[-+]?[1-9]\\d{0,2}([${other}'’ \u00a0\u202f])\\d{3}(?:\\1\\d{3})*(?:[${mark}]\\d*)?$`,
  ),
});

const NOTATIONS = { '.': notation('.', ','), ',': notation(',', '.') };
const INTEGER = /^[-+]?\d+$/;

const normalised = (cell: string): string => tidy(cell).replace('−', '-');

function valueIn({ mark, plain, grouped }: Notation, text: string): number | undefined {
  if (plain.test(text)) return Number(text.replace(',', '.'));
  if (!grouped.test(text)) return undefined;
  return Number(text.replace(/[^-\d]/g, (other) => (other === mark ? '.' : '')));
}

/** The notation of a cell that has a meaning in only one. */
function onlyNotation(text: string): Notation | undefined {
  const fitting = Object.values(NOTATIONS).filter((one) => valueIn(one, text) !== undefined);
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** Also true of amounts such as `$5` and `12%`, which are not read, and are no class names either. */
export function looksNumeric(cell: string): boolean {
  return /^[-+(\p{Sc} ]*[.,]?\d[\d.,'’\s]*(?:[eE][-+]?\d+)?[-%)\p{Sc}]?$/u.test(normalised(cell));
}

/** The first cell of the wanted columns that passes a test, and its row. */
type Search = (test: (cell: string) => boolean) => { cell: string; row: number } | undefined;

export class NumberReader {
  readonly #search: Search;
  /** What to assume if no cell settles it. */
  readonly #presumed: Notation | undefined;
  #notation: Notation | undefined;
  #settledBy = '';
  #hasThousands: boolean;
  /** Cells that `parseFloat` reads rightly as they are. */
  #ready = INTEGER;

  constructor(decimal: DecimalMark | null, delimiter: string, search: Search) {
    this.#search = search;
    this.#presumed = delimiter === ',' ? NOTATIONS['.'] : undefined;
    this.#hasThousands = decimal !== null;
    if (decimal) this.#settle(NOTATIONS[decimal], `decimal is '${decimal}'`);
  }

  /** `undefined` if it is no number at all. */
  read(cell: string): number | undefined {
    if (this.#ready.test(cell)) return parseFloat(cell);
    if (this.#notation?.plain.test(cell)) return parseFloat(cell.replace(',', '.'));

    const text = normalised(cell);
    const [withPoint, withComma] = Object.values(NOTATIONS).map((one) => valueIn(one, text));
    if (withPoint === withComma) return withPoint;
    const isAmbiguous = withPoint !== undefined && withComma !== undefined;
    const chosen = this.#notation ?? this.#findNotation();
    if (!chosen || (isAmbiguous && !chosen.plain.test(text) && !this.#findThousands(chosen))) {
      throw new CsvFault(
        `'${text}' is ambiguous; pass { decimal: '.' } to read ${withPoint}, or { decimal: ',' } to read ${withComma}`,
      );
    }
    const value = chosen.mark === '.' ? withPoint : withComma;
    if (value !== undefined) return value;
    throw new CsvFault(`'${text}' has the other decimal mark: ${this.#settledBy}`);
  }

  #settle(chosen: Notation, reason: string): void {
    this.#notation = chosen;
    this.#settledBy = reason;
    if (chosen.mark === '.') this.#ready = chosen.plain;
  }

  #findNotation(): Notation | undefined {
    const found = this.#search((cell) => !!onlyNotation(normalised(cell)));
    const chosen = found ? onlyNotation(normalised(found.cell)) : this.#presumed;
    if (chosen) this.#settle(chosen, found ? `row ${found.row} has '${tidy(found.cell)}'` : '');
    return chosen;
  }

  /** Among decimal commas, `1.234` may as well be a slip, unless a cell is like `1.234,5`. */
  #findThousands(chosen: Notation): boolean {
    const proves = (text: string): boolean =>
      chosen.grouped.test(text) && onlyNotation(text) === chosen;
    return (this.#hasThousands ||= !!this.#search((cell) => proves(normalised(cell))));
  }
}
