import { readFileSync } from 'node:fs';
import * as torch from 'typetorch';
import { load_file, load_metadata, save_file } from 'typetorch/safetensors';
import { expect, test } from 'vitest';
import { DTYPES, expectEveryDtype, pythonFiles, scratchFile } from '../serialization/support.js';

const fromPython = pythonFiles('safetensors_files').get('dtypes');

function saved(tensors, metadata) {
  const path = scratchFile('file.safetensors');
  save_file(tensors, path, metadata);
  return path;
}

test("Python's file loads, and is written back byte for byte", () => {
  const tensors = load_file(fromPython);
  const { scalar, empty, ...others } = tensors;
  expectEveryDtype(
    others,
    DTYPES.filter((name) => name !== 'complex128'),
  );
  expect([scalar.shape, scalar.item(), empty.shape]).toEqual([[], 1.5, [0, 3]]);
  expect(readFileSync(saved(tensors, load_metadata(fromPython)))).toEqual(fromPython);
});

test('views are written in logical order, and shared memory once for each name', () => {
  const base = torch.arange(6).view(2, 3).float().requires_grad_();
  const loaded = load_file(saved({ base, tied: base, transposed: base.T, row: base.get(1) }));
  loaded.base.zero_();
  expect(loaded.tied.tolist().flat()).toEqual([0, 1, 2, 3, 4, 5]);
  expect(loaded.transposed.tolist().flat()).toEqual([0, 3, 1, 4, 2, 5]);
  expect(loaded.row.tolist()).toEqual([3, 4, 5]);
});

test('any name is just a name', () => {
  const names = ['__proto__', 'constructor', '"é😀\n', ''];
  const loaded = load_file(saved(new Map(names.map((name) => [name, torch.ones(1)]))));
  expect([Object.keys(loaded), Object.getPrototypeOf(loaded)]).toEqual([names, Object.prototype]);
});

test('metadata go by position or by name, and tensors to a device', () => {
  expect(load_metadata(saved({}))).toEqual({});
  expect(load_metadata(saved({}, { metadata: 'a' }))).toEqual({ metadata: 'a' });
  expect(load_metadata(saved({}, { metadata: { a: 'b' } }))).toEqual({ a: 'b' });
  expect(load_file(fromPython, { device: 'meta' }).scalar.is_meta).toBe(true);
});

test.each([
  ['tensors by name', torch.ones(1)],
  ["'model' must be a Tensor", { model: {} }],
  ["cannot be a tensor's name", { __metadata__: torch.ones(1) }],
  ['meta tensor', { a: torch.ones(1, { device: 'meta' }) }],
  ['the format lacks', { a: torch.ones(1, { dtype: torch.complex128 }) }],
  ['all strings', {}, { epoch: 1 }],
])('saving: %s', (message, tensors, metadata) => {
  expect(() => saved(tensors, metadata)).toThrow(message);
});

function file(header, dataSize, declared) {
  const json = Buffer.from(typeof header === 'string' ? header : JSON.stringify(header));
  const length = Buffer.from(BigUint64Array.of(BigInt(declared ?? json.length)).buffer);
  return Buffer.concat([length, json, Buffer.alloc(dataSize)]);
}

const bytes = (start, end, more) => ({
  dtype: 'U8',
  shape: [end - start],
  data_offsets: [start, end],
  ...more,
});

test.each([
  ['Use torch.load', pythonFiles('checkpoints').get('views')],
  ['Git LFS', Buffer.from('version https://git-lfs.github.com/spec/v1\n')],
  ['cut short', fromPython.subarray(0, -1)],
  ['cut short', file({ a: bytes(0, 2 ** 39) }, 4)],
  ['size of its header', file({}, 0, 2 ** 31)],
  ['not JSON', file('{"a":', 0)],
  ['more values than the limit', file(`{"a":${'['.repeat(5e6)}`, 0)],
  ['no tensor accounts for', file({ a: bytes(0, 2) }, 4)],
  ['overlaps', file({ a: bytes(0, 3), b: bytes(2, 4) }, 4)],
  ['its shape needs 8', file({ a: bytes(0, 2, { dtype: 'F32' }) }, 2)],
  ["dtype 'F8_E5M2'", file({ a: bytes(0, 2, { dtype: 'F8_E5M2' }) }, 2)],
  ['whole numbers', file({ a: bytes(0, 2, { shape: [-1, -2] }) }, 2)],
  ['data_offsets', file({ a: bytes(-2, 0) }, 2)],
  ['not all strings', file({ __metadata__: { a: 1 } }, 0)],
])('loading, case %#: %s', (message, contents) => {
  expect(() => load_file(contents)).toThrow(message);
});
