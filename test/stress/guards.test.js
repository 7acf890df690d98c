// Each of these calls ends or stalls the process if nothing checks it.
import * as torch from 'typetorch';
import { expect, test } from 'vitest';

const F = torch.nn.functional;
const SMALLEST = -(2n ** 63n);
const LARGEST = 2n ** 63n - 1n;
const TRUNC = { rounding_mode: 'trunc' };
const int32 = (values) => torch.tensor(values, { dtype: torch.int32 });
const ctcLoss = (targets, lengths) =>
  F.ctc_loss(torch.zeros(4, 1, 3), int32(targets), [4], lengths);
const largestOfBags = (offsets) =>
  F.embedding_bag(int32([0, 0]), torch.ones(1, 2), int32(offsets), {
    mode: 'max',
    include_last_offset: true,
  });
const sampleAndDifferentiate = (coordinate, padding_mode) =>
  F.grid_sample(torch.ones(2, 2, 2, 2).requires_grad_(), torch.full([2, 2, 2, 2], coordinate), {
    padding_mode,
    align_corners: true,
  })
    .sum()
    .backward();
const sumSegments = (options) => torch.segment_reduce(torch.ones(4), 'sum', options);

test.each([
  [() => torch.tensor([SMALLEST]).div(-1, TRUNC), 'divided by -1'],
  [() => int32([1, -(2 ** 31)]).div_(int32([-1]), TRUNC), 'divided by -1'],
  [
    () => torch.div(int32([-(2 ** 31)]), 2 ** 32 - 1, { ...TRUNC, out: int32([0]) }),
    'divided by -1',
  ],
  [() => F.avg_pool2d(torch.tensor([[[SMALLEST]]]), 1, { divisor_override: -1 }), 'cannot be -1'],
  [() => torch.ones(2).random_(LARGEST, null), "'from' is too large"],
  [() => ctcLoss([[1, 3]], [2]), 'target 3 is out of range for 3 classes'],
  [() => ctcLoss([1, -1], torch.tensor([2n])), 'target -1 is out of range'],
  [() => sumSegments({ offsets: int32([0, 2 ** 30]) }), 'offsets must be from 0 to 4'],
  [() => sumSegments({ lengths: int32([4, 4]), unsafe: true }), 'sum to'],
  [() => torch.binomial(torch.tensor([NaN]), torch.tensor([0.5])), 'must not be NaN'],
  [() => torch.nn.init.trunc_normal_(torch.empty(3), 0, 1, 5, 1e30), 'narrow it'],
  [
    () => torch.triu(torch.ones(2, 2, 2, 2), 0, { out: torch.ones(2, 2, 2, 2).transpose(0, -1) }),
    'must be contiguous',
  ],
  [() => torch.tensor([SMALLEST]).lcm(int32([5])), 'absolute value'],
  [() => int32([2 ** 31 - 1]).gcd_(int32([-(2 ** 31)])), 'absolute value'],
  [() => sampleAndDifferentiate(NaN, 'border'), 'not finite'],
  [() => sampleAndDifferentiate(-Infinity, 'reflection'), 'not finite'],
  [() => F.adaptive_avg_pool3d(torch.ones(2, 2, 2, 2), [2 ** 40, 1, 0]), 'must be within'],
  [
    () =>
      torch
        .zeros(1)
        .expand(2 ** 30)
        .tolist(),
    'typed_array',
  ],
  [() => torch.zeros(2 ** 30, 0).tolist(), 'typed_array'],
  [
    () =>
      new torch.utils.data.Subset(
        [0],
        torch
          .zeros(1)
          .long()
          .expand(2 ** 31),
      ),
    'typed_array',
  ],
  [
    () => torch.segment_reduce(torch.ones(9, 4), 'sum', { offsets: int32([[0, 4]]), axis: 1 }),
    'before the axis',
  ],
  [() => largestOfBags([0]), 'no bag'],
  [() => torch.arange(0, SMALLEST, -1), 'too long'],
  [() => torch.ones(4).as_strided_([1], [1], 2n ** 61n), 'beyond its storage'],
  [() => torch.eye(2).matrix_power(SMALLEST), "'n' must be within"],
  [() => torch.linalg.matrix_power(torch.eye(2), SMALLEST), "'n' must be within"],
  [() => F.pad(torch.ones(2), [LARGEST, 1]), "'pad' must be within"],
  [() => F.max_pool1d(torch.ones(1, 4), 2, 1, 0, 2 ** 40), "'dilation' must be within"],
  [() => torch.linalg.eigvals(torch.full([3, 3], NaN)), 'infinities or NaNs'],
  [() => torch.combinations(torch.ones(2), 2 ** 31), "'r' must be within"],
  [
    () => torch.conv2d(torch.ones(2, 2, 2, 2), torch.ones(2, 2, 2, 2), null, 2 ** 29),
    "'stride' must be within",
  ],
  [
    () =>
      torch
        .pdist(torch.ones(0, 2, { requires_grad: true }))
        .sum()
        .backward(),
    'no rows',
  ],
])('%s is refused', (call, message) => {
  expect(call).toThrow(message);
});

test('their harmless neighbours still run', () => {
  const quotients = int32([-(2 ** 31), 7]).div(int32([2, -1]), TRUNC);
  expect(quotients.tolist()).toEqual([-(2 ** 30), -7]);
  expect(ctcLoss([[1, -100]], [1]).item()).toBe(ctcLoss([[1]], [1]).item());
  expect(sumSegments({ offsets: int32([0, 1, 4]) }).tolist()).toEqual([1, 3]);
  expect(torch.arange(4).as_strided_([2], [2], 1).tolist()).toEqual([1, 3]);
});

test('a compiled plan is guarded too', () => {
  const divide = torch.compile((a, b) => a.div(b, TRUNC));
  for (let call = 0; call < 3; call++) expect(divide(int32([7]), int32([-1])).item()).toBe(-7);
  expect(divide.stats.hits).toBe(2);
  expect(() => divide(int32([-(2 ** 31)]), int32([-1]))).toThrow('divided by -1');
});

test.each([
  [(x) => x.resize_(2 ** 50)],
  [(x) => x.resize_(2n ** 62n)],
  [(x) => x.resize_(2 ** 40, 2 ** 40)],
  [(x) => x.resize_as_(torch.ones(1).expand(2 ** 50))],
  [(x) => torch.neg(torch.ones(1).expand(2 ** 50), { out: x })],
])('%s fails and leaves the tensor as it was', (call) => {
  const x = torch.arange(6).float().view(2, 3).t();
  expect(() => call(x)).toThrow(torch.RuntimeError);
  expect([x.numel(), x.flatten().tolist()]).toEqual([6, [0, 3, 1, 4, 2, 5]]);
});
