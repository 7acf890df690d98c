// Written by `npm run generate`. Do not edit.

import type { DType, Layout, MemoryFormat } from '../core/constants.js';
import type { DeviceLike } from '../core/device.js';
import type { GeneratorBase, Tensor } from '../core/handles.js';
import type { FloatLike, IntLike, NamedTensors, Scalar, ScalarLike } from '../core/kinds.js';
import { operatorFunction } from '../core/overloads.js';

/** The triangular factor L of a positive definite matrix `L @ L.mH`. */
export const cholesky = operatorFunction('linalg.cholesky', [["linalg_cholesky","Tensor input, *, bool upper=false, Tensor? out=null",{"out":"linalg_cholesky.out"}]]) as {
  /** `linalg.cholesky(input, { upper = false, out = null })`: The triangular factor L of a positive definite matrix `L @ L.mH`. */ (input: Tensor, options?: { upper?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.cholesky(input, { upper = false, out = null })`: The triangular factor L of a positive definite matrix `L @ L.mH`. */ (options: { input: Tensor; upper?: boolean; out?: Tensor | null }): Tensor;
};
/** The triangular factor L of a positive definite matrix `L @ L.mH`. This form reports a failure in `info`, and throws only with `check_errors`. */
export const cholesky_ex = operatorFunction('linalg.cholesky_ex', [["linalg_cholesky_ex","Tensor input, *, bool upper=false, bool check_errors=false, Tensor[]? out=null",{"out":"linalg_cholesky_ex.L","fields":["L","info"]}]]) as {
  /** `linalg.cholesky_ex(input, { upper = false, check_errors = false, out = null })`: The triangular factor L of a positive definite matrix `L @ L.mH`. This form reports a failure in `info`, and throws only with `check_errors`. */ (input: Tensor, options?: { upper?: boolean; check_errors?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['L', 'info']>;
  /** `linalg.cholesky_ex(input, { upper = false, check_errors = false, out = null })`: The triangular factor L of a positive definite matrix `L @ L.mH`. This form reports a failure in `info`, and throws only with `check_errors`. */ (options: { input: Tensor; upper?: boolean; check_errors?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['L', 'info']>;
};
/** The condition number in a given norm, by default the 2-norm. */
export const cond = operatorFunction('linalg.cond', [["linalg_cond","Tensor input, Scalar? p=null, *, Tensor? out=null",{"out":"linalg_cond.out"}],["linalg_cond.p_str","Tensor input, str p, *, Tensor? out=null",{"out":"linalg_cond.p_str_out"}]]) as {
  /** `linalg.cond(input, p = null, { out = null })`: The condition number in a given norm, by default the 2-norm. */ (input: Tensor, p?: ScalarLike | null, options?: { out?: Tensor | null }): Tensor;
  /** `linalg.cond(input, p = null, { out = null })`: The condition number in a given norm, by default the 2-norm. */ (input: Tensor, options: { p?: ScalarLike | null; out?: Tensor | null }): Tensor;
  /** `linalg.cond(input, p = null, { out = null })`: The condition number in a given norm, by default the 2-norm. */ (options: { input: Tensor; p?: ScalarLike | null; out?: Tensor | null }): Tensor;
  /** `linalg.cond(input, p, { out = null })`: The condition number in a given norm, by default the 2-norm. */ (input: Tensor, p: string, options?: { out?: Tensor | null }): Tensor;
  /** `linalg.cond(input, p, { out = null })`: The condition number in a given norm, by default the 2-norm. */ (input: Tensor, options: { p: string; out?: Tensor | null }): Tensor;
  /** `linalg.cond(input, p, { out = null })`: The condition number in a given norm, by default the 2-norm. */ (options: { input: Tensor; p: string; out?: Tensor | null }): Tensor;
};
/** The cross product of vectors of 3 along `dim`. */
export const cross = operatorFunction('linalg.cross', [["linalg_cross","Tensor input, Tensor other, *, int dim=-1, Tensor? out=null",{"out":"linalg_cross.out"}]]) as {
  /** `linalg.cross(input, other, { dim = -1, out = null })`: The cross product of vectors of 3 along `dim`. */ (input: Tensor, other: Tensor, options?: { dim?: IntLike; out?: Tensor | null }): Tensor;
  /** `linalg.cross(input, other, { dim = -1, out = null })`: The cross product of vectors of 3 along `dim`. */ (input: Tensor, options: { other: Tensor; dim?: IntLike; out?: Tensor | null }): Tensor;
  /** `linalg.cross(input, other, { dim = -1, out = null })`: The cross product of vectors of 3 along `dim`. */ (options: { input: Tensor; other: Tensor; dim?: IntLike; out?: Tensor | null }): Tensor;
};
/** The determinant. */
export const det = operatorFunction('linalg.det', [["linalg_det","Tensor A, *, Tensor? out=null",{"out":"linalg_det.out"}]]) as {
  /** `linalg.det(A, { out = null })`: The determinant. */ (A: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `linalg.det(A, { out = null })`: The determinant. */ (options: { A: Tensor; out?: Tensor | null }): Tensor;
};
/** A view of the diagonal of each matrix. */
export const diagonal = operatorFunction('linalg.diagonal', [["linalg_diagonal","Tensor A, *, int offset=0, int dim1=-2, int dim2=-1"]]) as {
  /** `linalg.diagonal(A, { offset = 0, dim1 = -2, dim2 = -1 })`: A view of the diagonal of each matrix. */ (A: Tensor, options?: { offset?: IntLike; dim1?: IntLike; dim2?: IntLike }): Tensor;
  /** `linalg.diagonal(A, { offset = 0, dim1 = -2, dim2 = -1 })`: A view of the diagonal of each matrix. */ (options: { A: Tensor; offset?: IntLike; dim1?: IntLike; dim2?: IntLike }): Tensor;
};
/** The complex eigenvalues and eigenvectors of a square matrix. */
export const eig = operatorFunction('linalg.eig', [["linalg_eig","Tensor input, *, Tensor[]? out=null",{"out":"linalg_eig.out","fields":["eigenvalues","eigenvectors"]}]]) as {
  /** `linalg.eig(input, { out = null })`: The complex eigenvalues and eigenvectors of a square matrix. */ (input: Tensor, options?: { out?: readonly Tensor[] | null }): NamedTensors<['eigenvalues', 'eigenvectors']>;
  /** `linalg.eig(input, { out = null })`: The complex eigenvalues and eigenvectors of a square matrix. */ (options: { input: Tensor; out?: readonly Tensor[] | null }): NamedTensors<['eigenvalues', 'eigenvectors']>;
};
/** The ascending eigenvalues and the eigenvectors of a symmetric or Hermitian matrix. */
export const eigh = operatorFunction('linalg.eigh', [["linalg_eigh","Tensor input, str UPLO='L', *, Tensor[]? out=null",{"out":"linalg_eigh.eigvals","fields":["eigenvalues","eigenvectors"]}]]) as {
  /** `linalg.eigh(input, UPLO = 'L', { out = null })`: The ascending eigenvalues and the eigenvectors of a symmetric or Hermitian matrix. */ (input: Tensor, UPLO?: string, options?: { out?: readonly Tensor[] | null }): NamedTensors<['eigenvalues', 'eigenvectors']>;
  /** `linalg.eigh(input, UPLO = 'L', { out = null })`: The ascending eigenvalues and the eigenvectors of a symmetric or Hermitian matrix. */ (input: Tensor, options: { UPLO?: string; out?: readonly Tensor[] | null }): NamedTensors<['eigenvalues', 'eigenvectors']>;
  /** `linalg.eigh(input, UPLO = 'L', { out = null })`: The ascending eigenvalues and the eigenvectors of a symmetric or Hermitian matrix. */ (options: { input: Tensor; UPLO?: string; out?: readonly Tensor[] | null }): NamedTensors<['eigenvalues', 'eigenvectors']>;
};
/** The complex eigenvalues of a square matrix. */
export const eigvals = operatorFunction('linalg.eigvals', [["linalg_eigvals","Tensor input, *, Tensor? out=null",{"out":"linalg_eigvals.out"}]]) as {
  /** `linalg.eigvals(input, { out = null })`: The complex eigenvalues of a square matrix. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `linalg.eigvals(input, { out = null })`: The complex eigenvalues of a square matrix. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The ascending eigenvalues of a symmetric or Hermitian matrix. */
export const eigvalsh = operatorFunction('linalg.eigvalsh', [["linalg_eigvalsh","Tensor input, str UPLO='L', *, Tensor? out=null",{"out":"linalg_eigvalsh.out"}]]) as {
  /** `linalg.eigvalsh(input, UPLO = 'L', { out = null })`: The ascending eigenvalues of a symmetric or Hermitian matrix. */ (input: Tensor, UPLO?: string, options?: { out?: Tensor | null }): Tensor;
  /** `linalg.eigvalsh(input, UPLO = 'L', { out = null })`: The ascending eigenvalues of a symmetric or Hermitian matrix. */ (input: Tensor, options: { UPLO?: string; out?: Tensor | null }): Tensor;
  /** `linalg.eigvalsh(input, UPLO = 'L', { out = null })`: The ascending eigenvalues of a symmetric or Hermitian matrix. */ (options: { input: Tensor; UPLO?: string; out?: Tensor | null }): Tensor;
};
/** Multiplies out Householder reflectors, such as `geqrf` gives. */
export const householder_product = operatorFunction('linalg.householder_product', [["linalg_householder_product","Tensor input, Tensor tau, *, Tensor? out=null",{"out":"linalg_householder_product.out"}]]) as {
  /** `linalg.householder_product(input, tau, { out = null })`: Multiplies out Householder reflectors, such as `geqrf` gives. */ (input: Tensor, tau: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `linalg.householder_product(input, tau, { out = null })`: Multiplies out Householder reflectors, such as `geqrf` gives. */ (input: Tensor, options: { tau: Tensor; out?: Tensor | null }): Tensor;
  /** `linalg.householder_product(input, tau, { out = null })`: Multiplies out Householder reflectors, such as `geqrf` gives. */ (options: { input: Tensor; tau: Tensor; out?: Tensor | null }): Tensor;
};
/** The inverse of a square matrix. */
export const inv = operatorFunction('linalg.inv', [["linalg_inv","Tensor A, *, Tensor? out=null",{"out":"linalg_inv.out"}]]) as {
  /** `linalg.inv(A, { out = null })`: The inverse of a square matrix. */ (A: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `linalg.inv(A, { out = null })`: The inverse of a square matrix. */ (options: { A: Tensor; out?: Tensor | null }): Tensor;
};
/** The inverse of a square matrix. This form reports a failure in `info`, and throws only with `check_errors`. */
export const inv_ex = operatorFunction('linalg.inv_ex', [["linalg_inv_ex","Tensor A, *, bool check_errors=false, Tensor[]? out=null",{"out":"linalg_inv_ex.inverse","fields":["inverse","info"]}]]) as {
  /** `linalg.inv_ex(A, { check_errors = false, out = null })`: The inverse of a square matrix. This form reports a failure in `info`, and throws only with `check_errors`. */ (A: Tensor, options?: { check_errors?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['inverse', 'info']>;
  /** `linalg.inv_ex(A, { check_errors = false, out = null })`: The inverse of a square matrix. This form reports a failure in `info`, and throws only with `check_errors`. */ (options: { A: Tensor; check_errors?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['inverse', 'info']>;
};
/** The packed LDL factors and pivots of a symmetric or Hermitian matrix. */
export const ldl_factor = operatorFunction('linalg.ldl_factor', [["linalg_ldl_factor","Tensor input, *, bool hermitian=false, Tensor[]? out=null",{"out":"linalg_ldl_factor.out","fields":["LD","pivots"]}]]) as {
  /** `linalg.ldl_factor(input, { hermitian = false, out = null })`: The packed LDL factors and pivots of a symmetric or Hermitian matrix. */ (input: Tensor, options?: { hermitian?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['LD', 'pivots']>;
  /** `linalg.ldl_factor(input, { hermitian = false, out = null })`: The packed LDL factors and pivots of a symmetric or Hermitian matrix. */ (options: { input: Tensor; hermitian?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['LD', 'pivots']>;
};
/** The packed LDL factors and pivots of a symmetric or Hermitian matrix. This form reports a failure in `info`, and throws only with `check_errors`. */
export const ldl_factor_ex = operatorFunction('linalg.ldl_factor_ex', [["linalg_ldl_factor_ex","Tensor input, *, bool hermitian=false, bool check_errors=false, Tensor[]? out=null",{"out":"linalg_ldl_factor_ex.out","fields":["LD","pivots","info"]}]]) as {
  /** `linalg.ldl_factor_ex(input, { hermitian = false, check_errors = false, out = null })`: The packed LDL factors and pivots of a symmetric or Hermitian matrix. This form reports a failure in `info`, and throws only with `check_errors`. */ (input: Tensor, options?: { hermitian?: boolean; check_errors?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['LD', 'pivots', 'info']>;
  /** `linalg.ldl_factor_ex(input, { hermitian = false, check_errors = false, out = null })`: The packed LDL factors and pivots of a symmetric or Hermitian matrix. This form reports a failure in `info`, and throws only with `check_errors`. */ (options: { input: Tensor; hermitian?: boolean; check_errors?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['LD', 'pivots', 'info']>;
};
/** Solves linear systems from the results of `ldl_factor`. */
export const ldl_solve = operatorFunction('linalg.ldl_solve', [["linalg_ldl_solve","Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=false, Tensor? out=null",{"out":"linalg_ldl_solve.out"}]]) as {
  /** `linalg.ldl_solve(LD, pivots, B, { hermitian = false, out = null })`: Solves linear systems from the results of `ldl_factor`. */ (LD: Tensor, pivots: Tensor, B: Tensor, options?: { hermitian?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.ldl_solve(LD, pivots, B, { hermitian = false, out = null })`: Solves linear systems from the results of `ldl_factor`. */ (LD: Tensor, pivots: Tensor, options: { B: Tensor; hermitian?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.ldl_solve(LD, pivots, B, { hermitian = false, out = null })`: Solves linear systems from the results of `ldl_factor`. */ (LD: Tensor, options: { pivots: Tensor; B: Tensor; hermitian?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.ldl_solve(LD, pivots, B, { hermitian = false, out = null })`: Solves linear systems from the results of `ldl_factor`. */ (options: { LD: Tensor; pivots: Tensor; B: Tensor; hermitian?: boolean; out?: Tensor | null }): Tensor;
};
/** The least squares solution of a linear system. */
export const lstsq = operatorFunction('linalg.lstsq', [["linalg_lstsq","Tensor input, Tensor b, float? rcond=null, *, str? driver=null, Tensor[]? out=null",{"out":"linalg_lstsq.out","fields":["solution","residuals","rank","singular_values"]}]]) as {
  /** `linalg.lstsq(input, b, rcond = null, { driver = null, out = null })`: The least squares solution of a linear system. */ (input: Tensor, b: Tensor, rcond?: FloatLike | null, options?: { driver?: string | null; out?: readonly Tensor[] | null }): NamedTensors<['solution', 'residuals', 'rank', 'singular_values']>;
  /** `linalg.lstsq(input, b, rcond = null, { driver = null, out = null })`: The least squares solution of a linear system. */ (input: Tensor, b: Tensor, options: { rcond?: FloatLike | null; driver?: string | null; out?: readonly Tensor[] | null }): NamedTensors<['solution', 'residuals', 'rank', 'singular_values']>;
  /** `linalg.lstsq(input, b, rcond = null, { driver = null, out = null })`: The least squares solution of a linear system. */ (input: Tensor, options: { b: Tensor; rcond?: FloatLike | null; driver?: string | null; out?: readonly Tensor[] | null }): NamedTensors<['solution', 'residuals', 'rank', 'singular_values']>;
  /** `linalg.lstsq(input, b, rcond = null, { driver = null, out = null })`: The least squares solution of a linear system. */ (options: { input: Tensor; b: Tensor; rcond?: FloatLike | null; driver?: string | null; out?: readonly Tensor[] | null }): NamedTensors<['solution', 'residuals', 'rank', 'singular_values']>;
};
/** The factors P, L and U of a matrix. */
export const lu = operatorFunction('linalg.lu', [["linalg_lu","Tensor A, *, bool pivot=true, Tensor[]? out=null",{"out":"linalg_lu.out","fields":["P","L","U"]}]]) as {
  /** `linalg.lu(A, { pivot = true, out = null })`: The factors P, L and U of a matrix. */ (A: Tensor, options?: { pivot?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['P', 'L', 'U']>;
  /** `linalg.lu(A, { pivot = true, out = null })`: The factors P, L and U of a matrix. */ (options: { A: Tensor; pivot?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['P', 'L', 'U']>;
};
/** The packed LU factors and pivots of a matrix. */
export const lu_factor = operatorFunction('linalg.lu_factor', [["linalg_lu_factor","Tensor A, *, bool pivot=true, Tensor[]? out=null",{"out":"linalg_lu_factor.out","fields":["LU","pivots"]}]]) as {
  /** `linalg.lu_factor(A, { pivot = true, out = null })`: The packed LU factors and pivots of a matrix. */ (A: Tensor, options?: { pivot?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['LU', 'pivots']>;
  /** `linalg.lu_factor(A, { pivot = true, out = null })`: The packed LU factors and pivots of a matrix. */ (options: { A: Tensor; pivot?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['LU', 'pivots']>;
};
/** The packed LU factors and pivots of a matrix. This form reports a failure in `info`, and throws only with `check_errors`. */
export const lu_factor_ex = operatorFunction('linalg.lu_factor_ex', [["linalg_lu_factor_ex","Tensor A, *, bool pivot=true, bool check_errors=false, Tensor[]? out=null",{"out":"linalg_lu_factor_ex.out","fields":["LU","pivots","info"]}]]) as {
  /** `linalg.lu_factor_ex(A, { pivot = true, check_errors = false, out = null })`: The packed LU factors and pivots of a matrix. This form reports a failure in `info`, and throws only with `check_errors`. */ (A: Tensor, options?: { pivot?: boolean; check_errors?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['LU', 'pivots', 'info']>;
  /** `linalg.lu_factor_ex(A, { pivot = true, check_errors = false, out = null })`: The packed LU factors and pivots of a matrix. This form reports a failure in `info`, and throws only with `check_errors`. */ (options: { A: Tensor; pivot?: boolean; check_errors?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['LU', 'pivots', 'info']>;
};
/** Solves linear systems from the results of `lu_factor`. */
export const lu_solve = operatorFunction('linalg.lu_solve', [["linalg_lu_solve","Tensor LU, Tensor pivots, Tensor B, *, bool left=true, bool adjoint=false, Tensor? out=null",{"out":"linalg_lu_solve.out"}]]) as {
  /** `linalg.lu_solve(LU, pivots, B, { left = true, adjoint = false, out = null })`: Solves linear systems from the results of `lu_factor`. */ (LU: Tensor, pivots: Tensor, B: Tensor, options?: { left?: boolean; adjoint?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.lu_solve(LU, pivots, B, { left = true, adjoint = false, out = null })`: Solves linear systems from the results of `lu_factor`. */ (LU: Tensor, pivots: Tensor, options: { B: Tensor; left?: boolean; adjoint?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.lu_solve(LU, pivots, B, { left = true, adjoint = false, out = null })`: Solves linear systems from the results of `lu_factor`. */ (LU: Tensor, options: { pivots: Tensor; B: Tensor; left?: boolean; adjoint?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.lu_solve(LU, pivots, B, { left = true, adjoint = false, out = null })`: Solves linear systems from the results of `lu_factor`. */ (options: { LU: Tensor; pivots: Tensor; B: Tensor; left?: boolean; adjoint?: boolean; out?: Tensor | null }): Tensor;
};
/** The matrix product, which also takes vectors and broadcasts batches. Another name for `matmul`. */
export const matmul = operatorFunction('linalg.matmul', [["linalg_matmul","Tensor input, Tensor other, *, Tensor? out=null",{"out":"linalg_matmul.out"}]]) as {
  /** `linalg.matmul(input, other, { out = null })`: The matrix product, which also takes vectors and broadcasts batches. Another name for `matmul`. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `linalg.matmul(input, other, { out = null })`: The matrix product, which also takes vectors and broadcasts batches. Another name for `matmul`. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `linalg.matmul(input, other, { out = null })`: The matrix product, which also takes vectors and broadcasts batches. Another name for `matmul`. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
/** The exponential of a square matrix. */
export const matrix_exp = operatorFunction('linalg.matrix_exp', [["linalg_matrix_exp","Tensor input"]]) as {
  /** `linalg.matrix_exp(input)`: The exponential of a square matrix. */ (input: Tensor): Tensor;
  /** `linalg.matrix_exp(input)`: The exponential of a square matrix. */ (options: { input: Tensor }): Tensor;
};
/** A norm of each matrix, by default Frobenius's. */
export const matrix_norm = operatorFunction('linalg.matrix_norm', [["linalg_matrix_norm","Tensor input, Scalar ord, int[] dim=[-2,-1], bool keepdim=false, *, ScalarType? dtype=null, Tensor? out=null",{"out":"linalg_matrix_norm.out"}],["linalg_matrix_norm.str_ord","Tensor input, str ord='fro', int[] dim=[-2,-1], bool keepdim=false, *, ScalarType? dtype=null, Tensor? out=null",{"out":"linalg_matrix_norm.str_ord_out"}]]) as {
  /** `linalg.matrix_norm(input, ord, dim = [-2,-1], keepdim = false, { dtype = null, out = null })`: A norm of each matrix, by default Frobenius's. */ (input: Tensor, ord: ScalarLike, dim?: readonly IntLike[], keepdim?: boolean, options?: { dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `linalg.matrix_norm(input, ord, dim = [-2,-1], keepdim = false, { dtype = null, out = null })`: A norm of each matrix, by default Frobenius's. */ (input: Tensor, ord: ScalarLike, dim: readonly IntLike[], options: { keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `linalg.matrix_norm(input, ord, dim = [-2,-1], keepdim = false, { dtype = null, out = null })`: A norm of each matrix, by default Frobenius's. */ (input: Tensor, ord: ScalarLike, options: { dim?: readonly IntLike[]; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `linalg.matrix_norm(input, ord, dim = [-2,-1], keepdim = false, { dtype = null, out = null })`: A norm of each matrix, by default Frobenius's. */ (input: Tensor, options: { ord: ScalarLike; dim?: readonly IntLike[]; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `linalg.matrix_norm(input, ord, dim = [-2,-1], keepdim = false, { dtype = null, out = null })`: A norm of each matrix, by default Frobenius's. */ (options: { input: Tensor; ord: ScalarLike; dim?: readonly IntLike[]; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `linalg.matrix_norm(input, ord = 'fro', dim = [-2,-1], keepdim = false, { dtype = null, out = null })`: A norm of each matrix, by default Frobenius's. */ (input: Tensor, ord?: string, dim?: readonly IntLike[], keepdim?: boolean, options?: { dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `linalg.matrix_norm(input, ord = 'fro', dim = [-2,-1], keepdim = false, { dtype = null, out = null })`: A norm of each matrix, by default Frobenius's. */ (input: Tensor, ord: string, dim: readonly IntLike[], options: { keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `linalg.matrix_norm(input, ord = 'fro', dim = [-2,-1], keepdim = false, { dtype = null, out = null })`: A norm of each matrix, by default Frobenius's. */ (input: Tensor, ord: string, options: { dim?: readonly IntLike[]; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `linalg.matrix_norm(input, ord = 'fro', dim = [-2,-1], keepdim = false, { dtype = null, out = null })`: A norm of each matrix, by default Frobenius's. */ (input: Tensor, options: { ord?: string; dim?: readonly IntLike[]; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `linalg.matrix_norm(input, ord = 'fro', dim = [-2,-1], keepdim = false, { dtype = null, out = null })`: A norm of each matrix, by default Frobenius's. */ (options: { input: Tensor; ord?: string; dim?: readonly IntLike[]; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
};
/** A square matrix to a whole power, which may be negative. */
export const matrix_power = operatorFunction('linalg.matrix_power', [["linalg_matrix_power","Tensor input, int n, *, Tensor? out=null",{"out":"linalg_matrix_power.out"}]]) as {
  /** `linalg.matrix_power(input, n, { out = null })`: A square matrix to a whole power, which may be negative. */ (input: Tensor, n: IntLike, options?: { out?: Tensor | null }): Tensor;
  /** `linalg.matrix_power(input, n, { out = null })`: A square matrix to a whole power, which may be negative. */ (input: Tensor, options: { n: IntLike; out?: Tensor | null }): Tensor;
  /** `linalg.matrix_power(input, n, { out = null })`: A square matrix to a whole power, which may be negative. */ (options: { input: Tensor; n: IntLike; out?: Tensor | null }): Tensor;
};
/** The number of singular values above a tolerance. */
export const matrix_rank = operatorFunction('linalg.matrix_rank', [["linalg_matrix_rank.atol_rtol_tensor","Tensor input, *, Tensor? atol=null, Tensor? rtol=null, bool hermitian=false, Tensor? out=null",{"out":"linalg_matrix_rank.atol_rtol_tensor_out"}],["linalg_matrix_rank.tol_tensor","Tensor input, Tensor tol, bool hermitian=false, *, Tensor? out=null",{"out":"linalg_matrix_rank.out_tol_tensor"}],["linalg_matrix_rank.atol_rtol_float","Tensor input, *, float? atol=null, float? rtol=null, bool hermitian=false, Tensor? out=null",{"out":"linalg_matrix_rank.atol_rtol_float_out"}],["linalg_matrix_rank","Tensor input, float tol, bool hermitian=false, *, Tensor? out=null",{"out":"linalg_matrix_rank.out"}]]) as {
  /** `linalg.matrix_rank(input, { atol = null, rtol = null, hermitian = false, out = null })`: The number of singular values above a tolerance. */ (input: Tensor, options?: { atol?: Tensor | null; rtol?: Tensor | null; hermitian?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.matrix_rank(input, { atol = null, rtol = null, hermitian = false, out = null })`: The number of singular values above a tolerance. */ (options: { input: Tensor; atol?: Tensor | null; rtol?: Tensor | null; hermitian?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.matrix_rank(input, tol, hermitian = false, { out = null })`: The number of singular values above a tolerance. */ (input: Tensor, tol: Tensor, hermitian?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `linalg.matrix_rank(input, tol, hermitian = false, { out = null })`: The number of singular values above a tolerance. */ (input: Tensor, tol: Tensor, options: { hermitian?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.matrix_rank(input, tol, hermitian = false, { out = null })`: The number of singular values above a tolerance. */ (input: Tensor, options: { tol: Tensor; hermitian?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.matrix_rank(input, tol, hermitian = false, { out = null })`: The number of singular values above a tolerance. */ (options: { input: Tensor; tol: Tensor; hermitian?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.matrix_rank(input, { atol = null, rtol = null, hermitian = false, out = null })`: The number of singular values above a tolerance. */ (input: Tensor, options?: { atol?: FloatLike | null; rtol?: FloatLike | null; hermitian?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.matrix_rank(input, { atol = null, rtol = null, hermitian = false, out = null })`: The number of singular values above a tolerance. */ (options: { input: Tensor; atol?: FloatLike | null; rtol?: FloatLike | null; hermitian?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.matrix_rank(input, tol, hermitian = false, { out = null })`: The number of singular values above a tolerance. */ (input: Tensor, tol: FloatLike, hermitian?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `linalg.matrix_rank(input, tol, hermitian = false, { out = null })`: The number of singular values above a tolerance. */ (input: Tensor, tol: FloatLike, options: { hermitian?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.matrix_rank(input, tol, hermitian = false, { out = null })`: The number of singular values above a tolerance. */ (input: Tensor, options: { tol: FloatLike; hermitian?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.matrix_rank(input, tol, hermitian = false, { out = null })`: The number of singular values above a tolerance. */ (options: { input: Tensor; tol: FloatLike; hermitian?: boolean; out?: Tensor | null }): Tensor;
};
/** The square root of a symmetric or Hermitian positive definite matrix. */
export const matrix_sqrth = operatorFunction('linalg.matrix_sqrth', [["linalg_matrix_sqrth","Tensor input"]]) as {
  /** `linalg.matrix_sqrth(input)`: The square root of a symmetric or Hermitian positive definite matrix. */ (input: Tensor): Tensor;
  /** `linalg.matrix_sqrth(input)`: The square root of a symmetric or Hermitian positive definite matrix. */ (options: { input: Tensor }): Tensor;
};
/** The product of several matrices, multiplied in the cheapest order. */
export const multi_dot = operatorFunction('linalg.multi_dot', [["linalg_multi_dot","Tensor[] tensors, *, Tensor? out=null",{"out":"linalg_multi_dot.out"}]]) as {
  /** `linalg.multi_dot(tensors, { out = null })`: The product of several matrices, multiplied in the cheapest order. */ (tensors: readonly Tensor[], options?: { out?: Tensor | null }): Tensor;
  /** `linalg.multi_dot(tensors, { out = null })`: The product of several matrices, multiplied in the cheapest order. */ (options: { tensors: readonly Tensor[]; out?: Tensor | null }): Tensor;
};
/** A vector norm over one dimension, or a matrix norm over two. */
export const norm = operatorFunction('linalg.norm', [["linalg_norm","Tensor input, Scalar? ord=null, int[1]? dim=null, bool keepdim=false, *, ScalarType? dtype=null, Tensor? out=null",{"out":"linalg_norm.out"}],["linalg_norm.ord_str","Tensor input, str ord, int[1]? dim=null, bool keepdim=false, *, ScalarType? dtype=null, Tensor? out=null",{"out":"linalg_norm.ord_str_out"}]]) as {
  /** `linalg.norm(input, ord = null, dim = null, keepdim = false, { dtype = null, out = null })`: A vector norm over one dimension, or a matrix norm over two. */ (input: Tensor, ord?: ScalarLike | null, dim?: IntLike | readonly IntLike[] | null, keepdim?: boolean, options?: { dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `linalg.norm(input, ord = null, dim = null, keepdim = false, { dtype = null, out = null })`: A vector norm over one dimension, or a matrix norm over two. */ (input: Tensor, ord: ScalarLike | null, dim: IntLike | readonly IntLike[] | null, options: { keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `linalg.norm(input, ord = null, dim = null, keepdim = false, { dtype = null, out = null })`: A vector norm over one dimension, or a matrix norm over two. */ (input: Tensor, ord: ScalarLike | null, options: { dim?: IntLike | readonly IntLike[] | null; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `linalg.norm(input, ord = null, dim = null, keepdim = false, { dtype = null, out = null })`: A vector norm over one dimension, or a matrix norm over two. */ (input: Tensor, options: { ord?: ScalarLike | null; dim?: IntLike | readonly IntLike[] | null; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `linalg.norm(input, ord = null, dim = null, keepdim = false, { dtype = null, out = null })`: A vector norm over one dimension, or a matrix norm over two. */ (options: { input: Tensor; ord?: ScalarLike | null; dim?: IntLike | readonly IntLike[] | null; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `linalg.norm(input, ord, dim = null, keepdim = false, { dtype = null, out = null })`: A vector norm over one dimension, or a matrix norm over two. */ (input: Tensor, ord: string, dim?: IntLike | readonly IntLike[] | null, keepdim?: boolean, options?: { dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `linalg.norm(input, ord, dim = null, keepdim = false, { dtype = null, out = null })`: A vector norm over one dimension, or a matrix norm over two. */ (input: Tensor, ord: string, dim: IntLike | readonly IntLike[] | null, options: { keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `linalg.norm(input, ord, dim = null, keepdim = false, { dtype = null, out = null })`: A vector norm over one dimension, or a matrix norm over two. */ (input: Tensor, ord: string, options: { dim?: IntLike | readonly IntLike[] | null; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `linalg.norm(input, ord, dim = null, keepdim = false, { dtype = null, out = null })`: A vector norm over one dimension, or a matrix norm over two. */ (input: Tensor, options: { ord: string; dim?: IntLike | readonly IntLike[] | null; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `linalg.norm(input, ord, dim = null, keepdim = false, { dtype = null, out = null })`: A vector norm over one dimension, or a matrix norm over two. */ (options: { input: Tensor; ord: string; dim?: IntLike | readonly IntLike[] | null; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
};
/** The Moore-Penrose pseudoinverse. */
export const pinv = operatorFunction('linalg.pinv', [["linalg_pinv.atol_rtol_tensor","Tensor input, *, Tensor? atol=null, Tensor? rtol=null, bool hermitian=false, Tensor? out=null",{"out":"linalg_pinv.atol_rtol_tensor_out"}],["linalg_pinv.rcond_tensor","Tensor input, Tensor rcond, bool hermitian=false, *, Tensor? out=null",{"out":"linalg_pinv.out_rcond_tensor"}],["linalg_pinv.atol_rtol_float","Tensor input, *, float? atol=null, float? rtol=null, bool hermitian=false, Tensor? out=null",{"out":"linalg_pinv.atol_rtol_float_out"}],["linalg_pinv","Tensor input, float rcond, bool hermitian=false, *, Tensor? out=null",{"out":"linalg_pinv.out"}]]) as {
  /** `linalg.pinv(input, { atol = null, rtol = null, hermitian = false, out = null })`: The Moore-Penrose pseudoinverse. */ (input: Tensor, options?: { atol?: Tensor | null; rtol?: Tensor | null; hermitian?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.pinv(input, { atol = null, rtol = null, hermitian = false, out = null })`: The Moore-Penrose pseudoinverse. */ (options: { input: Tensor; atol?: Tensor | null; rtol?: Tensor | null; hermitian?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.pinv(input, rcond, hermitian = false, { out = null })`: The Moore-Penrose pseudoinverse. */ (input: Tensor, rcond: Tensor, hermitian?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `linalg.pinv(input, rcond, hermitian = false, { out = null })`: The Moore-Penrose pseudoinverse. */ (input: Tensor, rcond: Tensor, options: { hermitian?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.pinv(input, rcond, hermitian = false, { out = null })`: The Moore-Penrose pseudoinverse. */ (input: Tensor, options: { rcond: Tensor; hermitian?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.pinv(input, rcond, hermitian = false, { out = null })`: The Moore-Penrose pseudoinverse. */ (options: { input: Tensor; rcond: Tensor; hermitian?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.pinv(input, { atol = null, rtol = null, hermitian = false, out = null })`: The Moore-Penrose pseudoinverse. */ (input: Tensor, options?: { atol?: FloatLike | null; rtol?: FloatLike | null; hermitian?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.pinv(input, { atol = null, rtol = null, hermitian = false, out = null })`: The Moore-Penrose pseudoinverse. */ (options: { input: Tensor; atol?: FloatLike | null; rtol?: FloatLike | null; hermitian?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.pinv(input, rcond, hermitian = false, { out = null })`: The Moore-Penrose pseudoinverse. */ (input: Tensor, rcond: FloatLike, hermitian?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `linalg.pinv(input, rcond, hermitian = false, { out = null })`: The Moore-Penrose pseudoinverse. */ (input: Tensor, rcond: FloatLike, options: { hermitian?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.pinv(input, rcond, hermitian = false, { out = null })`: The Moore-Penrose pseudoinverse. */ (input: Tensor, options: { rcond: FloatLike; hermitian?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.pinv(input, rcond, hermitian = false, { out = null })`: The Moore-Penrose pseudoinverse. */ (options: { input: Tensor; rcond: FloatLike; hermitian?: boolean; out?: Tensor | null }): Tensor;
};
/** Factors a matrix into U, with orthonormal columns, and a positive semidefinite H. */
export const polar = operatorFunction('linalg.polar', [["linalg_polar","Tensor A, *, Tensor[]? out=null",{"out":"linalg_polar.out","fields":["U","H"]}]]) as {
  /** `linalg.polar(A, { out = null })`: Factors a matrix into U, with orthonormal columns, and a positive semidefinite H. */ (A: Tensor, options?: { out?: readonly Tensor[] | null }): NamedTensors<['U', 'H']>;
  /** `linalg.polar(A, { out = null })`: Factors a matrix into U, with orthonormal columns, and a positive semidefinite H. */ (options: { A: Tensor; out?: readonly Tensor[] | null }): NamedTensors<['U', 'H']>;
};
/** Factors a matrix into Q, with orthonormal columns, and an upper triangular R. */
export const qr = operatorFunction('linalg.qr', [["linalg_qr","Tensor A, str mode='reduced', *, Tensor[]? out=null",{"out":"linalg_qr.out","fields":["Q","R"]}]]) as {
  /** `linalg.qr(A, mode = 'reduced', { out = null })`: Factors a matrix into Q, with orthonormal columns, and an upper triangular R. */ (A: Tensor, mode?: string, options?: { out?: readonly Tensor[] | null }): NamedTensors<['Q', 'R']>;
  /** `linalg.qr(A, mode = 'reduced', { out = null })`: Factors a matrix into Q, with orthonormal columns, and an upper triangular R. */ (A: Tensor, options: { mode?: string; out?: readonly Tensor[] | null }): NamedTensors<['Q', 'R']>;
  /** `linalg.qr(A, mode = 'reduced', { out = null })`: Factors a matrix into Q, with orthonormal columns, and an upper triangular R. */ (options: { A: Tensor; mode?: string; out?: readonly Tensor[] | null }): NamedTensors<['Q', 'R']>;
};
/** The sign of the determinant and the logarithm of its size. */
export const slogdet = operatorFunction('linalg.slogdet', [["linalg_slogdet","Tensor A, *, Tensor[]? out=null",{"out":"linalg_slogdet.out","fields":["sign","logabsdet"]}]]) as {
  /** `linalg.slogdet(A, { out = null })`: The sign of the determinant and the logarithm of its size. */ (A: Tensor, options?: { out?: readonly Tensor[] | null }): NamedTensors<['sign', 'logabsdet']>;
  /** `linalg.slogdet(A, { out = null })`: The sign of the determinant and the logarithm of its size. */ (options: { A: Tensor; out?: readonly Tensor[] | null }): NamedTensors<['sign', 'logabsdet']>;
};
/** The X for which `A @ X` is B. */
export const solve = operatorFunction('linalg.solve', [["linalg_solve","Tensor A, Tensor B, *, bool left=true, Tensor? out=null",{"out":"linalg_solve.out"}]]) as {
  /** `linalg.solve(A, B, { left = true, out = null })`: The X for which `A @ X` is B. */ (A: Tensor, B: Tensor, options?: { left?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.solve(A, B, { left = true, out = null })`: The X for which `A @ X` is B. */ (A: Tensor, options: { B: Tensor; left?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.solve(A, B, { left = true, out = null })`: The X for which `A @ X` is B. */ (options: { A: Tensor; B: Tensor; left?: boolean; out?: Tensor | null }): Tensor;
};
/** The X for which `A @ X` is B. This form reports a failure in `info`, and throws only with `check_errors`. */
export const solve_ex = operatorFunction('linalg.solve_ex', [["linalg_solve_ex","Tensor A, Tensor B, *, bool left=true, bool check_errors=false, Tensor[]? out=null",{"out":"linalg_solve_ex.out","fields":["result","info"]}]]) as {
  /** `linalg.solve_ex(A, B, { left = true, check_errors = false, out = null })`: The X for which `A @ X` is B. This form reports a failure in `info`, and throws only with `check_errors`. */ (A: Tensor, B: Tensor, options?: { left?: boolean; check_errors?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['result', 'info']>;
  /** `linalg.solve_ex(A, B, { left = true, check_errors = false, out = null })`: The X for which `A @ X` is B. This form reports a failure in `info`, and throws only with `check_errors`. */ (A: Tensor, options: { B: Tensor; left?: boolean; check_errors?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['result', 'info']>;
  /** `linalg.solve_ex(A, B, { left = true, check_errors = false, out = null })`: The X for which `A @ X` is B. This form reports a failure in `info`, and throws only with `check_errors`. */ (options: { A: Tensor; B: Tensor; left?: boolean; check_errors?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['result', 'info']>;
};
/** Solves a linear system whose matrix is triangular. */
export const solve_triangular = operatorFunction('linalg.solve_triangular', [["linalg_solve_triangular","Tensor input, Tensor B, *, bool upper, bool left=true, bool unitriangular=false, Tensor? out=null",{"out":"linalg_solve_triangular.out"}]]) as {
  /** `linalg.solve_triangular(input, B, { upper, left = true, unitriangular = false, out = null })`: Solves a linear system whose matrix is triangular. */ (input: Tensor, B: Tensor, options: { upper: boolean; left?: boolean; unitriangular?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.solve_triangular(input, B, { upper, left = true, unitriangular = false, out = null })`: Solves a linear system whose matrix is triangular. */ (input: Tensor, options: { B: Tensor; upper: boolean; left?: boolean; unitriangular?: boolean; out?: Tensor | null }): Tensor;
  /** `linalg.solve_triangular(input, B, { upper, left = true, unitriangular = false, out = null })`: Solves a linear system whose matrix is triangular. */ (options: { input: Tensor; B: Tensor; upper: boolean; left?: boolean; unitriangular?: boolean; out?: Tensor | null }): Tensor;
};
/** Factors a matrix into `U @ diag(S) @ Vh`, with S descending. */
export const svd = operatorFunction('linalg.svd', [["linalg_svd","Tensor A, bool full_matrices=true, *, str? driver=null, Tensor[]? out=null",{"out":"linalg_svd.U","fields":["U","S","Vh"]}]]) as {
  /** `linalg.svd(A, full_matrices = true, { driver = null, out = null })`: Factors a matrix into `U @ diag(S) @ Vh`, with S descending. */ (A: Tensor, full_matrices?: boolean, options?: { driver?: string | null; out?: readonly Tensor[] | null }): NamedTensors<['U', 'S', 'Vh']>;
  /** `linalg.svd(A, full_matrices = true, { driver = null, out = null })`: Factors a matrix into `U @ diag(S) @ Vh`, with S descending. */ (A: Tensor, options: { full_matrices?: boolean; driver?: string | null; out?: readonly Tensor[] | null }): NamedTensors<['U', 'S', 'Vh']>;
  /** `linalg.svd(A, full_matrices = true, { driver = null, out = null })`: Factors a matrix into `U @ diag(S) @ Vh`, with S descending. */ (options: { A: Tensor; full_matrices?: boolean; driver?: string | null; out?: readonly Tensor[] | null }): NamedTensors<['U', 'S', 'Vh']>;
};
/** The singular values, descending. */
export const svdvals = operatorFunction('linalg.svdvals', [["linalg_svdvals","Tensor A, *, str? driver=null, Tensor? out=null",{"out":"linalg_svdvals.out"}]]) as {
  /** `linalg.svdvals(A, { driver = null, out = null })`: The singular values, descending. */ (A: Tensor, options?: { driver?: string | null; out?: Tensor | null }): Tensor;
  /** `linalg.svdvals(A, { driver = null, out = null })`: The singular values, descending. */ (options: { A: Tensor; driver?: string | null; out?: Tensor | null }): Tensor;
};
/** The inverse under `tensordot` over `ind` dimensions. */
export const tensorinv = operatorFunction('linalg.tensorinv', [["linalg_tensorinv","Tensor input, int ind=2, *, Tensor? out=null",{"out":"linalg_tensorinv.out"}]]) as {
  /** `linalg.tensorinv(input, ind = 2, { out = null })`: The inverse under `tensordot` over `ind` dimensions. */ (input: Tensor, ind?: IntLike, options?: { out?: Tensor | null }): Tensor;
  /** `linalg.tensorinv(input, ind = 2, { out = null })`: The inverse under `tensordot` over `ind` dimensions. */ (input: Tensor, options: { ind?: IntLike; out?: Tensor | null }): Tensor;
  /** `linalg.tensorinv(input, ind = 2, { out = null })`: The inverse under `tensordot` over `ind` dimensions. */ (options: { input: Tensor; ind?: IntLike; out?: Tensor | null }): Tensor;
};
/** The X whose `tensordot` with the first tensor gives the second. */
export const tensorsolve = operatorFunction('linalg.tensorsolve', [["linalg_tensorsolve","Tensor input, Tensor other, int[]? dims=null, *, Tensor? out=null",{"out":"linalg_tensorsolve.out"}]]) as {
  /** `linalg.tensorsolve(input, other, dims = null, { out = null })`: The X whose `tensordot` with the first tensor gives the second. */ (input: Tensor, other: Tensor, dims?: readonly IntLike[] | null, options?: { out?: Tensor | null }): Tensor;
  /** `linalg.tensorsolve(input, other, dims = null, { out = null })`: The X whose `tensordot` with the first tensor gives the second. */ (input: Tensor, other: Tensor, options: { dims?: readonly IntLike[] | null; out?: Tensor | null }): Tensor;
  /** `linalg.tensorsolve(input, other, dims = null, { out = null })`: The X whose `tensordot` with the first tensor gives the second. */ (input: Tensor, options: { other: Tensor; dims?: readonly IntLike[] | null; out?: Tensor | null }): Tensor;
  /** `linalg.tensorsolve(input, other, dims = null, { out = null })`: The X whose `tensordot` with the first tensor gives the second. */ (options: { input: Tensor; other: Tensor; dims?: readonly IntLike[] | null; out?: Tensor | null }): Tensor;
};
/** A matrix of each element's powers, the lowest first. */
export const vander = operatorFunction('linalg.vander', [["linalg_vander","Tensor x, *, int? N=null"]]) as {
  /** `linalg.vander(x, { N = null })`: A matrix of each element's powers, the lowest first. */ (x: Tensor, options?: { N?: IntLike | null }): Tensor;
  /** `linalg.vander(x, { N = null })`: A matrix of each element's powers, the lowest first. */ (options: { x: Tensor; N?: IntLike | null }): Tensor;
};
/** The dot products along `dim`, the first vector conjugated. */
export const vecdot = operatorFunction('linalg.vecdot', [["linalg_vecdot","Tensor x, Tensor y, *, int dim=-1, Tensor? out=null",{"out":"linalg_vecdot.out"}]]) as {
  /** `linalg.vecdot(x, y, { dim = -1, out = null })`: The dot products along `dim`, the first vector conjugated. */ (x: Tensor, y: Tensor, options?: { dim?: IntLike; out?: Tensor | null }): Tensor;
  /** `linalg.vecdot(x, y, { dim = -1, out = null })`: The dot products along `dim`, the first vector conjugated. */ (x: Tensor, options: { y: Tensor; dim?: IntLike; out?: Tensor | null }): Tensor;
  /** `linalg.vecdot(x, y, { dim = -1, out = null })`: The dot products along `dim`, the first vector conjugated. */ (options: { x: Tensor; y: Tensor; dim?: IntLike; out?: Tensor | null }): Tensor;
};
/** The norm of order `ord`, overall or along `dim`. */
export const vector_norm = operatorFunction('linalg.vector_norm', [["linalg_vector_norm","Tensor input, Scalar ord=2, int[1]? dim=null, bool keepdim=false, *, ScalarType? dtype=null, Tensor? out=null",{"out":"linalg_vector_norm.out"}]]) as {
  /** `linalg.vector_norm(input, ord = 2, dim = null, keepdim = false, { dtype = null, out = null })`: The norm of order `ord`, overall or along `dim`. */ (input: Tensor, ord?: ScalarLike, dim?: IntLike | readonly IntLike[] | null, keepdim?: boolean, options?: { dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `linalg.vector_norm(input, ord = 2, dim = null, keepdim = false, { dtype = null, out = null })`: The norm of order `ord`, overall or along `dim`. */ (input: Tensor, ord: ScalarLike, dim: IntLike | readonly IntLike[] | null, options: { keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `linalg.vector_norm(input, ord = 2, dim = null, keepdim = false, { dtype = null, out = null })`: The norm of order `ord`, overall or along `dim`. */ (input: Tensor, ord: ScalarLike, options: { dim?: IntLike | readonly IntLike[] | null; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `linalg.vector_norm(input, ord = 2, dim = null, keepdim = false, { dtype = null, out = null })`: The norm of order `ord`, overall or along `dim`. */ (input: Tensor, options: { ord?: ScalarLike; dim?: IntLike | readonly IntLike[] | null; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `linalg.vector_norm(input, ord = 2, dim = null, keepdim = false, { dtype = null, out = null })`: The norm of order `ord`, overall or along `dim`. */ (options: { input: Tensor; ord?: ScalarLike; dim?: IntLike | readonly IntLike[] | null; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
};
