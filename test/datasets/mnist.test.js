import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import * as torch from 'typetorch';
import { MNIST } from 'typetorch/datasets';
import { expect, test } from 'vitest';
import { MNIST_ROOT } from '../../examples/mnist-data.ts';
import { scratchFolder } from '../support/process.js';
import { idx } from './idx-files.js';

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
  [gzipSync(IMAGES, { level: 0 }).subarray(0, -10), 'truncated at row 2 of 2, column 1'],
  [idx([2, 0, 2 ** 32 - 1], []), 'holds no values'],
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

test('a transform sees one sample at a time, in order, and cannot change the data', () => {
  const dataset = new MNIST(rootWith(IMAGES), {
    transform: (image) => image.add_(torch.rand(image.shape)).view(-1),
    target_transform: (label) => label.add_(torch.randint(100, [])),
  });
  const [gathered, oneByOne] = [dataset, { length: 2, get: (i) => dataset.get(i) }].map(
    (source) => {
      torch.manual_seed(0);
      const [batch] = new torch.utils.data.DataLoader(source, 2, true);
      return batch.map((tensor) => tensor.tolist());
    },
  );
  expect(gathered).toEqual(oneByOne);
  expect(gathered[0].map((row) => row.length)).toEqual([2, 2]);
  expect(dataset.targets.tolist()).toEqual([7, 3]);
});

test('a mutated file gives its own bytes, or an error that names it', () => {
  const original = idx(
    [2, 3, 4],
    Array.from({ length: 24 }, (_, i) => i * 10),
  );
  const edits = fc.array(
    fc.record({
      at: fc.nat(60),
      removed: fc.constantFrom(0, 1, 1, 1, 4, 100),
      added: fc.array(fc.oneof(fc.constantFrom(0, 1, 127, 128, 255), fc.nat(255)), {
        maxLength: 4,
      }),
    }),
    { maxLength: 2 },
  );
  const mutate = (file, list) =>
    Buffer.from(
      list.reduce(
        (bytes, { at, removed, added }) => bytes.toSpliced(at, removed, ...added),
        [...file],
      ),
    );
  const root = rootWith(original);
  const outcomes = { read: 0, refused: 0 };
  const property = fc.property(edits, fc.option(edits, { freq: 2 }), (before, afterGzip) => {
    const plain = mutate(original, before);
    const file = afterGzip ? mutate(gzipSync(plain), afterGzip) : plain;
    writeFileSync(join(root, 'train-images-idx3-ubyte'), file);
    let data;
    try {
      ({ data } = new MNIST(root));
    } catch (error) {
      outcomes.refused++;
      expect(error).toBeInstanceOf(torch.ValueError);
      expect(error.message).toContain('train-images-idx3-ubyte');
      return;
    }
    outcomes.read++;
    expect(idx(data.shape, data.typed_array())).toEqual(plain);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(100);
});
