// Written by `npm run generate`. Do not edit.

import type { DType, Layout, MemoryFormat } from '../core/constants.js';
import type { DeviceLike } from '../core/device.js';
import type { GeneratorBase, Tensor } from '../core/handles.js';
import type { FloatLike, IntLike, NamedTensors, Scalar, ScalarLike } from '../core/kinds.js';
import { operatorFunction } from '../core/overloads.js';

/** The Airy function Ai. */
export const airy_ai = operatorFunction('special.airy_ai', [["special_airy_ai","Tensor x, *, Tensor? out=null",{"out":"special_airy_ai.out"}]]) as {
  /** `special.airy_ai(x, { out = null })`: The Airy function Ai. */ (x: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.airy_ai(x, { out = null })`: The Airy function Ai. */ (options: { x: Tensor; out?: Tensor | null }): Tensor;
};
/** The Bessel function of the first kind, of order 0. */
export const bessel_j0 = operatorFunction('special.bessel_j0', [["special_bessel_j0","Tensor input, *, Tensor? out=null",{"out":"special_bessel_j0.out"}]]) as {
  /** `special.bessel_j0(input, { out = null })`: The Bessel function of the first kind, of order 0. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.bessel_j0(input, { out = null })`: The Bessel function of the first kind, of order 0. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The Bessel function of the first kind, of order 1. */
export const bessel_j1 = operatorFunction('special.bessel_j1', [["special_bessel_j1","Tensor input, *, Tensor? out=null",{"out":"special_bessel_j1.out"}]]) as {
  /** `special.bessel_j1(input, { out = null })`: The Bessel function of the first kind, of order 1. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.bessel_j1(input, { out = null })`: The Bessel function of the first kind, of order 1. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The Bessel function of the second kind, of order 0. */
export const bessel_y0 = operatorFunction('special.bessel_y0', [["special_bessel_y0","Tensor input, *, Tensor? out=null",{"out":"special_bessel_y0.out"}]]) as {
  /** `special.bessel_y0(input, { out = null })`: The Bessel function of the second kind, of order 0. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.bessel_y0(input, { out = null })`: The Bessel function of the second kind, of order 0. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The Bessel function of the second kind, of order 1. */
export const bessel_y1 = operatorFunction('special.bessel_y1', [["special_bessel_y1","Tensor input, *, Tensor? out=null",{"out":"special_bessel_y1.out"}]]) as {
  /** `special.bessel_y1(input, { out = null })`: The Bessel function of the second kind, of order 1. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.bessel_y1(input, { out = null })`: The Bessel function of the second kind, of order 1. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The Chebyshev polynomial of the first kind, of degree `n`. */
export const chebyshev_polynomial_t = operatorFunction('special.chebyshev_polynomial_t', [["special_chebyshev_polynomial_t","Tensor x, Tensor n, *, Tensor? out=null",{"out":"special_chebyshev_polynomial_t.out"}],["special_chebyshev_polynomial_t.x_scalar","Scalar x, Tensor n, *, Tensor? out=null",{"out":"special_chebyshev_polynomial_t.x_scalar_out"}],["special_chebyshev_polynomial_t.n_scalar","Tensor x, Scalar n, *, Tensor? out=null",{"out":"special_chebyshev_polynomial_t.n_scalar_out"}]]) as {
  /** `special.chebyshev_polynomial_t(x, n, { out = null })`: The Chebyshev polynomial of the first kind, of degree `n`. */ (x: Tensor, n: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_t(x, n, { out = null })`: The Chebyshev polynomial of the first kind, of degree `n`. */ (x: Tensor, options: { n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_t(x, n, { out = null })`: The Chebyshev polynomial of the first kind, of degree `n`. */ (options: { x: Tensor; n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_t(x, n, { out = null })`: The Chebyshev polynomial of the first kind, of degree `n`. */ (x: ScalarLike, n: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_t(x, n, { out = null })`: The Chebyshev polynomial of the first kind, of degree `n`. */ (x: ScalarLike, options: { n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_t(x, n, { out = null })`: The Chebyshev polynomial of the first kind, of degree `n`. */ (options: { x: ScalarLike; n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_t(x, n, { out = null })`: The Chebyshev polynomial of the first kind, of degree `n`. */ (x: Tensor, n: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_t(x, n, { out = null })`: The Chebyshev polynomial of the first kind, of degree `n`. */ (x: Tensor, options: { n: ScalarLike; out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_t(x, n, { out = null })`: The Chebyshev polynomial of the first kind, of degree `n`. */ (options: { x: Tensor; n: ScalarLike; out?: Tensor | null }): Tensor;
};
/** The Chebyshev polynomial of the second kind, of degree `n`. */
export const chebyshev_polynomial_u = operatorFunction('special.chebyshev_polynomial_u', [["special_chebyshev_polynomial_u","Tensor x, Tensor n, *, Tensor? out=null",{"out":"special_chebyshev_polynomial_u.out"}],["special_chebyshev_polynomial_u.x_scalar","Scalar x, Tensor n, *, Tensor? out=null",{"out":"special_chebyshev_polynomial_u.x_scalar_out"}],["special_chebyshev_polynomial_u.n_scalar","Tensor x, Scalar n, *, Tensor? out=null",{"out":"special_chebyshev_polynomial_u.n_scalar_out"}]]) as {
  /** `special.chebyshev_polynomial_u(x, n, { out = null })`: The Chebyshev polynomial of the second kind, of degree `n`. */ (x: Tensor, n: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_u(x, n, { out = null })`: The Chebyshev polynomial of the second kind, of degree `n`. */ (x: Tensor, options: { n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_u(x, n, { out = null })`: The Chebyshev polynomial of the second kind, of degree `n`. */ (options: { x: Tensor; n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_u(x, n, { out = null })`: The Chebyshev polynomial of the second kind, of degree `n`. */ (x: ScalarLike, n: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_u(x, n, { out = null })`: The Chebyshev polynomial of the second kind, of degree `n`. */ (x: ScalarLike, options: { n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_u(x, n, { out = null })`: The Chebyshev polynomial of the second kind, of degree `n`. */ (options: { x: ScalarLike; n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_u(x, n, { out = null })`: The Chebyshev polynomial of the second kind, of degree `n`. */ (x: Tensor, n: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_u(x, n, { out = null })`: The Chebyshev polynomial of the second kind, of degree `n`. */ (x: Tensor, options: { n: ScalarLike; out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_u(x, n, { out = null })`: The Chebyshev polynomial of the second kind, of degree `n`. */ (options: { x: Tensor; n: ScalarLike; out?: Tensor | null }): Tensor;
};
/** The Chebyshev polynomial of the third kind, of degree `n`. */
export const chebyshev_polynomial_v = operatorFunction('special.chebyshev_polynomial_v', [["special_chebyshev_polynomial_v","Tensor x, Tensor n, *, Tensor? out=null",{"out":"special_chebyshev_polynomial_v.out"}],["special_chebyshev_polynomial_v.x_scalar","Scalar x, Tensor n, *, Tensor? out=null",{"out":"special_chebyshev_polynomial_v.x_scalar_out"}],["special_chebyshev_polynomial_v.n_scalar","Tensor x, Scalar n, *, Tensor? out=null",{"out":"special_chebyshev_polynomial_v.n_scalar_out"}]]) as {
  /** `special.chebyshev_polynomial_v(x, n, { out = null })`: The Chebyshev polynomial of the third kind, of degree `n`. */ (x: Tensor, n: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_v(x, n, { out = null })`: The Chebyshev polynomial of the third kind, of degree `n`. */ (x: Tensor, options: { n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_v(x, n, { out = null })`: The Chebyshev polynomial of the third kind, of degree `n`. */ (options: { x: Tensor; n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_v(x, n, { out = null })`: The Chebyshev polynomial of the third kind, of degree `n`. */ (x: ScalarLike, n: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_v(x, n, { out = null })`: The Chebyshev polynomial of the third kind, of degree `n`. */ (x: ScalarLike, options: { n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_v(x, n, { out = null })`: The Chebyshev polynomial of the third kind, of degree `n`. */ (options: { x: ScalarLike; n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_v(x, n, { out = null })`: The Chebyshev polynomial of the third kind, of degree `n`. */ (x: Tensor, n: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_v(x, n, { out = null })`: The Chebyshev polynomial of the third kind, of degree `n`. */ (x: Tensor, options: { n: ScalarLike; out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_v(x, n, { out = null })`: The Chebyshev polynomial of the third kind, of degree `n`. */ (options: { x: Tensor; n: ScalarLike; out?: Tensor | null }): Tensor;
};
/** The Chebyshev polynomial of the fourth kind, of degree `n`. */
export const chebyshev_polynomial_w = operatorFunction('special.chebyshev_polynomial_w', [["special_chebyshev_polynomial_w","Tensor x, Tensor n, *, Tensor? out=null",{"out":"special_chebyshev_polynomial_w.out"}],["special_chebyshev_polynomial_w.x_scalar","Scalar x, Tensor n, *, Tensor? out=null",{"out":"special_chebyshev_polynomial_w.x_scalar_out"}],["special_chebyshev_polynomial_w.n_scalar","Tensor x, Scalar n, *, Tensor? out=null",{"out":"special_chebyshev_polynomial_w.n_scalar_out"}]]) as {
  /** `special.chebyshev_polynomial_w(x, n, { out = null })`: The Chebyshev polynomial of the fourth kind, of degree `n`. */ (x: Tensor, n: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_w(x, n, { out = null })`: The Chebyshev polynomial of the fourth kind, of degree `n`. */ (x: Tensor, options: { n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_w(x, n, { out = null })`: The Chebyshev polynomial of the fourth kind, of degree `n`. */ (options: { x: Tensor; n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_w(x, n, { out = null })`: The Chebyshev polynomial of the fourth kind, of degree `n`. */ (x: ScalarLike, n: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_w(x, n, { out = null })`: The Chebyshev polynomial of the fourth kind, of degree `n`. */ (x: ScalarLike, options: { n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_w(x, n, { out = null })`: The Chebyshev polynomial of the fourth kind, of degree `n`. */ (options: { x: ScalarLike; n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_w(x, n, { out = null })`: The Chebyshev polynomial of the fourth kind, of degree `n`. */ (x: Tensor, n: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_w(x, n, { out = null })`: The Chebyshev polynomial of the fourth kind, of degree `n`. */ (x: Tensor, options: { n: ScalarLike; out?: Tensor | null }): Tensor;
  /** `special.chebyshev_polynomial_w(x, n, { out = null })`: The Chebyshev polynomial of the fourth kind, of degree `n`. */ (options: { x: Tensor; n: ScalarLike; out?: Tensor | null }): Tensor;
};
/** The derivative of `lgamma`. Another name for `digamma`. */
export const digamma = operatorFunction('special.digamma', [["special_digamma","Tensor input, *, Tensor? out=null",{"out":"special_digamma.out"}]]) as {
  /** `special.digamma(input, { out = null })`: The derivative of `lgamma`. Another name for `digamma`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.digamma(input, { out = null })`: The derivative of `lgamma`. Another name for `digamma`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** `-x * log(x)`, each element's share of an entropy. */
export const entr = operatorFunction('special.entr', [["special_entr","Tensor input, *, Tensor? out=null",{"out":"special_entr.out"}]]) as {
  /** `special.entr(input, { out = null })`: `-x * log(x)`, each element's share of an entropy. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.entr(input, { out = null })`: `-x * log(x)`, each element's share of an entropy. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The error function of each element. Another name for `erf`. */
export const erf = operatorFunction('special.erf', [["special_erf","Tensor input, *, Tensor? out=null",{"out":"special_erf.out"}]]) as {
  /** `special.erf(input, { out = null })`: The error function of each element. Another name for `erf`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.erf(input, { out = null })`: The error function of each element. Another name for `erf`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** `1 - erf(input)`, accurate for large values. Another name for `erfc`. */
export const erfc = operatorFunction('special.erfc', [["special_erfc","Tensor input, *, Tensor? out=null",{"out":"special_erfc.out"}]]) as {
  /** `special.erfc(input, { out = null })`: `1 - erf(input)`, accurate for large values. Another name for `erfc`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.erfc(input, { out = null })`: `1 - erf(input)`, accurate for large values. Another name for `erfc`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** `exp(x²) * erfc(x)`, without overflow. */
export const erfcx = operatorFunction('special.erfcx', [["special_erfcx","Tensor input, *, Tensor? out=null",{"out":"special_erfcx.out"}]]) as {
  /** `special.erfcx(input, { out = null })`: `exp(x²) * erfc(x)`, without overflow. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.erfcx(input, { out = null })`: `exp(x²) * erfc(x)`, without overflow. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The inverse of the error function. Another name for `erfinv`. */
export const erfinv = operatorFunction('special.erfinv', [["special_erfinv","Tensor input, *, Tensor? out=null",{"out":"special_erfinv.out"}]]) as {
  /** `special.erfinv(input, { out = null })`: The inverse of the error function. Another name for `erfinv`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.erfinv(input, { out = null })`: The inverse of the error function. Another name for `erfinv`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** 2 to the power of each element. Another name for `exp2`. */
export const exp2 = operatorFunction('special.exp2', [["special_exp2","Tensor input, *, Tensor? out=null",{"out":"special_exp2.out"}]]) as {
  /** `special.exp2(input, { out = null })`: 2 to the power of each element. Another name for `exp2`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.exp2(input, { out = null })`: 2 to the power of each element. Another name for `exp2`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** `1 / (1 + exp(-input))`. Another name for `sigmoid`. */
export const expit = operatorFunction('special.expit', [["special_expit","Tensor input, *, Tensor? out=null",{"out":"special_expit.out"}]]) as {
  /** `special.expit(input, { out = null })`: `1 / (1 + exp(-input))`. Another name for `sigmoid`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.expit(input, { out = null })`: `1 / (1 + exp(-input))`. Another name for `sigmoid`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** `exp(input) - 1`, accurate near zero. Another name for `expm1`. */
export const expm1 = operatorFunction('special.expm1', [["special_expm1","Tensor input, *, Tensor? out=null",{"out":"special_expm1.out"}]]) as {
  /** `special.expm1(input, { out = null })`: `exp(input) - 1`, accurate near zero. Another name for `expm1`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.expm1(input, { out = null })`: `exp(input) - 1`, accurate near zero. Another name for `expm1`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The regularized lower incomplete gamma function. Another name for `igamma`. */
export const gammainc = operatorFunction('special.gammainc', [["special_gammainc","Tensor input, Tensor other, *, Tensor? out=null",{"out":"special_gammainc.out"}]]) as {
  /** `special.gammainc(input, other, { out = null })`: The regularized lower incomplete gamma function. Another name for `igamma`. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.gammainc(input, other, { out = null })`: The regularized lower incomplete gamma function. Another name for `igamma`. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `special.gammainc(input, other, { out = null })`: The regularized lower incomplete gamma function. Another name for `igamma`. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
/** The regularized upper incomplete gamma function. Another name for `igammac`. */
export const gammaincc = operatorFunction('special.gammaincc', [["special_gammaincc","Tensor input, Tensor other, *, Tensor? out=null",{"out":"special_gammaincc.out"}]]) as {
  /** `special.gammaincc(input, other, { out = null })`: The regularized upper incomplete gamma function. Another name for `igammac`. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.gammaincc(input, other, { out = null })`: The regularized upper incomplete gamma function. Another name for `igammac`. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `special.gammaincc(input, other, { out = null })`: The regularized upper incomplete gamma function. Another name for `igammac`. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
};
/** The logarithm of the gamma function's absolute value. Another name for `lgamma`. */
export const gammaln = operatorFunction('special.gammaln', [["special_gammaln","Tensor input, *, Tensor? out=null",{"out":"special_gammaln.out"}]]) as {
  /** `special.gammaln(input, { out = null })`: The logarithm of the gamma function's absolute value. Another name for `lgamma`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.gammaln(input, { out = null })`: The logarithm of the gamma function's absolute value. Another name for `lgamma`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The physicists' Hermite polynomial of degree `n`. */
export const hermite_polynomial_h = operatorFunction('special.hermite_polynomial_h', [["special_hermite_polynomial_h","Tensor x, Tensor n, *, Tensor? out=null",{"out":"special_hermite_polynomial_h.out"}],["special_hermite_polynomial_h.x_scalar","Scalar x, Tensor n, *, Tensor? out=null",{"out":"special_hermite_polynomial_h.x_scalar_out"}],["special_hermite_polynomial_h.n_scalar","Tensor x, Scalar n, *, Tensor? out=null",{"out":"special_hermite_polynomial_h.n_scalar_out"}]]) as {
  /** `special.hermite_polynomial_h(x, n, { out = null })`: The physicists' Hermite polynomial of degree `n`. */ (x: Tensor, n: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.hermite_polynomial_h(x, n, { out = null })`: The physicists' Hermite polynomial of degree `n`. */ (x: Tensor, options: { n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.hermite_polynomial_h(x, n, { out = null })`: The physicists' Hermite polynomial of degree `n`. */ (options: { x: Tensor; n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.hermite_polynomial_h(x, n, { out = null })`: The physicists' Hermite polynomial of degree `n`. */ (x: ScalarLike, n: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.hermite_polynomial_h(x, n, { out = null })`: The physicists' Hermite polynomial of degree `n`. */ (x: ScalarLike, options: { n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.hermite_polynomial_h(x, n, { out = null })`: The physicists' Hermite polynomial of degree `n`. */ (options: { x: ScalarLike; n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.hermite_polynomial_h(x, n, { out = null })`: The physicists' Hermite polynomial of degree `n`. */ (x: Tensor, n: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `special.hermite_polynomial_h(x, n, { out = null })`: The physicists' Hermite polynomial of degree `n`. */ (x: Tensor, options: { n: ScalarLike; out?: Tensor | null }): Tensor;
  /** `special.hermite_polynomial_h(x, n, { out = null })`: The physicists' Hermite polynomial of degree `n`. */ (options: { x: Tensor; n: ScalarLike; out?: Tensor | null }): Tensor;
};
/** The probabilists' Hermite polynomial of degree `n`. */
export const hermite_polynomial_he = operatorFunction('special.hermite_polynomial_he', [["special_hermite_polynomial_he","Tensor x, Tensor n, *, Tensor? out=null",{"out":"special_hermite_polynomial_he.out"}],["special_hermite_polynomial_he.x_scalar","Scalar x, Tensor n, *, Tensor? out=null",{"out":"special_hermite_polynomial_he.x_scalar_out"}],["special_hermite_polynomial_he.n_scalar","Tensor x, Scalar n, *, Tensor? out=null",{"out":"special_hermite_polynomial_he.n_scalar_out"}]]) as {
  /** `special.hermite_polynomial_he(x, n, { out = null })`: The probabilists' Hermite polynomial of degree `n`. */ (x: Tensor, n: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.hermite_polynomial_he(x, n, { out = null })`: The probabilists' Hermite polynomial of degree `n`. */ (x: Tensor, options: { n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.hermite_polynomial_he(x, n, { out = null })`: The probabilists' Hermite polynomial of degree `n`. */ (options: { x: Tensor; n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.hermite_polynomial_he(x, n, { out = null })`: The probabilists' Hermite polynomial of degree `n`. */ (x: ScalarLike, n: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.hermite_polynomial_he(x, n, { out = null })`: The probabilists' Hermite polynomial of degree `n`. */ (x: ScalarLike, options: { n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.hermite_polynomial_he(x, n, { out = null })`: The probabilists' Hermite polynomial of degree `n`. */ (options: { x: ScalarLike; n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.hermite_polynomial_he(x, n, { out = null })`: The probabilists' Hermite polynomial of degree `n`. */ (x: Tensor, n: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `special.hermite_polynomial_he(x, n, { out = null })`: The probabilists' Hermite polynomial of degree `n`. */ (x: Tensor, options: { n: ScalarLike; out?: Tensor | null }): Tensor;
  /** `special.hermite_polynomial_he(x, n, { out = null })`: The probabilists' Hermite polynomial of degree `n`. */ (options: { x: Tensor; n: ScalarLike; out?: Tensor | null }): Tensor;
};
/** The modified Bessel function of the first kind, of order 0. Another name for `i0`. */
export const i0 = operatorFunction('special.i0', [["special_i0","Tensor input, *, Tensor? out=null",{"out":"special_i0.out"}]]) as {
  /** `special.i0(input, { out = null })`: The modified Bessel function of the first kind, of order 0. Another name for `i0`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.i0(input, { out = null })`: The modified Bessel function of the first kind, of order 0. Another name for `i0`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** `exp(-|x|) * i0(x)`, without overflow. */
export const i0e = operatorFunction('special.i0e', [["special_i0e","Tensor input, *, Tensor? out=null",{"out":"special_i0e.out"}]]) as {
  /** `special.i0e(input, { out = null })`: `exp(-|x|) * i0(x)`, without overflow. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.i0e(input, { out = null })`: `exp(-|x|) * i0(x)`, without overflow. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The modified Bessel function of the first kind, of order 1. */
export const i1 = operatorFunction('special.i1', [["special_i1","Tensor input, *, Tensor? out=null",{"out":"special_i1.out"}]]) as {
  /** `special.i1(input, { out = null })`: The modified Bessel function of the first kind, of order 1. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.i1(input, { out = null })`: The modified Bessel function of the first kind, of order 1. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** `exp(-|x|) * i1(x)`, without overflow. */
export const i1e = operatorFunction('special.i1e', [["special_i1e","Tensor input, *, Tensor? out=null",{"out":"special_i1e.out"}]]) as {
  /** `special.i1e(input, { out = null })`: `exp(-|x|) * i1(x)`, without overflow. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.i1e(input, { out = null })`: `exp(-|x|) * i1(x)`, without overflow. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The Laguerre polynomial of degree `n`. */
export const laguerre_polynomial_l = operatorFunction('special.laguerre_polynomial_l', [["special_laguerre_polynomial_l","Tensor x, Tensor n, *, Tensor? out=null",{"out":"special_laguerre_polynomial_l.out"}],["special_laguerre_polynomial_l.x_scalar","Scalar x, Tensor n, *, Tensor? out=null",{"out":"special_laguerre_polynomial_l.x_scalar_out"}],["special_laguerre_polynomial_l.n_scalar","Tensor x, Scalar n, *, Tensor? out=null",{"out":"special_laguerre_polynomial_l.n_scalar_out"}]]) as {
  /** `special.laguerre_polynomial_l(x, n, { out = null })`: The Laguerre polynomial of degree `n`. */ (x: Tensor, n: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.laguerre_polynomial_l(x, n, { out = null })`: The Laguerre polynomial of degree `n`. */ (x: Tensor, options: { n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.laguerre_polynomial_l(x, n, { out = null })`: The Laguerre polynomial of degree `n`. */ (options: { x: Tensor; n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.laguerre_polynomial_l(x, n, { out = null })`: The Laguerre polynomial of degree `n`. */ (x: ScalarLike, n: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.laguerre_polynomial_l(x, n, { out = null })`: The Laguerre polynomial of degree `n`. */ (x: ScalarLike, options: { n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.laguerre_polynomial_l(x, n, { out = null })`: The Laguerre polynomial of degree `n`. */ (options: { x: ScalarLike; n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.laguerre_polynomial_l(x, n, { out = null })`: The Laguerre polynomial of degree `n`. */ (x: Tensor, n: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `special.laguerre_polynomial_l(x, n, { out = null })`: The Laguerre polynomial of degree `n`. */ (x: Tensor, options: { n: ScalarLike; out?: Tensor | null }): Tensor;
  /** `special.laguerre_polynomial_l(x, n, { out = null })`: The Laguerre polynomial of degree `n`. */ (options: { x: Tensor; n: ScalarLike; out?: Tensor | null }): Tensor;
};
/** The Legendre polynomial of degree `n`. */
export const legendre_polynomial_p = operatorFunction('special.legendre_polynomial_p', [["special_legendre_polynomial_p","Tensor x, Tensor n, *, Tensor? out=null",{"out":"special_legendre_polynomial_p.out"}],["special_legendre_polynomial_p.x_scalar","Scalar x, Tensor n, *, Tensor? out=null",{"out":"special_legendre_polynomial_p.x_scalar_out"}],["special_legendre_polynomial_p.n_scalar","Tensor x, Scalar n, *, Tensor? out=null",{"out":"special_legendre_polynomial_p.n_scalar_out"}]]) as {
  /** `special.legendre_polynomial_p(x, n, { out = null })`: The Legendre polynomial of degree `n`. */ (x: Tensor, n: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.legendre_polynomial_p(x, n, { out = null })`: The Legendre polynomial of degree `n`. */ (x: Tensor, options: { n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.legendre_polynomial_p(x, n, { out = null })`: The Legendre polynomial of degree `n`. */ (options: { x: Tensor; n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.legendre_polynomial_p(x, n, { out = null })`: The Legendre polynomial of degree `n`. */ (x: ScalarLike, n: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.legendre_polynomial_p(x, n, { out = null })`: The Legendre polynomial of degree `n`. */ (x: ScalarLike, options: { n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.legendre_polynomial_p(x, n, { out = null })`: The Legendre polynomial of degree `n`. */ (options: { x: ScalarLike; n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.legendre_polynomial_p(x, n, { out = null })`: The Legendre polynomial of degree `n`. */ (x: Tensor, n: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `special.legendre_polynomial_p(x, n, { out = null })`: The Legendre polynomial of degree `n`. */ (x: Tensor, options: { n: ScalarLike; out?: Tensor | null }): Tensor;
  /** `special.legendre_polynomial_p(x, n, { out = null })`: The Legendre polynomial of degree `n`. */ (options: { x: Tensor; n: ScalarLike; out?: Tensor | null }): Tensor;
};
/** `log(1 + input)`, accurate near zero. Another name for `log1p`. */
export const log1p = operatorFunction('special.log1p', [["special_log1p","Tensor input, *, Tensor? out=null",{"out":"special_log1p.out"}]]) as {
  /** `special.log1p(input, { out = null })`: `log(1 + input)`, accurate near zero. Another name for `log1p`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.log1p(input, { out = null })`: `log(1 + input)`, accurate near zero. Another name for `log1p`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The logarithm of `ndtr`, accurate far into the tail. */
export const log_ndtr = operatorFunction('special.log_ndtr', [["special_log_ndtr","Tensor input, *, Tensor? out=null",{"out":"special_log_ndtr.out"}]]) as {
  /** `special.log_ndtr(input, { out = null })`: The logarithm of `ndtr`, accurate far into the tail. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.log_ndtr(input, { out = null })`: The logarithm of `ndtr`, accurate far into the tail. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The logarithm of `softmax`, computed stably. Another name for `log_softmax`. */
export const log_softmax = operatorFunction('special.log_softmax', [["special_log_softmax","Tensor input, int dim, *, ScalarType? dtype=null"]]) as {
  /** `special.log_softmax(input, dim, { dtype = null })`: The logarithm of `softmax`, computed stably. Another name for `log_softmax`. */ (input: Tensor, dim: IntLike, options?: { dtype?: DType | null }): Tensor;
  /** `special.log_softmax(input, dim, { dtype = null })`: The logarithm of `softmax`, computed stably. Another name for `log_softmax`. */ (input: Tensor, options: { dim: IntLike; dtype?: DType | null }): Tensor;
  /** `special.log_softmax(input, dim, { dtype = null })`: The logarithm of `softmax`, computed stably. Another name for `log_softmax`. */ (options: { input: Tensor; dim: IntLike; dtype?: DType | null }): Tensor;
};
/** The inverse of `sigmoid`, after clamping to `[eps, 1 - eps]` if `eps` is given. Another name for `logit`. */
export const logit = operatorFunction('special.logit', [["special_logit","Tensor input, float? eps=null, *, Tensor? out=null",{"out":"special_logit.out"}]]) as {
  /** `special.logit(input, eps = null, { out = null })`: The inverse of `sigmoid`, after clamping to `[eps, 1 - eps]` if `eps` is given. Another name for `logit`. */ (input: Tensor, eps?: FloatLike | null, options?: { out?: Tensor | null }): Tensor;
  /** `special.logit(input, eps = null, { out = null })`: The inverse of `sigmoid`, after clamping to `[eps, 1 - eps]` if `eps` is given. Another name for `logit`. */ (input: Tensor, options: { eps?: FloatLike | null; out?: Tensor | null }): Tensor;
  /** `special.logit(input, eps = null, { out = null })`: The inverse of `sigmoid`, after clamping to `[eps, 1 - eps]` if `eps` is given. Another name for `logit`. */ (options: { input: Tensor; eps?: FloatLike | null; out?: Tensor | null }): Tensor;
};
/** `log(sum(exp(input)))` along `dim`, without overflow. Another name for `logsumexp`. */
export const logsumexp = operatorFunction('special.logsumexp', [["special_logsumexp","Tensor input, int[1] dim, bool keepdim=false, *, Tensor? out=null",{"out":"special_logsumexp.out"}]]) as {
  /** `special.logsumexp(input, dim, keepdim = false, { out = null })`: `log(sum(exp(input)))` along `dim`, without overflow. Another name for `logsumexp`. */ (input: Tensor, dim: IntLike | readonly IntLike[], keepdim?: boolean, options?: { out?: Tensor | null }): Tensor;
  /** `special.logsumexp(input, dim, keepdim = false, { out = null })`: `log(sum(exp(input)))` along `dim`, without overflow. Another name for `logsumexp`. */ (input: Tensor, dim: IntLike | readonly IntLike[], options: { keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `special.logsumexp(input, dim, keepdim = false, { out = null })`: `log(sum(exp(input)))` along `dim`, without overflow. Another name for `logsumexp`. */ (input: Tensor, options: { dim: IntLike | readonly IntLike[]; keepdim?: boolean; out?: Tensor | null }): Tensor;
  /** `special.logsumexp(input, dim, keepdim = false, { out = null })`: `log(sum(exp(input)))` along `dim`, without overflow. Another name for `logsumexp`. */ (options: { input: Tensor; dim: IntLike | readonly IntLike[]; keepdim?: boolean; out?: Tensor | null }): Tensor;
};
/** The modified Bessel function of the first kind, of order 0. */
export const modified_bessel_i0 = operatorFunction('special.modified_bessel_i0', [["special_modified_bessel_i0","Tensor input, *, Tensor? out=null",{"out":"special_modified_bessel_i0.out"}]]) as {
  /** `special.modified_bessel_i0(input, { out = null })`: The modified Bessel function of the first kind, of order 0. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.modified_bessel_i0(input, { out = null })`: The modified Bessel function of the first kind, of order 0. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The modified Bessel function of the first kind, of order 1. */
export const modified_bessel_i1 = operatorFunction('special.modified_bessel_i1', [["special_modified_bessel_i1","Tensor input, *, Tensor? out=null",{"out":"special_modified_bessel_i1.out"}]]) as {
  /** `special.modified_bessel_i1(input, { out = null })`: The modified Bessel function of the first kind, of order 1. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.modified_bessel_i1(input, { out = null })`: The modified Bessel function of the first kind, of order 1. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The modified Bessel function of the second kind, of order 0. */
export const modified_bessel_k0 = operatorFunction('special.modified_bessel_k0', [["special_modified_bessel_k0","Tensor input, *, Tensor? out=null",{"out":"special_modified_bessel_k0.out"}]]) as {
  /** `special.modified_bessel_k0(input, { out = null })`: The modified Bessel function of the second kind, of order 0. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.modified_bessel_k0(input, { out = null })`: The modified Bessel function of the second kind, of order 0. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The modified Bessel function of the second kind, of order 1. */
export const modified_bessel_k1 = operatorFunction('special.modified_bessel_k1', [["special_modified_bessel_k1","Tensor input, *, Tensor? out=null",{"out":"special_modified_bessel_k1.out"}]]) as {
  /** `special.modified_bessel_k1(input, { out = null })`: The modified Bessel function of the second kind, of order 1. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.modified_bessel_k1(input, { out = null })`: The modified Bessel function of the second kind, of order 1. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The logarithm of the multivariate gamma function in `p` dimensions. Another name for `mvlgamma`. */
export const multigammaln = operatorFunction('special.multigammaln', [["special_multigammaln","Tensor input, int p, *, Tensor? out=null",{"out":"special_multigammaln.out"}]]) as {
  /** `special.multigammaln(input, p, { out = null })`: The logarithm of the multivariate gamma function in `p` dimensions. Another name for `mvlgamma`. */ (input: Tensor, p: IntLike, options?: { out?: Tensor | null }): Tensor;
  /** `special.multigammaln(input, p, { out = null })`: The logarithm of the multivariate gamma function in `p` dimensions. Another name for `mvlgamma`. */ (input: Tensor, options: { p: IntLike; out?: Tensor | null }): Tensor;
  /** `special.multigammaln(input, p, { out = null })`: The logarithm of the multivariate gamma function in `p` dimensions. Another name for `mvlgamma`. */ (options: { input: Tensor; p: IntLike; out?: Tensor | null }): Tensor;
};
/** The probability that a standard normal draw is below each element. */
export const ndtr = operatorFunction('special.ndtr', [["special_ndtr","Tensor input, *, Tensor? out=null",{"out":"special_ndtr.out"}]]) as {
  /** `special.ndtr(input, { out = null })`: The probability that a standard normal draw is below each element. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.ndtr(input, { out = null })`: The probability that a standard normal draw is below each element. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The inverse of `ndtr`: the standard normal quantiles. */
export const ndtri = operatorFunction('special.ndtri', [["special_ndtri","Tensor input, *, Tensor? out=null",{"out":"special_ndtri.out"}]]) as {
  /** `special.ndtri(input, { out = null })`: The inverse of `ndtr`: the standard normal quantiles. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.ndtri(input, { out = null })`: The inverse of `ndtr`: the standard normal quantiles. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** The `n`th derivative of `digamma`. Another name for `polygamma`. */
export const polygamma = operatorFunction('special.polygamma', [["special_polygamma","int n, Tensor input, *, Tensor? out=null",{"out":"special_polygamma.out"}]]) as {
  /** `special.polygamma(n, input, { out = null })`: The `n`th derivative of `digamma`. Another name for `polygamma`. */ (n: IntLike, input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.polygamma(n, input, { out = null })`: The `n`th derivative of `digamma`. Another name for `polygamma`. */ (n: IntLike, options: { input: Tensor; out?: Tensor | null }): Tensor;
  /** `special.polygamma(n, input, { out = null })`: The `n`th derivative of `digamma`. Another name for `polygamma`. */ (options: { n: IntLike; input: Tensor; out?: Tensor | null }): Tensor;
};
/** The derivative of `lgamma`. Another name for `digamma`. */
export const psi = operatorFunction('special.psi', [["special_psi","Tensor input, *, Tensor? out=null",{"out":"special_psi.out"}]]) as {
  /** `special.psi(input, { out = null })`: The derivative of `lgamma`. Another name for `digamma`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.psi(input, { out = null })`: The derivative of `lgamma`. Another name for `digamma`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** Rounds each element to the nearest, a half to the even neighbour. Another name for `round`. */
export const round = operatorFunction('special.round', [["special_round","Tensor input, *, int decimals=0, Tensor? out=null",{"out":"special_round.out"}]]) as {
  /** `special.round(input, { decimals = 0, out = null })`: Rounds each element to the nearest, a half to the even neighbour. Another name for `round`. */ (input: Tensor, options?: { decimals?: IntLike; out?: Tensor | null }): Tensor;
  /** `special.round(input, { decimals = 0, out = null })`: Rounds each element to the nearest, a half to the even neighbour. Another name for `round`. */ (options: { input: Tensor; decimals?: IntLike; out?: Tensor | null }): Tensor;
};
/** `exp(x) * modified_bessel_k0(x)`. */
export const scaled_modified_bessel_k0 = operatorFunction('special.scaled_modified_bessel_k0', [["special_scaled_modified_bessel_k0","Tensor x, *, Tensor? out=null",{"out":"special_scaled_modified_bessel_k0.out"}]]) as {
  /** `special.scaled_modified_bessel_k0(x, { out = null })`: `exp(x) * modified_bessel_k0(x)`. */ (x: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.scaled_modified_bessel_k0(x, { out = null })`: `exp(x) * modified_bessel_k0(x)`. */ (options: { x: Tensor; out?: Tensor | null }): Tensor;
};
/** `exp(x) * modified_bessel_k1(x)`. */
export const scaled_modified_bessel_k1 = operatorFunction('special.scaled_modified_bessel_k1', [["special_scaled_modified_bessel_k1","Tensor x, *, Tensor? out=null",{"out":"special_scaled_modified_bessel_k1.out"}]]) as {
  /** `special.scaled_modified_bessel_k1(x, { out = null })`: `exp(x) * modified_bessel_k1(x)`. */ (x: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.scaled_modified_bessel_k1(x, { out = null })`: `exp(x) * modified_bessel_k1(x)`. */ (options: { x: Tensor; out?: Tensor | null }): Tensor;
};
/** The Chebyshev polynomial of the first kind, of degree `n`. This form is shifted to the range from 0 to 1. */
export const shifted_chebyshev_polynomial_t = operatorFunction('special.shifted_chebyshev_polynomial_t', [["special_shifted_chebyshev_polynomial_t","Tensor x, Tensor n, *, Tensor? out=null",{"out":"special_shifted_chebyshev_polynomial_t.out"}],["special_shifted_chebyshev_polynomial_t.x_scalar","Scalar x, Tensor n, *, Tensor? out=null",{"out":"special_shifted_chebyshev_polynomial_t.x_scalar_out"}],["special_shifted_chebyshev_polynomial_t.n_scalar","Tensor x, Scalar n, *, Tensor? out=null",{"out":"special_shifted_chebyshev_polynomial_t.n_scalar_out"}]]) as {
  /** `special.shifted_chebyshev_polynomial_t(x, n, { out = null })`: The Chebyshev polynomial of the first kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (x: Tensor, n: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_t(x, n, { out = null })`: The Chebyshev polynomial of the first kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (x: Tensor, options: { n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_t(x, n, { out = null })`: The Chebyshev polynomial of the first kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (options: { x: Tensor; n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_t(x, n, { out = null })`: The Chebyshev polynomial of the first kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (x: ScalarLike, n: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_t(x, n, { out = null })`: The Chebyshev polynomial of the first kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (x: ScalarLike, options: { n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_t(x, n, { out = null })`: The Chebyshev polynomial of the first kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (options: { x: ScalarLike; n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_t(x, n, { out = null })`: The Chebyshev polynomial of the first kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (x: Tensor, n: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_t(x, n, { out = null })`: The Chebyshev polynomial of the first kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (x: Tensor, options: { n: ScalarLike; out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_t(x, n, { out = null })`: The Chebyshev polynomial of the first kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (options: { x: Tensor; n: ScalarLike; out?: Tensor | null }): Tensor;
};
/** The Chebyshev polynomial of the second kind, of degree `n`. This form is shifted to the range from 0 to 1. */
export const shifted_chebyshev_polynomial_u = operatorFunction('special.shifted_chebyshev_polynomial_u', [["special_shifted_chebyshev_polynomial_u","Tensor x, Tensor n, *, Tensor? out=null",{"out":"special_shifted_chebyshev_polynomial_u.out"}],["special_shifted_chebyshev_polynomial_u.x_scalar","Scalar x, Tensor n, *, Tensor? out=null",{"out":"special_shifted_chebyshev_polynomial_u.x_scalar_out"}],["special_shifted_chebyshev_polynomial_u.n_scalar","Tensor x, Scalar n, *, Tensor? out=null",{"out":"special_shifted_chebyshev_polynomial_u.n_scalar_out"}]]) as {
  /** `special.shifted_chebyshev_polynomial_u(x, n, { out = null })`: The Chebyshev polynomial of the second kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (x: Tensor, n: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_u(x, n, { out = null })`: The Chebyshev polynomial of the second kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (x: Tensor, options: { n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_u(x, n, { out = null })`: The Chebyshev polynomial of the second kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (options: { x: Tensor; n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_u(x, n, { out = null })`: The Chebyshev polynomial of the second kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (x: ScalarLike, n: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_u(x, n, { out = null })`: The Chebyshev polynomial of the second kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (x: ScalarLike, options: { n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_u(x, n, { out = null })`: The Chebyshev polynomial of the second kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (options: { x: ScalarLike; n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_u(x, n, { out = null })`: The Chebyshev polynomial of the second kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (x: Tensor, n: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_u(x, n, { out = null })`: The Chebyshev polynomial of the second kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (x: Tensor, options: { n: ScalarLike; out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_u(x, n, { out = null })`: The Chebyshev polynomial of the second kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (options: { x: Tensor; n: ScalarLike; out?: Tensor | null }): Tensor;
};
/** The Chebyshev polynomial of the third kind, of degree `n`. This form is shifted to the range from 0 to 1. */
export const shifted_chebyshev_polynomial_v = operatorFunction('special.shifted_chebyshev_polynomial_v', [["special_shifted_chebyshev_polynomial_v","Tensor x, Tensor n, *, Tensor? out=null",{"out":"special_shifted_chebyshev_polynomial_v.out"}],["special_shifted_chebyshev_polynomial_v.x_scalar","Scalar x, Tensor n, *, Tensor? out=null",{"out":"special_shifted_chebyshev_polynomial_v.x_scalar_out"}],["special_shifted_chebyshev_polynomial_v.n_scalar","Tensor x, Scalar n, *, Tensor? out=null",{"out":"special_shifted_chebyshev_polynomial_v.n_scalar_out"}]]) as {
  /** `special.shifted_chebyshev_polynomial_v(x, n, { out = null })`: The Chebyshev polynomial of the third kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (x: Tensor, n: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_v(x, n, { out = null })`: The Chebyshev polynomial of the third kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (x: Tensor, options: { n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_v(x, n, { out = null })`: The Chebyshev polynomial of the third kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (options: { x: Tensor; n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_v(x, n, { out = null })`: The Chebyshev polynomial of the third kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (x: ScalarLike, n: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_v(x, n, { out = null })`: The Chebyshev polynomial of the third kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (x: ScalarLike, options: { n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_v(x, n, { out = null })`: The Chebyshev polynomial of the third kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (options: { x: ScalarLike; n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_v(x, n, { out = null })`: The Chebyshev polynomial of the third kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (x: Tensor, n: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_v(x, n, { out = null })`: The Chebyshev polynomial of the third kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (x: Tensor, options: { n: ScalarLike; out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_v(x, n, { out = null })`: The Chebyshev polynomial of the third kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (options: { x: Tensor; n: ScalarLike; out?: Tensor | null }): Tensor;
};
/** The Chebyshev polynomial of the fourth kind, of degree `n`. This form is shifted to the range from 0 to 1. */
export const shifted_chebyshev_polynomial_w = operatorFunction('special.shifted_chebyshev_polynomial_w', [["special_shifted_chebyshev_polynomial_w","Tensor x, Tensor n, *, Tensor? out=null",{"out":"special_shifted_chebyshev_polynomial_w.out"}],["special_shifted_chebyshev_polynomial_w.x_scalar","Scalar x, Tensor n, *, Tensor? out=null",{"out":"special_shifted_chebyshev_polynomial_w.x_scalar_out"}],["special_shifted_chebyshev_polynomial_w.n_scalar","Tensor x, Scalar n, *, Tensor? out=null",{"out":"special_shifted_chebyshev_polynomial_w.n_scalar_out"}]]) as {
  /** `special.shifted_chebyshev_polynomial_w(x, n, { out = null })`: The Chebyshev polynomial of the fourth kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (x: Tensor, n: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_w(x, n, { out = null })`: The Chebyshev polynomial of the fourth kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (x: Tensor, options: { n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_w(x, n, { out = null })`: The Chebyshev polynomial of the fourth kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (options: { x: Tensor; n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_w(x, n, { out = null })`: The Chebyshev polynomial of the fourth kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (x: ScalarLike, n: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_w(x, n, { out = null })`: The Chebyshev polynomial of the fourth kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (x: ScalarLike, options: { n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_w(x, n, { out = null })`: The Chebyshev polynomial of the fourth kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (options: { x: ScalarLike; n: Tensor; out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_w(x, n, { out = null })`: The Chebyshev polynomial of the fourth kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (x: Tensor, n: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_w(x, n, { out = null })`: The Chebyshev polynomial of the fourth kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (x: Tensor, options: { n: ScalarLike; out?: Tensor | null }): Tensor;
  /** `special.shifted_chebyshev_polynomial_w(x, n, { out = null })`: The Chebyshev polynomial of the fourth kind, of degree `n`. This form is shifted to the range from 0 to 1. */ (options: { x: Tensor; n: ScalarLike; out?: Tensor | null }): Tensor;
};
/** `sin(πx) / (πx)`, and 1 at zero. Another name for `sinc`. */
export const sinc = operatorFunction('special.sinc', [["special_sinc","Tensor input, *, Tensor? out=null",{"out":"special_sinc.out"}]]) as {
  /** `special.sinc(input, { out = null })`: `sin(πx) / (πx)`, and 1 at zero. Another name for `sinc`. */ (input: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.sinc(input, { out = null })`: `sin(πx) / (πx)`, and 1 at zero. Another name for `sinc`. */ (options: { input: Tensor; out?: Tensor | null }): Tensor;
};
/** Exponentials along `dim`, scaled to sum to 1. Another name for `softmax`. */
export const softmax = operatorFunction('special.softmax', [["special_softmax","Tensor input, int dim, ScalarType? dtype=null"]]) as {
  /** `special.softmax(input, dim, dtype = null)`: Exponentials along `dim`, scaled to sum to 1. Another name for `softmax`. */ (input: Tensor, dim: IntLike, dtype?: DType | null): Tensor;
  /** `special.softmax(input, dim, dtype = null)`: Exponentials along `dim`, scaled to sum to 1. Another name for `softmax`. */ (input: Tensor, dim: IntLike, options: { dtype?: DType | null }): Tensor;
  /** `special.softmax(input, dim, dtype = null)`: Exponentials along `dim`, scaled to sum to 1. Another name for `softmax`. */ (input: Tensor, options: { dim: IntLike; dtype?: DType | null }): Tensor;
  /** `special.softmax(input, dim, dtype = null)`: Exponentials along `dim`, scaled to sum to 1. Another name for `softmax`. */ (options: { input: Tensor; dim: IntLike; dtype?: DType | null }): Tensor;
};
/** `sin(x) / x`, the spherical Bessel function of order 0. */
export const spherical_bessel_j0 = operatorFunction('special.spherical_bessel_j0', [["special_spherical_bessel_j0","Tensor x, *, Tensor? out=null",{"out":"special_spherical_bessel_j0.out"}]]) as {
  /** `special.spherical_bessel_j0(x, { out = null })`: `sin(x) / x`, the spherical Bessel function of order 0. */ (x: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.spherical_bessel_j0(x, { out = null })`: `sin(x) / x`, the spherical Bessel function of order 0. */ (options: { x: Tensor; out?: Tensor | null }): Tensor;
};
/** `input * log1p(other)`, and zero where `input` is zero. */
export const xlog1py = operatorFunction('special.xlog1py', [["special_xlog1py","Tensor input, Tensor other, *, Tensor? out=null",{"out":"special_xlog1py.out"}],["special_xlog1py.self_scalar","Scalar input, Tensor other, *, Tensor? out=null",{"out":"special_xlog1py.self_scalar_out"}],["special_xlog1py.other_scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"special_xlog1py.other_scalar_out"}]]) as {
  /** `special.xlog1py(input, other, { out = null })`: `input * log1p(other)`, and zero where `input` is zero. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.xlog1py(input, other, { out = null })`: `input * log1p(other)`, and zero where `input` is zero. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `special.xlog1py(input, other, { out = null })`: `input * log1p(other)`, and zero where `input` is zero. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `special.xlog1py(input, other, { out = null })`: `input * log1p(other)`, and zero where `input` is zero. */ (input: ScalarLike, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.xlog1py(input, other, { out = null })`: `input * log1p(other)`, and zero where `input` is zero. */ (input: ScalarLike, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `special.xlog1py(input, other, { out = null })`: `input * log1p(other)`, and zero where `input` is zero. */ (options: { input: ScalarLike; other: Tensor; out?: Tensor | null }): Tensor;
  /** `special.xlog1py(input, other, { out = null })`: `input * log1p(other)`, and zero where `input` is zero. */ (input: Tensor, other: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `special.xlog1py(input, other, { out = null })`: `input * log1p(other)`, and zero where `input` is zero. */ (input: Tensor, options: { other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `special.xlog1py(input, other, { out = null })`: `input * log1p(other)`, and zero where `input` is zero. */ (options: { input: Tensor; other: ScalarLike; out?: Tensor | null }): Tensor;
};
/** `input * log(other)`, and zero where `input` is zero. Another name for `xlogy`. */
export const xlogy = operatorFunction('special.xlogy', [["special_xlogy","Tensor input, Tensor other, *, Tensor? out=null",{"out":"special_xlogy.out"}],["special_xlogy.self_scalar","Scalar input, Tensor other, *, Tensor? out=null",{"out":"special_xlogy.self_scalar_out"}],["special_xlogy.other_scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"special_xlogy.other_scalar_out"}]]) as {
  /** `special.xlogy(input, other, { out = null })`: `input * log(other)`, and zero where `input` is zero. Another name for `xlogy`. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.xlogy(input, other, { out = null })`: `input * log(other)`, and zero where `input` is zero. Another name for `xlogy`. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `special.xlogy(input, other, { out = null })`: `input * log(other)`, and zero where `input` is zero. Another name for `xlogy`. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `special.xlogy(input, other, { out = null })`: `input * log(other)`, and zero where `input` is zero. Another name for `xlogy`. */ (input: ScalarLike, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.xlogy(input, other, { out = null })`: `input * log(other)`, and zero where `input` is zero. Another name for `xlogy`. */ (input: ScalarLike, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `special.xlogy(input, other, { out = null })`: `input * log(other)`, and zero where `input` is zero. Another name for `xlogy`. */ (options: { input: ScalarLike; other: Tensor; out?: Tensor | null }): Tensor;
  /** `special.xlogy(input, other, { out = null })`: `input * log(other)`, and zero where `input` is zero. Another name for `xlogy`. */ (input: Tensor, other: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `special.xlogy(input, other, { out = null })`: `input * log(other)`, and zero where `input` is zero. Another name for `xlogy`. */ (input: Tensor, options: { other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `special.xlogy(input, other, { out = null })`: `input * log(other)`, and zero where `input` is zero. Another name for `xlogy`. */ (options: { input: Tensor; other: ScalarLike; out?: Tensor | null }): Tensor;
};
/** The Hurwitz zeta function. */
export const zeta = operatorFunction('special.zeta', [["special_zeta","Tensor input, Tensor other, *, Tensor? out=null",{"out":"special_zeta.out"}],["special_zeta.self_scalar","Scalar input, Tensor other, *, Tensor? out=null",{"out":"special_zeta.self_scalar_out"}],["special_zeta.other_scalar","Tensor input, Scalar other, *, Tensor? out=null",{"out":"special_zeta.other_scalar_out"}]]) as {
  /** `special.zeta(input, other, { out = null })`: The Hurwitz zeta function. */ (input: Tensor, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.zeta(input, other, { out = null })`: The Hurwitz zeta function. */ (input: Tensor, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `special.zeta(input, other, { out = null })`: The Hurwitz zeta function. */ (options: { input: Tensor; other: Tensor; out?: Tensor | null }): Tensor;
  /** `special.zeta(input, other, { out = null })`: The Hurwitz zeta function. */ (input: ScalarLike, other: Tensor, options?: { out?: Tensor | null }): Tensor;
  /** `special.zeta(input, other, { out = null })`: The Hurwitz zeta function. */ (input: ScalarLike, options: { other: Tensor; out?: Tensor | null }): Tensor;
  /** `special.zeta(input, other, { out = null })`: The Hurwitz zeta function. */ (options: { input: ScalarLike; other: Tensor; out?: Tensor | null }): Tensor;
  /** `special.zeta(input, other, { out = null })`: The Hurwitz zeta function. */ (input: Tensor, other: ScalarLike, options?: { out?: Tensor | null }): Tensor;
  /** `special.zeta(input, other, { out = null })`: The Hurwitz zeta function. */ (input: Tensor, options: { other: ScalarLike; out?: Tensor | null }): Tensor;
  /** `special.zeta(input, other, { out = null })`: The Hurwitz zeta function. */ (options: { input: Tensor; other: ScalarLike; out?: Tensor | null }): Tensor;
};
