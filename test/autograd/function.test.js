import * as torch from 'typetorch';
import { autograd } from 'typetorch';
import { describe, expect, test } from 'vitest';

const leaf = (...data) => torch.tensor(data, { dtype: torch.float64, requires_grad: true });
const define = (members) => Object.assign(class Custom extends autograd.Function {}, members);

class Power extends autograd.Function {
  static forward(ctx, x, exponent) {
    ctx.save_for_backward(x, null);
    ctx.exponent = exponent;
    return x.pow(exponent);
  }

  static backward(ctx, grad) {
    const [x] = ctx.saved_tensors;
    return [
      Power.apply(x, ctx.exponent - 1)
        .mul(grad)
        .mul(ctx.exponent),
      null,
    ];
  }
}

const Exp = define({
  forward: (x) => x.exp(),
  setup_context: (ctx, _inputs, output) => ctx.save_for_backward(output),
  backward: (ctx, grad) => grad.mul(ctx.saved_tensors[0]),
});

test('backward and autograd.grad go through a function', () => {
  const [x, power] = [leaf(2), Power.apply];
  const y = power(x, 3);
  expect(String(y)).toBe('tensor([8.], dtype=torch.float64, grad_fn=<PowerBackward>)');
  expect(autograd.grad(y, x, { retain_graph: true })[0].item()).toBe(12);
  y.backward();
  expect(x.grad.item()).toBe(12);
  expect(() => y.backward()).toThrow('a second time');
  expect(torch.no_grad(() => power(x, 3)).requires_grad).toBe(false);
});

test('higher derivatives follow saved inputs and saved outputs', () => {
  const x = leaf(2);
  const derive = (y) => autograd.grad(y, x, { create_graph: true })[0];
  expect(derive(derive(derive(Power.apply(x, 4)))).item()).toBe(48);
  expect(derive(derive(Exp.apply(x.mul(3)))).item()).toBeCloseTo(9 * Math.exp(6), 9);
});

test('a change in place to a saved tensor is caught', () => {
  const x = leaf(2).clone();
  const outputs = [Power.apply(x, 2), Exp.apply(x).mul_(2)];
  x.add_(1);
  for (const y of outputs) expect(() => y.backward()).toThrow('modified by an inplace operation');
});

test.each([true, false])('several outputs, with materialized gradients: %s', (materialize) => {
  let seen;
  const Split = define({
    forward(ctx, label, x, constant) {
      const signs = x.sign();
      ctx.mark_non_differentiable(signs);
      ctx.set_materialize_grads(materialize);
      return [x.mul(2), label, x.mul(constant), signs];
    },
    backward(ctx, ...grads) {
      seen = [ctx.needs_input_grad, grads.map((grad) => grad && grad.item())];
      return [null, grads[2].mul(5), null];
    },
  });
  const x = leaf(3);
  const [twice, label, scaled, signs] = Split.apply('a', x, torch.tensor(5));
  expect([twice.requires_grad, label, signs.requires_grad]).toEqual([true, 'a', false]);
  scaled.backward();
  const unused = materialize ? 0 : null;
  expect(seen).toEqual([
    [false, true, false],
    [unused, null, 1, unused],
  ]);
  expect(x.grad.item()).toBe(5);
});

test('mark_dirty moves an input, or a view, onto the function', () => {
  const Double = define({
    forward(ctx, x) {
      ctx.mark_dirty(x);
      return x.mul_(2);
    },
    backward: (_, grad) => grad.mul(2),
  });
  const w = leaf(1, 2);
  const y = w.clone();
  expect(Double.apply(y) === y).toBe(true);
  Double.apply(y.get('1:'));
  y.sum().backward();
  expect([y.tolist(), w.grad.tolist()]).toEqual([
    [2, 8],
    [2, 4],
  ]);
  expect(() => Double.apply(w)).toThrow('leaf');
});

test('an input that is returned as it is stays a leaf', () => {
  const Reverse = define({ forward: (_, x) => x, backward: (_, grad) => grad.neg() });
  const x = leaf(1);
  Reverse.apply(x).backward();
  expect([x.is_leaf, x.grad.item()]).toEqual([true, -1]);
});

test('backward can run a pass of its own, as checkpointing does', () => {
  const w = leaf(3);
  const Recompute = define({
    forward: (ctx, x) => (ctx.save_for_backward(x), x.mul(w)),
    backward(ctx, grad) {
      const x = ctx.saved_tensors[0].detach().requires_grad_();
      torch.enable_grad(() => x.mul(w).backward(grad));
      return x.grad;
    },
  });
  const x = leaf(2);
  Recompute.apply(Recompute.apply(x)).backward();
  expect([x.grad.item(), w.grad.item()]).toEqual([9, 12]);
});

describe('mistakes', () => {
  const run = (members) =>
    define({ forward: (_, x) => x.neg(), ...members })
      .apply(leaf(1, 2), 'text')
      .sum()
      .backward();

  test('an exception reaches the caller as the same object', () => {
    const error = new Error('mine');
    const fail = () => {
      throw error;
    };
    for (const members of [{ forward: fail }, { backward: fail }]) {
      expect(() => run(members)).toThrow(expect.toSatisfy((thrown) => thrown === error));
      expect(torch.is_grad_enabled()).toBe(true);
    }
  });

  test.each([
    [{}, 'Custom has no static backward'],
    [{ forward: undefined }, 'Custom has no static forward'],
    [{ forward: async (_, x) => x }, 'synchronous'],
    [{ forward: (ctx) => ctx.save_for_backward(1) }, 'expected tensors'],
    [{ forward: (ctx) => ctx.saved_tensors }, 'while backward runs'],
    [{ forward: (ctx, x) => (ctx.mark_dirty(x), x.neg()) }, 'dirty'],
    [{ backward: (_, grad) => grad }, 'each of 2 arguments, but it returned 1'],
    [{ backward: (_, grad) => [grad, grad] }, 'gradient 1 must be null'],
    [{ backward: () => [1, null] }, 'gradient 0 must be a Tensor'],
    [{ backward: () => [torch.ones(3), null] }, 'invalid gradient'],
    [{ backward: (_, grad) => (grad.dispose(), [grad, null]) }, 'disposed'],
  ])('%# is an error', (members, message) => expect(() => run(members)).toThrow(message));
});

test('gradcheck passes a right derivative and catches a wrong one', () => {
  const x = leaf([1, 2], [3, 4]);
  expect(autograd.gradcheck(Power.apply, [x, 3])).toBe(true);
  expect(autograd.gradcheck((a, b) => [a.mm(b), a.argmax()], [x, leaf([1], [5])])).toBe(true);
  const Wrong = define({ forward: (_, a) => a.t().clone(), backward: (_, grad) => grad });
  expect(() => autograd.gradcheck(Wrong.apply, x)).toThrow('input 0 is wrong');
  expect(autograd.gradcheck(Wrong.apply, x, { raise_exception: false })).toBe(false);
  expect([x.flatten().tolist(), x.grad]).toEqual([[1, 2, 3, 4], null]);
  expect(() => autograd.gradcheck(torch.neg, [torch.ones(1)])).toThrow('no input requires');
});
