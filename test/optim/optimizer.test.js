import * as torch from 'typetorch';
import { optim } from 'typetorch';
import { expect, test } from 'vitest';
import { roundTrip } from '../serialization/support.js';

function withGrad(...data) {
  const parameter = torch.tensor(data, { requires_grad: true });
  parameter.grad = torch.ones_like(parameter);
  return parameter;
}

test('options can be changed, and groups added, between steps', () => {
  const [a, b] = [withGrad(0), withGrad(0)];
  const optimizer = new optim.SGD([a], 1);
  optimizer.step();
  optimizer.param_groups[0].lr = 10;
  optimizer.add_param_group({ params: b, name: 'late' });
  optimizer.step();
  expect([a.item(), b.item()]).toEqual([-11, -1]);
});

test('step returns the loss of a closure, which runs with gradients on', () => {
  const w = withGrad(3);
  const optimizer = new optim.SGD([w], { lr: 0.5 });
  const closure = () => {
    optimizer.zero_grad({ set_to_none: false });
    const loss = w.square().sum();
    loss.backward();
    return loss;
  };
  expect([torch.no_grad(() => optimizer.step(closure)).item(), w.item()]).toEqual([9, 0]);
  optimizer.zero_grad();
  expect(w.grad).toBeNull();
});

test('a gradient whose layout differs from its parameter is applied rightly', () => {
  const w = torch.zeros(2, 2, { requires_grad: true });
  w.grad = torch.tensor([
    [1, 2],
    [3, 4],
  ]).T;
  new optim.SGD([w], { lr: 1 }).step();
  expect(w.tolist()).toEqual([
    [-1, -3],
    [-2, -4],
  ]);
});

test('a step that fails updates nothing', () => {
  const [a, b] = [withGrad(1), withGrad(1, 2)];
  const optimizer = new optim.Adagrad([a, b]);
  optimizer.state.get(b).sum = torch.zeros(1);
  expect(() => optimizer.step()).toThrow('the state of parameter 1 has shape [1]');
  optimizer.param_groups[0].lr = undefined;
  expect(() => optimizer.step()).toThrow('lr must be a number');
  expect(a.item()).toBe(1);
});

/** Steps by the sign of the summed gradients, less far each time. */
class SignDescent extends optim.Optimizer {
  constructor(params, { lr = 1 } = {}) {
    super(params, { lr });
  }

  step() {
    for (const { params, lr } of this.param_groups) {
      for (const parameter of params) {
        const state = this.state.get(parameter) ?? { step: 0, sum: torch.zeros_like(parameter) };
        this.state.set(parameter, state);
        const direction = state.sum.add_(parameter.grad).sign();
        torch.no_grad(() => parameter.sub_(direction, { alpha: lr / ++state.step }));
      }
    }
  }
}

test("a user's optimizer works with a scheduler, and resumes from a checkpoint", () => {
  const w = withGrad(0);
  const start = (lr) => {
    const optimizer = new SignDescent([w], { lr });
    return [optimizer, new optim.lr_scheduler.ExponentialLR(optimizer, 0.5)];
  };
  const first = start(8);
  for (const part of first) part.step();
  const saved = roundTrip(first.map((part) => part.state_dict()));

  const second = start(100);
  second.forEach((part, index) => part.load_state_dict(saved[index]));
  w.grad.fill_(-0.5);
  for (const part of second) part.step();
  expect([w.item(), second[0].state.get(w).step]).toEqual([-8 - 4 / 2, 2]);
  expect(second[1].get_last_lr()).toEqual([2]);
});

test.each(['Adam', 'Adamax'])('%s loads a step count that is a plain number', (name) => {
  const w = withGrad(0);
  const optimizer = new optim[name]([w]);
  optimizer.step();
  const saved = optimizer.state_dict();
  saved.state.get(0).step = 7;
  optimizer.load_state_dict(saved);
  optimizer.step();
  expect(optimizer.state.get(w).step.item()).toBe(8);
});

test.each(['Adadelta', 'RMSprop', 'Adamax', 'NAdam', 'RAdam'])(
  '%s treats a complex number as two real ones',
  (name) => {
    const real = withGrad(1, 2);
    real.grad = torch.tensor([3, -4]);
    const complex = torch.view_as_complex(real.detach().clone()).detach().requires_grad_();
    complex.grad = torch.view_as_complex(real.grad);
    new optim[name]([real, complex], { lr: 0.1 }).step();
    expect(torch.view_as_real(complex).tolist()).toEqual(real.tolist());
  },
);

test("LBFGS's line search puts the parameters back if the closure throws", () => {
  const w = withGrad(1);
  const closure = () => {
    if (w.item() !== 1) throw new Error('out of data');
    return w.sum();
  };
  const optimizer = new optim.LBFGS([w], { line_search_fn: 'strong_wolfe' });
  expect(() => optimizer.step(closure)).toThrow('out of data');
  expect(w.item()).toBe(1);
});

const w = withGrad(1);

test.each([
  [() => new optim.SGD([]), 'empty'],
  [() => new optim.SGD(w), 'must be an array'],
  [() => new optim.SGD([1]), 'only tensors'],
  [() => new optim.SGD([w.neg()]), 'non-leaf'],
  [() => new optim.SGD([{ params: [w] }, { params: [w] }]), 'more than one'],
  [() => new optim.SGD([{ params: [w], momentun: 1 }]), "did you mean 'momentum'"],
  [() => new optim.SGD([w], { lr: -1 }), 'lr must be at least 0'],
  [() => new optim.SGD([w], { nesterov: true }), 'nesterov'],
  [() => new optim.Adam([w], { betas: [0.9, 1] }), 'below 1'],
  [() => new optim.Adam([w], { betas: [0.9] }), 'two numbers'],
  [() => new optim.NAdam([w], { betas: [1, 0.9] }), 'below 1'],
  [() => new optim.Adadelta([w], { rho: 2 }), 'rho must be at most 1'],
  [() => new optim.RMSprop([w], { alpha: -1 }), 'alpha must be at least 0'],
  [() => new optim.LBFGS([w], { line_search_fn: 'armijo' }), "'strong_wolfe' or null"],
  [() => new optim.LBFGS([{ params: [w] }, { params: [] }]), 'one group'],
  [() => new optim.LBFGS([w]).step(), 'pass a closure'],
  [() => new optim.LBFGS([w]).step(() => {}), 'must return the loss'],
  [
    () => new optim.Adam([w]).load_state_dict({ state: new Map(), param_groups: [] }),
    'saved groups',
  ],
])('%s throws', (call, message) => {
  expect(call).toThrow(message);
});
