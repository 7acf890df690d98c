// Scenarios for two ranks.
import assert from 'node:assert/strict';
import * as torch from 'typetorch';
import { distributed as dist, nn, optim } from 'typetorch';
import { assertClose, assertMatches } from '../support/compare.js';
import { recorded } from '../support/recordings.js';

const DDP = nn.parallel.DistributedDataParallel;
const F = nn.functional;
const { DataLoader, DistributedSampler, TensorDataset } = torch.utils.data;

function mlp(seed) {
  torch.manual_seed(seed);
  return new nn.Sequential(new nn.Linear(5, 16), new nn.Tanh(), new nn.Linear(16, 2));
}

const flat = (tensors) => torch.cat(tensors.map((t) => t.detach().flatten())).typed_array();
const gradsOf = (model) => flat(model.parameters().map(({ grad }) => grad));

function assertSameOnBothRanks(values) {
  const first = torch.tensor(values);
  dist.broadcast(first, 0);
  assert.deepEqual(first.typed_array(), values);
}

/** Trains on this rank's half of each batch, beside a plain model that gets the whole. */
function assertHalvesEqualWhole(rank, { wrap = (net) => new DDP(net), compile = (f) => f }) {
  const [model, whole] = [wrap(mlp(rank)), mlp(0)];
  const stepper = (net) => {
    const optimizer = new optim.SGD(net.parameters(), { lr: 0.1, momentum: 0.9 });
    return (x, y) => {
      const loss = F.mse_loss(net(x), y);
      optimizer.zero_grad();
      loss.backward();
      optimizer.step();
    };
  };
  const [step, wholeStep] = [compile(stepper(model)), stepper(whole)];
  for (let i = 0; i < 12; i++) {
    const [x, y] = [torch.randn(8, 5), torch.randn(8, 2)];
    step(x.chunk(2)[rank].clone(), y.chunk(2)[rank].clone());
    wholeStep(x, y);
  }
  assertClose(flat(model.parameters()), flat(whole.parameters()), 1e-5);
  assertSameOnBothRanks(flat(model.parameters()));
  return step;
}

/** Its gradient is its input. */
class Scale extends nn.Module {
  weight = new nn.Parameter(torch.ones(1));
  forward(x, skip = false) {
    return skip ? x.mul(2) : x.mul(this.weight);
  }
}

const gradOf = (model) => model.module.weight.grad?.item();

/** The twin of scripts/record/suites/data_parallel.py. */
class Net extends nn.Module {
  frozen = new nn.Linear(6, 8).requires_grad_(false);
  body = new nn.Sequential(
    new nn.BatchNorm1d(8),
    new nn.Linear(8, 8),
    new nn.ReLU(),
    new nn.Dropout(0.2),
  );
  heads = new nn.ModuleList([0, 1, 2].map(() => new nn.Linear(8, 3)));
  forward(x, head) {
    return this.heads.get(head)(this.body(this.frozen(x)));
  }
}

function assertMatchesPython(rank, compile) {
  torch.manual_seed(7);
  const data = new TensorDataset(torch.randn(48, 6), torch.randint(3, [48]));
  torch.manual_seed(rank);
  const model = new DDP(new Net(), { find_unused_parameters: true });
  const optimizer = new optim.SGD(model.parameters(), {
    lr: 0.1,
    momentum: 0.9,
    weight_decay: 0.01,
  });
  const step = compile((x, y, head, accumulates) => {
    const pass = () => {
      const loss = F.cross_entropy(model(x, head), y);
      loss.backward();
      return loss.detach();
    };
    if (accumulates) return model.no_sync(pass);
    const loss = pass();
    optimizer.step();
    optimizer.zero_grad();
    return loss;
  });
  const [sampler, losses] = [new DistributedSampler(data), []];
  for (let epoch = 0; epoch < 2; epoch++) {
    sampler.set_epoch(epoch);
    for (const [x, y] of new DataLoader(data, { batch_size: 4, sampler })) {
      losses.push(step(x, y, epoch === 0 ? rank : 0, losses.length % 3 === 0));
    }
  }
  const scores = torch.no_grad(() => model.eval()(data.tensors[0].get(':4'), 1));
  const result = { losses: torch.stack(losses), scores, state: model.state_dict() };
  assertMatches(result, recorded('data_parallel')[rank]);
}

