// What the recordings cannot show of the hand-written functions: refusals, views and properties.
import * as torch from 'typetorch';
import { expect, test } from 'vitest';

const { RuntimeError, ValueError } = torch;
const { windows } = torch.signal;
const x = torch.ones(2, 3);
const z = torch.complex(torch.tensor([1, 2]), torch.tensor([3, -4]));

test.each([
  [() => x.sum({ axis: 1 }), TypeError, "unknown option 'axis'; did you mean 'dim'?"],
  [() => torch.linalg.inv(x), RuntimeError, /^linalg\.inv\(\): .*square/],
  [() => torch.fft.fft(x, { norm: 1 }), TypeError, "fft.fft(): argument 'norm' must be a string"],
  [() => torch.block_diag(x, 1), TypeError, "block_diag(): argument 'tensors' must be an array"],
  [() => torch.atleast_2d([x, null]), TypeError, /^atleast_2d\(\)/],
  [() => torch.meshgrid(x, { indexing: 'ji' }), ValueError, "one of 'ij', 'xy'"],
  [() => torch.broadcast_shapes([2], [3, 3]), RuntimeError, 'cannot broadcast [[2],[3,3]]'],
  [() => torch.broadcast_shapes([1.5]), TypeError, /^broadcast_shapes\(\)/],
  [() => torch.tensordot(x, x, 3), RuntimeError, 'from 0 to 2 or two arrays, not 3'],
  [() => torch.tensordot(x, x, [['a'], [0]]), TypeError, /^tensordot\(\)/],
  [() => torch.cdist(x, x, 2, 'fast'), ValueError, "argument 'compute_mode'"],
  [() => torch.pca_lowrank(x, 3), ValueError, 'q must be from 0 to 2, not 3'],
  [() => torch.unravel_index(x, [6]), TypeError, 'must be integers'],
  [() => torch.unravel_index(x.long(), [2, 0]), ValueError, 'has no positions'],
  [() => x.unique({ return_count: true }), TypeError, "did you mean 'return_counts'?"],
  [() => x.type('float'), ValueError, "'float' is not a dtype"],
  [() => torch.finfo(torch.int32), TypeError, 'use iinfo'],
  [() => torch.iinfo(torch.bool), TypeError, 'not an integer dtype'],
  [() => windows.hann(-1), ValueError, 'the length cannot be -1'],
  [() => windows.hann(4, { dtype: torch.int32 }), ValueError, 'float32 or float64'],
  [() => windows.exponential(4, { center: 1 }), ValueError, 'takes no center'],
  [() => windows.general_cosine(4, { a: [] }), ValueError, 'at least one weight'],
  [() => z.tolist(), TypeError, 'view_as_real'],
  [() => z.get(0).item(), RuntimeError, /^item\(\)/],
  [() => torch.tensor([z.get(0)]), TypeError, 'use torch.stack'],
  [() => x.imag, RuntimeError, /^imag\(\): .*complex/],
])('%s throws', (call, ErrorClass, message) => {
  expect(call).toThrow(ErrorClass);
  expect(call).toThrow(message);
});

test("a complex tensor's parts are views, and its typed array interleaves them", () => {
  const copy = z.clone();
  copy.imag.mul_(2);
  expect(copy.real.tolist()).toEqual([1, 2]);
  expect(copy.typed_array()).toEqual(Float32Array.of(1, 6, 2, -8));
  expect(copy.conj().typed_array()).toEqual(Float32Array.of(1, -6, 2, 8));
  expect([z.dtype.is_complex, z.dtype.is_floating_point, z.nbytes]).toEqual([true, false, 16]);
});

test('a factory writes into out, and returns it', () => {
  const out = torch.empty(3, { dtype: torch.int16 });
  expect(torch.arange(3, { out }) === out).toBe(true);
  expect([out.tolist(), out.dtype]).toEqual([[0, 1, 2], torch.int16]);
});

test('results with a list among them have field names too', () => {
  const result = torch.histogramdd(x, [2, 2, 2]);
  expect([result.hist === result[0], result.bin_edges === result[1]]).toEqual([true, true]);
});

test('a generator resumes from its state, apart from the default one', () => {
  const generator = new torch.Generator().manual_seed(5);
  const [state, defaultState] = [generator.get_state(), torch.get_rng_state()];
  const first = torch.randn(20, { generator });
  expect(torch.equal(torch.randn(20, { generator }), first)).toBe(false);
  const resumed = new torch.Generator().set_state(state);
  expect(torch.equal(torch.randn(20, { generator: resumed }), first)).toBe(true);
  expect(resumed.initial_seed()).toBe(5);
  expect(torch.equal(torch.get_rng_state(), defaultState)).toBe(true);
  expect(() => generator.set_state(x)).toThrow(/^set_state\(\)/);
});

test("__version__ is libtorch's", () => {
  expect(torch.__version__).toMatch(/^2\.\d+\.\d+$/);
});

test("torch.random has torch's own seeding functions", () => {
  torch.random.manual_seed(5);
  expect(torch.initial_seed()).toBe(5);
});
