// Tensors to other dtypes and devices, and out to JavaScript.
import * as dtypes from '../core/constants.js';
import type { DType, MemoryFormat, TypedArray } from '../core/constants.js';
import type { DeviceLike } from '../core/device.js';
import { copyTypedArray, native } from '../core/dispatch.js';
import { ValueError } from '../core/errors.js';
import { extendTensor, is_tensor, type Tensor } from '../core/handles.js';
import type { Scalar } from '../core/kinds.js';
import { type Args, signature, type Values } from './signature.js';

/** A number, or arrays of them nested as deep as the tensor has dimensions. */
export type NestedList<T = number> = T | NestedList<T>[];

/** A device, a dtype, both, or a tensor to take both from. */
export type ToArgs = Args<'to'> | Args<'to.dtype'> | Args<'to.other'>;

const CASTS = {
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
};

interface Conversion extends Record<keyof typeof CASTS, () => Tensor> {
  /** This tensor if it fits already, and otherwise a converted copy. */
  to(...args: ToArgs): Tensor;
  cpu(): Tensor;
  cuda(device?: DeviceLike | number): Tensor;
  /** The only element. A bool tensor gives a boolean: write `item<boolean>()`. */
  item<T extends number | boolean = number>(): NoInfer<T>;
  /** The elements as nested arrays. Name the type to save a cast: `tolist<number[][]>()`. */
  tolist<T extends NestedList<number | boolean> = NestedList>(): T;
  /**
   * A copy of the elements in logical order. int64 gives a `BigInt64Array`, bool a `Uint8Array`,
   * and float16 and bfloat16 a `Float32Array`.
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

function toList(tensor: Tensor): NestedList<number | boolean> {
  const values = copyOut(tensor, 'tolist');
  const { shape } = tensor;
  const isBool = tensor.dtype === dtypes.bool;
  let next = 0;
  const build = (dim: number): NestedList<number | boolean> => {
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

const casts = Object.fromEntries(
  Object.entries(CASTS).map(([name, dtype]) => [
    name,
    function (this: Tensor) {
      return convert(this, dtype);
    },
  ]),
) as Pick<Conversion, keyof typeof CASTS>;

extendTensor<Conversion>({
  ...casts,
  to(...args) {
    const { dtype, device, non_blocking, copy, memory_format } = parseDestination(args);
    return convert(this, dtype, null, device, null, non_blocking, copy, memory_format);
  },
  cpu() {
    return this.to('cpu');
  },
  cuda(device = 'cuda') {
    return this.to(typeof device === 'number' ? `cuda:${device}` : device);
  },
  item<T>() {
    const value = onlyElement(this);
    return (typeof value === 'bigint' ? exactNumber(value, 'item') : value) as T;
  },
  tolist<T>() {
    return toList(this) as T;
  },
  typed_array<T>() {
    return copyOut(this, 'typed_array') as T;
  },
});
