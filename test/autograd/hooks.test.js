import * as torch from 'typetorch';
import { autograd } from 'typetorch';
import { describe, expect, test } from 'vitest';
import { isSanitized } from '../stress/limits.js';
import { runScript } from '../support/process.js';

const leaf = (...data) => torch.tensor(data, { requires_grad: true });

/** What the function throws, even if that is `undefined`. */
function thrownBy(body) {
  try {
    body();
  } catch (error) {
    return error;
  }
  return 'nothing';
}

describe('register_hook', () => {
  test('hooks run in order, may replace the gradient, and can be removed', () => {
    const [w, seen] = [leaf(1, 2), []];
    const doubling = w.register_hook((grad) => grad.mul(2));
    w.register_hook((grad) => seen.push(grad.tolist()));
    const hidden = w.mul(3);
    hidden.register_hook((grad) => grad.add(1));
    hidden.sum().backward();
    doubling.remove();
    doubling.remove();
    w.sum().backward();
    expect(seen).toEqual([
      [12, 12],
      [1, 1],
    ]);
    expect(w.grad.tolist()).toEqual([13, 13]);
  });

  test('autograd.grad and retain_grad see the replacement', () => {
    const w = leaf(1);
    const hidden = w.mul(3);
    hidden.retain_grad();
    hidden.register_hook((grad) => grad.mul(5));
    w.register_hook((grad) => grad.neg());
    expect(autograd.grad(hidden.neg(), w)[0].item()).toBe(15);
    expect([hidden.grad.item(), w.grad]).toEqual([-5, null]);
  });

  test('each output of an operator has its own hooks, and an unused one is skipped', () => {
    const w = leaf(1, 2, 3);
    const [a, b, unused] = w.unbind();
    a.register_hook((grad) => {
      b.register_hook((other) => other.mul(7));
      return grad.mul(2);
    });
    unused.register_hook(() => expect.unreachable());
    a.add(b).backward();
    expect(w.grad.tolist()).toEqual([2, 7, 0]);
  });

  test('a hook may remove itself and add another', () => {
    const w = leaf(1);
    const once = w.register_hook((grad) => {
      once.remove();
      w.register_hook((later) => later.mul(10));
      return grad.mul(2);
    });
    for (let i = 0; i < 2; i++) w.mul(1).backward();
    expect(w.grad.item()).toBe(12);
  });

  test('bad hooks are refused', () => {
    expect(() => torch.ones(1).register_hook(() => {})).toThrow('does not require gradients');
    expect(() => leaf(1).register_hook(3)).toThrow('must be a function');
    for (const [hook, message] of [
      [() => torch.ones(3), 'shape'],
      [(grad) => grad.double(), 'dtype'],
      [(grad) => void grad.resize_(9), 'shape'],
      [async () => {}, 'synchronous'],
    ]) {
      const hidden = leaf(1, 2).neg();
      hidden.register_hook(hook);
      expect(() => hidden.mul(2).sum().backward()).toThrow(message);
    }
  });
});

test('a post-accumulate hook gets the leaf, with its gradient in place', () => {
  const [w, seen] = [leaf(1, 2), []];
  const handle = w.register_post_accumulate_grad_hook((tensor) => {
    seen.push(tensor === w, tensor.grad.tolist());
    tensor.sub_(tensor.grad);
    tensor.grad = null;
  });
  w.mul(2).sum().backward();
  handle.remove();
  w.sum().backward();
  expect([seen, w.tolist(), w.grad.tolist()]).toEqual([
    [true, [2, 2]],
    [-1, 0],
    [1, 1],
  ]);
  expect(() => w.neg().register_post_accumulate_grad_hook(() => {})).toThrow('leaf');
  w.register_post_accumulate_grad_hook(() => torch.enable_grad(() => w.sum().backward()));
  expect(() => w.sum().backward()).toThrow('cannot call backward');
});

