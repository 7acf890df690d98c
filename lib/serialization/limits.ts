// Bounds far above any real checkpoint, so that a damaged one is refused before it costs much.
// docs/checkpoints.md states them. Saving keeps to them too, so that what is written can be read.

/** What is wrong with a file's contents. The public call adds its own name and the file's. */
export class FormatError extends Error {}

export const DEEPEST_NESTING = 500;
/** V8 slows to a halt on an object with twice as many. */
export const MOST_KEYS = 2 ** 22;
export const MOST_DIMENSIONS = 64;
/** For a tensor's elements, and for each stride and offset. */
export const MOST_ELEMENTS = 2 ** 40;
/** For everything in a checkpoint but the tensors' data. */
export const LARGEST_PICKLE = 2 ** 28;
export const LARGEST_ZIP_DIRECTORY = 2 ** 27;
/** A compressed record is unpacked in one piece. */
export const LARGEST_DEFLATED_RECORD = 2 ** 31;
/** An instruction of a pickle costs 1, or `CONTAINER_COST` if it makes a container or an object. */
export const PICKLE_BUDGET = 2 ** 25;
export const CONTAINER_COST = 16;

export function checkLimit(what: string, value: number, limit: number): void {
  if (value > limit) throw new FormatError(`${what} is ${value}, above the limit of ${limit}`);
}

export const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;

/** Sizes, strides or the like, as a file declares them. */
export function checkedCounts(what: string, value: unknown): number[] {
  if (!Array.isArray(value)) throw new FormatError(`${what} is not a list`);
  checkLimit(`the length of ${what}`, value.length, MOST_DIMENSIONS);
  if (!value.every(isCount)) throw new FormatError(`${what} must be whole numbers from 0 to 2^53`);
  checkLimit(`a number in ${what}`, Math.max(...value), MOST_ELEMENTS);
  return value;
}

export function checkedShape(value: unknown): number[] {
  const shape = checkedCounts("a tensor's shape", value);
  const extent = shape.reduce((product, size) => product * Math.max(size, 1), 1);
  checkLimit("a tensor's number of elements", extent, MOST_ELEMENTS);
  return shape;
}
