import * as torch from 'typetorch';
import { expect, test } from 'vitest';

const { DataLoader, TensorDataset } = torch.utils.data;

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

test('bad data sets and options are refused', () => {
  expect(() => new TensorDataset(torch.ones(2), torch.ones(3))).toThrow('size mismatch');
  expect(() => new TensorDataset(torch.ones(2)).get(2)).toThrow(torch.IndexError);
  expect(() => new DataLoader(torch.relu)).toThrow('length and a get');
  expect(() => new DataLoader(new TensorDataset(torch.ones(2)), { batch_size: 0 })).toThrow(
    'positive',
  );
});
