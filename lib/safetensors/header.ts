// A safetensors file: the header's length in eight bytes, the header in JSON, and the tensors' data.
import type { DType } from '../core/constants.js';
import { describeValue, isPlainObject } from '../core/kinds.js';
import type { Source } from '../serialization/files.js';
import { checkFormat } from '../serialization/foreign.js';
import { checkedShape, checkLimit, FormatError, isCount } from '../serialization/limits.js';
import { DTYPES } from '../serialization/storage.js';

/** Text that is kept in a file's header. */
export type Metadata = Record<string, string>;

export interface Entry {
  name: string;
  dtype: DType;
  shape: readonly number[];
  /** In bytes, from the end of the header. */
  start: number;
  end: number;
}

export const METADATA_KEY = '__metadata__';
const LENGTH_SIZE = 8;
/** The format's own limit. */
const LARGEST_HEADER = 100_000_000;
/** About twelve to a tensor. What each stands for costs far more memory than its one byte. */
const MOST_PUNCTUATION = 5_000_000;

const CODES: Partial<Record<string, string>> = {
  bool: 'BOOL',
  uint8: 'U8',
  uint16: 'U16',
  uint32: 'U32',
  uint64: 'U64',
  int8: 'I8',
  int16: 'I16',
  int32: 'I32',
  int64: 'I64',
  float16: 'F16',
  bfloat16: 'BF16',
  float32: 'F32',
  float64: 'F64',
  complex64: 'C64',
};

export const isMetadata = (value: unknown): value is Metadata =>
  isPlainObject(value) && Object.values(value).every((item) => typeof item === 'string');

export const byteSize = (dtype: DType, shape: readonly number[]): number =>
  shape.reduce((product, size) => product * size, dtype.itemsize);

function checkPunctuation(json: Buffer): void {
  const marks = new Set(Buffer.from('{[:,'));
  let count = 0;
  for (const byte of json) {
    if (marks.has(byte) && ++count > MOST_PUNCTUATION) {
      throw new FormatError('its header has more values than the limit allows');
    }
  }
}

function parseJson(bytes: Buffer): Record<string, unknown> {
  checkPunctuation(bytes);
  try {
    return JSON.parse(bytes.toString()) as Record<string, unknown>;
  } catch (error) {
    throw new FormatError(`its header is not JSON: ${(error as Error).message}`);
  }
}

function parseEntry(name: string, declared: unknown): Entry {
  const problem = (text: string): FormatError =>
    new FormatError(`tensor ${describeValue(name)} ${text}`);
  const { dtype: code, shape: sizes, data_offsets } = isPlainObject(declared) ? declared : {};
  const dtype = DTYPES.find((candidate) => code && CODES[candidate.name] === code);
  if (!dtype) throw problem(`has dtype ${describeValue(code)}, which is not supported`);
  if (!Array.isArray(data_offsets) || data_offsets.length !== 2 || !data_offsets.every(isCount)) {
    throw problem('has no valid data_offsets');
  }
  const shape = checkedShape(sizes);
  const [start, end] = data_offsets;
  if (end - start !== byteSize(dtype, shape)) {
    throw problem(`has ${end - start} bytes, but its shape needs ${byteSize(dtype, shape)}`);
  }
  return { name, dtype, shape, start, end };
}

/** The entries come in the order of their data, which they cover exactly. */
export function readHeader(source: Source): { entries: Entry[]; metadata: Metadata; size: number } {
  checkFormat(source, 'safetensors');
  const length = Number(source.read(0, LENGTH_SIZE).readBigUInt64LE());
  checkLimit('the size of its header', length, LARGEST_HEADER);
  const header = parseJson(source.read(LENGTH_SIZE, length));
  const metadata = header[METADATA_KEY] ?? {};
  if (!isMetadata(metadata)) throw new FormatError('its metadata are not all strings');

  const entries = Object.entries(header)
    .filter(([name]) => name !== METADATA_KEY)
    .map(([name, declared]) => parseEntry(name, declared))
    .sort((a, b) => a.start - b.start || a.end - b.end);
  let covered = 0;
  for (const { name, start, end } of entries) {
    if (start !== covered) {
      throw new FormatError(`tensor ${describeValue(name)} overlaps another or leaves a gap`);
    }
    covered = end;
  }
  const size = LENGTH_SIZE + length;
  source.checkRange(size, covered);
  if (size + covered < source.size)
    throw new FormatError('it has data that no tensor accounts for');
  return { entries, metadata, size };
}

export function encodeHeader(entries: Entry[], metadata: Metadata | null): Buffer {
  const described = entries.map(({ name, dtype, shape, start, end }) => {
    if (!CODES[dtype.name]) {
      throw new FormatError(`'${name}' is ${dtype.toString()}, which the format lacks`);
    }
    return [name, { dtype: CODES[dtype.name], shape, data_offsets: [start, end] }] as const;
  });
  const header = {
    ...(metadata && { [METADATA_KEY]: metadata }),
    ...Object.fromEntries(described),
  };
  const json = Buffer.from(JSON.stringify(header));
  // Spaces pad the header, so that the data are aligned.
  const length = Math.ceil(json.length / LENGTH_SIZE) * LENGTH_SIZE;
  checkLimit('the size of its header', length, LARGEST_HEADER);
  checkPunctuation(json);
  const bytes = Buffer.alloc(LENGTH_SIZE + length, ' ');
  json.copy(bytes, bytes.writeBigUInt64LE(BigInt(length)));
  return bytes;
}
