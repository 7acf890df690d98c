import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { FashionMNIST, MNIST } from 'typetorch/datasets';
import { afterAll, expect, test, vi } from 'vitest';
import { MNIST_ROOT } from '../../examples/mnist-data.ts';
import { scratchFolder } from '../support/process.js';
import { idx } from './idx-files.js';
import { startMirror } from './mirror.js';

const FILES = {
  'train-images-idx3-ubyte': idx([2, 1, 2], [0, 255, 51, 102]),
  'train-labels-idx1-ubyte': idx([2], [7, 3]),
  't10k-images-idx3-ubyte': idx([1, 1, 2], [1, 2]),
  't10k-labels-idx1-ubyte': idx([1], [9]),
};
const [FIRST] = Object.keys(FILES);
const eachFile = (change) =>
  Object.entries(FILES).map(([name, file]) => [`${name}.gz`, change(file)]);

const mirror = await startMirror(Object.fromEntries(eachFile((file) => gzipSync(file))));
afterAll(mirror.stop);
vi.spyOn(console, 'error').mockImplementation(() => {});
// No test may reach the real hosts.
MNIST.mirrors = FashionMNIST.mirrors = [mirror.url('good')];

const tinyFrom = (...folders) =>
  class Tiny extends MNIST {
    static mirrors = folders.map(mirror.url);
    static resources = eachFile((file) => createHash('sha256').update(file).digest('hex'));
  };

/** A root that lacks only the first file, or holds `first` in its place. */
function rootWithout(first) {
  const root = scratchFolder();
  const raw = join(root, 'Tiny/raw');
  mkdirSync(raw, { recursive: true });
  for (const [name, file] of Object.entries({ ...FILES, [FIRST]: first }))
    if (file) writeFileSync(join(raw, name), file);
  return { root, raw };
}

test('both splits are downloaded, once', () => {
  const [Tiny, root] = [tinyFrom('good'), join(scratchFolder(), 'new folder')];
  const dataset = new Tiny(root, { download: true });
  expect(dataset.targets.tolist()).toEqual([7, 3]);
  expect(readdirSync(dataset.raw_folder).sort()).toEqual(Object.keys(FILES).sort());
  const before = mirror.countRequests();
  expect(new Tiny(root, false, null, null, true).targets.tolist()).toEqual([9]);
  expect(mirror.countRequests()).toBe(before);
});

test.each([
  ['after a mirror that fails', ['missing', 'moved']],
  ['from a server that calls it gzip-encoded', ['encoded']],
])('a damaged file is fetched again, %s', (_, folders) => {
  const { root, raw } = rootWithout(FILES[FIRST].subarray(0, -1));
  expect(new (tinyFrom(...folders))(root, { download: true }).length).toBe(2);
  expect(readFileSync(join(raw, FIRST))).toEqual(FILES[FIRST]);
});

test('when every mirror fails, each is named with its cause, and nothing changes on disk', () => {
  const { root, raw } = rootWithout(Buffer.from('earlier'));
  expect(() => new (tinyFrom('missing', 'portal', 'cut'))(root, { download: true })).toThrow(
    /cannot download train-images.*\n.*missing.*status 404\n.*portal.*checksum.*\n.*cut.*closed/,
  );
  expect(readdirSync(raw).sort()).toEqual(Object.keys(FILES).sort());
  expect(readFileSync(join(raw, FIRST), 'utf8')).toBe('earlier');
});

test('nothing is fetched unless asked for', () => {
  const before = mirror.countRequests();
  expect(() => new (tinyFrom('good'))(rootWithout().root)).toThrow('download: true');
  expect(mirror.countRequests()).toBe(before);
});

test("MNIST's checksums are those of the real files", () => {
  const before = mirror.countRequests();
  expect(new MNIST(MNIST_ROOT, { train: false, download: true }).length).toBe(10_000);
  expect(mirror.countRequests()).toBe(before);
});

test('FashionMNIST has its own folder, checksums and classes', () => {
  const root = scratchFolder();
  for (const [name, file] of Object.entries(FILES)) writeFileSync(join(root, name), file);
  const { classes, raw_folder } = new FashionMNIST(root);
  expect([classes[7], raw_folder]).toEqual(['Sneaker', join(root, 'FashionMNIST/raw')]);
  expect(() => new FashionMNIST(root, { download: true })).toThrow(/FashionMNIST.*not c59f468a/s);
});
