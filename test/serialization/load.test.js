// Python's files, as they load and again after passing through our `save`.
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import * as torch from 'typetorch';
import { nn, optim } from 'typetorch';
import { describe, expect, test } from 'vitest';
import { assertMatches } from '../support/compare.js';
import { scratchFolder } from '../support/process.js';
import { recorded } from '../support/recordings.js';
import { DTYPES, expectEveryDtype, pythonFiles, roundTrip, scratchFile } from './support.js';

const files = pythonFiles('checkpoints');
const named = (prefix) => [...files.keys()].filter((name) => name.startsWith(prefix));

describe.each([
  ['from Python', (name) => torch.load(files.get(name))],
  ['saved again', (name) => roundTrip(torch.load(files.get(name)))],
])('%s', (_, load) => {
  test('every dtype', () => expectEveryDtype(load('dtypes'), DTYPES));

  test.each(named('views'))('%s', (name) => {
    const { base, same, transposed, part, expanded, scalar, empty } = load(name);
    expect(same).toBe(base);
    expect(base.view(-1).tolist()).toEqual([...Array(12).keys()]);
    base.mul_(10);
    expect(transposed.stride()).toEqual([1, 4]);
    expect(transposed.get(1).tolist()).toEqual([10, 50, 90]);
    expect(part.tolist().flat()).toEqual([40, 60, 80, 100]);
    expect(expanded.get(1).tolist()).toEqual([0, 10, 20, 30]);
    expect([scalar.shape, scalar.item(), empty.shape]).toEqual([[], 110, [0, 3]]);
  });

  test('parameters and other special tensors', () => {
    const { parameter, frozen, leaf, meta, marked, conjugate, negated } = load('special tensors');
    const kinds = [parameter, frozen, leaf].map((t) => [
      t instanceof nn.Parameter,
      t.requires_grad,
      t.is_leaf,
    ]);
    expect(kinds).toEqual([
      [true, true, true],
      [true, false, true],
      [false, true, true],
    ]);
    expect([meta.is_meta, meta.shape, meta.stride()]).toEqual([true, [3, 2], [1, 3]]);
    expect(marked.tolist()).toEqual([1, 1]);
    expect(torch.view_as_real(conjugate.resolve_conj()).tolist()).toEqual([[1, -2]]);
    expect(negated.tolist()).toEqual([-2]);
  });

  test.each(named('values'))('%s', (name) => {
    const values = load(name);
    expect(values.ints).toEqual([
      0,
      255,
      256,
      65536,
      -1,
      2 ** 31,
      -(2 ** 31) - 1,
      2 ** 53 - 1,
      2n ** 53n + 1n,
      -(2n ** 70n),
    ]);
    expect(values.floats).toEqual([1, -0, 0.1, 1e300, Infinity, NaN]);
    expect(values.constants).toEqual([null, true, false, torch.bfloat16, torch.strided]);
    expect(values.devices.map(String)).toEqual(['cpu', 'cuda:1']);
    expect(values.text).toEqual(['', '\ufeffnaïve 😀\n']);
    expect(values.bytes).toEqual([[], [0, 255], [97, 98]].map((bytes) => Uint8Array.from(bytes)));
    expect(values.tuples).toEqual([[], [1], [1, 2], [1, 2, 3], [1, 2, 3, 4], [2, 3]]);
    expect([values.tuples, ...values.tuples].map(Object.isFrozen)).toEqual([
      false,
      ...Array(6).fill(true),
    ]);
    expect(values.set).toEqual(new Set([1, 2]));
    expect([...values.counter]).toEqual([
      [3, 2],
      [5, 1],
    ]);
    expect([...values.keys]).toEqual([
      [1, 'a'],
      [[2, 3], 'b'],
      [null, 'c'],
    ]);
    expect(values['digits in order']).toEqual({ 0: 0, 1: 1, a: 2 });
    expect([...values['digits out of order'].keys()]).toEqual(['a', '1']);
    expect(values.loop[0]).toBe(values.loop);

    expect(Object.getOwnPropertyDescriptor(values, '__proto__').value).toEqual({ polluted: true });
    expect(Object.getPrototypeOf(values)).toBe(Object.prototype);
    expect(values.polluted).toBeUndefined();
  });

  test("training goes on as Python's own unbroken run did", () => {
    const net = new nn.Sequential(
      new nn.Linear(4, 8),
      new nn.Tanh(),
      new nn.Dropout(0.3),
      new nn.Linear(8, 1),
    );
    const optimizer = new optim.AdamW(net.parameters());
    const scheduler = new optim.lr_scheduler.MultiStepLR(optimizer, []);
    const checkpoint = load('training');
    net.load_state_dict(checkpoint.model);
    optimizer.load_state_dict(checkpoint.optimizer);
    scheduler.load_state_dict(checkpoint.scheduler);
    torch.set_rng_state(checkpoint.rng);
    for (let step = checkpoint.step; step < 8; step++) {
      optimizer.zero_grad();
      net(torch.randn(5, 4)).square().mean().backward();
      optimizer.step();
      scheduler.step();
    }
    assertMatches(net.state_dict(), recorded('checkpoints').find(({ final }) => final).final);
  });
});

