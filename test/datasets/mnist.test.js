import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as torch from 'typetorch';
import { MNIST } from 'typetorch/datasets';
import { expect, test } from 'vitest';
import { MNIST_ROOT } from '../../examples/mnist-data.ts';
import { scratchFolder } from '../support/process.js';

const idx = (shape, values) =>
  Buffer.from([
    0,
    0,
    8,
    shape.length,
    ...shape.flatMap((n) => [n >> 24, 0, 0, n & 255]),
    ...values,
  ]);
const IMAGES = idx([2, 1, 2], [0, 255, 51, 102]);

function rootWith(images, { folder = '', suffix = '', labels = idx([2], [7, 3]) } = {}) {
  const root = scratchFolder();
  mkdirSync(join(root, folder), { recursive: true });
  writeFileSync(join(root, folder, `train-images-idx3-ubyte${suffix}`), images);
  writeFileSync(join(root, folder, 'train-labels.idx1-ubyte'), labels);
  return root;
}

test('the real files are read whole', () => {
  const [train, held] = [new MNIST(MNIST_ROOT), new MNIST({ root: MNIST_ROOT, train: false })];
  expect([train.data.shape, held.length]).toEqual([[60_000, 28, 28], 10_000]);
  expect(train.targets.get(':5').tolist()).toEqual([5, 0, 4, 1, 9]);
  expect(train.data.sum().item() / train.data.numel() / 255).toBeCloseTo(0.1307, 4);
});

test.each([
  ['plain', IMAGES, {}],
  ['gzipped, where torchvision keeps it', gzipSync(IMAGES), { folder: 'MNIST/raw', suffix: '.gz' }],
  ['unpacked by a browser but still named .gz', IMAGES, { suffix: '.gz' }],
  ['gzipped but not named so', gzipSync(IMAGES), {}],
])('a file that is %s', (_, images, options) => {
  const root = rootWith(images, options);
  for (const transform of [null, (image) => image]) {
    const [[x, y]] = new torch.utils.data.DataLoader(new MNIST(root, { transform }), {
      batch_size: 2,
    });
    expect([x.shape, y.tolist()]).toEqual([
      [2, 1, 1, 2],
      [7, 3],
    ]);
    expect(x.typed_array()).toEqual(Float32Array.of(0, 1, 0.2, 0.4));
  }
});

test.each([
  [IMAGES.subarray(0, -1), 'truncated at row 2 of 2, column 2'],
  [Buffer.alloc(0), 'truncated'],
  [gzipSync(IMAGES).subarray(0, -6), 'truncated'],
  [Buffer.from('<html>404 not found</html>'), 'not an IDX file'],
  [idx([20], Array(20).fill(0)), '1 dimensions, not 3'],
  [idx([2 ** 30, 28, 28], []), 'over the limit'],
  [gzipSync(Buffer.concat([IMAGES, Buffer.alloc(1e7)])), 'more than its header declares'],
  [idx([1, 1, 2], [0, 0]), '1 images, but'],
])('damaged file %# is named, with the cause', (images, cause) => {
  expect(() => new MNIST(rootWith(images))).toThrow(
    new RegExp(`train-images-idx3-ubyte.*${cause}`),
  );
});

test('a missing file is named', () => {
  expect(() => new MNIST(scratchFolder())).toThrow('neither train-images-idx3-ubyte nor');
});