describe('inside a callback', () => {
  const coded = Object.assign(new Error('mine'), { code: 'ValueError' });

  test.each([new RangeError('mine'), coded, 'text', null, undefined])(
    'a throw of %s reaches the caller as it is',
    (error) => {
      const w = leaf(1);
      const handle = w.register_hook(() => {
        throw error;
      });
      expect(thrownBy(() => w.neg().backward())).toBe(error);
      expect(thrownBy(() => autograd.grad(w.neg(), w))).toBe(error);
      handle.remove();
      expect(() => w.view(5)).toThrow(torch.RuntimeError);
      w.neg().backward();
      expect([w.grad.item(), torch.is_grad_enabled()]).toEqual([-1, true]);
    },
  );

  test('operators may fail, grow the wire and cause collections', () => {
    const w = leaf(1, 2);
    const hidden = w.mul(2);
    hidden.register_hook((grad) => {
      expect(() => grad.view(5)).toThrow('view');
      for (let i = 0; i < 100; i++) torch.empty(2 ** 20);
      hidden.dispose();
      return torch.stack(Array(5000).fill(grad)).sum(0);
    });
    expect(autograd.grad(hidden.sum(), w)[0].tolist()).toEqual([10_000, 10_000]);
  });

  test('backward passes nest, up to a limit', () => {
    function nested(depth) {
      const w = leaf(1);
      if (depth > 0)
        w.register_hook((grad) => grad.add(torch.enable_grad(() => nested(depth - 1))));
      w.mul(1).backward();
      return w.grad;
    }
    expect(nested(50).item()).toBe(51);
    expect(() => nested(100)).toThrow('nested at most 50');
  });
});

describe('memory', () => {
  const prelude = `
    const w = torch.ones(2 ** 18, { requires_grad: true });
    class Keep extends torch.autograd.Function {
      static forward(ctx, x, selfish) {
        const y = x.exp();
        ctx.save_for_backward(x, y);
        if (selfish) ctx.y = y;
        return y;
      }
      static backward = (ctx, grad) => [grad, null];
    }`;
  const STEPS = {
    'a hook that refers to its tensor':
      'const h = w.neg(); h.register_hook((g) => g.mul(h)); h.mul(h).sum();',
    'a hook that refers to the loss':
      'const h = w.neg(); h.register_hook((g) => g.mul(loss).mul(h)); const loss = h.mul(h).sum(); loss.backward();',
    'hooks that refer to their leaf':
      'const x = w.detach().clone().requires_grad_(); x.register_hook(() => x); x.register_post_accumulate_grad_hook(() => x); x.sum().backward();',
    'a hook that is added and removed': 'const big = w.neg(); w.register_hook(() => big).remove();',
    'a function that saves its output': 'Keep.apply(w.neg(), false).sum();',
    'a ctx that refers to its output': 'Keep.apply(w.neg(), true).sum().backward();',
  };

  test.skipIf(isSanitized).each(Object.entries(STEPS))(
    'a synchronous loop stays flat: %s',
    async (_, step) => {
      const { status, stdout, stderr } = await runScript(`${prelude}
      const before = process.memoryUsage.rss();
      for (let i = 0; i < 800; i++) { ${step} }
      console.log((process.resourceUsage().maxRSS * 1024 - before) / 2 ** 20);`);
      expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
      expect(Number(stdout)).toBeLessThan(256);
    },
  );

  test('collections spare the hooks of every graph that can still run', () => {
    const w = leaf(1);
    function hooked() {
      const hidden = w.mul(2);
      const early = hidden.neg();
      hidden.register_hook((grad) => grad.mul(hidden));
      return [early, hidden.mul(3)];
    }
    const losses = [hooked()[0], hooked()[1]];
    const ring = [];
    for (let i = 0; i < 300; i++) ring[i % 20] = torch.empty(2 ** 20);
    expect(losses.map((loss) => autograd.grad(loss, w)[0].item())).toEqual([-4, 12]);
  });

  test('a worker can end with hooks alive, or be stopped inside one', async () => {
    const run = await runScript(`
      import { once } from 'node:events';
      import { Worker } from 'node:worker_threads';
      const start = (hook) => new Worker(\`
        import * as torch from 'typetorch';
        import { parentPort } from 'node:worker_threads';
        const w = (globalThis.w = torch.ones(1, { requires_grad: true }));
        w.register_hook(() => { parentPort.postMessage(w.item()); \${hook} });
        w.neg().backward();\`, { eval: true });
      await once(start(''), 'exit');
      const stuck = start('for (;;);');
      await once(stuck, 'message');
      await stuck.terminate();
      console.log('ended');`);
    expect(run).toEqual({ status: 0, stdout: 'ended\n', stderr: '' });
  });
});
