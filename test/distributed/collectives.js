// Scenarios for three ranks.
import assert from 'node:assert/strict';
import * as torch from 'typetorch';
import { distributed as dist } from 'typetorch';

const { ReduceOp } = dist;

function reduced(tensor, op) {
  dist.all_reduce(tensor, op);
  return tensor.tolist();
}

export const scenarios = {
  'the group describes itself'(rank, size) {
    assert.deepEqual([rank, size], [Number(process.env.RANK), 3]);
    assert.deepEqual([dist.is_initialized(), dist.get_backend()], [true, 'gloo']);
    assert.throws(() => dist.init_process_group(), /process group already/);
  },

  'all_reduce combines by each operation'(rank) {
    const expected = { SUM: 16, PRODUCT: 126, MIN: 3, MAX: 7, BAND: 2, BOR: 7, BXOR: 2 };
    const value = [3, 6, 7][rank];
    for (const [op, result] of Object.entries(expected)) {
      assert.deepEqual(reduced(torch.tensor([BigInt(value)]), ReduceOp[op]), [result], op);
    }
    assert.equal(reduced(torch.tensor(rank * 3), { op: ReduceOp.AVG }), 3);
  },

  'all_reduce adds in each dtype'(rank) {
    for (const name of 'float16 bfloat16 float32 float64 int8 uint8 int32 int64'.split(' ')) {
      assert.deepEqual(reduced(torch.tensor([rank, 2], { dtype: torch[name] })), [3, 6], name);
    }
    const flags = torch.tensor([true, rank === 1, false]);
    dist.all_reduce(flags);
    assert.deepEqual(flags.view(torch.uint8).tolist(), [1, 1, 0]);
    const complex = torch.view_as_complex(torch.tensor([[rank, 1]]));
    dist.all_reduce(complex.conj());
    assert.deepEqual(torch.view_as_real(complex).tolist(), [[3, 3]]);
  },

  'views, large tensors and empty ones are exchanged'(rank) {
    const matrix = torch.arange(4).view(2, 2);
    dist.all_reduce(matrix.get(':', 1));
    assert.deepEqual(matrix.flatten().tolist(), [0, 3, 2, 9]);
    const large = torch.arange(1_000_001).mul(rank);
    dist.all_reduce(large);
    assert.ok(large.equal(torch.arange(1_000_001).mul(3)));
    const all = [0, 1, 2].map(() => torch.empty_like(large));
    dist.all_gather(all, large.add(rank));
    all.forEach((gathered, from) => assert.ok(gathered.equal(large.add(from))));
    dist.broadcast(all[rank], 1);
    assert.ok(all[rank].equal(large.add(1)));
    const empty = torch.zeros(0, 2);
    assert.deepEqual(reduced(empty), []);
    dist.broadcast(empty, 1);
    dist.all_gather([empty, empty, empty], empty);
  },

  'broadcast copies from the source'(rank) {
    const base = torch.tensor([rank, 5, 6, rank], { dtype: torch.int16 });
    dist.broadcast(base.view(2, 2).t(), { src: 2 });
    assert.deepEqual(base.tolist(), [2, 5, 6, 2]);
  },

  'all_gather fills the list in rank order'(rank) {
    const rows = torch.zeros(2, 3);
    dist.all_gather(rows.unbind(1), torch.tensor([rank, 10 * rank]));
    assert.deepEqual(rows.flatten().tolist(), [0, 1, 2, 0, 10, 20]);
  },

  'ranks that disagree all get an error, and can go on'(rank) {
    const odd = rank === 2;
    const mine = torch.ones(odd ? 500_000 : 2);
    const shapes = /rank 0 has Float \[2\], but rank 2 has Float \[500000\]/;
    assert.throws(() => dist.all_reduce(mine), shapes);
    assert.throws(() => dist.broadcast(mine, 2), shapes);
    assert.throws(() => dist.all_gather([mine, mine, mine], mine), shapes);
    const one = torch.ones(1);
    assert.throws(() => dist.all_reduce(odd ? one.int() : one), /rank 2 has Int \[1\]/);
    assert.throws(() => dist.all_reduce(one, odd ? 'MAX' : 'SUM'), /has all_reduce with MAX/);
    assert.throws(() => dist.broadcast(one, rank), /rank 1 has broadcast from rank 1/);
    assert.throws(() => (odd ? dist.barrier() : dist.all_reduce(one)), /rank 2 has barrier/);
    assert.deepEqual(reduced(one), [3]);
  },

  'bad arguments are refused'() {
    const one = torch.ones(1);
    const refusals = [
      [() => dist.all_reduce(1), /must be a Tensor/],
      [() => dist.all_reduce(one, 'MEAN'), /one of 'SUM'/],
      [() => dist.all_reduce(one, 'BOR'), /BOR does not apply to Float/],
      [() => dist.all_reduce(one.long(), 'AVG'), /AVG does not apply to Long/],
      [() => dist.all_reduce(one.to(torch.int16)), /Short/],
      [() => dist.all_reduce(one.expand(3)), /single memory location/],
      [() => dist.all_reduce(one.to('meta')), /only dense tensors/],
      [() => dist.all_reduce(torch.inference_mode(() => one.clone())), /inference mode/],
      [() => dist.broadcast(one, 3), /src must be from 0 to 2/],
      [() => dist.broadcast(one, -1), /src must be from 0 to 2/],
      [() => dist.all_gather([one], one), /each of 3 ranks, but has 1/],
      [() => dist.all_gather([one, one, torch.ones(2)], one), /must be Float \[1\]/],
      [() => dist.barrier({ async_op: true }), TypeError],
    ];
    for (const [call, error] of refusals) assert.throws(call, error);
    assert.deepEqual(reduced(one), [3]);
  },

  'DistributedSampler takes its share from the group'(rank) {
    const sampler = new torch.utils.data.DistributedSampler({ length: 6 }, { shuffle: false });
    assert.deepEqual([...sampler], [rank, rank + 3]);
  },
};
