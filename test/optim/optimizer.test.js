import * as torch from 'typetorch';
import { optim } from 'typetorch';
import { expect, test } from 'vitest';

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
  [
    () => new optim.Adam([w]).load_state_dict({ state: new Map(), param_groups: [] }),
    'saved groups',
  ],
])('%s throws', (call, message) => {
  expect(call).toThrow(message);
});
