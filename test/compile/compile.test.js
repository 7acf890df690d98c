import * as torch from 'typetorch';
import { nn, optim } from 'typetorch';
import { describe, expect, test } from 'vitest';
import { isSanitized } from '../stress/limits.js';
import { runScript } from '../support/process.js';
import { assertCompiledEqualsEager } from '../support/twins.js';

const F = nn.functional;
const STEPS = 24;

/** Large enough that the first weight's gradient is folded into its update. */
function classifier(
  makeOptimizer = (parameters) => new optim.Adagrad(parameters, { weight_decay: 1e-3 }),
) {
  const net = new nn.Sequential(
    new nn.Linear(130, 70),
    new nn.ReLU(),
    new nn.Dropout(0.2),
    new nn.Linear(70, 5),
  );
  const optimizer = makeOptimizer(net.parameters());
  const learn = (loss) => {
    optimizer.zero_grad();
    loss.backward();
    optimizer.step();
    return loss;
  };
  return {
    net,
    optimizer,
    learn,
    body: (x, y) => learn(F.cross_entropy(net(x), y)),
    batch: (size = 7) => [torch.randn(size, 130), torch.randint(5, [size])],
    state: () => [net.state_dict(), net.parameters().map(({ grad }) => grad), optimizer.state],
  };
}

describe('a training step equals eager', () => {
  test.each([
    ['SGD', { lr: 0.05 }],
    ['SGD', { lr: 0.05, weight_decay: 0.5, maximize: true }],
    ['SGD', { lr: 0.02, momentum: 0.9, nesterov: true, weight_decay: 0.01 }],
    ['Adagrad', { lr_decay: 0.1, eps: 1e-4 }],
    ['Adam', { amsgrad: true, eps: 1e-4 }],
    ['AdamW', { maximize: true, eps: 1e-4 }],
  ])('with %s %o, while the rate changes', (name, options) => {
    const stats = assertCompiledEqualsEager((compile, report) => {
      const { body, batch, state, optimizer } = classifier(
        (parameters) => new optim[name](parameters, options),
      );
      const step = compile(body);
      for (let i = 0; i < STEPS; i++) {
        optimizer.param_groups[0].lr = i === 9 ? 0 : 0.01 / (1 + i);
        report(step(...batch()));
        if (i % 5 === 4) report(state());
      }
    });
    expect(stats).toMatchObject({ hits: STEPS - 2, misses: 2 });
  });

  test.each([
    ['sub_ with alpha', (w, rate) => (w.sub_(w.grad, { alpha: rate }), (w.grad = null))],
    ['a scaled gradient', (w, rate) => (w.sub_(w.grad.mul(rate).div(2)), (w.grad = null))],
    ['data and zero_', (w, rate) => (w.data.sub_(w.grad.mul(rate)), w.grad.zero_())],
  ])('by hand, through %s', (_, update) => {
    const stats = assertCompiledEqualsEager((compile, report) => {
      const weights = [torch.randn(130, 70), torch.randn(70), torch.randn(70, 5)].map((w) =>
        w.div(9).requires_grad_(),
      );
      let rate;
      const step = compile((x, y) => {
        const mask = torch.rand(x.shape[0], 70).lt(0.9 - rate);
        const logits = x.matmul(weights[0]).add(weights[1]).tanh().mul(mask).matmul(weights[2]);
        const loss = logits
          .logsumexp(1)
          .sub(logits.gather(1, y.view(-1, 1)).squeeze(1))
          .mean();
        loss.backward();
        torch.no_grad(() => weights.forEach((w) => update(w, rate)));
        return loss;
      });
      for (let i = 0; i < STEPS; i++) {
        rate = 0.1 / (1 + i);
        report(step(torch.randn(6, 130), torch.randint(5, [6])), weights, weights[0].grad);
      }
    });
    expect(stats.hits).toBeGreaterThanOrEqual(STEPS - 2);
  });
});

