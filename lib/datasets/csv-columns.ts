// Collects a table's values as they are read: numbers into a matrix, or names into classes.
import { type DType, int64 } from '../core/constants.js';
import { warn } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import { describeValue } from '../core/kinds.js';
import { cat } from '../generated/functions.js';
import { tensor } from '../ops/creation.js';
import { looksNumeric } from './csv-numbers.js';
import { CsvFault, tidy } from './csv-rows.js';

const BLOCK_LENGTH = 2 ** 16;

/** A growing list of numbers that ends as a tensor. */
export class Values {
  readonly #dtype: DType;
  readonly #block = new Float64Array(BLOCK_LENGTH);
  readonly #full: Tensor[] = [];
  #used = 0;

  constructor(dtype: DType) {
    this.#dtype = dtype;
  }

  push(value: number): void {
    this.#block[this.#used++] = value;
    if (this.#used === BLOCK_LENGTH) this.#flush();
  }

  finish(): Tensor {
    this.#flush();
    return cat(this.#full);
  }

  #flush(): void {
    this.#full.push(tensor(this.#block.subarray(0, this.#used)).to(this.#dtype));
    this.#used = 0;
  }
}

/** How spreadsheets, R, pandas and databases write that a value is missing or went wrong. */
const MISSING = /^(?:n\/?a|<na>|nan|null|\\N|[-–—?.]|#[a-z/0]+[!?]|#n\/a)$/i;

/** Beyond this, a class for most rows suggests identifiers, or amounts with a unit. */
const FEW_CLASSES = 10;

/** The class of each row. */
export class Labels {
  readonly #given: readonly string[] | null;
  /** In the order of `classes` if they were given, and otherwise as they were met. */
  readonly #codes: Map<string, number>;
  readonly #values = new Values(int64);
  #firstRow = 0;

  constructor(classes: readonly string[] | null) {
    this.#given = classes;
    this.#codes = new Map(classes?.map((name, code) => [tidy(name), code]));
  }

  push(cell: string, row: number): void {
    this.#firstRow ||= row;
    const name = this.#codes.has(cell) ? cell : tidy(cell);
    this.#values.push(this.#codes.get(name) ?? this.#admit(name));
  }

  #admit(name: string): number {
    const shown = describeValue(name);
    if (name === '') throw new CsvFault('the cell is empty');
    if (this.#given) throw new CsvFault(`${shown} is not one of the classes that were given`);
    if (MISSING.test(name))
      throw new CsvFault(`${shown} marks a missing value; if it is a class, pass { classes }`);
    if (looksNumeric(name)) {
      const [first] = this.#codes.keys();
      throw new CsvFault(
        `${shown} is a number, but ${describeValue(first)} in row ${this.#firstRow} is not; if both are classes, pass { classes }`,
      );
    }
    return this.#codes.set(name, this.#codes.size).size - 1;
  }

  /** Classes are sorted unless they were given, so that the order of the rows does not matter. */
  finish(): { targets: Tensor; classes: string[] } {
    const codes = this.#values.finish();
    if (this.#given) return { targets: codes, classes: [...this.#given] };
    const classes = [...this.#codes.keys()].sort();
    const ranks = new BigInt64Array(classes.length);
    classes.forEach((name, rank) => (ranks[this.#codes.get(name)!] = BigInt(rank)));
    warnOfLookalikes(classes);
    if (classes.length > Math.max(FEW_CLASSES, codes.length / 2)) {
      warn(
        `read_csv(): the target has ${classes.length} different texts in ${codes.length} rows, such as ${describeValue(classes[0])}; each became a class`,
      );
    }
    return { targets: tensor(ranks).index_select(0, codes), classes };
  }
}

/** They stay apart, since `a` and `A` are rightly two classes in a table of letters. */
function warnOfLookalikes(classes: readonly string[]): void {
  const gist = (name: string): string =>
    name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s\p{C}_.,;'"]/gu, '');
  const spellings = new Map(classes.map((name) => [gist(name), name]));
  const name = classes.find((one) => spellings.get(gist(one)) !== one);
  if (name === undefined) return;
  const pair = [name, spellings.get(gist(name))].map((one) => JSON.stringify(one));
  warn(`read_csv(): ${pair.join(' and ')} look alike, but are kept as two classes`);
}
