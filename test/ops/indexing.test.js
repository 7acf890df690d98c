// Laws of indexing, on random shapes and indices. test/parity compares indices with PyTorch's.
import fc from 'fast-check';
import * as torch from 'typetorch';
import { expect, test } from 'vitest';

const check = (...property) => fc.assert(fc.property(...property), { numRuns: 300 });
const range = (length) => [...Array(length).keys()];

const shapes = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 4 });
const position = (size) => fc.integer({ min: -size, max: size - 1 });
const bound = fc.option(fc.integer({ min: -6, max: 6 }));
const slices = fc
  .tuple(bound, bound, fc.option(fc.integer({ min: 1, max: 3 })))
  .map((bounds) => bounds.map((value) => value ?? '').join(':'));
const masks = (size) => fc.array(fc.boolean(), { minLength: size, maxLength: size });

const basic = (size) => fc.oneof(position(size), slices);
const pairs = (size) => fc.tuple(position(size), position(size));

/** A shape, and an index for each of its dimensions. */
const indexed = (along) =>
  shapes.chain((shape) => fc.tuple(fc.constant(shape), fc.tuple(...shape.map(along))));
const anyIndexed = indexed((size) => fc.oneof(basic(size), pairs(size)));

/** Each element is its own position. */
const numbered = (shape) => torch.arange(shape.reduce((a, b) => a * b)).view(shape);
const elements = (tensor) => tensor.flatten().tolist();

/** The same index, applied to nested arrays with JavaScript's own `at`, `slice` and `filter`. */
function pick(list, [index, ...rest]) {
  if (index === undefined) return list;
  if (typeof index === 'number') return pick(list.at(index), rest);
  if (Array.isArray(index)) {
    const isMask = typeof index[0] === 'boolean';
    const items = isMask ? list.filter((_, i) => index[i]) : index.map((i) => list.at(i));
    return items.map((item) => pick(item, rest));
  }
  const [start, stop, step] = index.split(':').map((text) => (text ? Number(text) : undefined));
  return list
    .slice(start, stop)
    .filter((_, i) => i % (step ?? 1) === 0)
    .map((item) => pick(item, rest));
}

test('positions, slices and one list or mask pick what they pick from nested arrays', () => {
  const withOneList = indexed(basic).chain(([shape, index]) =>
    fc.nat(shape.length).chain((dim) => {
      const list = dim < shape.length && fc.oneof(pairs(shape[dim]), masks(shape[dim]));
      return list ? list.map((one) => [shape, index.with(dim, one)]) : fc.constant([shape, index]);
    }),
  );
  check(withOneList, ([shape, index]) => {
    const x = numbered(shape);
    expect(x.get(...index).tolist()).toEqual(pick(x.tolist(), index));
  });
});

test('lists in every dimension pick points', () => {
  check(indexed(pairs), ([shape, index]) => {
    const x = numbered(shape);
    const point = (which) => index.map((pair) => pair[which]);
    expect(x.get(...index).tolist()).toEqual([0, 1].map((i) => pick(x.tolist(), point(i))));
  });
});

test("'...' stands for whole dimensions, and null adds one", () => {
  check(indexed(basic), fc.nat(4), fc.nat(4), ([shape, index], skipped, place) => {
    const x = numbered(shape);
    const tail = index.slice(skipped);
    const spelledOut = x.get(...Array(index.length - tail.length).fill(':'), ...tail);
    expect(torch.equal(x.get('...', ...tail), spelledOut)).toBe(true);
    const dim = index.slice(0, place).filter((one) => typeof one === 'string').length;
    const widened = x.get(...index.toSpliced(place, 0, null));
    expect(torch.equal(widened, x.get(...index).unsqueeze(dim))).toBe(true);
  });
});

test('the order in memory makes no difference', () => {
  check(anyIndexed, ([shape, index]) => {
    const x = numbered(shape);
    const reversed = range(shape.length).reverse();
    const scattered = torch
      .stack([x, x], -1)
      .permute([...reversed, -1])
      .contiguous();
    const twin = scattered.select(-1, 1).permute(reversed);
    expect(torch.equal(twin.get(...index), x.get(...index))).toBe(true);
  });
});

test('set writes where get reads, and nowhere else', () => {
  check(anyIndexed, ([shape, index]) => {
    const x = numbered(shape);
    const picked = x.get(...index).clone();
    const hit = new Set(elements(picked));
    x.set(index, picked.add(1000));
    expect(elements(x)).toEqual(range(x.numel()).map((i) => (hit.has(i) ? i + 1000 : i)));
  });
});

test('the result is a view unless the index has a list', () => {
  check(anyIndexed, ([shape, index]) => {
    const x = torch.zeros(shape);
    const written = x.get(...index).fill_(1);
    expect(x.sum().item()).toBe(index.some(Array.isArray) ? 0 : written.numel());
  });
});

test("an element's gradient counts how often it was picked", () => {
  check(anyIndexed, ([shape, index]) => {
    const x = numbered(shape).float().requires_grad_();
    const picked = x.get(...index);
    picked.sum().backward();
    const found = elements(picked);
    expect(elements(x.grad)).toEqual(
      range(x.numel()).map((i) => found.filter((p) => p === i).length),
    );
  });
});

test('a position out of range is an IndexError, and writes nothing', () => {
  check(shapes, fc.nat(3), fc.boolean(), fc.boolean(), (shape, excess, isNegative, isListed) => {
    const x = torch.zeros(shape);
    const outside = isNegative ? -shape.at(-1) - 1 - excess : shape.at(-1) + excess;
    const index = ['...', isListed ? [outside] : outside];
    expect(() => x.get(...index)).toThrow(torch.IndexError);
    expect(() => x.set(index, 1)).toThrow(torch.IndexError);
    expect(x.any().item()).toBe(false);
  });
});

test("a slice's bounds may be integer tensors, as when iterating over random starts", () => {
  const windows = [...torch.LongTensor([3, 0])].map((i) =>
    torch.arange(6).get(torch.slice(i, i.add(2))),
  );
  expect(torch.stack(windows).tolist().flat()).toEqual([3, 4, 0, 1]);
  for (const bound of [torch.tensor(1), torch.LongTensor([1, 2])])
    expect(() => torch.slice(bound)).toThrow('a bound must be an integer');
});
