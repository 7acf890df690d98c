// Reads what scripts/record wrote.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import * as torch from 'typetorch';

const ARRAYS = {
  bool: Uint8Array,
  uint8: Uint8Array,
  int8: Int8Array,
  int16: Int16Array,
  int32: Int32Array,
  int64: BigInt64Array,
  uint16: Uint16Array,
  uint32: Uint32Array,
  uint64: BigUint64Array,
  float16: Float32Array,
  bfloat16: Float32Array,
  float32: Float32Array,
  float64: Float64Array,
  complex32: Float32Array,
  complex64: Float32Array,
  complex128: Float64Array,
};

export const recorded = (suite) =>
  readRecording(new URL(`../parity/recordings/${suite}.jsonl.gz`, import.meta.url));

export function readRecording(path) {
  return gunzipSync(readFileSync(path))
    .toString()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export function valuesOf({ dtype, data }) {
  return new ARRAYS[dtype](Uint8Array.from(Buffer.from(data, 'base64')).buffer);
}

/** Writes through positions, since strides may repeat an element. */
function withStrides(tensor, strides) {
  const { shape } = tensor;
  const span = shape.reduce((sum, size, dim) => sum + Math.max(0, size - 1) * strides[dim], 1);
  const positions = torch.arange(span).as_strided(shape, strides).reshape(-1);
  return tensor
    .new_zeros(span)
    .index_put_([positions], tensor.reshape(-1))
    .as_strided(shape, strides)
    .detach();
}

function flatTensor(encoded) {
  const [values, dtype] = [valuesOf(encoded), torch[encoded.dtype]];
  if (!dtype.is_complex) return torch.tensor(values, { dtype });
  return torch.view_as_complex(torch.tensor(values).view(values.length / 2, 2)).to(dtype);
}

const DECODERS = {
  tensor(encoded) {
    const { shape, strides, requires_grad = false } = encoded;
    const tensor = flatTensor(encoded).view(shape).detach();
    return (strides ? withStrides(tensor, strides) : tensor).requires_grad_(requires_grad);
  },
  view: ({ storage, layout, requires_grad }) =>
    flatTensor(storage)
      .as_strided(...layout)
      .detach()
      .requires_grad_(requires_grad),
  constant: ({ name }) => torch[name],
  module: ({ name }) => new torch.nn[name](),
  options: ({ name, fields }) => new torch.nn[name](decode(fields)),
  generator: ({ seed }) => new torch.Generator().manual_seed(decode(seed)),
  slice: ({ bounds }) => torch.slice(...bounds),
  number: ({ text }) => Number(text),
  bigint: ({ text }) => BigInt(text),
  map: ({ entries }) => new Map(decode(entries)),
};

export function decode(value) {
  if (Array.isArray(value)) return value.map(decode);
  if (typeof value !== 'object' || value === null) return value;
  if (value.$) return DECODERS[value.$](value);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, decode(item)]));
}
