// Reads JavaScript data into one flat typed array, refusing whatever would not arrive intact.
import * as dtypes from '../core/constants.js';
import type { DType, TypedArray } from '../core/constants.js';
import { ValueError } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { describeValue, isScalar, isTypedArray, type Scalar } from '../core/kinds.js';
import { get_default_dtype } from './runtime.js';

/** A number, a typed array, or arrays of those nested evenly. */
export type TensorData = Scalar | TypedArray | Tensor | readonly TensorData[];

export interface HostData {
  values: TypedArray;
  shape: number[];
  dtype: DType;
}

const MOST_DIMENSIONS = 64;
/** Rows that are one array many times over can describe far more data than they occupy. */
const MOST_ELEMENTS = 2 ** 32 - 1;

const DTYPE_OF_ARRAY: Partial<Record<string, DType>> = {
  Int8Array: dtypes.int8,
  Uint8Array: dtypes.uint8,
  Uint8ClampedArray: dtypes.uint8,
  Int16Array: dtypes.int16,
  Uint16Array: dtypes.uint16,
  Int32Array: dtypes.int32,
  Uint32Array: dtypes.uint32,
  BigInt64Array: dtypes.int64,
  BigUint64Array: dtypes.uint64,
  Float32Array: dtypes.float32,
  Float64Array: dtypes.float64,
};

type Row = ArrayLike<unknown>;

const isRow = (value: unknown): value is Row => Array.isArray(value) || isTypedArray(value);

function measure(data: unknown, call: string): number[] {
  const shape: number[] = [];
  for (let row = data; isRow(row); row = row[0]) {
    if (shape.push(row.length) > MOST_DIMENSIONS) {
      throw new ValueError(`${call}(): the data is nested more than ${MOST_DIMENSIONS} deep`);
    }
  }
  let count = 1;
  if (shape.some((size) => (count *= size) > MOST_ELEMENTS)) {
    throw new ValueError(`${call}(): nested arrays can hold at most ${MOST_ELEMENTS} elements`);
  }
  return shape;
}

/** The innermost rows, in order. */
function collectRows(data: unknown, shape: number[], call: string): Row[] {
  if (shape.length === 0) return [[data]];
  const rows: Row[] = [];
  const visit = (row: unknown, dim: number): void => {
    if (!isRow(row) || row.length !== shape[dim]) {
      const found = isRow(row) ? `one of length ${row.length}` : describeValue(row);
      throw new ValueError(
        `${call}(): the data is ragged: expected an array of length ${shape[dim]} at dimension ${dim}, but found ${found}`,
      );
    }
    if (dim === shape.length - 1) rows.push(row);
    else for (let i = 0; i < shape[dim]; i++) visit(row[i], dim + 1);
  };
  visit(data, 0);
  return rows;
}

function scalarOf(item: unknown, call: string): Scalar {
  if (isScalar(item)) return item;
  if (is_tensor(item) && item.numel() === 1 && !item.dtype.is_complex) {
    return item.dtype === dtypes.bool ? !!item.item() : item.typed_array()[0];
  }
  if (isRow(item))
    throw new ValueError(`${call}(): the data is ragged: an array stands among numbers`);
  const hint = is_tensor(item) ? '; use torch.stack to join tensors' : '';
  throw new TypeError(`${call}(): the data must hold numbers, not ${describeValue(item)}${hint}`);
}

function inferDtype(rows: Row[], promote: (a: DType, b: DType) => DType): DType {
  const float = get_default_dtype();
  const found = new Set<DType>();
  for (const row of rows) {
    if (isTypedArray(row)) {
      found.add(DTYPE_OF_ARRAY[row[Symbol.toStringTag]] ?? float);
      continue;
    }
    let lastType = '';
    for (let i = 0; i < row.length; i++) {
      const item = row[i];
      if (typeof item === lastType && lastType !== 'object') continue;
      lastType = typeof item;
      if (is_tensor(item)) found.add(item.dtype);
      else
        found.add(
          lastType === 'bigint' ? dtypes.int64 : lastType === 'boolean' ? dtypes.bool : float,
        );
    }
  }
  return found.size > 0 ? [...found].reduce((a, b) => promote(a, b)) : float;
}

/** Converts a value to what the dtype's typed array stores, if it can hold it exactly. */
function converterFor(dtype: DType, call: string): (value: Scalar) => number | bigint {
  if (dtype.is_floating_point || dtype.is_complex) return Number;
  if (dtype === dtypes.bool) return (value) => (Number(value) === 0 ? 0 : 1);
  const span = 2 ** (8 * dtype.itemsize - Number(dtype.is_signed));
  const lowest = dtype.is_signed ? -span : 0;
  return (given) => {
    const value = typeof given === 'boolean' ? Number(given) : given;
    const isExact = typeof value === 'bigint' || Number.isSafeInteger(value);
    if (!isExact || value < lowest || value >= span) {
      const hint = dtype.itemsize === 8 && Number.isInteger(value) ? ' exactly; pass a bigint' : '';
      throw new ValueError(`${call}(): ${dtype.toString()} cannot hold ${value}${hint}`);
    }
    return dtype.itemsize === 8 ? BigInt(value) : Number(value);
  };
}

export function readHostData(
  data: unknown,
  wanted: DType | null,
  call: string,
  promote: (a: DType, b: DType) => DType,
): HostData {
  const shape = measure(data, call);
  const rows = collectRows(data, shape, call);
  const dtype = wanted ?? inferDtype(rows, promote);
  const isSafeAsItIs = (row: Row): row is TypedArray =>
    isTypedArray(row) && DTYPE_OF_ARRAY[row[Symbol.toStringTag]] === dtype;
  if (isTypedArray(data) && (isSafeAsItIs(data) || !dtypes.isIntegerDtype(dtype))) {
    return { values: data, shape, dtype };
  }

  const width = shape.at(-1) ?? 1;
  const values = new dtype.arrayClass(rows.length * width);
  const convert = converterFor(dtype, call);
  const takesAnyNumber = dtype.is_floating_point;
  rows.forEach((row, index) => {
    const start = index * width;
    if (isSafeAsItIs(row)) return values.set(row as never, start);
    for (let i = 0; i < width; i++) {
      const item = row[i];
      values[start + i] =
        takesAnyNumber && typeof item === 'number' ? item : convert(scalarOf(item, call));
    }
  });
  return { values, shape, dtype };
}