describe('nothing goes stale after warm-up', () => {
  /** Trains, calling `change` halfway. Plans must replay both before and after it. */
  function acrossChange(scenario) {
    const hits = [];
    const stats = assertCompiledEqualsEager((compile, report) => {
      const model = classifier();
      const { body = model.body, batch = model.batch, change } = scenario(model);
      const step = compile(body);
      for (let i = 0; i < STEPS; i++) {
        if (i === STEPS / 2) {
          hits.push(step.stats?.hits);
          change();
        }
        report(step(...batch()));
      }
      report(model.state());
    });
    expect(hits[1]).toBeGreaterThanOrEqual(STEPS / 2 - 3);
    expect(stats.hits - hits[1]).toBeGreaterThanOrEqual(STEPS / 2 - 3);
    return stats;
  }

  test('a closure number is an operand', () => {
    const stats = acrossChange(({ net, learn }) => {
      let scale = 1;
      return {
        body: (x, y) => learn(F.cross_entropy(net(x).mul(scale), y)),
        change: () => (scale = 2.5),
      };
    });
    expect(stats.misses).toBe(2);
  });

  test('a closure number that a graph has saved', () => {
    acrossChange(({ net, learn }) => {
      let [power, alpha] = [2, 1];
      const body = (x) => learn(torch.add(1, net(x), { alpha }).abs().pow(power).mean());
      return { body, change: () => ([power, alpha] = [1.5, 3]) };
    });
  });

  test('a closure tensor, replaced or changed in place', () => {
    acrossChange(({ net, learn }) => {
      let shift = torch.zeros(130);
      const body = (x, y) => learn(F.cross_entropy(net(x.add(shift.add_(0.1))), y));
      return { body, change: () => (shift = torch.randn(130)) };
    });
  });

  test('a branch', () => {
    const stats = acrossChange(({ net, learn }) => {
      let squash = false;
      return {
        body: (x, y) => learn(F.cross_entropy(squash ? net(x).tanh() : net(x), y)),
        change: () => (squash = true),
      };
    });
    expect(stats.reasons).toMatchObject({ 'tanh came in place of cross_entropy': 1 });
  });

  test('the batch size', () => {
    acrossChange((model) => {
      let size = 7;
      return { batch: () => model.batch(size), change: () => (size = 40) };
    });
  });

  test.each([
    ['eval mode', ({ net }) => net.eval()],
    ['a dropout rate', ({ net }) => (net.get(2).p = 0.6)],
    ['a frozen weight', ({ net }) => net.get(0).weight.requires_grad_(false)],
    ['loaded weights', ({ net }) => net.load_state_dict(classifier().net.state_dict())],
    ['replaced data', ({ net }) => (net.get(0).weight.data = torch.randn(70, 130).div(9))],
    [
      'loaded optimizer state',
      ({ optimizer }) => optimizer.load_state_dict(classifier().optimizer.state_dict()),
    ],
    ['weight decay', ({ optimizer }) => (optimizer.param_groups[0].weight_decay = 0)],
    ['the seed', () => torch.manual_seed(99)],
  ])('%s', (_, change) => {
    acrossChange((model) => ({ change: () => change(model) }));
  });

  test('gradients accumulate across calls, and eager code can step', () => {
    const stats = assertCompiledEqualsEager((compile, report) => {
      const { net, optimizer, batch, state } = classifier();
      const accumulate = compile((x, y) => F.cross_entropy(net(x), y).backward());
      for (let i = 0; i < STEPS; i++) {
        accumulate(...batch());
        if (i % 3 < 2) continue;
        optimizer.step();
        report(state());
        optimizer.zero_grad({ set_to_none: i % 2 === 0 });
      }
    });
    expect(stats.hits).toBeGreaterThanOrEqual(STEPS - 3);
  });

  test('a throw midway leaves what eager leaves', () => {
    const stats = assertCompiledEqualsEager((compile, report) => {
      const { net, optimizer, batch, state } = classifier();
      const step = compile((x, y, failAt) => {
        optimizer.zero_grad();
        const loss = F.cross_entropy(net(x), y);
        if (failAt === 1) throw new Error('before backward');
        loss.backward();
        if (failAt === 2) torch.no_grad(() => x.view(3, 3));
        optimizer.step();
      });
      for (let i = 0; i < STEPS; i++) {
        const failAt = i > 6 && i % 4;
        const call = () => step(...batch(), failAt);
        if (failAt === 1 || failAt === 2) expect(call).toThrow(/before backward|^view/);
        else call();
        report(state());
      }
    });
    expect(stats.hits).toBeGreaterThan(STEPS / 3);
  });

  test('a hook added later runs on every step, in its place', () => {
    const stats = assertCompiledEqualsEager((compile, report) => {
      const { net, body, batch, state } = classifier();
      const step = compile((x, y) => (body(x, y), report('after the step')));
      for (let i = 0; i < 10; i++) {
        if (i === 6) net.get(3).weight.register_hook((grad) => (report('hook'), grad.mul(2)));
        step(...batch());
      }
      report(state());
    });
    expect(stats).toMatchObject({ hits: 4, misses: 6 });
  });

  test('a host read and a reseed inside the body see the work before them', () => {
    const stats = assertCompiledEqualsEager((compile, report) => {
      const { body, batch, net } = classifier();
      const step = compile((x, y, seed) => {
        const loss = body(x, y).item();
        torch.manual_seed(seed);
        return [loss, torch.no_grad(() => net(x).sum().tolist())];
      });
      for (let i = 0; i < STEPS; i++) report(step(...batch(), i));
    });
    expect(stats.hits).toBe(STEPS - 2);
    expect(stats.flushes).toMatchObject({ item: STEPS, manual_seed: STEPS });
  });

  test('a tensor that gives a size is read each time', () => {
    assertCompiledEqualsEager((compile, report) => {
      const head = compile((x, count) => x.neg().narrow(0, 0, count).numel());
      for (let i = 0n; i < 6n; i++) report(head(torch.ones(9), torch.tensor(i)));
    });
  });

  test('inputs that come to share memory', () => {
    const stats = assertCompiledEqualsEager((compile, report) => {
      const mix = compile((a, b) => a.add_(1).mul(b.neg()));
      for (let i = 0; i < 6; i++) {
        const a = torch.rand(40, 300);
        report(mix(a, i < 4 ? torch.rand(40, 300) : a.detach()), a);
      }
    });
    expect(stats.hits).toBe(3);
  });
});

