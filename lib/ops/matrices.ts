// The products, distances and factorizations that have no ATen operator of the same form.
import { native } from '../core/dispatch.js';
import { RuntimeError, ValueError } from '../core/errors.js';
import { extendTensor, is_tensor, type Tensor } from '../core/handles.js';
import { describeValue } from '../core/kinds.js';
import { randn } from '../generated/functions.js';
import { qr, svd } from '../generated/linalg.js';
import { asMethod, type MethodArgs } from './methods.js';
import { type Args, signature } from './signature.js';

type Dims = readonly number[];
type Contracted = { dims: number | readonly [Dims, Dims] | Tensor };

const contract = native<(a: Tensor, b: Tensor, ofA: Dims, ofB: Dims) => Tensor>(
  'aten::tensordot',
  'tensordot',
);
const parseTensordot = signature('tensordot', 'Tensor a, Tensor b, custom dims=2');

/**
 * Sums products over pairs of dimensions: the last `dims` of `a` with the first of `b`, or those in
 * two lists.
 */
export function tensordot(...args: Args<'tensordot', Contracted>): Tensor {
  const { a, b, dims: given } = parseTensordot<Contracted>(args);
  const dims: unknown = !is_tensor(given)
    ? given
    : given.numel() === 1
      ? given.item()
      : given.tolist();
  if (Array.isArray(dims) && dims.length === 2) return contract(a, b, ...(dims as [Dims, Dims]));
  const most = Math.min(a.dim(), b.dim());
  if (typeof dims !== 'number' || !Number.isInteger(dims) || dims < 0 || dims > most) {
    throw new RuntimeError(
      `tensordot(): dims must be a count from 0 to ${most} or two arrays, not ${describeValue(dims)}`,
    );
  }
  const from = (first: number): Dims => Array.from({ length: dims }, (_, index) => first + index);
  return contract(a, b, from(-dims), from(0));
}

const COMPUTE_MODES = {
  use_mm_for_euclid_dist_if_necessary: null,
  use_mm_for_euclid_dist: 1,
  donot_use_mm_for_euclid_dist: 2,
};
const distances = native<(x1: Tensor, x2: Tensor, p: number, mode: number | null) => Tensor>(
  'aten::cdist',
  'cdist',
);
const parseCdist = signature(
  'cdist',
  `Tensor x1, Tensor x2, float p=2,
   use_mm_for_euclid_dist_if_necessary|use_mm_for_euclid_dist|donot_use_mm_for_euclid_dist compute_mode='use_mm_for_euclid_dist_if_necessary'`,
);

/** The p-norm distance from each row of `x1` to each row of `x2`. */
export function cdist(...args: Args<'cdist'>): Tensor {
  const { x1, x2, p, compute_mode } = parseCdist(args);
  return distances(x1, x2, p, COMPUTE_MODES[compute_mode]);
}

const factorize = native<(A: Tensor, pivot: boolean, check: boolean) => Tensor[]>(
  'aten::_lu_with_info',
  'lu',
);
const parseLu = signature('lu', 'Tensor A, bool pivot=true, bool get_infos=false');

/** The packed LU factors, the pivots, and on request the error codes. Prefer `linalg.lu_factor`. */
export function lu(...args: Args<'lu'>): Tensor[] {
  const { A, pivot, get_infos } = parseLu(args);
  return factorize(A, pivot, !get_infos).slice(0, get_infos ? 3 : 2);
}

type Factors = [U: Tensor, S: Tensor, V: Tensor];

/** Halko, Martinsson and Tropp's randomized SVD, with `passes` subspace iterations. */
function randomizedSvd(matrix: Tensor, rank: number, passes: number): Factors {
  if (matrix.size(-2) < matrix.size(-1)) {
    return randomizedSvd(matrix.mH, rank, passes).reverse() as Factors;
  }
  const { dtype, device } = matrix;
  let basis = qr(matrix.matmul(randn(matrix.size(-1), rank, { dtype, device }))).Q;
  for (let pass = 0; pass < passes; pass++) {
    basis = qr(matrix.matmul(qr(matrix.mH.matmul(basis)).Q)).Q;
  }
  const { U, S, Vh } = svd(basis.mH.matmul(matrix), { full_matrices: false });
  return [basis.matmul(U), S, Vh.mH];
}

const USUAL_RANK = 6;
const parseSvdLowrank = signature(
  'svd_lowrank',
  'Tensor A, integer? q=6, integer? niter=2, Tensor? M=null',
);

/** Estimates the `q` largest singular values and vectors of `A`, or of `A - M`, by random projection. */
export function svd_lowrank(...args: Args<'svd_lowrank'>): Factors {
  const { A, q, niter, M } = parseSvdLowrank(args);
  return randomizedSvd(M ? A.sub(M.expand_as(A)) : A, q ?? USUAL_RANK, niter ?? 2);
}

const parsePcaLowrank = signature(
  'pca_lowrank',
  'Tensor A, integer? q=null, bool center=true, integer niter=2',
);

/** Estimates `q` principal components of the rows of `A`. They are the columns of `V`. */
export function pca_lowrank(...args: Args<'pca_lowrank'>): Factors {
  const { A, q, center, niter } = parsePcaLowrank(args);
  const most = Math.min(A.size(-2), A.size(-1));
  const rank = q ?? Math.min(USUAL_RANK, most);
  if (rank < 0 || rank > most) {
    throw new ValueError(`pca_lowrank(): q must be from 0 to ${most}, not ${rank}`);
  }
  if (niter < 0) throw new ValueError(`pca_lowrank(): niter cannot be ${niter}`);
  return randomizedSvd(center ? A.sub(A.mean(-2, true)) : A, rank, niter);
}

interface Matrices {
  /** The packed LU factors, the pivots, and on request the error codes. Prefer `linalg.lu_factor`. */
  lu(...args: MethodArgs<Args<'lu'>>): Tensor[];
}

declare module '../core/handles.js' {
  interface Tensor extends Matrices {}
}

extendTensor<Matrices>({ lu: asMethod(lu) });
