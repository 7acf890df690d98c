// The IDX format: two zero bytes, a type code, the number of dimensions, each dimension as a
// big-endian uint32, then the values.
import { readFileSync } from 'node:fs';
import { ValueError } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import { tensor } from '../ops/creation.js';
import { unpack, unpackStart } from './gzip.js';

const UNSIGNED_BYTE = 0x08;
const MOST_BYTES = 2 ** 30;
/** Enough compressed bytes to hold the header, and too few to inflate to anything large. */
const GZIP_PEEK_BYTES = 4096;

function readHeader(bytes: Buffer, dims: number): { shape: number[]; start: number; end: number } {
  const start = 4 + 4 * dims;
  if (bytes.length < start)
    throw new Error(`it is truncated: ${bytes.length} bytes hold no IDX header`);
  if (bytes.readUInt16BE(0) !== 0) throw new Error('it is not an IDX file');
  if (bytes[2] !== UNSIGNED_BYTE)
    throw new Error(`its values have type code ${bytes[2]}, not unsigned bytes`);
  if (bytes[3] !== dims) throw new Error(`it has ${bytes[3]} dimensions, not ${dims}`);
  const shape = Array.from({ length: dims }, (_, dim) => bytes.readUInt32BE(4 + 4 * dim));
  const size = shape.reduce((a, b) => a * b);
  if (size === 0) throw new Error(`its shape [${shape.join(', ')}] holds no values`);
  if (size > MOST_BYTES)
    throw new Error(`its shape [${shape.join(', ')}] is over the limit of 1 GiB`);
  return { shape, start, end: start + size };
}

function parse(file: Buffer, dims: number): Tensor {
  const head = unpackStart(file.subarray(0, GZIP_PEEK_BYTES));
  const { shape, start, end } = readHeader(head, dims);
  let bytes: Buffer;
  try {
    bytes = unpack(file, end);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'Z_BUF_ERROR') throw error;
    // What did arrive tells the row at which it breaks off.
    bytes = unpackStart(file);
    if (bytes.length >= end) throw error;
  }
  if (bytes.length > end)
    throw new Error(`it has ${bytes.length - end} bytes more than its header declares`);
  if (bytes.length < end) {
    const rowBytes = (end - start) / shape[0];
    const row = Math.floor((bytes.length - start) / rowBytes);
    const column = (bytes.length - start) % rowBytes;
    throw new Error(`it is truncated at row ${row + 1} of ${shape[0]}, column ${column + 1}`);
  }
  return tensor(bytes.subarray(start)).view(shape);
}

/** Reads an IDX file of unsigned bytes, gzipped or not, which must have `dims` dimensions. */
export function readIdx(path: string, dims: number): Tensor {
  try {
    return parse(readFileSync(path), dims);
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const reasons: Partial<Record<string, string>> = {
      Z_BUF_ERROR: 'it is truncated: its gzip stream ends early',
      Z_DATA_ERROR: `its gzip stream is damaged (${message})`,
      ERR_BUFFER_TOO_LARGE: 'it holds more than its header declares',
    };
    throw new ValueError(`cannot read ${path}: ${reasons[code ?? ''] ?? message}`, { cause });
  }
}
