// Functions that take any number of tensors or shapes, where ATen takes one list.
import { native } from '../core/dispatch.js';
import { RuntimeError } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { isPlainObject } from '../core/kinds.js';
import { argumentError, Signature } from '../core/signature.js';
import { signature } from './signature.js';

const TENSORS = new Signature('Tensor[] tensors');

function variadic<Result>(call: string, overload = call): (...tensors: Tensor[]) => Result {
  const operator = native<(tensors: Tensor[]) => Result>(`aten::${overload}`, call);
  return (...tensors) => {
    if (!tensors.every(is_tensor)) throw argumentError(call, [TENSORS], [tensors]);
    return operator(tensors);
  };
}

/** Views of the tensors, all expanded to the shape that they broadcast to. */
export const broadcast_tensors = variadic<Tensor[]>('broadcast_tensors');

/** A matrix with the tensors along its diagonal and zeros elsewhere. */
export const block_diag = variadic<Tensor>('block_diag');

/** Every way to take one element from each vector, a row for each way. */
export const cartesian_prod = variadic<Tensor>('cartesian_prod');

/** The product of the matrices, multiplied in the cheapest order. Prefer `linalg.multi_dot`. */
export const chain_matmul = variadic<Tensor>('chain_matmul');

interface AtLeast {
  /** One tensor gives one. */
  (tensor: Tensor): Tensor;
  /** Several tensors, or an array of them, give an array. */
  (...tensors: Tensor[] | [readonly Tensor[]]): Tensor[];
}

function atLeast(call: string): AtLeast {
  const each = variadic<Tensor[]>(call, `${call}.Sequence`);
  return ((...args: Tensor[]) => {
    const views = each(...args.flat());
    return args.length === 1 && is_tensor(args[0]) ? views[0] : views;
  }) as AtLeast;
}

/** Views with at least one dimension. */
export const atleast_1d = atLeast('atleast_1d');

/** Views with at least two dimensions. A vector becomes a row. */
export const atleast_2d = atLeast('atleast_2d');

/** Views with at least three dimensions. A vector of n becomes 1 × n × 1, and a matrix m × n × 1. */
export const atleast_3d = atLeast('atleast_3d');

interface GridOptions {
  /**
   * `'xy'` swaps the first two dimensions of every result.
   * @default 'ij'
   */
  indexing?: 'ij' | 'xy' | null;
}

const grids = native<(tensors: readonly Tensor[], indexing: string) => Tensor[]>(
  'aten::meshgrid.indexing',
  'meshgrid',
);
const parseMeshgrid = signature('meshgrid', 'Tensor[] tensors, *, ij|xy? indexing=null');

/** For vectors of coordinates, the coordinates of every point of their grid: a tensor for each. */
export function meshgrid(
  ...args: Tensor[] | [...Tensor[], GridOptions] | [readonly Tensor[], GridOptions?]
): Tensor[] {
  const options = isPlainObject(args.at(-1)) ? args.pop() : undefined;
  const { tensors, indexing } = parseMeshgrid([args.flat(), options]);
  return grids(tensors, indexing ?? 'ij');
}

const parseShape = signature('broadcast_shapes', 'integer[1] shape');

/** The shape that tensors of these shapes would broadcast to. */
export function broadcast_shapes(...shapes: (number | readonly number[])[]): number[] {
  const fromLast: number[] = [];
  for (const shape of shapes) {
    const sizes = [parseShape([shape, {}]).shape].flat().reverse();
    sizes.forEach((size, index) => {
      const known = fromLast[index] ?? 1;
      if (size < 0 || (size !== known && size !== 1 && known !== 1)) {
        throw new RuntimeError(`broadcast_shapes(): cannot broadcast ${JSON.stringify(shapes)}`);
      }
      fromLast[index] = size === 1 ? known : size;
    });
  }
  return fromLast.reverse();
}
