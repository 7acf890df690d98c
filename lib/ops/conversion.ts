// Tensors to other dtypes and devices, and out to JavaScript.
import { getHeapStatistics } from 'node:v8';
import * as dtypes from '../core/constants.js';
import type { DType, MemoryFormat, TypedArray } from '../core/constants.js';
import type { DeviceLike } from '../core/device.js';
import { copyTypedArray, listElements, native } from '../core/dispatch.js';
import { ValueError } from '../core/errors.js';
import { extendTensor, is_tensor, type Tensor } from '../core/handles.js';
import { describeValue, type Scalar } from '../core/kinds.js';
import { view_as_real } from '../generated/functions.js';
import type { TypedConstructor } from './legacy.js';
import { type Args, signature, type Values } from './signature.js';

/** A number, or arrays of them nested as deep as the tensor has dimensions. */
export type NestedList<T = number> = T | NestedList<T>[];

/** A device, a dtype, both, or a tensor to take both from. */
export type ToArgs = Args<'to'> | Args<'to.dtype'> | Args<'to.other'>;

const CASTS: Record<keyof Casts, DType> = {
  bool: dtypes.bool,
  byte: dtypes.uint8,
  char: dtypes.int8,
  short: dtypes.int16,
  int: dtypes.int32,
  long: dtypes.int64,
  half: dtypes.float16,
  bfloat16: dtypes.bfloat16,
  float: dtypes.float32,
  double: dtypes.float64,
  chalf: dtypes.complex32,
  cfloat: dtypes.complex64,
  cdouble: dtypes.complex128,
};

/** The part of an old-style type's name that tells its dtype. */
const TYPE_NAMES = new Map([
  [dtypes.bool, 'Bool'],
  [dtypes.uint8, 'Byte'],
  [dtypes.int8, 'Char'],
  [dtypes.int16, 'Short'],
  [dtypes.int32, 'Int'],
  [dtypes.int64, 'Long'],
  [dtypes.uint16, 'UInt16'],
  [dtypes.uint32, 'UInt32'],
  [dtypes.uint64, 'UInt64'],
  [dtypes.float16, 'Half'],
  [dtypes.bfloat16, 'BFloat16'],
  [dtypes.float32, 'Float'],
  [dtypes.float64, 'Double'],
  [dtypes.complex32, 'ComplexHalf'],
  [dtypes.complex64, 'ComplexFloat'],
  [dtypes.complex128, 'ComplexDouble'],
]);

const BYTES_PER_LIST = 48;
const BYTES_PER_ITEM = 8;
const ALWAYS_FITS = 2 ** 20;
const LONGEST_LIST = 130e6; // V8's limit is just under 2^27

type Cast = (...args: Args<'cast'>) => Tensor;

interface Casts {
  /** As `torch.bool`. */
  bool: Cast;
  /** As `torch.uint8`. */
  byte: Cast;
  /** As `torch.int8`. */
  char: Cast;
  /** As `torch.int16`. */
  short: Cast;
  /** As `torch.int32`. */
  int: Cast;
  /** As `torch.int64`. */
  long: Cast;
  /** As `torch.float16`. */
  half: Cast;
  /** As `torch.bfloat16`. */
  bfloat16: Cast;
  /** As `torch.float32`. */
  float: Cast;
  /** As `torch.float64`. */
  double: Cast;
  /** As `torch.complex32`. */
  chalf: Cast;
  /** As `torch.complex64`. */
  cfloat: Cast;
  /** As `torch.complex128`. */
  cdouble: Cast;
}

interface Conversion extends Casts {
  /** This tensor if it fits already, and otherwise a converted copy. */
  to(...args: ToArgs): Tensor;
  /** The old-style name of the dtype and device, such as `'torch.FloatTensor'`. */
  type(): string;
  /** Converts to a dtype, or to what an old type such as `torch.LongTensor`, or its name, stands for. */
  type(...args: Args<'Tensor.type', { dtype: DType | TypedConstructor | string }>): Tensor;
  /** This tensor if it is on the CPU, and otherwise a copy there. */
  cpu(...args: Args<'cast'>): Tensor;
  /** This tensor if it is on that GPU, and otherwise a copy there. */
  cuda(...args: Args<'Tensor.cuda', { device: DeviceLike | number }>): Tensor;
  /** The only element. A bool tensor gives a boolean: write `item<boolean>()`. */
  item<T extends number | boolean = number>(): NoInfer<T>;
  /** The elements as nested arrays. Name the type to save a cast: `tolist<number[][]>()`. */
  tolist<T extends NestedList<number | boolean> = NestedList>(): T;
  /**
   * A copy of the elements in logical order. int64 gives a `BigInt64Array`, bool a `Uint8Array`,
   * and float16 and bfloat16 a `Float32Array`. A complex number takes two places, real part first.
   */
  typed_array<T extends TypedArray = TypedArray>(): T;
}

declare module '../core/handles.js' {
  interface Tensor extends Conversion {}
}

const parseTo = signature(
  'to',
  `Device? device=null, ScalarType? dtype=null, bool non_blocking=false, bool copy=false, *,
   MemoryFormat? memory_format=null`,
);
const parseToDtype = signature(
  'to.dtype',
  'ScalarType dtype, bool non_blocking=false, bool copy=false, *, MemoryFormat? memory_format=null',
);
const parseToOther = signature(
  'to.other',
  'Tensor other, bool non_blocking=false, bool copy=false, *, MemoryFormat? memory_format=null',
);

