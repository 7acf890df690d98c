// Files that we damage on purpose. An error that names the call is fine, and nothing else is.
import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import * as torch from 'typetorch';
import { load_file } from 'typetorch/safetensors';
import { expect, test } from 'vitest';
import { directoryEntries, pythonFiles, savedBytes, withoutChecksums } from './support.js';

/** A checkpoint whose storage '0' has four floats, with these bytes as its pickle. */
function withPickle(text) {
  const pickle = Buffer.from(text, 'latin1');
  const file = withoutChecksums(savedBytes([torch.ones(4), ' '.repeat(pickle.length)]));
  pickle.copy(file, file.indexOf('\x80\x02', 0, 'latin1'));
  return file;
}

const latin1 = (array) => Buffer.from(array.buffer).toString('latin1');
const int = (value) => `\x8a\x08${latin1(BigInt64Array.of(BigInt(value)))}`;
const str = (text) => `X${latin1(Uint32Array.of(text.length))}${text}`;
const tuple = (...items) => `(${items.join('')}t`;
const global = (module, name) => `c${module}\n${name}\n`;

function tensor({ key = '0', count = 4, offset = 0, shape = [4], strides = [1] }) {
  const id = tuple(
    str('storage'),
    global('torch', 'FloatStorage'),
    str(key),
    str('cpu'),
    int(count),
  );
  const layout = [int(offset), tuple(...shape.map(int)), tuple(...strides.map(int))];
  return `${global('torch._utils', '_rebuild_tensor_v2')}${tuple(`${id}Q`, ...layout, '\x89}')}R.`;
}

test('an undamaged tensor from these parts loads', () => {
  const file = withPickle(tensor({ offset: 1, shape: [2], strides: [2] }));
  expect(torch.load(file).tolist()).toEqual([1, 1]);
});

const copies = `${global('builtins', 'set')}q\0](${'N'.repeat(1000)}e\x85q\x01${'h\0h\x01R'.repeat(50)}.`;

test.each([
  ['reaches beyond its storage', tensor({ shape: [5] })],
  ['reaches beyond its storage', tensor({ offset: 1 })],
  ['reaches beyond its storage', tensor({ strides: [2 ** 40] })],
  ['strides must be whole numbers', tensor({ offset: 3, strides: [-1] })],
  ['offset must be whole numbers', tensor({ offset: -1 })],
  ['shape must be whole numbers', tensor({ shape: [2n ** 62n] })],
  ['number of elements', tensor({ shape: [2 ** 32, 2 ** 32], strides: [0, 0] })],
  ['above the limit of 64', tensor({ shape: Array(65).fill(1), strides: Array(65).fill(1) })],
  ['layout has the wrong form', tensor({ strides: [] })],
  ['16 bytes, but 4398046511104 are declared', tensor({ count: 2 ** 40 })],
  ['storage "../data.pkl" is missing', tensor({ key: '../data.pkl' })],
  ['"builtins.print", which is not an allowed', `${global('builtins', 'print')})R.`],
  ['not an allowed', `${global('__proto__', 'constructor')}.`],
  ['no function', `${str('toString')})R.`],
  ['no OrderedDict', `}}${str('polluted')}\x88sb.`],
  ['ends too soon', 'X\xff\xff\xff\xff'],
  ['out of order', 'Nr\xff\xff\xff\x00.'],
  ['depth of nesting', `N${'\x85'.repeat(100_000)}.`],
  ['more values outside tensors', `${']'.repeat(2 ** 21 + 1)}.`],
  ['copies more than it holds', copies],
])('case %#: %s', (message, pickle) => {
  expect(() => torch.load(withPickle(pickle))).toThrow(message);
});

test('values shared at every level are not multiplied out', () => {
  const loaded = torch.load(withPickle(`]q\0${'h\0\x86q\0'.repeat(100)}.`));
  expect(loaded[0]).toBe(loaded[1]);
});

test('no key reaches a prototype', () => {
  const inner = `}${str('prototype')}}${str('polluted')}\x88ss`;
  const loaded = torch.load(
    withPickle(`}${str('__proto__')}${inner}s${str('constructor')}${inner}s.`),
  );
  expect(Object.keys(loaded)).toEqual(['__proto__', 'constructor']);
  expect([loaded.prototype, {}.polluted, {}.prototype]).toEqual([undefined, undefined, undefined]);
});

test.each([
  ['above the limit', 'views', 24, 2 ** 31],
  ['beyond its end', 'views', 20, 2 ** 31],
  ['beyond its end', 'views', 42, 2 ** 31],
  ['password', 'views', 8, 1],
  ['zip method 14', 'views', 8, 14 << 16],
  ['is damaged', 'views, deflated', 24, 10],
])("a zip directory's damage: %s", (message, name, field, value) => {
  const file = Buffer.from(pythonFiles('checkpoints').get(name));
  for (const at of directoryEntries(file)) file.writeUInt32LE(value, at + field);
  expect(() => torch.load(file)).toThrow(message);
});

const checkpoints = pythonFiles('checkpoints');
const SAMPLES = [
  ...['views', 'views, deflated', 'special tensors', 'values', 'values, protocol 5', 'dtypes'].map(
    (name) => [`checkpoint of ${name}`, torch.load, withoutChecksums(checkpoints.get(name))],
  ),
  ['safetensors', load_file, pythonFiles('safetensors_files').get('dtypes')],
];

/** Overwrites with a byte, a digit, all ones or another part of the file; or cuts the file short. */
const edit = fc.record({
  kind: fc.constantFrom('byte', 'byte', 'byte', 'digit', 'digit', 'ones', 'copy', 'copy', 'cut'),
  place: fc.noBias(fc.nat()),
  value: fc.noBias(fc.nat()),
});

function damage(original, edits) {
  let file = Buffer.from(original);
  for (const { kind, place, value } of edits) {
    const at = place % (file.length + 1);
    const [from, length] = [value % (file.length + 1), value % 9];
    if (kind === 'byte') file[at] = value;
    if (kind === 'digit') file[at] = 0x30 + (value % 10);
    if (kind === 'ones') file.subarray(at, at + length).fill(0xff);
    if (kind === 'copy') file.copy(file, at, from, from + length);
    if (kind === 'cut') file = file.subarray(0, at);
  }
  return file;
}

/** Reads the far corner of every tensor, which would be out of bounds first. */
function touch(value, seen = new Set()) {
  if (typeof value !== 'object' || value === null || seen.has(value)) return;
  seen.add(value);
  if (!torch.is_tensor(value)) Object.values(value).forEach((item) => touch(item, seen));
  else if (value.numel() > 0) value.get(...value.shape.map(() => -1)).clone();
}

// For a longer search, set FUZZ_RUNS.
const numRuns = Number(process.env.FUZZ_RUNS ?? 1500);

test.each(SAMPLES)('fuzzing: %s', { timeout: 40 * numRuns }, (name, load, original) => {
  let refused = 0;
  const survives = (edits) => {
    let loaded;
    try {
      loaded = load(damage(original, edits));
    } catch (error) {
      if (!/^load(_file)?\(\): cannot read the bytes: /.test(error.message)) throw error;
      refused++;
    }
    touch(loaded);
  };
  const edits = fc.array(edit, { minLength: 1, maxLength: 3 });
  fc.assert(fc.property(edits, survives), { seed: crc32(name), numRuns });
  expect(refused).toBeGreaterThan(0);
  expect(refused).toBeLessThan(numRuns);
});
