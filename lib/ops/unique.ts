// Distinct values. How many results there are depends on the options.
import { native } from '../core/dispatch.js';
import { extendTensor, type Tensor } from '../core/handles.js';
import { asMethod, type MethodArgs } from './methods.js';
import { type Args, signature } from './signature.js';

type Found = [values: Tensor, inverse: Tensor, counts: Tensor];
type Find = (input: Tensor, ...settings: (boolean | number | null)[]) => Found;

interface Along {
  /**
   * Compares whole slices along this dimension, and not elements.
   * @default null
   */
  dim?: number | null;
}

interface Sorted extends Along {
  /** @default true */
  sorted?: boolean;
}

type Neither = { return_inverse?: false; return_counts?: false };
type Both = { return_inverse: true; return_counts: true };
type Either =
  { return_inverse: true; return_counts?: false } | { return_inverse?: false; return_counts: true };

interface Unique<Input extends unknown[], Options, AnyArgs extends unknown[]> {
  /** The values alone. */
  (...args: [...Input, options?: Options & Neither]): Tensor;
  /** The values, then either each element's place among them or how often each occurs. */
  (...args: [...Input, options: Options & Either]): [values: Tensor, inverseOrCounts: Tensor];
  /** The values, each element's place among them, and how often each occurs. */
  (...args: [...Input, options: Options & Both]): Found;
  /** The values, and whatever else is asked for. */
  (...args: AnyArgs): Tensor | Tensor[];
}

function asked([values, inverse, counts]: Found, ...wanted: [boolean, boolean]): Tensor | Tensor[] {
  const extras = [inverse, counts].filter((_, index) => wanted[index]);
  return extras.length > 0 ? [values, ...extras] : values;
}

const findElements = native<Find>('aten::_unique2', 'unique');
const findSlices = native<Find>('aten::unique_dim', 'unique');
const parseUnique = signature(
  'unique',
  `Tensor input, bool sorted=true, bool return_inverse=false, bool return_counts=false,
   int? dim=null`,
);

/** The distinct values, with `return_inverse` each element's place among them, and their counts. */
export const unique = function unique(...args: unknown[]) {
  const { input, sorted, return_inverse, return_counts, dim } = parseUnique(args);
  const settings = [sorted, return_inverse, return_counts];
  const found =
    dim === null ? findElements(input, ...settings) : findSlices(input, dim, ...settings);
  return asked(found, return_inverse, return_counts);
} as Unique<[input: Tensor], Sorted, Args<'unique'>>;

const findRuns = native<Find>('aten::unique_consecutive', 'unique_consecutive');
const parseConsecutive = signature(
  'unique_consecutive',
  'Tensor input, bool return_inverse=false, bool return_counts=false, int? dim=null',
);

/** Like `unique`, but only equal neighbours are merged. */
export const unique_consecutive = function unique_consecutive(...args: unknown[]) {
  const { input, return_inverse, return_counts, dim } = parseConsecutive(args);
  return asked(findRuns(input, return_inverse, return_counts, dim), return_inverse, return_counts);
} as Unique<[input: Tensor], Along, Args<'unique_consecutive'>>;

interface UniqueMethods {
  /** The distinct values, with `return_inverse` each element's place among them, and their counts. */
  unique: Unique<[], Sorted, MethodArgs<Args<'unique'>>>;
  /** Like `unique`, but only equal neighbours are merged. */
  unique_consecutive: Unique<[], Along, MethodArgs<Args<'unique_consecutive'>>>;
}

declare module '../core/handles.js' {
  interface Tensor extends UniqueMethods {}
}

extendTensor<UniqueMethods>({
  unique: asMethod(unique),
  unique_consecutive: asMethod(unique_consecutive),
});
