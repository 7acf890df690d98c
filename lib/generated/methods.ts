// Written by `npm run generate`. Do not edit.

import type { DType, Layout, MemoryFormat } from '../core/constants.js';
import type { DeviceLike } from '../core/device.js';
import type { GeneratorBase, Tensor } from '../core/handles.js';
import type { FloatLike, IntLike, NamedTensors, Scalar, ScalarLike } from '../core/kinds.js';
import { defineMethods } from '../core/overloads.js';

interface OperatorMethods {
  /** `abs()`: The absolute value of each element. */ abs(): Tensor;
  /** `abs_()`: The absolute value of each element. This form works in place. */ abs_(): this;
  /** `absolute()`: The absolute value of each element. Another name for `abs`. */ absolute(): Tensor;
  /** `absolute_()`: The absolute value of each element. Another name for `abs`. This form works in place. */ absolute_(): this;
  /** `acos()`: The inverse cosine of each element. */ acos(): Tensor;
  /** `acos_()`: The inverse cosine of each element. This form works in place. */ acos_(): this;
  /** `acosh()`: The inverse hyperbolic cosine of each element. */ acosh(): Tensor;
  /** `acosh_()`: The inverse hyperbolic cosine of each element. This form works in place. */ acosh_(): this;
  /** `add(other, { alpha = 1 })`: `input + alpha * other`. */ add(other: Tensor | Scalar, options?: { alpha?: ScalarLike }): Tensor;
  /** `add(other, { alpha = 1 })`: `input + alpha * other`. */ add(options: { other: Tensor | Scalar; alpha?: ScalarLike }): Tensor;
  /** `add_(other, { alpha = 1 })`: `input + alpha * other`. This form works in place. */ add_(other: Tensor | Scalar, options?: { alpha?: ScalarLike }): this;
  /** `add_(other, { alpha = 1 })`: `input + alpha * other`. This form works in place. */ add_(options: { other: Tensor | Scalar; alpha?: ScalarLike }): this;
  /** `addbmm(batch1, batch2, { beta = 1, alpha = 1 })`: `beta * input` plus `alpha` times the sum of a batch of matrix products. */ addbmm(batch1: Tensor, batch2: Tensor, options?: { beta?: ScalarLike; alpha?: ScalarLike }): Tensor;
  /** `addbmm(batch1, batch2, { beta = 1, alpha = 1 })`: `beta * input` plus `alpha` times the sum of a batch of matrix products. */ addbmm(batch1: Tensor, options: { batch2: Tensor; beta?: ScalarLike; alpha?: ScalarLike }): Tensor;
  /** `addbmm(batch1, batch2, { beta = 1, alpha = 1 })`: `beta * input` plus `alpha` times the sum of a batch of matrix products. */ addbmm(options: { batch1: Tensor; batch2: Tensor; beta?: ScalarLike; alpha?: ScalarLike }): Tensor;
  /** `addbmm_(batch1, batch2, { beta = 1, alpha = 1 })`: `beta * input` plus `alpha` times the sum of a batch of matrix products. This form works in place. */ addbmm_(batch1: Tensor, batch2: Tensor, options?: { beta?: ScalarLike; alpha?: ScalarLike }): this;
  /** `addbmm_(batch1, batch2, { beta = 1, alpha = 1 })`: `beta * input` plus `alpha` times the sum of a batch of matrix products. This form works in place. */ addbmm_(batch1: Tensor, options: { batch2: Tensor; beta?: ScalarLike; alpha?: ScalarLike }): this;
  /** `addbmm_(batch1, batch2, { beta = 1, alpha = 1 })`: `beta * input` plus `alpha` times the sum of a batch of matrix products. This form works in place. */ addbmm_(options: { batch1: Tensor; batch2: Tensor; beta?: ScalarLike; alpha?: ScalarLike }): this;
  /** `addcdiv(tensor1, tensor2, { value = 1 })`: `input + value * tensor1 / tensor2`. */ addcdiv(tensor1: Tensor, tensor2: Tensor, options?: { value?: ScalarLike }): Tensor;
  /** `addcdiv(tensor1, tensor2, { value = 1 })`: `input + value * tensor1 / tensor2`. */ addcdiv(tensor1: Tensor, options: { tensor2: Tensor; value?: ScalarLike }): Tensor;
  /** `addcdiv(tensor1, tensor2, { value = 1 })`: `input + value * tensor1 / tensor2`. */ addcdiv(options: { tensor1: Tensor; tensor2: Tensor; value?: ScalarLike }): Tensor;
  /** `addcdiv_(tensor1, tensor2, { value = 1 })`: `input + value * tensor1 / tensor2`. This form works in place. */ addcdiv_(tensor1: Tensor, tensor2: Tensor, options?: { value?: ScalarLike }): this;
  /** `addcdiv_(tensor1, tensor2, { value = 1 })`: `input + value * tensor1 / tensor2`. This form works in place. */ addcdiv_(tensor1: Tensor, options: { tensor2: Tensor; value?: ScalarLike }): this;
  /** `addcdiv_(tensor1, tensor2, { value = 1 })`: `input + value * tensor1 / tensor2`. This form works in place. */ addcdiv_(options: { tensor1: Tensor; tensor2: Tensor; value?: ScalarLike }): this;
  /** `addcmul(tensor1, tensor2, { value = 1 })`: `input + value * tensor1 * tensor2`. */ addcmul(tensor1: Tensor, tensor2: Tensor, options?: { value?: ScalarLike }): Tensor;
  /** `addcmul(tensor1, tensor2, { value = 1 })`: `input + value * tensor1 * tensor2`. */ addcmul(tensor1: Tensor, options: { tensor2: Tensor; value?: ScalarLike }): Tensor;
  /** `addcmul(tensor1, tensor2, { value = 1 })`: `input + value * tensor1 * tensor2`. */ addcmul(options: { tensor1: Tensor; tensor2: Tensor; value?: ScalarLike }): Tensor;
  /** `addcmul_(tensor1, tensor2, { value = 1 })`: `input + value * tensor1 * tensor2`. This form works in place. */ addcmul_(tensor1: Tensor, tensor2: Tensor, options?: { value?: ScalarLike }): this;
  /** `addcmul_(tensor1, tensor2, { value = 1 })`: `input + value * tensor1 * tensor2`. This form works in place. */ addcmul_(tensor1: Tensor, options: { tensor2: Tensor; value?: ScalarLike }): this;
  /** `addcmul_(tensor1, tensor2, { value = 1 })`: `input + value * tensor1 * tensor2`. This form works in place. */ addcmul_(options: { tensor1: Tensor; tensor2: Tensor; value?: ScalarLike }): this;
  /** `addmm(mat1, mat2, { beta = 1, alpha = 1 })`: `beta * input + alpha * (mat1 @ mat2)`. */ addmm(mat1: Tensor, mat2: Tensor, options?: { beta?: ScalarLike; alpha?: ScalarLike }): Tensor;
  /** `addmm(mat1, mat2, { beta = 1, alpha = 1 })`: `beta * input + alpha * (mat1 @ mat2)`. */ addmm(mat1: Tensor, options: { mat2: Tensor; beta?: ScalarLike; alpha?: ScalarLike }): Tensor;
  /** `addmm(mat1, mat2, { beta = 1, alpha = 1 })`: `beta * input + alpha * (mat1 @ mat2)`. */ addmm(options: { mat1: Tensor; mat2: Tensor; beta?: ScalarLike; alpha?: ScalarLike }): Tensor;
  /** `addmm_(mat1, mat2, { beta = 1, alpha = 1 })`: `beta * input + alpha * (mat1 @ mat2)`. This form works in place. */ addmm_(mat1: Tensor, mat2: Tensor, options?: { beta?: ScalarLike; alpha?: ScalarLike }): this;
  /** `addmm_(mat1, mat2, { beta = 1, alpha = 1 })`: `beta * input + alpha * (mat1 @ mat2)`. This form works in place. */ addmm_(mat1: Tensor, options: { mat2: Tensor; beta?: ScalarLike; alpha?: ScalarLike }): this;
  /** `addmm_(mat1, mat2, { beta = 1, alpha = 1 })`: `beta * input + alpha * (mat1 @ mat2)`. This form works in place. */ addmm_(options: { mat1: Tensor; mat2: Tensor; beta?: ScalarLike; alpha?: ScalarLike }): this;
  /** `addmv(mat, vec, { beta = 1, alpha = 1 })`: `beta * input + alpha * (mat @ vec)`. */ addmv(mat: Tensor, vec: Tensor, options?: { beta?: ScalarLike; alpha?: ScalarLike }): Tensor;
  /** `addmv(mat, vec, { beta = 1, alpha = 1 })`: `beta * input + alpha * (mat @ vec)`. */ addmv(mat: Tensor, options: { vec: Tensor; beta?: ScalarLike; alpha?: ScalarLike }): Tensor;
  /** `addmv(mat, vec, { beta = 1, alpha = 1 })`: `beta * input + alpha * (mat @ vec)`. */ addmv(options: { mat: Tensor; vec: Tensor; beta?: ScalarLike; alpha?: ScalarLike }): Tensor;
  /** `addmv_(mat, vec, { beta = 1, alpha = 1 })`: `beta * input + alpha * (mat @ vec)`. This form works in place. */ addmv_(mat: Tensor, vec: Tensor, options?: { beta?: ScalarLike; alpha?: ScalarLike }): this;
  /** `addmv_(mat, vec, { beta = 1, alpha = 1 })`: `beta * input + alpha * (mat @ vec)`. This form works in place. */ addmv_(mat: Tensor, options: { vec: Tensor; beta?: ScalarLike; alpha?: ScalarLike }): this;
  /** `addmv_(mat, vec, { beta = 1, alpha = 1 })`: `beta * input + alpha * (mat @ vec)`. This form works in place. */ addmv_(options: { mat: Tensor; vec: Tensor; beta?: ScalarLike; alpha?: ScalarLike }): this;
  /** `addr(vec1, vec2, { beta = 1, alpha = 1 })`: `beta * input + alpha * outer(vec1, vec2)`. */ addr(vec1: Tensor, vec2: Tensor, options?: { beta?: ScalarLike; alpha?: ScalarLike }): Tensor;
  /** `addr(vec1, vec2, { beta = 1, alpha = 1 })`: `beta * input + alpha * outer(vec1, vec2)`. */ addr(vec1: Tensor, options: { vec2: Tensor; beta?: ScalarLike; alpha?: ScalarLike }): Tensor;
  /** `addr(vec1, vec2, { beta = 1, alpha = 1 })`: `beta * input + alpha * outer(vec1, vec2)`. */ addr(options: { vec1: Tensor; vec2: Tensor; beta?: ScalarLike; alpha?: ScalarLike }): Tensor;
  /** `addr_(vec1, vec2, { beta = 1, alpha = 1 })`: `beta * input + alpha * outer(vec1, vec2)`. This form works in place. */ addr_(vec1: Tensor, vec2: Tensor, options?: { beta?: ScalarLike; alpha?: ScalarLike }): this;
  /** `addr_(vec1, vec2, { beta = 1, alpha = 1 })`: `beta * input + alpha * outer(vec1, vec2)`. This form works in place. */ addr_(vec1: Tensor, options: { vec2: Tensor; beta?: ScalarLike; alpha?: ScalarLike }): this;
  /** `addr_(vec1, vec2, { beta = 1, alpha = 1 })`: `beta * input + alpha * outer(vec1, vec2)`. This form works in place. */ addr_(options: { vec1: Tensor; vec2: Tensor; beta?: ScalarLike; alpha?: ScalarLike }): this;
  /** `adjoint()`: A view with the last two dimensions swapped, conjugated. */ adjoint(): Tensor;
  /** `all(dim, keepdim = false)`: Whether every element is nonzero, overall or along `dim`. */ all(dim: IntLike, keepdim?: boolean): Tensor;
  /** `all(dim, keepdim = false)`: Whether every element is nonzero, overall or along `dim`. */ all(dim: IntLike, options: { keepdim?: boolean }): Tensor;
  /** `all(dim, keepdim = false)`: Whether every element is nonzero, overall or along `dim`. */ all(options: { dim: IntLike; keepdim?: boolean }): Tensor;
  /** `all(dim = null, keepdim = false)`: Whether every element is nonzero, overall or along `dim`. */ all(dim?: readonly IntLike[] | null, keepdim?: boolean): Tensor;
  /** `all(dim = null, keepdim = false)`: Whether every element is nonzero, overall or along `dim`. */ all(dim: readonly IntLike[] | null, options: { keepdim?: boolean }): Tensor;
  /** `all(dim = null, keepdim = false)`: Whether every element is nonzero, overall or along `dim`. */ all(options: { dim?: readonly IntLike[] | null; keepdim?: boolean }): Tensor;
  /** `all()`: Whether every element is nonzero, overall or along `dim`. */ all(): Tensor;
  /** `allclose(other, rtol = 1e-05, atol = 1e-08, equal_nan = false)`: Whether `isclose` holds for every pair. */ allclose(other: Tensor, rtol?: FloatLike, atol?: FloatLike, equal_nan?: boolean): boolean;
  /** `allclose(other, rtol = 1e-05, atol = 1e-08, equal_nan = false)`: Whether `isclose` holds for every pair. */ allclose(other: Tensor, rtol: FloatLike, atol: FloatLike, options: { equal_nan?: boolean }): boolean;
  /** `allclose(other, rtol = 1e-05, atol = 1e-08, equal_nan = false)`: Whether `isclose` holds for every pair. */ allclose(other: Tensor, rtol: FloatLike, options: { atol?: FloatLike; equal_nan?: boolean }): boolean;
  /** `allclose(other, rtol = 1e-05, atol = 1e-08, equal_nan = false)`: Whether `isclose` holds for every pair. */ allclose(other: Tensor, options: { rtol?: FloatLike; atol?: FloatLike; equal_nan?: boolean }): boolean;
  /** `allclose(other, rtol = 1e-05, atol = 1e-08, equal_nan = false)`: Whether `isclose` holds for every pair. */ allclose(options: { other: Tensor; rtol?: FloatLike; atol?: FloatLike; equal_nan?: boolean }): boolean;
  /** `amax(dim = [], keepdim = false)`: The largest values along `dim`, without their indices. */ amax(dim?: IntLike | readonly IntLike[], keepdim?: boolean): Tensor;
  /** `amax(dim = [], keepdim = false)`: The largest values along `dim`, without their indices. */ amax(dim: IntLike | readonly IntLike[], options: { keepdim?: boolean }): Tensor;
  /** `amax(dim = [], keepdim = false)`: The largest values along `dim`, without their indices. */ amax(options: { dim?: IntLike | readonly IntLike[]; keepdim?: boolean }): Tensor;
  /** `amin(dim = [], keepdim = false)`: The smallest values along `dim`, without their indices. */ amin(dim?: IntLike | readonly IntLike[], keepdim?: boolean): Tensor;
  /** `amin(dim = [], keepdim = false)`: The smallest values along `dim`, without their indices. */ amin(dim: IntLike | readonly IntLike[], options: { keepdim?: boolean }): Tensor;
  /** `amin(dim = [], keepdim = false)`: The smallest values along `dim`, without their indices. */ amin(options: { dim?: IntLike | readonly IntLike[]; keepdim?: boolean }): Tensor;
  /** `aminmax({ dim = null, keepdim = false })`: The smallest and the largest values, in one pass. */ aminmax(options?: { dim?: IntLike | null; keepdim?: boolean }): NamedTensors<['min', 'max']>;
  /** `angle()`: The phase of each element, in radians. */ angle(): Tensor;
  /** `any(dim, keepdim = false)`: Whether some element is nonzero, overall or along `dim`. */ any(dim: IntLike, keepdim?: boolean): Tensor;
  /** `any(dim, keepdim = false)`: Whether some element is nonzero, overall or along `dim`. */ any(dim: IntLike, options: { keepdim?: boolean }): Tensor;
  /** `any(dim, keepdim = false)`: Whether some element is nonzero, overall or along `dim`. */ any(options: { dim: IntLike; keepdim?: boolean }): Tensor;
  /** `any(dim = null, keepdim = false)`: Whether some element is nonzero, overall or along `dim`. */ any(dim?: readonly IntLike[] | null, keepdim?: boolean): Tensor;
  /** `any(dim = null, keepdim = false)`: Whether some element is nonzero, overall or along `dim`. */ any(dim: readonly IntLike[] | null, options: { keepdim?: boolean }): Tensor;
  /** `any(dim = null, keepdim = false)`: Whether some element is nonzero, overall or along `dim`. */ any(options: { dim?: readonly IntLike[] | null; keepdim?: boolean }): Tensor;
  /** `any()`: Whether some element is nonzero, overall or along `dim`. */ any(): Tensor;
  /** `arccos()`: The inverse cosine of each element. Another name for `acos`. */ arccos(): Tensor;
  /** `arccos_()`: The inverse cosine of each element. Another name for `acos`. This form works in place. */ arccos_(): this;
  /** `arccosh()`: The inverse hyperbolic cosine of each element. Another name for `acosh`. */ arccosh(): Tensor;
  /** `arccosh_()`: The inverse hyperbolic cosine of each element. Another name for `acosh`. This form works in place. */ arccosh_(): this;
  /** `arcsin()`: The inverse sine of each element. Another name for `asin`. */ arcsin(): Tensor;
  /** `arcsin_()`: The inverse sine of each element. Another name for `asin`. This form works in place. */ arcsin_(): this;
  /** `arcsinh()`: The inverse hyperbolic sine of each element. Another name for `asinh`. */ arcsinh(): Tensor;
  /** `arcsinh_()`: The inverse hyperbolic sine of each element. Another name for `asinh`. This form works in place. */ arcsinh_(): this;
  /** `arctan()`: The inverse tangent of each element. Another name for `atan`. */ arctan(): Tensor;
  /** `arctan2(other)`: The angle of each point `(other, input)`, from -π to π. Another name for `atan2`. */ arctan2(other: Tensor): Tensor;
  /** `arctan2(other)`: The angle of each point `(other, input)`, from -π to π. Another name for `atan2`. */ arctan2(options: { other: Tensor }): Tensor;
  /** `arctan2_(other)`: The angle of each point `(other, input)`, from -π to π. Another name for `atan2`. This form works in place. */ arctan2_(other: Tensor): this;
  /** `arctan2_(other)`: The angle of each point `(other, input)`, from -π to π. Another name for `atan2`. This form works in place. */ arctan2_(options: { other: Tensor }): this;
  /** `arctan_()`: The inverse tangent of each element. Another name for `atan`. This form works in place. */ arctan_(): this;
  /** `arctanh()`: The inverse hyperbolic tangent of each element. Another name for `atanh`. */ arctanh(): Tensor;
  /** `arctanh_()`: The inverse hyperbolic tangent of each element. Another name for `atanh`. This form works in place. */ arctanh_(): this;
  /** `argmax(dim = null, keepdim = false)`: The index of the largest element, along `dim` or in the flattened tensor. */ argmax(dim?: IntLike | null, keepdim?: boolean): Tensor;
  /** `argmax(dim = null, keepdim = false)`: The index of the largest element, along `dim` or in the flattened tensor. */ argmax(dim: IntLike | null, options: { keepdim?: boolean }): Tensor;
  /** `argmax(dim = null, keepdim = false)`: The index of the largest element, along `dim` or in the flattened tensor. */ argmax(options: { dim?: IntLike | null; keepdim?: boolean }): Tensor;
  /** `argmin(dim = null, keepdim = false)`: The index of the smallest element, along `dim` or in the flattened tensor. */ argmin(dim?: IntLike | null, keepdim?: boolean): Tensor;
  /** `argmin(dim = null, keepdim = false)`: The index of the smallest element, along `dim` or in the flattened tensor. */ argmin(dim: IntLike | null, options: { keepdim?: boolean }): Tensor;
  /** `argmin(dim = null, keepdim = false)`: The index of the smallest element, along `dim` or in the flattened tensor. */ argmin(options: { dim?: IntLike | null; keepdim?: boolean }): Tensor;
  /** `argsort(dim = -1, descending = false)`: The indices that would sort along `dim`. */ argsort(dim?: IntLike, descending?: boolean): Tensor;
  /** `argsort(dim = -1, descending = false)`: The indices that would sort along `dim`. */ argsort(dim: IntLike, options: { descending?: boolean }): Tensor;
  /** `argsort(dim = -1, descending = false)`: The indices that would sort along `dim`. */ argsort(options: { dim?: IntLike; descending?: boolean }): Tensor;
  /** `argsort({ stable, dim = -1, descending = false })`: The indices that would sort along `dim`. */ argsort(options: { stable: boolean; dim?: IntLike; descending?: boolean }): Tensor;
  /** `argwhere()`: The indices of the nonzero elements, a row for each. */ argwhere(): Tensor;
  /** `as_strided(size, stride, storage_offset = null)`: A view of the same memory with any sizes, strides and offset. */ as_strided(size: readonly IntLike[], stride: readonly IntLike[], storage_offset?: IntLike | null): Tensor;
  /** `as_strided(size, stride, storage_offset = null)`: A view of the same memory with any sizes, strides and offset. */ as_strided(size: readonly IntLike[], stride: readonly IntLike[], options: { storage_offset?: IntLike | null }): Tensor;
  /** `as_strided(size, stride, storage_offset = null)`: A view of the same memory with any sizes, strides and offset. */ as_strided(size: readonly IntLike[], options: { stride: readonly IntLike[]; storage_offset?: IntLike | null }): Tensor;
  /** `as_strided(size, stride, storage_offset = null)`: A view of the same memory with any sizes, strides and offset. */ as_strided(options: { size: readonly IntLike[]; stride: readonly IntLike[]; storage_offset?: IntLike | null }): Tensor;
  /** `as_strided_(size, stride, storage_offset = null)`: A view of the same memory with any sizes, strides and offset. This form works in place. */ as_strided_(size: readonly IntLike[], stride: readonly IntLike[], storage_offset?: IntLike | null): this;
  /** `as_strided_(size, stride, storage_offset = null)`: A view of the same memory with any sizes, strides and offset. This form works in place. */ as_strided_(size: readonly IntLike[], stride: readonly IntLike[], options: { storage_offset?: IntLike | null }): this;
  /** `as_strided_(size, stride, storage_offset = null)`: A view of the same memory with any sizes, strides and offset. This form works in place. */ as_strided_(size: readonly IntLike[], options: { stride: readonly IntLike[]; storage_offset?: IntLike | null }): this;
  /** `as_strided_(size, stride, storage_offset = null)`: A view of the same memory with any sizes, strides and offset. This form works in place. */ as_strided_(options: { size: readonly IntLike[]; stride: readonly IntLike[]; storage_offset?: IntLike | null }): this;
  /** `as_strided_scatter(src, size, stride, storage_offset = null)`: A copy in which `src` replaces what `as_strided` would show. */ as_strided_scatter(src: Tensor, size: readonly IntLike[], stride: readonly IntLike[], storage_offset?: IntLike | null): Tensor;
  /** `as_strided_scatter(src, size, stride, storage_offset = null)`: A copy in which `src` replaces what `as_strided` would show. */ as_strided_scatter(src: Tensor, size: readonly IntLike[], stride: readonly IntLike[], options: { storage_offset?: IntLike | null }): Tensor;
  /** `as_strided_scatter(src, size, stride, storage_offset = null)`: A copy in which `src` replaces what `as_strided` would show. */ as_strided_scatter(src: Tensor, size: readonly IntLike[], options: { stride: readonly IntLike[]; storage_offset?: IntLike | null }): Tensor;
  /** `as_strided_scatter(src, size, stride, storage_offset = null)`: A copy in which `src` replaces what `as_strided` would show. */ as_strided_scatter(src: Tensor, options: { size: readonly IntLike[]; stride: readonly IntLike[]; storage_offset?: IntLike | null }): Tensor;
  /** `as_strided_scatter(src, size, stride, storage_offset = null)`: A copy in which `src` replaces what `as_strided` would show. */ as_strided_scatter(options: { src: Tensor; size: readonly IntLike[]; stride: readonly IntLike[]; storage_offset?: IntLike | null }): Tensor;
  /** `asin()`: The inverse sine of each element. */ asin(): Tensor;
  /** `asin_()`: The inverse sine of each element. This form works in place. */ asin_(): this;
  /** `asinh()`: The inverse hyperbolic sine of each element. */ asinh(): Tensor;
  /** `asinh_()`: The inverse hyperbolic sine of each element. This form works in place. */ asinh_(): this;
  /** `atan()`: The inverse tangent of each element. */ atan(): Tensor;
  /** `atan2(other)`: The angle of each point `(other, input)`, from -π to π. */ atan2(other: Tensor): Tensor;
  /** `atan2(other)`: The angle of each point `(other, input)`, from -π to π. */ atan2(options: { other: Tensor }): Tensor;
  /** `atan2_(other)`: The angle of each point `(other, input)`, from -π to π. This form works in place. */ atan2_(other: Tensor): this;
  /** `atan2_(other)`: The angle of each point `(other, input)`, from -π to π. This form works in place. */ atan2_(options: { other: Tensor }): this;
  /** `atan_()`: The inverse tangent of each element. This form works in place. */ atan_(): this;
  /** `atanh()`: The inverse hyperbolic tangent of each element. */ atanh(): Tensor;
  /** `atanh_()`: The inverse hyperbolic tangent of each element. This form works in place. */ atanh_(): this;
  /** `baddbmm(batch1, batch2, { beta = 1, alpha = 1 })`: `beta * input + alpha * bmm(batch1, batch2)`. */ baddbmm(batch1: Tensor, batch2: Tensor, options?: { beta?: ScalarLike; alpha?: ScalarLike }): Tensor;
  /** `baddbmm(batch1, batch2, { beta = 1, alpha = 1 })`: `beta * input + alpha * bmm(batch1, batch2)`. */ baddbmm(batch1: Tensor, options: { batch2: Tensor; beta?: ScalarLike; alpha?: ScalarLike }): Tensor;
  /** `baddbmm(batch1, batch2, { beta = 1, alpha = 1 })`: `beta * input + alpha * bmm(batch1, batch2)`. */ baddbmm(options: { batch1: Tensor; batch2: Tensor; beta?: ScalarLike; alpha?: ScalarLike }): Tensor;
  /** `baddbmm_(batch1, batch2, { beta = 1, alpha = 1 })`: `beta * input + alpha * bmm(batch1, batch2)`. This form works in place. */ baddbmm_(batch1: Tensor, batch2: Tensor, options?: { beta?: ScalarLike; alpha?: ScalarLike }): this;
  /** `baddbmm_(batch1, batch2, { beta = 1, alpha = 1 })`: `beta * input + alpha * bmm(batch1, batch2)`. This form works in place. */ baddbmm_(batch1: Tensor, options: { batch2: Tensor; beta?: ScalarLike; alpha?: ScalarLike }): this;
  /** `baddbmm_(batch1, batch2, { beta = 1, alpha = 1 })`: `beta * input + alpha * bmm(batch1, batch2)`. This form works in place. */ baddbmm_(options: { batch1: Tensor; batch2: Tensor; beta?: ScalarLike; alpha?: ScalarLike }): this;
  /** `bernoulli({ generator = null })`: Draws ones with the given probabilities, and otherwise zeros. */ bernoulli(options?: { generator?: GeneratorBase | null }): Tensor;
  /** `bernoulli(p, { generator = null })`: Draws ones with the given probabilities, and otherwise zeros. */ bernoulli(p: FloatLike, options?: { generator?: GeneratorBase | null }): Tensor;
  /** `bernoulli(p, { generator = null })`: Draws ones with the given probabilities, and otherwise zeros. */ bernoulli(options: { p: FloatLike; generator?: GeneratorBase | null }): Tensor;
  /** `bernoulli_(p, { generator = null })`: Draws ones with the given probabilities, and otherwise zeros. This form works in place. */ bernoulli_(p: Tensor, options?: { generator?: GeneratorBase | null }): this;
  /** `bernoulli_(p, { generator = null })`: Draws ones with the given probabilities, and otherwise zeros. This form works in place. */ bernoulli_(options: { p: Tensor; generator?: GeneratorBase | null }): this;
  /** `bernoulli_(p = 0.5, { generator = null })`: Draws ones with the given probabilities, and otherwise zeros. This form works in place. */ bernoulli_(p?: FloatLike, options?: { generator?: GeneratorBase | null }): this;
  /** `bernoulli_(p = 0.5, { generator = null })`: Draws ones with the given probabilities, and otherwise zeros. This form works in place. */ bernoulli_(options: { p?: FloatLike; generator?: GeneratorBase | null }): this;
  /** `bincount(weights = null, minlength = 0)`: How often each integer from 0 up occurs, or the sum of its weights. */ bincount(weights?: Tensor | null, minlength?: IntLike): Tensor;
  /** `bincount(weights = null, minlength = 0)`: How often each integer from 0 up occurs, or the sum of its weights. */ bincount(weights: Tensor | null, options: { minlength?: IntLike }): Tensor;
  /** `bincount(weights = null, minlength = 0)`: How often each integer from 0 up occurs, or the sum of its weights. */ bincount(options: { weights?: Tensor | null; minlength?: IntLike }): Tensor;
  /** `bitwise_and(other)`: `input & other`, for integers or booleans. */ bitwise_and(other: Tensor): Tensor;
  /** `bitwise_and(other)`: `input & other`, for integers or booleans. */ bitwise_and(options: { other: Tensor }): Tensor;
  /** `bitwise_and(other)`: `input & other`, for integers or booleans. */ bitwise_and(other: ScalarLike): Tensor;
  /** `bitwise_and(other)`: `input & other`, for integers or booleans. */ bitwise_and(options: { other: ScalarLike }): Tensor;
  /** `bitwise_and_(other)`: `input & other`, for integers or booleans. This form works in place. */ bitwise_and_(other: Tensor): this;
  /** `bitwise_and_(other)`: `input & other`, for integers or booleans. This form works in place. */ bitwise_and_(options: { other: Tensor }): this;
  /** `bitwise_and_(other)`: `input & other`, for integers or booleans. This form works in place. */ bitwise_and_(other: ScalarLike): this;
  /** `bitwise_and_(other)`: `input & other`, for integers or booleans. This form works in place. */ bitwise_and_(options: { other: ScalarLike }): this;
  /** `bitwise_left_shift(other)`: `input << other`, for integers. */ bitwise_left_shift(other: Tensor): Tensor;
  /** `bitwise_left_shift(other)`: `input << other`, for integers. */ bitwise_left_shift(options: { other: Tensor }): Tensor;
  /** `bitwise_left_shift(other)`: `input << other`, for integers. */ bitwise_left_shift(other: ScalarLike): Tensor;
  /** `bitwise_left_shift(other)`: `input << other`, for integers. */ bitwise_left_shift(options: { other: ScalarLike }): Tensor;
  /** `bitwise_left_shift_(other)`: `input << other`, for integers. This form works in place. */ bitwise_left_shift_(other: Tensor): this;
  /** `bitwise_left_shift_(other)`: `input << other`, for integers. This form works in place. */ bitwise_left_shift_(options: { other: Tensor }): this;
  /** `bitwise_left_shift_(other)`: `input << other`, for integers. This form works in place. */ bitwise_left_shift_(other: ScalarLike): this;
  /** `bitwise_left_shift_(other)`: `input << other`, for integers. This form works in place. */ bitwise_left_shift_(options: { other: ScalarLike }): this;
  /** `bitwise_not()`: `~input`, for integers or booleans. */ bitwise_not(): Tensor;
  /** `bitwise_not_()`: `~input`, for integers or booleans. This form works in place. */ bitwise_not_(): this;
  /** `bitwise_or(other)`: `input | other`, for integers or booleans. */ bitwise_or(other: Tensor): Tensor;
  /** `bitwise_or(other)`: `input | other`, for integers or booleans. */ bitwise_or(options: { other: Tensor }): Tensor;
  /** `bitwise_or(other)`: `input | other`, for integers or booleans. */ bitwise_or(other: ScalarLike): Tensor;
  /** `bitwise_or(other)`: `input | other`, for integers or booleans. */ bitwise_or(options: { other: ScalarLike }): Tensor;
  /** `bitwise_or_(other)`: `input | other`, for integers or booleans. This form works in place. */ bitwise_or_(other: Tensor): this;
  /** `bitwise_or_(other)`: `input | other`, for integers or booleans. This form works in place. */ bitwise_or_(options: { other: Tensor }): this;
  /** `bitwise_or_(other)`: `input | other`, for integers or booleans. This form works in place. */ bitwise_or_(other: ScalarLike): this;
  /** `bitwise_or_(other)`: `input | other`, for integers or booleans. This form works in place. */ bitwise_or_(options: { other: ScalarLike }): this;
  /** `bitwise_right_shift(other)`: `input >> other`, for integers. */ bitwise_right_shift(other: Tensor): Tensor;
  /** `bitwise_right_shift(other)`: `input >> other`, for integers. */ bitwise_right_shift(options: { other: Tensor }): Tensor;
  /** `bitwise_right_shift(other)`: `input >> other`, for integers. */ bitwise_right_shift(other: ScalarLike): Tensor;
  /** `bitwise_right_shift(other)`: `input >> other`, for integers. */ bitwise_right_shift(options: { other: ScalarLike }): Tensor;
  /** `bitwise_right_shift_(other)`: `input >> other`, for integers. This form works in place. */ bitwise_right_shift_(other: Tensor): this;
  /** `bitwise_right_shift_(other)`: `input >> other`, for integers. This form works in place. */ bitwise_right_shift_(options: { other: Tensor }): this;
  /** `bitwise_right_shift_(other)`: `input >> other`, for integers. This form works in place. */ bitwise_right_shift_(other: ScalarLike): this;
  /** `bitwise_right_shift_(other)`: `input >> other`, for integers. This form works in place. */ bitwise_right_shift_(options: { other: ScalarLike }): this;
  /** `bitwise_xor(other)`: `input ^ other`, for integers or booleans. */ bitwise_xor(other: Tensor): Tensor;
  /** `bitwise_xor(other)`: `input ^ other`, for integers or booleans. */ bitwise_xor(options: { other: Tensor }): Tensor;
  /** `bitwise_xor(other)`: `input ^ other`, for integers or booleans. */ bitwise_xor(other: ScalarLike): Tensor;
  /** `bitwise_xor(other)`: `input ^ other`, for integers or booleans. */ bitwise_xor(options: { other: ScalarLike }): Tensor;
  /** `bitwise_xor_(other)`: `input ^ other`, for integers or booleans. This form works in place. */ bitwise_xor_(other: Tensor): this;
  /** `bitwise_xor_(other)`: `input ^ other`, for integers or booleans. This form works in place. */ bitwise_xor_(options: { other: Tensor }): this;
  /** `bitwise_xor_(other)`: `input ^ other`, for integers or booleans. This form works in place. */ bitwise_xor_(other: ScalarLike): this;
  /** `bitwise_xor_(other)`: `input ^ other`, for integers or booleans. This form works in place. */ bitwise_xor_(options: { other: ScalarLike }): this;
  /** `bmm(mat2)`: The products of two equally long batches of matrices. */ bmm(mat2: Tensor): Tensor;
  /** `bmm(mat2)`: The products of two equally long batches of matrices. */ bmm(options: { mat2: Tensor }): Tensor;
  /** `broadcast_to(size)`: A view expanded to a shape, without copying. */ broadcast_to(size: readonly IntLike[]): Tensor;
  /** `broadcast_to(size)`: A view expanded to a shape, without copying. */ broadcast_to(options: { size: readonly IntLike[] }): Tensor;
  /** `broadcast_to(size)`: A view expanded to a shape, without copying. */ broadcast_to(...size: IntLike[]): Tensor;
  /** `cauchy_(median = 0, sigma = 1, { generator = null })`: Fills with draws from a Cauchy distribution. */ cauchy_(median?: FloatLike, sigma?: FloatLike, options?: { generator?: GeneratorBase | null }): this;
  /** `cauchy_(median = 0, sigma = 1, { generator = null })`: Fills with draws from a Cauchy distribution. */ cauchy_(median: FloatLike, options: { sigma?: FloatLike; generator?: GeneratorBase | null }): this;
  /** `cauchy_(median = 0, sigma = 1, { generator = null })`: Fills with draws from a Cauchy distribution. */ cauchy_(options: { median?: FloatLike; sigma?: FloatLike; generator?: GeneratorBase | null }): this;
  /** `ceil()`: Rounds each element up. */ ceil(): Tensor;
  /** `ceil_()`: Rounds each element up. This form works in place. */ ceil_(): this;
  /** `cholesky_inverse(upper = false)`: The inverse of a matrix, from its Cholesky factor. */ cholesky_inverse(upper?: boolean): Tensor;
  /** `cholesky_inverse(upper = false)`: The inverse of a matrix, from its Cholesky factor. */ cholesky_inverse(options: { upper?: boolean }): Tensor;
  /** `cholesky_solve(input2, upper = false)`: Solves linear systems, given the right-hand sides and then the Cholesky factor. */ cholesky_solve(input2: Tensor, upper?: boolean): Tensor;
  /** `cholesky_solve(input2, upper = false)`: Solves linear systems, given the right-hand sides and then the Cholesky factor. */ cholesky_solve(input2: Tensor, options: { upper?: boolean }): Tensor;
  /** `cholesky_solve(input2, upper = false)`: Solves linear systems, given the right-hand sides and then the Cholesky factor. */ cholesky_solve(options: { input2: Tensor; upper?: boolean }): Tensor;
  /** `chunk(chunks, dim = 0)`: Views of up to `chunks` consecutive pieces, equal but for the last. */ chunk(chunks: IntLike, dim?: IntLike): Tensor[];
  /** `chunk(chunks, dim = 0)`: Views of up to `chunks` consecutive pieces, equal but for the last. */ chunk(chunks: IntLike, options: { dim?: IntLike }): Tensor[];
  /** `chunk(chunks, dim = 0)`: Views of up to `chunks` consecutive pieces, equal but for the last. */ chunk(options: { chunks: IntLike; dim?: IntLike }): Tensor[];
  /** `clamp(min = null, max = null)`: Limits each element to the range from `min` to `max`. */ clamp(min?: Tensor | null, max?: Tensor | null): Tensor;
  /** `clamp(min = null, max = null)`: Limits each element to the range from `min` to `max`. */ clamp(min: Tensor | null, options: { max?: Tensor | null }): Tensor;
  /** `clamp(min = null, max = null)`: Limits each element to the range from `min` to `max`. */ clamp(options: { min?: Tensor | null; max?: Tensor | null }): Tensor;
  /** `clamp(min = null, max = null)`: Limits each element to the range from `min` to `max`. */ clamp(min?: ScalarLike | null, max?: ScalarLike | null): Tensor;
  /** `clamp(min = null, max = null)`: Limits each element to the range from `min` to `max`. */ clamp(min: ScalarLike | null, options: { max?: ScalarLike | null }): Tensor;
  /** `clamp(min = null, max = null)`: Limits each element to the range from `min` to `max`. */ clamp(options: { min?: ScalarLike | null; max?: ScalarLike | null }): Tensor;
  /** `clamp_(min = null, max = null)`: Limits each element to the range from `min` to `max`. This form works in place. */ clamp_(min?: Tensor | null, max?: Tensor | null): this;
  /** `clamp_(min = null, max = null)`: Limits each element to the range from `min` to `max`. This form works in place. */ clamp_(min: Tensor | null, options: { max?: Tensor | null }): this;
  /** `clamp_(min = null, max = null)`: Limits each element to the range from `min` to `max`. This form works in place. */ clamp_(options: { min?: Tensor | null; max?: Tensor | null }): this;
  /** `clamp_(min = null, max = null)`: Limits each element to the range from `min` to `max`. This form works in place. */ clamp_(min?: ScalarLike | null, max?: ScalarLike | null): this;
  /** `clamp_(min = null, max = null)`: Limits each element to the range from `min` to `max`. This form works in place. */ clamp_(min: ScalarLike | null, options: { max?: ScalarLike | null }): this;
  /** `clamp_(min = null, max = null)`: Limits each element to the range from `min` to `max`. This form works in place. */ clamp_(options: { min?: ScalarLike | null; max?: ScalarLike | null }): this;
  /** `clamp_max(max)`: Limits each element to at most `max`. */ clamp_max(max: Tensor): Tensor;
  /** `clamp_max(max)`: Limits each element to at most `max`. */ clamp_max(options: { max: Tensor }): Tensor;
  /** `clamp_max(max)`: Limits each element to at most `max`. */ clamp_max(max: ScalarLike): Tensor;
  /** `clamp_max(max)`: Limits each element to at most `max`. */ clamp_max(options: { max: ScalarLike }): Tensor;
  /** `clamp_max_(max)`: Limits each element to at most `max`. This form works in place. */ clamp_max_(max: Tensor): this;
  /** `clamp_max_(max)`: Limits each element to at most `max`. This form works in place. */ clamp_max_(options: { max: Tensor }): this;
  /** `clamp_max_(max)`: Limits each element to at most `max`. This form works in place. */ clamp_max_(max: ScalarLike): this;
  /** `clamp_max_(max)`: Limits each element to at most `max`. This form works in place. */ clamp_max_(options: { max: ScalarLike }): this;
  /** `clamp_min(min)`: Limits each element to at least `min`. */ clamp_min(min: Tensor): Tensor;
  /** `clamp_min(min)`: Limits each element to at least `min`. */ clamp_min(options: { min: Tensor }): Tensor;
  /** `clamp_min(min)`: Limits each element to at least `min`. */ clamp_min(min: ScalarLike): Tensor;
  /** `clamp_min(min)`: Limits each element to at least `min`. */ clamp_min(options: { min: ScalarLike }): Tensor;
  /** `clamp_min_(min)`: Limits each element to at least `min`. This form works in place. */ clamp_min_(min: Tensor): this;
  /** `clamp_min_(min)`: Limits each element to at least `min`. This form works in place. */ clamp_min_(options: { min: Tensor }): this;
  /** `clamp_min_(min)`: Limits each element to at least `min`. This form works in place. */ clamp_min_(min: ScalarLike): this;
  /** `clamp_min_(min)`: Limits each element to at least `min`. This form works in place. */ clamp_min_(options: { min: ScalarLike }): this;
  /** `clip(min = null, max = null)`: Limits each element to the range from `min` to `max`. Another name for `clamp`. */ clip(min?: Tensor | null, max?: Tensor | null): Tensor;
  /** `clip(min = null, max = null)`: Limits each element to the range from `min` to `max`. Another name for `clamp`. */ clip(min: Tensor | null, options: { max?: Tensor | null }): Tensor;
  /** `clip(min = null, max = null)`: Limits each element to the range from `min` to `max`. Another name for `clamp`. */ clip(options: { min?: Tensor | null; max?: Tensor | null }): Tensor;
  /** `clip(min = null, max = null)`: Limits each element to the range from `min` to `max`. Another name for `clamp`. */ clip(min?: ScalarLike | null, max?: ScalarLike | null): Tensor;
  /** `clip(min = null, max = null)`: Limits each element to the range from `min` to `max`. Another name for `clamp`. */ clip(min: ScalarLike | null, options: { max?: ScalarLike | null }): Tensor;
  /** `clip(min = null, max = null)`: Limits each element to the range from `min` to `max`. Another name for `clamp`. */ clip(options: { min?: ScalarLike | null; max?: ScalarLike | null }): Tensor;
  /** `clip_(min = null, max = null)`: Limits each element to the range from `min` to `max`. Another name for `clamp`. This form works in place. */ clip_(min?: Tensor | null, max?: Tensor | null): this;
  /** `clip_(min = null, max = null)`: Limits each element to the range from `min` to `max`. Another name for `clamp`. This form works in place. */ clip_(min: Tensor | null, options: { max?: Tensor | null }): this;
  /** `clip_(min = null, max = null)`: Limits each element to the range from `min` to `max`. Another name for `clamp`. This form works in place. */ clip_(options: { min?: Tensor | null; max?: Tensor | null }): this;
  /** `clip_(min = null, max = null)`: Limits each element to the range from `min` to `max`. Another name for `clamp`. This form works in place. */ clip_(min?: ScalarLike | null, max?: ScalarLike | null): this;
  /** `clip_(min = null, max = null)`: Limits each element to the range from `min` to `max`. Another name for `clamp`. This form works in place. */ clip_(min: ScalarLike | null, options: { max?: ScalarLike | null }): this;
  /** `clip_(min = null, max = null)`: Limits each element to the range from `min` to `max`. Another name for `clamp`. This form works in place. */ clip_(options: { min?: ScalarLike | null; max?: ScalarLike | null }): this;
  /** `clone({ memory_format = null })`: A copy that autograd follows. */ clone(options?: { memory_format?: MemoryFormat | null }): Tensor;
  /** `conj()`: A view of the complex conjugates. */ conj(): Tensor;
  /** `conj_physical()`: The complex conjugates, computed at once. */ conj_physical(): Tensor;
  /** `conj_physical_()`: The complex conjugates, computed at once. This form works in place. */ conj_physical_(): this;
  /** `contiguous({ memory_format = torch.contiguous_format })`: This tensor if its memory is in the order of the format, and otherwise a copy that is. */ contiguous(options?: { memory_format?: MemoryFormat }): Tensor;
  /** `copy_(src, non_blocking = false)`: Overwrites the elements with those of `src`, broadcast and converted. */ copy_(src: Tensor | Scalar, non_blocking?: boolean): this;
  /** `copy_(src, non_blocking = false)`: Overwrites the elements with those of `src`, broadcast and converted. */ copy_(src: Tensor | Scalar, options: { non_blocking?: boolean }): this;
  /** `copy_(src, non_blocking = false)`: Overwrites the elements with those of `src`, broadcast and converted. */ copy_(options: { src: Tensor | Scalar; non_blocking?: boolean }): this;
  /** `copysign(other)`: The size of `input` with the sign of `other`. */ copysign(other: Tensor): Tensor;
  /** `copysign(other)`: The size of `input` with the sign of `other`. */ copysign(options: { other: Tensor }): Tensor;
  /** `copysign(other)`: The size of `input` with the sign of `other`. */ copysign(other: ScalarLike): Tensor;
  /** `copysign(other)`: The size of `input` with the sign of `other`. */ copysign(options: { other: ScalarLike }): Tensor;
  /** `copysign_(other)`: The size of `input` with the sign of `other`. This form works in place. */ copysign_(other: Tensor): this;
  /** `copysign_(other)`: The size of `input` with the sign of `other`. This form works in place. */ copysign_(options: { other: Tensor }): this;
  /** `copysign_(other)`: The size of `input` with the sign of `other`. This form works in place. */ copysign_(other: ScalarLike): this;
  /** `copysign_(other)`: The size of `input` with the sign of `other`. This form works in place. */ copysign_(options: { other: ScalarLike }): this;
  /** `corrcoef()`: The matrix of Pearson correlations between the rows. */ corrcoef(): Tensor;
  /** `cos()`: The cosine of each element. */ cos(): Tensor;
  /** `cos_()`: The cosine of each element. This form works in place. */ cos_(): this;
  /** `cosh()`: The hyperbolic cosine of each element. */ cosh(): Tensor;
  /** `cosh_()`: The hyperbolic cosine of each element. This form works in place. */ cosh_(): this;
  /** `count_nonzero(dim)`: The number of nonzero elements, overall or along `dim`. */ count_nonzero(dim: readonly IntLike[]): Tensor;
  /** `count_nonzero(dim)`: The number of nonzero elements, overall or along `dim`. */ count_nonzero(options: { dim: readonly IntLike[] }): Tensor;
  /** `count_nonzero(dim)`: The number of nonzero elements, overall or along `dim`. */ count_nonzero(...dim: IntLike[]): Tensor;
  /** `count_nonzero(dim = null)`: The number of nonzero elements, overall or along `dim`. */ count_nonzero(dim?: IntLike | null): Tensor;
  /** `count_nonzero(dim = null)`: The number of nonzero elements, overall or along `dim`. */ count_nonzero(options: { dim?: IntLike | null }): Tensor;
  /** `cov({ correction = 1, fweights = null, aweights = null })`: The matrix of covariances between the rows. */ cov(options?: { correction?: IntLike; fweights?: Tensor | null; aweights?: Tensor | null }): Tensor;
  /** `cross(other, dim = null)`: The cross product along `dim`, by default the first of size 3. */ cross(other: Tensor, dim?: IntLike | null): Tensor;
  /** `cross(other, dim = null)`: The cross product along `dim`, by default the first of size 3. */ cross(other: Tensor, options: { dim?: IntLike | null }): Tensor;
  /** `cross(other, dim = null)`: The cross product along `dim`, by default the first of size 3. */ cross(options: { other: Tensor; dim?: IntLike | null }): Tensor;
  /** `cummax(dim)`: The running maximum along `dim`, and where each was found. */ cummax(dim: IntLike): NamedTensors<['values', 'indices']>;
  /** `cummax(dim)`: The running maximum along `dim`, and where each was found. */ cummax(options: { dim: IntLike }): NamedTensors<['values', 'indices']>;
  /** `cummin(dim)`: The running minimum along `dim`, and where each was found. */ cummin(dim: IntLike): NamedTensors<['values', 'indices']>;
  /** `cummin(dim)`: The running minimum along `dim`, and where each was found. */ cummin(options: { dim: IntLike }): NamedTensors<['values', 'indices']>;
  /** `cumprod(dim, { dtype = null })`: The running product along `dim`. */ cumprod(dim: IntLike, options?: { dtype?: DType | null }): Tensor;
  /** `cumprod(dim, { dtype = null })`: The running product along `dim`. */ cumprod(options: { dim: IntLike; dtype?: DType | null }): Tensor;
  /** `cumprod_(dim, { dtype = null })`: The running product along `dim`. This form works in place. */ cumprod_(dim: IntLike, options?: { dtype?: DType | null }): this;
  /** `cumprod_(dim, { dtype = null })`: The running product along `dim`. This form works in place. */ cumprod_(options: { dim: IntLike; dtype?: DType | null }): this;
  /** `cumsum(dim, { dtype = null })`: The running sum along `dim`. */ cumsum(dim: IntLike, options?: { dtype?: DType | null }): Tensor;
  /** `cumsum(dim, { dtype = null })`: The running sum along `dim`. */ cumsum(options: { dim: IntLike; dtype?: DType | null }): Tensor;
  /** `cumsum_(dim, { dtype = null })`: The running sum along `dim`. This form works in place. */ cumsum_(dim: IntLike, options?: { dtype?: DType | null }): this;
  /** `cumsum_(dim, { dtype = null })`: The running sum along `dim`. This form works in place. */ cumsum_(options: { dim: IntLike; dtype?: DType | null }): this;
  /** `deg2rad()`: Degrees to radians. */ deg2rad(): Tensor;
  /** `deg2rad_()`: Degrees to radians. This form works in place. */ deg2rad_(): this;
  /** `det()`: The determinant. Another name for `linalg.det`. */ det(): Tensor;
  /** `detach()`: The same memory, outside autograd. */ detach(): Tensor;
  /** `detach_()`: The same memory, outside autograd. This form works in place. */ detach_(): this;
  /** `diag(diagonal = 0)`: A matrix with a vector on its diagonal, or the diagonal of a matrix. */ diag(diagonal?: IntLike): Tensor;
  /** `diag(diagonal = 0)`: A matrix with a vector on its diagonal, or the diagonal of a matrix. */ diag(options: { diagonal?: IntLike }): Tensor;
  /** `diag_embed(offset = 0, dim1 = -2, dim2 = -1)`: Matrices with the last dimension's values on their diagonals. */ diag_embed(offset?: IntLike, dim1?: IntLike, dim2?: IntLike): Tensor;
  /** `diag_embed(offset = 0, dim1 = -2, dim2 = -1)`: Matrices with the last dimension's values on their diagonals. */ diag_embed(offset: IntLike, dim1: IntLike, options: { dim2?: IntLike }): Tensor;
  /** `diag_embed(offset = 0, dim1 = -2, dim2 = -1)`: Matrices with the last dimension's values on their diagonals. */ diag_embed(offset: IntLike, options: { dim1?: IntLike; dim2?: IntLike }): Tensor;
  /** `diag_embed(offset = 0, dim1 = -2, dim2 = -1)`: Matrices with the last dimension's values on their diagonals. */ diag_embed(options: { offset?: IntLike; dim1?: IntLike; dim2?: IntLike }): Tensor;
  /** `diagflat(offset = 0)`: A matrix with all the elements on its diagonal. */ diagflat(offset?: IntLike): Tensor;
  /** `diagflat(offset = 0)`: A matrix with all the elements on its diagonal. */ diagflat(options: { offset?: IntLike }): Tensor;
  /** `diagonal(offset = 0, dim1 = 0, dim2 = 1)`: A view of the diagonal between two dimensions, as the last dimension. */ diagonal(offset?: IntLike, dim1?: IntLike, dim2?: IntLike): Tensor;
  /** `diagonal(offset = 0, dim1 = 0, dim2 = 1)`: A view of the diagonal between two dimensions, as the last dimension. */ diagonal(offset: IntLike, dim1: IntLike, options: { dim2?: IntLike }): Tensor;
  /** `diagonal(offset = 0, dim1 = 0, dim2 = 1)`: A view of the diagonal between two dimensions, as the last dimension. */ diagonal(offset: IntLike, options: { dim1?: IntLike; dim2?: IntLike }): Tensor;
  /** `diagonal(offset = 0, dim1 = 0, dim2 = 1)`: A view of the diagonal between two dimensions, as the last dimension. */ diagonal(options: { offset?: IntLike; dim1?: IntLike; dim2?: IntLike }): Tensor;
  /** `diagonal_scatter(src, offset = 0, dim1 = 0, dim2 = 1)`: A copy in which `src` replaces the diagonal. */ diagonal_scatter(src: Tensor, offset?: IntLike, dim1?: IntLike, dim2?: IntLike): Tensor;
  /** `diagonal_scatter(src, offset = 0, dim1 = 0, dim2 = 1)`: A copy in which `src` replaces the diagonal. */ diagonal_scatter(src: Tensor, offset: IntLike, dim1: IntLike, options: { dim2?: IntLike }): Tensor;
  /** `diagonal_scatter(src, offset = 0, dim1 = 0, dim2 = 1)`: A copy in which `src` replaces the diagonal. */ diagonal_scatter(src: Tensor, offset: IntLike, options: { dim1?: IntLike; dim2?: IntLike }): Tensor;
  /** `diagonal_scatter(src, offset = 0, dim1 = 0, dim2 = 1)`: A copy in which `src` replaces the diagonal. */ diagonal_scatter(src: Tensor, options: { offset?: IntLike; dim1?: IntLike; dim2?: IntLike }): Tensor;
  /** `diagonal_scatter(src, offset = 0, dim1 = 0, dim2 = 1)`: A copy in which `src` replaces the diagonal. */ diagonal_scatter(options: { src: Tensor; offset?: IntLike; dim1?: IntLike; dim2?: IntLike }): Tensor;
  /** `diff(n = 1, dim = -1, prepend = null, append = null)`: The differences between neighbours along `dim`, taken `n` times. */ diff(n?: IntLike, dim?: IntLike, prepend?: Tensor | null, append?: Tensor | null): Tensor;
  /** `diff(n = 1, dim = -1, prepend = null, append = null)`: The differences between neighbours along `dim`, taken `n` times. */ diff(n: IntLike, dim: IntLike, prepend: Tensor | null, options: { append?: Tensor | null }): Tensor;
  /** `diff(n = 1, dim = -1, prepend = null, append = null)`: The differences between neighbours along `dim`, taken `n` times. */ diff(n: IntLike, dim: IntLike, options: { prepend?: Tensor | null; append?: Tensor | null }): Tensor;
  /** `diff(n = 1, dim = -1, prepend = null, append = null)`: The differences between neighbours along `dim`, taken `n` times. */ diff(n: IntLike, options: { dim?: IntLike; prepend?: Tensor | null; append?: Tensor | null }): Tensor;
  /** `diff(n = 1, dim = -1, prepend = null, append = null)`: The differences between neighbours along `dim`, taken `n` times. */ diff(options: { n?: IntLike; dim?: IntLike; prepend?: Tensor | null; append?: Tensor | null }): Tensor;
  /** `digamma()`: The derivative of `lgamma`. */ digamma(): Tensor;
  /** `digamma_()`: The derivative of `lgamma`. This form works in place. */ digamma_(): this;
  /** `dist(other, p = 2)`: The p-norm of `input - other`. */ dist(other: Tensor, p?: ScalarLike): Tensor;
  /** `dist(other, p = 2)`: The p-norm of `input - other`. */ dist(other: Tensor, options: { p?: ScalarLike }): Tensor;
  /** `dist(other, p = 2)`: The p-norm of `input - other`. */ dist(options: { other: Tensor; p?: ScalarLike }): Tensor;
  /** `div(other)`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. */ div(other: Tensor | Scalar): Tensor;
  /** `div(other)`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. */ div(options: { other: Tensor | Scalar }): Tensor;
  /** `div(other, { rounding_mode })`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. */ div(other: Tensor | Scalar, options: { rounding_mode: string | null }): Tensor;
  /** `div(other, { rounding_mode })`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. */ div(options: { other: Tensor | Scalar; rounding_mode: string | null }): Tensor;
  /** `div_(other)`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. This form works in place. */ div_(other: Tensor | Scalar): this;
  /** `div_(other)`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. This form works in place. */ div_(options: { other: Tensor | Scalar }): this;
  /** `div_(other, { rounding_mode })`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. This form works in place. */ div_(other: Tensor | Scalar, options: { rounding_mode: string | null }): this;
  /** `div_(other, { rounding_mode })`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. This form works in place. */ div_(options: { other: Tensor | Scalar; rounding_mode: string | null }): this;
  /** `divide(other)`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. Another name for `div`. */ divide(other: Tensor | Scalar): Tensor;
  /** `divide(other)`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. Another name for `div`. */ divide(options: { other: Tensor | Scalar }): Tensor;
  /** `divide(other, { rounding_mode })`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. Another name for `div`. */ divide(other: Tensor | Scalar, options: { rounding_mode: string | null }): Tensor;
  /** `divide(other, { rounding_mode })`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. Another name for `div`. */ divide(options: { other: Tensor | Scalar; rounding_mode: string | null }): Tensor;
  /** `divide_(other)`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. Another name for `div`. This form works in place. */ divide_(other: Tensor | Scalar): this;
  /** `divide_(other)`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. Another name for `div`. This form works in place. */ divide_(options: { other: Tensor | Scalar }): this;
  /** `divide_(other, { rounding_mode })`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. Another name for `div`. This form works in place. */ divide_(other: Tensor | Scalar, options: { rounding_mode: string | null }): this;
  /** `divide_(other, { rounding_mode })`: `input / other`; a `rounding_mode` of `'trunc'` or `'floor'` makes it whole. Another name for `div`. This form works in place. */ divide_(options: { other: Tensor | Scalar; rounding_mode: string | null }): this;
  /** `dot(tensor)`: The dot product of two vectors. */ dot(tensor: Tensor): Tensor;
  /** `dot(tensor)`: The dot product of two vectors. */ dot(options: { tensor: Tensor }): Tensor;
  /** `dsplit(sections)`: Views of pieces along the third dimension. */ dsplit(sections: IntLike): Tensor[];
  /** `dsplit(sections)`: Views of pieces along the third dimension. */ dsplit(options: { sections: IntLike }): Tensor[];
  /** `dsplit(indices)`: Views of pieces along the third dimension. */ dsplit(indices: readonly IntLike[]): Tensor[];
  /** `dsplit(indices)`: Views of pieces along the third dimension. */ dsplit(options: { indices: readonly IntLike[] }): Tensor[];
  /** `dsplit(indices)`: Views of pieces along the third dimension. */ dsplit(...indices: IntLike[]): Tensor[];
  /** `eq(other)`: Where `input` equals `other`. */ eq(other: Tensor): Tensor;
  /** `eq(other)`: Where `input` equals `other`. */ eq(options: { other: Tensor }): Tensor;
  /** `eq(other)`: Where `input` equals `other`. */ eq(other: ScalarLike): Tensor;
  /** `eq(other)`: Where `input` equals `other`. */ eq(options: { other: ScalarLike }): Tensor;
  /** `eq_(other)`: Where `input` equals `other`. This form works in place. */ eq_(other: Tensor): this;
  /** `eq_(other)`: Where `input` equals `other`. This form works in place. */ eq_(options: { other: Tensor }): this;
  /** `eq_(other)`: Where `input` equals `other`. This form works in place. */ eq_(other: ScalarLike): this;
  /** `eq_(other)`: Where `input` equals `other`. This form works in place. */ eq_(options: { other: ScalarLike }): this;
  /** `equal(other)`: Whether two tensors have the same shape and elements. */ equal(other: Tensor): boolean;
  /** `equal(other)`: Whether two tensors have the same shape and elements. */ equal(options: { other: Tensor }): boolean;
  /** `erf()`: The error function of each element. */ erf(): Tensor;
  /** `erf_()`: The error function of each element. This form works in place. */ erf_(): this;
  /** `erfc()`: `1 - erf(input)`, accurate for large values. */ erfc(): Tensor;
  /** `erfc_()`: `1 - erf(input)`, accurate for large values. This form works in place. */ erfc_(): this;
  /** `erfinv()`: The inverse of the error function. */ erfinv(): Tensor;
  /** `erfinv_()`: The inverse of the error function. This form works in place. */ erfinv_(): this;
  /** `exp()`: e to the power of each element. */ exp(): Tensor;
  /** `exp2()`: 2 to the power of each element. */ exp2(): Tensor;
  /** `exp2_()`: 2 to the power of each element. This form works in place. */ exp2_(): this;
  /** `exp_()`: e to the power of each element. This form works in place. */ exp_(): this;
  /** `expand(size, { implicit = false })`: A view that repeats dimensions of size 1; -1 keeps a size. */ expand(size: readonly IntLike[], options?: { implicit?: boolean }): Tensor;
  /** `expand(size, { implicit = false })`: A view that repeats dimensions of size 1; -1 keeps a size. */ expand(options: { size: readonly IntLike[]; implicit?: boolean }): Tensor;
  /** `expand(size, { implicit = false })`: A view that repeats dimensions of size 1; -1 keeps a size. */ expand(...size: IntLike[]): Tensor;
  /** `expand(size, { implicit = false })`: A view that repeats dimensions of size 1; -1 keeps a size. */ expand(...args: [...size: IntLike[], options: { implicit?: boolean }]): Tensor;
  /** `expand_as(other)`: `expand` to the shape of `other`. */ expand_as(other: Tensor): Tensor;
  /** `expand_as(other)`: `expand` to the shape of `other`. */ expand_as(options: { other: Tensor }): Tensor;
  /** `expm1()`: `exp(input) - 1`, accurate near zero. */ expm1(): Tensor;
  /** `expm1_()`: `exp(input) - 1`, accurate near zero. This form works in place. */ expm1_(): this;
  /** `exponential_(lambd = 1, { generator = null })`: Fills with draws from an exponential distribution of rate `lambd`. */ exponential_(lambd?: FloatLike, options?: { generator?: GeneratorBase | null }): this;
  /** `exponential_(lambd = 1, { generator = null })`: Fills with draws from an exponential distribution of rate `lambd`. */ exponential_(options: { lambd?: FloatLike; generator?: GeneratorBase | null }): this;
  /** `fill_(value)`: Sets every element to one value. This form works in place. */ fill_(value: Tensor): this;
  /** `fill_(value)`: Sets every element to one value. This form works in place. */ fill_(options: { value: Tensor }): this;
  /** `fill_(value)`: Sets every element to one value. This form works in place. */ fill_(value: ScalarLike): this;
  /** `fill_(value)`: Sets every element to one value. This form works in place. */ fill_(options: { value: ScalarLike }): this;
  /** `fill_diagonal_(fill_value, wrap = false)`: Sets the main diagonal to one value, in place. */ fill_diagonal_(fill_value: ScalarLike, wrap?: boolean): this;
  /** `fill_diagonal_(fill_value, wrap = false)`: Sets the main diagonal to one value, in place. */ fill_diagonal_(fill_value: ScalarLike, options: { wrap?: boolean }): this;
  /** `fill_diagonal_(fill_value, wrap = false)`: Sets the main diagonal to one value, in place. */ fill_diagonal_(options: { fill_value: ScalarLike; wrap?: boolean }): this;
  /** `fix()`: Rounds each element towards zero. Another name for `trunc`. */ fix(): Tensor;
  /** `fix_()`: Rounds each element towards zero. Another name for `trunc`. This form works in place. */ fix_(): this;
  /** `flatten(start_dim = 0, end_dim = -1)`: Merges the dimensions from `start_dim` to `end_dim` into one. */ flatten(start_dim?: IntLike, end_dim?: IntLike): Tensor;
  /** `flatten(start_dim = 0, end_dim = -1)`: Merges the dimensions from `start_dim` to `end_dim` into one. */ flatten(start_dim: IntLike, options: { end_dim?: IntLike }): Tensor;
  /** `flatten(start_dim = 0, end_dim = -1)`: Merges the dimensions from `start_dim` to `end_dim` into one. */ flatten(options: { start_dim?: IntLike; end_dim?: IntLike }): Tensor;
  /** `flip(dims)`: A copy with the order reversed along each of `dims`. */ flip(dims: readonly IntLike[]): Tensor;
  /** `flip(dims)`: A copy with the order reversed along each of `dims`. */ flip(options: { dims: readonly IntLike[] }): Tensor;
  /** `flip(dims)`: A copy with the order reversed along each of `dims`. */ flip(...dims: IntLike[]): Tensor;
  /** `fliplr()`: A copy with the columns reversed. */ fliplr(): Tensor;
  /** `flipud()`: A copy with the rows reversed. */ flipud(): Tensor;
  /** `float_power(exponent)`: `pow`, computed in double precision. */ float_power(exponent: Tensor): Tensor;
  /** `float_power(exponent)`: `pow`, computed in double precision. */ float_power(options: { exponent: Tensor }): Tensor;
  /** `float_power(exponent)`: `pow`, computed in double precision. */ float_power(exponent: ScalarLike): Tensor;
  /** `float_power(exponent)`: `pow`, computed in double precision. */ float_power(options: { exponent: ScalarLike }): Tensor;
  /** `float_power_(exponent)`: `pow`, computed in double precision. This form works in place. */ float_power_(exponent: Tensor): this;
  /** `float_power_(exponent)`: `pow`, computed in double precision. This form works in place. */ float_power_(options: { exponent: Tensor }): this;
  /** `float_power_(exponent)`: `pow`, computed in double precision. This form works in place. */ float_power_(exponent: ScalarLike): this;
  /** `float_power_(exponent)`: `pow`, computed in double precision. This form works in place. */ float_power_(options: { exponent: ScalarLike }): this;
  /** `floor()`: Rounds each element down. */ floor(): Tensor;
  /** `floor_()`: Rounds each element down. This form works in place. */ floor_(): this;
  /** `floor_divide(other)`: `input / other`, rounded down. */ floor_divide(other: Tensor | Scalar): Tensor;
  /** `floor_divide(other)`: `input / other`, rounded down. */ floor_divide(options: { other: Tensor | Scalar }): Tensor;
  /** `floor_divide_(other)`: `input / other`, rounded down. This form works in place. */ floor_divide_(other: Tensor | Scalar): this;
  /** `floor_divide_(other)`: `input / other`, rounded down. This form works in place. */ floor_divide_(options: { other: Tensor | Scalar }): this;
  /** `fmax(other)`: The larger of each pair, ignoring a NaN. */ fmax(other: Tensor): Tensor;
  /** `fmax(other)`: The larger of each pair, ignoring a NaN. */ fmax(options: { other: Tensor }): Tensor;
  /** `fmin(other)`: The smaller of each pair, ignoring a NaN. */ fmin(other: Tensor): Tensor;
  /** `fmin(other)`: The smaller of each pair, ignoring a NaN. */ fmin(options: { other: Tensor }): Tensor;
  /** `fmod(other)`: The remainder of a division, with the sign of `input`. */ fmod(other: Tensor): Tensor;
  /** `fmod(other)`: The remainder of a division, with the sign of `input`. */ fmod(options: { other: Tensor }): Tensor;
  /** `fmod(other)`: The remainder of a division, with the sign of `input`. */ fmod(other: ScalarLike): Tensor;
  /** `fmod(other)`: The remainder of a division, with the sign of `input`. */ fmod(options: { other: ScalarLike }): Tensor;
  /** `fmod_(other)`: The remainder of a division, with the sign of `input`. This form works in place. */ fmod_(other: Tensor): this;
  /** `fmod_(other)`: The remainder of a division, with the sign of `input`. This form works in place. */ fmod_(options: { other: Tensor }): this;
  /** `fmod_(other)`: The remainder of a division, with the sign of `input`. This form works in place. */ fmod_(other: ScalarLike): this;
  /** `fmod_(other)`: The remainder of a division, with the sign of `input`. This form works in place. */ fmod_(options: { other: ScalarLike }): this;
  /** `frac()`: What remains of each element without its whole part. */ frac(): Tensor;
  /** `frac_()`: What remains of each element without its whole part. This form works in place. */ frac_(): this;
  /** `frexp()`: Splits each element into a mantissa and an exponent of 2. */ frexp(): NamedTensors<['mantissa', 'exponent']>;
  /** `gather(dim, index, { sparse_grad = false })`: Picks, for each position of `index`, the element that it names along `dim`. */ gather(dim: IntLike, index: Tensor, options?: { sparse_grad?: boolean }): Tensor;
  /** `gather(dim, index, { sparse_grad = false })`: Picks, for each position of `index`, the element that it names along `dim`. */ gather(dim: IntLike, options: { index: Tensor; sparse_grad?: boolean }): Tensor;
  /** `gather(dim, index, { sparse_grad = false })`: Picks, for each position of `index`, the element that it names along `dim`. */ gather(options: { dim: IntLike; index: Tensor; sparse_grad?: boolean }): Tensor;
  /** `gcd(other)`: The greatest common divisor of each pair. */ gcd(other: Tensor): Tensor;
  /** `gcd(other)`: The greatest common divisor of each pair. */ gcd(options: { other: Tensor }): Tensor;
  /** `gcd_(other)`: The greatest common divisor of each pair. This form works in place. */ gcd_(other: Tensor): this;
  /** `gcd_(other)`: The greatest common divisor of each pair. This form works in place. */ gcd_(options: { other: Tensor }): this;
  /** `ge(other)`: Where `input` is at least `other`. */ ge(other: Tensor): Tensor;
  /** `ge(other)`: Where `input` is at least `other`. */ ge(options: { other: Tensor }): Tensor;
  /** `ge(other)`: Where `input` is at least `other`. */ ge(other: ScalarLike): Tensor;
  /** `ge(other)`: Where `input` is at least `other`. */ ge(options: { other: ScalarLike }): Tensor;
  /** `ge_(other)`: Where `input` is at least `other`. This form works in place. */ ge_(other: Tensor): this;
  /** `ge_(other)`: Where `input` is at least `other`. This form works in place. */ ge_(options: { other: Tensor }): this;
  /** `ge_(other)`: Where `input` is at least `other`. This form works in place. */ ge_(other: ScalarLike): this;
  /** `ge_(other)`: Where `input` is at least `other`. This form works in place. */ ge_(options: { other: ScalarLike }): this;
  /** `geometric_(p, { generator = null })`: Fills with the numbers of trials up to a first success of probability `p`. */ geometric_(p: FloatLike, options?: { generator?: GeneratorBase | null }): this;
  /** `geometric_(p, { generator = null })`: Fills with the numbers of trials up to a first success of probability `p`. */ geometric_(options: { p: FloatLike; generator?: GeneratorBase | null }): this;
  /** `geqrf()`: The QR factors, with Q packed as Householder reflectors. */ geqrf(): NamedTensors<['a', 'tau']>;
  /** `ger(vec2)`: The matrix of the products of every two elements of two vectors. Another name for `outer`. */ ger(vec2: Tensor): Tensor;
  /** `ger(vec2)`: The matrix of the products of every two elements of two vectors. Another name for `outer`. */ ger(options: { vec2: Tensor }): Tensor;
  /** `get_device()`: The index of the tensor's GPU, or -1 on the CPU. */ get_device(): number;
  /** `greater(other)`: Where `input` is greater than `other`. Another name for `gt`. */ greater(other: Tensor): Tensor;
  /** `greater(other)`: Where `input` is greater than `other`. Another name for `gt`. */ greater(options: { other: Tensor }): Tensor;
  /** `greater(other)`: Where `input` is greater than `other`. Another name for `gt`. */ greater(other: ScalarLike): Tensor;
  /** `greater(other)`: Where `input` is greater than `other`. Another name for `gt`. */ greater(options: { other: ScalarLike }): Tensor;
  /** `greater_(other)`: Where `input` is greater than `other`. Another name for `gt`. This form works in place. */ greater_(other: Tensor): this;
  /** `greater_(other)`: Where `input` is greater than `other`. Another name for `gt`. This form works in place. */ greater_(options: { other: Tensor }): this;
  /** `greater_(other)`: Where `input` is greater than `other`. Another name for `gt`. This form works in place. */ greater_(other: ScalarLike): this;
  /** `greater_(other)`: Where `input` is greater than `other`. Another name for `gt`. This form works in place. */ greater_(options: { other: ScalarLike }): this;
  /** `greater_equal(other)`: Where `input` is at least `other`. Another name for `ge`. */ greater_equal(other: Tensor): Tensor;
  /** `greater_equal(other)`: Where `input` is at least `other`. Another name for `ge`. */ greater_equal(options: { other: Tensor }): Tensor;
  /** `greater_equal(other)`: Where `input` is at least `other`. Another name for `ge`. */ greater_equal(other: ScalarLike): Tensor;
  /** `greater_equal(other)`: Where `input` is at least `other`. Another name for `ge`. */ greater_equal(options: { other: ScalarLike }): Tensor;
  /** `greater_equal_(other)`: Where `input` is at least `other`. Another name for `ge`. This form works in place. */ greater_equal_(other: Tensor): this;
  /** `greater_equal_(other)`: Where `input` is at least `other`. Another name for `ge`. This form works in place. */ greater_equal_(options: { other: Tensor }): this;
  /** `greater_equal_(other)`: Where `input` is at least `other`. Another name for `ge`. This form works in place. */ greater_equal_(other: ScalarLike): this;
  /** `greater_equal_(other)`: Where `input` is at least `other`. Another name for `ge`. This form works in place. */ greater_equal_(options: { other: ScalarLike }): this;
  /** `gt(other)`: Where `input` is greater than `other`. */ gt(other: Tensor): Tensor;
  /** `gt(other)`: Where `input` is greater than `other`. */ gt(options: { other: Tensor }): Tensor;
  /** `gt(other)`: Where `input` is greater than `other`. */ gt(other: ScalarLike): Tensor;
  /** `gt(other)`: Where `input` is greater than `other`. */ gt(options: { other: ScalarLike }): Tensor;
  /** `gt_(other)`: Where `input` is greater than `other`. This form works in place. */ gt_(other: Tensor): this;
  /** `gt_(other)`: Where `input` is greater than `other`. This form works in place. */ gt_(options: { other: Tensor }): this;
  /** `gt_(other)`: Where `input` is greater than `other`. This form works in place. */ gt_(other: ScalarLike): this;
  /** `gt_(other)`: Where `input` is greater than `other`. This form works in place. */ gt_(options: { other: ScalarLike }): this;
  /** `hardshrink(lambd = 0.5)`: Zeroes the elements within `lambd` of zero. */ hardshrink(lambd?: ScalarLike): Tensor;
  /** `hardshrink(lambd = 0.5)`: Zeroes the elements within `lambd` of zero. */ hardshrink(options: { lambd?: ScalarLike }): Tensor;
  /** `hash_tensor(dim = [], { keepdim = false, mode = 0 })`: A hash of the elements, overall or along `dim`. */ hash_tensor(dim?: IntLike | readonly IntLike[], options?: { keepdim?: boolean; mode?: IntLike }): Tensor;
  /** `hash_tensor(dim = [], { keepdim = false, mode = 0 })`: A hash of the elements, overall or along `dim`. */ hash_tensor(options: { dim?: IntLike | readonly IntLike[]; keepdim?: boolean; mode?: IntLike }): Tensor;
  /** `hash_tensor(dim = [], { keepdim = false, mode = 0 })`: A hash of the elements, overall or along `dim`. */ hash_tensor(...dim: IntLike[]): Tensor;
  /** `hash_tensor(dim = [], { keepdim = false, mode = 0 })`: A hash of the elements, overall or along `dim`. */ hash_tensor(...args: [...dim: IntLike[], options: { keepdim?: boolean; mode?: IntLike }]): Tensor;
  /** `heaviside(values)`: 0 for a negative element, 1 for a positive one, and `values` at zero. */ heaviside(values: Tensor): Tensor;
  /** `heaviside(values)`: 0 for a negative element, 1 for a positive one, and `values` at zero. */ heaviside(options: { values: Tensor }): Tensor;
  /** `heaviside_(values)`: 0 for a negative element, 1 for a positive one, and `values` at zero. This form works in place. */ heaviside_(values: Tensor): this;
  /** `heaviside_(values)`: 0 for a negative element, 1 for a positive one, and `values` at zero. This form works in place. */ heaviside_(options: { values: Tensor }): this;
  /** `histc(bins = 100, min = 0, max = 0)`: Counts the elements in equal bins from `min` to `max`, or over their own range. */ histc(bins?: IntLike, min?: ScalarLike, max?: ScalarLike): Tensor;
  /** `histc(bins = 100, min = 0, max = 0)`: Counts the elements in equal bins from `min` to `max`, or over their own range. */ histc(bins: IntLike, min: ScalarLike, options: { max?: ScalarLike }): Tensor;
  /** `histc(bins = 100, min = 0, max = 0)`: Counts the elements in equal bins from `min` to `max`, or over their own range. */ histc(bins: IntLike, options: { min?: ScalarLike; max?: ScalarLike }): Tensor;
  /** `histc(bins = 100, min = 0, max = 0)`: Counts the elements in equal bins from `min` to `max`, or over their own range. */ histc(options: { bins?: IntLike; min?: ScalarLike; max?: ScalarLike }): Tensor;
  /** `histogram(bins, { weight = null, density = false })`: Counts the elements in bins, and gives the bins' edges too. */ histogram(bins: Tensor, options?: { weight?: Tensor | null; density?: boolean }): NamedTensors<['hist', 'bin_edges']>;
  /** `histogram(bins, { weight = null, density = false })`: Counts the elements in bins, and gives the bins' edges too. */ histogram(options: { bins: Tensor; weight?: Tensor | null; density?: boolean }): NamedTensors<['hist', 'bin_edges']>;
  /** `histogram(bins = 100, { range = null, weight = null, density = false })`: Counts the elements in bins, and gives the bins' edges too. */ histogram(bins?: IntLike, options?: { range?: readonly FloatLike[] | null; weight?: Tensor | null; density?: boolean }): NamedTensors<['hist', 'bin_edges']>;
  /** `histogram(bins = 100, { range = null, weight = null, density = false })`: Counts the elements in bins, and gives the bins' edges too. */ histogram(options: { bins?: IntLike; range?: readonly FloatLike[] | null; weight?: Tensor | null; density?: boolean }): NamedTensors<['hist', 'bin_edges']>;
  /** `hsplit(sections)`: Views of pieces along the columns. */ hsplit(sections: IntLike): Tensor[];
  /** `hsplit(sections)`: Views of pieces along the columns. */ hsplit(options: { sections: IntLike }): Tensor[];
  /** `hsplit(indices)`: Views of pieces along the columns. */ hsplit(indices: readonly IntLike[]): Tensor[];
  /** `hsplit(indices)`: Views of pieces along the columns. */ hsplit(options: { indices: readonly IntLike[] }): Tensor[];
  /** `hsplit(indices)`: Views of pieces along the columns. */ hsplit(...indices: IntLike[]): Tensor[];
  /** `hypot(other)`: `sqrt(input² + other²)`. */ hypot(other: Tensor): Tensor;
  /** `hypot(other)`: `sqrt(input² + other²)`. */ hypot(options: { other: Tensor }): Tensor;
  /** `hypot_(other)`: `sqrt(input² + other²)`. This form works in place. */ hypot_(other: Tensor): this;
  /** `hypot_(other)`: `sqrt(input² + other²)`. This form works in place. */ hypot_(options: { other: Tensor }): this;
  /** `i0()`: The modified Bessel function of the first kind, of order 0. */ i0(): Tensor;
  /** `i0_()`: The modified Bessel function of the first kind, of order 0. This form works in place. */ i0_(): this;
  /** `igamma(other)`: The regularized lower incomplete gamma function. */ igamma(other: Tensor): Tensor;
  /** `igamma(other)`: The regularized lower incomplete gamma function. */ igamma(options: { other: Tensor }): Tensor;
  /** `igamma_(other)`: The regularized lower incomplete gamma function. This form works in place. */ igamma_(other: Tensor): this;
  /** `igamma_(other)`: The regularized lower incomplete gamma function. This form works in place. */ igamma_(options: { other: Tensor }): this;
  /** `igammac(other)`: The regularized upper incomplete gamma function. */ igammac(other: Tensor): Tensor;
  /** `igammac(other)`: The regularized upper incomplete gamma function. */ igammac(options: { other: Tensor }): Tensor;
  /** `igammac_(other)`: The regularized upper incomplete gamma function. This form works in place. */ igammac_(other: Tensor): this;
  /** `igammac_(other)`: The regularized upper incomplete gamma function. This form works in place. */ igammac_(options: { other: Tensor }): this;
  /** `index_add(dim, index, source, { alpha = 1 })`: Adds the slices of `source`, times `alpha`, to those that `index` names along `dim`. */ index_add(dim: IntLike, index: Tensor, source: Tensor, options?: { alpha?: ScalarLike }): Tensor;
  /** `index_add(dim, index, source, { alpha = 1 })`: Adds the slices of `source`, times `alpha`, to those that `index` names along `dim`. */ index_add(dim: IntLike, index: Tensor, options: { source: Tensor; alpha?: ScalarLike }): Tensor;
  /** `index_add(dim, index, source, { alpha = 1 })`: Adds the slices of `source`, times `alpha`, to those that `index` names along `dim`. */ index_add(dim: IntLike, options: { index: Tensor; source: Tensor; alpha?: ScalarLike }): Tensor;
  /** `index_add(dim, index, source, { alpha = 1 })`: Adds the slices of `source`, times `alpha`, to those that `index` names along `dim`. */ index_add(options: { dim: IntLike; index: Tensor; source: Tensor; alpha?: ScalarLike }): Tensor;
  /** `index_add_(dim, index, source, { alpha = 1 })`: Adds the slices of `source`, times `alpha`, to those that `index` names along `dim`. This form works in place. */ index_add_(dim: IntLike, index: Tensor, source: Tensor, options?: { alpha?: ScalarLike }): this;
  /** `index_add_(dim, index, source, { alpha = 1 })`: Adds the slices of `source`, times `alpha`, to those that `index` names along `dim`. This form works in place. */ index_add_(dim: IntLike, index: Tensor, options: { source: Tensor; alpha?: ScalarLike }): this;
  /** `index_add_(dim, index, source, { alpha = 1 })`: Adds the slices of `source`, times `alpha`, to those that `index` names along `dim`. This form works in place. */ index_add_(dim: IntLike, options: { index: Tensor; source: Tensor; alpha?: ScalarLike }): this;
  /** `index_add_(dim, index, source, { alpha = 1 })`: Adds the slices of `source`, times `alpha`, to those that `index` names along `dim`. This form works in place. */ index_add_(options: { dim: IntLike; index: Tensor; source: Tensor; alpha?: ScalarLike }): this;
  /** `index_copy(dim, index, source)`: Puts the slices of `source` in the places that `index` names along `dim`. */ index_copy(dim: IntLike, index: Tensor, source: Tensor): Tensor;
  /** `index_copy(dim, index, source)`: Puts the slices of `source` in the places that `index` names along `dim`. */ index_copy(dim: IntLike, index: Tensor, options: { source: Tensor }): Tensor;
  /** `index_copy(dim, index, source)`: Puts the slices of `source` in the places that `index` names along `dim`. */ index_copy(dim: IntLike, options: { index: Tensor; source: Tensor }): Tensor;
  /** `index_copy(dim, index, source)`: Puts the slices of `source` in the places that `index` names along `dim`. */ index_copy(options: { dim: IntLike; index: Tensor; source: Tensor }): Tensor;
  /** `index_copy_(dim, index, source)`: Puts the slices of `source` in the places that `index` names along `dim`. This form works in place. */ index_copy_(dim: IntLike, index: Tensor, source: Tensor): this;
  /** `index_copy_(dim, index, source)`: Puts the slices of `source` in the places that `index` names along `dim`. This form works in place. */ index_copy_(dim: IntLike, index: Tensor, options: { source: Tensor }): this;
  /** `index_copy_(dim, index, source)`: Puts the slices of `source` in the places that `index` names along `dim`. This form works in place. */ index_copy_(dim: IntLike, options: { index: Tensor; source: Tensor }): this;
  /** `index_copy_(dim, index, source)`: Puts the slices of `source` in the places that `index` names along `dim`. This form works in place. */ index_copy_(options: { dim: IntLike; index: Tensor; source: Tensor }): this;
  /** `index_fill(dim, index, value)`: Sets the slices that `index` names along `dim` to one value. */ index_fill(dim: IntLike, index: Tensor, value: Tensor): Tensor;
  /** `index_fill(dim, index, value)`: Sets the slices that `index` names along `dim` to one value. */ index_fill(dim: IntLike, index: Tensor, options: { value: Tensor }): Tensor;
  /** `index_fill(dim, index, value)`: Sets the slices that `index` names along `dim` to one value. */ index_fill(dim: IntLike, options: { index: Tensor; value: Tensor }): Tensor;
  /** `index_fill(dim, index, value)`: Sets the slices that `index` names along `dim` to one value. */ index_fill(options: { dim: IntLike; index: Tensor; value: Tensor }): Tensor;
  /** `index_fill(dim, index, value)`: Sets the slices that `index` names along `dim` to one value. */ index_fill(dim: IntLike, index: Tensor, value: ScalarLike): Tensor;
  /** `index_fill(dim, index, value)`: Sets the slices that `index` names along `dim` to one value. */ index_fill(dim: IntLike, index: Tensor, options: { value: ScalarLike }): Tensor;
  /** `index_fill(dim, index, value)`: Sets the slices that `index` names along `dim` to one value. */ index_fill(dim: IntLike, options: { index: Tensor; value: ScalarLike }): Tensor;
  /** `index_fill(dim, index, value)`: Sets the slices that `index` names along `dim` to one value. */ index_fill(options: { dim: IntLike; index: Tensor; value: ScalarLike }): Tensor;
  /** `index_fill_(dim, index, value)`: Sets the slices that `index` names along `dim` to one value. This form works in place. */ index_fill_(dim: IntLike, index: Tensor, value: Tensor): this;
  /** `index_fill_(dim, index, value)`: Sets the slices that `index` names along `dim` to one value. This form works in place. */ index_fill_(dim: IntLike, index: Tensor, options: { value: Tensor }): this;
  /** `index_fill_(dim, index, value)`: Sets the slices that `index` names along `dim` to one value. This form works in place. */ index_fill_(dim: IntLike, options: { index: Tensor; value: Tensor }): this;
  /** `index_fill_(dim, index, value)`: Sets the slices that `index` names along `dim` to one value. This form works in place. */ index_fill_(options: { dim: IntLike; index: Tensor; value: Tensor }): this;
  /** `index_fill_(dim, index, value)`: Sets the slices that `index` names along `dim` to one value. This form works in place. */ index_fill_(dim: IntLike, index: Tensor, value: ScalarLike): this;
  /** `index_fill_(dim, index, value)`: Sets the slices that `index` names along `dim` to one value. This form works in place. */ index_fill_(dim: IntLike, index: Tensor, options: { value: ScalarLike }): this;
  /** `index_fill_(dim, index, value)`: Sets the slices that `index` names along `dim` to one value. This form works in place. */ index_fill_(dim: IntLike, options: { index: Tensor; value: ScalarLike }): this;
  /** `index_fill_(dim, index, value)`: Sets the slices that `index` names along `dim` to one value. This form works in place. */ index_fill_(options: { dim: IntLike; index: Tensor; value: ScalarLike }): this;
  /** `index_put(indices, values, accumulate = false)`: Writes or adds `values` at the positions in a list of index tensors. */ index_put(indices: readonly (Tensor | null)[], values: Tensor, accumulate?: boolean): Tensor;
  /** `index_put(indices, values, accumulate = false)`: Writes or adds `values` at the positions in a list of index tensors. */ index_put(indices: readonly (Tensor | null)[], values: Tensor, options: { accumulate?: boolean }): Tensor;
  /** `index_put(indices, values, accumulate = false)`: Writes or adds `values` at the positions in a list of index tensors. */ index_put(indices: readonly (Tensor | null)[], options: { values: Tensor; accumulate?: boolean }): Tensor;
  /** `index_put(indices, values, accumulate = false)`: Writes or adds `values` at the positions in a list of index tensors. */ index_put(options: { indices: readonly (Tensor | null)[]; values: Tensor; accumulate?: boolean }): Tensor;
  /** `index_put_(indices, values, accumulate = false)`: Writes or adds `values` at the positions in a list of index tensors. This form works in place. */ index_put_(indices: readonly (Tensor | null)[], values: Tensor, accumulate?: boolean): this;
  /** `index_put_(indices, values, accumulate = false)`: Writes or adds `values` at the positions in a list of index tensors. This form works in place. */ index_put_(indices: readonly (Tensor | null)[], values: Tensor, options: { accumulate?: boolean }): this;
  /** `index_put_(indices, values, accumulate = false)`: Writes or adds `values` at the positions in a list of index tensors. This form works in place. */ index_put_(indices: readonly (Tensor | null)[], options: { values: Tensor; accumulate?: boolean }): this;
  /** `index_put_(indices, values, accumulate = false)`: Writes or adds `values` at the positions in a list of index tensors. This form works in place. */ index_put_(options: { indices: readonly (Tensor | null)[]; values: Tensor; accumulate?: boolean }): this;
  /** `index_reduce(dim, index, source, reduce, { include_self = true })`: Merges slices of `source` into those that `index` names, by `'prod'`, `'mean'`, `'amax'` or `'amin'`. */ index_reduce(dim: IntLike, index: Tensor, source: Tensor, reduce: string, options?: { include_self?: boolean }): Tensor;
  /** `index_reduce(dim, index, source, reduce, { include_self = true })`: Merges slices of `source` into those that `index` names, by `'prod'`, `'mean'`, `'amax'` or `'amin'`. */ index_reduce(dim: IntLike, index: Tensor, source: Tensor, options: { reduce: string; include_self?: boolean }): Tensor;
  /** `index_reduce(dim, index, source, reduce, { include_self = true })`: Merges slices of `source` into those that `index` names, by `'prod'`, `'mean'`, `'amax'` or `'amin'`. */ index_reduce(dim: IntLike, index: Tensor, options: { source: Tensor; reduce: string; include_self?: boolean }): Tensor;
  /** `index_reduce(dim, index, source, reduce, { include_self = true })`: Merges slices of `source` into those that `index` names, by `'prod'`, `'mean'`, `'amax'` or `'amin'`. */ index_reduce(dim: IntLike, options: { index: Tensor; source: Tensor; reduce: string; include_self?: boolean }): Tensor;
  /** `index_reduce(dim, index, source, reduce, { include_self = true })`: Merges slices of `source` into those that `index` names, by `'prod'`, `'mean'`, `'amax'` or `'amin'`. */ index_reduce(options: { dim: IntLike; index: Tensor; source: Tensor; reduce: string; include_self?: boolean }): Tensor;
  /** `index_reduce_(dim, index, source, reduce, { include_self = true })`: Merges slices of `source` into those that `index` names, by `'prod'`, `'mean'`, `'amax'` or `'amin'`. This form works in place. */ index_reduce_(dim: IntLike, index: Tensor, source: Tensor, reduce: string, options?: { include_self?: boolean }): this;
  /** `index_reduce_(dim, index, source, reduce, { include_self = true })`: Merges slices of `source` into those that `index` names, by `'prod'`, `'mean'`, `'amax'` or `'amin'`. This form works in place. */ index_reduce_(dim: IntLike, index: Tensor, source: Tensor, options: { reduce: string; include_self?: boolean }): this;
  /** `index_reduce_(dim, index, source, reduce, { include_self = true })`: Merges slices of `source` into those that `index` names, by `'prod'`, `'mean'`, `'amax'` or `'amin'`. This form works in place. */ index_reduce_(dim: IntLike, index: Tensor, options: { source: Tensor; reduce: string; include_self?: boolean }): this;
  /** `index_reduce_(dim, index, source, reduce, { include_self = true })`: Merges slices of `source` into those that `index` names, by `'prod'`, `'mean'`, `'amax'` or `'amin'`. This form works in place. */ index_reduce_(dim: IntLike, options: { index: Tensor; source: Tensor; reduce: string; include_self?: boolean }): this;
  /** `index_reduce_(dim, index, source, reduce, { include_self = true })`: Merges slices of `source` into those that `index` names, by `'prod'`, `'mean'`, `'amax'` or `'amin'`. This form works in place. */ index_reduce_(options: { dim: IntLike; index: Tensor; source: Tensor; reduce: string; include_self?: boolean }): this;
  /** `index_select(dim, index)`: Copies the slices that `index` names along `dim`. */ index_select(dim: IntLike, index: Tensor): Tensor;
  /** `index_select(dim, index)`: Copies the slices that `index` names along `dim`. */ index_select(dim: IntLike, options: { index: Tensor }): Tensor;
  /** `index_select(dim, index)`: Copies the slices that `index` names along `dim`. */ index_select(options: { dim: IntLike; index: Tensor }): Tensor;
  /** `inner(other)`: Sums products over the last dimension of each tensor. */ inner(other: Tensor): Tensor;
  /** `inner(other)`: Sums products over the last dimension of each tensor. */ inner(options: { other: Tensor }): Tensor;
  /** `inverse()`: The inverse of a square matrix. Another name for `linalg.inv`. */ inverse(): Tensor;
  /** `is_complex()`: Whether the dtype is complex. */ is_complex(): boolean;
  /** `is_conj()`: Whether the tensor is a view whose conjugation is still to be done. */ is_conj(): boolean;
  /** `is_floating_point()`: Whether the dtype is a floating point one. */ is_floating_point(): boolean;
  /** `is_inference()`: Whether the tensor was made in inference mode. */ is_inference(): boolean;
  /** `is_neg()`: Whether the tensor is a view whose negation is still to be done. */ is_neg(): boolean;
  /** `is_nonzero()`: Whether the only element is nonzero. */ is_nonzero(): boolean;
  /** `is_pinned(device = null)`: Whether the tensor is in page-locked memory. */ is_pinned(device?: DeviceLike | null): boolean;
  /** `is_pinned(device = null)`: Whether the tensor is in page-locked memory. */ is_pinned(options: { device?: DeviceLike | null }): boolean;
  /** `is_same_size(other)`: Whether two tensors have the same shape. */ is_same_size(other: Tensor): boolean;
  /** `is_same_size(other)`: Whether two tensors have the same shape. */ is_same_size(options: { other: Tensor }): boolean;
  /** `is_set_to(tensor)`: Whether two tensors view the same memory in the same way. */ is_set_to(tensor: Tensor): boolean;
  /** `is_set_to(tensor)`: Whether two tensors view the same memory in the same way. */ is_set_to(options: { tensor: Tensor }): boolean;
  /** `is_signed()`: Whether the dtype has negative numbers. */ is_signed(): boolean;
  /** `isclose(other, rtol = 1e-05, atol = 1e-08, equal_nan = false)`: Where `|input - other|` is at most `atol + rtol * |other|`. */ isclose(other: Tensor, rtol?: FloatLike, atol?: FloatLike, equal_nan?: boolean): Tensor;
  /** `isclose(other, rtol = 1e-05, atol = 1e-08, equal_nan = false)`: Where `|input - other|` is at most `atol + rtol * |other|`. */ isclose(other: Tensor, rtol: FloatLike, atol: FloatLike, options: { equal_nan?: boolean }): Tensor;
  /** `isclose(other, rtol = 1e-05, atol = 1e-08, equal_nan = false)`: Where `|input - other|` is at most `atol + rtol * |other|`. */ isclose(other: Tensor, rtol: FloatLike, options: { atol?: FloatLike; equal_nan?: boolean }): Tensor;
  /** `isclose(other, rtol = 1e-05, atol = 1e-08, equal_nan = false)`: Where `|input - other|` is at most `atol + rtol * |other|`. */ isclose(other: Tensor, options: { rtol?: FloatLike; atol?: FloatLike; equal_nan?: boolean }): Tensor;
  /** `isclose(other, rtol = 1e-05, atol = 1e-08, equal_nan = false)`: Where `|input - other|` is at most `atol + rtol * |other|`. */ isclose(options: { other: Tensor; rtol?: FloatLike; atol?: FloatLike; equal_nan?: boolean }): Tensor;
  /** `isfinite()`: Where an element is neither infinite nor NaN. */ isfinite(): Tensor;
  /** `isinf()`: Where an element is infinite, of either sign. */ isinf(): Tensor;
  /** `isnan()`: Where an element is NaN. */ isnan(): Tensor;
  /** `isneginf()`: Where an element is minus infinity. */ isneginf(): Tensor;
  /** `isposinf()`: Where an element is plus infinity. */ isposinf(): Tensor;
  /** `isreal()`: Where an element has no imaginary part. */ isreal(): Tensor;
  /** `istft(n_fft, hop_length = null, win_length = null, window = null, center = true, normalized = false, onesided = null, length = null, return_complex = false)`: The signal that has this short-time Fourier transform. */ istft(n_fft: IntLike, hop_length?: IntLike | null, win_length?: IntLike | null, window?: Tensor | null, center?: boolean, normalized?: boolean, onesided?: boolean | null, length?: IntLike | null, return_complex?: boolean): Tensor;
  /** `istft(n_fft, hop_length = null, win_length = null, window = null, center = true, normalized = false, onesided = null, length = null, return_complex = false)`: The signal that has this short-time Fourier transform. */ istft(n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, window: Tensor | null, center: boolean, normalized: boolean, onesided: boolean | null, length: IntLike | null, options: { return_complex?: boolean }): Tensor;
  /** `istft(n_fft, hop_length = null, win_length = null, window = null, center = true, normalized = false, onesided = null, length = null, return_complex = false)`: The signal that has this short-time Fourier transform. */ istft(n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, window: Tensor | null, center: boolean, normalized: boolean, onesided: boolean | null, options: { length?: IntLike | null; return_complex?: boolean }): Tensor;
  /** `istft(n_fft, hop_length = null, win_length = null, window = null, center = true, normalized = false, onesided = null, length = null, return_complex = false)`: The signal that has this short-time Fourier transform. */ istft(n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, window: Tensor | null, center: boolean, normalized: boolean, options: { onesided?: boolean | null; length?: IntLike | null; return_complex?: boolean }): Tensor;
  /** `istft(n_fft, hop_length = null, win_length = null, window = null, center = true, normalized = false, onesided = null, length = null, return_complex = false)`: The signal that has this short-time Fourier transform. */ istft(n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, window: Tensor | null, center: boolean, options: { normalized?: boolean; onesided?: boolean | null; length?: IntLike | null; return_complex?: boolean }): Tensor;
  /** `istft(n_fft, hop_length = null, win_length = null, window = null, center = true, normalized = false, onesided = null, length = null, return_complex = false)`: The signal that has this short-time Fourier transform. */ istft(n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, window: Tensor | null, options: { center?: boolean; normalized?: boolean; onesided?: boolean | null; length?: IntLike | null; return_complex?: boolean }): Tensor;
  /** `istft(n_fft, hop_length = null, win_length = null, window = null, center = true, normalized = false, onesided = null, length = null, return_complex = false)`: The signal that has this short-time Fourier transform. */ istft(n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, options: { window?: Tensor | null; center?: boolean; normalized?: boolean; onesided?: boolean | null; length?: IntLike | null; return_complex?: boolean }): Tensor;
  /** `istft(n_fft, hop_length = null, win_length = null, window = null, center = true, normalized = false, onesided = null, length = null, return_complex = false)`: The signal that has this short-time Fourier transform. */ istft(n_fft: IntLike, hop_length: IntLike | null, options: { win_length?: IntLike | null; window?: Tensor | null; center?: boolean; normalized?: boolean; onesided?: boolean | null; length?: IntLike | null; return_complex?: boolean }): Tensor;
  /** `istft(n_fft, hop_length = null, win_length = null, window = null, center = true, normalized = false, onesided = null, length = null, return_complex = false)`: The signal that has this short-time Fourier transform. */ istft(n_fft: IntLike, options: { hop_length?: IntLike | null; win_length?: IntLike | null; window?: Tensor | null; center?: boolean; normalized?: boolean; onesided?: boolean | null; length?: IntLike | null; return_complex?: boolean }): Tensor;
  /** `istft(n_fft, hop_length = null, win_length = null, window = null, center = true, normalized = false, onesided = null, length = null, return_complex = false)`: The signal that has this short-time Fourier transform. */ istft(options: { n_fft: IntLike; hop_length?: IntLike | null; win_length?: IntLike | null; window?: Tensor | null; center?: boolean; normalized?: boolean; onesided?: boolean | null; length?: IntLike | null; return_complex?: boolean }): Tensor;
  /** `kron(other)`: The Kronecker product. */ kron(other: Tensor): Tensor;
  /** `kron(other)`: The Kronecker product. */ kron(options: { other: Tensor }): Tensor;
  /** `kthvalue(k, dim = -1, keepdim = false)`: The `k`th smallest value along `dim`, counting from 1, and its index. */ kthvalue(k: IntLike, dim?: IntLike, keepdim?: boolean): NamedTensors<['values', 'indices']>;
  /** `kthvalue(k, dim = -1, keepdim = false)`: The `k`th smallest value along `dim`, counting from 1, and its index. */ kthvalue(k: IntLike, dim: IntLike, options: { keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `kthvalue(k, dim = -1, keepdim = false)`: The `k`th smallest value along `dim`, counting from 1, and its index. */ kthvalue(k: IntLike, options: { dim?: IntLike; keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `kthvalue(k, dim = -1, keepdim = false)`: The `k`th smallest value along `dim`, counting from 1, and its index. */ kthvalue(options: { k: IntLike; dim?: IntLike; keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `lcm(other)`: The least common multiple of each pair. */ lcm(other: Tensor): Tensor;
  /** `lcm(other)`: The least common multiple of each pair. */ lcm(options: { other: Tensor }): Tensor;
  /** `lcm_(other)`: The least common multiple of each pair. This form works in place. */ lcm_(other: Tensor): this;
  /** `lcm_(other)`: The least common multiple of each pair. This form works in place. */ lcm_(options: { other: Tensor }): this;
  /** `ldexp(other)`: `input * 2 ** other`. */ ldexp(other: Tensor): Tensor;
  /** `ldexp(other)`: `input * 2 ** other`. */ ldexp(options: { other: Tensor }): Tensor;
  /** `ldexp_(other)`: `input * 2 ** other`. This form works in place. */ ldexp_(other: Tensor): this;
  /** `ldexp_(other)`: `input * 2 ** other`. This form works in place. */ ldexp_(options: { other: Tensor }): this;
  /** `le(other)`: Where `input` is at most `other`. */ le(other: Tensor): Tensor;
  /** `le(other)`: Where `input` is at most `other`. */ le(options: { other: Tensor }): Tensor;
  /** `le(other)`: Where `input` is at most `other`. */ le(other: ScalarLike): Tensor;
  /** `le(other)`: Where `input` is at most `other`. */ le(options: { other: ScalarLike }): Tensor;
  /** `le_(other)`: Where `input` is at most `other`. This form works in place. */ le_(other: Tensor): this;
  /** `le_(other)`: Where `input` is at most `other`. This form works in place. */ le_(options: { other: Tensor }): this;
  /** `le_(other)`: Where `input` is at most `other`. This form works in place. */ le_(other: ScalarLike): this;
  /** `le_(other)`: Where `input` is at most `other`. This form works in place. */ le_(options: { other: ScalarLike }): this;
  /** `lerp(end, weight)`: `input + weight * (end - input)`. */ lerp(end: Tensor, weight: Tensor): Tensor;
  /** `lerp(end, weight)`: `input + weight * (end - input)`. */ lerp(end: Tensor, options: { weight: Tensor }): Tensor;
  /** `lerp(end, weight)`: `input + weight * (end - input)`. */ lerp(options: { end: Tensor; weight: Tensor }): Tensor;
  /** `lerp(end, weight)`: `input + weight * (end - input)`. */ lerp(end: Tensor, weight: ScalarLike): Tensor;
  /** `lerp(end, weight)`: `input + weight * (end - input)`. */ lerp(end: Tensor, options: { weight: ScalarLike }): Tensor;
  /** `lerp(end, weight)`: `input + weight * (end - input)`. */ lerp(options: { end: Tensor; weight: ScalarLike }): Tensor;
  /** `lerp_(end, weight)`: `input + weight * (end - input)`. This form works in place. */ lerp_(end: Tensor, weight: Tensor): this;
  /** `lerp_(end, weight)`: `input + weight * (end - input)`. This form works in place. */ lerp_(end: Tensor, options: { weight: Tensor }): this;
  /** `lerp_(end, weight)`: `input + weight * (end - input)`. This form works in place. */ lerp_(options: { end: Tensor; weight: Tensor }): this;
  /** `lerp_(end, weight)`: `input + weight * (end - input)`. This form works in place. */ lerp_(end: Tensor, weight: ScalarLike): this;
  /** `lerp_(end, weight)`: `input + weight * (end - input)`. This form works in place. */ lerp_(end: Tensor, options: { weight: ScalarLike }): this;
  /** `lerp_(end, weight)`: `input + weight * (end - input)`. This form works in place. */ lerp_(options: { end: Tensor; weight: ScalarLike }): this;
  /** `less(other)`: Where `input` is less than `other`. Another name for `lt`. */ less(other: Tensor): Tensor;
  /** `less(other)`: Where `input` is less than `other`. Another name for `lt`. */ less(options: { other: Tensor }): Tensor;
  /** `less(other)`: Where `input` is less than `other`. Another name for `lt`. */ less(other: ScalarLike): Tensor;
  /** `less(other)`: Where `input` is less than `other`. Another name for `lt`. */ less(options: { other: ScalarLike }): Tensor;
  /** `less_(other)`: Where `input` is less than `other`. Another name for `lt`. This form works in place. */ less_(other: Tensor): this;
  /** `less_(other)`: Where `input` is less than `other`. Another name for `lt`. This form works in place. */ less_(options: { other: Tensor }): this;
  /** `less_(other)`: Where `input` is less than `other`. Another name for `lt`. This form works in place. */ less_(other: ScalarLike): this;
  /** `less_(other)`: Where `input` is less than `other`. Another name for `lt`. This form works in place. */ less_(options: { other: ScalarLike }): this;
  /** `less_equal(other)`: Where `input` is at most `other`. Another name for `le`. */ less_equal(other: Tensor): Tensor;
  /** `less_equal(other)`: Where `input` is at most `other`. Another name for `le`. */ less_equal(options: { other: Tensor }): Tensor;
  /** `less_equal(other)`: Where `input` is at most `other`. Another name for `le`. */ less_equal(other: ScalarLike): Tensor;
  /** `less_equal(other)`: Where `input` is at most `other`. Another name for `le`. */ less_equal(options: { other: ScalarLike }): Tensor;
  /** `less_equal_(other)`: Where `input` is at most `other`. Another name for `le`. This form works in place. */ less_equal_(other: Tensor): this;
  /** `less_equal_(other)`: Where `input` is at most `other`. Another name for `le`. This form works in place. */ less_equal_(options: { other: Tensor }): this;
  /** `less_equal_(other)`: Where `input` is at most `other`. Another name for `le`. This form works in place. */ less_equal_(other: ScalarLike): this;
  /** `less_equal_(other)`: Where `input` is at most `other`. Another name for `le`. This form works in place. */ less_equal_(options: { other: ScalarLike }): this;
  /** `lgamma()`: The logarithm of the gamma function's absolute value. */ lgamma(): Tensor;
  /** `lgamma_()`: The logarithm of the gamma function's absolute value. This form works in place. */ lgamma_(): this;
  /** `log()`: The natural logarithm of each element. */ log(): Tensor;
  /** `log10()`: The logarithm of each element to base 10. */ log10(): Tensor;
  /** `log10_()`: The logarithm of each element to base 10. This form works in place. */ log10_(): this;
  /** `log1p()`: `log(1 + input)`, accurate near zero. */ log1p(): Tensor;
  /** `log1p_()`: `log(1 + input)`, accurate near zero. This form works in place. */ log1p_(): this;
  /** `log2()`: The logarithm of each element to base 2. */ log2(): Tensor;
  /** `log2_()`: The logarithm of each element to base 2. This form works in place. */ log2_(): this;
  /** `log_()`: The natural logarithm of each element. This form works in place. */ log_(): this;
  /** `log_normal_(mean = 1, std = 2, { generator = null })`: Fills with draws whose logarithms are normal, with this `mean` and `std`. */ log_normal_(mean?: FloatLike, std?: FloatLike, options?: { generator?: GeneratorBase | null }): this;
  /** `log_normal_(mean = 1, std = 2, { generator = null })`: Fills with draws whose logarithms are normal, with this `mean` and `std`. */ log_normal_(mean: FloatLike, options: { std?: FloatLike; generator?: GeneratorBase | null }): this;
  /** `log_normal_(mean = 1, std = 2, { generator = null })`: Fills with draws whose logarithms are normal, with this `mean` and `std`. */ log_normal_(options: { mean?: FloatLike; std?: FloatLike; generator?: GeneratorBase | null }): this;
  /** `log_softmax(dim, dtype = null)`: The logarithm of `softmax`, computed stably. */ log_softmax(dim: IntLike, dtype?: DType | null): Tensor;
  /** `log_softmax(dim, dtype = null)`: The logarithm of `softmax`, computed stably. */ log_softmax(dim: IntLike, options: { dtype?: DType | null }): Tensor;
  /** `log_softmax(dim, dtype = null)`: The logarithm of `softmax`, computed stably. */ log_softmax(options: { dim: IntLike; dtype?: DType | null }): Tensor;
  /** `logaddexp(other)`: `log(exp(input) + exp(other))`, without overflow. */ logaddexp(other: Tensor): Tensor;
  /** `logaddexp(other)`: `log(exp(input) + exp(other))`, without overflow. */ logaddexp(options: { other: Tensor }): Tensor;
  /** `logaddexp2(other)`: `log2(2 ** input + 2 ** other)`, without overflow. */ logaddexp2(other: Tensor): Tensor;
  /** `logaddexp2(other)`: `log2(2 ** input + 2 ** other)`, without overflow. */ logaddexp2(options: { other: Tensor }): Tensor;
  /** `logcumsumexp(dim)`: The running `logsumexp` along `dim`. */ logcumsumexp(dim: IntLike): Tensor;
  /** `logcumsumexp(dim)`: The running `logsumexp` along `dim`. */ logcumsumexp(options: { dim: IntLike }): Tensor;
  /** `logdet()`: The logarithm of the determinant; NaN if that is negative. */ logdet(): Tensor;
  /** `logical_and(other)`: Where both elements are nonzero. */ logical_and(other: Tensor): Tensor;
  /** `logical_and(other)`: Where both elements are nonzero. */ logical_and(options: { other: Tensor }): Tensor;
  /** `logical_and_(other)`: Where both elements are nonzero. This form works in place. */ logical_and_(other: Tensor): this;
  /** `logical_and_(other)`: Where both elements are nonzero. This form works in place. */ logical_and_(options: { other: Tensor }): this;
  /** `logical_not()`: Where an element is zero. */ logical_not(): Tensor;
  /** `logical_not_()`: Where an element is zero. This form works in place. */ logical_not_(): this;
  /** `logical_or(other)`: Where either element is nonzero. */ logical_or(other: Tensor): Tensor;
  /** `logical_or(other)`: Where either element is nonzero. */ logical_or(options: { other: Tensor }): Tensor;
  /** `logical_or_(other)`: Where either element is nonzero. This form works in place. */ logical_or_(other: Tensor): this;
  /** `logical_or_(other)`: Where either element is nonzero. This form works in place. */ logical_or_(options: { other: Tensor }): this;
  /** `logical_xor(other)`: Where exactly one of the elements is nonzero. */ logical_xor(other: Tensor): Tensor;
  /** `logical_xor(other)`: Where exactly one of the elements is nonzero. */ logical_xor(options: { other: Tensor }): Tensor;
  /** `logical_xor_(other)`: Where exactly one of the elements is nonzero. This form works in place. */ logical_xor_(other: Tensor): this;
  /** `logical_xor_(other)`: Where exactly one of the elements is nonzero. This form works in place. */ logical_xor_(options: { other: Tensor }): this;
  /** `logit(eps = null)`: The inverse of `sigmoid`, after clamping to `[eps, 1 - eps]` if `eps` is given. */ logit(eps?: FloatLike | null): Tensor;
  /** `logit(eps = null)`: The inverse of `sigmoid`, after clamping to `[eps, 1 - eps]` if `eps` is given. */ logit(options: { eps?: FloatLike | null }): Tensor;
  /** `logit_(eps = null)`: The inverse of `sigmoid`, after clamping to `[eps, 1 - eps]` if `eps` is given. This form works in place. */ logit_(eps?: FloatLike | null): this;
  /** `logit_(eps = null)`: The inverse of `sigmoid`, after clamping to `[eps, 1 - eps]` if `eps` is given. This form works in place. */ logit_(options: { eps?: FloatLike | null }): this;
  /** `logsumexp(dim, keepdim = false)`: `log(sum(exp(input)))` along `dim`, without overflow. */ logsumexp(dim: IntLike | readonly IntLike[], keepdim?: boolean): Tensor;
  /** `logsumexp(dim, keepdim = false)`: `log(sum(exp(input)))` along `dim`, without overflow. */ logsumexp(dim: IntLike | readonly IntLike[], options: { keepdim?: boolean }): Tensor;
  /** `logsumexp(dim, keepdim = false)`: `log(sum(exp(input)))` along `dim`, without overflow. */ logsumexp(options: { dim: IntLike | readonly IntLike[]; keepdim?: boolean }): Tensor;
  /** `lt(other)`: Where `input` is less than `other`. */ lt(other: Tensor): Tensor;
  /** `lt(other)`: Where `input` is less than `other`. */ lt(options: { other: Tensor }): Tensor;
  /** `lt(other)`: Where `input` is less than `other`. */ lt(other: ScalarLike): Tensor;
  /** `lt(other)`: Where `input` is less than `other`. */ lt(options: { other: ScalarLike }): Tensor;
  /** `lt_(other)`: Where `input` is less than `other`. This form works in place. */ lt_(other: Tensor): this;
  /** `lt_(other)`: Where `input` is less than `other`. This form works in place. */ lt_(options: { other: Tensor }): this;
  /** `lt_(other)`: Where `input` is less than `other`. This form works in place. */ lt_(other: ScalarLike): this;
  /** `lt_(other)`: Where `input` is less than `other`. This form works in place. */ lt_(options: { other: ScalarLike }): this;
  /** `lu_solve(LU_data, LU_pivots)`: Solves linear systems, given the right-hand sides and then the packed LU factors. */ lu_solve(LU_data: Tensor, LU_pivots: Tensor): Tensor;
  /** `lu_solve(LU_data, LU_pivots)`: Solves linear systems, given the right-hand sides and then the packed LU factors. */ lu_solve(LU_data: Tensor, options: { LU_pivots: Tensor }): Tensor;
  /** `lu_solve(LU_data, LU_pivots)`: Solves linear systems, given the right-hand sides and then the packed LU factors. */ lu_solve(options: { LU_data: Tensor; LU_pivots: Tensor }): Tensor;
  /** `masked_fill(mask, value)`: Sets the elements where `mask` holds to one value. */ masked_fill(mask: Tensor, value: Tensor): Tensor;
  /** `masked_fill(mask, value)`: Sets the elements where `mask` holds to one value. */ masked_fill(mask: Tensor, options: { value: Tensor }): Tensor;
  /** `masked_fill(mask, value)`: Sets the elements where `mask` holds to one value. */ masked_fill(options: { mask: Tensor; value: Tensor }): Tensor;
  /** `masked_fill(mask, value)`: Sets the elements where `mask` holds to one value. */ masked_fill(mask: Tensor, value: ScalarLike): Tensor;
  /** `masked_fill(mask, value)`: Sets the elements where `mask` holds to one value. */ masked_fill(mask: Tensor, options: { value: ScalarLike }): Tensor;
  /** `masked_fill(mask, value)`: Sets the elements where `mask` holds to one value. */ masked_fill(options: { mask: Tensor; value: ScalarLike }): Tensor;
  /** `masked_fill_(mask, value)`: Sets the elements where `mask` holds to one value. This form works in place. */ masked_fill_(mask: Tensor, value: Tensor): this;
  /** `masked_fill_(mask, value)`: Sets the elements where `mask` holds to one value. This form works in place. */ masked_fill_(mask: Tensor, options: { value: Tensor }): this;
  /** `masked_fill_(mask, value)`: Sets the elements where `mask` holds to one value. This form works in place. */ masked_fill_(options: { mask: Tensor; value: Tensor }): this;
  /** `masked_fill_(mask, value)`: Sets the elements where `mask` holds to one value. This form works in place. */ masked_fill_(mask: Tensor, value: ScalarLike): this;
  /** `masked_fill_(mask, value)`: Sets the elements where `mask` holds to one value. This form works in place. */ masked_fill_(mask: Tensor, options: { value: ScalarLike }): this;
  /** `masked_fill_(mask, value)`: Sets the elements where `mask` holds to one value. This form works in place. */ masked_fill_(options: { mask: Tensor; value: ScalarLike }): this;
  /** `masked_scatter(mask, source)`: Fills the places where `mask` holds with the elements of `source`, in order. */ masked_scatter(mask: Tensor, source: Tensor): Tensor;
  /** `masked_scatter(mask, source)`: Fills the places where `mask` holds with the elements of `source`, in order. */ masked_scatter(mask: Tensor, options: { source: Tensor }): Tensor;
  /** `masked_scatter(mask, source)`: Fills the places where `mask` holds with the elements of `source`, in order. */ masked_scatter(options: { mask: Tensor; source: Tensor }): Tensor;
  /** `masked_scatter_(mask, source)`: Fills the places where `mask` holds with the elements of `source`, in order. This form works in place. */ masked_scatter_(mask: Tensor, source: Tensor): this;
  /** `masked_scatter_(mask, source)`: Fills the places where `mask` holds with the elements of `source`, in order. This form works in place. */ masked_scatter_(mask: Tensor, options: { source: Tensor }): this;
  /** `masked_scatter_(mask, source)`: Fills the places where `mask` holds with the elements of `source`, in order. This form works in place. */ masked_scatter_(options: { mask: Tensor; source: Tensor }): this;
  /** `masked_select(mask)`: A vector of the elements where `mask` holds. */ masked_select(mask: Tensor): Tensor;
  /** `masked_select(mask)`: A vector of the elements where `mask` holds. */ masked_select(options: { mask: Tensor }): Tensor;
  /** `matmul(other)`: The matrix product, which also takes vectors and broadcasts batches. */ matmul(other: Tensor): Tensor;
  /** `matmul(other)`: The matrix product, which also takes vectors and broadcasts batches. */ matmul(options: { other: Tensor }): Tensor;
  /** `matrix_exp()`: The exponential of a square matrix. Another name for `linalg.matrix_exp`. */ matrix_exp(): Tensor;
  /** `matrix_power(n)`: A square matrix to a whole power, which may be negative. Another name for `linalg.matrix_power`. */ matrix_power(n: IntLike): Tensor;
  /** `matrix_power(n)`: A square matrix to a whole power, which may be negative. Another name for `linalg.matrix_power`. */ matrix_power(options: { n: IntLike }): Tensor;
  /** `max(other)`: The largest element; or the largest along `dim`, with indices; or the larger of each pair. */ max(other: Tensor): Tensor;
  /** `max(other)`: The largest element; or the largest along `dim`, with indices; or the larger of each pair. */ max(options: { other: Tensor }): Tensor;
  /** `max(dim, keepdim = false)`: The largest element; or the largest along `dim`, with indices; or the larger of each pair. */ max(dim: IntLike, keepdim?: boolean): NamedTensors<['values', 'indices']>;
  /** `max(dim, keepdim = false)`: The largest element; or the largest along `dim`, with indices; or the larger of each pair. */ max(dim: IntLike, options: { keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `max(dim, keepdim = false)`: The largest element; or the largest along `dim`, with indices; or the larger of each pair. */ max(options: { dim: IntLike; keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `max()`: The largest element; or the largest along `dim`, with indices; or the larger of each pair. */ max(): Tensor;
  /** `maximum(other)`: The larger of each pair, or NaN if either is. */ maximum(other: Tensor): Tensor;
  /** `maximum(other)`: The larger of each pair, or NaN if either is. */ maximum(options: { other: Tensor }): Tensor;
  /** `mean({ dtype = null })`: The average, overall or along `dim`. */ mean(options?: { dtype?: DType | null }): Tensor;
  /** `mean(dim, keepdim = false, { dtype = null })`: The average, overall or along `dim`. */ mean(dim: IntLike | readonly IntLike[] | null, keepdim?: boolean, options?: { dtype?: DType | null }): Tensor;
  /** `mean(dim, keepdim = false, { dtype = null })`: The average, overall or along `dim`. */ mean(dim: IntLike | readonly IntLike[] | null, options: { keepdim?: boolean; dtype?: DType | null }): Tensor;
  /** `mean(dim, keepdim = false, { dtype = null })`: The average, overall or along `dim`. */ mean(options: { dim: IntLike | readonly IntLike[] | null; keepdim?: boolean; dtype?: DType | null }): Tensor;
  /** `median()`: The middle value, or the lower of two; along `dim`, with its index. */ median(): Tensor;
  /** `median(dim, keepdim = false)`: The middle value, or the lower of two; along `dim`, with its index. */ median(dim: IntLike, keepdim?: boolean): NamedTensors<['values', 'indices']>;
  /** `median(dim, keepdim = false)`: The middle value, or the lower of two; along `dim`, with its index. */ median(dim: IntLike, options: { keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `median(dim, keepdim = false)`: The middle value, or the lower of two; along `dim`, with its index. */ median(options: { dim: IntLike; keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `min(other)`: The smallest element; or the smallest along `dim`, with indices; or the smaller of each pair. */ min(other: Tensor): Tensor;
  /** `min(other)`: The smallest element; or the smallest along `dim`, with indices; or the smaller of each pair. */ min(options: { other: Tensor }): Tensor;
  /** `min(dim, keepdim = false)`: The smallest element; or the smallest along `dim`, with indices; or the smaller of each pair. */ min(dim: IntLike, keepdim?: boolean): NamedTensors<['values', 'indices']>;
  /** `min(dim, keepdim = false)`: The smallest element; or the smallest along `dim`, with indices; or the smaller of each pair. */ min(dim: IntLike, options: { keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `min(dim, keepdim = false)`: The smallest element; or the smallest along `dim`, with indices; or the smaller of each pair. */ min(options: { dim: IntLike; keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `min()`: The smallest element; or the smallest along `dim`, with indices; or the smaller of each pair. */ min(): Tensor;
  /** `minimum(other)`: The smaller of each pair, or NaN if either is. */ minimum(other: Tensor): Tensor;
  /** `minimum(other)`: The smaller of each pair, or NaN if either is. */ minimum(options: { other: Tensor }): Tensor;
  /** `mm(mat2)`: The product of two matrices, without broadcasting. */ mm(mat2: Tensor): Tensor;
  /** `mm(mat2)`: The product of two matrices, without broadcasting. */ mm(options: { mat2: Tensor }): Tensor;
  /** `mode(dim = -1, keepdim = false)`: The most frequent value along `dim`, and an index of it. */ mode(dim?: IntLike, keepdim?: boolean): NamedTensors<['values', 'indices']>;
  /** `mode(dim = -1, keepdim = false)`: The most frequent value along `dim`, and an index of it. */ mode(dim: IntLike, options: { keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `mode(dim = -1, keepdim = false)`: The most frequent value along `dim`, and an index of it. */ mode(options: { dim?: IntLike; keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `moveaxis(source, destination)`: A view with dimensions moved to new places, the others keeping their order. Another name for `movedim`. */ moveaxis(source: readonly IntLike[], destination: readonly IntLike[]): Tensor;
  /** `moveaxis(source, destination)`: A view with dimensions moved to new places, the others keeping their order. Another name for `movedim`. */ moveaxis(source: readonly IntLike[], options: { destination: readonly IntLike[] }): Tensor;
  /** `moveaxis(source, destination)`: A view with dimensions moved to new places, the others keeping their order. Another name for `movedim`. */ moveaxis(options: { source: readonly IntLike[]; destination: readonly IntLike[] }): Tensor;
  /** `moveaxis(source, destination)`: A view with dimensions moved to new places, the others keeping their order. Another name for `movedim`. */ moveaxis(source: IntLike, destination: IntLike): Tensor;
  /** `moveaxis(source, destination)`: A view with dimensions moved to new places, the others keeping their order. Another name for `movedim`. */ moveaxis(source: IntLike, options: { destination: IntLike }): Tensor;
  /** `moveaxis(source, destination)`: A view with dimensions moved to new places, the others keeping their order. Another name for `movedim`. */ moveaxis(options: { source: IntLike; destination: IntLike }): Tensor;
  /** `movedim(source, destination)`: A view with dimensions moved to new places, the others keeping their order. */ movedim(source: readonly IntLike[], destination: readonly IntLike[]): Tensor;
  /** `movedim(source, destination)`: A view with dimensions moved to new places, the others keeping their order. */ movedim(source: readonly IntLike[], options: { destination: readonly IntLike[] }): Tensor;
  /** `movedim(source, destination)`: A view with dimensions moved to new places, the others keeping their order. */ movedim(options: { source: readonly IntLike[]; destination: readonly IntLike[] }): Tensor;
  /** `movedim(source, destination)`: A view with dimensions moved to new places, the others keeping their order. */ movedim(source: IntLike, destination: IntLike): Tensor;
  /** `movedim(source, destination)`: A view with dimensions moved to new places, the others keeping their order. */ movedim(source: IntLike, options: { destination: IntLike }): Tensor;
  /** `movedim(source, destination)`: A view with dimensions moved to new places, the others keeping their order. */ movedim(options: { source: IntLike; destination: IntLike }): Tensor;
  /** `msort()`: Sorts along the first dimension, without indices. */ msort(): Tensor;
  /** `mul(other)`: `input * other`, element by element. */ mul(other: Tensor | Scalar): Tensor;
  /** `mul(other)`: `input * other`, element by element. */ mul(options: { other: Tensor | Scalar }): Tensor;
  /** `mul_(other)`: `input * other`, element by element. This form works in place. */ mul_(other: Tensor | Scalar): this;
  /** `mul_(other)`: `input * other`, element by element. This form works in place. */ mul_(options: { other: Tensor | Scalar }): this;
  /** `multinomial(num_samples, replacement = false, { generator = null })`: Draws indices from each row, in proportion to the row's weights. */ multinomial(num_samples: IntLike, replacement?: boolean, options?: { generator?: GeneratorBase | null }): Tensor;
  /** `multinomial(num_samples, replacement = false, { generator = null })`: Draws indices from each row, in proportion to the row's weights. */ multinomial(num_samples: IntLike, options: { replacement?: boolean; generator?: GeneratorBase | null }): Tensor;
  /** `multinomial(num_samples, replacement = false, { generator = null })`: Draws indices from each row, in proportion to the row's weights. */ multinomial(options: { num_samples: IntLike; replacement?: boolean; generator?: GeneratorBase | null }): Tensor;
  /** `multiply(other)`: `input * other`, element by element. Another name for `mul`. */ multiply(other: Tensor | Scalar): Tensor;
  /** `multiply(other)`: `input * other`, element by element. Another name for `mul`. */ multiply(options: { other: Tensor | Scalar }): Tensor;
  /** `multiply_(other)`: `input * other`, element by element. Another name for `mul`. This form works in place. */ multiply_(other: Tensor | Scalar): this;
  /** `multiply_(other)`: `input * other`, element by element. Another name for `mul`. This form works in place. */ multiply_(options: { other: Tensor | Scalar }): this;
  /** `mv(vec)`: The product of a matrix and a vector. */ mv(vec: Tensor): Tensor;
  /** `mv(vec)`: The product of a matrix and a vector. */ mv(options: { vec: Tensor }): Tensor;
  /** `mvlgamma(p)`: The logarithm of the multivariate gamma function in `p` dimensions. */ mvlgamma(p: IntLike): Tensor;
  /** `mvlgamma(p)`: The logarithm of the multivariate gamma function in `p` dimensions. */ mvlgamma(options: { p: IntLike }): Tensor;
  /** `mvlgamma_(p)`: The logarithm of the multivariate gamma function in `p` dimensions. This form works in place. */ mvlgamma_(p: IntLike): this;
  /** `mvlgamma_(p)`: The logarithm of the multivariate gamma function in `p` dimensions. This form works in place. */ mvlgamma_(options: { p: IntLike }): this;
  /** `nan_to_num(nan = null, posinf = null, neginf = null)`: Replaces NaN by zero and infinities by the dtype's limits, or by the given numbers. */ nan_to_num(nan?: FloatLike | null, posinf?: FloatLike | null, neginf?: FloatLike | null): Tensor;
  /** `nan_to_num(nan = null, posinf = null, neginf = null)`: Replaces NaN by zero and infinities by the dtype's limits, or by the given numbers. */ nan_to_num(nan: FloatLike | null, posinf: FloatLike | null, options: { neginf?: FloatLike | null }): Tensor;
  /** `nan_to_num(nan = null, posinf = null, neginf = null)`: Replaces NaN by zero and infinities by the dtype's limits, or by the given numbers. */ nan_to_num(nan: FloatLike | null, options: { posinf?: FloatLike | null; neginf?: FloatLike | null }): Tensor;
  /** `nan_to_num(nan = null, posinf = null, neginf = null)`: Replaces NaN by zero and infinities by the dtype's limits, or by the given numbers. */ nan_to_num(options: { nan?: FloatLike | null; posinf?: FloatLike | null; neginf?: FloatLike | null }): Tensor;
  /** `nan_to_num_(nan = null, posinf = null, neginf = null)`: Replaces NaN by zero and infinities by the dtype's limits, or by the given numbers. This form works in place. */ nan_to_num_(nan?: FloatLike | null, posinf?: FloatLike | null, neginf?: FloatLike | null): this;
  /** `nan_to_num_(nan = null, posinf = null, neginf = null)`: Replaces NaN by zero and infinities by the dtype's limits, or by the given numbers. This form works in place. */ nan_to_num_(nan: FloatLike | null, posinf: FloatLike | null, options: { neginf?: FloatLike | null }): this;
  /** `nan_to_num_(nan = null, posinf = null, neginf = null)`: Replaces NaN by zero and infinities by the dtype's limits, or by the given numbers. This form works in place. */ nan_to_num_(nan: FloatLike | null, options: { posinf?: FloatLike | null; neginf?: FloatLike | null }): this;
  /** `nan_to_num_(nan = null, posinf = null, neginf = null)`: Replaces NaN by zero and infinities by the dtype's limits, or by the given numbers. This form works in place. */ nan_to_num_(options: { nan?: FloatLike | null; posinf?: FloatLike | null; neginf?: FloatLike | null }): this;
  /** `nanmean(dim = null, keepdim = false, { dtype = null })`: `mean`, ignoring NaNs. */ nanmean(dim?: IntLike | readonly IntLike[] | null, keepdim?: boolean, options?: { dtype?: DType | null }): Tensor;
  /** `nanmean(dim = null, keepdim = false, { dtype = null })`: `mean`, ignoring NaNs. */ nanmean(dim: IntLike | readonly IntLike[] | null, options: { keepdim?: boolean; dtype?: DType | null }): Tensor;
  /** `nanmean(dim = null, keepdim = false, { dtype = null })`: `mean`, ignoring NaNs. */ nanmean(options: { dim?: IntLike | readonly IntLike[] | null; keepdim?: boolean; dtype?: DType | null }): Tensor;
  /** `nanmedian()`: `median`, ignoring NaNs. */ nanmedian(): Tensor;
  /** `nanmedian(dim, keepdim = false)`: `median`, ignoring NaNs. */ nanmedian(dim: IntLike, keepdim?: boolean): NamedTensors<['values', 'indices']>;
  /** `nanmedian(dim, keepdim = false)`: `median`, ignoring NaNs. */ nanmedian(dim: IntLike, options: { keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `nanmedian(dim, keepdim = false)`: `median`, ignoring NaNs. */ nanmedian(options: { dim: IntLike; keepdim?: boolean }): NamedTensors<['values', 'indices']>;
  /** `nanquantile(q, dim = null, keepdim = false, { interpolation = 'linear' })`: `quantile`, ignoring NaNs. */ nanquantile(q: Tensor, dim?: IntLike | null, keepdim?: boolean, options?: { interpolation?: string }): Tensor;
  /** `nanquantile(q, dim = null, keepdim = false, { interpolation = 'linear' })`: `quantile`, ignoring NaNs. */ nanquantile(q: Tensor, dim: IntLike | null, options: { keepdim?: boolean; interpolation?: string }): Tensor;
  /** `nanquantile(q, dim = null, keepdim = false, { interpolation = 'linear' })`: `quantile`, ignoring NaNs. */ nanquantile(q: Tensor, options: { dim?: IntLike | null; keepdim?: boolean; interpolation?: string }): Tensor;
  /** `nanquantile(q, dim = null, keepdim = false, { interpolation = 'linear' })`: `quantile`, ignoring NaNs. */ nanquantile(options: { q: Tensor; dim?: IntLike | null; keepdim?: boolean; interpolation?: string }): Tensor;
  /** `nanquantile(q, dim = null, keepdim = false, { interpolation = 'linear' })`: `quantile`, ignoring NaNs. */ nanquantile(q: FloatLike, dim?: IntLike | null, keepdim?: boolean, options?: { interpolation?: string }): Tensor;
  /** `nanquantile(q, dim = null, keepdim = false, { interpolation = 'linear' })`: `quantile`, ignoring NaNs. */ nanquantile(q: FloatLike, dim: IntLike | null, options: { keepdim?: boolean; interpolation?: string }): Tensor;
  /** `nanquantile(q, dim = null, keepdim = false, { interpolation = 'linear' })`: `quantile`, ignoring NaNs. */ nanquantile(q: FloatLike, options: { dim?: IntLike | null; keepdim?: boolean; interpolation?: string }): Tensor;
  /** `nanquantile(q, dim = null, keepdim = false, { interpolation = 'linear' })`: `quantile`, ignoring NaNs. */ nanquantile(options: { q: FloatLike; dim?: IntLike | null; keepdim?: boolean; interpolation?: string }): Tensor;
  /** `nansum(dim = null, keepdim = false, { dtype = null })`: `sum`, ignoring NaNs. */ nansum(dim?: IntLike | readonly IntLike[] | null, keepdim?: boolean, options?: { dtype?: DType | null }): Tensor;
  /** `nansum(dim = null, keepdim = false, { dtype = null })`: `sum`, ignoring NaNs. */ nansum(dim: IntLike | readonly IntLike[] | null, options: { keepdim?: boolean; dtype?: DType | null }): Tensor;
  /** `nansum(dim = null, keepdim = false, { dtype = null })`: `sum`, ignoring NaNs. */ nansum(options: { dim?: IntLike | readonly IntLike[] | null; keepdim?: boolean; dtype?: DType | null }): Tensor;
  /** `narrow(dim, start, length)`: A view of `length` slices along `dim`, from `start`. */ narrow(dim: IntLike, start: Tensor, length: IntLike): Tensor;
  /** `narrow(dim, start, length)`: A view of `length` slices along `dim`, from `start`. */ narrow(dim: IntLike, start: Tensor, options: { length: IntLike }): Tensor;
  /** `narrow(dim, start, length)`: A view of `length` slices along `dim`, from `start`. */ narrow(dim: IntLike, options: { start: Tensor; length: IntLike }): Tensor;
  /** `narrow(dim, start, length)`: A view of `length` slices along `dim`, from `start`. */ narrow(options: { dim: IntLike; start: Tensor; length: IntLike }): Tensor;
  /** `narrow(dim, start, length)`: A view of `length` slices along `dim`, from `start`. */ narrow(dim: IntLike, start: IntLike, length: IntLike): Tensor;
  /** `narrow(dim, start, length)`: A view of `length` slices along `dim`, from `start`. */ narrow(dim: IntLike, start: IntLike, options: { length: IntLike }): Tensor;
  /** `narrow(dim, start, length)`: A view of `length` slices along `dim`, from `start`. */ narrow(dim: IntLike, options: { start: IntLike; length: IntLike }): Tensor;
  /** `narrow(dim, start, length)`: A view of `length` slices along `dim`, from `start`. */ narrow(options: { dim: IntLike; start: IntLike; length: IntLike }): Tensor;
  /** `narrow_copy(dim, start, length)`: A view of `length` slices along `dim`, from `start`. This form copies, where the plain one gives a view. */ narrow_copy(dim: IntLike, start: IntLike, length: IntLike): Tensor;
  /** `narrow_copy(dim, start, length)`: A view of `length` slices along `dim`, from `start`. This form copies, where the plain one gives a view. */ narrow_copy(dim: IntLike, start: IntLike, options: { length: IntLike }): Tensor;
  /** `narrow_copy(dim, start, length)`: A view of `length` slices along `dim`, from `start`. This form copies, where the plain one gives a view. */ narrow_copy(dim: IntLike, options: { start: IntLike; length: IntLike }): Tensor;
  /** `narrow_copy(dim, start, length)`: A view of `length` slices along `dim`, from `start`. This form copies, where the plain one gives a view. */ narrow_copy(options: { dim: IntLike; start: IntLike; length: IntLike }): Tensor;
  /** `ne(other)`: Where `input` differs from `other`. */ ne(other: Tensor): Tensor;
  /** `ne(other)`: Where `input` differs from `other`. */ ne(options: { other: Tensor }): Tensor;
  /** `ne(other)`: Where `input` differs from `other`. */ ne(other: ScalarLike): Tensor;
  /** `ne(other)`: Where `input` differs from `other`. */ ne(options: { other: ScalarLike }): Tensor;
  /** `ne_(other)`: Where `input` differs from `other`. This form works in place. */ ne_(other: Tensor): this;
  /** `ne_(other)`: Where `input` differs from `other`. This form works in place. */ ne_(options: { other: Tensor }): this;
  /** `ne_(other)`: Where `input` differs from `other`. This form works in place. */ ne_(other: ScalarLike): this;
  /** `ne_(other)`: Where `input` differs from `other`. This form works in place. */ ne_(options: { other: ScalarLike }): this;
  /** `neg()`: `-input`. */ neg(): Tensor;
  /** `neg_()`: `-input`. This form works in place. */ neg_(): this;
  /** `negative()`: `-input`. Another name for `neg`. */ negative(): Tensor;
  /** `negative_()`: `-input`. Another name for `neg`. This form works in place. */ negative_(): this;
  /** `new_empty(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uninitialized memory with this tensor's dtype and device. */ new_empty(size: readonly IntLike[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `new_empty(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uninitialized memory with this tensor's dtype and device. */ new_empty(options: { size: readonly IntLike[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `new_empty(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uninitialized memory with this tensor's dtype and device. */ new_empty(...size: IntLike[]): Tensor;
  /** `new_empty(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Uninitialized memory with this tensor's dtype and device. */ new_empty(...args: [...size: IntLike[], options: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }]): Tensor;
  /** `new_empty_strided(size, stride, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `empty_strided` with this tensor's dtype and device. */ new_empty_strided(size: readonly IntLike[], stride: readonly IntLike[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `new_empty_strided(size, stride, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `empty_strided` with this tensor's dtype and device. */ new_empty_strided(size: readonly IntLike[], options: { stride: readonly IntLike[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `new_empty_strided(size, stride, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: `empty_strided` with this tensor's dtype and device. */ new_empty_strided(options: { size: readonly IntLike[]; stride: readonly IntLike[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `new_full(size, fill_value, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: One value in a given shape, with this tensor's dtype and device. */ new_full(size: readonly IntLike[], fill_value: ScalarLike, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `new_full(size, fill_value, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: One value in a given shape, with this tensor's dtype and device. */ new_full(size: readonly IntLike[], options: { fill_value: ScalarLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `new_full(size, fill_value, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: One value in a given shape, with this tensor's dtype and device. */ new_full(options: { size: readonly IntLike[]; fill_value: ScalarLike; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `new_ones(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Ones with this tensor's dtype and device. */ new_ones(size: readonly IntLike[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `new_ones(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Ones with this tensor's dtype and device. */ new_ones(options: { size: readonly IntLike[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `new_ones(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Ones with this tensor's dtype and device. */ new_ones(...size: IntLike[]): Tensor;
  /** `new_ones(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Ones with this tensor's dtype and device. */ new_ones(...args: [...size: IntLike[], options: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }]): Tensor;
  /** `new_zeros(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Zeros with this tensor's dtype and device. */ new_zeros(size: readonly IntLike[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `new_zeros(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Zeros with this tensor's dtype and device. */ new_zeros(options: { size: readonly IntLike[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `new_zeros(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Zeros with this tensor's dtype and device. */ new_zeros(...size: IntLike[]): Tensor;
  /** `new_zeros(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })`: Zeros with this tensor's dtype and device. */ new_zeros(...args: [...size: IntLike[], options: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }]): Tensor;
  /** `nextafter(other)`: The next floating point number after `input`, towards `other`. */ nextafter(other: Tensor): Tensor;
  /** `nextafter(other)`: The next floating point number after `input`, towards `other`. */ nextafter(options: { other: Tensor }): Tensor;
  /** `nextafter_(other)`: The next floating point number after `input`, towards `other`. This form works in place. */ nextafter_(other: Tensor): this;
  /** `nextafter_(other)`: The next floating point number after `input`, towards `other`. This form works in place. */ nextafter_(options: { other: Tensor }): this;
  /** `nonzero_static({ size, fill_value = -1 })`: The indices of the nonzero elements, cut or padded to `size` rows. */ nonzero_static(options: { size: IntLike; fill_value?: IntLike }): Tensor;
  /** `normal_(mean = 0, std = 1, { generator = null })`: Draws from normal distributions with the given means and standard deviations. This form works in place. */ normal_(mean?: FloatLike, std?: FloatLike, options?: { generator?: GeneratorBase | null }): this;
  /** `normal_(mean = 0, std = 1, { generator = null })`: Draws from normal distributions with the given means and standard deviations. This form works in place. */ normal_(mean: FloatLike, options: { std?: FloatLike; generator?: GeneratorBase | null }): this;
  /** `normal_(mean = 0, std = 1, { generator = null })`: Draws from normal distributions with the given means and standard deviations. This form works in place. */ normal_(options: { mean?: FloatLike; std?: FloatLike; generator?: GeneratorBase | null }): this;
  /** `not_equal(other)`: Where `input` differs from `other`. Another name for `ne`. */ not_equal(other: Tensor): Tensor;
  /** `not_equal(other)`: Where `input` differs from `other`. Another name for `ne`. */ not_equal(options: { other: Tensor }): Tensor;
  /** `not_equal(other)`: Where `input` differs from `other`. Another name for `ne`. */ not_equal(other: ScalarLike): Tensor;
  /** `not_equal(other)`: Where `input` differs from `other`. Another name for `ne`. */ not_equal(options: { other: ScalarLike }): Tensor;
  /** `not_equal_(other)`: Where `input` differs from `other`. Another name for `ne`. This form works in place. */ not_equal_(other: Tensor): this;
  /** `not_equal_(other)`: Where `input` differs from `other`. Another name for `ne`. This form works in place. */ not_equal_(options: { other: Tensor }): this;
  /** `not_equal_(other)`: Where `input` differs from `other`. Another name for `ne`. This form works in place. */ not_equal_(other: ScalarLike): this;
  /** `not_equal_(other)`: Where `input` differs from `other`. Another name for `ne`. This form works in place. */ not_equal_(options: { other: ScalarLike }): this;
  /** `orgqr(input2)`: Multiplies out Householder reflectors, such as `geqrf` gives. Another name for `linalg.householder_product`. */ orgqr(input2: Tensor): Tensor;
  /** `orgqr(input2)`: Multiplies out Householder reflectors, such as `geqrf` gives. Another name for `linalg.householder_product`. */ orgqr(options: { input2: Tensor }): Tensor;
  /** `ormqr(input2, input3, left = true, transpose = false)`: Multiplies by the Q that `geqrf` packed. */ ormqr(input2: Tensor, input3: Tensor, left?: boolean, transpose?: boolean): Tensor;
  /** `ormqr(input2, input3, left = true, transpose = false)`: Multiplies by the Q that `geqrf` packed. */ ormqr(input2: Tensor, input3: Tensor, left: boolean, options: { transpose?: boolean }): Tensor;
  /** `ormqr(input2, input3, left = true, transpose = false)`: Multiplies by the Q that `geqrf` packed. */ ormqr(input2: Tensor, input3: Tensor, options: { left?: boolean; transpose?: boolean }): Tensor;
  /** `ormqr(input2, input3, left = true, transpose = false)`: Multiplies by the Q that `geqrf` packed. */ ormqr(input2: Tensor, options: { input3: Tensor; left?: boolean; transpose?: boolean }): Tensor;
  /** `ormqr(input2, input3, left = true, transpose = false)`: Multiplies by the Q that `geqrf` packed. */ ormqr(options: { input2: Tensor; input3: Tensor; left?: boolean; transpose?: boolean }): Tensor;
  /** `outer(vec2)`: The matrix of the products of every two elements of two vectors. */ outer(vec2: Tensor): Tensor;
  /** `outer(vec2)`: The matrix of the products of every two elements of two vectors. */ outer(options: { vec2: Tensor }): Tensor;
  /** `permute(dims)`: A view with the dimensions in a new order. */ permute(dims: readonly IntLike[]): Tensor;
  /** `permute(dims)`: A view with the dimensions in a new order. */ permute(options: { dims: readonly IntLike[] }): Tensor;
  /** `permute(dims)`: A view with the dimensions in a new order. */ permute(...dims: IntLike[]): Tensor;
  /** `pin_memory(device = null)`: A copy in page-locked memory, from which a GPU copies faster. */ pin_memory(device?: DeviceLike | null): Tensor;
  /** `pin_memory(device = null)`: A copy in page-locked memory, from which a GPU copies faster. */ pin_memory(options: { device?: DeviceLike | null }): Tensor;
  /** `pinverse(rcond = 1e-15)`: The pseudoinverse, taking singular values below `rcond` times the largest as zero. */ pinverse(rcond?: FloatLike): Tensor;
  /** `pinverse(rcond = 1e-15)`: The pseudoinverse, taking singular values below `rcond` times the largest as zero. */ pinverse(options: { rcond?: FloatLike }): Tensor;
  /** `polygamma(n)`: The `n`th derivative of `digamma`. */ polygamma(n: IntLike): Tensor;
  /** `polygamma(n)`: The `n`th derivative of `digamma`. */ polygamma(options: { n: IntLike }): Tensor;
  /** `polygamma_(n)`: The `n`th derivative of `digamma`. This form works in place. */ polygamma_(n: IntLike): this;
  /** `polygamma_(n)`: The `n`th derivative of `digamma`. This form works in place. */ polygamma_(options: { n: IntLike }): this;
  /** `positive()`: The tensor itself, which must not be boolean. */ positive(): Tensor;
  /** `pow(exponent)`: Raises each base to its exponent. */ pow(exponent: Tensor): Tensor;
  /** `pow(exponent)`: Raises each base to its exponent. */ pow(options: { exponent: Tensor }): Tensor;
  /** `pow(exponent)`: Raises each base to its exponent. */ pow(exponent: ScalarLike): Tensor;
  /** `pow(exponent)`: Raises each base to its exponent. */ pow(options: { exponent: ScalarLike }): Tensor;
  /** `pow_(exponent)`: Raises each base to its exponent. This form works in place. */ pow_(exponent: Tensor): this;
  /** `pow_(exponent)`: Raises each base to its exponent. This form works in place. */ pow_(options: { exponent: Tensor }): this;
  /** `pow_(exponent)`: Raises each base to its exponent. This form works in place. */ pow_(exponent: ScalarLike): this;
  /** `pow_(exponent)`: Raises each base to its exponent. This form works in place. */ pow_(options: { exponent: ScalarLike }): this;
  /** `prelu(weight)`: Multiplies the negative elements by `weight`, one number or one for each channel. */ prelu(weight: Tensor): Tensor;
  /** `prelu(weight)`: Multiplies the negative elements by `weight`, one number or one for each channel. */ prelu(options: { weight: Tensor }): Tensor;
  /** `prod({ dtype = null })`: The product, overall or along `dim`. */ prod(options?: { dtype?: DType | null }): Tensor;
  /** `prod(dim, keepdim = false, { dtype = null })`: The product, overall or along `dim`. */ prod(dim: IntLike, keepdim?: boolean, options?: { dtype?: DType | null }): Tensor;
  /** `prod(dim, keepdim = false, { dtype = null })`: The product, overall or along `dim`. */ prod(dim: IntLike, options: { keepdim?: boolean; dtype?: DType | null }): Tensor;
  /** `prod(dim, keepdim = false, { dtype = null })`: The product, overall or along `dim`. */ prod(options: { dim: IntLike; keepdim?: boolean; dtype?: DType | null }): Tensor;
  /** `put(index, source, accumulate = false)`: Writes or adds `source` at positions in the flattened tensor. */ put(index: Tensor, source: Tensor, accumulate?: boolean): Tensor;
  /** `put(index, source, accumulate = false)`: Writes or adds `source` at positions in the flattened tensor. */ put(index: Tensor, source: Tensor, options: { accumulate?: boolean }): Tensor;
  /** `put(index, source, accumulate = false)`: Writes or adds `source` at positions in the flattened tensor. */ put(index: Tensor, options: { source: Tensor; accumulate?: boolean }): Tensor;
  /** `put(index, source, accumulate = false)`: Writes or adds `source` at positions in the flattened tensor. */ put(options: { index: Tensor; source: Tensor; accumulate?: boolean }): Tensor;
  /** `put_(index, source, accumulate = false)`: Writes or adds `source` at positions in the flattened tensor. This form works in place. */ put_(index: Tensor, source: Tensor, accumulate?: boolean): this;
  /** `put_(index, source, accumulate = false)`: Writes or adds `source` at positions in the flattened tensor. This form works in place. */ put_(index: Tensor, source: Tensor, options: { accumulate?: boolean }): this;
  /** `put_(index, source, accumulate = false)`: Writes or adds `source` at positions in the flattened tensor. This form works in place. */ put_(index: Tensor, options: { source: Tensor; accumulate?: boolean }): this;
  /** `put_(index, source, accumulate = false)`: Writes or adds `source` at positions in the flattened tensor. This form works in place. */ put_(options: { index: Tensor; source: Tensor; accumulate?: boolean }): this;
  /** `quantile(q, dim = null, keepdim = false, { interpolation = 'linear' })`: The values below which the fractions `q` of the elements lie. */ quantile(q: Tensor, dim?: IntLike | null, keepdim?: boolean, options?: { interpolation?: string }): Tensor;
  /** `quantile(q, dim = null, keepdim = false, { interpolation = 'linear' })`: The values below which the fractions `q` of the elements lie. */ quantile(q: Tensor, dim: IntLike | null, options: { keepdim?: boolean; interpolation?: string }): Tensor;
  /** `quantile(q, dim = null, keepdim = false, { interpolation = 'linear' })`: The values below which the fractions `q` of the elements lie. */ quantile(q: Tensor, options: { dim?: IntLike | null; keepdim?: boolean; interpolation?: string }): Tensor;
  /** `quantile(q, dim = null, keepdim = false, { interpolation = 'linear' })`: The values below which the fractions `q` of the elements lie. */ quantile(options: { q: Tensor; dim?: IntLike | null; keepdim?: boolean; interpolation?: string }): Tensor;
  /** `quantile(q, dim = null, keepdim = false, { interpolation = 'linear' })`: The values below which the fractions `q` of the elements lie. */ quantile(q: FloatLike, dim?: IntLike | null, keepdim?: boolean, options?: { interpolation?: string }): Tensor;
  /** `quantile(q, dim = null, keepdim = false, { interpolation = 'linear' })`: The values below which the fractions `q` of the elements lie. */ quantile(q: FloatLike, dim: IntLike | null, options: { keepdim?: boolean; interpolation?: string }): Tensor;
  /** `quantile(q, dim = null, keepdim = false, { interpolation = 'linear' })`: The values below which the fractions `q` of the elements lie. */ quantile(q: FloatLike, options: { dim?: IntLike | null; keepdim?: boolean; interpolation?: string }): Tensor;
  /** `quantile(q, dim = null, keepdim = false, { interpolation = 'linear' })`: The values below which the fractions `q` of the elements lie. */ quantile(options: { q: FloatLike; dim?: IntLike | null; keepdim?: boolean; interpolation?: string }): Tensor;
  /** `rad2deg()`: Radians to degrees. */ rad2deg(): Tensor;
  /** `rad2deg_()`: Radians to degrees. This form works in place. */ rad2deg_(): this;
  /** `random_(from, to, { generator = null })`: Fills with uniform integers from `from` up to but without `to`, or up to the dtype's limit. */ random_(from: IntLike, to: IntLike | null, options?: { generator?: GeneratorBase | null }): this;
  /** `random_(from, to, { generator = null })`: Fills with uniform integers from `from` up to but without `to`, or up to the dtype's limit. */ random_(from: IntLike, options: { to: IntLike | null; generator?: GeneratorBase | null }): this;
  /** `random_(from, to, { generator = null })`: Fills with uniform integers from `from` up to but without `to`, or up to the dtype's limit. */ random_(options: { from: IntLike; to: IntLike | null; generator?: GeneratorBase | null }): this;
  /** `random_(to, { generator = null })`: Fills with uniform integers from `from` up to but without `to`, or up to the dtype's limit. */ random_(to: IntLike, options?: { generator?: GeneratorBase | null }): this;
  /** `random_(to, { generator = null })`: Fills with uniform integers from `from` up to but without `to`, or up to the dtype's limit. */ random_(options: { to: IntLike; generator?: GeneratorBase | null }): this;
  /** `random_({ generator = null })`: Fills with uniform integers from `from` up to but without `to`, or up to the dtype's limit. */ random_(options?: { generator?: GeneratorBase | null }): this;
  /** `ravel()`: The elements as one contiguous vector. */ ravel(): Tensor;
  /** `reciprocal()`: `1 / input`. */ reciprocal(): Tensor;
  /** `reciprocal_()`: `1 / input`. This form works in place. */ reciprocal_(): this;
  /** `relu()`: Zeroes the negative elements. */ relu(): Tensor;
  /** `relu_()`: Zeroes the negative elements. This form works in place. */ relu_(): this;
  /** `remainder(other)`: The remainder of a division, with the sign of `other`. */ remainder(other: Tensor): Tensor;
  /** `remainder(other)`: The remainder of a division, with the sign of `other`. */ remainder(options: { other: Tensor }): Tensor;
  /** `remainder(other)`: The remainder of a division, with the sign of `other`. */ remainder(other: ScalarLike): Tensor;
  /** `remainder(other)`: The remainder of a division, with the sign of `other`. */ remainder(options: { other: ScalarLike }): Tensor;
  /** `remainder_(other)`: The remainder of a division, with the sign of `other`. This form works in place. */ remainder_(other: Tensor): this;
  /** `remainder_(other)`: The remainder of a division, with the sign of `other`. This form works in place. */ remainder_(options: { other: Tensor }): this;
  /** `remainder_(other)`: The remainder of a division, with the sign of `other`. This form works in place. */ remainder_(other: ScalarLike): this;
  /** `remainder_(other)`: The remainder of a division, with the sign of `other`. This form works in place. */ remainder_(options: { other: ScalarLike }): this;
  /** `renorm(p, dim, maxnorm)`: Scales down each slice along `dim` whose p-norm exceeds `maxnorm`. */ renorm(p: ScalarLike, dim: IntLike, maxnorm: ScalarLike): Tensor;
  /** `renorm(p, dim, maxnorm)`: Scales down each slice along `dim` whose p-norm exceeds `maxnorm`. */ renorm(p: ScalarLike, dim: IntLike, options: { maxnorm: ScalarLike }): Tensor;
  /** `renorm(p, dim, maxnorm)`: Scales down each slice along `dim` whose p-norm exceeds `maxnorm`. */ renorm(p: ScalarLike, options: { dim: IntLike; maxnorm: ScalarLike }): Tensor;
  /** `renorm(p, dim, maxnorm)`: Scales down each slice along `dim` whose p-norm exceeds `maxnorm`. */ renorm(options: { p: ScalarLike; dim: IntLike; maxnorm: ScalarLike }): Tensor;
  /** `renorm_(p, dim, maxnorm)`: Scales down each slice along `dim` whose p-norm exceeds `maxnorm`. This form works in place. */ renorm_(p: ScalarLike, dim: IntLike, maxnorm: ScalarLike): this;
  /** `renorm_(p, dim, maxnorm)`: Scales down each slice along `dim` whose p-norm exceeds `maxnorm`. This form works in place. */ renorm_(p: ScalarLike, dim: IntLike, options: { maxnorm: ScalarLike }): this;
  /** `renorm_(p, dim, maxnorm)`: Scales down each slice along `dim` whose p-norm exceeds `maxnorm`. This form works in place. */ renorm_(p: ScalarLike, options: { dim: IntLike; maxnorm: ScalarLike }): this;
  /** `renorm_(p, dim, maxnorm)`: Scales down each slice along `dim` whose p-norm exceeds `maxnorm`. This form works in place. */ renorm_(options: { p: ScalarLike; dim: IntLike; maxnorm: ScalarLike }): this;
  /** `repeat(repeats)`: Copies the whole tensor a number of times along each dimension. */ repeat(repeats: readonly IntLike[]): Tensor;
  /** `repeat(repeats)`: Copies the whole tensor a number of times along each dimension. */ repeat(options: { repeats: readonly IntLike[] }): Tensor;
  /** `repeat(repeats)`: Copies the whole tensor a number of times along each dimension. */ repeat(...repeats: IntLike[]): Tensor;
  /** `repeat_interleave(repeats, dim = null, { output_size = null })`: Repeats each element, or each slice along `dim`, in its place. */ repeat_interleave(repeats: Tensor, dim?: IntLike | null, options?: { output_size?: IntLike | null }): Tensor;
  /** `repeat_interleave(repeats, dim = null, { output_size = null })`: Repeats each element, or each slice along `dim`, in its place. */ repeat_interleave(repeats: Tensor, options: { dim?: IntLike | null; output_size?: IntLike | null }): Tensor;
  /** `repeat_interleave(repeats, dim = null, { output_size = null })`: Repeats each element, or each slice along `dim`, in its place. */ repeat_interleave(options: { repeats: Tensor; dim?: IntLike | null; output_size?: IntLike | null }): Tensor;
  /** `repeat_interleave(repeats, dim = null, { output_size = null })`: Repeats each element, or each slice along `dim`, in its place. */ repeat_interleave(repeats: IntLike, dim?: IntLike | null, options?: { output_size?: IntLike | null }): Tensor;
  /** `repeat_interleave(repeats, dim = null, { output_size = null })`: Repeats each element, or each slice along `dim`, in its place. */ repeat_interleave(repeats: IntLike, options: { dim?: IntLike | null; output_size?: IntLike | null }): Tensor;
  /** `repeat_interleave(repeats, dim = null, { output_size = null })`: Repeats each element, or each slice along `dim`, in its place. */ repeat_interleave(options: { repeats: IntLike; dim?: IntLike | null; output_size?: IntLike | null }): Tensor;
  /** `reshape(shape)`: The same elements in another shape, as a view if possible; one size may be -1. */ reshape(shape: readonly IntLike[]): Tensor;
  /** `reshape(shape)`: The same elements in another shape, as a view if possible; one size may be -1. */ reshape(options: { shape: readonly IntLike[] }): Tensor;
  /** `reshape(shape)`: The same elements in another shape, as a view if possible; one size may be -1. */ reshape(...shape: IntLike[]): Tensor;
  /** `reshape_as(other)`: `reshape` to the shape of `other`. */ reshape_as(other: Tensor): Tensor;
  /** `reshape_as(other)`: `reshape` to the shape of `other`. */ reshape_as(options: { other: Tensor }): Tensor;
  /** `resize_(size, { memory_format = null })`: Changes the shape in place; elements beyond the old memory are uninitialized. */ resize_(size: readonly IntLike[], options?: { memory_format?: MemoryFormat | null }): this;
  /** `resize_(size, { memory_format = null })`: Changes the shape in place; elements beyond the old memory are uninitialized. */ resize_(options: { size: readonly IntLike[]; memory_format?: MemoryFormat | null }): this;
  /** `resize_(size, { memory_format = null })`: Changes the shape in place; elements beyond the old memory are uninitialized. */ resize_(...size: IntLike[]): this;
  /** `resize_(size, { memory_format = null })`: Changes the shape in place; elements beyond the old memory are uninitialized. */ resize_(...args: [...size: IntLike[], options: { memory_format?: MemoryFormat | null }]): this;
  /** `resize_as_(the_template, { memory_format = null })`: `resize_` to the shape of another tensor. */ resize_as_(the_template: Tensor, options?: { memory_format?: MemoryFormat | null }): this;
  /** `resize_as_(the_template, { memory_format = null })`: `resize_` to the shape of another tensor. */ resize_as_(options: { the_template: Tensor; memory_format?: MemoryFormat | null }): this;
  /** `resolve_conj()`: Carries out a pending conjugation, if there is one. */ resolve_conj(): Tensor;
  /** `resolve_neg()`: Carries out a pending negation, if there is one. */ resolve_neg(): Tensor;
  /** `retain_grad()`: Has `backward` fill in `.grad` although this tensor is no leaf. */ retain_grad(): void;
  /** `roll(shifts, dims = [])`: Shifts the elements along `dims`, wrapping around at the end. */ roll(shifts: IntLike | readonly IntLike[], dims?: IntLike | readonly IntLike[]): Tensor;
  /** `roll(shifts, dims = [])`: Shifts the elements along `dims`, wrapping around at the end. */ roll(shifts: IntLike | readonly IntLike[], options: { dims?: IntLike | readonly IntLike[] }): Tensor;
  /** `roll(shifts, dims = [])`: Shifts the elements along `dims`, wrapping around at the end. */ roll(options: { shifts: IntLike | readonly IntLike[]; dims?: IntLike | readonly IntLike[] }): Tensor;
  /** `rot90(k = 1, dims = [0,1])`: Turns by `k` right angles in the plane of two dimensions. */ rot90(k?: IntLike, dims?: readonly IntLike[]): Tensor;
  /** `rot90(k = 1, dims = [0,1])`: Turns by `k` right angles in the plane of two dimensions. */ rot90(k: IntLike, options: { dims?: readonly IntLike[] }): Tensor;
  /** `rot90(k = 1, dims = [0,1])`: Turns by `k` right angles in the plane of two dimensions. */ rot90(options: { k?: IntLike; dims?: readonly IntLike[] }): Tensor;
  /** `round()`: Rounds each element to the nearest, a half to the even neighbour. */ round(): Tensor;
  /** `round({ decimals })`: Rounds each element to the nearest, a half to the even neighbour. */ round(options: { decimals: IntLike }): Tensor;
  /** `round_()`: Rounds each element to the nearest, a half to the even neighbour. This form works in place. */ round_(): this;
  /** `round_({ decimals })`: Rounds each element to the nearest, a half to the even neighbour. This form works in place. */ round_(options: { decimals: IntLike }): this;
  /** `rsqrt()`: `1 / sqrt(input)`. */ rsqrt(): Tensor;
  /** `rsqrt_()`: `1 / sqrt(input)`. This form works in place. */ rsqrt_(): this;
  /** `scatter(dim, index, src)`: Writes each value to the place along `dim` that `index` names for it. */ scatter(dim: IntLike, index: Tensor, src: Tensor): Tensor;
  /** `scatter(dim, index, src)`: Writes each value to the place along `dim` that `index` names for it. */ scatter(dim: IntLike, index: Tensor, options: { src: Tensor }): Tensor;
  /** `scatter(dim, index, src)`: Writes each value to the place along `dim` that `index` names for it. */ scatter(dim: IntLike, options: { index: Tensor; src: Tensor }): Tensor;
  /** `scatter(dim, index, src)`: Writes each value to the place along `dim` that `index` names for it. */ scatter(options: { dim: IntLike; index: Tensor; src: Tensor }): Tensor;
  /** `scatter(dim, index, src, { reduce })`: Writes each value to the place along `dim` that `index` names for it. */ scatter(dim: IntLike, index: Tensor, src: Tensor, options: { reduce: string }): Tensor;
  /** `scatter(dim, index, src, { reduce })`: Writes each value to the place along `dim` that `index` names for it. */ scatter(dim: IntLike, index: Tensor, options: { src: Tensor; reduce: string }): Tensor;
  /** `scatter(dim, index, src, { reduce })`: Writes each value to the place along `dim` that `index` names for it. */ scatter(dim: IntLike, options: { index: Tensor; src: Tensor; reduce: string }): Tensor;
  /** `scatter(dim, index, src, { reduce })`: Writes each value to the place along `dim` that `index` names for it. */ scatter(options: { dim: IntLike; index: Tensor; src: Tensor; reduce: string }): Tensor;
  /** `scatter(dim, index, value)`: Writes each value to the place along `dim` that `index` names for it. */ scatter(dim: IntLike, index: Tensor, value: ScalarLike): Tensor;
  /** `scatter(dim, index, value)`: Writes each value to the place along `dim` that `index` names for it. */ scatter(dim: IntLike, index: Tensor, options: { value: ScalarLike }): Tensor;
  /** `scatter(dim, index, value)`: Writes each value to the place along `dim` that `index` names for it. */ scatter(dim: IntLike, options: { index: Tensor; value: ScalarLike }): Tensor;
  /** `scatter(dim, index, value)`: Writes each value to the place along `dim` that `index` names for it. */ scatter(options: { dim: IntLike; index: Tensor; value: ScalarLike }): Tensor;
  /** `scatter(dim, index, value, { reduce })`: Writes each value to the place along `dim` that `index` names for it. */ scatter(dim: IntLike, index: Tensor, value: ScalarLike, options: { reduce: string }): Tensor;
  /** `scatter(dim, index, value, { reduce })`: Writes each value to the place along `dim` that `index` names for it. */ scatter(dim: IntLike, index: Tensor, options: { value: ScalarLike; reduce: string }): Tensor;
  /** `scatter(dim, index, value, { reduce })`: Writes each value to the place along `dim` that `index` names for it. */ scatter(dim: IntLike, options: { index: Tensor; value: ScalarLike; reduce: string }): Tensor;
  /** `scatter(dim, index, value, { reduce })`: Writes each value to the place along `dim` that `index` names for it. */ scatter(options: { dim: IntLike; index: Tensor; value: ScalarLike; reduce: string }): Tensor;
  /** `scatter_(dim, index, src)`: Writes each value to the place along `dim` that `index` names for it. This form works in place. */ scatter_(dim: IntLike, index: Tensor, src: Tensor): this;
  /** `scatter_(dim, index, src)`: Writes each value to the place along `dim` that `index` names for it. This form works in place. */ scatter_(dim: IntLike, index: Tensor, options: { src: Tensor }): this;
  /** `scatter_(dim, index, src)`: Writes each value to the place along `dim` that `index` names for it. This form works in place. */ scatter_(dim: IntLike, options: { index: Tensor; src: Tensor }): this;
  /** `scatter_(dim, index, src)`: Writes each value to the place along `dim` that `index` names for it. This form works in place. */ scatter_(options: { dim: IntLike; index: Tensor; src: Tensor }): this;
  /** `scatter_(dim, index, src, { reduce })`: Writes each value to the place along `dim` that `index` names for it. This form works in place. */ scatter_(dim: IntLike, index: Tensor, src: Tensor, options: { reduce: string }): this;
  /** `scatter_(dim, index, src, { reduce })`: Writes each value to the place along `dim` that `index` names for it. This form works in place. */ scatter_(dim: IntLike, index: Tensor, options: { src: Tensor; reduce: string }): this;
  /** `scatter_(dim, index, src, { reduce })`: Writes each value to the place along `dim` that `index` names for it. This form works in place. */ scatter_(dim: IntLike, options: { index: Tensor; src: Tensor; reduce: string }): this;
  /** `scatter_(dim, index, src, { reduce })`: Writes each value to the place along `dim` that `index` names for it. This form works in place. */ scatter_(options: { dim: IntLike; index: Tensor; src: Tensor; reduce: string }): this;
  /** `scatter_(dim, index, value)`: Writes each value to the place along `dim` that `index` names for it. This form works in place. */ scatter_(dim: IntLike, index: Tensor, value: ScalarLike): this;
  /** `scatter_(dim, index, value)`: Writes each value to the place along `dim` that `index` names for it. This form works in place. */ scatter_(dim: IntLike, index: Tensor, options: { value: ScalarLike }): this;
  /** `scatter_(dim, index, value)`: Writes each value to the place along `dim` that `index` names for it. This form works in place. */ scatter_(dim: IntLike, options: { index: Tensor; value: ScalarLike }): this;
  /** `scatter_(dim, index, value)`: Writes each value to the place along `dim` that `index` names for it. This form works in place. */ scatter_(options: { dim: IntLike; index: Tensor; value: ScalarLike }): this;
  /** `scatter_(dim, index, value, { reduce })`: Writes each value to the place along `dim` that `index` names for it. This form works in place. */ scatter_(dim: IntLike, index: Tensor, value: ScalarLike, options: { reduce: string }): this;
  /** `scatter_(dim, index, value, { reduce })`: Writes each value to the place along `dim` that `index` names for it. This form works in place. */ scatter_(dim: IntLike, index: Tensor, options: { value: ScalarLike; reduce: string }): this;
  /** `scatter_(dim, index, value, { reduce })`: Writes each value to the place along `dim` that `index` names for it. This form works in place. */ scatter_(dim: IntLike, options: { index: Tensor; value: ScalarLike; reduce: string }): this;
  /** `scatter_(dim, index, value, { reduce })`: Writes each value to the place along `dim` that `index` names for it. This form works in place. */ scatter_(options: { dim: IntLike; index: Tensor; value: ScalarLike; reduce: string }): this;
  /** `scatter_add(dim, index, src)`: Adds each value to the place along `dim` that `index` names for it. */ scatter_add(dim: IntLike, index: Tensor, src: Tensor): Tensor;
  /** `scatter_add(dim, index, src)`: Adds each value to the place along `dim` that `index` names for it. */ scatter_add(dim: IntLike, index: Tensor, options: { src: Tensor }): Tensor;
  /** `scatter_add(dim, index, src)`: Adds each value to the place along `dim` that `index` names for it. */ scatter_add(dim: IntLike, options: { index: Tensor; src: Tensor }): Tensor;
  /** `scatter_add(dim, index, src)`: Adds each value to the place along `dim` that `index` names for it. */ scatter_add(options: { dim: IntLike; index: Tensor; src: Tensor }): Tensor;
  /** `scatter_add_(dim, index, src)`: Adds each value to the place along `dim` that `index` names for it. This form works in place. */ scatter_add_(dim: IntLike, index: Tensor, src: Tensor): this;
  /** `scatter_add_(dim, index, src)`: Adds each value to the place along `dim` that `index` names for it. This form works in place. */ scatter_add_(dim: IntLike, index: Tensor, options: { src: Tensor }): this;
  /** `scatter_add_(dim, index, src)`: Adds each value to the place along `dim` that `index` names for it. This form works in place. */ scatter_add_(dim: IntLike, options: { index: Tensor; src: Tensor }): this;
  /** `scatter_add_(dim, index, src)`: Adds each value to the place along `dim` that `index` names for it. This form works in place. */ scatter_add_(options: { dim: IntLike; index: Tensor; src: Tensor }): this;
  /** `scatter_reduce(dim, index, src, reduce, { include_self = true })`: `scatter` that merges by `'sum'`, `'prod'`, `'mean'`, `'amax'` or `'amin'`. */ scatter_reduce(dim: IntLike, index: Tensor, src: Tensor, reduce: string, options?: { include_self?: boolean }): Tensor;
  /** `scatter_reduce(dim, index, src, reduce, { include_self = true })`: `scatter` that merges by `'sum'`, `'prod'`, `'mean'`, `'amax'` or `'amin'`. */ scatter_reduce(dim: IntLike, index: Tensor, src: Tensor, options: { reduce: string; include_self?: boolean }): Tensor;
  /** `scatter_reduce(dim, index, src, reduce, { include_self = true })`: `scatter` that merges by `'sum'`, `'prod'`, `'mean'`, `'amax'` or `'amin'`. */ scatter_reduce(dim: IntLike, index: Tensor, options: { src: Tensor; reduce: string; include_self?: boolean }): Tensor;
  /** `scatter_reduce(dim, index, src, reduce, { include_self = true })`: `scatter` that merges by `'sum'`, `'prod'`, `'mean'`, `'amax'` or `'amin'`. */ scatter_reduce(dim: IntLike, options: { index: Tensor; src: Tensor; reduce: string; include_self?: boolean }): Tensor;
  /** `scatter_reduce(dim, index, src, reduce, { include_self = true })`: `scatter` that merges by `'sum'`, `'prod'`, `'mean'`, `'amax'` or `'amin'`. */ scatter_reduce(options: { dim: IntLike; index: Tensor; src: Tensor; reduce: string; include_self?: boolean }): Tensor;
  /** `scatter_reduce_(dim, index, src, reduce, { include_self = true })`: `scatter` that merges by `'sum'`, `'prod'`, `'mean'`, `'amax'` or `'amin'`. This form works in place. */ scatter_reduce_(dim: IntLike, index: Tensor, src: Tensor, reduce: string, options?: { include_self?: boolean }): this;
  /** `scatter_reduce_(dim, index, src, reduce, { include_self = true })`: `scatter` that merges by `'sum'`, `'prod'`, `'mean'`, `'amax'` or `'amin'`. This form works in place. */ scatter_reduce_(dim: IntLike, index: Tensor, src: Tensor, options: { reduce: string; include_self?: boolean }): this;
  /** `scatter_reduce_(dim, index, src, reduce, { include_self = true })`: `scatter` that merges by `'sum'`, `'prod'`, `'mean'`, `'amax'` or `'amin'`. This form works in place. */ scatter_reduce_(dim: IntLike, index: Tensor, options: { src: Tensor; reduce: string; include_self?: boolean }): this;
  /** `scatter_reduce_(dim, index, src, reduce, { include_self = true })`: `scatter` that merges by `'sum'`, `'prod'`, `'mean'`, `'amax'` or `'amin'`. This form works in place. */ scatter_reduce_(dim: IntLike, options: { index: Tensor; src: Tensor; reduce: string; include_self?: boolean }): this;
  /** `scatter_reduce_(dim, index, src, reduce, { include_self = true })`: `scatter` that merges by `'sum'`, `'prod'`, `'mean'`, `'amax'` or `'amin'`. This form works in place. */ scatter_reduce_(options: { dim: IntLike; index: Tensor; src: Tensor; reduce: string; include_self?: boolean }): this;
  /** `select(dim, index)`: A view of one slice along `dim`, without that dimension. */ select(dim: IntLike, index: IntLike): Tensor;
  /** `select(dim, index)`: A view of one slice along `dim`, without that dimension. */ select(dim: IntLike, options: { index: IntLike }): Tensor;
  /** `select(dim, index)`: A view of one slice along `dim`, without that dimension. */ select(options: { dim: IntLike; index: IntLike }): Tensor;
  /** `select_scatter(src, dim, index)`: A copy in which `src` replaces one slice along `dim`. */ select_scatter(src: Tensor, dim: IntLike, index: IntLike): Tensor;
  /** `select_scatter(src, dim, index)`: A copy in which `src` replaces one slice along `dim`. */ select_scatter(src: Tensor, dim: IntLike, options: { index: IntLike }): Tensor;
  /** `select_scatter(src, dim, index)`: A copy in which `src` replaces one slice along `dim`. */ select_scatter(src: Tensor, options: { dim: IntLike; index: IntLike }): Tensor;
  /** `select_scatter(src, dim, index)`: A copy in which `src` replaces one slice along `dim`. */ select_scatter(options: { src: Tensor; dim: IntLike; index: IntLike }): Tensor;
  /** `sgn()`: `sign`, extended to complex numbers as `input / |input|`. */ sgn(): Tensor;
  /** `sgn_()`: `sign`, extended to complex numbers as `input / |input|`. This form works in place. */ sgn_(): this;
  /** `sigmoid()`: `1 / (1 + exp(-input))`. */ sigmoid(): Tensor;
  /** `sigmoid_()`: `1 / (1 + exp(-input))`. This form works in place. */ sigmoid_(): this;
  /** `sign()`: -1, 0 or 1, by the sign of each element. */ sign(): Tensor;
  /** `sign_()`: -1, 0 or 1, by the sign of each element. This form works in place. */ sign_(): this;
  /** `signbit()`: Where the sign bit is set, as it is for minus zero. */ signbit(): Tensor;
  /** `sin()`: The sine of each element. */ sin(): Tensor;
  /** `sin_()`: The sine of each element. This form works in place. */ sin_(): this;
  /** `sinc()`: `sin(πx) / (πx)`, and 1 at zero. */ sinc(): Tensor;
  /** `sinc_()`: `sin(πx) / (πx)`, and 1 at zero. This form works in place. */ sinc_(): this;
  /** `sinh()`: The hyperbolic sine of each element. */ sinh(): Tensor;
  /** `sinh_()`: The hyperbolic sine of each element. This form works in place. */ sinh_(): this;
  /** `slice_scatter(src, dim = 0, start = null, end = null, step = 1)`: A copy in which `src` replaces a range of slices along `dim`. */ slice_scatter(src: Tensor, dim?: IntLike, start?: IntLike | null, end?: IntLike | null, step?: IntLike): Tensor;
  /** `slice_scatter(src, dim = 0, start = null, end = null, step = 1)`: A copy in which `src` replaces a range of slices along `dim`. */ slice_scatter(src: Tensor, dim: IntLike, start: IntLike | null, end: IntLike | null, options: { step?: IntLike }): Tensor;
  /** `slice_scatter(src, dim = 0, start = null, end = null, step = 1)`: A copy in which `src` replaces a range of slices along `dim`. */ slice_scatter(src: Tensor, dim: IntLike, start: IntLike | null, options: { end?: IntLike | null; step?: IntLike }): Tensor;
  /** `slice_scatter(src, dim = 0, start = null, end = null, step = 1)`: A copy in which `src` replaces a range of slices along `dim`. */ slice_scatter(src: Tensor, dim: IntLike, options: { start?: IntLike | null; end?: IntLike | null; step?: IntLike }): Tensor;
  /** `slice_scatter(src, dim = 0, start = null, end = null, step = 1)`: A copy in which `src` replaces a range of slices along `dim`. */ slice_scatter(src: Tensor, options: { dim?: IntLike; start?: IntLike | null; end?: IntLike | null; step?: IntLike }): Tensor;
  /** `slice_scatter(src, dim = 0, start = null, end = null, step = 1)`: A copy in which `src` replaces a range of slices along `dim`. */ slice_scatter(options: { src: Tensor; dim?: IntLike; start?: IntLike | null; end?: IntLike | null; step?: IntLike }): Tensor;
  /** `slogdet()`: The sign of the determinant and the logarithm of its size. Another name for `linalg.slogdet`. */ slogdet(): NamedTensors<['sign', 'logabsdet']>;
  /** `softmax(dim, dtype = null)`: Exponentials along `dim`, scaled to sum to 1. */ softmax(dim: IntLike, dtype?: DType | null): Tensor;
  /** `softmax(dim, dtype = null)`: Exponentials along `dim`, scaled to sum to 1. */ softmax(dim: IntLike, options: { dtype?: DType | null }): Tensor;
  /** `softmax(dim, dtype = null)`: Exponentials along `dim`, scaled to sum to 1. */ softmax(options: { dim: IntLike; dtype?: DType | null }): Tensor;
  /** `sort(dim = -1, descending = false)`: Sorts along `dim`, and gives the indices too. */ sort(dim?: IntLike, descending?: boolean): NamedTensors<['values', 'indices']>;
  /** `sort(dim = -1, descending = false)`: Sorts along `dim`, and gives the indices too. */ sort(dim: IntLike, options: { descending?: boolean }): NamedTensors<['values', 'indices']>;
  /** `sort(dim = -1, descending = false)`: Sorts along `dim`, and gives the indices too. */ sort(options: { dim?: IntLike; descending?: boolean }): NamedTensors<['values', 'indices']>;
  /** `sort({ stable, dim = -1, descending = false })`: Sorts along `dim`, and gives the indices too. */ sort(options: { stable: boolean | null; dim?: IntLike; descending?: boolean }): NamedTensors<['values', 'indices']>;
  /** `split_with_sizes(split_sizes, dim = 0)`: Views of consecutive pieces of the listed sizes. */ split_with_sizes(split_sizes: readonly IntLike[], dim?: IntLike): Tensor[];
  /** `split_with_sizes(split_sizes, dim = 0)`: Views of consecutive pieces of the listed sizes. */ split_with_sizes(split_sizes: readonly IntLike[], options: { dim?: IntLike }): Tensor[];
  /** `split_with_sizes(split_sizes, dim = 0)`: Views of consecutive pieces of the listed sizes. */ split_with_sizes(options: { split_sizes: readonly IntLike[]; dim?: IntLike }): Tensor[];
  /** `sqrt()`: The square root of each element. */ sqrt(): Tensor;
  /** `sqrt_()`: The square root of each element. This form works in place. */ sqrt_(): this;
  /** `square()`: The square of each element. */ square(): Tensor;
  /** `square_()`: The square of each element. This form works in place. */ square_(): this;
  /** `squeeze()`: A view without dimensions of size 1: all of them, or those in `dim`. */ squeeze(): Tensor;
  /** `squeeze(dim)`: A view without dimensions of size 1: all of them, or those in `dim`. */ squeeze(dim: IntLike): Tensor;
  /** `squeeze(dim)`: A view without dimensions of size 1: all of them, or those in `dim`. */ squeeze(options: { dim: IntLike }): Tensor;
  /** `squeeze(dim)`: A view without dimensions of size 1: all of them, or those in `dim`. */ squeeze(dim: readonly IntLike[]): Tensor;
  /** `squeeze(dim)`: A view without dimensions of size 1: all of them, or those in `dim`. */ squeeze(options: { dim: readonly IntLike[] }): Tensor;
  /** `squeeze(dim)`: A view without dimensions of size 1: all of them, or those in `dim`. */ squeeze(...dim: IntLike[]): Tensor;
  /** `squeeze_()`: A view without dimensions of size 1: all of them, or those in `dim`. This form works in place. */ squeeze_(): this;
  /** `squeeze_(dim)`: A view without dimensions of size 1: all of them, or those in `dim`. This form works in place. */ squeeze_(dim: IntLike): this;
  /** `squeeze_(dim)`: A view without dimensions of size 1: all of them, or those in `dim`. This form works in place. */ squeeze_(options: { dim: IntLike }): this;
  /** `squeeze_(dim)`: A view without dimensions of size 1: all of them, or those in `dim`. This form works in place. */ squeeze_(dim: readonly IntLike[]): this;
  /** `squeeze_(dim)`: A view without dimensions of size 1: all of them, or those in `dim`. This form works in place. */ squeeze_(options: { dim: readonly IntLike[] }): this;
  /** `squeeze_(dim)`: A view without dimensions of size 1: all of them, or those in `dim`. This form works in place. */ squeeze_(...dim: IntLike[]): this;
  /** `std(unbiased = true)`: The standard deviation, by default with Bessel's correction. */ std(unbiased?: boolean): Tensor;
  /** `std(unbiased = true)`: The standard deviation, by default with Bessel's correction. */ std(options: { unbiased?: boolean }): Tensor;
  /** `std(dim, unbiased = true, keepdim = false)`: The standard deviation, by default with Bessel's correction. */ std(dim: IntLike | readonly IntLike[] | null, unbiased?: boolean, keepdim?: boolean): Tensor;
  /** `std(dim, unbiased = true, keepdim = false)`: The standard deviation, by default with Bessel's correction. */ std(dim: IntLike | readonly IntLike[] | null, unbiased: boolean, options: { keepdim?: boolean }): Tensor;
  /** `std(dim, unbiased = true, keepdim = false)`: The standard deviation, by default with Bessel's correction. */ std(dim: IntLike | readonly IntLike[] | null, options: { unbiased?: boolean; keepdim?: boolean }): Tensor;
  /** `std(dim, unbiased = true, keepdim = false)`: The standard deviation, by default with Bessel's correction. */ std(options: { dim: IntLike | readonly IntLike[] | null; unbiased?: boolean; keepdim?: boolean }): Tensor;
  /** `std(dim = null, { correction = null, keepdim = false })`: The standard deviation, by default with Bessel's correction. */ std(dim?: IntLike | readonly IntLike[] | null, options?: { correction?: ScalarLike | null; keepdim?: boolean }): Tensor;
  /** `std(dim = null, { correction = null, keepdim = false })`: The standard deviation, by default with Bessel's correction. */ std(options: { dim?: IntLike | readonly IntLike[] | null; correction?: ScalarLike | null; keepdim?: boolean }): Tensor;
  /** `std(dim = null, { correction = null, keepdim = false })`: The standard deviation, by default with Bessel's correction. */ std(...dim: IntLike[]): Tensor;
  /** `std(dim = null, { correction = null, keepdim = false })`: The standard deviation, by default with Bessel's correction. */ std(...args: [...dim: IntLike[], options: { correction?: ScalarLike | null; keepdim?: boolean }]): Tensor;
  /** `stft(n_fft, hop_length = null, win_length = null, window = null, center = true, pad_mode = 'reflect', normalized = false, onesided = null, return_complex = null, align_to_window = null)`: The Fourier transforms of sliding windows; real input needs `return_complex`. */ stft(n_fft: IntLike, hop_length?: IntLike | null, win_length?: IntLike | null, window?: Tensor | null, center?: boolean, pad_mode?: string, normalized?: boolean, onesided?: boolean | null, return_complex?: boolean | null, align_to_window?: boolean | null): Tensor;
  /** `stft(n_fft, hop_length = null, win_length = null, window = null, center = true, pad_mode = 'reflect', normalized = false, onesided = null, return_complex = null, align_to_window = null)`: The Fourier transforms of sliding windows; real input needs `return_complex`. */ stft(n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, window: Tensor | null, center: boolean, pad_mode: string, normalized: boolean, onesided: boolean | null, return_complex: boolean | null, options: { align_to_window?: boolean | null }): Tensor;
  /** `stft(n_fft, hop_length = null, win_length = null, window = null, center = true, pad_mode = 'reflect', normalized = false, onesided = null, return_complex = null, align_to_window = null)`: The Fourier transforms of sliding windows; real input needs `return_complex`. */ stft(n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, window: Tensor | null, center: boolean, pad_mode: string, normalized: boolean, onesided: boolean | null, options: { return_complex?: boolean | null; align_to_window?: boolean | null }): Tensor;
  /** `stft(n_fft, hop_length = null, win_length = null, window = null, center = true, pad_mode = 'reflect', normalized = false, onesided = null, return_complex = null, align_to_window = null)`: The Fourier transforms of sliding windows; real input needs `return_complex`. */ stft(n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, window: Tensor | null, center: boolean, pad_mode: string, normalized: boolean, options: { onesided?: boolean | null; return_complex?: boolean | null; align_to_window?: boolean | null }): Tensor;
  /** `stft(n_fft, hop_length = null, win_length = null, window = null, center = true, pad_mode = 'reflect', normalized = false, onesided = null, return_complex = null, align_to_window = null)`: The Fourier transforms of sliding windows; real input needs `return_complex`. */ stft(n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, window: Tensor | null, center: boolean, pad_mode: string, options: { normalized?: boolean; onesided?: boolean | null; return_complex?: boolean | null; align_to_window?: boolean | null }): Tensor;
  /** `stft(n_fft, hop_length = null, win_length = null, window = null, center = true, pad_mode = 'reflect', normalized = false, onesided = null, return_complex = null, align_to_window = null)`: The Fourier transforms of sliding windows; real input needs `return_complex`. */ stft(n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, window: Tensor | null, center: boolean, options: { pad_mode?: string; normalized?: boolean; onesided?: boolean | null; return_complex?: boolean | null; align_to_window?: boolean | null }): Tensor;
  /** `stft(n_fft, hop_length = null, win_length = null, window = null, center = true, pad_mode = 'reflect', normalized = false, onesided = null, return_complex = null, align_to_window = null)`: The Fourier transforms of sliding windows; real input needs `return_complex`. */ stft(n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, window: Tensor | null, options: { center?: boolean; pad_mode?: string; normalized?: boolean; onesided?: boolean | null; return_complex?: boolean | null; align_to_window?: boolean | null }): Tensor;
  /** `stft(n_fft, hop_length = null, win_length = null, window = null, center = true, pad_mode = 'reflect', normalized = false, onesided = null, return_complex = null, align_to_window = null)`: The Fourier transforms of sliding windows; real input needs `return_complex`. */ stft(n_fft: IntLike, hop_length: IntLike | null, win_length: IntLike | null, options: { window?: Tensor | null; center?: boolean; pad_mode?: string; normalized?: boolean; onesided?: boolean | null; return_complex?: boolean | null; align_to_window?: boolean | null }): Tensor;
  /** `stft(n_fft, hop_length = null, win_length = null, window = null, center = true, pad_mode = 'reflect', normalized = false, onesided = null, return_complex = null, align_to_window = null)`: The Fourier transforms of sliding windows; real input needs `return_complex`. */ stft(n_fft: IntLike, hop_length: IntLike | null, options: { win_length?: IntLike | null; window?: Tensor | null; center?: boolean; pad_mode?: string; normalized?: boolean; onesided?: boolean | null; return_complex?: boolean | null; align_to_window?: boolean | null }): Tensor;
  /** `stft(n_fft, hop_length = null, win_length = null, window = null, center = true, pad_mode = 'reflect', normalized = false, onesided = null, return_complex = null, align_to_window = null)`: The Fourier transforms of sliding windows; real input needs `return_complex`. */ stft(n_fft: IntLike, options: { hop_length?: IntLike | null; win_length?: IntLike | null; window?: Tensor | null; center?: boolean; pad_mode?: string; normalized?: boolean; onesided?: boolean | null; return_complex?: boolean | null; align_to_window?: boolean | null }): Tensor;
  /** `stft(n_fft, hop_length = null, win_length = null, window = null, center = true, pad_mode = 'reflect', normalized = false, onesided = null, return_complex = null, align_to_window = null)`: The Fourier transforms of sliding windows; real input needs `return_complex`. */ stft(options: { n_fft: IntLike; hop_length?: IntLike | null; win_length?: IntLike | null; window?: Tensor | null; center?: boolean; pad_mode?: string; normalized?: boolean; onesided?: boolean | null; return_complex?: boolean | null; align_to_window?: boolean | null }): Tensor;
  /** `sub(other, { alpha = 1 })`: `input - alpha * other`. */ sub(other: Tensor | Scalar, options?: { alpha?: ScalarLike }): Tensor;
  /** `sub(other, { alpha = 1 })`: `input - alpha * other`. */ sub(options: { other: Tensor | Scalar; alpha?: ScalarLike }): Tensor;
  /** `sub_(other, { alpha = 1 })`: `input - alpha * other`. This form works in place. */ sub_(other: Tensor | Scalar, options?: { alpha?: ScalarLike }): this;
  /** `sub_(other, { alpha = 1 })`: `input - alpha * other`. This form works in place. */ sub_(options: { other: Tensor | Scalar; alpha?: ScalarLike }): this;
  /** `subtract(other, { alpha = 1 })`: `input - alpha * other`. Another name for `sub`. */ subtract(other: Tensor | Scalar, options?: { alpha?: ScalarLike }): Tensor;
  /** `subtract(other, { alpha = 1 })`: `input - alpha * other`. Another name for `sub`. */ subtract(options: { other: Tensor | Scalar; alpha?: ScalarLike }): Tensor;
  /** `subtract_(other, { alpha = 1 })`: `input - alpha * other`. Another name for `sub`. This form works in place. */ subtract_(other: Tensor | Scalar, options?: { alpha?: ScalarLike }): this;
  /** `subtract_(other, { alpha = 1 })`: `input - alpha * other`. Another name for `sub`. This form works in place. */ subtract_(options: { other: Tensor | Scalar; alpha?: ScalarLike }): this;
  /** `sum({ dtype = null })`: The sum, overall or along `dim`. */ sum(options?: { dtype?: DType | null }): Tensor;
  /** `sum(dim, keepdim = false, { dtype = null })`: The sum, overall or along `dim`. */ sum(dim: IntLike | readonly IntLike[] | null, keepdim?: boolean, options?: { dtype?: DType | null }): Tensor;
  /** `sum(dim, keepdim = false, { dtype = null })`: The sum, overall or along `dim`. */ sum(dim: IntLike | readonly IntLike[] | null, options: { keepdim?: boolean; dtype?: DType | null }): Tensor;
  /** `sum(dim, keepdim = false, { dtype = null })`: The sum, overall or along `dim`. */ sum(options: { dim: IntLike | readonly IntLike[] | null; keepdim?: boolean; dtype?: DType | null }): Tensor;
  /** `sum_to_size(size)`: Sums down to a shape that would broadcast to the present one. */ sum_to_size(size: readonly IntLike[]): Tensor;
  /** `sum_to_size(size)`: Sums down to a shape that would broadcast to the present one. */ sum_to_size(options: { size: readonly IntLike[] }): Tensor;
  /** `sum_to_size(size)`: Sums down to a shape that would broadcast to the present one. */ sum_to_size(...size: IntLike[]): Tensor;
  /** `svd(some = true, compute_uv = true)`: The singular value decomposition, giving V where `linalg.svd` gives its adjoint. */ svd(some?: boolean, compute_uv?: boolean): NamedTensors<['U', 'S', 'V']>;
  /** `svd(some = true, compute_uv = true)`: The singular value decomposition, giving V where `linalg.svd` gives its adjoint. */ svd(some: boolean, options: { compute_uv?: boolean }): NamedTensors<['U', 'S', 'V']>;
  /** `svd(some = true, compute_uv = true)`: The singular value decomposition, giving V where `linalg.svd` gives its adjoint. */ svd(options: { some?: boolean; compute_uv?: boolean }): NamedTensors<['U', 'S', 'V']>;
  /** `swapaxes(axis0, axis1)`: A view with two dimensions swapped. Another name for `transpose`. */ swapaxes(axis0: IntLike, axis1: IntLike): Tensor;
  /** `swapaxes(axis0, axis1)`: A view with two dimensions swapped. Another name for `transpose`. */ swapaxes(axis0: IntLike, options: { axis1: IntLike }): Tensor;
  /** `swapaxes(axis0, axis1)`: A view with two dimensions swapped. Another name for `transpose`. */ swapaxes(options: { axis0: IntLike; axis1: IntLike }): Tensor;
  /** `swapaxes_(axis0, axis1)`: A view with two dimensions swapped. Another name for `transpose`. This form works in place. */ swapaxes_(axis0: IntLike, axis1: IntLike): this;
  /** `swapaxes_(axis0, axis1)`: A view with two dimensions swapped. Another name for `transpose`. This form works in place. */ swapaxes_(axis0: IntLike, options: { axis1: IntLike }): this;
  /** `swapaxes_(axis0, axis1)`: A view with two dimensions swapped. Another name for `transpose`. This form works in place. */ swapaxes_(options: { axis0: IntLike; axis1: IntLike }): this;
  /** `swapdims(dim0, dim1)`: A view with two dimensions swapped. Another name for `transpose`. */ swapdims(dim0: IntLike, dim1: IntLike): Tensor;
  /** `swapdims(dim0, dim1)`: A view with two dimensions swapped. Another name for `transpose`. */ swapdims(dim0: IntLike, options: { dim1: IntLike }): Tensor;
  /** `swapdims(dim0, dim1)`: A view with two dimensions swapped. Another name for `transpose`. */ swapdims(options: { dim0: IntLike; dim1: IntLike }): Tensor;
  /** `swapdims_(dim0, dim1)`: A view with two dimensions swapped. Another name for `transpose`. This form works in place. */ swapdims_(dim0: IntLike, dim1: IntLike): this;
  /** `swapdims_(dim0, dim1)`: A view with two dimensions swapped. Another name for `transpose`. This form works in place. */ swapdims_(dim0: IntLike, options: { dim1: IntLike }): this;
  /** `swapdims_(dim0, dim1)`: A view with two dimensions swapped. Another name for `transpose`. This form works in place. */ swapdims_(options: { dim0: IntLike; dim1: IntLike }): this;
  /** `t()`: A view of a matrix with rows and columns swapped. */ t(): Tensor;
  /** `t_()`: A view of a matrix with rows and columns swapped. This form works in place. */ t_(): this;
  /** `take(index)`: Picks elements by their positions in the flattened tensor. */ take(index: Tensor): Tensor;
  /** `take(index)`: Picks elements by their positions in the flattened tensor. */ take(options: { index: Tensor }): Tensor;
  /** `take_along_dim(indices, dim = null)`: Picks elements along `dim`, by indices such as `argsort` gives. */ take_along_dim(indices: Tensor, dim?: IntLike | null): Tensor;
  /** `take_along_dim(indices, dim = null)`: Picks elements along `dim`, by indices such as `argsort` gives. */ take_along_dim(indices: Tensor, options: { dim?: IntLike | null }): Tensor;
  /** `take_along_dim(indices, dim = null)`: Picks elements along `dim`, by indices such as `argsort` gives. */ take_along_dim(options: { indices: Tensor; dim?: IntLike | null }): Tensor;
  /** `tan()`: The tangent of each element. */ tan(): Tensor;
  /** `tan_()`: The tangent of each element. This form works in place. */ tan_(): this;
  /** `tanh()`: The hyperbolic tangent of each element. */ tanh(): Tensor;
  /** `tanh_()`: The hyperbolic tangent of each element. This form works in place. */ tanh_(): this;
  /** `tensor_split(tensor_indices_or_sections, dim = 0)`: Views of pieces along `dim`: a number of nearly equal ones, or cut at indices. */ tensor_split(tensor_indices_or_sections: Tensor, dim?: IntLike): Tensor[];
  /** `tensor_split(tensor_indices_or_sections, dim = 0)`: Views of pieces along `dim`: a number of nearly equal ones, or cut at indices. */ tensor_split(tensor_indices_or_sections: Tensor, options: { dim?: IntLike }): Tensor[];
  /** `tensor_split(tensor_indices_or_sections, dim = 0)`: Views of pieces along `dim`: a number of nearly equal ones, or cut at indices. */ tensor_split(options: { tensor_indices_or_sections: Tensor; dim?: IntLike }): Tensor[];
  /** `tensor_split(sections, dim = 0)`: Views of pieces along `dim`: a number of nearly equal ones, or cut at indices. */ tensor_split(sections: IntLike, dim?: IntLike): Tensor[];
  /** `tensor_split(sections, dim = 0)`: Views of pieces along `dim`: a number of nearly equal ones, or cut at indices. */ tensor_split(sections: IntLike, options: { dim?: IntLike }): Tensor[];
  /** `tensor_split(sections, dim = 0)`: Views of pieces along `dim`: a number of nearly equal ones, or cut at indices. */ tensor_split(options: { sections: IntLike; dim?: IntLike }): Tensor[];
  /** `tensor_split(indices, dim = 0)`: Views of pieces along `dim`: a number of nearly equal ones, or cut at indices. */ tensor_split(indices: readonly IntLike[], dim?: IntLike): Tensor[];
  /** `tensor_split(indices, dim = 0)`: Views of pieces along `dim`: a number of nearly equal ones, or cut at indices. */ tensor_split(indices: readonly IntLike[], options: { dim?: IntLike }): Tensor[];
  /** `tensor_split(indices, dim = 0)`: Views of pieces along `dim`: a number of nearly equal ones, or cut at indices. */ tensor_split(options: { indices: readonly IntLike[]; dim?: IntLike }): Tensor[];
  /** `tile(dims)`: `repeat`, where dimensions that are not listed count as 1. */ tile(dims: readonly IntLike[]): Tensor;
  /** `tile(dims)`: `repeat`, where dimensions that are not listed count as 1. */ tile(options: { dims: readonly IntLike[] }): Tensor;
  /** `tile(dims)`: `repeat`, where dimensions that are not listed count as 1. */ tile(...dims: IntLike[]): Tensor;
  /** `topk(k, dim = -1, largest = true, sorted = true)`: The `k` largest or smallest values along `dim`, and their indices. */ topk(k: IntLike, dim?: IntLike, largest?: boolean, sorted?: boolean): NamedTensors<['values', 'indices']>;
  /** `topk(k, dim = -1, largest = true, sorted = true)`: The `k` largest or smallest values along `dim`, and their indices. */ topk(k: IntLike, dim: IntLike, largest: boolean, options: { sorted?: boolean }): NamedTensors<['values', 'indices']>;
  /** `topk(k, dim = -1, largest = true, sorted = true)`: The `k` largest or smallest values along `dim`, and their indices. */ topk(k: IntLike, dim: IntLike, options: { largest?: boolean; sorted?: boolean }): NamedTensors<['values', 'indices']>;
  /** `topk(k, dim = -1, largest = true, sorted = true)`: The `k` largest or smallest values along `dim`, and their indices. */ topk(k: IntLike, options: { dim?: IntLike; largest?: boolean; sorted?: boolean }): NamedTensors<['values', 'indices']>;
  /** `topk(k, dim = -1, largest = true, sorted = true)`: The `k` largest or smallest values along `dim`, and their indices. */ topk(options: { k: IntLike; dim?: IntLike; largest?: boolean; sorted?: boolean }): NamedTensors<['values', 'indices']>;
  /** `trace()`: The sum of a matrix's diagonal. */ trace(): Tensor;
  /** `transpose(dim0, dim1)`: A view with two dimensions swapped. */ transpose(dim0: IntLike, dim1: IntLike): Tensor;
  /** `transpose(dim0, dim1)`: A view with two dimensions swapped. */ transpose(dim0: IntLike, options: { dim1: IntLike }): Tensor;
  /** `transpose(dim0, dim1)`: A view with two dimensions swapped. */ transpose(options: { dim0: IntLike; dim1: IntLike }): Tensor;
  /** `transpose_(dim0, dim1)`: A view with two dimensions swapped. This form works in place. */ transpose_(dim0: IntLike, dim1: IntLike): this;
  /** `transpose_(dim0, dim1)`: A view with two dimensions swapped. This form works in place. */ transpose_(dim0: IntLike, options: { dim1: IntLike }): this;
  /** `transpose_(dim0, dim1)`: A view with two dimensions swapped. This form works in place. */ transpose_(options: { dim0: IntLike; dim1: IntLike }): this;
  /** `triangular_solve(A, upper = true, transpose = false, unitriangular = false)`: Solves a triangular system, given the right-hand sides first; prefer `linalg.solve_triangular`. */ triangular_solve(A: Tensor, upper?: boolean, transpose?: boolean, unitriangular?: boolean): NamedTensors<['solution', 'cloned_coefficient']>;
  /** `triangular_solve(A, upper = true, transpose = false, unitriangular = false)`: Solves a triangular system, given the right-hand sides first; prefer `linalg.solve_triangular`. */ triangular_solve(A: Tensor, upper: boolean, transpose: boolean, options: { unitriangular?: boolean }): NamedTensors<['solution', 'cloned_coefficient']>;
  /** `triangular_solve(A, upper = true, transpose = false, unitriangular = false)`: Solves a triangular system, given the right-hand sides first; prefer `linalg.solve_triangular`. */ triangular_solve(A: Tensor, upper: boolean, options: { transpose?: boolean; unitriangular?: boolean }): NamedTensors<['solution', 'cloned_coefficient']>;
  /** `triangular_solve(A, upper = true, transpose = false, unitriangular = false)`: Solves a triangular system, given the right-hand sides first; prefer `linalg.solve_triangular`. */ triangular_solve(A: Tensor, options: { upper?: boolean; transpose?: boolean; unitriangular?: boolean }): NamedTensors<['solution', 'cloned_coefficient']>;
  /** `triangular_solve(A, upper = true, transpose = false, unitriangular = false)`: Solves a triangular system, given the right-hand sides first; prefer `linalg.solve_triangular`. */ triangular_solve(options: { A: Tensor; upper?: boolean; transpose?: boolean; unitriangular?: boolean }): NamedTensors<['solution', 'cloned_coefficient']>;
  /** `tril(diagonal = 0)`: Keeps the lower triangle of each matrix and zeroes the rest. */ tril(diagonal?: IntLike): Tensor;
  /** `tril(diagonal = 0)`: Keeps the lower triangle of each matrix and zeroes the rest. */ tril(options: { diagonal?: IntLike }): Tensor;
  /** `tril_(diagonal = 0)`: Keeps the lower triangle of each matrix and zeroes the rest. This form works in place. */ tril_(diagonal?: IntLike): this;
  /** `tril_(diagonal = 0)`: Keeps the lower triangle of each matrix and zeroes the rest. This form works in place. */ tril_(options: { diagonal?: IntLike }): this;
  /** `triu(diagonal = 0)`: Keeps the upper triangle of each matrix and zeroes the rest. */ triu(diagonal?: IntLike): Tensor;
  /** `triu(diagonal = 0)`: Keeps the upper triangle of each matrix and zeroes the rest. */ triu(options: { diagonal?: IntLike }): Tensor;
  /** `triu_(diagonal = 0)`: Keeps the upper triangle of each matrix and zeroes the rest. This form works in place. */ triu_(diagonal?: IntLike): this;
  /** `triu_(diagonal = 0)`: Keeps the upper triangle of each matrix and zeroes the rest. This form works in place. */ triu_(options: { diagonal?: IntLike }): this;
  /** `true_divide(other)`: `input / other`, never rounded. */ true_divide(other: Tensor | Scalar): Tensor;
  /** `true_divide(other)`: `input / other`, never rounded. */ true_divide(options: { other: Tensor | Scalar }): Tensor;
  /** `true_divide_(other)`: `input / other`, never rounded. This form works in place. */ true_divide_(other: Tensor | Scalar): this;
  /** `true_divide_(other)`: `input / other`, never rounded. This form works in place. */ true_divide_(options: { other: Tensor | Scalar }): this;
  /** `trunc()`: Rounds each element towards zero. */ trunc(): Tensor;
  /** `trunc_()`: Rounds each element towards zero. This form works in place. */ trunc_(): this;
  /** `type_as(other)`: Converts to the dtype and device of `other`. */ type_as(other: Tensor): Tensor;
  /** `type_as(other)`: Converts to the dtype and device of `other`. */ type_as(options: { other: Tensor }): Tensor;
  /** `unbind(dim = 0)`: Views of all the slices along `dim`, without that dimension. */ unbind(dim?: IntLike): Tensor[];
  /** `unbind(dim = 0)`: Views of all the slices along `dim`, without that dimension. */ unbind(options: { dim?: IntLike }): Tensor[];
  /** `unflatten(dim, sizes)`: A view with one dimension split into several. */ unflatten(dim: IntLike, sizes: readonly IntLike[]): Tensor;
  /** `unflatten(dim, sizes)`: A view with one dimension split into several. */ unflatten(dim: IntLike, options: { sizes: readonly IntLike[] }): Tensor;
  /** `unflatten(dim, sizes)`: A view with one dimension split into several. */ unflatten(options: { dim: IntLike; sizes: readonly IntLike[] }): Tensor;
  /** `unfold(dimension, size, step)`: A view of sliding windows along a dimension, as a new last dimension. */ unfold(dimension: IntLike, size: IntLike, step: IntLike): Tensor;
  /** `unfold(dimension, size, step)`: A view of sliding windows along a dimension, as a new last dimension. */ unfold(dimension: IntLike, size: IntLike, options: { step: IntLike }): Tensor;
  /** `unfold(dimension, size, step)`: A view of sliding windows along a dimension, as a new last dimension. */ unfold(dimension: IntLike, options: { size: IntLike; step: IntLike }): Tensor;
  /** `unfold(dimension, size, step)`: A view of sliding windows along a dimension, as a new last dimension. */ unfold(options: { dimension: IntLike; size: IntLike; step: IntLike }): Tensor;
  /** `uniform_(from = 0, to = 1, { generator = null })`: Fills with uniform draws from `from` up to `to`. */ uniform_(from?: FloatLike, to?: FloatLike, options?: { generator?: GeneratorBase | null }): this;
  /** `uniform_(from = 0, to = 1, { generator = null })`: Fills with uniform draws from `from` up to `to`. */ uniform_(from: FloatLike, options: { to?: FloatLike; generator?: GeneratorBase | null }): this;
  /** `uniform_(from = 0, to = 1, { generator = null })`: Fills with uniform draws from `from` up to `to`. */ uniform_(options: { from?: FloatLike; to?: FloatLike; generator?: GeneratorBase | null }): this;
  /** `unsafe_chunk(chunks, dim = 0)`: `chunk`, where autograd does not notice a change in place to a piece. */ unsafe_chunk(chunks: IntLike, dim?: IntLike): Tensor[];
  /** `unsafe_chunk(chunks, dim = 0)`: `chunk`, where autograd does not notice a change in place to a piece. */ unsafe_chunk(chunks: IntLike, options: { dim?: IntLike }): Tensor[];
  /** `unsafe_chunk(chunks, dim = 0)`: `chunk`, where autograd does not notice a change in place to a piece. */ unsafe_chunk(options: { chunks: IntLike; dim?: IntLike }): Tensor[];
  /** `unsafe_split(split_size, dim = 0)`: `split`, where autograd does not notice a change in place to a piece. */ unsafe_split(split_size: IntLike, dim?: IntLike): Tensor[];
  /** `unsafe_split(split_size, dim = 0)`: `split`, where autograd does not notice a change in place to a piece. */ unsafe_split(split_size: IntLike, options: { dim?: IntLike }): Tensor[];
  /** `unsafe_split(split_size, dim = 0)`: `split`, where autograd does not notice a change in place to a piece. */ unsafe_split(options: { split_size: IntLike; dim?: IntLike }): Tensor[];
  /** `unsqueeze(dim)`: A view with a new dimension of size 1 at `dim`. */ unsqueeze(dim: IntLike): Tensor;
  /** `unsqueeze(dim)`: A view with a new dimension of size 1 at `dim`. */ unsqueeze(options: { dim: IntLike }): Tensor;
  /** `unsqueeze_(dim)`: A view with a new dimension of size 1 at `dim`. This form works in place. */ unsqueeze_(dim: IntLike): this;
  /** `unsqueeze_(dim)`: A view with a new dimension of size 1 at `dim`. This form works in place. */ unsqueeze_(options: { dim: IntLike }): this;
  /** `var(unbiased = true)`: The variance, by default with Bessel's correction. */ var(unbiased?: boolean): Tensor;
  /** `var(unbiased = true)`: The variance, by default with Bessel's correction. */ var(options: { unbiased?: boolean }): Tensor;
  /** `var(dim, unbiased = true, keepdim = false)`: The variance, by default with Bessel's correction. */ var(dim: IntLike | readonly IntLike[] | null, unbiased?: boolean, keepdim?: boolean): Tensor;
  /** `var(dim, unbiased = true, keepdim = false)`: The variance, by default with Bessel's correction. */ var(dim: IntLike | readonly IntLike[] | null, unbiased: boolean, options: { keepdim?: boolean }): Tensor;
  /** `var(dim, unbiased = true, keepdim = false)`: The variance, by default with Bessel's correction. */ var(dim: IntLike | readonly IntLike[] | null, options: { unbiased?: boolean; keepdim?: boolean }): Tensor;
  /** `var(dim, unbiased = true, keepdim = false)`: The variance, by default with Bessel's correction. */ var(options: { dim: IntLike | readonly IntLike[] | null; unbiased?: boolean; keepdim?: boolean }): Tensor;
  /** `var(dim = null, { correction = null, keepdim = false })`: The variance, by default with Bessel's correction. */ var(dim?: IntLike | readonly IntLike[] | null, options?: { correction?: ScalarLike | null; keepdim?: boolean }): Tensor;
  /** `var(dim = null, { correction = null, keepdim = false })`: The variance, by default with Bessel's correction. */ var(options: { dim?: IntLike | readonly IntLike[] | null; correction?: ScalarLike | null; keepdim?: boolean }): Tensor;
  /** `var(dim = null, { correction = null, keepdim = false })`: The variance, by default with Bessel's correction. */ var(...dim: IntLike[]): Tensor;
  /** `var(dim = null, { correction = null, keepdim = false })`: The variance, by default with Bessel's correction. */ var(...args: [...dim: IntLike[], options: { correction?: ScalarLike | null; keepdim?: boolean }]): Tensor;
  /** `vdot(other)`: The dot product of two vectors, the first conjugated. */ vdot(other: Tensor): Tensor;
  /** `vdot(other)`: The dot product of two vectors, the first conjugated. */ vdot(options: { other: Tensor }): Tensor;
  /** `view(size)`: The same memory in another shape, or read as another dtype; one size may be -1. */ view(size: readonly IntLike[]): Tensor;
  /** `view(size)`: The same memory in another shape, or read as another dtype; one size may be -1. */ view(options: { size: readonly IntLike[] }): Tensor;
  /** `view(size)`: The same memory in another shape, or read as another dtype; one size may be -1. */ view(...size: IntLike[]): Tensor;
  /** `view(dtype)`: The same memory in another shape, or read as another dtype; one size may be -1. */ view(dtype: DType): Tensor;
  /** `view(dtype)`: The same memory in another shape, or read as another dtype; one size may be -1. */ view(options: { dtype: DType }): Tensor;
  /** `view_as(other)`: `view` with the shape of `other`. */ view_as(other: Tensor): Tensor;
  /** `view_as(other)`: `view` with the shape of `other`. */ view_as(options: { other: Tensor }): Tensor;
  /** `vsplit(sections)`: Views of pieces along the rows. */ vsplit(sections: IntLike): Tensor[];
  /** `vsplit(sections)`: Views of pieces along the rows. */ vsplit(options: { sections: IntLike }): Tensor[];
  /** `vsplit(indices)`: Views of pieces along the rows. */ vsplit(indices: readonly IntLike[]): Tensor[];
  /** `vsplit(indices)`: Views of pieces along the rows. */ vsplit(options: { indices: readonly IntLike[] }): Tensor[];
  /** `vsplit(indices)`: Views of pieces along the rows. */ vsplit(...indices: IntLike[]): Tensor[];
  /** `where(condition, other)`: Takes `input` where the condition holds and `other` elsewhere; a lone condition gives its indices. */ where(condition: Tensor, other: Tensor): Tensor;
  /** `where(condition, other)`: Takes `input` where the condition holds and `other` elsewhere; a lone condition gives its indices. */ where(condition: Tensor, options: { other: Tensor }): Tensor;
  /** `where(condition, other)`: Takes `input` where the condition holds and `other` elsewhere; a lone condition gives its indices. */ where(options: { condition: Tensor; other: Tensor }): Tensor;
  /** `where(condition, other)`: Takes `input` where the condition holds and `other` elsewhere; a lone condition gives its indices. */ where(condition: Tensor, other: ScalarLike): Tensor;
  /** `where(condition, other)`: Takes `input` where the condition holds and `other` elsewhere; a lone condition gives its indices. */ where(condition: Tensor, options: { other: ScalarLike }): Tensor;
  /** `where(condition, other)`: Takes `input` where the condition holds and `other` elsewhere; a lone condition gives its indices. */ where(options: { condition: Tensor; other: ScalarLike }): Tensor;
  /** `xlogy(other)`: `input * log(other)`, and zero where `input` is zero. */ xlogy(other: Tensor): Tensor;
  /** `xlogy(other)`: `input * log(other)`, and zero where `input` is zero. */ xlogy(options: { other: Tensor }): Tensor;
  /** `xlogy(other)`: `input * log(other)`, and zero where `input` is zero. */ xlogy(other: ScalarLike): Tensor;
  /** `xlogy(other)`: `input * log(other)`, and zero where `input` is zero. */ xlogy(options: { other: ScalarLike }): Tensor;
  /** `xlogy_(other)`: `input * log(other)`, and zero where `input` is zero. This form works in place. */ xlogy_(other: Tensor): this;
  /** `xlogy_(other)`: `input * log(other)`, and zero where `input` is zero. This form works in place. */ xlogy_(options: { other: Tensor }): this;
  /** `xlogy_(other)`: `input * log(other)`, and zero where `input` is zero. This form works in place. */ xlogy_(other: ScalarLike): this;
  /** `xlogy_(other)`: `input * log(other)`, and zero where `input` is zero. This form works in place. */ xlogy_(options: { other: ScalarLike }): this;
  /** `zero_()`: Sets every element to zero, in place. */ zero_(): this;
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
  hash_tensor: [["hash_tensor","Tensor self, int[1] dim=[], *, bool keepdim=false, int mode=0"]],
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
  istft: [["istft","Tensor self, int n_fft, int? hop_length=null, int? win_length=null, Tensor? window=null, bool center=true, bool normalized=false, bool? onesided=null, int? length=null, bool return_complex=false"]],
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
  stft: [["stft.center","Tensor self, int n_fft, int? hop_length=null, int? win_length=null, Tensor? window=null, bool center=true, str pad_mode='reflect', bool normalized=false, bool? onesided=null, bool? return_complex=null, bool? align_to_window=null"]],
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
  unsafe_chunk: [["unsafe_chunk","Tensor self, int chunks, int dim=0"]],
  unsafe_split: [["unsafe_split.Tensor","Tensor self, int split_size, int dim=0"]],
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