describe('tensors that leave the body', () => {
  test('are never overwritten, even those that the plan did not store', () => {
    const stats = assertCompiledEqualsEager((compile, report) => {
      const w = torch.randn(130, 70, { requires_grad: true });
      const [x, escaped] = [torch.empty(6, 130), []];
      const step = compile(() => {
        const hidden = x.matmul(w);
        hidden.tanh().mean().backward();
        const change = w.grad.mul(0.5);
        escaped.push(hidden, w.grad, change, x.view(-1), w.detach().get(0));
        torch.no_grad(() => w.sub_(change));
        w.grad = null;
      });
      for (let i = 0; i < 8; i++) step(x.normal_());
      x.zero_();
      escaped.at(-5).detach().zero_();
      report(escaped);
    });
    expect(stats.hits).toBe(7);
  });

  test('keep their identities, their shared memory and their place in autograd', () => {
    const { body, batch, net } = classifier();
    const step = torch.compile((x, y) => {
      const copy = x.clone();
      return { loss: body(x, y), same: x.add_(1), copy, row: copy.get(0) };
    });
    for (let i = 0; i < 4; i++) step(...batch());
    const [x, y] = batch();
    const outstanding = net.get(3).weight.square().sum();
    const { loss, same, copy, row } = step(x, y);
    expect([step.stats.hits, same === x, loss.grad_fn.name()]).toEqual([
      3,
      true,
      'NllLossBackward0',
    ]);
    row.zero_();
    expect(copy.get(0).count_nonzero().item()).toBe(0);
    expect(() => loss.backward()).toThrow('a second time');
    expect(() => outstanding.backward()).toThrow('inplace');
  });

  test.skipIf(isSanitized)('do not pin the memory of their runs', async () => {
    const { stdout, stderr } = await runScript(`
      const [x, kept] = [torch.rand(2 ** 18), []];
      const step = torch.compile(() => void kept.push(x.exp().sum()));
      const before = process.memoryUsage.rss();
      for (let i = 0; i < 1500; i++) step();
      console.log(step.stats.hits, (process.resourceUsage().maxRSS * 1024 - before) / 2 ** 20 < 256);`);
    expect(stdout + stderr).toBe('1499 true\n');
  });
});

test('a compiled model replays for inference, and still trains', () => {
  const stats = assertCompiledEqualsEager((compile, report) => {
    const { net, batch, learn, state } = classifier();
    const model = compile(net).eval();
    for (let i = 0; i < 5; i++)
      report(
        torch.inference_mode(() => model(batch(1)[0])),
        model.get(0).bias,
      );
    for (let i = 0; i < 3; i++) learn(model.train()(batch()[0]).square().mean());
    report(state());
  });
  expect(stats).toMatchObject({ hits: 4, misses: 4 });
  expect(Object.keys(stats.reasons).join()).toContain('no_grad');
});

test('an error that depends on values names its operator, and the next call works', () => {
  const { body, batch } = classifier();
  const step = torch.compile(body);
  for (let i = 0; i < 4; i++) step(...batch());
  const call = () => step(batch()[0], torch.full([7], 9n));
  expect(call).toThrow(torch.IndexError);
  expect(call).toThrow(/Target 9 is out of bounds.*cross_entropy/);
  expect(step(...batch()).item()).toBeGreaterThan(0);
  expect(torch.is_grad_enabled()).toBe(true);
});

test('an async body is refused', () => {
  expect(() => torch.compile(async () => 1)).toThrow('synchronous');
  expect(torch.compile(() => Promise.resolve())).toThrow('synchronous');
  expect(() => torch.compile(5)).toThrow('a function or a module');
});

test('the cache is bounded, and other devices are correct', () => {
  const double = torch.compile((x) => x.mul(2));
  for (let size = 1; size < 200; size++)
    expect(double(torch.ones(size)).sum().item()).toBe(2 * size);
  expect(double.stats.reasons['too many different calls to keep']).toBeGreaterThan(60);
  const onMeta = torch.compile((x) => x.add(torch.ones(2, { device: 'meta' })).cumsum(0));
  for (let i = 0; i < 3; i++)
    expect(onMeta(torch.ones(2, { device: 'meta' })).device.type).toBe('meta');
});