const parseCast = signature('cast', '*, MemoryFormat? memory_format=null');
const parseCuda = signature(
  'Tensor.cuda',
  'custom? device=null, bool non_blocking=false, *, MemoryFormat? memory_format=null',
);
const parseType = signature('Tensor.type', 'custom dtype, bool non_blocking=false');

export function parseDestination(args: ToArgs): Values<'to'> {
  if (args[0] instanceof dtypes.DType) return { ...parseToDtype(args), device: null };
  if (!is_tensor(args[0])) return parseTo(args);
  const { other, ...rest } = parseToOther(args);
  return { ...rest, device: other.device, dtype: other.dtype };
}

const convert = native<
  (
    self: Tensor,
    dtype: DType | null,
    layout?: null,
    device?: DeviceLike | null,
    pin?: null,
    nonBlocking?: boolean,
    copy?: boolean,
    format?: MemoryFormat | null,
  ) => Tensor
>('aten::to.dtype_layout', 'to');
const onlyElement = native<(self: Tensor) => Scalar>('aten::item', 'item');

function exactNumber(value: bigint, call: string): number {
  const number = Number(value);
  if (Number.isSafeInteger(number) || BigInt(number) === value) return number;
  throw new ValueError(`${call}(): a number cannot hold ${value} exactly; use typed_array()`);
}

function copyOut(tensor: Tensor, call: string): TypedArray {
  const array = new tensor.dtype.arrayClass(tensor.numel());
  copyTypedArray('copyFromTensor', tensor, array, call);
  return array;
}

/** V8 stores numbers unboxed only in an array that is made where no other kind of item has been. */
function copyNumbers(values: ArrayLike<number>, start: number, end: number): number[] {
  const row = new Array<number>(end - start);
  for (let i = start; i < end; i++) row[i - start] = values[i];
  return row;
}

/** V8 ends the process when its heap runs out, and a long array takes twice its size to fill. */
function checkListsFit(shape: readonly number[]): void {
  let [count, bytes] = [1, 0];
  for (const size of shape) {
    bytes += count * (BYTES_PER_LIST + size * BYTES_PER_ITEM);
    count *= size;
  }
  if (bytes < ALWAYS_FITS) return;
  if (bytes < getHeapStatistics().total_available_size / 3 && Math.max(...shape) <= LONGEST_LIST)
    return;
  throw new ValueError(
    `tolist(): [${shape.join(', ')}] is too large for arrays; use typed_array()`,
  );
}

function toList(tensor: Tensor): NestedList<number | boolean> {
  const { shape, dtype } = tensor;
  if (dtype.is_complex) {
    throw new TypeError(
      'tolist(): JavaScript has no complex numbers; use torch.view_as_real first',
    );
  }
  checkListsFit(shape);
  const values = copyOut(tensor, 'tolist');
  const isBool = dtype === dtypes.bool;
  const isNumeric = !isBool && typeof values[0] === 'number';
  let next = 0;
  const build = (dim: number): NestedList<number | boolean> => {
    if (isNumeric && dim === shape.length - 1) {
      return copyNumbers(values as Float64Array, next, (next += shape[dim]));
    }
    if (dim === shape.length) {
      const value = values[next++];
      return typeof value === 'bigint' ? exactNumber(value, 'tolist') : isBool ? value > 0 : value;
    }
    const list = new Array<NestedList<number | boolean>>(shape[dim]);
    for (let i = 0; i < list.length; i++) list[i] = build(dim + 1);
    return list;
  };
  return build(0);
}

const typeName = (dtype: DType, device: string): string =>
  `torch.${device === 'cpu' ? '' : `${device}.`}${TYPE_NAMES.get(dtype)}Tensor`;

function type(this: Tensor, ...args: unknown[]): Tensor | string {
  if (args.length === 0) return typeName(this.dtype, this.device.type);
  const { dtype: wanted, non_blocking } = parseType(args);
  if (wanted instanceof dtypes.DType) return this.to(wanted, non_blocking);
  if (typeof wanted === 'function' && 'dtype' in wanted)
    return this.to('cpu', wanted.dtype as DType, non_blocking);
  for (const device of ['cpu', 'cuda']) {
    const dtype = [...TYPE_NAMES.keys()].find((one) => typeName(one, device) === wanted);
    if (dtype) return this.to(device, dtype, non_blocking);
  }
  throw new ValueError(`type(): ${describeValue(wanted)} is not a dtype or the name of a type`);
}

const casts = Object.fromEntries(
  Object.entries(CASTS).map(([name, dtype]) => [
    name,
    function (this: Tensor, ...args: unknown[]) {
      return args.length > 0 ? this.to(dtype, parseCast(args)) : convert(this, dtype);
    },
  ]),
) as unknown as Casts;

extendTensor<Conversion>({
  ...casts,
  to(...args) {
    const { dtype, device, non_blocking, copy, memory_format } = parseDestination(args);
    return convert(this, dtype, null, device, null, non_blocking, copy, memory_format);
  },
  type: type as Conversion['type'],
  cpu(...args) {
    return this.to('cpu', parseCast(args));
  },
  cuda(...args) {
    const { device, ...options } = parseCuda<{ device: DeviceLike | number }>(args);
    return this.to(typeof device === 'number' ? `cuda:${device}` : (device ?? 'cuda'), options);
  },
  item<T>() {
    const value = onlyElement(this);
    return (typeof value === 'bigint' ? exactNumber(value, 'item') : value) as T;
  },
  tolist<T>() {
    return (listElements(this, 'tolist') ?? toList(this)) as T;
  },
  typed_array<T>() {
    const parts = this.dtype.is_complex ? view_as_real(this.resolve_conj()) : this;
    return copyOut(parts, 'typed_array') as T;
  },
});
