import * as torch from 'typetorch';
import { expect, test } from 'vitest';

test.each([
  [[1, 2], torch.float32],
  [[], torch.float32],
  [[1n, 2n], torch.int64],
  [[true], torch.bool],
  [[true, 2n], torch.int64],
  [[2n, 0.5], torch.float32],
  [new Float64Array(2), torch.float64],
  [[new Int16Array(2), new Int16Array(2)], torch.int16],
  [Buffer.from([1]), torch.uint8],
  [new Uint32Array(1), torch.uint32],
  [[torch.tensor(1n), torch.tensor(2n)], torch.int64],
])('tensor(%o) has dtype %s', (data, dtype) => {
  expect(torch.tensor(data).dtype).toBe(dtype);
});

const cycle = [];
cycle.push(cycle);

test.each([
  [[[1, 2], [3]], null, 'ragged'],
  [[1, [2]], null, 'ragged'],
  [[[1], 2], null, 'ragged'],
  [['1'], null, "must hold numbers, not '1'"],
  [[1, null], null, 'not null'],
  [new Array(2), null, 'not undefined'],
  [cycle, null, 'more than 64 deep'],
  [Array(1e5).fill(Array(1e5).fill(0)), null, 'at most'],
  [[256], torch.uint8, 'torch.uint8 cannot hold 256'],
  [[-1], torch.uint8, 'cannot hold -1'],
  [[1.5], torch.int32, 'cannot hold 1.5'],
  [[NaN], torch.int64, 'cannot hold NaN'],
  [[2 ** 53], torch.int64, 'pass a bigint'],
  [[2n ** 63n], null, 'cannot hold'],
  [Float32Array.of(300), torch.int8, 'cannot hold 300'],
])('bad data %# is refused', (data, dtype, message) => {
  expect(() => torch.tensor(data, { dtype })).toThrow(message);
});

test('typed arrays are copied in and out, in logical order', () => {
  const source = Float32Array.of(9, 1, 2, 3, 4, 5, 6).subarray(1);
  const x = torch.tensor(source).view(2, 3);
  source[0] = 7;
  x.typed_array()[0] = 8;
  expect(x.T.typed_array()).toEqual(Float32Array.of(1, 4, 2, 5, 3, 6));
  expect(x.get(0).half().typed_array()).toEqual(Float32Array.of(1, 2, 3));
  expect(x.get(0).gt(1).tolist()).toEqual([false, true, true]);
  expect(torch.tensor(2).expand(2).tolist()).toEqual([2, 2]);
  expect(torch.zeros(2, 0).tolist()).toEqual([[], []]);
});

test('an int64 is never narrowed silently', () => {
  const big = torch.tensor([2n ** 53n + 1n]);
  expect(big.typed_array()).toEqual(BigInt64Array.of(2n ** 53n + 1n));
  expect(() => big.item()).toThrow('cannot hold 9007199254740993');
  expect(() => big.tolist()).toThrow('cannot hold 9007199254740993');
  expect(big.sub(2).item()).toBe(Number.MAX_SAFE_INTEGER);
});

test('full gives the default float dtype, which can be changed', () => {
  expect(torch.full([1], 7).dtype).toBe(torch.float32);
  torch.set_default_dtype(torch.float64);
  const made = [torch.full([1], 7), torch.tensor(0.1), new torch.nn.Linear(1, 1).weight];
  torch.set_default_dtype(torch.float32);
  expect(made.map(({ dtype }) => dtype.name)).toEqual(['float64', 'float64', 'float64']);
  expect(made[1].item()).toBe(0.1);
});

test('tensors are iterable, and bad indices are named', () => {
  const x = torch.arange(4).view(2, 2);
  expect([...x].map((row) => row.tolist())).toEqual([
    [0, 1],
    [2, 3],
  ]);
  expect(() => [...x.get(0, 0)]).toThrow(TypeError);
  for (const index of [[2], [0, 0, 0], [0.5], ['a:b'], [undefined], [[5]], [torch.ones(1)]]) {
    expect(() => x.get(...index)).toThrow(torch.IndexError);
  }
  expect(() => x.get('::-1')).toThrow('step must be greater than zero');
});

test('devices are taken as objects or strings everywhere', () => {
  const meta = torch.device('meta');
  const made = [
    torch.ones(1, { device: meta }),
    torch.tensor([1], { device: 'meta' }),
    torch.ones(1).to(meta),
  ];
  for (const tensor of made) expect(tensor.device).toBe(meta);
  expect(torch.device('cuda', 1)).toBe(torch.device('cuda:1'));
  expect(() => made[0].tolist()).toThrow('meta');
  expect(torch.cuda.is_available()).toBe(torch.cuda.device_count() > 0);
});

test('generators keep their own streams, seeds and states', () => {
  const generator = new torch.Generator().manual_seed(2n ** 64n - 1n);
  expect(generator.initial_seed()).toBe(2n ** 64n - 1n);
  const [own, shared] = [generator.get_state(), torch.get_rng_state()];
  const drawn = torch.rand(3, { generator }).tolist();
  expect(torch.equal(torch.get_rng_state(), shared)).toBe(true);
  expect(torch.rand(3, { generator: generator.set_state(own) }).tolist()).toEqual(drawn);
  expect(torch.manual_seed(5).initial_seed()).toBe(5);
  expect(() => torch.manual_seed(0.5)).toThrow(TypeError);
});

test('the old typed constructors take data or sizes', () => {
  expect(torch.LongTensor([[1, 2]]).typed_array()).toEqual(BigInt64Array.of(1n, 2n));
  expect(torch.FloatTensor(Float64Array.of(0.5)).typed_array()).toEqual(Float32Array.of(0.5));
  expect([torch.IntTensor(2, 3).shape, torch.BoolTensor().shape]).toEqual([[2, 3], [0]]);
  expect(torch.ones(1).type(torch.LongTensor).dtype).toBe(torch.int64);
  expect(() => torch.ByteTensor([256])).toThrow('ByteTensor(): torch.uint8 cannot hold 256');
  expect(() => torch.FloatTensor([1], [2])).toThrow('it takes data or sizes');
});
