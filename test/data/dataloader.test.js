import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import * as torch from 'typetorch';
import { expect, test, vi } from 'vitest';
import { captureWarnings } from './warnings.js';

const { data } = torch.utils;
const { DataLoader, Subset, TensorDataset } = data;

const five = new TensorDataset(torch.arange(5));

async function readAwaited(loader) {
  const batches = [];
  for await (const batch of loader) batches.push(batch.tolist());
  return batches;
}

test('a batch is a copy, with its rows kept together', () => {
  const x = torch.arange(10).view(5, 2);
  for (const [rows, first] of new DataLoader(new TensorDataset(x, x.get(':', 0)), 2, true)) {
    expect(rows.get(':', 0).tolist()).toEqual(first.tolist());
    rows.zero_();
  }
  expect(x.sum().item()).toBe(45);
});

test("a subclass's get is honoured", () => {
  class Doubled extends TensorDataset {
    get(index) {
      return super.get(index).map((tensor) => tensor.mul(2));
    }
  }
  const [[batch]] = new DataLoader(new Doubled(torch.arange(3)), { batch_size: 3 });
  expect(batch.tolist()).toEqual([0, 2, 4]);
});

test('samples of any structure are collated, or handed to collate_fn', () => {
  const dataset = {
    length: 2,
    get: (i) => ({ x: Float32Array.of(i, i), label: i, name: `n${i}` }),
  };
  const [{ x, label, name }] = new DataLoader(dataset, { batch_size: 2 });
  expect([x.tolist(), label.dtype, name]).toEqual([
    [
      [0, 0],
      [1, 1],
    ],
    torch.int64,
    ['n0', 'n1'],
  ]);
  expect([...new DataLoader(dataset, { collate_fn: ([{ name }]) => name })]).toEqual(['n0', 'n1']);
});

test("a subclass's own order is honoured", () => {
  class Backwards extends data.SequentialSampler {
    *[Symbol.iterator]() {
      yield* [...super[Symbol.iterator]()].reverse();
    }
  }
  class Shifted extends Subset {
    get(index) {
      return [super.get(index)[0].add(10)];
    }
  }
  const dataset = new Shifted(five, [1, 2, 3]);
  const [[batch]] = new DataLoader(dataset, 3, { sampler: new Backwards(dataset) });
  expect(batch.tolist()).toEqual([13, 12, 11]);
});

test.each([
  ['shuffled', { shuffle: true }],
  ["with a sampler of the user's", { sampler: [2, 0, 1] }],
  ['with listed batches', { batch_sampler: [torch.arange(3)] }],
])('subsets of tensors are gathered at once, %s', (_, options) => {
  const tensor = torch.arange(5);
  const select = vi.spyOn(tensor, 'select');
  const dataset = new Subset(new Subset(new TensorDataset(tensor), [4, 3, 2, 1]), [0, 1, 3]);
  const values = [...new DataLoader(dataset, options)].flatMap(([batch]) => batch.tolist());
  expect(values.sort()).toEqual([1, 3, 4]);
  expect(select).not.toHaveBeenCalled();
});

test("a change to a subset's indices shows in the next pass", () => {
  const subset = new Subset(five, [0, 1]);
  const loader = new DataLoader(subset, 5);
  expect([...loader][0][0].tolist()).toEqual([0, 1]);
  subset.indices.push(4);
  expect([...loader][0][0].tolist()).toEqual([0, 1, 4]);
});

test('arguments go by name, and a plain data set is not taken for them', () => {
  const plain = { dataset: five, length: 2, get: (index) => index };
  expect(new DataLoader({ dataset: five, batch_size: 2 }).length).toBe(3);
  expect(new DataLoader({ dataset: plain }).dataset).toBe(plain);
  expect(new DataLoader(plain).dataset).toBe(plain);
  expect([...new data.SequentialSampler(plain)]).toEqual([0, 1]);
  const sampler = { [Symbol.iterator]: () => [1].values() };
  expect([...new DataLoader(plain, 1, false, sampler)].map((x) => x.tolist())).toEqual([[1]]);
});

test('a get that returns a promise is read with for await', async () => {
  class Slow extends data.Dataset {
    length = 3;

    async get(index) {
      await setImmediate();
      return index * 2;
    }
  }
  const loader = new DataLoader(new Slow(), 2);
  expect(await readAwaited(loader)).toEqual([[0, 2], [4]]);
  expect(() => [...loader]).toThrow('for await');
});

