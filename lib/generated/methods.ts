// Written by `npm run generate`. Do not edit.

import type { DType, Layout, MemoryFormat } from '../core/constants.js';
import type { DeviceLike } from '../core/device.js';
import type { GeneratorBase, Tensor } from '../core/handles.js';
import type { NamedTensors, Scalar } from '../core/kinds.js';
import { defineMethods } from '../core/overloads.js';

interface OperatorMethods {
  /** `abs()` */ abs(): Tensor;
  /** `abs_()` */ abs_(): this;
  /** `absolute()` */ absolute(): Tensor;
  /** `absolute_()` */ absolute_(): this;
  /** `acos()` */ acos(): Tensor;
  /** `acos_()` */ acos_(): this;
  /** `acosh()` */ acosh(): Tensor;
  /** `acosh_()` */ acosh_(): this;
  /** `add(other, { alpha = 1 })` */ add(other: Tensor | Scalar, options?: { alpha?: Scalar }): Tensor;
  /** `add(other, { alpha = 1 })` */ add(options: { other: Tensor | Scalar; alpha?: Scalar }): Tensor;
  /** `add_(other, { alpha = 1 })` */ add_(other: Tensor | Scalar, options?: { alpha?: Scalar }): this;
  /** `add_(other, { alpha = 1 })` */ add_(options: { other: Tensor | Scalar; alpha?: Scalar }): this;
  /** `addbmm(batch1, batch2, { beta = 1, alpha = 1 })` */ addbmm(batch1: Tensor, batch2: Tensor, options?: { beta?: Scalar; alpha?: Scalar }): Tensor;
  /** `addbmm(batch1, batch2, { beta = 1, alpha = 1 })` */ addbmm(batch1: Tensor, options: { batch2: Tensor; beta?: Scalar; alpha?: Scalar }): Tensor;
  /** `addbmm(batch1, batch2, { beta = 1, alpha = 1 })` */ addbmm(options: { batch1: Tensor; batch2: Tensor; beta?: Scalar; alpha?: Scalar }): Tensor;
  /** `addbmm_(batch1, batch2, { beta = 1, alpha = 1 })` */ addbmm_(batch1: Tensor, batch2: Tensor, options?: { beta?: Scalar; alpha?: Scalar }): this;
  /** `addbmm_(batch1, batch2, { beta = 1, alpha = 1 })` */ addbmm_(batch1: Tensor, options: { batch2: Tensor; beta?: Scalar; alpha?: Scalar }): this;
  /** `addbmm_(batch1, batch2, { beta = 1, alpha = 1 })` */ addbmm_(options: { batch1: Tensor; batch2: Tensor; beta?: Scalar; alpha?: Scalar }): this;
  /** `addcdiv(tensor1, tensor2, { value = 1 })` */ addcdiv(tensor1: Tensor, tensor2: Tensor, options?: { value?: Scalar }): Tensor;
  /** `addcdiv(tensor1, tensor2, { value = 1 })` */ addcdiv(tensor1: Tensor, options: { tensor2: Tensor; value?: Scalar }): Tensor;
  /** `addcdiv(tensor1, tensor2, { value = 1 })` */ addcdiv(options: { tensor1: Tensor; tensor2: Tensor; value?: Scalar }): Tensor;
  /** `addcdiv_(tensor1, tensor2, { value = 1 })` */ addcdiv_(tensor1: Tensor, tensor2: Tensor, options?: { value?: Scalar }): this;
  /** `addcdiv_(tensor1, tensor2, { value = 1 })` */ addcdiv_(tensor1: Tensor, options: { tensor2: Tensor; value?: Scalar }): this;
  /** `addcdiv_(tensor1, tensor2, { value = 1 })` */ addcdiv_(options: { tensor1: Tensor; tensor2: Tensor; value?: Scalar }): this;
  /** `addcmul(tensor1, tensor2, { value = 1 })` */ addcmul(tensor1: Tensor, tensor2: Tensor, options?: { value?: Scalar }): Tensor;
  /** `addcmul(tensor1, tensor2, { value = 1 })` */ addcmul(tensor1: Tensor, options: { tensor2: Tensor; value?: Scalar }): Tensor;
  /** `addcmul(tensor1, tensor2, { value = 1 })` */ addcmul(options: { tensor1: Tensor; tensor2: Tensor; value?: Scalar }): Tensor;
  /** `addcmul_(tensor1, tensor2, { value = 1 })` */ addcmul_(tensor1: Tensor, tensor2: Tensor, options?: { value?: Scalar }): this;
  /** `addcmul_(tensor1, tensor2, { value = 1 })` */ addcmul_(tensor1: Tensor, options: { tensor2: Tensor; value?: Scalar }): this;
  /** `addcmul_(tensor1, tensor2, { value = 1 })` */ addcmul_(options: { tensor1: Tensor; tensor2: Tensor; value?: Scalar }): this;
  /** `addmm(mat1, mat2, { beta = 1, alpha = 1 })` */ addmm(mat1: Tensor, mat2: Tensor, options?: { beta?: Scalar; alpha?: Scalar }): Tensor;
  /** `addmm(mat1, mat2, { beta = 1, alpha = 1 })` */ addmm(mat1: Tensor, options: { mat2: Tensor; beta?: Scalar; alpha?: Scalar }): Tensor;
  /** `addmm(mat1, mat2, { beta = 1, alpha = 1 })` */ addmm(options: { mat1: Tensor; mat2: Tensor; beta?: Scalar; alpha?: Scalar }): Tensor;
  /** `addmm_(mat1, mat2, { beta = 1, alpha = 1 })` */ addmm_(mat1: Tensor, mat2: Tensor, options?: { beta?: Scalar; alpha?: Scalar }): this;
  /** `addmm_(mat1, mat2, { beta = 1, alpha = 1 })` */ addmm_(mat1: Tensor, options: { mat2: Tensor; beta?: Scalar; alpha?: Scalar }): this;
  /** `addmm_(mat1, mat2, { beta = 1, alpha = 1 })` */ addmm_(options: { mat1: Tensor; mat2: Tensor; beta?: Scalar; alpha?: Scalar }): this;
  /** `addmv(mat, vec, { beta = 1, alpha = 1 })` */ addmv(mat: Tensor, vec: Tensor, options?: { beta?: Scalar; alpha?: Scalar }): Tensor;
  /** `addmv(mat, vec, { beta = 1, alpha = 1 })` */ addmv(mat: Tensor, options: { vec: Tensor; beta?: Scalar; alpha?: Scalar }): Tensor;
  /** `addmv(mat, vec, { beta = 1, alpha = 1 })` */ addmv(options: { mat: Tensor; vec: Tensor; beta?: Scalar; alpha?: Scalar }): Tensor;
  /** `addmv_(mat, vec, { beta = 1, alpha = 1 })` */ addmv_(mat: Tensor, vec: Tensor, options?: { beta?: Scalar; alpha?: Scalar }): this;
  /** `addmv_(mat, vec, { beta = 1, alpha = 1 })` */ addmv_(mat: Tensor, options: { vec: Tensor; beta?: Scalar; alpha?: Scalar }): this;
  /** `addmv_(mat, vec, { beta = 1, alpha = 1 })` */ addmv_(options: { mat: Tensor; vec: Tensor; beta?: Scalar; alpha?: Scalar }): this;
  /** `addr(vec1, vec2, { beta = 1, alpha = 1 })` */ addr(vec1: Tensor, vec2: Tensor, options?: { beta?: Scalar; alpha?: Scalar }): Tensor;
  /** `addr(vec1, vec2, { beta = 1, alpha = 1 })` */ addr(vec1: Tensor, options: { vec2: Tensor; beta?: Scalar; alpha?: Scalar }): Tensor;
  /** `addr(vec1, vec2, { beta = 1, alpha = 1 })` */ addr(options: { vec1: Tensor; vec2: Tensor; beta?: Scalar; alpha?: Scalar }): Tensor;
  /** `addr_(vec1, vec2, { beta = 1, alpha = 1 })` */ addr_(vec1: Tensor, vec2: Tensor, options?: { beta?: Scalar; alpha?: Scalar }): this;
  /** `addr_(vec1, vec2, { beta = 1, alpha = 1 })` */ addr_(vec1: Tensor, options: { vec2: Tensor; beta?: Scalar; alpha?: Scalar }): this;
  /** `addr_(vec1, vec2, { beta = 1, alpha = 1 })` */ addr_(options: { vec1: Tensor; vec2: Tensor; beta?: Scalar; alpha?: Scalar }): this;
  /** `adjoint()` */ adjoint(): Tensor;
  /** `all(dim, keepdim = false)` */ all(dim: number, keepdim?: boolean): Tensor;
  /** `all(dim, keepdim = false)` */ all(dim: number, options: { keepdim?: boolean }): Tensor;
  /** `all(dim, keepdim = false)` */ all(options: { dim: number; keepdim?: boolean }): Tensor;
  /** `all(dim = null, keepdim = false)` */ all(dim?: readonly number[] | null, keepdim?: boolean): Tensor;
  /** `all(dim = null, keepdim = false)` */ all(dim: readonly number[] | null, options: { keepdim?: boolean }): Tensor;
  /** `all(dim = null, keepdim = false)` */ all(options: { dim?: readonly number[] | null; keepdim?: boolean }): Tensor;
  /** `all()` */ all(): Tensor;
  /** `allclose(other, rtol = 1e-05, atol = 1e-08, equal_nan = false)` */ allclose(other: Tensor, rtol?: number, atol?: number, equal_nan?: boolean): boolean;
  /** `allclose(other, rtol = 1e-05, atol = 1e-08, equal_nan = false)` */ allclose(other: Tensor, rtol: number, atol: number, options: { equal_nan?: boolean }): boolean;
  /** `allclose(other, rtol = 1e-05, atol = 1e-08, equal_nan = false)` */ allclose(other: Tensor, rtol: number, options: { atol?: number; equal_nan?: boolean }): boolean;
  /** `allclose(other, rtol = 1e-05, atol = 1e-08, equal_nan = false)` */ allclose(other: Tensor, options: { rtol?: number; atol?: number; equal_nan?: boolean }): boolean;
  /** `allclose(other, rtol = 1e-05, atol = 1e-08, equal_nan = false)` */ allclose(options: { other: Tensor; rtol?: number; atol?: number; equal_nan?: boolean }): boolean;
  /** `amax(dim = [], keepdim = false)` */ amax(dim?: number | readonly number[], keepdim?: boolean): Tensor;
  /** `amax(dim = [], keepdim = false)` */ amax(dim: number | readonly number[], options: { keepdim?: boolean }): Tensor;
  /** `amax(dim = [], keepdim = false)` */ amax(options: { dim?: number | readonly number[]; keepdim?: boolean }): Tensor;
  /** `amin(dim = [], keepdim = false)` */ amin(dim?: number | readonly number[], keepdim?: boolean): Tensor;
  /** `amin(dim = [], keepdim = false)` */ amin(dim: number | readonly number[], options: { keepdim?: boolean }): Tensor;
  /** `amin(dim = [], keepdim = false)` */ amin(options: { dim?: number | readonly number[]; keepdim?: boolean }): Tensor;
  /** `aminmax({ dim = null, keepdim = false })` */ aminmax(options?: { dim?: number | null; keepdim?: boolean }): NamedTensors<['min', 'max']>;
  /** `angle()` */ angle(): Tensor;
  /** `any(dim, keepdim = false)` */ any(dim: number, keepdim?: boolean): Tensor;
  /** `any(dim, keepdim = false)` */ any(dim: number, options: { keepdim?: boolean }): Tensor;
  /** `any(dim, keepdim = false)` */ any(options: { dim: number; keepdim?: boolean }): Tensor;
  /** `any(dim = null, keepdim = false)` */ any(dim?: readonly number[] | null, keepdim?: boolean): Tensor;
  /** `any(dim = null, keepdim = false)` */ any(dim: readonly number[] | null, options: { keepdim?: boolean }): Tensor;
  /** `any(dim = null, keepdim = false)` */ any(options: { dim?: readonly number[] | null; keepdim?: boolean }): Tensor;
  /** `any()` */ any(): Tensor;
  /** `arccos()` */ arccos(): Tensor;
  /** `arccos_()` */ arccos_(): this;
  /** `arccosh()` */ arccosh(): Tensor;
  /** `arccosh_()` */ arccosh_(): this;
  /** `arcsin()` */ arcsin(): Tensor;
  /** `arcsin_()` */ arcsin_(): this;
  /** `arcsinh()` */ arcsinh(): Tensor;
  /** `arcsinh_()` */ arcsinh_(): this;
  /** `arctan()` */ arctan(): Tensor;
  /** `arctan2(other)` */ arctan2(other: Tensor): Tensor;
  /** `arctan2(other)` */ arctan2(options: { other: Tensor }): Tensor;
  /** `arctan2_(other)` */ arctan2_(other: Tensor): this;
  /** `arctan2_(other)` */ arctan2_(options: { other: Tensor }): this;
  /** `arctan_()` */ arctan_(): this;
  /** `arctanh()` */ arctanh(): Tensor;
  /** `arctanh_()` */ arctanh_(): this;
  /** `argmax(dim = null, keepdim = false)` */ argmax(dim?: number | null, keepdim?: boolean): Tensor;
  /** `argmax(dim = null, keepdim = false)` */ argmax(dim: number | null, options: { keepdim?: boolean }): Tensor;
  /** `argmax(dim = null, keepdim = false)` */ argmax(options: { dim?: number | null; keepdim?: boolean }): Tensor;
  /** `argmin(dim = null, keepdim = false)` */ argmin(dim?: number | null, keepdim?: boolean): Tensor;
  /** `argmin(dim = null, keepdim = false)` */ argmin(dim: number | null, options: { keepdim?: boolean }): Tensor;
  /** `argmin(dim = null, keepdim = false)` */ argmin(options: { dim?: number | null; keepdim?: boolean }): Tensor;
  /** `argsort(dim = -1, descending = false)` */ argsort(dim?: number, descending?: boolean): Tensor;
  /** `argsort(dim = -1, descending = false)` */ argsort(dim: number, options: { descending?: boolean }): Tensor;
  /** `argsort(dim = -1, descending = false)` */ argsort(options: { dim?: number; descending?: boolean }): Tensor;
  /** `argsort({ stable, dim = -1, descending = false })` */ argsort(options: { stable: boolean; dim?: number; descending?: boolean }): Tensor;
  /** `argwhere()` */ argwhere(): Tensor;
  /** `as_strided(size, stride, storage_offset = null)` */ as_strided(size: readonly number[], stride: readonly number[], storage_offset?: number | null): Tensor;
  /** `as_strided(size, stride, storage_offset = null)` */ as_strided(size: readonly number[], stride: readonly number[], options: { storage_offset?: number | null }): Tensor;
  /** `as_strided(size, stride, storage_offset = null)` */ as_strided(size: readonly number[], options: { stride: readonly number[]; storage_offset?: number | null }): Tensor;
  /** `as_strided(size, stride, storage_offset = null)` */ as_strided(options: { size: readonly number[]; stride: readonly number[]; storage_offset?: number | null }): Tensor;
  /** `as_strided_(size, stride, storage_offset = null)` */ as_strided_(size: readonly number[], stride: readonly number[], storage_offset?: number | null): this;
  /** `as_strided_(size, stride, storage_offset = null)` */ as_strided_(size: readonly number[], stride: readonly number[], options: { storage_offset?: number | null }): this;
  /** `as_strided_(size, stride, storage_offset = null)` */ as_strided_(size: readonly number[], options: { stride: readonly number[]; storage_offset?: number | null }): this;
  /** `as_strided_(size, stride, storage_offset = null)` */ as_strided_(options: { size: readonly number[]; stride: readonly number[]; storage_offset?: number | null }): this;
  /** `as_strided_scatter(src, size, stride, storage_offset = null)` */ as_strided_scatter(src: Tensor, size: readonly number[], stride: readonly number[], storage_offset?: number | null): Tensor;
  /** `as_strided_scatter(src, size, stride, storage_offset = null)` */ as_strided_scatter(src: Tensor, size: readonly number[], stride: readonly number[], options: { storage_offset?: number | null }): Tensor;
  /** `as_strided_scatter(src, size, stride, storage_offset = null)` */ as_strided_scatter(src: Tensor, size: readonly number[], options: { stride: readonly number[]; storage_offset?: number | null }): Tensor;
  /** `as_strided_scatter(src, size, stride, storage_offset = null)` */ as_strided_scatter(src: Tensor, options: { size: readonly number[]; stride: readonly number[]; storage_offset?: number | null }): Tensor;
  /** `as_strided_scatter(src, size, stride, storage_offset = null)` */ as_strided_scatter(options: { src: Tensor; size: readonly number[]; stride: readonly number[]; storage_offset?: number | null }): Tensor;
  /** `asin()` */ asin(): Tensor;
  /** `asin_()` */ asin_(): this;
  /** `asinh()` */ asinh(): Tensor;
  /** `asinh_()` */ asinh_(): this;
  /** `atan()` */ atan(): Tensor;
  /** `atan2(other)` */ atan2(other: Tensor): Tensor;
  /** `atan2(other)` */ atan2(options: { other: Tensor }): Tensor;
  /** `atan2_(other)` */ atan2_(other: Tensor): this;
  /** `atan2_(other)` */ atan2_(options: { other: Tensor }): this;
  /** `atan_()` */ atan_(): this;
  /** `atanh()` */ atanh(): Tensor;
  /** `atanh_()` */ atanh_(): this;
  /** `baddbmm(batch1, batch2, { beta = 1, alpha = 1 })` */ baddbmm(batch1: Tensor, batch2: Tensor, options?: { beta?: Scalar; alpha?: Scalar }): Tensor;
  /** `baddbmm(batch1, batch2, { beta = 1, alpha = 1 })` */ baddbmm(batch1: Tensor, options: { batch2: Tensor; beta?: Scalar; alpha?: Scalar }): Tensor;
  /** `baddbmm(batch1, batch2, { beta = 1, alpha = 1 })` */ baddbmm(options: { batch1: Tensor; batch2: Tensor; beta?: Scalar; alpha?: Scalar }): Tensor;
  /** `baddbmm_(batch1, batch2, { beta = 1, alpha = 1 })` */ baddbmm_(batch1: Tensor, batch2: Tensor, options?: { beta?: Scalar; alpha?: Scalar }): this;
  /** `baddbmm_(batch1, batch2, { beta = 1, alpha = 1 })` */ baddbmm_(batch1: Tensor, options: { batch2: Tensor; beta?: Scalar; alpha?: Scalar }): this;
  /** `baddbmm_(batch1, batch2, { beta = 1, alpha = 1 })` */ baddbmm_(options: { batch1: Tensor; batch2: Tensor; beta?: Scalar; alpha?: Scalar }): this;
  /** `bernoulli({ generator = null })` */ bernoulli(options?: { generator?: GeneratorBase | null }): Tensor;
  /** `bernoulli(p, { generator = null })` */ bernoulli(p: number, options?: { generator?: GeneratorBase | null }): Tensor;
  /** `bernoulli(p, { generator = null })` */ bernoulli(options: { p: number; generator?: GeneratorBase | null }): Tensor;
  /** `bernoulli_(p, { generator = null })` */ bernoulli_(p: Tensor, options?: { generator?: GeneratorBase | null }): this;
  /** `bernoulli_(p, { generator = null })` */ bernoulli_(options: { p: Tensor; generator?: GeneratorBase | null }): this;
  /** `bernoulli_(p = 0.5, { generator = null })` */ bernoulli_(p?: number, options?: { generator?: GeneratorBase | null }): this;
  /** `bernoulli_(p = 0.5, { generator = null })` */ bernoulli_(options: { p?: number; generator?: GeneratorBase | null }): this;
  /** `bincount(weights = null, minlength = 0)` */ bincount(weights?: Tensor | null, minlength?: number): Tensor;
  /** `bincount(weights = null, minlength = 0)` */ bincount(weights: Tensor | null, options: { minlength?: number }): Tensor;
  /** `bincount(weights = null, minlength = 0)` */ bincount(options: { weights?: Tensor | null; minlength?: number }): Tensor;
  /** `bitwise_and(other)` */ bitwise_and(other: Tensor): Tensor;
  /** `bitwise_and(other)` */ bitwise_and(options: { other: Tensor }): Tensor;
  /** `bitwise_and(other)` */ bitwise_and(other: Scalar): Tensor;
  /** `bitwise_and(other)` */ bitwise_and(options: { other: Scalar }): Tensor;
  /** `bitwise_and_(other)` */ bitwise_and_(other: Tensor): this;
  /** `bitwise_and_(other)` */ bitwise_and_(options: { other: Tensor }): this;
  /** `bitwise_and_(other)` */ bitwise_and_(other: Scalar): this;
  /** `bitwise_and_(other)` */ bitwise_and_(options: { other: Scalar }): this;
  /** `bitwise_left_shift(other)` */ bitwise_left_shift(other: Tensor): Tensor;
  /** `bitwise_left_shift(other)` */ bitwise_left_shift(options: { other: Tensor }): Tensor;
  /** `bitwise_left_shift(other)` */ bitwise_left_shift(other: Scalar): Tensor;
  /** `bitwise_left_shift(other)` */ bitwise_left_shift(options: { other: Scalar }): Tensor;
  /** `bitwise_left_shift_(other)` */ bitwise_left_shift_(other: Tensor): this;
  /** `bitwise_left_shift_(other)` */ bitwise_left_shift_(options: { other: Tensor }): this;
  /** `bitwise_left_shift_(other)` */ bitwise_left_shift_(other: Scalar): this;
  /** `bitwise_left_shift_(other)` */ bitwise_left_shift_(options: { other: Scalar }): this;
  /** `bitwise_not()` */ bitwise_not(): Tensor;
  /** `bitwise_not_()` */ bitwise_not_(): this;
  /** `bitwise_or(other)` */ bitwise_or(other: Tensor): Tensor;
  /** `bitwise_or(other)` */ bitwise_or(options: { other: Tensor }): Tensor;
  /** `bitwise_or(other)` */ bitwise_or(other: Scalar): Tensor;
  /** `bitwise_or(other)` */ bitwise_or(options: { other: Scalar }): Tensor;
  /** `bitwise_or_(other)` */ bitwise_or_(other: Tensor): this;
  /** `bitwise_or_(other)` */ bitwise_or_(options: { other: Tensor }): this;
  /** `bitwise_or_(other)` */ bitwise_or_(other: Scalar): this;
  /** `bitwise_or_(other)` */ bitwise_or_(options: { other: Scalar }): this;
  /** `bitwise_right_shift(other)` */ bitwise_right_shift(other: Tensor): Tensor;
  /** `bitwise_right_shift(other)` */ bitwise_right_shift(options: { other: Tensor }): Tensor;
  /** `bitwise_right_shift(other)` */ bitwise_right_shift(other: Scalar): Tensor;
  /** `bitwise_right_shift(other)` */ bitwise_right_shift(options: { other: Scalar }): Tensor;
  /** `bitwise_right_shift_(other)` */ bitwise_right_shift_(other: Tensor): this;
  /** `bitwise_right_shift_(other)` */ bitwise_right_shift_(options: { other: Tensor }): this;
  /** `bitwise_right_shift_(other)` */ bitwise_right_shift_(other: Scalar): this;
  /** `bitwise_right_shift_(other)` */ bitwise_right_shift_(options: { other: Scalar }): this;
  /** `bitwise_xor(other)` */ bitwise_xor(other: Tensor): Tensor;
  /** `bitwise_xor(other)` */ bitwise_xor(options: { other: Tensor }): Tensor;
  /** `bitwise_xor(other)` */ bitwise_xor(other: Scalar): Tensor;
  /** `bitwise_xor(other)` */ bitwise_xor(options: { other: Scalar }): Tensor;
  /** `bitwise_xor_(other)` */ bitwise_xor_(other: Tensor): this;
  /** `bitwise_xor_(other)` */ bitwise_xor_(options: { other: Tensor }): this;
  /** `bitwise_xor_(other)` */ bitwise_xor_(other: Scalar): this;
  /** `bitwise_xor_(other)` */ bitwise_xor_(options: { other: Scalar }): this;
  /** `bmm(mat2)` */ bmm(mat2: Tensor): Tensor;
  /** `bmm(mat2)` */ bmm(options: { mat2: Tensor }): Tensor;
  /** `broadcast_to(size)` */ broadcast_to(size: readonly number[]): Tensor;
  /** `broadcast_to(size)` */ broadcast_to(options: { size: readonly number[] }): Tensor;
  /** `broadcast_to(size)` */ broadcast_to(...size: number[]): Tensor;
  /** `cauchy_(median = 0, sigma = 1, { generator = null })` */ cauchy_(median?: number, sigma?: number, options?: { generator?: GeneratorBase | null }): this;
  /** `cauchy_(median = 0, sigma = 1, { generator = null })` */ cauchy_(median: number, options: { sigma?: number; generator?: GeneratorBase | null }): this;
  /** `cauchy_(median = 0, sigma = 1, { generator = null })` */ cauchy_(options: { median?: number; sigma?: number; generator?: GeneratorBase | null }): this;
  /** `ceil()` */ ceil(): Tensor;
  /** `ceil_()` */ ceil_(): this;
  /** `cholesky_inverse(upper = false)` */ cholesky_inverse(upper?: boolean): Tensor;
  /** `cholesky_inverse(upper = false)` */ cholesky_inverse(options: { upper?: boolean }): Tensor;
  /** `cholesky_solve(input2, upper = false)` */ cholesky_solve(input2: Tensor, upper?: boolean): Tensor;
  /** `cholesky_solve(input2, upper = false)` */ cholesky_solve(input2: Tensor, options: { upper?: boolean }): Tensor;
  /** `cholesky_solve(input2, upper = false)` */ cholesky_solve(options: { input2: Tensor; upper?: boolean }): Tensor;
  /** `chunk(chunks, dim = 0)` */ chunk(chunks: number, dim?: number): Tensor[];
  /** `chunk(chunks, dim = 0)` */ chunk(chunks: number, options: { dim?: number }): Tensor[];
  /** `chunk(chunks, dim = 0)` */ chunk(options: { chunks: number; dim?: number }): Tensor[];
  /** `clamp(min = null, max = null)` */ clamp(min?: Tensor | null, max?: Tensor | null): Tensor;
  /** `clamp(min = null, max = null)` */ clamp(min: Tensor | null, options: { max?: Tensor | null }): Tensor;
  /** `clamp(min = null, max = null)` */ clamp(options: { min?: Tensor | null; max?: Tensor | null }): Tensor;
  /** `clamp(min = null, max = null)` */ clamp(min?: Scalar | null, max?: Scalar | null): Tensor;
  /** `clamp(min = null, max = null)` */ clamp(min: Scalar | null, options: { max?: Scalar | null }): Tensor;
  /** `clamp(min = null, max = null)` */ clamp(options: { min?: Scalar | null; max?: Scalar | null }): Tensor;
  /** `clamp_(min = null, max = null)` */ clamp_(min?: Tensor | null, max?: Tensor | null): this;
  /** `clamp_(min = null, max = null)` */ clamp_(min: Tensor | null, options: { max?: Tensor | null }): this;
  /** `clamp_(min = null, max = null)` */ clamp_(options: { min?: Tensor | null; max?: Tensor | null }): this;
  /** `clamp_(min = null, max = null)` */ clamp_(min?: Scalar | null, max?: Scalar | null): this;
  /** `clamp_(min = null, max = null)` */ clamp_(min: Scalar | null, options: { max?: Scalar | null }): this;
  /** `clamp_(min = null, max = null)` */ clamp_(options: { min?: Scalar | null; max?: Scalar | null }): this;
  /** `clamp_max(max)` */ clamp_max(max: Tensor): Tensor;
  /** `clamp_max(max)` */ clamp_max(options: { max: Tensor }): Tensor;
  /** `clamp_max(max)` */ clamp_max(max: Scalar): Tensor;
  /** `clamp_max(max)` */ clamp_max(options: { max: Scalar }): Tensor;
  /** `clamp_max_(max)` */ clamp_max_(max: Tensor): this;
  /** `clamp_max_(max)` */ clamp_max_(options: { max: Tensor }): this;
  /** `clamp_max_(max)` */ clamp_max_(max: Scalar): this;
  /** `clamp_max_(max)` */ clamp_max_(options: { max: Scalar }): this;
  /** `clamp_min(min)` */ clamp_min(min: Tensor): Tensor;
  /** `clamp_min(min)` */ clamp_min(options: { min: Tensor }): Tensor;
  /** `clamp_min(min)` */ clamp_min(min: Scalar): Tensor;
  /** `clamp_min(min)` */ clamp_min(options: { min: Scalar }): Tensor;
  /** `clamp_min_(min)` */ clamp_min_(min: Tensor): this;
  /** `clamp_min_(min)` */ clamp_min_(options: { min: Tensor }): this;
  /** `clamp_min_(min)` */ clamp_min_(min: Scalar): this;
  /** `clamp_min_(min)` */ clamp_min_(options: { min: Scalar }): this;
  /** `clip(min = null, max = null)` */ clip(min?: Tensor | null, max?: Tensor | null): Tensor;
  /** `clip(min = null, max = null)` */ clip(min: Tensor | null, options: { max?: Tensor | null }): Tensor;
  /** `clip(min = null, max = null)` */ clip(options: { min?: Tensor | null; max?: Tensor | null }): Tensor;
  /** `clip(min = null, max = null)` */ clip(min?: Scalar | null, max?: Scalar | null): Tensor;
  /** `clip(min = null, max = null)` */ clip(min: Scalar | null, options: { max?: Scalar | null }): Tensor;
  /** `clip(min = null, max = null)` */ clip(options: { min?: Scalar | null; max?: Scalar | null }): Tensor;
  /** `clip_(min = null, max = null)` */ clip_(min?: Tensor | null, max?: Tensor | null): this;
  /** `clip_(min = null, max = null)` */ clip_(min: Tensor | null, options: { max?: Tensor | null }): this;
  /** `clip_(min = null, max = null)` */ clip_(options: { min?: Tensor | null; max?: Tensor | null }): this;
  /** `clip_(min = null, max = null)` */ clip_(min?: Scalar | null, max?: Scalar | null): this;
  /** `clip_(min = null, max = null)` */ clip_(min: Scalar | null, options: { max?: Scalar | null }): this;
  /** `clip_(min = null, max = null)` */ clip_(options: { min?: Scalar | null; max?: Scalar | null }): this;
  /** `clone({ memory_format = null })` */ clone(options?: { memory_format?: MemoryFormat | null }): Tensor;
  /** `conj()` */ conj(): Tensor;
  /** `conj_physical()` */ conj_physical(): Tensor;
  /** `conj_physical_()` */ conj_physical_(): this;
  /** `contiguous({ memory_format = torch.contiguous_format })` */ contiguous(options?: { memory_format?: MemoryFormat }): Tensor;
  /** `copy_(src, non_blocking = false)` */ copy_(src: Tensor | Scalar, non_blocking?: boolean): this;
  /** `copy_(src, non_blocking = false)` */ copy_(src: Tensor | Scalar, options: { non_blocking?: boolean }): this;
  /** `copy_(src, non_blocking = false)` */ copy_(options: { src: Tensor | Scalar; non_blocking?: boolean }): this;
  /** `copysign(other)` */ copysign(other: Tensor): Tensor;
  /** `copysign(other)` */ copysign(options: { other: Tensor }): Tensor;
  /** `copysign(other)` */ copysign(other: Scalar): Tensor;
  /** `copysign(other)` */ copysign(options: { other: Scalar }): Tensor;
  /** `copysign_(other)` */ copysign_(other: Tensor): this;
  /** `copysign_(other)` */ copysign_(options: { other: Tensor }): this;
  /** `copysign_(other)` */ copysign_(other: Scalar): this;
  /** `copysign_(other)` */ copysign_(options: { other: Scalar }): this;
  /** `corrcoef()` */ corrcoef(): Tensor;
  /** `cos()` */ cos(): Tensor;
  /** `cos_()` */ cos_(): this;
  /** `cosh()` */ cosh(): Tensor;
  /** `cosh_()` */ cosh_(): this;
  /** `count_nonzero(dim)` */ count_nonzero(dim: readonly number[]): Tensor;
  /** `count_nonzero(dim)` */ count_nonzero(options: { dim: readonly number[] }): Tensor;
  /** `count_nonzero(dim)` */ count_nonzero(...dim: number[]): Tensor;
  /** `count_nonzero(dim = null)` */ count_nonzero(dim?: number | null): Tensor;
  /** `count_nonzero(dim = null)` */ count_nonzero(options: { dim?: number | null }): Tensor;
  /** `cov({ correction = 1, fweights = null, aweights = null })` */ cov(options?: { correction?: number; fweights?: Tensor | null; aweights?: Tensor | null }): Tensor;
  /** `cross(other, dim = null)` */ cross(other: Tensor, dim?: number | null): Tensor;
  /** `cross(other, dim = null)` */ cross(other: Tensor, options: { dim?: number | null }): Tensor;
  /** `cross(other, dim = null)` */ cross(options: { other: Tensor; dim?: number | null }): Tensor;
  /** `cummax(dim)` */ cummax(dim: number): NamedTensors<['values', 'indices']>;
  /** `cummax(dim)` */ cummax(options: { dim: number }): NamedTensors<['values', 'indices']>;
  /** `cummin(dim)` */ cummin(dim: number): NamedTensors<['values', 'indices']>;
  /** `cummin(dim)` */ cummin(options: { dim: number }): NamedTensors<['values', 'indices']>;
  /** `cumprod(dim, { dtype = null })` */ cumprod(dim: number, options?: { dtype?: DType | null }): Tensor;
  /** `cumprod(dim, { dtype = null })` */ cumprod(options: { dim: number; dtype?: DType | null }): Tensor;
  /** `cumprod_(dim, { dtype = null })` */ cumprod_(dim: number, options?: { dtype?: DType | null }): this;
  /** `cumprod_(dim, { dtype = null })` */ cumprod_(options: { dim: number; dtype?: DType | null }): this;
  /** `cumsum(dim, { dtype = null })` */ cumsum(dim: number, options?: { dtype?: DType | null }): Tensor;
  /** `cumsum(dim, { dtype = null })` */ cumsum(options: { dim: number; dtype?: DType | null }): Tensor;
  /** `cumsum_(dim, { dtype = null })` */ cumsum_(dim: number, options?: { dtype?: DType | null }): this;
  /** `cumsum_(dim, { dtype = null })` */ cumsum_(options: { dim: number; dtype?: DType | null }): this;
  /** `deg2rad()` */ deg2rad(): Tensor;
  /** `deg2rad_()` */ deg2rad_(): this;
  /** `det()` */ det(): Tensor;
  /** `detach()` */ detach(): Tensor;
  /** `detach_()` */ detach_(): this;
  /** `diag(diagonal = 0)` */ diag(diagonal?: number): Tensor;
  /** `diag(diagonal = 0)` */ diag(options: { diagonal?: number }): Tensor;
  /** `diag_embed(offset = 0, dim1 = -2, dim2 = -1)` */ diag_embed(offset?: number, dim1?: number, dim2?: number): Tensor;
  /** `diag_embed(offset = 0, dim1 = -2, dim2 = -1)` */ diag_embed(offset: number, dim1: number, options: { dim2?: number }): Tensor;
  /** `diag_embed(offset = 0, dim1 = -2, dim2 = -1)` */ diag_embed(offset: number, options: { dim1?: number; dim2?: number }): Tensor;
  /** `diag_embed(offset = 0, dim1 = -2, dim2 = -1)` */ diag_embed(options: { offset?: number; dim1?: number; dim2?: number }): Tensor;
  /** `diagflat(offset = 0)` */ diagflat(offset?: number): Tensor;
  /** `diagflat(offset = 0)` */ diagflat(options: { offset?: number }): Tensor;
  /** `diagonal(offset = 0, dim1 = 0, dim2 = 1)` */ diagonal(offset?: number, dim1?: number, dim2?: number): Tensor;
  /** `diagonal(offset = 0, dim1 = 0, dim2 = 1)` */ diagonal(offset: number, dim1: number, options: { dim2?: number }): Tensor;
  /** `diagonal(offset = 0, dim1 = 0, dim2 = 1)` */ diagonal(offset: number, options: { dim1?: number; dim2?: number }): Tensor;
  /** `diagonal(offset = 0, dim1 = 0, dim2 = 1)` */ diagonal(options: { offset?: number; dim1?: number; dim2?: number }): Tensor;
  /** `diagonal_scatter(src, offset = 0, dim1 = 0, dim2 = 1)` */ diagonal_scatter(src: Tensor, offset?: number, dim1?: number, dim2?: number): Tensor;
  /** `diagonal_scatter(src, offset = 0, dim1 = 0, dim2 = 1)` */ diagonal_scatter(src: Tensor, offset: number, dim1: number, options: { dim2?: number }): Tensor;
  /** `diagonal_scatter(src, offset = 0, dim1 = 0, dim2 = 1)` */ diagonal_scatter(src: Tensor, offset: number, options: { dim1?: number; dim2?: number }): Tensor;
  /** `diagonal_scatter(src, offset = 0, dim1 = 0, dim2 = 1)` */ diagonal_scatter(src: Tensor, options: { offset?: number; dim1?: number; dim2?: number }): Tensor;
  /** `diagonal_scatter(src, offset = 0, dim1 = 0, dim2 = 1)` */ diagonal_scatter(options: { src: Tensor; offset?: number; dim1?: number; dim2?: number }): Tensor;
  /** `diff(n = 1, dim = -1, prepend = null, append = null)` */ diff(n?: number, dim?: number, prepend?: Tensor | null, append?: Tensor | null): Tensor;
  /** `diff(n = 1, dim = -1, prepend = null, append = null)` */ diff(n: number, dim: number, prepend: Tensor | null, options: { append?: Tensor | null }): Tensor;
  /** `diff(n = 1, dim = -1, prepend = null, append = null)` */ diff(n: number, dim: number, options: { prepend?: Tensor | null; append?: Tensor | null }): Tensor;
  /** `diff(n = 1, dim = -1, prepend = null, append = null)` */ diff(n: number, options: { dim?: number; prepend?: Tensor | null; append?: Tensor | null }): Tensor;
  /** `diff(n = 1, dim = -1, prepend = null, append = null)` */ diff(options: { n?: number; dim?: number; prepend?: Tensor | null; append?: Tensor | null }): Tensor;
  /** `digamma()` */ digamma(): Tensor;
  /** `digamma_()` */ digamma_(): this;
  /** `dist(other, p = 2)` */ dist(other: Tensor, p?: Scalar): Tensor;
  /** `dist(other, p = 2)` */ dist(other: Tensor, options: { p?: Scalar }): Tensor;
  /** `dist(other, p = 2)` */ dist(options: { other: Tensor; p?: Scalar }): Tensor;
  /** `div(other)` */ div(other: Tensor | Scalar): Tensor;
  /** `div(other)` */ div(options: { other: Tensor | Scalar }): Tensor;
  /** `div(other, { rounding_mode })` */ div(other: Tensor | Scalar, options: { rounding_mode: string | null }): Tensor;
  /** `div(other, { rounding_mode })` */ div(options: { other: Tensor | Scalar; rounding_mode: string | null }): Tensor;
  /** `div_(other)` */ div_(other: Tensor | Scalar): this;
  /** `div_(other)` */ div_(options: { other: Tensor | Scalar }): this;
  /** `div_(other, { rounding_mode })` */ div_(other: Tensor | Scalar, options: { rounding_mode: string | null }): this;
  /** `div_(other, { rounding_mode })` */ div_(options: { other: Tensor | Scalar; rounding_mode: string | null }): this;
  /** `divide(other)` */ divide(other: Tensor | Scalar): Tensor;
  /** `divide(other)` */ divide(options: { other: Tensor | Scalar }): Tensor;
  /** `divide(other, { rounding_mode })` */ divide(other: Tensor | Scalar, options: { rounding_mode: string | null }): Tensor;
  /** `divide(other, { rounding_mode })` */ divide(options: { other: Tensor | Scalar; rounding_mode: string | null }): Tensor;
  /** `divide_(other)` */ divide_(other: Tensor | Scalar): this;
  /** `divide_(other)` */ divide_(options: { other: Tensor | Scalar }): this;
  /** `divide_(other, { rounding_mode })` */ divide_(other: Tensor | Scalar, options: { rounding_mode: string | null }): this;
  /** `divide_(other, { rounding_mode })` */ divide_(options: { other: Tensor | Scalar; rounding_mode: string | null }): this;
  /** `dot(tensor)` */ dot(tensor: Tensor): Tensor;
  /** `dot(tensor)` */ dot(options: { tensor: Tensor }): Tensor;
  /** `dsplit(sections)` */ dsplit(sections: number): Tensor[];
  /** `dsplit(sections)` */ dsplit(options: { sections: number }): Tensor[];
  /** `dsplit(indices)` */ dsplit(indices: readonly number[]): Tensor[];
  /** `dsplit(indices)` */ dsplit(options: { indices: readonly number[] }): Tensor[];
  /** `dsplit(indices)` */ dsplit(...indices: number[]): Tensor[];
  /** `eq(other)` */ eq(other: Tensor): Tensor;
  /** `eq(other)` */ eq(options: { other: Tensor }): Tensor;
  /** `eq(other)` */ eq(other: Scalar): Tensor;
  /** `eq(other)` */ eq(options: { other: Scalar }): Tensor;
  /** `eq_(other)` */ eq_(other: Tensor): this;
  /** `eq_(other)` */ eq_(options: { other: Tensor }): this;
  /** `eq_(other)` */ eq_(other: Scalar): this;
  /** `eq_(other)` */ eq_(options: { other: Scalar }): this;
  /** `equal(other)` */ equal(other: Tensor): boolean;
  /** `equal(other)` */ equal(options: { other: Tensor }): boolean;
  /** `erf()` */ erf(): Tensor;
  /** `erf_()` */ erf_(): this;
  /** `erfc()` */ erfc(): Tensor;
  /** `erfc_()` */ erfc_(): this;
  /** `erfinv()` */ erfinv(): Tensor;
  /** `erfinv_()` */ erfinv_(): this;
  /** `exp()` */ exp(): Tensor;
  /** `exp2()` */ exp2(): Tensor;
  /** `exp2_()` */ exp2_(): this;
  /** `exp_()` */ exp_(): this;
  /** `expand(size, { implicit = false })` */ expand(size: readonly number[], options?: { implicit?: boolean }): Tensor;
  /** `expand(size, { implicit = false })` */ expand(options: { size: readonly number[]; implicit?: boolean }): Tensor;
  /** `expand(size, { implicit = false })` */ expand(...size: number[]): Tensor;
  /** `expand(size, { implicit = false })` */ expand(...args: [...size: number[], options: { implicit?: boolean }]): Tensor;
  /** `expand_as(other)` */ expand_as(other: Tensor): Tensor;
  /** `expand_as(other)` */ expand_as(options: { other: Tensor }): Tensor;
  /** `expm1()` */ expm1(): Tensor;
  /** `expm1_()` */ expm1_(): this;
  /** `exponential_(lambd = 1, { generator = null })` */ exponential_(lambd?: number, options?: { generator?: GeneratorBase | null }): this;
  /** `exponential_(lambd = 1, { generator = null })` */ exponential_(options: { lambd?: number; generator?: GeneratorBase | null }): this;
  /** `fill_(value)` */ fill_(value: Tensor): this;
  /** `fill_(value)` */ fill_(options: { value: Tensor }): this;
  /** `fill_(value)` */ fill_(value: Scalar): this;
  /** `fill_(value)` */ fill_(options: { value: Scalar }): this;
  /** `fill_diagonal_(fill_value, wrap = false)` */ fill_diagonal_(fill_value: Scalar, wrap?: boolean): this;
  /** `fill_diagonal_(fill_value, wrap = false)` */ fill_diagonal_(fill_value: Scalar, options: { wrap?: boolean }): this;
  /** `fill_diagonal_(fill_value, wrap = false)` */ fill_diagonal_(options: { fill_value: Scalar; wrap?: boolean }): this;
  /** `fix()` */ fix(): Tensor;
  /** `fix_()` */ fix_(): this;
  /** `flatten(start_dim = 0, end_dim = -1)` */ flatten(start_dim?: number, end_dim?: number): Tensor;
  /** `flatten(start_dim = 0, end_dim = -1)` */ flatten(start_dim: number, options: { end_dim?: number }): Tensor;
  /** `flatten(start_dim = 0, end_dim = -1)` */ flatten(options: { start_dim?: number; end_dim?: number }): Tensor;
  /** `flip(dims)` */ flip(dims: readonly number[]): Tensor;
  /** `flip(dims)` */ flip(options: { dims: readonly number[] }): Tensor;
  /** `flip(dims)` */ flip(...dims: number[]): Tensor;
  /** `fliplr()` */ fliplr(): Tensor;
  /** `flipud()` */ flipud(): Tensor;
  /** `float_power(exponent)` */ float_power(exponent: Tensor): Tensor;
  /** `float_power(exponent)` */ float_power(options: { exponent: Tensor }): Tensor;
  /** `float_power(exponent)` */ float_power(exponent: Scalar): Tensor;
  /** `float_power(exponent)` */ float_power(options: { exponent: Scalar }): Tensor;
  /** `float_power_(exponent)` */ float_power_(exponent: Tensor): this;
  /** `float_power_(exponent)` */ float_power_(options: { exponent: Tensor }): this;
  /** `float_power_(exponent)` */ float_power_(exponent: Scalar): this;
  /** `float_power_(exponent)` */ float_power_(options: { exponent: Scalar }): this;
  /** `floor()` */ floor(): Tensor;
  /** `floor_()` */ floor_(): this;
  /** `floor_divide(other)` */ floor_divide(other: Tensor | Scalar): Tensor;
  /** `floor_divide(other)` */ floor_divide(options: { other: Tensor | Scalar }): Tensor;
  /** `floor_divide_(other)` */ floor_divide_(other: Tensor | Scalar): this;
  /** `floor_divide_(other)` */ floor_divide_(options: { other: Tensor | Scalar }): this;
  /** `fmax(other)` */ fmax(other: Tensor): Tensor;
  /** `fmax(other)` */ fmax(options: { other: Tensor }): Tensor;
  /** `fmin(other)` */ fmin(other: Tensor): Tensor;
  /** `fmin(other)` */ fmin(options: { other: Tensor }): Tensor;
  /** `fmod(other)` */ fmod(other: Tensor): Tensor;
  /** `fmod(other)` */ fmod(options: { other: Tensor }): Tensor;
  /** `fmod(other)` */ fmod(other: Scalar): Tensor;
  /** `fmod(other)` */ fmod(options: { other: Scalar }): Tensor;
  /** `fmod_(other)` */ fmod_(other: Tensor): this;
  /** `fmod_(other)` */ fmod_(options: { other: Tensor }): this;
  /** `fmod_(other)` */ fmod_(other: Scalar): this;
  /** `fmod_(other)` */ fmod_(options: { other: Scalar }): this;
  /** `frac()` */ frac(): Tensor;
  /** `frac_()` */ frac_(): this;
  /** `frexp()` */ frexp(): NamedTensors<['mantissa', 'exponent']>;
  /** `gather(dim, index, { sparse_grad = false })` */ gather(dim: number, index: Tensor, options?: { sparse_grad?: boolean }): Tensor;
  /** `gather(dim, index, { sparse_grad = false })` */ gather(dim: number, options: { index: Tensor; sparse_grad?: boolean }): Tensor;
  /** `gather(dim, index, { sparse_grad = false })` */ gather(options: { dim: number; index: Tensor; sparse_grad?: boolean }): Tensor;
  /** `gcd(other)` */ gcd(other: Tensor): Tensor;
  /** `gcd(other)` */ gcd(options: { other: Tensor }): Tensor;
  /** `gcd_(other)` */ gcd_(other: Tensor): this;
  /** `gcd_(other)` */ gcd_(options: { other: Tensor }): this;
  /** `ge(other)` */ ge(other: Tensor): Tensor;
  /** `ge(other)` */ ge(options: { other: Tensor }): Tensor;
  /** `ge(other)` */ ge(other: Scalar): Tensor;
  /** `ge(other)` */ ge(options: { other: Scalar }): Tensor;
  /** `ge_(other)` */ ge_(other: Tensor): this;
  /** `ge_(other)` */ ge_(options: { other: Tensor }): this;
  /** `ge_(other)` */ ge_(other: Scalar): this;
  /** `ge_(other)` */ ge_(options: { other: Scalar }): this;
  /** `geometric_(p, { generator = null })` */ geometric_(p: number, options?: { generator?: GeneratorBase | null }): this;
  /** `geometric_(p, { generator = null })` */ geometric_(options: { p: number; generator?: GeneratorBase | null }): this;
  /** `geqrf()` */ geqrf(): NamedTensors<['a', 'tau']>;
  /** `ger(vec2)` */ ger(vec2: Tensor): Tensor;
  /** `ger(vec2)` */ ger(options: { vec2: Tensor }): Tensor;
  /** `get_device()` */ get_device(): number;
  /** `greater(other)` */ greater(other: Tensor): Tensor;
  /** `greater(other)` */ greater(options: { other: Tensor }): Tensor;
  /** `greater(other)` */ greater(other: Scalar): Tensor;
  /** `greater(other)` */ greater(options: { other: Scalar }): Tensor;
  /** `greater_(other)` */ greater_(other: Tensor): this;
  /** `greater_(other)` */ greater_(options: { other: Tensor }): this;
  /** `greater_(other)` */ greater_(other: Scalar): this;
  /** `greater_(other)` */ greater_(options: { other: Scalar }): this;
  /** `greater_equal(other)` */ greater_equal(other: Tensor): Tensor;
  /** `greater_equal(other)` */ greater_equal(options: { other: Tensor }): Tensor;
  /** `greater_equal(other)` */ greater_equal(other: Scalar): Tensor;
  /** `greater_equal(other)` */ greater_equal(options: { other: Scalar }): Tensor;
  /** `greater_equal_(other)` */ greater_equal_(other: Tensor): this;
  /** `greater_equal_(other)` */ greater_equal_(options: { other: Tensor }): this;
  /** `greater_equal_(other)` */ greater_equal_(other: Scalar): this;
  /** `greater_equal_(other)` */ greater_equal_(options: { other: Scalar }): this;
  /** `gt(other)` */ gt(other: Tensor): Tensor;
  /** `gt(other)` */ gt(options: { other: Tensor }): Tensor;
  /** `gt(other)` */ gt(other: Scalar): Tensor;
  /** `gt(other)` */ gt(options: { other: Scalar }): Tensor;
  /** `gt_(other)` */ gt_(other: Tensor): this;
  /** `gt_(other)` */ gt_(options: { other: Tensor }): this;
  /** `gt_(other)` */ gt_(other: Scalar): this;
  /** `gt_(other)` */ gt_(options: { other: Scalar }): this;
  /** `hardshrink(lambd = 0.5)` */ hardshrink(lambd?: Scalar): Tensor;
  /** `hardshrink(lambd = 0.5)` */ hardshrink(options: { lambd?: Scalar }): Tensor;
  /** `heaviside(values)` */ heaviside(values: Tensor): Tensor;
  /** `heaviside(values)` */ heaviside(options: { values: Tensor }): Tensor;
  /** `heaviside_(values)` */ heaviside_(values: Tensor): this;
  /** `heaviside_(values)` */ heaviside_(options: { values: Tensor }): this;
  /** `histc(bins = 100, min = 0, max = 0)` */ histc(bins?: number, min?: Scalar, max?: Scalar): Tensor;
  /** `histc(bins = 100, min = 0, max = 0)` */ histc(bins: number, min: Scalar, options: { max?: Scalar }): Tensor;
  /** `histc(bins = 100, min = 0, max = 0)` */ histc(bins: number, options: { min?: Scalar; max?: Scalar }): Tensor;
  /** `histc(bins = 100, min = 0, max = 0)` */ histc(options: { bins?: number; min?: Scalar; max?: Scalar }): Tensor;
  /** `histogram(bins, { weight = null, density = false })` */ histogram(bins: Tensor, options?: { weight?: Tensor | null; density?: boolean }): NamedTensors<['hist', 'bin_edges']>;
  /** `histogram(bins, { weight = null, density = false })` */ histogram(options: { bins: Tensor; weight?: Tensor | null; density?: boolean }): NamedTensors<['hist', 'bin_edges']>;
  /** `histogram(bins = 100, { range = null, weight = null, density = false })` */ histogram(bins?: number, options?: { range?: readonly number[] | null; weight?: Tensor | null; density?: boolean }): NamedTensors<['hist', 'bin_edges']>;
  /** `histogram(bins = 100, { range = null, weight = null, density = false })` */ histogram(options: { bins?: number; range?: readonly number[] | null; weight?: Tensor | null; density?: boolean }): NamedTensors<['hist', 'bin_edges']>;
  /** `hsplit(sections)` */ hsplit(sections: number): Tensor[];
  /** `hsplit(sections)` */ hsplit(options: { sections: number }): Tensor[];
  /** `hsplit(indices)` */ hsplit(indices: readonly number[]): Tensor[];
  /** `hsplit(indices)` */ hsplit(options: { indices: readonly number[] }): Tensor[];
  /** `hsplit(indices)` */ hsplit(...indices: number[]): Tensor[];
  /** `hypot(other)` */ hypot(other: Tensor): Tensor;
  /** `hypot(other)` */ hypot(options: { other: Tensor }): Tensor;
  /** `hypot_(other)` */ hypot_(other: Tensor): this;
  /** `hypot_(other)` */ hypot_(options: { other: Tensor }): this;
  /** `i0()` */ i0(): Tensor;
  /** `i0_()` */ i0_(): this;
  /** `igamma(other)` */ igamma(other: Tensor): Tensor;
  /** `igamma(other)` */ igamma(options: { other: Tensor }): Tensor;
  /** `igamma_(other)` */ igamma_(other: Tensor): this;
  /** `igamma_(other)` */ igamma_(options: { other: Tensor }): this;
  /** `igammac(other)` */ igammac(other: Tensor): Tensor;
  /** `igammac(other)` */ igammac(options: { other: Tensor }): Tensor;
  /** `igammac_(other)` */ igammac_(other: Tensor): this;
  /** `igammac_(other)` */ igammac_(options: { other: Tensor }): this;
  /** `index_add(dim, index, source, { alpha = 1 })` */ index_add(dim: number, index: Tensor, source: Tensor, options?: { alpha?: Scalar }): Tensor;
  /** `index_add(dim, index, source, { alpha = 1 })` */ index_add(dim: number, index: Tensor, options: { source: Tensor; alpha?: Scalar }): Tensor;
  /** `index_add(dim, index, source, { alpha = 1 })` */ index_add(dim: number, options: { index: Tensor; source: Tensor; alpha?: Scalar }): Tensor;
  /** `index_add(dim, index, source, { alpha = 1 })` */ index_add(options: { dim: number; index: Tensor; source: Tensor; alpha?: Scalar }): Tensor;
  /** `index_add_(dim, index, source, { alpha = 1 })` */ index_add_(dim: number, index: Tensor, source: Tensor, options?: { alpha?: Scalar }): this;
  /** `index_add_(dim, index, source, { alpha = 1 })` */ index_add_(dim: number, index: Tensor, options: { source: Tensor; alpha?: Scalar }): this;
  /** `index_add_(dim, index, source, { alpha = 1 })` */ index_add_(dim: number, options: { index: Tensor; source: Tensor; alpha?: Scalar }): this;
  /** `index_add_(dim, index, source, { alpha = 1 })` */ index_add_(options: { dim: number; index: Tensor; source: Tensor; alpha?: Scalar }): this;
  /** `index_copy(dim, index, source)` */ index_copy(dim: number, index: Tensor, source: Tensor): Tensor;
  /** `index_copy(dim, index, source)` */ index_copy(dim: number, index: Tensor, options: { source: Tensor }): Tensor;
  /** `index_copy(dim, index, source)` */ index_copy(dim: number, options: { index: Tensor; source: Tensor }): Tensor;
  /** `index_copy(dim, index, source)` */ index_copy(options: { dim: number; index: Tensor; source: Tensor }): Tensor;
  /** `index_copy_(dim, index, source)` */ index_copy_(dim: number, index: Tensor, source: Tensor): this;
  /** `index_copy_(dim, index, source)` */ index_copy_(dim: number, index: Tensor, options: { source: Tensor }): this;
  /** `index_copy_(dim, index, source)` */ index_copy_(dim: number, options: { index: Tensor; source: Tensor }): this;
  /** `index_copy_(dim, index, source)` */ index_copy_(options: { dim: number; index: Tensor; source: Tensor }): this;
  /** `index_fill(dim, index, value)` */ index_fill(dim: number, index: Tensor, value: Tensor): Tensor;
  /** `index_fill(dim, index, value)` */ index_fill(dim: number, index: Tensor, options: { value: Tensor }): Tensor;
  /** `index_fill(dim, index, value)` */ index_fill(dim: number, options: { index: Tensor; value: Tensor }): Tensor;
  /** `index_fill(dim, index, value)` */ index_fill(options: { dim: number; index: Tensor; value: Tensor }): Tensor;
  /** `index_fill(dim, index, value)` */ index_fill(dim: number, index: Tensor, value: Scalar): Tensor;
  /** `index_fill(dim, index, value)` */ index_fill(dim: number, index: Tensor, options: { value: Scalar }): Tensor;
  /** `index_fill(dim, index, value)` */ index_fill(dim: number, options: { index: Tensor; value: Scalar }): Tensor;
  /** `index_fill(dim, index, value)` */ index_fill(options: { dim: number; index: Tensor; value: Scalar }): Tensor;
  /** `index_fill_(dim, index, value)` */ index_fill_(dim: number, index: Tensor, value: Tensor): this;
  /** `index_fill_(dim, index, value)` */ index_fill_(dim: number, index: Tensor, options: { value: Tensor }): this;
  /** `index_fill_(dim, index, value)` */ index_fill_(dim: number, options: { index: Tensor; value: Tensor }): this;
  /** `index_fill_(dim, index, value)` */ index_fill_(options: { dim: number; index: Tensor; value: Tensor }): this;
  /** `index_fill_(dim, index, value)` */ index_fill_(dim: number, index: Tensor, value: Scalar): this;
  /** `index_fill_(dim, index, value)` */ index_fill_(dim: number, index: Tensor, options: { value: Scalar }): this;
  /** `index_fill_(dim, index, value)` */ index_fill_(dim: number, options: { index: Tensor; value: Scalar }): this;
  /** `index_fill_(dim, index, value)` */ index_fill_(options: { dim: number; index: Tensor; value: Scalar }): this;
  /** `index_put(indices, values, accumulate = false)` */ index_put(indices: readonly (Tensor | null)[], values: Tensor, accumulate?: boolean): Tensor;
  /** `index_put(indices, values, accumulate = false)` */ index_put(indices: readonly (Tensor | null)[], values: Tensor, options: { accumulate?: boolean }): Tensor;
  /** `index_put(indices, values, accumulate = false)` */ index_put(indices: readonly (Tensor | null)[], options: { values: Tensor; accumulate?: boolean }): Tensor;
  /** `index_put(indices, values, accumulate = false)` */ index_put(options: { indices: readonly (Tensor | null)[]; values: Tensor; accumulate?: boolean }): Tensor;
  /** `index_put_(indices, values, accumulate = false)` */ index_put_(indices: readonly (Tensor | null)[], values: Tensor, accumulate?: boolean): this;
  /** `index_put_(indices, values, accumulate = false)` */ index_put_(indices: readonly (Tensor | null)[], values: Tensor, options: { accumulate?: boolean }): this;
  /** `index_put_(indices, values, accumulate = false)` */ index_put_(indices: readonly (Tensor | null)[], options: { values: Tensor; accumulate?: boolean }): this;
  /** `index_put_(indices, values, accumulate = false)` */ index_put_(options: { indices: readonly (Tensor | null)[]; values: Tensor; accumulate?: boolean }): this;
  /** `index_reduce(dim, index, source, reduce, { include_self = true })` */ index_reduce(dim: number, index: Tensor, source: Tensor, reduce: string, options?: { include_self?: boolean }): Tensor;
  /** `index_reduce(dim, index, source, reduce, { include_self = true })` */ index_reduce(dim: number, index: Tensor, source: Tensor, options: { reduce: string; include_self?: boolean }): Tensor;
  /** `index_reduce(dim, index, source, reduce, { include_self = true })` */ index_reduce(dim: number, index: Tensor, options: { source: Tensor; reduce: string; include_self?: boolean }): Tensor;
  /** `index_reduce(dim, index, source, reduce, { include_self = true })` */ index_reduce(dim: number, options: { index: Tensor; source: Tensor; reduce: string; include_self?: boolean }): Tensor;
  /** `index_reduce(dim, index, source, reduce, { include_self = true })` */ index_reduce(options: { dim: number; index: Tensor; source: Tensor; reduce: string; include_self?: boolean }): Tensor;
  /** `index_reduce_(dim, index, source, reduce, { include_self = true })` */ index_reduce_(dim: number, index: Tensor, source: Tensor, reduce: string, options?: { include_self?: boolean }): this;
  /** `index_reduce_(dim, index, source, reduce, { include_self = true })` */ index_reduce_(dim: number, index: Tensor, source: Tensor, options: { reduce: string; include_self?: boolean }): this;
  /** `index_reduce_(dim, index, source, reduce, { include_self = true })` */ index_reduce_(dim: number, index: Tensor, options: { source: Tensor; reduce: string; include_self?: boolean }): this;
  /** `index_reduce_(dim, index, source, reduce, { include_self = true })` */ index_reduce_(dim: number, options: { index: Tensor; source: Tensor; reduce: string; include_self?: boolean }): this;
  /** `index_reduce_(dim, index, source, reduce, { include_self = true })` */ index_reduce_(options: { dim: number; index: Tensor; source: Tensor; reduce: string; include_self?: boolean }): this;
  /** `index_select(dim, index)` */ index_select(dim: number, index: Tensor): Tensor;
  /** `index_select(dim, index)` */ index_select(dim: number, options: { index: Tensor }): Tensor;
  /** `index_select(dim, index)` */ index_select(options: { dim: number; index: Tensor }): Tensor;
  /** `inner(other)` */ inner(other: Tensor): Tensor;
  /** `inner(other)` */ inner(options: { other: Tensor }): Tensor;
  /** `inverse()` */ inverse(): Tensor;
  /** `is_complex()` */ is_complex(): boolean;
  /** `is_conj()` */ is_conj(): boolean;
  /** `is_floating_point()` */ is_floating_point(): boolean;
  /** `is_inference()` */ is_inference(): boolean;
  /** `is_neg()` */ is_neg(): boolean;
  /** `is_nonzero()` */ is_nonzero(): boolean;
  /** `is_pinned(device = null)` */ is_pinned(device?: DeviceLike | null): boolean;
  /** `is_pinned(device = null)` */ is_pinned(options: { device?: DeviceLike | null }): boolean;
  /** `is_same_size(other)` */ is_same_size(other: Tensor): boolean;
  /** `is_same_size(other)` */ is_same_size(options: { other: Tensor }): boolean;
  /** `is_set_to(tensor)` */ is_set_to(tensor: Tensor): boolean;
  /** `is_set_to(tensor)` */ is_set_to(options: { tensor: Tensor }): boolean;
  /** `is_signed()` */ is_signed(): boolean;
  /** `isclose(other, rtol = 1e-05, atol = 1e-08, equal_nan = false)` */ isclose(other: Tensor, rtol?: number, atol?: number, equal_nan?: boolean): Tensor;
  /** `isclose(other, rtol = 1e-05, atol = 1e-08, equal_nan = false)` */ isclose(other: Tensor, rtol: number, atol: number, options: { equal_nan?: boolean }): Tensor;
  /** `isclose(other, rtol = 1e-05, atol = 1e-08, equal_nan = false)` */ isclose(other: Tensor, rtol: number, options: { atol?: number; equal_nan?: boolean }): Tensor;
  /** `isclose(other, rtol = 1e-05, atol = 1e-08, equal_nan = false)` */ isclose(other: Tensor, options: { rtol?: number; atol?: number; equal_nan?: boolean }): Tensor;
  /** `isclose(other, rtol = 1e-05, atol = 1e-08, equal_nan = false)` */ isclose(options: { other: Tensor; rtol?: number; atol?: number; equal_nan?: boolean }): Tensor;
  /** `isfinite()` */ isfinite(): Tensor;
  /** `isinf()` */ isinf(): Tensor;
  /** `isnan()` */ isnan(): Tensor;
  /** `isneginf()` */ isneginf(): Tensor;
  /** `isposinf()` */ isposinf(): Tensor;
  /** `isreal()` */ isreal(): Tensor;
  /** `kron(other)` */ kron(other: Tensor): Tensor;
  /** `kron(other)` */ kron(options: { other: Tensor }): Tensor;
  /** `kthvalue(k, dim = -1, keepdim = false)` */ kthvalue(k: number, dim?: number, keepdim?: boolean): NamedTensors<['values', 'indices']>;
  /** `kthvalue(k, dim = -1, keepdim = false)` */ kthvalue(k: number, dim: number, options: { keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `kthvalue(k, dim = -1, keepdim = false)` */ kthvalue(k: number, options: { dim?: number; keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `kthvalue(k, dim = -1, keepdim = false)` */ kthvalue(options: { k: number; dim?: number; keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `lcm(other)` */ lcm(other: Tensor): Tensor;
  /** `lcm(other)` */ lcm(options: { other: Tensor }): Tensor;
  /** `lcm_(other)` */ lcm_(other: Tensor): this;
  /** `lcm_(other)` */ lcm_(options: { other: Tensor }): this;
  /** `ldexp(other)` */ ldexp(other: Tensor): Tensor;
  /** `ldexp(other)` */ ldexp(options: { other: Tensor }): Tensor;
  /** `ldexp_(other)` */ ldexp_(other: Tensor): this;
  /** `ldexp_(other)` */ ldexp_(options: { other: Tensor }): this;
  /** `le(other)` */ le(other: Tensor): Tensor;
  /** `le(other)` */ le(options: { other: Tensor }): Tensor;
  /** `le(other)` */ le(other: Scalar): Tensor;
  /** `le(other)` */ le(options: { other: Scalar }): Tensor;
  /** `le_(other)` */ le_(other: Tensor): this;
  /** `le_(other)` */ le_(options: { other: Tensor }): this;
  /** `le_(other)` */ le_(other: Scalar): this;
  /** `le_(other)` */ le_(options: { other: Scalar }): this;
  /** `lerp(end, weight)` */ lerp(end: Tensor, weight: Tensor): Tensor;
  /** `lerp(end, weight)` */ lerp(end: Tensor, options: { weight: Tensor }): Tensor;
  /** `lerp(end, weight)` */ lerp(options: { end: Tensor; weight: Tensor }): Tensor;
  /** `lerp(end, weight)` */ lerp(end: Tensor, weight: Scalar): Tensor;
  /** `lerp(end, weight)` */ lerp(end: Tensor, options: { weight: Scalar }): Tensor;
  /** `lerp(end, weight)` */ lerp(options: { end: Tensor; weight: Scalar }): Tensor;
  /** `lerp_(end, weight)` */ lerp_(end: Tensor, weight: Tensor): this;
  /** `lerp_(end, weight)` */ lerp_(end: Tensor, options: { weight: Tensor }): this;
  /** `lerp_(end, weight)` */ lerp_(options: { end: Tensor; weight: Tensor }): this;
  /** `lerp_(end, weight)` */ lerp_(end: Tensor, weight: Scalar): this;
  /** `lerp_(end, weight)` */ lerp_(end: Tensor, options: { weight: Scalar }): this;
  /** `lerp_(end, weight)` */ lerp_(options: { end: Tensor; weight: Scalar }): this;
  /** `less(other)` */ less(other: Tensor): Tensor;
  /** `less(other)` */ less(options: { other: Tensor }): Tensor;
  /** `less(other)` */ less(other: Scalar): Tensor;
  /** `less(other)` */ less(options: { other: Scalar }): Tensor;
  /** `less_(other)` */ less_(other: Tensor): this;
  /** `less_(other)` */ less_(options: { other: Tensor }): this;
  /** `less_(other)` */ less_(other: Scalar): this;
  /** `less_(other)` */ less_(options: { other: Scalar }): this;
  /** `less_equal(other)` */ less_equal(other: Tensor): Tensor;
  /** `less_equal(other)` */ less_equal(options: { other: Tensor }): Tensor;
  /** `less_equal(other)` */ less_equal(other: Scalar): Tensor;
  /** `less_equal(other)` */ less_equal(options: { other: Scalar }): Tensor;
  /** `less_equal_(other)` */ less_equal_(other: Tensor): this;
  /** `less_equal_(other)` */ less_equal_(options: { other: Tensor }): this;
  /** `less_equal_(other)` */ less_equal_(other: Scalar): this;
  /** `less_equal_(other)` */ less_equal_(options: { other: Scalar }): this;
  /** `lgamma()` */ lgamma(): Tensor;
  /** `lgamma_()` */ lgamma_(): this;
  /** `log()` */ log(): Tensor;
  /** `log10()` */ log10(): Tensor;
  /** `log10_()` */ log10_(): this;
  /** `log1p()` */ log1p(): Tensor;
  /** `log1p_()` */ log1p_(): this;
  /** `log2()` */ log2(): Tensor;
  /** `log2_()` */ log2_(): this;
  /** `log_()` */ log_(): this;
  /** `log_normal_(mean = 1, std = 2, { generator = null })` */ log_normal_(mean?: number, std?: number, options?: { generator?: GeneratorBase | null }): this;
  /** `log_normal_(mean = 1, std = 2, { generator = null })` */ log_normal_(mean: number, options: { std?: number; generator?: GeneratorBase | null }): this;
  /** `log_normal_(mean = 1, std = 2, { generator = null })` */ log_normal_(options: { mean?: number; std?: number; generator?: GeneratorBase | null }): this;
  /** `log_softmax(dim, dtype = null)` */ log_softmax(dim: number, dtype?: DType | null): Tensor;
  /** `log_softmax(dim, dtype = null)` */ log_softmax(dim: number, options: { dtype?: DType | null }): Tensor;
  /** `log_softmax(dim, dtype = null)` */ log_softmax(options: { dim: number; dtype?: DType | null }): Tensor;
  /** `logaddexp(other)` */ logaddexp(other: Tensor): Tensor;
  /** `logaddexp(other)` */ logaddexp(options: { other: Tensor }): Tensor;
  /** `logaddexp2(other)` */ logaddexp2(other: Tensor): Tensor;
  /** `logaddexp2(other)` */ logaddexp2(options: { other: Tensor }): Tensor;
  /** `logcumsumexp(dim)` */ logcumsumexp(dim: number): Tensor;
  /** `logcumsumexp(dim)` */ logcumsumexp(options: { dim: number }): Tensor;
  /** `logdet()` */ logdet(): Tensor;
  /** `logical_and(other)` */ logical_and(other: Tensor): Tensor;
  /** `logical_and(other)` */ logical_and(options: { other: Tensor }): Tensor;
  /** `logical_and_(other)` */ logical_and_(other: Tensor): this;
  /** `logical_and_(other)` */ logical_and_(options: { other: Tensor }): this;
  /** `logical_not()` */ logical_not(): Tensor;
  /** `logical_not_()` */ logical_not_(): this;
  /** `logical_or(other)` */ logical_or(other: Tensor): Tensor;
  /** `logical_or(other)` */ logical_or(options: { other: Tensor }): Tensor;
  /** `logical_or_(other)` */ logical_or_(other: Tensor): this;
  /** `logical_or_(other)` */ logical_or_(options: { other: Tensor }): this;
  /** `logical_xor(other)` */ logical_xor(other: Tensor): Tensor;
  /** `logical_xor(other)` */ logical_xor(options: { other: Tensor }): Tensor;
  /** `logical_xor_(other)` */ logical_xor_(other: Tensor): this;
  /** `logical_xor_(other)` */ logical_xor_(options: { other: Tensor }): this;
  /** `logit(eps = null)` */ logit(eps?: number | null): Tensor;
  /** `logit(eps = null)` */ logit(options: { eps?: number | null }): Tensor;
  /** `logit_(eps = null)` */ logit_(eps?: number | null): this;
  /** `logit_(eps = null)` */ logit_(options: { eps?: number | null }): this;
  /** `logsumexp(dim, keepdim = false)` */ logsumexp(dim: number | readonly number[], keepdim?: boolean): Tensor;
  /** `logsumexp(dim, keepdim = false)` */ logsumexp(dim: number | readonly number[], options: { keepdim?: boolean }): Tensor;
  /** `logsumexp(dim, keepdim = false)` */ logsumexp(options: { dim: number | readonly number[]; keepdim?: boolean }): Tensor;
  /** `lt(other)` */ lt(other: Tensor): Tensor;
  /** `lt(other)` */ lt(options: { other: Tensor }): Tensor;
  /** `lt(other)` */ lt(other: Scalar): Tensor;
  /** `lt(other)` */ lt(options: { other: Scalar }): Tensor;
  /** `lt_(other)` */ lt_(other: Tensor): this;
  /** `lt_(other)` */ lt_(options: { other: Tensor }): this;
  /** `lt_(other)` */ lt_(other: Scalar): this;
  /** `lt_(other)` */ lt_(options: { other: Scalar }): this;
  /** `lu_solve(LU_data, LU_pivots)` */ lu_solve(LU_data: Tensor, LU_pivots: Tensor): Tensor;
  /** `lu_solve(LU_data, LU_pivots)` */ lu_solve(LU_data: Tensor, options: { LU_pivots: Tensor }): Tensor;
  /** `lu_solve(LU_data, LU_pivots)` */ lu_solve(options: { LU_data: Tensor; LU_pivots: Tensor }): Tensor;
  /** `masked_fill(mask, value)` */ masked_fill(mask: Tensor, value: Tensor): Tensor;
  /** `masked_fill(mask, value)` */ masked_fill(mask: Tensor, options: { value: Tensor }): Tensor;
  /** `masked_fill(mask, value)` */ masked_fill(options: { mask: Tensor; value: Tensor }): Tensor;
  /** `masked_fill(mask, value)` */ masked_fill(mask: Tensor, value: Scalar): Tensor;
  /** `masked_fill(mask, value)` */ masked_fill(mask: Tensor, options: { value: Scalar }): Tensor;
  /** `masked_fill(mask, value)` */ masked_fill(options: { mask: Tensor; value: Scalar }): Tensor;
  /** `masked_fill_(mask, value)` */ masked_fill_(mask: Tensor, value: Tensor): this;
  /** `masked_fill_(mask, value)` */ masked_fill_(mask: Tensor, options: { value: Tensor }): this;
  /** `masked_fill_(mask, value)` */ masked_fill_(options: { mask: Tensor; value: Tensor }): this;
  /** `masked_fill_(mask, value)` */ masked_fill_(mask: Tensor, value: Scalar): this;
  /** `masked_fill_(mask, value)` */ masked_fill_(mask: Tensor, options: { value: Scalar }): this;
  /** `masked_fill_(mask, value)` */ masked_fill_(options: { mask: Tensor; value: Scalar }): this;
  /** `masked_scatter(mask, source)` */ masked_scatter(mask: Tensor, source: Tensor): Tensor;
  /** `masked_scatter(mask, source)` */ masked_scatter(mask: Tensor, options: { source: Tensor }): Tensor;
  /** `masked_scatter(mask, source)` */ masked_scatter(options: { mask: Tensor; source: Tensor }): Tensor;
  /** `masked_scatter_(mask, source)` */ masked_scatter_(mask: Tensor, source: Tensor): this;
  /** `masked_scatter_(mask, source)` */ masked_scatter_(mask: Tensor, options: { source: Tensor }): this;
  /** `masked_scatter_(mask, source)` */ masked_scatter_(options: { mask: Tensor; source: Tensor }): this;
  /** `masked_select(mask)` */ masked_select(mask: Tensor): Tensor;
  /** `masked_select(mask)` */ masked_select(options: { mask: Tensor }): Tensor;
  /** `matmul(other)` */ matmul(other: Tensor): Tensor;
  /** `matmul(other)` */ matmul(options: { other: Tensor }): Tensor;
  /** `matrix_exp()` */ matrix_exp(): Tensor;
  /** `matrix_power(n)` */ matrix_power(n: number): Tensor;
  /** `matrix_power(n)` */ matrix_power(options: { n: number }): Tensor;
  /** `max(other)` */ max(other: Tensor): Tensor;
  /** `max(other)` */ max(options: { other: Tensor }): Tensor;
  /** `max(dim, keepdim = false)` */ max(dim: number, keepdim?: boolean): NamedTensors<['values', 'indices']>;
  /** `max(dim, keepdim = false)` */ max(dim: number, options: { keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `max(dim, keepdim = false)` */ max(options: { dim: number; keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `max()` */ max(): Tensor;
  /** `maximum(other)` */ maximum(other: Tensor): Tensor;
  /** `maximum(other)` */ maximum(options: { other: Tensor }): Tensor;
  /** `mean({ dtype = null })` */ mean(options?: { dtype?: DType | null }): Tensor;
  /** `mean(dim, keepdim = false, { dtype = null })` */ mean(dim: number | readonly number[] | null, keepdim?: boolean, options?: { dtype?: DType | null }): Tensor;
  /** `mean(dim, keepdim = false, { dtype = null })` */ mean(dim: number | readonly number[] | null, options: { keepdim?: boolean; dtype?: DType | null }): Tensor;
  /** `mean(dim, keepdim = false, { dtype = null })` */ mean(options: { dim: number | readonly number[] | null; keepdim?: boolean; dtype?: DType | null }): Tensor;
  /** `median()` */ median(): Tensor;
  /** `median(dim, keepdim = false)` */ median(dim: number, keepdim?: boolean): NamedTensors<['values', 'indices']>;
  /** `median(dim, keepdim = false)` */ median(dim: number, options: { keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `median(dim, keepdim = false)` */ median(options: { dim: number; keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `min(other)` */ min(other: Tensor): Tensor;
  /** `min(other)` */ min(options: { other: Tensor }): Tensor;
  /** `min(dim, keepdim = false)` */ min(dim: number, keepdim?: boolean): NamedTensors<['values', 'indices']>;
  /** `min(dim, keepdim = false)` */ min(dim: number, options: { keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `min(dim, keepdim = false)` */ min(options: { dim: number; keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `min()` */ min(): Tensor;
  /** `minimum(other)` */ minimum(other: Tensor): Tensor;
  /** `minimum(other)` */ minimum(options: { other: Tensor }): Tensor;
  /** `mm(mat2)` */ mm(mat2: Tensor): Tensor;
  /** `mm(mat2)` */ mm(options: { mat2: Tensor }): Tensor;
  /** `mode(dim = -1, keepdim = false)` */ mode(dim?: number, keepdim?: boolean): NamedTensors<['values', 'indices']>;
  /** `mode(dim = -1, keepdim = false)` */ mode(dim: number, options: { keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `mode(dim = -1, keepdim = false)` */ mode(options: { dim?: number; keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `moveaxis(source, destination)` */ moveaxis(source: readonly number[], destination: readonly number[]): Tensor;
  /** `moveaxis(source, destination)` */ moveaxis(source: readonly number[], options: { destination: readonly number[] }): Tensor;
  /** `moveaxis(source, destination)` */ moveaxis(options: { source: readonly number[]; destination: readonly number[] }): Tensor;
  /** `moveaxis(source, destination)` */ moveaxis(source: number, destination: number): Tensor;
  /** `moveaxis(source, destination)` */ moveaxis(source: number, options: { destination: number }): Tensor;
  /** `moveaxis(source, destination)` */ moveaxis(options: { source: number; destination: number }): Tensor;
  /** `movedim(source, destination)` */ movedim(source: readonly number[], destination: readonly number[]): Tensor;
  /** `movedim(source, destination)` */ movedim(source: readonly number[], options: { destination: readonly number[] }): Tensor;
  /** `movedim(source, destination)` */ movedim(options: { source: readonly number[]; destination: readonly number[] }): Tensor;
  /** `movedim(source, destination)` */ movedim(source: number, destination: number): Tensor;
  /** `movedim(source, destination)` */ movedim(source: number, options: { destination: number }): Tensor;
  /** `movedim(source, destination)` */ movedim(options: { source: number; destination: number }): Tensor;
  /** `msort()` */ msort(): Tensor;
  /** `mul(other)` */ mul(other: Tensor | Scalar): Tensor;
  /** `mul(other)` */ mul(options: { other: Tensor | Scalar }): Tensor;
  /** `mul_(other)` */ mul_(other: Tensor | Scalar): this;
  /** `mul_(other)` */ mul_(options: { other: Tensor | Scalar }): this;
  /** `multinomial(num_samples, replacement = false, { generator = null })` */ multinomial(num_samples: number, replacement?: boolean, options?: { generator?: GeneratorBase | null }): Tensor;
  /** `multinomial(num_samples, replacement = false, { generator = null })` */ multinomial(num_samples: number, options: { replacement?: boolean; generator?: GeneratorBase | null }): Tensor;
  /** `multinomial(num_samples, replacement = false, { generator = null })` */ multinomial(options: { num_samples: number; replacement?: boolean; generator?: GeneratorBase | null }): Tensor;
  /** `multiply(other)` */ multiply(other: Tensor | Scalar): Tensor;
  /** `multiply(other)` */ multiply(options: { other: Tensor | Scalar }): Tensor;
  /** `multiply_(other)` */ multiply_(other: Tensor | Scalar): this;
  /** `multiply_(other)` */ multiply_(options: { other: Tensor | Scalar }): this;
  /** `mv(vec)` */ mv(vec: Tensor): Tensor;
  /** `mv(vec)` */ mv(options: { vec: Tensor }): Tensor;
  /** `mvlgamma(p)` */ mvlgamma(p: number): Tensor;
  /** `mvlgamma(p)` */ mvlgamma(options: { p: number }): Tensor;
  /** `mvlgamma_(p)` */ mvlgamma_(p: number): this;
  /** `mvlgamma_(p)` */ mvlgamma_(options: { p: number }): this;
  /** `nan_to_num(nan = null, posinf = null, neginf = null)` */ nan_to_num(nan?: number | null, posinf?: number | null, neginf?: number | null): Tensor;
  /** `nan_to_num(nan = null, posinf = null, neginf = null)` */ nan_to_num(nan: number | null, posinf: number | null, options: { neginf?: number | null }): Tensor;
  /** `nan_to_num(nan = null, posinf = null, neginf = null)` */ nan_to_num(nan: number | null, options: { posinf?: number | null; neginf?: number | null }): Tensor;
  /** `nan_to_num(nan = null, posinf = null, neginf = null)` */ nan_to_num(options: { nan?: number | null; posinf?: number | null; neginf?: number | null }): Tensor;
  /** `nan_to_num_(nan = null, posinf = null, neginf = null)` */ nan_to_num_(nan?: number | null, posinf?: number | null, neginf?: number | null): this;
  /** `nan_to_num_(nan = null, posinf = null, neginf = null)` */ nan_to_num_(nan: number | null, posinf: number | null, options: { neginf?: number | null }): this;
  /** `nan_to_num_(nan = null, posinf = null, neginf = null)` */ nan_to_num_(nan: number | null, options: { posinf?: number | null; neginf?: number | null }): this;
  /** `nan_to_num_(nan = null, posinf = null, neginf = null)` */ nan_to_num_(options: { nan?: number | null; posinf?: number | null; neginf?: number | null }): this;
  /** `nanmean(dim = null, keepdim = false, { dtype = null })` */ nanmean(dim?: number | readonly number[] | null, keepdim?: boolean, options?: { dtype?: DType | null }): Tensor;
  /** `nanmean(dim = null, keepdim = false, { dtype = null })` */ nanmean(dim: number | readonly number[] | null, options: { keepdim?: boolean; dtype?: DType | null }): Tensor;
  /** `nanmean(dim = null, keepdim = false, { dtype = null })` */ nanmean(options: { dim?: number | readonly number[] | null; keepdim?: boolean; dtype?: DType | null }): Tensor;
  /** `nanmedian()` */ nanmedian(): Tensor;
  /** `nanmedian(dim, keepdim = false)` */ nanmedian(dim: number, keepdim?: boolean): NamedTensors<['values', 'indices']>;
  /** `nanmedian(dim, keepdim = false)` */ nanmedian(dim: number, options: { keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `nanmedian(dim, keepdim = false)` */ nanmedian(options: { dim: number; keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `nanquantile(q, dim = null, keepdim = false, { interpolation = 'linear' })` */ nanquantile(q: Tensor, dim?: number | null, keepdim?: boolean, options?: { interpolation?: string }): Tensor;
  /** `nanquantile(q, dim = null, keepdim = false, { interpolation = 'linear' })` */ nanquantile(q: Tensor, dim: number | null, options: { keepdim?: boolean; interpolation?: string }): Tensor;
  /** `nanquantile(q, dim = null, keepdim = false, { interpolation = 'linear' })` */ nanquantile(q: Tensor, options: { dim?: number | null; keepdim?: boolean; interpolation?: string }): Tensor;
  /** `nanquantile(q, dim = null, keepdim = false, { interpolation = 'linear' })` */ nanquantile(options: { q: Tensor; dim?: number | null; keepdim?: boolean; interpolation?: string }): Tensor;
  /** `nanquantile(q, dim = null, keepdim = false, { interpolation = 'linear' })` */ nanquantile(q: number, dim?: number | null, keepdim?: boolean, options?: { interpolation?: string }): Tensor;
  /** `nanquantile(q, dim = null, keepdim = false, { interpolation = 'linear' })` */ nanquantile(q: number, dim: number | null, options: { keepdim?: boolean; interpolation?: string }): Tensor;
  /** `nanquantile(q, dim = null, keepdim = false, { interpolation = 'linear' })` */ nanquantile(q: number, options: { dim?: number | null; keepdim?: boolean; interpolation?: string }): Tensor;
  /** `nanquantile(q, dim = null, keepdim = false, { interpolation = 'linear' })` */ nanquantile(options: { q: number; dim?: number | null; keepdim?: boolean; interpolation?: string }): Tensor;
  /** `nansum(dim = null, keepdim = false, { dtype = null })` */ nansum(dim?: number | readonly number[] | null, keepdim?: boolean, options?: { dtype?: DType | null }): Tensor;
  /** `nansum(dim = null, keepdim = false, { dtype = null })` */ nansum(dim: number | readonly number[] | null, options: { keepdim?: boolean; dtype?: DType | null }): Tensor;
  /** `nansum(dim = null, keepdim = false, { dtype = null })` */ nansum(options: { dim?: number | readonly number[] | null; keepdim?: boolean; dtype?: DType | null }): Tensor;
  /** `narrow(dim, start, length)` */ narrow(dim: number, start: Tensor, length: number): Tensor;
  /** `narrow(dim, start, length)` */ narrow(dim: number, start: Tensor, options: { length: number }): Tensor;
  /** `narrow(dim, start, length)` */ narrow(dim: number, options: { start: Tensor; length: number }): Tensor;
  /** `narrow(dim, start, length)` */ narrow(options: { dim: number; start: Tensor; length: number }): Tensor;
  /** `narrow(dim, start, length)` */ narrow(dim: number, start: number, length: number): Tensor;
  /** `narrow(dim, start, length)` */ narrow(dim: number, start: number, options: { length: number }): Tensor;
  /** `narrow(dim, start, length)` */ narrow(dim: number, options: { start: number; length: number }): Tensor;
  /** `narrow(dim, start, length)` */ narrow(options: { dim: number; start: number; length: number }): Tensor;
  /** `narrow_copy(dim, start, length)` */ narrow_copy(dim: number, start: number, length: number): Tensor;
  /** `narrow_copy(dim, start, length)` */ narrow_copy(dim: number, start: number, options: { length: number }): Tensor;
  /** `narrow_copy(dim, start, length)` */ narrow_copy(dim: number, options: { start: number; length: number }): Tensor;
  /** `narrow_copy(dim, start, length)` */ narrow_copy(options: { dim: number; start: number; length: number }): Tensor;
  /** `ne(other)` */ ne(other: Tensor): Tensor;
  /** `ne(other)` */ ne(options: { other: Tensor }): Tensor;
  /** `ne(other)` */ ne(other: Scalar): Tensor;
  /** `ne(other)` */ ne(options: { other: Scalar }): Tensor;
  /** `ne_(other)` */ ne_(other: Tensor): this;
  /** `ne_(other)` */ ne_(options: { other: Tensor }): this;
  /** `ne_(other)` */ ne_(other: Scalar): this;
  /** `ne_(other)` */ ne_(options: { other: Scalar }): this;
  /** `neg()` */ neg(): Tensor;
  /** `neg_()` */ neg_(): this;
  /** `negative()` */ negative(): Tensor;
  /** `negative_()` */ negative_(): this;
  /** `new_empty(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ new_empty(size: readonly number[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `new_empty(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ new_empty(options: { size: readonly number[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `new_empty(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ new_empty(...size: number[]): Tensor;
  /** `new_empty(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ new_empty(...args: [...size: number[], options: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }]): Tensor;
  /** `new_empty_strided(size, stride, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ new_empty_strided(size: readonly number[], stride: readonly number[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `new_empty_strided(size, stride, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ new_empty_strided(size: readonly number[], options: { stride: readonly number[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `new_empty_strided(size, stride, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ new_empty_strided(options: { size: readonly number[]; stride: readonly number[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `new_full(size, fill_value, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ new_full(size: readonly number[], fill_value: Scalar, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `new_full(size, fill_value, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ new_full(size: readonly number[], options: { fill_value: Scalar; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `new_full(size, fill_value, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ new_full(options: { size: readonly number[]; fill_value: Scalar; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `new_ones(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ new_ones(size: readonly number[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `new_ones(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ new_ones(options: { size: readonly number[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `new_ones(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ new_ones(...size: number[]): Tensor;
  /** `new_ones(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ new_ones(...args: [...size: number[], options: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }]): Tensor;
  /** `new_zeros(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ new_zeros(size: readonly number[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `new_zeros(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ new_zeros(options: { size: readonly number[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `new_zeros(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ new_zeros(...size: number[]): Tensor;
  /** `new_zeros(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ new_zeros(...args: [...size: number[], options: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }]): Tensor;
  /** `nextafter(other)` */ nextafter(other: Tensor): Tensor;
  /** `nextafter(other)` */ nextafter(options: { other: Tensor }): Tensor;
  /** `nextafter_(other)` */ nextafter_(other: Tensor): this;
  /** `nextafter_(other)` */ nextafter_(options: { other: Tensor }): this;
  /** `nonzero_static({ size, fill_value = -1 })` */ nonzero_static(options: { size: number; fill_value?: number }): Tensor;
  /** `normal_(mean = 0, std = 1, { generator = null })` */ normal_(mean?: number, std?: number, options?: { generator?: GeneratorBase | null }): this;
  /** `normal_(mean = 0, std = 1, { generator = null })` */ normal_(mean: number, options: { std?: number; generator?: GeneratorBase | null }): this;
  /** `normal_(mean = 0, std = 1, { generator = null })` */ normal_(options: { mean?: number; std?: number; generator?: GeneratorBase | null }): this;
  /** `not_equal(other)` */ not_equal(other: Tensor): Tensor;
  /** `not_equal(other)` */ not_equal(options: { other: Tensor }): Tensor;
  /** `not_equal(other)` */ not_equal(other: Scalar): Tensor;
  /** `not_equal(other)` */ not_equal(options: { other: Scalar }): Tensor;
  /** `not_equal_(other)` */ not_equal_(other: Tensor): this;
  /** `not_equal_(other)` */ not_equal_(options: { other: Tensor }): this;
  /** `not_equal_(other)` */ not_equal_(other: Scalar): this;
  /** `not_equal_(other)` */ not_equal_(options: { other: Scalar }): this;
  /** `orgqr(input2)` */ orgqr(input2: Tensor): Tensor;
  /** `orgqr(input2)` */ orgqr(options: { input2: Tensor }): Tensor;
  /** `ormqr(input2, input3, left = true, transpose = false)` */ ormqr(input2: Tensor, input3: Tensor, left?: boolean, transpose?: boolean): Tensor;
  /** `ormqr(input2, input3, left = true, transpose = false)` */ ormqr(input2: Tensor, input3: Tensor, left: boolean, options: { transpose?: boolean }): Tensor;
  /** `ormqr(input2, input3, left = true, transpose = false)` */ ormqr(input2: Tensor, input3: Tensor, options: { left?: boolean; transpose?: boolean }): Tensor;
  /** `ormqr(input2, input3, left = true, transpose = false)` */ ormqr(input2: Tensor, options: { input3: Tensor; left?: boolean; transpose?: boolean }): Tensor;
  /** `ormqr(input2, input3, left = true, transpose = false)` */ ormqr(options: { input2: Tensor; input3: Tensor; left?: boolean; transpose?: boolean }): Tensor;
  /** `outer(vec2)` */ outer(vec2: Tensor): Tensor;
  /** `outer(vec2)` */ outer(options: { vec2: Tensor }): Tensor;
  /** `permute(dims)` */ permute(dims: readonly number[]): Tensor;
  /** `permute(dims)` */ permute(options: { dims: readonly number[] }): Tensor;
  /** `permute(dims)` */ permute(...dims: number[]): Tensor;
  /** `pin_memory(device = null)` */ pin_memory(device?: DeviceLike | null): Tensor;
  /** `pin_memory(device = null)` */ pin_memory(options: { device?: DeviceLike | null }): Tensor;
  /** `pinverse(rcond = 1e-15)` */ pinverse(rcond?: number): Tensor;
  /** `pinverse(rcond = 1e-15)` */ pinverse(options: { rcond?: number }): Tensor;
  /** `polygamma(n)` */ polygamma(n: number): Tensor;
  /** `polygamma(n)` */ polygamma(options: { n: number }): Tensor;
  /** `polygamma_(n)` */ polygamma_(n: number): this;
  /** `polygamma_(n)` */ polygamma_(options: { n: number }): this;
  /** `positive()` */ positive(): Tensor;
  /** `pow(exponent)` */ pow(exponent: Tensor): Tensor;
  /** `pow(exponent)` */ pow(options: { exponent: Tensor }): Tensor;
  /** `pow(exponent)` */ pow(exponent: Scalar): Tensor;
  /** `pow(exponent)` */ pow(options: { exponent: Scalar }): Tensor;
  /** `pow_(exponent)` */ pow_(exponent: Tensor): this;
  /** `pow_(exponent)` */ pow_(options: { exponent: Tensor }): this;
  /** `pow_(exponent)` */ pow_(exponent: Scalar): this;
  /** `pow_(exponent)` */ pow_(options: { exponent: Scalar }): this;
  /** `prelu(weight)` */ prelu(weight: Tensor): Tensor;
  /** `prelu(weight)` */ prelu(options: { weight: Tensor }): Tensor;
  /** `prod({ dtype = null })` */ prod(options?: { dtype?: DType | null }): Tensor;
  /** `prod(dim, keepdim = false, { dtype = null })` */ prod(dim: number, keepdim?: boolean, options?: { dtype?: DType | null }): Tensor;
  /** `prod(dim, keepdim = false, { dtype = null })` */ prod(dim: number, options: { keepdim?: boolean; dtype?: DType | null }): Tensor;
  /** `prod(dim, keepdim = false, { dtype = null })` */ prod(options: { dim: number; keepdim?: boolean; dtype?: DType | null }): Tensor;
  /** `put(index, source, accumulate = false)` */ put(index: Tensor, source: Tensor, accumulate?: boolean): Tensor;
  /** `put(index, source, accumulate = false)` */ put(index: Tensor, source: Tensor, options: { accumulate?: boolean }): Tensor;
  /** `put(index, source, accumulate = false)` */ put(index: Tensor, options: { source: Tensor; accumulate?: boolean }): Tensor;
  /** `put(index, source, accumulate = false)` */ put(options: { index: Tensor; source: Tensor; accumulate?: boolean }): Tensor;
  /** `put_(index, source, accumulate = false)` */ put_(index: Tensor, source: Tensor, accumulate?: boolean): this;
  /** `put_(index, source, accumulate = false)` */ put_(index: Tensor, source: Tensor, options: { accumulate?: boolean }): this;
  /** `put_(index, source, accumulate = false)` */ put_(index: Tensor, options: { source: Tensor; accumulate?: boolean }): this;
  /** `put_(index, source, accumulate = false)` */ put_(options: { index: Tensor; source: Tensor; accumulate?: boolean }): this;
  /** `quantile(q, dim = null, keepdim = false, { interpolation = 'linear' })` */ quantile(q: Tensor, dim?: number | null, keepdim?: boolean, options?: { interpolation?: string }): Tensor;
  /** `quantile(q, dim = null, keepdim = false, { interpolation = 'linear' })` */ quantile(q: Tensor, dim: number | null, options: { keepdim?: boolean; interpolation?: string }): Tensor;
  /** `quantile(q, dim = null, keepdim = false, { interpolation = 'linear' })` */ quantile(q: Tensor, options: { dim?: number | null; keepdim?: boolean; interpolation?: string }): Tensor;
  /** `quantile(q, dim = null, keepdim = false, { interpolation = 'linear' })` */ quantile(options: { q: Tensor; dim?: number | null; keepdim?: boolean; interpolation?: string }): Tensor;
  /** `quantile(q, dim = null, keepdim = false, { interpolation = 'linear' })` */ quantile(q: number, dim?: number | null, keepdim?: boolean, options?: { interpolation?: string }): Tensor;
  /** `quantile(q, dim = null, keepdim = false, { interpolation = 'linear' })` */ quantile(q: number, dim: number | null, options: { keepdim?: boolean; interpolation?: string }): Tensor;
  /** `quantile(q, dim = null, keepdim = false, { interpolation = 'linear' })` */ quantile(q: number, options: { dim?: number | null; keepdim?: boolean; interpolation?: string }): Tensor;
  /** `quantile(q, dim = null, keepdim = false, { interpolation = 'linear' })` */ quantile(options: { q: number; dim?: number | null; keepdim?: boolean; interpolation?: string }): Tensor;
  /** `rad2deg()` */ rad2deg(): Tensor;
  /** `rad2deg_()` */ rad2deg_(): this;
  /** `random_(from, to, { generator = null })` */ random_(from: number, to: number | null, options?: { generator?: GeneratorBase | null }): this;
  /** `random_(from, to, { generator = null })` */ random_(from: number, options: { to: number | null; generator?: GeneratorBase | null }): this;
  /** `random_(from, to, { generator = null })` */ random_(options: { from: number; to: number | null; generator?: GeneratorBase | null }): this;
  /** `random_(to, { generator = null })` */ random_(to: number, options?: { generator?: GeneratorBase | null }): this;
  /** `random_(to, { generator = null })` */ random_(options: { to: number; generator?: GeneratorBase | null }): this;
  /** `random_({ generator = null })` */ random_(options?: { generator?: GeneratorBase | null }): this;
  /** `ravel()` */ ravel(): Tensor;
  /** `reciprocal()` */ reciprocal(): Tensor;
  /** `reciprocal_()` */ reciprocal_(): this;
  /** `relu()` */ relu(): Tensor;
  /** `relu_()` */ relu_(): this;
  /** `remainder(other)` */ remainder(other: Tensor): Tensor;
  /** `remainder(other)` */ remainder(options: { other: Tensor }): Tensor;
  /** `remainder(other)` */ remainder(other: Scalar): Tensor;
  /** `remainder(other)` */ remainder(options: { other: Scalar }): Tensor;
  /** `remainder_(other)` */ remainder_(other: Tensor): this;
  /** `remainder_(other)` */ remainder_(options: { other: Tensor }): this;
  /** `remainder_(other)` */ remainder_(other: Scalar): this;
  /** `remainder_(other)` */ remainder_(options: { other: Scalar }): this;
  /** `renorm(p, dim, maxnorm)` */ renorm(p: Scalar, dim: number, maxnorm: Scalar): Tensor;
  /** `renorm(p, dim, maxnorm)` */ renorm(p: Scalar, dim: number, options: { maxnorm: Scalar }): Tensor;
  /** `renorm(p, dim, maxnorm)` */ renorm(p: Scalar, options: { dim: number; maxnorm: Scalar }): Tensor;
  /** `renorm(p, dim, maxnorm)` */ renorm(options: { p: Scalar; dim: number; maxnorm: Scalar }): Tensor;
  /** `renorm_(p, dim, maxnorm)` */ renorm_(p: Scalar, dim: number, maxnorm: Scalar): this;
  /** `renorm_(p, dim, maxnorm)` */ renorm_(p: Scalar, dim: number, options: { maxnorm: Scalar }): this;
  /** `renorm_(p, dim, maxnorm)` */ renorm_(p: Scalar, options: { dim: number; maxnorm: Scalar }): this;
  /** `renorm_(p, dim, maxnorm)` */ renorm_(options: { p: Scalar; dim: number; maxnorm: Scalar }): this;
  /** `repeat(repeats)` */ repeat(repeats: readonly number[]): Tensor;
  /** `repeat(repeats)` */ repeat(options: { repeats: readonly number[] }): Tensor;
  /** `repeat(repeats)` */ repeat(...repeats: number[]): Tensor;
  /** `repeat_interleave(repeats, dim = null, { output_size = null })` */ repeat_interleave(repeats: Tensor, dim?: number | null, options?: { output_size?: number | null }): Tensor;
  /** `repeat_interleave(repeats, dim = null, { output_size = null })` */ repeat_interleave(repeats: Tensor, options: { dim?: number | null; output_size?: number | null }): Tensor;
  /** `repeat_interleave(repeats, dim = null, { output_size = null })` */ repeat_interleave(options: { repeats: Tensor; dim?: number | null; output_size?: number | null }): Tensor;
  /** `repeat_interleave(repeats, dim = null, { output_size = null })` */ repeat_interleave(repeats: number, dim?: number | null, options?: { output_size?: number | null }): Tensor;
  /** `repeat_interleave(repeats, dim = null, { output_size = null })` */ repeat_interleave(repeats: number, options: { dim?: number | null; output_size?: number | null }): Tensor;
  /** `repeat_interleave(repeats, dim = null, { output_size = null })` */ repeat_interleave(options: { repeats: number; dim?: number | null; output_size?: number | null }): Tensor;
  /** `reshape(shape)` */ reshape(shape: readonly number[]): Tensor;
  /** `reshape(shape)` */ reshape(options: { shape: readonly number[] }): Tensor;
  /** `reshape(shape)` */ reshape(...shape: number[]): Tensor;
  /** `reshape_as(other)` */ reshape_as(other: Tensor): Tensor;
  /** `reshape_as(other)` */ reshape_as(options: { other: Tensor }): Tensor;
  /** `resize_(size, { memory_format = null })` */ resize_(size: readonly number[], options?: { memory_format?: MemoryFormat | null }): this;
  /** `resize_(size, { memory_format = null })` */ resize_(options: { size: readonly number[]; memory_format?: MemoryFormat | null }): this;
  /** `resize_(size, { memory_format = null })` */ resize_(...size: number[]): this;
  /** `resize_(size, { memory_format = null })` */ resize_(...args: [...size: number[], options: { memory_format?: MemoryFormat | null }]): this;
  /** `resize_as_(the_template, { memory_format = null })` */ resize_as_(the_template: Tensor, options?: { memory_format?: MemoryFormat | null }): this;
  /** `resize_as_(the_template, { memory_format = null })` */ resize_as_(options: { the_template: Tensor; memory_format?: MemoryFormat | null }): this;
  /** `resolve_conj()` */ resolve_conj(): Tensor;
  /** `resolve_neg()` */ resolve_neg(): Tensor;
  /** `retain_grad()` */ retain_grad(): void;
  /** `roll(shifts, dims = [])` */ roll(shifts: number | readonly number[], dims?: number | readonly number[]): Tensor;
  /** `roll(shifts, dims = [])` */ roll(shifts: number | readonly number[], options: { dims?: number | readonly number[] }): Tensor;
  /** `roll(shifts, dims = [])` */ roll(options: { shifts: number | readonly number[]; dims?: number | readonly number[] }): Tensor;
  /** `rot90(k = 1, dims = [0,1])` */ rot90(k?: number, dims?: readonly number[]): Tensor;
  /** `rot90(k = 1, dims = [0,1])` */ rot90(k: number, options: { dims?: readonly number[] }): Tensor;
  /** `rot90(k = 1, dims = [0,1])` */ rot90(options: { k?: number; dims?: readonly number[] }): Tensor;
  /** `round()` */ round(): Tensor;
  /** `round({ decimals })` */ round(options: { decimals: number }): Tensor;
  /** `round_()` */ round_(): this;
  /** `round_({ decimals })` */ round_(options: { decimals: number }): this;
  /** `rsqrt()` */ rsqrt(): Tensor;
  /** `rsqrt_()` */ rsqrt_(): this;
  /** `scatter(dim, index, src)` */ scatter(dim: number, index: Tensor, src: Tensor): Tensor;
  /** `scatter(dim, index, src)` */ scatter(dim: number, index: Tensor, options: { src: Tensor }): Tensor;
  /** `scatter(dim, index, src)` */ scatter(dim: number, options: { index: Tensor; src: Tensor }): Tensor;
  /** `scatter(dim, index, src)` */ scatter(options: { dim: number; index: Tensor; src: Tensor }): Tensor;
  /** `scatter(dim, index, src, { reduce })` */ scatter(dim: number, index: Tensor, src: Tensor, options: { reduce: string }): Tensor;
  /** `scatter(dim, index, src, { reduce })` */ scatter(dim: number, index: Tensor, options: { src: Tensor; reduce: string }): Tensor;
  /** `scatter(dim, index, src, { reduce })` */ scatter(dim: number, options: { index: Tensor; src: Tensor; reduce: string }): Tensor;
  /** `scatter(dim, index, src, { reduce })` */ scatter(options: { dim: number; index: Tensor; src: Tensor; reduce: string }): Tensor;
  /** `scatter(dim, index, value)` */ scatter(dim: number, index: Tensor, value: Scalar): Tensor;
  /** `scatter(dim, index, value)` */ scatter(dim: number, index: Tensor, options: { value: Scalar }): Tensor;
  /** `scatter(dim, index, value)` */ scatter(dim: number, options: { index: Tensor; value: Scalar }): Tensor;
  /** `scatter(dim, index, value)` */ scatter(options: { dim: number; index: Tensor; value: Scalar }): Tensor;
  /** `scatter(dim, index, value, { reduce })` */ scatter(dim: number, index: Tensor, value: Scalar, options: { reduce: string }): Tensor;
  /** `scatter(dim, index, value, { reduce })` */ scatter(dim: number, index: Tensor, options: { value: Scalar; reduce: string }): Tensor;
  /** `scatter(dim, index, value, { reduce })` */ scatter(dim: number, options: { index: Tensor; value: Scalar; reduce: string }): Tensor;
  /** `scatter(dim, index, value, { reduce })` */ scatter(options: { dim: number; index: Tensor; value: Scalar; reduce: string }): Tensor;
  /** `scatter_(dim, index, src)` */ scatter_(dim: number, index: Tensor, src: Tensor): this;
  /** `scatter_(dim, index, src)` */ scatter_(dim: number, index: Tensor, options: { src: Tensor }): this;
  /** `scatter_(dim, index, src)` */ scatter_(dim: number, options: { index: Tensor; src: Tensor }): this;
  /** `scatter_(dim, index, src)` */ scatter_(options: { dim: number; index: Tensor; src: Tensor }): this;
  /** `scatter_(dim, index, src, { reduce })` */ scatter_(dim: number, index: Tensor, src: Tensor, options: { reduce: string }): this;
  /** `scatter_(dim, index, src, { reduce })` */ scatter_(dim: number, index: Tensor, options: { src: Tensor; reduce: string }): this;
  /** `scatter_(dim, index, src, { reduce })` */ scatter_(dim: number, options: { index: Tensor; src: Tensor; reduce: string }): this;
  /** `scatter_(dim, index, src, { reduce })` */ scatter_(options: { dim: number; index: Tensor; src: Tensor; reduce: string }): this;
  /** `scatter_(dim, index, value)` */ scatter_(dim: number, index: Tensor, value: Scalar): this;
  /** `scatter_(dim, index, value)` */ scatter_(dim: number, index: Tensor, options: { value: Scalar }): this;
  /** `scatter_(dim, index, value)` */ scatter_(dim: number, options: { index: Tensor; value: Scalar }): this;
  /** `scatter_(dim, index, value)` */ scatter_(options: { dim: number; index: Tensor; value: Scalar }): this;
  /** `scatter_(dim, index, value, { reduce })` */ scatter_(dim: number, index: Tensor, value: Scalar, options: { reduce: string }): this;
  /** `scatter_(dim, index, value, { reduce })` */ scatter_(dim: number, index: Tensor, options: { value: Scalar; reduce: string }): this;
  /** `scatter_(dim, index, value, { reduce })` */ scatter_(dim: number, options: { index: Tensor; value: Scalar; reduce: string }): this;
  /** `scatter_(dim, index, value, { reduce })` */ scatter_(options: { dim: number; index: Tensor; value: Scalar; reduce: string }): this;
  /** `scatter_add(dim, index, src)` */ scatter_add(dim: number, index: Tensor, src: Tensor): Tensor;
  /** `scatter_add(dim, index, src)` */ scatter_add(dim: number, index: Tensor, options: { src: Tensor }): Tensor;
  /** `scatter_add(dim, index, src)` */ scatter_add(dim: number, options: { index: Tensor; src: Tensor }): Tensor;
  /** `scatter_add(dim, index, src)` */ scatter_add(options: { dim: number; index: Tensor; src: Tensor }): Tensor;
  /** `scatter_add_(dim, index, src)` */ scatter_add_(dim: number, index: Tensor, src: Tensor): this;
  /** `scatter_add_(dim, index, src)` */ scatter_add_(dim: number, index: Tensor, options: { src: Tensor }): this;
  /** `scatter_add_(dim, index, src)` */ scatter_add_(dim: number, options: { index: Tensor; src: Tensor }): this;
  /** `scatter_add_(dim, index, src)` */ scatter_add_(options: { dim: number; index: Tensor; src: Tensor }): this;
  /** `scatter_reduce(dim, index, src, reduce, { include_self = true })` */ scatter_reduce(dim: number, index: Tensor, src: Tensor, reduce: string, options?: { include_self?: boolean }): Tensor;
  /** `scatter_reduce(dim, index, src, reduce, { include_self = true })` */ scatter_reduce(dim: number, index: Tensor, src: Tensor, options: { reduce: string; include_self?: boolean }): Tensor;
  /** `scatter_reduce(dim, index, src, reduce, { include_self = true })` */ scatter_reduce(dim: number, index: Tensor, options: { src: Tensor; reduce: string; include_self?: boolean }): Tensor;
  /** `scatter_reduce(dim, index, src, reduce, { include_self = true })` */ scatter_reduce(dim: number, options: { index: Tensor; src: Tensor; reduce: string; include_self?: boolean }): Tensor;
  /** `scatter_reduce(dim, index, src, reduce, { include_self = true })` */ scatter_reduce(options: { dim: number; index: Tensor; src: Tensor; reduce: string; include_self?: boolean }): Tensor;
  /** `scatter_reduce_(dim, index, src, reduce, { include_self = true })` */ scatter_reduce_(dim: number, index: Tensor, src: Tensor, reduce: string, options?: { include_self?: boolean }): this;
  /** `scatter_reduce_(dim, index, src, reduce, { include_self = true })` */ scatter_reduce_(dim: number, index: Tensor, src: Tensor, options: { reduce: string; include_self?: boolean }): this;
  /** `scatter_reduce_(dim, index, src, reduce, { include_self = true })` */ scatter_reduce_(dim: number, index: Tensor, options: { src: Tensor; reduce: string; include_self?: boolean }): this;
  /** `scatter_reduce_(dim, index, src, reduce, { include_self = true })` */ scatter_reduce_(dim: number, options: { index: Tensor; src: Tensor; reduce: string; include_self?: boolean }): this;
  /** `scatter_reduce_(dim, index, src, reduce, { include_self = true })` */ scatter_reduce_(options: { dim: number; index: Tensor; src: Tensor; reduce: string; include_self?: boolean }): this;
  /** `select(dim, index)` */ select(dim: number, index: number): Tensor;
  /** `select(dim, index)` */ select(dim: number, options: { index: number }): Tensor;
  /** `select(dim, index)` */ select(options: { dim: number; index: number }): Tensor;
  /** `select_scatter(src, dim, index)` */ select_scatter(src: Tensor, dim: number, index: number): Tensor;
  /** `select_scatter(src, dim, index)` */ select_scatter(src: Tensor, dim: number, options: { index: number }): Tensor;
  /** `select_scatter(src, dim, index)` */ select_scatter(src: Tensor, options: { dim: number; index: number }): Tensor;
  /** `select_scatter(src, dim, index)` */ select_scatter(options: { src: Tensor; dim: number; index: number }): Tensor;
  /** `sgn()` */ sgn(): Tensor;
  /** `sgn_()` */ sgn_(): this;
  /** `sigmoid()` */ sigmoid(): Tensor;
  /** `sigmoid_()` */ sigmoid_(): this;
  /** `sign()` */ sign(): Tensor;
  /** `sign_()` */ sign_(): this;
  /** `signbit()` */ signbit(): Tensor;
  /** `sin()` */ sin(): Tensor;
  /** `sin_()` */ sin_(): this;
  /** `sinc()` */ sinc(): Tensor;
  /** `sinc_()` */ sinc_(): this;
  /** `sinh()` */ sinh(): Tensor;
  /** `sinh_()` */ sinh_(): this;
  /** `slice_scatter(src, dim = 0, start = null, end = null, step = 1)` */ slice_scatter(src: Tensor, dim?: number, start?: number | null, end?: number | null, step?: number): Tensor;
  /** `slice_scatter(src, dim = 0, start = null, end = null, step = 1)` */ slice_scatter(src: Tensor, dim: number, start: number | null, end: number | null, options: { step?: number }): Tensor;
  /** `slice_scatter(src, dim = 0, start = null, end = null, step = 1)` */ slice_scatter(src: Tensor, dim: number, start: number | null, options: { end?: number | null; step?: number }): Tensor;
  /** `slice_scatter(src, dim = 0, start = null, end = null, step = 1)` */ slice_scatter(src: Tensor, dim: number, options: { start?: number | null; end?: number | null; step?: number }): Tensor;
  /** `slice_scatter(src, dim = 0, start = null, end = null, step = 1)` */ slice_scatter(src: Tensor, options: { dim?: number; start?: number | null; end?: number | null; step?: number }): Tensor;
  /** `slice_scatter(src, dim = 0, start = null, end = null, step = 1)` */ slice_scatter(options: { src: Tensor; dim?: number; start?: number | null; end?: number | null; step?: number }): Tensor;
  /** `slogdet()` */ slogdet(): NamedTensors<['sign', 'logabsdet']>;
  /** `softmax(dim, dtype = null)` */ softmax(dim: number, dtype?: DType | null): Tensor;
  /** `softmax(dim, dtype = null)` */ softmax(dim: number, options: { dtype?: DType | null }): Tensor;
  /** `softmax(dim, dtype = null)` */ softmax(options: { dim: number; dtype?: DType | null }): Tensor;
  /** `sort(dim = -1, descending = false)` */ sort(dim?: number, descending?: boolean): NamedTensors<['values', 'indices']>;
  /** `sort(dim = -1, descending = false)` */ sort(dim: number, options: { descending?: boolean }): NamedTensors<['values', 'indices']>;
  /** `sort(dim = -1, descending = false)` */ sort(options: { dim?: number; descending?: boolean }): NamedTensors<['values', 'indices']>;
  /** `sort({ stable, dim = -1, descending = false })` */ sort(options: { stable: boolean | null; dim?: number; descending?: boolean }): NamedTensors<['values', 'indices']>;
  /** `split_with_sizes(split_sizes, dim = 0)` */ split_with_sizes(split_sizes: readonly number[], dim?: number): Tensor[];
  /** `split_with_sizes(split_sizes, dim = 0)` */ split_with_sizes(split_sizes: readonly number[], options: { dim?: number }): Tensor[];
  /** `split_with_sizes(split_sizes, dim = 0)` */ split_with_sizes(options: { split_sizes: readonly number[]; dim?: number }): Tensor[];
  /** `sqrt()` */ sqrt(): Tensor;
  /** `sqrt_()` */ sqrt_(): this;
  /** `square()` */ square(): Tensor;
  /** `square_()` */ square_(): this;
  /** `squeeze()` */ squeeze(): Tensor;
  /** `squeeze(dim)` */ squeeze(dim: number): Tensor;
  /** `squeeze(dim)` */ squeeze(options: { dim: number }): Tensor;
  /** `squeeze(dim)` */ squeeze(dim: readonly number[]): Tensor;
  /** `squeeze(dim)` */ squeeze(options: { dim: readonly number[] }): Tensor;
  /** `squeeze(dim)` */ squeeze(...dim: number[]): Tensor;
  /** `squeeze_()` */ squeeze_(): this;
  /** `squeeze_(dim)` */ squeeze_(dim: number): this;
  /** `squeeze_(dim)` */ squeeze_(options: { dim: number }): this;
  /** `squeeze_(dim)` */ squeeze_(dim: readonly number[]): this;
  /** `squeeze_(dim)` */ squeeze_(options: { dim: readonly number[] }): this;
  /** `squeeze_(dim)` */ squeeze_(...dim: number[]): this;
  /** `std(unbiased = true)` */ std(unbiased?: boolean): Tensor;
  /** `std(unbiased = true)` */ std(options: { unbiased?: boolean }): Tensor;
  /** `std(dim, unbiased = true, keepdim = false)` */ std(dim: number | readonly number[] | null, unbiased?: boolean, keepdim?: boolean): Tensor;
  /** `std(dim, unbiased = true, keepdim = false)` */ std(dim: number | readonly number[] | null, unbiased: boolean, options: { keepdim?: boolean }): Tensor;
  /** `std(dim, unbiased = true, keepdim = false)` */ std(dim: number | readonly number[] | null, options: { unbiased?: boolean; keepdim?: boolean }): Tensor;
  /** `std(dim, unbiased = true, keepdim = false)` */ std(options: { dim: number | readonly number[] | null; unbiased?: boolean; keepdim?: boolean }): Tensor;
  /** `std(dim = null, { correction = null, keepdim = false })` */ std(dim?: number | readonly number[] | null, options?: { correction?: Scalar | null; keepdim?: boolean }): Tensor;
  /** `std(dim = null, { correction = null, keepdim = false })` */ std(options: { dim?: number | readonly number[] | null; correction?: Scalar | null; keepdim?: boolean }): Tensor;
  /** `std(dim = null, { correction = null, keepdim = false })` */ std(...dim: number[]): Tensor;
  /** `std(dim = null, { correction = null, keepdim = false })` */ std(...args: [...dim: number[], options: { correction?: Scalar | null; keepdim?: boolean }]): Tensor;
  /** `sub(other, { alpha = 1 })` */ sub(other: Tensor | Scalar, options?: { alpha?: Scalar }): Tensor;
  /** `sub(other, { alpha = 1 })` */ sub(options: { other: Tensor | Scalar; alpha?: Scalar }): Tensor;
  /** `sub_(other, { alpha = 1 })` */ sub_(other: Tensor | Scalar, options?: { alpha?: Scalar }): this;
  /** `sub_(other, { alpha = 1 })` */ sub_(options: { other: Tensor | Scalar; alpha?: Scalar }): this;
  /** `subtract(other, { alpha = 1 })` */ subtract(other: Tensor | Scalar, options?: { alpha?: Scalar }): Tensor;
  /** `subtract(other, { alpha = 1 })` */ subtract(options: { other: Tensor | Scalar; alpha?: Scalar }): Tensor;
  /** `subtract_(other, { alpha = 1 })` */ subtract_(other: Tensor | Scalar, options?: { alpha?: Scalar }): this;
  /** `subtract_(other, { alpha = 1 })` */ subtract_(options: { other: Tensor | Scalar; alpha?: Scalar }): this;
  /** `sum({ dtype = null })` */ sum(options?: { dtype?: DType | null }): Tensor;
  /** `sum(dim, keepdim = false, { dtype = null })` */ sum(dim: number | readonly number[] | null, keepdim?: boolean, options?: { dtype?: DType | null }): Tensor;
  /** `sum(dim, keepdim = false, { dtype = null })` */ sum(dim: number | readonly number[] | null, options: { keepdim?: boolean; dtype?: DType | null }): Tensor;
  /** `sum(dim, keepdim = false, { dtype = null })` */ sum(options: { dim: number | readonly number[] | null; keepdim?: boolean; dtype?: DType | null }): Tensor;
  /** `sum_to_size(size)` */ sum_to_size(size: readonly number[]): Tensor;
  /** `sum_to_size(size)` */ sum_to_size(options: { size: readonly number[] }): Tensor;
  /** `sum_to_size(size)` */ sum_to_size(...size: number[]): Tensor;
  /** `svd(some = true, compute_uv = true)` */ svd(some?: boolean, compute_uv?: boolean): NamedTensors<['U', 'S', 'V']>;
  /** `svd(some = true, compute_uv = true)` */ svd(some: boolean, options: { compute_uv?: boolean }): NamedTensors<['U', 'S', 'V']>;
  /** `svd(some = true, compute_uv = true)` */ svd(options: { some?: boolean; compute_uv?: boolean }): NamedTensors<['U', 'S', 'V']>;
  /** `swapaxes(axis0, axis1)` */ swapaxes(axis0: number, axis1: number): Tensor;
  /** `swapaxes(axis0, axis1)` */ swapaxes(axis0: number, options: { axis1: number }): Tensor;
  /** `swapaxes(axis0, axis1)` */ swapaxes(options: { axis0: number; axis1: number }): Tensor;
  /** `swapaxes_(axis0, axis1)` */ swapaxes_(axis0: number, axis1: number): this;
  /** `swapaxes_(axis0, axis1)` */ swapaxes_(axis0: number, options: { axis1: number }): this;
  /** `swapaxes_(axis0, axis1)` */ swapaxes_(options: { axis0: number; axis1: number }): this;
  /** `swapdims(dim0, dim1)` */ swapdims(dim0: number, dim1: number): Tensor;
  /** `swapdims(dim0, dim1)` */ swapdims(dim0: number, options: { dim1: number }): Tensor;
  /** `swapdims(dim0, dim1)` */ swapdims(options: { dim0: number; dim1: number }): Tensor;
  /** `swapdims_(dim0, dim1)` */ swapdims_(dim0: number, dim1: number): this;
  /** `swapdims_(dim0, dim1)` */ swapdims_(dim0: number, options: { dim1: number }): this;
  /** `swapdims_(dim0, dim1)` */ swapdims_(options: { dim0: number; dim1: number }): this;
  /** `t()` */ t(): Tensor;
  /** `t_()` */ t_(): this;
  /** `take(index)` */ take(index: Tensor): Tensor;
  /** `take(index)` */ take(options: { index: Tensor }): Tensor;
  /** `take_along_dim(indices, dim = null)` */ take_along_dim(indices: Tensor, dim?: number | null): Tensor;
  /** `take_along_dim(indices, dim = null)` */ take_along_dim(indices: Tensor, options: { dim?: number | null }): Tensor;
  /** `take_along_dim(indices, dim = null)` */ take_along_dim(options: { indices: Tensor; dim?: number | null }): Tensor;
  /** `tan()` */ tan(): Tensor;
  /** `tan_()` */ tan_(): this;
  /** `tanh()` */ tanh(): Tensor;
  /** `tanh_()` */ tanh_(): this;
  /** `tensor_split(tensor_indices_or_sections, dim = 0)` */ tensor_split(tensor_indices_or_sections: Tensor, dim?: number): Tensor[];
  /** `tensor_split(tensor_indices_or_sections, dim = 0)` */ tensor_split(tensor_indices_or_sections: Tensor, options: { dim?: number }): Tensor[];
  /** `tensor_split(tensor_indices_or_sections, dim = 0)` */ tensor_split(options: { tensor_indices_or_sections: Tensor; dim?: number }): Tensor[];
  /** `tensor_split(sections, dim = 0)` */ tensor_split(sections: number, dim?: number): Tensor[];
  /** `tensor_split(sections, dim = 0)` */ tensor_split(sections: number, options: { dim?: number }): Tensor[];
  /** `tensor_split(sections, dim = 0)` */ tensor_split(options: { sections: number; dim?: number }): Tensor[];
  /** `tensor_split(indices, dim = 0)` */ tensor_split(indices: readonly number[], dim?: number): Tensor[];
  /** `tensor_split(indices, dim = 0)` */ tensor_split(indices: readonly number[], options: { dim?: number }): Tensor[];
  /** `tensor_split(indices, dim = 0)` */ tensor_split(options: { indices: readonly number[]; dim?: number }): Tensor[];
  /** `tile(dims)` */ tile(dims: readonly number[]): Tensor;
  /** `tile(dims)` */ tile(options: { dims: readonly number[] }): Tensor;
  /** `tile(dims)` */ tile(...dims: number[]): Tensor;
  /** `topk(k, dim = -1, largest = true, sorted = true)` */ topk(k: number, dim?: number, largest?: boolean, sorted?: boolean): NamedTensors<['values', 'indices']>;
  /** `topk(k, dim = -1, largest = true, sorted = true)` */ topk(k: number, dim: number, largest: boolean, options: { sorted?: boolean }): NamedTensors<['values', 'indices']>;
  /** `topk(k, dim = -1, largest = true, sorted = true)` */ topk(k: number, dim: number, options: { largest?: boolean; sorted?: boolean }): NamedTensors<['values', 'indices']>;
  /** `topk(k, dim = -1, largest = true, sorted = true)` */ topk(k: number, options: { dim?: number; largest?: boolean; sorted?: boolean }): NamedTensors<['values', 'indices']>;
  /** `topk(k, dim = -1, largest = true, sorted = true)` */ topk(options: { k: number; dim?: number; largest?: boolean; sorted?: boolean }): NamedTensors<['values', 'indices']>;
  /** `trace()` */ trace(): Tensor;
  /** `transpose(dim0, dim1)` */ transpose(dim0: number, dim1: number): Tensor;
  /** `transpose(dim0, dim1)` */ transpose(dim0: number, options: { dim1: number }): Tensor;
  /** `transpose(dim0, dim1)` */ transpose(options: { dim0: number; dim1: number }): Tensor;
  /** `transpose_(dim0, dim1)` */ transpose_(dim0: number, dim1: number): this;
  /** `transpose_(dim0, dim1)` */ transpose_(dim0: number, options: { dim1: number }): this;
  /** `transpose_(dim0, dim1)` */ transpose_(options: { dim0: number; dim1: number }): this;
  /** `triangular_solve(A, upper = true, transpose = false, unitriangular = false)` */ triangular_solve(A: Tensor, upper?: boolean, transpose?: boolean, unitriangular?: boolean): NamedTensors<['solution', 'cloned_coefficient']>;
  /** `triangular_solve(A, upper = true, transpose = false, unitriangular = false)` */ triangular_solve(A: Tensor, upper: boolean, transpose: boolean, options: { unitriangular?: boolean }): NamedTensors<['solution', 'cloned_coefficient']>;
  /** `triangular_solve(A, upper = true, transpose = false, unitriangular = false)` */ triangular_solve(A: Tensor, upper: boolean, options: { transpose?: boolean; unitriangular?: boolean }): NamedTensors<['solution', 'cloned_coefficient']>;
  /** `triangular_solve(A, upper = true, transpose = false, unitriangular = false)` */ triangular_solve(A: Tensor, options: { upper?: boolean; transpose?: boolean; unitriangular?: boolean }): NamedTensors<['solution', 'cloned_coefficient']>;
  /** `triangular_solve(A, upper = true, transpose = false, unitriangular = false)` */ triangular_solve(options: { A: Tensor; upper?: boolean; transpose?: boolean; unitriangular?: boolean }): NamedTensors<['solution', 'cloned_coefficient']>;
  /** `tril(diagonal = 0)` */ tril(diagonal?: number): Tensor;
  /** `tril(diagonal = 0)` */ tril(options: { diagonal?: number }): Tensor;
  /** `tril_(diagonal = 0)` */ tril_(diagonal?: number): this;
  /** `tril_(diagonal = 0)` */ tril_(options: { diagonal?: number }): this;
  /** `triu(diagonal = 0)` */ triu(diagonal?: number): Tensor;
  /** `triu(diagonal = 0)` */ triu(options: { diagonal?: number }): Tensor;
  /** `triu_(diagonal = 0)` */ triu_(diagonal?: number): this;
  /** `triu_(diagonal = 0)` */ triu_(options: { diagonal?: number }): this;
  /** `true_divide(other)` */ true_divide(other: Tensor | Scalar): Tensor;
  /** `true_divide(other)` */ true_divide(options: { other: Tensor | Scalar }): Tensor;
  /** `true_divide_(other)` */ true_divide_(other: Tensor | Scalar): this;
  /** `true_divide_(other)` */ true_divide_(options: { other: Tensor | Scalar }): this;
  /** `trunc()` */ trunc(): Tensor;
  /** `trunc_()` */ trunc_(): this;
  /** `type_as(other)` */ type_as(other: Tensor): Tensor;
  /** `type_as(other)` */ type_as(options: { other: Tensor }): Tensor;
  /** `unbind(dim = 0)` */ unbind(dim?: number): Tensor[];
  /** `unbind(dim = 0)` */ unbind(options: { dim?: number }): Tensor[];
  /** `unflatten(dim, sizes)` */ unflatten(dim: number, sizes: readonly number[]): Tensor;
  /** `unflatten(dim, sizes)` */ unflatten(dim: number, options: { sizes: readonly number[] }): Tensor;
  /** `unflatten(dim, sizes)` */ unflatten(options: { dim: number; sizes: readonly number[] }): Tensor;
  /** `unfold(dimension, size, step)` */ unfold(dimension: number, size: number, step: number): Tensor;
  /** `unfold(dimension, size, step)` */ unfold(dimension: number, size: number, options: { step: number }): Tensor;
  /** `unfold(dimension, size, step)` */ unfold(dimension: number, options: { size: number; step: number }): Tensor;
  /** `unfold(dimension, size, step)` */ unfold(options: { dimension: number; size: number; step: number }): Tensor;
  /** `uniform_(from = 0, to = 1, { generator = null })` */ uniform_(from?: number, to?: number, options?: { generator?: GeneratorBase | null }): this;
  /** `uniform_(from = 0, to = 1, { generator = null })` */ uniform_(from: number, options: { to?: number; generator?: GeneratorBase | null }): this;
  /** `uniform_(from = 0, to = 1, { generator = null })` */ uniform_(options: { from?: number; to?: number; generator?: GeneratorBase | null }): this;
  /** `unsqueeze(dim)` */ unsqueeze(dim: number): Tensor;
  /** `unsqueeze(dim)` */ unsqueeze(options: { dim: number }): Tensor;
  /** `unsqueeze_(dim)` */ unsqueeze_(dim: number): this;
  /** `unsqueeze_(dim)` */ unsqueeze_(options: { dim: number }): this;
  /** `var(unbiased = true)` */ var(unbiased?: boolean): Tensor;
  /** `var(unbiased = true)` */ var(options: { unbiased?: boolean }): Tensor;
  /** `var(dim, unbiased = true, keepdim = false)` */ var(dim: number | readonly number[] | null, unbiased?: boolean, keepdim?: boolean): Tensor;
  /** `var(dim, unbiased = true, keepdim = false)` */ var(dim: number | readonly number[] | null, unbiased: boolean, options: { keepdim?: boolean }): Tensor;
  /** `var(dim, unbiased = true, keepdim = false)` */ var(dim: number | readonly number[] | null, options: { unbiased?: boolean; keepdim?: boolean }): Tensor;
  /** `var(dim, unbiased = true, keepdim = false)` */ var(options: { dim: number | readonly number[] | null; unbiased?: boolean; keepdim?: boolean }): Tensor;
  /** `var(dim = null, { correction = null, keepdim = false })` */ var(dim?: number | readonly number[] | null, options?: { correction?: Scalar | null; keepdim?: boolean }): Tensor;
  /** `var(dim = null, { correction = null, keepdim = false })` */ var(options: { dim?: number | readonly number[] | null; correction?: Scalar | null; keepdim?: boolean }): Tensor;
  /** `var(dim = null, { correction = null, keepdim = false })` */ var(...dim: number[]): Tensor;
  /** `var(dim = null, { correction = null, keepdim = false })` */ var(...args: [...dim: number[], options: { correction?: Scalar | null; keepdim?: boolean }]): Tensor;
  /** `vdot(other)` */ vdot(other: Tensor): Tensor;
  /** `vdot(other)` */ vdot(options: { other: Tensor }): Tensor;
  /** `view(size)` */ view(size: readonly number[]): Tensor;
  /** `view(size)` */ view(options: { size: readonly number[] }): Tensor;
  /** `view(size)` */ view(...size: number[]): Tensor;
  /** `view(dtype)` */ view(dtype: DType): Tensor;
  /** `view(dtype)` */ view(options: { dtype: DType }): Tensor;
  /** `view_as(other)` */ view_as(other: Tensor): Tensor;
  /** `view_as(other)` */ view_as(options: { other: Tensor }): Tensor;
  /** `vsplit(sections)` */ vsplit(sections: number): Tensor[];
  /** `vsplit(sections)` */ vsplit(options: { sections: number }): Tensor[];
  /** `vsplit(indices)` */ vsplit(indices: readonly number[]): Tensor[];
  /** `vsplit(indices)` */ vsplit(options: { indices: readonly number[] }): Tensor[];
  /** `vsplit(indices)` */ vsplit(...indices: number[]): Tensor[];
  /** `where(condition, other)` */ where(condition: Tensor, other: Tensor): Tensor;
  /** `where(condition, other)` */ where(condition: Tensor, options: { other: Tensor }): Tensor;
  /** `where(condition, other)` */ where(options: { condition: Tensor; other: Tensor }): Tensor;
  /** `where(condition, other)` */ where(condition: Tensor, other: Scalar): Tensor;
  /** `where(condition, other)` */ where(condition: Tensor, options: { other: Scalar }): Tensor;
  /** `where(condition, other)` */ where(options: { condition: Tensor; other: Scalar }): Tensor;
  /** `xlogy(other)` */ xlogy(other: Tensor): Tensor;
  /** `xlogy(other)` */ xlogy(options: { other: Tensor }): Tensor;
  /** `xlogy(other)` */ xlogy(other: Scalar): Tensor;
  /** `xlogy(other)` */ xlogy(options: { other: Scalar }): Tensor;
  /** `xlogy_(other)` */ xlogy_(other: Tensor): this;
  /** `xlogy_(other)` */ xlogy_(options: { other: Tensor }): this;
  /** `xlogy_(other)` */ xlogy_(other: Scalar): this;
  /** `xlogy_(other)` */ xlogy_(options: { other: Scalar }): this;
  /** `zero_()` */ zero_(): this;
}

declare module '../core/handles.js' {
  interface Tensor extends OperatorMethods {}
}

defineMethods({
  abs: [["abs","Tensor self"]],
  abs_: [["abs_","Tensor self"]],
  absolute: [["absolute","Tensor self"]],
  absolute_: [["absolute_","Tensor self"]],
  acos: [["acos","Tensor self"]],
  acos_: [["acos_","Tensor self"]],
  acosh: [["acosh","Tensor self"]],
  acosh_: [["acosh_","Tensor self"]],
  add: [["add.Tensor","Tensor self, Operand other, *, Scalar alpha=1"]],
  add_: [["add_.Tensor","Tensor self, Operand other, *, Scalar alpha=1"]],
  addbmm: [["addbmm","Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1"]],
  addbmm_: [["addbmm_","Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1"]],
  addcdiv: [["addcdiv","Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1"]],
  addcdiv_: [["addcdiv_","Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1"]],
  addcmul: [["addcmul","Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1"]],
  addcmul_: [["addcmul_","Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1"]],
  addmm: [["addmm","Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1"]],
  addmm_: [["addmm_","Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1"]],
  addmv: [["addmv","Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1"]],
  addmv_: [["addmv_","Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1"]],
  addr: [["addr","Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1"]],
  addr_: [["addr_","Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1"]],
  adjoint: [["adjoint","Tensor self"]],
  all: [["all.dim","Tensor self, int dim, bool keepdim=false"],["all.dims","Tensor self, int[]? dim=null, bool keepdim=false"],["all","Tensor self"]],
  allclose: [["allclose","Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=false"]],
  amax: [["amax","Tensor self, int[1] dim=[], bool keepdim=false"]],
  amin: [["amin","Tensor self, int[1] dim=[], bool keepdim=false"]],
  aminmax: [["aminmax","Tensor self, *, int? dim=null, bool keepdim=false",{"fields":["min","max"]}]],
  angle: [["angle","Tensor self"]],
  any: [["any.dim","Tensor self, int dim, bool keepdim=false"],["any.dims","Tensor self, int[]? dim=null, bool keepdim=false"],["any","Tensor self"]],
  arccos: [["arccos","Tensor self"]],
  arccos_: [["arccos_","Tensor self"]],
  arccosh: [["arccosh","Tensor self"]],
  arccosh_: [["arccosh_","Tensor self"]],
  arcsin: [["arcsin","Tensor self"]],
  arcsin_: [["arcsin_","Tensor self"]],
  arcsinh: [["arcsinh","Tensor self"]],
  arcsinh_: [["arcsinh_","Tensor self"]],
  arctan: [["arctan","Tensor self"]],
  arctan2: [["arctan2","Tensor self, Tensor other"]],
  arctan2_: [["arctan2_","Tensor self, Tensor other"]],
  arctan_: [["arctan_","Tensor self"]],
  arctanh: [["arctanh","Tensor self"]],
  arctanh_: [["arctanh_","Tensor self"]],
  argmax: [["argmax","Tensor self, int? dim=null, bool keepdim=false"]],
  argmin: [["argmin","Tensor self, int? dim=null, bool keepdim=false"]],
  argsort: [["argsort","Tensor self, int dim=-1, bool descending=false"],["argsort.stable","Tensor self, *, bool stable, int dim=-1, bool descending=false"]],
  argwhere: [["argwhere","Tensor self"]],
  as_strided: [["as_strided","Tensor self, int[] size, int[] stride, int? storage_offset=null"]],
  as_strided_: [["as_strided_","Tensor self, int[] size, int[] stride, int? storage_offset=null"]],
  as_strided_scatter: [["as_strided_scatter","Tensor self, Tensor src, int[] size, int[] stride, int? storage_offset=null"]],
  asin: [["asin","Tensor self"]],
  asin_: [["asin_","Tensor self"]],
  asinh: [["asinh","Tensor self"]],
  asinh_: [["asinh_","Tensor self"]],
  atan: [["atan","Tensor self"]],
  atan2: [["atan2","Tensor self, Tensor other"]],
  atan2_: [["atan2_","Tensor self, Tensor other"]],
  atan_: [["atan_","Tensor self"]],
  atanh: [["atanh","Tensor self"]],
  atanh_: [["atanh_","Tensor self"]],
  baddbmm: [["baddbmm","Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1"]],
  baddbmm_: [["baddbmm_","Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1"]],
  bernoulli: [["bernoulli","Tensor self, *, Generator? generator=null"],["bernoulli.p","Tensor self, float p, *, Generator? generator=null"]],
  bernoulli_: [["bernoulli_.Tensor","Tensor self, Tensor p, *, Generator? generator=null"],["bernoulli_.float","Tensor self, float p=0.5, *, Generator? generator=null"]],
  bincount: [["bincount","Tensor self, Tensor? weights=null, int minlength=0"]],
  bitwise_and: [["bitwise_and.Tensor","Tensor self, Tensor other"],["bitwise_and.Scalar","Tensor self, Scalar other"]],
  bitwise_and_: [["bitwise_and_.Tensor","Tensor self, Tensor other"],["bitwise_and_.Scalar","Tensor self, Scalar other"]],
  bitwise_left_shift: [["bitwise_left_shift.Tensor","Tensor self, Tensor other"],["bitwise_left_shift.Tensor_Scalar","Tensor self, Scalar other"]],
  bitwise_left_shift_: [["bitwise_left_shift_.Tensor","Tensor self, Tensor other"],["bitwise_left_shift_.Tensor_Scalar","Tensor self, Scalar other"]],
  bitwise_not: [["bitwise_not","Tensor self"]],
  bitwise_not_: [["bitwise_not_","Tensor self"]],
  bitwise_or: [["bitwise_or.Tensor","Tensor self, Tensor other"],["bitwise_or.Scalar","Tensor self, Scalar other"]],
  bitwise_or_: [["bitwise_or_.Tensor","Tensor self, Tensor other"],["bitwise_or_.Scalar","Tensor self, Scalar other"]],
  bitwise_right_shift: [["bitwise_right_shift.Tensor","Tensor self, Tensor other"],["bitwise_right_shift.Tensor_Scalar","Tensor self, Scalar other"]],
  bitwise_right_shift_: [["bitwise_right_shift_.Tensor","Tensor self, Tensor other"],["bitwise_right_shift_.Tensor_Scalar","Tensor self, Scalar other"]],
  bitwise_xor: [["bitwise_xor.Tensor","Tensor self, Tensor other"],["bitwise_xor.Scalar","Tensor self, Scalar other"]],
  bitwise_xor_: [["bitwise_xor_.Tensor","Tensor self, Tensor other"],["bitwise_xor_.Scalar","Tensor self, Scalar other"]],
  bmm: [["bmm","Tensor self, Tensor mat2"]],
  broadcast_to: [["broadcast_to","Tensor self, int[] size"]],
  cauchy_: [["cauchy_","Tensor self, float median=0, float sigma=1, *, Generator? generator=null"]],
  ceil: [["ceil","Tensor self"]],
  ceil_: [["ceil_","Tensor self"]],
  cholesky_inverse: [["cholesky_inverse","Tensor self, bool upper=false"]],
  cholesky_solve: [["cholesky_solve","Tensor self, Tensor input2, bool upper=false"]],
  chunk: [["chunk","Tensor self, int chunks, int dim=0"]],
  clamp: [["clamp.Tensor","Tensor self, Tensor? min=null, Tensor? max=null"],["clamp","Tensor self, Scalar? min=null, Scalar? max=null"]],
  clamp_: [["clamp_.Tensor","Tensor self, Tensor? min=null, Tensor? max=null"],["clamp_","Tensor self, Scalar? min=null, Scalar? max=null"]],
  clamp_max: [["clamp_max.Tensor","Tensor self, Tensor max"],["clamp_max","Tensor self, Scalar max"]],
  clamp_max_: [["clamp_max_.Tensor","Tensor self, Tensor max"],["clamp_max_","Tensor self, Scalar max"]],
  clamp_min: [["clamp_min.Tensor","Tensor self, Tensor min"],["clamp_min","Tensor self, Scalar min"]],
  clamp_min_: [["clamp_min_.Tensor","Tensor self, Tensor min"],["clamp_min_","Tensor self, Scalar min"]],
  clip: [["clip.Tensor","Tensor self, Tensor? min=null, Tensor? max=null"],["clip","Tensor self, Scalar? min=null, Scalar? max=null"]],
  clip_: [["clip_.Tensor","Tensor self, Tensor? min=null, Tensor? max=null"],["clip_","Tensor self, Scalar? min=null, Scalar? max=null"]],
  clone: [["clone","Tensor self, *, MemoryFormat? memory_format=null"]],
  conj: [["conj","Tensor self"]],
  conj_physical: [["conj_physical","Tensor self"]],
  conj_physical_: [["conj_physical_","Tensor self"]],
  contiguous: [["contiguous","Tensor self, *, MemoryFormat memory_format=torch.contiguous_format"]],
  copy_: [["copy_","Tensor self, Operand src, bool non_blocking=false"]],
  copysign: [["copysign.Tensor","Tensor self, Tensor other"],["copysign.Scalar","Tensor self, Scalar other"]],
  copysign_: [["copysign_.Tensor","Tensor self, Tensor other"],["copysign_.Scalar","Tensor self, Scalar other"]],
  corrcoef: [["corrcoef","Tensor self"]],
  cos: [["cos","Tensor self"]],
  cos_: [["cos_","Tensor self"]],
  cosh: [["cosh","Tensor self"]],
  cosh_: [["cosh_","Tensor self"]],
  count_nonzero: [["count_nonzero.dim_IntList","Tensor self, int[] dim"],["count_nonzero","Tensor self, int? dim=null"]],
  cov: [["cov","Tensor self, *, int correction=1, Tensor? fweights=null, Tensor? aweights=null"]],
  cross: [["cross","Tensor self, Tensor other, int? dim=null"]],
  cummax: [["cummax","Tensor self, int dim",{"fields":["values","indices"]}]],
  cummin: [["cummin","Tensor self, int dim",{"fields":["values","indices"]}]],
  cumprod: [["cumprod","Tensor self, int dim, *, ScalarType? dtype=null"]],
  cumprod_: [["cumprod_","Tensor self, int dim, *, ScalarType? dtype=null"]],
  cumsum: [["cumsum","Tensor self, int dim, *, ScalarType? dtype=null"]],
  cumsum_: [["cumsum_","Tensor self, int dim, *, ScalarType? dtype=null"]],
  deg2rad: [["deg2rad","Tensor self"]],
  deg2rad_: [["deg2rad_","Tensor self"]],
  det: [["det","Tensor self"]],
  detach: [["detach","Tensor self"]],
  detach_: [["detach_","Tensor self"]],
  diag: [["diag","Tensor self, int diagonal=0"]],
  diag_embed: [["diag_embed","Tensor self, int offset=0, int dim1=-2, int dim2=-1"]],
  diagflat: [["diagflat","Tensor self, int offset=0"]],
  diagonal: [["diagonal","Tensor self, int offset=0, int dim1=0, int dim2=1"]],
  diagonal_scatter: [["diagonal_scatter","Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1"]],
  diff: [["diff","Tensor self, int n=1, int dim=-1, Tensor? prepend=null, Tensor? append=null"]],
  digamma: [["digamma","Tensor self"]],
  digamma_: [["digamma_","Tensor self"]],
  dist: [["dist","Tensor self, Tensor other, Scalar p=2"]],
  div: [["div.Tensor","Tensor self, Operand other"],["div.Tensor_mode","Tensor self, Operand other, *, str? rounding_mode"]],
  div_: [["div_.Tensor","Tensor self, Operand other"],["div_.Tensor_mode","Tensor self, Operand other, *, str? rounding_mode"]],
  divide: [["divide.Tensor","Tensor self, Operand other"],["divide.Tensor_mode","Tensor self, Operand other, *, str? rounding_mode"]],
  divide_: [["divide_.Tensor","Tensor self, Operand other"],["divide_.Tensor_mode","Tensor self, Operand other, *, str? rounding_mode"]],
  dot: [["dot","Tensor self, Tensor tensor"]],
  dsplit: [["dsplit.int","Tensor self, int sections"],["dsplit.array","Tensor self, int[] indices"]],
  eq: [["eq.Tensor","Tensor self, Tensor other"],["eq.Scalar","Tensor self, Scalar other"]],
  eq_: [["eq_.Tensor","Tensor self, Tensor other"],["eq_.Scalar","Tensor self, Scalar other"]],
  equal: [["equal","Tensor self, Tensor other"]],
  erf: [["erf","Tensor self"]],
  erf_: [["erf_","Tensor self"]],
  erfc: [["erfc","Tensor self"]],
  erfc_: [["erfc_","Tensor self"]],
  erfinv: [["erfinv","Tensor self"]],
  erfinv_: [["erfinv_","Tensor self"]],
  exp: [["exp","Tensor self"]],
  exp2: [["exp2","Tensor self"]],
  exp2_: [["exp2_","Tensor self"]],
  exp_: [["exp_","Tensor self"]],
  expand: [["expand","Tensor self, int[] size, *, bool implicit=false"]],
  expand_as: [["expand_as","Tensor self, Tensor other"]],
  expm1: [["expm1","Tensor self"]],
  expm1_: [["expm1_","Tensor self"]],
  exponential_: [["exponential_","Tensor self, float lambd=1, *, Generator? generator=null"]],
  fill_: [["fill_.Tensor","Tensor self, Tensor value"],["fill_.Scalar","Tensor self, Scalar value"]],
  fill_diagonal_: [["fill_diagonal_","Tensor self, Scalar fill_value, bool wrap=false"]],
  fix: [["fix","Tensor self"]],
  fix_: [["fix_","Tensor self"]],
  flatten: [["flatten.using_ints","Tensor self, int start_dim=0, int end_dim=-1"]],
  flip: [["flip","Tensor self, int[] dims"]],
  fliplr: [["fliplr","Tensor self"]],
  flipud: [["flipud","Tensor self"]],
  float_power: [["float_power.Tensor_Tensor","Tensor self, Tensor exponent"],["float_power.Tensor_Scalar","Tensor self, Scalar exponent"]],
  float_power_: [["float_power_.Tensor","Tensor self, Tensor exponent"],["float_power_.Scalar","Tensor self, Scalar exponent"]],
  floor: [["floor","Tensor self"]],
  floor_: [["floor_","Tensor self"]],
  floor_divide: [["floor_divide","Tensor self, Operand other"]],
  floor_divide_: [["floor_divide_.Tensor","Tensor self, Operand other"]],
  fmax: [["fmax","Tensor self, Tensor other"]],
  fmin: [["fmin","Tensor self, Tensor other"]],
  fmod: [["fmod.Tensor","Tensor self, Tensor other"],["fmod.Scalar","Tensor self, Scalar other"]],
  fmod_: [["fmod_.Tensor","Tensor self, Tensor other"],["fmod_.Scalar","Tensor self, Scalar other"]],
  frac: [["frac","Tensor self"]],
  frac_: [["frac_","Tensor self"]],
  frexp: [["frexp.Tensor","Tensor self",{"fields":["mantissa","exponent"]}]],
  gather: [["gather","Tensor self, int dim, Tensor index, *, bool sparse_grad=false"]],
  gcd: [["gcd","Tensor self, Tensor other"]],
  gcd_: [["gcd_","Tensor self, Tensor other"]],
  ge: [["ge.Tensor","Tensor self, Tensor other"],["ge.Scalar","Tensor self, Scalar other"]],
  ge_: [["ge_.Tensor","Tensor self, Tensor other"],["ge_.Scalar","Tensor self, Scalar other"]],
  geometric_: [["geometric_","Tensor self, float p, *, Generator? generator=null"]],
  geqrf: [["geqrf","Tensor self",{"fields":["a","tau"]}]],
  ger: [["ger","Tensor self, Tensor vec2"]],
  get_device: [["get_device","Tensor self"]],
  greater: [["greater.Tensor","Tensor self, Tensor other"],["greater.Scalar","Tensor self, Scalar other"]],
  greater_: [["greater_.Tensor","Tensor self, Tensor other"],["greater_.Scalar","Tensor self, Scalar other"]],
  greater_equal: [["greater_equal.Tensor","Tensor self, Tensor other"],["greater_equal.Scalar","Tensor self, Scalar other"]],
  greater_equal_: [["greater_equal_.Tensor","Tensor self, Tensor other"],["greater_equal_.Scalar","Tensor self, Scalar other"]],
  gt: [["gt.Tensor","Tensor self, Tensor other"],["gt.Scalar","Tensor self, Scalar other"]],
  gt_: [["gt_.Tensor","Tensor self, Tensor other"],["gt_.Scalar","Tensor self, Scalar other"]],
  hardshrink: [["hardshrink","Tensor self, Scalar lambd=0.5"]],
  heaviside: [["heaviside","Tensor self, Tensor values"]],
  heaviside_: [["heaviside_","Tensor self, Tensor values"]],
  histc: [["histc","Tensor self, int bins=100, Scalar min=0, Scalar max=0"]],
  histogram: [["histogram.bins_tensor","Tensor self, Tensor bins, *, Tensor? weight=null, bool density=false",{"fields":["hist","bin_edges"]}],["histogram.bin_ct","Tensor self, int bins=100, *, float[]? range=null, Tensor? weight=null, bool density=false",{"fields":["hist","bin_edges"]}]],
  hsplit: [["hsplit.int","Tensor self, int sections"],["hsplit.array","Tensor self, int[] indices"]],
  hypot: [["hypot","Tensor self, Tensor other"]],
  hypot_: [["hypot_","Tensor self, Tensor other"]],
  i0: [["i0","Tensor self"]],
  i0_: [["i0_","Tensor self"]],
  igamma: [["igamma","Tensor self, Tensor other"]],
  igamma_: [["igamma_","Tensor self, Tensor other"]],
  igammac: [["igammac","Tensor self, Tensor other"]],
  igammac_: [["igammac_","Tensor self, Tensor other"]],
  index_add: [["index_add","Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1"]],
  index_add_: [["index_add_","Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1"]],
  index_copy: [["index_copy","Tensor self, int dim, Tensor index, Tensor source"]],
  index_copy_: [["index_copy_","Tensor self, int dim, Tensor index, Tensor source"]],
  index_fill: [["index_fill.int_Tensor","Tensor self, int dim, Tensor index, Tensor value"],["index_fill.int_Scalar","Tensor self, int dim, Tensor index, Scalar value"]],
  index_fill_: [["index_fill_.int_Tensor","Tensor self, int dim, Tensor index, Tensor value"],["index_fill_.int_Scalar","Tensor self, int dim, Tensor index, Scalar value"]],
  index_put: [["index_put","Tensor self, Tensor?[] indices, Tensor values, bool accumulate=false"]],
  index_put_: [["index_put_","Tensor self, Tensor?[] indices, Tensor values, bool accumulate=false"]],
  index_reduce: [["index_reduce","Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=true"]],
  index_reduce_: [["index_reduce_","Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=true"]],
  index_select: [["index_select","Tensor self, int dim, Tensor index"]],
  inner: [["inner","Tensor self, Tensor other"]],
  inverse: [["inverse","Tensor self"]],
  is_complex: [["is_complex","Tensor self"]],
  is_conj: [["is_conj","Tensor self"]],
  is_floating_point: [["is_floating_point","Tensor self"]],
  is_inference: [["is_inference","Tensor self"]],
  is_neg: [["is_neg","Tensor self"]],
  is_nonzero: [["is_nonzero","Tensor self"]],
  is_pinned: [["is_pinned","Tensor self, Device? device=null"]],
  is_same_size: [["is_same_size","Tensor self, Tensor other"]],
  is_set_to: [["is_set_to","Tensor self, Tensor tensor"]],
  is_signed: [["is_signed","Tensor self"]],
  isclose: [["isclose","Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=false"]],
  isfinite: [["isfinite","Tensor self"]],
  isinf: [["isinf","Tensor self"]],
  isnan: [["isnan","Tensor self"]],
  isneginf: [["isneginf","Tensor self"]],
  isposinf: [["isposinf","Tensor self"]],
  isreal: [["isreal","Tensor self"]],
  kron: [["kron","Tensor self, Tensor other"]],
  kthvalue: [["kthvalue","Tensor self, int k, int dim=-1, bool keepdim=false",{"fields":["values","indices"]}]],
  lcm: [["lcm","Tensor self, Tensor other"]],
  lcm_: [["lcm_","Tensor self, Tensor other"]],
  ldexp: [["ldexp.Tensor","Tensor self, Tensor other"]],
  ldexp_: [["ldexp_","Tensor self, Tensor other"]],
  le: [["le.Tensor","Tensor self, Tensor other"],["le.Scalar","Tensor self, Scalar other"]],
  le_: [["le_.Tensor","Tensor self, Tensor other"],["le_.Scalar","Tensor self, Scalar other"]],
  lerp: [["lerp.Tensor","Tensor self, Tensor end, Tensor weight"],["lerp.Scalar","Tensor self, Tensor end, Scalar weight"]],
  lerp_: [["lerp_.Tensor","Tensor self, Tensor end, Tensor weight"],["lerp_.Scalar","Tensor self, Tensor end, Scalar weight"]],
  less: [["less.Tensor","Tensor self, Tensor other"],["less.Scalar","Tensor self, Scalar other"]],
  less_: [["less_.Tensor","Tensor self, Tensor other"],["less_.Scalar","Tensor self, Scalar other"]],
  less_equal: [["less_equal.Tensor","Tensor self, Tensor other"],["less_equal.Scalar","Tensor self, Scalar other"]],
  less_equal_: [["less_equal_.Tensor","Tensor self, Tensor other"],["less_equal_.Scalar","Tensor self, Scalar other"]],
  lgamma: [["lgamma","Tensor self"]],
  lgamma_: [["lgamma_","Tensor self"]],
  log: [["log","Tensor self"]],
  log10: [["log10","Tensor self"]],
  log10_: [["log10_","Tensor self"]],
  log1p: [["log1p","Tensor self"]],
  log1p_: [["log1p_","Tensor self"]],
  log2: [["log2","Tensor self"]],
  log2_: [["log2_","Tensor self"]],
  log_: [["log_","Tensor self"]],
  log_normal_: [["log_normal_","Tensor self, float mean=1, float std=2, *, Generator? generator=null"]],
  log_softmax: [["log_softmax.int","Tensor self, int dim, ScalarType? dtype=null"]],
  logaddexp: [["logaddexp","Tensor self, Tensor other"]],
  logaddexp2: [["logaddexp2","Tensor self, Tensor other"]],
  logcumsumexp: [["logcumsumexp","Tensor self, int dim"]],
  logdet: [["logdet","Tensor self"]],
  logical_and: [["logical_and","Tensor self, Tensor other"]],
  logical_and_: [["logical_and_","Tensor self, Tensor other"]],
  logical_not: [["logical_not","Tensor self"]],
  logical_not_: [["logical_not_","Tensor self"]],
  logical_or: [["logical_or","Tensor self, Tensor other"]],
  logical_or_: [["logical_or_","Tensor self, Tensor other"]],
  logical_xor: [["logical_xor","Tensor self, Tensor other"]],
  logical_xor_: [["logical_xor_","Tensor self, Tensor other"]],
  logit: [["logit","Tensor self, float? eps=null"]],
  logit_: [["logit_","Tensor self, float? eps=null"]],
  logsumexp: [["logsumexp","Tensor self, int[1] dim, bool keepdim=false"]],
  lt: [["lt.Tensor","Tensor self, Tensor other"],["lt.Scalar","Tensor self, Scalar other"]],
  lt_: [["lt_.Tensor","Tensor self, Tensor other"],["lt_.Scalar","Tensor self, Scalar other"]],
  lu_solve: [["lu_solve","Tensor self, Tensor LU_data, Tensor LU_pivots"]],
  masked_fill: [["masked_fill.Tensor","Tensor self, Tensor mask, Tensor value"],["masked_fill.Scalar","Tensor self, Tensor mask, Scalar value"]],
  masked_fill_: [["masked_fill_.Tensor","Tensor self, Tensor mask, Tensor value"],["masked_fill_.Scalar","Tensor self, Tensor mask, Scalar value"]],
  masked_scatter: [["masked_scatter","Tensor self, Tensor mask, Tensor source"]],
  masked_scatter_: [["masked_scatter_","Tensor self, Tensor mask, Tensor source"]],
  masked_select: [["masked_select","Tensor self, Tensor mask"]],
  matmul: [["matmul","Tensor self, Tensor other"]],
  matrix_exp: [["matrix_exp","Tensor self"]],
  matrix_power: [["matrix_power","Tensor self, int n"]],
  max: [["max.other","Tensor self, Tensor other"],["max.dim","Tensor self, int dim, bool keepdim=false",{"fields":["values","indices"]}],["max","Tensor self"]],
  maximum: [["maximum","Tensor self, Tensor other"]],
  mean: [["mean","Tensor self, *, ScalarType? dtype=null"],["mean.dim","Tensor self, int[1]? dim, bool keepdim=false, *, ScalarType? dtype=null"]],
  median: [["median","Tensor self"],["median.dim","Tensor self, int dim, bool keepdim=false",{"fields":["values","indices"]}]],
  min: [["min.other","Tensor self, Tensor other"],["min.dim","Tensor self, int dim, bool keepdim=false",{"fields":["values","indices"]}],["min","Tensor self"]],
  minimum: [["minimum","Tensor self, Tensor other"]],
  mm: [["mm","Tensor self, Tensor mat2"]],
  mode: [["mode","Tensor self, int dim=-1, bool keepdim=false",{"fields":["values","indices"]}]],
  moveaxis: [["moveaxis.intlist","Tensor self, int[] source, int[] destination"],["moveaxis.int","Tensor self, int source, int destination"]],
  movedim: [["movedim.intlist","Tensor self, int[] source, int[] destination"],["movedim.int","Tensor self, int source, int destination"]],
  msort: [["msort","Tensor self"]],
  mul: [["mul.Tensor","Tensor self, Operand other"]],
  mul_: [["mul_.Tensor","Tensor self, Operand other"]],
  multinomial: [["multinomial","Tensor self, int num_samples, bool replacement=false, *, Generator? generator=null"]],
  multiply: [["multiply.Tensor","Tensor self, Operand other"]],
  multiply_: [["multiply_.Tensor","Tensor self, Operand other"]],
  mv: [["mv","Tensor self, Tensor vec"]],
  mvlgamma: [["mvlgamma","Tensor self, int p"]],
  mvlgamma_: [["mvlgamma_","Tensor self, int p"]],
  nan_to_num: [["nan_to_num","Tensor self, float? nan=null, float? posinf=null, float? neginf=null"]],
  nan_to_num_: [["nan_to_num_","Tensor self, float? nan=null, float? posinf=null, float? neginf=null"]],
  nanmean: [["nanmean","Tensor self, int[1]? dim=null, bool keepdim=false, *, ScalarType? dtype=null"]],
  nanmedian: [["nanmedian","Tensor self"],["nanmedian.dim","Tensor self, int dim, bool keepdim=false",{"fields":["values","indices"]}]],
  nanquantile: [["nanquantile","Tensor self, Tensor q, int? dim=null, bool keepdim=false, *, str interpolation='linear'"],["nanquantile.scalar","Tensor self, float q, int? dim=null, bool keepdim=false, *, str interpolation='linear'"]],
  nansum: [["nansum","Tensor self, int[1]? dim=null, bool keepdim=false, *, ScalarType? dtype=null"]],
  narrow: [["narrow.Tensor","Tensor self, int dim, Tensor start, int length"],["narrow","Tensor self, int dim, int start, int length"]],
  narrow_copy: [["narrow_copy","Tensor self, int dim, int start, int length"]],
  ne: [["ne.Tensor","Tensor self, Tensor other"],["ne.Scalar","Tensor self, Scalar other"]],
  ne_: [["ne_.Tensor","Tensor self, Tensor other"],["ne_.Scalar","Tensor self, Scalar other"]],
  neg: [["neg","Tensor self"]],
  neg_: [["neg_","Tensor self"]],
  negative: [["negative","Tensor self"]],
  negative_: [["negative_","Tensor self"]],
  new_empty: [["new_empty","Tensor self, int[] size, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]],
  new_empty_strided: [["new_empty_strided","Tensor self, int[] size, int[] stride, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]],
  new_full: [["new_full","Tensor self, int[] size, Scalar fill_value, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]],
  new_ones: [["new_ones","Tensor self, int[] size, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]],
  new_zeros: [["new_zeros","Tensor self, int[] size, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]],
  nextafter: [["nextafter","Tensor self, Tensor other"]],
  nextafter_: [["nextafter_","Tensor self, Tensor other"]],
  nonzero_static: [["nonzero_static","Tensor self, *, int size, int fill_value=-1"]],
  normal_: [["normal_","Tensor self, float mean=0, float std=1, *, Generator? generator=null"]],
  not_equal: [["not_equal.Tensor","Tensor self, Tensor other"],["not_equal.Scalar","Tensor self, Scalar other"]],
  not_equal_: [["not_equal_.Tensor","Tensor self, Tensor other"],["not_equal_.Scalar","Tensor self, Scalar other"]],
  orgqr: [["orgqr","Tensor self, Tensor input2"]],
  ormqr: [["ormqr","Tensor self, Tensor input2, Tensor input3, bool left=true, bool transpose=false"]],
  outer: [["outer","Tensor self, Tensor vec2"]],
  permute: [["permute","Tensor self, int[] dims"]],
  pin_memory: [["pin_memory","Tensor self, Device? device=null"]],
  pinverse: [["pinverse","Tensor self, float rcond=1e-15"]],
  polygamma: [["polygamma","int n, Tensor self"]],
  polygamma_: [["polygamma_","Tensor self, int n"]],
  positive: [["positive","Tensor self"]],
  pow: [["pow.Tensor_Tensor","Tensor self, Tensor exponent"],["pow.Tensor_Scalar","Tensor self, Scalar exponent"]],
  pow_: [["pow_.Tensor","Tensor self, Tensor exponent"],["pow_.Scalar","Tensor self, Scalar exponent"]],
  prelu: [["prelu","Tensor self, Tensor weight"]],
  prod: [["prod","Tensor self, *, ScalarType? dtype=null"],["prod.dim_int","Tensor self, int dim, bool keepdim=false, *, ScalarType? dtype=null"]],
  put: [["put","Tensor self, Tensor index, Tensor source, bool accumulate=false"]],
  put_: [["put_","Tensor self, Tensor index, Tensor source, bool accumulate=false"]],
  quantile: [["quantile","Tensor self, Tensor q, int? dim=null, bool keepdim=false, *, str interpolation='linear'"],["quantile.scalar","Tensor self, float q, int? dim=null, bool keepdim=false, *, str interpolation='linear'"]],
  rad2deg: [["rad2deg","Tensor self"]],
  rad2deg_: [["rad2deg_","Tensor self"]],
  random_: [["random_.from","Tensor self, int from, int? to, *, Generator? generator=null"],["random_.to","Tensor self, int to, *, Generator? generator=null"],["random_","Tensor self, *, Generator? generator=null"]],
  ravel: [["ravel","Tensor self"]],
  reciprocal: [["reciprocal","Tensor self"]],
  reciprocal_: [["reciprocal_","Tensor self"]],
  relu: [["relu","Tensor self"]],
  relu_: [["relu_","Tensor self"]],
  remainder: [["remainder.Tensor","Tensor self, Tensor other"],["remainder.Scalar","Tensor self, Scalar other"]],
  remainder_: [["remainder_.Tensor","Tensor self, Tensor other"],["remainder_.Scalar","Tensor self, Scalar other"]],
  renorm: [["renorm","Tensor self, Scalar p, int dim, Scalar maxnorm"]],
  renorm_: [["renorm_","Tensor self, Scalar p, int dim, Scalar maxnorm"]],
  repeat: [["repeat","Tensor self, int[] repeats"]],
  repeat_interleave: [["repeat_interleave.self_Tensor","Tensor self, Tensor repeats, int? dim=null, *, int? output_size=null"],["repeat_interleave.self_int","Tensor self, int repeats, int? dim=null, *, int? output_size=null"]],
  reshape: [["reshape","Tensor self, int[] shape"]],
  reshape_as: [["reshape_as","Tensor self, Tensor other"]],
  resize_: [["resize_","Tensor self, int[] size, *, MemoryFormat? memory_format=null"]],
  resize_as_: [["resize_as_","Tensor self, Tensor the_template, *, MemoryFormat? memory_format=null"]],
  resolve_conj: [["resolve_conj","Tensor self"]],
  resolve_neg: [["resolve_neg","Tensor self"]],
  retain_grad: [["retain_grad","Tensor self"]],
  roll: [["roll","Tensor self, int[1] shifts, int[1] dims=[]"]],
  rot90: [["rot90","Tensor self, int k=1, int[] dims=[0,1]"]],
  round: [["round","Tensor self"],["round.decimals","Tensor self, *, int decimals"]],
  round_: [["round_","Tensor self"],["round_.decimals","Tensor self, *, int decimals"]],
  rsqrt: [["rsqrt","Tensor self"]],
  rsqrt_: [["rsqrt_","Tensor self"]],
  scatter: [["scatter.src","Tensor self, int dim, Tensor index, Tensor src"],["scatter.reduce","Tensor self, int dim, Tensor index, Tensor src, *, str reduce"],["scatter.value","Tensor self, int dim, Tensor index, Scalar value"],["scatter.value_reduce","Tensor self, int dim, Tensor index, Scalar value, *, str reduce"]],
  scatter_: [["scatter_.src","Tensor self, int dim, Tensor index, Tensor src"],["scatter_.reduce","Tensor self, int dim, Tensor index, Tensor src, *, str reduce"],["scatter_.value","Tensor self, int dim, Tensor index, Scalar value"],["scatter_.value_reduce","Tensor self, int dim, Tensor index, Scalar value, *, str reduce"]],
  scatter_add: [["scatter_add","Tensor self, int dim, Tensor index, Tensor src"]],
  scatter_add_: [["scatter_add_","Tensor self, int dim, Tensor index, Tensor src"]],
  scatter_reduce: [["scatter_reduce.two","Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=true"]],
  scatter_reduce_: [["scatter_reduce_.two","Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=true"]],
  select: [["select.int","Tensor self, int dim, int index"]],
  select_scatter: [["select_scatter","Tensor self, Tensor src, int dim, int index"]],
  sgn: [["sgn","Tensor self"]],
  sgn_: [["sgn_","Tensor self"]],
  sigmoid: [["sigmoid","Tensor self"]],
  sigmoid_: [["sigmoid_","Tensor self"]],
  sign: [["sign","Tensor self"]],
  sign_: [["sign_","Tensor self"]],
  signbit: [["signbit","Tensor self"]],
  sin: [["sin","Tensor self"]],
  sin_: [["sin_","Tensor self"]],
  sinc: [["sinc","Tensor self"]],
  sinc_: [["sinc_","Tensor self"]],
  sinh: [["sinh","Tensor self"]],
  sinh_: [["sinh_","Tensor self"]],
  slice_scatter: [["slice_scatter","Tensor self, Tensor src, int dim=0, int? start=null, int? end=null, int step=1"]],
  slogdet: [["slogdet","Tensor self",{"fields":["sign","logabsdet"]}]],
  softmax: [["softmax.int","Tensor self, int dim, ScalarType? dtype=null"]],
  sort: [["sort","Tensor self, int dim=-1, bool descending=false",{"fields":["values","indices"]}],["sort.stable","Tensor self, *, bool? stable, int dim=-1, bool descending=false",{"fields":["values","indices"]}]],
  split_with_sizes: [["split_with_sizes","Tensor self, int[] split_sizes, int dim=0"]],
  sqrt: [["sqrt","Tensor self"]],
  sqrt_: [["sqrt_","Tensor self"]],
  square: [["square","Tensor self"]],
  square_: [["square_","Tensor self"]],
  squeeze: [["squeeze","Tensor self"],["squeeze.dim","Tensor self, int dim"],["squeeze.dims","Tensor self, int[] dim"]],
  squeeze_: [["squeeze_","Tensor self"],["squeeze_.dim","Tensor self, int dim"],["squeeze_.dims","Tensor self, int[] dim"]],
  std: [["std","Tensor self, bool unbiased=true"],["std.dim","Tensor self, int[1]? dim, bool unbiased=true, bool keepdim=false"],["std.correction","Tensor self, int[1]? dim=null, *, Scalar? correction=null, bool keepdim=false"]],
  sub: [["sub.Tensor","Tensor self, Operand other, *, Scalar alpha=1"]],
  sub_: [["sub_.Tensor","Tensor self, Operand other, *, Scalar alpha=1"]],
  subtract: [["subtract.Tensor","Tensor self, Operand other, *, Scalar alpha=1"]],
  subtract_: [["subtract_.Tensor","Tensor self, Operand other, *, Scalar alpha=1"]],
  sum: [["sum","Tensor self, *, ScalarType? dtype=null"],["sum.dim_IntList","Tensor self, int[1]? dim, bool keepdim=false, *, ScalarType? dtype=null"]],
  sum_to_size: [["sum_to_size","Tensor self, int[] size"]],
  svd: [["svd","Tensor self, bool some=true, bool compute_uv=true",{"fields":["U","S","V"]}]],
  swapaxes: [["swapaxes","Tensor self, int axis0, int axis1"]],
  swapaxes_: [["swapaxes_","Tensor self, int axis0, int axis1"]],
  swapdims: [["swapdims","Tensor self, int dim0, int dim1"]],
  swapdims_: [["swapdims_","Tensor self, int dim0, int dim1"]],
  t: [["t","Tensor self"]],
  t_: [["t_","Tensor self"]],
  take: [["take","Tensor self, Tensor index"]],
  take_along_dim: [["take_along_dim","Tensor self, Tensor indices, int? dim=null"]],
  tan: [["tan","Tensor self"]],
  tan_: [["tan_","Tensor self"]],
  tanh: [["tanh","Tensor self"]],
  tanh_: [["tanh_","Tensor self"]],
  tensor_split: [["tensor_split.tensor_indices_or_sections","Tensor self, Tensor tensor_indices_or_sections, int dim=0"],["tensor_split.sections","Tensor self, int sections, int dim=0"],["tensor_split.indices","Tensor self, int[] indices, int dim=0"]],
  tile: [["tile","Tensor self, int[] dims"]],
  topk: [["topk","Tensor self, int k, int dim=-1, bool largest=true, bool sorted=true",{"fields":["values","indices"]}]],
  trace: [["trace","Tensor self"]],
  transpose: [["transpose.int","Tensor self, int dim0, int dim1"]],
  transpose_: [["transpose_","Tensor self, int dim0, int dim1"]],
  triangular_solve: [["triangular_solve","Tensor self, Tensor A, bool upper=true, bool transpose=false, bool unitriangular=false",{"fields":["solution","cloned_coefficient"]}]],
  tril: [["tril","Tensor self, int diagonal=0"]],
  tril_: [["tril_","Tensor self, int diagonal=0"]],
  triu: [["triu","Tensor self, int diagonal=0"]],
  triu_: [["triu_","Tensor self, int diagonal=0"]],
  true_divide: [["true_divide.Tensor","Tensor self, Operand other"]],
  true_divide_: [["true_divide_.Tensor","Tensor self, Operand other"]],
  trunc: [["trunc","Tensor self"]],
  trunc_: [["trunc_","Tensor self"]],
  type_as: [["type_as","Tensor self, Tensor other"]],
  unbind: [["unbind.int","Tensor self, int dim=0"]],
  unflatten: [["unflatten.int","Tensor self, int dim, int[] sizes"]],
  unfold: [["unfold","Tensor self, int dimension, int size, int step"]],
  uniform_: [["uniform_","Tensor self, float from=0, float to=1, *, Generator? generator=null"]],
  unsqueeze: [["unsqueeze","Tensor self, int dim"]],
  unsqueeze_: [["unsqueeze_","Tensor self, int dim"]],
  var: [["var","Tensor self, bool unbiased=true"],["var.dim","Tensor self, int[1]? dim, bool unbiased=true, bool keepdim=false"],["var.correction","Tensor self, int[1]? dim=null, *, Scalar? correction=null, bool keepdim=false"]],
  vdot: [["vdot","Tensor self, Tensor other"]],
  view: [["view","Tensor self, int[] size"],["view.dtype","Tensor self, ScalarType dtype"]],
  view_as: [["view_as","Tensor self, Tensor other"]],
  vsplit: [["vsplit.int","Tensor self, int sections"],["vsplit.array","Tensor self, int[] indices"]],
  where: [["where.self","Tensor condition, Tensor self, Tensor other"],["where.ScalarOther","Tensor condition, Tensor self, Scalar other"]],
  xlogy: [["xlogy.Tensor","Tensor self, Tensor other"],["xlogy.Scalar_Other","Tensor self, Scalar other"]],
  xlogy_: [["xlogy_.Tensor","Tensor self, Tensor other"],["xlogy_.Scalar_Other","Tensor self, Scalar other"]],
  zero_: [["zero_","Tensor self"]],
});
