// Written by `npm run generate`. Do not edit.

import type { DType, Layout, MemoryFormat } from '../core/constants.js';
import type { DeviceLike } from '../core/device.js';
import type { GeneratorBase, Tensor } from '../core/handles.js';
import type { FloatLike, IntLike, NamedTensors, Scalar, ScalarLike } from '../core/kinds.js';
import { operatorFunction } from '../core/overloads.js';

/** The absolute value of each element. */
export const abs = operatorFunction('abs', [["abs","Tensor input, *, Tensor? out=null",{"out":"abs.out"}]]) as {
  /** `abs(input, { out = null })`: The absolute value of each element. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `abs(input, { out = null })`: The absolute value of each element. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The absolute value of each element. This form works in place. */
export const abs_ = operatorFunction('abs_', [["abs_","Tensor input"]]) as {
  /** `abs_(input)`: The absolute value of each element. This form works in place. */ (input: Tensor): Tensor;
  /** `abs_(input)`: The absolute value of each element. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** The absolute value of each element. Another name for `abs`. */
export const absolute = operatorFunction('absolute', [["absolute","Tensor input, *, Tensor? out=null",{"out":"absolute.out"}]]) as {
  /** `absolute(input, { out = null })`: The absolute value of each element. Another name for `abs`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `absolute(input, { out = null })`: The absolute value of each element. Another name for `abs`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The inverse cosine of each element. */
export const acos = operatorFunction('acos', [["acos","Tensor input, *, Tensor? out=null",{"out":"acos.out"}]]) as {
  /** `acos(input, { out = null })`: The inverse cosine of each element. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `acos(input, { out = null })`: The inverse cosine of each element. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The inverse cosine of each element. This form works in place. */
export const acos_ = operatorFunction('acos_', [["acos_","Tensor input"]]) as {
  /** `acos_(input)`: The inverse cosine of each element. This form works in place. */ (input: Tensor): Tensor;
  /** `acos_(input)`: The inverse cosine of each element. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** The inverse hyperbolic cosine of each element. */
export const acosh = operatorFunction('acosh', [["acosh","Tensor input, *, Tensor? out=null",{"out":"acosh.out"}]]) as {
  /** `acosh(input, { out = null })`: The inverse hyperbolic cosine of each element. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `acosh(input, { out = null })`: The inverse hyperbolic cosine of each element. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The inverse hyperbolic cosine of each element. This form works in place. */
export const acosh_ = operatorFunction('acosh_', [["acosh_","Tensor input"]]) as {
  /** `acosh_(input)`: The inverse hyperbolic cosine of each element. This form works in place. */ (input: Tensor): Tensor;
  /** `acosh_(input)`: The inverse hyperbolic cosine of each element. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** Averages windows chosen to give an output of the given length. */
export const adaptive_avg_pool1d = operatorFunction('adaptive_avg_pool1d', [["adaptive_avg_pool1d","Tensor input, int[1] output_size"]]) as {
  /** `adaptive_avg_pool1d(input, output_size)`: Averages windows chosen to give an output of the given length. */ (input: Tensor, output_size: IntLike | readonly IntLike[]): Tensor;
  /** `adaptive_avg_pool1d(input, output_size)`: Averages windows chosen to give an output of the given length. */ (input: Tensor, options: { output_size: IntLike | readonly IntLike[] }): Tensor;
  /** `adaptive_avg_pool1d(input, output_size)`: Averages windows chosen to give an output of the given length. */ (options: { input: Tensor; output_size: IntLike | readonly IntLike[] }): Tensor;
};
/** The maxima, and their indices, of windows chosen to give the output's length. */
export const adaptive_max_pool1d = operatorFunction('adaptive_max_pool1d', [["adaptive_max_pool1d","Tensor input, int[1] output_size"]]) as {
  /** `adaptive_max_pool1d(input, output_size)`: The maxima, and their indices, of windows chosen to give the output's length. */ (input: Tensor, output_size: IntLike | readonly IntLike[]): [Tensor, Tensor];
  /** `adaptive_max_pool1d(input, output_size)`: The maxima, and their indices, of windows chosen to give the output's length. */ (input: Tensor, options: { output_size: IntLike | readonly IntLike[] }): [Tensor, Tensor];
  /** `adaptive_max_pool1d(input, output_size)`: The maxima, and their indices, of windows chosen to give the output's length. */ (options: { input: Tensor; output_size: IntLike | readonly IntLike[] }): [Tensor, Tensor];
};
/** `input + alpha * other`. */
export const add = operatorFunction('add', [["add.Tensor","Operand input, Operand other, *, Scalar alpha=1, Tensor? out=null",{"out":"add.out"}]]) as {
  /** `add(input, other, { alpha = 1, out = null })`: `input + alpha * other`. */ (input: Tensor | Scalar, other: Tensor | Scalar, options?: { alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `add(input, other, { alpha = 1, out = null })`: `input + alpha * other`. */ (input: Tensor | Scalar, options: { other: Tensor | Scalar; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `add(input, other, { alpha = 1, out = null })`: `input + alpha * other`. */ (options: { input: Tensor | Scalar; other: Tensor | Scalar; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
};
/** `beta * input` plus `alpha` times the sum of a batch of matrix products. */
export const addbmm = operatorFunction('addbmm', [["addbmm","Tensor input, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1, Tensor? out=null",{"out":"addbmm.out"}]]) as {
  /** `addbmm(input, batch1, batch2, { beta = 1, alpha = 1, out = null })`: `beta * input` plus `alpha` times the sum of a batch of matrix products. */ (input: Tensor, batch1: Tensor, batch2: Tensor, options?: { beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `addbmm(input, batch1, batch2, { beta = 1, alpha = 1, out = null })`: `beta * input` plus `alpha` times the sum of a batch of matrix products. */ (input: Tensor, batch1: Tensor, options: { batch2: Tensor; beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `addbmm(input, batch1, batch2, { beta = 1, alpha = 1, out = null })`: `beta * input` plus `alpha` times the sum of a batch of matrix products. */ (input: Tensor, options: { batch1: Tensor; batch2: Tensor; beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `addbmm(input, batch1, batch2, { beta = 1, alpha = 1, out = null })`: `beta * input` plus `alpha` times the sum of a batch of matrix products. */ (options: { input: Tensor; batch1: Tensor; batch2: Tensor; beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
};
/** `input + value * tensor1 / tensor2`. */
export const addcdiv = operatorFunction('addcdiv', [["addcdiv","Tensor input, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor? out=null",{"out":"addcdiv.out"}]]) as {
  /** `addcdiv(input, tensor1, tensor2, { value = 1, out = null })`: `input + value * tensor1 / tensor2`. */ (input: Tensor, tensor1: Tensor, tensor2: Tensor, options?: { value?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `addcdiv(input, tensor1, tensor2, { value = 1, out = null })`: `input + value * tensor1 / tensor2`. */ (input: Tensor, tensor1: Tensor, options: { tensor2: Tensor; value?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `addcdiv(input, tensor1, tensor2, { value = 1, out = null })`: `input + value * tensor1 / tensor2`. */ (input: Tensor, options: { tensor1: Tensor; tensor2: Tensor; value?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `addcdiv(input, tensor1, tensor2, { value = 1, out = null })`: `input + value * tensor1 / tensor2`. */ (options: { input: Tensor; tensor1: Tensor; tensor2: Tensor; value?: ScalarLike; out?: Tensor | null }): Tensor;
};
/** `input + value * tensor1 * tensor2`. */
export const addcmul = operatorFunction('addcmul', [["addcmul","Tensor input, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor? out=null",{"out":"addcmul.out"}]]) as {
  /** `addcmul(input, tensor1, tensor2, { value = 1, out = null })`: `input + value * tensor1 * tensor2`. */ (input: Tensor, tensor1: Tensor, tensor2: Tensor, options?: { value?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `addcmul(input, tensor1, tensor2, { value = 1, out = null })`: `input + value * tensor1 * tensor2`. */ (input: Tensor, tensor1: Tensor, options: { tensor2: Tensor; value?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `addcmul(input, tensor1, tensor2, { value = 1, out = null })`: `input + value * tensor1 * tensor2`. */ (input: Tensor, options: { tensor1: Tensor; tensor2: Tensor; value?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `addcmul(input, tensor1, tensor2, { value = 1, out = null })`: `input + value * tensor1 * tensor2`. */ (options: { input: Tensor; tensor1: Tensor; tensor2: Tensor; value?: ScalarLike; out?: Tensor | null }): Tensor;
};
/** `beta * input + alpha * (mat1 @ mat2)`. */
export const addmm = operatorFunction('addmm', [["addmm","Tensor input, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor? out=null",{"out":"addmm.out"}],["addmm.dtype","Tensor input, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1, Tensor? out=null",{"out":"addmm.dtype_out"}]]) as {
  /** `addmm(input, mat1, mat2, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * (mat1 @ mat2)`. */ (input: Tensor, mat1: Tensor, mat2: Tensor, options?: { beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `addmm(input, mat1, mat2, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * (mat1 @ mat2)`. */ (input: Tensor, mat1: Tensor, options: { mat2: Tensor; beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `addmm(input, mat1, mat2, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * (mat1 @ mat2)`. */ (input: Tensor, options: { mat1: Tensor; mat2: Tensor; beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `addmm(input, mat1, mat2, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * (mat1 @ mat2)`. */ (options: { input: Tensor; mat1: Tensor; mat2: Tensor; beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `addmm(input, mat1, mat2, out_dtype, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * (mat1 @ mat2)`. */ (input: Tensor, mat1: Tensor, mat2: Tensor, out_dtype: DType, options?: { beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `addmm(input, mat1, mat2, out_dtype, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * (mat1 @ mat2)`. */ (input: Tensor, mat1: Tensor, mat2: Tensor, options: { out_dtype: DType; beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `addmm(input, mat1, mat2, out_dtype, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * (mat1 @ mat2)`. */ (input: Tensor, mat1: Tensor, options: { mat2: Tensor; out_dtype: DType; beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `addmm(input, mat1, mat2, out_dtype, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * (mat1 @ mat2)`. */ (input: Tensor, options: { mat1: Tensor; mat2: Tensor; out_dtype: DType; beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `addmm(input, mat1, mat2, out_dtype, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * (mat1 @ mat2)`. */ (options: { input: Tensor; mat1: Tensor; mat2: Tensor; out_dtype: DType; beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
};
/** `beta * input + alpha * (mat @ vec)`. */
export const addmv = operatorFunction('addmv', [["addmv","Tensor input, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1, Tensor? out=null",{"out":"addmv.out"}]]) as {
  /** `addmv(input, mat, vec, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * (mat @ vec)`. */ (input: Tensor, mat: Tensor, vec: Tensor, options?: { beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `addmv(input, mat, vec, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * (mat @ vec)`. */ (input: Tensor, mat: Tensor, options: { vec: Tensor; beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `addmv(input, mat, vec, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * (mat @ vec)`. */ (input: Tensor, options: { mat: Tensor; vec: Tensor; beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `addmv(input, mat, vec, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * (mat @ vec)`. */ (options: { input: Tensor; mat: Tensor; vec: Tensor; beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
};
/** `beta * input + alpha * (mat @ vec)`. This form works in place. */
export const addmv_ = operatorFunction('addmv_', [["addmv_","Tensor input, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1"]]) as {
  /** `addmv_(input, mat, vec, { beta = 1, alpha = 1 })`: `beta * input + alpha * (mat @ vec)`. This form works in place. */ (input: Tensor, mat: Tensor, vec: Tensor, options?: { beta?: ScalarLike; alpha?: ScalarLike }): Tensor;
  /** `addmv_(input, mat, vec, { beta = 1, alpha = 1 })`: `beta * input + alpha * (mat @ vec)`. This form works in place. */ (input: Tensor, mat: Tensor, options: { vec: Tensor; beta?: ScalarLike; alpha?: ScalarLike }): Tensor;
  /** `addmv_(input, mat, vec, { beta = 1, alpha = 1 })`: `beta * input + alpha * (mat @ vec)`. This form works in place. */ (input: Tensor, options: { mat: Tensor; vec: Tensor; beta?: ScalarLike; alpha?: ScalarLike }): Tensor;
  /** `addmv_(input, mat, vec, { beta = 1, alpha = 1 })`: `beta * input + alpha * (mat @ vec)`. This form works in place. */ (options: { input: Tensor; mat: Tensor; vec: Tensor; beta?: ScalarLike; alpha?: ScalarLike }): Tensor;
};
/** `beta * input + alpha * outer(vec1, vec2)`. */
export const addr = operatorFunction('addr', [["addr","Tensor input, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1, Tensor? out=null",{"out":"addr.out"}]]) as {
  /** `addr(input, vec1, vec2, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * outer(vec1, vec2)`. */ (input: Tensor, vec1: Tensor, vec2: Tensor, options?: { beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `addr(input, vec1, vec2, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * outer(vec1, vec2)`. */ (input: Tensor, vec1: Tensor, options: { vec2: Tensor; beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `addr(input, vec1, vec2, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * outer(vec1, vec2)`. */ (input: Tensor, options: { vec1: Tensor; vec2: Tensor; beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `addr(input, vec1, vec2, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * outer(vec1, vec2)`. */ (options: { input: Tensor; vec1: Tensor; vec2: Tensor; beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
};
/** A view with the last two dimensions swapped, conjugated. */
export const adjoint = operatorFunction('adjoint', [["adjoint","Tensor input"]]) as {
  /** `adjoint(input)`: A view with the last two dimensions swapped, conjugated. */ (input: Tensor): Tensor;
  /** `adjoint(input)`: A view with the last two dimensions swapped, conjugated. */ (options: { input: Tensor }): Tensor;
};
/** A copy of the tensor. */
export const alias_copy = operatorFunction('alias_copy', [["alias_copy","Tensor input"]]) as {
  /** `alias_copy(input)`: A copy of the tensor. */ (input: Tensor): Tensor;
  /** `alias_copy(input)`: A copy of the tensor. */ (options: { input: Tensor }): Tensor;
};
/** Whether every element is nonzero, overall or along `dim`. */
export const all = operatorFunction('all', [["all.dim","Tensor input, int dim, bool keepdim=false, *, Tensor? out=null",{"out":"all.out"}],["all.dims","Tensor input, int[]? dim=null, bool keepdim=false, *, Tensor? out=null",{"out":"all.dims_out"}],["all","Tensor input, *, Tensor? out=null",{"out":"all.all_out"}]]) as {
  /** `all(input, dim, keepdim = false, { out = null })`: Whether every element is nonzero, overall or along `dim`. */ (input: Tensor, dim: IntLike, keepdim?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `all(input, dim, keepdim = false, { out = null })`: Whether every element is nonzero, overall or along `dim`. */ (input: Tensor, dim: IntLike, options: { keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `all(input, dim, keepdim = false, { out = null })`: Whether every element is nonzero, overall or along `dim`. */ (input: Tensor, options: { dim: IntLike; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `all(input, dim, keepdim = false, { out = null })`: Whether every element is nonzero, overall or along `dim`. */ (options: { input: Tensor; dim: IntLike; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `all(input, dim = null, keepdim = false, { out = null })`: Whether every element is nonzero, overall or along `dim`. */ (input: Tensor, dim?: readonly IntLike[] | null, keepdim?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `all(input, dim = null, keepdim = false, { out = null })`: Whether every element is nonzero, overall or along `dim`. */ (input: Tensor, dim: readonly IntLike[] | null, options: { keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `all(input, dim = null, keepdim = false, { out = null })`: Whether every element is nonzero, overall or along `dim`. */ (input: Tensor, options: { dim?: readonly IntLike[] | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `all(input, dim = null, keepdim = false, { out = null })`: Whether every element is nonzero, overall or along `dim`. */ (options: { input: Tensor; dim?: readonly IntLike[] | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `all(input, { out = null })`: Whether every element is nonzero, overall or along `dim`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `all(input, { out = null })`: Whether every element is nonzero, overall or along `dim`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** Whether `isclose` holds for every pair. */
export const allclose = operatorFunction('allclose', [["allclose","Tensor input, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=false"]]) as {
  /** `allclose(input, other, rtol = 1e-05, atol = 1e-08, equal_nan = false)`: Whether `isclose` holds for every pair. */ (input: Tensor, other: Tensor, rtol?: FloatLike, atol?: FloatLike, equal_nan?: boolean): boolean;
  /** `allclose(input, other, rtol = 1e-05, atol = 1e-08, equal_nan = false)`: Whether `isclose` holds for every pair. */ (input: Tensor, other: Tensor, rtol: FloatLike, atol: FloatLike, options: { equal_nan?: boolean }): boolean;
  /** `allclose(input, other, rtol = 1e-05, atol = 1e-08, equal_nan = false)`: Whether `isclose` holds for every pair. */ (input: Tensor, other: Tensor, rtol: FloatLike, options: { atol?: FloatLike; equal_nan?: boolean }): boolean;
  /** `allclose(input, other, rtol = 1e-05, atol = 1e-08, equal_nan = false)`: Whether `isclose` holds for every pair. */ (input: Tensor, other: Tensor, options: { rtol?: FloatLike; atol?: FloatLike; equal_nan?: boolean }): boolean;
  /** `allclose(input, other, rtol = 1e-05, atol = 1e-08, equal_nan = false)`: Whether `isclose` holds for every pair. */ (input: Tensor, options: { other: Tensor; rtol?: FloatLike; atol?: FloatLike; equal_nan?: boolean }): boolean;
  /** `allclose(input, other, rtol = 1e-05, atol = 1e-08, equal_nan = false)`: Whether `isclose` holds for every pair. */ (options: { input: Tensor; other: Tensor; rtol?: FloatLike; atol?: FloatLike; equal_nan?: boolean }): boolean;
};
/** Dropout that keeps the mean and variance of SELU's outputs. */
export const alpha_dropout = operatorFunction('alpha_dropout', [["alpha_dropout","Tensor input, float p, bool train"]]) as {
  /** `alpha_dropout(input, p, train)`: Dropout that keeps the mean and variance of SELU's outputs. */ (input: Tensor, p: FloatLike, train: boolean): Tensor;
  /** `alpha_dropout(input, p, train)`: Dropout that keeps the mean and variance of SELU's outputs. */ (input: Tensor, p: FloatLike, options: { train: boolean }): Tensor;
  /** `alpha_dropout(input, p, train)`: Dropout that keeps the mean and variance of SELU's outputs. */ (input: Tensor, options: { p: FloatLike; train: boolean }): Tensor;
  /** `alpha_dropout(input, p, train)`: Dropout that keeps the mean and variance of SELU's outputs. */ (options: { input: Tensor; p: FloatLike; train: boolean }): Tensor;
};
/** Dropout that keeps the mean and variance of SELU's outputs. This form works in place. */
export const alpha_dropout_ = operatorFunction('alpha_dropout_', [["alpha_dropout_","Tensor input, float p, bool train"]]) as {
  /** `alpha_dropout_(input, p, train)`: Dropout that keeps the mean and variance of SELU's outputs. This form works in place. */ (input: Tensor, p: FloatLike, train: boolean): Tensor;
  /** `alpha_dropout_(input, p, train)`: Dropout that keeps the mean and variance of SELU's outputs. This form works in place. */ (input: Tensor, p: FloatLike, options: { train: boolean }): Tensor;
  /** `alpha_dropout_(input, p, train)`: Dropout that keeps the mean and variance of SELU's outputs. This form works in place. */ (input: Tensor, options: { p: FloatLike; train: boolean }): Tensor;
  /** `alpha_dropout_(input, p, train)`: Dropout that keeps the mean and variance of SELU's outputs. This form works in place. */ (options: { input: Tensor; p: FloatLike; train: boolean }): Tensor;
};
/** The largest values along `dim`, without their indices. */
export const amax = operatorFunction('amax', [["amax","Tensor input, int[1] dim=[], bool keepdim=false, *, Tensor? out=null",{"out":"amax.out"}]]) as {
  /** `amax(input, dim = [], keepdim = false, { out = null })`: The largest values along `dim`, without their indices. */ (input: Tensor, dim?: IntLike | readonly IntLike[], keepdim?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `amax(input, dim = [], keepdim = false, { out = null })`: The largest values along `dim`, without their indices. */ (input: Tensor, dim: IntLike | readonly IntLike[], options: { keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `amax(input, dim = [], keepdim = false, { out = null })`: The largest values along `dim`, without their indices. */ (input: Tensor, options: { dim?: IntLike | readonly IntLike[]; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `amax(input, dim = [], keepdim = false, { out = null })`: The largest values along `dim`, without their indices. */ (options: { input: Tensor; dim?: IntLike | readonly IntLike[]; keepdim?: boolean; out?: Tensor | null }): Tensor;
};
/** The smallest values along `dim`, without their indices. */
export const amin = operatorFunction('amin', [["amin","Tensor input, int[1] dim=[], bool keepdim=false, *, Tensor? out=null",{"out":"amin.out"}]]) as {
  /** `amin(input, dim = [], keepdim = false, { out = null })`: The smallest values along `dim`, without their indices. */ (input: Tensor, dim?: IntLike | readonly IntLike[], keepdim?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `amin(input, dim = [], keepdim = false, { out = null })`: The smallest values along `dim`, without their indices. */ (input: Tensor, dim: IntLike | readonly IntLike[], options: { keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `amin(input, dim = [], keepdim = false, { out = null })`: The smallest values along `dim`, without their indices. */ (input: Tensor, options: { dim?: IntLike | readonly IntLike[]; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `amin(input, dim = [], keepdim = false, { out = null })`: The smallest values along `dim`, without their indices. */ (options: { input: Tensor; dim?: IntLike | readonly IntLike[]; keepdim?: boolean; out?: Tensor | null }): Tensor;
};
/** The smallest and the largest values, in one pass. */
export const aminmax = operatorFunction('aminmax', [["aminmax","Tensor input, *, int? dim=null, bool keepdim=false, Tensor[]? out=null",{"out":"aminmax.out","fields":["min","max"]}]]) as {
  /** `aminmax(input, { dim = null, keepdim = false, out = null })`: The smallest and the largest values, in one pass. */ (input: Tensor, options?: { dim?: IntLike | null; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['min', 'max']>;
  /** `aminmax(input, { dim = null, keepdim = false, out = null })`: The smallest and the largest values, in one pass. */ (options: { input: Tensor; dim?: IntLike | null; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['min', 'max']>;
};
/** The phase of each element, in radians. */
export const angle = operatorFunction('angle', [["angle","Tensor input, *, Tensor? out=null",{"out":"angle.out"}]]) as {
  /** `angle(input, { out = null })`: The phase of each element, in radians. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `angle(input, { out = null })`: The phase of each element, in radians. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** Whether some element is nonzero, overall or along `dim`. */
export const any = operatorFunction('any', [["any.dim","Tensor input, int dim, bool keepdim=false, *, Tensor? out=null",{"out":"any.out"}],["any.dims","Tensor input, int[]? dim=null, bool keepdim=false, *, Tensor? out=null",{"out":"any.dims_out"}],["any","Tensor input, *, Tensor? out=null",{"out":"any.all_out"}]]) as {
  /** `any(input, dim, keepdim = false, { out = null })`: Whether some element is nonzero, overall or along `dim`. */ (input: Tensor, dim: IntLike, keepdim?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `any(input, dim, keepdim = false, { out = null })`: Whether some element is nonzero, overall or along `dim`. */ (input: Tensor, dim: IntLike, options: { keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `any(input, dim, keepdim = false, { out = null })`: Whether some element is nonzero, overall or along `dim`. */ (input: Tensor, options: { dim: IntLike; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `any(input, dim, keepdim = false, { out = null })`: Whether some element is nonzero, overall or along `dim`. */ (options: { input: Tensor; dim: IntLike; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `any(input, dim = null, keepdim = false, { out = null })`: Whether some element is nonzero, overall or along `dim`. */ (input: Tensor, dim?: readonly IntLike[] | null, keepdim?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `any(input, dim = null, keepdim = false, { out = null })`: Whether some element is nonzero, overall or along `dim`. */ (input: Tensor, dim: readonly IntLike[] | null, options: { keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `any(input, dim = null, keepdim = false, { out = null })`: Whether some element is nonzero, overall or along `dim`. */ (input: Tensor, options: { dim?: readonly IntLike[] | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `any(input, dim = null, keepdim = false, { out = null })`: Whether some element is nonzero, overall or along `dim`. */ (options: { input: Tensor; dim?: readonly IntLike[] | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `any(input, { out = null })`: Whether some element is nonzero, overall or along `dim`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `any(input, { out = null })`: Whether some element is nonzero, overall or along `dim`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** Numbers from `start` up to, but without, `end`; whole numbers give int64. */
export const arange = operatorFunction('arange', [["arange","Scalar end, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["arange.start","Scalar start, Scalar end, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["arange.start_step","Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["arange.out","Scalar end, *, Tensor out"],["arange.start_out","Scalar start, Scalar end, Scalar step=1, *, Tensor out"]]) as {
  /** `arange(end, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Numbers from `start` up to, but without, `end`; whole numbers give int64. */ (end: ScalarLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `arange(end, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Numbers from `start` up to, but without, `end`; whole numbers give int64. */ (options: { end: ScalarLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `arange(start, end, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Numbers from `start` up to, but without, `end`; whole numbers give int64. */ (start: ScalarLike, end: ScalarLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `arange(start, end, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Numbers from `start` up to, but without, `end`; whole numbers give int64. */ (start: ScalarLike, options: { end: ScalarLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `arange(start, end, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Numbers from `start` up to, but without, `end`; whole numbers give int64. */ (options: { start: ScalarLike; end: ScalarLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `arange(start, end, step = 1, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Numbers from `start` up to, but without, `end`; whole numbers give int64. */ (start: ScalarLike, end: ScalarLike, step?: ScalarLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `arange(start, end, step = 1, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Numbers from `start` up to, but without, `end`; whole numbers give int64. */ (start: ScalarLike, end: ScalarLike, options: { step?: ScalarLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `arange(start, end, step = 1, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Numbers from `start` up to, but without, `end`; whole numbers give int64. */ (start: ScalarLike, options: { end: ScalarLike; step?: ScalarLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `arange(start, end, step = 1, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Numbers from `start` up to, but without, `end`; whole numbers give int64. */ (options: { start: ScalarLike; end: ScalarLike; step?: ScalarLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `arange(end, { out })`: Numbers from `start` up to, but without, `end`; whole numbers give int64. */ (end: ScalarLike, options: { out: Tensor }): Tensor;
  /** `arange(end, { out })`: Numbers from `start` up to, but without, `end`; whole numbers give int64. */ (options: { end: ScalarLike; out: Tensor }): Tensor;
  /** `arange(start, end, step = 1, { out })`: Numbers from `start` up to, but without, `end`; whole numbers give int64. */ (start: ScalarLike, end: ScalarLike, step: ScalarLike, options: { out: Tensor }): Tensor;
  /** `arange(start, end, step = 1, { out })`: Numbers from `start` up to, but without, `end`; whole numbers give int64. */ (start: ScalarLike, end: ScalarLike, options: { step?: ScalarLike; out: Tensor }): Tensor;
  /** `arange(start, end, step = 1, { out })`: Numbers from `start` up to, but without, `end`; whole numbers give int64. */ (start: ScalarLike, options: { end: ScalarLike; step?: ScalarLike; out: Tensor }): Tensor;
  /** `arange(start, end, step = 1, { out })`: Numbers from `start` up to, but without, `end`; whole numbers give int64. */ (options: { start: ScalarLike; end: ScalarLike; step?: ScalarLike; out: Tensor }): Tensor;
};
/** The inverse cosine of each element. Another name for `acos`. */
export const arccos = operatorFunction('arccos', [["arccos","Tensor input, *, Tensor? out=null",{"out":"arccos.out"}]]) as {
  /** `arccos(input, { out = null })`: The inverse cosine of each element. Another name for `acos`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `arccos(input, { out = null })`: The inverse cosine of each element. Another name for `acos`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The inverse cosine of each element. Another name for `acos`. This form works in place. */
export const arccos_ = operatorFunction('arccos_', [["arccos_","Tensor input"]]) as {
  /** `arccos_(input)`: The inverse cosine of each element. Another name for `acos`. This form works in place. */ (input: Tensor): Tensor;
  /** `arccos_(input)`: The inverse cosine of each element. Another name for `acos`. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** The inverse hyperbolic cosine of each element. Another name for `acosh`. */
export const arccosh = operatorFunction('arccosh', [["arccosh","Tensor input, *, Tensor? out=null",{"out":"arccosh.out"}]]) as {
  /** `arccosh(input, { out = null })`: The inverse hyperbolic cosine of each element. Another name for `acosh`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `arccosh(input, { out = null })`: The inverse hyperbolic cosine of each element. Another name for `acosh`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The inverse hyperbolic cosine of each element. Another name for `acosh`. This form works in place. */
export const arccosh_ = operatorFunction('arccosh_', [["arccosh_","Tensor input"]]) as {
  /** `arccosh_(input)`: The inverse hyperbolic cosine of each element. Another name for `acosh`. This form works in place. */ (input: Tensor): Tensor;
  /** `arccosh_(input)`: The inverse hyperbolic cosine of each element. Another name for `acosh`. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** The inverse sine of each element. Another name for `asin`. */
export const arcsin = operatorFunction('arcsin', [["arcsin","Tensor input, *, Tensor? out=null",{"out":"arcsin.out"}]]) as {
  /** `arcsin(input, { out = null })`: The inverse sine of each element. Another name for `asin`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `arcsin(input, { out = null })`: The inverse sine of each element. Another name for `asin`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The inverse sine of each element. Another name for `asin`. This form works in place. */
export const arcsin_ = operatorFunction('arcsin_', [["arcsin_","Tensor input"]]) as {
  /** `arcsin_(input)`: The inverse sine of each element. Another name for `asin`. This form works in place. */ (input: Tensor): Tensor;
  /** `arcsin_(input)`: The inverse sine of each element. Another name for `asin`. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** The inverse hyperbolic sine of each element. Another name for `asinh`. */
export const arcsinh = operatorFunction('arcsinh', [["arcsinh","Tensor input, *, Tensor? out=null",{"out":"arcsinh.out"}]]) as {
  /** `arcsinh(input, { out = null })`: The inverse hyperbolic sine of each element. Another name for `asinh`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `arcsinh(input, { out = null })`: The inverse hyperbolic sine of each element. Another name for `asinh`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The inverse hyperbolic sine of each element. Another name for `asinh`. This form works in place. */
export const arcsinh_ = operatorFunction('arcsinh_', [["arcsinh_","Tensor input"]]) as {
  /** `arcsinh_(input)`: The inverse hyperbolic sine of each element. Another name for `asinh`. This form works in place. */ (input: Tensor): Tensor;
  /** `arcsinh_(input)`: The inverse hyperbolic sine of each element. Another name for `asinh`. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** The inverse tangent of each element. Another name for `atan`. */
export const arctan = operatorFunction('arctan', [["arctan","Tensor input, *, Tensor? out=null",{"out":"arctan.out"}]]) as {
  /** `arctan(input, { out = null })`: The inverse tangent of each element. Another name for `atan`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `arctan(input, { out = null })`: The inverse tangent of each element. Another name for `atan`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The angle of each point `(other, input)`, from -π to π. Another name for `atan2`. */
export const arctan2 = operatorFunction('arctan2', [["arctan2","Tensor input, Tensor other, *, Tensor? out=null",{"out":"arctan2.out"}]]) as {
  /** `arctan2(input, other, { out = null })`: The angle of each point `(other, input)`, from -π to π. Another name for `atan2`. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `arctan2(input, other, { out = null })`: The angle of each point `(other, input)`, from -π to π. Another name for `atan2`. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `arctan2(input, other, { out = null })`: The angle of each point `(other, input)`, from -π to π. Another name for `atan2`. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
/** The inverse tangent of each element. Another name for `atan`. This form works in place. */
export const arctan_ = operatorFunction('arctan_', [["arctan_","Tensor input"]]) as {
  /** `arctan_(input)`: The inverse tangent of each element. Another name for `atan`. This form works in place. */ (input: Tensor): Tensor;
  /** `arctan_(input)`: The inverse tangent of each element. Another name for `atan`. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** The inverse hyperbolic tangent of each element. Another name for `atanh`. */
export const arctanh = operatorFunction('arctanh', [["arctanh","Tensor input, *, Tensor? out=null",{"out":"arctanh.out"}]]) as {
  /** `arctanh(input, { out = null })`: The inverse hyperbolic tangent of each element. Another name for `atanh`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `arctanh(input, { out = null })`: The inverse hyperbolic tangent of each element. Another name for `atanh`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The inverse hyperbolic tangent of each element. Another name for `atanh`. This form works in place. */
export const arctanh_ = operatorFunction('arctanh_', [["arctanh_","Tensor input"]]) as {
  /** `arctanh_(input)`: The inverse hyperbolic tangent of each element. Another name for `atanh`. This form works in place. */ (input: Tensor): Tensor;
  /** `arctanh_(input)`: The inverse hyperbolic tangent of each element. Another name for `atanh`. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** The index of the largest element, along `dim` or in the flattened tensor. */
export const argmax = operatorFunction('argmax', [["argmax","Tensor input, int? dim=null, bool keepdim=false, *, Tensor? out=null",{"out":"argmax.out"}]]) as {
  /** `argmax(input, dim = null, keepdim = false, { out = null })`: The index of the largest element, along `dim` or in the flattened tensor. */ (input: Tensor, dim?: IntLike | null, keepdim?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `argmax(input, dim = null, keepdim = false, { out = null })`: The index of the largest element, along `dim` or in the flattened tensor. */ (input: Tensor, dim: IntLike | null, options: { keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `argmax(input, dim = null, keepdim = false, { out = null })`: The index of the largest element, along `dim` or in the flattened tensor. */ (input: Tensor, options: { dim?: IntLike | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `argmax(input, dim = null, keepdim = false, { out = null })`: The index of the largest element, along `dim` or in the flattened tensor. */ (options: { input: Tensor; dim?: IntLike | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
};
/** The index of the smallest element, along `dim` or in the flattened tensor. */
export const argmin = operatorFunction('argmin', [["argmin","Tensor input, int? dim=null, bool keepdim=false, *, Tensor? out=null",{"out":"argmin.out"}]]) as {
  /** `argmin(input, dim = null, keepdim = false, { out = null })`: The index of the smallest element, along `dim` or in the flattened tensor. */ (input: Tensor, dim?: IntLike | null, keepdim?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `argmin(input, dim = null, keepdim = false, { out = null })`: The index of the smallest element, along `dim` or in the flattened tensor. */ (input: Tensor, dim: IntLike | null, options: { keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `argmin(input, dim = null, keepdim = false, { out = null })`: The index of the smallest element, along `dim` or in the flattened tensor. */ (input: Tensor, options: { dim?: IntLike | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `argmin(input, dim = null, keepdim = false, { out = null })`: The index of the smallest element, along `dim` or in the flattened tensor. */ (options: { input: Tensor; dim?: IntLike | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
};
/** The indices that would sort along `dim`. */
export const argsort = operatorFunction('argsort', [["argsort","Tensor input, int dim=-1, bool descending=false"],["argsort.stable","Tensor input, *, bool stable, int dim=-1, bool descending=false, Tensor? out=null",{"out":"argsort.stable_out"}]]) as {
  /** `argsort(input, dim = -1, descending = false)`: The indices that would sort along `dim`. */ (input: Tensor, dim?: IntLike, descending?: boolean): Tensor;
  /** `argsort(input, dim = -1, descending = false)`: The indices that would sort along `dim`. */ (input: Tensor, dim: IntLike, options: { descending?: boolean }): Tensor;
  /** `argsort(input, dim = -1, descending = false)`: The indices that would sort along `dim`. */ (input: Tensor, options: { dim?: IntLike; descending?: boolean }): Tensor;
  /** `argsort(input, dim = -1, descending = false)`: The indices that would sort along `dim`. */ (options: { input: Tensor; dim?: IntLike; descending?: boolean }): Tensor;
  /** `argsort(input, { stable, dim = -1, descending = false, out = null })`: The indices that would sort along `dim`. */ (input: Tensor, options: { stable: boolean; dim?: IntLike; descending?: boolean; out?: Tensor | null }): Tensor;
  /** `argsort(input, { stable, dim = -1, descending = false, out = null })`: The indices that would sort along `dim`. */ (options: { input: Tensor; stable: boolean; dim?: IntLike; descending?: boolean; out?: Tensor | null }): Tensor;
};
/** The indices of the nonzero elements, a row for each. */
export const argwhere = operatorFunction('argwhere', [["argwhere","Tensor input"]]) as {
  /** `argwhere(input)`: The indices of the nonzero elements, a row for each. */ (input: Tensor): Tensor;
  /** `argwhere(input)`: The indices of the nonzero elements, a row for each. */ (options: { input: Tensor }): Tensor;
};
/** A view of the same memory with any sizes, strides and offset. */
export const as_strided = operatorFunction('as_strided', [["as_strided","Tensor input, int[] size, int[] stride, int? storage_offset=null"]]) as {
  /** `as_strided(input, size, stride, storage_offset = null)`: A view of the same memory with any sizes, strides and offset. */ (input: Tensor, size: readonly IntLike[], stride: readonly IntLike[], storage_offset?: IntLike | null): Tensor;
  /** `as_strided(input, size, stride, storage_offset = null)`: A view of the same memory with any sizes, strides and offset. */ (input: Tensor, size: readonly IntLike[], stride: readonly IntLike[], options: { storage_offset?: IntLike | null }): Tensor;
  /** `as_strided(input, size, stride, storage_offset = null)`: A view of the same memory with any sizes, strides and offset. */ (input: Tensor, size: readonly IntLike[], options: { stride: readonly IntLike[]; storage_offset?: IntLike | null }): Tensor;
  /** `as_strided(input, size, stride, storage_offset = null)`: A view of the same memory with any sizes, strides and offset. */ (input: Tensor, options: { size: readonly IntLike[]; stride: readonly IntLike[]; storage_offset?: IntLike | null }): Tensor;
  /** `as_strided(input, size, stride, storage_offset = null)`: A view of the same memory with any sizes, strides and offset. */ (options: { input: Tensor; size: readonly IntLike[]; stride: readonly IntLike[]; storage_offset?: IntLike | null }): Tensor;
};
/** A view of the same memory with any sizes, strides and offset. This form works in place. */
export const as_strided_ = operatorFunction('as_strided_', [["as_strided_","Tensor input, int[] size, int[] stride, int? storage_offset=null"]]) as {
  /** `as_strided_(input, size, stride, storage_offset = null)`: A view of the same memory with any sizes, strides and offset. This form works in place. */ (input: Tensor, size: readonly IntLike[], stride: readonly IntLike[], storage_offset?: IntLike | null): Tensor;
  /** `as_strided_(input, size, stride, storage_offset = null)`: A view of the same memory with any sizes, strides and offset. This form works in place. */ (input: Tensor, size: readonly IntLike[], stride: readonly IntLike[], options: { storage_offset?: IntLike | null }): Tensor;
  /** `as_strided_(input, size, stride, storage_offset = null)`: A view of the same memory with any sizes, strides and offset. This form works in place. */ (input: Tensor, size: readonly IntLike[], options: { stride: readonly IntLike[]; storage_offset?: IntLike | null }): Tensor;
  /** `as_strided_(input, size, stride, storage_offset = null)`: A view of the same memory with any sizes, strides and offset. This form works in place. */ (input: Tensor, options: { size: readonly IntLike[]; stride: readonly IntLike[]; storage_offset?: IntLike | null }): Tensor;
  /** `as_strided_(input, size, stride, storage_offset = null)`: A view of the same memory with any sizes, strides and offset. This form works in place. */ (options: { input: Tensor; size: readonly IntLike[]; stride: readonly IntLike[]; storage_offset?: IntLike | null }): Tensor;
};
/** A view of the same memory with any sizes, strides and offset. This form copies, where the plain one gives a view. */
export const as_strided_copy = operatorFunction('as_strided_copy', [["as_strided_copy","Tensor input, int[] size, int[] stride, int? storage_offset=null"]]) as {
  /** `as_strided_copy(input, size, stride, storage_offset = null)`: A view of the same memory with any sizes, strides and offset. This form copies, where the plain one gives a view. */ (input: Tensor, size: readonly IntLike[], stride: readonly IntLike[], storage_offset?: IntLike | null): Tensor;
  /** `as_strided_copy(input, size, stride, storage_offset = null)`: A view of the same memory with any sizes, strides and offset. This form copies, where the plain one gives a view. */ (input: Tensor, size: readonly IntLike[], stride: readonly IntLike[], options: { storage_offset?: IntLike | null }): Tensor;
  /** `as_strided_copy(input, size, stride, storage_offset = null)`: A view of the same memory with any sizes, strides and offset. This form copies, where the plain one gives a view. */ (input: Tensor, size: readonly IntLike[], options: { stride: readonly IntLike[]; storage_offset?: IntLike | null }): Tensor;
  /** `as_strided_copy(input, size, stride, storage_offset = null)`: A view of the same memory with any sizes, strides and offset. This form copies, where the plain one gives a view. */ (input: Tensor, options: { size: readonly IntLike[]; stride: readonly IntLike[]; storage_offset?: IntLike | null }): Tensor;
  /** `as_strided_copy(input, size, stride, storage_offset = null)`: A view of the same memory with any sizes, strides and offset. This form copies, where the plain one gives a view. */ (options: { input: Tensor; size: readonly IntLike[]; stride: readonly IntLike[]; storage_offset?: IntLike | null }): Tensor;
};
/** A copy in which `src` replaces what `as_strided` would show. */
export const as_strided_scatter = operatorFunction('as_strided_scatter', [["as_strided_scatter","Tensor input, Tensor src, int[] size, int[] stride, int? storage_offset=null"]]) as {
  /** `as_strided_scatter(input, src, size, stride, storage_offset = null)`: A copy in which `src` replaces what `as_strided` would show. */ (input: Tensor, src: Tensor, size: readonly IntLike[], stride: readonly IntLike[], storage_offset?: IntLike | null): Tensor;
  /** `as_strided_scatter(input, src, size, stride, storage_offset = null)`: A copy in which `src` replaces what `as_strided` would show. */ (input: Tensor, src: Tensor, size: readonly IntLike[], stride: readonly IntLike[], options: { storage_offset?: IntLike | null }): Tensor;
  /** `as_strided_scatter(input, src, size, stride, storage_offset = null)`: A copy in which `src` replaces what `as_strided` would show. */ (input: Tensor, src: Tensor, size: readonly IntLike[], options: { stride: readonly IntLike[]; storage_offset?: IntLike | null }): Tensor;
  /** `as_strided_scatter(input, src, size, stride, storage_offset = null)`: A copy in which `src` replaces what `as_strided` would show. */ (input: Tensor, src: Tensor, options: { size: readonly IntLike[]; stride: readonly IntLike[]; storage_offset?: IntLike | null }): Tensor;
  /** `as_strided_scatter(input, src, size, stride, storage_offset = null)`: A copy in which `src` replaces what `as_strided` would show. */ (input: Tensor, options: { src: Tensor; size: readonly IntLike[]; stride: readonly IntLike[]; storage_offset?: IntLike | null }): Tensor;
  /** `as_strided_scatter(input, src, size, stride, storage_offset = null)`: A copy in which `src` replaces what `as_strided` would show. */ (options: { input: Tensor; src: Tensor; size: readonly IntLike[]; stride: readonly IntLike[]; storage_offset?: IntLike | null }): Tensor;
};
/** The inverse sine of each element. */
export const asin = operatorFunction('asin', [["asin","Tensor input, *, Tensor? out=null",{"out":"asin.out"}]]) as {
  /** `asin(input, { out = null })`: The inverse sine of each element. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `asin(input, { out = null })`: The inverse sine of each element. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The inverse sine of each element. This form works in place. */
export const asin_ = operatorFunction('asin_', [["asin_","Tensor input"]]) as {
  /** `asin_(input)`: The inverse sine of each element. This form works in place. */ (input: Tensor): Tensor;
  /** `asin_(input)`: The inverse sine of each element. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** The inverse hyperbolic sine of each element. */
export const asinh = operatorFunction('asinh', [["asinh","Tensor input, *, Tensor? out=null",{"out":"asinh.out"}]]) as {
  /** `asinh(input, { out = null })`: The inverse hyperbolic sine of each element. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `asinh(input, { out = null })`: The inverse hyperbolic sine of each element. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The inverse hyperbolic sine of each element. This form works in place. */
export const asinh_ = operatorFunction('asinh_', [["asinh_","Tensor input"]]) as {
  /** `asinh_(input)`: The inverse hyperbolic sine of each element. This form works in place. */ (input: Tensor): Tensor;
  /** `asinh_(input)`: The inverse hyperbolic sine of each element. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** The inverse tangent of each element. */
export const atan = operatorFunction('atan', [["atan","Tensor input, *, Tensor? out=null",{"out":"atan.out"}]]) as {
  /** `atan(input, { out = null })`: The inverse tangent of each element. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `atan(input, { out = null })`: The inverse tangent of each element. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The angle of each point `(other, input)`, from -π to π. */
export const atan2 = operatorFunction('atan2', [["atan2","Tensor input, Tensor other, *, Tensor? out=null",{"out":"atan2.out"}]]) as {
  /** `atan2(input, other, { out = null })`: The angle of each point `(other, input)`, from -π to π. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `atan2(input, other, { out = null })`: The angle of each point `(other, input)`, from -π to π. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `atan2(input, other, { out = null })`: The angle of each point `(other, input)`, from -π to π. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
/** The inverse tangent of each element. This form works in place. */
export const atan_ = operatorFunction('atan_', [["atan_","Tensor input"]]) as {
  /** `atan_(input)`: The inverse tangent of each element. This form works in place. */ (input: Tensor): Tensor;
  /** `atan_(input)`: The inverse tangent of each element. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** The inverse hyperbolic tangent of each element. */
export const atanh = operatorFunction('atanh', [["atanh","Tensor input, *, Tensor? out=null",{"out":"atanh.out"}]]) as {
  /** `atanh(input, { out = null })`: The inverse hyperbolic tangent of each element. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `atanh(input, { out = null })`: The inverse hyperbolic tangent of each element. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The inverse hyperbolic tangent of each element. This form works in place. */
export const atanh_ = operatorFunction('atanh_', [["atanh_","Tensor input"]]) as {
  /** `atanh_(input)`: The inverse hyperbolic tangent of each element. This form works in place. */ (input: Tensor): Tensor;
  /** `atanh_(input)`: The inverse hyperbolic tangent of each element. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** Averages sliding windows along the last dimension. */
export const avg_pool1d = operatorFunction('avg_pool1d', [["avg_pool1d","Tensor input, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool ceil_mode=false, bool count_include_pad=true"]]) as {
  /** `avg_pool1d(input, kernel_size, stride = [], padding = 0, ceil_mode = false, count_include_pad = true)`: Averages sliding windows along the last dimension. */ (input: Tensor, kernel_size: IntLike | readonly IntLike[], stride?: IntLike | readonly IntLike[], padding?: IntLike | readonly IntLike[], ceil_mode?: boolean, count_include_pad?: boolean): Tensor;
  /** `avg_pool1d(input, kernel_size, stride = [], padding = 0, ceil_mode = false, count_include_pad = true)`: Averages sliding windows along the last dimension. */ (input: Tensor, kernel_size: IntLike | readonly IntLike[], stride: IntLike | readonly IntLike[], padding: IntLike | readonly IntLike[], ceil_mode: boolean, options: { count_include_pad?: boolean }): Tensor;
  /** `avg_pool1d(input, kernel_size, stride = [], padding = 0, ceil_mode = false, count_include_pad = true)`: Averages sliding windows along the last dimension. */ (input: Tensor, kernel_size: IntLike | readonly IntLike[], stride: IntLike | readonly IntLike[], padding: IntLike | readonly IntLike[], options: { ceil_mode?: boolean; count_include_pad?: boolean }): Tensor;
  /** `avg_pool1d(input, kernel_size, stride = [], padding = 0, ceil_mode = false, count_include_pad = true)`: Averages sliding windows along the last dimension. */ (input: Tensor, kernel_size: IntLike | readonly IntLike[], stride: IntLike | readonly IntLike[], options: { padding?: IntLike | readonly IntLike[]; ceil_mode?: boolean; count_include_pad?: boolean }): Tensor;
  /** `avg_pool1d(input, kernel_size, stride = [], padding = 0, ceil_mode = false, count_include_pad = true)`: Averages sliding windows along the last dimension. */ (input: Tensor, kernel_size: IntLike | readonly IntLike[], options: { stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; ceil_mode?: boolean; count_include_pad?: boolean }): Tensor;
  /** `avg_pool1d(input, kernel_size, stride = [], padding = 0, ceil_mode = false, count_include_pad = true)`: Averages sliding windows along the last dimension. */ (input: Tensor, options: { kernel_size: IntLike | readonly IntLike[]; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; ceil_mode?: boolean; count_include_pad?: boolean }): Tensor;
  /** `avg_pool1d(input, kernel_size, stride = [], padding = 0, ceil_mode = false, count_include_pad = true)`: Averages sliding windows along the last dimension. */ (options: { input: Tensor; kernel_size: IntLike | readonly IntLike[]; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; ceil_mode?: boolean; count_include_pad?: boolean }): Tensor;
};
/** `beta * input + alpha * bmm(batch1, batch2)`. */
export const baddbmm = operatorFunction('baddbmm', [["baddbmm","Tensor input, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1, Tensor? out=null",{"out":"baddbmm.out"}],["baddbmm.dtype","Tensor input, Tensor batch1, Tensor batch2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1, Tensor? out=null",{"out":"baddbmm.dtype_out"}]]) as {
  /** `baddbmm(input, batch1, batch2, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * bmm(batch1, batch2)`. */ (input: Tensor, batch1: Tensor, batch2: Tensor, options?: { beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `baddbmm(input, batch1, batch2, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * bmm(batch1, batch2)`. */ (input: Tensor, batch1: Tensor, options: { batch2: Tensor; beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `baddbmm(input, batch1, batch2, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * bmm(batch1, batch2)`. */ (input: Tensor, options: { batch1: Tensor; batch2: Tensor; beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `baddbmm(input, batch1, batch2, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * bmm(batch1, batch2)`. */ (options: { input: Tensor; batch1: Tensor; batch2: Tensor; beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `baddbmm(input, batch1, batch2, out_dtype, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * bmm(batch1, batch2)`. */ (input: Tensor, batch1: Tensor, batch2: Tensor, out_dtype: DType, options?: { beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `baddbmm(input, batch1, batch2, out_dtype, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * bmm(batch1, batch2)`. */ (input: Tensor, batch1: Tensor, batch2: Tensor, options: { out_dtype: DType; beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `baddbmm(input, batch1, batch2, out_dtype, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * bmm(batch1, batch2)`. */ (input: Tensor, batch1: Tensor, options: { batch2: Tensor; out_dtype: DType; beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `baddbmm(input, batch1, batch2, out_dtype, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * bmm(batch1, batch2)`. */ (input: Tensor, options: { batch1: Tensor; batch2: Tensor; out_dtype: DType; beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `baddbmm(input, batch1, batch2, out_dtype, { beta = 1, alpha = 1, out = null })`: `beta * input + alpha * bmm(batch1, batch2)`. */ (options: { input: Tensor; batch1: Tensor; batch2: Tensor; out_dtype: DType; beta?: ScalarLike; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
};
/** A triangular window. */
export const bartlett_window = operatorFunction('bartlett_window', [["bartlett_window","int window_length, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["bartlett_window.periodic","int window_length, bool periodic, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `bartlett_window(window_length, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A triangular window. */ (window_length: IntLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `bartlett_window(window_length, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A triangular window. */ (options: { window_length: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `bartlett_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A triangular window. */ (window_length: IntLike, periodic: boolean, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `bartlett_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A triangular window. */ (window_length: IntLike, options: { periodic: boolean; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `bartlett_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A triangular window. */ (options: { window_length: IntLike; periodic: boolean; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
/** Normalizes each channel over the batch; in training it updates the running statistics. */
export const batch_norm = operatorFunction('batch_norm', [["batch_norm","Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps, bool cudnn_enabled"]]) as {
  /** `batch_norm(input, weight, bias, running_mean, running_var, training, momentum, eps, cudnn_enabled)`: Normalizes each channel over the batch; in training it updates the running statistics. */ (input: Tensor, weight: Tensor | null, bias: Tensor | null, running_mean: Tensor | null, running_var: Tensor | null, training: boolean, momentum: FloatLike, eps: FloatLike, cudnn_enabled: boolean): Tensor;
  /** `batch_norm(input, weight, bias, running_mean, running_var, training, momentum, eps, cudnn_enabled)`: Normalizes each channel over the batch; in training it updates the running statistics. */ (input: Tensor, weight: Tensor | null, bias: Tensor | null, running_mean: Tensor | null, running_var: Tensor | null, training: boolean, momentum: FloatLike, eps: FloatLike, options: { cudnn_enabled: boolean }): Tensor;
  /** `batch_norm(input, weight, bias, running_mean, running_var, training, momentum, eps, cudnn_enabled)`: Normalizes each channel over the batch; in training it updates the running statistics. */ (input: Tensor, weight: Tensor | null, bias: Tensor | null, running_mean: Tensor | null, running_var: Tensor | null, training: boolean, momentum: FloatLike, options: { eps: FloatLike; cudnn_enabled: boolean }): Tensor;
  /** `batch_norm(input, weight, bias, running_mean, running_var, training, momentum, eps, cudnn_enabled)`: Normalizes each channel over the batch; in training it updates the running statistics. */ (input: Tensor, weight: Tensor | null, bias: Tensor | null, running_mean: Tensor | null, running_var: Tensor | null, training: boolean, options: { momentum: FloatLike; eps: FloatLike; cudnn_enabled: boolean }): Tensor;
  /** `batch_norm(input, weight, bias, running_mean, running_var, training, momentum, eps, cudnn_enabled)`: Normalizes each channel over the batch; in training it updates the running statistics. */ (input: Tensor, weight: Tensor | null, bias: Tensor | null, running_mean: Tensor | null, running_var: Tensor | null, options: { training: boolean; momentum: FloatLike; eps: FloatLike; cudnn_enabled: boolean }): Tensor;
  /** `batch_norm(input, weight, bias, running_mean, running_var, training, momentum, eps, cudnn_enabled)`: Normalizes each channel over the batch; in training it updates the running statistics. */ (input: Tensor, weight: Tensor | null, bias: Tensor | null, running_mean: Tensor | null, options: { running_var: Tensor | null; training: boolean; momentum: FloatLike; eps: FloatLike; cudnn_enabled: boolean }): Tensor;
  /** `batch_norm(input, weight, bias, running_mean, running_var, training, momentum, eps, cudnn_enabled)`: Normalizes each channel over the batch; in training it updates the running statistics. */ (input: Tensor, weight: Tensor | null, bias: Tensor | null, options: { running_mean: Tensor | null; running_var: Tensor | null; training: boolean; momentum: FloatLike; eps: FloatLike; cudnn_enabled: boolean }): Tensor;
  /** `batch_norm(input, weight, bias, running_mean, running_var, training, momentum, eps, cudnn_enabled)`: Normalizes each channel over the batch; in training it updates the running statistics. */ (input: Tensor, weight: Tensor | null, options: { bias: Tensor | null; running_mean: Tensor | null; running_var: Tensor | null; training: boolean; momentum: FloatLike; eps: FloatLike; cudnn_enabled: boolean }): Tensor;
  /** `batch_norm(input, weight, bias, running_mean, running_var, training, momentum, eps, cudnn_enabled)`: Normalizes each channel over the batch; in training it updates the running statistics. */ (input: Tensor, options: { weight: Tensor | null; bias: Tensor | null; running_mean: Tensor | null; running_var: Tensor | null; training: boolean; momentum: FloatLike; eps: FloatLike; cudnn_enabled: boolean }): Tensor;
  /** `batch_norm(input, weight, bias, running_mean, running_var, training, momentum, eps, cudnn_enabled)`: Normalizes each channel over the batch; in training it updates the running statistics. */ (options: { input: Tensor; weight: Tensor | null; bias: Tensor | null; running_mean: Tensor | null; running_var: Tensor | null; training: boolean; momentum: FloatLike; eps: FloatLike; cudnn_enabled: boolean }): Tensor;
};
/** Draws ones with the given probabilities, and otherwise zeros. */
export const bernoulli = operatorFunction('bernoulli', [["bernoulli","Tensor input, *, Generator? generator=null, Tensor? out=null",{"out":"bernoulli.out"}],["bernoulli.p","Tensor input, float p, *, Generator? generator=null"]]) as {
  /** `bernoulli(input, { generator = null, out = null })`: Draws ones with the given probabilities, and otherwise zeros. */ (input: Tensor, options?: { generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `bernoulli(input, { generator = null, out = null })`: Draws ones with the given probabilities, and otherwise zeros. */ (options: { input: Tensor; generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `bernoulli(input, p, { generator = null })`: Draws ones with the given probabilities, and otherwise zeros. */ (input: Tensor, p: FloatLike, options?: { generator?: GeneratorBase | null }): Tensor;
  /** `bernoulli(input, p, { generator = null })`: Draws ones with the given probabilities, and otherwise zeros. */ (input: Tensor, options: { p: FloatLike; generator?: GeneratorBase | null }): Tensor;
  /** `bernoulli(input, p, { generator = null })`: Draws ones with the given probabilities, and otherwise zeros. */ (options: { input: Tensor; p: FloatLike; generator?: GeneratorBase | null }): Tensor;
};
/** `input1ᵀ · weight · input2 + bias`, for each output feature. */
export const bilinear = operatorFunction('bilinear', [["bilinear","Tensor input1, Tensor input2, Tensor weight, Tensor? bias=null"]]) as {
  /** `bilinear(input1, input2, weight, bias = null)`: `input1ᵀ · weight · input2 + bias`, for each output feature. */ (input1: Tensor, input2: Tensor, weight: Tensor, bias?: Tensor | null): Tensor;
  /** `bilinear(input1, input2, weight, bias = null)`: `input1ᵀ · weight · input2 + bias`, for each output feature. */ (input1: Tensor, input2: Tensor, weight: Tensor, options: { bias?: Tensor | null }): Tensor;
  /** `bilinear(input1, input2, weight, bias = null)`: `input1ᵀ · weight · input2 + bias`, for each output feature. */ (input1: Tensor, input2: Tensor, options: { weight: Tensor; bias?: Tensor | null }): Tensor;
  /** `bilinear(input1, input2, weight, bias = null)`: `input1ᵀ · weight · input2 + bias`, for each output feature. */ (input1: Tensor, options: { input2: Tensor; weight: Tensor; bias?: Tensor | null }): Tensor;
  /** `bilinear(input1, input2, weight, bias = null)`: `input1ᵀ · weight · input2 + bias`, for each output feature. */ (options: { input1: Tensor; input2: Tensor; weight: Tensor; bias?: Tensor | null }): Tensor;
};
/** How often each integer from 0 up occurs, or the sum of its weights. */
export const bincount = operatorFunction('bincount', [["bincount","Tensor input, Tensor? weights=null, int minlength=0"]]) as {
  /** `bincount(input, weights = null, minlength = 0)`: How often each integer from 0 up occurs, or the sum of its weights. */ (input: Tensor, weights?: Tensor | null, minlength?: IntLike): Tensor;
  /** `bincount(input, weights = null, minlength = 0)`: How often each integer from 0 up occurs, or the sum of its weights. */ (input: Tensor, weights: Tensor | null, options: { minlength?: IntLike }): Tensor;
  /** `bincount(input, weights = null, minlength = 0)`: How often each integer from 0 up occurs, or the sum of its weights. */ (input: Tensor, options: { weights?: Tensor | null; minlength?: IntLike }): Tensor;
  /** `bincount(input, weights = null, minlength = 0)`: How often each integer from 0 up occurs, or the sum of its weights. */ (options: { input: Tensor; weights?: Tensor | null; minlength?: IntLike }): Tensor;
};
/** Draws how many of `count` trials succeed, each with probability `prob`. */
export const binomial = operatorFunction('binomial', [["binomial","Tensor count, Tensor prob, Generator? generator=null"]]) as {
  /** `binomial(count, prob, generator = null)`: Draws how many of `count` trials succeed, each with probability `prob`. */ (count: Tensor, prob: Tensor, generator?: GeneratorBase | null): Tensor;
  /** `binomial(count, prob, generator = null)`: Draws how many of `count` trials succeed, each with probability `prob`. */ (count: Tensor, prob: Tensor, options: { generator?: GeneratorBase | null }): Tensor;
  /** `binomial(count, prob, generator = null)`: Draws how many of `count` trials succeed, each with probability `prob`. */ (count: Tensor, options: { prob: Tensor; generator?: GeneratorBase | null }): Tensor;
  /** `binomial(count, prob, generator = null)`: Draws how many of `count` trials succeed, each with probability `prob`. */ (options: { count: Tensor; prob: Tensor; generator?: GeneratorBase | null }): Tensor;
};
/** `input & other`, for integers or booleans. */
export const bitwise_and = operatorFunction('bitwise_and', [["bitwise_and.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"bitwise_and.Tensor_out"}],["bitwise_and.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"bitwise_and.Scalar_out"}],["bitwise_and.Scalar_Tensor","Scalar input, Tensor other"]]) as {
  /** `bitwise_and(input, other, { out = null })`: `input & other`, for integers or booleans. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `bitwise_and(input, other, { out = null })`: `input & other`, for integers or booleans. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `bitwise_and(input, other, { out = null })`: `input & other`, for integers or booleans. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `bitwise_and(input, other, { out = null })`: `input & other`, for integers or booleans. */ (input: Tensor, other: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `bitwise_and(input, other, { out = null })`: `input & other`, for integers or booleans. */ (input: Tensor, options: { other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `bitwise_and(input, other, { out = null })`: `input & other`, for integers or booleans. */ (options: { input: Tensor; other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `bitwise_and(input, other)`: `input & other`, for integers or booleans. */ (input: ScalarLike, other: Tensor): Tensor;
  /** `bitwise_and(input, other)`: `input & other`, for integers or booleans. */ (input: ScalarLike, options: { other: Tensor }): Tensor;
  /** `bitwise_and(input, other)`: `input & other`, for integers or booleans. */ (options: { input: ScalarLike; other: Tensor }): Tensor;
};
/** `input << other`, for integers. */
export const bitwise_left_shift = operatorFunction('bitwise_left_shift', [["bitwise_left_shift.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"bitwise_left_shift.Tensor_out"}],["bitwise_left_shift.Tensor_Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"bitwise_left_shift.Tensor_Scalar_out"}],["bitwise_left_shift.Scalar_Tensor","Scalar input, Tensor other"]]) as {
  /** `bitwise_left_shift(input, other, { out = null })`: `input << other`, for integers. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `bitwise_left_shift(input, other, { out = null })`: `input << other`, for integers. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `bitwise_left_shift(input, other, { out = null })`: `input << other`, for integers. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `bitwise_left_shift(input, other, { out = null })`: `input << other`, for integers. */ (input: Tensor, other: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `bitwise_left_shift(input, other, { out = null })`: `input << other`, for integers. */ (input: Tensor, options: { other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `bitwise_left_shift(input, other, { out = null })`: `input << other`, for integers. */ (options: { input: Tensor; other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `bitwise_left_shift(input, other)`: `input << other`, for integers. */ (input: ScalarLike, other: Tensor): Tensor;
  /** `bitwise_left_shift(input, other)`: `input << other`, for integers. */ (input: ScalarLike, options: { other: Tensor }): Tensor;
  /** `bitwise_left_shift(input, other)`: `input << other`, for integers. */ (options: { input: ScalarLike; other: Tensor }): Tensor;
};
/** `~input`, for integers or booleans. */
export const bitwise_not = operatorFunction('bitwise_not', [["bitwise_not","Tensor input, *, Tensor? out=null",{"out":"bitwise_not.out"}]]) as {
  /** `bitwise_not(input, { out = null })`: `~input`, for integers or booleans. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `bitwise_not(input, { out = null })`: `~input`, for integers or booleans. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** `input | other`, for integers or booleans. */
export const bitwise_or = operatorFunction('bitwise_or', [["bitwise_or.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"bitwise_or.Tensor_out"}],["bitwise_or.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"bitwise_or.Scalar_out"}],["bitwise_or.Scalar_Tensor","Scalar input, Tensor other"]]) as {
  /** `bitwise_or(input, other, { out = null })`: `input | other`, for integers or booleans. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `bitwise_or(input, other, { out = null })`: `input | other`, for integers or booleans. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `bitwise_or(input, other, { out = null })`: `input | other`, for integers or booleans. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `bitwise_or(input, other, { out = null })`: `input | other`, for integers or booleans. */ (input: Tensor, other: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `bitwise_or(input, other, { out = null })`: `input | other`, for integers or booleans. */ (input: Tensor, options: { other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `bitwise_or(input, other, { out = null })`: `input | other`, for integers or booleans. */ (options: { input: Tensor; other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `bitwise_or(input, other)`: `input | other`, for integers or booleans. */ (input: ScalarLike, other: Tensor): Tensor;
  /** `bitwise_or(input, other)`: `input | other`, for integers or booleans. */ (input: ScalarLike, options: { other: Tensor }): Tensor;
  /** `bitwise_or(input, other)`: `input | other`, for integers or booleans. */ (options: { input: ScalarLike; other: Tensor }): Tensor;
};
/** `input >> other`, for integers. */
export const bitwise_right_shift = operatorFunction('bitwise_right_shift', [["bitwise_right_shift.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"bitwise_right_shift.Tensor_out"}],["bitwise_right_shift.Tensor_Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"bitwise_right_shift.Tensor_Scalar_out"}],["bitwise_right_shift.Scalar_Tensor","Scalar input, Tensor other"]]) as {
  /** `bitwise_right_shift(input, other, { out = null })`: `input >> other`, for integers. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `bitwise_right_shift(input, other, { out = null })`: `input >> other`, for integers. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `bitwise_right_shift(input, other, { out = null })`: `input >> other`, for integers. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `bitwise_right_shift(input, other, { out = null })`: `input >> other`, for integers. */ (input: Tensor, other: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `bitwise_right_shift(input, other, { out = null })`: `input >> other`, for integers. */ (input: Tensor, options: { other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `bitwise_right_shift(input, other, { out = null })`: `input >> other`, for integers. */ (options: { input: Tensor; other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `bitwise_right_shift(input, other)`: `input >> other`, for integers. */ (input: ScalarLike, other: Tensor): Tensor;
  /** `bitwise_right_shift(input, other)`: `input >> other`, for integers. */ (input: ScalarLike, options: { other: Tensor }): Tensor;
  /** `bitwise_right_shift(input, other)`: `input >> other`, for integers. */ (options: { input: ScalarLike; other: Tensor }): Tensor;
};
/** `input ^ other`, for integers or booleans. */
export const bitwise_xor = operatorFunction('bitwise_xor', [["bitwise_xor.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"bitwise_xor.Tensor_out"}],["bitwise_xor.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"bitwise_xor.Scalar_out"}],["bitwise_xor.Scalar_Tensor","Scalar input, Tensor other"]]) as {
  /** `bitwise_xor(input, other, { out = null })`: `input ^ other`, for integers or booleans. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `bitwise_xor(input, other, { out = null })`: `input ^ other`, for integers or booleans. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `bitwise_xor(input, other, { out = null })`: `input ^ other`, for integers or booleans. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `bitwise_xor(input, other, { out = null })`: `input ^ other`, for integers or booleans. */ (input: Tensor, other: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `bitwise_xor(input, other, { out = null })`: `input ^ other`, for integers or booleans. */ (input: Tensor, options: { other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `bitwise_xor(input, other, { out = null })`: `input ^ other`, for integers or booleans. */ (options: { input: Tensor; other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `bitwise_xor(input, other)`: `input ^ other`, for integers or booleans. */ (input: ScalarLike, other: Tensor): Tensor;
  /** `bitwise_xor(input, other)`: `input ^ other`, for integers or booleans. */ (input: ScalarLike, options: { other: Tensor }): Tensor;
  /** `bitwise_xor(input, other)`: `input ^ other`, for integers or booleans. */ (options: { input: ScalarLike; other: Tensor }): Tensor;
};
/** A window that is a sum of three cosines. */
export const blackman_window = operatorFunction('blackman_window', [["blackman_window","int window_length, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["blackman_window.periodic","int window_length, bool periodic, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `blackman_window(window_length, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A window that is a sum of three cosines. */ (window_length: IntLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `blackman_window(window_length, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A window that is a sum of three cosines. */ (options: { window_length: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `blackman_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A window that is a sum of three cosines. */ (window_length: IntLike, periodic: boolean, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `blackman_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A window that is a sum of three cosines. */ (window_length: IntLike, options: { periodic: boolean; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `blackman_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A window that is a sum of three cosines. */ (options: { window_length: IntLike; periodic: boolean; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
/** The products of two equally long batches of matrices. */
export const bmm = operatorFunction('bmm', [["bmm","Tensor input, Tensor mat2, *, Tensor? out=null",{"out":"bmm.out"}],["bmm.dtype","Tensor input, Tensor mat2, ScalarType out_dtype, *, Tensor? out=null",{"out":"bmm.dtype_out"}]]) as {
  /** `bmm(input, mat2, { out = null })`: The products of two equally long batches of matrices. */ (input: Tensor, mat2: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `bmm(input, mat2, { out = null })`: The products of two equally long batches of matrices. */ (input: Tensor, options: { mat2: Tensor; out?: Tensor | null }): Tensor;
  /** `bmm(input, mat2, { out = null })`: The products of two equally long batches of matrices. */ (options: { input: Tensor; mat2: Tensor; out?: Tensor | null }): Tensor;
  /** `bmm(input, mat2, out_dtype, { out = null })`: The products of two equally long batches of matrices. */ (input: Tensor, mat2: Tensor, out_dtype: DType, options?: { out?: Tensor | null }): Tensor;
  /** `bmm(input, mat2, out_dtype, { out = null })`: The products of two equally long batches of matrices. */ (input: Tensor, mat2: Tensor, options: { out_dtype: DType; out?: Tensor | null }): Tensor;
  /** `bmm(input, mat2, out_dtype, { out = null })`: The products of two equally long batches of matrices. */ (input: Tensor, options: { mat2: Tensor; out_dtype: DType; out?: Tensor | null }): Tensor;
  /** `bmm(input, mat2, out_dtype, { out = null })`: The products of two equally long batches of matrices. */ (options: { input: Tensor; mat2: Tensor; out_dtype: DType; out?: Tensor | null }): Tensor;
};
/** A view expanded to a shape, without copying. */
export const broadcast_to = operatorFunction('broadcast_to', [["broadcast_to","Tensor input, int[] size"]]) as {
  /** `broadcast_to(input, size)`: A view expanded to a shape, without copying. */ (input: Tensor, size: readonly IntLike[]): Tensor;
  /** `broadcast_to(input, size)`: A view expanded to a shape, without copying. */ (input: Tensor, options: { size: readonly IntLike[] }): Tensor;
  /** `broadcast_to(input, size)`: A view expanded to a shape, without copying. */ (options: { input: Tensor; size: readonly IntLike[] }): Tensor;
};
/** For each value, the index of its interval among sorted boundaries. */
export const bucketize = operatorFunction('bucketize', [["bucketize.Tensor","Tensor input, Tensor boundaries, *, bool out_int32=false, bool right=false, Tensor? out=null",{"out":"bucketize.Tensor_out"}],["bucketize.Scalar","Scalar input, Tensor boundaries, *, bool out_int32=false, bool right=false"]]) as {
  /** `bucketize(input, boundaries, { out_int32 = false, right = false, out = null })`: For each value, the index of its interval among sorted boundaries. */ (input: Tensor, boundaries: Tensor, options?: { out_int32?: boolean; right?: boolean; out?: Tensor | null }): Tensor;
  /** `bucketize(input, boundaries, { out_int32 = false, right = false, out = null })`: For each value, the index of its interval among sorted boundaries. */ (input: Tensor, options: { boundaries: Tensor; out_int32?: boolean; right?: boolean; out?: Tensor | null }): Tensor;
  /** `bucketize(input, boundaries, { out_int32 = false, right = false, out = null })`: For each value, the index of its interval among sorted boundaries. */ (options: { input: Tensor; boundaries: Tensor; out_int32?: boolean; right?: boolean; out?: Tensor | null }): Tensor;
  /** `bucketize(input, boundaries, { out_int32 = false, right = false })`: For each value, the index of its interval among sorted boundaries. */ (input: ScalarLike, boundaries: Tensor, options?: { out_int32?: boolean; right?: boolean }): Tensor;
  /** `bucketize(input, boundaries, { out_int32 = false, right = false })`: For each value, the index of its interval among sorted boundaries. */ (input: ScalarLike, options: { boundaries: Tensor; out_int32?: boolean; right?: boolean }): Tensor;
  /** `bucketize(input, boundaries, { out_int32 = false, right = false })`: For each value, the index of its interval among sorted boundaries. */ (options: { input: ScalarLike; boundaries: Tensor; out_int32?: boolean; right?: boolean }): Tensor;
};
/** Whether a result of one dtype may be written into a tensor of another. */
export const can_cast = operatorFunction('can_cast', [["can_cast","ScalarType from_, ScalarType to"]]) as {
  /** `can_cast(from_, to)`: Whether a result of one dtype may be written into a tensor of another. */ (from_: DType, to: DType): boolean;
  /** `can_cast(from_, to)`: Whether a result of one dtype may be written into a tensor of another. */ (from_: DType, options: { to: DType }): boolean;
  /** `can_cast(from_, to)`: Whether a result of one dtype may be written into a tensor of another. */ (options: { from_: DType; to: DType }): boolean;
};
/** Joins tensors along an existing dimension. */
export const cat = operatorFunction('cat', [["cat","Tensor[] tensors, int dim=0, *, Tensor? out=null",{"out":"cat.out"}]]) as {
  /** `cat(tensors, dim = 0, { out = null })`: Joins tensors along an existing dimension. */ (tensors: readonly Tensor[], dim?: IntLike, options?: { out?: Tensor | null }): Tensor;
  /** `cat(tensors, dim = 0, { out = null })`: Joins tensors along an existing dimension. */ (tensors: readonly Tensor[], options: { dim?: IntLike; out?: Tensor | null }): Tensor;
  /** `cat(tensors, dim = 0, { out = null })`: Joins tensors along an existing dimension. */ (options: { tensors: readonly Tensor[]; dim?: IntLike; out?: Tensor | null }): Tensor;
};
/** Rounds each element up. */
export const ceil = operatorFunction('ceil', [["ceil","Tensor input, *, Tensor? out=null",{"out":"ceil.out"}]]) as {
  /** `ceil(input, { out = null })`: Rounds each element up. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `ceil(input, { out = null })`: Rounds each element up. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** Rounds each element up. This form works in place. */
export const ceil_ = operatorFunction('ceil_', [["ceil_","Tensor input"]]) as {
  /** `ceil_(input)`: Rounds each element up. This form works in place. */ (input: Tensor): Tensor;
  /** `ceil_(input)`: Rounds each element up. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** `x` where it is positive, and `alpha * (exp(x / alpha) - 1)` elsewhere. */
export const celu = operatorFunction('celu', [["celu","Tensor input, Scalar alpha=1.0"]]) as {
  /** `celu(input, alpha = 1.0)`: `x` where it is positive, and `alpha * (exp(x / alpha) - 1)` elsewhere. */ (input: Tensor, alpha?: ScalarLike): Tensor;
  /** `celu(input, alpha = 1.0)`: `x` where it is positive, and `alpha * (exp(x / alpha) - 1)` elsewhere. */ (input: Tensor, options: { alpha?: ScalarLike }): Tensor;
  /** `celu(input, alpha = 1.0)`: `x` where it is positive, and `alpha * (exp(x / alpha) - 1)` elsewhere. */ (options: { input: Tensor; alpha?: ScalarLike }): Tensor;
};
/** `x` where it is positive, and `alpha * (exp(x / alpha) - 1)` elsewhere. This form works in place. */
export const celu_ = operatorFunction('celu_', [["celu_","Tensor input, Scalar alpha=1.0"]]) as {
  /** `celu_(input, alpha = 1.0)`: `x` where it is positive, and `alpha * (exp(x / alpha) - 1)` elsewhere. This form works in place. */ (input: Tensor, alpha?: ScalarLike): Tensor;
  /** `celu_(input, alpha = 1.0)`: `x` where it is positive, and `alpha * (exp(x / alpha) - 1)` elsewhere. This form works in place. */ (input: Tensor, options: { alpha?: ScalarLike }): Tensor;
  /** `celu_(input, alpha = 1.0)`: `x` where it is positive, and `alpha * (exp(x / alpha) - 1)` elsewhere. This form works in place. */ (options: { input: Tensor; alpha?: ScalarLike }): Tensor;
};
/** Interleaves the channels of `groups` groups. */
export const channel_shuffle = operatorFunction('channel_shuffle', [["channel_shuffle","Tensor input, int groups"]]) as {
  /** `channel_shuffle(input, groups)`: Interleaves the channels of `groups` groups. */ (input: Tensor, groups: IntLike): Tensor;
  /** `channel_shuffle(input, groups)`: Interleaves the channels of `groups` groups. */ (input: Tensor, options: { groups: IntLike }): Tensor;
  /** `channel_shuffle(input, groups)`: Interleaves the channels of `groups` groups. */ (options: { input: Tensor; groups: IntLike }): Tensor;
};
/** The inverse of a matrix, from its Cholesky factor. */
export const cholesky_inverse = operatorFunction('cholesky_inverse', [["cholesky_inverse","Tensor input, bool upper=false, *, Tensor? out=null",{"out":"cholesky_inverse.out"}]]) as {
  /** `cholesky_inverse(input, upper = false, { out = null })`: The inverse of a matrix, from its Cholesky factor. */ (input: Tensor, upper?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `cholesky_inverse(input, upper = false, { out = null })`: The inverse of a matrix, from its Cholesky factor. */ (input: Tensor, options: { upper?: boolean; out?: Tensor | null }): Tensor;
  /** `cholesky_inverse(input, upper = false, { out = null })`: The inverse of a matrix, from its Cholesky factor. */ (options: { input: Tensor; upper?: boolean; out?: Tensor | null }): Tensor;
};
/** Solves linear systems, given the right-hand sides and then the Cholesky factor. */
export const cholesky_solve = operatorFunction('cholesky_solve', [["cholesky_solve","Tensor input, Tensor input2, bool upper=false, *, Tensor? out=null",{"out":"cholesky_solve.out"}]]) as {
  /** `cholesky_solve(input, input2, upper = false, { out = null })`: Solves linear systems, given the right-hand sides and then the Cholesky factor. */ (input: Tensor, input2: Tensor, upper?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `cholesky_solve(input, input2, upper = false, { out = null })`: Solves linear systems, given the right-hand sides and then the Cholesky factor. */ (input: Tensor, input2: Tensor, options: { upper?: boolean; out?: Tensor | null }): Tensor;
  /** `cholesky_solve(input, input2, upper = false, { out = null })`: Solves linear systems, given the right-hand sides and then the Cholesky factor. */ (input: Tensor, options: { input2: Tensor; upper?: boolean; out?: Tensor | null }): Tensor;
  /** `cholesky_solve(input, input2, upper = false, { out = null })`: Solves linear systems, given the right-hand sides and then the Cholesky factor. */ (options: { input: Tensor; input2: Tensor; upper?: boolean; out?: Tensor | null }): Tensor;
};
/** Views of up to `chunks` consecutive pieces, equal but for the last. */
export const chunk = operatorFunction('chunk', [["chunk","Tensor input, int chunks, int dim=0"]]) as {
  /** `chunk(input, chunks, dim = 0)`: Views of up to `chunks` consecutive pieces, equal but for the last. */ (input: Tensor, chunks: IntLike, dim?: IntLike): Tensor[];
  /** `chunk(input, chunks, dim = 0)`: Views of up to `chunks` consecutive pieces, equal but for the last. */ (input: Tensor, chunks: IntLike, options: { dim?: IntLike }): Tensor[];
  /** `chunk(input, chunks, dim = 0)`: Views of up to `chunks` consecutive pieces, equal but for the last. */ (input: Tensor, options: { chunks: IntLike; dim?: IntLike }): Tensor[];
  /** `chunk(input, chunks, dim = 0)`: Views of up to `chunks` consecutive pieces, equal but for the last. */ (options: { input: Tensor; chunks: IntLike; dim?: IntLike }): Tensor[];
};
/** Limits each element to the range from `min` to `max`. */
export const clamp = operatorFunction('clamp', [["clamp.Tensor","Tensor input, Tensor? min=null, Tensor? max=null, *, Tensor? out=null",{"out":"clamp.Tensor_out"}],["clamp","Tensor input, Scalar? min=null, Scalar? max=null, *, Tensor? out=null",{"out":"clamp.out"}]]) as {
  /** `clamp(input, min = null, max = null, { out = null })`: Limits each element to the range from `min` to `max`. */ (input: Tensor, min?: Tensor | null, max?: Tensor | null, options?: { out?: Tensor | null }): Tensor;
  /** `clamp(input, min = null, max = null, { out = null })`: Limits each element to the range from `min` to `max`. */ (input: Tensor, min: Tensor | null, options: { max?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `clamp(input, min = null, max = null, { out = null })`: Limits each element to the range from `min` to `max`. */ (input: Tensor, options: { min?: Tensor | null; max?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `clamp(input, min = null, max = null, { out = null })`: Limits each element to the range from `min` to `max`. */ (options: { input: Tensor; min?: Tensor | null; max?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `clamp(input, min = null, max = null, { out = null })`: Limits each element to the range from `min` to `max`. */ (input: Tensor, min?: ScalarLike | null, max?: ScalarLike | null, options?: { out?: Tensor | null }): Tensor;
  /** `clamp(input, min = null, max = null, { out = null })`: Limits each element to the range from `min` to `max`. */ (input: Tensor, min: ScalarLike | null, options: { max?: ScalarLike | null; out?: Tensor | null }): Tensor;
  /** `clamp(input, min = null, max = null, { out = null })`: Limits each element to the range from `min` to `max`. */ (input: Tensor, options: { min?: ScalarLike | null; max?: ScalarLike | null; out?: Tensor | null }): Tensor;
  /** `clamp(input, min = null, max = null, { out = null })`: Limits each element to the range from `min` to `max`. */ (options: { input: Tensor; min?: ScalarLike | null; max?: ScalarLike | null; out?: Tensor | null }): Tensor;
};
/** Limits each element to the range from `min` to `max`. This form works in place. */
export const clamp_ = operatorFunction('clamp_', [["clamp_.Tensor","Tensor input, Tensor? min=null, Tensor? max=null"],["clamp_","Tensor input, Scalar? min=null, Scalar? max=null"]]) as {
  /** `clamp_(input, min = null, max = null)`: Limits each element to the range from `min` to `max`. This form works in place. */ (input: Tensor, min?: Tensor | null, max?: Tensor | null): Tensor;
  /** `clamp_(input, min = null, max = null)`: Limits each element to the range from `min` to `max`. This form works in place. */ (input: Tensor, min: Tensor | null, options: { max?: Tensor | null }): Tensor;
  /** `clamp_(input, min = null, max = null)`: Limits each element to the range from `min` to `max`. This form works in place. */ (input: Tensor, options: { min?: Tensor | null; max?: Tensor | null }): Tensor;
  /** `clamp_(input, min = null, max = null)`: Limits each element to the range from `min` to `max`. This form works in place. */ (options: { input: Tensor; min?: Tensor | null; max?: Tensor | null }): Tensor;
  /** `clamp_(input, min = null, max = null)`: Limits each element to the range from `min` to `max`. This form works in place. */ (input: Tensor, min?: ScalarLike | null, max?: ScalarLike | null): Tensor;
  /** `clamp_(input, min = null, max = null)`: Limits each element to the range from `min` to `max`. This form works in place. */ (input: Tensor, min: ScalarLike | null, options: { max?: ScalarLike | null }): Tensor;
  /** `clamp_(input, min = null, max = null)`: Limits each element to the range from `min` to `max`. This form works in place. */ (input: Tensor, options: { min?: ScalarLike | null; max?: ScalarLike | null }): Tensor;
  /** `clamp_(input, min = null, max = null)`: Limits each element to the range from `min` to `max`. This form works in place. */ (options: { input: Tensor; min?: ScalarLike | null; max?: ScalarLike | null }): Tensor;
};
/** Limits each element to at most `max`. */
export const clamp_max = operatorFunction('clamp_max', [["clamp_max.Tensor","Tensor input, Tensor max, *, Tensor? out=null",{"out":"clamp_max.Tensor_out"}],["clamp_max","Tensor input, Scalar max, *, Tensor? out=null",{"out":"clamp_max.out"}]]) as {
  /** `clamp_max(input, max, { out = null })`: Limits each element to at most `max`. */ (input: Tensor, max: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `clamp_max(input, max, { out = null })`: Limits each element to at most `max`. */ (input: Tensor, options: { max: Tensor; out?: Tensor | null }): Tensor;
  /** `clamp_max(input, max, { out = null })`: Limits each element to at most `max`. */ (options: { input: Tensor; max: Tensor; out?: Tensor | null }): Tensor;
  /** `clamp_max(input, max, { out = null })`: Limits each element to at most `max`. */ (input: Tensor, max: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `clamp_max(input, max, { out = null })`: Limits each element to at most `max`. */ (input: Tensor, options: { max: ScalarLike; out?: Tensor | null }): Tensor;
  /** `clamp_max(input, max, { out = null })`: Limits each element to at most `max`. */ (options: { input: Tensor; max: ScalarLike; out?: Tensor | null }): Tensor;
};
/** Limits each element to at most `max`. This form works in place. */
export const clamp_max_ = operatorFunction('clamp_max_', [["clamp_max_.Tensor","Tensor input, Tensor max"],["clamp_max_","Tensor input, Scalar max"]]) as {
  /** `clamp_max_(input, max)`: Limits each element to at most `max`. This form works in place. */ (input: Tensor, max: Tensor): Tensor;
  /** `clamp_max_(input, max)`: Limits each element to at most `max`. This form works in place. */ (input: Tensor, options: { max: Tensor }): Tensor;
  /** `clamp_max_(input, max)`: Limits each element to at most `max`. This form works in place. */ (options: { input: Tensor; max: Tensor }): Tensor;
  /** `clamp_max_(input, max)`: Limits each element to at most `max`. This form works in place. */ (input: Tensor, max: ScalarLike): Tensor;
  /** `clamp_max_(input, max)`: Limits each element to at most `max`. This form works in place. */ (input: Tensor, options: { max: ScalarLike }): Tensor;
  /** `clamp_max_(input, max)`: Limits each element to at most `max`. This form works in place. */ (options: { input: Tensor; max: ScalarLike }): Tensor;
};
/** Limits each element to at least `min`. */
export const clamp_min = operatorFunction('clamp_min', [["clamp_min.Tensor","Tensor input, Tensor min, *, Tensor? out=null",{"out":"clamp_min.Tensor_out"}],["clamp_min","Tensor input, Scalar min, *, Tensor? out=null",{"out":"clamp_min.out"}]]) as {
  /** `clamp_min(input, min, { out = null })`: Limits each element to at least `min`. */ (input: Tensor, min: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `clamp_min(input, min, { out = null })`: Limits each element to at least `min`. */ (input: Tensor, options: { min: Tensor; out?: Tensor | null }): Tensor;
  /** `clamp_min(input, min, { out = null })`: Limits each element to at least `min`. */ (options: { input: Tensor; min: Tensor; out?: Tensor | null }): Tensor;
  /** `clamp_min(input, min, { out = null })`: Limits each element to at least `min`. */ (input: Tensor, min: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `clamp_min(input, min, { out = null })`: Limits each element to at least `min`. */ (input: Tensor, options: { min: ScalarLike; out?: Tensor | null }): Tensor;
  /** `clamp_min(input, min, { out = null })`: Limits each element to at least `min`. */ (options: { input: Tensor; min: ScalarLike; out?: Tensor | null }): Tensor;
};
/** Limits each element to at least `min`. This form works in place. */
export const clamp_min_ = operatorFunction('clamp_min_', [["clamp_min_.Tensor","Tensor input, Tensor min"],["clamp_min_","Tensor input, Scalar min"]]) as {
  /** `clamp_min_(input, min)`: Limits each element to at least `min`. This form works in place. */ (input: Tensor, min: Tensor): Tensor;
  /** `clamp_min_(input, min)`: Limits each element to at least `min`. This form works in place. */ (input: Tensor, options: { min: Tensor }): Tensor;
  /** `clamp_min_(input, min)`: Limits each element to at least `min`. This form works in place. */ (options: { input: Tensor; min: Tensor }): Tensor;
  /** `clamp_min_(input, min)`: Limits each element to at least `min`. This form works in place. */ (input: Tensor, min: ScalarLike): Tensor;
  /** `clamp_min_(input, min)`: Limits each element to at least `min`. This form works in place. */ (input: Tensor, options: { min: ScalarLike }): Tensor;
  /** `clamp_min_(input, min)`: Limits each element to at least `min`. This form works in place. */ (options: { input: Tensor; min: ScalarLike }): Tensor;
};
/** Limits each element to the range from `min` to `max`. Another name for `clamp`. */
export const clip = operatorFunction('clip', [["clip.Tensor","Tensor input, Tensor? min=null, Tensor? max=null, *, Tensor? out=null",{"out":"clip.Tensor_out"}],["clip","Tensor input, Scalar? min=null, Scalar? max=null, *, Tensor? out=null",{"out":"clip.out"}]]) as {
  /** `clip(input, min = null, max = null, { out = null })`: Limits each element to the range from `min` to `max`. Another name for `clamp`. */ (input: Tensor, min?: Tensor | null, max?: Tensor | null, options?: { out?: Tensor | null }): Tensor;
  /** `clip(input, min = null, max = null, { out = null })`: Limits each element to the range from `min` to `max`. Another name for `clamp`. */ (input: Tensor, min: Tensor | null, options: { max?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `clip(input, min = null, max = null, { out = null })`: Limits each element to the range from `min` to `max`. Another name for `clamp`. */ (input: Tensor, options: { min?: Tensor | null; max?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `clip(input, min = null, max = null, { out = null })`: Limits each element to the range from `min` to `max`. Another name for `clamp`. */ (options: { input: Tensor; min?: Tensor | null; max?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `clip(input, min = null, max = null, { out = null })`: Limits each element to the range from `min` to `max`. Another name for `clamp`. */ (input: Tensor, min?: ScalarLike | null, max?: ScalarLike | null, options?: { out?: Tensor | null }): Tensor;
  /** `clip(input, min = null, max = null, { out = null })`: Limits each element to the range from `min` to `max`. Another name for `clamp`. */ (input: Tensor, min: ScalarLike | null, options: { max?: ScalarLike | null; out?: Tensor | null }): Tensor;
  /** `clip(input, min = null, max = null, { out = null })`: Limits each element to the range from `min` to `max`. Another name for `clamp`. */ (input: Tensor, options: { min?: ScalarLike | null; max?: ScalarLike | null; out?: Tensor | null }): Tensor;
  /** `clip(input, min = null, max = null, { out = null })`: Limits each element to the range from `min` to `max`. Another name for `clamp`. */ (options: { input: Tensor; min?: ScalarLike | null; max?: ScalarLike | null; out?: Tensor | null }): Tensor;
};
/** Limits each element to the range from `min` to `max`. Another name for `clamp`. This form works in place. */
export const clip_ = operatorFunction('clip_', [["clip_.Tensor","Tensor input, Tensor? min=null, Tensor? max=null"],["clip_","Tensor input, Scalar? min=null, Scalar? max=null"]]) as {
  /** `clip_(input, min = null, max = null)`: Limits each element to the range from `min` to `max`. Another name for `clamp`. This form works in place. */ (input: Tensor, min?: Tensor | null, max?: Tensor | null): Tensor;
  /** `clip_(input, min = null, max = null)`: Limits each element to the range from `min` to `max`. Another name for `clamp`. This form works in place. */ (input: Tensor, min: Tensor | null, options: { max?: Tensor | null }): Tensor;
  /** `clip_(input, min = null, max = null)`: Limits each element to the range from `min` to `max`. Another name for `clamp`. This form works in place. */ (input: Tensor, options: { min?: Tensor | null; max?: Tensor | null }): Tensor;
  /** `clip_(input, min = null, max = null)`: Limits each element to the range from `min` to `max`. Another name for `clamp`. This form works in place. */ (options: { input: Tensor; min?: Tensor | null; max?: Tensor | null }): Tensor;
  /** `clip_(input, min = null, max = null)`: Limits each element to the range from `min` to `max`. Another name for `clamp`. This form works in place. */ (input: Tensor, min?: ScalarLike | null, max?: ScalarLike | null): Tensor;
  /** `clip_(input, min = null, max = null)`: Limits each element to the range from `min` to `max`. Another name for `clamp`. This form works in place. */ (input: Tensor, min: ScalarLike | null, options: { max?: ScalarLike | null }): Tensor;
  /** `clip_(input, min = null, max = null)`: Limits each element to the range from `min` to `max`. Another name for `clamp`. This form works in place. */ (input: Tensor, options: { min?: ScalarLike | null; max?: ScalarLike | null }): Tensor;
  /** `clip_(input, min = null, max = null)`: Limits each element to the range from `min` to `max`. Another name for `clamp`. This form works in place. */ (options: { input: Tensor; min?: ScalarLike | null; max?: ScalarLike | null }): Tensor;
};
/** A copy that autograd follows. */
export const clone = operatorFunction('clone', [["clone","Tensor input, *, MemoryFormat? memory_format=null"]]) as {
  /** `clone(input, { memory_format = null })`: A copy that autograd follows. */ (input: Tensor, options?: { memory_format?: MemoryFormat | null }): Tensor;
  /** `clone(input, { memory_format = null })`: A copy that autograd follows. */ (options: { input: Tensor; memory_format?: MemoryFormat | null }): Tensor;
};
/** Joins tensors side by side, taking vectors as columns. */
export const column_stack = operatorFunction('column_stack', [["column_stack","Tensor[] tensors, *, Tensor? out=null",{"out":"column_stack.out"}]]) as {
  /** `column_stack(tensors, { out = null })`: Joins tensors side by side, taking vectors as columns. */ (tensors: readonly Tensor[], options?: { out?: Tensor | null }): Tensor;
  /** `column_stack(tensors, { out = null })`: Joins tensors side by side, taking vectors as columns. */ (options: { tensors: readonly Tensor[]; out?: Tensor | null }): Tensor;
};
/** Every choice of `r` elements of a vector, a row for each. */
export const combinations = operatorFunction('combinations', [["combinations","Tensor input, int r=2, bool with_replacement=false"]]) as {
  /** `combinations(input, r = 2, with_replacement = false)`: Every choice of `r` elements of a vector, a row for each. */ (input: Tensor, r?: IntLike, with_replacement?: boolean): Tensor;
  /** `combinations(input, r = 2, with_replacement = false)`: Every choice of `r` elements of a vector, a row for each. */ (input: Tensor, r: IntLike, options: { with_replacement?: boolean }): Tensor;
  /** `combinations(input, r = 2, with_replacement = false)`: Every choice of `r` elements of a vector, a row for each. */ (input: Tensor, options: { r?: IntLike; with_replacement?: boolean }): Tensor;
  /** `combinations(input, r = 2, with_replacement = false)`: Every choice of `r` elements of a vector, a row for each. */ (options: { input: Tensor; r?: IntLike; with_replacement?: boolean }): Tensor;
};
/** Complex numbers from their real and imaginary parts. */
export const complex = operatorFunction('complex', [["complex","Tensor real, Tensor imag, *, Tensor? out=null",{"out":"complex.out"}]]) as {
  /** `complex(real, imag, { out = null })`: Complex numbers from their real and imaginary parts. */ (real: Tensor, imag: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `complex(real, imag, { out = null })`: Complex numbers from their real and imaginary parts. */ (real: Tensor, options: { imag: Tensor; out?: Tensor | null }): Tensor;
  /** `complex(real, imag, { out = null })`: Complex numbers from their real and imaginary parts. */ (options: { real: Tensor; imag: Tensor; out?: Tensor | null }): Tensor;
};
/** Joins tensors along an existing dimension. Another name for `cat`. */
export const concat = operatorFunction('concat', [["concat","Tensor[] tensors, int dim=0, *, Tensor? out=null",{"out":"concat.out"}]]) as {
  /** `concat(tensors, dim = 0, { out = null })`: Joins tensors along an existing dimension. Another name for `cat`. */ (tensors: readonly Tensor[], dim?: IntLike, options?: { out?: Tensor | null }): Tensor;
  /** `concat(tensors, dim = 0, { out = null })`: Joins tensors along an existing dimension. Another name for `cat`. */ (tensors: readonly Tensor[], options: { dim?: IntLike; out?: Tensor | null }): Tensor;
  /** `concat(tensors, dim = 0, { out = null })`: Joins tensors along an existing dimension. Another name for `cat`. */ (options: { tensors: readonly Tensor[]; dim?: IntLike; out?: Tensor | null }): Tensor;
};
/** Joins tensors along an existing dimension. Another name for `cat`. */
export const concatenate = operatorFunction('concatenate', [["concatenate","Tensor[] tensors, int dim=0, *, Tensor? out=null",{"out":"concatenate.out"}]]) as {
  /** `concatenate(tensors, dim = 0, { out = null })`: Joins tensors along an existing dimension. Another name for `cat`. */ (tensors: readonly Tensor[], dim?: IntLike, options?: { out?: Tensor | null }): Tensor;
  /** `concatenate(tensors, dim = 0, { out = null })`: Joins tensors along an existing dimension. Another name for `cat`. */ (tensors: readonly Tensor[], options: { dim?: IntLike; out?: Tensor | null }): Tensor;
  /** `concatenate(tensors, dim = 0, { out = null })`: Joins tensors along an existing dimension. Another name for `cat`. */ (options: { tensors: readonly Tensor[]; dim?: IntLike; out?: Tensor | null }): Tensor;
};
/** A view of the complex conjugates. */
export const conj = operatorFunction('conj', [["conj","Tensor input"]]) as {
  /** `conj(input)`: A view of the complex conjugates. */ (input: Tensor): Tensor;
  /** `conj(input)`: A view of the complex conjugates. */ (options: { input: Tensor }): Tensor;
};
/** The complex conjugates, computed at once. */
export const conj_physical = operatorFunction('conj_physical', [["conj_physical","Tensor input, *, Tensor? out=null",{"out":"conj_physical.out"}]]) as {
  /** `conj_physical(input, { out = null })`: The complex conjugates, computed at once. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `conj_physical(input, { out = null })`: The complex conjugates, computed at once. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The complex conjugates, computed at once. This form works in place. */
export const conj_physical_ = operatorFunction('conj_physical_', [["conj_physical_","Tensor input"]]) as {
  /** `conj_physical_(input)`: The complex conjugates, computed at once. This form works in place. */ (input: Tensor): Tensor;
  /** `conj_physical_(input)`: The complex conjugates, computed at once. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** Pads with one value, by a pair of widths for each dimension from the last. */
export const constant_pad_nd = operatorFunction('constant_pad_nd', [["constant_pad_nd","Tensor input, int[] pad, Scalar value=0"]]) as {
  /** `constant_pad_nd(input, pad, value = 0)`: Pads with one value, by a pair of widths for each dimension from the last. */ (input: Tensor, pad: readonly IntLike[], value?: ScalarLike): Tensor;
  /** `constant_pad_nd(input, pad, value = 0)`: Pads with one value, by a pair of widths for each dimension from the last. */ (input: Tensor, pad: readonly IntLike[], options: { value?: ScalarLike }): Tensor;
  /** `constant_pad_nd(input, pad, value = 0)`: Pads with one value, by a pair of widths for each dimension from the last. */ (input: Tensor, options: { pad: readonly IntLike[]; value?: ScalarLike }): Tensor;
  /** `constant_pad_nd(input, pad, value = 0)`: Pads with one value, by a pair of widths for each dimension from the last. */ (options: { input: Tensor; pad: readonly IntLike[]; value?: ScalarLike }): Tensor;
};
/** Slides filters along one dimension. */
export const conv1d = operatorFunction('conv1d', [["conv1d","Tensor input, Tensor weight, Tensor? bias=null, int[1] stride=1, int[1] padding=0, int[1] dilation=1, int groups=1"],["conv1d.padding","Tensor input, Tensor weight, Tensor? bias=null, int[1] stride=1, str padding='valid', int[1] dilation=1, int groups=1"]]) as {
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)`: Slides filters along one dimension. */ (input: Tensor, weight: Tensor, bias?: Tensor | null, stride?: IntLike | readonly IntLike[], padding?: IntLike | readonly IntLike[], dilation?: IntLike | readonly IntLike[], groups?: IntLike): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)`: Slides filters along one dimension. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], padding: IntLike | readonly IntLike[], dilation: IntLike | readonly IntLike[], options: { groups?: IntLike }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)`: Slides filters along one dimension. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], padding: IntLike | readonly IntLike[], options: { dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)`: Slides filters along one dimension. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], options: { padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)`: Slides filters along one dimension. */ (input: Tensor, weight: Tensor, bias: Tensor | null, options: { stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)`: Slides filters along one dimension. */ (input: Tensor, weight: Tensor, options: { bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)`: Slides filters along one dimension. */ (input: Tensor, options: { weight: Tensor; bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)`: Slides filters along one dimension. */ (options: { input: Tensor; weight: Tensor; bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)`: Slides filters along one dimension. */ (input: Tensor, weight: Tensor, bias?: Tensor | null, stride?: IntLike | readonly IntLike[], padding?: string, dilation?: IntLike | readonly IntLike[], groups?: IntLike): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)`: Slides filters along one dimension. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], padding: string, dilation: IntLike | readonly IntLike[], options: { groups?: IntLike }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)`: Slides filters along one dimension. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], padding: string, options: { dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)`: Slides filters along one dimension. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], options: { padding?: string; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)`: Slides filters along one dimension. */ (input: Tensor, weight: Tensor, bias: Tensor | null, options: { stride?: IntLike | readonly IntLike[]; padding?: string; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)`: Slides filters along one dimension. */ (input: Tensor, weight: Tensor, options: { bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: string; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)`: Slides filters along one dimension. */ (input: Tensor, options: { weight: Tensor; bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: string; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)`: Slides filters along one dimension. */ (options: { input: Tensor; weight: Tensor; bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: string; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
};
/** Slides filters over two dimensions. */
export const conv2d = operatorFunction('conv2d', [["conv2d","Tensor input, Tensor weight, Tensor? bias=null, int[2] stride=1, int[2] padding=0, int[2] dilation=1, int groups=1"],["conv2d.padding","Tensor input, Tensor weight, Tensor? bias=null, int[2] stride=1, str padding='valid', int[2] dilation=1, int groups=1"]]) as {
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)`: Slides filters over two dimensions. */ (input: Tensor, weight: Tensor, bias?: Tensor | null, stride?: IntLike | readonly IntLike[], padding?: IntLike | readonly IntLike[], dilation?: IntLike | readonly IntLike[], groups?: IntLike): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)`: Slides filters over two dimensions. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], padding: IntLike | readonly IntLike[], dilation: IntLike | readonly IntLike[], options: { groups?: IntLike }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)`: Slides filters over two dimensions. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], padding: IntLike | readonly IntLike[], options: { dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)`: Slides filters over two dimensions. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], options: { padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)`: Slides filters over two dimensions. */ (input: Tensor, weight: Tensor, bias: Tensor | null, options: { stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)`: Slides filters over two dimensions. */ (input: Tensor, weight: Tensor, options: { bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)`: Slides filters over two dimensions. */ (input: Tensor, options: { weight: Tensor; bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)`: Slides filters over two dimensions. */ (options: { input: Tensor; weight: Tensor; bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)`: Slides filters over two dimensions. */ (input: Tensor, weight: Tensor, bias?: Tensor | null, stride?: IntLike | readonly IntLike[], padding?: string, dilation?: IntLike | readonly IntLike[], groups?: IntLike): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)`: Slides filters over two dimensions. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], padding: string, dilation: IntLike | readonly IntLike[], options: { groups?: IntLike }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)`: Slides filters over two dimensions. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], padding: string, options: { dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)`: Slides filters over two dimensions. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], options: { padding?: string; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)`: Slides filters over two dimensions. */ (input: Tensor, weight: Tensor, bias: Tensor | null, options: { stride?: IntLike | readonly IntLike[]; padding?: string; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)`: Slides filters over two dimensions. */ (input: Tensor, weight: Tensor, options: { bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: string; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)`: Slides filters over two dimensions. */ (input: Tensor, options: { weight: Tensor; bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: string; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)`: Slides filters over two dimensions. */ (options: { input: Tensor; weight: Tensor; bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: string; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
};
/** Slides filters over three dimensions. */
export const conv3d = operatorFunction('conv3d', [["conv3d","Tensor input, Tensor weight, Tensor? bias=null, int[3] stride=1, int[3] padding=0, int[3] dilation=1, int groups=1"],["conv3d.padding","Tensor input, Tensor weight, Tensor? bias=null, int[3] stride=1, str padding='valid', int[3] dilation=1, int groups=1"]]) as {
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)`: Slides filters over three dimensions. */ (input: Tensor, weight: Tensor, bias?: Tensor | null, stride?: IntLike | readonly IntLike[], padding?: IntLike | readonly IntLike[], dilation?: IntLike | readonly IntLike[], groups?: IntLike): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)`: Slides filters over three dimensions. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], padding: IntLike | readonly IntLike[], dilation: IntLike | readonly IntLike[], options: { groups?: IntLike }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)`: Slides filters over three dimensions. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], padding: IntLike | readonly IntLike[], options: { dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)`: Slides filters over three dimensions. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], options: { padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)`: Slides filters over three dimensions. */ (input: Tensor, weight: Tensor, bias: Tensor | null, options: { stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)`: Slides filters over three dimensions. */ (input: Tensor, weight: Tensor, options: { bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)`: Slides filters over three dimensions. */ (input: Tensor, options: { weight: Tensor; bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)`: Slides filters over three dimensions. */ (options: { input: Tensor; weight: Tensor; bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)`: Slides filters over three dimensions. */ (input: Tensor, weight: Tensor, bias?: Tensor | null, stride?: IntLike | readonly IntLike[], padding?: string, dilation?: IntLike | readonly IntLike[], groups?: IntLike): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)`: Slides filters over three dimensions. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], padding: string, dilation: IntLike | readonly IntLike[], options: { groups?: IntLike }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)`: Slides filters over three dimensions. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], padding: string, options: { dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)`: Slides filters over three dimensions. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], options: { padding?: string; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)`: Slides filters over three dimensions. */ (input: Tensor, weight: Tensor, bias: Tensor | null, options: { stride?: IntLike | readonly IntLike[]; padding?: string; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)`: Slides filters over three dimensions. */ (input: Tensor, weight: Tensor, options: { bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: string; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)`: Slides filters over three dimensions. */ (input: Tensor, options: { weight: Tensor; bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: string; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)`: Slides filters over three dimensions. */ (options: { input: Tensor; weight: Tensor; bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: string; dilation?: IntLike | readonly IntLike[]; groups?: IntLike }): Tensor;
};
/** A one-dimensional convolution of input laid out as time, batch, channel. */
export const conv_tbc = operatorFunction('conv_tbc', [["conv_tbc","Tensor input, Tensor weight, Tensor bias, int pad=0"]]) as {
  /** `conv_tbc(input, weight, bias, pad = 0)`: A one-dimensional convolution of input laid out as time, batch, channel. */ (input: Tensor, weight: Tensor, bias: Tensor, pad?: IntLike): Tensor;
  /** `conv_tbc(input, weight, bias, pad = 0)`: A one-dimensional convolution of input laid out as time, batch, channel. */ (input: Tensor, weight: Tensor, bias: Tensor, options: { pad?: IntLike }): Tensor;
  /** `conv_tbc(input, weight, bias, pad = 0)`: A one-dimensional convolution of input laid out as time, batch, channel. */ (input: Tensor, weight: Tensor, options: { bias: Tensor; pad?: IntLike }): Tensor;
  /** `conv_tbc(input, weight, bias, pad = 0)`: A one-dimensional convolution of input laid out as time, batch, channel. */ (input: Tensor, options: { weight: Tensor; bias: Tensor; pad?: IntLike }): Tensor;
  /** `conv_tbc(input, weight, bias, pad = 0)`: A one-dimensional convolution of input laid out as time, batch, channel. */ (options: { input: Tensor; weight: Tensor; bias: Tensor; pad?: IntLike }): Tensor;
};
/** The transpose of `conv1d`, which a stride makes longer. */
export const conv_transpose1d = operatorFunction('conv_transpose1d', [["conv_transpose1d","Tensor input, Tensor weight, Tensor? bias=null, int[1] stride=1, int[1] padding=0, int[1] output_padding=0, int groups=1, int[1] dilation=1"]]) as {
  /** `conv_transpose1d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv1d`, which a stride makes longer. */ (input: Tensor, weight: Tensor, bias?: Tensor | null, stride?: IntLike | readonly IntLike[], padding?: IntLike | readonly IntLike[], output_padding?: IntLike | readonly IntLike[], groups?: IntLike, dilation?: IntLike | readonly IntLike[]): Tensor;
  /** `conv_transpose1d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv1d`, which a stride makes longer. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], padding: IntLike | readonly IntLike[], output_padding: IntLike | readonly IntLike[], groups: IntLike, options: { dilation?: IntLike | readonly IntLike[] }): Tensor;
  /** `conv_transpose1d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv1d`, which a stride makes longer. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], padding: IntLike | readonly IntLike[], output_padding: IntLike | readonly IntLike[], options: { groups?: IntLike; dilation?: IntLike | readonly IntLike[] }): Tensor;
  /** `conv_transpose1d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv1d`, which a stride makes longer. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], padding: IntLike | readonly IntLike[], options: { output_padding?: IntLike | readonly IntLike[]; groups?: IntLike; dilation?: IntLike | readonly IntLike[] }): Tensor;
  /** `conv_transpose1d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv1d`, which a stride makes longer. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], options: { padding?: IntLike | readonly IntLike[]; output_padding?: IntLike | readonly IntLike[]; groups?: IntLike; dilation?: IntLike | readonly IntLike[] }): Tensor;
  /** `conv_transpose1d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv1d`, which a stride makes longer. */ (input: Tensor, weight: Tensor, bias: Tensor | null, options: { stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; output_padding?: IntLike | readonly IntLike[]; groups?: IntLike; dilation?: IntLike | readonly IntLike[] }): Tensor;
  /** `conv_transpose1d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv1d`, which a stride makes longer. */ (input: Tensor, weight: Tensor, options: { bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; output_padding?: IntLike | readonly IntLike[]; groups?: IntLike; dilation?: IntLike | readonly IntLike[] }): Tensor;
  /** `conv_transpose1d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv1d`, which a stride makes longer. */ (input: Tensor, options: { weight: Tensor; bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; output_padding?: IntLike | readonly IntLike[]; groups?: IntLike; dilation?: IntLike | readonly IntLike[] }): Tensor;
  /** `conv_transpose1d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv1d`, which a stride makes longer. */ (options: { input: Tensor; weight: Tensor; bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; output_padding?: IntLike | readonly IntLike[]; groups?: IntLike; dilation?: IntLike | readonly IntLike[] }): Tensor;
};
/** The transpose of `conv2d`, which a stride makes larger. */
export const conv_transpose2d = operatorFunction('conv_transpose2d', [["conv_transpose2d.input","Tensor input, Tensor weight, Tensor? bias=null, int[2] stride=1, int[2] padding=0, int[2] output_padding=0, int groups=1, int[2] dilation=1"]]) as {
  /** `conv_transpose2d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv2d`, which a stride makes larger. */ (input: Tensor, weight: Tensor, bias?: Tensor | null, stride?: IntLike | readonly IntLike[], padding?: IntLike | readonly IntLike[], output_padding?: IntLike | readonly IntLike[], groups?: IntLike, dilation?: IntLike | readonly IntLike[]): Tensor;
  /** `conv_transpose2d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv2d`, which a stride makes larger. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], padding: IntLike | readonly IntLike[], output_padding: IntLike | readonly IntLike[], groups: IntLike, options: { dilation?: IntLike | readonly IntLike[] }): Tensor;
  /** `conv_transpose2d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv2d`, which a stride makes larger. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], padding: IntLike | readonly IntLike[], output_padding: IntLike | readonly IntLike[], options: { groups?: IntLike; dilation?: IntLike | readonly IntLike[] }): Tensor;
  /** `conv_transpose2d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv2d`, which a stride makes larger. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], padding: IntLike | readonly IntLike[], options: { output_padding?: IntLike | readonly IntLike[]; groups?: IntLike; dilation?: IntLike | readonly IntLike[] }): Tensor;
  /** `conv_transpose2d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv2d`, which a stride makes larger. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], options: { padding?: IntLike | readonly IntLike[]; output_padding?: IntLike | readonly IntLike[]; groups?: IntLike; dilation?: IntLike | readonly IntLike[] }): Tensor;
  /** `conv_transpose2d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv2d`, which a stride makes larger. */ (input: Tensor, weight: Tensor, bias: Tensor | null, options: { stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; output_padding?: IntLike | readonly IntLike[]; groups?: IntLike; dilation?: IntLike | readonly IntLike[] }): Tensor;
  /** `conv_transpose2d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv2d`, which a stride makes larger. */ (input: Tensor, weight: Tensor, options: { bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; output_padding?: IntLike | readonly IntLike[]; groups?: IntLike; dilation?: IntLike | readonly IntLike[] }): Tensor;
  /** `conv_transpose2d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv2d`, which a stride makes larger. */ (input: Tensor, options: { weight: Tensor; bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; output_padding?: IntLike | readonly IntLike[]; groups?: IntLike; dilation?: IntLike | readonly IntLike[] }): Tensor;
  /** `conv_transpose2d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv2d`, which a stride makes larger. */ (options: { input: Tensor; weight: Tensor; bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; output_padding?: IntLike | readonly IntLike[]; groups?: IntLike; dilation?: IntLike | readonly IntLike[] }): Tensor;
};
/** The transpose of `conv3d`, which a stride makes larger. */
export const conv_transpose3d = operatorFunction('conv_transpose3d', [["conv_transpose3d.input","Tensor input, Tensor weight, Tensor? bias=null, int[3] stride=1, int[3] padding=0, int[3] output_padding=0, int groups=1, int[3] dilation=1"]]) as {
  /** `conv_transpose3d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv3d`, which a stride makes larger. */ (input: Tensor, weight: Tensor, bias?: Tensor | null, stride?: IntLike | readonly IntLike[], padding?: IntLike | readonly IntLike[], output_padding?: IntLike | readonly IntLike[], groups?: IntLike, dilation?: IntLike | readonly IntLike[]): Tensor;
  /** `conv_transpose3d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv3d`, which a stride makes larger. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], padding: IntLike | readonly IntLike[], output_padding: IntLike | readonly IntLike[], groups: IntLike, options: { dilation?: IntLike | readonly IntLike[] }): Tensor;
  /** `conv_transpose3d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv3d`, which a stride makes larger. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], padding: IntLike | readonly IntLike[], output_padding: IntLike | readonly IntLike[], options: { groups?: IntLike; dilation?: IntLike | readonly IntLike[] }): Tensor;
  /** `conv_transpose3d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv3d`, which a stride makes larger. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], padding: IntLike | readonly IntLike[], options: { output_padding?: IntLike | readonly IntLike[]; groups?: IntLike; dilation?: IntLike | readonly IntLike[] }): Tensor;
  /** `conv_transpose3d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv3d`, which a stride makes larger. */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: IntLike | readonly IntLike[], options: { padding?: IntLike | readonly IntLike[]; output_padding?: IntLike | readonly IntLike[]; groups?: IntLike; dilation?: IntLike | readonly IntLike[] }): Tensor;
  /** `conv_transpose3d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv3d`, which a stride makes larger. */ (input: Tensor, weight: Tensor, bias: Tensor | null, options: { stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; output_padding?: IntLike | readonly IntLike[]; groups?: IntLike; dilation?: IntLike | readonly IntLike[] }): Tensor;
  /** `conv_transpose3d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv3d`, which a stride makes larger. */ (input: Tensor, weight: Tensor, options: { bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; output_padding?: IntLike | readonly IntLike[]; groups?: IntLike; dilation?: IntLike | readonly IntLike[] }): Tensor;
  /** `conv_transpose3d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv3d`, which a stride makes larger. */ (input: Tensor, options: { weight: Tensor; bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; output_padding?: IntLike | readonly IntLike[]; groups?: IntLike; dilation?: IntLike | readonly IntLike[] }): Tensor;
  /** `conv_transpose3d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)`: The transpose of `conv3d`, which a stride makes larger. */ (options: { input: Tensor; weight: Tensor; bias?: Tensor | null; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; output_padding?: IntLike | readonly IntLike[]; groups?: IntLike; dilation?: IntLike | readonly IntLike[] }): Tensor;
};
/** The size of `input` with the sign of `other`. */
export const copysign = operatorFunction('copysign', [["copysign.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"copysign.out"}],["copysign.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"copysign.Scalar_out"}]]) as {
  /** `copysign(input, other, { out = null })`: The size of `input` with the sign of `other`. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `copysign(input, other, { out = null })`: The size of `input` with the sign of `other`. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `copysign(input, other, { out = null })`: The size of `input` with the sign of `other`. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `copysign(input, other, { out = null })`: The size of `input` with the sign of `other`. */ (input: Tensor, other: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `copysign(input, other, { out = null })`: The size of `input` with the sign of `other`. */ (input: Tensor, options: { other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `copysign(input, other, { out = null })`: The size of `input` with the sign of `other`. */ (options: { input: Tensor; other: ScalarLike; out?: Tensor | null }): Tensor;
};
/** The matrix of Pearson correlations between the rows. */
export const corrcoef = operatorFunction('corrcoef', [["corrcoef","Tensor input"]]) as {
  /** `corrcoef(input)`: The matrix of Pearson correlations between the rows. */ (input: Tensor): Tensor;
  /** `corrcoef(input)`: The matrix of Pearson correlations between the rows. */ (options: { input: Tensor }): Tensor;
};
/** The cosine of each element. */
export const cos = operatorFunction('cos', [["cos","Tensor input, *, Tensor? out=null",{"out":"cos.out"}]]) as {
  /** `cos(input, { out = null })`: The cosine of each element. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `cos(input, { out = null })`: The cosine of each element. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The cosine of each element. This form works in place. */
export const cos_ = operatorFunction('cos_', [["cos_","Tensor input"]]) as {
  /** `cos_(input)`: The cosine of each element. This form works in place. */ (input: Tensor): Tensor;
  /** `cos_(input)`: The cosine of each element. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** The hyperbolic cosine of each element. */
export const cosh = operatorFunction('cosh', [["cosh","Tensor input, *, Tensor? out=null",{"out":"cosh.out"}]]) as {
  /** `cosh(input, { out = null })`: The hyperbolic cosine of each element. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `cosh(input, { out = null })`: The hyperbolic cosine of each element. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The hyperbolic cosine of each element. This form works in place. */
export const cosh_ = operatorFunction('cosh_', [["cosh_","Tensor input"]]) as {
  /** `cosh_(input)`: The hyperbolic cosine of each element. This form works in place. */ (input: Tensor): Tensor;
  /** `cosh_(input)`: The hyperbolic cosine of each element. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** The cosine of the angle between vectors along `dim`. */
export const cosine_similarity = operatorFunction('cosine_similarity', [["cosine_similarity","Tensor x1, Tensor x2, int dim=1, float eps=1e-08"]]) as {
  /** `cosine_similarity(x1, x2, dim = 1, eps = 1e-08)`: The cosine of the angle between vectors along `dim`. */ (x1: Tensor, x2: Tensor, dim?: IntLike, eps?: FloatLike): Tensor;
  /** `cosine_similarity(x1, x2, dim = 1, eps = 1e-08)`: The cosine of the angle between vectors along `dim`. */ (x1: Tensor, x2: Tensor, dim: IntLike, options: { eps?: FloatLike }): Tensor;
  /** `cosine_similarity(x1, x2, dim = 1, eps = 1e-08)`: The cosine of the angle between vectors along `dim`. */ (x1: Tensor, x2: Tensor, options: { dim?: IntLike; eps?: FloatLike }): Tensor;
  /** `cosine_similarity(x1, x2, dim = 1, eps = 1e-08)`: The cosine of the angle between vectors along `dim`. */ (x1: Tensor, options: { x2: Tensor; dim?: IntLike; eps?: FloatLike }): Tensor;
  /** `cosine_similarity(x1, x2, dim = 1, eps = 1e-08)`: The cosine of the angle between vectors along `dim`. */ (options: { x1: Tensor; x2: Tensor; dim?: IntLike; eps?: FloatLike }): Tensor;
};
/** The number of nonzero elements, overall or along `dim`. */
export const count_nonzero = operatorFunction('count_nonzero', [["count_nonzero.dim_IntList","Tensor input, int[] dim"],["count_nonzero","Tensor input, int? dim=null"]]) as {
  /** `count_nonzero(input, dim)`: The number of nonzero elements, overall or along `dim`. */ (input: Tensor, dim: readonly IntLike[]): Tensor;
  /** `count_nonzero(input, dim)`: The number of nonzero elements, overall or along `dim`. */ (input: Tensor, options: { dim: readonly IntLike[] }): Tensor;
  /** `count_nonzero(input, dim)`: The number of nonzero elements, overall or along `dim`. */ (options: { input: Tensor; dim: readonly IntLike[] }): Tensor;
  /** `count_nonzero(input, dim = null)`: The number of nonzero elements, overall or along `dim`. */ (input: Tensor, dim?: IntLike | null): Tensor;
  /** `count_nonzero(input, dim = null)`: The number of nonzero elements, overall or along `dim`. */ (input: Tensor, options: { dim?: IntLike | null }): Tensor;
  /** `count_nonzero(input, dim = null)`: The number of nonzero elements, overall or along `dim`. */ (options: { input: Tensor; dim?: IntLike | null }): Tensor;
};
/** The matrix of covariances between the rows. */
export const cov = operatorFunction('cov', [["cov","Tensor input, *, int correction=1, Tensor? fweights=null, Tensor? aweights=null"]]) as {
  /** `cov(input, { correction = 1, fweights = null, aweights = null })`: The matrix of covariances between the rows. */ (input: Tensor, options?: { correction?: IntLike; fweights?: Tensor | null; aweights?: Tensor | null }): Tensor;
  /** `cov(input, { correction = 1, fweights = null, aweights = null })`: The matrix of covariances between the rows. */ (options: { input: Tensor; correction?: IntLike; fweights?: Tensor | null; aweights?: Tensor | null }): Tensor;
};
/** The cross product along `dim`, by default the first of size 3. */
export const cross = operatorFunction('cross', [["cross","Tensor input, Tensor other, int? dim=null, *, Tensor? out=null",{"out":"cross.out"}]]) as {
  /** `cross(input, other, dim = null, { out = null })`: The cross product along `dim`, by default the first of size 3. */ (input: Tensor, other: Tensor, dim?: IntLike | null, options?: { out?: Tensor | null }): Tensor;
  /** `cross(input, other, dim = null, { out = null })`: The cross product along `dim`, by default the first of size 3. */ (input: Tensor, other: Tensor, options: { dim?: IntLike | null; out?: Tensor | null }): Tensor;
  /** `cross(input, other, dim = null, { out = null })`: The cross product along `dim`, by default the first of size 3. */ (input: Tensor, options: { other: Tensor; dim?: IntLike | null; out?: Tensor | null }): Tensor;
  /** `cross(input, other, dim = null, { out = null })`: The cross product along `dim`, by default the first of size 3. */ (options: { input: Tensor; other: Tensor; dim?: IntLike | null; out?: Tensor | null }): Tensor;
};
/** The running maximum along `dim`, and where each was found. */
export const cummax = operatorFunction('cummax', [["cummax","Tensor input, int dim, *, Tensor[]? out=null",{"out":"cummax.out","fields":["values","indices"]}]]) as {
  /** `cummax(input, dim, { out = null })`: The running maximum along `dim`, and where each was found. */ (input: Tensor, dim: IntLike, options?: { out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `cummax(input, dim, { out = null })`: The running maximum along `dim`, and where each was found. */ (input: Tensor, options: { dim: IntLike; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `cummax(input, dim, { out = null })`: The running maximum along `dim`, and where each was found. */ (options: { input: Tensor; dim: IntLike; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
};
/** The running minimum along `dim`, and where each was found. */
export const cummin = operatorFunction('cummin', [["cummin","Tensor input, int dim, *, Tensor[]? out=null",{"out":"cummin.out","fields":["values","indices"]}]]) as {
  /** `cummin(input, dim, { out = null })`: The running minimum along `dim`, and where each was found. */ (input: Tensor, dim: IntLike, options?: { out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `cummin(input, dim, { out = null })`: The running minimum along `dim`, and where each was found. */ (input: Tensor, options: { dim: IntLike; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `cummin(input, dim, { out = null })`: The running minimum along `dim`, and where each was found. */ (options: { input: Tensor; dim: IntLike; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
};
/** The running product along `dim`. */
export const cumprod = operatorFunction('cumprod', [["cumprod","Tensor input, int dim, *, ScalarType? dtype=null, Tensor? out=null",{"out":"cumprod.out"}]]) as {
  /** `cumprod(input, dim, { dtype = null, out = null })`: The running product along `dim`. */ (input: Tensor, dim: IntLike, options?: { dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `cumprod(input, dim, { dtype = null, out = null })`: The running product along `dim`. */ (input: Tensor, options: { dim: IntLike; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `cumprod(input, dim, { dtype = null, out = null })`: The running product along `dim`. */ (options: { input: Tensor; dim: IntLike; dtype?: DType | null; out?: Tensor | null }): Tensor;
};
/** The running sum along `dim`. */
export const cumsum = operatorFunction('cumsum', [["cumsum","Tensor input, int dim, *, ScalarType? dtype=null, Tensor? out=null",{"out":"cumsum.out"}]]) as {
  /** `cumsum(input, dim, { dtype = null, out = null })`: The running sum along `dim`. */ (input: Tensor, dim: IntLike, options?: { dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `cumsum(input, dim, { dtype = null, out = null })`: The running sum along `dim`. */ (input: Tensor, options: { dim: IntLike; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `cumsum(input, dim, { dtype = null, out = null })`: The running sum along `dim`. */ (options: { input: Tensor; dim: IntLike; dtype?: DType | null; out?: Tensor | null }): Tensor;
};
/** The running integral along `dim`, by the trapezoid rule. */
export const cumulative_trapezoid = operatorFunction('cumulative_trapezoid', [["cumulative_trapezoid.x","Tensor y, Tensor x, *, int dim=-1"],["cumulative_trapezoid.dx","Tensor y, *, Scalar dx=1, int dim=-1"]]) as {
  /** `cumulative_trapezoid(y, x, { dim = -1 })`: The running integral along `dim`, by the trapezoid rule. */ (y: Tensor, x: Tensor, options?: { dim?: IntLike }): Tensor;
  /** `cumulative_trapezoid(y, x, { dim = -1 })`: The running integral along `dim`, by the trapezoid rule. */ (y: Tensor, options: { x: Tensor; dim?: IntLike }): Tensor;
  /** `cumulative_trapezoid(y, x, { dim = -1 })`: The running integral along `dim`, by the trapezoid rule. */ (options: { y: Tensor; x: Tensor; dim?: IntLike }): Tensor;
  /** `cumulative_trapezoid(y, { dx = 1, dim = -1 })`: The running integral along `dim`, by the trapezoid rule. */ (y: Tensor, options?: { dx?: ScalarLike; dim?: IntLike }): Tensor;
  /** `cumulative_trapezoid(y, { dx = 1, dim = -1 })`: The running integral along `dim`, by the trapezoid rule. */ (options: { y: Tensor; dx?: ScalarLike; dim?: IntLike }): Tensor;
};
/** Degrees to radians. */
export const deg2rad = operatorFunction('deg2rad', [["deg2rad","Tensor input, *, Tensor? out=null",{"out":"deg2rad.out"}]]) as {
  /** `deg2rad(input, { out = null })`: Degrees to radians. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `deg2rad(input, { out = null })`: Degrees to radians. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** Degrees to radians. This form works in place. */
export const deg2rad_ = operatorFunction('deg2rad_', [["deg2rad_","Tensor input"]]) as {
  /** `deg2rad_(input)`: Degrees to radians. This form works in place. */ (input: Tensor): Tensor;
  /** `deg2rad_(input)`: Degrees to radians. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** The determinant. Another name for `linalg.det`. */
export const det = operatorFunction('det', [["det","Tensor input"]]) as {
  /** `det(input)`: The determinant. Another name for `linalg.det`. */ (input: Tensor): Tensor;
  /** `det(input)`: The determinant. Another name for `linalg.det`. */ (options: { input: Tensor }): Tensor;
};
/** The same memory, outside autograd. */
export const detach = operatorFunction('detach', [["detach","Tensor input"]]) as {
  /** `detach(input)`: The same memory, outside autograd. */ (input: Tensor): Tensor;
  /** `detach(input)`: The same memory, outside autograd. */ (options: { input: Tensor }): Tensor;
};
/** The same memory, outside autograd. This form works in place. */
export const detach_ = operatorFunction('detach_', [["detach_","Tensor input"]]) as {
  /** `detach_(input)`: The same memory, outside autograd. This form works in place. */ (input: Tensor): Tensor;
  /** `detach_(input)`: The same memory, outside autograd. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** The same memory, outside autograd. This form copies, where the plain one gives a view. */
export const detach_copy = operatorFunction('detach_copy', [["detach_copy","Tensor input"]]) as {
  /** `detach_copy(input)`: The same memory, outside autograd. This form copies, where the plain one gives a view. */ (input: Tensor): Tensor;
  /** `detach_copy(input)`: The same memory, outside autograd. This form copies, where the plain one gives a view. */ (options: { input: Tensor }): Tensor;
};
/** A matrix with a vector on its diagonal, or the diagonal of a matrix. */
export const diag = operatorFunction('diag', [["diag","Tensor input, int diagonal=0, *, Tensor? out=null",{"out":"diag.out"}]]) as {
  /** `diag(input, diagonal = 0, { out = null })`: A matrix with a vector on its diagonal, or the diagonal of a matrix. */ (input: Tensor, diagonal?: IntLike, options?: { out?: Tensor | null }): Tensor;
  /** `diag(input, diagonal = 0, { out = null })`: A matrix with a vector on its diagonal, or the diagonal of a matrix. */ (input: Tensor, options: { diagonal?: IntLike; out?: Tensor | null }): Tensor;
  /** `diag(input, diagonal = 0, { out = null })`: A matrix with a vector on its diagonal, or the diagonal of a matrix. */ (options: { input: Tensor; diagonal?: IntLike; out?: Tensor | null }): Tensor;
};
/** Matrices with the last dimension's values on their diagonals. */
export const diag_embed = operatorFunction('diag_embed', [["diag_embed","Tensor input, int offset=0, int dim1=-2, int dim2=-1"]]) as {
  /** `diag_embed(input, offset = 0, dim1 = -2, dim2 = -1)`: Matrices with the last dimension's values on their diagonals. */ (input: Tensor, offset?: IntLike, dim1?: IntLike, dim2?: IntLike): Tensor;
  /** `diag_embed(input, offset = 0, dim1 = -2, dim2 = -1)`: Matrices with the last dimension's values on their diagonals. */ (input: Tensor, offset: IntLike, dim1: IntLike, options: { dim2?: IntLike }): Tensor;
  /** `diag_embed(input, offset = 0, dim1 = -2, dim2 = -1)`: Matrices with the last dimension's values on their diagonals. */ (input: Tensor, offset: IntLike, options: { dim1?: IntLike; dim2?: IntLike }): Tensor;
  /** `diag_embed(input, offset = 0, dim1 = -2, dim2 = -1)`: Matrices with the last dimension's values on their diagonals. */ (input: Tensor, options: { offset?: IntLike; dim1?: IntLike; dim2?: IntLike }): Tensor;
  /** `diag_embed(input, offset = 0, dim1 = -2, dim2 = -1)`: Matrices with the last dimension's values on their diagonals. */ (options: { input: Tensor; offset?: IntLike; dim1?: IntLike; dim2?: IntLike }): Tensor;
};
/** A matrix with all the elements on its diagonal. */
export const diagflat = operatorFunction('diagflat', [["diagflat","Tensor input, int offset=0"]]) as {
  /** `diagflat(input, offset = 0)`: A matrix with all the elements on its diagonal. */ (input: Tensor, offset?: IntLike): Tensor;
  /** `diagflat(input, offset = 0)`: A matrix with all the elements on its diagonal. */ (input: Tensor, options: { offset?: IntLike }): Tensor;
  /** `diagflat(input, offset = 0)`: A matrix with all the elements on its diagonal. */ (options: { input: Tensor; offset?: IntLike }): Tensor;
};
/** A view of the diagonal between two dimensions, as the last dimension. */
export const diagonal = operatorFunction('diagonal', [["diagonal","Tensor input, int offset=0, int dim1=0, int dim2=1"]]) as {
  /** `diagonal(input, offset = 0, dim1 = 0, dim2 = 1)`: A view of the diagonal between two dimensions, as the last dimension. */ (input: Tensor, offset?: IntLike, dim1?: IntLike, dim2?: IntLike): Tensor;
  /** `diagonal(input, offset = 0, dim1 = 0, dim2 = 1)`: A view of the diagonal between two dimensions, as the last dimension. */ (input: Tensor, offset: IntLike, dim1: IntLike, options: { dim2?: IntLike }): Tensor;
  /** `diagonal(input, offset = 0, dim1 = 0, dim2 = 1)`: A view of the diagonal between two dimensions, as the last dimension. */ (input: Tensor, offset: IntLike, options: { dim1?: IntLike; dim2?: IntLike }): Tensor;
  /** `diagonal(input, offset = 0, dim1 = 0, dim2 = 1)`: A view of the diagonal between two dimensions, as the last dimension. */ (input: Tensor, options: { offset?: IntLike; dim1?: IntLike; dim2?: IntLike }): Tensor;
  /** `diagonal(input, offset = 0, dim1 = 0, dim2 = 1)`: A view of the diagonal between two dimensions, as the last dimension. */ (options: { input: Tensor; offset?: IntLike; dim1?: IntLike; dim2?: IntLike }): Tensor;
};
/** A view of the diagonal between two dimensions, as the last dimension. This form copies, where the plain one gives a view. */
export const diagonal_copy = operatorFunction('diagonal_copy', [["diagonal_copy","Tensor input, int offset=0, int dim1=0, int dim2=1"]]) as {
  /** `diagonal_copy(input, offset = 0, dim1 = 0, dim2 = 1)`: A view of the diagonal between two dimensions, as the last dimension. This form copies, where the plain one gives a view. */ (input: Tensor, offset?: IntLike, dim1?: IntLike, dim2?: IntLike): Tensor;
  /** `diagonal_copy(input, offset = 0, dim1 = 0, dim2 = 1)`: A view of the diagonal between two dimensions, as the last dimension. This form copies, where the plain one gives a view. */ (input: Tensor, offset: IntLike, dim1: IntLike, options: { dim2?: IntLike }): Tensor;
  /** `diagonal_copy(input, offset = 0, dim1 = 0, dim2 = 1)`: A view of the diagonal between two dimensions, as the last dimension. This form copies, where the plain one gives a view. */ (input: Tensor, offset: IntLike, options: { dim1?: IntLike; dim2?: IntLike }): Tensor;
  /** `diagonal_copy(input, offset = 0, dim1 = 0, dim2 = 1)`: A view of the diagonal between two dimensions, as the last dimension. This form copies, where the plain one gives a view. */ (input: Tensor, options: { offset?: IntLike; dim1?: IntLike; dim2?: IntLike }): Tensor;
  /** `diagonal_copy(input, offset = 0, dim1 = 0, dim2 = 1)`: A view of the diagonal between two dimensions, as the last dimension. This form copies, where the plain one gives a view. */ (options: { input: Tensor; offset?: IntLike; dim1?: IntLike; dim2?: IntLike }): Tensor;
};
/** A copy in which `src` replaces the diagonal. */
export const diagonal_scatter = operatorFunction('diagonal_scatter', [["diagonal_scatter","Tensor input, Tensor src, int offset=0, int dim1=0, int dim2=1"]]) as {
  /** `diagonal_scatter(input, src, offset = 0, dim1 = 0, dim2 = 1)`: A copy in which `src` replaces the diagonal. */ (input: Tensor, src: Tensor, offset?: IntLike, dim1?: IntLike, dim2?: IntLike): Tensor;
  /** `diagonal_scatter(input, src, offset = 0, dim1 = 0, dim2 = 1)`: A copy in which `src` replaces the diagonal. */ (input: Tensor, src: Tensor, offset: IntLike, dim1: IntLike, options: { dim2?: IntLike }): Tensor;
  /** `diagonal_scatter(input, src, offset = 0, dim1 = 0, dim2 = 1)`: A copy in which `src` replaces the diagonal. */ (input: Tensor, src: Tensor, offset: IntLike, options: { dim1?: IntLike; dim2?: IntLike }): Tensor;
  /** `diagonal_scatter(input, src, offset = 0, dim1 = 0, dim2 = 1)`: A copy in which `src` replaces the diagonal. */ (input: Tensor, src: Tensor, options: { offset?: IntLike; dim1?: IntLike; dim2?: IntLike }): Tensor;
  /** `diagonal_scatter(input, src, offset = 0, dim1 = 0, dim2 = 1)`: A copy in which `src` replaces the diagonal. */ (input: Tensor, options: { src: Tensor; offset?: IntLike; dim1?: IntLike; dim2?: IntLike }): Tensor;
  /** `diagonal_scatter(input, src, offset = 0, dim1 = 0, dim2 = 1)`: A copy in which `src` replaces the diagonal. */ (options: { input: Tensor; src: Tensor; offset?: IntLike; dim1?: IntLike; dim2?: IntLike }): Tensor;
};
/** The differences between neighbours along `dim`, taken `n` times. */
export const diff = operatorFunction('diff', [["diff","Tensor input, int n=1, int dim=-1, Tensor? prepend=null, Tensor? append=null, *, Tensor? out=null",{"out":"diff.out"}]]) as {
  /** `diff(input, n = 1, dim = -1, prepend = null, append = null, { out = null })`: The differences between neighbours along `dim`, taken `n` times. */ (input: Tensor, n?: IntLike, dim?: IntLike, prepend?: Tensor | null, append?: Tensor | null, options?: { out?: Tensor | null }): Tensor;
  /** `diff(input, n = 1, dim = -1, prepend = null, append = null, { out = null })`: The differences between neighbours along `dim`, taken `n` times. */ (input: Tensor, n: IntLike, dim: IntLike, prepend: Tensor | null, options: { append?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `diff(input, n = 1, dim = -1, prepend = null, append = null, { out = null })`: The differences between neighbours along `dim`, taken `n` times. */ (input: Tensor, n: IntLike, dim: IntLike, options: { prepend?: Tensor | null; append?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `diff(input, n = 1, dim = -1, prepend = null, append = null, { out = null })`: The differences between neighbours along `dim`, taken `n` times. */ (input: Tensor, n: IntLike, options: { dim?: IntLike; prepend?: Tensor | null; append?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `diff(input, n = 1, dim = -1, prepend = null, append = null, { out = null })`: The differences between neighbours along `dim`, taken `n` times. */ (input: Tensor, options: { n?: IntLike; dim?: IntLike; prepend?: Tensor | null; append?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `diff(input, n = 1, dim = -1, prepend = null, append = null, { out = null })`: The differences between neighbours along `dim`, taken `n` times. */ (options: { input: Tensor; n?: IntLike; dim?: IntLike; prepend?: Tensor | null; append?: Tensor | null; out?: Tensor | null }): Tensor;
};
/** The derivative of `lgamma`. */
export const digamma = operatorFunction('digamma', [["digamma","Tensor input, *, Tensor? out=null",{"out":"digamma.out"}]]) as {
  /** `digamma(input, { out = null })`: The derivative of `lgamma`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `digamma(input, { out = null })`: The derivative of `lgamma`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The p-norm of `input - other`. */
export const dist = operatorFunction('dist', [["dist","Tensor input, Tensor other, Scalar p=2"]]) as {
  /** `dist(input, other, p = 2)`: The p-norm of `input - other`. */ (input: Tensor, other: Tensor, p?: ScalarLike): Tensor;
  /** `dist(input, other, p = 2)`: The p-norm of `input - other`. */ (input: Tensor, other: Tensor, options: { p?: ScalarLike }): Tensor;
  /** `dist(input, other, p = 2)`: The p-norm of `input - other`. */ (input: Tensor, options: { other: Tensor; p?: ScalarLike }): Tensor;
  /** `dist(input, other, p = 2)`: The p-norm of `input - other`. */ (options: { input: Tensor; other: Tensor; p?: ScalarLike }): Tensor;
};
/** `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. */
export const div = operatorFunction('div', [["div.Tensor","Operand input, Operand other, *, Tensor? out=null",{"out":"div.out"}],["div.Tensor_mode","Operand input, Operand other, *, str? rounding_mode, Tensor? out=null",{"out":"div.out_mode"}]]) as {
  /** `div(input, other, { out = null })`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. */ (input: Tensor | Scalar, other: Tensor | Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `div(input, other, { out = null })`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. */ (input: Tensor | Scalar, options: { other: Tensor | Scalar; out?: Tensor | null }): Tensor;
  /** `div(input, other, { out = null })`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. */ (options: { input: Tensor | Scalar; other: Tensor | Scalar; out?: Tensor | null }): Tensor;
  /** `div(input, other, { rounding_mode, out = null })`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. */ (input: Tensor | Scalar, other: Tensor | Scalar, options: { rounding_mode: string | null; out?: Tensor | null }): Tensor;
  /** `div(input, other, { rounding_mode, out = null })`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. */ (input: Tensor | Scalar, options: { other: Tensor | Scalar; rounding_mode: string | null; out?: Tensor | null }): Tensor;
  /** `div(input, other, { rounding_mode, out = null })`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. */ (options: { input: Tensor | Scalar; other: Tensor | Scalar; rounding_mode: string | null; out?: Tensor | null }): Tensor;
};
/** `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. Another name for `div`. */
export const divide = operatorFunction('divide', [["divide.Tensor","Operand input, Operand other, *, Tensor? out=null",{"out":"divide.out"}],["divide.Tensor_mode","Operand input, Operand other, *, str? rounding_mode, Tensor? out=null",{"out":"divide.out_mode"}]]) as {
  /** `divide(input, other, { out = null })`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. Another name for `div`. */ (input: Tensor | Scalar, other: Tensor | Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `divide(input, other, { out = null })`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. Another name for `div`. */ (input: Tensor | Scalar, options: { other: Tensor | Scalar; out?: Tensor | null }): Tensor;
  /** `divide(input, other, { out = null })`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. Another name for `div`. */ (options: { input: Tensor | Scalar; other: Tensor | Scalar; out?: Tensor | null }): Tensor;
  /** `divide(input, other, { rounding_mode, out = null })`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. Another name for `div`. */ (input: Tensor | Scalar, other: Tensor | Scalar, options: { rounding_mode: string | null; out?: Tensor | null }): Tensor;
  /** `divide(input, other, { rounding_mode, out = null })`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. Another name for `div`. */ (input: Tensor | Scalar, options: { other: Tensor | Scalar; rounding_mode: string | null; out?: Tensor | null }): Tensor;
  /** `divide(input, other, { rounding_mode, out = null })`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. Another name for `div`. */ (options: { input: Tensor | Scalar; other: Tensor | Scalar; rounding_mode: string | null; out?: Tensor | null }): Tensor;
};
/** The dot product of two vectors. */
export const dot = operatorFunction('dot', [["dot","Tensor input, Tensor tensor, *, Tensor? out=null",{"out":"dot.out"}]]) as {
  /** `dot(input, tensor, { out = null })`: The dot product of two vectors. */ (input: Tensor, tensor: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `dot(input, tensor, { out = null })`: The dot product of two vectors. */ (input: Tensor, options: { tensor: Tensor; out?: Tensor | null }): Tensor;
  /** `dot(input, tensor, { out = null })`: The dot product of two vectors. */ (options: { input: Tensor; tensor: Tensor; out?: Tensor | null }): Tensor;
};
/** In training, zeroes each element with probability `p` and scales up the rest. */
export const dropout = operatorFunction('dropout', [["dropout","Tensor input, float p, bool train"]]) as {
  /** `dropout(input, p, train)`: In training, zeroes each element with probability `p` and scales up the rest. */ (input: Tensor, p: FloatLike, train: boolean): Tensor;
  /** `dropout(input, p, train)`: In training, zeroes each element with probability `p` and scales up the rest. */ (input: Tensor, p: FloatLike, options: { train: boolean }): Tensor;
  /** `dropout(input, p, train)`: In training, zeroes each element with probability `p` and scales up the rest. */ (input: Tensor, options: { p: FloatLike; train: boolean }): Tensor;
  /** `dropout(input, p, train)`: In training, zeroes each element with probability `p` and scales up the rest. */ (options: { input: Tensor; p: FloatLike; train: boolean }): Tensor;
};
/** In training, zeroes each element with probability `p` and scales up the rest. This form works in place. */
export const dropout_ = operatorFunction('dropout_', [["dropout_","Tensor input, float p, bool train"]]) as {
  /** `dropout_(input, p, train)`: In training, zeroes each element with probability `p` and scales up the rest. This form works in place. */ (input: Tensor, p: FloatLike, train: boolean): Tensor;
  /** `dropout_(input, p, train)`: In training, zeroes each element with probability `p` and scales up the rest. This form works in place. */ (input: Tensor, p: FloatLike, options: { train: boolean }): Tensor;
  /** `dropout_(input, p, train)`: In training, zeroes each element with probability `p` and scales up the rest. This form works in place. */ (input: Tensor, options: { p: FloatLike; train: boolean }): Tensor;
  /** `dropout_(input, p, train)`: In training, zeroes each element with probability `p` and scales up the rest. This form works in place. */ (options: { input: Tensor; p: FloatLike; train: boolean }): Tensor;
};
/** Views of pieces along the third dimension. */
export const dsplit = operatorFunction('dsplit', [["dsplit.int","Tensor input, int sections"],["dsplit.array","Tensor input, int[] indices"]]) as {
  /** `dsplit(input, sections)`: Views of pieces along the third dimension. */ (input: Tensor, sections: IntLike): Tensor[];
  /** `dsplit(input, sections)`: Views of pieces along the third dimension. */ (input: Tensor, options: { sections: IntLike }): Tensor[];
  /** `dsplit(input, sections)`: Views of pieces along the third dimension. */ (options: { input: Tensor; sections: IntLike }): Tensor[];
  /** `dsplit(input, indices)`: Views of pieces along the third dimension. */ (input: Tensor, indices: readonly IntLike[]): Tensor[];
  /** `dsplit(input, indices)`: Views of pieces along the third dimension. */ (input: Tensor, options: { indices: readonly IntLike[] }): Tensor[];
  /** `dsplit(input, indices)`: Views of pieces along the third dimension. */ (options: { input: Tensor; indices: readonly IntLike[] }): Tensor[];
};
/** Joins tensors along the third dimension, adding it where needed. */
export const dstack = operatorFunction('dstack', [["dstack","Tensor[] tensors, *, Tensor? out=null",{"out":"dstack.out"}]]) as {
  /** `dstack(tensors, { out = null })`: Joins tensors along the third dimension, adding it where needed. */ (tensors: readonly Tensor[], options?: { out?: Tensor | null }): Tensor;
  /** `dstack(tensors, { out = null })`: Joins tensors along the third dimension, adding it where needed. */ (options: { tensors: readonly Tensor[]; out?: Tensor | null }): Tensor;
};
/** Looks up rows of `weight`, which comes first here and second in `nn.functional`. */
export const embedding = operatorFunction('embedding', [["embedding","Tensor weight, Tensor indices, int padding_idx=-1, bool scale_grad_by_freq=false, bool sparse=false"]]) as {
  /** `embedding(weight, indices, padding_idx = -1, scale_grad_by_freq = false, sparse = false)`: Looks up rows of `weight`, which comes first here and second in `nn.functional`. */ (weight: Tensor, indices: Tensor, padding_idx?: IntLike, scale_grad_by_freq?: boolean, sparse?: boolean): Tensor;
  /** `embedding(weight, indices, padding_idx = -1, scale_grad_by_freq = false, sparse = false)`: Looks up rows of `weight`, which comes first here and second in `nn.functional`. */ (weight: Tensor, indices: Tensor, padding_idx: IntLike, scale_grad_by_freq: boolean, options: { sparse?: boolean }): Tensor;
  /** `embedding(weight, indices, padding_idx = -1, scale_grad_by_freq = false, sparse = false)`: Looks up rows of `weight`, which comes first here and second in `nn.functional`. */ (weight: Tensor, indices: Tensor, padding_idx: IntLike, options: { scale_grad_by_freq?: boolean; sparse?: boolean }): Tensor;
  /** `embedding(weight, indices, padding_idx = -1, scale_grad_by_freq = false, sparse = false)`: Looks up rows of `weight`, which comes first here and second in `nn.functional`. */ (weight: Tensor, indices: Tensor, options: { padding_idx?: IntLike; scale_grad_by_freq?: boolean; sparse?: boolean }): Tensor;
  /** `embedding(weight, indices, padding_idx = -1, scale_grad_by_freq = false, sparse = false)`: Looks up rows of `weight`, which comes first here and second in `nn.functional`. */ (weight: Tensor, options: { indices: Tensor; padding_idx?: IntLike; scale_grad_by_freq?: boolean; sparse?: boolean }): Tensor;
  /** `embedding(weight, indices, padding_idx = -1, scale_grad_by_freq = false, sparse = false)`: Looks up rows of `weight`, which comes first here and second in `nn.functional`. */ (options: { weight: Tensor; indices: Tensor; padding_idx?: IntLike; scale_grad_by_freq?: boolean; sparse?: boolean }): Tensor;
};
/** A tensor of uninitialized memory. */
export const empty = operatorFunction('empty', [["empty.memory_format","int[] size, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"],["empty.out","int[] size, *, MemoryFormat? memory_format=null, Tensor out"]]) as {
  /** `empty(size, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: A tensor of uninitialized memory. */ (size: readonly IntLike[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `empty(size, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: A tensor of uninitialized memory. */ (options: { size: readonly IntLike[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `empty(size, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: A tensor of uninitialized memory. */ (...size: IntLike[]): Tensor;
  /** `empty(size, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: A tensor of uninitialized memory. */ (...args: [...size: IntLike[], options: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }]): Tensor;
  /** `empty(size, { memory_format = null, out })`: A tensor of uninitialized memory. */ (size: readonly IntLike[], options: { memory_format?: MemoryFormat | null; out: Tensor }): Tensor;
  /** `empty(size, { memory_format = null, out })`: A tensor of uninitialized memory. */ (options: { size: readonly IntLike[]; memory_format?: MemoryFormat | null; out: Tensor }): Tensor;
  /** `empty(size, { memory_format = null, out })`: A tensor of uninitialized memory. */ (...args: [...size: IntLike[], options: { memory_format?: MemoryFormat | null; out: Tensor }]): Tensor;
};
/** Uninitialized memory in the shape, dtype and device of `input`. */
export const empty_like = operatorFunction('empty_like', [["empty_like","Tensor input, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"]]) as {
  /** `empty_like(input, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: Uninitialized memory in the shape, dtype and device of `input`. */ (input: Tensor, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `empty_like(input, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: Uninitialized memory in the shape, dtype and device of `input`. */ (options: { input: Tensor; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
};
/** Uninitialized memory whose dimensions are stored in a given order. */
export const empty_permuted = operatorFunction('empty_permuted', [["empty_permuted","int[] size, int[] physical_layout, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `empty_permuted(size, physical_layout, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uninitialized memory whose dimensions are stored in a given order. */ (size: readonly IntLike[], physical_layout: readonly IntLike[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `empty_permuted(size, physical_layout, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uninitialized memory whose dimensions are stored in a given order. */ (size: readonly IntLike[], options: { physical_layout: readonly IntLike[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `empty_permuted(size, physical_layout, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uninitialized memory whose dimensions are stored in a given order. */ (options: { size: readonly IntLike[]; physical_layout: readonly IntLike[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
/** Uninitialized memory with the given sizes and strides. */
export const empty_strided = operatorFunction('empty_strided', [["empty_strided","int[] size, int[] stride, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `empty_strided(size, stride, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uninitialized memory with the given sizes and strides. */ (size: readonly IntLike[], stride: readonly IntLike[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `empty_strided(size, stride, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uninitialized memory with the given sizes and strides. */ (size: readonly IntLike[], options: { stride: readonly IntLike[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `empty_strided(size, stride, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uninitialized memory with the given sizes and strides. */ (options: { size: readonly IntLike[]; stride: readonly IntLike[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
/** Where `input` equals `other`. */
export const eq = operatorFunction('eq', [["eq.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"eq.Tensor_out"}],["eq.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"eq.Scalar_out"}]]) as {
  /** `eq(input, other, { out = null })`: Where `input` equals `other`. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `eq(input, other, { out = null })`: Where `input` equals `other`. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `eq(input, other, { out = null })`: Where `input` equals `other`. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `eq(input, other, { out = null })`: Where `input` equals `other`. */ (input: Tensor, other: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `eq(input, other, { out = null })`: Where `input` equals `other`. */ (input: Tensor, options: { other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `eq(input, other, { out = null })`: Where `input` equals `other`. */ (options: { input: Tensor; other: ScalarLike; out?: Tensor | null }): Tensor;
};
/** Whether two tensors have the same shape and elements. */
export const equal = operatorFunction('equal', [["equal","Tensor input, Tensor other"]]) as {
  /** `equal(input, other)`: Whether two tensors have the same shape and elements. */ (input: Tensor, other: Tensor): boolean;
  /** `equal(input, other)`: Whether two tensors have the same shape and elements. */ (input: Tensor, options: { other: Tensor }): boolean;
  /** `equal(input, other)`: Whether two tensors have the same shape and elements. */ (options: { input: Tensor; other: Tensor }): boolean;
};
/** The error function of each element. */
export const erf = operatorFunction('erf', [["erf","Tensor input, *, Tensor? out=null",{"out":"erf.out"}]]) as {
  /** `erf(input, { out = null })`: The error function of each element. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `erf(input, { out = null })`: The error function of each element. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The error function of each element. This form works in place. */
export const erf_ = operatorFunction('erf_', [["erf_","Tensor input"]]) as {
  /** `erf_(input)`: The error function of each element. This form works in place. */ (input: Tensor): Tensor;
  /** `erf_(input)`: The error function of each element. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** `1 - erf(input)`, accurate for large values. */
export const erfc = operatorFunction('erfc', [["erfc","Tensor input, *, Tensor? out=null",{"out":"erfc.out"}]]) as {
  /** `erfc(input, { out = null })`: `1 - erf(input)`, accurate for large values. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `erfc(input, { out = null })`: `1 - erf(input)`, accurate for large values. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** `1 - erf(input)`, accurate for large values. This form works in place. */
export const erfc_ = operatorFunction('erfc_', [["erfc_","Tensor input"]]) as {
  /** `erfc_(input)`: `1 - erf(input)`, accurate for large values. This form works in place. */ (input: Tensor): Tensor;
  /** `erfc_(input)`: `1 - erf(input)`, accurate for large values. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** The inverse of the error function. */
export const erfinv = operatorFunction('erfinv', [["erfinv","Tensor input, *, Tensor? out=null",{"out":"erfinv.out"}]]) as {
  /** `erfinv(input, { out = null })`: The inverse of the error function. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `erfinv(input, { out = null })`: The inverse of the error function. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** e to the power of each element. */
export const exp = operatorFunction('exp', [["exp","Tensor input, *, Tensor? out=null",{"out":"exp.out"}]]) as {
  /** `exp(input, { out = null })`: e to the power of each element. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `exp(input, { out = null })`: e to the power of each element. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** 2 to the power of each element. */
export const exp2 = operatorFunction('exp2', [["exp2","Tensor input, *, Tensor? out=null",{"out":"exp2.out"}]]) as {
  /** `exp2(input, { out = null })`: 2 to the power of each element. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `exp2(input, { out = null })`: 2 to the power of each element. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** 2 to the power of each element. This form works in place. */
export const exp2_ = operatorFunction('exp2_', [["exp2_","Tensor input"]]) as {
  /** `exp2_(input)`: 2 to the power of each element. This form works in place. */ (input: Tensor): Tensor;
  /** `exp2_(input)`: 2 to the power of each element. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** e to the power of each element. This form works in place. */
export const exp_ = operatorFunction('exp_', [["exp_","Tensor input"]]) as {
  /** `exp_(input)`: e to the power of each element. This form works in place. */ (input: Tensor): Tensor;
  /** `exp_(input)`: e to the power of each element. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** A view that repeats dimensions of size 1; -1 keeps a size. This form copies, where the plain one gives a view. */
export const expand_copy = operatorFunction('expand_copy', [["expand_copy","Tensor input, int[] size, *, bool implicit=false"]]) as {
  /** `expand_copy(input, size, { implicit = false })`: A view that repeats dimensions of size 1; -1 keeps a size. This form copies, where the plain one gives a view. */ (input: Tensor, size: readonly IntLike[], options?: { implicit?: boolean }): Tensor;
  /** `expand_copy(input, size, { implicit = false })`: A view that repeats dimensions of size 1; -1 keeps a size. This form copies, where the plain one gives a view. */ (input: Tensor, options: { size: readonly IntLike[]; implicit?: boolean }): Tensor;
  /** `expand_copy(input, size, { implicit = false })`: A view that repeats dimensions of size 1; -1 keeps a size. This form copies, where the plain one gives a view. */ (options: { input: Tensor; size: readonly IntLike[]; implicit?: boolean }): Tensor;
};
/** `exp(input) - 1`, accurate near zero. */
export const expm1 = operatorFunction('expm1', [["expm1","Tensor input, *, Tensor? out=null",{"out":"expm1.out"}]]) as {
  /** `expm1(input, { out = null })`: `exp(input) - 1`, accurate near zero. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `expm1(input, { out = null })`: `exp(input) - 1`, accurate near zero. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** `exp(input) - 1`, accurate near zero. This form works in place. */
export const expm1_ = operatorFunction('expm1_', [["expm1_","Tensor input"]]) as {
  /** `expm1_(input)`: `exp(input) - 1`, accurate near zero. This form works in place. */ (input: Tensor): Tensor;
  /** `expm1_(input)`: `exp(input) - 1`, accurate near zero. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** A matrix with ones on the diagonal and zeros elsewhere. */
export const eye = operatorFunction('eye', [["eye","int n, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["eye.m","int n, int m, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["eye.out","int n, *, Tensor out"],["eye.m_out","int n, int m, *, Tensor out"]]) as {
  /** `eye(n, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A matrix with ones on the diagonal and zeros elsewhere. */ (n: IntLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `eye(n, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A matrix with ones on the diagonal and zeros elsewhere. */ (options: { n: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `eye(n, m, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A matrix with ones on the diagonal and zeros elsewhere. */ (n: IntLike, m: IntLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `eye(n, m, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A matrix with ones on the diagonal and zeros elsewhere. */ (n: IntLike, options: { m: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `eye(n, m, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A matrix with ones on the diagonal and zeros elsewhere. */ (options: { n: IntLike; m: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `eye(n, { out })`: A matrix with ones on the diagonal and zeros elsewhere. */ (n: IntLike, options: { out: Tensor }): Tensor;
  /** `eye(n, { out })`: A matrix with ones on the diagonal and zeros elsewhere. */ (options: { n: IntLike; out: Tensor }): Tensor;
  /** `eye(n, m, { out })`: A matrix with ones on the diagonal and zeros elsewhere. */ (n: IntLike, m: IntLike, options: { out: Tensor }): Tensor;
  /** `eye(n, m, { out })`: A matrix with ones on the diagonal and zeros elsewhere. */ (n: IntLike, options: { m: IntLike; out: Tensor }): Tensor;
  /** `eye(n, m, { out })`: A matrix with ones on the diagonal and zeros elsewhere. */ (options: { n: IntLike; m: IntLike; out: Tensor }): Tensor;
};
/** `alpha_dropout` of whole channels. */
export const feature_alpha_dropout = operatorFunction('feature_alpha_dropout', [["feature_alpha_dropout","Tensor input, float p, bool train"]]) as {
  /** `feature_alpha_dropout(input, p, train)`: `alpha_dropout` of whole channels. */ (input: Tensor, p: FloatLike, train: boolean): Tensor;
  /** `feature_alpha_dropout(input, p, train)`: `alpha_dropout` of whole channels. */ (input: Tensor, p: FloatLike, options: { train: boolean }): Tensor;
  /** `feature_alpha_dropout(input, p, train)`: `alpha_dropout` of whole channels. */ (input: Tensor, options: { p: FloatLike; train: boolean }): Tensor;
  /** `feature_alpha_dropout(input, p, train)`: `alpha_dropout` of whole channels. */ (options: { input: Tensor; p: FloatLike; train: boolean }): Tensor;
};
/** `alpha_dropout` of whole channels. This form works in place. */
export const feature_alpha_dropout_ = operatorFunction('feature_alpha_dropout_', [["feature_alpha_dropout_","Tensor input, float p, bool train"]]) as {
  /** `feature_alpha_dropout_(input, p, train)`: `alpha_dropout` of whole channels. This form works in place. */ (input: Tensor, p: FloatLike, train: boolean): Tensor;
  /** `feature_alpha_dropout_(input, p, train)`: `alpha_dropout` of whole channels. This form works in place. */ (input: Tensor, p: FloatLike, options: { train: boolean }): Tensor;
  /** `feature_alpha_dropout_(input, p, train)`: `alpha_dropout` of whole channels. This form works in place. */ (input: Tensor, options: { p: FloatLike; train: boolean }): Tensor;
  /** `feature_alpha_dropout_(input, p, train)`: `alpha_dropout` of whole channels. This form works in place. */ (options: { input: Tensor; p: FloatLike; train: boolean }): Tensor;
};
/** `dropout` of whole channels. */
export const feature_dropout = operatorFunction('feature_dropout', [["feature_dropout","Tensor input, float p, bool train"]]) as {
  /** `feature_dropout(input, p, train)`: `dropout` of whole channels. */ (input: Tensor, p: FloatLike, train: boolean): Tensor;
  /** `feature_dropout(input, p, train)`: `dropout` of whole channels. */ (input: Tensor, p: FloatLike, options: { train: boolean }): Tensor;
  /** `feature_dropout(input, p, train)`: `dropout` of whole channels. */ (input: Tensor, options: { p: FloatLike; train: boolean }): Tensor;
  /** `feature_dropout(input, p, train)`: `dropout` of whole channels. */ (options: { input: Tensor; p: FloatLike; train: boolean }): Tensor;
};
/** `dropout` of whole channels. This form works in place. */
export const feature_dropout_ = operatorFunction('feature_dropout_', [["feature_dropout_","Tensor input, float p, bool train"]]) as {
  /** `feature_dropout_(input, p, train)`: `dropout` of whole channels. This form works in place. */ (input: Tensor, p: FloatLike, train: boolean): Tensor;
  /** `feature_dropout_(input, p, train)`: `dropout` of whole channels. This form works in place. */ (input: Tensor, p: FloatLike, options: { train: boolean }): Tensor;
  /** `feature_dropout_(input, p, train)`: `dropout` of whole channels. This form works in place. */ (input: Tensor, options: { p: FloatLike; train: boolean }): Tensor;
  /** `feature_dropout_(input, p, train)`: `dropout` of whole channels. This form works in place. */ (options: { input: Tensor; p: FloatLike; train: boolean }): Tensor;
};
/** Sets every element to one value. */
export const fill = operatorFunction('fill', [["fill.Tensor","Tensor input, Tensor value"],["fill.Scalar","Tensor input, Scalar value"]]) as {
  /** `fill(input, value)`: Sets every element to one value. */ (input: Tensor, value: Tensor): Tensor;
  /** `fill(input, value)`: Sets every element to one value. */ (input: Tensor, options: { value: Tensor }): Tensor;
  /** `fill(input, value)`: Sets every element to one value. */ (options: { input: Tensor; value: Tensor }): Tensor;
  /** `fill(input, value)`: Sets every element to one value. */ (input: Tensor, value: ScalarLike): Tensor;
  /** `fill(input, value)`: Sets every element to one value. */ (input: Tensor, options: { value: ScalarLike }): Tensor;
  /** `fill(input, value)`: Sets every element to one value. */ (options: { input: Tensor; value: ScalarLike }): Tensor;
};
/** Sets every element to one value. This form works in place. */
export const fill_ = operatorFunction('fill_', [["fill_.Tensor","Tensor input, Tensor value"],["fill_.Scalar","Tensor input, Scalar value"]]) as {
  /** `fill_(input, value)`: Sets every element to one value. This form works in place. */ (input: Tensor, value: Tensor): Tensor;
  /** `fill_(input, value)`: Sets every element to one value. This form works in place. */ (input: Tensor, options: { value: Tensor }): Tensor;
  /** `fill_(input, value)`: Sets every element to one value. This form works in place. */ (options: { input: Tensor; value: Tensor }): Tensor;
  /** `fill_(input, value)`: Sets every element to one value. This form works in place. */ (input: Tensor, value: ScalarLike): Tensor;
  /** `fill_(input, value)`: Sets every element to one value. This form works in place. */ (input: Tensor, options: { value: ScalarLike }): Tensor;
  /** `fill_(input, value)`: Sets every element to one value. This form works in place. */ (options: { input: Tensor; value: ScalarLike }): Tensor;
};
/** Rounds each element towards zero. Another name for `trunc`. */
export const fix = operatorFunction('fix', [["fix","Tensor input, *, Tensor? out=null",{"out":"fix.out"}]]) as {
  /** `fix(input, { out = null })`: Rounds each element towards zero. Another name for `trunc`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `fix(input, { out = null })`: Rounds each element towards zero. Another name for `trunc`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** Rounds each element towards zero. Another name for `trunc`. This form works in place. */
export const fix_ = operatorFunction('fix_', [["fix_","Tensor input"]]) as {
  /** `fix_(input)`: Rounds each element towards zero. Another name for `trunc`. This form works in place. */ (input: Tensor): Tensor;
  /** `fix_(input)`: Rounds each element towards zero. Another name for `trunc`. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** Merges the dimensions from `start_dim` to `end_dim` into one. */
export const flatten = operatorFunction('flatten', [["flatten.using_ints","Tensor input, int start_dim=0, int end_dim=-1"]]) as {
  /** `flatten(input, start_dim = 0, end_dim = -1)`: Merges the dimensions from `start_dim` to `end_dim` into one. */ (input: Tensor, start_dim?: IntLike, end_dim?: IntLike): Tensor;
  /** `flatten(input, start_dim = 0, end_dim = -1)`: Merges the dimensions from `start_dim` to `end_dim` into one. */ (input: Tensor, start_dim: IntLike, options: { end_dim?: IntLike }): Tensor;
  /** `flatten(input, start_dim = 0, end_dim = -1)`: Merges the dimensions from `start_dim` to `end_dim` into one. */ (input: Tensor, options: { start_dim?: IntLike; end_dim?: IntLike }): Tensor;
  /** `flatten(input, start_dim = 0, end_dim = -1)`: Merges the dimensions from `start_dim` to `end_dim` into one. */ (options: { input: Tensor; start_dim?: IntLike; end_dim?: IntLike }): Tensor;
};
/** A copy with the order reversed along each of `dims`. */
export const flip = operatorFunction('flip', [["flip","Tensor input, int[] dims"]]) as {
  /** `flip(input, dims)`: A copy with the order reversed along each of `dims`. */ (input: Tensor, dims: readonly IntLike[]): Tensor;
  /** `flip(input, dims)`: A copy with the order reversed along each of `dims`. */ (input: Tensor, options: { dims: readonly IntLike[] }): Tensor;
  /** `flip(input, dims)`: A copy with the order reversed along each of `dims`. */ (options: { input: Tensor; dims: readonly IntLike[] }): Tensor;
};
/** A copy with the columns reversed. */
export const fliplr = operatorFunction('fliplr', [["fliplr","Tensor input"]]) as {
  /** `fliplr(input)`: A copy with the columns reversed. */ (input: Tensor): Tensor;
  /** `fliplr(input)`: A copy with the columns reversed. */ (options: { input: Tensor }): Tensor;
};
/** A copy with the rows reversed. */
export const flipud = operatorFunction('flipud', [["flipud","Tensor input"]]) as {
  /** `flipud(input)`: A copy with the rows reversed. */ (input: Tensor): Tensor;
  /** `flipud(input)`: A copy with the rows reversed. */ (options: { input: Tensor }): Tensor;
};
/** `pow`, computed in double precision. */
export const float_power = operatorFunction('float_power', [["float_power.Tensor_Tensor","Tensor input, Tensor exponent, *, Tensor? out=null",{"out":"float_power.Tensor_Tensor_out"}],["float_power.Scalar","Scalar input, Tensor exponent, *, Tensor? out=null",{"out":"float_power.Scalar_out"}],["float_power.Tensor_Scalar","Tensor input, Scalar exponent, *, Tensor? out=null",{"out":"float_power.Tensor_Scalar_out"}]]) as {
  /** `float_power(input, exponent, { out = null })`: `pow`, computed in double precision. */ (input: Tensor, exponent: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `float_power(input, exponent, { out = null })`: `pow`, computed in double precision. */ (input: Tensor, options: { exponent: Tensor; out?: Tensor | null }): Tensor;
  /** `float_power(input, exponent, { out = null })`: `pow`, computed in double precision. */ (options: { input: Tensor; exponent: Tensor; out?: Tensor | null }): Tensor;
  /** `float_power(input, exponent, { out = null })`: `pow`, computed in double precision. */ (input: ScalarLike, exponent: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `float_power(input, exponent, { out = null })`: `pow`, computed in double precision. */ (input: ScalarLike, options: { exponent: Tensor; out?: Tensor | null }): Tensor;
  /** `float_power(input, exponent, { out = null })`: `pow`, computed in double precision. */ (options: { input: ScalarLike; exponent: Tensor; out?: Tensor | null }): Tensor;
  /** `float_power(input, exponent, { out = null })`: `pow`, computed in double precision. */ (input: Tensor, exponent: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `float_power(input, exponent, { out = null })`: `pow`, computed in double precision. */ (input: Tensor, options: { exponent: ScalarLike; out?: Tensor | null }): Tensor;
  /** `float_power(input, exponent, { out = null })`: `pow`, computed in double precision. */ (options: { input: Tensor; exponent: ScalarLike; out?: Tensor | null }): Tensor;
};
/** Rounds each element down. */
export const floor = operatorFunction('floor', [["floor","Tensor input, *, Tensor? out=null",{"out":"floor.out"}]]) as {
  /** `floor(input, { out = null })`: Rounds each element down. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `floor(input, { out = null })`: Rounds each element down. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** Rounds each element down. This form works in place. */
export const floor_ = operatorFunction('floor_', [["floor_","Tensor input"]]) as {
  /** `floor_(input)`: Rounds each element down. This form works in place. */ (input: Tensor): Tensor;
  /** `floor_(input)`: Rounds each element down. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** `input / other`, rounded down. */
export const floor_divide = operatorFunction('floor_divide', [["floor_divide","Operand input, Operand other, *, Tensor? out=null",{"out":"floor_divide.out"}]]) as {
  /** `floor_divide(input, other, { out = null })`: `input / other`, rounded down. */ (input: Tensor | Scalar, other: Tensor | Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `floor_divide(input, other, { out = null })`: `input / other`, rounded down. */ (input: Tensor | Scalar, options: { other: Tensor | Scalar; out?: Tensor | null }): Tensor;
  /** `floor_divide(input, other, { out = null })`: `input / other`, rounded down. */ (options: { input: Tensor | Scalar; other: Tensor | Scalar; out?: Tensor | null }): Tensor;
};
/** The larger of each pair, ignoring a NaN. */
export const fmax = operatorFunction('fmax', [["fmax","Tensor input, Tensor other, *, Tensor? out=null",{"out":"fmax.out"}]]) as {
  /** `fmax(input, other, { out = null })`: The larger of each pair, ignoring a NaN. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `fmax(input, other, { out = null })`: The larger of each pair, ignoring a NaN. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `fmax(input, other, { out = null })`: The larger of each pair, ignoring a NaN. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
/** The smaller of each pair, ignoring a NaN. */
export const fmin = operatorFunction('fmin', [["fmin","Tensor input, Tensor other, *, Tensor? out=null",{"out":"fmin.out"}]]) as {
  /** `fmin(input, other, { out = null })`: The smaller of each pair, ignoring a NaN. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `fmin(input, other, { out = null })`: The smaller of each pair, ignoring a NaN. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `fmin(input, other, { out = null })`: The smaller of each pair, ignoring a NaN. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
/** The remainder of a division, with the sign of `input`. */
export const fmod = operatorFunction('fmod', [["fmod.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"fmod.Tensor_out"}],["fmod.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"fmod.Scalar_out"}]]) as {
  /** `fmod(input, other, { out = null })`: The remainder of a division, with the sign of `input`. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `fmod(input, other, { out = null })`: The remainder of a division, with the sign of `input`. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `fmod(input, other, { out = null })`: The remainder of a division, with the sign of `input`. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `fmod(input, other, { out = null })`: The remainder of a division, with the sign of `input`. */ (input: Tensor, other: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `fmod(input, other, { out = null })`: The remainder of a division, with the sign of `input`. */ (input: Tensor, options: { other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `fmod(input, other, { out = null })`: The remainder of a division, with the sign of `input`. */ (options: { input: Tensor; other: ScalarLike; out?: Tensor | null }): Tensor;
};
/** What remains of each element without its whole part. */
export const frac = operatorFunction('frac', [["frac","Tensor input, *, Tensor? out=null",{"out":"frac.out"}]]) as {
  /** `frac(input, { out = null })`: What remains of each element without its whole part. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `frac(input, { out = null })`: What remains of each element without its whole part. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** What remains of each element without its whole part. This form works in place. */
export const frac_ = operatorFunction('frac_', [["frac_","Tensor input"]]) as {
  /** `frac_(input)`: What remains of each element without its whole part. This form works in place. */ (input: Tensor): Tensor;
  /** `frac_(input)`: What remains of each element without its whole part. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** Splits each element into a mantissa and an exponent of 2. */
export const frexp = operatorFunction('frexp', [["frexp.Tensor","Tensor input, *, Tensor[]? out=null",{"out":"frexp.Tensor_out","fields":["mantissa","exponent"]}]]) as {
  /** `frexp(input, { out = null })`: Splits each element into a mantissa and an exponent of 2. */ (input: Tensor, options?: { out?: readonly Tensor[] | null }): NamedTensors<['mantissa', 'exponent']>;
  /** `frexp(input, { out = null })`: Splits each element into a mantissa and an exponent of 2. */ (options: { input: Tensor; out?: readonly Tensor[] | null }): NamedTensors<['mantissa', 'exponent']>;
};
/** One value in the shape, dtype and device of `input`. */
export const full_like = operatorFunction('full_like', [["full_like","Tensor input, Scalar fill_value, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"]]) as {
  /** `full_like(input, fill_value, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: One value in the shape, dtype and device of `input`. */ (input: Tensor, fill_value: ScalarLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `full_like(input, fill_value, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: One value in the shape, dtype and device of `input`. */ (input: Tensor, options: { fill_value: ScalarLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `full_like(input, fill_value, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: One value in the shape, dtype and device of `input`. */ (options: { input: Tensor; fill_value: ScalarLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
};
/** Picks, for each position of `index`, the element that it names along `dim`. */
export const gather = operatorFunction('gather', [["gather","Tensor input, int dim, Tensor index, *, bool sparse_grad=false, Tensor? out=null",{"out":"gather.out"}]]) as {
  /** `gather(input, dim, index, { sparse_grad = false, out = null })`: Picks, for each position of `index`, the element that it names along `dim`. */ (input: Tensor, dim: IntLike, index: Tensor, options?: { sparse_grad?: boolean; out?: Tensor | null }): Tensor;
  /** `gather(input, dim, index, { sparse_grad = false, out = null })`: Picks, for each position of `index`, the element that it names along `dim`. */ (input: Tensor, dim: IntLike, options: { index: Tensor; sparse_grad?: boolean; out?: Tensor | null }): Tensor;
  /** `gather(input, dim, index, { sparse_grad = false, out = null })`: Picks, for each position of `index`, the element that it names along `dim`. */ (input: Tensor, options: { dim: IntLike; index: Tensor; sparse_grad?: boolean; out?: Tensor | null }): Tensor;
  /** `gather(input, dim, index, { sparse_grad = false, out = null })`: Picks, for each position of `index`, the element that it names along `dim`. */ (options: { input: Tensor; dim: IntLike; index: Tensor; sparse_grad?: boolean; out?: Tensor | null }): Tensor;
};
/** The greatest common divisor of each pair. */
export const gcd = operatorFunction('gcd', [["gcd","Tensor input, Tensor other, *, Tensor? out=null",{"out":"gcd.out"}]]) as {
  /** `gcd(input, other, { out = null })`: The greatest common divisor of each pair. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `gcd(input, other, { out = null })`: The greatest common divisor of each pair. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `gcd(input, other, { out = null })`: The greatest common divisor of each pair. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
/** The greatest common divisor of each pair. This form works in place. */
export const gcd_ = operatorFunction('gcd_', [["gcd_","Tensor input, Tensor other"]]) as {
  /** `gcd_(input, other)`: The greatest common divisor of each pair. This form works in place. */ (input: Tensor, other: Tensor): Tensor;
  /** `gcd_(input, other)`: The greatest common divisor of each pair. This form works in place. */ (input: Tensor, options: { other: Tensor }): Tensor;
  /** `gcd_(input, other)`: The greatest common divisor of each pair. This form works in place. */ (options: { input: Tensor; other: Tensor }): Tensor;
};
/** Where `input` is at least `other`. */
export const ge = operatorFunction('ge', [["ge.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"ge.Tensor_out"}],["ge.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"ge.Scalar_out"}]]) as {
  /** `ge(input, other, { out = null })`: Where `input` is at least `other`. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `ge(input, other, { out = null })`: Where `input` is at least `other`. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `ge(input, other, { out = null })`: Where `input` is at least `other`. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `ge(input, other, { out = null })`: Where `input` is at least `other`. */ (input: Tensor, other: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `ge(input, other, { out = null })`: Where `input` is at least `other`. */ (input: Tensor, options: { other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `ge(input, other, { out = null })`: Where `input` is at least `other`. */ (options: { input: Tensor; other: ScalarLike; out?: Tensor | null }): Tensor;
};
/** The QR factors, with Q packed as Householder reflectors. */
export const geqrf = operatorFunction('geqrf', [["geqrf","Tensor input, *, Tensor[]? out=null",{"out":"geqrf.a","fields":["a","tau"]}]]) as {
  /** `geqrf(input, { out = null })`: The QR factors, with Q packed as Householder reflectors. */ (input: Tensor, options?: { out?: readonly Tensor[] | null }): NamedTensors<['a', 'tau']>;
  /** `geqrf(input, { out = null })`: The QR factors, with Q packed as Householder reflectors. */ (options: { input: Tensor; out?: readonly Tensor[] | null }): NamedTensors<['a', 'tau']>;
};
/** The matrix of the products of every two elements of two vectors. Another name for `outer`. */
export const ger = operatorFunction('ger', [["ger","Tensor input, Tensor vec2, *, Tensor? out=null",{"out":"ger.out"}]]) as {
  /** `ger(input, vec2, { out = null })`: The matrix of the products of every two elements of two vectors. Another name for `outer`. */ (input: Tensor, vec2: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `ger(input, vec2, { out = null })`: The matrix of the products of every two elements of two vectors. Another name for `outer`. */ (input: Tensor, options: { vec2: Tensor; out?: Tensor | null }): Tensor;
  /** `ger(input, vec2, { out = null })`: The matrix of the products of every two elements of two vectors. Another name for `outer`. */ (options: { input: Tensor; vec2: Tensor; out?: Tensor | null }): Tensor;
};
/** Estimates derivatives from samples by central differences, a tensor for each dimension. */
export const gradient = operatorFunction('gradient', [["gradient.tensorarrayint","Tensor input, *, Tensor[] spacing, int? dim=null, int edge_order=1"],["gradient.tensorarray","Tensor input, *, Tensor[] spacing, int[] dim, int edge_order=1"],["gradient.scalarint","Tensor input, *, Scalar? spacing=null, int? dim=null, int edge_order=1"],["gradient.scalararray","Tensor input, *, Scalar spacing, int[] dim, int edge_order=1"],["gradient.array","Tensor input, *, int[] dim, int edge_order=1"],["gradient.scalarrayint","Tensor input, *, Scalar[] spacing, int? dim=null, int edge_order=1"],["gradient.scalarrayarray","Tensor input, *, Scalar[] spacing, int[] dim, int edge_order=1"]]) as {
  /** `gradient(input, { spacing, dim = null, edge_order = 1 })`: Estimates derivatives from samples by central differences, a tensor for each dimension. */ (input: Tensor, options: { spacing: readonly Tensor[]; dim?: IntLike | null; edge_order?: IntLike }): Tensor[];
  /** `gradient(input, { spacing, dim = null, edge_order = 1 })`: Estimates derivatives from samples by central differences, a tensor for each dimension. */ (options: { input: Tensor; spacing: readonly Tensor[]; dim?: IntLike | null; edge_order?: IntLike }): Tensor[];
  /** `gradient(input, { spacing, dim, edge_order = 1 })`: Estimates derivatives from samples by central differences, a tensor for each dimension. */ (input: Tensor, options: { spacing: readonly Tensor[]; dim: readonly IntLike[]; edge_order?: IntLike }): Tensor[];
  /** `gradient(input, { spacing, dim, edge_order = 1 })`: Estimates derivatives from samples by central differences, a tensor for each dimension. */ (options: { input: Tensor; spacing: readonly Tensor[]; dim: readonly IntLike[]; edge_order?: IntLike }): Tensor[];
  /** `gradient(input, { spacing = null, dim = null, edge_order = 1 })`: Estimates derivatives from samples by central differences, a tensor for each dimension. */ (input: Tensor, options?: { spacing?: ScalarLike | null; dim?: IntLike | null; edge_order?: IntLike }): Tensor[];
  /** `gradient(input, { spacing = null, dim = null, edge_order = 1 })`: Estimates derivatives from samples by central differences, a tensor for each dimension. */ (options: { input: Tensor; spacing?: ScalarLike | null; dim?: IntLike | null; edge_order?: IntLike }): Tensor[];
  /** `gradient(input, { spacing, dim, edge_order = 1 })`: Estimates derivatives from samples by central differences, a tensor for each dimension. */ (input: Tensor, options: { spacing: ScalarLike; dim: readonly IntLike[]; edge_order?: IntLike }): Tensor[];
  /** `gradient(input, { spacing, dim, edge_order = 1 })`: Estimates derivatives from samples by central differences, a tensor for each dimension. */ (options: { input: Tensor; spacing: ScalarLike; dim: readonly IntLike[]; edge_order?: IntLike }): Tensor[];
  /** `gradient(input, { dim, edge_order = 1 })`: Estimates derivatives from samples by central differences, a tensor for each dimension. */ (input: Tensor, options: { dim: readonly IntLike[]; edge_order?: IntLike }): Tensor[];
  /** `gradient(input, { dim, edge_order = 1 })`: Estimates derivatives from samples by central differences, a tensor for each dimension. */ (options: { input: Tensor; dim: readonly IntLike[]; edge_order?: IntLike }): Tensor[];
  /** `gradient(input, { spacing, dim = null, edge_order = 1 })`: Estimates derivatives from samples by central differences, a tensor for each dimension. */ (input: Tensor, options: { spacing: readonly ScalarLike[]; dim?: IntLike | null; edge_order?: IntLike }): Tensor[];
  /** `gradient(input, { spacing, dim = null, edge_order = 1 })`: Estimates derivatives from samples by central differences, a tensor for each dimension. */ (options: { input: Tensor; spacing: readonly ScalarLike[]; dim?: IntLike | null; edge_order?: IntLike }): Tensor[];
  /** `gradient(input, { spacing, dim, edge_order = 1 })`: Estimates derivatives from samples by central differences, a tensor for each dimension. */ (input: Tensor, options: { spacing: readonly ScalarLike[]; dim: readonly IntLike[]; edge_order?: IntLike }): Tensor[];
  /** `gradient(input, { spacing, dim, edge_order = 1 })`: Estimates derivatives from samples by central differences, a tensor for each dimension. */ (options: { input: Tensor; spacing: readonly ScalarLike[]; dim: readonly IntLike[]; edge_order?: IntLike }): Tensor[];
};
/** Where `input` is greater than `other`. Another name for `gt`. */
export const greater = operatorFunction('greater', [["greater.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"greater.Tensor_out"}],["greater.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"greater.Scalar_out"}]]) as {
  /** `greater(input, other, { out = null })`: Where `input` is greater than `other`. Another name for `gt`. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `greater(input, other, { out = null })`: Where `input` is greater than `other`. Another name for `gt`. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `greater(input, other, { out = null })`: Where `input` is greater than `other`. Another name for `gt`. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `greater(input, other, { out = null })`: Where `input` is greater than `other`. Another name for `gt`. */ (input: Tensor, other: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `greater(input, other, { out = null })`: Where `input` is greater than `other`. Another name for `gt`. */ (input: Tensor, options: { other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `greater(input, other, { out = null })`: Where `input` is greater than `other`. Another name for `gt`. */ (options: { input: Tensor; other: ScalarLike; out?: Tensor | null }): Tensor;
};
/** Where `input` is at least `other`. Another name for `ge`. */
export const greater_equal = operatorFunction('greater_equal', [["greater_equal.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"greater_equal.Tensor_out"}],["greater_equal.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"greater_equal.Scalar_out"}]]) as {
  /** `greater_equal(input, other, { out = null })`: Where `input` is at least `other`. Another name for `ge`. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `greater_equal(input, other, { out = null })`: Where `input` is at least `other`. Another name for `ge`. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `greater_equal(input, other, { out = null })`: Where `input` is at least `other`. Another name for `ge`. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `greater_equal(input, other, { out = null })`: Where `input` is at least `other`. Another name for `ge`. */ (input: Tensor, other: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `greater_equal(input, other, { out = null })`: Where `input` is at least `other`. Another name for `ge`. */ (input: Tensor, options: { other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `greater_equal(input, other, { out = null })`: Where `input` is at least `other`. Another name for `ge`. */ (options: { input: Tensor; other: ScalarLike; out?: Tensor | null }): Tensor;
};
/** `nn.functional.grid_sample` for images, with its modes given as numbers. */
export const grid_sampler_2d = operatorFunction('grid_sampler_2d', [["grid_sampler_2d","Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners"]]) as {
  /** `grid_sampler_2d(input, grid, interpolation_mode, padding_mode, align_corners)`: `nn.functional.grid_sample` for images, with its modes given as numbers. */ (input: Tensor, grid: Tensor, interpolation_mode: IntLike, padding_mode: IntLike, align_corners: boolean): Tensor;
  /** `grid_sampler_2d(input, grid, interpolation_mode, padding_mode, align_corners)`: `nn.functional.grid_sample` for images, with its modes given as numbers. */ (input: Tensor, grid: Tensor, interpolation_mode: IntLike, padding_mode: IntLike, options: { align_corners: boolean }): Tensor;
  /** `grid_sampler_2d(input, grid, interpolation_mode, padding_mode, align_corners)`: `nn.functional.grid_sample` for images, with its modes given as numbers. */ (input: Tensor, grid: Tensor, interpolation_mode: IntLike, options: { padding_mode: IntLike; align_corners: boolean }): Tensor;
  /** `grid_sampler_2d(input, grid, interpolation_mode, padding_mode, align_corners)`: `nn.functional.grid_sample` for images, with its modes given as numbers. */ (input: Tensor, grid: Tensor, options: { interpolation_mode: IntLike; padding_mode: IntLike; align_corners: boolean }): Tensor;
  /** `grid_sampler_2d(input, grid, interpolation_mode, padding_mode, align_corners)`: `nn.functional.grid_sample` for images, with its modes given as numbers. */ (input: Tensor, options: { grid: Tensor; interpolation_mode: IntLike; padding_mode: IntLike; align_corners: boolean }): Tensor;
  /** `grid_sampler_2d(input, grid, interpolation_mode, padding_mode, align_corners)`: `nn.functional.grid_sample` for images, with its modes given as numbers. */ (options: { input: Tensor; grid: Tensor; interpolation_mode: IntLike; padding_mode: IntLike; align_corners: boolean }): Tensor;
};
/** `nn.functional.grid_sample` for volumes, with its modes given as numbers. */
export const grid_sampler_3d = operatorFunction('grid_sampler_3d', [["grid_sampler_3d","Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners"]]) as {
  /** `grid_sampler_3d(input, grid, interpolation_mode, padding_mode, align_corners)`: `nn.functional.grid_sample` for volumes, with its modes given as numbers. */ (input: Tensor, grid: Tensor, interpolation_mode: IntLike, padding_mode: IntLike, align_corners: boolean): Tensor;
  /** `grid_sampler_3d(input, grid, interpolation_mode, padding_mode, align_corners)`: `nn.functional.grid_sample` for volumes, with its modes given as numbers. */ (input: Tensor, grid: Tensor, interpolation_mode: IntLike, padding_mode: IntLike, options: { align_corners: boolean }): Tensor;
  /** `grid_sampler_3d(input, grid, interpolation_mode, padding_mode, align_corners)`: `nn.functional.grid_sample` for volumes, with its modes given as numbers. */ (input: Tensor, grid: Tensor, interpolation_mode: IntLike, options: { padding_mode: IntLike; align_corners: boolean }): Tensor;
  /** `grid_sampler_3d(input, grid, interpolation_mode, padding_mode, align_corners)`: `nn.functional.grid_sample` for volumes, with its modes given as numbers. */ (input: Tensor, grid: Tensor, options: { interpolation_mode: IntLike; padding_mode: IntLike; align_corners: boolean }): Tensor;
  /** `grid_sampler_3d(input, grid, interpolation_mode, padding_mode, align_corners)`: `nn.functional.grid_sample` for volumes, with its modes given as numbers. */ (input: Tensor, options: { grid: Tensor; interpolation_mode: IntLike; padding_mode: IntLike; align_corners: boolean }): Tensor;
  /** `grid_sampler_3d(input, grid, interpolation_mode, padding_mode, align_corners)`: `nn.functional.grid_sample` for volumes, with its modes given as numbers. */ (options: { input: Tensor; grid: Tensor; interpolation_mode: IntLike; padding_mode: IntLike; align_corners: boolean }): Tensor;
};
/** Normalizes each sample over each group of channels. */
export const group_norm = operatorFunction('group_norm', [["group_norm","Tensor input, int num_groups, Tensor? weight=null, Tensor? bias=null, float eps=1e-05, bool cudnn_enabled=true"]]) as {
  /** `group_norm(input, num_groups, weight = null, bias = null, eps = 1e-05, cudnn_enabled = true)`: Normalizes each sample over each group of channels. */ (input: Tensor, num_groups: IntLike, weight?: Tensor | null, bias?: Tensor | null, eps?: FloatLike, cudnn_enabled?: boolean): Tensor;
  /** `group_norm(input, num_groups, weight = null, bias = null, eps = 1e-05, cudnn_enabled = true)`: Normalizes each sample over each group of channels. */ (input: Tensor, num_groups: IntLike, weight: Tensor | null, bias: Tensor | null, eps: FloatLike, options: { cudnn_enabled?: boolean }): Tensor;
  /** `group_norm(input, num_groups, weight = null, bias = null, eps = 1e-05, cudnn_enabled = true)`: Normalizes each sample over each group of channels. */ (input: Tensor, num_groups: IntLike, weight: Tensor | null, bias: Tensor | null, options: { eps?: FloatLike; cudnn_enabled?: boolean }): Tensor;
  /** `group_norm(input, num_groups, weight = null, bias = null, eps = 1e-05, cudnn_enabled = true)`: Normalizes each sample over each group of channels. */ (input: Tensor, num_groups: IntLike, weight: Tensor | null, options: { bias?: Tensor | null; eps?: FloatLike; cudnn_enabled?: boolean }): Tensor;
  /** `group_norm(input, num_groups, weight = null, bias = null, eps = 1e-05, cudnn_enabled = true)`: Normalizes each sample over each group of channels. */ (input: Tensor, num_groups: IntLike, options: { weight?: Tensor | null; bias?: Tensor | null; eps?: FloatLike; cudnn_enabled?: boolean }): Tensor;
  /** `group_norm(input, num_groups, weight = null, bias = null, eps = 1e-05, cudnn_enabled = true)`: Normalizes each sample over each group of channels. */ (input: Tensor, options: { num_groups: IntLike; weight?: Tensor | null; bias?: Tensor | null; eps?: FloatLike; cudnn_enabled?: boolean }): Tensor;
  /** `group_norm(input, num_groups, weight = null, bias = null, eps = 1e-05, cudnn_enabled = true)`: Normalizes each sample over each group of channels. */ (options: { input: Tensor; num_groups: IntLike; weight?: Tensor | null; bias?: Tensor | null; eps?: FloatLike; cudnn_enabled?: boolean }): Tensor;
};
/** Where `input` is greater than `other`. */
export const gt = operatorFunction('gt', [["gt.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"gt.Tensor_out"}],["gt.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"gt.Scalar_out"}]]) as {
  /** `gt(input, other, { out = null })`: Where `input` is greater than `other`. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `gt(input, other, { out = null })`: Where `input` is greater than `other`. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `gt(input, other, { out = null })`: Where `input` is greater than `other`. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `gt(input, other, { out = null })`: Where `input` is greater than `other`. */ (input: Tensor, other: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `gt(input, other, { out = null })`: Where `input` is greater than `other`. */ (input: Tensor, options: { other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `gt(input, other, { out = null })`: Where `input` is greater than `other`. */ (options: { input: Tensor; other: ScalarLike; out?: Tensor | null }): Tensor;
};
/** A raised cosine window that stays above zero. */
export const hamming_window = operatorFunction('hamming_window', [["hamming_window","int window_length, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["hamming_window.periodic","int window_length, bool periodic, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["hamming_window.periodic_alpha","int window_length, bool periodic, float alpha, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["hamming_window.periodic_alpha_beta","int window_length, bool periodic, float alpha, float beta, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `hamming_window(window_length, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A raised cosine window that stays above zero. */ (window_length: IntLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A raised cosine window that stays above zero. */ (options: { window_length: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A raised cosine window that stays above zero. */ (window_length: IntLike, periodic: boolean, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A raised cosine window that stays above zero. */ (window_length: IntLike, options: { periodic: boolean; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A raised cosine window that stays above zero. */ (options: { window_length: IntLike; periodic: boolean; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, periodic, alpha, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A raised cosine window that stays above zero. */ (window_length: IntLike, periodic: boolean, alpha: FloatLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, periodic, alpha, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A raised cosine window that stays above zero. */ (window_length: IntLike, periodic: boolean, options: { alpha: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, periodic, alpha, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A raised cosine window that stays above zero. */ (window_length: IntLike, options: { periodic: boolean; alpha: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, periodic, alpha, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A raised cosine window that stays above zero. */ (options: { window_length: IntLike; periodic: boolean; alpha: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, periodic, alpha, beta, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A raised cosine window that stays above zero. */ (window_length: IntLike, periodic: boolean, alpha: FloatLike, beta: FloatLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, periodic, alpha, beta, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A raised cosine window that stays above zero. */ (window_length: IntLike, periodic: boolean, alpha: FloatLike, options: { beta: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, periodic, alpha, beta, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A raised cosine window that stays above zero. */ (window_length: IntLike, periodic: boolean, options: { alpha: FloatLike; beta: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, periodic, alpha, beta, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A raised cosine window that stays above zero. */ (window_length: IntLike, options: { periodic: boolean; alpha: FloatLike; beta: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, periodic, alpha, beta, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A raised cosine window that stays above zero. */ (options: { window_length: IntLike; periodic: boolean; alpha: FloatLike; beta: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
/** A raised cosine window that starts from zero. */
export const hann_window = operatorFunction('hann_window', [["hann_window","int window_length, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["hann_window.periodic","int window_length, bool periodic, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `hann_window(window_length, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A raised cosine window that starts from zero. */ (window_length: IntLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hann_window(window_length, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A raised cosine window that starts from zero. */ (options: { window_length: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hann_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A raised cosine window that starts from zero. */ (window_length: IntLike, periodic: boolean, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hann_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A raised cosine window that starts from zero. */ (window_length: IntLike, options: { periodic: boolean; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hann_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A raised cosine window that starts from zero. */ (options: { window_length: IntLike; periodic: boolean; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
/** Zeroes the elements within `lambd` of zero. */
export const hardshrink = operatorFunction('hardshrink', [["hardshrink","Tensor input, Scalar lambd=0.5, *, Tensor? out=null",{"out":"hardshrink.out"}]]) as {
  /** `hardshrink(input, lambd = 0.5, { out = null })`: Zeroes the elements within `lambd` of zero. */ (input: Tensor, lambd?: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `hardshrink(input, lambd = 0.5, { out = null })`: Zeroes the elements within `lambd` of zero. */ (input: Tensor, options: { lambd?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `hardshrink(input, lambd = 0.5, { out = null })`: Zeroes the elements within `lambd` of zero. */ (options: { input: Tensor; lambd?: ScalarLike; out?: Tensor | null }): Tensor;
};
/** A hash of the elements, overall or along `dim`. */
export const hash_tensor = operatorFunction('hash_tensor', [["hash_tensor","Tensor input, int[1] dim=[], *, bool keepdim=false, int mode=0, Tensor? out=null",{"out":"hash_tensor.out"}]]) as {
  /** `hash_tensor(input, dim = [], { keepdim = false, mode = 0, out = null })`: A hash of the elements, overall or along `dim`. */ (input: Tensor, dim?: IntLike | readonly IntLike[], options?: { keepdim?: boolean; mode?: IntLike; out?: Tensor | null }): Tensor;
  /** `hash_tensor(input, dim = [], { keepdim = false, mode = 0, out = null })`: A hash of the elements, overall or along `dim`. */ (input: Tensor, options: { dim?: IntLike | readonly IntLike[]; keepdim?: boolean; mode?: IntLike; out?: Tensor | null }): Tensor;
  /** `hash_tensor(input, dim = [], { keepdim = false, mode = 0, out = null })`: A hash of the elements, overall or along `dim`. */ (options: { input: Tensor; dim?: IntLike | readonly IntLike[]; keepdim?: boolean; mode?: IntLike; out?: Tensor | null }): Tensor;
};
/** 0 for a negative element, 1 for a positive one, and `values` at zero. */
export const heaviside = operatorFunction('heaviside', [["heaviside","Tensor input, Tensor values, *, Tensor? out=null",{"out":"heaviside.out"}]]) as {
  /** `heaviside(input, values, { out = null })`: 0 for a negative element, 1 for a positive one, and `values` at zero. */ (input: Tensor, values: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `heaviside(input, values, { out = null })`: 0 for a negative element, 1 for a positive one, and `values` at zero. */ (input: Tensor, options: { values: Tensor; out?: Tensor | null }): Tensor;
  /** `heaviside(input, values, { out = null })`: 0 for a negative element, 1 for a positive one, and `values` at zero. */ (options: { input: Tensor; values: Tensor; out?: Tensor | null }): Tensor;
};
/** Counts the elements in equal bins from `min` to `max`, or over their own range. */
export const histc = operatorFunction('histc', [["histc","Tensor input, int bins=100, Scalar min=0, Scalar max=0, *, Tensor? out=null",{"out":"histc.out"}]]) as {
  /** `histc(input, bins = 100, min = 0, max = 0, { out = null })`: Counts the elements in equal bins from `min` to `max`, or over their own range. */ (input: Tensor, bins?: IntLike, min?: ScalarLike, max?: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `histc(input, bins = 100, min = 0, max = 0, { out = null })`: Counts the elements in equal bins from `min` to `max`, or over their own range. */ (input: Tensor, bins: IntLike, min: ScalarLike, options: { max?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `histc(input, bins = 100, min = 0, max = 0, { out = null })`: Counts the elements in equal bins from `min` to `max`, or over their own range. */ (input: Tensor, bins: IntLike, options: { min?: ScalarLike; max?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `histc(input, bins = 100, min = 0, max = 0, { out = null })`: Counts the elements in equal bins from `min` to `max`, or over their own range. */ (input: Tensor, options: { bins?: IntLike; min?: ScalarLike; max?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `histc(input, bins = 100, min = 0, max = 0, { out = null })`: Counts the elements in equal bins from `min` to `max`, or over their own range. */ (options: { input: Tensor; bins?: IntLike; min?: ScalarLike; max?: ScalarLike; out?: Tensor | null }): Tensor;
};
/** Counts the elements in bins, and gives the bins' edges too. */
export const histogram = operatorFunction('histogram', [["histogram.bins_tensor","Tensor input, Tensor bins, *, Tensor? weight=null, bool density=false, Tensor[]? out=null",{"out":"histogram.bins_tensor_out","fields":["hist","bin_edges"]}],["histogram.bin_ct","Tensor input, int bins=100, *, float[]? range=null, Tensor? weight=null, bool density=false, Tensor[]? out=null",{"out":"histogram.bin_ct_out","fields":["hist","bin_edges"]}]]) as {
  /** `histogram(input, bins, { weight = null, density = false, out = null })`: Counts the elements in bins, and gives the bins' edges too. */ (input: Tensor, bins: Tensor, options?: { weight?: Tensor | null; density?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['hist', 'bin_edges']>;
  /** `histogram(input, bins, { weight = null, density = false, out = null })`: Counts the elements in bins, and gives the bins' edges too. */ (input: Tensor, options: { bins: Tensor; weight?: Tensor | null; density?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['hist', 'bin_edges']>;
  /** `histogram(input, bins, { weight = null, density = false, out = null })`: Counts the elements in bins, and gives the bins' edges too. */ (options: { input: Tensor; bins: Tensor; weight?: Tensor | null; density?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['hist', 'bin_edges']>;
  /** `histogram(input, bins = 100, { range = null, weight = null, density = false, out = null })`: Counts the elements in bins, and gives the bins' edges too. */ (input: Tensor, bins?: IntLike, options?: { range?: readonly FloatLike[] | null; weight?: Tensor | null; density?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['hist', 'bin_edges']>;
  /** `histogram(input, bins = 100, { range = null, weight = null, density = false, out = null })`: Counts the elements in bins, and gives the bins' edges too. */ (input: Tensor, options: { bins?: IntLike; range?: readonly FloatLike[] | null; weight?: Tensor | null; density?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['hist', 'bin_edges']>;
  /** `histogram(input, bins = 100, { range = null, weight = null, density = false, out = null })`: Counts the elements in bins, and gives the bins' edges too. */ (options: { input: Tensor; bins?: IntLike; range?: readonly FloatLike[] | null; weight?: Tensor | null; density?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['hist', 'bin_edges']>;
};
/** Counts points in bins of several dimensions, and gives the bins' edges too. */
export const histogramdd = operatorFunction('histogramdd', [["histogramdd.TensorList_bins","Tensor input, Tensor[] bins, float[]? range=null, Tensor? weight=null, bool density=false",{"fields":["hist","bin_edges"]}],["histogramdd","Tensor input, int[] bins, float[]? range=null, Tensor? weight=null, bool density=false",{"fields":["hist","bin_edges"]}],["histogramdd.int_bins","Tensor input, int bins, float[]? range=null, Tensor? weight=null, bool density=false",{"fields":["hist","bin_edges"]}]]) as {
  /** `histogramdd(input, bins, range = null, weight = null, density = false)`: Counts points in bins of several dimensions, and gives the bins' edges too. */ (input: Tensor, bins: readonly Tensor[], range?: readonly FloatLike[] | null, weight?: Tensor | null, density?: boolean): [hist: Tensor, bin_edges: Tensor[]] & { hist: Tensor; bin_edges: Tensor[] };
  /** `histogramdd(input, bins, range = null, weight = null, density = false)`: Counts points in bins of several dimensions, and gives the bins' edges too. */ (input: Tensor, bins: readonly Tensor[], range: readonly FloatLike[] | null, weight: Tensor | null, options: { density?: boolean }): [hist: Tensor, bin_edges: Tensor[]] & { hist: Tensor; bin_edges: Tensor[] };
  /** `histogramdd(input, bins, range = null, weight = null, density = false)`: Counts points in bins of several dimensions, and gives the bins' edges too. */ (input: Tensor, bins: readonly Tensor[], range: readonly FloatLike[] | null, options: { weight?: Tensor | null; density?: boolean }): [hist: Tensor, bin_edges: Tensor[]] & { hist: Tensor; bin_edges: Tensor[] };
  /** `histogramdd(input, bins, range = null, weight = null, density = false)`: Counts points in bins of several dimensions, and gives the bins' edges too. */ (input: Tensor, bins: readonly Tensor[], options: { range?: readonly FloatLike[] | null; weight?: Tensor | null; density?: boolean }): [hist: Tensor, bin_edges: Tensor[]] & { hist: Tensor; bin_edges: Tensor[] };
  /** `histogramdd(input, bins, range = null, weight = null, density = false)`: Counts points in bins of several dimensions, and gives the bins' edges too. */ (input: Tensor, options: { bins: readonly Tensor[]; range?: readonly FloatLike[] | null; weight?: Tensor | null; density?: boolean }): [hist: Tensor, bin_edges: Tensor[]] & { hist: Tensor; bin_edges: Tensor[] };
  /** `histogramdd(input, bins, range = null, weight = null, density = false)`: Counts points in bins of several dimensions, and gives the bins' edges too. */ (options: { input: Tensor; bins: readonly Tensor[]; range?: readonly FloatLike[] | null; weight?: Tensor | null; density?: boolean }): [hist: Tensor, bin_edges: Tensor[]] & { hist: Tensor; bin_edges: Tensor[] };
  /** `histogramdd(input, bins, range = null, weight = null, density = false)`: Counts points in bins of several dimensions, and gives the bins' edges too. */ (input: Tensor, bins: readonly IntLike[], range?: readonly FloatLike[] | null, weight?: Tensor | null, density?: boolean): [hist: Tensor, bin_edges: Tensor[]] & { hist: Tensor; bin_edges: Tensor[] };
  /** `histogramdd(input, bins, range = null, weight = null, density = false)`: Counts points in bins of several dimensions, and gives the bins' edges too. */ (input: Tensor, bins: readonly IntLike[], range: readonly FloatLike[] | null, weight: Tensor | null, options: { density?: boolean }): [hist: Tensor, bin_edges: Tensor[]] & { hist: Tensor; bin_edges: Tensor[] };
  /** `histogramdd(input, bins, range = null, weight = null, density = false)`: Counts points in bins of several dimensions, and gives the bins' edges too. */ (input: Tensor, bins: readonly IntLike[], range: readonly FloatLike[] | null, options: { weight?: Tensor | null; density?: boolean }): [hist: Tensor, bin_edges: Tensor[]] & { hist: Tensor; bin_edges: Tensor[] };
  /** `histogramdd(input, bins, range = null, weight = null, density = false)`: Counts points in bins of several dimensions, and gives the bins' edges too. */ (input: Tensor, bins: readonly IntLike[], options: { range?: readonly FloatLike[] | null; weight?: Tensor | null; density?: boolean }): [hist: Tensor, bin_edges: Tensor[]] & { hist: Tensor; bin_edges: Tensor[] };
  /** `histogramdd(input, bins, range = null, weight = null, density = false)`: Counts points in bins of several dimensions, and gives the bins' edges too. */ (input: Tensor, options: { bins: readonly IntLike[]; range?: readonly FloatLike[] | null; weight?: Tensor | null; density?: boolean }): [hist: Tensor, bin_edges: Tensor[]] & { hist: Tensor; bin_edges: Tensor[] };
  /** `histogramdd(input, bins, range = null, weight = null, density = false)`: Counts points in bins of several dimensions, and gives the bins' edges too. */ (options: { input: Tensor; bins: readonly IntLike[]; range?: readonly FloatLike[] | null; weight?: Tensor | null; density?: boolean }): [hist: Tensor, bin_edges: Tensor[]] & { hist: Tensor; bin_edges: Tensor[] };
  /** `histogramdd(input, bins, range = null, weight = null, density = false)`: Counts points in bins of several dimensions, and gives the bins' edges too. */ (input: Tensor, bins: IntLike, range?: readonly FloatLike[] | null, weight?: Tensor | null, density?: boolean): [hist: Tensor, bin_edges: Tensor[]] & { hist: Tensor; bin_edges: Tensor[] };
  /** `histogramdd(input, bins, range = null, weight = null, density = false)`: Counts points in bins of several dimensions, and gives the bins' edges too. */ (input: Tensor, bins: IntLike, range: readonly FloatLike[] | null, weight: Tensor | null, options: { density?: boolean }): [hist: Tensor, bin_edges: Tensor[]] & { hist: Tensor; bin_edges: Tensor[] };
  /** `histogramdd(input, bins, range = null, weight = null, density = false)`: Counts points in bins of several dimensions, and gives the bins' edges too. */ (input: Tensor, bins: IntLike, range: readonly FloatLike[] | null, options: { weight?: Tensor | null; density?: boolean }): [hist: Tensor, bin_edges: Tensor[]] & { hist: Tensor; bin_edges: Tensor[] };
  /** `histogramdd(input, bins, range = null, weight = null, density = false)`: Counts points in bins of several dimensions, and gives the bins' edges too. */ (input: Tensor, bins: IntLike, options: { range?: readonly FloatLike[] | null; weight?: Tensor | null; density?: boolean }): [hist: Tensor, bin_edges: Tensor[]] & { hist: Tensor; bin_edges: Tensor[] };
  /** `histogramdd(input, bins, range = null, weight = null, density = false)`: Counts points in bins of several dimensions, and gives the bins' edges too. */ (input: Tensor, options: { bins: IntLike; range?: readonly FloatLike[] | null; weight?: Tensor | null; density?: boolean }): [hist: Tensor, bin_edges: Tensor[]] & { hist: Tensor; bin_edges: Tensor[] };
  /** `histogramdd(input, bins, range = null, weight = null, density = false)`: Counts points in bins of several dimensions, and gives the bins' edges too. */ (options: { input: Tensor; bins: IntLike; range?: readonly FloatLike[] | null; weight?: Tensor | null; density?: boolean }): [hist: Tensor, bin_edges: Tensor[]] & { hist: Tensor; bin_edges: Tensor[] };
};
/** Views of pieces along the columns. */
export const hsplit = operatorFunction('hsplit', [["hsplit.int","Tensor input, int sections"],["hsplit.array","Tensor input, int[] indices"]]) as {
  /** `hsplit(input, sections)`: Views of pieces along the columns. */ (input: Tensor, sections: IntLike): Tensor[];
  /** `hsplit(input, sections)`: Views of pieces along the columns. */ (input: Tensor, options: { sections: IntLike }): Tensor[];
  /** `hsplit(input, sections)`: Views of pieces along the columns. */ (options: { input: Tensor; sections: IntLike }): Tensor[];
  /** `hsplit(input, indices)`: Views of pieces along the columns. */ (input: Tensor, indices: readonly IntLike[]): Tensor[];
  /** `hsplit(input, indices)`: Views of pieces along the columns. */ (input: Tensor, options: { indices: readonly IntLike[] }): Tensor[];
  /** `hsplit(input, indices)`: Views of pieces along the columns. */ (options: { input: Tensor; indices: readonly IntLike[] }): Tensor[];
};
/** Joins tensors along the columns, or vectors end to end. */
export const hstack = operatorFunction('hstack', [["hstack","Tensor[] tensors, *, Tensor? out=null",{"out":"hstack.out"}]]) as {
  /** `hstack(tensors, { out = null })`: Joins tensors along the columns, or vectors end to end. */ (tensors: readonly Tensor[], options?: { out?: Tensor | null }): Tensor;
  /** `hstack(tensors, { out = null })`: Joins tensors along the columns, or vectors end to end. */ (options: { tensors: readonly Tensor[]; out?: Tensor | null }): Tensor;
};
/** `sqrt(input² + other²)`. */
export const hypot = operatorFunction('hypot', [["hypot","Tensor input, Tensor other, *, Tensor? out=null",{"out":"hypot.out"}]]) as {
  /** `hypot(input, other, { out = null })`: `sqrt(input² + other²)`. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `hypot(input, other, { out = null })`: `sqrt(input² + other²)`. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `hypot(input, other, { out = null })`: `sqrt(input² + other²)`. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
/** The modified Bessel function of the first kind, of order 0. */
export const i0 = operatorFunction('i0', [["i0","Tensor input, *, Tensor? out=null",{"out":"i0.out"}]]) as {
  /** `i0(input, { out = null })`: The modified Bessel function of the first kind, of order 0. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `i0(input, { out = null })`: The modified Bessel function of the first kind, of order 0. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The modified Bessel function of the first kind, of order 0. This form works in place. */
export const i0_ = operatorFunction('i0_', [["i0_","Tensor input"]]) as {
  /** `i0_(input)`: The modified Bessel function of the first kind, of order 0. This form works in place. */ (input: Tensor): Tensor;
  /** `i0_(input)`: The modified Bessel function of the first kind, of order 0. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** The regularized lower incomplete gamma function. */
export const igamma = operatorFunction('igamma', [["igamma","Tensor input, Tensor other, *, Tensor? out=null",{"out":"igamma.out"}]]) as {
  /** `igamma(input, other, { out = null })`: The regularized lower incomplete gamma function. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `igamma(input, other, { out = null })`: The regularized lower incomplete gamma function. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `igamma(input, other, { out = null })`: The regularized lower incomplete gamma function. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
/** The regularized upper incomplete gamma function. */
export const igammac = operatorFunction('igammac', [["igammac","Tensor input, Tensor other, *, Tensor? out=null",{"out":"igammac.out"}]]) as {
  /** `igammac(input, other, { out = null })`: The regularized upper incomplete gamma function. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `igammac(input, other, { out = null })`: The regularized upper incomplete gamma function. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `igammac(input, other, { out = null })`: The regularized upper incomplete gamma function. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
/** A view of the imaginary parts of a complex tensor. */
export const imag = operatorFunction('imag', [["imag","Tensor input"]]) as {
  /** `imag(input)`: A view of the imaginary parts of a complex tensor. */ (input: Tensor): Tensor;
  /** `imag(input)`: A view of the imaginary parts of a complex tensor. */ (options: { input: Tensor }): Tensor;
};
/** Adds the slices of `source`, times `alpha`, to those that `index` names along `dim`. */
export const index_add = operatorFunction('index_add', [["index_add","Tensor input, int dim, Tensor index, Tensor source, *, Scalar alpha=1, Tensor? out=null",{"out":"index_add.out"}]]) as {
  /** `index_add(input, dim, index, source, { alpha = 1, out = null })`: Adds the slices of `source`, times `alpha`, to those that `index` names along `dim`. */ (input: Tensor, dim: IntLike, index: Tensor, source: Tensor, options?: { alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `index_add(input, dim, index, source, { alpha = 1, out = null })`: Adds the slices of `source`, times `alpha`, to those that `index` names along `dim`. */ (input: Tensor, dim: IntLike, index: Tensor, options: { source: Tensor; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `index_add(input, dim, index, source, { alpha = 1, out = null })`: Adds the slices of `source`, times `alpha`, to those that `index` names along `dim`. */ (input: Tensor, dim: IntLike, options: { index: Tensor; source: Tensor; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `index_add(input, dim, index, source, { alpha = 1, out = null })`: Adds the slices of `source`, times `alpha`, to those that `index` names along `dim`. */ (input: Tensor, options: { dim: IntLike; index: Tensor; source: Tensor; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `index_add(input, dim, index, source, { alpha = 1, out = null })`: Adds the slices of `source`, times `alpha`, to those that `index` names along `dim`. */ (options: { input: Tensor; dim: IntLike; index: Tensor; source: Tensor; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
};
/** Puts the slices of `source` in the places that `index` names along `dim`. */
export const index_copy = operatorFunction('index_copy', [["index_copy","Tensor input, int dim, Tensor index, Tensor source, *, Tensor? out=null",{"out":"index_copy.out"}]]) as {
  /** `index_copy(input, dim, index, source, { out = null })`: Puts the slices of `source` in the places that `index` names along `dim`. */ (input: Tensor, dim: IntLike, index: Tensor, source: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `index_copy(input, dim, index, source, { out = null })`: Puts the slices of `source` in the places that `index` names along `dim`. */ (input: Tensor, dim: IntLike, index: Tensor, options: { source: Tensor; out?: Tensor | null }): Tensor;
  /** `index_copy(input, dim, index, source, { out = null })`: Puts the slices of `source` in the places that `index` names along `dim`. */ (input: Tensor, dim: IntLike, options: { index: Tensor; source: Tensor; out?: Tensor | null }): Tensor;
  /** `index_copy(input, dim, index, source, { out = null })`: Puts the slices of `source` in the places that `index` names along `dim`. */ (input: Tensor, options: { dim: IntLike; index: Tensor; source: Tensor; out?: Tensor | null }): Tensor;
  /** `index_copy(input, dim, index, source, { out = null })`: Puts the slices of `source` in the places that `index` names along `dim`. */ (options: { input: Tensor; dim: IntLike; index: Tensor; source: Tensor; out?: Tensor | null }): Tensor;
};
/** Sets the slices that `index` names along `dim` to one value. */
export const index_fill = operatorFunction('index_fill', [["index_fill.int_Tensor","Tensor input, int dim, Tensor index, Tensor value"],["index_fill.int_Scalar","Tensor input, int dim, Tensor index, Scalar value"]]) as {
  /** `index_fill(input, dim, index, value)`: Sets the slices that `index` names along `dim` to one value. */ (input: Tensor, dim: IntLike, index: Tensor, value: Tensor): Tensor;
  /** `index_fill(input, dim, index, value)`: Sets the slices that `index` names along `dim` to one value. */ (input: Tensor, dim: IntLike, index: Tensor, options: { value: Tensor }): Tensor;
  /** `index_fill(input, dim, index, value)`: Sets the slices that `index` names along `dim` to one value. */ (input: Tensor, dim: IntLike, options: { index: Tensor; value: Tensor }): Tensor;
  /** `index_fill(input, dim, index, value)`: Sets the slices that `index` names along `dim` to one value. */ (input: Tensor, options: { dim: IntLike; index: Tensor; value: Tensor }): Tensor;
  /** `index_fill(input, dim, index, value)`: Sets the slices that `index` names along `dim` to one value. */ (options: { input: Tensor; dim: IntLike; index: Tensor; value: Tensor }): Tensor;
  /** `index_fill(input, dim, index, value)`: Sets the slices that `index` names along `dim` to one value. */ (input: Tensor, dim: IntLike, index: Tensor, value: ScalarLike): Tensor;
  /** `index_fill(input, dim, index, value)`: Sets the slices that `index` names along `dim` to one value. */ (input: Tensor, dim: IntLike, index: Tensor, options: { value: ScalarLike }): Tensor;
  /** `index_fill(input, dim, index, value)`: Sets the slices that `index` names along `dim` to one value. */ (input: Tensor, dim: IntLike, options: { index: Tensor; value: ScalarLike }): Tensor;
  /** `index_fill(input, dim, index, value)`: Sets the slices that `index` names along `dim` to one value. */ (input: Tensor, options: { dim: IntLike; index: Tensor; value: ScalarLike }): Tensor;
  /** `index_fill(input, dim, index, value)`: Sets the slices that `index` names along `dim` to one value. */ (options: { input: Tensor; dim: IntLike; index: Tensor; value: ScalarLike }): Tensor;
};
/** Writes or adds `values` at the positions in a list of index tensors. */
export const index_put = operatorFunction('index_put', [["index_put","Tensor input, Tensor?[] indices, Tensor values, bool accumulate=false"]]) as {
  /** `index_put(input, indices, values, accumulate = false)`: Writes or adds `values` at the positions in a list of index tensors. */ (input: Tensor, indices: readonly (Tensor | null)[], values: Tensor, accumulate?: boolean): Tensor;
  /** `index_put(input, indices, values, accumulate = false)`: Writes or adds `values` at the positions in a list of index tensors. */ (input: Tensor, indices: readonly (Tensor | null)[], values: Tensor, options: { accumulate?: boolean }): Tensor;
  /** `index_put(input, indices, values, accumulate = false)`: Writes or adds `values` at the positions in a list of index tensors. */ (input: Tensor, indices: readonly (Tensor | null)[], options: { values: Tensor; accumulate?: boolean }): Tensor;
  /** `index_put(input, indices, values, accumulate = false)`: Writes or adds `values` at the positions in a list of index tensors. */ (input: Tensor, options: { indices: readonly (Tensor | null)[]; values: Tensor; accumulate?: boolean }): Tensor;
  /** `index_put(input, indices, values, accumulate = false)`: Writes or adds `values` at the positions in a list of index tensors. */ (options: { input: Tensor; indices: readonly (Tensor | null)[]; values: Tensor; accumulate?: boolean }): Tensor;
};
/** Writes or adds `values` at the positions in a list of index tensors. This form works in place. */
export const index_put_ = operatorFunction('index_put_', [["index_put_","Tensor input, Tensor?[] indices, Tensor values, bool accumulate=false"]]) as {
  /** `index_put_(input, indices, values, accumulate = false)`: Writes or adds `values` at the positions in a list of index tensors. This form works in place. */ (input: Tensor, indices: readonly (Tensor | null)[], values: Tensor, accumulate?: boolean): Tensor;
  /** `index_put_(input, indices, values, accumulate = false)`: Writes or adds `values` at the positions in a list of index tensors. This form works in place. */ (input: Tensor, indices: readonly (Tensor | null)[], values: Tensor, options: { accumulate?: boolean }): Tensor;
  /** `index_put_(input, indices, values, accumulate = false)`: Writes or adds `values` at the positions in a list of index tensors. This form works in place. */ (input: Tensor, indices: readonly (Tensor | null)[], options: { values: Tensor; accumulate?: boolean }): Tensor;
  /** `index_put_(input, indices, values, accumulate = false)`: Writes or adds `values` at the positions in a list of index tensors. This form works in place. */ (input: Tensor, options: { indices: readonly (Tensor | null)[]; values: Tensor; accumulate?: boolean }): Tensor;
  /** `index_put_(input, indices, values, accumulate = false)`: Writes or adds `values` at the positions in a list of index tensors. This form works in place. */ (options: { input: Tensor; indices: readonly (Tensor | null)[]; values: Tensor; accumulate?: boolean }): Tensor;
};
/** Merges slices of `source` into those that `index` names, by `'prod'`, `'mean'`, `'amax'` or `'amin'`. */
export const index_reduce = operatorFunction('index_reduce', [["index_reduce","Tensor input, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=true, Tensor? out=null",{"out":"index_reduce.out"}]]) as {
  /** `index_reduce(input, dim, index, source, reduce, { include_self = true, out = null })`: Merges slices of `source` into those that `index` names, by `'prod'`, `'mean'`, `'amax'` or `'amin'`. */ (input: Tensor, dim: IntLike, index: Tensor, source: Tensor, reduce: string, options?: { include_self?: boolean; out?: Tensor | null }): Tensor;
  /** `index_reduce(input, dim, index, source, reduce, { include_self = true, out = null })`: Merges slices of `source` into those that `index` names, by `'prod'`, `'mean'`, `'amax'` or `'amin'`. */ (input: Tensor, dim: IntLike, index: Tensor, source: Tensor, options: { reduce: string; include_self?: boolean; out?: Tensor | null }): Tensor;
  /** `index_reduce(input, dim, index, source, reduce, { include_self = true, out = null })`: Merges slices of `source` into those that `index` names, by `'prod'`, `'mean'`, `'amax'` or `'amin'`. */ (input: Tensor, dim: IntLike, index: Tensor, options: { source: Tensor; reduce: string; include_self?: boolean; out?: Tensor | null }): Tensor;
  /** `index_reduce(input, dim, index, source, reduce, { include_self = true, out = null })`: Merges slices of `source` into those that `index` names, by `'prod'`, `'mean'`, `'amax'` or `'amin'`. */ (input: Tensor, dim: IntLike, options: { index: Tensor; source: Tensor; reduce: string; include_self?: boolean; out?: Tensor | null }): Tensor;
  /** `index_reduce(input, dim, index, source, reduce, { include_self = true, out = null })`: Merges slices of `source` into those that `index` names, by `'prod'`, `'mean'`, `'amax'` or `'amin'`. */ (input: Tensor, options: { dim: IntLike; index: Tensor; source: Tensor; reduce: string; include_self?: boolean; out?: Tensor | null }): Tensor;
  /** `index_reduce(input, dim, index, source, reduce, { include_self = true, out = null })`: Merges slices of `source` into those that `index` names, by `'prod'`, `'mean'`, `'amax'` or `'amin'`. */ (options: { input: Tensor; dim: IntLike; index: Tensor; source: Tensor; reduce: string; include_self?: boolean; out?: Tensor | null }): Tensor;
};
/** Copies the slices that `index` names along `dim`. */
export const index_select = operatorFunction('index_select', [["index_select","Tensor input, int dim, Tensor index, *, Tensor? out=null",{"out":"index_select.out"}]]) as {
  /** `index_select(input, dim, index, { out = null })`: Copies the slices that `index` names along `dim`. */ (input: Tensor, dim: IntLike, index: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `index_select(input, dim, index, { out = null })`: Copies the slices that `index` names along `dim`. */ (input: Tensor, dim: IntLike, options: { index: Tensor; out?: Tensor | null }): Tensor;
  /** `index_select(input, dim, index, { out = null })`: Copies the slices that `index` names along `dim`. */ (input: Tensor, options: { dim: IntLike; index: Tensor; out?: Tensor | null }): Tensor;
  /** `index_select(input, dim, index, { out = null })`: Copies the slices that `index` names along `dim`. */ (options: { input: Tensor; dim: IntLike; index: Tensor; out?: Tensor | null }): Tensor;
};
/** Sums products over the last dimension of each tensor. */
export const inner = operatorFunction('inner', [["inner","Tensor input, Tensor other, *, Tensor? out=null",{"out":"inner.out"}]]) as {
  /** `inner(input, other, { out = null })`: Sums products over the last dimension of each tensor. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `inner(input, other, { out = null })`: Sums products over the last dimension of each tensor. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `inner(input, other, { out = null })`: Sums products over the last dimension of each tensor. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
/** Normalizes each channel of each sample. */
export const instance_norm = operatorFunction('instance_norm', [["instance_norm","Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool use_input_stats, float momentum, float eps, bool cudnn_enabled"]]) as {
  /** `instance_norm(input, weight, bias, running_mean, running_var, use_input_stats, momentum, eps, cudnn_enabled)`: Normalizes each channel of each sample. */ (input: Tensor, weight: Tensor | null, bias: Tensor | null, running_mean: Tensor | null, running_var: Tensor | null, use_input_stats: boolean, momentum: FloatLike, eps: FloatLike, cudnn_enabled: boolean): Tensor;
  /** `instance_norm(input, weight, bias, running_mean, running_var, use_input_stats, momentum, eps, cudnn_enabled)`: Normalizes each channel of each sample. */ (input: Tensor, weight: Tensor | null, bias: Tensor | null, running_mean: Tensor | null, running_var: Tensor | null, use_input_stats: boolean, momentum: FloatLike, eps: FloatLike, options: { cudnn_enabled: boolean }): Tensor;
  /** `instance_norm(input, weight, bias, running_mean, running_var, use_input_stats, momentum, eps, cudnn_enabled)`: Normalizes each channel of each sample. */ (input: Tensor, weight: Tensor | null, bias: Tensor | null, running_mean: Tensor | null, running_var: Tensor | null, use_input_stats: boolean, momentum: FloatLike, options: { eps: FloatLike; cudnn_enabled: boolean }): Tensor;
  /** `instance_norm(input, weight, bias, running_mean, running_var, use_input_stats, momentum, eps, cudnn_enabled)`: Normalizes each channel of each sample. */ (input: Tensor, weight: Tensor | null, bias: Tensor | null, running_mean: Tensor | null, running_var: Tensor | null, use_input_stats: boolean, options: { momentum: FloatLike; eps: FloatLike; cudnn_enabled: boolean }): Tensor;
  /** `instance_norm(input, weight, bias, running_mean, running_var, use_input_stats, momentum, eps, cudnn_enabled)`: Normalizes each channel of each sample. */ (input: Tensor, weight: Tensor | null, bias: Tensor | null, running_mean: Tensor | null, running_var: Tensor | null, options: { use_input_stats: boolean; momentum: FloatLike; eps: FloatLike; cudnn_enabled: boolean }): Tensor;
  /** `instance_norm(input, weight, bias, running_mean, running_var, use_input_stats, momentum, eps, cudnn_enabled)`: Normalizes each channel of each sample. */ (input: Tensor, weight: Tensor | null, bias: Tensor | null, running_mean: Tensor | null, options: { running_var: Tensor | null; use_input_stats: boolean; momentum: FloatLike; eps: FloatLike; cudnn_enabled: boolean }): Tensor;
  /** `instance_norm(input, weight, bias, running_mean, running_var, use_input_stats, momentum, eps, cudnn_enabled)`: Normalizes each channel of each sample. */ (input: Tensor, weight: Tensor | null, bias: Tensor | null, options: { running_mean: Tensor | null; running_var: Tensor | null; use_input_stats: boolean; momentum: FloatLike; eps: FloatLike; cudnn_enabled: boolean }): Tensor;
  /** `instance_norm(input, weight, bias, running_mean, running_var, use_input_stats, momentum, eps, cudnn_enabled)`: Normalizes each channel of each sample. */ (input: Tensor, weight: Tensor | null, options: { bias: Tensor | null; running_mean: Tensor | null; running_var: Tensor | null; use_input_stats: boolean; momentum: FloatLike; eps: FloatLike; cudnn_enabled: boolean }): Tensor;
  /** `instance_norm(input, weight, bias, running_mean, running_var, use_input_stats, momentum, eps, cudnn_enabled)`: Normalizes each channel of each sample. */ (input: Tensor, options: { weight: Tensor | null; bias: Tensor | null; running_mean: Tensor | null; running_var: Tensor | null; use_input_stats: boolean; momentum: FloatLike; eps: FloatLike; cudnn_enabled: boolean }): Tensor;
  /** `instance_norm(input, weight, bias, running_mean, running_var, use_input_stats, momentum, eps, cudnn_enabled)`: Normalizes each channel of each sample. */ (options: { input: Tensor; weight: Tensor | null; bias: Tensor | null; running_mean: Tensor | null; running_var: Tensor | null; use_input_stats: boolean; momentum: FloatLike; eps: FloatLike; cudnn_enabled: boolean }): Tensor;
};
/** The inverse of a square matrix. Another name for `linalg.inv`. */
export const inverse = operatorFunction('inverse', [["inverse","Tensor input, *, Tensor? out=null",{"out":"inverse.out"}]]) as {
  /** `inverse(input, { out = null })`: The inverse of a square matrix. Another name for `linalg.inv`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `inverse(input, { out = null })`: The inverse of a square matrix. Another name for `linalg.inv`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** Whether the dtype is complex. */
export const is_complex = operatorFunction('is_complex', [["is_complex","Tensor input"]]) as {
  /** `is_complex(input)`: Whether the dtype is complex. */ (input: Tensor): boolean;
  /** `is_complex(input)`: Whether the dtype is complex. */ (options: { input: Tensor }): boolean;
};
/** Whether the tensor is a view whose conjugation is still to be done. */
export const is_conj = operatorFunction('is_conj', [["is_conj","Tensor input"]]) as {
  /** `is_conj(input)`: Whether the tensor is a view whose conjugation is still to be done. */ (input: Tensor): boolean;
  /** `is_conj(input)`: Whether the tensor is a view whose conjugation is still to be done. */ (options: { input: Tensor }): boolean;
};
/** Whether the dtype is a floating point one. */
export const is_floating_point = operatorFunction('is_floating_point', [["is_floating_point","Tensor input"]]) as {
  /** `is_floating_point(input)`: Whether the dtype is a floating point one. */ (input: Tensor): boolean;
  /** `is_floating_point(input)`: Whether the dtype is a floating point one. */ (options: { input: Tensor }): boolean;
};
/** Whether the tensor was made in inference mode. */
export const is_inference = operatorFunction('is_inference', [["is_inference","Tensor input"]]) as {
  /** `is_inference(input)`: Whether the tensor was made in inference mode. */ (input: Tensor): boolean;
  /** `is_inference(input)`: Whether the tensor was made in inference mode. */ (options: { input: Tensor }): boolean;
};
/** Whether the only element is nonzero. */
export const is_nonzero = operatorFunction('is_nonzero', [["is_nonzero","Tensor input"]]) as {
  /** `is_nonzero(input)`: Whether the only element is nonzero. */ (input: Tensor): boolean;
  /** `is_nonzero(input)`: Whether the only element is nonzero. */ (options: { input: Tensor }): boolean;
};
/** Whether two tensors have the same shape. */
export const is_same_size = operatorFunction('is_same_size', [["is_same_size","Tensor input, Tensor other"]]) as {
  /** `is_same_size(input, other)`: Whether two tensors have the same shape. */ (input: Tensor, other: Tensor): boolean;
  /** `is_same_size(input, other)`: Whether two tensors have the same shape. */ (input: Tensor, options: { other: Tensor }): boolean;
  /** `is_same_size(input, other)`: Whether two tensors have the same shape. */ (options: { input: Tensor; other: Tensor }): boolean;
};
/** Whether the dtype has negative numbers. */
export const is_signed = operatorFunction('is_signed', [["is_signed","Tensor input"]]) as {
  /** `is_signed(input)`: Whether the dtype has negative numbers. */ (input: Tensor): boolean;
  /** `is_signed(input)`: Whether the dtype has negative numbers. */ (options: { input: Tensor }): boolean;
};
/** Where `|input - other|` is at most `atol + rtol * |other|`. */
export const isclose = operatorFunction('isclose', [["isclose","Tensor input, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=false"]]) as {
  /** `isclose(input, other, rtol = 1e-05, atol = 1e-08, equal_nan = false)`: Where `|input - other|` is at most `atol + rtol * |other|`. */ (input: Tensor, other: Tensor, rtol?: FloatLike, atol?: FloatLike, equal_nan?: boolean): Tensor;
  /** `isclose(input, other, rtol = 1e-05, atol = 1e-08, equal_nan = false)`: Where `|input - other|` is at most `atol + rtol * |other|`. */ (input: Tensor, other: Tensor, rtol: FloatLike, atol: FloatLike, options: { equal_nan?: boolean }): Tensor;
  /** `isclose(input, other, rtol = 1e-05, atol = 1e-08, equal_nan = false)`: Where `|input - other|` is at most `atol + rtol * |other|`. */ (input: Tensor, other: Tensor, rtol: FloatLike, options: { atol?: FloatLike; equal_nan?: boolean }): Tensor;
  /** `isclose(input, other, rtol = 1e-05, atol = 1e-08, equal_nan = false)`: Where `|input - other|` is at most `atol + rtol * |other|`. */ (input: Tensor, other: Tensor, options: { rtol?: FloatLike; atol?: FloatLike; equal_nan?: boolean }): Tensor;
  /** `isclose(input, other, rtol = 1e-05, atol = 1e-08, equal_nan = false)`: Where `|input - other|` is at most `atol + rtol * |other|`. */ (input: Tensor, options: { other: Tensor; rtol?: FloatLike; atol?: FloatLike; equal_nan?: boolean }): Tensor;
  /** `isclose(input, other, rtol = 1e-05, atol = 1e-08, equal_nan = false)`: Where `|input - other|` is at most `atol + rtol * |other|`. */ (options: { input: Tensor; other: Tensor; rtol?: FloatLike; atol?: FloatLike; equal_nan?: boolean }): Tensor;
};
/** Where an element is neither infinite nor NaN. */
export const isfinite = operatorFunction('isfinite', [["isfinite","Tensor input"]]) as {
  /** `isfinite(input)`: Where an element is neither infinite nor NaN. */ (input: Tensor): Tensor;
  /** `isfinite(input)`: Where an element is neither infinite nor NaN. */ (options: { input: Tensor }): Tensor;
};
/** Where an element occurs among the test elements. */
export const isin = operatorFunction('isin', [["isin.Tensor_Tensor","Tensor elements, Tensor test_elements, *, bool assume_unique=false, bool invert=false, Tensor? out=null",{"out":"isin.Tensor_Tensor_out"}],["isin.Tensor_Scalar","Tensor elements, Scalar test_element, *, bool assume_unique=false, bool invert=false, Tensor? out=null",{"out":"isin.Tensor_Scalar_out"}],["isin.Scalar_Tensor","Scalar element, Tensor test_elements, *, bool assume_unique=false, bool invert=false, Tensor? out=null",{"out":"isin.Scalar_Tensor_out"}]]) as {
  /** `isin(elements, test_elements, { assume_unique = false, invert = false, out = null })`: Where an element occurs among the test elements. */ (elements: Tensor, test_elements: Tensor, options?: { assume_unique?: boolean; invert?: boolean; out?: Tensor | null }): Tensor;
  /** `isin(elements, test_elements, { assume_unique = false, invert = false, out = null })`: Where an element occurs among the test elements. */ (elements: Tensor, options: { test_elements: Tensor; assume_unique?: boolean; invert?: boolean; out?: Tensor | null }): Tensor;
  /** `isin(elements, test_elements, { assume_unique = false, invert = false, out = null })`: Where an element occurs among the test elements. */ (options: { elements: Tensor; test_elements: Tensor; assume_unique?: boolean; invert?: boolean; out?: Tensor | null }): Tensor;
  /** `isin(elements, test_element, { assume_unique = false, invert = false, out = null })`: Where an element occurs among the test elements. */ (elements: Tensor, test_element: ScalarLike, options?: { assume_unique?: boolean; invert?: boolean; out?: Tensor | null }): Tensor;
  /** `isin(elements, test_element, { assume_unique = false, invert = false, out = null })`: Where an element occurs among the test elements. */ (elements: Tensor, options: { test_element: ScalarLike; assume_unique?: boolean; invert?: boolean; out?: Tensor | null }): Tensor;
  /** `isin(elements, test_element, { assume_unique = false, invert = false, out = null })`: Where an element occurs among the test elements. */ (options: { elements: Tensor; test_element: ScalarLike; assume_unique?: boolean; invert?: boolean; out?: Tensor | null }): Tensor;
  /** `isin(element, test_elements, { assume_unique = false, invert = false, out = null })`: Where an element occurs among the test elements. */ (element: ScalarLike, test_elements: Tensor, options?: { assume_unique?: boolean; invert?: boolean; out?: Tensor | null }): Tensor;
  /** `isin(element, test_elements, { assume_unique = false, invert = false, out = null })`: Where an element occurs among the test elements. */ (element: ScalarLike, options: { test_elements: Tensor; assume_unique?: boolean; invert?: boolean; out?: Tensor | null }): Tensor;
  /** `isin(element, test_elements, { assume_unique = false, invert = false, out = null })`: Where an element occurs among the test elements. */ (options: { element: ScalarLike; test_elements: Tensor; assume_unique?: boolean; invert?: boolean; out?: Tensor | null }): Tensor;
};
/** Where an element is infinite, of either sign. */
export const isinf = operatorFunction('isinf', [["isinf","Tensor input"]]) as {
  /** `isinf(input)`: Where an element is infinite, of either sign. */ (input: Tensor): Tensor;
  /** `isinf(input)`: Where an element is infinite, of either sign. */ (options: { input: Tensor }): Tensor;
};
/** Where an element is NaN. */
export const isnan = operatorFunction('isnan', [["isnan","Tensor input"]]) as {
  /** `isnan(input)`: Where an element is NaN. */ (input: Tensor): Tensor;
  /** `isnan(input)`: Where an element is NaN. */ (options: { input: Tensor }): Tensor;
};
/** Where an element is minus infinity. */
export const isneginf = operatorFunction('isneginf', [["isneginf","Tensor input, *, Tensor? out=null",{"out":"isneginf.out"}]]) as {
  /** `isneginf(input, { out = null })`: Where an element is minus infinity. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `isneginf(input, { out = null })`: Where an element is minus infinity. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** Where an element is plus infinity. */
export const isposinf = operatorFunction('isposinf', [["isposinf","Tensor input, *, Tensor? out=null",{"out":"isposinf.out"}]]) as {
  /** `isposinf(input, { out = null })`: Where an element is plus infinity. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `isposinf(input, { out = null })`: Where an element is plus infinity. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** Where an element has no imaginary part. */
export const isreal = operatorFunction('isreal', [["isreal","Tensor input"]]) as {
  /** `isreal(input)`: Where an element has no imaginary part. */ (input: Tensor): Tensor;
  /** `isreal(input)`: Where an element has no imaginary part. */ (options: { input: Tensor }): Tensor;
};
/** The signal that has this short-time Fourier transform. */
export const istft = operatorFunction('istft', [["istft","Tensor input, int n_fft, int? hop_length=null, int? win_length=null, Tensor? window=null, bool center=true, bool normalized=false, bool? onesided=null, int? length=null, bool return_complex=false"]]) as {
  /** `istft(input, n_fft, hop_length = null, win_length = null, window = null, center = true, normalized = false, onesided = null, length = null, return_complex = false)`: The signal that has this short-time Fourier transform. */ (input: Tensor, n_fft: IntLike, hop_length?: IntLike | null, win_length?: IntLike | null, window?: Tensor | null, center?: boolean, normalized?: boolean, onesided?: boolean | null, length?: IntLike | null, return_complex?: boolean): Tensor;
  /** `istft(input, n_fft, hop_length = null, win_length = null, window = null, center = true, normalized = false, onesided = null, length = null, return_complex = false)`: The signal that has this short-time Fourier transform. */ (input: Tensor, n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, window: Tensor | null, center: boolean, normalized: boolean, onesided: boolean | null, length: IntLike | null, options: { return_complex?: boolean }): Tensor;
  /** `istft(input, n_fft, hop_length = null, win_length = null, window = null, center = true, normalized = false, onesided = null, length = null, return_complex = false)`: The signal that has this short-time Fourier transform. */ (input: Tensor, n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, window: Tensor | null, center: boolean, normalized: boolean, onesided: boolean | null, options: { length?: IntLike | null; return_complex?: boolean }): Tensor;
  /** `istft(input, n_fft, hop_length = null, win_length = null, window = null, center = true, normalized = false, onesided = null, length = null, return_complex = false)`: The signal that has this short-time Fourier transform. */ (input: Tensor, n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, window: Tensor | null, center: boolean, normalized: boolean, options: { onesided?: boolean | null; length?: IntLike | null; return_complex?: boolean }): Tensor;
  /** `istft(input, n_fft, hop_length = null, win_length = null, window = null, center = true, normalized = false, onesided = null, length = null, return_complex = false)`: The signal that has this short-time Fourier transform. */ (input: Tensor, n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, window: Tensor | null, center: boolean, options: { normalized?: boolean; onesided?: boolean | null; length?: IntLike | null; return_complex?: boolean }): Tensor;
  /** `istft(input, n_fft, hop_length = null, win_length = null, window = null, center = true, normalized = false, onesided = null, length = null, return_complex = false)`: The signal that has this short-time Fourier transform. */ (input: Tensor, n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, window: Tensor | null, options: { center?: boolean; normalized?: boolean; onesided?: boolean | null; length?: IntLike | null; return_complex?: boolean }): Tensor;
  /** `istft(input, n_fft, hop_length = null, win_length = null, window = null, center = true, normalized = false, onesided = null, length = null, return_complex = false)`: The signal that has this short-time Fourier transform. */ (input: Tensor, n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, options: { window?: Tensor | null; center?: boolean; normalized?: boolean; onesided?: boolean | null; length?: IntLike | null; return_complex?: boolean }): Tensor;
  /** `istft(input, n_fft, hop_length = null, win_length = null, window = null, center = true, normalized = false, onesided = null, length = null, return_complex = false)`: The signal that has this short-time Fourier transform. */ (input: Tensor, n_fft: IntLike, hop_length: IntLike | null, options: { win_length?: IntLike | null; window?: Tensor | null; center?: boolean; normalized?: boolean; onesided?: boolean | null; length?: IntLike | null; return_complex?: boolean }): Tensor;
  /** `istft(input, n_fft, hop_length = null, win_length = null, window = null, center = true, normalized = false, onesided = null, length = null, return_complex = false)`: The signal that has this short-time Fourier transform. */ (input: Tensor, n_fft: IntLike, options: { hop_length?: IntLike | null; win_length?: IntLike | null; window?: Tensor | null; center?: boolean; normalized?: boolean; onesided?: boolean | null; length?: IntLike | null; return_complex?: boolean }): Tensor;
  /** `istft(input, n_fft, hop_length = null, win_length = null, window = null, center = true, normalized = false, onesided = null, length = null, return_complex = false)`: The signal that has this short-time Fourier transform. */ (input: Tensor, options: { n_fft: IntLike; hop_length?: IntLike | null; win_length?: IntLike | null; window?: Tensor | null; center?: boolean; normalized?: boolean; onesided?: boolean | null; length?: IntLike | null; return_complex?: boolean }): Tensor;
  /** `istft(input, n_fft, hop_length = null, win_length = null, window = null, center = true, normalized = false, onesided = null, length = null, return_complex = false)`: The signal that has this short-time Fourier transform. */ (options: { input: Tensor; n_fft: IntLike; hop_length?: IntLike | null; win_length?: IntLike | null; window?: Tensor | null; center?: boolean; normalized?: boolean; onesided?: boolean | null; length?: IntLike | null; return_complex?: boolean }): Tensor;
};
/** A window from the Bessel function I₀, which a larger `beta` narrows. */
export const kaiser_window = operatorFunction('kaiser_window', [["kaiser_window","int window_length, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["kaiser_window.periodic","int window_length, bool periodic, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["kaiser_window.beta","int window_length, bool periodic, float beta, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `kaiser_window(window_length, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A window from the Bessel function I₀, which a larger `beta` narrows. */ (window_length: IntLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `kaiser_window(window_length, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A window from the Bessel function I₀, which a larger `beta` narrows. */ (options: { window_length: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `kaiser_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A window from the Bessel function I₀, which a larger `beta` narrows. */ (window_length: IntLike, periodic: boolean, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `kaiser_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A window from the Bessel function I₀, which a larger `beta` narrows. */ (window_length: IntLike, options: { periodic: boolean; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `kaiser_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A window from the Bessel function I₀, which a larger `beta` narrows. */ (options: { window_length: IntLike; periodic: boolean; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `kaiser_window(window_length, periodic, beta, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A window from the Bessel function I₀, which a larger `beta` narrows. */ (window_length: IntLike, periodic: boolean, beta: FloatLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `kaiser_window(window_length, periodic, beta, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A window from the Bessel function I₀, which a larger `beta` narrows. */ (window_length: IntLike, periodic: boolean, options: { beta: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `kaiser_window(window_length, periodic, beta, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A window from the Bessel function I₀, which a larger `beta` narrows. */ (window_length: IntLike, options: { periodic: boolean; beta: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `kaiser_window(window_length, periodic, beta, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A window from the Bessel function I₀, which a larger `beta` narrows. */ (options: { window_length: IntLike; periodic: boolean; beta: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
/** The Kronecker product. */
export const kron = operatorFunction('kron', [["kron","Tensor input, Tensor other, *, Tensor? out=null",{"out":"kron.out"}]]) as {
  /** `kron(input, other, { out = null })`: The Kronecker product. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `kron(input, other, { out = null })`: The Kronecker product. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `kron(input, other, { out = null })`: The Kronecker product. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
/** The `k`th smallest value along `dim`, counting from 1, and its index. */
export const kthvalue = operatorFunction('kthvalue', [["kthvalue","Tensor input, int k, int dim=-1, bool keepdim=false, *, Tensor[]? out=null",{"out":"kthvalue.values","fields":["values","indices"]}]]) as {
  /** `kthvalue(input, k, dim = -1, keepdim = false, { out = null })`: The `k`th smallest value along `dim`, counting from 1, and its index. */ (input: Tensor, k: IntLike, dim?: IntLike, keepdim?: boolean, options?: { out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `kthvalue(input, k, dim = -1, keepdim = false, { out = null })`: The `k`th smallest value along `dim`, counting from 1, and its index. */ (input: Tensor, k: IntLike, dim: IntLike, options: { keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `kthvalue(input, k, dim = -1, keepdim = false, { out = null })`: The `k`th smallest value along `dim`, counting from 1, and its index. */ (input: Tensor, k: IntLike, options: { dim?: IntLike; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `kthvalue(input, k, dim = -1, keepdim = false, { out = null })`: The `k`th smallest value along `dim`, counting from 1, and its index. */ (input: Tensor, options: { k: IntLike; dim?: IntLike; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `kthvalue(input, k, dim = -1, keepdim = false, { out = null })`: The `k`th smallest value along `dim`, counting from 1, and its index. */ (options: { input: Tensor; k: IntLike; dim?: IntLike; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
};
/** Normalizes each sample over its last dimensions. */
export const layer_norm = operatorFunction('layer_norm', [["layer_norm","Tensor input, int[] normalized_shape, Tensor? weight=null, Tensor? bias=null, float eps=1e-05, bool cudnn_enable=true"]]) as {
  /** `layer_norm(input, normalized_shape, weight = null, bias = null, eps = 1e-05, cudnn_enable = true)`: Normalizes each sample over its last dimensions. */ (input: Tensor, normalized_shape: readonly IntLike[], weight?: Tensor | null, bias?: Tensor | null, eps?: FloatLike, cudnn_enable?: boolean): Tensor;
  /** `layer_norm(input, normalized_shape, weight = null, bias = null, eps = 1e-05, cudnn_enable = true)`: Normalizes each sample over its last dimensions. */ (input: Tensor, normalized_shape: readonly IntLike[], weight: Tensor | null, bias: Tensor | null, eps: FloatLike, options: { cudnn_enable?: boolean }): Tensor;
  /** `layer_norm(input, normalized_shape, weight = null, bias = null, eps = 1e-05, cudnn_enable = true)`: Normalizes each sample over its last dimensions. */ (input: Tensor, normalized_shape: readonly IntLike[], weight: Tensor | null, bias: Tensor | null, options: { eps?: FloatLike; cudnn_enable?: boolean }): Tensor;
  /** `layer_norm(input, normalized_shape, weight = null, bias = null, eps = 1e-05, cudnn_enable = true)`: Normalizes each sample over its last dimensions. */ (input: Tensor, normalized_shape: readonly IntLike[], weight: Tensor | null, options: { bias?: Tensor | null; eps?: FloatLike; cudnn_enable?: boolean }): Tensor;
  /** `layer_norm(input, normalized_shape, weight = null, bias = null, eps = 1e-05, cudnn_enable = true)`: Normalizes each sample over its last dimensions. */ (input: Tensor, normalized_shape: readonly IntLike[], options: { weight?: Tensor | null; bias?: Tensor | null; eps?: FloatLike; cudnn_enable?: boolean }): Tensor;
  /** `layer_norm(input, normalized_shape, weight = null, bias = null, eps = 1e-05, cudnn_enable = true)`: Normalizes each sample over its last dimensions. */ (input: Tensor, options: { normalized_shape: readonly IntLike[]; weight?: Tensor | null; bias?: Tensor | null; eps?: FloatLike; cudnn_enable?: boolean }): Tensor;
  /** `layer_norm(input, normalized_shape, weight = null, bias = null, eps = 1e-05, cudnn_enable = true)`: Normalizes each sample over its last dimensions. */ (options: { input: Tensor; normalized_shape: readonly IntLike[]; weight?: Tensor | null; bias?: Tensor | null; eps?: FloatLike; cudnn_enable?: boolean }): Tensor;
};
/** The least common multiple of each pair. */
export const lcm = operatorFunction('lcm', [["lcm","Tensor input, Tensor other, *, Tensor? out=null",{"out":"lcm.out"}]]) as {
  /** `lcm(input, other, { out = null })`: The least common multiple of each pair. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `lcm(input, other, { out = null })`: The least common multiple of each pair. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `lcm(input, other, { out = null })`: The least common multiple of each pair. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
/** The least common multiple of each pair. This form works in place. */
export const lcm_ = operatorFunction('lcm_', [["lcm_","Tensor input, Tensor other"]]) as {
  /** `lcm_(input, other)`: The least common multiple of each pair. This form works in place. */ (input: Tensor, other: Tensor): Tensor;
  /** `lcm_(input, other)`: The least common multiple of each pair. This form works in place. */ (input: Tensor, options: { other: Tensor }): Tensor;
  /** `lcm_(input, other)`: The least common multiple of each pair. This form works in place. */ (options: { input: Tensor; other: Tensor }): Tensor;
};
/** `input * 2 ** other`. */
export const ldexp = operatorFunction('ldexp', [["ldexp.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"ldexp.out"}]]) as {
  /** `ldexp(input, other, { out = null })`: `input * 2 ** other`. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `ldexp(input, other, { out = null })`: `input * 2 ** other`. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `ldexp(input, other, { out = null })`: `input * 2 ** other`. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
/** `input * 2 ** other`. This form works in place. */
export const ldexp_ = operatorFunction('ldexp_', [["ldexp_","Tensor input, Tensor other"]]) as {
  /** `ldexp_(input, other)`: `input * 2 ** other`. This form works in place. */ (input: Tensor, other: Tensor): Tensor;
  /** `ldexp_(input, other)`: `input * 2 ** other`. This form works in place. */ (input: Tensor, options: { other: Tensor }): Tensor;
  /** `ldexp_(input, other)`: `input * 2 ** other`. This form works in place. */ (options: { input: Tensor; other: Tensor }): Tensor;
};
/** Where `input` is at most `other`. */
export const le = operatorFunction('le', [["le.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"le.Tensor_out"}],["le.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"le.Scalar_out"}]]) as {
  /** `le(input, other, { out = null })`: Where `input` is at most `other`. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `le(input, other, { out = null })`: Where `input` is at most `other`. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `le(input, other, { out = null })`: Where `input` is at most `other`. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `le(input, other, { out = null })`: Where `input` is at most `other`. */ (input: Tensor, other: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `le(input, other, { out = null })`: Where `input` is at most `other`. */ (input: Tensor, options: { other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `le(input, other, { out = null })`: Where `input` is at most `other`. */ (options: { input: Tensor; other: ScalarLike; out?: Tensor | null }): Tensor;
};
/** `input + weight * (end - input)`. */
export const lerp = operatorFunction('lerp', [["lerp.Tensor","Tensor input, Tensor end, Tensor weight, *, Tensor? out=null",{"out":"lerp.Tensor_out"}],["lerp.Scalar","Tensor input, Tensor end, Scalar weight, *, Tensor? out=null",{"out":"lerp.Scalar_out"}]]) as {
  /** `lerp(input, end, weight, { out = null })`: `input + weight * (end - input)`. */ (input: Tensor, end: Tensor, weight: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `lerp(input, end, weight, { out = null })`: `input + weight * (end - input)`. */ (input: Tensor, end: Tensor, options: { weight: Tensor; out?: Tensor | null }): Tensor;
  /** `lerp(input, end, weight, { out = null })`: `input + weight * (end - input)`. */ (input: Tensor, options: { end: Tensor; weight: Tensor; out?: Tensor | null }): Tensor;
  /** `lerp(input, end, weight, { out = null })`: `input + weight * (end - input)`. */ (options: { input: Tensor; end: Tensor; weight: Tensor; out?: Tensor | null }): Tensor;
  /** `lerp(input, end, weight, { out = null })`: `input + weight * (end - input)`. */ (input: Tensor, end: Tensor, weight: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `lerp(input, end, weight, { out = null })`: `input + weight * (end - input)`. */ (input: Tensor, end: Tensor, options: { weight: ScalarLike; out?: Tensor | null }): Tensor;
  /** `lerp(input, end, weight, { out = null })`: `input + weight * (end - input)`. */ (input: Tensor, options: { end: Tensor; weight: ScalarLike; out?: Tensor | null }): Tensor;
  /** `lerp(input, end, weight, { out = null })`: `input + weight * (end - input)`. */ (options: { input: Tensor; end: Tensor; weight: ScalarLike; out?: Tensor | null }): Tensor;
};
/** Where `input` is less than `other`. Another name for `lt`. */
export const less = operatorFunction('less', [["less.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"less.Tensor_out"}],["less.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"less.Scalar_out"}]]) as {
  /** `less(input, other, { out = null })`: Where `input` is less than `other`. Another name for `lt`. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `less(input, other, { out = null })`: Where `input` is less than `other`. Another name for `lt`. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `less(input, other, { out = null })`: Where `input` is less than `other`. Another name for `lt`. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `less(input, other, { out = null })`: Where `input` is less than `other`. Another name for `lt`. */ (input: Tensor, other: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `less(input, other, { out = null })`: Where `input` is less than `other`. Another name for `lt`. */ (input: Tensor, options: { other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `less(input, other, { out = null })`: Where `input` is less than `other`. Another name for `lt`. */ (options: { input: Tensor; other: ScalarLike; out?: Tensor | null }): Tensor;
};
/** Where `input` is at most `other`. Another name for `le`. */
export const less_equal = operatorFunction('less_equal', [["less_equal.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"less_equal.Tensor_out"}],["less_equal.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"less_equal.Scalar_out"}]]) as {
  /** `less_equal(input, other, { out = null })`: Where `input` is at most `other`. Another name for `le`. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `less_equal(input, other, { out = null })`: Where `input` is at most `other`. Another name for `le`. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `less_equal(input, other, { out = null })`: Where `input` is at most `other`. Another name for `le`. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `less_equal(input, other, { out = null })`: Where `input` is at most `other`. Another name for `le`. */ (input: Tensor, other: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `less_equal(input, other, { out = null })`: Where `input` is at most `other`. Another name for `le`. */ (input: Tensor, options: { other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `less_equal(input, other, { out = null })`: Where `input` is at most `other`. Another name for `le`. */ (options: { input: Tensor; other: ScalarLike; out?: Tensor | null }): Tensor;
};
/** The logarithm of the gamma function's absolute value. */
export const lgamma = operatorFunction('lgamma', [["lgamma","Tensor input, *, Tensor? out=null",{"out":"lgamma.out"}]]) as {
  /** `lgamma(input, { out = null })`: The logarithm of the gamma function's absolute value. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `lgamma(input, { out = null })`: The logarithm of the gamma function's absolute value. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** `steps` evenly spaced numbers from `start` to `end`, both included. */
export const linspace = operatorFunction('linspace', [["linspace.Tensor_Tensor","Tensor start, Tensor end, int steps, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["linspace.Tensor_Scalar","Tensor start, Scalar end, int steps, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["linspace.Scalar_Tensor","Scalar start, Tensor end, int steps, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["linspace","Scalar start, Scalar end, int steps, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["linspace.Tensor_Tensor_out","Tensor start, Tensor end, int steps, *, Tensor out"],["linspace.Tensor_Scalar_out","Tensor start, Scalar end, int steps, *, Tensor out"],["linspace.Scalar_Tensor_out","Scalar start, Tensor end, int steps, *, Tensor out"],["linspace.out","Scalar start, Scalar end, int steps, *, Tensor out"]]) as {
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (start: Tensor, end: Tensor, steps: IntLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (start: Tensor, end: Tensor, options: { steps: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (start: Tensor, options: { end: Tensor; steps: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (options: { start: Tensor; end: Tensor; steps: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (start: Tensor, end: ScalarLike, steps: IntLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (start: Tensor, end: ScalarLike, options: { steps: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (start: Tensor, options: { end: ScalarLike; steps: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (options: { start: Tensor; end: ScalarLike; steps: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (start: ScalarLike, end: Tensor, steps: IntLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (start: ScalarLike, end: Tensor, options: { steps: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (start: ScalarLike, options: { end: Tensor; steps: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (options: { start: ScalarLike; end: Tensor; steps: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (start: ScalarLike, end: ScalarLike, steps: IntLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (start: ScalarLike, end: ScalarLike, options: { steps: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (start: ScalarLike, options: { end: ScalarLike; steps: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (options: { start: ScalarLike; end: ScalarLike; steps: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { out })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (start: Tensor, end: Tensor, steps: IntLike, options: { out: Tensor }): Tensor;
  /** `linspace(start, end, steps, { out })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (start: Tensor, end: Tensor, options: { steps: IntLike; out: Tensor }): Tensor;
  /** `linspace(start, end, steps, { out })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (start: Tensor, options: { end: Tensor; steps: IntLike; out: Tensor }): Tensor;
  /** `linspace(start, end, steps, { out })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (options: { start: Tensor; end: Tensor; steps: IntLike; out: Tensor }): Tensor;
  /** `linspace(start, end, steps, { out })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (start: Tensor, end: ScalarLike, steps: IntLike, options: { out: Tensor }): Tensor;
  /** `linspace(start, end, steps, { out })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (start: Tensor, end: ScalarLike, options: { steps: IntLike; out: Tensor }): Tensor;
  /** `linspace(start, end, steps, { out })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (start: Tensor, options: { end: ScalarLike; steps: IntLike; out: Tensor }): Tensor;
  /** `linspace(start, end, steps, { out })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (options: { start: Tensor; end: ScalarLike; steps: IntLike; out: Tensor }): Tensor;
  /** `linspace(start, end, steps, { out })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (start: ScalarLike, end: Tensor, steps: IntLike, options: { out: Tensor }): Tensor;
  /** `linspace(start, end, steps, { out })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (start: ScalarLike, end: Tensor, options: { steps: IntLike; out: Tensor }): Tensor;
  /** `linspace(start, end, steps, { out })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (start: ScalarLike, options: { end: Tensor; steps: IntLike; out: Tensor }): Tensor;
  /** `linspace(start, end, steps, { out })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (options: { start: ScalarLike; end: Tensor; steps: IntLike; out: Tensor }): Tensor;
  /** `linspace(start, end, steps, { out })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (start: ScalarLike, end: ScalarLike, steps: IntLike, options: { out: Tensor }): Tensor;
  /** `linspace(start, end, steps, { out })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (start: ScalarLike, end: ScalarLike, options: { steps: IntLike; out: Tensor }): Tensor;
  /** `linspace(start, end, steps, { out })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (start: ScalarLike, options: { end: ScalarLike; steps: IntLike; out: Tensor }): Tensor;
  /** `linspace(start, end, steps, { out })`: `steps` evenly spaced numbers from `start` to `end`, both included. */ (options: { start: ScalarLike; end: ScalarLike; steps: IntLike; out: Tensor }): Tensor;
};
/** The natural logarithm of each element. */
export const log = operatorFunction('log', [["log","Tensor input, *, Tensor? out=null",{"out":"log.out"}]]) as {
  /** `log(input, { out = null })`: The natural logarithm of each element. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `log(input, { out = null })`: The natural logarithm of each element. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The logarithm of each element to base 10. */
export const log10 = operatorFunction('log10', [["log10","Tensor input, *, Tensor? out=null",{"out":"log10.out"}]]) as {
  /** `log10(input, { out = null })`: The logarithm of each element to base 10. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `log10(input, { out = null })`: The logarithm of each element to base 10. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The logarithm of each element to base 10. This form works in place. */
export const log10_ = operatorFunction('log10_', [["log10_","Tensor input"]]) as {
  /** `log10_(input)`: The logarithm of each element to base 10. This form works in place. */ (input: Tensor): Tensor;
  /** `log10_(input)`: The logarithm of each element to base 10. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** `log(1 + input)`, accurate near zero. */
export const log1p = operatorFunction('log1p', [["log1p","Tensor input, *, Tensor? out=null",{"out":"log1p.out"}]]) as {
  /** `log1p(input, { out = null })`: `log(1 + input)`, accurate near zero. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `log1p(input, { out = null })`: `log(1 + input)`, accurate near zero. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** `log(1 + input)`, accurate near zero. This form works in place. */
export const log1p_ = operatorFunction('log1p_', [["log1p_","Tensor input"]]) as {
  /** `log1p_(input)`: `log(1 + input)`, accurate near zero. This form works in place. */ (input: Tensor): Tensor;
  /** `log1p_(input)`: `log(1 + input)`, accurate near zero. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** The logarithm of each element to base 2. */
export const log2 = operatorFunction('log2', [["log2","Tensor input, *, Tensor? out=null",{"out":"log2.out"}]]) as {
  /** `log2(input, { out = null })`: The logarithm of each element to base 2. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `log2(input, { out = null })`: The logarithm of each element to base 2. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The logarithm of each element to base 2. This form works in place. */
export const log2_ = operatorFunction('log2_', [["log2_","Tensor input"]]) as {
  /** `log2_(input)`: The logarithm of each element to base 2. This form works in place. */ (input: Tensor): Tensor;
  /** `log2_(input)`: The logarithm of each element to base 2. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** The natural logarithm of each element. This form works in place. */
export const log_ = operatorFunction('log_', [["log_","Tensor input"]]) as {
  /** `log_(input)`: The natural logarithm of each element. This form works in place. */ (input: Tensor): Tensor;
  /** `log_(input)`: The natural logarithm of each element. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** The logarithm of `softmax`, computed stably. */
export const log_softmax = operatorFunction('log_softmax', [["log_softmax.int","Tensor input, int dim, ScalarType? dtype=null, *, Tensor? out=null",{"out":"log_softmax.int_out"}]]) as {
  /** `log_softmax(input, dim, dtype = null, { out = null })`: The logarithm of `softmax`, computed stably. */ (input: Tensor, dim: IntLike, dtype?: DType | null, options?: { out?: Tensor | null }): Tensor;
  /** `log_softmax(input, dim, dtype = null, { out = null })`: The logarithm of `softmax`, computed stably. */ (input: Tensor, dim: IntLike, options: { dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `log_softmax(input, dim, dtype = null, { out = null })`: The logarithm of `softmax`, computed stably. */ (input: Tensor, options: { dim: IntLike; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `log_softmax(input, dim, dtype = null, { out = null })`: The logarithm of `softmax`, computed stably. */ (options: { input: Tensor; dim: IntLike; dtype?: DType | null; out?: Tensor | null }): Tensor;
};
/** `log(exp(input) + exp(other))`, without overflow. */
export const logaddexp = operatorFunction('logaddexp', [["logaddexp","Tensor input, Tensor other, *, Tensor? out=null",{"out":"logaddexp.out"}]]) as {
  /** `logaddexp(input, other, { out = null })`: `log(exp(input) + exp(other))`, without overflow. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `logaddexp(input, other, { out = null })`: `log(exp(input) + exp(other))`, without overflow. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `logaddexp(input, other, { out = null })`: `log(exp(input) + exp(other))`, without overflow. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
/** `log2(2 ** input + 2 ** other)`, without overflow. */
export const logaddexp2 = operatorFunction('logaddexp2', [["logaddexp2","Tensor input, Tensor other, *, Tensor? out=null",{"out":"logaddexp2.out"}]]) as {
  /** `logaddexp2(input, other, { out = null })`: `log2(2 ** input + 2 ** other)`, without overflow. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `logaddexp2(input, other, { out = null })`: `log2(2 ** input + 2 ** other)`, without overflow. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `logaddexp2(input, other, { out = null })`: `log2(2 ** input + 2 ** other)`, without overflow. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
/** The running `logsumexp` along `dim`. */
export const logcumsumexp = operatorFunction('logcumsumexp', [["logcumsumexp","Tensor input, int dim, *, Tensor? out=null",{"out":"logcumsumexp.out"}]]) as {
  /** `logcumsumexp(input, dim, { out = null })`: The running `logsumexp` along `dim`. */ (input: Tensor, dim: IntLike, options?: { out?: Tensor | null }): Tensor;
  /** `logcumsumexp(input, dim, { out = null })`: The running `logsumexp` along `dim`. */ (input: Tensor, options: { dim: IntLike; out?: Tensor | null }): Tensor;
  /** `logcumsumexp(input, dim, { out = null })`: The running `logsumexp` along `dim`. */ (options: { input: Tensor; dim: IntLike; out?: Tensor | null }): Tensor;
};
/** The logarithm of the determinant; NaN if that is negative. */
export const logdet = operatorFunction('logdet', [["logdet","Tensor input"]]) as {
  /** `logdet(input)`: The logarithm of the determinant; NaN if that is negative. */ (input: Tensor): Tensor;
  /** `logdet(input)`: The logarithm of the determinant; NaN if that is negative. */ (options: { input: Tensor }): Tensor;
};
/** Where both elements are nonzero. */
export const logical_and = operatorFunction('logical_and', [["logical_and","Tensor input, Tensor other, *, Tensor? out=null",{"out":"logical_and.out"}]]) as {
  /** `logical_and(input, other, { out = null })`: Where both elements are nonzero. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `logical_and(input, other, { out = null })`: Where both elements are nonzero. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `logical_and(input, other, { out = null })`: Where both elements are nonzero. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
/** Where an element is zero. */
export const logical_not = operatorFunction('logical_not', [["logical_not","Tensor input, *, Tensor? out=null",{"out":"logical_not.out"}]]) as {
  /** `logical_not(input, { out = null })`: Where an element is zero. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `logical_not(input, { out = null })`: Where an element is zero. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** Where either element is nonzero. */
export const logical_or = operatorFunction('logical_or', [["logical_or","Tensor input, Tensor other, *, Tensor? out=null",{"out":"logical_or.out"}]]) as {
  /** `logical_or(input, other, { out = null })`: Where either element is nonzero. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `logical_or(input, other, { out = null })`: Where either element is nonzero. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `logical_or(input, other, { out = null })`: Where either element is nonzero. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
/** Where exactly one of the elements is nonzero. */
export const logical_xor = operatorFunction('logical_xor', [["logical_xor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"logical_xor.out"}]]) as {
  /** `logical_xor(input, other, { out = null })`: Where exactly one of the elements is nonzero. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `logical_xor(input, other, { out = null })`: Where exactly one of the elements is nonzero. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `logical_xor(input, other, { out = null })`: Where exactly one of the elements is nonzero. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
/** The inverse of `sigmoid`, after clamping to `[eps, 1 - eps]` if `eps` is given. */
export const logit = operatorFunction('logit', [["logit","Tensor input, float? eps=null, *, Tensor? out=null",{"out":"logit.out"}]]) as {
  /** `logit(input, eps = null, { out = null })`: The inverse of `sigmoid`, after clamping to `[eps, 1 - eps]` if `eps` is given. */ (input: Tensor, eps?: FloatLike | null, options?: { out?: Tensor | null }): Tensor;
  /** `logit(input, eps = null, { out = null })`: The inverse of `sigmoid`, after clamping to `[eps, 1 - eps]` if `eps` is given. */ (input: Tensor, options: { eps?: FloatLike | null; out?: Tensor | null }): Tensor;
  /** `logit(input, eps = null, { out = null })`: The inverse of `sigmoid`, after clamping to `[eps, 1 - eps]` if `eps` is given. */ (options: { input: Tensor; eps?: FloatLike | null; out?: Tensor | null }): Tensor;
};
/** The inverse of `sigmoid`, after clamping to `[eps, 1 - eps]` if `eps` is given. This form works in place. */
export const logit_ = operatorFunction('logit_', [["logit_","Tensor input, float? eps=null"]]) as {
  /** `logit_(input, eps = null)`: The inverse of `sigmoid`, after clamping to `[eps, 1 - eps]` if `eps` is given. This form works in place. */ (input: Tensor, eps?: FloatLike | null): Tensor;
  /** `logit_(input, eps = null)`: The inverse of `sigmoid`, after clamping to `[eps, 1 - eps]` if `eps` is given. This form works in place. */ (input: Tensor, options: { eps?: FloatLike | null }): Tensor;
  /** `logit_(input, eps = null)`: The inverse of `sigmoid`, after clamping to `[eps, 1 - eps]` if `eps` is given. This form works in place. */ (options: { input: Tensor; eps?: FloatLike | null }): Tensor;
};
/** `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */
export const logspace = operatorFunction('logspace', [["logspace.Tensor_Tensor","Tensor start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["logspace.Tensor_Scalar","Tensor start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["logspace.Scalar_Tensor","Scalar start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["logspace","Scalar start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["logspace.Tensor_Tensor_out","Tensor start, Tensor end, int steps, float base=10.0, *, Tensor out"],["logspace.Tensor_Scalar_out","Tensor start, Scalar end, int steps, float base=10.0, *, Tensor out"],["logspace.Scalar_Tensor_out","Scalar start, Tensor end, int steps, float base=10.0, *, Tensor out"],["logspace.out","Scalar start, Scalar end, int steps, float base=10.0, *, Tensor out"]]) as {
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: Tensor, end: Tensor, steps: IntLike, base?: FloatLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: Tensor, end: Tensor, steps: IntLike, options: { base?: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: Tensor, end: Tensor, options: { steps: IntLike; base?: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: Tensor, options: { end: Tensor; steps: IntLike; base?: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (options: { start: Tensor; end: Tensor; steps: IntLike; base?: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: Tensor, end: ScalarLike, steps: IntLike, base?: FloatLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: Tensor, end: ScalarLike, steps: IntLike, options: { base?: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: Tensor, end: ScalarLike, options: { steps: IntLike; base?: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: Tensor, options: { end: ScalarLike; steps: IntLike; base?: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (options: { start: Tensor; end: ScalarLike; steps: IntLike; base?: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: ScalarLike, end: Tensor, steps: IntLike, base?: FloatLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: ScalarLike, end: Tensor, steps: IntLike, options: { base?: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: ScalarLike, end: Tensor, options: { steps: IntLike; base?: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: ScalarLike, options: { end: Tensor; steps: IntLike; base?: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (options: { start: ScalarLike; end: Tensor; steps: IntLike; base?: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: ScalarLike, end: ScalarLike, steps: IntLike, base?: FloatLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: ScalarLike, end: ScalarLike, steps: IntLike, options: { base?: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: ScalarLike, end: ScalarLike, options: { steps: IntLike; base?: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: ScalarLike, options: { end: ScalarLike; steps: IntLike; base?: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (options: { start: ScalarLike; end: ScalarLike; steps: IntLike; base?: FloatLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { out })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: Tensor, end: Tensor, steps: IntLike, base: FloatLike, options: { out: Tensor }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { out })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: Tensor, end: Tensor, steps: IntLike, options: { base?: FloatLike; out: Tensor }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { out })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: Tensor, end: Tensor, options: { steps: IntLike; base?: FloatLike; out: Tensor }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { out })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: Tensor, options: { end: Tensor; steps: IntLike; base?: FloatLike; out: Tensor }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { out })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (options: { start: Tensor; end: Tensor; steps: IntLike; base?: FloatLike; out: Tensor }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { out })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: Tensor, end: ScalarLike, steps: IntLike, base: FloatLike, options: { out: Tensor }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { out })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: Tensor, end: ScalarLike, steps: IntLike, options: { base?: FloatLike; out: Tensor }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { out })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: Tensor, end: ScalarLike, options: { steps: IntLike; base?: FloatLike; out: Tensor }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { out })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: Tensor, options: { end: ScalarLike; steps: IntLike; base?: FloatLike; out: Tensor }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { out })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (options: { start: Tensor; end: ScalarLike; steps: IntLike; base?: FloatLike; out: Tensor }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { out })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: ScalarLike, end: Tensor, steps: IntLike, base: FloatLike, options: { out: Tensor }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { out })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: ScalarLike, end: Tensor, steps: IntLike, options: { base?: FloatLike; out: Tensor }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { out })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: ScalarLike, end: Tensor, options: { steps: IntLike; base?: FloatLike; out: Tensor }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { out })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: ScalarLike, options: { end: Tensor; steps: IntLike; base?: FloatLike; out: Tensor }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { out })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (options: { start: ScalarLike; end: Tensor; steps: IntLike; base?: FloatLike; out: Tensor }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { out })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: ScalarLike, end: ScalarLike, steps: IntLike, base: FloatLike, options: { out: Tensor }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { out })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: ScalarLike, end: ScalarLike, steps: IntLike, options: { base?: FloatLike; out: Tensor }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { out })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: ScalarLike, end: ScalarLike, options: { steps: IntLike; base?: FloatLike; out: Tensor }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { out })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (start: ScalarLike, options: { end: ScalarLike; steps: IntLike; base?: FloatLike; out: Tensor }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { out })`: `base` to the power of `steps` evenly spaced numbers from `start` to `end`. */ (options: { start: ScalarLike; end: ScalarLike; steps: IntLike; base?: FloatLike; out: Tensor }): Tensor;
};
/** `log(sum(exp(input)))` along `dim`, without overflow. */
export const logsumexp = operatorFunction('logsumexp', [["logsumexp","Tensor input, int[1] dim, bool keepdim=false, *, Tensor? out=null",{"out":"logsumexp.out"}]]) as {
  /** `logsumexp(input, dim, keepdim = false, { out = null })`: `log(sum(exp(input)))` along `dim`, without overflow. */ (input: Tensor, dim: IntLike | readonly IntLike[], keepdim?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `logsumexp(input, dim, keepdim = false, { out = null })`: `log(sum(exp(input)))` along `dim`, without overflow. */ (input: Tensor, dim: IntLike | readonly IntLike[], options: { keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `logsumexp(input, dim, keepdim = false, { out = null })`: `log(sum(exp(input)))` along `dim`, without overflow. */ (input: Tensor, options: { dim: IntLike | readonly IntLike[]; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `logsumexp(input, dim, keepdim = false, { out = null })`: `log(sum(exp(input)))` along `dim`, without overflow. */ (options: { input: Tensor; dim: IntLike | readonly IntLike[]; keepdim?: boolean; out?: Tensor | null }): Tensor;
};
/** Where `input` is less than `other`. */
export const lt = operatorFunction('lt', [["lt.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"lt.Tensor_out"}],["lt.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"lt.Scalar_out"}]]) as {
  /** `lt(input, other, { out = null })`: Where `input` is less than `other`. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `lt(input, other, { out = null })`: Where `input` is less than `other`. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `lt(input, other, { out = null })`: Where `input` is less than `other`. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `lt(input, other, { out = null })`: Where `input` is less than `other`. */ (input: Tensor, other: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `lt(input, other, { out = null })`: Where `input` is less than `other`. */ (input: Tensor, options: { other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `lt(input, other, { out = null })`: Where `input` is less than `other`. */ (options: { input: Tensor; other: ScalarLike; out?: Tensor | null }): Tensor;
};
/** Solves linear systems, given the right-hand sides and then the packed LU factors. */
export const lu_solve = operatorFunction('lu_solve', [["lu_solve","Tensor input, Tensor LU_data, Tensor LU_pivots, *, Tensor? out=null",{"out":"lu_solve.out"}]]) as {
  /** `lu_solve(input, LU_data, LU_pivots, { out = null })`: Solves linear systems, given the right-hand sides and then the packed LU factors. */ (input: Tensor, LU_data: Tensor, LU_pivots: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `lu_solve(input, LU_data, LU_pivots, { out = null })`: Solves linear systems, given the right-hand sides and then the packed LU factors. */ (input: Tensor, LU_data: Tensor, options: { LU_pivots: Tensor; out?: Tensor | null }): Tensor;
  /** `lu_solve(input, LU_data, LU_pivots, { out = null })`: Solves linear systems, given the right-hand sides and then the packed LU factors. */ (input: Tensor, options: { LU_data: Tensor; LU_pivots: Tensor; out?: Tensor | null }): Tensor;
  /** `lu_solve(input, LU_data, LU_pivots, { out = null })`: Solves linear systems, given the right-hand sides and then the packed LU factors. */ (options: { input: Tensor; LU_data: Tensor; LU_pivots: Tensor; out?: Tensor | null }): Tensor;
};
/** Turns packed LU factors and pivots into the matrices P, L and U. */
export const lu_unpack = operatorFunction('lu_unpack', [["lu_unpack","Tensor LU_data, Tensor LU_pivots, bool unpack_data=true, bool unpack_pivots=true, *, Tensor[]? out=null",{"out":"lu_unpack.out","fields":["P","L","U"]}]]) as {
  /** `lu_unpack(LU_data, LU_pivots, unpack_data = true, unpack_pivots = true, { out = null })`: Turns packed LU factors and pivots into the matrices P, L and U. */ (LU_data: Tensor, LU_pivots: Tensor, unpack_data?: boolean, unpack_pivots?: boolean, options?: { out?: readonly Tensor[] | null }): NamedTensors<['P', 'L', 'U']>;
  /** `lu_unpack(LU_data, LU_pivots, unpack_data = true, unpack_pivots = true, { out = null })`: Turns packed LU factors and pivots into the matrices P, L and U. */ (LU_data: Tensor, LU_pivots: Tensor, unpack_data: boolean, options: { unpack_pivots?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['P', 'L', 'U']>;
  /** `lu_unpack(LU_data, LU_pivots, unpack_data = true, unpack_pivots = true, { out = null })`: Turns packed LU factors and pivots into the matrices P, L and U. */ (LU_data: Tensor, LU_pivots: Tensor, options: { unpack_data?: boolean; unpack_pivots?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['P', 'L', 'U']>;
  /** `lu_unpack(LU_data, LU_pivots, unpack_data = true, unpack_pivots = true, { out = null })`: Turns packed LU factors and pivots into the matrices P, L and U. */ (LU_data: Tensor, options: { LU_pivots: Tensor; unpack_data?: boolean; unpack_pivots?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['P', 'L', 'U']>;
  /** `lu_unpack(LU_data, LU_pivots, unpack_data = true, unpack_pivots = true, { out = null })`: Turns packed LU factors and pivots into the matrices P, L and U. */ (options: { LU_data: Tensor; LU_pivots: Tensor; unpack_data?: boolean; unpack_pivots?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['P', 'L', 'U']>;
};
/** Sets the elements where `mask` holds to one value. */
export const masked_fill = operatorFunction('masked_fill', [["masked_fill.Tensor","Tensor input, Tensor mask, Tensor value"],["masked_fill.Scalar","Tensor input, Tensor mask, Scalar value"]]) as {
  /** `masked_fill(input, mask, value)`: Sets the elements where `mask` holds to one value. */ (input: Tensor, mask: Tensor, value: Tensor): Tensor;
  /** `masked_fill(input, mask, value)`: Sets the elements where `mask` holds to one value. */ (input: Tensor, mask: Tensor, options: { value: Tensor }): Tensor;
  /** `masked_fill(input, mask, value)`: Sets the elements where `mask` holds to one value. */ (input: Tensor, options: { mask: Tensor; value: Tensor }): Tensor;
  /** `masked_fill(input, mask, value)`: Sets the elements where `mask` holds to one value. */ (options: { input: Tensor; mask: Tensor; value: Tensor }): Tensor;
  /** `masked_fill(input, mask, value)`: Sets the elements where `mask` holds to one value. */ (input: Tensor, mask: Tensor, value: ScalarLike): Tensor;
  /** `masked_fill(input, mask, value)`: Sets the elements where `mask` holds to one value. */ (input: Tensor, mask: Tensor, options: { value: ScalarLike }): Tensor;
  /** `masked_fill(input, mask, value)`: Sets the elements where `mask` holds to one value. */ (input: Tensor, options: { mask: Tensor; value: ScalarLike }): Tensor;
  /** `masked_fill(input, mask, value)`: Sets the elements where `mask` holds to one value. */ (options: { input: Tensor; mask: Tensor; value: ScalarLike }): Tensor;
};
/** Fills the places where `mask` holds with the elements of `source`, in order. */
export const masked_scatter = operatorFunction('masked_scatter', [["masked_scatter","Tensor input, Tensor mask, Tensor source"]]) as {
  /** `masked_scatter(input, mask, source)`: Fills the places where `mask` holds with the elements of `source`, in order. */ (input: Tensor, mask: Tensor, source: Tensor): Tensor;
  /** `masked_scatter(input, mask, source)`: Fills the places where `mask` holds with the elements of `source`, in order. */ (input: Tensor, mask: Tensor, options: { source: Tensor }): Tensor;
  /** `masked_scatter(input, mask, source)`: Fills the places where `mask` holds with the elements of `source`, in order. */ (input: Tensor, options: { mask: Tensor; source: Tensor }): Tensor;
  /** `masked_scatter(input, mask, source)`: Fills the places where `mask` holds with the elements of `source`, in order. */ (options: { input: Tensor; mask: Tensor; source: Tensor }): Tensor;
};
/** A vector of the elements where `mask` holds. */
export const masked_select = operatorFunction('masked_select', [["masked_select","Tensor input, Tensor mask, *, Tensor? out=null",{"out":"masked_select.out"}]]) as {
  /** `masked_select(input, mask, { out = null })`: A vector of the elements where `mask` holds. */ (input: Tensor, mask: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `masked_select(input, mask, { out = null })`: A vector of the elements where `mask` holds. */ (input: Tensor, options: { mask: Tensor; out?: Tensor | null }): Tensor;
  /** `masked_select(input, mask, { out = null })`: A vector of the elements where `mask` holds. */ (options: { input: Tensor; mask: Tensor; out?: Tensor | null }): Tensor;
};
/** The matrix product, which also takes vectors and broadcasts batches. */
export const matmul = operatorFunction('matmul', [["matmul","Tensor input, Tensor other, *, Tensor? out=null",{"out":"matmul.out"}]]) as {
  /** `matmul(input, other, { out = null })`: The matrix product, which also takes vectors and broadcasts batches. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `matmul(input, other, { out = null })`: The matrix product, which also takes vectors and broadcasts batches. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `matmul(input, other, { out = null })`: The matrix product, which also takes vectors and broadcasts batches. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
/** The exponential of a square matrix. Another name for `linalg.matrix_exp`. */
export const matrix_exp = operatorFunction('matrix_exp', [["matrix_exp","Tensor input"]]) as {
  /** `matrix_exp(input)`: The exponential of a square matrix. Another name for `linalg.matrix_exp`. */ (input: Tensor): Tensor;
  /** `matrix_exp(input)`: The exponential of a square matrix. Another name for `linalg.matrix_exp`. */ (options: { input: Tensor }): Tensor;
};
/** A square matrix to a whole power, which may be negative. Another name for `linalg.matrix_power`. */
export const matrix_power = operatorFunction('matrix_power', [["matrix_power","Tensor input, int n, *, Tensor? out=null",{"out":"matrix_power.out"}]]) as {
  /** `matrix_power(input, n, { out = null })`: A square matrix to a whole power, which may be negative. Another name for `linalg.matrix_power`. */ (input: Tensor, n: IntLike, options?: { out?: Tensor | null }): Tensor;
  /** `matrix_power(input, n, { out = null })`: A square matrix to a whole power, which may be negative. Another name for `linalg.matrix_power`. */ (input: Tensor, options: { n: IntLike; out?: Tensor | null }): Tensor;
  /** `matrix_power(input, n, { out = null })`: A square matrix to a whole power, which may be negative. Another name for `linalg.matrix_power`. */ (options: { input: Tensor; n: IntLike; out?: Tensor | null }): Tensor;
};
/** The largest element; or the largest along `dim`, with indices; or the larger of each pair. */
export const max = operatorFunction('max', [["max.other","Tensor input, Tensor other, *, Tensor? out=null",{"out":"max.out"}],["max.dim","Tensor input, int dim, bool keepdim=false, *, Tensor[]? out=null",{"out":"max.dim_max","fields":["values","indices"]}],["max","Tensor input, *, Tensor? out=null",{"out":"max.unary_out"}]]) as {
  /** `max(input, other, { out = null })`: The largest element; or the largest along `dim`, with indices; or the larger of each pair. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `max(input, other, { out = null })`: The largest element; or the largest along `dim`, with indices; or the larger of each pair. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `max(input, other, { out = null })`: The largest element; or the largest along `dim`, with indices; or the larger of each pair. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `max(input, dim, keepdim = false, { out = null })`: The largest element; or the largest along `dim`, with indices; or the larger of each pair. */ (input: Tensor, dim: IntLike, keepdim?: boolean, options?: { out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `max(input, dim, keepdim = false, { out = null })`: The largest element; or the largest along `dim`, with indices; or the larger of each pair. */ (input: Tensor, dim: IntLike, options: { keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `max(input, dim, keepdim = false, { out = null })`: The largest element; or the largest along `dim`, with indices; or the larger of each pair. */ (input: Tensor, options: { dim: IntLike; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `max(input, dim, keepdim = false, { out = null })`: The largest element; or the largest along `dim`, with indices; or the larger of each pair. */ (options: { input: Tensor; dim: IntLike; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `max(input, { out = null })`: The largest element; or the largest along `dim`, with indices; or the larger of each pair. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `max(input, { out = null })`: The largest element; or the largest along `dim`, with indices; or the larger of each pair. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The maxima of sliding windows along one dimension. */
export const max_pool1d = operatorFunction('max_pool1d', [["max_pool1d","Tensor input, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=false"]]) as {
  /** `max_pool1d(input, kernel_size, stride = [], padding = 0, dilation = 1, ceil_mode = false)`: The maxima of sliding windows along one dimension. */ (input: Tensor, kernel_size: IntLike | readonly IntLike[], stride?: IntLike | readonly IntLike[], padding?: IntLike | readonly IntLike[], dilation?: IntLike | readonly IntLike[], ceil_mode?: boolean): Tensor;
  /** `max_pool1d(input, kernel_size, stride = [], padding = 0, dilation = 1, ceil_mode = false)`: The maxima of sliding windows along one dimension. */ (input: Tensor, kernel_size: IntLike | readonly IntLike[], stride: IntLike | readonly IntLike[], padding: IntLike | readonly IntLike[], dilation: IntLike | readonly IntLike[], options: { ceil_mode?: boolean }): Tensor;
  /** `max_pool1d(input, kernel_size, stride = [], padding = 0, dilation = 1, ceil_mode = false)`: The maxima of sliding windows along one dimension. */ (input: Tensor, kernel_size: IntLike | readonly IntLike[], stride: IntLike | readonly IntLike[], padding: IntLike | readonly IntLike[], options: { dilation?: IntLike | readonly IntLike[]; ceil_mode?: boolean }): Tensor;
  /** `max_pool1d(input, kernel_size, stride = [], padding = 0, dilation = 1, ceil_mode = false)`: The maxima of sliding windows along one dimension. */ (input: Tensor, kernel_size: IntLike | readonly IntLike[], stride: IntLike | readonly IntLike[], options: { padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; ceil_mode?: boolean }): Tensor;
  /** `max_pool1d(input, kernel_size, stride = [], padding = 0, dilation = 1, ceil_mode = false)`: The maxima of sliding windows along one dimension. */ (input: Tensor, kernel_size: IntLike | readonly IntLike[], options: { stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; ceil_mode?: boolean }): Tensor;
  /** `max_pool1d(input, kernel_size, stride = [], padding = 0, dilation = 1, ceil_mode = false)`: The maxima of sliding windows along one dimension. */ (input: Tensor, options: { kernel_size: IntLike | readonly IntLike[]; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; ceil_mode?: boolean }): Tensor;
  /** `max_pool1d(input, kernel_size, stride = [], padding = 0, dilation = 1, ceil_mode = false)`: The maxima of sliding windows along one dimension. */ (options: { input: Tensor; kernel_size: IntLike | readonly IntLike[]; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; ceil_mode?: boolean }): Tensor;
};
/** The maxima of sliding windows over two dimensions. */
export const max_pool2d = operatorFunction('max_pool2d', [["max_pool2d","Tensor input, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=false"]]) as {
  /** `max_pool2d(input, kernel_size, stride = [], padding = 0, dilation = 1, ceil_mode = false)`: The maxima of sliding windows over two dimensions. */ (input: Tensor, kernel_size: IntLike | readonly IntLike[], stride?: IntLike | readonly IntLike[], padding?: IntLike | readonly IntLike[], dilation?: IntLike | readonly IntLike[], ceil_mode?: boolean): Tensor;
  /** `max_pool2d(input, kernel_size, stride = [], padding = 0, dilation = 1, ceil_mode = false)`: The maxima of sliding windows over two dimensions. */ (input: Tensor, kernel_size: IntLike | readonly IntLike[], stride: IntLike | readonly IntLike[], padding: IntLike | readonly IntLike[], dilation: IntLike | readonly IntLike[], options: { ceil_mode?: boolean }): Tensor;
  /** `max_pool2d(input, kernel_size, stride = [], padding = 0, dilation = 1, ceil_mode = false)`: The maxima of sliding windows over two dimensions. */ (input: Tensor, kernel_size: IntLike | readonly IntLike[], stride: IntLike | readonly IntLike[], padding: IntLike | readonly IntLike[], options: { dilation?: IntLike | readonly IntLike[]; ceil_mode?: boolean }): Tensor;
  /** `max_pool2d(input, kernel_size, stride = [], padding = 0, dilation = 1, ceil_mode = false)`: The maxima of sliding windows over two dimensions. */ (input: Tensor, kernel_size: IntLike | readonly IntLike[], stride: IntLike | readonly IntLike[], options: { padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; ceil_mode?: boolean }): Tensor;
  /** `max_pool2d(input, kernel_size, stride = [], padding = 0, dilation = 1, ceil_mode = false)`: The maxima of sliding windows over two dimensions. */ (input: Tensor, kernel_size: IntLike | readonly IntLike[], options: { stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; ceil_mode?: boolean }): Tensor;
  /** `max_pool2d(input, kernel_size, stride = [], padding = 0, dilation = 1, ceil_mode = false)`: The maxima of sliding windows over two dimensions. */ (input: Tensor, options: { kernel_size: IntLike | readonly IntLike[]; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; ceil_mode?: boolean }): Tensor;
  /** `max_pool2d(input, kernel_size, stride = [], padding = 0, dilation = 1, ceil_mode = false)`: The maxima of sliding windows over two dimensions. */ (options: { input: Tensor; kernel_size: IntLike | readonly IntLike[]; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; ceil_mode?: boolean }): Tensor;
};
/** The maxima of sliding windows over three dimensions. */
export const max_pool3d = operatorFunction('max_pool3d', [["max_pool3d","Tensor input, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=false"]]) as {
  /** `max_pool3d(input, kernel_size, stride = [], padding = 0, dilation = 1, ceil_mode = false)`: The maxima of sliding windows over three dimensions. */ (input: Tensor, kernel_size: IntLike | readonly IntLike[], stride?: IntLike | readonly IntLike[], padding?: IntLike | readonly IntLike[], dilation?: IntLike | readonly IntLike[], ceil_mode?: boolean): Tensor;
  /** `max_pool3d(input, kernel_size, stride = [], padding = 0, dilation = 1, ceil_mode = false)`: The maxima of sliding windows over three dimensions. */ (input: Tensor, kernel_size: IntLike | readonly IntLike[], stride: IntLike | readonly IntLike[], padding: IntLike | readonly IntLike[], dilation: IntLike | readonly IntLike[], options: { ceil_mode?: boolean }): Tensor;
  /** `max_pool3d(input, kernel_size, stride = [], padding = 0, dilation = 1, ceil_mode = false)`: The maxima of sliding windows over three dimensions. */ (input: Tensor, kernel_size: IntLike | readonly IntLike[], stride: IntLike | readonly IntLike[], padding: IntLike | readonly IntLike[], options: { dilation?: IntLike | readonly IntLike[]; ceil_mode?: boolean }): Tensor;
  /** `max_pool3d(input, kernel_size, stride = [], padding = 0, dilation = 1, ceil_mode = false)`: The maxima of sliding windows over three dimensions. */ (input: Tensor, kernel_size: IntLike | readonly IntLike[], stride: IntLike | readonly IntLike[], options: { padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; ceil_mode?: boolean }): Tensor;
  /** `max_pool3d(input, kernel_size, stride = [], padding = 0, dilation = 1, ceil_mode = false)`: The maxima of sliding windows over three dimensions. */ (input: Tensor, kernel_size: IntLike | readonly IntLike[], options: { stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; ceil_mode?: boolean }): Tensor;
  /** `max_pool3d(input, kernel_size, stride = [], padding = 0, dilation = 1, ceil_mode = false)`: The maxima of sliding windows over three dimensions. */ (input: Tensor, options: { kernel_size: IntLike | readonly IntLike[]; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; ceil_mode?: boolean }): Tensor;
  /** `max_pool3d(input, kernel_size, stride = [], padding = 0, dilation = 1, ceil_mode = false)`: The maxima of sliding windows over three dimensions. */ (options: { input: Tensor; kernel_size: IntLike | readonly IntLike[]; stride?: IntLike | readonly IntLike[]; padding?: IntLike | readonly IntLike[]; dilation?: IntLike | readonly IntLike[]; ceil_mode?: boolean }): Tensor;
};
/** The larger of each pair, or NaN if either is. */
export const maximum = operatorFunction('maximum', [["maximum","Tensor input, Tensor other, *, Tensor? out=null",{"out":"maximum.out"}]]) as {
  /** `maximum(input, other, { out = null })`: The larger of each pair, or NaN if either is. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `maximum(input, other, { out = null })`: The larger of each pair, or NaN if either is. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `maximum(input, other, { out = null })`: The larger of each pair, or NaN if either is. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
/** The average, overall or along `dim`. */
export const mean = operatorFunction('mean', [["mean","Tensor input, *, ScalarType? dtype=null, Tensor? out=null",{"out":"mean.dtype_out"}],["mean.dim","Tensor input, int[1]? dim, bool keepdim=false, *, ScalarType? dtype=null, Tensor? out=null",{"out":"mean.out"}]]) as {
  /** `mean(input, { dtype = null, out = null })`: The average, overall or along `dim`. */ (input: Tensor, options?: { dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `mean(input, { dtype = null, out = null })`: The average, overall or along `dim`. */ (options: { input: Tensor; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `mean(input, dim, keepdim = false, { dtype = null, out = null })`: The average, overall or along `dim`. */ (input: Tensor, dim: IntLike | readonly IntLike[] | null, keepdim?: boolean, options?: { dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `mean(input, dim, keepdim = false, { dtype = null, out = null })`: The average, overall or along `dim`. */ (input: Tensor, dim: IntLike | readonly IntLike[] | null, options: { keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `mean(input, dim, keepdim = false, { dtype = null, out = null })`: The average, overall or along `dim`. */ (input: Tensor, options: { dim: IntLike | readonly IntLike[] | null; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `mean(input, dim, keepdim = false, { dtype = null, out = null })`: The average, overall or along `dim`. */ (options: { input: Tensor; dim: IntLike | readonly IntLike[] | null; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
};
/** The middle value, or the lower of two; along `dim`, with its index. */
export const median = operatorFunction('median', [["median","Tensor input"],["median.dim","Tensor input, int dim, bool keepdim=false, *, Tensor[]? out=null",{"out":"median.dim_values","fields":["values","indices"]}]]) as {
  /** `median(input)`: The middle value, or the lower of two; along `dim`, with its index. */ (input: Tensor): Tensor;
  /** `median(input)`: The middle value, or the lower of two; along `dim`, with its index. */ (options: { input: Tensor }): Tensor;
  /** `median(input, dim, keepdim = false, { out = null })`: The middle value, or the lower of two; along `dim`, with its index. */ (input: Tensor, dim: IntLike, keepdim?: boolean, options?: { out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `median(input, dim, keepdim = false, { out = null })`: The middle value, or the lower of two; along `dim`, with its index. */ (input: Tensor, dim: IntLike, options: { keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `median(input, dim, keepdim = false, { out = null })`: The middle value, or the lower of two; along `dim`, with its index. */ (input: Tensor, options: { dim: IntLike; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `median(input, dim, keepdim = false, { out = null })`: The middle value, or the lower of two; along `dim`, with its index. */ (options: { input: Tensor; dim: IntLike; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
};
/** The smallest element; or the smallest along `dim`, with indices; or the smaller of each pair. */
export const min = operatorFunction('min', [["min.other","Tensor input, Tensor other, *, Tensor? out=null",{"out":"min.out"}],["min.dim","Tensor input, int dim, bool keepdim=false, *, Tensor[]? out=null",{"out":"min.dim_min","fields":["values","indices"]}],["min","Tensor input, *, Tensor? out=null",{"out":"min.unary_out"}]]) as {
  /** `min(input, other, { out = null })`: The smallest element; or the smallest along `dim`, with indices; or the smaller of each pair. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `min(input, other, { out = null })`: The smallest element; or the smallest along `dim`, with indices; or the smaller of each pair. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `min(input, other, { out = null })`: The smallest element; or the smallest along `dim`, with indices; or the smaller of each pair. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `min(input, dim, keepdim = false, { out = null })`: The smallest element; or the smallest along `dim`, with indices; or the smaller of each pair. */ (input: Tensor, dim: IntLike, keepdim?: boolean, options?: { out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `min(input, dim, keepdim = false, { out = null })`: The smallest element; or the smallest along `dim`, with indices; or the smaller of each pair. */ (input: Tensor, dim: IntLike, options: { keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `min(input, dim, keepdim = false, { out = null })`: The smallest element; or the smallest along `dim`, with indices; or the smaller of each pair. */ (input: Tensor, options: { dim: IntLike; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `min(input, dim, keepdim = false, { out = null })`: The smallest element; or the smallest along `dim`, with indices; or the smaller of each pair. */ (options: { input: Tensor; dim: IntLike; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `min(input, { out = null })`: The smallest element; or the smallest along `dim`, with indices; or the smaller of each pair. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `min(input, { out = null })`: The smallest element; or the smallest along `dim`, with indices; or the smaller of each pair. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The smaller of each pair, or NaN if either is. */
export const minimum = operatorFunction('minimum', [["minimum","Tensor input, Tensor other, *, Tensor? out=null",{"out":"minimum.out"}]]) as {
  /** `minimum(input, other, { out = null })`: The smaller of each pair, or NaN if either is. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `minimum(input, other, { out = null })`: The smaller of each pair, or NaN if either is. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `minimum(input, other, { out = null })`: The smaller of each pair, or NaN if either is. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
/** The product of two matrices, without broadcasting. */
export const mm = operatorFunction('mm', [["mm","Tensor input, Tensor mat2, *, Tensor? out=null",{"out":"mm.out"}],["mm.dtype","Tensor input, Tensor mat2, ScalarType out_dtype, *, Tensor? out=null",{"out":"mm.dtype_out"}]]) as {
  /** `mm(input, mat2, { out = null })`: The product of two matrices, without broadcasting. */ (input: Tensor, mat2: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `mm(input, mat2, { out = null })`: The product of two matrices, without broadcasting. */ (input: Tensor, options: { mat2: Tensor; out?: Tensor | null }): Tensor;
  /** `mm(input, mat2, { out = null })`: The product of two matrices, without broadcasting. */ (options: { input: Tensor; mat2: Tensor; out?: Tensor | null }): Tensor;
  /** `mm(input, mat2, out_dtype, { out = null })`: The product of two matrices, without broadcasting. */ (input: Tensor, mat2: Tensor, out_dtype: DType, options?: { out?: Tensor | null }): Tensor;
  /** `mm(input, mat2, out_dtype, { out = null })`: The product of two matrices, without broadcasting. */ (input: Tensor, mat2: Tensor, options: { out_dtype: DType; out?: Tensor | null }): Tensor;
  /** `mm(input, mat2, out_dtype, { out = null })`: The product of two matrices, without broadcasting. */ (input: Tensor, options: { mat2: Tensor; out_dtype: DType; out?: Tensor | null }): Tensor;
  /** `mm(input, mat2, out_dtype, { out = null })`: The product of two matrices, without broadcasting. */ (options: { input: Tensor; mat2: Tensor; out_dtype: DType; out?: Tensor | null }): Tensor;
};
/** The most frequent value along `dim`, and an index of it. */
export const mode = operatorFunction('mode', [["mode","Tensor input, int dim=-1, bool keepdim=false, *, Tensor[]? out=null",{"out":"mode.values","fields":["values","indices"]}]]) as {
  /** `mode(input, dim = -1, keepdim = false, { out = null })`: The most frequent value along `dim`, and an index of it. */ (input: Tensor, dim?: IntLike, keepdim?: boolean, options?: { out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `mode(input, dim = -1, keepdim = false, { out = null })`: The most frequent value along `dim`, and an index of it. */ (input: Tensor, dim: IntLike, options: { keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `mode(input, dim = -1, keepdim = false, { out = null })`: The most frequent value along `dim`, and an index of it. */ (input: Tensor, options: { dim?: IntLike; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `mode(input, dim = -1, keepdim = false, { out = null })`: The most frequent value along `dim`, and an index of it. */ (options: { input: Tensor; dim?: IntLike; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
};
/** A view with dimensions moved to new places, the others keeping their order. Another name for `movedim`. */
export const moveaxis = operatorFunction('moveaxis', [["moveaxis.intlist","Tensor input, int[] source, int[] destination"],["moveaxis.int","Tensor input, int source, int destination"]]) as {
  /** `moveaxis(input, source, destination)`: A view with dimensions moved to new places, the others keeping their order. Another name for `movedim`. */ (input: Tensor, source: readonly IntLike[], destination: readonly IntLike[]): Tensor;
  /** `moveaxis(input, source, destination)`: A view with dimensions moved to new places, the others keeping their order. Another name for `movedim`. */ (input: Tensor, source: readonly IntLike[], options: { destination: readonly IntLike[] }): Tensor;
  /** `moveaxis(input, source, destination)`: A view with dimensions moved to new places, the others keeping their order. Another name for `movedim`. */ (input: Tensor, options: { source: readonly IntLike[]; destination: readonly IntLike[] }): Tensor;
  /** `moveaxis(input, source, destination)`: A view with dimensions moved to new places, the others keeping their order. Another name for `movedim`. */ (options: { input: Tensor; source: readonly IntLike[]; destination: readonly IntLike[] }): Tensor;
  /** `moveaxis(input, source, destination)`: A view with dimensions moved to new places, the others keeping their order. Another name for `movedim`. */ (input: Tensor, source: IntLike, destination: IntLike): Tensor;
  /** `moveaxis(input, source, destination)`: A view with dimensions moved to new places, the others keeping their order. Another name for `movedim`. */ (input: Tensor, source: IntLike, options: { destination: IntLike }): Tensor;
  /** `moveaxis(input, source, destination)`: A view with dimensions moved to new places, the others keeping their order. Another name for `movedim`. */ (input: Tensor, options: { source: IntLike; destination: IntLike }): Tensor;
  /** `moveaxis(input, source, destination)`: A view with dimensions moved to new places, the others keeping their order. Another name for `movedim`. */ (options: { input: Tensor; source: IntLike; destination: IntLike }): Tensor;
};
/** A view with dimensions moved to new places, the others keeping their order. */
export const movedim = operatorFunction('movedim', [["movedim.intlist","Tensor input, int[] source, int[] destination"],["movedim.int","Tensor input, int source, int destination"]]) as {
  /** `movedim(input, source, destination)`: A view with dimensions moved to new places, the others keeping their order. */ (input: Tensor, source: readonly IntLike[], destination: readonly IntLike[]): Tensor;
  /** `movedim(input, source, destination)`: A view with dimensions moved to new places, the others keeping their order. */ (input: Tensor, source: readonly IntLike[], options: { destination: readonly IntLike[] }): Tensor;
  /** `movedim(input, source, destination)`: A view with dimensions moved to new places, the others keeping their order. */ (input: Tensor, options: { source: readonly IntLike[]; destination: readonly IntLike[] }): Tensor;
  /** `movedim(input, source, destination)`: A view with dimensions moved to new places, the others keeping their order. */ (options: { input: Tensor; source: readonly IntLike[]; destination: readonly IntLike[] }): Tensor;
  /** `movedim(input, source, destination)`: A view with dimensions moved to new places, the others keeping their order. */ (input: Tensor, source: IntLike, destination: IntLike): Tensor;
  /** `movedim(input, source, destination)`: A view with dimensions moved to new places, the others keeping their order. */ (input: Tensor, source: IntLike, options: { destination: IntLike }): Tensor;
  /** `movedim(input, source, destination)`: A view with dimensions moved to new places, the others keeping their order. */ (input: Tensor, options: { source: IntLike; destination: IntLike }): Tensor;
  /** `movedim(input, source, destination)`: A view with dimensions moved to new places, the others keeping their order. */ (options: { input: Tensor; source: IntLike; destination: IntLike }): Tensor;
};
/** Sorts along the first dimension, without indices. */
export const msort = operatorFunction('msort', [["msort","Tensor input, *, Tensor? out=null",{"out":"msort.out"}]]) as {
  /** `msort(input, { out = null })`: Sorts along the first dimension, without indices. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `msort(input, { out = null })`: Sorts along the first dimension, without indices. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** `input * other`, element by element. */
export const mul = operatorFunction('mul', [["mul.Tensor","Operand input, Operand other, *, Tensor? out=null",{"out":"mul.out"}]]) as {
  /** `mul(input, other, { out = null })`: `input * other`, element by element. */ (input: Tensor | Scalar, other: Tensor | Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `mul(input, other, { out = null })`: `input * other`, element by element. */ (input: Tensor | Scalar, options: { other: Tensor | Scalar; out?: Tensor | null }): Tensor;
  /** `mul(input, other, { out = null })`: `input * other`, element by element. */ (options: { input: Tensor | Scalar; other: Tensor | Scalar; out?: Tensor | null }): Tensor;
};
/** Draws indices from each row, in proportion to the row's weights. */
export const multinomial = operatorFunction('multinomial', [["multinomial","Tensor input, int num_samples, bool replacement=false, *, Generator? generator=null, Tensor? out=null",{"out":"multinomial.out"}]]) as {
  /** `multinomial(input, num_samples, replacement = false, { generator = null, out = null })`: Draws indices from each row, in proportion to the row's weights. */ (input: Tensor, num_samples: IntLike, replacement?: boolean, options?: { generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `multinomial(input, num_samples, replacement = false, { generator = null, out = null })`: Draws indices from each row, in proportion to the row's weights. */ (input: Tensor, num_samples: IntLike, options: { replacement?: boolean; generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `multinomial(input, num_samples, replacement = false, { generator = null, out = null })`: Draws indices from each row, in proportion to the row's weights. */ (input: Tensor, options: { num_samples: IntLike; replacement?: boolean; generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `multinomial(input, num_samples, replacement = false, { generator = null, out = null })`: Draws indices from each row, in proportion to the row's weights. */ (options: { input: Tensor; num_samples: IntLike; replacement?: boolean; generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
};
/** `input * other`, element by element. Another name for `mul`. */
export const multiply = operatorFunction('multiply', [["multiply.Tensor","Operand input, Operand other, *, Tensor? out=null",{"out":"multiply.out"}]]) as {
  /** `multiply(input, other, { out = null })`: `input * other`, element by element. Another name for `mul`. */ (input: Tensor | Scalar, other: Tensor | Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `multiply(input, other, { out = null })`: `input * other`, element by element. Another name for `mul`. */ (input: Tensor | Scalar, options: { other: Tensor | Scalar; out?: Tensor | null }): Tensor;
  /** `multiply(input, other, { out = null })`: `input * other`, element by element. Another name for `mul`. */ (options: { input: Tensor | Scalar; other: Tensor | Scalar; out?: Tensor | null }): Tensor;
};
/** The product of a matrix and a vector. */
export const mv = operatorFunction('mv', [["mv","Tensor input, Tensor vec, *, Tensor? out=null",{"out":"mv.out"}]]) as {
  /** `mv(input, vec, { out = null })`: The product of a matrix and a vector. */ (input: Tensor, vec: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `mv(input, vec, { out = null })`: The product of a matrix and a vector. */ (input: Tensor, options: { vec: Tensor; out?: Tensor | null }): Tensor;
  /** `mv(input, vec, { out = null })`: The product of a matrix and a vector. */ (options: { input: Tensor; vec: Tensor; out?: Tensor | null }): Tensor;
};
/** The logarithm of the multivariate gamma function in `p` dimensions. */
export const mvlgamma = operatorFunction('mvlgamma', [["mvlgamma","Tensor input, int p, *, Tensor? out=null",{"out":"mvlgamma.out"}]]) as {
  /** `mvlgamma(input, p, { out = null })`: The logarithm of the multivariate gamma function in `p` dimensions. */ (input: Tensor, p: IntLike, options?: { out?: Tensor | null }): Tensor;
  /** `mvlgamma(input, p, { out = null })`: The logarithm of the multivariate gamma function in `p` dimensions. */ (input: Tensor, options: { p: IntLike; out?: Tensor | null }): Tensor;
  /** `mvlgamma(input, p, { out = null })`: The logarithm of the multivariate gamma function in `p` dimensions. */ (options: { input: Tensor; p: IntLike; out?: Tensor | null }): Tensor;
};
/** Replaces NaN by zero and infinities by the dtype's limits, or by the given numbers. */
export const nan_to_num = operatorFunction('nan_to_num', [["nan_to_num","Tensor input, float? nan=null, float? posinf=null, float? neginf=null, *, Tensor? out=null",{"out":"nan_to_num.out"}]]) as {
  /** `nan_to_num(input, nan = null, posinf = null, neginf = null, { out = null })`: Replaces NaN by zero and infinities by the dtype's limits, or by the given numbers. */ (input: Tensor, nan?: FloatLike | null, posinf?: FloatLike | null, neginf?: FloatLike | null, options?: { out?: Tensor | null }): Tensor;
  /** `nan_to_num(input, nan = null, posinf = null, neginf = null, { out = null })`: Replaces NaN by zero and infinities by the dtype's limits, or by the given numbers. */ (input: Tensor, nan: FloatLike | null, posinf: FloatLike | null, options: { neginf?: FloatLike | null; out?: Tensor | null }): Tensor;
  /** `nan_to_num(input, nan = null, posinf = null, neginf = null, { out = null })`: Replaces NaN by zero and infinities by the dtype's limits, or by the given numbers. */ (input: Tensor, nan: FloatLike | null, options: { posinf?: FloatLike | null; neginf?: FloatLike | null; out?: Tensor | null }): Tensor;
  /** `nan_to_num(input, nan = null, posinf = null, neginf = null, { out = null })`: Replaces NaN by zero and infinities by the dtype's limits, or by the given numbers. */ (input: Tensor, options: { nan?: FloatLike | null; posinf?: FloatLike | null; neginf?: FloatLike | null; out?: Tensor | null }): Tensor;
  /** `nan_to_num(input, nan = null, posinf = null, neginf = null, { out = null })`: Replaces NaN by zero and infinities by the dtype's limits, or by the given numbers. */ (options: { input: Tensor; nan?: FloatLike | null; posinf?: FloatLike | null; neginf?: FloatLike | null; out?: Tensor | null }): Tensor;
};
/** Replaces NaN by zero and infinities by the dtype's limits, or by the given numbers. This form works in place. */
export const nan_to_num_ = operatorFunction('nan_to_num_', [["nan_to_num_","Tensor input, float? nan=null, float? posinf=null, float? neginf=null"]]) as {
  /** `nan_to_num_(input, nan = null, posinf = null, neginf = null)`: Replaces NaN by zero and infinities by the dtype's limits, or by the given numbers. This form works in place. */ (input: Tensor, nan?: FloatLike | null, posinf?: FloatLike | null, neginf?: FloatLike | null): Tensor;
  /** `nan_to_num_(input, nan = null, posinf = null, neginf = null)`: Replaces NaN by zero and infinities by the dtype's limits, or by the given numbers. This form works in place. */ (input: Tensor, nan: FloatLike | null, posinf: FloatLike | null, options: { neginf?: FloatLike | null }): Tensor;
  /** `nan_to_num_(input, nan = null, posinf = null, neginf = null)`: Replaces NaN by zero and infinities by the dtype's limits, or by the given numbers. This form works in place. */ (input: Tensor, nan: FloatLike | null, options: { posinf?: FloatLike | null; neginf?: FloatLike | null }): Tensor;
  /** `nan_to_num_(input, nan = null, posinf = null, neginf = null)`: Replaces NaN by zero and infinities by the dtype's limits, or by the given numbers. This form works in place. */ (input: Tensor, options: { nan?: FloatLike | null; posinf?: FloatLike | null; neginf?: FloatLike | null }): Tensor;
  /** `nan_to_num_(input, nan = null, posinf = null, neginf = null)`: Replaces NaN by zero and infinities by the dtype's limits, or by the given numbers. This form works in place. */ (options: { input: Tensor; nan?: FloatLike | null; posinf?: FloatLike | null; neginf?: FloatLike | null }): Tensor;
};
/** `mean`, ignoring NaNs. */
export const nanmean = operatorFunction('nanmean', [["nanmean","Tensor input, int[1]? dim=null, bool keepdim=false, *, ScalarType? dtype=null, Tensor? out=null",{"out":"nanmean.out"}]]) as {
  /** `nanmean(input, dim = null, keepdim = false, { dtype = null, out = null })`: `mean`, ignoring NaNs. */ (input: Tensor, dim?: IntLike | readonly IntLike[] | null, keepdim?: boolean, options?: { dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `nanmean(input, dim = null, keepdim = false, { dtype = null, out = null })`: `mean`, ignoring NaNs. */ (input: Tensor, dim: IntLike | readonly IntLike[] | null, options: { keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `nanmean(input, dim = null, keepdim = false, { dtype = null, out = null })`: `mean`, ignoring NaNs. */ (input: Tensor, options: { dim?: IntLike | readonly IntLike[] | null; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `nanmean(input, dim = null, keepdim = false, { dtype = null, out = null })`: `mean`, ignoring NaNs. */ (options: { input: Tensor; dim?: IntLike | readonly IntLike[] | null; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
};
/** `median`, ignoring NaNs. */
export const nanmedian = operatorFunction('nanmedian', [["nanmedian","Tensor input"],["nanmedian.dim","Tensor input, int dim, bool keepdim=false, *, Tensor[]? out=null",{"out":"nanmedian.dim_values","fields":["values","indices"]}]]) as {
  /** `nanmedian(input)`: `median`, ignoring NaNs. */ (input: Tensor): Tensor;
  /** `nanmedian(input)`: `median`, ignoring NaNs. */ (options: { input: Tensor }): Tensor;
  /** `nanmedian(input, dim, keepdim = false, { out = null })`: `median`, ignoring NaNs. */ (input: Tensor, dim: IntLike, keepdim?: boolean, options?: { out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `nanmedian(input, dim, keepdim = false, { out = null })`: `median`, ignoring NaNs. */ (input: Tensor, dim: IntLike, options: { keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `nanmedian(input, dim, keepdim = false, { out = null })`: `median`, ignoring NaNs. */ (input: Tensor, options: { dim: IntLike; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `nanmedian(input, dim, keepdim = false, { out = null })`: `median`, ignoring NaNs. */ (options: { input: Tensor; dim: IntLike; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
};
/** `quantile`, ignoring NaNs. */
export const nanquantile = operatorFunction('nanquantile', [["nanquantile","Tensor input, Tensor q, int? dim=null, bool keepdim=false, *, str interpolation='linear', Tensor? out=null",{"out":"nanquantile.out"}],["nanquantile.scalar","Tensor input, float q, int? dim=null, bool keepdim=false, *, str interpolation='linear', Tensor? out=null",{"out":"nanquantile.scalar_out"}]]) as {
  /** `nanquantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })`: `quantile`, ignoring NaNs. */ (input: Tensor, q: Tensor, dim?: IntLike | null, keepdim?: boolean, options?: { interpolation?: string; out?: Tensor | null }): Tensor;
  /** `nanquantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })`: `quantile`, ignoring NaNs. */ (input: Tensor, q: Tensor, dim: IntLike | null, options: { keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `nanquantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })`: `quantile`, ignoring NaNs. */ (input: Tensor, q: Tensor, options: { dim?: IntLike | null; keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `nanquantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })`: `quantile`, ignoring NaNs. */ (input: Tensor, options: { q: Tensor; dim?: IntLike | null; keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `nanquantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })`: `quantile`, ignoring NaNs. */ (options: { input: Tensor; q: Tensor; dim?: IntLike | null; keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `nanquantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })`: `quantile`, ignoring NaNs. */ (input: Tensor, q: FloatLike, dim?: IntLike | null, keepdim?: boolean, options?: { interpolation?: string; out?: Tensor | null }): Tensor;
  /** `nanquantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })`: `quantile`, ignoring NaNs. */ (input: Tensor, q: FloatLike, dim: IntLike | null, options: { keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `nanquantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })`: `quantile`, ignoring NaNs. */ (input: Tensor, q: FloatLike, options: { dim?: IntLike | null; keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `nanquantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })`: `quantile`, ignoring NaNs. */ (input: Tensor, options: { q: FloatLike; dim?: IntLike | null; keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `nanquantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })`: `quantile`, ignoring NaNs. */ (options: { input: Tensor; q: FloatLike; dim?: IntLike | null; keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
};
/** `sum`, ignoring NaNs. */
export const nansum = operatorFunction('nansum', [["nansum","Tensor input, int[1]? dim=null, bool keepdim=false, *, ScalarType? dtype=null, Tensor? out=null",{"out":"nansum.out"}]]) as {
  /** `nansum(input, dim = null, keepdim = false, { dtype = null, out = null })`: `sum`, ignoring NaNs. */ (input: Tensor, dim?: IntLike | readonly IntLike[] | null, keepdim?: boolean, options?: { dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `nansum(input, dim = null, keepdim = false, { dtype = null, out = null })`: `sum`, ignoring NaNs. */ (input: Tensor, dim: IntLike | readonly IntLike[] | null, options: { keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `nansum(input, dim = null, keepdim = false, { dtype = null, out = null })`: `sum`, ignoring NaNs. */ (input: Tensor, options: { dim?: IntLike | readonly IntLike[] | null; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `nansum(input, dim = null, keepdim = false, { dtype = null, out = null })`: `sum`, ignoring NaNs. */ (options: { input: Tensor; dim?: IntLike | readonly IntLike[] | null; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
};
/** A view of `length` slices along `dim`, from `start`. */
export const narrow = operatorFunction('narrow', [["narrow.Tensor","Tensor input, int dim, Tensor start, int length"],["narrow","Tensor input, int dim, int start, int length"]]) as {
  /** `narrow(input, dim, start, length)`: A view of `length` slices along `dim`, from `start`. */ (input: Tensor, dim: IntLike, start: Tensor, length: IntLike): Tensor;
  /** `narrow(input, dim, start, length)`: A view of `length` slices along `dim`, from `start`. */ (input: Tensor, dim: IntLike, start: Tensor, options: { length: IntLike }): Tensor;
  /** `narrow(input, dim, start, length)`: A view of `length` slices along `dim`, from `start`. */ (input: Tensor, dim: IntLike, options: { start: Tensor; length: IntLike }): Tensor;
  /** `narrow(input, dim, start, length)`: A view of `length` slices along `dim`, from `start`. */ (input: Tensor, options: { dim: IntLike; start: Tensor; length: IntLike }): Tensor;
  /** `narrow(input, dim, start, length)`: A view of `length` slices along `dim`, from `start`. */ (options: { input: Tensor; dim: IntLike; start: Tensor; length: IntLike }): Tensor;
  /** `narrow(input, dim, start, length)`: A view of `length` slices along `dim`, from `start`. */ (input: Tensor, dim: IntLike, start: IntLike, length: IntLike): Tensor;
  /** `narrow(input, dim, start, length)`: A view of `length` slices along `dim`, from `start`. */ (input: Tensor, dim: IntLike, start: IntLike, options: { length: IntLike }): Tensor;
  /** `narrow(input, dim, start, length)`: A view of `length` slices along `dim`, from `start`. */ (input: Tensor, dim: IntLike, options: { start: IntLike; length: IntLike }): Tensor;
  /** `narrow(input, dim, start, length)`: A view of `length` slices along `dim`, from `start`. */ (input: Tensor, options: { dim: IntLike; start: IntLike; length: IntLike }): Tensor;
  /** `narrow(input, dim, start, length)`: A view of `length` slices along `dim`, from `start`. */ (options: { input: Tensor; dim: IntLike; start: IntLike; length: IntLike }): Tensor;
};
/** A view of `length` slices along `dim`, from `start`. This form copies, where the plain one gives a view. */
export const narrow_copy = operatorFunction('narrow_copy', [["narrow_copy","Tensor input, int dim, int start, int length, *, Tensor? out=null",{"out":"narrow_copy.out"}]]) as {
  /** `narrow_copy(input, dim, start, length, { out = null })`: A view of `length` slices along `dim`, from `start`. This form copies, where the plain one gives a view. */ (input: Tensor, dim: IntLike, start: IntLike, length: IntLike, options?: { out?: Tensor | null }): Tensor;
  /** `narrow_copy(input, dim, start, length, { out = null })`: A view of `length` slices along `dim`, from `start`. This form copies, where the plain one gives a view. */ (input: Tensor, dim: IntLike, start: IntLike, options: { length: IntLike; out?: Tensor | null }): Tensor;
  /** `narrow_copy(input, dim, start, length, { out = null })`: A view of `length` slices along `dim`, from `start`. This form copies, where the plain one gives a view. */ (input: Tensor, dim: IntLike, options: { start: IntLike; length: IntLike; out?: Tensor | null }): Tensor;
  /** `narrow_copy(input, dim, start, length, { out = null })`: A view of `length` slices along `dim`, from `start`. This form copies, where the plain one gives a view. */ (input: Tensor, options: { dim: IntLike; start: IntLike; length: IntLike; out?: Tensor | null }): Tensor;
  /** `narrow_copy(input, dim, start, length, { out = null })`: A view of `length` slices along `dim`, from `start`. This form copies, where the plain one gives a view. */ (options: { input: Tensor; dim: IntLike; start: IntLike; length: IntLike; out?: Tensor | null }): Tensor;
};
/** Interleaves the channels of `groups` groups. Another name for `channel_shuffle`. */
export const native_channel_shuffle = operatorFunction('native_channel_shuffle', [["native_channel_shuffle","Tensor input, int groups"]]) as {
  /** `native_channel_shuffle(input, groups)`: Interleaves the channels of `groups` groups. Another name for `channel_shuffle`. */ (input: Tensor, groups: IntLike): Tensor;
  /** `native_channel_shuffle(input, groups)`: Interleaves the channels of `groups` groups. Another name for `channel_shuffle`. */ (input: Tensor, options: { groups: IntLike }): Tensor;
  /** `native_channel_shuffle(input, groups)`: Interleaves the channels of `groups` groups. Another name for `channel_shuffle`. */ (options: { input: Tensor; groups: IntLike }): Tensor;
};
/** `group_norm`, with the means and the inverse standard deviations too. */
export const native_group_norm = operatorFunction('native_group_norm', [["native_group_norm","Tensor input, Tensor? weight, Tensor? bias, int N, int C, int HxW, int group, float eps"]]) as {
  /** `native_group_norm(input, weight, bias, N, C, HxW, group, eps)`: `group_norm`, with the means and the inverse standard deviations too. */ (input: Tensor, weight: Tensor | null, bias: Tensor | null, N: IntLike, C: IntLike, HxW: IntLike, group: IntLike, eps: FloatLike): [Tensor, Tensor, Tensor];
  /** `native_group_norm(input, weight, bias, N, C, HxW, group, eps)`: `group_norm`, with the means and the inverse standard deviations too. */ (input: Tensor, weight: Tensor | null, bias: Tensor | null, N: IntLike, C: IntLike, HxW: IntLike, group: IntLike, options: { eps: FloatLike }): [Tensor, Tensor, Tensor];
  /** `native_group_norm(input, weight, bias, N, C, HxW, group, eps)`: `group_norm`, with the means and the inverse standard deviations too. */ (input: Tensor, weight: Tensor | null, bias: Tensor | null, N: IntLike, C: IntLike, HxW: IntLike, options: { group: IntLike; eps: FloatLike }): [Tensor, Tensor, Tensor];
  /** `native_group_norm(input, weight, bias, N, C, HxW, group, eps)`: `group_norm`, with the means and the inverse standard deviations too. */ (input: Tensor, weight: Tensor | null, bias: Tensor | null, N: IntLike, C: IntLike, options: { HxW: IntLike; group: IntLike; eps: FloatLike }): [Tensor, Tensor, Tensor];
  /** `native_group_norm(input, weight, bias, N, C, HxW, group, eps)`: `group_norm`, with the means and the inverse standard deviations too. */ (input: Tensor, weight: Tensor | null, bias: Tensor | null, N: IntLike, options: { C: IntLike; HxW: IntLike; group: IntLike; eps: FloatLike }): [Tensor, Tensor, Tensor];
  /** `native_group_norm(input, weight, bias, N, C, HxW, group, eps)`: `group_norm`, with the means and the inverse standard deviations too. */ (input: Tensor, weight: Tensor | null, bias: Tensor | null, options: { N: IntLike; C: IntLike; HxW: IntLike; group: IntLike; eps: FloatLike }): [Tensor, Tensor, Tensor];
  /** `native_group_norm(input, weight, bias, N, C, HxW, group, eps)`: `group_norm`, with the means and the inverse standard deviations too. */ (input: Tensor, weight: Tensor | null, options: { bias: Tensor | null; N: IntLike; C: IntLike; HxW: IntLike; group: IntLike; eps: FloatLike }): [Tensor, Tensor, Tensor];
  /** `native_group_norm(input, weight, bias, N, C, HxW, group, eps)`: `group_norm`, with the means and the inverse standard deviations too. */ (input: Tensor, options: { weight: Tensor | null; bias: Tensor | null; N: IntLike; C: IntLike; HxW: IntLike; group: IntLike; eps: FloatLike }): [Tensor, Tensor, Tensor];
  /** `native_group_norm(input, weight, bias, N, C, HxW, group, eps)`: `group_norm`, with the means and the inverse standard deviations too. */ (options: { input: Tensor; weight: Tensor | null; bias: Tensor | null; N: IntLike; C: IntLike; HxW: IntLike; group: IntLike; eps: FloatLike }): [Tensor, Tensor, Tensor];
};
/** `layer_norm`, with the means and the inverse standard deviations too. */
export const native_layer_norm = operatorFunction('native_layer_norm', [["native_layer_norm","Tensor input, int[] normalized_shape, Tensor? weight, Tensor? bias, float eps"]]) as {
  /** `native_layer_norm(input, normalized_shape, weight, bias, eps)`: `layer_norm`, with the means and the inverse standard deviations too. */ (input: Tensor, normalized_shape: readonly IntLike[], weight: Tensor | null, bias: Tensor | null, eps: FloatLike): [Tensor, Tensor, Tensor];
  /** `native_layer_norm(input, normalized_shape, weight, bias, eps)`: `layer_norm`, with the means and the inverse standard deviations too. */ (input: Tensor, normalized_shape: readonly IntLike[], weight: Tensor | null, bias: Tensor | null, options: { eps: FloatLike }): [Tensor, Tensor, Tensor];
  /** `native_layer_norm(input, normalized_shape, weight, bias, eps)`: `layer_norm`, with the means and the inverse standard deviations too. */ (input: Tensor, normalized_shape: readonly IntLike[], weight: Tensor | null, options: { bias: Tensor | null; eps: FloatLike }): [Tensor, Tensor, Tensor];
  /** `native_layer_norm(input, normalized_shape, weight, bias, eps)`: `layer_norm`, with the means and the inverse standard deviations too. */ (input: Tensor, normalized_shape: readonly IntLike[], options: { weight: Tensor | null; bias: Tensor | null; eps: FloatLike }): [Tensor, Tensor, Tensor];
  /** `native_layer_norm(input, normalized_shape, weight, bias, eps)`: `layer_norm`, with the means and the inverse standard deviations too. */ (input: Tensor, options: { normalized_shape: readonly IntLike[]; weight: Tensor | null; bias: Tensor | null; eps: FloatLike }): [Tensor, Tensor, Tensor];
  /** `native_layer_norm(input, normalized_shape, weight, bias, eps)`: `layer_norm`, with the means and the inverse standard deviations too. */ (options: { input: Tensor; normalized_shape: readonly IntLike[]; weight: Tensor | null; bias: Tensor | null; eps: FloatLike }): [Tensor, Tensor, Tensor];
};
/** Where `input` differs from `other`. */
export const ne = operatorFunction('ne', [["ne.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"ne.Tensor_out"}],["ne.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"ne.Scalar_out"}]]) as {
  /** `ne(input, other, { out = null })`: Where `input` differs from `other`. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `ne(input, other, { out = null })`: Where `input` differs from `other`. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `ne(input, other, { out = null })`: Where `input` differs from `other`. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `ne(input, other, { out = null })`: Where `input` differs from `other`. */ (input: Tensor, other: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `ne(input, other, { out = null })`: Where `input` differs from `other`. */ (input: Tensor, options: { other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `ne(input, other, { out = null })`: Where `input` differs from `other`. */ (options: { input: Tensor; other: ScalarLike; out?: Tensor | null }): Tensor;
};
/** `-input`. */
export const neg = operatorFunction('neg', [["neg","Tensor input, *, Tensor? out=null",{"out":"neg.out"}]]) as {
  /** `neg(input, { out = null })`: `-input`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `neg(input, { out = null })`: `-input`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** `-input`. This form works in place. */
export const neg_ = operatorFunction('neg_', [["neg_","Tensor input"]]) as {
  /** `neg_(input)`: `-input`. This form works in place. */ (input: Tensor): Tensor;
  /** `neg_(input)`: `-input`. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** `-input`. Another name for `neg`. */
export const negative = operatorFunction('negative', [["negative","Tensor input, *, Tensor? out=null",{"out":"negative.out"}]]) as {
  /** `negative(input, { out = null })`: `-input`. Another name for `neg`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `negative(input, { out = null })`: `-input`. Another name for `neg`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** `-input`. Another name for `neg`. This form works in place. */
export const negative_ = operatorFunction('negative_', [["negative_","Tensor input"]]) as {
  /** `negative_(input)`: `-input`. Another name for `neg`. This form works in place. */ (input: Tensor): Tensor;
  /** `negative_(input)`: `-input`. Another name for `neg`. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** The next floating point number after `input`, towards `other`. */
export const nextafter = operatorFunction('nextafter', [["nextafter","Tensor input, Tensor other, *, Tensor? out=null",{"out":"nextafter.out"}]]) as {
  /** `nextafter(input, other, { out = null })`: The next floating point number after `input`, towards `other`. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `nextafter(input, other, { out = null })`: The next floating point number after `input`, towards `other`. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `nextafter(input, other, { out = null })`: The next floating point number after `input`, towards `other`. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
/** The indices of the nonzero elements, cut or padded to `size` rows. */
export const nonzero_static = operatorFunction('nonzero_static', [["nonzero_static","Tensor input, *, int size, int fill_value=-1, Tensor? out=null",{"out":"nonzero_static.out"}]]) as {
  /** `nonzero_static(input, { size, fill_value = -1, out = null })`: The indices of the nonzero elements, cut or padded to `size` rows. */ (input: Tensor, options: { size: IntLike; fill_value?: IntLike; out?: Tensor | null }): Tensor;
  /** `nonzero_static(input, { size, fill_value = -1, out = null })`: The indices of the nonzero elements, cut or padded to `size` rows. */ (options: { input: Tensor; size: IntLike; fill_value?: IntLike; out?: Tensor | null }): Tensor;
};
/** Draws from normal distributions with the given means and standard deviations. */
export const normal = operatorFunction('normal', [["normal.Tensor_Tensor","Tensor mean, Tensor std, *, Generator? generator=null, Tensor? out=null",{"out":"normal.Tensor_Tensor_out"}],["normal.Tensor_float","Tensor mean, float std=1, *, Generator? generator=null, Tensor? out=null",{"out":"normal.Tensor_float_out"}],["normal.float_Tensor","float mean, Tensor std, *, Generator? generator=null, Tensor? out=null",{"out":"normal.float_Tensor_out"}],["normal.float_float","float mean, float std, int[] size, *, Generator? generator=null, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["normal.float_float_out","float mean, float std, int[] size, *, Generator? generator=null, Tensor out"]]) as {
  /** `normal(mean, std, { generator = null, out = null })`: Draws from normal distributions with the given means and standard deviations. */ (mean: Tensor, std: Tensor, options?: { generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `normal(mean, std, { generator = null, out = null })`: Draws from normal distributions with the given means and standard deviations. */ (mean: Tensor, options: { std: Tensor; generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `normal(mean, std, { generator = null, out = null })`: Draws from normal distributions with the given means and standard deviations. */ (options: { mean: Tensor; std: Tensor; generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `normal(mean, std = 1, { generator = null, out = null })`: Draws from normal distributions with the given means and standard deviations. */ (mean: Tensor, std?: FloatLike, options?: { generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `normal(mean, std = 1, { generator = null, out = null })`: Draws from normal distributions with the given means and standard deviations. */ (mean: Tensor, options: { std?: FloatLike; generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `normal(mean, std = 1, { generator = null, out = null })`: Draws from normal distributions with the given means and standard deviations. */ (options: { mean: Tensor; std?: FloatLike; generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `normal(mean, std, { generator = null, out = null })`: Draws from normal distributions with the given means and standard deviations. */ (mean: FloatLike, std: Tensor, options?: { generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `normal(mean, std, { generator = null, out = null })`: Draws from normal distributions with the given means and standard deviations. */ (mean: FloatLike, options: { std: Tensor; generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `normal(mean, std, { generator = null, out = null })`: Draws from normal distributions with the given means and standard deviations. */ (options: { mean: FloatLike; std: Tensor; generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `normal(mean, std, size, { generator = null, dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Draws from normal distributions with the given means and standard deviations. */ (mean: FloatLike, std: FloatLike, size: readonly IntLike[], options?: { generator?: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `normal(mean, std, size, { generator = null, dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Draws from normal distributions with the given means and standard deviations. */ (mean: FloatLike, std: FloatLike, options: { size: readonly IntLike[]; generator?: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `normal(mean, std, size, { generator = null, dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Draws from normal distributions with the given means and standard deviations. */ (mean: FloatLike, options: { std: FloatLike; size: readonly IntLike[]; generator?: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `normal(mean, std, size, { generator = null, dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Draws from normal distributions with the given means and standard deviations. */ (options: { mean: FloatLike; std: FloatLike; size: readonly IntLike[]; generator?: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `normal(mean, std, size, { generator = null, out })`: Draws from normal distributions with the given means and standard deviations. */ (mean: FloatLike, std: FloatLike, size: readonly IntLike[], options: { generator?: GeneratorBase | null; out: Tensor }): Tensor;
  /** `normal(mean, std, size, { generator = null, out })`: Draws from normal distributions with the given means and standard deviations. */ (mean: FloatLike, std: FloatLike, options: { size: readonly IntLike[]; generator?: GeneratorBase | null; out: Tensor }): Tensor;
  /** `normal(mean, std, size, { generator = null, out })`: Draws from normal distributions with the given means and standard deviations. */ (mean: FloatLike, options: { std: FloatLike; size: readonly IntLike[]; generator?: GeneratorBase | null; out: Tensor }): Tensor;
  /** `normal(mean, std, size, { generator = null, out })`: Draws from normal distributions with the given means and standard deviations. */ (options: { mean: FloatLike; std: FloatLike; size: readonly IntLike[]; generator?: GeneratorBase | null; out: Tensor }): Tensor;
};
/** Where `input` differs from `other`. Another name for `ne`. */
export const not_equal = operatorFunction('not_equal', [["not_equal.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"not_equal.Tensor_out"}],["not_equal.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"not_equal.Scalar_out"}]]) as {
  /** `not_equal(input, other, { out = null })`: Where `input` differs from `other`. Another name for `ne`. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `not_equal(input, other, { out = null })`: Where `input` differs from `other`. Another name for `ne`. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `not_equal(input, other, { out = null })`: Where `input` differs from `other`. Another name for `ne`. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `not_equal(input, other, { out = null })`: Where `input` differs from `other`. Another name for `ne`. */ (input: Tensor, other: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `not_equal(input, other, { out = null })`: Where `input` differs from `other`. Another name for `ne`. */ (input: Tensor, options: { other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `not_equal(input, other, { out = null })`: Where `input` differs from `other`. Another name for `ne`. */ (options: { input: Tensor; other: ScalarLike; out?: Tensor | null }): Tensor;
};
/** A tensor of ones. */
export const ones = operatorFunction('ones', [["ones","int[] size, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["ones.out","int[] size, *, Tensor out"]]) as {
  /** `ones(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A tensor of ones. */ (size: readonly IntLike[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `ones(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A tensor of ones. */ (options: { size: readonly IntLike[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `ones(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A tensor of ones. */ (...size: IntLike[]): Tensor;
  /** `ones(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A tensor of ones. */ (...args: [...size: IntLike[], options: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }]): Tensor;
  /** `ones(size, { out })`: A tensor of ones. */ (size: readonly IntLike[], options: { out: Tensor }): Tensor;
  /** `ones(size, { out })`: A tensor of ones. */ (options: { size: readonly IntLike[]; out: Tensor }): Tensor;
  /** `ones(size, { out })`: A tensor of ones. */ (...args: [...size: IntLike[], options: { out: Tensor }]): Tensor;
};
/** Ones in the shape, dtype and device of `input`. */
export const ones_like = operatorFunction('ones_like', [["ones_like","Tensor input, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"]]) as {
  /** `ones_like(input, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: Ones in the shape, dtype and device of `input`. */ (input: Tensor, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `ones_like(input, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: Ones in the shape, dtype and device of `input`. */ (options: { input: Tensor; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
};
/** Multiplies out Householder reflectors, such as `geqrf` gives. Another name for `linalg.householder_product`. */
export const orgqr = operatorFunction('orgqr', [["orgqr","Tensor input, Tensor input2, *, Tensor? out=null",{"out":"orgqr.out"}]]) as {
  /** `orgqr(input, input2, { out = null })`: Multiplies out Householder reflectors, such as `geqrf` gives. Another name for `linalg.householder_product`. */ (input: Tensor, input2: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `orgqr(input, input2, { out = null })`: Multiplies out Householder reflectors, such as `geqrf` gives. Another name for `linalg.householder_product`. */ (input: Tensor, options: { input2: Tensor; out?: Tensor | null }): Tensor;
  /** `orgqr(input, input2, { out = null })`: Multiplies out Householder reflectors, such as `geqrf` gives. Another name for `linalg.householder_product`. */ (options: { input: Tensor; input2: Tensor; out?: Tensor | null }): Tensor;
};
/** Multiplies by the Q that `geqrf` packed. */
export const ormqr = operatorFunction('ormqr', [["ormqr","Tensor input, Tensor input2, Tensor input3, bool left=true, bool transpose=false, *, Tensor? out=null",{"out":"ormqr.out"}]]) as {
  /** `ormqr(input, input2, input3, left = true, transpose = false, { out = null })`: Multiplies by the Q that `geqrf` packed. */ (input: Tensor, input2: Tensor, input3: Tensor, left?: boolean, transpose?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `ormqr(input, input2, input3, left = true, transpose = false, { out = null })`: Multiplies by the Q that `geqrf` packed. */ (input: Tensor, input2: Tensor, input3: Tensor, left: boolean, options: { transpose?: boolean; out?: Tensor | null }): Tensor;
  /** `ormqr(input, input2, input3, left = true, transpose = false, { out = null })`: Multiplies by the Q that `geqrf` packed. */ (input: Tensor, input2: Tensor, input3: Tensor, options: { left?: boolean; transpose?: boolean; out?: Tensor | null }): Tensor;
  /** `ormqr(input, input2, input3, left = true, transpose = false, { out = null })`: Multiplies by the Q that `geqrf` packed. */ (input: Tensor, input2: Tensor, options: { input3: Tensor; left?: boolean; transpose?: boolean; out?: Tensor | null }): Tensor;
  /** `ormqr(input, input2, input3, left = true, transpose = false, { out = null })`: Multiplies by the Q that `geqrf` packed. */ (input: Tensor, options: { input2: Tensor; input3: Tensor; left?: boolean; transpose?: boolean; out?: Tensor | null }): Tensor;
  /** `ormqr(input, input2, input3, left = true, transpose = false, { out = null })`: Multiplies by the Q that `geqrf` packed. */ (options: { input: Tensor; input2: Tensor; input3: Tensor; left?: boolean; transpose?: boolean; out?: Tensor | null }): Tensor;
};
/** The matrix of the products of every two elements of two vectors. */
export const outer = operatorFunction('outer', [["outer","Tensor input, Tensor vec2, *, Tensor? out=null",{"out":"outer.out"}]]) as {
  /** `outer(input, vec2, { out = null })`: The matrix of the products of every two elements of two vectors. */ (input: Tensor, vec2: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `outer(input, vec2, { out = null })`: The matrix of the products of every two elements of two vectors. */ (input: Tensor, options: { vec2: Tensor; out?: Tensor | null }): Tensor;
  /** `outer(input, vec2, { out = null })`: The matrix of the products of every two elements of two vectors. */ (options: { input: Tensor; vec2: Tensor; out?: Tensor | null }): Tensor;
};
/** The p-norm distance between corresponding vectors. */
export const pairwise_distance = operatorFunction('pairwise_distance', [["pairwise_distance","Tensor x1, Tensor x2, float p=2, float eps=1e-06, bool keepdim=false"]]) as {
  /** `pairwise_distance(x1, x2, p = 2, eps = 1e-06, keepdim = false)`: The p-norm distance between corresponding vectors. */ (x1: Tensor, x2: Tensor, p?: FloatLike, eps?: FloatLike, keepdim?: boolean): Tensor;
  /** `pairwise_distance(x1, x2, p = 2, eps = 1e-06, keepdim = false)`: The p-norm distance between corresponding vectors. */ (x1: Tensor, x2: Tensor, p: FloatLike, eps: FloatLike, options: { keepdim?: boolean }): Tensor;
  /** `pairwise_distance(x1, x2, p = 2, eps = 1e-06, keepdim = false)`: The p-norm distance between corresponding vectors. */ (x1: Tensor, x2: Tensor, p: FloatLike, options: { eps?: FloatLike; keepdim?: boolean }): Tensor;
  /** `pairwise_distance(x1, x2, p = 2, eps = 1e-06, keepdim = false)`: The p-norm distance between corresponding vectors. */ (x1: Tensor, x2: Tensor, options: { p?: FloatLike; eps?: FloatLike; keepdim?: boolean }): Tensor;
  /** `pairwise_distance(x1, x2, p = 2, eps = 1e-06, keepdim = false)`: The p-norm distance between corresponding vectors. */ (x1: Tensor, options: { x2: Tensor; p?: FloatLike; eps?: FloatLike; keepdim?: boolean }): Tensor;
  /** `pairwise_distance(x1, x2, p = 2, eps = 1e-06, keepdim = false)`: The p-norm distance between corresponding vectors. */ (options: { x1: Tensor; x2: Tensor; p?: FloatLike; eps?: FloatLike; keepdim?: boolean }): Tensor;
};
/** The p-norm distance between every two rows, as one vector. */
export const pdist = operatorFunction('pdist', [["pdist","Tensor input, float p=2"]]) as {
  /** `pdist(input, p = 2)`: The p-norm distance between every two rows, as one vector. */ (input: Tensor, p?: FloatLike): Tensor;
  /** `pdist(input, p = 2)`: The p-norm distance between every two rows, as one vector. */ (input: Tensor, options: { p?: FloatLike }): Tensor;
  /** `pdist(input, p = 2)`: The p-norm distance between every two rows, as one vector. */ (options: { input: Tensor; p?: FloatLike }): Tensor;
};
/** A view with the dimensions in a new order. */
export const permute = operatorFunction('permute', [["permute","Tensor input, int[] dims"]]) as {
  /** `permute(input, dims)`: A view with the dimensions in a new order. */ (input: Tensor, dims: readonly IntLike[]): Tensor;
  /** `permute(input, dims)`: A view with the dimensions in a new order. */ (input: Tensor, options: { dims: readonly IntLike[] }): Tensor;
  /** `permute(input, dims)`: A view with the dimensions in a new order. */ (options: { input: Tensor; dims: readonly IntLike[] }): Tensor;
};
/** A view with the dimensions in a new order. This form copies, where the plain one gives a view. */
export const permute_copy = operatorFunction('permute_copy', [["permute_copy","Tensor input, int[] dims"]]) as {
  /** `permute_copy(input, dims)`: A view with the dimensions in a new order. This form copies, where the plain one gives a view. */ (input: Tensor, dims: readonly IntLike[]): Tensor;
  /** `permute_copy(input, dims)`: A view with the dimensions in a new order. This form copies, where the plain one gives a view. */ (input: Tensor, options: { dims: readonly IntLike[] }): Tensor;
  /** `permute_copy(input, dims)`: A view with the dimensions in a new order. This form copies, where the plain one gives a view. */ (options: { input: Tensor; dims: readonly IntLike[] }): Tensor;
};
/** The pseudoinverse, taking singular values below `rcond` times the largest as zero. */
export const pinverse = operatorFunction('pinverse', [["pinverse","Tensor input, float rcond=1e-15"]]) as {
  /** `pinverse(input, rcond = 1e-15)`: The pseudoinverse, taking singular values below `rcond` times the largest as zero. */ (input: Tensor, rcond?: FloatLike): Tensor;
  /** `pinverse(input, rcond = 1e-15)`: The pseudoinverse, taking singular values below `rcond` times the largest as zero. */ (input: Tensor, options: { rcond?: FloatLike }): Tensor;
  /** `pinverse(input, rcond = 1e-15)`: The pseudoinverse, taking singular values below `rcond` times the largest as zero. */ (options: { input: Tensor; rcond?: FloatLike }): Tensor;
};
/** Trades channels for height and width. */
export const pixel_shuffle = operatorFunction('pixel_shuffle', [["pixel_shuffle","Tensor input, int upscale_factor"]]) as {
  /** `pixel_shuffle(input, upscale_factor)`: Trades channels for height and width. */ (input: Tensor, upscale_factor: IntLike): Tensor;
  /** `pixel_shuffle(input, upscale_factor)`: Trades channels for height and width. */ (input: Tensor, options: { upscale_factor: IntLike }): Tensor;
  /** `pixel_shuffle(input, upscale_factor)`: Trades channels for height and width. */ (options: { input: Tensor; upscale_factor: IntLike }): Tensor;
};
/** Trades height and width for channels. */
export const pixel_unshuffle = operatorFunction('pixel_unshuffle', [["pixel_unshuffle","Tensor input, int downscale_factor"]]) as {
  /** `pixel_unshuffle(input, downscale_factor)`: Trades height and width for channels. */ (input: Tensor, downscale_factor: IntLike): Tensor;
  /** `pixel_unshuffle(input, downscale_factor)`: Trades height and width for channels. */ (input: Tensor, options: { downscale_factor: IntLike }): Tensor;
  /** `pixel_unshuffle(input, downscale_factor)`: Trades height and width for channels. */ (options: { input: Tensor; downscale_factor: IntLike }): Tensor;
};
/** Draws from Poisson distributions with the given rates. */
export const poisson = operatorFunction('poisson', [["poisson","Tensor input, Generator? generator=null"]]) as {
  /** `poisson(input, generator = null)`: Draws from Poisson distributions with the given rates. */ (input: Tensor, generator?: GeneratorBase | null): Tensor;
  /** `poisson(input, generator = null)`: Draws from Poisson distributions with the given rates. */ (input: Tensor, options: { generator?: GeneratorBase | null }): Tensor;
  /** `poisson(input, generator = null)`: Draws from Poisson distributions with the given rates. */ (options: { input: Tensor; generator?: GeneratorBase | null }): Tensor;
};
/** Complex numbers from their sizes and phases. */
export const polar = operatorFunction('polar', [["polar","Tensor abs, Tensor angle, *, Tensor? out=null",{"out":"polar.out"}]]) as {
  /** `polar(abs, angle, { out = null })`: Complex numbers from their sizes and phases. */ (abs: Tensor, angle: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `polar(abs, angle, { out = null })`: Complex numbers from their sizes and phases. */ (abs: Tensor, options: { angle: Tensor; out?: Tensor | null }): Tensor;
  /** `polar(abs, angle, { out = null })`: Complex numbers from their sizes and phases. */ (options: { abs: Tensor; angle: Tensor; out?: Tensor | null }): Tensor;
};
/** The `n`th derivative of `digamma`. */
export const polygamma = operatorFunction('polygamma', [["polygamma","int n, Tensor input, *, Tensor? out=null",{"out":"polygamma.out"}]]) as {
  /** `polygamma(n, input, { out = null })`: The `n`th derivative of `digamma`. */ (n: IntLike, input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `polygamma(n, input, { out = null })`: The `n`th derivative of `digamma`. */ (n: IntLike, options: { input: Tensor; out?: Tensor | null }): Tensor;
  /** `polygamma(n, input, { out = null })`: The `n`th derivative of `digamma`. */ (options: { n: IntLike; input: Tensor; out?: Tensor | null }): Tensor;
};
/** The tensor itself, which must not be boolean. */
export const positive = operatorFunction('positive', [["positive","Tensor input"]]) as {
  /** `positive(input)`: The tensor itself, which must not be boolean. */ (input: Tensor): Tensor;
  /** `positive(input)`: The tensor itself, which must not be boolean. */ (options: { input: Tensor }): Tensor;
};
/** Raises each base to its exponent. */
export const pow = operatorFunction('pow', [["pow.Tensor_Tensor","Tensor input, Tensor exponent, *, Tensor? out=null",{"out":"pow.Tensor_Tensor_out"}],["pow.Scalar","Scalar input, Tensor exponent, *, Tensor? out=null",{"out":"pow.Scalar_out"}],["pow.Tensor_Scalar","Tensor input, Scalar exponent, *, Tensor? out=null",{"out":"pow.Tensor_Scalar_out"}]]) as {
  /** `pow(input, exponent, { out = null })`: Raises each base to its exponent. */ (input: Tensor, exponent: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `pow(input, exponent, { out = null })`: Raises each base to its exponent. */ (input: Tensor, options: { exponent: Tensor; out?: Tensor | null }): Tensor;
  /** `pow(input, exponent, { out = null })`: Raises each base to its exponent. */ (options: { input: Tensor; exponent: Tensor; out?: Tensor | null }): Tensor;
  /** `pow(input, exponent, { out = null })`: Raises each base to its exponent. */ (input: ScalarLike, exponent: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `pow(input, exponent, { out = null })`: Raises each base to its exponent. */ (input: ScalarLike, options: { exponent: Tensor; out?: Tensor | null }): Tensor;
  /** `pow(input, exponent, { out = null })`: Raises each base to its exponent. */ (options: { input: ScalarLike; exponent: Tensor; out?: Tensor | null }): Tensor;
  /** `pow(input, exponent, { out = null })`: Raises each base to its exponent. */ (input: Tensor, exponent: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `pow(input, exponent, { out = null })`: Raises each base to its exponent. */ (input: Tensor, options: { exponent: ScalarLike; out?: Tensor | null }): Tensor;
  /** `pow(input, exponent, { out = null })`: Raises each base to its exponent. */ (options: { input: Tensor; exponent: ScalarLike; out?: Tensor | null }): Tensor;
};
/** Multiplies the negative elements by `weight`, one number or one for each channel. */
export const prelu = operatorFunction('prelu', [["prelu","Tensor input, Tensor weight"]]) as {
  /** `prelu(input, weight)`: Multiplies the negative elements by `weight`, one number or one for each channel. */ (input: Tensor, weight: Tensor): Tensor;
  /** `prelu(input, weight)`: Multiplies the negative elements by `weight`, one number or one for each channel. */ (input: Tensor, options: { weight: Tensor }): Tensor;
  /** `prelu(input, weight)`: Multiplies the negative elements by `weight`, one number or one for each channel. */ (options: { input: Tensor; weight: Tensor }): Tensor;
};
/** The product, overall or along `dim`. */
export const prod = operatorFunction('prod', [["prod","Tensor input, *, ScalarType? dtype=null"],["prod.dim_int","Tensor input, int dim, bool keepdim=false, *, ScalarType? dtype=null, Tensor? out=null",{"out":"prod.int_out"}]]) as {
  /** `prod(input, { dtype = null })`: The product, overall or along `dim`. */ (input: Tensor, options?: { dtype?: DType | null }): Tensor;
  /** `prod(input, { dtype = null })`: The product, overall or along `dim`. */ (options: { input: Tensor; dtype?: DType | null }): Tensor;
  /** `prod(input, dim, keepdim = false, { dtype = null, out = null })`: The product, overall or along `dim`. */ (input: Tensor, dim: IntLike, keepdim?: boolean, options?: { dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `prod(input, dim, keepdim = false, { dtype = null, out = null })`: The product, overall or along `dim`. */ (input: Tensor, dim: IntLike, options: { keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `prod(input, dim, keepdim = false, { dtype = null, out = null })`: The product, overall or along `dim`. */ (input: Tensor, options: { dim: IntLike; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `prod(input, dim, keepdim = false, { dtype = null, out = null })`: The product, overall or along `dim`. */ (options: { input: Tensor; dim: IntLike; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
};
/** The smallest dtype that two dtypes both convert to. */
export const promote_types = operatorFunction('promote_types', [["promote_types","ScalarType type1, ScalarType type2",{"returnsDType":true}]]) as {
  /** `promote_types(type1, type2)`: The smallest dtype that two dtypes both convert to. */ (type1: DType, type2: DType): DType;
  /** `promote_types(type1, type2)`: The smallest dtype that two dtypes both convert to. */ (type1: DType, options: { type2: DType }): DType;
  /** `promote_types(type1, type2)`: The smallest dtype that two dtypes both convert to. */ (options: { type1: DType; type2: DType }): DType;
};
/** The values below which the fractions `q` of the elements lie. */
export const quantile = operatorFunction('quantile', [["quantile","Tensor input, Tensor q, int? dim=null, bool keepdim=false, *, str interpolation='linear', Tensor? out=null",{"out":"quantile.out"}],["quantile.scalar","Tensor input, float q, int? dim=null, bool keepdim=false, *, str interpolation='linear', Tensor? out=null",{"out":"quantile.scalar_out"}]]) as {
  /** `quantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })`: The values below which the fractions `q` of the elements lie. */ (input: Tensor, q: Tensor, dim?: IntLike | null, keepdim?: boolean, options?: { interpolation?: string; out?: Tensor | null }): Tensor;
  /** `quantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })`: The values below which the fractions `q` of the elements lie. */ (input: Tensor, q: Tensor, dim: IntLike | null, options: { keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `quantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })`: The values below which the fractions `q` of the elements lie. */ (input: Tensor, q: Tensor, options: { dim?: IntLike | null; keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `quantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })`: The values below which the fractions `q` of the elements lie. */ (input: Tensor, options: { q: Tensor; dim?: IntLike | null; keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `quantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })`: The values below which the fractions `q` of the elements lie. */ (options: { input: Tensor; q: Tensor; dim?: IntLike | null; keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `quantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })`: The values below which the fractions `q` of the elements lie. */ (input: Tensor, q: FloatLike, dim?: IntLike | null, keepdim?: boolean, options?: { interpolation?: string; out?: Tensor | null }): Tensor;
  /** `quantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })`: The values below which the fractions `q` of the elements lie. */ (input: Tensor, q: FloatLike, dim: IntLike | null, options: { keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `quantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })`: The values below which the fractions `q` of the elements lie. */ (input: Tensor, q: FloatLike, options: { dim?: IntLike | null; keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `quantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })`: The values below which the fractions `q` of the elements lie. */ (input: Tensor, options: { q: FloatLike; dim?: IntLike | null; keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `quantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })`: The values below which the fractions `q` of the elements lie. */ (options: { input: Tensor; q: FloatLike; dim?: IntLike | null; keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
};
/** Radians to degrees. */
export const rad2deg = operatorFunction('rad2deg', [["rad2deg","Tensor input, *, Tensor? out=null",{"out":"rad2deg.out"}]]) as {
  /** `rad2deg(input, { out = null })`: Radians to degrees. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `rad2deg(input, { out = null })`: Radians to degrees. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** Radians to degrees. This form works in place. */
export const rad2deg_ = operatorFunction('rad2deg_', [["rad2deg_","Tensor input"]]) as {
  /** `rad2deg_(input)`: Radians to degrees. This form works in place. */ (input: Tensor): Tensor;
  /** `rad2deg_(input)`: Radians to degrees. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** Uniform draws from 0 up to, but without, 1. */
export const rand = operatorFunction('rand', [["rand","int[] size, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["rand.generator","int[] size, *, Generator? generator, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["rand.out","int[] size, *, Tensor out"],["rand.generator_out","int[] size, *, Generator? generator, Tensor out"]]) as {
  /** `rand(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uniform draws from 0 up to, but without, 1. */ (size: readonly IntLike[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `rand(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uniform draws from 0 up to, but without, 1. */ (options: { size: readonly IntLike[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `rand(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uniform draws from 0 up to, but without, 1. */ (...size: IntLike[]): Tensor;
  /** `rand(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uniform draws from 0 up to, but without, 1. */ (...args: [...size: IntLike[], options: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }]): Tensor;
  /** `rand(size, { generator, dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uniform draws from 0 up to, but without, 1. */ (size: readonly IntLike[], options: { generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `rand(size, { generator, dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uniform draws from 0 up to, but without, 1. */ (options: { size: readonly IntLike[]; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `rand(size, { generator, dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uniform draws from 0 up to, but without, 1. */ (...args: [...size: IntLike[], options: { generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }]): Tensor;
  /** `rand(size, { out })`: Uniform draws from 0 up to, but without, 1. */ (size: readonly IntLike[], options: { out: Tensor }): Tensor;
  /** `rand(size, { out })`: Uniform draws from 0 up to, but without, 1. */ (options: { size: readonly IntLike[]; out: Tensor }): Tensor;
  /** `rand(size, { out })`: Uniform draws from 0 up to, but without, 1. */ (...args: [...size: IntLike[], options: { out: Tensor }]): Tensor;
  /** `rand(size, { generator, out })`: Uniform draws from 0 up to, but without, 1. */ (size: readonly IntLike[], options: { generator: GeneratorBase | null; out: Tensor }): Tensor;
  /** `rand(size, { generator, out })`: Uniform draws from 0 up to, but without, 1. */ (options: { size: readonly IntLike[]; generator: GeneratorBase | null; out: Tensor }): Tensor;
  /** `rand(size, { generator, out })`: Uniform draws from 0 up to, but without, 1. */ (...args: [...size: IntLike[], options: { generator: GeneratorBase | null; out: Tensor }]): Tensor;
};
/** `rand` in the shape, dtype and device of `input`. */
export const rand_like = operatorFunction('rand_like', [["rand_like","Tensor input, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"],["rand_like.generator","Tensor input, *, Generator? generator, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"]]) as {
  /** `rand_like(input, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `rand` in the shape, dtype and device of `input`. */ (input: Tensor, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `rand_like(input, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `rand` in the shape, dtype and device of `input`. */ (options: { input: Tensor; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `rand_like(input, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `rand` in the shape, dtype and device of `input`. */ (input: Tensor, options: { generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `rand_like(input, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `rand` in the shape, dtype and device of `input`. */ (options: { input: Tensor; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
};
/** Uniform integers from `low`, or 0, up to but without `high`. */
export const randint = operatorFunction('randint', [["randint","int high, int[] size, *, ScalarType? dtype=torch.int64, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["randint.generator","int high, int[] size, *, Generator? generator, ScalarType? dtype=torch.int64, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["randint.low","int low, int high, int[] size, *, ScalarType? dtype=torch.int64, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["randint.low_generator","int low, int high, int[] size, *, Generator? generator, ScalarType? dtype=torch.int64, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["randint.out","int high, int[] size, *, Tensor out"],["randint.generator_out","int high, int[] size, *, Generator? generator, Tensor out"],["randint.low_out","int low, int high, int[] size, *, Tensor out"],["randint.low_generator_out","int low, int high, int[] size, *, Generator? generator, Tensor out"]]) as {
  /** `randint(high, size, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uniform integers from `low`, or 0, up to but without `high`. */ (high: IntLike, size: readonly IntLike[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(high, size, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uniform integers from `low`, or 0, up to but without `high`. */ (high: IntLike, options: { size: readonly IntLike[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(high, size, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uniform integers from `low`, or 0, up to but without `high`. */ (options: { high: IntLike; size: readonly IntLike[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(high, size, { generator, dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uniform integers from `low`, or 0, up to but without `high`. */ (high: IntLike, size: readonly IntLike[], options: { generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(high, size, { generator, dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uniform integers from `low`, or 0, up to but without `high`. */ (high: IntLike, options: { size: readonly IntLike[]; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(high, size, { generator, dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uniform integers from `low`, or 0, up to but without `high`. */ (options: { high: IntLike; size: readonly IntLike[]; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(low, high, size, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uniform integers from `low`, or 0, up to but without `high`. */ (low: IntLike, high: IntLike, size: readonly IntLike[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(low, high, size, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uniform integers from `low`, or 0, up to but without `high`. */ (low: IntLike, high: IntLike, options: { size: readonly IntLike[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(low, high, size, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uniform integers from `low`, or 0, up to but without `high`. */ (low: IntLike, options: { high: IntLike; size: readonly IntLike[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(low, high, size, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uniform integers from `low`, or 0, up to but without `high`. */ (options: { low: IntLike; high: IntLike; size: readonly IntLike[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(low, high, size, { generator, dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uniform integers from `low`, or 0, up to but without `high`. */ (low: IntLike, high: IntLike, size: readonly IntLike[], options: { generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(low, high, size, { generator, dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uniform integers from `low`, or 0, up to but without `high`. */ (low: IntLike, high: IntLike, options: { size: readonly IntLike[]; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(low, high, size, { generator, dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uniform integers from `low`, or 0, up to but without `high`. */ (low: IntLike, options: { high: IntLike; size: readonly IntLike[]; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(low, high, size, { generator, dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uniform integers from `low`, or 0, up to but without `high`. */ (options: { low: IntLike; high: IntLike; size: readonly IntLike[]; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(high, size, { out })`: Uniform integers from `low`, or 0, up to but without `high`. */ (high: IntLike, size: readonly IntLike[], options: { out: Tensor }): Tensor;
  /** `randint(high, size, { out })`: Uniform integers from `low`, or 0, up to but without `high`. */ (high: IntLike, options: { size: readonly IntLike[]; out: Tensor }): Tensor;
  /** `randint(high, size, { out })`: Uniform integers from `low`, or 0, up to but without `high`. */ (options: { high: IntLike; size: readonly IntLike[]; out: Tensor }): Tensor;
  /** `randint(high, size, { generator, out })`: Uniform integers from `low`, or 0, up to but without `high`. */ (high: IntLike, size: readonly IntLike[], options: { generator: GeneratorBase | null; out: Tensor }): Tensor;
  /** `randint(high, size, { generator, out })`: Uniform integers from `low`, or 0, up to but without `high`. */ (high: IntLike, options: { size: readonly IntLike[]; generator: GeneratorBase | null; out: Tensor }): Tensor;
  /** `randint(high, size, { generator, out })`: Uniform integers from `low`, or 0, up to but without `high`. */ (options: { high: IntLike; size: readonly IntLike[]; generator: GeneratorBase | null; out: Tensor }): Tensor;
  /** `randint(low, high, size, { out })`: Uniform integers from `low`, or 0, up to but without `high`. */ (low: IntLike, high: IntLike, size: readonly IntLike[], options: { out: Tensor }): Tensor;
  /** `randint(low, high, size, { out })`: Uniform integers from `low`, or 0, up to but without `high`. */ (low: IntLike, high: IntLike, options: { size: readonly IntLike[]; out: Tensor }): Tensor;
  /** `randint(low, high, size, { out })`: Uniform integers from `low`, or 0, up to but without `high`. */ (low: IntLike, options: { high: IntLike; size: readonly IntLike[]; out: Tensor }): Tensor;
  /** `randint(low, high, size, { out })`: Uniform integers from `low`, or 0, up to but without `high`. */ (options: { low: IntLike; high: IntLike; size: readonly IntLike[]; out: Tensor }): Tensor;
  /** `randint(low, high, size, { generator, out })`: Uniform integers from `low`, or 0, up to but without `high`. */ (low: IntLike, high: IntLike, size: readonly IntLike[], options: { generator: GeneratorBase | null; out: Tensor }): Tensor;
  /** `randint(low, high, size, { generator, out })`: Uniform integers from `low`, or 0, up to but without `high`. */ (low: IntLike, high: IntLike, options: { size: readonly IntLike[]; generator: GeneratorBase | null; out: Tensor }): Tensor;
  /** `randint(low, high, size, { generator, out })`: Uniform integers from `low`, or 0, up to but without `high`. */ (low: IntLike, options: { high: IntLike; size: readonly IntLike[]; generator: GeneratorBase | null; out: Tensor }): Tensor;
  /** `randint(low, high, size, { generator, out })`: Uniform integers from `low`, or 0, up to but without `high`. */ (options: { low: IntLike; high: IntLike; size: readonly IntLike[]; generator: GeneratorBase | null; out: Tensor }): Tensor;
};
/** `randint` in the shape, dtype and device of `input`. */
export const randint_like = operatorFunction('randint_like', [["randint_like.Tensor","Tensor input, Tensor high, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"],["randint_like.Tensor_generator","Tensor input, Tensor high, *, Generator? generator, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"],["randint_like","Tensor input, int high, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"],["randint_like.generator","Tensor input, int high, *, Generator? generator, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"],["randint_like.low_dtype","Tensor input, int low, int high, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"],["randint_like.low_generator_dtype","Tensor input, int low, int high, *, Generator? generator, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"]]) as {
  /** `randint_like(input, high, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `randint` in the shape, dtype and device of `input`. */ (input: Tensor, high: Tensor, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, high, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `randint` in the shape, dtype and device of `input`. */ (input: Tensor, options: { high: Tensor; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, high, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `randint` in the shape, dtype and device of `input`. */ (options: { input: Tensor; high: Tensor; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, high, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `randint` in the shape, dtype and device of `input`. */ (input: Tensor, high: Tensor, options: { generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, high, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `randint` in the shape, dtype and device of `input`. */ (input: Tensor, options: { high: Tensor; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, high, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `randint` in the shape, dtype and device of `input`. */ (options: { input: Tensor; high: Tensor; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, high, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `randint` in the shape, dtype and device of `input`. */ (input: Tensor, high: IntLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, high, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `randint` in the shape, dtype and device of `input`. */ (input: Tensor, options: { high: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, high, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `randint` in the shape, dtype and device of `input`. */ (options: { input: Tensor; high: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, high, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `randint` in the shape, dtype and device of `input`. */ (input: Tensor, high: IntLike, options: { generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, high, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `randint` in the shape, dtype and device of `input`. */ (input: Tensor, options: { high: IntLike; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, high, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `randint` in the shape, dtype and device of `input`. */ (options: { input: Tensor; high: IntLike; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, low, high, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `randint` in the shape, dtype and device of `input`. */ (input: Tensor, low: IntLike, high: IntLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, low, high, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `randint` in the shape, dtype and device of `input`. */ (input: Tensor, low: IntLike, options: { high: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, low, high, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `randint` in the shape, dtype and device of `input`. */ (input: Tensor, options: { low: IntLike; high: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, low, high, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `randint` in the shape, dtype and device of `input`. */ (options: { input: Tensor; low: IntLike; high: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, low, high, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `randint` in the shape, dtype and device of `input`. */ (input: Tensor, low: IntLike, high: IntLike, options: { generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, low, high, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `randint` in the shape, dtype and device of `input`. */ (input: Tensor, low: IntLike, options: { high: IntLike; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, low, high, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `randint` in the shape, dtype and device of `input`. */ (input: Tensor, options: { low: IntLike; high: IntLike; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, low, high, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `randint` in the shape, dtype and device of `input`. */ (options: { input: Tensor; low: IntLike; high: IntLike; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
};
/** Draws from the standard normal distribution. */
export const randn = operatorFunction('randn', [["randn","int[] size, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["randn.generator","int[] size, *, Generator? generator, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["randn.out","int[] size, *, Tensor out"],["randn.generator_out","int[] size, *, Generator? generator, Tensor out"]]) as {
  /** `randn(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Draws from the standard normal distribution. */ (size: readonly IntLike[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randn(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Draws from the standard normal distribution. */ (options: { size: readonly IntLike[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randn(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Draws from the standard normal distribution. */ (...size: IntLike[]): Tensor;
  /** `randn(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Draws from the standard normal distribution. */ (...args: [...size: IntLike[], options: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }]): Tensor;
  /** `randn(size, { generator, dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Draws from the standard normal distribution. */ (size: readonly IntLike[], options: { generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randn(size, { generator, dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Draws from the standard normal distribution. */ (options: { size: readonly IntLike[]; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randn(size, { generator, dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Draws from the standard normal distribution. */ (...args: [...size: IntLike[], options: { generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }]): Tensor;
  /** `randn(size, { out })`: Draws from the standard normal distribution. */ (size: readonly IntLike[], options: { out: Tensor }): Tensor;
  /** `randn(size, { out })`: Draws from the standard normal distribution. */ (options: { size: readonly IntLike[]; out: Tensor }): Tensor;
  /** `randn(size, { out })`: Draws from the standard normal distribution. */ (...args: [...size: IntLike[], options: { out: Tensor }]): Tensor;
  /** `randn(size, { generator, out })`: Draws from the standard normal distribution. */ (size: readonly IntLike[], options: { generator: GeneratorBase | null; out: Tensor }): Tensor;
  /** `randn(size, { generator, out })`: Draws from the standard normal distribution. */ (options: { size: readonly IntLike[]; generator: GeneratorBase | null; out: Tensor }): Tensor;
  /** `randn(size, { generator, out })`: Draws from the standard normal distribution. */ (...args: [...size: IntLike[], options: { generator: GeneratorBase | null; out: Tensor }]): Tensor;
};
/** `randn` in the shape, dtype and device of `input`. */
export const randn_like = operatorFunction('randn_like', [["randn_like","Tensor input, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"],["randn_like.generator","Tensor input, *, Generator? generator, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"]]) as {
  /** `randn_like(input, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `randn` in the shape, dtype and device of `input`. */ (input: Tensor, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randn_like(input, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `randn` in the shape, dtype and device of `input`. */ (options: { input: Tensor; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randn_like(input, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `randn` in the shape, dtype and device of `input`. */ (input: Tensor, options: { generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randn_like(input, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: `randn` in the shape, dtype and device of `input`. */ (options: { input: Tensor; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
};
/** The integers below `n` in a random order. */
export const randperm = operatorFunction('randperm', [["randperm","int n, *, ScalarType? dtype=torch.int64, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["randperm.generator","int n, *, Generator? generator, ScalarType? dtype=torch.int64, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["randperm.out","int n, *, Tensor out"],["randperm.generator_out","int n, *, Generator? generator, Tensor out"]]) as {
  /** `randperm(n, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: The integers below `n` in a random order. */ (n: IntLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randperm(n, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: The integers below `n` in a random order. */ (options: { n: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randperm(n, { generator, dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: The integers below `n` in a random order. */ (n: IntLike, options: { generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randperm(n, { generator, dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: The integers below `n` in a random order. */ (options: { n: IntLike; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randperm(n, { out })`: The integers below `n` in a random order. */ (n: IntLike, options: { out: Tensor }): Tensor;
  /** `randperm(n, { out })`: The integers below `n` in a random order. */ (options: { n: IntLike; out: Tensor }): Tensor;
  /** `randperm(n, { generator, out })`: The integers below `n` in a random order. */ (n: IntLike, options: { generator: GeneratorBase | null; out: Tensor }): Tensor;
  /** `randperm(n, { generator, out })`: The integers below `n` in a random order. */ (options: { n: IntLike; generator: GeneratorBase | null; out: Tensor }): Tensor;
};
/** The elements as one contiguous vector. */
export const ravel = operatorFunction('ravel', [["ravel","Tensor input"]]) as {
  /** `ravel(input)`: The elements as one contiguous vector. */ (input: Tensor): Tensor;
  /** `ravel(input)`: The elements as one contiguous vector. */ (options: { input: Tensor }): Tensor;
};
/** A view of the real parts. */
export const real = operatorFunction('real', [["real","Tensor input"]]) as {
  /** `real(input)`: A view of the real parts. */ (input: Tensor): Tensor;
  /** `real(input)`: A view of the real parts. */ (options: { input: Tensor }): Tensor;
};
/** `1 / input`. */
export const reciprocal = operatorFunction('reciprocal', [["reciprocal","Tensor input, *, Tensor? out=null",{"out":"reciprocal.out"}]]) as {
  /** `reciprocal(input, { out = null })`: `1 / input`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `reciprocal(input, { out = null })`: `1 / input`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** `1 / input`. This form works in place. */
export const reciprocal_ = operatorFunction('reciprocal_', [["reciprocal_","Tensor input"]]) as {
  /** `reciprocal_(input)`: `1 / input`. This form works in place. */ (input: Tensor): Tensor;
  /** `reciprocal_(input)`: `1 / input`. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** Zeroes the negative elements. */
export const relu = operatorFunction('relu', [["relu","Tensor input"]]) as {
  /** `relu(input)`: Zeroes the negative elements. */ (input: Tensor): Tensor;
  /** `relu(input)`: Zeroes the negative elements. */ (options: { input: Tensor }): Tensor;
};
/** Zeroes the negative elements. This form works in place. */
export const relu_ = operatorFunction('relu_', [["relu_","Tensor input"]]) as {
  /** `relu_(input)`: Zeroes the negative elements. This form works in place. */ (input: Tensor): Tensor;
  /** `relu_(input)`: Zeroes the negative elements. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** The remainder of a division, with the sign of `other`. */
export const remainder = operatorFunction('remainder', [["remainder.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"remainder.Tensor_out"}],["remainder.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"remainder.Scalar_out"}],["remainder.Scalar_Tensor","Scalar input, Tensor other"]]) as {
  /** `remainder(input, other, { out = null })`: The remainder of a division, with the sign of `other`. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `remainder(input, other, { out = null })`: The remainder of a division, with the sign of `other`. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `remainder(input, other, { out = null })`: The remainder of a division, with the sign of `other`. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `remainder(input, other, { out = null })`: The remainder of a division, with the sign of `other`. */ (input: Tensor, other: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `remainder(input, other, { out = null })`: The remainder of a division, with the sign of `other`. */ (input: Tensor, options: { other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `remainder(input, other, { out = null })`: The remainder of a division, with the sign of `other`. */ (options: { input: Tensor; other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `remainder(input, other)`: The remainder of a division, with the sign of `other`. */ (input: ScalarLike, other: Tensor): Tensor;
  /** `remainder(input, other)`: The remainder of a division, with the sign of `other`. */ (input: ScalarLike, options: { other: Tensor }): Tensor;
  /** `remainder(input, other)`: The remainder of a division, with the sign of `other`. */ (options: { input: ScalarLike; other: Tensor }): Tensor;
};
/** Scales down each slice along `dim` whose p-norm exceeds `maxnorm`. */
export const renorm = operatorFunction('renorm', [["renorm","Tensor input, Scalar p, int dim, Scalar maxnorm, *, Tensor? out=null",{"out":"renorm.out"}]]) as {
  /** `renorm(input, p, dim, maxnorm, { out = null })`: Scales down each slice along `dim` whose p-norm exceeds `maxnorm`. */ (input: Tensor, p: ScalarLike, dim: IntLike, maxnorm: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `renorm(input, p, dim, maxnorm, { out = null })`: Scales down each slice along `dim` whose p-norm exceeds `maxnorm`. */ (input: Tensor, p: ScalarLike, dim: IntLike, options: { maxnorm: ScalarLike; out?: Tensor | null }): Tensor;
  /** `renorm(input, p, dim, maxnorm, { out = null })`: Scales down each slice along `dim` whose p-norm exceeds `maxnorm`. */ (input: Tensor, p: ScalarLike, options: { dim: IntLike; maxnorm: ScalarLike; out?: Tensor | null }): Tensor;
  /** `renorm(input, p, dim, maxnorm, { out = null })`: Scales down each slice along `dim` whose p-norm exceeds `maxnorm`. */ (input: Tensor, options: { p: ScalarLike; dim: IntLike; maxnorm: ScalarLike; out?: Tensor | null }): Tensor;
  /** `renorm(input, p, dim, maxnorm, { out = null })`: Scales down each slice along `dim` whose p-norm exceeds `maxnorm`. */ (options: { input: Tensor; p: ScalarLike; dim: IntLike; maxnorm: ScalarLike; out?: Tensor | null }): Tensor;
};
/** Repeats each element, or each slice along `dim`, in its place. */
export const repeat_interleave = operatorFunction('repeat_interleave', [["repeat_interleave.self_Tensor","Tensor input, Tensor repeats, int? dim=null, *, int? output_size=null"],["repeat_interleave.Tensor","Tensor repeats, *, int? output_size=null"],["repeat_interleave.self_int","Tensor input, int repeats, int? dim=null, *, int? output_size=null"]]) as {
  /** `repeat_interleave(input, repeats, dim = null, { output_size = null })`: Repeats each element, or each slice along `dim`, in its place. */ (input: Tensor, repeats: Tensor, dim?: IntLike | null, options?: { output_size?: IntLike | null }): Tensor;
  /** `repeat_interleave(input, repeats, dim = null, { output_size = null })`: Repeats each element, or each slice along `dim`, in its place. */ (input: Tensor, repeats: Tensor, options: { dim?: IntLike | null; output_size?: IntLike | null }): Tensor;
  /** `repeat_interleave(input, repeats, dim = null, { output_size = null })`: Repeats each element, or each slice along `dim`, in its place. */ (input: Tensor, options: { repeats: Tensor; dim?: IntLike | null; output_size?: IntLike | null }): Tensor;
  /** `repeat_interleave(input, repeats, dim = null, { output_size = null })`: Repeats each element, or each slice along `dim`, in its place. */ (options: { input: Tensor; repeats: Tensor; dim?: IntLike | null; output_size?: IntLike | null }): Tensor;
  /** `repeat_interleave(repeats, { output_size = null })`: Repeats each element, or each slice along `dim`, in its place. */ (repeats: Tensor, options?: { output_size?: IntLike | null }): Tensor;
  /** `repeat_interleave(repeats, { output_size = null })`: Repeats each element, or each slice along `dim`, in its place. */ (options: { repeats: Tensor; output_size?: IntLike | null }): Tensor;
  /** `repeat_interleave(input, repeats, dim = null, { output_size = null })`: Repeats each element, or each slice along `dim`, in its place. */ (input: Tensor, repeats: IntLike, dim?: IntLike | null, options?: { output_size?: IntLike | null }): Tensor;
  /** `repeat_interleave(input, repeats, dim = null, { output_size = null })`: Repeats each element, or each slice along `dim`, in its place. */ (input: Tensor, repeats: IntLike, options: { dim?: IntLike | null; output_size?: IntLike | null }): Tensor;
  /** `repeat_interleave(input, repeats, dim = null, { output_size = null })`: Repeats each element, or each slice along `dim`, in its place. */ (input: Tensor, options: { repeats: IntLike; dim?: IntLike | null; output_size?: IntLike | null }): Tensor;
  /** `repeat_interleave(input, repeats, dim = null, { output_size = null })`: Repeats each element, or each slice along `dim`, in its place. */ (options: { input: Tensor; repeats: IntLike; dim?: IntLike | null; output_size?: IntLike | null }): Tensor;
};
/** The same elements in another shape, as a view if possible; one size may be -1. */
export const reshape = operatorFunction('reshape', [["reshape","Tensor input, int[] shape"]]) as {
  /** `reshape(input, shape)`: The same elements in another shape, as a view if possible; one size may be -1. */ (input: Tensor, shape: readonly IntLike[]): Tensor;
  /** `reshape(input, shape)`: The same elements in another shape, as a view if possible; one size may be -1. */ (input: Tensor, options: { shape: readonly IntLike[] }): Tensor;
  /** `reshape(input, shape)`: The same elements in another shape, as a view if possible; one size may be -1. */ (options: { input: Tensor; shape: readonly IntLike[] }): Tensor;
};
/** Carries out a pending conjugation, if there is one. */
export const resolve_conj = operatorFunction('resolve_conj', [["resolve_conj","Tensor input"]]) as {
  /** `resolve_conj(input)`: Carries out a pending conjugation, if there is one. */ (input: Tensor): Tensor;
  /** `resolve_conj(input)`: Carries out a pending conjugation, if there is one. */ (options: { input: Tensor }): Tensor;
};
/** Carries out a pending negation, if there is one. */
export const resolve_neg = operatorFunction('resolve_neg', [["resolve_neg","Tensor input"]]) as {
  /** `resolve_neg(input)`: Carries out a pending negation, if there is one. */ (input: Tensor): Tensor;
  /** `resolve_neg(input)`: Carries out a pending negation, if there is one. */ (options: { input: Tensor }): Tensor;
};
/** The dtype that arithmetic on the two operands gives. */
export const result_type = operatorFunction('result_type', [["result_type.Tensor","Tensor tensor, Tensor other",{"returnsDType":true}],["result_type.Scalar","Tensor tensor, Scalar other",{"returnsDType":true}],["result_type.Scalar_Tensor","Scalar scalar, Tensor tensor",{"returnsDType":true}],["result_type.Scalar_Scalar","Scalar scalar1, Scalar scalar2",{"returnsDType":true}]]) as {
  /** `result_type(tensor, other)`: The dtype that arithmetic on the two operands gives. */ (tensor: Tensor, other: Tensor): DType;
  /** `result_type(tensor, other)`: The dtype that arithmetic on the two operands gives. */ (tensor: Tensor, options: { other: Tensor }): DType;
  /** `result_type(tensor, other)`: The dtype that arithmetic on the two operands gives. */ (options: { tensor: Tensor; other: Tensor }): DType;
  /** `result_type(tensor, other)`: The dtype that arithmetic on the two operands gives. */ (tensor: Tensor, other: ScalarLike): DType;
  /** `result_type(tensor, other)`: The dtype that arithmetic on the two operands gives. */ (tensor: Tensor, options: { other: ScalarLike }): DType;
  /** `result_type(tensor, other)`: The dtype that arithmetic on the two operands gives. */ (options: { tensor: Tensor; other: ScalarLike }): DType;
  /** `result_type(scalar, tensor)`: The dtype that arithmetic on the two operands gives. */ (scalar: ScalarLike, tensor: Tensor): DType;
  /** `result_type(scalar, tensor)`: The dtype that arithmetic on the two operands gives. */ (scalar: ScalarLike, options: { tensor: Tensor }): DType;
  /** `result_type(scalar, tensor)`: The dtype that arithmetic on the two operands gives. */ (options: { scalar: ScalarLike; tensor: Tensor }): DType;
  /** `result_type(scalar1, scalar2)`: The dtype that arithmetic on the two operands gives. */ (scalar1: ScalarLike, scalar2: ScalarLike): DType;
  /** `result_type(scalar1, scalar2)`: The dtype that arithmetic on the two operands gives. */ (scalar1: ScalarLike, options: { scalar2: ScalarLike }): DType;
  /** `result_type(scalar1, scalar2)`: The dtype that arithmetic on the two operands gives. */ (options: { scalar1: ScalarLike; scalar2: ScalarLike }): DType;
};
/** Divides each sample by the root mean square of its last dimensions. */
export const rms_norm = operatorFunction('rms_norm', [["rms_norm","Tensor input, int[] normalized_shape, Tensor? weight=null, float? eps=null"]]) as {
  /** `rms_norm(input, normalized_shape, weight = null, eps = null)`: Divides each sample by the root mean square of its last dimensions. */ (input: Tensor, normalized_shape: readonly IntLike[], weight?: Tensor | null, eps?: FloatLike | null): Tensor;
  /** `rms_norm(input, normalized_shape, weight = null, eps = null)`: Divides each sample by the root mean square of its last dimensions. */ (input: Tensor, normalized_shape: readonly IntLike[], weight: Tensor | null, options: { eps?: FloatLike | null }): Tensor;
  /** `rms_norm(input, normalized_shape, weight = null, eps = null)`: Divides each sample by the root mean square of its last dimensions. */ (input: Tensor, normalized_shape: readonly IntLike[], options: { weight?: Tensor | null; eps?: FloatLike | null }): Tensor;
  /** `rms_norm(input, normalized_shape, weight = null, eps = null)`: Divides each sample by the root mean square of its last dimensions. */ (input: Tensor, options: { normalized_shape: readonly IntLike[]; weight?: Tensor | null; eps?: FloatLike | null }): Tensor;
  /** `rms_norm(input, normalized_shape, weight = null, eps = null)`: Divides each sample by the root mean square of its last dimensions. */ (options: { input: Tensor; normalized_shape: readonly IntLike[]; weight?: Tensor | null; eps?: FloatLike | null }): Tensor;
};
/** Shifts the elements along `dims`, wrapping around at the end. */
export const roll = operatorFunction('roll', [["roll","Tensor input, int[1] shifts, int[1] dims=[]"]]) as {
  /** `roll(input, shifts, dims = [])`: Shifts the elements along `dims`, wrapping around at the end. */ (input: Tensor, shifts: IntLike | readonly IntLike[], dims?: IntLike | readonly IntLike[]): Tensor;
  /** `roll(input, shifts, dims = [])`: Shifts the elements along `dims`, wrapping around at the end. */ (input: Tensor, shifts: IntLike | readonly IntLike[], options: { dims?: IntLike | readonly IntLike[] }): Tensor;
  /** `roll(input, shifts, dims = [])`: Shifts the elements along `dims`, wrapping around at the end. */ (input: Tensor, options: { shifts: IntLike | readonly IntLike[]; dims?: IntLike | readonly IntLike[] }): Tensor;
  /** `roll(input, shifts, dims = [])`: Shifts the elements along `dims`, wrapping around at the end. */ (options: { input: Tensor; shifts: IntLike | readonly IntLike[]; dims?: IntLike | readonly IntLike[] }): Tensor;
};
/** Turns by `k` right angles in the plane of two dimensions. */
export const rot90 = operatorFunction('rot90', [["rot90","Tensor input, int k=1, int[] dims=[0,1]"]]) as {
  /** `rot90(input, k = 1, dims = [0,1])`: Turns by `k` right angles in the plane of two dimensions. */ (input: Tensor, k?: IntLike, dims?: readonly IntLike[]): Tensor;
  /** `rot90(input, k = 1, dims = [0,1])`: Turns by `k` right angles in the plane of two dimensions. */ (input: Tensor, k: IntLike, options: { dims?: readonly IntLike[] }): Tensor;
  /** `rot90(input, k = 1, dims = [0,1])`: Turns by `k` right angles in the plane of two dimensions. */ (input: Tensor, options: { k?: IntLike; dims?: readonly IntLike[] }): Tensor;
  /** `rot90(input, k = 1, dims = [0,1])`: Turns by `k` right angles in the plane of two dimensions. */ (options: { input: Tensor; k?: IntLike; dims?: readonly IntLike[] }): Tensor;
};
/** Rounds each element to the nearest, a half to the even neighbour. */
export const round = operatorFunction('round', [["round","Tensor input, *, Tensor? out=null",{"out":"round.out"}],["round.decimals","Tensor input, *, int decimals, Tensor? out=null",{"out":"round.decimals_out"}]]) as {
  /** `round(input, { out = null })`: Rounds each element to the nearest, a half to the even neighbour. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `round(input, { out = null })`: Rounds each element to the nearest, a half to the even neighbour. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
  /** `round(input, { decimals, out = null })`: Rounds each element to the nearest, a half to the even neighbour. */ (input: Tensor, options: { decimals: IntLike; out?: Tensor | null }): Tensor;
  /** `round(input, { decimals, out = null })`: Rounds each element to the nearest, a half to the even neighbour. */ (options: { input: Tensor; decimals: IntLike; out?: Tensor | null }): Tensor;
};
/** Rounds each element to the nearest, a half to the even neighbour. This form works in place. */
export const round_ = operatorFunction('round_', [["round_","Tensor input"],["round_.decimals","Tensor input, *, int decimals"]]) as {
  /** `round_(input)`: Rounds each element to the nearest, a half to the even neighbour. This form works in place. */ (input: Tensor): Tensor;
  /** `round_(input)`: Rounds each element to the nearest, a half to the even neighbour. This form works in place. */ (options: { input: Tensor }): Tensor;
  /** `round_(input, { decimals })`: Rounds each element to the nearest, a half to the even neighbour. This form works in place. */ (input: Tensor, options: { decimals: IntLike }): Tensor;
  /** `round_(input, { decimals })`: Rounds each element to the nearest, a half to the even neighbour. This form works in place. */ (options: { input: Tensor; decimals: IntLike }): Tensor;
};
/** Joins tensors along the rows, taking vectors as rows. Another name for `vstack`. */
export const row_stack = operatorFunction('row_stack', [["row_stack","Tensor[] tensors, *, Tensor? out=null",{"out":"row_stack.out"}]]) as {
  /** `row_stack(tensors, { out = null })`: Joins tensors along the rows, taking vectors as rows. Another name for `vstack`. */ (tensors: readonly Tensor[], options?: { out?: Tensor | null }): Tensor;
  /** `row_stack(tensors, { out = null })`: Joins tensors along the rows, taking vectors as rows. Another name for `vstack`. */ (options: { tensors: readonly Tensor[]; out?: Tensor | null }): Tensor;
};
/** A leaky `relu` whose slopes are drawn from `lower` to `upper` in training. */
export const rrelu = operatorFunction('rrelu', [["rrelu","Tensor input, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=false, Generator? generator=null"]]) as {
  /** `rrelu(input, lower = 0.125, upper = 0.3333333333333333, training = false, generator = null)`: A leaky `relu` whose slopes are drawn from `lower` to `upper` in training. */ (input: Tensor, lower?: ScalarLike, upper?: ScalarLike, training?: boolean, generator?: GeneratorBase | null): Tensor;
  /** `rrelu(input, lower = 0.125, upper = 0.3333333333333333, training = false, generator = null)`: A leaky `relu` whose slopes are drawn from `lower` to `upper` in training. */ (input: Tensor, lower: ScalarLike, upper: ScalarLike, training: boolean, options: { generator?: GeneratorBase | null }): Tensor;
  /** `rrelu(input, lower = 0.125, upper = 0.3333333333333333, training = false, generator = null)`: A leaky `relu` whose slopes are drawn from `lower` to `upper` in training. */ (input: Tensor, lower: ScalarLike, upper: ScalarLike, options: { training?: boolean; generator?: GeneratorBase | null }): Tensor;
  /** `rrelu(input, lower = 0.125, upper = 0.3333333333333333, training = false, generator = null)`: A leaky `relu` whose slopes are drawn from `lower` to `upper` in training. */ (input: Tensor, lower: ScalarLike, options: { upper?: ScalarLike; training?: boolean; generator?: GeneratorBase | null }): Tensor;
  /** `rrelu(input, lower = 0.125, upper = 0.3333333333333333, training = false, generator = null)`: A leaky `relu` whose slopes are drawn from `lower` to `upper` in training. */ (input: Tensor, options: { lower?: ScalarLike; upper?: ScalarLike; training?: boolean; generator?: GeneratorBase | null }): Tensor;
  /** `rrelu(input, lower = 0.125, upper = 0.3333333333333333, training = false, generator = null)`: A leaky `relu` whose slopes are drawn from `lower` to `upper` in training. */ (options: { input: Tensor; lower?: ScalarLike; upper?: ScalarLike; training?: boolean; generator?: GeneratorBase | null }): Tensor;
};
/** A leaky `relu` whose slopes are drawn from `lower` to `upper` in training. This form works in place. */
export const rrelu_ = operatorFunction('rrelu_', [["rrelu_","Tensor input, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=false, Generator? generator=null"]]) as {
  /** `rrelu_(input, lower = 0.125, upper = 0.3333333333333333, training = false, generator = null)`: A leaky `relu` whose slopes are drawn from `lower` to `upper` in training. This form works in place. */ (input: Tensor, lower?: ScalarLike, upper?: ScalarLike, training?: boolean, generator?: GeneratorBase | null): Tensor;
  /** `rrelu_(input, lower = 0.125, upper = 0.3333333333333333, training = false, generator = null)`: A leaky `relu` whose slopes are drawn from `lower` to `upper` in training. This form works in place. */ (input: Tensor, lower: ScalarLike, upper: ScalarLike, training: boolean, options: { generator?: GeneratorBase | null }): Tensor;
  /** `rrelu_(input, lower = 0.125, upper = 0.3333333333333333, training = false, generator = null)`: A leaky `relu` whose slopes are drawn from `lower` to `upper` in training. This form works in place. */ (input: Tensor, lower: ScalarLike, upper: ScalarLike, options: { training?: boolean; generator?: GeneratorBase | null }): Tensor;
  /** `rrelu_(input, lower = 0.125, upper = 0.3333333333333333, training = false, generator = null)`: A leaky `relu` whose slopes are drawn from `lower` to `upper` in training. This form works in place. */ (input: Tensor, lower: ScalarLike, options: { upper?: ScalarLike; training?: boolean; generator?: GeneratorBase | null }): Tensor;
  /** `rrelu_(input, lower = 0.125, upper = 0.3333333333333333, training = false, generator = null)`: A leaky `relu` whose slopes are drawn from `lower` to `upper` in training. This form works in place. */ (input: Tensor, options: { lower?: ScalarLike; upper?: ScalarLike; training?: boolean; generator?: GeneratorBase | null }): Tensor;
  /** `rrelu_(input, lower = 0.125, upper = 0.3333333333333333, training = false, generator = null)`: A leaky `relu` whose slopes are drawn from `lower` to `upper` in training. This form works in place. */ (options: { input: Tensor; lower?: ScalarLike; upper?: ScalarLike; training?: boolean; generator?: GeneratorBase | null }): Tensor;
};
/** `1 / sqrt(input)`. */
export const rsqrt = operatorFunction('rsqrt', [["rsqrt","Tensor input, *, Tensor? out=null",{"out":"rsqrt.out"}]]) as {
  /** `rsqrt(input, { out = null })`: `1 / sqrt(input)`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `rsqrt(input, { out = null })`: `1 / sqrt(input)`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** `1 / sqrt(input)`. This form works in place. */
export const rsqrt_ = operatorFunction('rsqrt_', [["rsqrt_","Tensor input"]]) as {
  /** `rsqrt_(input)`: `1 / sqrt(input)`. This form works in place. */ (input: Tensor): Tensor;
  /** `rsqrt_(input)`: `1 / sqrt(input)`. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** `other - alpha * input`. */
export const rsub = operatorFunction('rsub', [["rsub.Tensor","Tensor input, Tensor other, *, Scalar alpha=1"],["rsub.Scalar","Tensor input, Scalar other, Scalar alpha=1"]]) as {
  /** `rsub(input, other, { alpha = 1 })`: `other - alpha * input`. */ (input: Tensor, other: Tensor, options?: { alpha?: ScalarLike }): Tensor;
  /** `rsub(input, other, { alpha = 1 })`: `other - alpha * input`. */ (input: Tensor, options: { other: Tensor; alpha?: ScalarLike }): Tensor;
  /** `rsub(input, other, { alpha = 1 })`: `other - alpha * input`. */ (options: { input: Tensor; other: Tensor; alpha?: ScalarLike }): Tensor;
  /** `rsub(input, other, alpha = 1)`: `other - alpha * input`. */ (input: Tensor, other: ScalarLike, alpha?: ScalarLike): Tensor;
  /** `rsub(input, other, alpha = 1)`: `other - alpha * input`. */ (input: Tensor, other: ScalarLike, options: { alpha?: ScalarLike }): Tensor;
  /** `rsub(input, other, alpha = 1)`: `other - alpha * input`. */ (input: Tensor, options: { other: ScalarLike; alpha?: ScalarLike }): Tensor;
  /** `rsub(input, other, alpha = 1)`: `other - alpha * input`. */ (options: { input: Tensor; other: ScalarLike; alpha?: ScalarLike }): Tensor;
};
/** A tensor of no dimensions, by default of the default float dtype. */
export const scalar_tensor = operatorFunction('scalar_tensor', [["scalar_tensor","Scalar s, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `scalar_tensor(s, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A tensor of no dimensions, by default of the default float dtype. */ (s: ScalarLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `scalar_tensor(s, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A tensor of no dimensions, by default of the default float dtype. */ (options: { s: ScalarLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
/** Writes each value to the place along `dim` that `index` names for it. */
export const scatter = operatorFunction('scatter', [["scatter.src","Tensor input, int dim, Tensor index, Tensor src, *, Tensor? out=null",{"out":"scatter.src_out"}],["scatter.reduce","Tensor input, int dim, Tensor index, Tensor src, *, str reduce, Tensor? out=null",{"out":"scatter.reduce_out"}],["scatter.value","Tensor input, int dim, Tensor index, Scalar value, *, Tensor? out=null",{"out":"scatter.value_out"}],["scatter.value_reduce","Tensor input, int dim, Tensor index, Scalar value, *, str reduce, Tensor? out=null",{"out":"scatter.value_reduce_out"}]]) as {
  /** `scatter(input, dim, index, src, { out = null })`: Writes each value to the place along `dim` that `index` names for it. */ (input: Tensor, dim: IntLike, index: Tensor, src: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, src, { out = null })`: Writes each value to the place along `dim` that `index` names for it. */ (input: Tensor, dim: IntLike, index: Tensor, options: { src: Tensor; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, src, { out = null })`: Writes each value to the place along `dim` that `index` names for it. */ (input: Tensor, dim: IntLike, options: { index: Tensor; src: Tensor; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, src, { out = null })`: Writes each value to the place along `dim` that `index` names for it. */ (input: Tensor, options: { dim: IntLike; index: Tensor; src: Tensor; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, src, { out = null })`: Writes each value to the place along `dim` that `index` names for it. */ (options: { input: Tensor; dim: IntLike; index: Tensor; src: Tensor; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, src, { reduce, out = null })`: Writes each value to the place along `dim` that `index` names for it. */ (input: Tensor, dim: IntLike, index: Tensor, src: Tensor, options: { reduce: string; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, src, { reduce, out = null })`: Writes each value to the place along `dim` that `index` names for it. */ (input: Tensor, dim: IntLike, index: Tensor, options: { src: Tensor; reduce: string; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, src, { reduce, out = null })`: Writes each value to the place along `dim` that `index` names for it. */ (input: Tensor, dim: IntLike, options: { index: Tensor; src: Tensor; reduce: string; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, src, { reduce, out = null })`: Writes each value to the place along `dim` that `index` names for it. */ (input: Tensor, options: { dim: IntLike; index: Tensor; src: Tensor; reduce: string; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, src, { reduce, out = null })`: Writes each value to the place along `dim` that `index` names for it. */ (options: { input: Tensor; dim: IntLike; index: Tensor; src: Tensor; reduce: string; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, value, { out = null })`: Writes each value to the place along `dim` that `index` names for it. */ (input: Tensor, dim: IntLike, index: Tensor, value: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, value, { out = null })`: Writes each value to the place along `dim` that `index` names for it. */ (input: Tensor, dim: IntLike, index: Tensor, options: { value: ScalarLike; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, value, { out = null })`: Writes each value to the place along `dim` that `index` names for it. */ (input: Tensor, dim: IntLike, options: { index: Tensor; value: ScalarLike; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, value, { out = null })`: Writes each value to the place along `dim` that `index` names for it. */ (input: Tensor, options: { dim: IntLike; index: Tensor; value: ScalarLike; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, value, { out = null })`: Writes each value to the place along `dim` that `index` names for it. */ (options: { input: Tensor; dim: IntLike; index: Tensor; value: ScalarLike; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, value, { reduce, out = null })`: Writes each value to the place along `dim` that `index` names for it. */ (input: Tensor, dim: IntLike, index: Tensor, value: ScalarLike, options: { reduce: string; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, value, { reduce, out = null })`: Writes each value to the place along `dim` that `index` names for it. */ (input: Tensor, dim: IntLike, index: Tensor, options: { value: ScalarLike; reduce: string; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, value, { reduce, out = null })`: Writes each value to the place along `dim` that `index` names for it. */ (input: Tensor, dim: IntLike, options: { index: Tensor; value: ScalarLike; reduce: string; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, value, { reduce, out = null })`: Writes each value to the place along `dim` that `index` names for it. */ (input: Tensor, options: { dim: IntLike; index: Tensor; value: ScalarLike; reduce: string; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, value, { reduce, out = null })`: Writes each value to the place along `dim` that `index` names for it. */ (options: { input: Tensor; dim: IntLike; index: Tensor; value: ScalarLike; reduce: string; out?: Tensor | null }): Tensor;
};
/** Adds each value to the place along `dim` that `index` names for it. */
export const scatter_add = operatorFunction('scatter_add', [["scatter_add","Tensor input, int dim, Tensor index, Tensor src, *, Tensor? out=null",{"out":"scatter_add.out"}]]) as {
  /** `scatter_add(input, dim, index, src, { out = null })`: Adds each value to the place along `dim` that `index` names for it. */ (input: Tensor, dim: IntLike, index: Tensor, src: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `scatter_add(input, dim, index, src, { out = null })`: Adds each value to the place along `dim` that `index` names for it. */ (input: Tensor, dim: IntLike, index: Tensor, options: { src: Tensor; out?: Tensor | null }): Tensor;
  /** `scatter_add(input, dim, index, src, { out = null })`: Adds each value to the place along `dim` that `index` names for it. */ (input: Tensor, dim: IntLike, options: { index: Tensor; src: Tensor; out?: Tensor | null }): Tensor;
  /** `scatter_add(input, dim, index, src, { out = null })`: Adds each value to the place along `dim` that `index` names for it. */ (input: Tensor, options: { dim: IntLike; index: Tensor; src: Tensor; out?: Tensor | null }): Tensor;
  /** `scatter_add(input, dim, index, src, { out = null })`: Adds each value to the place along `dim` that `index` names for it. */ (options: { input: Tensor; dim: IntLike; index: Tensor; src: Tensor; out?: Tensor | null }): Tensor;
};
/** `scatter` that merges by `'sum'`, `'prod'`, `'mean'`, `'amax'` or `'amin'`. */
export const scatter_reduce = operatorFunction('scatter_reduce', [["scatter_reduce.two","Tensor input, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=true, Tensor? out=null",{"out":"scatter_reduce.two_out"}]]) as {
  /** `scatter_reduce(input, dim, index, src, reduce, { include_self = true, out = null })`: `scatter` that merges by `'sum'`, `'prod'`, `'mean'`, `'amax'` or `'amin'`. */ (input: Tensor, dim: IntLike, index: Tensor, src: Tensor, reduce: string, options?: { include_self?: boolean; out?: Tensor | null }): Tensor;
  /** `scatter_reduce(input, dim, index, src, reduce, { include_self = true, out = null })`: `scatter` that merges by `'sum'`, `'prod'`, `'mean'`, `'amax'` or `'amin'`. */ (input: Tensor, dim: IntLike, index: Tensor, src: Tensor, options: { reduce: string; include_self?: boolean; out?: Tensor | null }): Tensor;
  /** `scatter_reduce(input, dim, index, src, reduce, { include_self = true, out = null })`: `scatter` that merges by `'sum'`, `'prod'`, `'mean'`, `'amax'` or `'amin'`. */ (input: Tensor, dim: IntLike, index: Tensor, options: { src: Tensor; reduce: string; include_self?: boolean; out?: Tensor | null }): Tensor;
  /** `scatter_reduce(input, dim, index, src, reduce, { include_self = true, out = null })`: `scatter` that merges by `'sum'`, `'prod'`, `'mean'`, `'amax'` or `'amin'`. */ (input: Tensor, dim: IntLike, options: { index: Tensor; src: Tensor; reduce: string; include_self?: boolean; out?: Tensor | null }): Tensor;
  /** `scatter_reduce(input, dim, index, src, reduce, { include_self = true, out = null })`: `scatter` that merges by `'sum'`, `'prod'`, `'mean'`, `'amax'` or `'amin'`. */ (input: Tensor, options: { dim: IntLike; index: Tensor; src: Tensor; reduce: string; include_self?: boolean; out?: Tensor | null }): Tensor;
  /** `scatter_reduce(input, dim, index, src, reduce, { include_self = true, out = null })`: `scatter` that merges by `'sum'`, `'prod'`, `'mean'`, `'amax'` or `'amin'`. */ (options: { input: Tensor; dim: IntLike; index: Tensor; src: Tensor; reduce: string; include_self?: boolean; out?: Tensor | null }): Tensor;
};
/** Where each value would go in a sorted sequence to keep it sorted. */
export const searchsorted = operatorFunction('searchsorted', [["searchsorted.Tensor","Tensor sorted_sequence, Tensor input, *, bool out_int32=false, bool right=false, str? side=null, Tensor? sorter=null, Tensor? out=null",{"out":"searchsorted.Tensor_out"}],["searchsorted.Scalar","Tensor sorted_sequence, Scalar input, *, bool out_int32=false, bool right=false, str? side=null, Tensor? sorter=null, Tensor? out=null",{"out":"searchsorted.Scalar_out"}]]) as {
  /** `searchsorted(sorted_sequence, input, { out_int32 = false, right = false, side = null, sorter = null, out = null })`: Where each value would go in a sorted sequence to keep it sorted. */ (sorted_sequence: Tensor, input: Tensor, options?: { out_int32?: boolean; right?: boolean; side?: string | null; sorter?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `searchsorted(sorted_sequence, input, { out_int32 = false, right = false, side = null, sorter = null, out = null })`: Where each value would go in a sorted sequence to keep it sorted. */ (sorted_sequence: Tensor, options: { input: Tensor; out_int32?: boolean; right?: boolean; side?: string | null; sorter?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `searchsorted(sorted_sequence, input, { out_int32 = false, right = false, side = null, sorter = null, out = null })`: Where each value would go in a sorted sequence to keep it sorted. */ (options: { sorted_sequence: Tensor; input: Tensor; out_int32?: boolean; right?: boolean; side?: string | null; sorter?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `searchsorted(sorted_sequence, input, { out_int32 = false, right = false, side = null, sorter = null, out = null })`: Where each value would go in a sorted sequence to keep it sorted. */ (sorted_sequence: Tensor, input: ScalarLike, options?: { out_int32?: boolean; right?: boolean; side?: string | null; sorter?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `searchsorted(sorted_sequence, input, { out_int32 = false, right = false, side = null, sorter = null, out = null })`: Where each value would go in a sorted sequence to keep it sorted. */ (sorted_sequence: Tensor, options: { input: ScalarLike; out_int32?: boolean; right?: boolean; side?: string | null; sorter?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `searchsorted(sorted_sequence, input, { out_int32 = false, right = false, side = null, sorter = null, out = null })`: Where each value would go in a sorted sequence to keep it sorted. */ (options: { sorted_sequence: Tensor; input: ScalarLike; out_int32?: boolean; right?: boolean; side?: string | null; sorter?: Tensor | null; out?: Tensor | null }): Tensor;
};
/** Reduces consecutive segments, given by their lengths or offsets. */
export const segment_reduce = operatorFunction('segment_reduce', [["segment_reduce","Tensor data, str reduce, *, Tensor? lengths=null, Tensor? indices=null, Tensor? offsets=null, int axis=0, bool unsafe=false, Scalar? initial=null"]]) as {
  /** `segment_reduce(data, reduce, { lengths = null, indices = null, offsets = null, axis = 0, unsafe = false, initial = null })`: Reduces consecutive segments, given by their lengths or offsets. */ (data: Tensor, reduce: string, options?: { lengths?: Tensor | null; indices?: Tensor | null; offsets?: Tensor | null; axis?: IntLike; unsafe?: boolean; initial?: ScalarLike | null }): Tensor;
  /** `segment_reduce(data, reduce, { lengths = null, indices = null, offsets = null, axis = 0, unsafe = false, initial = null })`: Reduces consecutive segments, given by their lengths or offsets. */ (data: Tensor, options: { reduce: string; lengths?: Tensor | null; indices?: Tensor | null; offsets?: Tensor | null; axis?: IntLike; unsafe?: boolean; initial?: ScalarLike | null }): Tensor;
  /** `segment_reduce(data, reduce, { lengths = null, indices = null, offsets = null, axis = 0, unsafe = false, initial = null })`: Reduces consecutive segments, given by their lengths or offsets. */ (options: { data: Tensor; reduce: string; lengths?: Tensor | null; indices?: Tensor | null; offsets?: Tensor | null; axis?: IntLike; unsafe?: boolean; initial?: ScalarLike | null }): Tensor;
};
/** A view of one slice along `dim`, without that dimension. */
export const select = operatorFunction('select', [["select.int","Tensor input, int dim, int index"]]) as {
  /** `select(input, dim, index)`: A view of one slice along `dim`, without that dimension. */ (input: Tensor, dim: IntLike, index: IntLike): Tensor;
  /** `select(input, dim, index)`: A view of one slice along `dim`, without that dimension. */ (input: Tensor, dim: IntLike, options: { index: IntLike }): Tensor;
  /** `select(input, dim, index)`: A view of one slice along `dim`, without that dimension. */ (input: Tensor, options: { dim: IntLike; index: IntLike }): Tensor;
  /** `select(input, dim, index)`: A view of one slice along `dim`, without that dimension. */ (options: { input: Tensor; dim: IntLike; index: IntLike }): Tensor;
};
/** A view of one slice along `dim`, without that dimension. This form copies, where the plain one gives a view. */
export const select_copy = operatorFunction('select_copy', [["select_copy.int","Tensor input, int dim, int index"]]) as {
  /** `select_copy(input, dim, index)`: A view of one slice along `dim`, without that dimension. This form copies, where the plain one gives a view. */ (input: Tensor, dim: IntLike, index: IntLike): Tensor;
  /** `select_copy(input, dim, index)`: A view of one slice along `dim`, without that dimension. This form copies, where the plain one gives a view. */ (input: Tensor, dim: IntLike, options: { index: IntLike }): Tensor;
  /** `select_copy(input, dim, index)`: A view of one slice along `dim`, without that dimension. This form copies, where the plain one gives a view. */ (input: Tensor, options: { dim: IntLike; index: IntLike }): Tensor;
  /** `select_copy(input, dim, index)`: A view of one slice along `dim`, without that dimension. This form copies, where the plain one gives a view. */ (options: { input: Tensor; dim: IntLike; index: IntLike }): Tensor;
};
/** A copy in which `src` replaces one slice along `dim`. */
export const select_scatter = operatorFunction('select_scatter', [["select_scatter","Tensor input, Tensor src, int dim, int index"]]) as {
  /** `select_scatter(input, src, dim, index)`: A copy in which `src` replaces one slice along `dim`. */ (input: Tensor, src: Tensor, dim: IntLike, index: IntLike): Tensor;
  /** `select_scatter(input, src, dim, index)`: A copy in which `src` replaces one slice along `dim`. */ (input: Tensor, src: Tensor, dim: IntLike, options: { index: IntLike }): Tensor;
  /** `select_scatter(input, src, dim, index)`: A copy in which `src` replaces one slice along `dim`. */ (input: Tensor, src: Tensor, options: { dim: IntLike; index: IntLike }): Tensor;
  /** `select_scatter(input, src, dim, index)`: A copy in which `src` replaces one slice along `dim`. */ (input: Tensor, options: { src: Tensor; dim: IntLike; index: IntLike }): Tensor;
  /** `select_scatter(input, src, dim, index)`: A copy in which `src` replaces one slice along `dim`. */ (options: { input: Tensor; src: Tensor; dim: IntLike; index: IntLike }): Tensor;
};
/** An exponential linear unit, scaled so that activations normalize themselves. */
export const selu = operatorFunction('selu', [["selu","Tensor input"]]) as {
  /** `selu(input)`: An exponential linear unit, scaled so that activations normalize themselves. */ (input: Tensor): Tensor;
  /** `selu(input)`: An exponential linear unit, scaled so that activations normalize themselves. */ (options: { input: Tensor }): Tensor;
};
/** An exponential linear unit, scaled so that activations normalize themselves. This form works in place. */
export const selu_ = operatorFunction('selu_', [["selu_","Tensor input"]]) as {
  /** `selu_(input)`: An exponential linear unit, scaled so that activations normalize themselves. This form works in place. */ (input: Tensor): Tensor;
  /** `selu_(input)`: An exponential linear unit, scaled so that activations normalize themselves. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** `sign`, extended to complex numbers as `input / |input|`. */
export const sgn = operatorFunction('sgn', [["sgn","Tensor input, *, Tensor? out=null",{"out":"sgn.out"}]]) as {
  /** `sgn(input, { out = null })`: `sign`, extended to complex numbers as `input / |input|`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `sgn(input, { out = null })`: `sign`, extended to complex numbers as `input / |input|`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** `1 / (1 + exp(-input))`. */
export const sigmoid = operatorFunction('sigmoid', [["sigmoid","Tensor input, *, Tensor? out=null",{"out":"sigmoid.out"}]]) as {
  /** `sigmoid(input, { out = null })`: `1 / (1 + exp(-input))`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `sigmoid(input, { out = null })`: `1 / (1 + exp(-input))`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** `1 / (1 + exp(-input))`. This form works in place. */
export const sigmoid_ = operatorFunction('sigmoid_', [["sigmoid_","Tensor input"]]) as {
  /** `sigmoid_(input)`: `1 / (1 + exp(-input))`. This form works in place. */ (input: Tensor): Tensor;
  /** `sigmoid_(input)`: `1 / (1 + exp(-input))`. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** -1, 0 or 1, by the sign of each element. */
export const sign = operatorFunction('sign', [["sign","Tensor input, *, Tensor? out=null",{"out":"sign.out"}]]) as {
  /** `sign(input, { out = null })`: -1, 0 or 1, by the sign of each element. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `sign(input, { out = null })`: -1, 0 or 1, by the sign of each element. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** Where the sign bit is set, as it is for minus zero. */
export const signbit = operatorFunction('signbit', [["signbit","Tensor input, *, Tensor? out=null",{"out":"signbit.out"}]]) as {
  /** `signbit(input, { out = null })`: Where the sign bit is set, as it is for minus zero. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `signbit(input, { out = null })`: Where the sign bit is set, as it is for minus zero. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The sine of each element. */
export const sin = operatorFunction('sin', [["sin","Tensor input, *, Tensor? out=null",{"out":"sin.out"}]]) as {
  /** `sin(input, { out = null })`: The sine of each element. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `sin(input, { out = null })`: The sine of each element. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The sine of each element. This form works in place. */
export const sin_ = operatorFunction('sin_', [["sin_","Tensor input"]]) as {
  /** `sin_(input)`: The sine of each element. This form works in place. */ (input: Tensor): Tensor;
  /** `sin_(input)`: The sine of each element. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** `sin(πx) / (πx)`, and 1 at zero. */
export const sinc = operatorFunction('sinc', [["sinc","Tensor input, *, Tensor? out=null",{"out":"sinc.out"}]]) as {
  /** `sinc(input, { out = null })`: `sin(πx) / (πx)`, and 1 at zero. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `sinc(input, { out = null })`: `sin(πx) / (πx)`, and 1 at zero. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** `sin(πx) / (πx)`, and 1 at zero. This form works in place. */
export const sinc_ = operatorFunction('sinc_', [["sinc_","Tensor input"]]) as {
  /** `sinc_(input)`: `sin(πx) / (πx)`, and 1 at zero. This form works in place. */ (input: Tensor): Tensor;
  /** `sinc_(input)`: `sin(πx) / (πx)`, and 1 at zero. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** The hyperbolic sine of each element. */
export const sinh = operatorFunction('sinh', [["sinh","Tensor input, *, Tensor? out=null",{"out":"sinh.out"}]]) as {
  /** `sinh(input, { out = null })`: The hyperbolic sine of each element. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `sinh(input, { out = null })`: The hyperbolic sine of each element. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The hyperbolic sine of each element. This form works in place. */
export const sinh_ = operatorFunction('sinh_', [["sinh_","Tensor input"]]) as {
  /** `sinh_(input)`: The hyperbolic sine of each element. This form works in place. */ (input: Tensor): Tensor;
  /** `sinh_(input)`: The hyperbolic sine of each element. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** A copy of every `step`th slice along `dim`, from `start` up to `end`. */
export const slice_copy = operatorFunction('slice_copy', [["slice_copy.Tensor","Tensor input, int dim=0, int? start=null, int? end=null, int step=1"]]) as {
  /** `slice_copy(input, dim = 0, start = null, end = null, step = 1)`: A copy of every `step`th slice along `dim`, from `start` up to `end`. */ (input: Tensor, dim?: IntLike, start?: IntLike | null, end?: IntLike | null, step?: IntLike): Tensor;
  /** `slice_copy(input, dim = 0, start = null, end = null, step = 1)`: A copy of every `step`th slice along `dim`, from `start` up to `end`. */ (input: Tensor, dim: IntLike, start: IntLike | null, end: IntLike | null, options: { step?: IntLike }): Tensor;
  /** `slice_copy(input, dim = 0, start = null, end = null, step = 1)`: A copy of every `step`th slice along `dim`, from `start` up to `end`. */ (input: Tensor, dim: IntLike, start: IntLike | null, options: { end?: IntLike | null; step?: IntLike }): Tensor;
  /** `slice_copy(input, dim = 0, start = null, end = null, step = 1)`: A copy of every `step`th slice along `dim`, from `start` up to `end`. */ (input: Tensor, dim: IntLike, options: { start?: IntLike | null; end?: IntLike | null; step?: IntLike }): Tensor;
  /** `slice_copy(input, dim = 0, start = null, end = null, step = 1)`: A copy of every `step`th slice along `dim`, from `start` up to `end`. */ (input: Tensor, options: { dim?: IntLike; start?: IntLike | null; end?: IntLike | null; step?: IntLike }): Tensor;
  /** `slice_copy(input, dim = 0, start = null, end = null, step = 1)`: A copy of every `step`th slice along `dim`, from `start` up to `end`. */ (options: { input: Tensor; dim?: IntLike; start?: IntLike | null; end?: IntLike | null; step?: IntLike }): Tensor;
};
/** A copy in which `src` replaces a range of slices along `dim`. */
export const slice_scatter = operatorFunction('slice_scatter', [["slice_scatter","Tensor input, Tensor src, int dim=0, int? start=null, int? end=null, int step=1"]]) as {
  /** `slice_scatter(input, src, dim = 0, start = null, end = null, step = 1)`: A copy in which `src` replaces a range of slices along `dim`. */ (input: Tensor, src: Tensor, dim?: IntLike, start?: IntLike | null, end?: IntLike | null, step?: IntLike): Tensor;
  /** `slice_scatter(input, src, dim = 0, start = null, end = null, step = 1)`: A copy in which `src` replaces a range of slices along `dim`. */ (input: Tensor, src: Tensor, dim: IntLike, start: IntLike | null, end: IntLike | null, options: { step?: IntLike }): Tensor;
  /** `slice_scatter(input, src, dim = 0, start = null, end = null, step = 1)`: A copy in which `src` replaces a range of slices along `dim`. */ (input: Tensor, src: Tensor, dim: IntLike, start: IntLike | null, options: { end?: IntLike | null; step?: IntLike }): Tensor;
  /** `slice_scatter(input, src, dim = 0, start = null, end = null, step = 1)`: A copy in which `src` replaces a range of slices along `dim`. */ (input: Tensor, src: Tensor, dim: IntLike, options: { start?: IntLike | null; end?: IntLike | null; step?: IntLike }): Tensor;
  /** `slice_scatter(input, src, dim = 0, start = null, end = null, step = 1)`: A copy in which `src` replaces a range of slices along `dim`. */ (input: Tensor, src: Tensor, options: { dim?: IntLike; start?: IntLike | null; end?: IntLike | null; step?: IntLike }): Tensor;
  /** `slice_scatter(input, src, dim = 0, start = null, end = null, step = 1)`: A copy in which `src` replaces a range of slices along `dim`. */ (input: Tensor, options: { src: Tensor; dim?: IntLike; start?: IntLike | null; end?: IntLike | null; step?: IntLike }): Tensor;
  /** `slice_scatter(input, src, dim = 0, start = null, end = null, step = 1)`: A copy in which `src` replaces a range of slices along `dim`. */ (options: { input: Tensor; src: Tensor; dim?: IntLike; start?: IntLike | null; end?: IntLike | null; step?: IntLike }): Tensor;
};
/** The sign of the determinant and the logarithm of its size. Another name for `linalg.slogdet`. */
export const slogdet = operatorFunction('slogdet', [["slogdet","Tensor input, *, Tensor[]? out=null",{"out":"slogdet.out","fields":["sign","logabsdet"]}]]) as {
  /** `slogdet(input, { out = null })`: The sign of the determinant and the logarithm of its size. Another name for `linalg.slogdet`. */ (input: Tensor, options?: { out?: readonly Tensor[] | null }): NamedTensors<['sign', 'logabsdet']>;
  /** `slogdet(input, { out = null })`: The sign of the determinant and the logarithm of its size. Another name for `linalg.slogdet`. */ (options: { input: Tensor; out?: readonly Tensor[] | null }): NamedTensors<['sign', 'logabsdet']>;
};
/** Exponentials along `dim`, scaled to sum to 1. */
export const softmax = operatorFunction('softmax', [["softmax.int","Tensor input, int dim, ScalarType? dtype=null, *, Tensor? out=null",{"out":"softmax.int_out"}]]) as {
  /** `softmax(input, dim, dtype = null, { out = null })`: Exponentials along `dim`, scaled to sum to 1. */ (input: Tensor, dim: IntLike, dtype?: DType | null, options?: { out?: Tensor | null }): Tensor;
  /** `softmax(input, dim, dtype = null, { out = null })`: Exponentials along `dim`, scaled to sum to 1. */ (input: Tensor, dim: IntLike, options: { dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `softmax(input, dim, dtype = null, { out = null })`: Exponentials along `dim`, scaled to sum to 1. */ (input: Tensor, options: { dim: IntLike; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `softmax(input, dim, dtype = null, { out = null })`: Exponentials along `dim`, scaled to sum to 1. */ (options: { input: Tensor; dim: IntLike; dtype?: DType | null; out?: Tensor | null }): Tensor;
};
/** Sorts along `dim`, and gives the indices too. */
export const sort = operatorFunction('sort', [["sort","Tensor input, int dim=-1, bool descending=false, *, Tensor[]? out=null",{"out":"sort.values","fields":["values","indices"]}],["sort.stable","Tensor input, *, bool? stable, int dim=-1, bool descending=false, Tensor[]? out=null",{"out":"sort.values_stable","fields":["values","indices"]}]]) as {
  /** `sort(input, dim = -1, descending = false, { out = null })`: Sorts along `dim`, and gives the indices too. */ (input: Tensor, dim?: IntLike, descending?: boolean, options?: { out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `sort(input, dim = -1, descending = false, { out = null })`: Sorts along `dim`, and gives the indices too. */ (input: Tensor, dim: IntLike, options: { descending?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `sort(input, dim = -1, descending = false, { out = null })`: Sorts along `dim`, and gives the indices too. */ (input: Tensor, options: { dim?: IntLike; descending?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `sort(input, dim = -1, descending = false, { out = null })`: Sorts along `dim`, and gives the indices too. */ (options: { input: Tensor; dim?: IntLike; descending?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `sort(input, { stable, dim = -1, descending = false, out = null })`: Sorts along `dim`, and gives the indices too. */ (input: Tensor, options: { stable: boolean | null; dim?: IntLike; descending?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `sort(input, { stable, dim = -1, descending = false, out = null })`: Sorts along `dim`, and gives the indices too. */ (options: { input: Tensor; stable: boolean | null; dim?: IntLike; descending?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
};
/** Copies of consecutive pieces of one size, the last perhaps shorter. */
export const split_copy = operatorFunction('split_copy', [["split_copy.Tensor","Tensor input, int split_size, int dim=0, *, Tensor[]? out=null",{"out":"split_copy.Tensor_out"}]]) as {
  /** `split_copy(input, split_size, dim = 0, { out = null })`: Copies of consecutive pieces of one size, the last perhaps shorter. */ (input: Tensor, split_size: IntLike, dim?: IntLike, options?: { out?: readonly Tensor[] | null }): Tensor[];
  /** `split_copy(input, split_size, dim = 0, { out = null })`: Copies of consecutive pieces of one size, the last perhaps shorter. */ (input: Tensor, split_size: IntLike, options: { dim?: IntLike; out?: readonly Tensor[] | null }): Tensor[];
  /** `split_copy(input, split_size, dim = 0, { out = null })`: Copies of consecutive pieces of one size, the last perhaps shorter. */ (input: Tensor, options: { split_size: IntLike; dim?: IntLike; out?: readonly Tensor[] | null }): Tensor[];
  /** `split_copy(input, split_size, dim = 0, { out = null })`: Copies of consecutive pieces of one size, the last perhaps shorter. */ (options: { input: Tensor; split_size: IntLike; dim?: IntLike; out?: readonly Tensor[] | null }): Tensor[];
};
/** Views of consecutive pieces of the listed sizes. */
export const split_with_sizes = operatorFunction('split_with_sizes', [["split_with_sizes","Tensor input, int[] split_sizes, int dim=0"]]) as {
  /** `split_with_sizes(input, split_sizes, dim = 0)`: Views of consecutive pieces of the listed sizes. */ (input: Tensor, split_sizes: readonly IntLike[], dim?: IntLike): Tensor[];
  /** `split_with_sizes(input, split_sizes, dim = 0)`: Views of consecutive pieces of the listed sizes. */ (input: Tensor, split_sizes: readonly IntLike[], options: { dim?: IntLike }): Tensor[];
  /** `split_with_sizes(input, split_sizes, dim = 0)`: Views of consecutive pieces of the listed sizes. */ (input: Tensor, options: { split_sizes: readonly IntLike[]; dim?: IntLike }): Tensor[];
  /** `split_with_sizes(input, split_sizes, dim = 0)`: Views of consecutive pieces of the listed sizes. */ (options: { input: Tensor; split_sizes: readonly IntLike[]; dim?: IntLike }): Tensor[];
};
/** Views of consecutive pieces of the listed sizes. This form copies, where the plain one gives a view. */
export const split_with_sizes_copy = operatorFunction('split_with_sizes_copy', [["split_with_sizes_copy","Tensor input, int[] split_sizes, int dim=0, *, Tensor[]? out=null",{"out":"split_with_sizes_copy.out"}]]) as {
  /** `split_with_sizes_copy(input, split_sizes, dim = 0, { out = null })`: Views of consecutive pieces of the listed sizes. This form copies, where the plain one gives a view. */ (input: Tensor, split_sizes: readonly IntLike[], dim?: IntLike, options?: { out?: readonly Tensor[] | null }): Tensor[];
  /** `split_with_sizes_copy(input, split_sizes, dim = 0, { out = null })`: Views of consecutive pieces of the listed sizes. This form copies, where the plain one gives a view. */ (input: Tensor, split_sizes: readonly IntLike[], options: { dim?: IntLike; out?: readonly Tensor[] | null }): Tensor[];
  /** `split_with_sizes_copy(input, split_sizes, dim = 0, { out = null })`: Views of consecutive pieces of the listed sizes. This form copies, where the plain one gives a view. */ (input: Tensor, options: { split_sizes: readonly IntLike[]; dim?: IntLike; out?: readonly Tensor[] | null }): Tensor[];
  /** `split_with_sizes_copy(input, split_sizes, dim = 0, { out = null })`: Views of consecutive pieces of the listed sizes. This form copies, where the plain one gives a view. */ (options: { input: Tensor; split_sizes: readonly IntLike[]; dim?: IntLike; out?: readonly Tensor[] | null }): Tensor[];
};
/** The square root of each element. */
export const sqrt = operatorFunction('sqrt', [["sqrt","Tensor input, *, Tensor? out=null",{"out":"sqrt.out"}]]) as {
  /** `sqrt(input, { out = null })`: The square root of each element. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `sqrt(input, { out = null })`: The square root of each element. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The square root of each element. This form works in place. */
export const sqrt_ = operatorFunction('sqrt_', [["sqrt_","Tensor input"]]) as {
  /** `sqrt_(input)`: The square root of each element. This form works in place. */ (input: Tensor): Tensor;
  /** `sqrt_(input)`: The square root of each element. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** The square of each element. */
export const square = operatorFunction('square', [["square","Tensor input, *, Tensor? out=null",{"out":"square.out"}]]) as {
  /** `square(input, { out = null })`: The square of each element. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `square(input, { out = null })`: The square of each element. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The square of each element. This form works in place. */
export const square_ = operatorFunction('square_', [["square_","Tensor input"]]) as {
  /** `square_(input)`: The square of each element. This form works in place. */ (input: Tensor): Tensor;
  /** `square_(input)`: The square of each element. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** A view without dimensions of size 1: all of them, or those in `dim`. */
export const squeeze = operatorFunction('squeeze', [["squeeze","Tensor input"],["squeeze.dim","Tensor input, int dim"],["squeeze.dims","Tensor input, int[] dim"]]) as {
  /** `squeeze(input)`: A view without dimensions of size 1: all of them, or those in `dim`. */ (input: Tensor): Tensor;
  /** `squeeze(input)`: A view without dimensions of size 1: all of them, or those in `dim`. */ (options: { input: Tensor }): Tensor;
  /** `squeeze(input, dim)`: A view without dimensions of size 1: all of them, or those in `dim`. */ (input: Tensor, dim: IntLike): Tensor;
  /** `squeeze(input, dim)`: A view without dimensions of size 1: all of them, or those in `dim`. */ (input: Tensor, options: { dim: IntLike }): Tensor;
  /** `squeeze(input, dim)`: A view without dimensions of size 1: all of them, or those in `dim`. */ (options: { input: Tensor; dim: IntLike }): Tensor;
  /** `squeeze(input, dim)`: A view without dimensions of size 1: all of them, or those in `dim`. */ (input: Tensor, dim: readonly IntLike[]): Tensor;
  /** `squeeze(input, dim)`: A view without dimensions of size 1: all of them, or those in `dim`. */ (input: Tensor, options: { dim: readonly IntLike[] }): Tensor;
  /** `squeeze(input, dim)`: A view without dimensions of size 1: all of them, or those in `dim`. */ (options: { input: Tensor; dim: readonly IntLike[] }): Tensor;
};
/** A view without dimensions of size 1: all of them, or those in `dim`. This form copies, where the plain one gives a view. */
export const squeeze_copy = operatorFunction('squeeze_copy', [["squeeze_copy","Tensor input"],["squeeze_copy.dim","Tensor input, int dim"],["squeeze_copy.dims","Tensor input, int[] dim"]]) as {
  /** `squeeze_copy(input)`: A view without dimensions of size 1: all of them, or those in `dim`. This form copies, where the plain one gives a view. */ (input: Tensor): Tensor;
  /** `squeeze_copy(input)`: A view without dimensions of size 1: all of them, or those in `dim`. This form copies, where the plain one gives a view. */ (options: { input: Tensor }): Tensor;
  /** `squeeze_copy(input, dim)`: A view without dimensions of size 1: all of them, or those in `dim`. This form copies, where the plain one gives a view. */ (input: Tensor, dim: IntLike): Tensor;
  /** `squeeze_copy(input, dim)`: A view without dimensions of size 1: all of them, or those in `dim`. This form copies, where the plain one gives a view. */ (input: Tensor, options: { dim: IntLike }): Tensor;
  /** `squeeze_copy(input, dim)`: A view without dimensions of size 1: all of them, or those in `dim`. This form copies, where the plain one gives a view. */ (options: { input: Tensor; dim: IntLike }): Tensor;
  /** `squeeze_copy(input, dim)`: A view without dimensions of size 1: all of them, or those in `dim`. This form copies, where the plain one gives a view. */ (input: Tensor, dim: readonly IntLike[]): Tensor;
  /** `squeeze_copy(input, dim)`: A view without dimensions of size 1: all of them, or those in `dim`. This form copies, where the plain one gives a view. */ (input: Tensor, options: { dim: readonly IntLike[] }): Tensor;
  /** `squeeze_copy(input, dim)`: A view without dimensions of size 1: all of them, or those in `dim`. This form copies, where the plain one gives a view. */ (options: { input: Tensor; dim: readonly IntLike[] }): Tensor;
};
/** Joins tensors of one shape along a new dimension. */
export const stack = operatorFunction('stack', [["stack","Tensor[] tensors, int dim=0, *, Tensor? out=null",{"out":"stack.out"}]]) as {
  /** `stack(tensors, dim = 0, { out = null })`: Joins tensors of one shape along a new dimension. */ (tensors: readonly Tensor[], dim?: IntLike, options?: { out?: Tensor | null }): Tensor;
  /** `stack(tensors, dim = 0, { out = null })`: Joins tensors of one shape along a new dimension. */ (tensors: readonly Tensor[], options: { dim?: IntLike; out?: Tensor | null }): Tensor;
  /** `stack(tensors, dim = 0, { out = null })`: Joins tensors of one shape along a new dimension. */ (options: { tensors: readonly Tensor[]; dim?: IntLike; out?: Tensor | null }): Tensor;
};
/** The standard deviation, by default with Bessel's correction. */
export const std = operatorFunction('std', [["std","Tensor input, bool unbiased=true"],["std.dim","Tensor input, int[1]? dim, bool unbiased=true, bool keepdim=false, *, Tensor? out=null",{"out":"std.out"}],["std.correction","Tensor input, int[1]? dim=null, *, Scalar? correction=null, bool keepdim=false, Tensor? out=null",{"out":"std.correction_out"}]]) as {
  /** `std(input, unbiased = true)`: The standard deviation, by default with Bessel's correction. */ (input: Tensor, unbiased?: boolean): Tensor;
  /** `std(input, unbiased = true)`: The standard deviation, by default with Bessel's correction. */ (input: Tensor, options: { unbiased?: boolean }): Tensor;
  /** `std(input, unbiased = true)`: The standard deviation, by default with Bessel's correction. */ (options: { input: Tensor; unbiased?: boolean }): Tensor;
  /** `std(input, dim, unbiased = true, keepdim = false, { out = null })`: The standard deviation, by default with Bessel's correction. */ (input: Tensor, dim: IntLike | readonly IntLike[] | null, unbiased?: boolean, keepdim?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `std(input, dim, unbiased = true, keepdim = false, { out = null })`: The standard deviation, by default with Bessel's correction. */ (input: Tensor, dim: IntLike | readonly IntLike[] | null, unbiased: boolean, options: { keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `std(input, dim, unbiased = true, keepdim = false, { out = null })`: The standard deviation, by default with Bessel's correction. */ (input: Tensor, dim: IntLike | readonly IntLike[] | null, options: { unbiased?: boolean; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `std(input, dim, unbiased = true, keepdim = false, { out = null })`: The standard deviation, by default with Bessel's correction. */ (input: Tensor, options: { dim: IntLike | readonly IntLike[] | null; unbiased?: boolean; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `std(input, dim, unbiased = true, keepdim = false, { out = null })`: The standard deviation, by default with Bessel's correction. */ (options: { input: Tensor; dim: IntLike | readonly IntLike[] | null; unbiased?: boolean; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `std(input, dim = null, { correction = null, keepdim = false, out = null })`: The standard deviation, by default with Bessel's correction. */ (input: Tensor, dim?: IntLike | readonly IntLike[] | null, options?: { correction?: ScalarLike | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `std(input, dim = null, { correction = null, keepdim = false, out = null })`: The standard deviation, by default with Bessel's correction. */ (input: Tensor, options: { dim?: IntLike | readonly IntLike[] | null; correction?: ScalarLike | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `std(input, dim = null, { correction = null, keepdim = false, out = null })`: The standard deviation, by default with Bessel's correction. */ (options: { input: Tensor; dim?: IntLike | readonly IntLike[] | null; correction?: ScalarLike | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
};
/** The standard deviation and the mean, in one pass. */
export const std_mean = operatorFunction('std_mean', [["std_mean","Tensor input, bool unbiased=true"],["std_mean.dim","Tensor input, int[1]? dim, bool unbiased=true, bool keepdim=false"],["std_mean.correction","Tensor input, int[1]? dim=null, *, Scalar? correction=null, bool keepdim=false"]]) as {
  /** `std_mean(input, unbiased = true)`: The standard deviation and the mean, in one pass. */ (input: Tensor, unbiased?: boolean): [Tensor, Tensor];
  /** `std_mean(input, unbiased = true)`: The standard deviation and the mean, in one pass. */ (input: Tensor, options: { unbiased?: boolean }): [Tensor, Tensor];
  /** `std_mean(input, unbiased = true)`: The standard deviation and the mean, in one pass. */ (options: { input: Tensor; unbiased?: boolean }): [Tensor, Tensor];
  /** `std_mean(input, dim, unbiased = true, keepdim = false)`: The standard deviation and the mean, in one pass. */ (input: Tensor, dim: IntLike | readonly IntLike[] | null, unbiased?: boolean, keepdim?: boolean): [Tensor, Tensor];
  /** `std_mean(input, dim, unbiased = true, keepdim = false)`: The standard deviation and the mean, in one pass. */ (input: Tensor, dim: IntLike | readonly IntLike[] | null, unbiased: boolean, options: { keepdim?: boolean }): [Tensor, Tensor];
  /** `std_mean(input, dim, unbiased = true, keepdim = false)`: The standard deviation and the mean, in one pass. */ (input: Tensor, dim: IntLike | readonly IntLike[] | null, options: { unbiased?: boolean; keepdim?: boolean }): [Tensor, Tensor];
  /** `std_mean(input, dim, unbiased = true, keepdim = false)`: The standard deviation and the mean, in one pass. */ (input: Tensor, options: { dim: IntLike | readonly IntLike[] | null; unbiased?: boolean; keepdim?: boolean }): [Tensor, Tensor];
  /** `std_mean(input, dim, unbiased = true, keepdim = false)`: The standard deviation and the mean, in one pass. */ (options: { input: Tensor; dim: IntLike | readonly IntLike[] | null; unbiased?: boolean; keepdim?: boolean }): [Tensor, Tensor];
  /** `std_mean(input, dim = null, { correction = null, keepdim = false })`: The standard deviation and the mean, in one pass. */ (input: Tensor, dim?: IntLike | readonly IntLike[] | null, options?: { correction?: ScalarLike | null; keepdim?: boolean }): [Tensor, Tensor];
  /** `std_mean(input, dim = null, { correction = null, keepdim = false })`: The standard deviation and the mean, in one pass. */ (input: Tensor, options: { dim?: IntLike | readonly IntLike[] | null; correction?: ScalarLike | null; keepdim?: boolean }): [Tensor, Tensor];
  /** `std_mean(input, dim = null, { correction = null, keepdim = false })`: The standard deviation and the mean, in one pass. */ (options: { input: Tensor; dim?: IntLike | readonly IntLike[] | null; correction?: ScalarLike | null; keepdim?: boolean }): [Tensor, Tensor];
};
/** The Fourier transforms of sliding windows; real input needs `return_complex`. */
export const stft = operatorFunction('stft', [["stft.center","Tensor input, int n_fft, int? hop_length=null, int? win_length=null, Tensor? window=null, bool center=true, str pad_mode='reflect', bool normalized=false, bool? onesided=null, bool? return_complex=null, bool? align_to_window=null"]]) as {
  /** `stft(input, n_fft, hop_length = null, win_length = null, window = null, center = true, pad_mode = 'reflect', normalized = false, onesided = null, return_complex = null, align_to_window = null)`: The Fourier transforms of sliding windows; real input needs `return_complex`. */ (input: Tensor, n_fft: IntLike, hop_length?: IntLike | null, win_length?: IntLike | null, window?: Tensor | null, center?: boolean, pad_mode?: string, normalized?: boolean, onesided?: boolean | null, return_complex?: boolean | null, align_to_window?: boolean | null): Tensor;
  /** `stft(input, n_fft, hop_length = null, win_length = null, window = null, center = true, pad_mode = 'reflect', normalized = false, onesided = null, return_complex = null, align_to_window = null)`: The Fourier transforms of sliding windows; real input needs `return_complex`. */ (input: Tensor, n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, window: Tensor | null, center: boolean, pad_mode: string, normalized: boolean, onesided: boolean | null, return_complex: boolean | null, options: { align_to_window?: boolean | null }): Tensor;
  /** `stft(input, n_fft, hop_length = null, win_length = null, window = null, center = true, pad_mode = 'reflect', normalized = false, onesided = null, return_complex = null, align_to_window = null)`: The Fourier transforms of sliding windows; real input needs `return_complex`. */ (input: Tensor, n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, window: Tensor | null, center: boolean, pad_mode: string, normalized: boolean, onesided: boolean | null, options: { return_complex?: boolean | null; align_to_window?: boolean | null }): Tensor;
  /** `stft(input, n_fft, hop_length = null, win_length = null, window = null, center = true, pad_mode = 'reflect', normalized = false, onesided = null, return_complex = null, align_to_window = null)`: The Fourier transforms of sliding windows; real input needs `return_complex`. */ (input: Tensor, n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, window: Tensor | null, center: boolean, pad_mode: string, normalized: boolean, options: { onesided?: boolean | null; return_complex?: boolean | null; align_to_window?: boolean | null }): Tensor;
  /** `stft(input, n_fft, hop_length = null, win_length = null, window = null, center = true, pad_mode = 'reflect', normalized = false, onesided = null, return_complex = null, align_to_window = null)`: The Fourier transforms of sliding windows; real input needs `return_complex`. */ (input: Tensor, n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, window: Tensor | null, center: boolean, pad_mode: string, options: { normalized?: boolean; onesided?: boolean | null; return_complex?: boolean | null; align_to_window?: boolean | null }): Tensor;
  /** `stft(input, n_fft, hop_length = null, win_length = null, window = null, center = true, pad_mode = 'reflect', normalized = false, onesided = null, return_complex = null, align_to_window = null)`: The Fourier transforms of sliding windows; real input needs `return_complex`. */ (input: Tensor, n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, window: Tensor | null, center: boolean, options: { pad_mode?: string; normalized?: boolean; onesided?: boolean | null; return_complex?: boolean | null; align_to_window?: boolean | null }): Tensor;
  /** `stft(input, n_fft, hop_length = null, win_length = null, window = null, center = true, pad_mode = 'reflect', normalized = false, onesided = null, return_complex = null, align_to_window = null)`: The Fourier transforms of sliding windows; real input needs `return_complex`. */ (input: Tensor, n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, window: Tensor | null, options: { center?: boolean; pad_mode?: string; normalized?: boolean; onesided?: boolean | null; return_complex?: boolean | null; align_to_window?: boolean | null }): Tensor;
  /** `stft(input, n_fft, hop_length = null, win_length = null, window = null, center = true, pad_mode = 'reflect', normalized = false, onesided = null, return_complex = null, align_to_window = null)`: The Fourier transforms of sliding windows; real input needs `return_complex`. */ (input: Tensor, n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, options: { window?: Tensor | null; center?: boolean; pad_mode?: string; normalized?: boolean; onesided?: boolean | null; return_complex?: boolean | null; align_to_window?: boolean | null }): Tensor;
  /** `stft(input, n_fft, hop_length = null, win_length = null, window = null, center = true, pad_mode = 'reflect', normalized = false, onesided = null, return_complex = null, align_to_window = null)`: The Fourier transforms of sliding windows; real input needs `return_complex`. */ (input: Tensor, n_fft: IntLike, hop_length: IntLike | null, options: { win_length?: IntLike | null; window?: Tensor | null; center?: boolean; pad_mode?: string; normalized?: boolean; onesided?: boolean | null; return_complex?: boolean | null; align_to_window?: boolean | null }): Tensor;
  /** `stft(input, n_fft, hop_length = null, win_length = null, window = null, center = true, pad_mode = 'reflect', normalized = false, onesided = null, return_complex = null, align_to_window = null)`: The Fourier transforms of sliding windows; real input needs `return_complex`. */ (input: Tensor, n_fft: IntLike, options: { hop_length?: IntLike | null; win_length?: IntLike | null; window?: Tensor | null; center?: boolean; pad_mode?: string; normalized?: boolean; onesided?: boolean | null; return_complex?: boolean | null; align_to_window?: boolean | null }): Tensor;
  /** `stft(input, n_fft, hop_length = null, win_length = null, window = null, center = true, pad_mode = 'reflect', normalized = false, onesided = null, return_complex = null, align_to_window = null)`: The Fourier transforms of sliding windows; real input needs `return_complex`. */ (input: Tensor, options: { n_fft: IntLike; hop_length?: IntLike | null; win_length?: IntLike | null; window?: Tensor | null; center?: boolean; pad_mode?: string; normalized?: boolean; onesided?: boolean | null; return_complex?: boolean | null; align_to_window?: boolean | null }): Tensor;
  /** `stft(input, n_fft, hop_length = null, win_length = null, window = null, center = true, pad_mode = 'reflect', normalized = false, onesided = null, return_complex = null, align_to_window = null)`: The Fourier transforms of sliding windows; real input needs `return_complex`. */ (options: { input: Tensor; n_fft: IntLike; hop_length?: IntLike | null; win_length?: IntLike | null; window?: Tensor | null; center?: boolean; pad_mode?: string; normalized?: boolean; onesided?: boolean | null; return_complex?: boolean | null; align_to_window?: boolean | null }): Tensor;
};
/** `input - alpha * other`. */
export const sub = operatorFunction('sub', [["sub.Tensor","Operand input, Operand other, *, Scalar alpha=1, Tensor? out=null",{"out":"sub.out"}]]) as {
  /** `sub(input, other, { alpha = 1, out = null })`: `input - alpha * other`. */ (input: Tensor | Scalar, other: Tensor | Scalar, options?: { alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `sub(input, other, { alpha = 1, out = null })`: `input - alpha * other`. */ (input: Tensor | Scalar, options: { other: Tensor | Scalar; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `sub(input, other, { alpha = 1, out = null })`: `input - alpha * other`. */ (options: { input: Tensor | Scalar; other: Tensor | Scalar; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
};
/** `input - alpha * other`. Another name for `sub`. */
export const subtract = operatorFunction('subtract', [["subtract.Tensor","Operand input, Operand other, *, Scalar alpha=1, Tensor? out=null",{"out":"subtract.out"}]]) as {
  /** `subtract(input, other, { alpha = 1, out = null })`: `input - alpha * other`. Another name for `sub`. */ (input: Tensor | Scalar, other: Tensor | Scalar, options?: { alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `subtract(input, other, { alpha = 1, out = null })`: `input - alpha * other`. Another name for `sub`. */ (input: Tensor | Scalar, options: { other: Tensor | Scalar; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
  /** `subtract(input, other, { alpha = 1, out = null })`: `input - alpha * other`. Another name for `sub`. */ (options: { input: Tensor | Scalar; other: Tensor | Scalar; alpha?: ScalarLike; out?: Tensor | null }): Tensor;
};
/** The sum, overall or along `dim`. */
export const sum = operatorFunction('sum', [["sum","Tensor input, *, ScalarType? dtype=null"],["sum.dim_IntList","Tensor input, int[1]? dim, bool keepdim=false, *, ScalarType? dtype=null, Tensor? out=null",{"out":"sum.IntList_out"}]]) as {
  /** `sum(input, { dtype = null })`: The sum, overall or along `dim`. */ (input: Tensor, options?: { dtype?: DType | null }): Tensor;
  /** `sum(input, { dtype = null })`: The sum, overall or along `dim`. */ (options: { input: Tensor; dtype?: DType | null }): Tensor;
  /** `sum(input, dim, keepdim = false, { dtype = null, out = null })`: The sum, overall or along `dim`. */ (input: Tensor, dim: IntLike | readonly IntLike[] | null, keepdim?: boolean, options?: { dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `sum(input, dim, keepdim = false, { dtype = null, out = null })`: The sum, overall or along `dim`. */ (input: Tensor, dim: IntLike | readonly IntLike[] | null, options: { keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `sum(input, dim, keepdim = false, { dtype = null, out = null })`: The sum, overall or along `dim`. */ (input: Tensor, options: { dim: IntLike | readonly IntLike[] | null; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `sum(input, dim, keepdim = false, { dtype = null, out = null })`: The sum, overall or along `dim`. */ (options: { input: Tensor; dim: IntLike | readonly IntLike[] | null; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
};
/** The singular value decomposition, giving V where `linalg.svd` gives its adjoint. */
export const svd = operatorFunction('svd', [["svd","Tensor input, bool some=true, bool compute_uv=true, *, Tensor[]? out=null",{"out":"svd.U","fields":["U","S","V"]}]]) as {
  /** `svd(input, some = true, compute_uv = true, { out = null })`: The singular value decomposition, giving V where `linalg.svd` gives its adjoint. */ (input: Tensor, some?: boolean, compute_uv?: boolean, options?: { out?: readonly Tensor[] | null }): NamedTensors<['U', 'S', 'V']>;
  /** `svd(input, some = true, compute_uv = true, { out = null })`: The singular value decomposition, giving V where `linalg.svd` gives its adjoint. */ (input: Tensor, some: boolean, options: { compute_uv?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['U', 'S', 'V']>;
  /** `svd(input, some = true, compute_uv = true, { out = null })`: The singular value decomposition, giving V where `linalg.svd` gives its adjoint. */ (input: Tensor, options: { some?: boolean; compute_uv?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['U', 'S', 'V']>;
  /** `svd(input, some = true, compute_uv = true, { out = null })`: The singular value decomposition, giving V where `linalg.svd` gives its adjoint. */ (options: { input: Tensor; some?: boolean; compute_uv?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['U', 'S', 'V']>;
};
/** A view with two dimensions swapped. Another name for `transpose`. */
export const swapaxes = operatorFunction('swapaxes', [["swapaxes","Tensor input, int axis0, int axis1"]]) as {
  /** `swapaxes(input, axis0, axis1)`: A view with two dimensions swapped. Another name for `transpose`. */ (input: Tensor, axis0: IntLike, axis1: IntLike): Tensor;
  /** `swapaxes(input, axis0, axis1)`: A view with two dimensions swapped. Another name for `transpose`. */ (input: Tensor, axis0: IntLike, options: { axis1: IntLike }): Tensor;
  /** `swapaxes(input, axis0, axis1)`: A view with two dimensions swapped. Another name for `transpose`. */ (input: Tensor, options: { axis0: IntLike; axis1: IntLike }): Tensor;
  /** `swapaxes(input, axis0, axis1)`: A view with two dimensions swapped. Another name for `transpose`. */ (options: { input: Tensor; axis0: IntLike; axis1: IntLike }): Tensor;
};
/** A view with two dimensions swapped. Another name for `transpose`. */
export const swapdims = operatorFunction('swapdims', [["swapdims","Tensor input, int dim0, int dim1"]]) as {
  /** `swapdims(input, dim0, dim1)`: A view with two dimensions swapped. Another name for `transpose`. */ (input: Tensor, dim0: IntLike, dim1: IntLike): Tensor;
  /** `swapdims(input, dim0, dim1)`: A view with two dimensions swapped. Another name for `transpose`. */ (input: Tensor, dim0: IntLike, options: { dim1: IntLike }): Tensor;
  /** `swapdims(input, dim0, dim1)`: A view with two dimensions swapped. Another name for `transpose`. */ (input: Tensor, options: { dim0: IntLike; dim1: IntLike }): Tensor;
  /** `swapdims(input, dim0, dim1)`: A view with two dimensions swapped. Another name for `transpose`. */ (options: { input: Tensor; dim0: IntLike; dim1: IntLike }): Tensor;
};
/** A view of a matrix with rows and columns swapped. */
export const t = operatorFunction('t', [["t","Tensor input"]]) as {
  /** `t(input)`: A view of a matrix with rows and columns swapped. */ (input: Tensor): Tensor;
  /** `t(input)`: A view of a matrix with rows and columns swapped. */ (options: { input: Tensor }): Tensor;
};
/** A view of a matrix with rows and columns swapped. This form copies, where the plain one gives a view. */
export const t_copy = operatorFunction('t_copy', [["t_copy","Tensor input"]]) as {
  /** `t_copy(input)`: A view of a matrix with rows and columns swapped. This form copies, where the plain one gives a view. */ (input: Tensor): Tensor;
  /** `t_copy(input)`: A view of a matrix with rows and columns swapped. This form copies, where the plain one gives a view. */ (options: { input: Tensor }): Tensor;
};
/** Picks elements by their positions in the flattened tensor. */
export const take = operatorFunction('take', [["take","Tensor input, Tensor index, *, Tensor? out=null",{"out":"take.out"}]]) as {
  /** `take(input, index, { out = null })`: Picks elements by their positions in the flattened tensor. */ (input: Tensor, index: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `take(input, index, { out = null })`: Picks elements by their positions in the flattened tensor. */ (input: Tensor, options: { index: Tensor; out?: Tensor | null }): Tensor;
  /** `take(input, index, { out = null })`: Picks elements by their positions in the flattened tensor. */ (options: { input: Tensor; index: Tensor; out?: Tensor | null }): Tensor;
};
/** Picks elements along `dim`, by indices such as `argsort` gives. */
export const take_along_dim = operatorFunction('take_along_dim', [["take_along_dim","Tensor input, Tensor indices, int? dim=null, *, Tensor? out=null",{"out":"take_along_dim.out"}]]) as {
  /** `take_along_dim(input, indices, dim = null, { out = null })`: Picks elements along `dim`, by indices such as `argsort` gives. */ (input: Tensor, indices: Tensor, dim?: IntLike | null, options?: { out?: Tensor | null }): Tensor;
  /** `take_along_dim(input, indices, dim = null, { out = null })`: Picks elements along `dim`, by indices such as `argsort` gives. */ (input: Tensor, indices: Tensor, options: { dim?: IntLike | null; out?: Tensor | null }): Tensor;
  /** `take_along_dim(input, indices, dim = null, { out = null })`: Picks elements along `dim`, by indices such as `argsort` gives. */ (input: Tensor, options: { indices: Tensor; dim?: IntLike | null; out?: Tensor | null }): Tensor;
  /** `take_along_dim(input, indices, dim = null, { out = null })`: Picks elements along `dim`, by indices such as `argsort` gives. */ (options: { input: Tensor; indices: Tensor; dim?: IntLike | null; out?: Tensor | null }): Tensor;
};
/** The tangent of each element. */
export const tan = operatorFunction('tan', [["tan","Tensor input, *, Tensor? out=null",{"out":"tan.out"}]]) as {
  /** `tan(input, { out = null })`: The tangent of each element. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `tan(input, { out = null })`: The tangent of each element. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The tangent of each element. This form works in place. */
export const tan_ = operatorFunction('tan_', [["tan_","Tensor input"]]) as {
  /** `tan_(input)`: The tangent of each element. This form works in place. */ (input: Tensor): Tensor;
  /** `tan_(input)`: The tangent of each element. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** The hyperbolic tangent of each element. */
export const tanh = operatorFunction('tanh', [["tanh","Tensor input, *, Tensor? out=null",{"out":"tanh.out"}]]) as {
  /** `tanh(input, { out = null })`: The hyperbolic tangent of each element. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `tanh(input, { out = null })`: The hyperbolic tangent of each element. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The hyperbolic tangent of each element. This form works in place. */
export const tanh_ = operatorFunction('tanh_', [["tanh_","Tensor input"]]) as {
  /** `tanh_(input)`: The hyperbolic tangent of each element. This form works in place. */ (input: Tensor): Tensor;
  /** `tanh_(input)`: The hyperbolic tangent of each element. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** Views of pieces along `dim`: a number of nearly equal ones, or cut at indices. */
export const tensor_split = operatorFunction('tensor_split', [["tensor_split.tensor_indices_or_sections","Tensor input, Tensor tensor_indices_or_sections, int dim=0"],["tensor_split.sections","Tensor input, int sections, int dim=0"],["tensor_split.indices","Tensor input, int[] indices, int dim=0"]]) as {
  /** `tensor_split(input, tensor_indices_or_sections, dim = 0)`: Views of pieces along `dim`: a number of nearly equal ones, or cut at indices. */ (input: Tensor, tensor_indices_or_sections: Tensor, dim?: IntLike): Tensor[];
  /** `tensor_split(input, tensor_indices_or_sections, dim = 0)`: Views of pieces along `dim`: a number of nearly equal ones, or cut at indices. */ (input: Tensor, tensor_indices_or_sections: Tensor, options: { dim?: IntLike }): Tensor[];
  /** `tensor_split(input, tensor_indices_or_sections, dim = 0)`: Views of pieces along `dim`: a number of nearly equal ones, or cut at indices. */ (input: Tensor, options: { tensor_indices_or_sections: Tensor; dim?: IntLike }): Tensor[];
  /** `tensor_split(input, tensor_indices_or_sections, dim = 0)`: Views of pieces along `dim`: a number of nearly equal ones, or cut at indices. */ (options: { input: Tensor; tensor_indices_or_sections: Tensor; dim?: IntLike }): Tensor[];
  /** `tensor_split(input, sections, dim = 0)`: Views of pieces along `dim`: a number of nearly equal ones, or cut at indices. */ (input: Tensor, sections: IntLike, dim?: IntLike): Tensor[];
  /** `tensor_split(input, sections, dim = 0)`: Views of pieces along `dim`: a number of nearly equal ones, or cut at indices. */ (input: Tensor, sections: IntLike, options: { dim?: IntLike }): Tensor[];
  /** `tensor_split(input, sections, dim = 0)`: Views of pieces along `dim`: a number of nearly equal ones, or cut at indices. */ (input: Tensor, options: { sections: IntLike; dim?: IntLike }): Tensor[];
  /** `tensor_split(input, sections, dim = 0)`: Views of pieces along `dim`: a number of nearly equal ones, or cut at indices. */ (options: { input: Tensor; sections: IntLike; dim?: IntLike }): Tensor[];
  /** `tensor_split(input, indices, dim = 0)`: Views of pieces along `dim`: a number of nearly equal ones, or cut at indices. */ (input: Tensor, indices: readonly IntLike[], dim?: IntLike): Tensor[];
  /** `tensor_split(input, indices, dim = 0)`: Views of pieces along `dim`: a number of nearly equal ones, or cut at indices. */ (input: Tensor, indices: readonly IntLike[], options: { dim?: IntLike }): Tensor[];
  /** `tensor_split(input, indices, dim = 0)`: Views of pieces along `dim`: a number of nearly equal ones, or cut at indices. */ (input: Tensor, options: { indices: readonly IntLike[]; dim?: IntLike }): Tensor[];
  /** `tensor_split(input, indices, dim = 0)`: Views of pieces along `dim`: a number of nearly equal ones, or cut at indices. */ (options: { input: Tensor; indices: readonly IntLike[]; dim?: IntLike }): Tensor[];
};
/** Replaces the elements that do not exceed `threshold` by `value`. */
export const threshold = operatorFunction('threshold', [["threshold","Tensor input, Scalar threshold, Scalar value, *, Tensor? out=null",{"out":"threshold.out"}]]) as {
  /** `threshold(input, threshold, value, { out = null })`: Replaces the elements that do not exceed `threshold` by `value`. */ (input: Tensor, threshold: ScalarLike, value: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `threshold(input, threshold, value, { out = null })`: Replaces the elements that do not exceed `threshold` by `value`. */ (input: Tensor, threshold: ScalarLike, options: { value: ScalarLike; out?: Tensor | null }): Tensor;
  /** `threshold(input, threshold, value, { out = null })`: Replaces the elements that do not exceed `threshold` by `value`. */ (input: Tensor, options: { threshold: ScalarLike; value: ScalarLike; out?: Tensor | null }): Tensor;
  /** `threshold(input, threshold, value, { out = null })`: Replaces the elements that do not exceed `threshold` by `value`. */ (options: { input: Tensor; threshold: ScalarLike; value: ScalarLike; out?: Tensor | null }): Tensor;
};
/** Replaces the elements that do not exceed `threshold` by `value`. This form works in place. */
export const threshold_ = operatorFunction('threshold_', [["threshold_","Tensor input, Scalar threshold, Scalar value"]]) as {
  /** `threshold_(input, threshold, value)`: Replaces the elements that do not exceed `threshold` by `value`. This form works in place. */ (input: Tensor, threshold: ScalarLike, value: ScalarLike): Tensor;
  /** `threshold_(input, threshold, value)`: Replaces the elements that do not exceed `threshold` by `value`. This form works in place. */ (input: Tensor, threshold: ScalarLike, options: { value: ScalarLike }): Tensor;
  /** `threshold_(input, threshold, value)`: Replaces the elements that do not exceed `threshold` by `value`. This form works in place. */ (input: Tensor, options: { threshold: ScalarLike; value: ScalarLike }): Tensor;
  /** `threshold_(input, threshold, value)`: Replaces the elements that do not exceed `threshold` by `value`. This form works in place. */ (options: { input: Tensor; threshold: ScalarLike; value: ScalarLike }): Tensor;
};
/** `repeat`, where dimensions that are not listed count as 1. */
export const tile = operatorFunction('tile', [["tile","Tensor input, int[] dims"]]) as {
  /** `tile(input, dims)`: `repeat`, where dimensions that are not listed count as 1. */ (input: Tensor, dims: readonly IntLike[]): Tensor;
  /** `tile(input, dims)`: `repeat`, where dimensions that are not listed count as 1. */ (input: Tensor, options: { dims: readonly IntLike[] }): Tensor;
  /** `tile(input, dims)`: `repeat`, where dimensions that are not listed count as 1. */ (options: { input: Tensor; dims: readonly IntLike[] }): Tensor;
};
/** The `k` largest or smallest values along `dim`, and their indices. */
export const topk = operatorFunction('topk', [["topk","Tensor input, int k, int dim=-1, bool largest=true, bool sorted=true, *, Tensor[]? out=null",{"out":"topk.values","fields":["values","indices"]}]]) as {
  /** `topk(input, k, dim = -1, largest = true, sorted = true, { out = null })`: The `k` largest or smallest values along `dim`, and their indices. */ (input: Tensor, k: IntLike, dim?: IntLike, largest?: boolean, sorted?: boolean, options?: { out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `topk(input, k, dim = -1, largest = true, sorted = true, { out = null })`: The `k` largest or smallest values along `dim`, and their indices. */ (input: Tensor, k: IntLike, dim: IntLike, largest: boolean, options: { sorted?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `topk(input, k, dim = -1, largest = true, sorted = true, { out = null })`: The `k` largest or smallest values along `dim`, and their indices. */ (input: Tensor, k: IntLike, dim: IntLike, options: { largest?: boolean; sorted?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `topk(input, k, dim = -1, largest = true, sorted = true, { out = null })`: The `k` largest or smallest values along `dim`, and their indices. */ (input: Tensor, k: IntLike, options: { dim?: IntLike; largest?: boolean; sorted?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `topk(input, k, dim = -1, largest = true, sorted = true, { out = null })`: The `k` largest or smallest values along `dim`, and their indices. */ (input: Tensor, options: { k: IntLike; dim?: IntLike; largest?: boolean; sorted?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `topk(input, k, dim = -1, largest = true, sorted = true, { out = null })`: The `k` largest or smallest values along `dim`, and their indices. */ (options: { input: Tensor; k: IntLike; dim?: IntLike; largest?: boolean; sorted?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
};
/** The sum of a matrix's diagonal. */
export const trace = operatorFunction('trace', [["trace","Tensor input"]]) as {
  /** `trace(input)`: The sum of a matrix's diagonal. */ (input: Tensor): Tensor;
  /** `trace(input)`: The sum of a matrix's diagonal. */ (options: { input: Tensor }): Tensor;
};
/** A view with two dimensions swapped. */
export const transpose = operatorFunction('transpose', [["transpose.int","Tensor input, int dim0, int dim1"]]) as {
  /** `transpose(input, dim0, dim1)`: A view with two dimensions swapped. */ (input: Tensor, dim0: IntLike, dim1: IntLike): Tensor;
  /** `transpose(input, dim0, dim1)`: A view with two dimensions swapped. */ (input: Tensor, dim0: IntLike, options: { dim1: IntLike }): Tensor;
  /** `transpose(input, dim0, dim1)`: A view with two dimensions swapped. */ (input: Tensor, options: { dim0: IntLike; dim1: IntLike }): Tensor;
  /** `transpose(input, dim0, dim1)`: A view with two dimensions swapped. */ (options: { input: Tensor; dim0: IntLike; dim1: IntLike }): Tensor;
};
/** A view with two dimensions swapped. This form copies, where the plain one gives a view. */
export const transpose_copy = operatorFunction('transpose_copy', [["transpose_copy.int","Tensor input, int dim0, int dim1"]]) as {
  /** `transpose_copy(input, dim0, dim1)`: A view with two dimensions swapped. This form copies, where the plain one gives a view. */ (input: Tensor, dim0: IntLike, dim1: IntLike): Tensor;
  /** `transpose_copy(input, dim0, dim1)`: A view with two dimensions swapped. This form copies, where the plain one gives a view. */ (input: Tensor, dim0: IntLike, options: { dim1: IntLike }): Tensor;
  /** `transpose_copy(input, dim0, dim1)`: A view with two dimensions swapped. This form copies, where the plain one gives a view. */ (input: Tensor, options: { dim0: IntLike; dim1: IntLike }): Tensor;
  /** `transpose_copy(input, dim0, dim1)`: A view with two dimensions swapped. This form copies, where the plain one gives a view. */ (options: { input: Tensor; dim0: IntLike; dim1: IntLike }): Tensor;
};
/** The integral along `dim`, by the trapezoid rule. */
export const trapezoid = operatorFunction('trapezoid', [["trapezoid.x","Tensor y, Tensor x, *, int dim=-1"],["trapezoid.dx","Tensor y, *, Scalar dx=1, int dim=-1"]]) as {
  /** `trapezoid(y, x, { dim = -1 })`: The integral along `dim`, by the trapezoid rule. */ (y: Tensor, x: Tensor, options?: { dim?: IntLike }): Tensor;
  /** `trapezoid(y, x, { dim = -1 })`: The integral along `dim`, by the trapezoid rule. */ (y: Tensor, options: { x: Tensor; dim?: IntLike }): Tensor;
  /** `trapezoid(y, x, { dim = -1 })`: The integral along `dim`, by the trapezoid rule. */ (options: { y: Tensor; x: Tensor; dim?: IntLike }): Tensor;
  /** `trapezoid(y, { dx = 1, dim = -1 })`: The integral along `dim`, by the trapezoid rule. */ (y: Tensor, options?: { dx?: ScalarLike; dim?: IntLike }): Tensor;
  /** `trapezoid(y, { dx = 1, dim = -1 })`: The integral along `dim`, by the trapezoid rule. */ (options: { y: Tensor; dx?: ScalarLike; dim?: IntLike }): Tensor;
};
/** The integral along `dim`, by the trapezoid rule. Another name for `trapezoid`. */
export const trapz = operatorFunction('trapz', [["trapz.x","Tensor y, Tensor x, *, int dim=-1"],["trapz.dx","Tensor y, *, float dx=1, int dim=-1"]]) as {
  /** `trapz(y, x, { dim = -1 })`: The integral along `dim`, by the trapezoid rule. Another name for `trapezoid`. */ (y: Tensor, x: Tensor, options?: { dim?: IntLike }): Tensor;
  /** `trapz(y, x, { dim = -1 })`: The integral along `dim`, by the trapezoid rule. Another name for `trapezoid`. */ (y: Tensor, options: { x: Tensor; dim?: IntLike }): Tensor;
  /** `trapz(y, x, { dim = -1 })`: The integral along `dim`, by the trapezoid rule. Another name for `trapezoid`. */ (options: { y: Tensor; x: Tensor; dim?: IntLike }): Tensor;
  /** `trapz(y, { dx = 1, dim = -1 })`: The integral along `dim`, by the trapezoid rule. Another name for `trapezoid`. */ (y: Tensor, options?: { dx?: FloatLike; dim?: IntLike }): Tensor;
  /** `trapz(y, { dx = 1, dim = -1 })`: The integral along `dim`, by the trapezoid rule. Another name for `trapezoid`. */ (options: { y: Tensor; dx?: FloatLike; dim?: IntLike }): Tensor;
};
/** Solves a triangular system, given the right-hand sides first; prefer `linalg.solve_triangular`. */
export const triangular_solve = operatorFunction('triangular_solve', [["triangular_solve","Tensor input, Tensor A, bool upper=true, bool transpose=false, bool unitriangular=false, *, Tensor[]? out=null",{"out":"triangular_solve.X","fields":["solution","cloned_coefficient"]}]]) as {
  /** `triangular_solve(input, A, upper = true, transpose = false, unitriangular = false, { out = null })`: Solves a triangular system, given the right-hand sides first; prefer `linalg.solve_triangular`. */ (input: Tensor, A: Tensor, upper?: boolean, transpose?: boolean, unitriangular?: boolean, options?: { out?: readonly Tensor[] | null }): NamedTensors<['solution', 'cloned_coefficient']>;
  /** `triangular_solve(input, A, upper = true, transpose = false, unitriangular = false, { out = null })`: Solves a triangular system, given the right-hand sides first; prefer `linalg.solve_triangular`. */ (input: Tensor, A: Tensor, upper: boolean, transpose: boolean, options: { unitriangular?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['solution', 'cloned_coefficient']>;
  /** `triangular_solve(input, A, upper = true, transpose = false, unitriangular = false, { out = null })`: Solves a triangular system, given the right-hand sides first; prefer `linalg.solve_triangular`. */ (input: Tensor, A: Tensor, upper: boolean, options: { transpose?: boolean; unitriangular?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['solution', 'cloned_coefficient']>;
  /** `triangular_solve(input, A, upper = true, transpose = false, unitriangular = false, { out = null })`: Solves a triangular system, given the right-hand sides first; prefer `linalg.solve_triangular`. */ (input: Tensor, A: Tensor, options: { upper?: boolean; transpose?: boolean; unitriangular?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['solution', 'cloned_coefficient']>;
  /** `triangular_solve(input, A, upper = true, transpose = false, unitriangular = false, { out = null })`: Solves a triangular system, given the right-hand sides first; prefer `linalg.solve_triangular`. */ (input: Tensor, options: { A: Tensor; upper?: boolean; transpose?: boolean; unitriangular?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['solution', 'cloned_coefficient']>;
  /** `triangular_solve(input, A, upper = true, transpose = false, unitriangular = false, { out = null })`: Solves a triangular system, given the right-hand sides first; prefer `linalg.solve_triangular`. */ (options: { input: Tensor; A: Tensor; upper?: boolean; transpose?: boolean; unitriangular?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['solution', 'cloned_coefficient']>;
};
/** Keeps the lower triangle of each matrix and zeroes the rest. */
export const tril = operatorFunction('tril', [["tril","Tensor input, int diagonal=0, *, Tensor? out=null",{"out":"tril.out"}]]) as {
  /** `tril(input, diagonal = 0, { out = null })`: Keeps the lower triangle of each matrix and zeroes the rest. */ (input: Tensor, diagonal?: IntLike, options?: { out?: Tensor | null }): Tensor;
  /** `tril(input, diagonal = 0, { out = null })`: Keeps the lower triangle of each matrix and zeroes the rest. */ (input: Tensor, options: { diagonal?: IntLike; out?: Tensor | null }): Tensor;
  /** `tril(input, diagonal = 0, { out = null })`: Keeps the lower triangle of each matrix and zeroes the rest. */ (options: { input: Tensor; diagonal?: IntLike; out?: Tensor | null }): Tensor;
};
/** The rows and the columns of a matrix's lower triangle. */
export const tril_indices = operatorFunction('tril_indices', [["tril_indices","int row, int col, int offset=0, *, ScalarType? dtype=torch.int64, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `tril_indices(row, col, offset = 0, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: The rows and the columns of a matrix's lower triangle. */ (row: IntLike, col: IntLike, offset?: IntLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `tril_indices(row, col, offset = 0, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: The rows and the columns of a matrix's lower triangle. */ (row: IntLike, col: IntLike, options: { offset?: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `tril_indices(row, col, offset = 0, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: The rows and the columns of a matrix's lower triangle. */ (row: IntLike, options: { col: IntLike; offset?: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `tril_indices(row, col, offset = 0, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: The rows and the columns of a matrix's lower triangle. */ (options: { row: IntLike; col: IntLike; offset?: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
/** Keeps the upper triangle of each matrix and zeroes the rest. */
export const triu = operatorFunction('triu', [["triu","Tensor input, int diagonal=0, *, Tensor? out=null",{"out":"triu.out"}]]) as {
  /** `triu(input, diagonal = 0, { out = null })`: Keeps the upper triangle of each matrix and zeroes the rest. */ (input: Tensor, diagonal?: IntLike, options?: { out?: Tensor | null }): Tensor;
  /** `triu(input, diagonal = 0, { out = null })`: Keeps the upper triangle of each matrix and zeroes the rest. */ (input: Tensor, options: { diagonal?: IntLike; out?: Tensor | null }): Tensor;
  /** `triu(input, diagonal = 0, { out = null })`: Keeps the upper triangle of each matrix and zeroes the rest. */ (options: { input: Tensor; diagonal?: IntLike; out?: Tensor | null }): Tensor;
};
/** The rows and the columns of a matrix's upper triangle. */
export const triu_indices = operatorFunction('triu_indices', [["triu_indices","int row, int col, int offset=0, *, ScalarType? dtype=torch.int64, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `triu_indices(row, col, offset = 0, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: The rows and the columns of a matrix's upper triangle. */ (row: IntLike, col: IntLike, offset?: IntLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `triu_indices(row, col, offset = 0, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: The rows and the columns of a matrix's upper triangle. */ (row: IntLike, col: IntLike, options: { offset?: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `triu_indices(row, col, offset = 0, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: The rows and the columns of a matrix's upper triangle. */ (row: IntLike, options: { col: IntLike; offset?: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `triu_indices(row, col, offset = 0, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })`: The rows and the columns of a matrix's upper triangle. */ (options: { row: IntLike; col: IntLike; offset?: IntLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
/** `input / other`, never rounded. */
export const true_divide = operatorFunction('true_divide', [["true_divide.Tensor","Operand input, Operand other, *, Tensor? out=null",{"out":"true_divide.out"}]]) as {
  /** `true_divide(input, other, { out = null })`: `input / other`, never rounded. */ (input: Tensor | Scalar, other: Tensor | Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `true_divide(input, other, { out = null })`: `input / other`, never rounded. */ (input: Tensor | Scalar, options: { other: Tensor | Scalar; out?: Tensor | null }): Tensor;
  /** `true_divide(input, other, { out = null })`: `input / other`, never rounded. */ (options: { input: Tensor | Scalar; other: Tensor | Scalar; out?: Tensor | null }): Tensor;
};
/** Rounds each element towards zero. */
export const trunc = operatorFunction('trunc', [["trunc","Tensor input, *, Tensor? out=null",{"out":"trunc.out"}]]) as {
  /** `trunc(input, { out = null })`: Rounds each element towards zero. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `trunc(input, { out = null })`: Rounds each element towards zero. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** Rounds each element towards zero. This form works in place. */
export const trunc_ = operatorFunction('trunc_', [["trunc_","Tensor input"]]) as {
  /** `trunc_(input)`: Rounds each element towards zero. This form works in place. */ (input: Tensor): Tensor;
  /** `trunc_(input)`: Rounds each element towards zero. This form works in place. */ (options: { input: Tensor }): Tensor;
};
/** Views of all the slices along `dim`, without that dimension. */
export const unbind = operatorFunction('unbind', [["unbind.int","Tensor input, int dim=0"]]) as {
  /** `unbind(input, dim = 0)`: Views of all the slices along `dim`, without that dimension. */ (input: Tensor, dim?: IntLike): Tensor[];
  /** `unbind(input, dim = 0)`: Views of all the slices along `dim`, without that dimension. */ (input: Tensor, options: { dim?: IntLike }): Tensor[];
  /** `unbind(input, dim = 0)`: Views of all the slices along `dim`, without that dimension. */ (options: { input: Tensor; dim?: IntLike }): Tensor[];
};
/** Views of all the slices along `dim`, without that dimension. This form copies, where the plain one gives a view. */
export const unbind_copy = operatorFunction('unbind_copy', [["unbind_copy.int","Tensor input, int dim=0, *, Tensor[]? out=null",{"out":"unbind_copy.int_out"}]]) as {
  /** `unbind_copy(input, dim = 0, { out = null })`: Views of all the slices along `dim`, without that dimension. This form copies, where the plain one gives a view. */ (input: Tensor, dim?: IntLike, options?: { out?: readonly Tensor[] | null }): Tensor[];
  /** `unbind_copy(input, dim = 0, { out = null })`: Views of all the slices along `dim`, without that dimension. This form copies, where the plain one gives a view. */ (input: Tensor, options: { dim?: IntLike; out?: readonly Tensor[] | null }): Tensor[];
  /** `unbind_copy(input, dim = 0, { out = null })`: Views of all the slices along `dim`, without that dimension. This form copies, where the plain one gives a view. */ (options: { input: Tensor; dim?: IntLike; out?: readonly Tensor[] | null }): Tensor[];
};
/** A view with one dimension split into several. */
export const unflatten = operatorFunction('unflatten', [["unflatten.int","Tensor input, int dim, int[] sizes"]]) as {
  /** `unflatten(input, dim, sizes)`: A view with one dimension split into several. */ (input: Tensor, dim: IntLike, sizes: readonly IntLike[]): Tensor;
  /** `unflatten(input, dim, sizes)`: A view with one dimension split into several. */ (input: Tensor, dim: IntLike, options: { sizes: readonly IntLike[] }): Tensor;
  /** `unflatten(input, dim, sizes)`: A view with one dimension split into several. */ (input: Tensor, options: { dim: IntLike; sizes: readonly IntLike[] }): Tensor;
  /** `unflatten(input, dim, sizes)`: A view with one dimension split into several. */ (options: { input: Tensor; dim: IntLike; sizes: readonly IntLike[] }): Tensor;
};
/** A view of sliding windows along a dimension, as a new last dimension. This form copies, where the plain one gives a view. */
export const unfold_copy = operatorFunction('unfold_copy', [["unfold_copy","Tensor input, int dimension, int size, int step"]]) as {
  /** `unfold_copy(input, dimension, size, step)`: A view of sliding windows along a dimension, as a new last dimension. This form copies, where the plain one gives a view. */ (input: Tensor, dimension: IntLike, size: IntLike, step: IntLike): Tensor;
  /** `unfold_copy(input, dimension, size, step)`: A view of sliding windows along a dimension, as a new last dimension. This form copies, where the plain one gives a view. */ (input: Tensor, dimension: IntLike, size: IntLike, options: { step: IntLike }): Tensor;
  /** `unfold_copy(input, dimension, size, step)`: A view of sliding windows along a dimension, as a new last dimension. This form copies, where the plain one gives a view. */ (input: Tensor, dimension: IntLike, options: { size: IntLike; step: IntLike }): Tensor;
  /** `unfold_copy(input, dimension, size, step)`: A view of sliding windows along a dimension, as a new last dimension. This form copies, where the plain one gives a view. */ (input: Tensor, options: { dimension: IntLike; size: IntLike; step: IntLike }): Tensor;
  /** `unfold_copy(input, dimension, size, step)`: A view of sliding windows along a dimension, as a new last dimension. This form copies, where the plain one gives a view. */ (options: { input: Tensor; dimension: IntLike; size: IntLike; step: IntLike }): Tensor;
};
/** `chunk`, where autograd does not notice a change in place to a piece. */
export const unsafe_chunk = operatorFunction('unsafe_chunk', [["unsafe_chunk","Tensor input, int chunks, int dim=0"]]) as {
  /** `unsafe_chunk(input, chunks, dim = 0)`: `chunk`, where autograd does not notice a change in place to a piece. */ (input: Tensor, chunks: IntLike, dim?: IntLike): Tensor[];
  /** `unsafe_chunk(input, chunks, dim = 0)`: `chunk`, where autograd does not notice a change in place to a piece. */ (input: Tensor, chunks: IntLike, options: { dim?: IntLike }): Tensor[];
  /** `unsafe_chunk(input, chunks, dim = 0)`: `chunk`, where autograd does not notice a change in place to a piece. */ (input: Tensor, options: { chunks: IntLike; dim?: IntLike }): Tensor[];
  /** `unsafe_chunk(input, chunks, dim = 0)`: `chunk`, where autograd does not notice a change in place to a piece. */ (options: { input: Tensor; chunks: IntLike; dim?: IntLike }): Tensor[];
};
/** `split`, where autograd does not notice a change in place to a piece. */
export const unsafe_split = operatorFunction('unsafe_split', [["unsafe_split.Tensor","Tensor input, int split_size, int dim=0"]]) as {
  /** `unsafe_split(input, split_size, dim = 0)`: `split`, where autograd does not notice a change in place to a piece. */ (input: Tensor, split_size: IntLike, dim?: IntLike): Tensor[];
  /** `unsafe_split(input, split_size, dim = 0)`: `split`, where autograd does not notice a change in place to a piece. */ (input: Tensor, split_size: IntLike, options: { dim?: IntLike }): Tensor[];
  /** `unsafe_split(input, split_size, dim = 0)`: `split`, where autograd does not notice a change in place to a piece. */ (input: Tensor, options: { split_size: IntLike; dim?: IntLike }): Tensor[];
  /** `unsafe_split(input, split_size, dim = 0)`: `split`, where autograd does not notice a change in place to a piece. */ (options: { input: Tensor; split_size: IntLike; dim?: IntLike }): Tensor[];
};
/** A view with a new dimension of size 1 at `dim`. */
export const unsqueeze = operatorFunction('unsqueeze', [["unsqueeze","Tensor input, int dim"]]) as {
  /** `unsqueeze(input, dim)`: A view with a new dimension of size 1 at `dim`. */ (input: Tensor, dim: IntLike): Tensor;
  /** `unsqueeze(input, dim)`: A view with a new dimension of size 1 at `dim`. */ (input: Tensor, options: { dim: IntLike }): Tensor;
  /** `unsqueeze(input, dim)`: A view with a new dimension of size 1 at `dim`. */ (options: { input: Tensor; dim: IntLike }): Tensor;
};
/** A view with a new dimension of size 1 at `dim`. This form copies, where the plain one gives a view. */
export const unsqueeze_copy = operatorFunction('unsqueeze_copy', [["unsqueeze_copy","Tensor input, int dim"]]) as {
  /** `unsqueeze_copy(input, dim)`: A view with a new dimension of size 1 at `dim`. This form copies, where the plain one gives a view. */ (input: Tensor, dim: IntLike): Tensor;
  /** `unsqueeze_copy(input, dim)`: A view with a new dimension of size 1 at `dim`. This form copies, where the plain one gives a view. */ (input: Tensor, options: { dim: IntLike }): Tensor;
  /** `unsqueeze_copy(input, dim)`: A view with a new dimension of size 1 at `dim`. This form copies, where the plain one gives a view. */ (options: { input: Tensor; dim: IntLike }): Tensor;
};
/** A matrix of each element's powers, by default the highest first. */
export const vander = operatorFunction('vander', [["vander","Tensor x, int? N=null, bool increasing=false"]]) as {
  /** `vander(x, N = null, increasing = false)`: A matrix of each element's powers, by default the highest first. */ (x: Tensor, N?: IntLike | null, increasing?: boolean): Tensor;
  /** `vander(x, N = null, increasing = false)`: A matrix of each element's powers, by default the highest first. */ (x: Tensor, N: IntLike | null, options: { increasing?: boolean }): Tensor;
  /** `vander(x, N = null, increasing = false)`: A matrix of each element's powers, by default the highest first. */ (x: Tensor, options: { N?: IntLike | null; increasing?: boolean }): Tensor;
  /** `vander(x, N = null, increasing = false)`: A matrix of each element's powers, by default the highest first. */ (options: { x: Tensor; N?: IntLike | null; increasing?: boolean }): Tensor;
};
export { var_ as var };
/** The variance, by default with Bessel's correction. */
const var_ = operatorFunction('var', [["var","Tensor input, bool unbiased=true"],["var.dim","Tensor input, int[1]? dim, bool unbiased=true, bool keepdim=false, *, Tensor? out=null",{"out":"var.out"}],["var.correction","Tensor input, int[1]? dim=null, *, Scalar? correction=null, bool keepdim=false, Tensor? out=null",{"out":"var.correction_out"}]]) as {
  /** `var(input, unbiased = true)`: The variance, by default with Bessel's correction. */ (input: Tensor, unbiased?: boolean): Tensor;
  /** `var(input, unbiased = true)`: The variance, by default with Bessel's correction. */ (input: Tensor, options: { unbiased?: boolean }): Tensor;
  /** `var(input, unbiased = true)`: The variance, by default with Bessel's correction. */ (options: { input: Tensor; unbiased?: boolean }): Tensor;
  /** `var(input, dim, unbiased = true, keepdim = false, { out = null })`: The variance, by default with Bessel's correction. */ (input: Tensor, dim: IntLike | readonly IntLike[] | null, unbiased?: boolean, keepdim?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `var(input, dim, unbiased = true, keepdim = false, { out = null })`: The variance, by default with Bessel's correction. */ (input: Tensor, dim: IntLike | readonly IntLike[] | null, unbiased: boolean, options: { keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `var(input, dim, unbiased = true, keepdim = false, { out = null })`: The variance, by default with Bessel's correction. */ (input: Tensor, dim: IntLike | readonly IntLike[] | null, options: { unbiased?: boolean; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `var(input, dim, unbiased = true, keepdim = false, { out = null })`: The variance, by default with Bessel's correction. */ (input: Tensor, options: { dim: IntLike | readonly IntLike[] | null; unbiased?: boolean; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `var(input, dim, unbiased = true, keepdim = false, { out = null })`: The variance, by default with Bessel's correction. */ (options: { input: Tensor; dim: IntLike | readonly IntLike[] | null; unbiased?: boolean; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `var(input, dim = null, { correction = null, keepdim = false, out = null })`: The variance, by default with Bessel's correction. */ (input: Tensor, dim?: IntLike | readonly IntLike[] | null, options?: { correction?: ScalarLike | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `var(input, dim = null, { correction = null, keepdim = false, out = null })`: The variance, by default with Bessel's correction. */ (input: Tensor, options: { dim?: IntLike | readonly IntLike[] | null; correction?: ScalarLike | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `var(input, dim = null, { correction = null, keepdim = false, out = null })`: The variance, by default with Bessel's correction. */ (options: { input: Tensor; dim?: IntLike | readonly IntLike[] | null; correction?: ScalarLike | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
};
/** The variance and the mean, in one pass. */
export const var_mean = operatorFunction('var_mean', [["var_mean","Tensor input, bool unbiased=true"],["var_mean.dim","Tensor input, int[1]? dim, bool unbiased=true, bool keepdim=false"],["var_mean.correction","Tensor input, int[1]? dim=null, *, Scalar? correction=null, bool keepdim=false"]]) as {
  /** `var_mean(input, unbiased = true)`: The variance and the mean, in one pass. */ (input: Tensor, unbiased?: boolean): [Tensor, Tensor];
  /** `var_mean(input, unbiased = true)`: The variance and the mean, in one pass. */ (input: Tensor, options: { unbiased?: boolean }): [Tensor, Tensor];
  /** `var_mean(input, unbiased = true)`: The variance and the mean, in one pass. */ (options: { input: Tensor; unbiased?: boolean }): [Tensor, Tensor];
  /** `var_mean(input, dim, unbiased = true, keepdim = false)`: The variance and the mean, in one pass. */ (input: Tensor, dim: IntLike | readonly IntLike[] | null, unbiased?: boolean, keepdim?: boolean): [Tensor, Tensor];
  /** `var_mean(input, dim, unbiased = true, keepdim = false)`: The variance and the mean, in one pass. */ (input: Tensor, dim: IntLike | readonly IntLike[] | null, unbiased: boolean, options: { keepdim?: boolean }): [Tensor, Tensor];
  /** `var_mean(input, dim, unbiased = true, keepdim = false)`: The variance and the mean, in one pass. */ (input: Tensor, dim: IntLike | readonly IntLike[] | null, options: { unbiased?: boolean; keepdim?: boolean }): [Tensor, Tensor];
  /** `var_mean(input, dim, unbiased = true, keepdim = false)`: The variance and the mean, in one pass. */ (input: Tensor, options: { dim: IntLike | readonly IntLike[] | null; unbiased?: boolean; keepdim?: boolean }): [Tensor, Tensor];
  /** `var_mean(input, dim, unbiased = true, keepdim = false)`: The variance and the mean, in one pass. */ (options: { input: Tensor; dim: IntLike | readonly IntLike[] | null; unbiased?: boolean; keepdim?: boolean }): [Tensor, Tensor];
  /** `var_mean(input, dim = null, { correction = null, keepdim = false })`: The variance and the mean, in one pass. */ (input: Tensor, dim?: IntLike | readonly IntLike[] | null, options?: { correction?: ScalarLike | null; keepdim?: boolean }): [Tensor, Tensor];
  /** `var_mean(input, dim = null, { correction = null, keepdim = false })`: The variance and the mean, in one pass. */ (input: Tensor, options: { dim?: IntLike | readonly IntLike[] | null; correction?: ScalarLike | null; keepdim?: boolean }): [Tensor, Tensor];
  /** `var_mean(input, dim = null, { correction = null, keepdim = false })`: The variance and the mean, in one pass. */ (options: { input: Tensor; dim?: IntLike | readonly IntLike[] | null; correction?: ScalarLike | null; keepdim?: boolean }): [Tensor, Tensor];
};
/** The dot product of two vectors, the first conjugated. */
export const vdot = operatorFunction('vdot', [["vdot","Tensor input, Tensor other, *, Tensor? out=null",{"out":"vdot.out"}]]) as {
  /** `vdot(input, other, { out = null })`: The dot product of two vectors, the first conjugated. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `vdot(input, other, { out = null })`: The dot product of two vectors, the first conjugated. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `vdot(input, other, { out = null })`: The dot product of two vectors, the first conjugated. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
/** A complex view of a tensor whose last dimension holds real and imaginary parts. */
export const view_as_complex = operatorFunction('view_as_complex', [["view_as_complex","Tensor input"]]) as {
  /** `view_as_complex(input)`: A complex view of a tensor whose last dimension holds real and imaginary parts. */ (input: Tensor): Tensor;
  /** `view_as_complex(input)`: A complex view of a tensor whose last dimension holds real and imaginary parts. */ (options: { input: Tensor }): Tensor;
};
/** A complex view of a tensor whose last dimension holds real and imaginary parts. This form copies, where the plain one gives a view. */
export const view_as_complex_copy = operatorFunction('view_as_complex_copy', [["view_as_complex_copy","Tensor input"]]) as {
  /** `view_as_complex_copy(input)`: A complex view of a tensor whose last dimension holds real and imaginary parts. This form copies, where the plain one gives a view. */ (input: Tensor): Tensor;
  /** `view_as_complex_copy(input)`: A complex view of a tensor whose last dimension holds real and imaginary parts. This form copies, where the plain one gives a view. */ (options: { input: Tensor }): Tensor;
};
/** A real view of a complex tensor, with the two parts as a new last dimension. */
export const view_as_real = operatorFunction('view_as_real', [["view_as_real","Tensor input"]]) as {
  /** `view_as_real(input)`: A real view of a complex tensor, with the two parts as a new last dimension. */ (input: Tensor): Tensor;
  /** `view_as_real(input)`: A real view of a complex tensor, with the two parts as a new last dimension. */ (options: { input: Tensor }): Tensor;
};
/** A real view of a complex tensor, with the two parts as a new last dimension. This form copies, where the plain one gives a view. */
export const view_as_real_copy = operatorFunction('view_as_real_copy', [["view_as_real_copy","Tensor input"]]) as {
  /** `view_as_real_copy(input)`: A real view of a complex tensor, with the two parts as a new last dimension. This form copies, where the plain one gives a view. */ (input: Tensor): Tensor;
  /** `view_as_real_copy(input)`: A real view of a complex tensor, with the two parts as a new last dimension. This form copies, where the plain one gives a view. */ (options: { input: Tensor }): Tensor;
};
/** The same memory in another shape, or read as another dtype; one size may be -1. This form copies, where the plain one gives a view. */
export const view_copy = operatorFunction('view_copy', [["view_copy","Tensor input, int[] size"],["view_copy.dtype","Tensor input, ScalarType dtype"]]) as {
  /** `view_copy(input, size)`: The same memory in another shape, or read as another dtype; one size may be -1. This form copies, where the plain one gives a view. */ (input: Tensor, size: readonly IntLike[]): Tensor;
  /** `view_copy(input, size)`: The same memory in another shape, or read as another dtype; one size may be -1. This form copies, where the plain one gives a view. */ (input: Tensor, options: { size: readonly IntLike[] }): Tensor;
  /** `view_copy(input, size)`: The same memory in another shape, or read as another dtype; one size may be -1. This form copies, where the plain one gives a view. */ (options: { input: Tensor; size: readonly IntLike[] }): Tensor;
  /** `view_copy(input, dtype)`: The same memory in another shape, or read as another dtype; one size may be -1. This form copies, where the plain one gives a view. */ (input: Tensor, dtype: DType): Tensor;
  /** `view_copy(input, dtype)`: The same memory in another shape, or read as another dtype; one size may be -1. This form copies, where the plain one gives a view. */ (input: Tensor, options: { dtype: DType }): Tensor;
  /** `view_copy(input, dtype)`: The same memory in another shape, or read as another dtype; one size may be -1. This form copies, where the plain one gives a view. */ (options: { input: Tensor; dtype: DType }): Tensor;
};
/** Views of pieces along the rows. */
export const vsplit = operatorFunction('vsplit', [["vsplit.int","Tensor input, int sections"],["vsplit.array","Tensor input, int[] indices"]]) as {
  /** `vsplit(input, sections)`: Views of pieces along the rows. */ (input: Tensor, sections: IntLike): Tensor[];
  /** `vsplit(input, sections)`: Views of pieces along the rows. */ (input: Tensor, options: { sections: IntLike }): Tensor[];
  /** `vsplit(input, sections)`: Views of pieces along the rows. */ (options: { input: Tensor; sections: IntLike }): Tensor[];
  /** `vsplit(input, indices)`: Views of pieces along the rows. */ (input: Tensor, indices: readonly IntLike[]): Tensor[];
  /** `vsplit(input, indices)`: Views of pieces along the rows. */ (input: Tensor, options: { indices: readonly IntLike[] }): Tensor[];
  /** `vsplit(input, indices)`: Views of pieces along the rows. */ (options: { input: Tensor; indices: readonly IntLike[] }): Tensor[];
};
/** Joins tensors along the rows, taking vectors as rows. */
export const vstack = operatorFunction('vstack', [["vstack","Tensor[] tensors, *, Tensor? out=null",{"out":"vstack.out"}]]) as {
  /** `vstack(tensors, { out = null })`: Joins tensors along the rows, taking vectors as rows. */ (tensors: readonly Tensor[], options?: { out?: Tensor | null }): Tensor;
  /** `vstack(tensors, { out = null })`: Joins tensors along the rows, taking vectors as rows. */ (options: { tensors: readonly Tensor[]; out?: Tensor | null }): Tensor;
};
/** Takes `input` where the condition holds and `other` elsewhere; a lone condition gives its indices. */
export const where = operatorFunction('where', [["where.self","Tensor condition, Tensor input, Tensor other, *, Tensor? out=null",{"out":"where.self_out"}],["where.ScalarSelf","Tensor condition, Scalar input, Tensor other"],["where.ScalarOther","Tensor condition, Tensor input, Scalar other"],["where.Scalar","Tensor condition, Scalar input, Scalar other"],["where","Tensor condition"]]) as {
  /** `where(condition, input, other, { out = null })`: Takes `input` where the condition holds and `other` elsewhere; a lone condition gives its indices. */ (condition: Tensor, input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `where(condition, input, other, { out = null })`: Takes `input` where the condition holds and `other` elsewhere; a lone condition gives its indices. */ (condition: Tensor, input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `where(condition, input, other, { out = null })`: Takes `input` where the condition holds and `other` elsewhere; a lone condition gives its indices. */ (condition: Tensor, options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `where(condition, input, other, { out = null })`: Takes `input` where the condition holds and `other` elsewhere; a lone condition gives its indices. */ (options: { condition: Tensor; input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `where(condition, input, other)`: Takes `input` where the condition holds and `other` elsewhere; a lone condition gives its indices. */ (condition: Tensor, input: ScalarLike, other: Tensor): Tensor;
  /** `where(condition, input, other)`: Takes `input` where the condition holds and `other` elsewhere; a lone condition gives its indices. */ (condition: Tensor, input: ScalarLike, options: { other: Tensor }): Tensor;
  /** `where(condition, input, other)`: Takes `input` where the condition holds and `other` elsewhere; a lone condition gives its indices. */ (condition: Tensor, options: { input: ScalarLike; other: Tensor }): Tensor;
  /** `where(condition, input, other)`: Takes `input` where the condition holds and `other` elsewhere; a lone condition gives its indices. */ (options: { condition: Tensor; input: ScalarLike; other: Tensor }): Tensor;
  /** `where(condition, input, other)`: Takes `input` where the condition holds and `other` elsewhere; a lone condition gives its indices. */ (condition: Tensor, input: Tensor, other: ScalarLike): Tensor;
  /** `where(condition, input, other)`: Takes `input` where the condition holds and `other` elsewhere; a lone condition gives its indices. */ (condition: Tensor, input: Tensor, options: { other: ScalarLike }): Tensor;
  /** `where(condition, input, other)`: Takes `input` where the condition holds and `other` elsewhere; a lone condition gives its indices. */ (condition: Tensor, options: { input: Tensor; other: ScalarLike }): Tensor;
  /** `where(condition, input, other)`: Takes `input` where the condition holds and `other` elsewhere; a lone condition gives its indices. */ (options: { condition: Tensor; input: Tensor; other: ScalarLike }): Tensor;
  /** `where(condition, input, other)`: Takes `input` where the condition holds and `other` elsewhere; a lone condition gives its indices. */ (condition: Tensor, input: ScalarLike, other: ScalarLike): Tensor;
  /** `where(condition, input, other)`: Takes `input` where the condition holds and `other` elsewhere; a lone condition gives its indices. */ (condition: Tensor, input: ScalarLike, options: { other: ScalarLike }): Tensor;
  /** `where(condition, input, other)`: Takes `input` where the condition holds and `other` elsewhere; a lone condition gives its indices. */ (condition: Tensor, options: { input: ScalarLike; other: ScalarLike }): Tensor;
  /** `where(condition, input, other)`: Takes `input` where the condition holds and `other` elsewhere; a lone condition gives its indices. */ (options: { condition: Tensor; input: ScalarLike; other: ScalarLike }): Tensor;
  /** `where(condition)`: Takes `input` where the condition holds and `other` elsewhere; a lone condition gives its indices. */ (condition: Tensor): Tensor[];
  /** `where(condition)`: Takes `input` where the condition holds and `other` elsewhere; a lone condition gives its indices. */ (options: { condition: Tensor }): Tensor[];
};
/** `input * log(other)`, and zero where `input` is zero. */
export const xlogy = operatorFunction('xlogy', [["xlogy.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"xlogy.OutTensor"}],["xlogy.Scalar_Self","Scalar input, Tensor other, *, Tensor? out=null",{"out":"xlogy.OutScalar_Self"}],["xlogy.Scalar_Other","Tensor input, Scalar other, *, Tensor? out=null",{"out":"xlogy.OutScalar_Other"}]]) as {
  /** `xlogy(input, other, { out = null })`: `input * log(other)`, and zero where `input` is zero. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `xlogy(input, other, { out = null })`: `input * log(other)`, and zero where `input` is zero. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `xlogy(input, other, { out = null })`: `input * log(other)`, and zero where `input` is zero. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `xlogy(input, other, { out = null })`: `input * log(other)`, and zero where `input` is zero. */ (input: ScalarLike, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `xlogy(input, other, { out = null })`: `input * log(other)`, and zero where `input` is zero. */ (input: ScalarLike, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `xlogy(input, other, { out = null })`: `input * log(other)`, and zero where `input` is zero. */ (options: { input: ScalarLike; other: Tensor; out?: Tensor | null }): Tensor;
  /** `xlogy(input, other, { out = null })`: `input * log(other)`, and zero where `input` is zero. */ (input: Tensor, other: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `xlogy(input, other, { out = null })`: `input * log(other)`, and zero where `input` is zero. */ (input: Tensor, options: { other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `xlogy(input, other, { out = null })`: `input * log(other)`, and zero where `input` is zero. */ (options: { input: Tensor; other: ScalarLike; out?: Tensor | null }): Tensor;
};
/** `input * log(other)`, and zero where `input` is zero. This form works in place. */
export const xlogy_ = operatorFunction('xlogy_', [["xlogy_.Tensor","Tensor input, Tensor other"],["xlogy_.Scalar_Other","Tensor input, Scalar other"]]) as {
  /** `xlogy_(input, other)`: `input * log(other)`, and zero where `input` is zero. This form works in place. */ (input: Tensor, other: Tensor): Tensor;
  /** `xlogy_(input, other)`: `input * log(other)`, and zero where `input` is zero. This form works in place. */ (input: Tensor, options: { other: Tensor }): Tensor;
  /** `xlogy_(input, other)`: `input * log(other)`, and zero where `input` is zero. This form works in place. */ (options: { input: Tensor; other: Tensor }): Tensor;
  /** `xlogy_(input, other)`: `input * log(other)`, and zero where `input` is zero. This form works in place. */ (input: Tensor, other: ScalarLike): Tensor;
  /** `xlogy_(input, other)`: `input * log(other)`, and zero where `input` is zero. This form works in place. */ (input: Tensor, options: { other: ScalarLike }): Tensor;
  /** `xlogy_(input, other)`: `input * log(other)`, and zero where `input` is zero. This form works in place. */ (options: { input: Tensor; other: ScalarLike }): Tensor;
};
/** Sets every element to zero, in place. */
export const zero_ = operatorFunction('zero_', [["zero_","Tensor input"]]) as {
  /** `zero_(input)`: Sets every element to zero, in place. */ (input: Tensor): Tensor;
  /** `zero_(input)`: Sets every element to zero, in place. */ (options: { input: Tensor }): Tensor;
};
/** A tensor of zeros. */
export const zeros = operatorFunction('zeros', [["zeros","int[] size, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["zeros.out","int[] size, *, Tensor out"]]) as {
  /** `zeros(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A tensor of zeros. */ (size: readonly IntLike[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `zeros(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A tensor of zeros. */ (options: { size: readonly IntLike[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `zeros(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A tensor of zeros. */ (...size: IntLike[]): Tensor;
  /** `zeros(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: A tensor of zeros. */ (...args: [...size: IntLike[], options: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }]): Tensor;
  /** `zeros(size, { out })`: A tensor of zeros. */ (size: readonly IntLike[], options: { out: Tensor }): Tensor;
  /** `zeros(size, { out })`: A tensor of zeros. */ (options: { size: readonly IntLike[]; out: Tensor }): Tensor;
  /** `zeros(size, { out })`: A tensor of zeros. */ (...args: [...size: IntLike[], options: { out: Tensor }]): Tensor;
};
/** Zeros in the shape, dtype and device of `input`. */
export const zeros_like = operatorFunction('zeros_like', [["zeros_like","Tensor input, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"]]) as {
  /** `zeros_like(input, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: Zeros in the shape, dtype and device of `input`. */ (input: Tensor, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `zeros_like(input, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })`: Zeros in the shape, dtype and device of `input`. */ (options: { input: Tensor; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
};