test('an asynchronous data set is read with for await, and closed on a break', async () => {
  let closed = 0;
  class Counting extends data.IterableDataset {
    async *[Symbol.asyncIterator]() {
      try {
        for (const value of [1, 2, 3]) yield await setImmediate(value);
      } finally {
        closed++;
      }
    }
  }
  const loader = new DataLoader(new data.ChainDataset([new Counting(), new Set([4, 5])]), 2);
  expect(await readAwaited(loader)).toEqual([[1, 2], [3, 4], [5]]);
  for await (const batch of loader) if (batch) break;
  expect(closed).toBe(2);
  expect(() => [...loader]).toThrow('for await');
  expect(() => loader.length).toThrow('needs a length');
});

test("a stream's error reaches the loop, and a second pass over a stream warns", async () => {
  const broken = new Readable({ read: () => broken.destroy(new Error('disk gone')) });
  await expect(readAwaited(new DataLoader(broken))).rejects.toThrow('disk gone');

  const warnings = captureWarnings();
  const loader = new DataLoader(Readable.from([1, 2, 3]), { batch_size: 2, drop_last: true });
  expect([await readAwaited(loader), await readAwaited(loader)]).toEqual([[[1, 2]], []]);
  expect(warnings).toEqual([expect.stringContaining('only once')]);
});

test('without batches, typed arrays become tensors and the rest stays', () => {
  const [{ x, y }] = new DataLoader([{ x: Int32Array.of(1, 2), y: [3] }], { batch_size: null });
  expect([x.dtype, x.tolist(), y]).toEqual([torch.int32, [1, 2], [3]]);
});

test('num_workers and pin_memory leave the batches as they are, and say what they do not do', () => {
  const warnings = captureWarnings();
  const options = { batch_size: 5, num_workers: 2, persistent_workers: true, pin_memory: true };
  const [[batch]] = new DataLoader(five, options);
  expect(batch.tolist()).toEqual([0, 1, 2, 3, 4]);
  expect(warnings[0]).toContain('num_workers has no effect');
  if (torch.cuda.is_available()) expect(batch.is_pinned()).toBe(true);
  else expect(warnings[1]).toContain('pin_memory has no effect');
});

test.each([
  ['size mismatch', () => new TensorDataset(torch.ones(2), torch.ones(3))],
  ['index 5 is out of range', () => five.get(5)],
  ['length and a get', () => new DataLoader(torch.relu)],
  ['needs a length, but has NaN', () => new DataLoader({ length: NaN, get: () => 0 })],
  ['batch_size must be positive', () => new DataLoader(five, { batch_size: 0 })],
  ["did you mean 'batch_size'", () => new DataLoader(five, { batchSize: 2 })],
  ["'collate_fn' must be a function", () => new DataLoader(five, { collate_fn: 1 })],
  ["'sampler' must be iterable", () => new DataLoader(five, { sampler: 1 })],
  ['num_workers must be 0 or more', () => new DataLoader(five, { num_workers: -1 })],
  ['shuffle does not go with a sampler', () => new DataLoader(five, 1, true, [0])],
  [
    'batch_size does not go with a batch_sampler',
    () => new DataLoader(five, 2, { batch_sampler: [] }),
  ],
  ['shuffle does not go with an iterable', () => new DataLoader(new Set(), { shuffle: true })],
  ['drop_last does not go with', () => new DataLoader(five, null, { drop_last: true })],
  ['row 5 is out of range', () => [...new DataLoader(five, { sampler: [5] })]],
  ['index 0.5 is out of range', () => [...new DataLoader(five, { sampler: [0.5] })]],
  [
    'index 2 is out of range',
    () => [...new DataLoader(new Subset(five, [0, 1]), { sampler: [2] })],
  ],
  ['at least one sample', () => [...new DataLoader(five, { batch_sampler: [[]] })]],
  ["only some of the samples have 'a'", () => [...new DataLoader([{ a: 1 }, { b: 1 }], 2)]],
  ['1-D tensor of positions', () => new Subset(five, torch.tensor([true, false]))],
  ['counts that add up to 5', () => data.random_split(five, [2, 2])],
  ['counts that add up to 5', () => data.random_split(five, [6, -1])],
  ['counts that add up to 5', () => data.random_split(five, [2.5, 2.5])],
  ['datasets is empty', () => new data.ConcatDataset([])],
  ["'datasets[1]' must be", () => new data.ConcatDataset([five, new Set()])],
  ["'datasets[0]' must be", () => new data.ChainDataset([five])],
  ['has no samples', () => new DataLoader([], { shuffle: true })],
  ['num_samples must be positive', () => new data.RandomSampler(five, { num_samples: 0 })],
  ['indices[1] is not a position', () => new data.SubsetRandomSampler([0, 1.5])],
  ['one dimension', () => new data.WeightedRandomSampler([[1]], 1)],
  ['rank must be from 0 to 1', () => new data.DistributedSampler(five, 2, 2)],
])('refused: %s', (message, attempt) => {
  expect(attempt).toThrow(message);
});
