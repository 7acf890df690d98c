import * as torch from 'typetorch';
import { optim } from 'typetorch';
import { describe, expect, test } from 'vitest';
import { assertMatches } from '../support/compare.js';
import { recorded } from '../support/recordings.js';

const { lr_scheduler } = optim;
const FUNCTIONS = { halving: (step) => 0.5 ** step, inverse: (step) => 1 / (step + 1) };

function newOptimizer(kind = 'SGD') {
  const groups = [{ params: [torch.zeros(1)] }, { params: [torch.zeros(1)], lr: 1 }];
  return new optim[kind](groups, { lr: 0.1 });
}

function build(optimizer, name, settings) {
  const options = { ...settings };
  for (const key of ['lr_lambda', 'scale_fn'].filter((key) => key in options)) {
    options[key] = FUNCTIONS[options[key]] ?? options[key].map((name) => FUNCTIONS[name]);
  }
  if (options.schedulers)
    options.schedulers = options.schedulers.map((part) => build(optimizer, ...part));
  return name === 'ChainedScheduler'
    ? new lr_scheduler[name]({ ...options, optimizer })
    : new lr_scheduler[name](optimizer, options);
}

function assertState(scheduler, { groups, state }) {
  assertMatches(scheduler.optimizer.state_dict().param_groups, groups, 'groups');
  assertMatches(scheduler.state_dict(), state, 'state');
}

function follow(scheduler, steps) {
  for (const step of steps) {
    scheduler.step(...step.args);
    assertMatches(scheduler.get_last_lr(), step.last_lr, 'get_last_lr');
    assertState(scheduler, step);
  }
}

describe.each(recorded('schedulers'))('$scheduler $settings, case %#', (recording) => {
  const { scheduler: name, settings, steps, resumes } = recording;
  const half = steps.length / 2;
  const start = () => build(newOptimizer(recording.optimizer), name, settings);

  test('follows PyTorch, state and all', () => {
    const first = start();
    assertState(first, recording.initial);
    follow(first, steps.slice(0, half));
    const second = resumes
      ? build(first.optimizer, name, { ...settings, last_epoch: half - 1 })
      : first;
    follow(second, steps.slice(half));
  });

  if (resumes) return;
  test("goes on from Python's checkpoint", () => {
    const scheduler = start();
    const saved = torch.load(Buffer.from(recording.checkpoint, 'base64'));
    scheduler.optimizer.load_state_dict(saved[0]);
    scheduler.load_state_dict(saved[1]);
    follow(scheduler, steps.slice(half));
  });
});

test('a state dict is a snapshot', () => {
  const scheduler = new lr_scheduler.MultiStepLR(newOptimizer(), [1]);
  const state = scheduler.state_dict();
  scheduler.milestones.clear();
  scheduler.base_lrs[0] = 5;
  expect([state.milestones, state.base_lrs]).toEqual([new Map([[1, 1]]), [0.1, 1]]);
});

test('a state dict cannot replace the optimizer, a method or the prototype', () => {
  const optimizer = newOptimizer();
  const scheduler = new lr_scheduler.ExponentialLR(optimizer, 0.5);
  scheduler.load_state_dict(JSON.parse('{"last_epoch":3,"optimizer":1,"step":2,"__proto__":{}}'));
  scheduler.step();
  expect([scheduler.last_epoch, optimizer.param_groups[1].lr]).toEqual([4, 0.5]);
});

test('a learning rate that is a tensor is changed in place', () => {
  const lr = torch.tensor(1);
  new lr_scheduler.ExponentialLR(new optim.SGD([torch.zeros(1)], { lr }), 0.5).step();
  expect(lr.item()).toBe(0.5);
});

test('a sequence can reach a chain or another sequence', () => {
  const optimizer = newOptimizer();
  const constant = (factor) => new lr_scheduler.ConstantLR(optimizer, factor, 100);
  const chain = new lr_scheduler.ChainedScheduler([
    constant(0.5),
    new lr_scheduler.ExponentialLR(optimizer, 0.5),
  ]);
  const inner = new lr_scheduler.SequentialLR(optimizer, [constant(0.75), constant(0.125)], [1]);
  const outer = new lr_scheduler.SequentialLR(optimizer, [constant(1), chain, inner], [1, 3]);
  const rates = Array.from({ length: 5 }, () => (outer.step(), outer.get_last_lr()[1]));
  expect(rates).toEqual([0.5, 0.25, 0.75, 0.125, 0.125]);
});

test("a user's scheduler passes its fields up, and they are its state", () => {
  class Warmup extends lr_scheduler.LRScheduler {
    get_lr() {
      return this.base_lrs.map((lr) => (lr * (this.last_epoch + 1)) / this.steps);
    }
  }
  const scheduler = new Warmup(newOptimizer(), -1, { steps: 4 });
  scheduler.step();
  expect(scheduler.get_last_lr()).toEqual([0.05, 0.5]);
  expect(scheduler.state_dict()).toMatchObject({ steps: 4, last_epoch: 1 });
  expect(() => new Warmup(newOptimizer())).toThrow('super(optimizer, last_epoch, fields)');
});

const decay = (optimizer) => new lr_scheduler.ExponentialLR(optimizer, 0.5);

test.each([
  [() => new lr_scheduler.StepLR([], 1), 'expected an optimizer'],
  [(o) => new lr_scheduler.StepLR(o, 0), 'step_size must be above 0'],
  [(o) => new lr_scheduler.StepLR(o, 1, { gama: 1 }), "did you mean 'gamma'"],
  [(o) => new lr_scheduler.StepLR(o, 1, { last_epoch: 3 }), 'needs an initial_lr'],
  [(o) => new lr_scheduler.LinearLR(o, 2), 'from 0 to 1'],
  [(o) => new lr_scheduler.LambdaLR(o, 2), 'must be a function'],
  [(o) => new lr_scheduler.LambdaLR(o, [Math.exp]), '2 parameter groups'],
  [(o) => new lr_scheduler.LambdaLR(o, () => {}), 'would be [NaN, NaN]'],
  [(o) => new lr_scheduler.ReduceLROnPlateau(o).step(), "missing argument 'metrics'"],
  [(o) => new lr_scheduler.OneCycleLR(o, 1), 'give total_steps'],
  [(o) => new lr_scheduler.OneCycleLR(o, 1, 10).step(11), 'total_steps is 10'],
  [() => new lr_scheduler.CyclicLR(newOptimizer('Adagrad'), 0, 1), 'cycle_momentum: false'],
  [(o) => new lr_scheduler.SequentialLR(o, [decay(o)], [1]), 'need 0 milestones'],
  [(o) => new lr_scheduler.ChainedScheduler([decay(o), decay(newOptimizer())]), 'same optimizer'],
  [
    (o) => new lr_scheduler.ChainedScheduler([new lr_scheduler.ReduceLROnPlateau(o)]),
    'needs a metric',
  ],
  [(o) => decay(o).load_state_dict(o.state_dict()), "expected a scheduler's state dict"],
  [
    (o) => new lr_scheduler.ChainedScheduler([decay(o)]).load_state_dict(decay(o).state_dict()),
    'states of 1',
  ],
])('%s throws', (call, message) => {
  expect(() => call(newOptimizer())).toThrow(message);
});