export const scenarios = {
  'two ranks on half a batch each equal one process on the whole'(rank) {
    assertHalvesEqualWhole(rank, {});
  },

  'so they do with many small buckets'(rank) {
    assertHalvesEqualWhole(rank, { wrap: (net) => new DDP(net, { bucket_cap_mb: 1e-4 }) });
  },

  'so they do in a compiled step, which runs as plans'(rank) {
    const { stats } = assertHalvesEqualWhole(rank, { compile: torch.compile });
    assert.ok(stats.hits >= 8, JSON.stringify(stats));
  },

  'so they do when one rank alone is compiled'(rank) {
    assertHalvesEqualWhole(rank, { compile: rank === 0 ? torch.compile : undefined });
  },

  'so they do with a compiled model, inside or outside'(rank) {
    assertHalvesEqualWhole(rank, { wrap: (net) => new DDP(torch.compile(net)) });
    assertHalvesEqualWhole(rank, { wrap: (net) => torch.compile(new DDP(net)) });
  },

  "a run with buffers, no_sync, and frozen and unused parameters matches Python's"(rank) {
    assertMatchesPython(rank, (step) => step);
  },

  'so does that run when compiled'(rank) {
    assertMatchesPython(rank, torch.compile);
  },

  'no_sync keeps gradients local until the next pass, and ends on a throw'(rank) {
    const model = new DDP(new Scale());
    model.no_sync(() => model(torch.tensor([rank])).backward());
    assert.equal(gradOf(model), rank);
    assert.throws(() => model.no_sync(() => assert.fail('inside')), /inside/);
    assert.throws(() => model.no_sync(async () => {}), /synchronous/);
    model(torch.tensor([4 * rank])).backward();
    assert.equal(gradOf(model), 2.5);
  },

  'a rank that uses no parameter still gets the average'(rank) {
    const model = new DDP(new Scale());
    model(torch.tensor([6], { requires_grad: true }), rank === 1).backward();
    assert.equal(gradOf(model), 3);
  },

  'each pass through the model is averaged, and no other'(rank) {
    const model = new DDP(new Scale());
    const [first, second] = [model(torch.tensor([rank])), model(torch.tensor([2 * rank]))];
    if (rank === 0) torch.ones(1, { requires_grad: true }).mul(2).backward();
    first.backward({ retain_graph: true });
    first.backward();
    second.backward();
    assert.equal(gradOf(model), 2);
    if (rank === 0) model.module(torch.tensor([1])).backward();
    assert.equal(gradOf(model), rank === 0 ? 3 : 2);
    dist.barrier();
  },

  'two models in one graph, of two dtypes, are both averaged'(rank) {
    const [first, second] = [new DDP(mlp(rank)), new DDP(new nn.Linear(2, 1).double())];
    second(first(torch.randn(3, 5)).double())
      .sum()
      .backward();
    for (const model of [first, second]) assertSameOnBothRanks(gradsOf(model));
  },

  'two forward passes through batch normalisation can share a backward pass'(rank) {
    const model = new DDP(new nn.BatchNorm1d(2));
    const x = torch.randn(4, 2).add(rank);
    model(x).add(model(x)).square().sum().backward();
    assertSameOnBothRanks(gradsOf(model));
  },

  'models that differ, and uneven numbers of steps, are errors on both ranks'(rank) {
    assert.throws(
      () => new DDP(new nn.Linear(2, 3 + rank)),
      /rank 0 has tensor 0 as Float \[3, 2\], but rank 1 has tensor 0 as Float \[4, 2\]/,
    );
    const layers = Array.from({ length: 1 + rank }, () => new nn.Linear(2, 2));
    assert.throws(() => new DDP(new nn.Sequential(...layers)), /rank 0 has no more tensors/);
    const model = new DDP(new Scale());
    assert.throws(
      () => (rank === 0 ? model(torch.ones(1)).backward() : dist.barrier()),
      /rank 0 has gradients to average.*, but rank 1 has barrier/,
    );
  },

  'bad arguments are refused'() {
    assert.throws(() => new DDP({}), /expected a module/);
    assert.throws(() => new DDP(new nn.ReLU()), /no parameter that requires/);
    assert.throws(() => new DDP(new Scale(), { bucket_cap_mb: NaN }), /bucket_cap_mb/);
    assert.throws(() => new DDP(new Scale(), [0, 1]), /one GPU/);
    assert.throws(() => new DDP(new Scale().to('meta')), /only dense tensors/);
  },
};
