// Constants, and the limits of each dtype.
import * as dtypes from '../core/constants.js';
import { get_default_dtype } from './runtime.js';
import { type Args, signature } from './signature.js';

/** `Math.PI`. */
export const pi = Math.PI;
/** `Math.E`. */
export const e = Math.E;
/** `Infinity`. */
export const inf = Infinity;
/** `NaN`. */
export const nan = NaN;
/** `null`, which as an index adds a dimension. */
export const newaxis = null;

/** The limits of a floating point dtype. */
export interface FloatInfo {
  bits: number;
  /** The gap between 1 and the next number. */
  eps: number;
  max: number;
  min: number;
  /** The smallest positive number that has full precision. */
  smallest_normal: number;
  /** Another name for `smallest_normal`. */
  tiny: number;
  /** The smallest power of ten, relative to 1, that is always kept. */
  resolution: number;
  /** The dtype's name, or for a complex one its parts'. */
  dtype: string;
}

/** The limits of an integer dtype: bigints for 64 bits, and otherwise numbers. */
export interface IntegerInfo {
  bits: number;
  max: number | bigint;
  min: number | bigint;
  /** The dtype's name. */
  dtype: string;
}

const FRACTION_BITS = new Map([
  [dtypes.float16, 10],
  [dtypes.bfloat16, 7],
  [dtypes.float32, 23],
  [dtypes.float64, 52],
]);
const PARTS = new Map([
  [dtypes.complex32, dtypes.float16],
  [dtypes.complex64, dtypes.float32],
  [dtypes.complex128, dtypes.float64],
]);

const parseFinfo = signature('finfo', 'ScalarType? type=null');

/** The limits of a floating point or complex dtype, or of the default dtype. */
export function finfo(...args: Args<'finfo'>): FloatInfo {
  const given = parseFinfo(args).type ?? get_default_dtype();
  const dtype = PARTS.get(given) ?? given;
  const fractionBits = FRACTION_BITS.get(dtype);
  if (!fractionBits) {
    throw new TypeError(`finfo(): ${given.toString()} is not a floating point dtype; use iinfo`);
  }
  const bits = 8 * dtype.itemsize;
  const topExponent = 2 ** (bits - fractionBits - 2) - 1;
  const eps = 2 ** -fractionBits;
  const max = (2 - eps) * 2 ** topExponent;
  const tiny = 2 ** (1 - topExponent);
  const resolution = 1 / 10 ** Math.floor(-Math.log10(eps));
  return { bits, eps, max, min: -max, smallest_normal: tiny, tiny, resolution, dtype: dtype.name };
}

const parseIinfo = signature('iinfo', 'ScalarType type');

/** The limits of an integer dtype. */
export function iinfo(...args: Args<'iinfo'>): IntegerInfo {
  const { type } = parseIinfo(args);
  if (!dtypes.isIntegerDtype(type)) {
    throw new TypeError(`iinfo(): ${type.toString()} is not an integer dtype`);
  }
  const bits = 8 * type.itemsize;
  const span = 2n ** BigInt(bits - Number(type.is_signed));
  const exact = bits === 64 ? BigInt : Number;
  return { bits, max: exact(span - 1n), min: exact(type.is_signed ? -span : 0n), dtype: type.name };
}
