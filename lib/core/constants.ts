// dtypes, layouts and memory formats: one object for each, so that `===` compares them.
import { inspect } from 'node:util';

export abstract class Constant {
  constructor(
    readonly name: string,
    /** @internal libtorch's number for it. */
    readonly code: number,
  ) {}

  toString(): string {
    return `torch.${this.name}`;
  }

  [inspect.custom](): string {
    return this.toString();
  }
}

/** Any of the typed arrays, such as a `Float32Array`. */
export type TypedArray = NodeJS.TypedArray;
export interface TypedArrayClass {
  new (length: number): TypedArray;
  readonly name: string;
}

const dtypesByCode: DType[] = [];

/** The type of a tensor's elements, such as `torch.float32`. */
export class DType extends Constant {
  readonly is_floating_point: boolean;
  readonly is_complex: boolean;
  readonly is_signed: boolean;

  /** @internal */
  constructor(
    name: string,
    code: number,
    /** The size of one element in bytes. */
    readonly itemsize: number,
    /** @internal The narrowest typed array that holds every value, or every part of one. */
    readonly arrayClass: TypedArrayClass,
  ) {
    super(name, code);
    this.is_floating_point = name.includes('float');
    this.is_complex = name.startsWith('complex');
    this.is_signed = name !== 'bool' && !name.startsWith('uint');
    dtypesByCode[code] = this;
  }
}

/** Whole numbers from 0 to 255. */
export const uint8 = new DType('uint8', 0, 1, Uint8Array);
/** Whole numbers from -128 to 127. */
export const int8 = new DType('int8', 1, 1, Int8Array);
/** Signed whole numbers of 16 bits, also called `short`. */
export const int16 = new DType('int16', 2, 2, Int16Array);
/** Signed whole numbers of 32 bits, also called `int`. */
export const int32 = new DType('int32', 3, 4, Int32Array);
/** Signed whole numbers of 64 bits, also called `long`. Indices and class labels have it. */
export const int64 = new DType('int64', 4, 8, BigInt64Array);
/** Half precision, also called `half`: about 3 digits, up to 65504. */
export const float16 = new DType('float16', 5, 2, Float32Array);
/** Single precision, also called `float`: about 7 digits. At first it is the default dtype. */
export const float32 = new DType('float32', 6, 4, Float32Array);
/** Double precision, also called `double`: JavaScript's own numbers. */
export const float64 = new DType('float64', 7, 8, Float64Array);
/** Pairs of `float16`, also called `chalf`. */
export const complex32 = new DType('complex32', 8, 4, Float32Array);
/** Pairs of `float32`, also called `cfloat`. */
export const complex64 = new DType('complex64', 9, 8, Float32Array);
/** Pairs of `float64`, also called `cdouble`. */
export const complex128 = new DType('complex128', 10, 16, Float64Array);
/** True or false, in a byte each. */
export const bool = new DType('bool', 11, 1, Uint8Array);
/** 16 bits with the range of `float32`, and about 2 digits. */
export const bfloat16 = new DType('bfloat16', 15, 2, Float32Array);
/** Unsigned whole numbers of 16 bits. Few operators take it. */
export const uint16 = new DType('uint16', 27, 2, Uint16Array);
/** Unsigned whole numbers of 32 bits. Few operators take it. */
export const uint32 = new DType('uint32', 28, 4, Uint32Array);
/** Unsigned whole numbers of 64 bits. Few operators take it. */
export const uint64 = new DType('uint64', 29, 8, BigUint64Array);

export const isIntegerDtype = (dtype: DType): boolean =>
  !dtype.is_floating_point && !dtype.is_complex && dtype !== bool;

export function dtypeFromCode(code: number): DType {
  const dtype = dtypesByCode[code] as DType | undefined;
  if (!dtype) throw new TypeError(`libtorch's dtype number ${code} is not supported`);
  return dtype;
}

/** How a tensor stores its elements. All of ours are `torch.strided`. */
export class Layout extends Constant {
  declare private readonly layoutBrand: never;
}
/** Dense storage, with a fixed step in memory along each dimension. */
export const strided = new Layout('strided', 0);

/** The order of a tensor's dimensions in memory. */
export class MemoryFormat extends Constant {
  declare private readonly memoryFormatBrand: never;
}
/** The last dimension varies fastest. */
export const contiguous_format = new MemoryFormat('contiguous_format', 0);
/** The order that the input has. */
export const preserve_format = new MemoryFormat('preserve_format', 1);
/** The channels of `[N, C, H, W]` vary fastest. */
export const channels_last = new MemoryFormat('channels_last', 2);
/** The channels of `[N, C, D, H, W]` vary fastest. */
export const channels_last_3d = new MemoryFormat('channels_last_3d', 3);
