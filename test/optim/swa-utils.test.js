// test/models/programs.test.js compares the averages with Python's.
import * as torch from 'typetorch';
import { nn, optim } from 'typetorch';
import { expect, test } from 'vitest';

const { AveragedModel, get_ema_avg_fn, update_bn } = optim.swa_utils;

test('the average resumes from its state dict, and leaves the model alone', () => {
  const net = new nn.Linear(1, 1, false);
  const [first, second] = [0, 1].map(
    () => new AveragedModel(net, { avg_fn: get_ema_avg_fn(0.75) }),
  );
  nn.init.constant_(net.weight, 4);
  first.update_parameters(net);
  second.load_state_dict(first.state_dict());
  nn.init.constant_(net.weight, 8);
  second.update_parameters(net);
  expect([second, first, net].map((model) => model(torch.ones(1)).item())).toEqual([5, 4, 8]);
});

test('update_bn restores the mode and the momentum if the loader throws', () => {
  const norm = new nn.BatchNorm1d(2, { momentum: 0.3 }).eval();
  expect(() => update_bn([torch.ones(4, 3)], norm)).toThrow();
  expect([norm.training, norm.momentum]).toEqual([false, 0.3]);
});

const net = new nn.Linear(2, 2);

test.each([
  [() => new AveragedModel([net]), 'must be a Module'],
  [() => new AveragedModel(net, { avg_fn: 0.9 }), 'must be a function'],
  [() => new AveragedModel(net, { avg_fn() {}, multi_avg_fn() {} }), 'not both'],
  [() => new AveragedModel(net).update_parameters(new nn.Linear(1, 2)), 'not of the shape'],
  [() => get_ema_avg_fn(1.5), 'from 0 to 1'],
  [() => update_bn(3, net), 'must be iterable'],
])('%s throws', (call, message) => {
  expect(call).toThrow(message);
});
