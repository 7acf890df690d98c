// The twins of scripts/record/suites/data.py.
import * as torch from 'typetorch';
import { describe, expect, test } from 'vitest';
import { assertMatches } from '../support/compare.js';
import { recorded } from '../support/recordings.js';

const { data } = torch.utils;
const { BatchSampler, DataLoader, RandomSampler, Subset, TensorDataset } = data;
const [{ samplers, shares, splits, loaders }] = recorded('data');

const tens = (size) => new TensorDataset(torch.arange(size).mul(10));
const rows = tens(11);
/** The same samples, which the loader cannot gather at once. */
const oneByOne = (dataset) => ({ length: dataset.length, get: (index) => dataset.get(index) });

const generatorFor = (kind) =>
  ({ none: null, own: new torch.Generator().manual_seed(5), default: torch.default_generator })[
    kind
  ];

const READERS = {
  for(loader, visit) {
    for (const batch of loader) if (visit(batch)) break;
  },
  async 'for await'(loader, visit) {
    for await (const batch of loader) if (visit(batch)) break;
  },
};

async function assertPasses(read, loader, generator, { seen, length, next_draw }) {
  const found = [];
  for (const stopsEarly of [false, true, false]) {
    await read(loader, (batch) => {
      found.push([batch, torch.rand([]).item(), torch.rand([], { generator }).item()]);
      return stopsEarly;
    });
  }
  assertMatches(found, seen);
  expect([loader.length, torch.rand([]).item()]).toEqual([length, next_draw]);
}

class Noise extends data.IterableDataset {
  length = 7;

  *[Symbol.iterator]() {
    for (let count = 0; count < this.length; count++) yield torch.rand(2);
  }
}

class Eager extends data.Sampler {
  length = 5;

  [Symbol.iterator]() {
    return torch.randperm(this.length).tolist().values();
  }
}

const records = [0, 1, 2, 3, 4].map((i) => ({
  x: torch.ones(2).mul(i),
  more: [i, i + 0.5, i > 2, `n${i}`],
}));
const shuffledBatches = (dropLast) => new BatchSampler(new RandomSampler(rows), 4, dropLast);

const LOADERS = {
  iterable: () => [new Noise(), 3],
  'iterable, drop_last': () => [new Noise(), 3, { drop_last: true }],
  'iterable, unbatched': () => [new Noise(), null],
  chain: () => [new data.ChainDataset([new Noise(), new Noise()]), 4],
  concat: () => [
    new data.ConcatDataset([rows, new Subset(rows, []), new Subset(rows, [-1, 2])]),
    4,
    true,
  ],
  'nested subsets': () => [
    new Subset(new Subset(rows, torch.arange(3, 10)), [6, 0, 2, 2, 5]),
    2,
    true,
  ],
  'from the end': () => [new Subset(rows, [-1, 0, -3]), 2, { sampler: [-1, 1, 0] }],
  'own sampler': () => [rows, 2, { sampler: new Eager() }],
  'own sampler, unbatched': () => [rows, null, { sampler: new Eager() }],
  batch_sampler: () => [rows, { batch_sampler: shuffledBatches(true) }],
  'listed batches': () => [rows, { batch_sampler: [[3, 1], [10], [0, 0, -2]] }],
  'batches as keys': () => [rows, null, { sampler: shuffledBatches(false) }],
  records: () => [records, 2, true],
  tensor: () => [torch.arange(10).view(5, 2), 2, true],
  'by position': () => [rows, 3, true, null, null, 0, (batch) => batch.reverse(), false, true],
};

describe.each(Object.entries(READERS))('read with %s', (_, read) => {
  test.each(samplers)('$sampler $options, generator $generator, $batching', async (recording) => {
    const { options, batching } = recording;
    for (const dataset of [rows, oneByOne(rows)]) {
      torch.manual_seed(3);
      const generator = generatorFor(recording.generator);
      const source = options.indices || options.weights ? [] : [dataset];
      const sampler = new data[recording.sampler](...source, {
        ...options,
        ...(generator && { generator }),
      });
      const loader = batching ? new DataLoader(dataset, { sampler, ...batching }) : sampler;
      await assertPasses(read, loader, generator, recording);
    }
  });

  test.each(splits)('random_split into $lengths, generator $generator', async (recording) => {
    for (const dataset of [tens(23), oneByOne(tens(23))]) {
      torch.manual_seed(3);
      const generator = generatorFor(recording.generator);
      const parts = data.random_split(dataset, recording.lengths, generator);
      expect(parts.map(({ indices }) => indices)).toEqual(recording.indices);
      const loader = new DataLoader(parts[0], 3, true, { generator });
      await assertPasses(read, loader, generator, recording);
    }
  });

  test.each(loaders)('a loader: $name', async (recording) => {
    torch.manual_seed(3);
    await assertPasses(read, new DataLoader(...LOADERS[recording.name]()), null, recording);
  });
});

test.each(shares)('DistributedSampler of $size, $options', ({ size, options, orders }) => {
  const found = [];
  for (let rank = 0; rank < options.num_replicas; rank++) {
    const sampler = new data.DistributedSampler({ length: size }, { rank, ...options });
    for (const epoch of [0, 2]) {
      sampler.set_epoch(epoch);
      found.push([sampler.length, [...sampler]]);
    }
  }
  expect(found).toEqual(orders);
});
