// Writes arguments to, and reads results from, the buffer that native/wire.h describes.
import { addon } from '../binding/addon.js';
import { Constant } from './constants.js';
import { Device } from './device.js';
import { RuntimeError, ValueError } from './errors.js';
import { DISPOSED, GeneratorBase, handleOf, PENDING, Tensor } from './handles.js';

const enum Tag {
  Absent,
  None,
  Bool,
  Number,
  BigInt,
  String,
  List,
  Handle,
  NewTensor,
  NewGenerator,
}

const BYTES_PER_CELL = 8;
const DEEPEST_LIST = 2;

let cells: Float64Array;
let bigCells: BigInt64Array;
let bytes: Buffer;
let position = 0;
let placeholders: Tensor[] | undefined;

/** Call this too when the addon has grown the wire. */
export function reserveWire(count = 1024): void {
  const previous = cells;
  cells = addon.reserveWire(count);
  if (cells === previous) return;
  bigCells = new BigInt64Array(cells.buffer);
  bytes = Buffer.from(cells.buffer);
}
reserveWire();

function put(tag: Tag, payload: number): void {
  if (position + 2 > cells.length) reserveWire(position + 2);
  cells[position++] = tag;
  cells[position++] = payload;
}

function putString(text: string): void {
  const length = Buffer.byteLength(text);
  put(Tag.String, length);
  const end = position + Math.ceil(length / BYTES_PER_CELL);
  if (end > cells.length) reserveWire(end);
  bytes.write(text, position * BYTES_PER_CELL);
  position = end;
}

function putBigInt(value: bigint, call: string): void {
  if (BigInt.asIntN(64, value) !== value) {
    throw new ValueError(`${call}(): ${value} does not fit in an int64`);
  }
  put(Tag.BigInt, 0);
  bigCells[position - 1] = value;
}

function putList(items: readonly unknown[], call: string, depth: number): void {
  const { length } = items;
  put(Tag.List, length);
  for (let i = 0; i < length; i++) putValue(items[i], call, depth + 1);
}

function putValue(value: unknown, call: string, depth: number): void {
  if (typeof value === 'object') {
    if (value === null) return put(Tag.None, 0);
    const handle = handleOf(value);
    if (handle === DISPOSED) throw new RuntimeError(`${call}(): the tensor was disposed of`);
    if (handle === PENDING) (placeholders ??= []).push(value as Tensor);
    if (handle !== undefined) return put(Tag.Handle, handle);
    if (Array.isArray(value) && depth < DEEPEST_LIST) return putList(value, call, depth);
    if (value instanceof Constant) return put(Tag.Number, value.code);
    if (value instanceof Device) return putString(value.toString());
  }
  if (typeof value === 'number') return put(Tag.Number, value);
  if (value === undefined) return put(Tag.Absent, 0);
  if (typeof value === 'boolean') return put(Tag.Bool, value ? 1 : 0);
  if (typeof value === 'string') return putString(value);
  if (typeof value === 'bigint') return putBigInt(value, call);
  throw new TypeError(`${call}(): expected a Tensor, but got another ${typeof value}`);
}

/** Returns the placeholders among them, if any: those must be made real, and all written again. */
export function writeArguments(args: readonly unknown[], call: string): Tensor[] | undefined {
  position = 0;
  placeholders = undefined;
  putList(args, call, 0);
  return placeholders;
}

function takeValue(): unknown {
  const tag: Tag = cells[position++];
  const payload = cells[position++];
  switch (tag) {
    case Tag.NewTensor:
      return Tensor.adopt(payload);
    case Tag.Handle: {
      const owner = addon.owner(payload);
      if (typeof owner === 'object') return owner;
      return owner ? Tensor.adopt(payload) : GeneratorBase.adopt(payload);
    }
    case Tag.Number:
      // `| 0` has V8 store a small integer as one, which later serves faster as an index or size.
      return Object.is(payload, payload | 0) ? payload | 0 : payload;
    case Tag.Bool:
      return payload !== 0;
    case Tag.None:
      return null;
    case Tag.Absent:
      return undefined;
    case Tag.List: {
      const items: unknown[] = [];
      while (items.length < payload) items.push(takeValue());
      return items;
    }
    case Tag.BigInt:
      return bigCells[position - 1];
    case Tag.String: {
      const start = position * BYTES_PER_CELL;
      position += Math.ceil(payload / BYTES_PER_CELL);
      return bytes.toString('utf8', start, start + payload);
    }
    case Tag.NewGenerator:
      return GeneratorBase.adopt(payload);
  }
}

export function readResult(): unknown {
  position = 0;
  return takeValue();
}
