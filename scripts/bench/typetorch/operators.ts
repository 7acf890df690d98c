// The twins of python/operators.py.
import { join } from 'node:path';
import * as torch from 'typetorch';
import type { Tensor } from 'typetorch';
import type { Work } from '../serve.js';

const { DataLoader, TensorDataset } = torch.utils.data;

/** One call, on square matrices. */
export function operator(device: string, name: string, side: number): Work {
  const [a, b] = [torch.rand(side, side, { device }), torch.rand(side, side, { device })];
  const [order, mask] = [torch.randperm(side, { device }), a.gt(0.5)];
  const file = join(process.env.BENCH_SCRATCH!, 'typetorch.pt');
  const typed = a.typed_array();
  const nested = name === 'from_array' ? a.tolist<number[][]>() : [];
  if (name === 'load') torch.save({ a }, file);
  const calls: Record<string, Work> = {
    add: () => a.add(b),
    times_two: () => a.mul(2),
    exp: () => a.exp(),
    sum: () => a.sum(),
    softmax: () => a.softmax(1),
    matmul: () => a.matmul(b),
    cat: () => torch.cat([a, b]),
    slice: () => a.get('1:', 0),
    take_rows: () => a.get(order),
    mask: () => a.get(mask),
    assign: () => a.set(['1:'], 0.5),
    item: () => a.item(),
    tolist: () => a.tolist(),
    from_array: () => torch.tensor(nested),
    to_typed_array: () => a.typed_array(),
    from_typed_array: () => torch.tensor(typed),
    save: () => torch.save({ a }, file),
    save_safely: () => torch.save({ a }, file),
    load: () => torch.load(file),
  };
  return calls[name];
}

/** A shuffled pass over 6,400 rows of 784. */
export function loader(device: string, isTensorDataset: boolean): Work {
  const [x, y] = [torch.rand(6400, 784, { device }), torch.randint(10, [6400], { device })];
  const own = { length: 6400, get: (index: number): Tensor[] => [x.get(index), y.get(index)] };
  const batches = new DataLoader(isTensorDataset ? new TensorDataset(x, y) : own, {
    batch_size: 64,
    shuffle: true,
  });
  return () => {
    for (const batch of batches) void batch;
  };
}
