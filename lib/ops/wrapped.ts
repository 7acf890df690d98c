// Operators whose Python form differs from their ATen schema.
import { type DType, isIntegerDtype } from '../core/constants.js';
import { native } from '../core/dispatch.js';
import { ValueError } from '../core/errors.js';
import { extendTensor, type Tensor } from '../core/handles.js';
import { describeValue } from '../core/kinds.js';
import { asMethod, type MethodArgs } from './methods.js';
import { type Args, signature } from './signature.js';

type Sizes = number | readonly number[];
type Order = number | 'fro' | 'nuc';

const splitEvenly = native<(x: Tensor, size: number, dim: number) => Tensor[]>(
  'aten::split.Tensor',
  'split',
);
const splitBySizes = native<(x: Tensor, sizes: Sizes, dim: number) => Tensor[]>(
  'aten::split_with_sizes',
  'split',
);
const parseSplit = signature(
  'split',
  'Tensor tensor, integer[1] split_size_or_sections, int dim=0',
);
const parseSplitMethod = signature('Tensor.split', 'integer[1] split_size, int dim=0');

/** Views of consecutive pieces: of one size, the last perhaps shorter, or of the listed sizes. */
export function split(...args: Args<'split'>): Tensor[] {
  const { tensor, split_size_or_sections: sizes, dim } = parseSplit(args);
  return typeof sizes === 'number'
    ? splitEvenly(tensor, sizes, dim)
    : splitBySizes(tensor, sizes, dim);
}

type Norm = (
  x: Tensor,
  p: Order,
  dim: Sizes | null,
  keepdim: boolean,
  dtype: DType | null,
) => Tensor;
const vectorNorm = native<Norm>('aten::linalg_vector_norm', 'norm');
const matrixNorm = native<Norm>('aten::linalg_matrix_norm.str_ord', 'norm');
const parseNorm = signature(
  'norm',
  "Tensor input, custom? p='fro', int[1]? dim=null, bool keepdim=false, ScalarType? dtype=null",
);

/** The p-norm over `dim`, or over everything. `'fro'` is the 2-norm; `'nuc'` is for matrices. */
export function norm(...args: Args<'norm', { p: Order }>): Tensor {
  const { input, p, dim, keepdim, dtype } = parseNorm<{ p: Order }>(args);
  if (p === 'nuc') return matrixNorm(input, p, dim ?? [-2, -1], keepdim, dtype);
  if (p === 'fro' || p === null) return vectorNorm(input, 2, dim, keepdim, dtype);
  if (typeof p === 'number') return vectorNorm(input, p, dim, keepdim, dtype);
  throw new TypeError(`norm(): p must be a number, 'fro' or 'nuc', not ${describeValue(p)}`);
}

const contract = native<(equation: string, operands: readonly Tensor[]) => Tensor>(
  'aten::einsum',
  'einsum',
);
const parseEinsum = signature('einsum', 'str equation, Tensor[] operands');

/** Sums products along the dimensions that the equation names: `einsum('ij,jk->ik', a, b)`. */
export function einsum(equation: string, ...operands: Tensor[] | [readonly Tensor[]]): Tensor {
  const checked = parseEinsum([equation, operands.flat()]);
  return contract(checked.equation, checked.operands);
}

const nonzeroRows = native<(x: Tensor) => Tensor>('aten::nonzero', 'nonzero');
const nonzeroColumns = native<(x: Tensor) => Tensor[]>('aten::nonzero_numpy', 'nonzero');
const parseNonzero = signature('nonzero', 'Tensor input, *, bool as_tuple=false');

/** The indices of the elements that are not zero: a row each, or a tensor for each dimension. */
export function nonzero(input: Tensor, options?: { as_tuple?: false }): Tensor;
export function nonzero(input: Tensor, options: { as_tuple: true }): Tensor[];
export function nonzero(...args: unknown[]): Tensor | Tensor[] {
  const { input, as_tuple } = parseNonzero(args);
  return as_tuple ? nonzeroColumns(input) : nonzeroRows(input);
}

const parseUnravelIndex = signature('unravel_index', 'Tensor indices, integer[1] shape');

/** Turns positions in a flattened tensor of this shape into coordinates, a tensor for each dimension. */
export function unravel_index(...args: Args<'unravel_index'>): Tensor[] {
  const { indices, shape } = parseUnravelIndex(args);
  const sizes = [shape].flat();
  if (!isIntegerDtype(indices.dtype)) {
    throw new TypeError(
      `unravel_index(): indices must be integers, not ${indices.dtype.toString()}`,
    );
  }
  if (sizes.some((size) => size < Math.min(1, indices.numel()))) {
    throw new ValueError(`unravel_index(): shape ${describeValue(sizes)} has no positions`);
  }
  let rest = indices.long();
  const fromLast = sizes.reverse().map((size) => {
    const coordinate = rest.remainder(size);
    rest = rest.floor_divide(size);
    return coordinate;
  });
  return fromLast.reverse();
}

interface Wrapped {
  /** Views of consecutive pieces: of one size, the last perhaps shorter, or of the listed sizes. */
  split(...args: Args<'Tensor.split'>): Tensor[];
  /** The p-norm over `dim`, or over everything. `'fro'` is the 2-norm; `'nuc'` is for matrices. */
  norm(...args: MethodArgs<Args<'norm', { p: Order }>>): Tensor;
  /** The indices of the elements that are not zero, a row for each. */
  nonzero(options?: { as_tuple?: false }): Tensor;
  /** The indices of the elements that are not zero, a tensor for each dimension. */
  nonzero(options: { as_tuple: true }): Tensor[];
}

declare module '../core/handles.js' {
  interface Tensor extends Wrapped {}
}

extendTensor<Wrapped>({
  split(...args) {
    const { split_size, dim } = parseSplitMethod(args);
    return split(this, split_size, dim);
  },
  norm: asMethod(norm),
  nonzero: asMethod(nonzero),
});
