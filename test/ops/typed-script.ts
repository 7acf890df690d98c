// Compiled by types.test.js, never run. Each line marked as an error must fail to compile.
import * as torch from 'typetorch';
import type { Tensor } from 'typetorch';

const x = torch.randn(3, 3);
const count = torch.tensor(2n);

export const tensors: Tensor[] = [
  torch.zeros(count, 2n),
  torch.randint(0n, 2n ** 60n, [3]),
  x.narrow(0, 0, count),
  x.add(1, { alpha: x.max() }),
  x.masked_fill(x.gt(0), torch.finfo(x.dtype).min),
  x.uniform_(0, x.std()),
  x.max(1).values,
  torch.arange(3, { out: x }),
  torch.linalg.svd(x, { full_matrices: false }).Vh,
  torch.linalg.norm(x, 'fro'),
  torch.fft.rfft(x, { norm: 'ortho' }).real,
  torch.special.zeta(2, x),
  torch.signal.windows.kaiser(8, { beta: 4, sym: false }),
  torch.atleast_2d(x),
  torch.tensordot(x, x, [[0], [1]]),
  x.unique({ dim: 0 }),
  x.unique({ return_counts: true })[1],
  x.type(torch.float64),
  ...torch.unique(x, { return_inverse: true, return_counts: true }),
  ...torch.meshgrid(x, x, { indexing: 'xy' }),
  ...torch.atleast_2d(x, x),
  ...torch.histogramdd(x, 2).bin_edges,
];

// @ts-expect-error A misspelt option.
x.sum({ dim: 1, keep_dim: true });
// @ts-expect-error A number is no boolean.
x.sum(1, 1);
// @ts-expect-error A required option is missing.
torch.linalg.solve_triangular(x, x);
// @ts-expect-error The field is Vh.
export const misnamed: unknown = torch.linalg.svd(x).V;
// @ts-expect-error Not one of the choices.
torch.meshgrid(x, x, { indexing: 'ji' });
// @ts-expect-error There are two results.
export const values: Tensor = x.unique({ return_counts: true });
// @ts-expect-error An array is no tensor.
torch.fft.fft([1, 2]);