describe('map_location', () => {
  const onGpu = files.get('on a GPU');

  test('is asked for when the saved device is missing', () => {
    expect(() => torch.load(onGpu)).toThrow(/saved on 'cuda:7'.*map_location: 'cpu'/);
    expect(() => torch.load(onGpu, { map_location: { 'cuda:0': 'cpu' } })).toThrow("'cuda:7'");
  });

  test.each([
    'cpu',
    torch.device('cpu'),
    { 'cuda:7': 'cpu' },
    (storage, location) => (location === 'cuda:7' ? storage : null),
  ])('%s', (map_location) => {
    const { base, scalar } = torch.load(onGpu, { map_location, weights_only: true });
    base.neg_();
    expect([base.is_cpu, scalar.item()]).toEqual([true, -11]);
  });

  test('meta gives shapes without data', () => {
    const { part } = torch.load(onGpu, 'meta');
    expect([part.is_meta, part.shape]).toEqual([true, [2, 2]]);
  });

  test.each([0, { cpu: 1 }, () => 1])('%s is refused', (map_location) => {
    expect(() => torch.load(onGpu, { map_location })).toThrow('map_location must');
  });
});

test.each([
  ['whole model', /torch.nn.modules.linear.Linear.*model.state_dict\(\)/],
  ['pre-zip', /pre-zip.*Re-save/],
  ['plain pickle', 'plain pickle'],
  ['TorchScript', 'TorchScript archive'],
  ['NumPy file', 'NumPy array'],
  ['NumPy scalar', 'turn NumPy values into'],
  ['sparse', 'to_dense()'],
  ['quantized', 'dequantize()'],
  ['float8', /float8_e5m2.*dtype is not supported/],
  ['bare storage', 'bare storage'],
  ['gzip', 'gzip'],
  ['inside a zip', /model.pt.*unpack it first/],
  ['big-endian', 'big-endian'],
])('%s is refused with its cause', (name, message) => {
  expect(() => torch.load(files.get(name), { weights_only: false })).toThrow(message);
});

const flipped = Buffer.from(files.get('views'));
flipped[flipped.indexOf(Buffer.from(Float32Array.of(10, 11).buffer))] ^= 1;

test.each([
  ['empty', ''],
  ['Git LFS pointer', 'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n'],
  ['HTML', '\n<!DOCTYPE html><title>Not found</title>'],
  ['text', 'Entry not found'],
  ['byte-order mark', Buffer.from(`\ufeff${files.get('views').toString('latin1')}`, 'utf16le')],
  ['compressed', 'BZh91AY&SY'],
  ['load_file', pythonFiles('safetensors_files').get('dtypes')],
  ['cut short', files.get('views').subarray(0, -30)],
  ['checksum', flipped],
])('the message for a bad file has its path and "%s"', (message, contents) => {
  const path = scratchFile();
  writeFileSync(path, contents);
  expect(() => torch.load(path)).toThrow(`load(): cannot read '${path}'`);
  expect(() => torch.load(pathToFileURL(path))).toThrow(message);
});

test('a missing file, a folder and a wrong argument are told apart', () => {
  expect(() => torch.load(scratchFile())).toThrow(expect.objectContaining({ code: 'ENOENT' }));
  expect(() => torch.load(scratchFolder())).toThrow('is not a file');
  expect(() => torch.load(3)).toThrow("expected a file's path");
});
