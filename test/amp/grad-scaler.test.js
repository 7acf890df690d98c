import { join } from 'node:path';
import * as torch from 'typetorch';
import { amp, nn, optim } from 'typetorch';
import { fit } from 'typetorch/train';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/process.js';

function learner(dtype = torch.float32) {
  const weight = torch.ones(1, { dtype, requires_grad: true });
  return { weight, optimizer: new optim.SGD([weight], { lr: 1 }) };
}

test('of two optimizers, only the one that overflowed skips its step', () => {
  const [good, bad] = [learner(torch.float64), learner()];
  const scaler = new amp.GradScaler('cpu', { init_scale: 8 });
  torch.autograd.backward(scaler.scale([good.weight.sum(), bad.weight.sum().mul(Infinity)]));
  expect(good.weight.grad.item()).toBe(8);
  for (const { optimizer } of [good, bad]) scaler.step(optimizer);
  scaler.update();
  expect([good.weight.item(), bad.weight.item(), scaler.get_scale()]).toEqual([0, 1, 4]);
  scaler.update(100);
  expect(scaler.get_scale()).toBe(100);
});

test('calls out of order are errors', () => {
  const { weight, optimizer } = learner();
  const scaler = new amp.GradScaler('cpu');
  expect(() => scaler.step(optimizer)).toThrow('nothing has been scaled');
  const loss = scaler.scale(weight.sum());
  expect(() => scaler.step(optimizer)).toThrow('none of the parameters has a gradient');
  loss.backward();
  expect(() => scaler.update()).toThrow('call step() or unscale_() first');
  scaler.unscale_(optimizer);
  expect(() => scaler.unscale_(optimizer)).toThrow('have been unscaled');
  expect(() => scaler.step(optimizer, () => loss)).toThrow('no closure');
  scaler.step(optimizer);
  expect(() => scaler.step(optimizer)).toThrow('has taken a step');
  expect(weight.item()).toBe(0);
});

test('bad arguments are errors', () => {
  const scaler = new amp.GradScaler('cpu');
  expect(() => new amp.GradScaler('cpu', { growth_factor: 1 })).toThrow('must be above 1');
  expect(() => scaler.set_backoff_factor(2)).toThrow('between 0 and 1');
  expect(() => scaler.scale(1)).toThrow(TypeError);
  expect(() => scaler.step({})).toThrow('expected an optim.Optimizer');
  expect(() => scaler.load_state_dict({})).toThrow('switched off');
  expect(() => scaler.load_state_dict({ scale: 1 })).toThrow('growth_factor');
  const { weight, optimizer } = learner(torch.float16);
  scaler.scale(weight.sum()).backward();
  expect(() => scaler.step(optimizer)).toThrow('keep the parameters in float32');
});

test('its state replaces that of a scaler in use', () => {
  const state = {
    scale: 4,
    growth_factor: 3,
    backoff_factor: 0.25,
    growth_interval: 5,
    _growth_tracker: 4,
  };
  const { weight, optimizer } = learner();
  const scaler = new amp.GradScaler('cpu');
  scaler.scale(weight);
  scaler.load_state_dict(state);
  expect(scaler.state_dict()).toEqual(state);
  scaler.scale(weight.sum()).backward();
  scaler.step(optimizer);
  scaler.update();
  expect(scaler.state_dict()).toEqual({ ...state, scale: 12, _growth_tracker: 0 });
});

test('fit takes the steps of the loop, and resumes with the scale', () => {
  const start = () => {
    torch.manual_seed(0);
    const net = new nn.Linear(4, 1);
    const batches = Array.from({ length: 5 }, () => [torch.randn(8, 4), torch.randn(8, 1)]);
    const scaler = new amp.GradScaler('cpu', { init_scale: 2 ** 19, growth_interval: 3 });
    const options = {
      scaler,
      loss_fn: new nn.MSELoss(),
      optimizer: new optim.Adam(net.parameters()),
    };
    const outcome = () => [net.weight.tolist(), scaler.state_dict()];
    return { net, batches, options, outcome };
  };
  const byHand = start();
  const { scaler, loss_fn, optimizer } = byHand.options;
  for (const [x, y] of [...byHand.batches, ...byHand.batches]) {
    const loss = torch.autocast('cpu', { dtype: torch.float16 }, () => loss_fn(byHand.net(x), y));
    optimizer.zero_grad();
    scaler.scale(loss).backward();
    scaler.step(optimizer);
    scaler.update();
  }
  expect(scaler.get_scale()).toBeLessThan(2 ** 19);

  const checkpoint = join(scratchFolder(), 'run.pt');
  const shared = { autocast: torch.float16, checkpoint, resume: true, progress: false };
  const outcomes = [1, 2].map((epochs) => {
    const { net, batches, options, outcome } = start();
    fit(net, batches, { ...options, ...shared, epochs });
    return outcome();
  });
  expect(outcomes[1]).toEqual(byHand.outcome());
});
