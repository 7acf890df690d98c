// Written by `npm run generate`. Do not edit.

import type { DType, Layout, MemoryFormat } from '../core/constants.js';
import type { DeviceLike } from '../core/device.js';
import type { GeneratorBase, Tensor } from '../core/handles.js';
import type { NamedTensors, Scalar } from '../core/kinds.js';
import { operatorFunction } from '../core/overloads.js';

export const abs = operatorFunction('abs', [["abs","Tensor input, *, Tensor? out=null",{"out":"abs.out"}]]) as {
  /** `abs(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `abs(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const abs_ = operatorFunction('abs_', [["abs_","Tensor input"]]) as {
  /** `abs_(input)` */ (input: Tensor): Tensor;
  /** `abs_(input)` */ (options: { input: Tensor }): Tensor;
};
export const absolute = operatorFunction('absolute', [["absolute","Tensor input, *, Tensor? out=null",{"out":"absolute.out"}]]) as {
  /** `absolute(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `absolute(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const acos = operatorFunction('acos', [["acos","Tensor input, *, Tensor? out=null",{"out":"acos.out"}]]) as {
  /** `acos(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `acos(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const acos_ = operatorFunction('acos_', [["acos_","Tensor input"]]) as {
  /** `acos_(input)` */ (input: Tensor): Tensor;
  /** `acos_(input)` */ (options: { input: Tensor }): Tensor;
};
export const acosh = operatorFunction('acosh', [["acosh","Tensor input, *, Tensor? out=null",{"out":"acosh.out"}]]) as {
  /** `acosh(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `acosh(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const acosh_ = operatorFunction('acosh_', [["acosh_","Tensor input"]]) as {
  /** `acosh_(input)` */ (input: Tensor): Tensor;
  /** `acosh_(input)` */ (options: { input: Tensor }): Tensor;
};
export const adaptive_avg_pool1d = operatorFunction('adaptive_avg_pool1d', [["adaptive_avg_pool1d","Tensor input, int[1] output_size"]]) as {
  /** `adaptive_avg_pool1d(input, output_size)` */ (input: Tensor, output_size: number | readonly number[]): Tensor;
  /** `adaptive_avg_pool1d(input, output_size)` */ (input: Tensor, options: { output_size: number | readonly number[] }): Tensor;
  /** `adaptive_avg_pool1d(input, output_size)` */ (options: { input: Tensor; output_size: number | readonly number[] }): Tensor;
};
export const add = operatorFunction('add', [["add.Tensor","Operand input, Operand other, *, Scalar alpha=1, Tensor? out=null",{"out":"add.out"}]]) as {
  /** `add(input, other, { alpha = 1, out = null })` */ (input: Tensor | Scalar, other: Tensor | Scalar, options?: { alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `add(input, other, { alpha = 1, out = null })` */ (input: Tensor | Scalar, options: { other: Tensor | Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `add(input, other, { alpha = 1, out = null })` */ (options: { input: Tensor | Scalar; other: Tensor | Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
};
export const addbmm = operatorFunction('addbmm', [["addbmm","Tensor input, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1, Tensor? out=null",{"out":"addbmm.out"}]]) as {
  /** `addbmm(input, batch1, batch2, { beta = 1, alpha = 1, out = null })` */ (input: Tensor, batch1: Tensor, batch2: Tensor, options?: { beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `addbmm(input, batch1, batch2, { beta = 1, alpha = 1, out = null })` */ (input: Tensor, batch1: Tensor, options: { batch2: Tensor; beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `addbmm(input, batch1, batch2, { beta = 1, alpha = 1, out = null })` */ (input: Tensor, options: { batch1: Tensor; batch2: Tensor; beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `addbmm(input, batch1, batch2, { beta = 1, alpha = 1, out = null })` */ (options: { input: Tensor; batch1: Tensor; batch2: Tensor; beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
};
export const addcdiv = operatorFunction('addcdiv', [["addcdiv","Tensor input, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor? out=null",{"out":"addcdiv.out"}]]) as {
  /** `addcdiv(input, tensor1, tensor2, { value = 1, out = null })` */ (input: Tensor, tensor1: Tensor, tensor2: Tensor, options?: { value?: Scalar; out?: Tensor | null }): Tensor;
  /** `addcdiv(input, tensor1, tensor2, { value = 1, out = null })` */ (input: Tensor, tensor1: Tensor, options: { tensor2: Tensor; value?: Scalar; out?: Tensor | null }): Tensor;
  /** `addcdiv(input, tensor1, tensor2, { value = 1, out = null })` */ (input: Tensor, options: { tensor1: Tensor; tensor2: Tensor; value?: Scalar; out?: Tensor | null }): Tensor;
  /** `addcdiv(input, tensor1, tensor2, { value = 1, out = null })` */ (options: { input: Tensor; tensor1: Tensor; tensor2: Tensor; value?: Scalar; out?: Tensor | null }): Tensor;
};
export const addcmul = operatorFunction('addcmul', [["addcmul","Tensor input, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor? out=null",{"out":"addcmul.out"}]]) as {
  /** `addcmul(input, tensor1, tensor2, { value = 1, out = null })` */ (input: Tensor, tensor1: Tensor, tensor2: Tensor, options?: { value?: Scalar; out?: Tensor | null }): Tensor;
  /** `addcmul(input, tensor1, tensor2, { value = 1, out = null })` */ (input: Tensor, tensor1: Tensor, options: { tensor2: Tensor; value?: Scalar; out?: Tensor | null }): Tensor;
  /** `addcmul(input, tensor1, tensor2, { value = 1, out = null })` */ (input: Tensor, options: { tensor1: Tensor; tensor2: Tensor; value?: Scalar; out?: Tensor | null }): Tensor;
  /** `addcmul(input, tensor1, tensor2, { value = 1, out = null })` */ (options: { input: Tensor; tensor1: Tensor; tensor2: Tensor; value?: Scalar; out?: Tensor | null }): Tensor;
};
export const addmm = operatorFunction('addmm', [["addmm","Tensor input, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor? out=null",{"out":"addmm.out"}],["addmm.dtype","Tensor input, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1, Tensor? out=null",{"out":"addmm.dtype_out"}]]) as {
  /** `addmm(input, mat1, mat2, { beta = 1, alpha = 1, out = null })` */ (input: Tensor, mat1: Tensor, mat2: Tensor, options?: { beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `addmm(input, mat1, mat2, { beta = 1, alpha = 1, out = null })` */ (input: Tensor, mat1: Tensor, options: { mat2: Tensor; beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `addmm(input, mat1, mat2, { beta = 1, alpha = 1, out = null })` */ (input: Tensor, options: { mat1: Tensor; mat2: Tensor; beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `addmm(input, mat1, mat2, { beta = 1, alpha = 1, out = null })` */ (options: { input: Tensor; mat1: Tensor; mat2: Tensor; beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `addmm(input, mat1, mat2, out_dtype, { beta = 1, alpha = 1, out = null })` */ (input: Tensor, mat1: Tensor, mat2: Tensor, out_dtype: DType, options?: { beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `addmm(input, mat1, mat2, out_dtype, { beta = 1, alpha = 1, out = null })` */ (input: Tensor, mat1: Tensor, mat2: Tensor, options: { out_dtype: DType; beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `addmm(input, mat1, mat2, out_dtype, { beta = 1, alpha = 1, out = null })` */ (input: Tensor, mat1: Tensor, options: { mat2: Tensor; out_dtype: DType; beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `addmm(input, mat1, mat2, out_dtype, { beta = 1, alpha = 1, out = null })` */ (input: Tensor, options: { mat1: Tensor; mat2: Tensor; out_dtype: DType; beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `addmm(input, mat1, mat2, out_dtype, { beta = 1, alpha = 1, out = null })` */ (options: { input: Tensor; mat1: Tensor; mat2: Tensor; out_dtype: DType; beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
};
export const addmv = operatorFunction('addmv', [["addmv","Tensor input, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1, Tensor? out=null",{"out":"addmv.out"}]]) as {
  /** `addmv(input, mat, vec, { beta = 1, alpha = 1, out = null })` */ (input: Tensor, mat: Tensor, vec: Tensor, options?: { beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `addmv(input, mat, vec, { beta = 1, alpha = 1, out = null })` */ (input: Tensor, mat: Tensor, options: { vec: Tensor; beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `addmv(input, mat, vec, { beta = 1, alpha = 1, out = null })` */ (input: Tensor, options: { mat: Tensor; vec: Tensor; beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `addmv(input, mat, vec, { beta = 1, alpha = 1, out = null })` */ (options: { input: Tensor; mat: Tensor; vec: Tensor; beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
};
export const addmv_ = operatorFunction('addmv_', [["addmv_","Tensor input, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1"]]) as {
  /** `addmv_(input, mat, vec, { beta = 1, alpha = 1 })` */ (input: Tensor, mat: Tensor, vec: Tensor, options?: { beta?: Scalar; alpha?: Scalar }): Tensor;
  /** `addmv_(input, mat, vec, { beta = 1, alpha = 1 })` */ (input: Tensor, mat: Tensor, options: { vec: Tensor; beta?: Scalar; alpha?: Scalar }): Tensor;
  /** `addmv_(input, mat, vec, { beta = 1, alpha = 1 })` */ (input: Tensor, options: { mat: Tensor; vec: Tensor; beta?: Scalar; alpha?: Scalar }): Tensor;
  /** `addmv_(input, mat, vec, { beta = 1, alpha = 1 })` */ (options: { input: Tensor; mat: Tensor; vec: Tensor; beta?: Scalar; alpha?: Scalar }): Tensor;
};
export const addr = operatorFunction('addr', [["addr","Tensor input, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1, Tensor? out=null",{"out":"addr.out"}]]) as {
  /** `addr(input, vec1, vec2, { beta = 1, alpha = 1, out = null })` */ (input: Tensor, vec1: Tensor, vec2: Tensor, options?: { beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `addr(input, vec1, vec2, { beta = 1, alpha = 1, out = null })` */ (input: Tensor, vec1: Tensor, options: { vec2: Tensor; beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `addr(input, vec1, vec2, { beta = 1, alpha = 1, out = null })` */ (input: Tensor, options: { vec1: Tensor; vec2: Tensor; beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `addr(input, vec1, vec2, { beta = 1, alpha = 1, out = null })` */ (options: { input: Tensor; vec1: Tensor; vec2: Tensor; beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
};
export const adjoint = operatorFunction('adjoint', [["adjoint","Tensor input"]]) as {
  /** `adjoint(input)` */ (input: Tensor): Tensor;
  /** `adjoint(input)` */ (options: { input: Tensor }): Tensor;
};
export const alias_copy = operatorFunction('alias_copy', [["alias_copy","Tensor input"]]) as {
  /** `alias_copy(input)` */ (input: Tensor): Tensor;
  /** `alias_copy(input)` */ (options: { input: Tensor }): Tensor;
};
export const all = operatorFunction('all', [["all.dim","Tensor input, int dim, bool keepdim=false, *, Tensor? out=null",{"out":"all.out"}],["all.dims","Tensor input, int[]? dim=null, bool keepdim=false, *, Tensor? out=null",{"out":"all.dims_out"}],["all","Tensor input, *, Tensor? out=null",{"out":"all.all_out"}]]) as {
  /** `all(input, dim, keepdim = false, { out = null })` */ (input: Tensor, dim: number, keepdim?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `all(input, dim, keepdim = false, { out = null })` */ (input: Tensor, dim: number, options: { keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `all(input, dim, keepdim = false, { out = null })` */ (input: Tensor, options: { dim: number; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `all(input, dim, keepdim = false, { out = null })` */ (options: { input: Tensor; dim: number; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `all(input, dim = null, keepdim = false, { out = null })` */ (input: Tensor, dim?: readonly number[] | null, keepdim?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `all(input, dim = null, keepdim = false, { out = null })` */ (input: Tensor, dim: readonly number[] | null, options: { keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `all(input, dim = null, keepdim = false, { out = null })` */ (input: Tensor, options: { dim?: readonly number[] | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `all(input, dim = null, keepdim = false, { out = null })` */ (options: { input: Tensor; dim?: readonly number[] | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `all(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `all(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const allclose = operatorFunction('allclose', [["allclose","Tensor input, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=false"]]) as {
  /** `allclose(input, other, rtol = 1e-05, atol = 1e-08, equal_nan = false)` */ (input: Tensor, other: Tensor, rtol?: number, atol?: number, equal_nan?: boolean): boolean;
  /** `allclose(input, other, rtol = 1e-05, atol = 1e-08, equal_nan = false)` */ (input: Tensor, other: Tensor, rtol: number, atol: number, options: { equal_nan?: boolean }): boolean;
  /** `allclose(input, other, rtol = 1e-05, atol = 1e-08, equal_nan = false)` */ (input: Tensor, other: Tensor, rtol: number, options: { atol?: number; equal_nan?: boolean }): boolean;
  /** `allclose(input, other, rtol = 1e-05, atol = 1e-08, equal_nan = false)` */ (input: Tensor, other: Tensor, options: { rtol?: number; atol?: number; equal_nan?: boolean }): boolean;
  /** `allclose(input, other, rtol = 1e-05, atol = 1e-08, equal_nan = false)` */ (input: Tensor, options: { other: Tensor; rtol?: number; atol?: number; equal_nan?: boolean }): boolean;
  /** `allclose(input, other, rtol = 1e-05, atol = 1e-08, equal_nan = false)` */ (options: { input: Tensor; other: Tensor; rtol?: number; atol?: number; equal_nan?: boolean }): boolean;
};
export const alpha_dropout_ = operatorFunction('alpha_dropout_', [["alpha_dropout_","Tensor input, float p, bool train"]]) as {
  /** `alpha_dropout_(input, p, train)` */ (input: Tensor, p: number, train: boolean): Tensor;
  /** `alpha_dropout_(input, p, train)` */ (input: Tensor, p: number, options: { train: boolean }): Tensor;
  /** `alpha_dropout_(input, p, train)` */ (input: Tensor, options: { p: number; train: boolean }): Tensor;
  /** `alpha_dropout_(input, p, train)` */ (options: { input: Tensor; p: number; train: boolean }): Tensor;
};
export const amax = operatorFunction('amax', [["amax","Tensor input, int[1] dim=[], bool keepdim=false, *, Tensor? out=null",{"out":"amax.out"}]]) as {
  /** `amax(input, dim = [], keepdim = false, { out = null })` */ (input: Tensor, dim?: number | readonly number[], keepdim?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `amax(input, dim = [], keepdim = false, { out = null })` */ (input: Tensor, dim: number | readonly number[], options: { keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `amax(input, dim = [], keepdim = false, { out = null })` */ (input: Tensor, options: { dim?: number | readonly number[]; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `amax(input, dim = [], keepdim = false, { out = null })` */ (options: { input: Tensor; dim?: number | readonly number[]; keepdim?: boolean; out?: Tensor | null }): Tensor;
};
export const amin = operatorFunction('amin', [["amin","Tensor input, int[1] dim=[], bool keepdim=false, *, Tensor? out=null",{"out":"amin.out"}]]) as {
  /** `amin(input, dim = [], keepdim = false, { out = null })` */ (input: Tensor, dim?: number | readonly number[], keepdim?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `amin(input, dim = [], keepdim = false, { out = null })` */ (input: Tensor, dim: number | readonly number[], options: { keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `amin(input, dim = [], keepdim = false, { out = null })` */ (input: Tensor, options: { dim?: number | readonly number[]; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `amin(input, dim = [], keepdim = false, { out = null })` */ (options: { input: Tensor; dim?: number | readonly number[]; keepdim?: boolean; out?: Tensor | null }): Tensor;
};
export const aminmax = operatorFunction('aminmax', [["aminmax","Tensor input, *, int? dim=null, bool keepdim=false, Tensor[]? out=null",{"out":"aminmax.out","fields":["min","max"]}]]) as {
  /** `aminmax(input, { dim = null, keepdim = false, out = null })` */ (input: Tensor, options?: { dim?: number | null; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['min', 'max']>;
  /** `aminmax(input, { dim = null, keepdim = false, out = null })` */ (options: { input: Tensor; dim?: number | null; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['min', 'max']>;
};
export const angle = operatorFunction('angle', [["angle","Tensor input, *, Tensor? out=null",{"out":"angle.out"}]]) as {
  /** `angle(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `angle(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const any = operatorFunction('any', [["any.dim","Tensor input, int dim, bool keepdim=false, *, Tensor? out=null",{"out":"any.out"}],["any.dims","Tensor input, int[]? dim=null, bool keepdim=false, *, Tensor? out=null",{"out":"any.dims_out"}],["any","Tensor input, *, Tensor? out=null",{"out":"any.all_out"}]]) as {
  /** `any(input, dim, keepdim = false, { out = null })` */ (input: Tensor, dim: number, keepdim?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `any(input, dim, keepdim = false, { out = null })` */ (input: Tensor, dim: number, options: { keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `any(input, dim, keepdim = false, { out = null })` */ (input: Tensor, options: { dim: number; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `any(input, dim, keepdim = false, { out = null })` */ (options: { input: Tensor; dim: number; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `any(input, dim = null, keepdim = false, { out = null })` */ (input: Tensor, dim?: readonly number[] | null, keepdim?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `any(input, dim = null, keepdim = false, { out = null })` */ (input: Tensor, dim: readonly number[] | null, options: { keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `any(input, dim = null, keepdim = false, { out = null })` */ (input: Tensor, options: { dim?: readonly number[] | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `any(input, dim = null, keepdim = false, { out = null })` */ (options: { input: Tensor; dim?: readonly number[] | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `any(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `any(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const arange = operatorFunction('arange', [["arange","Scalar end, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["arange.start","Scalar start, Scalar end, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["arange.start_step","Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `arange(end, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (end: Scalar, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `arange(end, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { end: Scalar; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `arange(start, end, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Scalar, end: Scalar, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `arange(start, end, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Scalar, options: { end: Scalar; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `arange(start, end, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { start: Scalar; end: Scalar; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `arange(start, end, step = 1, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Scalar, end: Scalar, step?: Scalar, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `arange(start, end, step = 1, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Scalar, end: Scalar, options: { step?: Scalar; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `arange(start, end, step = 1, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Scalar, options: { end: Scalar; step?: Scalar; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `arange(start, end, step = 1, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { start: Scalar; end: Scalar; step?: Scalar; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
export const arccos = operatorFunction('arccos', [["arccos","Tensor input, *, Tensor? out=null",{"out":"arccos.out"}]]) as {
  /** `arccos(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `arccos(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const arccos_ = operatorFunction('arccos_', [["arccos_","Tensor input"]]) as {
  /** `arccos_(input)` */ (input: Tensor): Tensor;
  /** `arccos_(input)` */ (options: { input: Tensor }): Tensor;
};
export const arccosh = operatorFunction('arccosh', [["arccosh","Tensor input, *, Tensor? out=null",{"out":"arccosh.out"}]]) as {
  /** `arccosh(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `arccosh(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const arccosh_ = operatorFunction('arccosh_', [["arccosh_","Tensor input"]]) as {
  /** `arccosh_(input)` */ (input: Tensor): Tensor;
  /** `arccosh_(input)` */ (options: { input: Tensor }): Tensor;
};
export const arcsin = operatorFunction('arcsin', [["arcsin","Tensor input, *, Tensor? out=null",{"out":"arcsin.out"}]]) as {
  /** `arcsin(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `arcsin(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const arcsin_ = operatorFunction('arcsin_', [["arcsin_","Tensor input"]]) as {
  /** `arcsin_(input)` */ (input: Tensor): Tensor;
  /** `arcsin_(input)` */ (options: { input: Tensor }): Tensor;
};
export const arcsinh = operatorFunction('arcsinh', [["arcsinh","Tensor input, *, Tensor? out=null",{"out":"arcsinh.out"}]]) as {
  /** `arcsinh(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `arcsinh(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const arcsinh_ = operatorFunction('arcsinh_', [["arcsinh_","Tensor input"]]) as {
  /** `arcsinh_(input)` */ (input: Tensor): Tensor;
  /** `arcsinh_(input)` */ (options: { input: Tensor }): Tensor;
};
export const arctan = operatorFunction('arctan', [["arctan","Tensor input, *, Tensor? out=null",{"out":"arctan.out"}]]) as {
  /** `arctan(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `arctan(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const arctan2 = operatorFunction('arctan2', [["arctan2","Tensor input, Tensor other, *, Tensor? out=null",{"out":"arctan2.out"}]]) as {
  /** `arctan2(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `arctan2(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `arctan2(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
export const arctan_ = operatorFunction('arctan_', [["arctan_","Tensor input"]]) as {
  /** `arctan_(input)` */ (input: Tensor): Tensor;
  /** `arctan_(input)` */ (options: { input: Tensor }): Tensor;
};
export const arctanh = operatorFunction('arctanh', [["arctanh","Tensor input, *, Tensor? out=null",{"out":"arctanh.out"}]]) as {
  /** `arctanh(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `arctanh(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const arctanh_ = operatorFunction('arctanh_', [["arctanh_","Tensor input"]]) as {
  /** `arctanh_(input)` */ (input: Tensor): Tensor;
  /** `arctanh_(input)` */ (options: { input: Tensor }): Tensor;
};
export const argmax = operatorFunction('argmax', [["argmax","Tensor input, int? dim=null, bool keepdim=false, *, Tensor? out=null",{"out":"argmax.out"}]]) as {
  /** `argmax(input, dim = null, keepdim = false, { out = null })` */ (input: Tensor, dim?: number | null, keepdim?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `argmax(input, dim = null, keepdim = false, { out = null })` */ (input: Tensor, dim: number | null, options: { keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `argmax(input, dim = null, keepdim = false, { out = null })` */ (input: Tensor, options: { dim?: number | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `argmax(input, dim = null, keepdim = false, { out = null })` */ (options: { input: Tensor; dim?: number | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
};
export const argmin = operatorFunction('argmin', [["argmin","Tensor input, int? dim=null, bool keepdim=false, *, Tensor? out=null",{"out":"argmin.out"}]]) as {
  /** `argmin(input, dim = null, keepdim = false, { out = null })` */ (input: Tensor, dim?: number | null, keepdim?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `argmin(input, dim = null, keepdim = false, { out = null })` */ (input: Tensor, dim: number | null, options: { keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `argmin(input, dim = null, keepdim = false, { out = null })` */ (input: Tensor, options: { dim?: number | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `argmin(input, dim = null, keepdim = false, { out = null })` */ (options: { input: Tensor; dim?: number | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
};
export const argsort = operatorFunction('argsort', [["argsort","Tensor input, int dim=-1, bool descending=false"],["argsort.stable","Tensor input, *, bool stable, int dim=-1, bool descending=false, Tensor? out=null",{"out":"argsort.stable_out"}]]) as {
  /** `argsort(input, dim = -1, descending = false)` */ (input: Tensor, dim?: number, descending?: boolean): Tensor;
  /** `argsort(input, dim = -1, descending = false)` */ (input: Tensor, dim: number, options: { descending?: boolean }): Tensor;
  /** `argsort(input, dim = -1, descending = false)` */ (input: Tensor, options: { dim?: number; descending?: boolean }): Tensor;
  /** `argsort(input, dim = -1, descending = false)` */ (options: { input: Tensor; dim?: number; descending?: boolean }): Tensor;
  /** `argsort(input, { stable, dim = -1, descending = false, out = null })` */ (input: Tensor, options: { stable: boolean; dim?: number; descending?: boolean; out?: Tensor | null }): Tensor;
  /** `argsort(input, { stable, dim = -1, descending = false, out = null })` */ (options: { input: Tensor; stable: boolean; dim?: number; descending?: boolean; out?: Tensor | null }): Tensor;
};
export const argwhere = operatorFunction('argwhere', [["argwhere","Tensor input"]]) as {
  /** `argwhere(input)` */ (input: Tensor): Tensor;
  /** `argwhere(input)` */ (options: { input: Tensor }): Tensor;
};
export const as_strided = operatorFunction('as_strided', [["as_strided","Tensor input, int[] size, int[] stride, int? storage_offset=null"]]) as {
  /** `as_strided(input, size, stride, storage_offset = null)` */ (input: Tensor, size: readonly number[], stride: readonly number[], storage_offset?: number | null): Tensor;
  /** `as_strided(input, size, stride, storage_offset = null)` */ (input: Tensor, size: readonly number[], stride: readonly number[], options: { storage_offset?: number | null }): Tensor;
  /** `as_strided(input, size, stride, storage_offset = null)` */ (input: Tensor, size: readonly number[], options: { stride: readonly number[]; storage_offset?: number | null }): Tensor;
  /** `as_strided(input, size, stride, storage_offset = null)` */ (input: Tensor, options: { size: readonly number[]; stride: readonly number[]; storage_offset?: number | null }): Tensor;
  /** `as_strided(input, size, stride, storage_offset = null)` */ (options: { input: Tensor; size: readonly number[]; stride: readonly number[]; storage_offset?: number | null }): Tensor;
};
export const as_strided_ = operatorFunction('as_strided_', [["as_strided_","Tensor input, int[] size, int[] stride, int? storage_offset=null"]]) as {
  /** `as_strided_(input, size, stride, storage_offset = null)` */ (input: Tensor, size: readonly number[], stride: readonly number[], storage_offset?: number | null): Tensor;
  /** `as_strided_(input, size, stride, storage_offset = null)` */ (input: Tensor, size: readonly number[], stride: readonly number[], options: { storage_offset?: number | null }): Tensor;
  /** `as_strided_(input, size, stride, storage_offset = null)` */ (input: Tensor, size: readonly number[], options: { stride: readonly number[]; storage_offset?: number | null }): Tensor;
  /** `as_strided_(input, size, stride, storage_offset = null)` */ (input: Tensor, options: { size: readonly number[]; stride: readonly number[]; storage_offset?: number | null }): Tensor;
  /** `as_strided_(input, size, stride, storage_offset = null)` */ (options: { input: Tensor; size: readonly number[]; stride: readonly number[]; storage_offset?: number | null }): Tensor;
};
export const as_strided_copy = operatorFunction('as_strided_copy', [["as_strided_copy","Tensor input, int[] size, int[] stride, int? storage_offset=null"]]) as {
  /** `as_strided_copy(input, size, stride, storage_offset = null)` */ (input: Tensor, size: readonly number[], stride: readonly number[], storage_offset?: number | null): Tensor;
  /** `as_strided_copy(input, size, stride, storage_offset = null)` */ (input: Tensor, size: readonly number[], stride: readonly number[], options: { storage_offset?: number | null }): Tensor;
  /** `as_strided_copy(input, size, stride, storage_offset = null)` */ (input: Tensor, size: readonly number[], options: { stride: readonly number[]; storage_offset?: number | null }): Tensor;
  /** `as_strided_copy(input, size, stride, storage_offset = null)` */ (input: Tensor, options: { size: readonly number[]; stride: readonly number[]; storage_offset?: number | null }): Tensor;
  /** `as_strided_copy(input, size, stride, storage_offset = null)` */ (options: { input: Tensor; size: readonly number[]; stride: readonly number[]; storage_offset?: number | null }): Tensor;
};
export const as_strided_scatter = operatorFunction('as_strided_scatter', [["as_strided_scatter","Tensor input, Tensor src, int[] size, int[] stride, int? storage_offset=null"]]) as {
  /** `as_strided_scatter(input, src, size, stride, storage_offset = null)` */ (input: Tensor, src: Tensor, size: readonly number[], stride: readonly number[], storage_offset?: number | null): Tensor;
  /** `as_strided_scatter(input, src, size, stride, storage_offset = null)` */ (input: Tensor, src: Tensor, size: readonly number[], stride: readonly number[], options: { storage_offset?: number | null }): Tensor;
  /** `as_strided_scatter(input, src, size, stride, storage_offset = null)` */ (input: Tensor, src: Tensor, size: readonly number[], options: { stride: readonly number[]; storage_offset?: number | null }): Tensor;
  /** `as_strided_scatter(input, src, size, stride, storage_offset = null)` */ (input: Tensor, src: Tensor, options: { size: readonly number[]; stride: readonly number[]; storage_offset?: number | null }): Tensor;
  /** `as_strided_scatter(input, src, size, stride, storage_offset = null)` */ (input: Tensor, options: { src: Tensor; size: readonly number[]; stride: readonly number[]; storage_offset?: number | null }): Tensor;
  /** `as_strided_scatter(input, src, size, stride, storage_offset = null)` */ (options: { input: Tensor; src: Tensor; size: readonly number[]; stride: readonly number[]; storage_offset?: number | null }): Tensor;
};
export const asin = operatorFunction('asin', [["asin","Tensor input, *, Tensor? out=null",{"out":"asin.out"}]]) as {
  /** `asin(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `asin(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const asin_ = operatorFunction('asin_', [["asin_","Tensor input"]]) as {
  /** `asin_(input)` */ (input: Tensor): Tensor;
  /** `asin_(input)` */ (options: { input: Tensor }): Tensor;
};
export const asinh = operatorFunction('asinh', [["asinh","Tensor input, *, Tensor? out=null",{"out":"asinh.out"}]]) as {
  /** `asinh(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `asinh(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const asinh_ = operatorFunction('asinh_', [["asinh_","Tensor input"]]) as {
  /** `asinh_(input)` */ (input: Tensor): Tensor;
  /** `asinh_(input)` */ (options: { input: Tensor }): Tensor;
};
export const atan = operatorFunction('atan', [["atan","Tensor input, *, Tensor? out=null",{"out":"atan.out"}]]) as {
  /** `atan(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `atan(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const atan2 = operatorFunction('atan2', [["atan2","Tensor input, Tensor other, *, Tensor? out=null",{"out":"atan2.out"}]]) as {
  /** `atan2(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `atan2(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `atan2(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
export const atan_ = operatorFunction('atan_', [["atan_","Tensor input"]]) as {
  /** `atan_(input)` */ (input: Tensor): Tensor;
  /** `atan_(input)` */ (options: { input: Tensor }): Tensor;
};
export const atanh = operatorFunction('atanh', [["atanh","Tensor input, *, Tensor? out=null",{"out":"atanh.out"}]]) as {
  /** `atanh(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `atanh(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const atanh_ = operatorFunction('atanh_', [["atanh_","Tensor input"]]) as {
  /** `atanh_(input)` */ (input: Tensor): Tensor;
  /** `atanh_(input)` */ (options: { input: Tensor }): Tensor;
};
export const avg_pool1d = operatorFunction('avg_pool1d', [["avg_pool1d","Tensor input, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool ceil_mode=false, bool count_include_pad=true"]]) as {
  /** `avg_pool1d(input, kernel_size, stride = [], padding = 0, ceil_mode = false, count_include_pad = true)` */ (input: Tensor, kernel_size: number | readonly number[], stride?: number | readonly number[], padding?: number | readonly number[], ceil_mode?: boolean, count_include_pad?: boolean): Tensor;
  /** `avg_pool1d(input, kernel_size, stride = [], padding = 0, ceil_mode = false, count_include_pad = true)` */ (input: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[], padding: number | readonly number[], ceil_mode: boolean, options: { count_include_pad?: boolean }): Tensor;
  /** `avg_pool1d(input, kernel_size, stride = [], padding = 0, ceil_mode = false, count_include_pad = true)` */ (input: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[], padding: number | readonly number[], options: { ceil_mode?: boolean; count_include_pad?: boolean }): Tensor;
  /** `avg_pool1d(input, kernel_size, stride = [], padding = 0, ceil_mode = false, count_include_pad = true)` */ (input: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[], options: { padding?: number | readonly number[]; ceil_mode?: boolean; count_include_pad?: boolean }): Tensor;
  /** `avg_pool1d(input, kernel_size, stride = [], padding = 0, ceil_mode = false, count_include_pad = true)` */ (input: Tensor, kernel_size: number | readonly number[], options: { stride?: number | readonly number[]; padding?: number | readonly number[]; ceil_mode?: boolean; count_include_pad?: boolean }): Tensor;
  /** `avg_pool1d(input, kernel_size, stride = [], padding = 0, ceil_mode = false, count_include_pad = true)` */ (input: Tensor, options: { kernel_size: number | readonly number[]; stride?: number | readonly number[]; padding?: number | readonly number[]; ceil_mode?: boolean; count_include_pad?: boolean }): Tensor;
  /** `avg_pool1d(input, kernel_size, stride = [], padding = 0, ceil_mode = false, count_include_pad = true)` */ (options: { input: Tensor; kernel_size: number | readonly number[]; stride?: number | readonly number[]; padding?: number | readonly number[]; ceil_mode?: boolean; count_include_pad?: boolean }): Tensor;
};
export const baddbmm = operatorFunction('baddbmm', [["baddbmm","Tensor input, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1, Tensor? out=null",{"out":"baddbmm.out"}],["baddbmm.dtype","Tensor input, Tensor batch1, Tensor batch2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1, Tensor? out=null",{"out":"baddbmm.dtype_out"}]]) as {
  /** `baddbmm(input, batch1, batch2, { beta = 1, alpha = 1, out = null })` */ (input: Tensor, batch1: Tensor, batch2: Tensor, options?: { beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `baddbmm(input, batch1, batch2, { beta = 1, alpha = 1, out = null })` */ (input: Tensor, batch1: Tensor, options: { batch2: Tensor; beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `baddbmm(input, batch1, batch2, { beta = 1, alpha = 1, out = null })` */ (input: Tensor, options: { batch1: Tensor; batch2: Tensor; beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `baddbmm(input, batch1, batch2, { beta = 1, alpha = 1, out = null })` */ (options: { input: Tensor; batch1: Tensor; batch2: Tensor; beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `baddbmm(input, batch1, batch2, out_dtype, { beta = 1, alpha = 1, out = null })` */ (input: Tensor, batch1: Tensor, batch2: Tensor, out_dtype: DType, options?: { beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `baddbmm(input, batch1, batch2, out_dtype, { beta = 1, alpha = 1, out = null })` */ (input: Tensor, batch1: Tensor, batch2: Tensor, options: { out_dtype: DType; beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `baddbmm(input, batch1, batch2, out_dtype, { beta = 1, alpha = 1, out = null })` */ (input: Tensor, batch1: Tensor, options: { batch2: Tensor; out_dtype: DType; beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `baddbmm(input, batch1, batch2, out_dtype, { beta = 1, alpha = 1, out = null })` */ (input: Tensor, options: { batch1: Tensor; batch2: Tensor; out_dtype: DType; beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `baddbmm(input, batch1, batch2, out_dtype, { beta = 1, alpha = 1, out = null })` */ (options: { input: Tensor; batch1: Tensor; batch2: Tensor; out_dtype: DType; beta?: Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
};
export const bartlett_window = operatorFunction('bartlett_window', [["bartlett_window","int window_length, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["bartlett_window.periodic","int window_length, bool periodic, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `bartlett_window(window_length, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (window_length: number, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `bartlett_window(window_length, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { window_length: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `bartlett_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (window_length: number, periodic: boolean, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `bartlett_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (window_length: number, options: { periodic: boolean; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `bartlett_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { window_length: number; periodic: boolean; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
export const bernoulli = operatorFunction('bernoulli', [["bernoulli","Tensor input, *, Generator? generator=null, Tensor? out=null",{"out":"bernoulli.out"}],["bernoulli.p","Tensor input, float p, *, Generator? generator=null"]]) as {
  /** `bernoulli(input, { generator = null, out = null })` */ (input: Tensor, options?: { generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `bernoulli(input, { generator = null, out = null })` */ (options: { input: Tensor; generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `bernoulli(input, p, { generator = null })` */ (input: Tensor, p: number, options?: { generator?: GeneratorBase | null }): Tensor;
  /** `bernoulli(input, p, { generator = null })` */ (input: Tensor, options: { p: number; generator?: GeneratorBase | null }): Tensor;
  /** `bernoulli(input, p, { generator = null })` */ (options: { input: Tensor; p: number; generator?: GeneratorBase | null }): Tensor;
};
export const bilinear = operatorFunction('bilinear', [["bilinear","Tensor input1, Tensor input2, Tensor weight, Tensor? bias=null"]]) as {
  /** `bilinear(input1, input2, weight, bias = null)` */ (input1: Tensor, input2: Tensor, weight: Tensor, bias?: Tensor | null): Tensor;
  /** `bilinear(input1, input2, weight, bias = null)` */ (input1: Tensor, input2: Tensor, weight: Tensor, options: { bias?: Tensor | null }): Tensor;
  /** `bilinear(input1, input2, weight, bias = null)` */ (input1: Tensor, input2: Tensor, options: { weight: Tensor; bias?: Tensor | null }): Tensor;
  /** `bilinear(input1, input2, weight, bias = null)` */ (input1: Tensor, options: { input2: Tensor; weight: Tensor; bias?: Tensor | null }): Tensor;
  /** `bilinear(input1, input2, weight, bias = null)` */ (options: { input1: Tensor; input2: Tensor; weight: Tensor; bias?: Tensor | null }): Tensor;
};
export const bincount = operatorFunction('bincount', [["bincount","Tensor input, Tensor? weights=null, int minlength=0"]]) as {
  /** `bincount(input, weights = null, minlength = 0)` */ (input: Tensor, weights?: Tensor | null, minlength?: number): Tensor;
  /** `bincount(input, weights = null, minlength = 0)` */ (input: Tensor, weights: Tensor | null, options: { minlength?: number }): Tensor;
  /** `bincount(input, weights = null, minlength = 0)` */ (input: Tensor, options: { weights?: Tensor | null; minlength?: number }): Tensor;
  /** `bincount(input, weights = null, minlength = 0)` */ (options: { input: Tensor; weights?: Tensor | null; minlength?: number }): Tensor;
};
export const bitwise_and = operatorFunction('bitwise_and', [["bitwise_and.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"bitwise_and.Tensor_out"}],["bitwise_and.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"bitwise_and.Scalar_out"}],["bitwise_and.Scalar_Tensor","Scalar input, Tensor other"]]) as {
  /** `bitwise_and(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `bitwise_and(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `bitwise_and(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `bitwise_and(input, other, { out = null })` */ (input: Tensor, other: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `bitwise_and(input, other, { out = null })` */ (input: Tensor, options: { other: Scalar; out?: Tensor | null }): Tensor;
  /** `bitwise_and(input, other, { out = null })` */ (options: { input: Tensor; other: Scalar; out?: Tensor | null }): Tensor;
  /** `bitwise_and(input, other)` */ (input: Scalar, other: Tensor): Tensor;
  /** `bitwise_and(input, other)` */ (input: Scalar, options: { other: Tensor }): Tensor;
  /** `bitwise_and(input, other)` */ (options: { input: Scalar; other: Tensor }): Tensor;
};
export const bitwise_left_shift = operatorFunction('bitwise_left_shift', [["bitwise_left_shift.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"bitwise_left_shift.Tensor_out"}],["bitwise_left_shift.Tensor_Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"bitwise_left_shift.Tensor_Scalar_out"}],["bitwise_left_shift.Scalar_Tensor","Scalar input, Tensor other"]]) as {
  /** `bitwise_left_shift(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `bitwise_left_shift(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `bitwise_left_shift(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `bitwise_left_shift(input, other, { out = null })` */ (input: Tensor, other: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `bitwise_left_shift(input, other, { out = null })` */ (input: Tensor, options: { other: Scalar; out?: Tensor | null }): Tensor;
  /** `bitwise_left_shift(input, other, { out = null })` */ (options: { input: Tensor; other: Scalar; out?: Tensor | null }): Tensor;
  /** `bitwise_left_shift(input, other)` */ (input: Scalar, other: Tensor): Tensor;
  /** `bitwise_left_shift(input, other)` */ (input: Scalar, options: { other: Tensor }): Tensor;
  /** `bitwise_left_shift(input, other)` */ (options: { input: Scalar; other: Tensor }): Tensor;
};
export const bitwise_not = operatorFunction('bitwise_not', [["bitwise_not","Tensor input, *, Tensor? out=null",{"out":"bitwise_not.out"}]]) as {
  /** `bitwise_not(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `bitwise_not(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const bitwise_or = operatorFunction('bitwise_or', [["bitwise_or.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"bitwise_or.Tensor_out"}],["bitwise_or.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"bitwise_or.Scalar_out"}],["bitwise_or.Scalar_Tensor","Scalar input, Tensor other"]]) as {
  /** `bitwise_or(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `bitwise_or(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `bitwise_or(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `bitwise_or(input, other, { out = null })` */ (input: Tensor, other: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `bitwise_or(input, other, { out = null })` */ (input: Tensor, options: { other: Scalar; out?: Tensor | null }): Tensor;
  /** `bitwise_or(input, other, { out = null })` */ (options: { input: Tensor; other: Scalar; out?: Tensor | null }): Tensor;
  /** `bitwise_or(input, other)` */ (input: Scalar, other: Tensor): Tensor;
  /** `bitwise_or(input, other)` */ (input: Scalar, options: { other: Tensor }): Tensor;
  /** `bitwise_or(input, other)` */ (options: { input: Scalar; other: Tensor }): Tensor;
};
export const bitwise_right_shift = operatorFunction('bitwise_right_shift', [["bitwise_right_shift.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"bitwise_right_shift.Tensor_out"}],["bitwise_right_shift.Tensor_Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"bitwise_right_shift.Tensor_Scalar_out"}],["bitwise_right_shift.Scalar_Tensor","Scalar input, Tensor other"]]) as {
  /** `bitwise_right_shift(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `bitwise_right_shift(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `bitwise_right_shift(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `bitwise_right_shift(input, other, { out = null })` */ (input: Tensor, other: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `bitwise_right_shift(input, other, { out = null })` */ (input: Tensor, options: { other: Scalar; out?: Tensor | null }): Tensor;
  /** `bitwise_right_shift(input, other, { out = null })` */ (options: { input: Tensor; other: Scalar; out?: Tensor | null }): Tensor;
  /** `bitwise_right_shift(input, other)` */ (input: Scalar, other: Tensor): Tensor;
  /** `bitwise_right_shift(input, other)` */ (input: Scalar, options: { other: Tensor }): Tensor;
  /** `bitwise_right_shift(input, other)` */ (options: { input: Scalar; other: Tensor }): Tensor;
};
export const bitwise_xor = operatorFunction('bitwise_xor', [["bitwise_xor.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"bitwise_xor.Tensor_out"}],["bitwise_xor.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"bitwise_xor.Scalar_out"}],["bitwise_xor.Scalar_Tensor","Scalar input, Tensor other"]]) as {
  /** `bitwise_xor(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `bitwise_xor(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `bitwise_xor(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `bitwise_xor(input, other, { out = null })` */ (input: Tensor, other: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `bitwise_xor(input, other, { out = null })` */ (input: Tensor, options: { other: Scalar; out?: Tensor | null }): Tensor;
  /** `bitwise_xor(input, other, { out = null })` */ (options: { input: Tensor; other: Scalar; out?: Tensor | null }): Tensor;
  /** `bitwise_xor(input, other)` */ (input: Scalar, other: Tensor): Tensor;
  /** `bitwise_xor(input, other)` */ (input: Scalar, options: { other: Tensor }): Tensor;
  /** `bitwise_xor(input, other)` */ (options: { input: Scalar; other: Tensor }): Tensor;
};
export const blackman_window = operatorFunction('blackman_window', [["blackman_window","int window_length, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["blackman_window.periodic","int window_length, bool periodic, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `blackman_window(window_length, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (window_length: number, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `blackman_window(window_length, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { window_length: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `blackman_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (window_length: number, periodic: boolean, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `blackman_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (window_length: number, options: { periodic: boolean; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `blackman_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { window_length: number; periodic: boolean; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
export const bmm = operatorFunction('bmm', [["bmm","Tensor input, Tensor mat2, *, Tensor? out=null",{"out":"bmm.out"}],["bmm.dtype","Tensor input, Tensor mat2, ScalarType out_dtype, *, Tensor? out=null",{"out":"bmm.dtype_out"}]]) as {
  /** `bmm(input, mat2, { out = null })` */ (input: Tensor, mat2: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `bmm(input, mat2, { out = null })` */ (input: Tensor, options: { mat2: Tensor; out?: Tensor | null }): Tensor;
  /** `bmm(input, mat2, { out = null })` */ (options: { input: Tensor; mat2: Tensor; out?: Tensor | null }): Tensor;
  /** `bmm(input, mat2, out_dtype, { out = null })` */ (input: Tensor, mat2: Tensor, out_dtype: DType, options?: { out?: Tensor | null }): Tensor;
  /** `bmm(input, mat2, out_dtype, { out = null })` */ (input: Tensor, mat2: Tensor, options: { out_dtype: DType; out?: Tensor | null }): Tensor;
  /** `bmm(input, mat2, out_dtype, { out = null })` */ (input: Tensor, options: { mat2: Tensor; out_dtype: DType; out?: Tensor | null }): Tensor;
  /** `bmm(input, mat2, out_dtype, { out = null })` */ (options: { input: Tensor; mat2: Tensor; out_dtype: DType; out?: Tensor | null }): Tensor;
};
export const broadcast_to = operatorFunction('broadcast_to', [["broadcast_to","Tensor input, int[] size"]]) as {
  /** `broadcast_to(input, size)` */ (input: Tensor, size: readonly number[]): Tensor;
  /** `broadcast_to(input, size)` */ (input: Tensor, options: { size: readonly number[] }): Tensor;
  /** `broadcast_to(input, size)` */ (options: { input: Tensor; size: readonly number[] }): Tensor;
};
export const bucketize = operatorFunction('bucketize', [["bucketize.Tensor","Tensor input, Tensor boundaries, *, bool out_int32=false, bool right=false, Tensor? out=null",{"out":"bucketize.Tensor_out"}],["bucketize.Scalar","Scalar input, Tensor boundaries, *, bool out_int32=false, bool right=false"]]) as {
  /** `bucketize(input, boundaries, { out_int32 = false, right = false, out = null })` */ (input: Tensor, boundaries: Tensor, options?: { out_int32?: boolean; right?: boolean; out?: Tensor | null }): Tensor;
  /** `bucketize(input, boundaries, { out_int32 = false, right = false, out = null })` */ (input: Tensor, options: { boundaries: Tensor; out_int32?: boolean; right?: boolean; out?: Tensor | null }): Tensor;
  /** `bucketize(input, boundaries, { out_int32 = false, right = false, out = null })` */ (options: { input: Tensor; boundaries: Tensor; out_int32?: boolean; right?: boolean; out?: Tensor | null }): Tensor;
  /** `bucketize(input, boundaries, { out_int32 = false, right = false })` */ (input: Scalar, boundaries: Tensor, options?: { out_int32?: boolean; right?: boolean }): Tensor;
  /** `bucketize(input, boundaries, { out_int32 = false, right = false })` */ (input: Scalar, options: { boundaries: Tensor; out_int32?: boolean; right?: boolean }): Tensor;
  /** `bucketize(input, boundaries, { out_int32 = false, right = false })` */ (options: { input: Scalar; boundaries: Tensor; out_int32?: boolean; right?: boolean }): Tensor;
};
export const can_cast = operatorFunction('can_cast', [["can_cast","ScalarType from_, ScalarType to"]]) as {
  /** `can_cast(from_, to)` */ (from_: DType, to: DType): boolean;
  /** `can_cast(from_, to)` */ (from_: DType, options: { to: DType }): boolean;
  /** `can_cast(from_, to)` */ (options: { from_: DType; to: DType }): boolean;
};
export const cat = operatorFunction('cat', [["cat","Tensor[] tensors, int dim=0, *, Tensor? out=null",{"out":"cat.out"}]]) as {
  /** `cat(tensors, dim = 0, { out = null })` */ (tensors: readonly Tensor[], dim?: number, options?: { out?: Tensor | null }): Tensor;
  /** `cat(tensors, dim = 0, { out = null })` */ (tensors: readonly Tensor[], options: { dim?: number; out?: Tensor | null }): Tensor;
  /** `cat(tensors, dim = 0, { out = null })` */ (options: { tensors: readonly Tensor[]; dim?: number; out?: Tensor | null }): Tensor;
};
export const ceil = operatorFunction('ceil', [["ceil","Tensor input, *, Tensor? out=null",{"out":"ceil.out"}]]) as {
  /** `ceil(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `ceil(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const ceil_ = operatorFunction('ceil_', [["ceil_","Tensor input"]]) as {
  /** `ceil_(input)` */ (input: Tensor): Tensor;
  /** `ceil_(input)` */ (options: { input: Tensor }): Tensor;
};
export const celu = operatorFunction('celu', [["celu","Tensor input, Scalar alpha=1.0"]]) as {
  /** `celu(input, alpha = 1.0)` */ (input: Tensor, alpha?: Scalar): Tensor;
  /** `celu(input, alpha = 1.0)` */ (input: Tensor, options: { alpha?: Scalar }): Tensor;
  /** `celu(input, alpha = 1.0)` */ (options: { input: Tensor; alpha?: Scalar }): Tensor;
};
export const celu_ = operatorFunction('celu_', [["celu_","Tensor input, Scalar alpha=1.0"]]) as {
  /** `celu_(input, alpha = 1.0)` */ (input: Tensor, alpha?: Scalar): Tensor;
  /** `celu_(input, alpha = 1.0)` */ (input: Tensor, options: { alpha?: Scalar }): Tensor;
  /** `celu_(input, alpha = 1.0)` */ (options: { input: Tensor; alpha?: Scalar }): Tensor;
};
export const channel_shuffle = operatorFunction('channel_shuffle', [["channel_shuffle","Tensor input, int groups"]]) as {
  /** `channel_shuffle(input, groups)` */ (input: Tensor, groups: number): Tensor;
  /** `channel_shuffle(input, groups)` */ (input: Tensor, options: { groups: number }): Tensor;
  /** `channel_shuffle(input, groups)` */ (options: { input: Tensor; groups: number }): Tensor;
};
export const cholesky_inverse = operatorFunction('cholesky_inverse', [["cholesky_inverse","Tensor input, bool upper=false, *, Tensor? out=null",{"out":"cholesky_inverse.out"}]]) as {
  /** `cholesky_inverse(input, upper = false, { out = null })` */ (input: Tensor, upper?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `cholesky_inverse(input, upper = false, { out = null })` */ (input: Tensor, options: { upper?: boolean; out?: Tensor | null }): Tensor;
  /** `cholesky_inverse(input, upper = false, { out = null })` */ (options: { input: Tensor; upper?: boolean; out?: Tensor | null }): Tensor;
};
export const cholesky_solve = operatorFunction('cholesky_solve', [["cholesky_solve","Tensor input, Tensor input2, bool upper=false, *, Tensor? out=null",{"out":"cholesky_solve.out"}]]) as {
  /** `cholesky_solve(input, input2, upper = false, { out = null })` */ (input: Tensor, input2: Tensor, upper?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `cholesky_solve(input, input2, upper = false, { out = null })` */ (input: Tensor, input2: Tensor, options: { upper?: boolean; out?: Tensor | null }): Tensor;
  /** `cholesky_solve(input, input2, upper = false, { out = null })` */ (input: Tensor, options: { input2: Tensor; upper?: boolean; out?: Tensor | null }): Tensor;
  /** `cholesky_solve(input, input2, upper = false, { out = null })` */ (options: { input: Tensor; input2: Tensor; upper?: boolean; out?: Tensor | null }): Tensor;
};
export const chunk = operatorFunction('chunk', [["chunk","Tensor input, int chunks, int dim=0"]]) as {
  /** `chunk(input, chunks, dim = 0)` */ (input: Tensor, chunks: number, dim?: number): Tensor[];
  /** `chunk(input, chunks, dim = 0)` */ (input: Tensor, chunks: number, options: { dim?: number }): Tensor[];
  /** `chunk(input, chunks, dim = 0)` */ (input: Tensor, options: { chunks: number; dim?: number }): Tensor[];
  /** `chunk(input, chunks, dim = 0)` */ (options: { input: Tensor; chunks: number; dim?: number }): Tensor[];
};
export const clamp = operatorFunction('clamp', [["clamp.Tensor","Tensor input, Tensor? min=null, Tensor? max=null, *, Tensor? out=null",{"out":"clamp.Tensor_out"}],["clamp","Tensor input, Scalar? min=null, Scalar? max=null, *, Tensor? out=null",{"out":"clamp.out"}]]) as {
  /** `clamp(input, min = null, max = null, { out = null })` */ (input: Tensor, min?: Tensor | null, max?: Tensor | null, options?: { out?: Tensor | null }): Tensor;
  /** `clamp(input, min = null, max = null, { out = null })` */ (input: Tensor, min: Tensor | null, options: { max?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `clamp(input, min = null, max = null, { out = null })` */ (input: Tensor, options: { min?: Tensor | null; max?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `clamp(input, min = null, max = null, { out = null })` */ (options: { input: Tensor; min?: Tensor | null; max?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `clamp(input, min = null, max = null, { out = null })` */ (input: Tensor, min?: Scalar | null, max?: Scalar | null, options?: { out?: Tensor | null }): Tensor;
  /** `clamp(input, min = null, max = null, { out = null })` */ (input: Tensor, min: Scalar | null, options: { max?: Scalar | null; out?: Tensor | null }): Tensor;
  /** `clamp(input, min = null, max = null, { out = null })` */ (input: Tensor, options: { min?: Scalar | null; max?: Scalar | null; out?: Tensor | null }): Tensor;
  /** `clamp(input, min = null, max = null, { out = null })` */ (options: { input: Tensor; min?: Scalar | null; max?: Scalar | null; out?: Tensor | null }): Tensor;
};
export const clamp_ = operatorFunction('clamp_', [["clamp_.Tensor","Tensor input, Tensor? min=null, Tensor? max=null"],["clamp_","Tensor input, Scalar? min=null, Scalar? max=null"]]) as {
  /** `clamp_(input, min = null, max = null)` */ (input: Tensor, min?: Tensor | null, max?: Tensor | null): Tensor;
  /** `clamp_(input, min = null, max = null)` */ (input: Tensor, min: Tensor | null, options: { max?: Tensor | null }): Tensor;
  /** `clamp_(input, min = null, max = null)` */ (input: Tensor, options: { min?: Tensor | null; max?: Tensor | null }): Tensor;
  /** `clamp_(input, min = null, max = null)` */ (options: { input: Tensor; min?: Tensor | null; max?: Tensor | null }): Tensor;
  /** `clamp_(input, min = null, max = null)` */ (input: Tensor, min?: Scalar | null, max?: Scalar | null): Tensor;
  /** `clamp_(input, min = null, max = null)` */ (input: Tensor, min: Scalar | null, options: { max?: Scalar | null }): Tensor;
  /** `clamp_(input, min = null, max = null)` */ (input: Tensor, options: { min?: Scalar | null; max?: Scalar | null }): Tensor;
  /** `clamp_(input, min = null, max = null)` */ (options: { input: Tensor; min?: Scalar | null; max?: Scalar | null }): Tensor;
};
export const clamp_max = operatorFunction('clamp_max', [["clamp_max.Tensor","Tensor input, Tensor max, *, Tensor? out=null",{"out":"clamp_max.Tensor_out"}],["clamp_max","Tensor input, Scalar max, *, Tensor? out=null",{"out":"clamp_max.out"}]]) as {
  /** `clamp_max(input, max, { out = null })` */ (input: Tensor, max: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `clamp_max(input, max, { out = null })` */ (input: Tensor, options: { max: Tensor; out?: Tensor | null }): Tensor;
  /** `clamp_max(input, max, { out = null })` */ (options: { input: Tensor; max: Tensor; out?: Tensor | null }): Tensor;
  /** `clamp_max(input, max, { out = null })` */ (input: Tensor, max: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `clamp_max(input, max, { out = null })` */ (input: Tensor, options: { max: Scalar; out?: Tensor | null }): Tensor;
  /** `clamp_max(input, max, { out = null })` */ (options: { input: Tensor; max: Scalar; out?: Tensor | null }): Tensor;
};
export const clamp_max_ = operatorFunction('clamp_max_', [["clamp_max_.Tensor","Tensor input, Tensor max"],["clamp_max_","Tensor input, Scalar max"]]) as {
  /** `clamp_max_(input, max)` */ (input: Tensor, max: Tensor): Tensor;
  /** `clamp_max_(input, max)` */ (input: Tensor, options: { max: Tensor }): Tensor;
  /** `clamp_max_(input, max)` */ (options: { input: Tensor; max: Tensor }): Tensor;
  /** `clamp_max_(input, max)` */ (input: Tensor, max: Scalar): Tensor;
  /** `clamp_max_(input, max)` */ (input: Tensor, options: { max: Scalar }): Tensor;
  /** `clamp_max_(input, max)` */ (options: { input: Tensor; max: Scalar }): Tensor;
};
export const clamp_min = operatorFunction('clamp_min', [["clamp_min.Tensor","Tensor input, Tensor min, *, Tensor? out=null",{"out":"clamp_min.Tensor_out"}],["clamp_min","Tensor input, Scalar min, *, Tensor? out=null",{"out":"clamp_min.out"}]]) as {
  /** `clamp_min(input, min, { out = null })` */ (input: Tensor, min: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `clamp_min(input, min, { out = null })` */ (input: Tensor, options: { min: Tensor; out?: Tensor | null }): Tensor;
  /** `clamp_min(input, min, { out = null })` */ (options: { input: Tensor; min: Tensor; out?: Tensor | null }): Tensor;
  /** `clamp_min(input, min, { out = null })` */ (input: Tensor, min: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `clamp_min(input, min, { out = null })` */ (input: Tensor, options: { min: Scalar; out?: Tensor | null }): Tensor;
  /** `clamp_min(input, min, { out = null })` */ (options: { input: Tensor; min: Scalar; out?: Tensor | null }): Tensor;
};
export const clamp_min_ = operatorFunction('clamp_min_', [["clamp_min_.Tensor","Tensor input, Tensor min"],["clamp_min_","Tensor input, Scalar min"]]) as {
  /** `clamp_min_(input, min)` */ (input: Tensor, min: Tensor): Tensor;
  /** `clamp_min_(input, min)` */ (input: Tensor, options: { min: Tensor }): Tensor;
  /** `clamp_min_(input, min)` */ (options: { input: Tensor; min: Tensor }): Tensor;
  /** `clamp_min_(input, min)` */ (input: Tensor, min: Scalar): Tensor;
  /** `clamp_min_(input, min)` */ (input: Tensor, options: { min: Scalar }): Tensor;
  /** `clamp_min_(input, min)` */ (options: { input: Tensor; min: Scalar }): Tensor;
};
export const clip = operatorFunction('clip', [["clip.Tensor","Tensor input, Tensor? min=null, Tensor? max=null, *, Tensor? out=null",{"out":"clip.Tensor_out"}],["clip","Tensor input, Scalar? min=null, Scalar? max=null, *, Tensor? out=null",{"out":"clip.out"}]]) as {
  /** `clip(input, min = null, max = null, { out = null })` */ (input: Tensor, min?: Tensor | null, max?: Tensor | null, options?: { out?: Tensor | null }): Tensor;
  /** `clip(input, min = null, max = null, { out = null })` */ (input: Tensor, min: Tensor | null, options: { max?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `clip(input, min = null, max = null, { out = null })` */ (input: Tensor, options: { min?: Tensor | null; max?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `clip(input, min = null, max = null, { out = null })` */ (options: { input: Tensor; min?: Tensor | null; max?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `clip(input, min = null, max = null, { out = null })` */ (input: Tensor, min?: Scalar | null, max?: Scalar | null, options?: { out?: Tensor | null }): Tensor;
  /** `clip(input, min = null, max = null, { out = null })` */ (input: Tensor, min: Scalar | null, options: { max?: Scalar | null; out?: Tensor | null }): Tensor;
  /** `clip(input, min = null, max = null, { out = null })` */ (input: Tensor, options: { min?: Scalar | null; max?: Scalar | null; out?: Tensor | null }): Tensor;
  /** `clip(input, min = null, max = null, { out = null })` */ (options: { input: Tensor; min?: Scalar | null; max?: Scalar | null; out?: Tensor | null }): Tensor;
};
export const clip_ = operatorFunction('clip_', [["clip_.Tensor","Tensor input, Tensor? min=null, Tensor? max=null"],["clip_","Tensor input, Scalar? min=null, Scalar? max=null"]]) as {
  /** `clip_(input, min = null, max = null)` */ (input: Tensor, min?: Tensor | null, max?: Tensor | null): Tensor;
  /** `clip_(input, min = null, max = null)` */ (input: Tensor, min: Tensor | null, options: { max?: Tensor | null }): Tensor;
  /** `clip_(input, min = null, max = null)` */ (input: Tensor, options: { min?: Tensor | null; max?: Tensor | null }): Tensor;
  /** `clip_(input, min = null, max = null)` */ (options: { input: Tensor; min?: Tensor | null; max?: Tensor | null }): Tensor;
  /** `clip_(input, min = null, max = null)` */ (input: Tensor, min?: Scalar | null, max?: Scalar | null): Tensor;
  /** `clip_(input, min = null, max = null)` */ (input: Tensor, min: Scalar | null, options: { max?: Scalar | null }): Tensor;
  /** `clip_(input, min = null, max = null)` */ (input: Tensor, options: { min?: Scalar | null; max?: Scalar | null }): Tensor;
  /** `clip_(input, min = null, max = null)` */ (options: { input: Tensor; min?: Scalar | null; max?: Scalar | null }): Tensor;
};
export const clone = operatorFunction('clone', [["clone","Tensor input, *, MemoryFormat? memory_format=null"]]) as {
  /** `clone(input, { memory_format = null })` */ (input: Tensor, options?: { memory_format?: MemoryFormat | null }): Tensor;
  /** `clone(input, { memory_format = null })` */ (options: { input: Tensor; memory_format?: MemoryFormat | null }): Tensor;
};
export const column_stack = operatorFunction('column_stack', [["column_stack","Tensor[] tensors, *, Tensor? out=null",{"out":"column_stack.out"}]]) as {
  /** `column_stack(tensors, { out = null })` */ (tensors: readonly Tensor[], options?: { out?: Tensor | null }): Tensor;
  /** `column_stack(tensors, { out = null })` */ (options: { tensors: readonly Tensor[]; out?: Tensor | null }): Tensor;
};
export const combinations = operatorFunction('combinations', [["combinations","Tensor input, int r=2, bool with_replacement=false"]]) as {
  /** `combinations(input, r = 2, with_replacement = false)` */ (input: Tensor, r?: number, with_replacement?: boolean): Tensor;
  /** `combinations(input, r = 2, with_replacement = false)` */ (input: Tensor, r: number, options: { with_replacement?: boolean }): Tensor;
  /** `combinations(input, r = 2, with_replacement = false)` */ (input: Tensor, options: { r?: number; with_replacement?: boolean }): Tensor;
  /** `combinations(input, r = 2, with_replacement = false)` */ (options: { input: Tensor; r?: number; with_replacement?: boolean }): Tensor;
};
export const concat = operatorFunction('concat', [["concat","Tensor[] tensors, int dim=0, *, Tensor? out=null",{"out":"concat.out"}]]) as {
  /** `concat(tensors, dim = 0, { out = null })` */ (tensors: readonly Tensor[], dim?: number, options?: { out?: Tensor | null }): Tensor;
  /** `concat(tensors, dim = 0, { out = null })` */ (tensors: readonly Tensor[], options: { dim?: number; out?: Tensor | null }): Tensor;
  /** `concat(tensors, dim = 0, { out = null })` */ (options: { tensors: readonly Tensor[]; dim?: number; out?: Tensor | null }): Tensor;
};
export const concatenate = operatorFunction('concatenate', [["concatenate","Tensor[] tensors, int dim=0, *, Tensor? out=null",{"out":"concatenate.out"}]]) as {
  /** `concatenate(tensors, dim = 0, { out = null })` */ (tensors: readonly Tensor[], dim?: number, options?: { out?: Tensor | null }): Tensor;
  /** `concatenate(tensors, dim = 0, { out = null })` */ (tensors: readonly Tensor[], options: { dim?: number; out?: Tensor | null }): Tensor;
  /** `concatenate(tensors, dim = 0, { out = null })` */ (options: { tensors: readonly Tensor[]; dim?: number; out?: Tensor | null }): Tensor;
};
export const conj = operatorFunction('conj', [["conj","Tensor input"]]) as {
  /** `conj(input)` */ (input: Tensor): Tensor;
  /** `conj(input)` */ (options: { input: Tensor }): Tensor;
};
export const conj_physical = operatorFunction('conj_physical', [["conj_physical","Tensor input, *, Tensor? out=null",{"out":"conj_physical.out"}]]) as {
  /** `conj_physical(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `conj_physical(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const conj_physical_ = operatorFunction('conj_physical_', [["conj_physical_","Tensor input"]]) as {
  /** `conj_physical_(input)` */ (input: Tensor): Tensor;
  /** `conj_physical_(input)` */ (options: { input: Tensor }): Tensor;
};
export const conv1d = operatorFunction('conv1d', [["conv1d","Tensor input, Tensor weight, Tensor? bias=null, int[1] stride=1, int[1] padding=0, int[1] dilation=1, int groups=1"],["conv1d.padding","Tensor input, Tensor weight, Tensor? bias=null, int[1] stride=1, str padding='valid', int[1] dilation=1, int groups=1"]]) as {
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias?: Tensor | null, stride?: number | readonly number[], padding?: number | readonly number[], dilation?: number | readonly number[], groups?: number): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: number | readonly number[], dilation: number | readonly number[], options: { groups?: number }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: number | readonly number[], options: { dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], options: { padding?: number | readonly number[]; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, options: { stride?: number | readonly number[]; padding?: number | readonly number[]; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, options: { bias?: Tensor | null; stride?: number | readonly number[]; padding?: number | readonly number[]; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)` */ (input: Tensor, options: { weight: Tensor; bias?: Tensor | null; stride?: number | readonly number[]; padding?: number | readonly number[]; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)` */ (options: { input: Tensor; weight: Tensor; bias?: Tensor | null; stride?: number | readonly number[]; padding?: number | readonly number[]; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias?: Tensor | null, stride?: number | readonly number[], padding?: string, dilation?: number | readonly number[], groups?: number): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: string, dilation: number | readonly number[], options: { groups?: number }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: string, options: { dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], options: { padding?: string; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, options: { stride?: number | readonly number[]; padding?: string; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, options: { bias?: Tensor | null; stride?: number | readonly number[]; padding?: string; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)` */ (input: Tensor, options: { weight: Tensor; bias?: Tensor | null; stride?: number | readonly number[]; padding?: string; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv1d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)` */ (options: { input: Tensor; weight: Tensor; bias?: Tensor | null; stride?: number | readonly number[]; padding?: string; dilation?: number | readonly number[]; groups?: number }): Tensor;
};
export const conv2d = operatorFunction('conv2d', [["conv2d","Tensor input, Tensor weight, Tensor? bias=null, int[2] stride=1, int[2] padding=0, int[2] dilation=1, int groups=1"],["conv2d.padding","Tensor input, Tensor weight, Tensor? bias=null, int[2] stride=1, str padding='valid', int[2] dilation=1, int groups=1"]]) as {
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias?: Tensor | null, stride?: number | readonly number[], padding?: number | readonly number[], dilation?: number | readonly number[], groups?: number): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: number | readonly number[], dilation: number | readonly number[], options: { groups?: number }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: number | readonly number[], options: { dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], options: { padding?: number | readonly number[]; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, options: { stride?: number | readonly number[]; padding?: number | readonly number[]; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, options: { bias?: Tensor | null; stride?: number | readonly number[]; padding?: number | readonly number[]; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)` */ (input: Tensor, options: { weight: Tensor; bias?: Tensor | null; stride?: number | readonly number[]; padding?: number | readonly number[]; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)` */ (options: { input: Tensor; weight: Tensor; bias?: Tensor | null; stride?: number | readonly number[]; padding?: number | readonly number[]; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias?: Tensor | null, stride?: number | readonly number[], padding?: string, dilation?: number | readonly number[], groups?: number): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: string, dilation: number | readonly number[], options: { groups?: number }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: string, options: { dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], options: { padding?: string; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, options: { stride?: number | readonly number[]; padding?: string; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, options: { bias?: Tensor | null; stride?: number | readonly number[]; padding?: string; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)` */ (input: Tensor, options: { weight: Tensor; bias?: Tensor | null; stride?: number | readonly number[]; padding?: string; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv2d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)` */ (options: { input: Tensor; weight: Tensor; bias?: Tensor | null; stride?: number | readonly number[]; padding?: string; dilation?: number | readonly number[]; groups?: number }): Tensor;
};
export const conv3d = operatorFunction('conv3d', [["conv3d","Tensor input, Tensor weight, Tensor? bias=null, int[3] stride=1, int[3] padding=0, int[3] dilation=1, int groups=1"],["conv3d.padding","Tensor input, Tensor weight, Tensor? bias=null, int[3] stride=1, str padding='valid', int[3] dilation=1, int groups=1"]]) as {
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias?: Tensor | null, stride?: number | readonly number[], padding?: number | readonly number[], dilation?: number | readonly number[], groups?: number): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: number | readonly number[], dilation: number | readonly number[], options: { groups?: number }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: number | readonly number[], options: { dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], options: { padding?: number | readonly number[]; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, options: { stride?: number | readonly number[]; padding?: number | readonly number[]; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, options: { bias?: Tensor | null; stride?: number | readonly number[]; padding?: number | readonly number[]; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)` */ (input: Tensor, options: { weight: Tensor; bias?: Tensor | null; stride?: number | readonly number[]; padding?: number | readonly number[]; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 0, dilation = 1, groups = 1)` */ (options: { input: Tensor; weight: Tensor; bias?: Tensor | null; stride?: number | readonly number[]; padding?: number | readonly number[]; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias?: Tensor | null, stride?: number | readonly number[], padding?: string, dilation?: number | readonly number[], groups?: number): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: string, dilation: number | readonly number[], options: { groups?: number }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: string, options: { dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], options: { padding?: string; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, options: { stride?: number | readonly number[]; padding?: string; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)` */ (input: Tensor, weight: Tensor, options: { bias?: Tensor | null; stride?: number | readonly number[]; padding?: string; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)` */ (input: Tensor, options: { weight: Tensor; bias?: Tensor | null; stride?: number | readonly number[]; padding?: string; dilation?: number | readonly number[]; groups?: number }): Tensor;
  /** `conv3d(input, weight, bias = null, stride = 1, padding = 'valid', dilation = 1, groups = 1)` */ (options: { input: Tensor; weight: Tensor; bias?: Tensor | null; stride?: number | readonly number[]; padding?: string; dilation?: number | readonly number[]; groups?: number }): Tensor;
};
export const conv_tbc = operatorFunction('conv_tbc', [["conv_tbc","Tensor input, Tensor weight, Tensor bias, int pad=0"]]) as {
  /** `conv_tbc(input, weight, bias, pad = 0)` */ (input: Tensor, weight: Tensor, bias: Tensor, pad?: number): Tensor;
  /** `conv_tbc(input, weight, bias, pad = 0)` */ (input: Tensor, weight: Tensor, bias: Tensor, options: { pad?: number }): Tensor;
  /** `conv_tbc(input, weight, bias, pad = 0)` */ (input: Tensor, weight: Tensor, options: { bias: Tensor; pad?: number }): Tensor;
  /** `conv_tbc(input, weight, bias, pad = 0)` */ (input: Tensor, options: { weight: Tensor; bias: Tensor; pad?: number }): Tensor;
  /** `conv_tbc(input, weight, bias, pad = 0)` */ (options: { input: Tensor; weight: Tensor; bias: Tensor; pad?: number }): Tensor;
};
export const conv_transpose1d = operatorFunction('conv_transpose1d', [["conv_transpose1d","Tensor input, Tensor weight, Tensor? bias=null, int[1] stride=1, int[1] padding=0, int[1] output_padding=0, int groups=1, int[1] dilation=1"]]) as {
  /** `conv_transpose1d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (input: Tensor, weight: Tensor, bias?: Tensor | null, stride?: number | readonly number[], padding?: number | readonly number[], output_padding?: number | readonly number[], groups?: number, dilation?: number | readonly number[]): Tensor;
  /** `conv_transpose1d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: number | readonly number[], output_padding: number | readonly number[], groups: number, options: { dilation?: number | readonly number[] }): Tensor;
  /** `conv_transpose1d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: number | readonly number[], output_padding: number | readonly number[], options: { groups?: number; dilation?: number | readonly number[] }): Tensor;
  /** `conv_transpose1d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: number | readonly number[], options: { output_padding?: number | readonly number[]; groups?: number; dilation?: number | readonly number[] }): Tensor;
  /** `conv_transpose1d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], options: { padding?: number | readonly number[]; output_padding?: number | readonly number[]; groups?: number; dilation?: number | readonly number[] }): Tensor;
  /** `conv_transpose1d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, options: { stride?: number | readonly number[]; padding?: number | readonly number[]; output_padding?: number | readonly number[]; groups?: number; dilation?: number | readonly number[] }): Tensor;
  /** `conv_transpose1d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (input: Tensor, weight: Tensor, options: { bias?: Tensor | null; stride?: number | readonly number[]; padding?: number | readonly number[]; output_padding?: number | readonly number[]; groups?: number; dilation?: number | readonly number[] }): Tensor;
  /** `conv_transpose1d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (input: Tensor, options: { weight: Tensor; bias?: Tensor | null; stride?: number | readonly number[]; padding?: number | readonly number[]; output_padding?: number | readonly number[]; groups?: number; dilation?: number | readonly number[] }): Tensor;
  /** `conv_transpose1d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (options: { input: Tensor; weight: Tensor; bias?: Tensor | null; stride?: number | readonly number[]; padding?: number | readonly number[]; output_padding?: number | readonly number[]; groups?: number; dilation?: number | readonly number[] }): Tensor;
};
export const conv_transpose2d = operatorFunction('conv_transpose2d', [["conv_transpose2d.input","Tensor input, Tensor weight, Tensor? bias=null, int[2] stride=1, int[2] padding=0, int[2] output_padding=0, int groups=1, int[2] dilation=1"]]) as {
  /** `conv_transpose2d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (input: Tensor, weight: Tensor, bias?: Tensor | null, stride?: number | readonly number[], padding?: number | readonly number[], output_padding?: number | readonly number[], groups?: number, dilation?: number | readonly number[]): Tensor;
  /** `conv_transpose2d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: number | readonly number[], output_padding: number | readonly number[], groups: number, options: { dilation?: number | readonly number[] }): Tensor;
  /** `conv_transpose2d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: number | readonly number[], output_padding: number | readonly number[], options: { groups?: number; dilation?: number | readonly number[] }): Tensor;
  /** `conv_transpose2d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: number | readonly number[], options: { output_padding?: number | readonly number[]; groups?: number; dilation?: number | readonly number[] }): Tensor;
  /** `conv_transpose2d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], options: { padding?: number | readonly number[]; output_padding?: number | readonly number[]; groups?: number; dilation?: number | readonly number[] }): Tensor;
  /** `conv_transpose2d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, options: { stride?: number | readonly number[]; padding?: number | readonly number[]; output_padding?: number | readonly number[]; groups?: number; dilation?: number | readonly number[] }): Tensor;
  /** `conv_transpose2d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (input: Tensor, weight: Tensor, options: { bias?: Tensor | null; stride?: number | readonly number[]; padding?: number | readonly number[]; output_padding?: number | readonly number[]; groups?: number; dilation?: number | readonly number[] }): Tensor;
  /** `conv_transpose2d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (input: Tensor, options: { weight: Tensor; bias?: Tensor | null; stride?: number | readonly number[]; padding?: number | readonly number[]; output_padding?: number | readonly number[]; groups?: number; dilation?: number | readonly number[] }): Tensor;
  /** `conv_transpose2d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (options: { input: Tensor; weight: Tensor; bias?: Tensor | null; stride?: number | readonly number[]; padding?: number | readonly number[]; output_padding?: number | readonly number[]; groups?: number; dilation?: number | readonly number[] }): Tensor;
};
export const conv_transpose3d = operatorFunction('conv_transpose3d', [["conv_transpose3d.input","Tensor input, Tensor weight, Tensor? bias=null, int[3] stride=1, int[3] padding=0, int[3] output_padding=0, int groups=1, int[3] dilation=1"]]) as {
  /** `conv_transpose3d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (input: Tensor, weight: Tensor, bias?: Tensor | null, stride?: number | readonly number[], padding?: number | readonly number[], output_padding?: number | readonly number[], groups?: number, dilation?: number | readonly number[]): Tensor;
  /** `conv_transpose3d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: number | readonly number[], output_padding: number | readonly number[], groups: number, options: { dilation?: number | readonly number[] }): Tensor;
  /** `conv_transpose3d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: number | readonly number[], output_padding: number | readonly number[], options: { groups?: number; dilation?: number | readonly number[] }): Tensor;
  /** `conv_transpose3d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: number | readonly number[], options: { output_padding?: number | readonly number[]; groups?: number; dilation?: number | readonly number[] }): Tensor;
  /** `conv_transpose3d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], options: { padding?: number | readonly number[]; output_padding?: number | readonly number[]; groups?: number; dilation?: number | readonly number[] }): Tensor;
  /** `conv_transpose3d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (input: Tensor, weight: Tensor, bias: Tensor | null, options: { stride?: number | readonly number[]; padding?: number | readonly number[]; output_padding?: number | readonly number[]; groups?: number; dilation?: number | readonly number[] }): Tensor;
  /** `conv_transpose3d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (input: Tensor, weight: Tensor, options: { bias?: Tensor | null; stride?: number | readonly number[]; padding?: number | readonly number[]; output_padding?: number | readonly number[]; groups?: number; dilation?: number | readonly number[] }): Tensor;
  /** `conv_transpose3d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (input: Tensor, options: { weight: Tensor; bias?: Tensor | null; stride?: number | readonly number[]; padding?: number | readonly number[]; output_padding?: number | readonly number[]; groups?: number; dilation?: number | readonly number[] }): Tensor;
  /** `conv_transpose3d(input, weight, bias = null, stride = 1, padding = 0, output_padding = 0, groups = 1, dilation = 1)` */ (options: { input: Tensor; weight: Tensor; bias?: Tensor | null; stride?: number | readonly number[]; padding?: number | readonly number[]; output_padding?: number | readonly number[]; groups?: number; dilation?: number | readonly number[] }): Tensor;
};
export const copysign = operatorFunction('copysign', [["copysign.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"copysign.out"}],["copysign.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"copysign.Scalar_out"}]]) as {
  /** `copysign(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `copysign(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `copysign(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `copysign(input, other, { out = null })` */ (input: Tensor, other: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `copysign(input, other, { out = null })` */ (input: Tensor, options: { other: Scalar; out?: Tensor | null }): Tensor;
  /** `copysign(input, other, { out = null })` */ (options: { input: Tensor; other: Scalar; out?: Tensor | null }): Tensor;
};
export const corrcoef = operatorFunction('corrcoef', [["corrcoef","Tensor input"]]) as {
  /** `corrcoef(input)` */ (input: Tensor): Tensor;
  /** `corrcoef(input)` */ (options: { input: Tensor }): Tensor;
};
export const cos = operatorFunction('cos', [["cos","Tensor input, *, Tensor? out=null",{"out":"cos.out"}]]) as {
  /** `cos(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `cos(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const cos_ = operatorFunction('cos_', [["cos_","Tensor input"]]) as {
  /** `cos_(input)` */ (input: Tensor): Tensor;
  /** `cos_(input)` */ (options: { input: Tensor }): Tensor;
};
export const cosh = operatorFunction('cosh', [["cosh","Tensor input, *, Tensor? out=null",{"out":"cosh.out"}]]) as {
  /** `cosh(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `cosh(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const cosh_ = operatorFunction('cosh_', [["cosh_","Tensor input"]]) as {
  /** `cosh_(input)` */ (input: Tensor): Tensor;
  /** `cosh_(input)` */ (options: { input: Tensor }): Tensor;
};
export const cosine_similarity = operatorFunction('cosine_similarity', [["cosine_similarity","Tensor x1, Tensor x2, int dim=1, float eps=1e-08"]]) as {
  /** `cosine_similarity(x1, x2, dim = 1, eps = 1e-08)` */ (x1: Tensor, x2: Tensor, dim?: number, eps?: number): Tensor;
  /** `cosine_similarity(x1, x2, dim = 1, eps = 1e-08)` */ (x1: Tensor, x2: Tensor, dim: number, options: { eps?: number }): Tensor;
  /** `cosine_similarity(x1, x2, dim = 1, eps = 1e-08)` */ (x1: Tensor, x2: Tensor, options: { dim?: number; eps?: number }): Tensor;
  /** `cosine_similarity(x1, x2, dim = 1, eps = 1e-08)` */ (x1: Tensor, options: { x2: Tensor; dim?: number; eps?: number }): Tensor;
  /** `cosine_similarity(x1, x2, dim = 1, eps = 1e-08)` */ (options: { x1: Tensor; x2: Tensor; dim?: number; eps?: number }): Tensor;
};
export const count_nonzero = operatorFunction('count_nonzero', [["count_nonzero.dim_IntList","Tensor input, int[] dim"],["count_nonzero","Tensor input, int? dim=null"]]) as {
  /** `count_nonzero(input, dim)` */ (input: Tensor, dim: readonly number[]): Tensor;
  /** `count_nonzero(input, dim)` */ (input: Tensor, options: { dim: readonly number[] }): Tensor;
  /** `count_nonzero(input, dim)` */ (options: { input: Tensor; dim: readonly number[] }): Tensor;
  /** `count_nonzero(input, dim = null)` */ (input: Tensor, dim?: number | null): Tensor;
  /** `count_nonzero(input, dim = null)` */ (input: Tensor, options: { dim?: number | null }): Tensor;
  /** `count_nonzero(input, dim = null)` */ (options: { input: Tensor; dim?: number | null }): Tensor;
};
export const cov = operatorFunction('cov', [["cov","Tensor input, *, int correction=1, Tensor? fweights=null, Tensor? aweights=null"]]) as {
  /** `cov(input, { correction = 1, fweights = null, aweights = null })` */ (input: Tensor, options?: { correction?: number; fweights?: Tensor | null; aweights?: Tensor | null }): Tensor;
  /** `cov(input, { correction = 1, fweights = null, aweights = null })` */ (options: { input: Tensor; correction?: number; fweights?: Tensor | null; aweights?: Tensor | null }): Tensor;
};
export const cross = operatorFunction('cross', [["cross","Tensor input, Tensor other, int? dim=null, *, Tensor? out=null",{"out":"cross.out"}]]) as {
  /** `cross(input, other, dim = null, { out = null })` */ (input: Tensor, other: Tensor, dim?: number | null, options?: { out?: Tensor | null }): Tensor;
  /** `cross(input, other, dim = null, { out = null })` */ (input: Tensor, other: Tensor, options: { dim?: number | null; out?: Tensor | null }): Tensor;
  /** `cross(input, other, dim = null, { out = null })` */ (input: Tensor, options: { other: Tensor; dim?: number | null; out?: Tensor | null }): Tensor;
  /** `cross(input, other, dim = null, { out = null })` */ (options: { input: Tensor; other: Tensor; dim?: number | null; out?: Tensor | null }): Tensor;
};
export const cummax = operatorFunction('cummax', [["cummax","Tensor input, int dim, *, Tensor[]? out=null",{"out":"cummax.out","fields":["values","indices"]}]]) as {
  /** `cummax(input, dim, { out = null })` */ (input: Tensor, dim: number, options?: { out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `cummax(input, dim, { out = null })` */ (input: Tensor, options: { dim: number; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `cummax(input, dim, { out = null })` */ (options: { input: Tensor; dim: number; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
};
export const cummin = operatorFunction('cummin', [["cummin","Tensor input, int dim, *, Tensor[]? out=null",{"out":"cummin.out","fields":["values","indices"]}]]) as {
  /** `cummin(input, dim, { out = null })` */ (input: Tensor, dim: number, options?: { out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `cummin(input, dim, { out = null })` */ (input: Tensor, options: { dim: number; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `cummin(input, dim, { out = null })` */ (options: { input: Tensor; dim: number; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
};
export const cumprod = operatorFunction('cumprod', [["cumprod","Tensor input, int dim, *, ScalarType? dtype=null, Tensor? out=null",{"out":"cumprod.out"}]]) as {
  /** `cumprod(input, dim, { dtype = null, out = null })` */ (input: Tensor, dim: number, options?: { dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `cumprod(input, dim, { dtype = null, out = null })` */ (input: Tensor, options: { dim: number; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `cumprod(input, dim, { dtype = null, out = null })` */ (options: { input: Tensor; dim: number; dtype?: DType | null; out?: Tensor | null }): Tensor;
};
export const cumsum = operatorFunction('cumsum', [["cumsum","Tensor input, int dim, *, ScalarType? dtype=null, Tensor? out=null",{"out":"cumsum.out"}]]) as {
  /** `cumsum(input, dim, { dtype = null, out = null })` */ (input: Tensor, dim: number, options?: { dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `cumsum(input, dim, { dtype = null, out = null })` */ (input: Tensor, options: { dim: number; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `cumsum(input, dim, { dtype = null, out = null })` */ (options: { input: Tensor; dim: number; dtype?: DType | null; out?: Tensor | null }): Tensor;
};
export const cumulative_trapezoid = operatorFunction('cumulative_trapezoid', [["cumulative_trapezoid.x","Tensor y, Tensor x, *, int dim=-1"],["cumulative_trapezoid.dx","Tensor y, *, Scalar dx=1, int dim=-1"]]) as {
  /** `cumulative_trapezoid(y, x, { dim = -1 })` */ (y: Tensor, x: Tensor, options?: { dim?: number }): Tensor;
  /** `cumulative_trapezoid(y, x, { dim = -1 })` */ (y: Tensor, options: { x: Tensor; dim?: number }): Tensor;
  /** `cumulative_trapezoid(y, x, { dim = -1 })` */ (options: { y: Tensor; x: Tensor; dim?: number }): Tensor;
  /** `cumulative_trapezoid(y, { dx = 1, dim = -1 })` */ (y: Tensor, options?: { dx?: Scalar; dim?: number }): Tensor;
  /** `cumulative_trapezoid(y, { dx = 1, dim = -1 })` */ (options: { y: Tensor; dx?: Scalar; dim?: number }): Tensor;
};
export const deg2rad = operatorFunction('deg2rad', [["deg2rad","Tensor input, *, Tensor? out=null",{"out":"deg2rad.out"}]]) as {
  /** `deg2rad(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `deg2rad(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const deg2rad_ = operatorFunction('deg2rad_', [["deg2rad_","Tensor input"]]) as {
  /** `deg2rad_(input)` */ (input: Tensor): Tensor;
  /** `deg2rad_(input)` */ (options: { input: Tensor }): Tensor;
};
export const det = operatorFunction('det', [["det","Tensor input"]]) as {
  /** `det(input)` */ (input: Tensor): Tensor;
  /** `det(input)` */ (options: { input: Tensor }): Tensor;
};
export const detach = operatorFunction('detach', [["detach","Tensor input"]]) as {
  /** `detach(input)` */ (input: Tensor): Tensor;
  /** `detach(input)` */ (options: { input: Tensor }): Tensor;
};
export const detach_ = operatorFunction('detach_', [["detach_","Tensor input"]]) as {
  /** `detach_(input)` */ (input: Tensor): Tensor;
  /** `detach_(input)` */ (options: { input: Tensor }): Tensor;
};
export const detach_copy = operatorFunction('detach_copy', [["detach_copy","Tensor input"]]) as {
  /** `detach_copy(input)` */ (input: Tensor): Tensor;
  /** `detach_copy(input)` */ (options: { input: Tensor }): Tensor;
};
export const diag = operatorFunction('diag', [["diag","Tensor input, int diagonal=0, *, Tensor? out=null",{"out":"diag.out"}]]) as {
  /** `diag(input, diagonal = 0, { out = null })` */ (input: Tensor, diagonal?: number, options?: { out?: Tensor | null }): Tensor;
  /** `diag(input, diagonal = 0, { out = null })` */ (input: Tensor, options: { diagonal?: number; out?: Tensor | null }): Tensor;
  /** `diag(input, diagonal = 0, { out = null })` */ (options: { input: Tensor; diagonal?: number; out?: Tensor | null }): Tensor;
};
export const diag_embed = operatorFunction('diag_embed', [["diag_embed","Tensor input, int offset=0, int dim1=-2, int dim2=-1"]]) as {
  /** `diag_embed(input, offset = 0, dim1 = -2, dim2 = -1)` */ (input: Tensor, offset?: number, dim1?: number, dim2?: number): Tensor;
  /** `diag_embed(input, offset = 0, dim1 = -2, dim2 = -1)` */ (input: Tensor, offset: number, dim1: number, options: { dim2?: number }): Tensor;
  /** `diag_embed(input, offset = 0, dim1 = -2, dim2 = -1)` */ (input: Tensor, offset: number, options: { dim1?: number; dim2?: number }): Tensor;
  /** `diag_embed(input, offset = 0, dim1 = -2, dim2 = -1)` */ (input: Tensor, options: { offset?: number; dim1?: number; dim2?: number }): Tensor;
  /** `diag_embed(input, offset = 0, dim1 = -2, dim2 = -1)` */ (options: { input: Tensor; offset?: number; dim1?: number; dim2?: number }): Tensor;
};
export const diagflat = operatorFunction('diagflat', [["diagflat","Tensor input, int offset=0"]]) as {
  /** `diagflat(input, offset = 0)` */ (input: Tensor, offset?: number): Tensor;
  /** `diagflat(input, offset = 0)` */ (input: Tensor, options: { offset?: number }): Tensor;
  /** `diagflat(input, offset = 0)` */ (options: { input: Tensor; offset?: number }): Tensor;
};
export const diagonal = operatorFunction('diagonal', [["diagonal","Tensor input, int offset=0, int dim1=0, int dim2=1"]]) as {
  /** `diagonal(input, offset = 0, dim1 = 0, dim2 = 1)` */ (input: Tensor, offset?: number, dim1?: number, dim2?: number): Tensor;
  /** `diagonal(input, offset = 0, dim1 = 0, dim2 = 1)` */ (input: Tensor, offset: number, dim1: number, options: { dim2?: number }): Tensor;
  /** `diagonal(input, offset = 0, dim1 = 0, dim2 = 1)` */ (input: Tensor, offset: number, options: { dim1?: number; dim2?: number }): Tensor;
  /** `diagonal(input, offset = 0, dim1 = 0, dim2 = 1)` */ (input: Tensor, options: { offset?: number; dim1?: number; dim2?: number }): Tensor;
  /** `diagonal(input, offset = 0, dim1 = 0, dim2 = 1)` */ (options: { input: Tensor; offset?: number; dim1?: number; dim2?: number }): Tensor;
};
export const diagonal_copy = operatorFunction('diagonal_copy', [["diagonal_copy","Tensor input, int offset=0, int dim1=0, int dim2=1"]]) as {
  /** `diagonal_copy(input, offset = 0, dim1 = 0, dim2 = 1)` */ (input: Tensor, offset?: number, dim1?: number, dim2?: number): Tensor;
  /** `diagonal_copy(input, offset = 0, dim1 = 0, dim2 = 1)` */ (input: Tensor, offset: number, dim1: number, options: { dim2?: number }): Tensor;
  /** `diagonal_copy(input, offset = 0, dim1 = 0, dim2 = 1)` */ (input: Tensor, offset: number, options: { dim1?: number; dim2?: number }): Tensor;
  /** `diagonal_copy(input, offset = 0, dim1 = 0, dim2 = 1)` */ (input: Tensor, options: { offset?: number; dim1?: number; dim2?: number }): Tensor;
  /** `diagonal_copy(input, offset = 0, dim1 = 0, dim2 = 1)` */ (options: { input: Tensor; offset?: number; dim1?: number; dim2?: number }): Tensor;
};
export const diagonal_scatter = operatorFunction('diagonal_scatter', [["diagonal_scatter","Tensor input, Tensor src, int offset=0, int dim1=0, int dim2=1"]]) as {
  /** `diagonal_scatter(input, src, offset = 0, dim1 = 0, dim2 = 1)` */ (input: Tensor, src: Tensor, offset?: number, dim1?: number, dim2?: number): Tensor;
  /** `diagonal_scatter(input, src, offset = 0, dim1 = 0, dim2 = 1)` */ (input: Tensor, src: Tensor, offset: number, dim1: number, options: { dim2?: number }): Tensor;
  /** `diagonal_scatter(input, src, offset = 0, dim1 = 0, dim2 = 1)` */ (input: Tensor, src: Tensor, offset: number, options: { dim1?: number; dim2?: number }): Tensor;
  /** `diagonal_scatter(input, src, offset = 0, dim1 = 0, dim2 = 1)` */ (input: Tensor, src: Tensor, options: { offset?: number; dim1?: number; dim2?: number }): Tensor;
  /** `diagonal_scatter(input, src, offset = 0, dim1 = 0, dim2 = 1)` */ (input: Tensor, options: { src: Tensor; offset?: number; dim1?: number; dim2?: number }): Tensor;
  /** `diagonal_scatter(input, src, offset = 0, dim1 = 0, dim2 = 1)` */ (options: { input: Tensor; src: Tensor; offset?: number; dim1?: number; dim2?: number }): Tensor;
};
export const diff = operatorFunction('diff', [["diff","Tensor input, int n=1, int dim=-1, Tensor? prepend=null, Tensor? append=null, *, Tensor? out=null",{"out":"diff.out"}]]) as {
  /** `diff(input, n = 1, dim = -1, prepend = null, append = null, { out = null })` */ (input: Tensor, n?: number, dim?: number, prepend?: Tensor | null, append?: Tensor | null, options?: { out?: Tensor | null }): Tensor;
  /** `diff(input, n = 1, dim = -1, prepend = null, append = null, { out = null })` */ (input: Tensor, n: number, dim: number, prepend: Tensor | null, options: { append?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `diff(input, n = 1, dim = -1, prepend = null, append = null, { out = null })` */ (input: Tensor, n: number, dim: number, options: { prepend?: Tensor | null; append?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `diff(input, n = 1, dim = -1, prepend = null, append = null, { out = null })` */ (input: Tensor, n: number, options: { dim?: number; prepend?: Tensor | null; append?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `diff(input, n = 1, dim = -1, prepend = null, append = null, { out = null })` */ (input: Tensor, options: { n?: number; dim?: number; prepend?: Tensor | null; append?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `diff(input, n = 1, dim = -1, prepend = null, append = null, { out = null })` */ (options: { input: Tensor; n?: number; dim?: number; prepend?: Tensor | null; append?: Tensor | null; out?: Tensor | null }): Tensor;
};
export const digamma = operatorFunction('digamma', [["digamma","Tensor input, *, Tensor? out=null",{"out":"digamma.out"}]]) as {
  /** `digamma(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `digamma(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const dist = operatorFunction('dist', [["dist","Tensor input, Tensor other, Scalar p=2"]]) as {
  /** `dist(input, other, p = 2)` */ (input: Tensor, other: Tensor, p?: Scalar): Tensor;
  /** `dist(input, other, p = 2)` */ (input: Tensor, other: Tensor, options: { p?: Scalar }): Tensor;
  /** `dist(input, other, p = 2)` */ (input: Tensor, options: { other: Tensor; p?: Scalar }): Tensor;
  /** `dist(input, other, p = 2)` */ (options: { input: Tensor; other: Tensor; p?: Scalar }): Tensor;
};
export const div = operatorFunction('div', [["div.Tensor","Operand input, Operand other, *, Tensor? out=null",{"out":"div.out"}],["div.Tensor_mode","Operand input, Operand other, *, str? rounding_mode, Tensor? out=null",{"out":"div.out_mode"}]]) as {
  /** `div(input, other, { out = null })` */ (input: Tensor | Scalar, other: Tensor | Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `div(input, other, { out = null })` */ (input: Tensor | Scalar, options: { other: Tensor | Scalar; out?: Tensor | null }): Tensor;
  /** `div(input, other, { out = null })` */ (options: { input: Tensor | Scalar; other: Tensor | Scalar; out?: Tensor | null }): Tensor;
  /** `div(input, other, { rounding_mode, out = null })` */ (input: Tensor | Scalar, other: Tensor | Scalar, options: { rounding_mode: string | null; out?: Tensor | null }): Tensor;
  /** `div(input, other, { rounding_mode, out = null })` */ (input: Tensor | Scalar, options: { other: Tensor | Scalar; rounding_mode: string | null; out?: Tensor | null }): Tensor;
  /** `div(input, other, { rounding_mode, out = null })` */ (options: { input: Tensor | Scalar; other: Tensor | Scalar; rounding_mode: string | null; out?: Tensor | null }): Tensor;
};
export const divide = operatorFunction('divide', [["divide.Tensor","Operand input, Operand other, *, Tensor? out=null",{"out":"divide.out"}],["divide.Tensor_mode","Operand input, Operand other, *, str? rounding_mode, Tensor? out=null",{"out":"divide.out_mode"}]]) as {
  /** `divide(input, other, { out = null })` */ (input: Tensor | Scalar, other: Tensor | Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `divide(input, other, { out = null })` */ (input: Tensor | Scalar, options: { other: Tensor | Scalar; out?: Tensor | null }): Tensor;
  /** `divide(input, other, { out = null })` */ (options: { input: Tensor | Scalar; other: Tensor | Scalar; out?: Tensor | null }): Tensor;
  /** `divide(input, other, { rounding_mode, out = null })` */ (input: Tensor | Scalar, other: Tensor | Scalar, options: { rounding_mode: string | null; out?: Tensor | null }): Tensor;
  /** `divide(input, other, { rounding_mode, out = null })` */ (input: Tensor | Scalar, options: { other: Tensor | Scalar; rounding_mode: string | null; out?: Tensor | null }): Tensor;
  /** `divide(input, other, { rounding_mode, out = null })` */ (options: { input: Tensor | Scalar; other: Tensor | Scalar; rounding_mode: string | null; out?: Tensor | null }): Tensor;
};
export const dot = operatorFunction('dot', [["dot","Tensor input, Tensor tensor, *, Tensor? out=null",{"out":"dot.out"}]]) as {
  /** `dot(input, tensor, { out = null })` */ (input: Tensor, tensor: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `dot(input, tensor, { out = null })` */ (input: Tensor, options: { tensor: Tensor; out?: Tensor | null }): Tensor;
  /** `dot(input, tensor, { out = null })` */ (options: { input: Tensor; tensor: Tensor; out?: Tensor | null }): Tensor;
};
export const dsplit = operatorFunction('dsplit', [["dsplit.int","Tensor input, int sections"],["dsplit.array","Tensor input, int[] indices"]]) as {
  /** `dsplit(input, sections)` */ (input: Tensor, sections: number): Tensor[];
  /** `dsplit(input, sections)` */ (input: Tensor, options: { sections: number }): Tensor[];
  /** `dsplit(input, sections)` */ (options: { input: Tensor; sections: number }): Tensor[];
  /** `dsplit(input, indices)` */ (input: Tensor, indices: readonly number[]): Tensor[];
  /** `dsplit(input, indices)` */ (input: Tensor, options: { indices: readonly number[] }): Tensor[];
  /** `dsplit(input, indices)` */ (options: { input: Tensor; indices: readonly number[] }): Tensor[];
};
export const dstack = operatorFunction('dstack', [["dstack","Tensor[] tensors, *, Tensor? out=null",{"out":"dstack.out"}]]) as {
  /** `dstack(tensors, { out = null })` */ (tensors: readonly Tensor[], options?: { out?: Tensor | null }): Tensor;
  /** `dstack(tensors, { out = null })` */ (options: { tensors: readonly Tensor[]; out?: Tensor | null }): Tensor;
};
export const empty = operatorFunction('empty', [["empty.memory_format","int[] size, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"]]) as {
  /** `empty(size, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (size: readonly number[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `empty(size, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (options: { size: readonly number[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `empty(size, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (...size: number[]): Tensor;
  /** `empty(size, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (...args: [...size: number[], options: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }]): Tensor;
};
export const empty_like = operatorFunction('empty_like', [["empty_like","Tensor input, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"]]) as {
  /** `empty_like(input, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (input: Tensor, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `empty_like(input, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (options: { input: Tensor; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
};
export const empty_permuted = operatorFunction('empty_permuted', [["empty_permuted","int[] size, int[] physical_layout, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `empty_permuted(size, physical_layout, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (size: readonly number[], physical_layout: readonly number[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `empty_permuted(size, physical_layout, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (size: readonly number[], options: { physical_layout: readonly number[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `empty_permuted(size, physical_layout, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { size: readonly number[]; physical_layout: readonly number[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
export const empty_strided = operatorFunction('empty_strided', [["empty_strided","int[] size, int[] stride, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `empty_strided(size, stride, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (size: readonly number[], stride: readonly number[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `empty_strided(size, stride, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (size: readonly number[], options: { stride: readonly number[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `empty_strided(size, stride, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { size: readonly number[]; stride: readonly number[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
export const eq = operatorFunction('eq', [["eq.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"eq.Tensor_out"}],["eq.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"eq.Scalar_out"}]]) as {
  /** `eq(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `eq(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `eq(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `eq(input, other, { out = null })` */ (input: Tensor, other: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `eq(input, other, { out = null })` */ (input: Tensor, options: { other: Scalar; out?: Tensor | null }): Tensor;
  /** `eq(input, other, { out = null })` */ (options: { input: Tensor; other: Scalar; out?: Tensor | null }): Tensor;
};
export const equal = operatorFunction('equal', [["equal","Tensor input, Tensor other"]]) as {
  /** `equal(input, other)` */ (input: Tensor, other: Tensor): boolean;
  /** `equal(input, other)` */ (input: Tensor, options: { other: Tensor }): boolean;
  /** `equal(input, other)` */ (options: { input: Tensor; other: Tensor }): boolean;
};
export const erf = operatorFunction('erf', [["erf","Tensor input, *, Tensor? out=null",{"out":"erf.out"}]]) as {
  /** `erf(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `erf(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const erf_ = operatorFunction('erf_', [["erf_","Tensor input"]]) as {
  /** `erf_(input)` */ (input: Tensor): Tensor;
  /** `erf_(input)` */ (options: { input: Tensor }): Tensor;
};
export const erfc = operatorFunction('erfc', [["erfc","Tensor input, *, Tensor? out=null",{"out":"erfc.out"}]]) as {
  /** `erfc(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `erfc(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const erfc_ = operatorFunction('erfc_', [["erfc_","Tensor input"]]) as {
  /** `erfc_(input)` */ (input: Tensor): Tensor;
  /** `erfc_(input)` */ (options: { input: Tensor }): Tensor;
};
export const erfinv = operatorFunction('erfinv', [["erfinv","Tensor input, *, Tensor? out=null",{"out":"erfinv.out"}]]) as {
  /** `erfinv(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `erfinv(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const exp = operatorFunction('exp', [["exp","Tensor input, *, Tensor? out=null",{"out":"exp.out"}]]) as {
  /** `exp(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `exp(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const exp2 = operatorFunction('exp2', [["exp2","Tensor input, *, Tensor? out=null",{"out":"exp2.out"}]]) as {
  /** `exp2(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `exp2(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const exp2_ = operatorFunction('exp2_', [["exp2_","Tensor input"]]) as {
  /** `exp2_(input)` */ (input: Tensor): Tensor;
  /** `exp2_(input)` */ (options: { input: Tensor }): Tensor;
};
export const exp_ = operatorFunction('exp_', [["exp_","Tensor input"]]) as {
  /** `exp_(input)` */ (input: Tensor): Tensor;
  /** `exp_(input)` */ (options: { input: Tensor }): Tensor;
};
export const expand_copy = operatorFunction('expand_copy', [["expand_copy","Tensor input, int[] size, *, bool implicit=false"]]) as {
  /** `expand_copy(input, size, { implicit = false })` */ (input: Tensor, size: readonly number[], options?: { implicit?: boolean }): Tensor;
  /** `expand_copy(input, size, { implicit = false })` */ (input: Tensor, options: { size: readonly number[]; implicit?: boolean }): Tensor;
  /** `expand_copy(input, size, { implicit = false })` */ (options: { input: Tensor; size: readonly number[]; implicit?: boolean }): Tensor;
};
export const expm1 = operatorFunction('expm1', [["expm1","Tensor input, *, Tensor? out=null",{"out":"expm1.out"}]]) as {
  /** `expm1(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `expm1(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const expm1_ = operatorFunction('expm1_', [["expm1_","Tensor input"]]) as {
  /** `expm1_(input)` */ (input: Tensor): Tensor;
  /** `expm1_(input)` */ (options: { input: Tensor }): Tensor;
};
export const eye = operatorFunction('eye', [["eye","int n, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["eye.m","int n, int m, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `eye(n, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (n: number, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `eye(n, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { n: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `eye(n, m, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (n: number, m: number, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `eye(n, m, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (n: number, options: { m: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `eye(n, m, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { n: number; m: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
export const feature_alpha_dropout_ = operatorFunction('feature_alpha_dropout_', [["feature_alpha_dropout_","Tensor input, float p, bool train"]]) as {
  /** `feature_alpha_dropout_(input, p, train)` */ (input: Tensor, p: number, train: boolean): Tensor;
  /** `feature_alpha_dropout_(input, p, train)` */ (input: Tensor, p: number, options: { train: boolean }): Tensor;
  /** `feature_alpha_dropout_(input, p, train)` */ (input: Tensor, options: { p: number; train: boolean }): Tensor;
  /** `feature_alpha_dropout_(input, p, train)` */ (options: { input: Tensor; p: number; train: boolean }): Tensor;
};
export const feature_dropout_ = operatorFunction('feature_dropout_', [["feature_dropout_","Tensor input, float p, bool train"]]) as {
  /** `feature_dropout_(input, p, train)` */ (input: Tensor, p: number, train: boolean): Tensor;
  /** `feature_dropout_(input, p, train)` */ (input: Tensor, p: number, options: { train: boolean }): Tensor;
  /** `feature_dropout_(input, p, train)` */ (input: Tensor, options: { p: number; train: boolean }): Tensor;
  /** `feature_dropout_(input, p, train)` */ (options: { input: Tensor; p: number; train: boolean }): Tensor;
};
export const fill_ = operatorFunction('fill_', [["fill_.Tensor","Tensor input, Tensor value"],["fill_.Scalar","Tensor input, Scalar value"]]) as {
  /** `fill_(input, value)` */ (input: Tensor, value: Tensor): Tensor;
  /** `fill_(input, value)` */ (input: Tensor, options: { value: Tensor }): Tensor;
  /** `fill_(input, value)` */ (options: { input: Tensor; value: Tensor }): Tensor;
  /** `fill_(input, value)` */ (input: Tensor, value: Scalar): Tensor;
  /** `fill_(input, value)` */ (input: Tensor, options: { value: Scalar }): Tensor;
  /** `fill_(input, value)` */ (options: { input: Tensor; value: Scalar }): Tensor;
};
export const fix = operatorFunction('fix', [["fix","Tensor input, *, Tensor? out=null",{"out":"fix.out"}]]) as {
  /** `fix(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `fix(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const fix_ = operatorFunction('fix_', [["fix_","Tensor input"]]) as {
  /** `fix_(input)` */ (input: Tensor): Tensor;
  /** `fix_(input)` */ (options: { input: Tensor }): Tensor;
};
export const flatten = operatorFunction('flatten', [["flatten.using_ints","Tensor input, int start_dim=0, int end_dim=-1"]]) as {
  /** `flatten(input, start_dim = 0, end_dim = -1)` */ (input: Tensor, start_dim?: number, end_dim?: number): Tensor;
  /** `flatten(input, start_dim = 0, end_dim = -1)` */ (input: Tensor, start_dim: number, options: { end_dim?: number }): Tensor;
  /** `flatten(input, start_dim = 0, end_dim = -1)` */ (input: Tensor, options: { start_dim?: number; end_dim?: number }): Tensor;
  /** `flatten(input, start_dim = 0, end_dim = -1)` */ (options: { input: Tensor; start_dim?: number; end_dim?: number }): Tensor;
};
export const flip = operatorFunction('flip', [["flip","Tensor input, int[] dims"]]) as {
  /** `flip(input, dims)` */ (input: Tensor, dims: readonly number[]): Tensor;
  /** `flip(input, dims)` */ (input: Tensor, options: { dims: readonly number[] }): Tensor;
  /** `flip(input, dims)` */ (options: { input: Tensor; dims: readonly number[] }): Tensor;
};
export const fliplr = operatorFunction('fliplr', [["fliplr","Tensor input"]]) as {
  /** `fliplr(input)` */ (input: Tensor): Tensor;
  /** `fliplr(input)` */ (options: { input: Tensor }): Tensor;
};
export const flipud = operatorFunction('flipud', [["flipud","Tensor input"]]) as {
  /** `flipud(input)` */ (input: Tensor): Tensor;
  /** `flipud(input)` */ (options: { input: Tensor }): Tensor;
};
export const float_power = operatorFunction('float_power', [["float_power.Tensor_Tensor","Tensor input, Tensor exponent, *, Tensor? out=null",{"out":"float_power.Tensor_Tensor_out"}],["float_power.Scalar","Scalar input, Tensor exponent, *, Tensor? out=null",{"out":"float_power.Scalar_out"}],["float_power.Tensor_Scalar","Tensor input, Scalar exponent, *, Tensor? out=null",{"out":"float_power.Tensor_Scalar_out"}]]) as {
  /** `float_power(input, exponent, { out = null })` */ (input: Tensor, exponent: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `float_power(input, exponent, { out = null })` */ (input: Tensor, options: { exponent: Tensor; out?: Tensor | null }): Tensor;
  /** `float_power(input, exponent, { out = null })` */ (options: { input: Tensor; exponent: Tensor; out?: Tensor | null }): Tensor;
  /** `float_power(input, exponent, { out = null })` */ (input: Scalar, exponent: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `float_power(input, exponent, { out = null })` */ (input: Scalar, options: { exponent: Tensor; out?: Tensor | null }): Tensor;
  /** `float_power(input, exponent, { out = null })` */ (options: { input: Scalar; exponent: Tensor; out?: Tensor | null }): Tensor;
  /** `float_power(input, exponent, { out = null })` */ (input: Tensor, exponent: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `float_power(input, exponent, { out = null })` */ (input: Tensor, options: { exponent: Scalar; out?: Tensor | null }): Tensor;
  /** `float_power(input, exponent, { out = null })` */ (options: { input: Tensor; exponent: Scalar; out?: Tensor | null }): Tensor;
};
export const floor = operatorFunction('floor', [["floor","Tensor input, *, Tensor? out=null",{"out":"floor.out"}]]) as {
  /** `floor(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `floor(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const floor_ = operatorFunction('floor_', [["floor_","Tensor input"]]) as {
  /** `floor_(input)` */ (input: Tensor): Tensor;
  /** `floor_(input)` */ (options: { input: Tensor }): Tensor;
};
export const floor_divide = operatorFunction('floor_divide', [["floor_divide","Operand input, Operand other, *, Tensor? out=null",{"out":"floor_divide.out"}]]) as {
  /** `floor_divide(input, other, { out = null })` */ (input: Tensor | Scalar, other: Tensor | Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `floor_divide(input, other, { out = null })` */ (input: Tensor | Scalar, options: { other: Tensor | Scalar; out?: Tensor | null }): Tensor;
  /** `floor_divide(input, other, { out = null })` */ (options: { input: Tensor | Scalar; other: Tensor | Scalar; out?: Tensor | null }): Tensor;
};
export const fmax = operatorFunction('fmax', [["fmax","Tensor input, Tensor other, *, Tensor? out=null",{"out":"fmax.out"}]]) as {
  /** `fmax(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `fmax(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `fmax(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
export const fmin = operatorFunction('fmin', [["fmin","Tensor input, Tensor other, *, Tensor? out=null",{"out":"fmin.out"}]]) as {
  /** `fmin(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `fmin(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `fmin(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
export const fmod = operatorFunction('fmod', [["fmod.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"fmod.Tensor_out"}],["fmod.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"fmod.Scalar_out"}]]) as {
  /** `fmod(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `fmod(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `fmod(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `fmod(input, other, { out = null })` */ (input: Tensor, other: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `fmod(input, other, { out = null })` */ (input: Tensor, options: { other: Scalar; out?: Tensor | null }): Tensor;
  /** `fmod(input, other, { out = null })` */ (options: { input: Tensor; other: Scalar; out?: Tensor | null }): Tensor;
};
export const frac = operatorFunction('frac', [["frac","Tensor input, *, Tensor? out=null",{"out":"frac.out"}]]) as {
  /** `frac(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `frac(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const frac_ = operatorFunction('frac_', [["frac_","Tensor input"]]) as {
  /** `frac_(input)` */ (input: Tensor): Tensor;
  /** `frac_(input)` */ (options: { input: Tensor }): Tensor;
};
export const frexp = operatorFunction('frexp', [["frexp.Tensor","Tensor input, *, Tensor[]? out=null",{"out":"frexp.Tensor_out","fields":["mantissa","exponent"]}]]) as {
  /** `frexp(input, { out = null })` */ (input: Tensor, options?: { out?: readonly Tensor[] | null }): NamedTensors<['mantissa', 'exponent']>;
  /** `frexp(input, { out = null })` */ (options: { input: Tensor; out?: readonly Tensor[] | null }): NamedTensors<['mantissa', 'exponent']>;
};
export const full_like = operatorFunction('full_like', [["full_like","Tensor input, Scalar fill_value, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"]]) as {
  /** `full_like(input, fill_value, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (input: Tensor, fill_value: Scalar, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `full_like(input, fill_value, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (input: Tensor, options: { fill_value: Scalar; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `full_like(input, fill_value, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (options: { input: Tensor; fill_value: Scalar; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
};
export const gather = operatorFunction('gather', [["gather","Tensor input, int dim, Tensor index, *, bool sparse_grad=false, Tensor? out=null",{"out":"gather.out"}]]) as {
  /** `gather(input, dim, index, { sparse_grad = false, out = null })` */ (input: Tensor, dim: number, index: Tensor, options?: { sparse_grad?: boolean; out?: Tensor | null }): Tensor;
  /** `gather(input, dim, index, { sparse_grad = false, out = null })` */ (input: Tensor, dim: number, options: { index: Tensor; sparse_grad?: boolean; out?: Tensor | null }): Tensor;
  /** `gather(input, dim, index, { sparse_grad = false, out = null })` */ (input: Tensor, options: { dim: number; index: Tensor; sparse_grad?: boolean; out?: Tensor | null }): Tensor;
  /** `gather(input, dim, index, { sparse_grad = false, out = null })` */ (options: { input: Tensor; dim: number; index: Tensor; sparse_grad?: boolean; out?: Tensor | null }): Tensor;
};
export const gcd = operatorFunction('gcd', [["gcd","Tensor input, Tensor other, *, Tensor? out=null",{"out":"gcd.out"}]]) as {
  /** `gcd(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `gcd(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `gcd(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
export const gcd_ = operatorFunction('gcd_', [["gcd_","Tensor input, Tensor other"]]) as {
  /** `gcd_(input, other)` */ (input: Tensor, other: Tensor): Tensor;
  /** `gcd_(input, other)` */ (input: Tensor, options: { other: Tensor }): Tensor;
  /** `gcd_(input, other)` */ (options: { input: Tensor; other: Tensor }): Tensor;
};
export const ge = operatorFunction('ge', [["ge.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"ge.Tensor_out"}],["ge.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"ge.Scalar_out"}]]) as {
  /** `ge(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `ge(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `ge(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `ge(input, other, { out = null })` */ (input: Tensor, other: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `ge(input, other, { out = null })` */ (input: Tensor, options: { other: Scalar; out?: Tensor | null }): Tensor;
  /** `ge(input, other, { out = null })` */ (options: { input: Tensor; other: Scalar; out?: Tensor | null }): Tensor;
};
export const geqrf = operatorFunction('geqrf', [["geqrf","Tensor input, *, Tensor[]? out=null",{"out":"geqrf.a","fields":["a","tau"]}]]) as {
  /** `geqrf(input, { out = null })` */ (input: Tensor, options?: { out?: readonly Tensor[] | null }): NamedTensors<['a', 'tau']>;
  /** `geqrf(input, { out = null })` */ (options: { input: Tensor; out?: readonly Tensor[] | null }): NamedTensors<['a', 'tau']>;
};
export const ger = operatorFunction('ger', [["ger","Tensor input, Tensor vec2, *, Tensor? out=null",{"out":"ger.out"}]]) as {
  /** `ger(input, vec2, { out = null })` */ (input: Tensor, vec2: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `ger(input, vec2, { out = null })` */ (input: Tensor, options: { vec2: Tensor; out?: Tensor | null }): Tensor;
  /** `ger(input, vec2, { out = null })` */ (options: { input: Tensor; vec2: Tensor; out?: Tensor | null }): Tensor;
};
export const gradient = operatorFunction('gradient', [["gradient.tensorarrayint","Tensor input, *, Tensor[] spacing, int? dim=null, int edge_order=1"],["gradient.tensorarray","Tensor input, *, Tensor[] spacing, int[] dim, int edge_order=1"],["gradient.scalarint","Tensor input, *, Scalar? spacing=null, int? dim=null, int edge_order=1"],["gradient.scalararray","Tensor input, *, Scalar spacing, int[] dim, int edge_order=1"],["gradient.array","Tensor input, *, int[] dim, int edge_order=1"],["gradient.scalarrayint","Tensor input, *, Scalar[] spacing, int? dim=null, int edge_order=1"],["gradient.scalarrayarray","Tensor input, *, Scalar[] spacing, int[] dim, int edge_order=1"]]) as {
  /** `gradient(input, { spacing, dim = null, edge_order = 1 })` */ (input: Tensor, options: { spacing: readonly Tensor[]; dim?: number | null; edge_order?: number }): Tensor[];
  /** `gradient(input, { spacing, dim = null, edge_order = 1 })` */ (options: { input: Tensor; spacing: readonly Tensor[]; dim?: number | null; edge_order?: number }): Tensor[];
  /** `gradient(input, { spacing, dim, edge_order = 1 })` */ (input: Tensor, options: { spacing: readonly Tensor[]; dim: readonly number[]; edge_order?: number }): Tensor[];
  /** `gradient(input, { spacing, dim, edge_order = 1 })` */ (options: { input: Tensor; spacing: readonly Tensor[]; dim: readonly number[]; edge_order?: number }): Tensor[];
  /** `gradient(input, { spacing = null, dim = null, edge_order = 1 })` */ (input: Tensor, options?: { spacing?: Scalar | null; dim?: number | null; edge_order?: number }): Tensor[];
  /** `gradient(input, { spacing = null, dim = null, edge_order = 1 })` */ (options: { input: Tensor; spacing?: Scalar | null; dim?: number | null; edge_order?: number }): Tensor[];
  /** `gradient(input, { spacing, dim, edge_order = 1 })` */ (input: Tensor, options: { spacing: Scalar; dim: readonly number[]; edge_order?: number }): Tensor[];
  /** `gradient(input, { spacing, dim, edge_order = 1 })` */ (options: { input: Tensor; spacing: Scalar; dim: readonly number[]; edge_order?: number }): Tensor[];
  /** `gradient(input, { dim, edge_order = 1 })` */ (input: Tensor, options: { dim: readonly number[]; edge_order?: number }): Tensor[];
  /** `gradient(input, { dim, edge_order = 1 })` */ (options: { input: Tensor; dim: readonly number[]; edge_order?: number }): Tensor[];
  /** `gradient(input, { spacing, dim = null, edge_order = 1 })` */ (input: Tensor, options: { spacing: readonly Scalar[]; dim?: number | null; edge_order?: number }): Tensor[];
  /** `gradient(input, { spacing, dim = null, edge_order = 1 })` */ (options: { input: Tensor; spacing: readonly Scalar[]; dim?: number | null; edge_order?: number }): Tensor[];
  /** `gradient(input, { spacing, dim, edge_order = 1 })` */ (input: Tensor, options: { spacing: readonly Scalar[]; dim: readonly number[]; edge_order?: number }): Tensor[];
  /** `gradient(input, { spacing, dim, edge_order = 1 })` */ (options: { input: Tensor; spacing: readonly Scalar[]; dim: readonly number[]; edge_order?: number }): Tensor[];
};
export const greater = operatorFunction('greater', [["greater.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"greater.Tensor_out"}],["greater.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"greater.Scalar_out"}]]) as {
  /** `greater(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `greater(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `greater(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `greater(input, other, { out = null })` */ (input: Tensor, other: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `greater(input, other, { out = null })` */ (input: Tensor, options: { other: Scalar; out?: Tensor | null }): Tensor;
  /** `greater(input, other, { out = null })` */ (options: { input: Tensor; other: Scalar; out?: Tensor | null }): Tensor;
};
export const greater_equal = operatorFunction('greater_equal', [["greater_equal.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"greater_equal.Tensor_out"}],["greater_equal.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"greater_equal.Scalar_out"}]]) as {
  /** `greater_equal(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `greater_equal(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `greater_equal(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `greater_equal(input, other, { out = null })` */ (input: Tensor, other: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `greater_equal(input, other, { out = null })` */ (input: Tensor, options: { other: Scalar; out?: Tensor | null }): Tensor;
  /** `greater_equal(input, other, { out = null })` */ (options: { input: Tensor; other: Scalar; out?: Tensor | null }): Tensor;
};
export const gt = operatorFunction('gt', [["gt.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"gt.Tensor_out"}],["gt.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"gt.Scalar_out"}]]) as {
  /** `gt(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `gt(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `gt(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `gt(input, other, { out = null })` */ (input: Tensor, other: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `gt(input, other, { out = null })` */ (input: Tensor, options: { other: Scalar; out?: Tensor | null }): Tensor;
  /** `gt(input, other, { out = null })` */ (options: { input: Tensor; other: Scalar; out?: Tensor | null }): Tensor;
};
export const hamming_window = operatorFunction('hamming_window', [["hamming_window","int window_length, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["hamming_window.periodic","int window_length, bool periodic, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["hamming_window.periodic_alpha","int window_length, bool periodic, float alpha, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["hamming_window.periodic_alpha_beta","int window_length, bool periodic, float alpha, float beta, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `hamming_window(window_length, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (window_length: number, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { window_length: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (window_length: number, periodic: boolean, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (window_length: number, options: { periodic: boolean; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { window_length: number; periodic: boolean; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, periodic, alpha, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (window_length: number, periodic: boolean, alpha: number, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, periodic, alpha, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (window_length: number, periodic: boolean, options: { alpha: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, periodic, alpha, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (window_length: number, options: { periodic: boolean; alpha: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, periodic, alpha, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { window_length: number; periodic: boolean; alpha: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, periodic, alpha, beta, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (window_length: number, periodic: boolean, alpha: number, beta: number, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, periodic, alpha, beta, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (window_length: number, periodic: boolean, alpha: number, options: { beta: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, periodic, alpha, beta, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (window_length: number, periodic: boolean, options: { alpha: number; beta: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, periodic, alpha, beta, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (window_length: number, options: { periodic: boolean; alpha: number; beta: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hamming_window(window_length, periodic, alpha, beta, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { window_length: number; periodic: boolean; alpha: number; beta: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
export const hann_window = operatorFunction('hann_window', [["hann_window","int window_length, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["hann_window.periodic","int window_length, bool periodic, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `hann_window(window_length, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (window_length: number, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hann_window(window_length, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { window_length: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hann_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (window_length: number, periodic: boolean, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hann_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (window_length: number, options: { periodic: boolean; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `hann_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { window_length: number; periodic: boolean; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
export const hardshrink = operatorFunction('hardshrink', [["hardshrink","Tensor input, Scalar lambd=0.5, *, Tensor? out=null",{"out":"hardshrink.out"}]]) as {
  /** `hardshrink(input, lambd = 0.5, { out = null })` */ (input: Tensor, lambd?: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `hardshrink(input, lambd = 0.5, { out = null })` */ (input: Tensor, options: { lambd?: Scalar; out?: Tensor | null }): Tensor;
  /** `hardshrink(input, lambd = 0.5, { out = null })` */ (options: { input: Tensor; lambd?: Scalar; out?: Tensor | null }): Tensor;
};
export const hash_tensor = operatorFunction('hash_tensor', [["hash_tensor","Tensor input, int[1] dim=[], *, bool keepdim=false, int mode=0, Tensor? out=null",{"out":"hash_tensor.out"}]]) as {
  /** `hash_tensor(input, dim = [], { keepdim = false, mode = 0, out = null })` */ (input: Tensor, dim?: number | readonly number[], options?: { keepdim?: boolean; mode?: number; out?: Tensor | null }): Tensor;
  /** `hash_tensor(input, dim = [], { keepdim = false, mode = 0, out = null })` */ (input: Tensor, options: { dim?: number | readonly number[]; keepdim?: boolean; mode?: number; out?: Tensor | null }): Tensor;
  /** `hash_tensor(input, dim = [], { keepdim = false, mode = 0, out = null })` */ (options: { input: Tensor; dim?: number | readonly number[]; keepdim?: boolean; mode?: number; out?: Tensor | null }): Tensor;
};
export const heaviside = operatorFunction('heaviside', [["heaviside","Tensor input, Tensor values, *, Tensor? out=null",{"out":"heaviside.out"}]]) as {
  /** `heaviside(input, values, { out = null })` */ (input: Tensor, values: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `heaviside(input, values, { out = null })` */ (input: Tensor, options: { values: Tensor; out?: Tensor | null }): Tensor;
  /** `heaviside(input, values, { out = null })` */ (options: { input: Tensor; values: Tensor; out?: Tensor | null }): Tensor;
};
export const histc = operatorFunction('histc', [["histc","Tensor input, int bins=100, Scalar min=0, Scalar max=0, *, Tensor? out=null",{"out":"histc.out"}]]) as {
  /** `histc(input, bins = 100, min = 0, max = 0, { out = null })` */ (input: Tensor, bins?: number, min?: Scalar, max?: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `histc(input, bins = 100, min = 0, max = 0, { out = null })` */ (input: Tensor, bins: number, min: Scalar, options: { max?: Scalar; out?: Tensor | null }): Tensor;
  /** `histc(input, bins = 100, min = 0, max = 0, { out = null })` */ (input: Tensor, bins: number, options: { min?: Scalar; max?: Scalar; out?: Tensor | null }): Tensor;
  /** `histc(input, bins = 100, min = 0, max = 0, { out = null })` */ (input: Tensor, options: { bins?: number; min?: Scalar; max?: Scalar; out?: Tensor | null }): Tensor;
  /** `histc(input, bins = 100, min = 0, max = 0, { out = null })` */ (options: { input: Tensor; bins?: number; min?: Scalar; max?: Scalar; out?: Tensor | null }): Tensor;
};
export const histogram = operatorFunction('histogram', [["histogram.bins_tensor","Tensor input, Tensor bins, *, Tensor? weight=null, bool density=false, Tensor[]? out=null",{"out":"histogram.bins_tensor_out","fields":["hist","bin_edges"]}],["histogram.bin_ct","Tensor input, int bins=100, *, float[]? range=null, Tensor? weight=null, bool density=false, Tensor[]? out=null",{"out":"histogram.bin_ct_out","fields":["hist","bin_edges"]}]]) as {
  /** `histogram(input, bins, { weight = null, density = false, out = null })` */ (input: Tensor, bins: Tensor, options?: { weight?: Tensor | null; density?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['hist', 'bin_edges']>;
  /** `histogram(input, bins, { weight = null, density = false, out = null })` */ (input: Tensor, options: { bins: Tensor; weight?: Tensor | null; density?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['hist', 'bin_edges']>;
  /** `histogram(input, bins, { weight = null, density = false, out = null })` */ (options: { input: Tensor; bins: Tensor; weight?: Tensor | null; density?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['hist', 'bin_edges']>;
  /** `histogram(input, bins = 100, { range = null, weight = null, density = false, out = null })` */ (input: Tensor, bins?: number, options?: { range?: readonly number[] | null; weight?: Tensor | null; density?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['hist', 'bin_edges']>;
  /** `histogram(input, bins = 100, { range = null, weight = null, density = false, out = null })` */ (input: Tensor, options: { bins?: number; range?: readonly number[] | null; weight?: Tensor | null; density?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['hist', 'bin_edges']>;
  /** `histogram(input, bins = 100, { range = null, weight = null, density = false, out = null })` */ (options: { input: Tensor; bins?: number; range?: readonly number[] | null; weight?: Tensor | null; density?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['hist', 'bin_edges']>;
};
export const histogramdd = operatorFunction('histogramdd', [["histogramdd.TensorList_bins","Tensor input, Tensor[] bins, float[]? range=null, Tensor? weight=null, bool density=false",{"fields":["hist","bin_edges"]}],["histogramdd","Tensor input, int[] bins, float[]? range=null, Tensor? weight=null, bool density=false",{"fields":["hist","bin_edges"]}],["histogramdd.int_bins","Tensor input, int bins, float[]? range=null, Tensor? weight=null, bool density=false",{"fields":["hist","bin_edges"]}]]) as {
  /** `histogramdd(input, bins, range = null, weight = null, density = false)` */ (input: Tensor, bins: readonly Tensor[], range?: readonly number[] | null, weight?: Tensor | null, density?: boolean): [Tensor, Tensor[]];
  /** `histogramdd(input, bins, range = null, weight = null, density = false)` */ (input: Tensor, bins: readonly Tensor[], range: readonly number[] | null, weight: Tensor | null, options: { density?: boolean }): [Tensor, Tensor[]];
  /** `histogramdd(input, bins, range = null, weight = null, density = false)` */ (input: Tensor, bins: readonly Tensor[], range: readonly number[] | null, options: { weight?: Tensor | null; density?: boolean }): [Tensor, Tensor[]];
  /** `histogramdd(input, bins, range = null, weight = null, density = false)` */ (input: Tensor, bins: readonly Tensor[], options: { range?: readonly number[] | null; weight?: Tensor | null; density?: boolean }): [Tensor, Tensor[]];
  /** `histogramdd(input, bins, range = null, weight = null, density = false)` */ (input: Tensor, options: { bins: readonly Tensor[]; range?: readonly number[] | null; weight?: Tensor | null; density?: boolean }): [Tensor, Tensor[]];
  /** `histogramdd(input, bins, range = null, weight = null, density = false)` */ (options: { input: Tensor; bins: readonly Tensor[]; range?: readonly number[] | null; weight?: Tensor | null; density?: boolean }): [Tensor, Tensor[]];
  /** `histogramdd(input, bins, range = null, weight = null, density = false)` */ (input: Tensor, bins: readonly number[], range?: readonly number[] | null, weight?: Tensor | null, density?: boolean): [Tensor, Tensor[]];
  /** `histogramdd(input, bins, range = null, weight = null, density = false)` */ (input: Tensor, bins: readonly number[], range: readonly number[] | null, weight: Tensor | null, options: { density?: boolean }): [Tensor, Tensor[]];
  /** `histogramdd(input, bins, range = null, weight = null, density = false)` */ (input: Tensor, bins: readonly number[], range: readonly number[] | null, options: { weight?: Tensor | null; density?: boolean }): [Tensor, Tensor[]];
  /** `histogramdd(input, bins, range = null, weight = null, density = false)` */ (input: Tensor, bins: readonly number[], options: { range?: readonly number[] | null; weight?: Tensor | null; density?: boolean }): [Tensor, Tensor[]];
  /** `histogramdd(input, bins, range = null, weight = null, density = false)` */ (input: Tensor, options: { bins: readonly number[]; range?: readonly number[] | null; weight?: Tensor | null; density?: boolean }): [Tensor, Tensor[]];
  /** `histogramdd(input, bins, range = null, weight = null, density = false)` */ (options: { input: Tensor; bins: readonly number[]; range?: readonly number[] | null; weight?: Tensor | null; density?: boolean }): [Tensor, Tensor[]];
  /** `histogramdd(input, bins, range = null, weight = null, density = false)` */ (input: Tensor, bins: number, range?: readonly number[] | null, weight?: Tensor | null, density?: boolean): [Tensor, Tensor[]];
  /** `histogramdd(input, bins, range = null, weight = null, density = false)` */ (input: Tensor, bins: number, range: readonly number[] | null, weight: Tensor | null, options: { density?: boolean }): [Tensor, Tensor[]];
  /** `histogramdd(input, bins, range = null, weight = null, density = false)` */ (input: Tensor, bins: number, range: readonly number[] | null, options: { weight?: Tensor | null; density?: boolean }): [Tensor, Tensor[]];
  /** `histogramdd(input, bins, range = null, weight = null, density = false)` */ (input: Tensor, bins: number, options: { range?: readonly number[] | null; weight?: Tensor | null; density?: boolean }): [Tensor, Tensor[]];
  /** `histogramdd(input, bins, range = null, weight = null, density = false)` */ (input: Tensor, options: { bins: number; range?: readonly number[] | null; weight?: Tensor | null; density?: boolean }): [Tensor, Tensor[]];
  /** `histogramdd(input, bins, range = null, weight = null, density = false)` */ (options: { input: Tensor; bins: number; range?: readonly number[] | null; weight?: Tensor | null; density?: boolean }): [Tensor, Tensor[]];
};
export const hsplit = operatorFunction('hsplit', [["hsplit.int","Tensor input, int sections"],["hsplit.array","Tensor input, int[] indices"]]) as {
  /** `hsplit(input, sections)` */ (input: Tensor, sections: number): Tensor[];
  /** `hsplit(input, sections)` */ (input: Tensor, options: { sections: number }): Tensor[];
  /** `hsplit(input, sections)` */ (options: { input: Tensor; sections: number }): Tensor[];
  /** `hsplit(input, indices)` */ (input: Tensor, indices: readonly number[]): Tensor[];
  /** `hsplit(input, indices)` */ (input: Tensor, options: { indices: readonly number[] }): Tensor[];
  /** `hsplit(input, indices)` */ (options: { input: Tensor; indices: readonly number[] }): Tensor[];
};
export const hstack = operatorFunction('hstack', [["hstack","Tensor[] tensors, *, Tensor? out=null",{"out":"hstack.out"}]]) as {
  /** `hstack(tensors, { out = null })` */ (tensors: readonly Tensor[], options?: { out?: Tensor | null }): Tensor;
  /** `hstack(tensors, { out = null })` */ (options: { tensors: readonly Tensor[]; out?: Tensor | null }): Tensor;
};
export const hypot = operatorFunction('hypot', [["hypot","Tensor input, Tensor other, *, Tensor? out=null",{"out":"hypot.out"}]]) as {
  /** `hypot(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `hypot(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `hypot(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
export const i0 = operatorFunction('i0', [["i0","Tensor input, *, Tensor? out=null",{"out":"i0.out"}]]) as {
  /** `i0(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `i0(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const i0_ = operatorFunction('i0_', [["i0_","Tensor input"]]) as {
  /** `i0_(input)` */ (input: Tensor): Tensor;
  /** `i0_(input)` */ (options: { input: Tensor }): Tensor;
};
export const igamma = operatorFunction('igamma', [["igamma","Tensor input, Tensor other, *, Tensor? out=null",{"out":"igamma.out"}]]) as {
  /** `igamma(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `igamma(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `igamma(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
export const igammac = operatorFunction('igammac', [["igammac","Tensor input, Tensor other, *, Tensor? out=null",{"out":"igammac.out"}]]) as {
  /** `igammac(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `igammac(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `igammac(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
export const imag = operatorFunction('imag', [["imag","Tensor input"]]) as {
  /** `imag(input)` */ (input: Tensor): Tensor;
  /** `imag(input)` */ (options: { input: Tensor }): Tensor;
};
export const index_add = operatorFunction('index_add', [["index_add","Tensor input, int dim, Tensor index, Tensor source, *, Scalar alpha=1, Tensor? out=null",{"out":"index_add.out"}]]) as {
  /** `index_add(input, dim, index, source, { alpha = 1, out = null })` */ (input: Tensor, dim: number, index: Tensor, source: Tensor, options?: { alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `index_add(input, dim, index, source, { alpha = 1, out = null })` */ (input: Tensor, dim: number, index: Tensor, options: { source: Tensor; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `index_add(input, dim, index, source, { alpha = 1, out = null })` */ (input: Tensor, dim: number, options: { index: Tensor; source: Tensor; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `index_add(input, dim, index, source, { alpha = 1, out = null })` */ (input: Tensor, options: { dim: number; index: Tensor; source: Tensor; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `index_add(input, dim, index, source, { alpha = 1, out = null })` */ (options: { input: Tensor; dim: number; index: Tensor; source: Tensor; alpha?: Scalar; out?: Tensor | null }): Tensor;
};
export const index_copy = operatorFunction('index_copy', [["index_copy","Tensor input, int dim, Tensor index, Tensor source, *, Tensor? out=null",{"out":"index_copy.out"}]]) as {
  /** `index_copy(input, dim, index, source, { out = null })` */ (input: Tensor, dim: number, index: Tensor, source: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `index_copy(input, dim, index, source, { out = null })` */ (input: Tensor, dim: number, index: Tensor, options: { source: Tensor; out?: Tensor | null }): Tensor;
  /** `index_copy(input, dim, index, source, { out = null })` */ (input: Tensor, dim: number, options: { index: Tensor; source: Tensor; out?: Tensor | null }): Tensor;
  /** `index_copy(input, dim, index, source, { out = null })` */ (input: Tensor, options: { dim: number; index: Tensor; source: Tensor; out?: Tensor | null }): Tensor;
  /** `index_copy(input, dim, index, source, { out = null })` */ (options: { input: Tensor; dim: number; index: Tensor; source: Tensor; out?: Tensor | null }): Tensor;
};
export const index_fill = operatorFunction('index_fill', [["index_fill.int_Tensor","Tensor input, int dim, Tensor index, Tensor value"],["index_fill.int_Scalar","Tensor input, int dim, Tensor index, Scalar value"]]) as {
  /** `index_fill(input, dim, index, value)` */ (input: Tensor, dim: number, index: Tensor, value: Tensor): Tensor;
  /** `index_fill(input, dim, index, value)` */ (input: Tensor, dim: number, index: Tensor, options: { value: Tensor }): Tensor;
  /** `index_fill(input, dim, index, value)` */ (input: Tensor, dim: number, options: { index: Tensor; value: Tensor }): Tensor;
  /** `index_fill(input, dim, index, value)` */ (input: Tensor, options: { dim: number; index: Tensor; value: Tensor }): Tensor;
  /** `index_fill(input, dim, index, value)` */ (options: { input: Tensor; dim: number; index: Tensor; value: Tensor }): Tensor;
  /** `index_fill(input, dim, index, value)` */ (input: Tensor, dim: number, index: Tensor, value: Scalar): Tensor;
  /** `index_fill(input, dim, index, value)` */ (input: Tensor, dim: number, index: Tensor, options: { value: Scalar }): Tensor;
  /** `index_fill(input, dim, index, value)` */ (input: Tensor, dim: number, options: { index: Tensor; value: Scalar }): Tensor;
  /** `index_fill(input, dim, index, value)` */ (input: Tensor, options: { dim: number; index: Tensor; value: Scalar }): Tensor;
  /** `index_fill(input, dim, index, value)` */ (options: { input: Tensor; dim: number; index: Tensor; value: Scalar }): Tensor;
};
export const index_put = operatorFunction('index_put', [["index_put","Tensor input, Tensor?[] indices, Tensor values, bool accumulate=false"]]) as {
  /** `index_put(input, indices, values, accumulate = false)` */ (input: Tensor, indices: readonly (Tensor | null)[], values: Tensor, accumulate?: boolean): Tensor;
  /** `index_put(input, indices, values, accumulate = false)` */ (input: Tensor, indices: readonly (Tensor | null)[], values: Tensor, options: { accumulate?: boolean }): Tensor;
  /** `index_put(input, indices, values, accumulate = false)` */ (input: Tensor, indices: readonly (Tensor | null)[], options: { values: Tensor; accumulate?: boolean }): Tensor;
  /** `index_put(input, indices, values, accumulate = false)` */ (input: Tensor, options: { indices: readonly (Tensor | null)[]; values: Tensor; accumulate?: boolean }): Tensor;
  /** `index_put(input, indices, values, accumulate = false)` */ (options: { input: Tensor; indices: readonly (Tensor | null)[]; values: Tensor; accumulate?: boolean }): Tensor;
};
export const index_put_ = operatorFunction('index_put_', [["index_put_","Tensor input, Tensor?[] indices, Tensor values, bool accumulate=false"]]) as {
  /** `index_put_(input, indices, values, accumulate = false)` */ (input: Tensor, indices: readonly (Tensor | null)[], values: Tensor, accumulate?: boolean): Tensor;
  /** `index_put_(input, indices, values, accumulate = false)` */ (input: Tensor, indices: readonly (Tensor | null)[], values: Tensor, options: { accumulate?: boolean }): Tensor;
  /** `index_put_(input, indices, values, accumulate = false)` */ (input: Tensor, indices: readonly (Tensor | null)[], options: { values: Tensor; accumulate?: boolean }): Tensor;
  /** `index_put_(input, indices, values, accumulate = false)` */ (input: Tensor, options: { indices: readonly (Tensor | null)[]; values: Tensor; accumulate?: boolean }): Tensor;
  /** `index_put_(input, indices, values, accumulate = false)` */ (options: { input: Tensor; indices: readonly (Tensor | null)[]; values: Tensor; accumulate?: boolean }): Tensor;
};
export const index_reduce = operatorFunction('index_reduce', [["index_reduce","Tensor input, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=true, Tensor? out=null",{"out":"index_reduce.out"}]]) as {
  /** `index_reduce(input, dim, index, source, reduce, { include_self = true, out = null })` */ (input: Tensor, dim: number, index: Tensor, source: Tensor, reduce: string, options?: { include_self?: boolean; out?: Tensor | null }): Tensor;
  /** `index_reduce(input, dim, index, source, reduce, { include_self = true, out = null })` */ (input: Tensor, dim: number, index: Tensor, source: Tensor, options: { reduce: string; include_self?: boolean; out?: Tensor | null }): Tensor;
  /** `index_reduce(input, dim, index, source, reduce, { include_self = true, out = null })` */ (input: Tensor, dim: number, index: Tensor, options: { source: Tensor; reduce: string; include_self?: boolean; out?: Tensor | null }): Tensor;
  /** `index_reduce(input, dim, index, source, reduce, { include_self = true, out = null })` */ (input: Tensor, dim: number, options: { index: Tensor; source: Tensor; reduce: string; include_self?: boolean; out?: Tensor | null }): Tensor;
  /** `index_reduce(input, dim, index, source, reduce, { include_self = true, out = null })` */ (input: Tensor, options: { dim: number; index: Tensor; source: Tensor; reduce: string; include_self?: boolean; out?: Tensor | null }): Tensor;
  /** `index_reduce(input, dim, index, source, reduce, { include_self = true, out = null })` */ (options: { input: Tensor; dim: number; index: Tensor; source: Tensor; reduce: string; include_self?: boolean; out?: Tensor | null }): Tensor;
};
export const index_select = operatorFunction('index_select', [["index_select","Tensor input, int dim, Tensor index, *, Tensor? out=null",{"out":"index_select.out"}]]) as {
  /** `index_select(input, dim, index, { out = null })` */ (input: Tensor, dim: number, index: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `index_select(input, dim, index, { out = null })` */ (input: Tensor, dim: number, options: { index: Tensor; out?: Tensor | null }): Tensor;
  /** `index_select(input, dim, index, { out = null })` */ (input: Tensor, options: { dim: number; index: Tensor; out?: Tensor | null }): Tensor;
  /** `index_select(input, dim, index, { out = null })` */ (options: { input: Tensor; dim: number; index: Tensor; out?: Tensor | null }): Tensor;
};
export const inner = operatorFunction('inner', [["inner","Tensor input, Tensor other, *, Tensor? out=null",{"out":"inner.out"}]]) as {
  /** `inner(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `inner(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `inner(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
export const inverse = operatorFunction('inverse', [["inverse","Tensor input, *, Tensor? out=null",{"out":"inverse.out"}]]) as {
  /** `inverse(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `inverse(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const is_complex = operatorFunction('is_complex', [["is_complex","Tensor input"]]) as {
  /** `is_complex(input)` */ (input: Tensor): boolean;
  /** `is_complex(input)` */ (options: { input: Tensor }): boolean;
};
export const is_conj = operatorFunction('is_conj', [["is_conj","Tensor input"]]) as {
  /** `is_conj(input)` */ (input: Tensor): boolean;
  /** `is_conj(input)` */ (options: { input: Tensor }): boolean;
};
export const is_floating_point = operatorFunction('is_floating_point', [["is_floating_point","Tensor input"]]) as {
  /** `is_floating_point(input)` */ (input: Tensor): boolean;
  /** `is_floating_point(input)` */ (options: { input: Tensor }): boolean;
};
export const is_inference = operatorFunction('is_inference', [["is_inference","Tensor input"]]) as {
  /** `is_inference(input)` */ (input: Tensor): boolean;
  /** `is_inference(input)` */ (options: { input: Tensor }): boolean;
};
export const is_nonzero = operatorFunction('is_nonzero', [["is_nonzero","Tensor input"]]) as {
  /** `is_nonzero(input)` */ (input: Tensor): boolean;
  /** `is_nonzero(input)` */ (options: { input: Tensor }): boolean;
};
export const is_same_size = operatorFunction('is_same_size', [["is_same_size","Tensor input, Tensor other"]]) as {
  /** `is_same_size(input, other)` */ (input: Tensor, other: Tensor): boolean;
  /** `is_same_size(input, other)` */ (input: Tensor, options: { other: Tensor }): boolean;
  /** `is_same_size(input, other)` */ (options: { input: Tensor; other: Tensor }): boolean;
};
export const is_signed = operatorFunction('is_signed', [["is_signed","Tensor input"]]) as {
  /** `is_signed(input)` */ (input: Tensor): boolean;
  /** `is_signed(input)` */ (options: { input: Tensor }): boolean;
};
export const isclose = operatorFunction('isclose', [["isclose","Tensor input, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=false"]]) as {
  /** `isclose(input, other, rtol = 1e-05, atol = 1e-08, equal_nan = false)` */ (input: Tensor, other: Tensor, rtol?: number, atol?: number, equal_nan?: boolean): Tensor;
  /** `isclose(input, other, rtol = 1e-05, atol = 1e-08, equal_nan = false)` */ (input: Tensor, other: Tensor, rtol: number, atol: number, options: { equal_nan?: boolean }): Tensor;
  /** `isclose(input, other, rtol = 1e-05, atol = 1e-08, equal_nan = false)` */ (input: Tensor, other: Tensor, rtol: number, options: { atol?: number; equal_nan?: boolean }): Tensor;
  /** `isclose(input, other, rtol = 1e-05, atol = 1e-08, equal_nan = false)` */ (input: Tensor, other: Tensor, options: { rtol?: number; atol?: number; equal_nan?: boolean }): Tensor;
  /** `isclose(input, other, rtol = 1e-05, atol = 1e-08, equal_nan = false)` */ (input: Tensor, options: { other: Tensor; rtol?: number; atol?: number; equal_nan?: boolean }): Tensor;
  /** `isclose(input, other, rtol = 1e-05, atol = 1e-08, equal_nan = false)` */ (options: { input: Tensor; other: Tensor; rtol?: number; atol?: number; equal_nan?: boolean }): Tensor;
};
export const isfinite = operatorFunction('isfinite', [["isfinite","Tensor input"]]) as {
  /** `isfinite(input)` */ (input: Tensor): Tensor;
  /** `isfinite(input)` */ (options: { input: Tensor }): Tensor;
};
export const isin = operatorFunction('isin', [["isin.Tensor_Tensor","Tensor elements, Tensor test_elements, *, bool assume_unique=false, bool invert=false, Tensor? out=null",{"out":"isin.Tensor_Tensor_out"}],["isin.Tensor_Scalar","Tensor elements, Scalar test_element, *, bool assume_unique=false, bool invert=false, Tensor? out=null",{"out":"isin.Tensor_Scalar_out"}],["isin.Scalar_Tensor","Scalar element, Tensor test_elements, *, bool assume_unique=false, bool invert=false, Tensor? out=null",{"out":"isin.Scalar_Tensor_out"}]]) as {
  /** `isin(elements, test_elements, { assume_unique = false, invert = false, out = null })` */ (elements: Tensor, test_elements: Tensor, options?: { assume_unique?: boolean; invert?: boolean; out?: Tensor | null }): Tensor;
  /** `isin(elements, test_elements, { assume_unique = false, invert = false, out = null })` */ (elements: Tensor, options: { test_elements: Tensor; assume_unique?: boolean; invert?: boolean; out?: Tensor | null }): Tensor;
  /** `isin(elements, test_elements, { assume_unique = false, invert = false, out = null })` */ (options: { elements: Tensor; test_elements: Tensor; assume_unique?: boolean; invert?: boolean; out?: Tensor | null }): Tensor;
  /** `isin(elements, test_element, { assume_unique = false, invert = false, out = null })` */ (elements: Tensor, test_element: Scalar, options?: { assume_unique?: boolean; invert?: boolean; out?: Tensor | null }): Tensor;
  /** `isin(elements, test_element, { assume_unique = false, invert = false, out = null })` */ (elements: Tensor, options: { test_element: Scalar; assume_unique?: boolean; invert?: boolean; out?: Tensor | null }): Tensor;
  /** `isin(elements, test_element, { assume_unique = false, invert = false, out = null })` */ (options: { elements: Tensor; test_element: Scalar; assume_unique?: boolean; invert?: boolean; out?: Tensor | null }): Tensor;
  /** `isin(element, test_elements, { assume_unique = false, invert = false, out = null })` */ (element: Scalar, test_elements: Tensor, options?: { assume_unique?: boolean; invert?: boolean; out?: Tensor | null }): Tensor;
  /** `isin(element, test_elements, { assume_unique = false, invert = false, out = null })` */ (element: Scalar, options: { test_elements: Tensor; assume_unique?: boolean; invert?: boolean; out?: Tensor | null }): Tensor;
  /** `isin(element, test_elements, { assume_unique = false, invert = false, out = null })` */ (options: { element: Scalar; test_elements: Tensor; assume_unique?: boolean; invert?: boolean; out?: Tensor | null }): Tensor;
};
export const isinf = operatorFunction('isinf', [["isinf","Tensor input"]]) as {
  /** `isinf(input)` */ (input: Tensor): Tensor;
  /** `isinf(input)` */ (options: { input: Tensor }): Tensor;
};
export const isnan = operatorFunction('isnan', [["isnan","Tensor input"]]) as {
  /** `isnan(input)` */ (input: Tensor): Tensor;
  /** `isnan(input)` */ (options: { input: Tensor }): Tensor;
};
export const isneginf = operatorFunction('isneginf', [["isneginf","Tensor input, *, Tensor? out=null",{"out":"isneginf.out"}]]) as {
  /** `isneginf(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `isneginf(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const isposinf = operatorFunction('isposinf', [["isposinf","Tensor input, *, Tensor? out=null",{"out":"isposinf.out"}]]) as {
  /** `isposinf(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `isposinf(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const isreal = operatorFunction('isreal', [["isreal","Tensor input"]]) as {
  /** `isreal(input)` */ (input: Tensor): Tensor;
  /** `isreal(input)` */ (options: { input: Tensor }): Tensor;
};
export const kaiser_window = operatorFunction('kaiser_window', [["kaiser_window","int window_length, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["kaiser_window.periodic","int window_length, bool periodic, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["kaiser_window.beta","int window_length, bool periodic, float beta, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `kaiser_window(window_length, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (window_length: number, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `kaiser_window(window_length, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { window_length: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `kaiser_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (window_length: number, periodic: boolean, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `kaiser_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (window_length: number, options: { periodic: boolean; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `kaiser_window(window_length, periodic, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { window_length: number; periodic: boolean; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `kaiser_window(window_length, periodic, beta, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (window_length: number, periodic: boolean, beta: number, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `kaiser_window(window_length, periodic, beta, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (window_length: number, periodic: boolean, options: { beta: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `kaiser_window(window_length, periodic, beta, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (window_length: number, options: { periodic: boolean; beta: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `kaiser_window(window_length, periodic, beta, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { window_length: number; periodic: boolean; beta: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
export const kron = operatorFunction('kron', [["kron","Tensor input, Tensor other, *, Tensor? out=null",{"out":"kron.out"}]]) as {
  /** `kron(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `kron(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `kron(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
export const kthvalue = operatorFunction('kthvalue', [["kthvalue","Tensor input, int k, int dim=-1, bool keepdim=false, *, Tensor[]? out=null",{"out":"kthvalue.values","fields":["values","indices"]}]]) as {
  /** `kthvalue(input, k, dim = -1, keepdim = false, { out = null })` */ (input: Tensor, k: number, dim?: number, keepdim?: boolean, options?: { out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `kthvalue(input, k, dim = -1, keepdim = false, { out = null })` */ (input: Tensor, k: number, dim: number, options: { keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `kthvalue(input, k, dim = -1, keepdim = false, { out = null })` */ (input: Tensor, k: number, options: { dim?: number; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `kthvalue(input, k, dim = -1, keepdim = false, { out = null })` */ (input: Tensor, options: { k: number; dim?: number; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `kthvalue(input, k, dim = -1, keepdim = false, { out = null })` */ (options: { input: Tensor; k: number; dim?: number; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
};
export const lcm = operatorFunction('lcm', [["lcm","Tensor input, Tensor other, *, Tensor? out=null",{"out":"lcm.out"}]]) as {
  /** `lcm(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `lcm(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `lcm(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
export const lcm_ = operatorFunction('lcm_', [["lcm_","Tensor input, Tensor other"]]) as {
  /** `lcm_(input, other)` */ (input: Tensor, other: Tensor): Tensor;
  /** `lcm_(input, other)` */ (input: Tensor, options: { other: Tensor }): Tensor;
  /** `lcm_(input, other)` */ (options: { input: Tensor; other: Tensor }): Tensor;
};
export const ldexp = operatorFunction('ldexp', [["ldexp.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"ldexp.out"}]]) as {
  /** `ldexp(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `ldexp(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `ldexp(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
export const ldexp_ = operatorFunction('ldexp_', [["ldexp_","Tensor input, Tensor other"]]) as {
  /** `ldexp_(input, other)` */ (input: Tensor, other: Tensor): Tensor;
  /** `ldexp_(input, other)` */ (input: Tensor, options: { other: Tensor }): Tensor;
  /** `ldexp_(input, other)` */ (options: { input: Tensor; other: Tensor }): Tensor;
};
export const le = operatorFunction('le', [["le.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"le.Tensor_out"}],["le.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"le.Scalar_out"}]]) as {
  /** `le(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `le(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `le(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `le(input, other, { out = null })` */ (input: Tensor, other: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `le(input, other, { out = null })` */ (input: Tensor, options: { other: Scalar; out?: Tensor | null }): Tensor;
  /** `le(input, other, { out = null })` */ (options: { input: Tensor; other: Scalar; out?: Tensor | null }): Tensor;
};
export const lerp = operatorFunction('lerp', [["lerp.Tensor","Tensor input, Tensor end, Tensor weight, *, Tensor? out=null",{"out":"lerp.Tensor_out"}],["lerp.Scalar","Tensor input, Tensor end, Scalar weight, *, Tensor? out=null",{"out":"lerp.Scalar_out"}]]) as {
  /** `lerp(input, end, weight, { out = null })` */ (input: Tensor, end: Tensor, weight: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `lerp(input, end, weight, { out = null })` */ (input: Tensor, end: Tensor, options: { weight: Tensor; out?: Tensor | null }): Tensor;
  /** `lerp(input, end, weight, { out = null })` */ (input: Tensor, options: { end: Tensor; weight: Tensor; out?: Tensor | null }): Tensor;
  /** `lerp(input, end, weight, { out = null })` */ (options: { input: Tensor; end: Tensor; weight: Tensor; out?: Tensor | null }): Tensor;
  /** `lerp(input, end, weight, { out = null })` */ (input: Tensor, end: Tensor, weight: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `lerp(input, end, weight, { out = null })` */ (input: Tensor, end: Tensor, options: { weight: Scalar; out?: Tensor | null }): Tensor;
  /** `lerp(input, end, weight, { out = null })` */ (input: Tensor, options: { end: Tensor; weight: Scalar; out?: Tensor | null }): Tensor;
  /** `lerp(input, end, weight, { out = null })` */ (options: { input: Tensor; end: Tensor; weight: Scalar; out?: Tensor | null }): Tensor;
};
export const less = operatorFunction('less', [["less.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"less.Tensor_out"}],["less.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"less.Scalar_out"}]]) as {
  /** `less(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `less(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `less(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `less(input, other, { out = null })` */ (input: Tensor, other: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `less(input, other, { out = null })` */ (input: Tensor, options: { other: Scalar; out?: Tensor | null }): Tensor;
  /** `less(input, other, { out = null })` */ (options: { input: Tensor; other: Scalar; out?: Tensor | null }): Tensor;
};
export const less_equal = operatorFunction('less_equal', [["less_equal.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"less_equal.Tensor_out"}],["less_equal.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"less_equal.Scalar_out"}]]) as {
  /** `less_equal(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `less_equal(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `less_equal(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `less_equal(input, other, { out = null })` */ (input: Tensor, other: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `less_equal(input, other, { out = null })` */ (input: Tensor, options: { other: Scalar; out?: Tensor | null }): Tensor;
  /** `less_equal(input, other, { out = null })` */ (options: { input: Tensor; other: Scalar; out?: Tensor | null }): Tensor;
};
export const lgamma = operatorFunction('lgamma', [["lgamma","Tensor input, *, Tensor? out=null",{"out":"lgamma.out"}]]) as {
  /** `lgamma(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `lgamma(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const linspace = operatorFunction('linspace', [["linspace.Tensor_Tensor","Tensor start, Tensor end, int steps, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["linspace.Tensor_Scalar","Tensor start, Scalar end, int steps, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["linspace.Scalar_Tensor","Scalar start, Tensor end, int steps, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["linspace","Scalar start, Scalar end, int steps, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Tensor, end: Tensor, steps: number, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Tensor, end: Tensor, options: { steps: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Tensor, options: { end: Tensor; steps: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { start: Tensor; end: Tensor; steps: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Tensor, end: Scalar, steps: number, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Tensor, end: Scalar, options: { steps: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Tensor, options: { end: Scalar; steps: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { start: Tensor; end: Scalar; steps: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Scalar, end: Tensor, steps: number, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Scalar, end: Tensor, options: { steps: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Scalar, options: { end: Tensor; steps: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { start: Scalar; end: Tensor; steps: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Scalar, end: Scalar, steps: number, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Scalar, end: Scalar, options: { steps: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Scalar, options: { end: Scalar; steps: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `linspace(start, end, steps, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { start: Scalar; end: Scalar; steps: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
export const log = operatorFunction('log', [["log","Tensor input, *, Tensor? out=null",{"out":"log.out"}]]) as {
  /** `log(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `log(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const log10 = operatorFunction('log10', [["log10","Tensor input, *, Tensor? out=null",{"out":"log10.out"}]]) as {
  /** `log10(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `log10(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const log10_ = operatorFunction('log10_', [["log10_","Tensor input"]]) as {
  /** `log10_(input)` */ (input: Tensor): Tensor;
  /** `log10_(input)` */ (options: { input: Tensor }): Tensor;
};
export const log1p = operatorFunction('log1p', [["log1p","Tensor input, *, Tensor? out=null",{"out":"log1p.out"}]]) as {
  /** `log1p(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `log1p(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const log1p_ = operatorFunction('log1p_', [["log1p_","Tensor input"]]) as {
  /** `log1p_(input)` */ (input: Tensor): Tensor;
  /** `log1p_(input)` */ (options: { input: Tensor }): Tensor;
};
export const log2 = operatorFunction('log2', [["log2","Tensor input, *, Tensor? out=null",{"out":"log2.out"}]]) as {
  /** `log2(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `log2(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const log2_ = operatorFunction('log2_', [["log2_","Tensor input"]]) as {
  /** `log2_(input)` */ (input: Tensor): Tensor;
  /** `log2_(input)` */ (options: { input: Tensor }): Tensor;
};
export const log_ = operatorFunction('log_', [["log_","Tensor input"]]) as {
  /** `log_(input)` */ (input: Tensor): Tensor;
  /** `log_(input)` */ (options: { input: Tensor }): Tensor;
};
export const log_softmax = operatorFunction('log_softmax', [["log_softmax.int","Tensor input, int dim, ScalarType? dtype=null, *, Tensor? out=null",{"out":"log_softmax.int_out"}]]) as {
  /** `log_softmax(input, dim, dtype = null, { out = null })` */ (input: Tensor, dim: number, dtype?: DType | null, options?: { out?: Tensor | null }): Tensor;
  /** `log_softmax(input, dim, dtype = null, { out = null })` */ (input: Tensor, dim: number, options: { dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `log_softmax(input, dim, dtype = null, { out = null })` */ (input: Tensor, options: { dim: number; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `log_softmax(input, dim, dtype = null, { out = null })` */ (options: { input: Tensor; dim: number; dtype?: DType | null; out?: Tensor | null }): Tensor;
};
export const logaddexp = operatorFunction('logaddexp', [["logaddexp","Tensor input, Tensor other, *, Tensor? out=null",{"out":"logaddexp.out"}]]) as {
  /** `logaddexp(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `logaddexp(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `logaddexp(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
export const logaddexp2 = operatorFunction('logaddexp2', [["logaddexp2","Tensor input, Tensor other, *, Tensor? out=null",{"out":"logaddexp2.out"}]]) as {
  /** `logaddexp2(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `logaddexp2(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `logaddexp2(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
export const logcumsumexp = operatorFunction('logcumsumexp', [["logcumsumexp","Tensor input, int dim, *, Tensor? out=null",{"out":"logcumsumexp.out"}]]) as {
  /** `logcumsumexp(input, dim, { out = null })` */ (input: Tensor, dim: number, options?: { out?: Tensor | null }): Tensor;
  /** `logcumsumexp(input, dim, { out = null })` */ (input: Tensor, options: { dim: number; out?: Tensor | null }): Tensor;
  /** `logcumsumexp(input, dim, { out = null })` */ (options: { input: Tensor; dim: number; out?: Tensor | null }): Tensor;
};
export const logdet = operatorFunction('logdet', [["logdet","Tensor input"]]) as {
  /** `logdet(input)` */ (input: Tensor): Tensor;
  /** `logdet(input)` */ (options: { input: Tensor }): Tensor;
};
export const logical_and = operatorFunction('logical_and', [["logical_and","Tensor input, Tensor other, *, Tensor? out=null",{"out":"logical_and.out"}]]) as {
  /** `logical_and(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `logical_and(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `logical_and(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
export const logical_not = operatorFunction('logical_not', [["logical_not","Tensor input, *, Tensor? out=null",{"out":"logical_not.out"}]]) as {
  /** `logical_not(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `logical_not(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const logical_or = operatorFunction('logical_or', [["logical_or","Tensor input, Tensor other, *, Tensor? out=null",{"out":"logical_or.out"}]]) as {
  /** `logical_or(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `logical_or(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `logical_or(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
export const logical_xor = operatorFunction('logical_xor', [["logical_xor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"logical_xor.out"}]]) as {
  /** `logical_xor(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `logical_xor(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `logical_xor(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
export const logit = operatorFunction('logit', [["logit","Tensor input, float? eps=null, *, Tensor? out=null",{"out":"logit.out"}]]) as {
  /** `logit(input, eps = null, { out = null })` */ (input: Tensor, eps?: number | null, options?: { out?: Tensor | null }): Tensor;
  /** `logit(input, eps = null, { out = null })` */ (input: Tensor, options: { eps?: number | null; out?: Tensor | null }): Tensor;
  /** `logit(input, eps = null, { out = null })` */ (options: { input: Tensor; eps?: number | null; out?: Tensor | null }): Tensor;
};
export const logit_ = operatorFunction('logit_', [["logit_","Tensor input, float? eps=null"]]) as {
  /** `logit_(input, eps = null)` */ (input: Tensor, eps?: number | null): Tensor;
  /** `logit_(input, eps = null)` */ (input: Tensor, options: { eps?: number | null }): Tensor;
  /** `logit_(input, eps = null)` */ (options: { input: Tensor; eps?: number | null }): Tensor;
};
export const logspace = operatorFunction('logspace', [["logspace.Tensor_Tensor","Tensor start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["logspace.Tensor_Scalar","Tensor start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["logspace.Scalar_Tensor","Scalar start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["logspace","Scalar start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Tensor, end: Tensor, steps: number, base?: number, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Tensor, end: Tensor, steps: number, options: { base?: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Tensor, end: Tensor, options: { steps: number; base?: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Tensor, options: { end: Tensor; steps: number; base?: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { start: Tensor; end: Tensor; steps: number; base?: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Tensor, end: Scalar, steps: number, base?: number, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Tensor, end: Scalar, steps: number, options: { base?: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Tensor, end: Scalar, options: { steps: number; base?: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Tensor, options: { end: Scalar; steps: number; base?: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { start: Tensor; end: Scalar; steps: number; base?: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Scalar, end: Tensor, steps: number, base?: number, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Scalar, end: Tensor, steps: number, options: { base?: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Scalar, end: Tensor, options: { steps: number; base?: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Scalar, options: { end: Tensor; steps: number; base?: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { start: Scalar; end: Tensor; steps: number; base?: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Scalar, end: Scalar, steps: number, base?: number, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Scalar, end: Scalar, steps: number, options: { base?: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Scalar, end: Scalar, options: { steps: number; base?: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (start: Scalar, options: { end: Scalar; steps: number; base?: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `logspace(start, end, steps, base = 10.0, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { start: Scalar; end: Scalar; steps: number; base?: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
export const logsumexp = operatorFunction('logsumexp', [["logsumexp","Tensor input, int[1] dim, bool keepdim=false, *, Tensor? out=null",{"out":"logsumexp.out"}]]) as {
  /** `logsumexp(input, dim, keepdim = false, { out = null })` */ (input: Tensor, dim: number | readonly number[], keepdim?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `logsumexp(input, dim, keepdim = false, { out = null })` */ (input: Tensor, dim: number | readonly number[], options: { keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `logsumexp(input, dim, keepdim = false, { out = null })` */ (input: Tensor, options: { dim: number | readonly number[]; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `logsumexp(input, dim, keepdim = false, { out = null })` */ (options: { input: Tensor; dim: number | readonly number[]; keepdim?: boolean; out?: Tensor | null }): Tensor;
};
export const lt = operatorFunction('lt', [["lt.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"lt.Tensor_out"}],["lt.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"lt.Scalar_out"}]]) as {
  /** `lt(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `lt(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `lt(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `lt(input, other, { out = null })` */ (input: Tensor, other: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `lt(input, other, { out = null })` */ (input: Tensor, options: { other: Scalar; out?: Tensor | null }): Tensor;
  /** `lt(input, other, { out = null })` */ (options: { input: Tensor; other: Scalar; out?: Tensor | null }): Tensor;
};
export const lu_solve = operatorFunction('lu_solve', [["lu_solve","Tensor input, Tensor LU_data, Tensor LU_pivots, *, Tensor? out=null",{"out":"lu_solve.out"}]]) as {
  /** `lu_solve(input, LU_data, LU_pivots, { out = null })` */ (input: Tensor, LU_data: Tensor, LU_pivots: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `lu_solve(input, LU_data, LU_pivots, { out = null })` */ (input: Tensor, LU_data: Tensor, options: { LU_pivots: Tensor; out?: Tensor | null }): Tensor;
  /** `lu_solve(input, LU_data, LU_pivots, { out = null })` */ (input: Tensor, options: { LU_data: Tensor; LU_pivots: Tensor; out?: Tensor | null }): Tensor;
  /** `lu_solve(input, LU_data, LU_pivots, { out = null })` */ (options: { input: Tensor; LU_data: Tensor; LU_pivots: Tensor; out?: Tensor | null }): Tensor;
};
export const lu_unpack = operatorFunction('lu_unpack', [["lu_unpack","Tensor LU_data, Tensor LU_pivots, bool unpack_data=true, bool unpack_pivots=true, *, Tensor[]? out=null",{"out":"lu_unpack.out","fields":["P","L","U"]}]]) as {
  /** `lu_unpack(LU_data, LU_pivots, unpack_data = true, unpack_pivots = true, { out = null })` */ (LU_data: Tensor, LU_pivots: Tensor, unpack_data?: boolean, unpack_pivots?: boolean, options?: { out?: readonly Tensor[] | null }): NamedTensors<['P', 'L', 'U']>;
  /** `lu_unpack(LU_data, LU_pivots, unpack_data = true, unpack_pivots = true, { out = null })` */ (LU_data: Tensor, LU_pivots: Tensor, unpack_data: boolean, options: { unpack_pivots?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['P', 'L', 'U']>;
  /** `lu_unpack(LU_data, LU_pivots, unpack_data = true, unpack_pivots = true, { out = null })` */ (LU_data: Tensor, LU_pivots: Tensor, options: { unpack_data?: boolean; unpack_pivots?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['P', 'L', 'U']>;
  /** `lu_unpack(LU_data, LU_pivots, unpack_data = true, unpack_pivots = true, { out = null })` */ (LU_data: Tensor, options: { LU_pivots: Tensor; unpack_data?: boolean; unpack_pivots?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['P', 'L', 'U']>;
  /** `lu_unpack(LU_data, LU_pivots, unpack_data = true, unpack_pivots = true, { out = null })` */ (options: { LU_data: Tensor; LU_pivots: Tensor; unpack_data?: boolean; unpack_pivots?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['P', 'L', 'U']>;
};
export const masked_fill = operatorFunction('masked_fill', [["masked_fill.Tensor","Tensor input, Tensor mask, Tensor value"],["masked_fill.Scalar","Tensor input, Tensor mask, Scalar value"]]) as {
  /** `masked_fill(input, mask, value)` */ (input: Tensor, mask: Tensor, value: Tensor): Tensor;
  /** `masked_fill(input, mask, value)` */ (input: Tensor, mask: Tensor, options: { value: Tensor }): Tensor;
  /** `masked_fill(input, mask, value)` */ (input: Tensor, options: { mask: Tensor; value: Tensor }): Tensor;
  /** `masked_fill(input, mask, value)` */ (options: { input: Tensor; mask: Tensor; value: Tensor }): Tensor;
  /** `masked_fill(input, mask, value)` */ (input: Tensor, mask: Tensor, value: Scalar): Tensor;
  /** `masked_fill(input, mask, value)` */ (input: Tensor, mask: Tensor, options: { value: Scalar }): Tensor;
  /** `masked_fill(input, mask, value)` */ (input: Tensor, options: { mask: Tensor; value: Scalar }): Tensor;
  /** `masked_fill(input, mask, value)` */ (options: { input: Tensor; mask: Tensor; value: Scalar }): Tensor;
};
export const masked_scatter = operatorFunction('masked_scatter', [["masked_scatter","Tensor input, Tensor mask, Tensor source"]]) as {
  /** `masked_scatter(input, mask, source)` */ (input: Tensor, mask: Tensor, source: Tensor): Tensor;
  /** `masked_scatter(input, mask, source)` */ (input: Tensor, mask: Tensor, options: { source: Tensor }): Tensor;
  /** `masked_scatter(input, mask, source)` */ (input: Tensor, options: { mask: Tensor; source: Tensor }): Tensor;
  /** `masked_scatter(input, mask, source)` */ (options: { input: Tensor; mask: Tensor; source: Tensor }): Tensor;
};
export const masked_select = operatorFunction('masked_select', [["masked_select","Tensor input, Tensor mask, *, Tensor? out=null",{"out":"masked_select.out"}]]) as {
  /** `masked_select(input, mask, { out = null })` */ (input: Tensor, mask: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `masked_select(input, mask, { out = null })` */ (input: Tensor, options: { mask: Tensor; out?: Tensor | null }): Tensor;
  /** `masked_select(input, mask, { out = null })` */ (options: { input: Tensor; mask: Tensor; out?: Tensor | null }): Tensor;
};
export const matmul = operatorFunction('matmul', [["matmul","Tensor input, Tensor other, *, Tensor? out=null",{"out":"matmul.out"}]]) as {
  /** `matmul(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `matmul(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `matmul(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
export const matrix_exp = operatorFunction('matrix_exp', [["matrix_exp","Tensor input"]]) as {
  /** `matrix_exp(input)` */ (input: Tensor): Tensor;
  /** `matrix_exp(input)` */ (options: { input: Tensor }): Tensor;
};
export const matrix_power = operatorFunction('matrix_power', [["matrix_power","Tensor input, int n, *, Tensor? out=null",{"out":"matrix_power.out"}]]) as {
  /** `matrix_power(input, n, { out = null })` */ (input: Tensor, n: number, options?: { out?: Tensor | null }): Tensor;
  /** `matrix_power(input, n, { out = null })` */ (input: Tensor, options: { n: number; out?: Tensor | null }): Tensor;
  /** `matrix_power(input, n, { out = null })` */ (options: { input: Tensor; n: number; out?: Tensor | null }): Tensor;
};
export const max = operatorFunction('max', [["max.other","Tensor input, Tensor other, *, Tensor? out=null",{"out":"max.out"}],["max.dim","Tensor input, int dim, bool keepdim=false, *, Tensor[]? out=null",{"out":"max.dim_max","fields":["values","indices"]}],["max","Tensor input, *, Tensor? out=null",{"out":"max.unary_out"}]]) as {
  /** `max(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `max(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `max(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `max(input, dim, keepdim = false, { out = null })` */ (input: Tensor, dim: number, keepdim?: boolean, options?: { out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `max(input, dim, keepdim = false, { out = null })` */ (input: Tensor, dim: number, options: { keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `max(input, dim, keepdim = false, { out = null })` */ (input: Tensor, options: { dim: number; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `max(input, dim, keepdim = false, { out = null })` */ (options: { input: Tensor; dim: number; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `max(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `max(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const maximum = operatorFunction('maximum', [["maximum","Tensor input, Tensor other, *, Tensor? out=null",{"out":"maximum.out"}]]) as {
  /** `maximum(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `maximum(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `maximum(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
export const mean = operatorFunction('mean', [["mean","Tensor input, *, ScalarType? dtype=null, Tensor? out=null",{"out":"mean.dtype_out"}],["mean.dim","Tensor input, int[1]? dim, bool keepdim=false, *, ScalarType? dtype=null, Tensor? out=null",{"out":"mean.out"}]]) as {
  /** `mean(input, { dtype = null, out = null })` */ (input: Tensor, options?: { dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `mean(input, { dtype = null, out = null })` */ (options: { input: Tensor; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `mean(input, dim, keepdim = false, { dtype = null, out = null })` */ (input: Tensor, dim: number | readonly number[] | null, keepdim?: boolean, options?: { dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `mean(input, dim, keepdim = false, { dtype = null, out = null })` */ (input: Tensor, dim: number | readonly number[] | null, options: { keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `mean(input, dim, keepdim = false, { dtype = null, out = null })` */ (input: Tensor, options: { dim: number | readonly number[] | null; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `mean(input, dim, keepdim = false, { dtype = null, out = null })` */ (options: { input: Tensor; dim: number | readonly number[] | null; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
};
export const median = operatorFunction('median', [["median","Tensor input"],["median.dim","Tensor input, int dim, bool keepdim=false, *, Tensor[]? out=null",{"out":"median.dim_values","fields":["values","indices"]}]]) as {
  /** `median(input)` */ (input: Tensor): Tensor;
  /** `median(input)` */ (options: { input: Tensor }): Tensor;
  /** `median(input, dim, keepdim = false, { out = null })` */ (input: Tensor, dim: number, keepdim?: boolean, options?: { out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `median(input, dim, keepdim = false, { out = null })` */ (input: Tensor, dim: number, options: { keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `median(input, dim, keepdim = false, { out = null })` */ (input: Tensor, options: { dim: number; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `median(input, dim, keepdim = false, { out = null })` */ (options: { input: Tensor; dim: number; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
};
export const min = operatorFunction('min', [["min.other","Tensor input, Tensor other, *, Tensor? out=null",{"out":"min.out"}],["min.dim","Tensor input, int dim, bool keepdim=false, *, Tensor[]? out=null",{"out":"min.dim_min","fields":["values","indices"]}],["min","Tensor input, *, Tensor? out=null",{"out":"min.unary_out"}]]) as {
  /** `min(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `min(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `min(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `min(input, dim, keepdim = false, { out = null })` */ (input: Tensor, dim: number, keepdim?: boolean, options?: { out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `min(input, dim, keepdim = false, { out = null })` */ (input: Tensor, dim: number, options: { keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `min(input, dim, keepdim = false, { out = null })` */ (input: Tensor, options: { dim: number; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `min(input, dim, keepdim = false, { out = null })` */ (options: { input: Tensor; dim: number; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `min(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `min(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const minimum = operatorFunction('minimum', [["minimum","Tensor input, Tensor other, *, Tensor? out=null",{"out":"minimum.out"}]]) as {
  /** `minimum(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `minimum(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `minimum(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
export const mm = operatorFunction('mm', [["mm","Tensor input, Tensor mat2, *, Tensor? out=null",{"out":"mm.out"}],["mm.dtype","Tensor input, Tensor mat2, ScalarType out_dtype, *, Tensor? out=null",{"out":"mm.dtype_out"}]]) as {
  /** `mm(input, mat2, { out = null })` */ (input: Tensor, mat2: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `mm(input, mat2, { out = null })` */ (input: Tensor, options: { mat2: Tensor; out?: Tensor | null }): Tensor;
  /** `mm(input, mat2, { out = null })` */ (options: { input: Tensor; mat2: Tensor; out?: Tensor | null }): Tensor;
  /** `mm(input, mat2, out_dtype, { out = null })` */ (input: Tensor, mat2: Tensor, out_dtype: DType, options?: { out?: Tensor | null }): Tensor;
  /** `mm(input, mat2, out_dtype, { out = null })` */ (input: Tensor, mat2: Tensor, options: { out_dtype: DType; out?: Tensor | null }): Tensor;
  /** `mm(input, mat2, out_dtype, { out = null })` */ (input: Tensor, options: { mat2: Tensor; out_dtype: DType; out?: Tensor | null }): Tensor;
  /** `mm(input, mat2, out_dtype, { out = null })` */ (options: { input: Tensor; mat2: Tensor; out_dtype: DType; out?: Tensor | null }): Tensor;
};
export const mode = operatorFunction('mode', [["mode","Tensor input, int dim=-1, bool keepdim=false, *, Tensor[]? out=null",{"out":"mode.values","fields":["values","indices"]}]]) as {
  /** `mode(input, dim = -1, keepdim = false, { out = null })` */ (input: Tensor, dim?: number, keepdim?: boolean, options?: { out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `mode(input, dim = -1, keepdim = false, { out = null })` */ (input: Tensor, dim: number, options: { keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `mode(input, dim = -1, keepdim = false, { out = null })` */ (input: Tensor, options: { dim?: number; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `mode(input, dim = -1, keepdim = false, { out = null })` */ (options: { input: Tensor; dim?: number; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
};
export const moveaxis = operatorFunction('moveaxis', [["moveaxis.intlist","Tensor input, int[] source, int[] destination"],["moveaxis.int","Tensor input, int source, int destination"]]) as {
  /** `moveaxis(input, source, destination)` */ (input: Tensor, source: readonly number[], destination: readonly number[]): Tensor;
  /** `moveaxis(input, source, destination)` */ (input: Tensor, source: readonly number[], options: { destination: readonly number[] }): Tensor;
  /** `moveaxis(input, source, destination)` */ (input: Tensor, options: { source: readonly number[]; destination: readonly number[] }): Tensor;
  /** `moveaxis(input, source, destination)` */ (options: { input: Tensor; source: readonly number[]; destination: readonly number[] }): Tensor;
  /** `moveaxis(input, source, destination)` */ (input: Tensor, source: number, destination: number): Tensor;
  /** `moveaxis(input, source, destination)` */ (input: Tensor, source: number, options: { destination: number }): Tensor;
  /** `moveaxis(input, source, destination)` */ (input: Tensor, options: { source: number; destination: number }): Tensor;
  /** `moveaxis(input, source, destination)` */ (options: { input: Tensor; source: number; destination: number }): Tensor;
};
export const movedim = operatorFunction('movedim', [["movedim.intlist","Tensor input, int[] source, int[] destination"],["movedim.int","Tensor input, int source, int destination"]]) as {
  /** `movedim(input, source, destination)` */ (input: Tensor, source: readonly number[], destination: readonly number[]): Tensor;
  /** `movedim(input, source, destination)` */ (input: Tensor, source: readonly number[], options: { destination: readonly number[] }): Tensor;
  /** `movedim(input, source, destination)` */ (input: Tensor, options: { source: readonly number[]; destination: readonly number[] }): Tensor;
  /** `movedim(input, source, destination)` */ (options: { input: Tensor; source: readonly number[]; destination: readonly number[] }): Tensor;
  /** `movedim(input, source, destination)` */ (input: Tensor, source: number, destination: number): Tensor;
  /** `movedim(input, source, destination)` */ (input: Tensor, source: number, options: { destination: number }): Tensor;
  /** `movedim(input, source, destination)` */ (input: Tensor, options: { source: number; destination: number }): Tensor;
  /** `movedim(input, source, destination)` */ (options: { input: Tensor; source: number; destination: number }): Tensor;
};
export const msort = operatorFunction('msort', [["msort","Tensor input, *, Tensor? out=null",{"out":"msort.out"}]]) as {
  /** `msort(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `msort(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const mul = operatorFunction('mul', [["mul.Tensor","Operand input, Operand other, *, Tensor? out=null",{"out":"mul.out"}]]) as {
  /** `mul(input, other, { out = null })` */ (input: Tensor | Scalar, other: Tensor | Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `mul(input, other, { out = null })` */ (input: Tensor | Scalar, options: { other: Tensor | Scalar; out?: Tensor | null }): Tensor;
  /** `mul(input, other, { out = null })` */ (options: { input: Tensor | Scalar; other: Tensor | Scalar; out?: Tensor | null }): Tensor;
};
export const multinomial = operatorFunction('multinomial', [["multinomial","Tensor input, int num_samples, bool replacement=false, *, Generator? generator=null, Tensor? out=null",{"out":"multinomial.out"}]]) as {
  /** `multinomial(input, num_samples, replacement = false, { generator = null, out = null })` */ (input: Tensor, num_samples: number, replacement?: boolean, options?: { generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `multinomial(input, num_samples, replacement = false, { generator = null, out = null })` */ (input: Tensor, num_samples: number, options: { replacement?: boolean; generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `multinomial(input, num_samples, replacement = false, { generator = null, out = null })` */ (input: Tensor, options: { num_samples: number; replacement?: boolean; generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `multinomial(input, num_samples, replacement = false, { generator = null, out = null })` */ (options: { input: Tensor; num_samples: number; replacement?: boolean; generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
};
export const multiply = operatorFunction('multiply', [["multiply.Tensor","Operand input, Operand other, *, Tensor? out=null",{"out":"multiply.out"}]]) as {
  /** `multiply(input, other, { out = null })` */ (input: Tensor | Scalar, other: Tensor | Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `multiply(input, other, { out = null })` */ (input: Tensor | Scalar, options: { other: Tensor | Scalar; out?: Tensor | null }): Tensor;
  /** `multiply(input, other, { out = null })` */ (options: { input: Tensor | Scalar; other: Tensor | Scalar; out?: Tensor | null }): Tensor;
};
export const mv = operatorFunction('mv', [["mv","Tensor input, Tensor vec, *, Tensor? out=null",{"out":"mv.out"}]]) as {
  /** `mv(input, vec, { out = null })` */ (input: Tensor, vec: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `mv(input, vec, { out = null })` */ (input: Tensor, options: { vec: Tensor; out?: Tensor | null }): Tensor;
  /** `mv(input, vec, { out = null })` */ (options: { input: Tensor; vec: Tensor; out?: Tensor | null }): Tensor;
};
export const mvlgamma = operatorFunction('mvlgamma', [["mvlgamma","Tensor input, int p, *, Tensor? out=null",{"out":"mvlgamma.out"}]]) as {
  /** `mvlgamma(input, p, { out = null })` */ (input: Tensor, p: number, options?: { out?: Tensor | null }): Tensor;
  /** `mvlgamma(input, p, { out = null })` */ (input: Tensor, options: { p: number; out?: Tensor | null }): Tensor;
  /** `mvlgamma(input, p, { out = null })` */ (options: { input: Tensor; p: number; out?: Tensor | null }): Tensor;
};
export const nan_to_num = operatorFunction('nan_to_num', [["nan_to_num","Tensor input, float? nan=null, float? posinf=null, float? neginf=null, *, Tensor? out=null",{"out":"nan_to_num.out"}]]) as {
  /** `nan_to_num(input, nan = null, posinf = null, neginf = null, { out = null })` */ (input: Tensor, nan?: number | null, posinf?: number | null, neginf?: number | null, options?: { out?: Tensor | null }): Tensor;
  /** `nan_to_num(input, nan = null, posinf = null, neginf = null, { out = null })` */ (input: Tensor, nan: number | null, posinf: number | null, options: { neginf?: number | null; out?: Tensor | null }): Tensor;
  /** `nan_to_num(input, nan = null, posinf = null, neginf = null, { out = null })` */ (input: Tensor, nan: number | null, options: { posinf?: number | null; neginf?: number | null; out?: Tensor | null }): Tensor;
  /** `nan_to_num(input, nan = null, posinf = null, neginf = null, { out = null })` */ (input: Tensor, options: { nan?: number | null; posinf?: number | null; neginf?: number | null; out?: Tensor | null }): Tensor;
  /** `nan_to_num(input, nan = null, posinf = null, neginf = null, { out = null })` */ (options: { input: Tensor; nan?: number | null; posinf?: number | null; neginf?: number | null; out?: Tensor | null }): Tensor;
};
export const nan_to_num_ = operatorFunction('nan_to_num_', [["nan_to_num_","Tensor input, float? nan=null, float? posinf=null, float? neginf=null"]]) as {
  /** `nan_to_num_(input, nan = null, posinf = null, neginf = null)` */ (input: Tensor, nan?: number | null, posinf?: number | null, neginf?: number | null): Tensor;
  /** `nan_to_num_(input, nan = null, posinf = null, neginf = null)` */ (input: Tensor, nan: number | null, posinf: number | null, options: { neginf?: number | null }): Tensor;
  /** `nan_to_num_(input, nan = null, posinf = null, neginf = null)` */ (input: Tensor, nan: number | null, options: { posinf?: number | null; neginf?: number | null }): Tensor;
  /** `nan_to_num_(input, nan = null, posinf = null, neginf = null)` */ (input: Tensor, options: { nan?: number | null; posinf?: number | null; neginf?: number | null }): Tensor;
  /** `nan_to_num_(input, nan = null, posinf = null, neginf = null)` */ (options: { input: Tensor; nan?: number | null; posinf?: number | null; neginf?: number | null }): Tensor;
};
export const nanmean = operatorFunction('nanmean', [["nanmean","Tensor input, int[1]? dim=null, bool keepdim=false, *, ScalarType? dtype=null, Tensor? out=null",{"out":"nanmean.out"}]]) as {
  /** `nanmean(input, dim = null, keepdim = false, { dtype = null, out = null })` */ (input: Tensor, dim?: number | readonly number[] | null, keepdim?: boolean, options?: { dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `nanmean(input, dim = null, keepdim = false, { dtype = null, out = null })` */ (input: Tensor, dim: number | readonly number[] | null, options: { keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `nanmean(input, dim = null, keepdim = false, { dtype = null, out = null })` */ (input: Tensor, options: { dim?: number | readonly number[] | null; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `nanmean(input, dim = null, keepdim = false, { dtype = null, out = null })` */ (options: { input: Tensor; dim?: number | readonly number[] | null; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
};
export const nanmedian = operatorFunction('nanmedian', [["nanmedian","Tensor input"],["nanmedian.dim","Tensor input, int dim, bool keepdim=false, *, Tensor[]? out=null",{"out":"nanmedian.dim_values","fields":["values","indices"]}]]) as {
  /** `nanmedian(input)` */ (input: Tensor): Tensor;
  /** `nanmedian(input)` */ (options: { input: Tensor }): Tensor;
  /** `nanmedian(input, dim, keepdim = false, { out = null })` */ (input: Tensor, dim: number, keepdim?: boolean, options?: { out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `nanmedian(input, dim, keepdim = false, { out = null })` */ (input: Tensor, dim: number, options: { keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `nanmedian(input, dim, keepdim = false, { out = null })` */ (input: Tensor, options: { dim: number; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `nanmedian(input, dim, keepdim = false, { out = null })` */ (options: { input: Tensor; dim: number; keepdim?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
};
export const nanquantile = operatorFunction('nanquantile', [["nanquantile","Tensor input, Tensor q, int? dim=null, bool keepdim=false, *, str interpolation='linear', Tensor? out=null",{"out":"nanquantile.out"}],["nanquantile.scalar","Tensor input, float q, int? dim=null, bool keepdim=false, *, str interpolation='linear', Tensor? out=null",{"out":"nanquantile.scalar_out"}]]) as {
  /** `nanquantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })` */ (input: Tensor, q: Tensor, dim?: number | null, keepdim?: boolean, options?: { interpolation?: string; out?: Tensor | null }): Tensor;
  /** `nanquantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })` */ (input: Tensor, q: Tensor, dim: number | null, options: { keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `nanquantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })` */ (input: Tensor, q: Tensor, options: { dim?: number | null; keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `nanquantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })` */ (input: Tensor, options: { q: Tensor; dim?: number | null; keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `nanquantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })` */ (options: { input: Tensor; q: Tensor; dim?: number | null; keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `nanquantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })` */ (input: Tensor, q: number, dim?: number | null, keepdim?: boolean, options?: { interpolation?: string; out?: Tensor | null }): Tensor;
  /** `nanquantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })` */ (input: Tensor, q: number, dim: number | null, options: { keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `nanquantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })` */ (input: Tensor, q: number, options: { dim?: number | null; keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `nanquantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })` */ (input: Tensor, options: { q: number; dim?: number | null; keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `nanquantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })` */ (options: { input: Tensor; q: number; dim?: number | null; keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
};
export const nansum = operatorFunction('nansum', [["nansum","Tensor input, int[1]? dim=null, bool keepdim=false, *, ScalarType? dtype=null, Tensor? out=null",{"out":"nansum.out"}]]) as {
  /** `nansum(input, dim = null, keepdim = false, { dtype = null, out = null })` */ (input: Tensor, dim?: number | readonly number[] | null, keepdim?: boolean, options?: { dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `nansum(input, dim = null, keepdim = false, { dtype = null, out = null })` */ (input: Tensor, dim: number | readonly number[] | null, options: { keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `nansum(input, dim = null, keepdim = false, { dtype = null, out = null })` */ (input: Tensor, options: { dim?: number | readonly number[] | null; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `nansum(input, dim = null, keepdim = false, { dtype = null, out = null })` */ (options: { input: Tensor; dim?: number | readonly number[] | null; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
};
export const narrow = operatorFunction('narrow', [["narrow.Tensor","Tensor input, int dim, Tensor start, int length"],["narrow","Tensor input, int dim, int start, int length"]]) as {
  /** `narrow(input, dim, start, length)` */ (input: Tensor, dim: number, start: Tensor, length: number): Tensor;
  /** `narrow(input, dim, start, length)` */ (input: Tensor, dim: number, start: Tensor, options: { length: number }): Tensor;
  /** `narrow(input, dim, start, length)` */ (input: Tensor, dim: number, options: { start: Tensor; length: number }): Tensor;
  /** `narrow(input, dim, start, length)` */ (input: Tensor, options: { dim: number; start: Tensor; length: number }): Tensor;
  /** `narrow(input, dim, start, length)` */ (options: { input: Tensor; dim: number; start: Tensor; length: number }): Tensor;
  /** `narrow(input, dim, start, length)` */ (input: Tensor, dim: number, start: number, length: number): Tensor;
  /** `narrow(input, dim, start, length)` */ (input: Tensor, dim: number, start: number, options: { length: number }): Tensor;
  /** `narrow(input, dim, start, length)` */ (input: Tensor, dim: number, options: { start: number; length: number }): Tensor;
  /** `narrow(input, dim, start, length)` */ (input: Tensor, options: { dim: number; start: number; length: number }): Tensor;
  /** `narrow(input, dim, start, length)` */ (options: { input: Tensor; dim: number; start: number; length: number }): Tensor;
};
export const narrow_copy = operatorFunction('narrow_copy', [["narrow_copy","Tensor input, int dim, int start, int length, *, Tensor? out=null",{"out":"narrow_copy.out"}]]) as {
  /** `narrow_copy(input, dim, start, length, { out = null })` */ (input: Tensor, dim: number, start: number, length: number, options?: { out?: Tensor | null }): Tensor;
  /** `narrow_copy(input, dim, start, length, { out = null })` */ (input: Tensor, dim: number, start: number, options: { length: number; out?: Tensor | null }): Tensor;
  /** `narrow_copy(input, dim, start, length, { out = null })` */ (input: Tensor, dim: number, options: { start: number; length: number; out?: Tensor | null }): Tensor;
  /** `narrow_copy(input, dim, start, length, { out = null })` */ (input: Tensor, options: { dim: number; start: number; length: number; out?: Tensor | null }): Tensor;
  /** `narrow_copy(input, dim, start, length, { out = null })` */ (options: { input: Tensor; dim: number; start: number; length: number; out?: Tensor | null }): Tensor;
};
export const native_channel_shuffle = operatorFunction('native_channel_shuffle', [["native_channel_shuffle","Tensor input, int groups"]]) as {
  /** `native_channel_shuffle(input, groups)` */ (input: Tensor, groups: number): Tensor;
  /** `native_channel_shuffle(input, groups)` */ (input: Tensor, options: { groups: number }): Tensor;
  /** `native_channel_shuffle(input, groups)` */ (options: { input: Tensor; groups: number }): Tensor;
};
export const ne = operatorFunction('ne', [["ne.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"ne.Tensor_out"}],["ne.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"ne.Scalar_out"}]]) as {
  /** `ne(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `ne(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `ne(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `ne(input, other, { out = null })` */ (input: Tensor, other: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `ne(input, other, { out = null })` */ (input: Tensor, options: { other: Scalar; out?: Tensor | null }): Tensor;
  /** `ne(input, other, { out = null })` */ (options: { input: Tensor; other: Scalar; out?: Tensor | null }): Tensor;
};
export const neg = operatorFunction('neg', [["neg","Tensor input, *, Tensor? out=null",{"out":"neg.out"}]]) as {
  /** `neg(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `neg(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const neg_ = operatorFunction('neg_', [["neg_","Tensor input"]]) as {
  /** `neg_(input)` */ (input: Tensor): Tensor;
  /** `neg_(input)` */ (options: { input: Tensor }): Tensor;
};
export const negative = operatorFunction('negative', [["negative","Tensor input, *, Tensor? out=null",{"out":"negative.out"}]]) as {
  /** `negative(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `negative(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const negative_ = operatorFunction('negative_', [["negative_","Tensor input"]]) as {
  /** `negative_(input)` */ (input: Tensor): Tensor;
  /** `negative_(input)` */ (options: { input: Tensor }): Tensor;
};
export const nextafter = operatorFunction('nextafter', [["nextafter","Tensor input, Tensor other, *, Tensor? out=null",{"out":"nextafter.out"}]]) as {
  /** `nextafter(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `nextafter(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `nextafter(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
export const nonzero_static = operatorFunction('nonzero_static', [["nonzero_static","Tensor input, *, int size, int fill_value=-1, Tensor? out=null",{"out":"nonzero_static.out"}]]) as {
  /** `nonzero_static(input, { size, fill_value = -1, out = null })` */ (input: Tensor, options: { size: number; fill_value?: number; out?: Tensor | null }): Tensor;
  /** `nonzero_static(input, { size, fill_value = -1, out = null })` */ (options: { input: Tensor; size: number; fill_value?: number; out?: Tensor | null }): Tensor;
};
export const normal = operatorFunction('normal', [["normal.Tensor_Tensor","Tensor mean, Tensor std, *, Generator? generator=null, Tensor? out=null",{"out":"normal.Tensor_Tensor_out"}],["normal.Tensor_float","Tensor mean, float std=1, *, Generator? generator=null, Tensor? out=null",{"out":"normal.Tensor_float_out"}],["normal.float_Tensor","float mean, Tensor std, *, Generator? generator=null, Tensor? out=null",{"out":"normal.float_Tensor_out"}],["normal.float_float","float mean, float std, int[] size, *, Generator? generator=null, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `normal(mean, std, { generator = null, out = null })` */ (mean: Tensor, std: Tensor, options?: { generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `normal(mean, std, { generator = null, out = null })` */ (mean: Tensor, options: { std: Tensor; generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `normal(mean, std, { generator = null, out = null })` */ (options: { mean: Tensor; std: Tensor; generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `normal(mean, std = 1, { generator = null, out = null })` */ (mean: Tensor, std?: number, options?: { generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `normal(mean, std = 1, { generator = null, out = null })` */ (mean: Tensor, options: { std?: number; generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `normal(mean, std = 1, { generator = null, out = null })` */ (options: { mean: Tensor; std?: number; generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `normal(mean, std, { generator = null, out = null })` */ (mean: number, std: Tensor, options?: { generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `normal(mean, std, { generator = null, out = null })` */ (mean: number, options: { std: Tensor; generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `normal(mean, std, { generator = null, out = null })` */ (options: { mean: number; std: Tensor; generator?: GeneratorBase | null; out?: Tensor | null }): Tensor;
  /** `normal(mean, std, size, { generator = null, dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (mean: number, std: number, size: readonly number[], options?: { generator?: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `normal(mean, std, size, { generator = null, dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (mean: number, std: number, options: { size: readonly number[]; generator?: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `normal(mean, std, size, { generator = null, dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (mean: number, options: { std: number; size: readonly number[]; generator?: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `normal(mean, std, size, { generator = null, dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { mean: number; std: number; size: readonly number[]; generator?: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
export const not_equal = operatorFunction('not_equal', [["not_equal.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"not_equal.Tensor_out"}],["not_equal.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"not_equal.Scalar_out"}]]) as {
  /** `not_equal(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `not_equal(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `not_equal(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `not_equal(input, other, { out = null })` */ (input: Tensor, other: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `not_equal(input, other, { out = null })` */ (input: Tensor, options: { other: Scalar; out?: Tensor | null }): Tensor;
  /** `not_equal(input, other, { out = null })` */ (options: { input: Tensor; other: Scalar; out?: Tensor | null }): Tensor;
};
export const ones = operatorFunction('ones', [["ones","int[] size, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `ones(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (size: readonly number[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `ones(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { size: readonly number[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `ones(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (...size: number[]): Tensor;
  /** `ones(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (...args: [...size: number[], options: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }]): Tensor;
};
export const ones_like = operatorFunction('ones_like', [["ones_like","Tensor input, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"]]) as {
  /** `ones_like(input, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (input: Tensor, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `ones_like(input, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (options: { input: Tensor; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
};
export const orgqr = operatorFunction('orgqr', [["orgqr","Tensor input, Tensor input2, *, Tensor? out=null",{"out":"orgqr.out"}]]) as {
  /** `orgqr(input, input2, { out = null })` */ (input: Tensor, input2: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `orgqr(input, input2, { out = null })` */ (input: Tensor, options: { input2: Tensor; out?: Tensor | null }): Tensor;
  /** `orgqr(input, input2, { out = null })` */ (options: { input: Tensor; input2: Tensor; out?: Tensor | null }): Tensor;
};
export const ormqr = operatorFunction('ormqr', [["ormqr","Tensor input, Tensor input2, Tensor input3, bool left=true, bool transpose=false, *, Tensor? out=null",{"out":"ormqr.out"}]]) as {
  /** `ormqr(input, input2, input3, left = true, transpose = false, { out = null })` */ (input: Tensor, input2: Tensor, input3: Tensor, left?: boolean, transpose?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `ormqr(input, input2, input3, left = true, transpose = false, { out = null })` */ (input: Tensor, input2: Tensor, input3: Tensor, left: boolean, options: { transpose?: boolean; out?: Tensor | null }): Tensor;
  /** `ormqr(input, input2, input3, left = true, transpose = false, { out = null })` */ (input: Tensor, input2: Tensor, input3: Tensor, options: { left?: boolean; transpose?: boolean; out?: Tensor | null }): Tensor;
  /** `ormqr(input, input2, input3, left = true, transpose = false, { out = null })` */ (input: Tensor, input2: Tensor, options: { input3: Tensor; left?: boolean; transpose?: boolean; out?: Tensor | null }): Tensor;
  /** `ormqr(input, input2, input3, left = true, transpose = false, { out = null })` */ (input: Tensor, options: { input2: Tensor; input3: Tensor; left?: boolean; transpose?: boolean; out?: Tensor | null }): Tensor;
  /** `ormqr(input, input2, input3, left = true, transpose = false, { out = null })` */ (options: { input: Tensor; input2: Tensor; input3: Tensor; left?: boolean; transpose?: boolean; out?: Tensor | null }): Tensor;
};
export const outer = operatorFunction('outer', [["outer","Tensor input, Tensor vec2, *, Tensor? out=null",{"out":"outer.out"}]]) as {
  /** `outer(input, vec2, { out = null })` */ (input: Tensor, vec2: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `outer(input, vec2, { out = null })` */ (input: Tensor, options: { vec2: Tensor; out?: Tensor | null }): Tensor;
  /** `outer(input, vec2, { out = null })` */ (options: { input: Tensor; vec2: Tensor; out?: Tensor | null }): Tensor;
};
export const pairwise_distance = operatorFunction('pairwise_distance', [["pairwise_distance","Tensor x1, Tensor x2, float p=2, float eps=1e-06, bool keepdim=false"]]) as {
  /** `pairwise_distance(x1, x2, p = 2, eps = 1e-06, keepdim = false)` */ (x1: Tensor, x2: Tensor, p?: number, eps?: number, keepdim?: boolean): Tensor;
  /** `pairwise_distance(x1, x2, p = 2, eps = 1e-06, keepdim = false)` */ (x1: Tensor, x2: Tensor, p: number, eps: number, options: { keepdim?: boolean }): Tensor;
  /** `pairwise_distance(x1, x2, p = 2, eps = 1e-06, keepdim = false)` */ (x1: Tensor, x2: Tensor, p: number, options: { eps?: number; keepdim?: boolean }): Tensor;
  /** `pairwise_distance(x1, x2, p = 2, eps = 1e-06, keepdim = false)` */ (x1: Tensor, x2: Tensor, options: { p?: number; eps?: number; keepdim?: boolean }): Tensor;
  /** `pairwise_distance(x1, x2, p = 2, eps = 1e-06, keepdim = false)` */ (x1: Tensor, options: { x2: Tensor; p?: number; eps?: number; keepdim?: boolean }): Tensor;
  /** `pairwise_distance(x1, x2, p = 2, eps = 1e-06, keepdim = false)` */ (options: { x1: Tensor; x2: Tensor; p?: number; eps?: number; keepdim?: boolean }): Tensor;
};
export const pdist = operatorFunction('pdist', [["pdist","Tensor input, float p=2"]]) as {
  /** `pdist(input, p = 2)` */ (input: Tensor, p?: number): Tensor;
  /** `pdist(input, p = 2)` */ (input: Tensor, options: { p?: number }): Tensor;
  /** `pdist(input, p = 2)` */ (options: { input: Tensor; p?: number }): Tensor;
};
export const permute = operatorFunction('permute', [["permute","Tensor input, int[] dims"]]) as {
  /** `permute(input, dims)` */ (input: Tensor, dims: readonly number[]): Tensor;
  /** `permute(input, dims)` */ (input: Tensor, options: { dims: readonly number[] }): Tensor;
  /** `permute(input, dims)` */ (options: { input: Tensor; dims: readonly number[] }): Tensor;
};
export const permute_copy = operatorFunction('permute_copy', [["permute_copy","Tensor input, int[] dims"]]) as {
  /** `permute_copy(input, dims)` */ (input: Tensor, dims: readonly number[]): Tensor;
  /** `permute_copy(input, dims)` */ (input: Tensor, options: { dims: readonly number[] }): Tensor;
  /** `permute_copy(input, dims)` */ (options: { input: Tensor; dims: readonly number[] }): Tensor;
};
export const pinverse = operatorFunction('pinverse', [["pinverse","Tensor input, float rcond=1e-15"]]) as {
  /** `pinverse(input, rcond = 1e-15)` */ (input: Tensor, rcond?: number): Tensor;
  /** `pinverse(input, rcond = 1e-15)` */ (input: Tensor, options: { rcond?: number }): Tensor;
  /** `pinverse(input, rcond = 1e-15)` */ (options: { input: Tensor; rcond?: number }): Tensor;
};
export const pixel_shuffle = operatorFunction('pixel_shuffle', [["pixel_shuffle","Tensor input, int upscale_factor"]]) as {
  /** `pixel_shuffle(input, upscale_factor)` */ (input: Tensor, upscale_factor: number): Tensor;
  /** `pixel_shuffle(input, upscale_factor)` */ (input: Tensor, options: { upscale_factor: number }): Tensor;
  /** `pixel_shuffle(input, upscale_factor)` */ (options: { input: Tensor; upscale_factor: number }): Tensor;
};
export const pixel_unshuffle = operatorFunction('pixel_unshuffle', [["pixel_unshuffle","Tensor input, int downscale_factor"]]) as {
  /** `pixel_unshuffle(input, downscale_factor)` */ (input: Tensor, downscale_factor: number): Tensor;
  /** `pixel_unshuffle(input, downscale_factor)` */ (input: Tensor, options: { downscale_factor: number }): Tensor;
  /** `pixel_unshuffle(input, downscale_factor)` */ (options: { input: Tensor; downscale_factor: number }): Tensor;
};
export const poisson = operatorFunction('poisson', [["poisson","Tensor input, Generator? generator=null"]]) as {
  /** `poisson(input, generator = null)` */ (input: Tensor, generator?: GeneratorBase | null): Tensor;
  /** `poisson(input, generator = null)` */ (input: Tensor, options: { generator?: GeneratorBase | null }): Tensor;
  /** `poisson(input, generator = null)` */ (options: { input: Tensor; generator?: GeneratorBase | null }): Tensor;
};
export const polygamma = operatorFunction('polygamma', [["polygamma","int n, Tensor input, *, Tensor? out=null",{"out":"polygamma.out"}]]) as {
  /** `polygamma(n, input, { out = null })` */ (n: number, input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `polygamma(n, input, { out = null })` */ (n: number, options: { input: Tensor; out?: Tensor | null }): Tensor;
  /** `polygamma(n, input, { out = null })` */ (options: { n: number; input: Tensor; out?: Tensor | null }): Tensor;
};
export const positive = operatorFunction('positive', [["positive","Tensor input"]]) as {
  /** `positive(input)` */ (input: Tensor): Tensor;
  /** `positive(input)` */ (options: { input: Tensor }): Tensor;
};
export const pow = operatorFunction('pow', [["pow.Tensor_Tensor","Tensor input, Tensor exponent, *, Tensor? out=null",{"out":"pow.Tensor_Tensor_out"}],["pow.Scalar","Scalar input, Tensor exponent, *, Tensor? out=null",{"out":"pow.Scalar_out"}],["pow.Tensor_Scalar","Tensor input, Scalar exponent, *, Tensor? out=null",{"out":"pow.Tensor_Scalar_out"}]]) as {
  /** `pow(input, exponent, { out = null })` */ (input: Tensor, exponent: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `pow(input, exponent, { out = null })` */ (input: Tensor, options: { exponent: Tensor; out?: Tensor | null }): Tensor;
  /** `pow(input, exponent, { out = null })` */ (options: { input: Tensor; exponent: Tensor; out?: Tensor | null }): Tensor;
  /** `pow(input, exponent, { out = null })` */ (input: Scalar, exponent: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `pow(input, exponent, { out = null })` */ (input: Scalar, options: { exponent: Tensor; out?: Tensor | null }): Tensor;
  /** `pow(input, exponent, { out = null })` */ (options: { input: Scalar; exponent: Tensor; out?: Tensor | null }): Tensor;
  /** `pow(input, exponent, { out = null })` */ (input: Tensor, exponent: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `pow(input, exponent, { out = null })` */ (input: Tensor, options: { exponent: Scalar; out?: Tensor | null }): Tensor;
  /** `pow(input, exponent, { out = null })` */ (options: { input: Tensor; exponent: Scalar; out?: Tensor | null }): Tensor;
};
export const prelu = operatorFunction('prelu', [["prelu","Tensor input, Tensor weight"]]) as {
  /** `prelu(input, weight)` */ (input: Tensor, weight: Tensor): Tensor;
  /** `prelu(input, weight)` */ (input: Tensor, options: { weight: Tensor }): Tensor;
  /** `prelu(input, weight)` */ (options: { input: Tensor; weight: Tensor }): Tensor;
};
export const prod = operatorFunction('prod', [["prod","Tensor input, *, ScalarType? dtype=null"],["prod.dim_int","Tensor input, int dim, bool keepdim=false, *, ScalarType? dtype=null, Tensor? out=null",{"out":"prod.int_out"}]]) as {
  /** `prod(input, { dtype = null })` */ (input: Tensor, options?: { dtype?: DType | null }): Tensor;
  /** `prod(input, { dtype = null })` */ (options: { input: Tensor; dtype?: DType | null }): Tensor;
  /** `prod(input, dim, keepdim = false, { dtype = null, out = null })` */ (input: Tensor, dim: number, keepdim?: boolean, options?: { dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `prod(input, dim, keepdim = false, { dtype = null, out = null })` */ (input: Tensor, dim: number, options: { keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `prod(input, dim, keepdim = false, { dtype = null, out = null })` */ (input: Tensor, options: { dim: number; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `prod(input, dim, keepdim = false, { dtype = null, out = null })` */ (options: { input: Tensor; dim: number; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
};
export const promote_types = operatorFunction('promote_types', [["promote_types","ScalarType type1, ScalarType type2",{"returnsDType":true}]]) as {
  /** `promote_types(type1, type2)` */ (type1: DType, type2: DType): DType;
  /** `promote_types(type1, type2)` */ (type1: DType, options: { type2: DType }): DType;
  /** `promote_types(type1, type2)` */ (options: { type1: DType; type2: DType }): DType;
};
export const quantile = operatorFunction('quantile', [["quantile","Tensor input, Tensor q, int? dim=null, bool keepdim=false, *, str interpolation='linear', Tensor? out=null",{"out":"quantile.out"}],["quantile.scalar","Tensor input, float q, int? dim=null, bool keepdim=false, *, str interpolation='linear', Tensor? out=null",{"out":"quantile.scalar_out"}]]) as {
  /** `quantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })` */ (input: Tensor, q: Tensor, dim?: number | null, keepdim?: boolean, options?: { interpolation?: string; out?: Tensor | null }): Tensor;
  /** `quantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })` */ (input: Tensor, q: Tensor, dim: number | null, options: { keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `quantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })` */ (input: Tensor, q: Tensor, options: { dim?: number | null; keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `quantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })` */ (input: Tensor, options: { q: Tensor; dim?: number | null; keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `quantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })` */ (options: { input: Tensor; q: Tensor; dim?: number | null; keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `quantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })` */ (input: Tensor, q: number, dim?: number | null, keepdim?: boolean, options?: { interpolation?: string; out?: Tensor | null }): Tensor;
  /** `quantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })` */ (input: Tensor, q: number, dim: number | null, options: { keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `quantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })` */ (input: Tensor, q: number, options: { dim?: number | null; keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `quantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })` */ (input: Tensor, options: { q: number; dim?: number | null; keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
  /** `quantile(input, q, dim = null, keepdim = false, { interpolation = 'linear', out = null })` */ (options: { input: Tensor; q: number; dim?: number | null; keepdim?: boolean; interpolation?: string; out?: Tensor | null }): Tensor;
};
export const rad2deg = operatorFunction('rad2deg', [["rad2deg","Tensor input, *, Tensor? out=null",{"out":"rad2deg.out"}]]) as {
  /** `rad2deg(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `rad2deg(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const rad2deg_ = operatorFunction('rad2deg_', [["rad2deg_","Tensor input"]]) as {
  /** `rad2deg_(input)` */ (input: Tensor): Tensor;
  /** `rad2deg_(input)` */ (options: { input: Tensor }): Tensor;
};
export const rand = operatorFunction('rand', [["rand","int[] size, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["rand.generator","int[] size, *, Generator? generator, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `rand(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (size: readonly number[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `rand(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { size: readonly number[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `rand(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (...size: number[]): Tensor;
  /** `rand(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (...args: [...size: number[], options: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }]): Tensor;
  /** `rand(size, { generator, dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (size: readonly number[], options: { generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `rand(size, { generator, dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { size: readonly number[]; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `rand(size, { generator, dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (...args: [...size: number[], options: { generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }]): Tensor;
};
export const rand_like = operatorFunction('rand_like', [["rand_like","Tensor input, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"],["rand_like.generator","Tensor input, *, Generator? generator, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"]]) as {
  /** `rand_like(input, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (input: Tensor, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `rand_like(input, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (options: { input: Tensor; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `rand_like(input, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (input: Tensor, options: { generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `rand_like(input, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (options: { input: Tensor; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
};
export const randint = operatorFunction('randint', [["randint","int high, int[] size, *, ScalarType? dtype=torch.int64, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["randint.generator","int high, int[] size, *, Generator? generator, ScalarType? dtype=torch.int64, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["randint.low","int low, int high, int[] size, *, ScalarType? dtype=torch.int64, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["randint.low_generator","int low, int high, int[] size, *, Generator? generator, ScalarType? dtype=torch.int64, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `randint(high, size, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (high: number, size: readonly number[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(high, size, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (high: number, options: { size: readonly number[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(high, size, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { high: number; size: readonly number[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(high, size, { generator, dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (high: number, size: readonly number[], options: { generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(high, size, { generator, dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (high: number, options: { size: readonly number[]; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(high, size, { generator, dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { high: number; size: readonly number[]; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(low, high, size, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (low: number, high: number, size: readonly number[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(low, high, size, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (low: number, high: number, options: { size: readonly number[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(low, high, size, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (low: number, options: { high: number; size: readonly number[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(low, high, size, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { low: number; high: number; size: readonly number[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(low, high, size, { generator, dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (low: number, high: number, size: readonly number[], options: { generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(low, high, size, { generator, dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (low: number, high: number, options: { size: readonly number[]; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(low, high, size, { generator, dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (low: number, options: { high: number; size: readonly number[]; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randint(low, high, size, { generator, dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { low: number; high: number; size: readonly number[]; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
export const randint_like = operatorFunction('randint_like', [["randint_like.Tensor","Tensor input, Tensor high, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"],["randint_like.Tensor_generator","Tensor input, Tensor high, *, Generator? generator, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"],["randint_like","Tensor input, int high, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"],["randint_like.generator","Tensor input, int high, *, Generator? generator, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"],["randint_like.low_dtype","Tensor input, int low, int high, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"],["randint_like.low_generator_dtype","Tensor input, int low, int high, *, Generator? generator, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"]]) as {
  /** `randint_like(input, high, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (input: Tensor, high: Tensor, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, high, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (input: Tensor, options: { high: Tensor; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, high, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (options: { input: Tensor; high: Tensor; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, high, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (input: Tensor, high: Tensor, options: { generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, high, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (input: Tensor, options: { high: Tensor; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, high, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (options: { input: Tensor; high: Tensor; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, high, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (input: Tensor, high: number, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, high, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (input: Tensor, options: { high: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, high, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (options: { input: Tensor; high: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, high, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (input: Tensor, high: number, options: { generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, high, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (input: Tensor, options: { high: number; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, high, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (options: { input: Tensor; high: number; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, low, high, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (input: Tensor, low: number, high: number, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, low, high, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (input: Tensor, low: number, options: { high: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, low, high, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (input: Tensor, options: { low: number; high: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, low, high, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (options: { input: Tensor; low: number; high: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, low, high, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (input: Tensor, low: number, high: number, options: { generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, low, high, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (input: Tensor, low: number, options: { high: number; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, low, high, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (input: Tensor, options: { low: number; high: number; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randint_like(input, low, high, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (options: { input: Tensor; low: number; high: number; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
};
export const randn = operatorFunction('randn', [["randn","int[] size, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["randn.generator","int[] size, *, Generator? generator, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `randn(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (size: readonly number[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randn(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { size: readonly number[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randn(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (...size: number[]): Tensor;
  /** `randn(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (...args: [...size: number[], options: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }]): Tensor;
  /** `randn(size, { generator, dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (size: readonly number[], options: { generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randn(size, { generator, dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { size: readonly number[]; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randn(size, { generator, dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (...args: [...size: number[], options: { generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }]): Tensor;
};
export const randn_like = operatorFunction('randn_like', [["randn_like","Tensor input, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"],["randn_like.generator","Tensor input, *, Generator? generator, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"]]) as {
  /** `randn_like(input, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (input: Tensor, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randn_like(input, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (options: { input: Tensor; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randn_like(input, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (input: Tensor, options: { generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `randn_like(input, { generator, dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (options: { input: Tensor; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
};
export const randperm = operatorFunction('randperm', [["randperm","int n, *, ScalarType? dtype=torch.int64, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"],["randperm.generator","int n, *, Generator? generator, ScalarType? dtype=torch.int64, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `randperm(n, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (n: number, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randperm(n, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { n: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randperm(n, { generator, dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (n: number, options: { generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `randperm(n, { generator, dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { n: number; generator: GeneratorBase | null; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
export const ravel = operatorFunction('ravel', [["ravel","Tensor input"]]) as {
  /** `ravel(input)` */ (input: Tensor): Tensor;
  /** `ravel(input)` */ (options: { input: Tensor }): Tensor;
};
export const real = operatorFunction('real', [["real","Tensor input"]]) as {
  /** `real(input)` */ (input: Tensor): Tensor;
  /** `real(input)` */ (options: { input: Tensor }): Tensor;
};
export const reciprocal = operatorFunction('reciprocal', [["reciprocal","Tensor input, *, Tensor? out=null",{"out":"reciprocal.out"}]]) as {
  /** `reciprocal(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `reciprocal(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const reciprocal_ = operatorFunction('reciprocal_', [["reciprocal_","Tensor input"]]) as {
  /** `reciprocal_(input)` */ (input: Tensor): Tensor;
  /** `reciprocal_(input)` */ (options: { input: Tensor }): Tensor;
};
export const relu = operatorFunction('relu', [["relu","Tensor input"]]) as {
  /** `relu(input)` */ (input: Tensor): Tensor;
  /** `relu(input)` */ (options: { input: Tensor }): Tensor;
};
export const relu_ = operatorFunction('relu_', [["relu_","Tensor input"]]) as {
  /** `relu_(input)` */ (input: Tensor): Tensor;
  /** `relu_(input)` */ (options: { input: Tensor }): Tensor;
};
export const remainder = operatorFunction('remainder', [["remainder.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"remainder.Tensor_out"}],["remainder.Scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"remainder.Scalar_out"}],["remainder.Scalar_Tensor","Scalar input, Tensor other"]]) as {
  /** `remainder(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `remainder(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `remainder(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `remainder(input, other, { out = null })` */ (input: Tensor, other: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `remainder(input, other, { out = null })` */ (input: Tensor, options: { other: Scalar; out?: Tensor | null }): Tensor;
  /** `remainder(input, other, { out = null })` */ (options: { input: Tensor; other: Scalar; out?: Tensor | null }): Tensor;
  /** `remainder(input, other)` */ (input: Scalar, other: Tensor): Tensor;
  /** `remainder(input, other)` */ (input: Scalar, options: { other: Tensor }): Tensor;
  /** `remainder(input, other)` */ (options: { input: Scalar; other: Tensor }): Tensor;
};
export const renorm = operatorFunction('renorm', [["renorm","Tensor input, Scalar p, int dim, Scalar maxnorm, *, Tensor? out=null",{"out":"renorm.out"}]]) as {
  /** `renorm(input, p, dim, maxnorm, { out = null })` */ (input: Tensor, p: Scalar, dim: number, maxnorm: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `renorm(input, p, dim, maxnorm, { out = null })` */ (input: Tensor, p: Scalar, dim: number, options: { maxnorm: Scalar; out?: Tensor | null }): Tensor;
  /** `renorm(input, p, dim, maxnorm, { out = null })` */ (input: Tensor, p: Scalar, options: { dim: number; maxnorm: Scalar; out?: Tensor | null }): Tensor;
  /** `renorm(input, p, dim, maxnorm, { out = null })` */ (input: Tensor, options: { p: Scalar; dim: number; maxnorm: Scalar; out?: Tensor | null }): Tensor;
  /** `renorm(input, p, dim, maxnorm, { out = null })` */ (options: { input: Tensor; p: Scalar; dim: number; maxnorm: Scalar; out?: Tensor | null }): Tensor;
};
export const repeat_interleave = operatorFunction('repeat_interleave', [["repeat_interleave.self_Tensor","Tensor input, Tensor repeats, int? dim=null, *, int? output_size=null"],["repeat_interleave.Tensor","Tensor repeats, *, int? output_size=null"],["repeat_interleave.self_int","Tensor input, int repeats, int? dim=null, *, int? output_size=null"]]) as {
  /** `repeat_interleave(input, repeats, dim = null, { output_size = null })` */ (input: Tensor, repeats: Tensor, dim?: number | null, options?: { output_size?: number | null }): Tensor;
  /** `repeat_interleave(input, repeats, dim = null, { output_size = null })` */ (input: Tensor, repeats: Tensor, options: { dim?: number | null; output_size?: number | null }): Tensor;
  /** `repeat_interleave(input, repeats, dim = null, { output_size = null })` */ (input: Tensor, options: { repeats: Tensor; dim?: number | null; output_size?: number | null }): Tensor;
  /** `repeat_interleave(input, repeats, dim = null, { output_size = null })` */ (options: { input: Tensor; repeats: Tensor; dim?: number | null; output_size?: number | null }): Tensor;
  /** `repeat_interleave(repeats, { output_size = null })` */ (repeats: Tensor, options?: { output_size?: number | null }): Tensor;
  /** `repeat_interleave(repeats, { output_size = null })` */ (options: { repeats: Tensor; output_size?: number | null }): Tensor;
  /** `repeat_interleave(input, repeats, dim = null, { output_size = null })` */ (input: Tensor, repeats: number, dim?: number | null, options?: { output_size?: number | null }): Tensor;
  /** `repeat_interleave(input, repeats, dim = null, { output_size = null })` */ (input: Tensor, repeats: number, options: { dim?: number | null; output_size?: number | null }): Tensor;
  /** `repeat_interleave(input, repeats, dim = null, { output_size = null })` */ (input: Tensor, options: { repeats: number; dim?: number | null; output_size?: number | null }): Tensor;
  /** `repeat_interleave(input, repeats, dim = null, { output_size = null })` */ (options: { input: Tensor; repeats: number; dim?: number | null; output_size?: number | null }): Tensor;
};
export const reshape = operatorFunction('reshape', [["reshape","Tensor input, int[] shape"]]) as {
  /** `reshape(input, shape)` */ (input: Tensor, shape: readonly number[]): Tensor;
  /** `reshape(input, shape)` */ (input: Tensor, options: { shape: readonly number[] }): Tensor;
  /** `reshape(input, shape)` */ (options: { input: Tensor; shape: readonly number[] }): Tensor;
};
export const resolve_conj = operatorFunction('resolve_conj', [["resolve_conj","Tensor input"]]) as {
  /** `resolve_conj(input)` */ (input: Tensor): Tensor;
  /** `resolve_conj(input)` */ (options: { input: Tensor }): Tensor;
};
export const resolve_neg = operatorFunction('resolve_neg', [["resolve_neg","Tensor input"]]) as {
  /** `resolve_neg(input)` */ (input: Tensor): Tensor;
  /** `resolve_neg(input)` */ (options: { input: Tensor }): Tensor;
};
export const result_type = operatorFunction('result_type', [["result_type.Tensor","Tensor tensor, Tensor other",{"returnsDType":true}],["result_type.Scalar","Tensor tensor, Scalar other",{"returnsDType":true}],["result_type.Scalar_Tensor","Scalar scalar, Tensor tensor",{"returnsDType":true}],["result_type.Scalar_Scalar","Scalar scalar1, Scalar scalar2",{"returnsDType":true}]]) as {
  /** `result_type(tensor, other)` */ (tensor: Tensor, other: Tensor): DType;
  /** `result_type(tensor, other)` */ (tensor: Tensor, options: { other: Tensor }): DType;
  /** `result_type(tensor, other)` */ (options: { tensor: Tensor; other: Tensor }): DType;
  /** `result_type(tensor, other)` */ (tensor: Tensor, other: Scalar): DType;
  /** `result_type(tensor, other)` */ (tensor: Tensor, options: { other: Scalar }): DType;
  /** `result_type(tensor, other)` */ (options: { tensor: Tensor; other: Scalar }): DType;
  /** `result_type(scalar, tensor)` */ (scalar: Scalar, tensor: Tensor): DType;
  /** `result_type(scalar, tensor)` */ (scalar: Scalar, options: { tensor: Tensor }): DType;
  /** `result_type(scalar, tensor)` */ (options: { scalar: Scalar; tensor: Tensor }): DType;
  /** `result_type(scalar1, scalar2)` */ (scalar1: Scalar, scalar2: Scalar): DType;
  /** `result_type(scalar1, scalar2)` */ (scalar1: Scalar, options: { scalar2: Scalar }): DType;
  /** `result_type(scalar1, scalar2)` */ (options: { scalar1: Scalar; scalar2: Scalar }): DType;
};
export const roll = operatorFunction('roll', [["roll","Tensor input, int[1] shifts, int[1] dims=[]"]]) as {
  /** `roll(input, shifts, dims = [])` */ (input: Tensor, shifts: number | readonly number[], dims?: number | readonly number[]): Tensor;
  /** `roll(input, shifts, dims = [])` */ (input: Tensor, shifts: number | readonly number[], options: { dims?: number | readonly number[] }): Tensor;
  /** `roll(input, shifts, dims = [])` */ (input: Tensor, options: { shifts: number | readonly number[]; dims?: number | readonly number[] }): Tensor;
  /** `roll(input, shifts, dims = [])` */ (options: { input: Tensor; shifts: number | readonly number[]; dims?: number | readonly number[] }): Tensor;
};
export const rot90 = operatorFunction('rot90', [["rot90","Tensor input, int k=1, int[] dims=[0,1]"]]) as {
  /** `rot90(input, k = 1, dims = [0,1])` */ (input: Tensor, k?: number, dims?: readonly number[]): Tensor;
  /** `rot90(input, k = 1, dims = [0,1])` */ (input: Tensor, k: number, options: { dims?: readonly number[] }): Tensor;
  /** `rot90(input, k = 1, dims = [0,1])` */ (input: Tensor, options: { k?: number; dims?: readonly number[] }): Tensor;
  /** `rot90(input, k = 1, dims = [0,1])` */ (options: { input: Tensor; k?: number; dims?: readonly number[] }): Tensor;
};
export const round = operatorFunction('round', [["round","Tensor input, *, Tensor? out=null",{"out":"round.out"}],["round.decimals","Tensor input, *, int decimals, Tensor? out=null",{"out":"round.decimals_out"}]]) as {
  /** `round(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `round(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
  /** `round(input, { decimals, out = null })` */ (input: Tensor, options: { decimals: number; out?: Tensor | null }): Tensor;
  /** `round(input, { decimals, out = null })` */ (options: { input: Tensor; decimals: number; out?: Tensor | null }): Tensor;
};
export const round_ = operatorFunction('round_', [["round_","Tensor input"],["round_.decimals","Tensor input, *, int decimals"]]) as {
  /** `round_(input)` */ (input: Tensor): Tensor;
  /** `round_(input)` */ (options: { input: Tensor }): Tensor;
  /** `round_(input, { decimals })` */ (input: Tensor, options: { decimals: number }): Tensor;
  /** `round_(input, { decimals })` */ (options: { input: Tensor; decimals: number }): Tensor;
};
export const row_stack = operatorFunction('row_stack', [["row_stack","Tensor[] tensors, *, Tensor? out=null",{"out":"row_stack.out"}]]) as {
  /** `row_stack(tensors, { out = null })` */ (tensors: readonly Tensor[], options?: { out?: Tensor | null }): Tensor;
  /** `row_stack(tensors, { out = null })` */ (options: { tensors: readonly Tensor[]; out?: Tensor | null }): Tensor;
};
export const rrelu_ = operatorFunction('rrelu_', [["rrelu_","Tensor input, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=false, Generator? generator=null"]]) as {
  /** `rrelu_(input, lower = 0.125, upper = 0.3333333333333333, training = false, generator = null)` */ (input: Tensor, lower?: Scalar, upper?: Scalar, training?: boolean, generator?: GeneratorBase | null): Tensor;
  /** `rrelu_(input, lower = 0.125, upper = 0.3333333333333333, training = false, generator = null)` */ (input: Tensor, lower: Scalar, upper: Scalar, training: boolean, options: { generator?: GeneratorBase | null }): Tensor;
  /** `rrelu_(input, lower = 0.125, upper = 0.3333333333333333, training = false, generator = null)` */ (input: Tensor, lower: Scalar, upper: Scalar, options: { training?: boolean; generator?: GeneratorBase | null }): Tensor;
  /** `rrelu_(input, lower = 0.125, upper = 0.3333333333333333, training = false, generator = null)` */ (input: Tensor, lower: Scalar, options: { upper?: Scalar; training?: boolean; generator?: GeneratorBase | null }): Tensor;
  /** `rrelu_(input, lower = 0.125, upper = 0.3333333333333333, training = false, generator = null)` */ (input: Tensor, options: { lower?: Scalar; upper?: Scalar; training?: boolean; generator?: GeneratorBase | null }): Tensor;
  /** `rrelu_(input, lower = 0.125, upper = 0.3333333333333333, training = false, generator = null)` */ (options: { input: Tensor; lower?: Scalar; upper?: Scalar; training?: boolean; generator?: GeneratorBase | null }): Tensor;
};
export const rsqrt = operatorFunction('rsqrt', [["rsqrt","Tensor input, *, Tensor? out=null",{"out":"rsqrt.out"}]]) as {
  /** `rsqrt(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `rsqrt(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const rsqrt_ = operatorFunction('rsqrt_', [["rsqrt_","Tensor input"]]) as {
  /** `rsqrt_(input)` */ (input: Tensor): Tensor;
  /** `rsqrt_(input)` */ (options: { input: Tensor }): Tensor;
};
export const rsub = operatorFunction('rsub', [["rsub.Tensor","Tensor input, Tensor other, *, Scalar alpha=1"],["rsub.Scalar","Tensor input, Scalar other, Scalar alpha=1"]]) as {
  /** `rsub(input, other, { alpha = 1 })` */ (input: Tensor, other: Tensor, options?: { alpha?: Scalar }): Tensor;
  /** `rsub(input, other, { alpha = 1 })` */ (input: Tensor, options: { other: Tensor; alpha?: Scalar }): Tensor;
  /** `rsub(input, other, { alpha = 1 })` */ (options: { input: Tensor; other: Tensor; alpha?: Scalar }): Tensor;
  /** `rsub(input, other, alpha = 1)` */ (input: Tensor, other: Scalar, alpha?: Scalar): Tensor;
  /** `rsub(input, other, alpha = 1)` */ (input: Tensor, other: Scalar, options: { alpha?: Scalar }): Tensor;
  /** `rsub(input, other, alpha = 1)` */ (input: Tensor, options: { other: Scalar; alpha?: Scalar }): Tensor;
  /** `rsub(input, other, alpha = 1)` */ (options: { input: Tensor; other: Scalar; alpha?: Scalar }): Tensor;
};
export const scalar_tensor = operatorFunction('scalar_tensor', [["scalar_tensor","Scalar s, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `scalar_tensor(s, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (s: Scalar, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `scalar_tensor(s, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { s: Scalar; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
export const scatter = operatorFunction('scatter', [["scatter.src","Tensor input, int dim, Tensor index, Tensor src, *, Tensor? out=null",{"out":"scatter.src_out"}],["scatter.reduce","Tensor input, int dim, Tensor index, Tensor src, *, str reduce, Tensor? out=null",{"out":"scatter.reduce_out"}],["scatter.value","Tensor input, int dim, Tensor index, Scalar value, *, Tensor? out=null",{"out":"scatter.value_out"}],["scatter.value_reduce","Tensor input, int dim, Tensor index, Scalar value, *, str reduce, Tensor? out=null",{"out":"scatter.value_reduce_out"}]]) as {
  /** `scatter(input, dim, index, src, { out = null })` */ (input: Tensor, dim: number, index: Tensor, src: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, src, { out = null })` */ (input: Tensor, dim: number, index: Tensor, options: { src: Tensor; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, src, { out = null })` */ (input: Tensor, dim: number, options: { index: Tensor; src: Tensor; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, src, { out = null })` */ (input: Tensor, options: { dim: number; index: Tensor; src: Tensor; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, src, { out = null })` */ (options: { input: Tensor; dim: number; index: Tensor; src: Tensor; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, src, { reduce, out = null })` */ (input: Tensor, dim: number, index: Tensor, src: Tensor, options: { reduce: string; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, src, { reduce, out = null })` */ (input: Tensor, dim: number, index: Tensor, options: { src: Tensor; reduce: string; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, src, { reduce, out = null })` */ (input: Tensor, dim: number, options: { index: Tensor; src: Tensor; reduce: string; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, src, { reduce, out = null })` */ (input: Tensor, options: { dim: number; index: Tensor; src: Tensor; reduce: string; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, src, { reduce, out = null })` */ (options: { input: Tensor; dim: number; index: Tensor; src: Tensor; reduce: string; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, value, { out = null })` */ (input: Tensor, dim: number, index: Tensor, value: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, value, { out = null })` */ (input: Tensor, dim: number, index: Tensor, options: { value: Scalar; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, value, { out = null })` */ (input: Tensor, dim: number, options: { index: Tensor; value: Scalar; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, value, { out = null })` */ (input: Tensor, options: { dim: number; index: Tensor; value: Scalar; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, value, { out = null })` */ (options: { input: Tensor; dim: number; index: Tensor; value: Scalar; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, value, { reduce, out = null })` */ (input: Tensor, dim: number, index: Tensor, value: Scalar, options: { reduce: string; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, value, { reduce, out = null })` */ (input: Tensor, dim: number, index: Tensor, options: { value: Scalar; reduce: string; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, value, { reduce, out = null })` */ (input: Tensor, dim: number, options: { index: Tensor; value: Scalar; reduce: string; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, value, { reduce, out = null })` */ (input: Tensor, options: { dim: number; index: Tensor; value: Scalar; reduce: string; out?: Tensor | null }): Tensor;
  /** `scatter(input, dim, index, value, { reduce, out = null })` */ (options: { input: Tensor; dim: number; index: Tensor; value: Scalar; reduce: string; out?: Tensor | null }): Tensor;
};
export const scatter_add = operatorFunction('scatter_add', [["scatter_add","Tensor input, int dim, Tensor index, Tensor src, *, Tensor? out=null",{"out":"scatter_add.out"}]]) as {
  /** `scatter_add(input, dim, index, src, { out = null })` */ (input: Tensor, dim: number, index: Tensor, src: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `scatter_add(input, dim, index, src, { out = null })` */ (input: Tensor, dim: number, index: Tensor, options: { src: Tensor; out?: Tensor | null }): Tensor;
  /** `scatter_add(input, dim, index, src, { out = null })` */ (input: Tensor, dim: number, options: { index: Tensor; src: Tensor; out?: Tensor | null }): Tensor;
  /** `scatter_add(input, dim, index, src, { out = null })` */ (input: Tensor, options: { dim: number; index: Tensor; src: Tensor; out?: Tensor | null }): Tensor;
  /** `scatter_add(input, dim, index, src, { out = null })` */ (options: { input: Tensor; dim: number; index: Tensor; src: Tensor; out?: Tensor | null }): Tensor;
};
export const scatter_reduce = operatorFunction('scatter_reduce', [["scatter_reduce.two","Tensor input, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=true, Tensor? out=null",{"out":"scatter_reduce.two_out"}]]) as {
  /** `scatter_reduce(input, dim, index, src, reduce, { include_self = true, out = null })` */ (input: Tensor, dim: number, index: Tensor, src: Tensor, reduce: string, options?: { include_self?: boolean; out?: Tensor | null }): Tensor;
  /** `scatter_reduce(input, dim, index, src, reduce, { include_self = true, out = null })` */ (input: Tensor, dim: number, index: Tensor, src: Tensor, options: { reduce: string; include_self?: boolean; out?: Tensor | null }): Tensor;
  /** `scatter_reduce(input, dim, index, src, reduce, { include_self = true, out = null })` */ (input: Tensor, dim: number, index: Tensor, options: { src: Tensor; reduce: string; include_self?: boolean; out?: Tensor | null }): Tensor;
  /** `scatter_reduce(input, dim, index, src, reduce, { include_self = true, out = null })` */ (input: Tensor, dim: number, options: { index: Tensor; src: Tensor; reduce: string; include_self?: boolean; out?: Tensor | null }): Tensor;
  /** `scatter_reduce(input, dim, index, src, reduce, { include_self = true, out = null })` */ (input: Tensor, options: { dim: number; index: Tensor; src: Tensor; reduce: string; include_self?: boolean; out?: Tensor | null }): Tensor;
  /** `scatter_reduce(input, dim, index, src, reduce, { include_self = true, out = null })` */ (options: { input: Tensor; dim: number; index: Tensor; src: Tensor; reduce: string; include_self?: boolean; out?: Tensor | null }): Tensor;
};
export const searchsorted = operatorFunction('searchsorted', [["searchsorted.Tensor","Tensor sorted_sequence, Tensor input, *, bool out_int32=false, bool right=false, str? side=null, Tensor? sorter=null, Tensor? out=null",{"out":"searchsorted.Tensor_out"}],["searchsorted.Scalar","Tensor sorted_sequence, Scalar input, *, bool out_int32=false, bool right=false, str? side=null, Tensor? sorter=null, Tensor? out=null",{"out":"searchsorted.Scalar_out"}]]) as {
  /** `searchsorted(sorted_sequence, input, { out_int32 = false, right = false, side = null, sorter = null, out = null })` */ (sorted_sequence: Tensor, input: Tensor, options?: { out_int32?: boolean; right?: boolean; side?: string | null; sorter?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `searchsorted(sorted_sequence, input, { out_int32 = false, right = false, side = null, sorter = null, out = null })` */ (sorted_sequence: Tensor, options: { input: Tensor; out_int32?: boolean; right?: boolean; side?: string | null; sorter?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `searchsorted(sorted_sequence, input, { out_int32 = false, right = false, side = null, sorter = null, out = null })` */ (options: { sorted_sequence: Tensor; input: Tensor; out_int32?: boolean; right?: boolean; side?: string | null; sorter?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `searchsorted(sorted_sequence, input, { out_int32 = false, right = false, side = null, sorter = null, out = null })` */ (sorted_sequence: Tensor, input: Scalar, options?: { out_int32?: boolean; right?: boolean; side?: string | null; sorter?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `searchsorted(sorted_sequence, input, { out_int32 = false, right = false, side = null, sorter = null, out = null })` */ (sorted_sequence: Tensor, options: { input: Scalar; out_int32?: boolean; right?: boolean; side?: string | null; sorter?: Tensor | null; out?: Tensor | null }): Tensor;
  /** `searchsorted(sorted_sequence, input, { out_int32 = false, right = false, side = null, sorter = null, out = null })` */ (options: { sorted_sequence: Tensor; input: Scalar; out_int32?: boolean; right?: boolean; side?: string | null; sorter?: Tensor | null; out?: Tensor | null }): Tensor;
};
export const segment_reduce = operatorFunction('segment_reduce', [["segment_reduce","Tensor data, str reduce, *, Tensor? lengths=null, Tensor? indices=null, Tensor? offsets=null, int axis=0, bool unsafe=false, Scalar? initial=null"]]) as {
  /** `segment_reduce(data, reduce, { lengths = null, indices = null, offsets = null, axis = 0, unsafe = false, initial = null })` */ (data: Tensor, reduce: string, options?: { lengths?: Tensor | null; indices?: Tensor | null; offsets?: Tensor | null; axis?: number; unsafe?: boolean; initial?: Scalar | null }): Tensor;
  /** `segment_reduce(data, reduce, { lengths = null, indices = null, offsets = null, axis = 0, unsafe = false, initial = null })` */ (data: Tensor, options: { reduce: string; lengths?: Tensor | null; indices?: Tensor | null; offsets?: Tensor | null; axis?: number; unsafe?: boolean; initial?: Scalar | null }): Tensor;
  /** `segment_reduce(data, reduce, { lengths = null, indices = null, offsets = null, axis = 0, unsafe = false, initial = null })` */ (options: { data: Tensor; reduce: string; lengths?: Tensor | null; indices?: Tensor | null; offsets?: Tensor | null; axis?: number; unsafe?: boolean; initial?: Scalar | null }): Tensor;
};
export const select = operatorFunction('select', [["select.int","Tensor input, int dim, int index"]]) as {
  /** `select(input, dim, index)` */ (input: Tensor, dim: number, index: number): Tensor;
  /** `select(input, dim, index)` */ (input: Tensor, dim: number, options: { index: number }): Tensor;
  /** `select(input, dim, index)` */ (input: Tensor, options: { dim: number; index: number }): Tensor;
  /** `select(input, dim, index)` */ (options: { input: Tensor; dim: number; index: number }): Tensor;
};
export const select_copy = operatorFunction('select_copy', [["select_copy.int","Tensor input, int dim, int index"]]) as {
  /** `select_copy(input, dim, index)` */ (input: Tensor, dim: number, index: number): Tensor;
  /** `select_copy(input, dim, index)` */ (input: Tensor, dim: number, options: { index: number }): Tensor;
  /** `select_copy(input, dim, index)` */ (input: Tensor, options: { dim: number; index: number }): Tensor;
  /** `select_copy(input, dim, index)` */ (options: { input: Tensor; dim: number; index: number }): Tensor;
};
export const select_scatter = operatorFunction('select_scatter', [["select_scatter","Tensor input, Tensor src, int dim, int index"]]) as {
  /** `select_scatter(input, src, dim, index)` */ (input: Tensor, src: Tensor, dim: number, index: number): Tensor;
  /** `select_scatter(input, src, dim, index)` */ (input: Tensor, src: Tensor, dim: number, options: { index: number }): Tensor;
  /** `select_scatter(input, src, dim, index)` */ (input: Tensor, src: Tensor, options: { dim: number; index: number }): Tensor;
  /** `select_scatter(input, src, dim, index)` */ (input: Tensor, options: { src: Tensor; dim: number; index: number }): Tensor;
  /** `select_scatter(input, src, dim, index)` */ (options: { input: Tensor; src: Tensor; dim: number; index: number }): Tensor;
};
export const selu = operatorFunction('selu', [["selu","Tensor input"]]) as {
  /** `selu(input)` */ (input: Tensor): Tensor;
  /** `selu(input)` */ (options: { input: Tensor }): Tensor;
};
export const selu_ = operatorFunction('selu_', [["selu_","Tensor input"]]) as {
  /** `selu_(input)` */ (input: Tensor): Tensor;
  /** `selu_(input)` */ (options: { input: Tensor }): Tensor;
};
export const sgn = operatorFunction('sgn', [["sgn","Tensor input, *, Tensor? out=null",{"out":"sgn.out"}]]) as {
  /** `sgn(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `sgn(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const sigmoid = operatorFunction('sigmoid', [["sigmoid","Tensor input, *, Tensor? out=null",{"out":"sigmoid.out"}]]) as {
  /** `sigmoid(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `sigmoid(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const sigmoid_ = operatorFunction('sigmoid_', [["sigmoid_","Tensor input"]]) as {
  /** `sigmoid_(input)` */ (input: Tensor): Tensor;
  /** `sigmoid_(input)` */ (options: { input: Tensor }): Tensor;
};
export const sign = operatorFunction('sign', [["sign","Tensor input, *, Tensor? out=null",{"out":"sign.out"}]]) as {
  /** `sign(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `sign(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const signbit = operatorFunction('signbit', [["signbit","Tensor input, *, Tensor? out=null",{"out":"signbit.out"}]]) as {
  /** `signbit(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `signbit(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const sin = operatorFunction('sin', [["sin","Tensor input, *, Tensor? out=null",{"out":"sin.out"}]]) as {
  /** `sin(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `sin(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const sin_ = operatorFunction('sin_', [["sin_","Tensor input"]]) as {
  /** `sin_(input)` */ (input: Tensor): Tensor;
  /** `sin_(input)` */ (options: { input: Tensor }): Tensor;
};
export const sinc = operatorFunction('sinc', [["sinc","Tensor input, *, Tensor? out=null",{"out":"sinc.out"}]]) as {
  /** `sinc(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `sinc(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const sinc_ = operatorFunction('sinc_', [["sinc_","Tensor input"]]) as {
  /** `sinc_(input)` */ (input: Tensor): Tensor;
  /** `sinc_(input)` */ (options: { input: Tensor }): Tensor;
};
export const sinh = operatorFunction('sinh', [["sinh","Tensor input, *, Tensor? out=null",{"out":"sinh.out"}]]) as {
  /** `sinh(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `sinh(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const sinh_ = operatorFunction('sinh_', [["sinh_","Tensor input"]]) as {
  /** `sinh_(input)` */ (input: Tensor): Tensor;
  /** `sinh_(input)` */ (options: { input: Tensor }): Tensor;
};
export const slice_copy = operatorFunction('slice_copy', [["slice_copy.Tensor","Tensor input, int dim=0, int? start=null, int? end=null, int step=1"]]) as {
  /** `slice_copy(input, dim = 0, start = null, end = null, step = 1)` */ (input: Tensor, dim?: number, start?: number | null, end?: number | null, step?: number): Tensor;
  /** `slice_copy(input, dim = 0, start = null, end = null, step = 1)` */ (input: Tensor, dim: number, start: number | null, end: number | null, options: { step?: number }): Tensor;
  /** `slice_copy(input, dim = 0, start = null, end = null, step = 1)` */ (input: Tensor, dim: number, start: number | null, options: { end?: number | null; step?: number }): Tensor;
  /** `slice_copy(input, dim = 0, start = null, end = null, step = 1)` */ (input: Tensor, dim: number, options: { start?: number | null; end?: number | null; step?: number }): Tensor;
  /** `slice_copy(input, dim = 0, start = null, end = null, step = 1)` */ (input: Tensor, options: { dim?: number; start?: number | null; end?: number | null; step?: number }): Tensor;
  /** `slice_copy(input, dim = 0, start = null, end = null, step = 1)` */ (options: { input: Tensor; dim?: number; start?: number | null; end?: number | null; step?: number }): Tensor;
};
export const slice_scatter = operatorFunction('slice_scatter', [["slice_scatter","Tensor input, Tensor src, int dim=0, int? start=null, int? end=null, int step=1"]]) as {
  /** `slice_scatter(input, src, dim = 0, start = null, end = null, step = 1)` */ (input: Tensor, src: Tensor, dim?: number, start?: number | null, end?: number | null, step?: number): Tensor;
  /** `slice_scatter(input, src, dim = 0, start = null, end = null, step = 1)` */ (input: Tensor, src: Tensor, dim: number, start: number | null, end: number | null, options: { step?: number }): Tensor;
  /** `slice_scatter(input, src, dim = 0, start = null, end = null, step = 1)` */ (input: Tensor, src: Tensor, dim: number, start: number | null, options: { end?: number | null; step?: number }): Tensor;
  /** `slice_scatter(input, src, dim = 0, start = null, end = null, step = 1)` */ (input: Tensor, src: Tensor, dim: number, options: { start?: number | null; end?: number | null; step?: number }): Tensor;
  /** `slice_scatter(input, src, dim = 0, start = null, end = null, step = 1)` */ (input: Tensor, src: Tensor, options: { dim?: number; start?: number | null; end?: number | null; step?: number }): Tensor;
  /** `slice_scatter(input, src, dim = 0, start = null, end = null, step = 1)` */ (input: Tensor, options: { src: Tensor; dim?: number; start?: number | null; end?: number | null; step?: number }): Tensor;
  /** `slice_scatter(input, src, dim = 0, start = null, end = null, step = 1)` */ (options: { input: Tensor; src: Tensor; dim?: number; start?: number | null; end?: number | null; step?: number }): Tensor;
};
export const slogdet = operatorFunction('slogdet', [["slogdet","Tensor input, *, Tensor[]? out=null",{"out":"slogdet.out","fields":["sign","logabsdet"]}]]) as {
  /** `slogdet(input, { out = null })` */ (input: Tensor, options?: { out?: readonly Tensor[] | null }): NamedTensors<['sign', 'logabsdet']>;
  /** `slogdet(input, { out = null })` */ (options: { input: Tensor; out?: readonly Tensor[] | null }): NamedTensors<['sign', 'logabsdet']>;
};
export const softmax = operatorFunction('softmax', [["softmax.int","Tensor input, int dim, ScalarType? dtype=null, *, Tensor? out=null",{"out":"softmax.int_out"}]]) as {
  /** `softmax(input, dim, dtype = null, { out = null })` */ (input: Tensor, dim: number, dtype?: DType | null, options?: { out?: Tensor | null }): Tensor;
  /** `softmax(input, dim, dtype = null, { out = null })` */ (input: Tensor, dim: number, options: { dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `softmax(input, dim, dtype = null, { out = null })` */ (input: Tensor, options: { dim: number; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `softmax(input, dim, dtype = null, { out = null })` */ (options: { input: Tensor; dim: number; dtype?: DType | null; out?: Tensor | null }): Tensor;
};
export const sort = operatorFunction('sort', [["sort","Tensor input, int dim=-1, bool descending=false, *, Tensor[]? out=null",{"out":"sort.values","fields":["values","indices"]}],["sort.stable","Tensor input, *, bool? stable, int dim=-1, bool descending=false, Tensor[]? out=null",{"out":"sort.values_stable","fields":["values","indices"]}]]) as {
  /** `sort(input, dim = -1, descending = false, { out = null })` */ (input: Tensor, dim?: number, descending?: boolean, options?: { out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `sort(input, dim = -1, descending = false, { out = null })` */ (input: Tensor, dim: number, options: { descending?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `sort(input, dim = -1, descending = false, { out = null })` */ (input: Tensor, options: { dim?: number; descending?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `sort(input, dim = -1, descending = false, { out = null })` */ (options: { input: Tensor; dim?: number; descending?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `sort(input, { stable, dim = -1, descending = false, out = null })` */ (input: Tensor, options: { stable: boolean | null; dim?: number; descending?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `sort(input, { stable, dim = -1, descending = false, out = null })` */ (options: { input: Tensor; stable: boolean | null; dim?: number; descending?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
};
export const split_copy = operatorFunction('split_copy', [["split_copy.Tensor","Tensor input, int split_size, int dim=0, *, Tensor[]? out=null",{"out":"split_copy.Tensor_out"}]]) as {
  /** `split_copy(input, split_size, dim = 0, { out = null })` */ (input: Tensor, split_size: number, dim?: number, options?: { out?: readonly Tensor[] | null }): Tensor[];
  /** `split_copy(input, split_size, dim = 0, { out = null })` */ (input: Tensor, split_size: number, options: { dim?: number; out?: readonly Tensor[] | null }): Tensor[];
  /** `split_copy(input, split_size, dim = 0, { out = null })` */ (input: Tensor, options: { split_size: number; dim?: number; out?: readonly Tensor[] | null }): Tensor[];
  /** `split_copy(input, split_size, dim = 0, { out = null })` */ (options: { input: Tensor; split_size: number; dim?: number; out?: readonly Tensor[] | null }): Tensor[];
};
export const split_with_sizes = operatorFunction('split_with_sizes', [["split_with_sizes","Tensor input, int[] split_sizes, int dim=0"]]) as {
  /** `split_with_sizes(input, split_sizes, dim = 0)` */ (input: Tensor, split_sizes: readonly number[], dim?: number): Tensor[];
  /** `split_with_sizes(input, split_sizes, dim = 0)` */ (input: Tensor, split_sizes: readonly number[], options: { dim?: number }): Tensor[];
  /** `split_with_sizes(input, split_sizes, dim = 0)` */ (input: Tensor, options: { split_sizes: readonly number[]; dim?: number }): Tensor[];
  /** `split_with_sizes(input, split_sizes, dim = 0)` */ (options: { input: Tensor; split_sizes: readonly number[]; dim?: number }): Tensor[];
};
export const split_with_sizes_copy = operatorFunction('split_with_sizes_copy', [["split_with_sizes_copy","Tensor input, int[] split_sizes, int dim=0, *, Tensor[]? out=null",{"out":"split_with_sizes_copy.out"}]]) as {
  /** `split_with_sizes_copy(input, split_sizes, dim = 0, { out = null })` */ (input: Tensor, split_sizes: readonly number[], dim?: number, options?: { out?: readonly Tensor[] | null }): Tensor[];
  /** `split_with_sizes_copy(input, split_sizes, dim = 0, { out = null })` */ (input: Tensor, split_sizes: readonly number[], options: { dim?: number; out?: readonly Tensor[] | null }): Tensor[];
  /** `split_with_sizes_copy(input, split_sizes, dim = 0, { out = null })` */ (input: Tensor, options: { split_sizes: readonly number[]; dim?: number; out?: readonly Tensor[] | null }): Tensor[];
  /** `split_with_sizes_copy(input, split_sizes, dim = 0, { out = null })` */ (options: { input: Tensor; split_sizes: readonly number[]; dim?: number; out?: readonly Tensor[] | null }): Tensor[];
};
export const sqrt = operatorFunction('sqrt', [["sqrt","Tensor input, *, Tensor? out=null",{"out":"sqrt.out"}]]) as {
  /** `sqrt(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `sqrt(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const sqrt_ = operatorFunction('sqrt_', [["sqrt_","Tensor input"]]) as {
  /** `sqrt_(input)` */ (input: Tensor): Tensor;
  /** `sqrt_(input)` */ (options: { input: Tensor }): Tensor;
};
export const square = operatorFunction('square', [["square","Tensor input, *, Tensor? out=null",{"out":"square.out"}]]) as {
  /** `square(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `square(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const square_ = operatorFunction('square_', [["square_","Tensor input"]]) as {
  /** `square_(input)` */ (input: Tensor): Tensor;
  /** `square_(input)` */ (options: { input: Tensor }): Tensor;
};
export const squeeze = operatorFunction('squeeze', [["squeeze","Tensor input"],["squeeze.dim","Tensor input, int dim"],["squeeze.dims","Tensor input, int[] dim"]]) as {
  /** `squeeze(input)` */ (input: Tensor): Tensor;
  /** `squeeze(input)` */ (options: { input: Tensor }): Tensor;
  /** `squeeze(input, dim)` */ (input: Tensor, dim: number): Tensor;
  /** `squeeze(input, dim)` */ (input: Tensor, options: { dim: number }): Tensor;
  /** `squeeze(input, dim)` */ (options: { input: Tensor; dim: number }): Tensor;
  /** `squeeze(input, dim)` */ (input: Tensor, dim: readonly number[]): Tensor;
  /** `squeeze(input, dim)` */ (input: Tensor, options: { dim: readonly number[] }): Tensor;
  /** `squeeze(input, dim)` */ (options: { input: Tensor; dim: readonly number[] }): Tensor;
};
export const squeeze_copy = operatorFunction('squeeze_copy', [["squeeze_copy","Tensor input"],["squeeze_copy.dim","Tensor input, int dim"],["squeeze_copy.dims","Tensor input, int[] dim"]]) as {
  /** `squeeze_copy(input)` */ (input: Tensor): Tensor;
  /** `squeeze_copy(input)` */ (options: { input: Tensor }): Tensor;
  /** `squeeze_copy(input, dim)` */ (input: Tensor, dim: number): Tensor;
  /** `squeeze_copy(input, dim)` */ (input: Tensor, options: { dim: number }): Tensor;
  /** `squeeze_copy(input, dim)` */ (options: { input: Tensor; dim: number }): Tensor;
  /** `squeeze_copy(input, dim)` */ (input: Tensor, dim: readonly number[]): Tensor;
  /** `squeeze_copy(input, dim)` */ (input: Tensor, options: { dim: readonly number[] }): Tensor;
  /** `squeeze_copy(input, dim)` */ (options: { input: Tensor; dim: readonly number[] }): Tensor;
};
export const stack = operatorFunction('stack', [["stack","Tensor[] tensors, int dim=0, *, Tensor? out=null",{"out":"stack.out"}]]) as {
  /** `stack(tensors, dim = 0, { out = null })` */ (tensors: readonly Tensor[], dim?: number, options?: { out?: Tensor | null }): Tensor;
  /** `stack(tensors, dim = 0, { out = null })` */ (tensors: readonly Tensor[], options: { dim?: number; out?: Tensor | null }): Tensor;
  /** `stack(tensors, dim = 0, { out = null })` */ (options: { tensors: readonly Tensor[]; dim?: number; out?: Tensor | null }): Tensor;
};
export const std = operatorFunction('std', [["std","Tensor input, bool unbiased=true"],["std.dim","Tensor input, int[1]? dim, bool unbiased=true, bool keepdim=false, *, Tensor? out=null",{"out":"std.out"}],["std.correction","Tensor input, int[1]? dim=null, *, Scalar? correction=null, bool keepdim=false, Tensor? out=null",{"out":"std.correction_out"}]]) as {
  /** `std(input, unbiased = true)` */ (input: Tensor, unbiased?: boolean): Tensor;
  /** `std(input, unbiased = true)` */ (input: Tensor, options: { unbiased?: boolean }): Tensor;
  /** `std(input, unbiased = true)` */ (options: { input: Tensor; unbiased?: boolean }): Tensor;
  /** `std(input, dim, unbiased = true, keepdim = false, { out = null })` */ (input: Tensor, dim: number | readonly number[] | null, unbiased?: boolean, keepdim?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `std(input, dim, unbiased = true, keepdim = false, { out = null })` */ (input: Tensor, dim: number | readonly number[] | null, unbiased: boolean, options: { keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `std(input, dim, unbiased = true, keepdim = false, { out = null })` */ (input: Tensor, dim: number | readonly number[] | null, options: { unbiased?: boolean; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `std(input, dim, unbiased = true, keepdim = false, { out = null })` */ (input: Tensor, options: { dim: number | readonly number[] | null; unbiased?: boolean; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `std(input, dim, unbiased = true, keepdim = false, { out = null })` */ (options: { input: Tensor; dim: number | readonly number[] | null; unbiased?: boolean; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `std(input, dim = null, { correction = null, keepdim = false, out = null })` */ (input: Tensor, dim?: number | readonly number[] | null, options?: { correction?: Scalar | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `std(input, dim = null, { correction = null, keepdim = false, out = null })` */ (input: Tensor, options: { dim?: number | readonly number[] | null; correction?: Scalar | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `std(input, dim = null, { correction = null, keepdim = false, out = null })` */ (options: { input: Tensor; dim?: number | readonly number[] | null; correction?: Scalar | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
};
export const std_mean = operatorFunction('std_mean', [["std_mean","Tensor input, bool unbiased=true"],["std_mean.dim","Tensor input, int[1]? dim, bool unbiased=true, bool keepdim=false"],["std_mean.correction","Tensor input, int[1]? dim=null, *, Scalar? correction=null, bool keepdim=false"]]) as {
  /** `std_mean(input, unbiased = true)` */ (input: Tensor, unbiased?: boolean): [Tensor, Tensor];
  /** `std_mean(input, unbiased = true)` */ (input: Tensor, options: { unbiased?: boolean }): [Tensor, Tensor];
  /** `std_mean(input, unbiased = true)` */ (options: { input: Tensor; unbiased?: boolean }): [Tensor, Tensor];
  /** `std_mean(input, dim, unbiased = true, keepdim = false)` */ (input: Tensor, dim: number | readonly number[] | null, unbiased?: boolean, keepdim?: boolean): [Tensor, Tensor];
  /** `std_mean(input, dim, unbiased = true, keepdim = false)` */ (input: Tensor, dim: number | readonly number[] | null, unbiased: boolean, options: { keepdim?: boolean }): [Tensor, Tensor];
  /** `std_mean(input, dim, unbiased = true, keepdim = false)` */ (input: Tensor, dim: number | readonly number[] | null, options: { unbiased?: boolean; keepdim?: boolean }): [Tensor, Tensor];
  /** `std_mean(input, dim, unbiased = true, keepdim = false)` */ (input: Tensor, options: { dim: number | readonly number[] | null; unbiased?: boolean; keepdim?: boolean }): [Tensor, Tensor];
  /** `std_mean(input, dim, unbiased = true, keepdim = false)` */ (options: { input: Tensor; dim: number | readonly number[] | null; unbiased?: boolean; keepdim?: boolean }): [Tensor, Tensor];
  /** `std_mean(input, dim = null, { correction = null, keepdim = false })` */ (input: Tensor, dim?: number | readonly number[] | null, options?: { correction?: Scalar | null; keepdim?: boolean }): [Tensor, Tensor];
  /** `std_mean(input, dim = null, { correction = null, keepdim = false })` */ (input: Tensor, options: { dim?: number | readonly number[] | null; correction?: Scalar | null; keepdim?: boolean }): [Tensor, Tensor];
  /** `std_mean(input, dim = null, { correction = null, keepdim = false })` */ (options: { input: Tensor; dim?: number | readonly number[] | null; correction?: Scalar | null; keepdim?: boolean }): [Tensor, Tensor];
};
export const sub = operatorFunction('sub', [["sub.Tensor","Operand input, Operand other, *, Scalar alpha=1, Tensor? out=null",{"out":"sub.out"}]]) as {
  /** `sub(input, other, { alpha = 1, out = null })` */ (input: Tensor | Scalar, other: Tensor | Scalar, options?: { alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `sub(input, other, { alpha = 1, out = null })` */ (input: Tensor | Scalar, options: { other: Tensor | Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `sub(input, other, { alpha = 1, out = null })` */ (options: { input: Tensor | Scalar; other: Tensor | Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
};
export const subtract = operatorFunction('subtract', [["subtract.Tensor","Operand input, Operand other, *, Scalar alpha=1, Tensor? out=null",{"out":"subtract.out"}]]) as {
  /** `subtract(input, other, { alpha = 1, out = null })` */ (input: Tensor | Scalar, other: Tensor | Scalar, options?: { alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `subtract(input, other, { alpha = 1, out = null })` */ (input: Tensor | Scalar, options: { other: Tensor | Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
  /** `subtract(input, other, { alpha = 1, out = null })` */ (options: { input: Tensor | Scalar; other: Tensor | Scalar; alpha?: Scalar; out?: Tensor | null }): Tensor;
};
export const sum = operatorFunction('sum', [["sum","Tensor input, *, ScalarType? dtype=null"],["sum.dim_IntList","Tensor input, int[1]? dim, bool keepdim=false, *, ScalarType? dtype=null, Tensor? out=null",{"out":"sum.IntList_out"}]]) as {
  /** `sum(input, { dtype = null })` */ (input: Tensor, options?: { dtype?: DType | null }): Tensor;
  /** `sum(input, { dtype = null })` */ (options: { input: Tensor; dtype?: DType | null }): Tensor;
  /** `sum(input, dim, keepdim = false, { dtype = null, out = null })` */ (input: Tensor, dim: number | readonly number[] | null, keepdim?: boolean, options?: { dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `sum(input, dim, keepdim = false, { dtype = null, out = null })` */ (input: Tensor, dim: number | readonly number[] | null, options: { keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `sum(input, dim, keepdim = false, { dtype = null, out = null })` */ (input: Tensor, options: { dim: number | readonly number[] | null; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
  /** `sum(input, dim, keepdim = false, { dtype = null, out = null })` */ (options: { input: Tensor; dim: number | readonly number[] | null; keepdim?: boolean; dtype?: DType | null; out?: Tensor | null }): Tensor;
};
export const svd = operatorFunction('svd', [["svd","Tensor input, bool some=true, bool compute_uv=true, *, Tensor[]? out=null",{"out":"svd.U","fields":["U","S","V"]}]]) as {
  /** `svd(input, some = true, compute_uv = true, { out = null })` */ (input: Tensor, some?: boolean, compute_uv?: boolean, options?: { out?: readonly Tensor[] | null }): NamedTensors<['U', 'S', 'V']>;
  /** `svd(input, some = true, compute_uv = true, { out = null })` */ (input: Tensor, some: boolean, options: { compute_uv?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['U', 'S', 'V']>;
  /** `svd(input, some = true, compute_uv = true, { out = null })` */ (input: Tensor, options: { some?: boolean; compute_uv?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['U', 'S', 'V']>;
  /** `svd(input, some = true, compute_uv = true, { out = null })` */ (options: { input: Tensor; some?: boolean; compute_uv?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['U', 'S', 'V']>;
};
export const swapaxes = operatorFunction('swapaxes', [["swapaxes","Tensor input, int axis0, int axis1"]]) as {
  /** `swapaxes(input, axis0, axis1)` */ (input: Tensor, axis0: number, axis1: number): Tensor;
  /** `swapaxes(input, axis0, axis1)` */ (input: Tensor, axis0: number, options: { axis1: number }): Tensor;
  /** `swapaxes(input, axis0, axis1)` */ (input: Tensor, options: { axis0: number; axis1: number }): Tensor;
  /** `swapaxes(input, axis0, axis1)` */ (options: { input: Tensor; axis0: number; axis1: number }): Tensor;
};
export const swapdims = operatorFunction('swapdims', [["swapdims","Tensor input, int dim0, int dim1"]]) as {
  /** `swapdims(input, dim0, dim1)` */ (input: Tensor, dim0: number, dim1: number): Tensor;
  /** `swapdims(input, dim0, dim1)` */ (input: Tensor, dim0: number, options: { dim1: number }): Tensor;
  /** `swapdims(input, dim0, dim1)` */ (input: Tensor, options: { dim0: number; dim1: number }): Tensor;
  /** `swapdims(input, dim0, dim1)` */ (options: { input: Tensor; dim0: number; dim1: number }): Tensor;
};
export const t = operatorFunction('t', [["t","Tensor input"]]) as {
  /** `t(input)` */ (input: Tensor): Tensor;
  /** `t(input)` */ (options: { input: Tensor }): Tensor;
};
export const t_copy = operatorFunction('t_copy', [["t_copy","Tensor input"]]) as {
  /** `t_copy(input)` */ (input: Tensor): Tensor;
  /** `t_copy(input)` */ (options: { input: Tensor }): Tensor;
};
export const take = operatorFunction('take', [["take","Tensor input, Tensor index, *, Tensor? out=null",{"out":"take.out"}]]) as {
  /** `take(input, index, { out = null })` */ (input: Tensor, index: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `take(input, index, { out = null })` */ (input: Tensor, options: { index: Tensor; out?: Tensor | null }): Tensor;
  /** `take(input, index, { out = null })` */ (options: { input: Tensor; index: Tensor; out?: Tensor | null }): Tensor;
};
export const take_along_dim = operatorFunction('take_along_dim', [["take_along_dim","Tensor input, Tensor indices, int? dim=null, *, Tensor? out=null",{"out":"take_along_dim.out"}]]) as {
  /** `take_along_dim(input, indices, dim = null, { out = null })` */ (input: Tensor, indices: Tensor, dim?: number | null, options?: { out?: Tensor | null }): Tensor;
  /** `take_along_dim(input, indices, dim = null, { out = null })` */ (input: Tensor, indices: Tensor, options: { dim?: number | null; out?: Tensor | null }): Tensor;
  /** `take_along_dim(input, indices, dim = null, { out = null })` */ (input: Tensor, options: { indices: Tensor; dim?: number | null; out?: Tensor | null }): Tensor;
  /** `take_along_dim(input, indices, dim = null, { out = null })` */ (options: { input: Tensor; indices: Tensor; dim?: number | null; out?: Tensor | null }): Tensor;
};
export const tan = operatorFunction('tan', [["tan","Tensor input, *, Tensor? out=null",{"out":"tan.out"}]]) as {
  /** `tan(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `tan(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const tan_ = operatorFunction('tan_', [["tan_","Tensor input"]]) as {
  /** `tan_(input)` */ (input: Tensor): Tensor;
  /** `tan_(input)` */ (options: { input: Tensor }): Tensor;
};
export const tanh = operatorFunction('tanh', [["tanh","Tensor input, *, Tensor? out=null",{"out":"tanh.out"}]]) as {
  /** `tanh(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `tanh(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const tanh_ = operatorFunction('tanh_', [["tanh_","Tensor input"]]) as {
  /** `tanh_(input)` */ (input: Tensor): Tensor;
  /** `tanh_(input)` */ (options: { input: Tensor }): Tensor;
};
export const tensor_split = operatorFunction('tensor_split', [["tensor_split.tensor_indices_or_sections","Tensor input, Tensor tensor_indices_or_sections, int dim=0"],["tensor_split.sections","Tensor input, int sections, int dim=0"],["tensor_split.indices","Tensor input, int[] indices, int dim=0"]]) as {
  /** `tensor_split(input, tensor_indices_or_sections, dim = 0)` */ (input: Tensor, tensor_indices_or_sections: Tensor, dim?: number): Tensor[];
  /** `tensor_split(input, tensor_indices_or_sections, dim = 0)` */ (input: Tensor, tensor_indices_or_sections: Tensor, options: { dim?: number }): Tensor[];
  /** `tensor_split(input, tensor_indices_or_sections, dim = 0)` */ (input: Tensor, options: { tensor_indices_or_sections: Tensor; dim?: number }): Tensor[];
  /** `tensor_split(input, tensor_indices_or_sections, dim = 0)` */ (options: { input: Tensor; tensor_indices_or_sections: Tensor; dim?: number }): Tensor[];
  /** `tensor_split(input, sections, dim = 0)` */ (input: Tensor, sections: number, dim?: number): Tensor[];
  /** `tensor_split(input, sections, dim = 0)` */ (input: Tensor, sections: number, options: { dim?: number }): Tensor[];
  /** `tensor_split(input, sections, dim = 0)` */ (input: Tensor, options: { sections: number; dim?: number }): Tensor[];
  /** `tensor_split(input, sections, dim = 0)` */ (options: { input: Tensor; sections: number; dim?: number }): Tensor[];
  /** `tensor_split(input, indices, dim = 0)` */ (input: Tensor, indices: readonly number[], dim?: number): Tensor[];
  /** `tensor_split(input, indices, dim = 0)` */ (input: Tensor, indices: readonly number[], options: { dim?: number }): Tensor[];
  /** `tensor_split(input, indices, dim = 0)` */ (input: Tensor, options: { indices: readonly number[]; dim?: number }): Tensor[];
  /** `tensor_split(input, indices, dim = 0)` */ (options: { input: Tensor; indices: readonly number[]; dim?: number }): Tensor[];
};
export const threshold_ = operatorFunction('threshold_', [["threshold_","Tensor input, Scalar threshold, Scalar value"]]) as {
  /** `threshold_(input, threshold, value)` */ (input: Tensor, threshold: Scalar, value: Scalar): Tensor;
  /** `threshold_(input, threshold, value)` */ (input: Tensor, threshold: Scalar, options: { value: Scalar }): Tensor;
  /** `threshold_(input, threshold, value)` */ (input: Tensor, options: { threshold: Scalar; value: Scalar }): Tensor;
  /** `threshold_(input, threshold, value)` */ (options: { input: Tensor; threshold: Scalar; value: Scalar }): Tensor;
};
export const tile = operatorFunction('tile', [["tile","Tensor input, int[] dims"]]) as {
  /** `tile(input, dims)` */ (input: Tensor, dims: readonly number[]): Tensor;
  /** `tile(input, dims)` */ (input: Tensor, options: { dims: readonly number[] }): Tensor;
  /** `tile(input, dims)` */ (options: { input: Tensor; dims: readonly number[] }): Tensor;
};
export const topk = operatorFunction('topk', [["topk","Tensor input, int k, int dim=-1, bool largest=true, bool sorted=true, *, Tensor[]? out=null",{"out":"topk.values","fields":["values","indices"]}]]) as {
  /** `topk(input, k, dim = -1, largest = true, sorted = true, { out = null })` */ (input: Tensor, k: number, dim?: number, largest?: boolean, sorted?: boolean, options?: { out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `topk(input, k, dim = -1, largest = true, sorted = true, { out = null })` */ (input: Tensor, k: number, dim: number, largest: boolean, options: { sorted?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `topk(input, k, dim = -1, largest = true, sorted = true, { out = null })` */ (input: Tensor, k: number, dim: number, options: { largest?: boolean; sorted?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `topk(input, k, dim = -1, largest = true, sorted = true, { out = null })` */ (input: Tensor, k: number, options: { dim?: number; largest?: boolean; sorted?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `topk(input, k, dim = -1, largest = true, sorted = true, { out = null })` */ (input: Tensor, options: { k: number; dim?: number; largest?: boolean; sorted?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
  /** `topk(input, k, dim = -1, largest = true, sorted = true, { out = null })` */ (options: { input: Tensor; k: number; dim?: number; largest?: boolean; sorted?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['values', 'indices']>;
};
export const trace = operatorFunction('trace', [["trace","Tensor input"]]) as {
  /** `trace(input)` */ (input: Tensor): Tensor;
  /** `trace(input)` */ (options: { input: Tensor }): Tensor;
};
export const transpose = operatorFunction('transpose', [["transpose.int","Tensor input, int dim0, int dim1"]]) as {
  /** `transpose(input, dim0, dim1)` */ (input: Tensor, dim0: number, dim1: number): Tensor;
  /** `transpose(input, dim0, dim1)` */ (input: Tensor, dim0: number, options: { dim1: number }): Tensor;
  /** `transpose(input, dim0, dim1)` */ (input: Tensor, options: { dim0: number; dim1: number }): Tensor;
  /** `transpose(input, dim0, dim1)` */ (options: { input: Tensor; dim0: number; dim1: number }): Tensor;
};
export const transpose_copy = operatorFunction('transpose_copy', [["transpose_copy.int","Tensor input, int dim0, int dim1"]]) as {
  /** `transpose_copy(input, dim0, dim1)` */ (input: Tensor, dim0: number, dim1: number): Tensor;
  /** `transpose_copy(input, dim0, dim1)` */ (input: Tensor, dim0: number, options: { dim1: number }): Tensor;
  /** `transpose_copy(input, dim0, dim1)` */ (input: Tensor, options: { dim0: number; dim1: number }): Tensor;
  /** `transpose_copy(input, dim0, dim1)` */ (options: { input: Tensor; dim0: number; dim1: number }): Tensor;
};
export const trapezoid = operatorFunction('trapezoid', [["trapezoid.x","Tensor y, Tensor x, *, int dim=-1"],["trapezoid.dx","Tensor y, *, Scalar dx=1, int dim=-1"]]) as {
  /** `trapezoid(y, x, { dim = -1 })` */ (y: Tensor, x: Tensor, options?: { dim?: number }): Tensor;
  /** `trapezoid(y, x, { dim = -1 })` */ (y: Tensor, options: { x: Tensor; dim?: number }): Tensor;
  /** `trapezoid(y, x, { dim = -1 })` */ (options: { y: Tensor; x: Tensor; dim?: number }): Tensor;
  /** `trapezoid(y, { dx = 1, dim = -1 })` */ (y: Tensor, options?: { dx?: Scalar; dim?: number }): Tensor;
  /** `trapezoid(y, { dx = 1, dim = -1 })` */ (options: { y: Tensor; dx?: Scalar; dim?: number }): Tensor;
};
export const trapz = operatorFunction('trapz', [["trapz.x","Tensor y, Tensor x, *, int dim=-1"],["trapz.dx","Tensor y, *, float dx=1, int dim=-1"]]) as {
  /** `trapz(y, x, { dim = -1 })` */ (y: Tensor, x: Tensor, options?: { dim?: number }): Tensor;
  /** `trapz(y, x, { dim = -1 })` */ (y: Tensor, options: { x: Tensor; dim?: number }): Tensor;
  /** `trapz(y, x, { dim = -1 })` */ (options: { y: Tensor; x: Tensor; dim?: number }): Tensor;
  /** `trapz(y, { dx = 1, dim = -1 })` */ (y: Tensor, options?: { dx?: number; dim?: number }): Tensor;
  /** `trapz(y, { dx = 1, dim = -1 })` */ (options: { y: Tensor; dx?: number; dim?: number }): Tensor;
};
export const triangular_solve = operatorFunction('triangular_solve', [["triangular_solve","Tensor input, Tensor A, bool upper=true, bool transpose=false, bool unitriangular=false, *, Tensor[]? out=null",{"out":"triangular_solve.X","fields":["solution","cloned_coefficient"]}]]) as {
  /** `triangular_solve(input, A, upper = true, transpose = false, unitriangular = false, { out = null })` */ (input: Tensor, A: Tensor, upper?: boolean, transpose?: boolean, unitriangular?: boolean, options?: { out?: readonly Tensor[] | null }): NamedTensors<['solution', 'cloned_coefficient']>;
  /** `triangular_solve(input, A, upper = true, transpose = false, unitriangular = false, { out = null })` */ (input: Tensor, A: Tensor, upper: boolean, transpose: boolean, options: { unitriangular?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['solution', 'cloned_coefficient']>;
  /** `triangular_solve(input, A, upper = true, transpose = false, unitriangular = false, { out = null })` */ (input: Tensor, A: Tensor, upper: boolean, options: { transpose?: boolean; unitriangular?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['solution', 'cloned_coefficient']>;
  /** `triangular_solve(input, A, upper = true, transpose = false, unitriangular = false, { out = null })` */ (input: Tensor, A: Tensor, options: { upper?: boolean; transpose?: boolean; unitriangular?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['solution', 'cloned_coefficient']>;
  /** `triangular_solve(input, A, upper = true, transpose = false, unitriangular = false, { out = null })` */ (input: Tensor, options: { A: Tensor; upper?: boolean; transpose?: boolean; unitriangular?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['solution', 'cloned_coefficient']>;
  /** `triangular_solve(input, A, upper = true, transpose = false, unitriangular = false, { out = null })` */ (options: { input: Tensor; A: Tensor; upper?: boolean; transpose?: boolean; unitriangular?: boolean; out?: readonly Tensor[] | null }): NamedTensors<['solution', 'cloned_coefficient']>;
};
export const tril = operatorFunction('tril', [["tril","Tensor input, int diagonal=0, *, Tensor? out=null",{"out":"tril.out"}]]) as {
  /** `tril(input, diagonal = 0, { out = null })` */ (input: Tensor, diagonal?: number, options?: { out?: Tensor | null }): Tensor;
  /** `tril(input, diagonal = 0, { out = null })` */ (input: Tensor, options: { diagonal?: number; out?: Tensor | null }): Tensor;
  /** `tril(input, diagonal = 0, { out = null })` */ (options: { input: Tensor; diagonal?: number; out?: Tensor | null }): Tensor;
};
export const tril_indices = operatorFunction('tril_indices', [["tril_indices","int row, int col, int offset=0, *, ScalarType? dtype=torch.int64, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `tril_indices(row, col, offset = 0, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (row: number, col: number, offset?: number, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `tril_indices(row, col, offset = 0, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (row: number, col: number, options: { offset?: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `tril_indices(row, col, offset = 0, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (row: number, options: { col: number; offset?: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `tril_indices(row, col, offset = 0, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { row: number; col: number; offset?: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
export const triu = operatorFunction('triu', [["triu","Tensor input, int diagonal=0, *, Tensor? out=null",{"out":"triu.out"}]]) as {
  /** `triu(input, diagonal = 0, { out = null })` */ (input: Tensor, diagonal?: number, options?: { out?: Tensor | null }): Tensor;
  /** `triu(input, diagonal = 0, { out = null })` */ (input: Tensor, options: { diagonal?: number; out?: Tensor | null }): Tensor;
  /** `triu(input, diagonal = 0, { out = null })` */ (options: { input: Tensor; diagonal?: number; out?: Tensor | null }): Tensor;
};
export const triu_indices = operatorFunction('triu_indices', [["triu_indices","int row, int col, int offset=0, *, ScalarType? dtype=torch.int64, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `triu_indices(row, col, offset = 0, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (row: number, col: number, offset?: number, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `triu_indices(row, col, offset = 0, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (row: number, col: number, options: { offset?: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `triu_indices(row, col, offset = 0, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (row: number, options: { col: number; offset?: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `triu_indices(row, col, offset = 0, { dtype = torch.int64, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { row: number; col: number; offset?: number; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
};
export const true_divide = operatorFunction('true_divide', [["true_divide.Tensor","Operand input, Operand other, *, Tensor? out=null",{"out":"true_divide.out"}]]) as {
  /** `true_divide(input, other, { out = null })` */ (input: Tensor | Scalar, other: Tensor | Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `true_divide(input, other, { out = null })` */ (input: Tensor | Scalar, options: { other: Tensor | Scalar; out?: Tensor | null }): Tensor;
  /** `true_divide(input, other, { out = null })` */ (options: { input: Tensor | Scalar; other: Tensor | Scalar; out?: Tensor | null }): Tensor;
};
export const trunc = operatorFunction('trunc', [["trunc","Tensor input, *, Tensor? out=null",{"out":"trunc.out"}]]) as {
  /** `trunc(input, { out = null })` */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `trunc(input, { out = null })` */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
export const trunc_ = operatorFunction('trunc_', [["trunc_","Tensor input"]]) as {
  /** `trunc_(input)` */ (input: Tensor): Tensor;
  /** `trunc_(input)` */ (options: { input: Tensor }): Tensor;
};
export const unbind = operatorFunction('unbind', [["unbind.int","Tensor input, int dim=0"]]) as {
  /** `unbind(input, dim = 0)` */ (input: Tensor, dim?: number): Tensor[];
  /** `unbind(input, dim = 0)` */ (input: Tensor, options: { dim?: number }): Tensor[];
  /** `unbind(input, dim = 0)` */ (options: { input: Tensor; dim?: number }): Tensor[];
};
export const unbind_copy = operatorFunction('unbind_copy', [["unbind_copy.int","Tensor input, int dim=0, *, Tensor[]? out=null",{"out":"unbind_copy.int_out"}]]) as {
  /** `unbind_copy(input, dim = 0, { out = null })` */ (input: Tensor, dim?: number, options?: { out?: readonly Tensor[] | null }): Tensor[];
  /** `unbind_copy(input, dim = 0, { out = null })` */ (input: Tensor, options: { dim?: number; out?: readonly Tensor[] | null }): Tensor[];
  /** `unbind_copy(input, dim = 0, { out = null })` */ (options: { input: Tensor; dim?: number; out?: readonly Tensor[] | null }): Tensor[];
};
export const unflatten = operatorFunction('unflatten', [["unflatten.int","Tensor input, int dim, int[] sizes"]]) as {
  /** `unflatten(input, dim, sizes)` */ (input: Tensor, dim: number, sizes: readonly number[]): Tensor;
  /** `unflatten(input, dim, sizes)` */ (input: Tensor, dim: number, options: { sizes: readonly number[] }): Tensor;
  /** `unflatten(input, dim, sizes)` */ (input: Tensor, options: { dim: number; sizes: readonly number[] }): Tensor;
  /** `unflatten(input, dim, sizes)` */ (options: { input: Tensor; dim: number; sizes: readonly number[] }): Tensor;
};
export const unfold_copy = operatorFunction('unfold_copy', [["unfold_copy","Tensor input, int dimension, int size, int step"]]) as {
  /** `unfold_copy(input, dimension, size, step)` */ (input: Tensor, dimension: number, size: number, step: number): Tensor;
  /** `unfold_copy(input, dimension, size, step)` */ (input: Tensor, dimension: number, size: number, options: { step: number }): Tensor;
  /** `unfold_copy(input, dimension, size, step)` */ (input: Tensor, dimension: number, options: { size: number; step: number }): Tensor;
  /** `unfold_copy(input, dimension, size, step)` */ (input: Tensor, options: { dimension: number; size: number; step: number }): Tensor;
  /** `unfold_copy(input, dimension, size, step)` */ (options: { input: Tensor; dimension: number; size: number; step: number }): Tensor;
};
export const unsqueeze = operatorFunction('unsqueeze', [["unsqueeze","Tensor input, int dim"]]) as {
  /** `unsqueeze(input, dim)` */ (input: Tensor, dim: number): Tensor;
  /** `unsqueeze(input, dim)` */ (input: Tensor, options: { dim: number }): Tensor;
  /** `unsqueeze(input, dim)` */ (options: { input: Tensor; dim: number }): Tensor;
};
export const unsqueeze_copy = operatorFunction('unsqueeze_copy', [["unsqueeze_copy","Tensor input, int dim"]]) as {
  /** `unsqueeze_copy(input, dim)` */ (input: Tensor, dim: number): Tensor;
  /** `unsqueeze_copy(input, dim)` */ (input: Tensor, options: { dim: number }): Tensor;
  /** `unsqueeze_copy(input, dim)` */ (options: { input: Tensor; dim: number }): Tensor;
};
export const vander = operatorFunction('vander', [["vander","Tensor x, int? N=null, bool increasing=false"]]) as {
  /** `vander(x, N = null, increasing = false)` */ (x: Tensor, N?: number | null, increasing?: boolean): Tensor;
  /** `vander(x, N = null, increasing = false)` */ (x: Tensor, N: number | null, options: { increasing?: boolean }): Tensor;
  /** `vander(x, N = null, increasing = false)` */ (x: Tensor, options: { N?: number | null; increasing?: boolean }): Tensor;
  /** `vander(x, N = null, increasing = false)` */ (options: { x: Tensor; N?: number | null; increasing?: boolean }): Tensor;
};
export { var_ as var };
const var_ = operatorFunction('var', [["var","Tensor input, bool unbiased=true"],["var.dim","Tensor input, int[1]? dim, bool unbiased=true, bool keepdim=false, *, Tensor? out=null",{"out":"var.out"}],["var.correction","Tensor input, int[1]? dim=null, *, Scalar? correction=null, bool keepdim=false, Tensor? out=null",{"out":"var.correction_out"}]]) as {
  /** `var(input, unbiased = true)` */ (input: Tensor, unbiased?: boolean): Tensor;
  /** `var(input, unbiased = true)` */ (input: Tensor, options: { unbiased?: boolean }): Tensor;
  /** `var(input, unbiased = true)` */ (options: { input: Tensor; unbiased?: boolean }): Tensor;
  /** `var(input, dim, unbiased = true, keepdim = false, { out = null })` */ (input: Tensor, dim: number | readonly number[] | null, unbiased?: boolean, keepdim?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `var(input, dim, unbiased = true, keepdim = false, { out = null })` */ (input: Tensor, dim: number | readonly number[] | null, unbiased: boolean, options: { keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `var(input, dim, unbiased = true, keepdim = false, { out = null })` */ (input: Tensor, dim: number | readonly number[] | null, options: { unbiased?: boolean; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `var(input, dim, unbiased = true, keepdim = false, { out = null })` */ (input: Tensor, options: { dim: number | readonly number[] | null; unbiased?: boolean; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `var(input, dim, unbiased = true, keepdim = false, { out = null })` */ (options: { input: Tensor; dim: number | readonly number[] | null; unbiased?: boolean; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `var(input, dim = null, { correction = null, keepdim = false, out = null })` */ (input: Tensor, dim?: number | readonly number[] | null, options?: { correction?: Scalar | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `var(input, dim = null, { correction = null, keepdim = false, out = null })` */ (input: Tensor, options: { dim?: number | readonly number[] | null; correction?: Scalar | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `var(input, dim = null, { correction = null, keepdim = false, out = null })` */ (options: { input: Tensor; dim?: number | readonly number[] | null; correction?: Scalar | null; keepdim?: boolean; out?: Tensor | null }): Tensor;
};
export const var_mean = operatorFunction('var_mean', [["var_mean","Tensor input, bool unbiased=true"],["var_mean.dim","Tensor input, int[1]? dim, bool unbiased=true, bool keepdim=false"],["var_mean.correction","Tensor input, int[1]? dim=null, *, Scalar? correction=null, bool keepdim=false"]]) as {
  /** `var_mean(input, unbiased = true)` */ (input: Tensor, unbiased?: boolean): [Tensor, Tensor];
  /** `var_mean(input, unbiased = true)` */ (input: Tensor, options: { unbiased?: boolean }): [Tensor, Tensor];
  /** `var_mean(input, unbiased = true)` */ (options: { input: Tensor; unbiased?: boolean }): [Tensor, Tensor];
  /** `var_mean(input, dim, unbiased = true, keepdim = false)` */ (input: Tensor, dim: number | readonly number[] | null, unbiased?: boolean, keepdim?: boolean): [Tensor, Tensor];
  /** `var_mean(input, dim, unbiased = true, keepdim = false)` */ (input: Tensor, dim: number | readonly number[] | null, unbiased: boolean, options: { keepdim?: boolean }): [Tensor, Tensor];
  /** `var_mean(input, dim, unbiased = true, keepdim = false)` */ (input: Tensor, dim: number | readonly number[] | null, options: { unbiased?: boolean; keepdim?: boolean }): [Tensor, Tensor];
  /** `var_mean(input, dim, unbiased = true, keepdim = false)` */ (input: Tensor, options: { dim: number | readonly number[] | null; unbiased?: boolean; keepdim?: boolean }): [Tensor, Tensor];
  /** `var_mean(input, dim, unbiased = true, keepdim = false)` */ (options: { input: Tensor; dim: number | readonly number[] | null; unbiased?: boolean; keepdim?: boolean }): [Tensor, Tensor];
  /** `var_mean(input, dim = null, { correction = null, keepdim = false })` */ (input: Tensor, dim?: number | readonly number[] | null, options?: { correction?: Scalar | null; keepdim?: boolean }): [Tensor, Tensor];
  /** `var_mean(input, dim = null, { correction = null, keepdim = false })` */ (input: Tensor, options: { dim?: number | readonly number[] | null; correction?: Scalar | null; keepdim?: boolean }): [Tensor, Tensor];
  /** `var_mean(input, dim = null, { correction = null, keepdim = false })` */ (options: { input: Tensor; dim?: number | readonly number[] | null; correction?: Scalar | null; keepdim?: boolean }): [Tensor, Tensor];
};
export const vdot = operatorFunction('vdot', [["vdot","Tensor input, Tensor other, *, Tensor? out=null",{"out":"vdot.out"}]]) as {
  /** `vdot(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `vdot(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `vdot(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
export const view_as_real = operatorFunction('view_as_real', [["view_as_real","Tensor input"]]) as {
  /** `view_as_real(input)` */ (input: Tensor): Tensor;
  /** `view_as_real(input)` */ (options: { input: Tensor }): Tensor;
};
export const view_as_real_copy = operatorFunction('view_as_real_copy', [["view_as_real_copy","Tensor input"]]) as {
  /** `view_as_real_copy(input)` */ (input: Tensor): Tensor;
  /** `view_as_real_copy(input)` */ (options: { input: Tensor }): Tensor;
};
export const view_copy = operatorFunction('view_copy', [["view_copy","Tensor input, int[] size"],["view_copy.dtype","Tensor input, ScalarType dtype"]]) as {
  /** `view_copy(input, size)` */ (input: Tensor, size: readonly number[]): Tensor;
  /** `view_copy(input, size)` */ (input: Tensor, options: { size: readonly number[] }): Tensor;
  /** `view_copy(input, size)` */ (options: { input: Tensor; size: readonly number[] }): Tensor;
  /** `view_copy(input, dtype)` */ (input: Tensor, dtype: DType): Tensor;
  /** `view_copy(input, dtype)` */ (input: Tensor, options: { dtype: DType }): Tensor;
  /** `view_copy(input, dtype)` */ (options: { input: Tensor; dtype: DType }): Tensor;
};
export const vsplit = operatorFunction('vsplit', [["vsplit.int","Tensor input, int sections"],["vsplit.array","Tensor input, int[] indices"]]) as {
  /** `vsplit(input, sections)` */ (input: Tensor, sections: number): Tensor[];
  /** `vsplit(input, sections)` */ (input: Tensor, options: { sections: number }): Tensor[];
  /** `vsplit(input, sections)` */ (options: { input: Tensor; sections: number }): Tensor[];
  /** `vsplit(input, indices)` */ (input: Tensor, indices: readonly number[]): Tensor[];
  /** `vsplit(input, indices)` */ (input: Tensor, options: { indices: readonly number[] }): Tensor[];
  /** `vsplit(input, indices)` */ (options: { input: Tensor; indices: readonly number[] }): Tensor[];
};
export const vstack = operatorFunction('vstack', [["vstack","Tensor[] tensors, *, Tensor? out=null",{"out":"vstack.out"}]]) as {
  /** `vstack(tensors, { out = null })` */ (tensors: readonly Tensor[], options?: { out?: Tensor | null }): Tensor;
  /** `vstack(tensors, { out = null })` */ (options: { tensors: readonly Tensor[]; out?: Tensor | null }): Tensor;
};
export const where = operatorFunction('where', [["where.self","Tensor condition, Tensor input, Tensor other, *, Tensor? out=null",{"out":"where.self_out"}],["where.ScalarSelf","Tensor condition, Scalar input, Tensor other"],["where.ScalarOther","Tensor condition, Tensor input, Scalar other"],["where.Scalar","Tensor condition, Scalar input, Scalar other"],["where","Tensor condition"]]) as {
  /** `where(condition, input, other, { out = null })` */ (condition: Tensor, input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `where(condition, input, other, { out = null })` */ (condition: Tensor, input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `where(condition, input, other, { out = null })` */ (condition: Tensor, options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `where(condition, input, other, { out = null })` */ (options: { condition: Tensor; input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `where(condition, input, other)` */ (condition: Tensor, input: Scalar, other: Tensor): Tensor;
  /** `where(condition, input, other)` */ (condition: Tensor, input: Scalar, options: { other: Tensor }): Tensor;
  /** `where(condition, input, other)` */ (condition: Tensor, options: { input: Scalar; other: Tensor }): Tensor;
  /** `where(condition, input, other)` */ (options: { condition: Tensor; input: Scalar; other: Tensor }): Tensor;
  /** `where(condition, input, other)` */ (condition: Tensor, input: Tensor, other: Scalar): Tensor;
  /** `where(condition, input, other)` */ (condition: Tensor, input: Tensor, options: { other: Scalar }): Tensor;
  /** `where(condition, input, other)` */ (condition: Tensor, options: { input: Tensor; other: Scalar }): Tensor;
  /** `where(condition, input, other)` */ (options: { condition: Tensor; input: Tensor; other: Scalar }): Tensor;
  /** `where(condition, input, other)` */ (condition: Tensor, input: Scalar, other: Scalar): Tensor;
  /** `where(condition, input, other)` */ (condition: Tensor, input: Scalar, options: { other: Scalar }): Tensor;
  /** `where(condition, input, other)` */ (condition: Tensor, options: { input: Scalar; other: Scalar }): Tensor;
  /** `where(condition, input, other)` */ (options: { condition: Tensor; input: Scalar; other: Scalar }): Tensor;
  /** `where(condition)` */ (condition: Tensor): Tensor[];
  /** `where(condition)` */ (options: { condition: Tensor }): Tensor[];
};
export const xlogy = operatorFunction('xlogy', [["xlogy.Tensor","Tensor input, Tensor other, *, Tensor? out=null",{"out":"xlogy.OutTensor"}],["xlogy.Scalar_Self","Scalar input, Tensor other, *, Tensor? out=null",{"out":"xlogy.OutScalar_Self"}],["xlogy.Scalar_Other","Tensor input, Scalar other, *, Tensor? out=null",{"out":"xlogy.OutScalar_Other"}]]) as {
  /** `xlogy(input, other, { out = null })` */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `xlogy(input, other, { out = null })` */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `xlogy(input, other, { out = null })` */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `xlogy(input, other, { out = null })` */ (input: Scalar, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `xlogy(input, other, { out = null })` */ (input: Scalar, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `xlogy(input, other, { out = null })` */ (options: { input: Scalar; other: Tensor; out?: Tensor | null }): Tensor;
  /** `xlogy(input, other, { out = null })` */ (input: Tensor, other: Scalar, options?: { out?: Tensor | null }): Tensor;
  /** `xlogy(input, other, { out = null })` */ (input: Tensor, options: { other: Scalar; out?: Tensor | null }): Tensor;
  /** `xlogy(input, other, { out = null })` */ (options: { input: Tensor; other: Scalar; out?: Tensor | null }): Tensor;
};
export const xlogy_ = operatorFunction('xlogy_', [["xlogy_.Tensor","Tensor input, Tensor other"],["xlogy_.Scalar_Other","Tensor input, Scalar other"]]) as {
  /** `xlogy_(input, other)` */ (input: Tensor, other: Tensor): Tensor;
  /** `xlogy_(input, other)` */ (input: Tensor, options: { other: Tensor }): Tensor;
  /** `xlogy_(input, other)` */ (options: { input: Tensor; other: Tensor }): Tensor;
  /** `xlogy_(input, other)` */ (input: Tensor, other: Scalar): Tensor;
  /** `xlogy_(input, other)` */ (input: Tensor, options: { other: Scalar }): Tensor;
  /** `xlogy_(input, other)` */ (options: { input: Tensor; other: Scalar }): Tensor;
};
export const zero_ = operatorFunction('zero_', [["zero_","Tensor input"]]) as {
  /** `zero_(input)` */ (input: Tensor): Tensor;
  /** `zero_(input)` */ (options: { input: Tensor }): Tensor;
};
export const zeros = operatorFunction('zeros', [["zeros","int[] size, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, bool requires_grad=false"]]) as {
  /** `zeros(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (size: readonly number[], options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `zeros(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (options: { size: readonly number[]; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }): Tensor;
  /** `zeros(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (...size: number[]): Tensor;
  /** `zeros(size, { dtype = null, layout = null, device = null, pin_memory = null, requires_grad = false })` */ (...args: [...size: number[], options: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; requires_grad?: boolean }]): Tensor;
};
export const zeros_like = operatorFunction('zeros_like', [["zeros_like","Tensor input, *, ScalarType? dtype=null, Layout? layout=null, Device? device=null, bool? pin_memory=null, MemoryFormat? memory_format=null, bool requires_grad=false"]]) as {
  /** `zeros_like(input, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (input: Tensor, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
  /** `zeros_like(input, { dtype = null, layout = null, device = null, pin_memory = null, memory_format = null, requires_grad = false })` */ (options: { input: Tensor; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; pin_memory?: boolean | null; memory_format?: MemoryFormat | null; requires_grad?: boolean }): Tensor;
};
