import * as torch from 'typetorch';
import { nn, optim } from 'typetorch';
import { describe, expect, test } from 'vitest';

const leaf = (...data) => torch.tensor(data, { requires_grad: true });

test('gradients accumulate in one tensor until they are cleared', () => {
  const w = leaf(1, 2);
  expect(w.grad).toBeNull();
  w.mul(w).add(w).sum().backward();
  const { grad } = w;
  w.mul(3).backward(torch.tensor([1, 10]));
  expect(w.grad === grad).toBe(true);
  expect(grad.tolist()).toEqual([6, 35]);
  w.grad = null;
  expect(w.grad).toBeNull();
  expect(() => (w.grad = torch.ones(3))).toThrow('shape');
});

test('leaves do not share a gradient that reached both', () => {
  const [a, b] = [leaf(1, 2), leaf(3, 4)];
  a.add(b).mul(2).sum().backward();
  a.grad.zero_();
  expect(b.grad.tolist()).toEqual([2, 2]);
});

test('data and detach share memory outside the graph', () => {
  const w = leaf(1, 2);
  expect(() => w.add_(1)).toThrow('leaf Variable');
  w.data.add_(1);
  w.detach().mul_(2);
  expect(w.tolist()).toEqual([4, 6]);
  w.data = torch.zeros(3);
  expect([w.shape, w.requires_grad, w.is_leaf]).toEqual([[3], true, true]);
  expect(() => torch.arange(2).requires_grad_()).toThrow('floating point');
  expect(() => (w.neg().requires_grad = false)).toThrow('leaf');
});

test('a graph is freed by backward unless it is retained', () => {
  const w = leaf(3);
  const hidden = w.mul(w);
  const loss = hidden.mul(2);
  loss.backward({ retain_graph: true });
  hidden.retain_grad();
  loss.backward();
  expect([w.grad.item(), hidden.grad.item()]).toEqual([24, 2]);
  expect(() => loss.backward()).toThrow('a second time');
  expect(() => leaf(1, 2).neg().backward()).toThrow('scalar outputs');
  expect(() => torch.ones(1).backward()).toThrow('does not require grad');
});

test('writes through views are differentiated', () => {
  const w = leaf(1, 2, 3);
  const y = w.clone();
  y.get('1:').mul_(5);
  y.set(0, 0);
  y.sum().backward();
  expect(w.grad.tolist()).toEqual([0, 5, 5]);
});

test('a graph 100,000 steps deep runs and is freed', () => {
  const w = leaf(1);
  let y = w;
  for (let i = 0; i < 1e5; i++) y = y.add(w);
  y.backward();
  y.dispose();
  expect(w.grad.item()).toBe(100_001);
});

describe.each(['no_grad', 'inference_mode'])('%s', (name) => {
  test('returns its value, and restores the mode on a throw', () => {
    expect(torch[name](() => leaf(1).neg()).requires_grad).toBe(false);
    expect(() => torch[name](() => torch.ones(1).view(2))).toThrow('view');
    expect([torch.is_grad_enabled(), torch.is_inference_mode_enabled()]).toEqual([true, false]);
    expect(torch[name](() => torch.enable_grad(torch.is_grad_enabled))).toBe(true);
  });

  test('refuses a callback that would outlive the mode', () => {
    let ran = false;
    expect(() => torch[name](async () => (ran = true))).toThrow('synchronous');
    expect(() => torch[name](() => Promise.resolve())).toThrow('synchronous');
    expect([ran, torch.is_grad_enabled()]).toEqual([false, true]);
  });
});

describe("the tuned paths keep autograd's promises", () => {
  const modified = 'modified by an inplace operation';

  test('a change in place to a saved input or weight is caught', () => {
    for (const change of [(x) => x.mul_(2), (_, layer) => layer.weight.mul_(2)]) {
      const [x, layer] = [leaf([1, 2]).clone(), new nn.Linear(2, 2)];
      const loss = layer(x).sum();
      torch.no_grad(() => change(x, layer));
      expect(() => loss.backward()).toThrow(modified);
    }
  });

  test('a frozen weight gets no gradient, and does not need its input kept', () => {
    const [w, layer] = [leaf([1, 2]), new nn.Linear(2, 1).requires_grad_(false)];
    const x = w.clone();
    const loss = layer(x).sum();
    x.mul_(2);
    loss.backward();
    expect([layer.weight.grad, w.grad.tolist()]).toEqual([null, layer.weight.tolist()]);
  });

  test.each(['SGD', 'Adagrad', 'Adam'])(
    'a step of %s between forward and backward is caught',
    (name) => {
      const w = leaf(1, 2);
      const loss = w.mul(w).sum();
      w.grad = torch.ones(2);
      new optim[name]([w]).step();
      expect(() => loss.backward()).toThrow(modified);
    },
  );

  test('data of another shape, assigned after the forward pass, is an error', () => {
    const layer = new nn.Linear(2, 30);
    const loss = layer(leaf([1, 2])).sum();
    layer.weight.data = torch.ones(1, 2);
    expect(() => loss.backward()).toThrow(torch.RuntimeError);
  });

  test('products do not depend on the number of threads', () => {
    const [x, w] = [torch.randn(10, 784), torch.randn(784, 250)];
    const before = torch.get_num_threads();
    const [one, three] = [1, 3].map((count) => {
      torch.set_num_threads(count);
      return [x.mm(w), x.mm(w.T.contiguous().T), x.T.mm(w.get(':10'))];
    });
    torch.set_num_threads(before);
    one.forEach((product, i) => expect(torch.equal(product, three[i])).toBe(true));
    const exact = x.double().mm(w.double()).float();
    for (const product of one.slice(0, 2))
      expect(torch.allclose(product, exact, { atol: 2e-4 })).toBe(true);
  });
});
