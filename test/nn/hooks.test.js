import * as torch from 'typetorch';
import { nn } from 'typetorch';
import { describe, expect, test } from 'vitest';

class Product extends nn.Module {
  forward(x, y, label) {
    return label ? [x.mul(y), label, x.add(y)] : x.mul(y);
  }
}

const leaf = (value) => torch.tensor(value, { requires_grad: true });
const items = (grads) => grads.map((grad) => grad && grad.item());

describe('forward hooks', () => {
  test('calling runs them, and forward does not', () => {
    const layer = new nn.ReLU();
    const handles = [
      layer.register_forward_pre_hook((_, [x]) => x.neg()),
      layer.register_forward_hook((_module, _args, output) => output.add(10)),
    ];
    const x = torch.tensor(-1);
    expect([layer(x).item(), layer.forward(x).item()]).toEqual([11, 0]);
    for (const handle of handles) handle.remove();
    expect(layer(x).item()).toBe(0);
  });

  test('they run in order inside a container, and one may remove itself', () => {
    const net = new nn.Sequential(new nn.Identity());
    const layer = net.get(0);
    const once = layer.register_forward_hook((_module, _args, y) => (once.remove(), y.add(1)));
    layer.register_forward_hook((_module, _args, y) => y.mul(2));
    layer.register_forward_hook((_module, _args, y) => y.add(10), { prepend: true });
    expect(items([net(torch.tensor(0)), net(torch.tensor(0))])).toEqual([22, 20]);
  });

  test('an array replaces all the arguments', () => {
    const product = new Product();
    product.register_forward_pre_hook((_, [x]) => [x, x]);
    expect(product(leaf(3), leaf(5)).item()).toBe(9);
  });

  test('what an observer happens to return replaces nothing', () => {
    const [product, inputs, outputs] = [new Product(), [], new Map()];
    product.register_forward_pre_hook((_, args) => inputs.push(...args));
    product.register_forward_hook((module, _, output) => outputs.set(module, output));
    expect(items([product(leaf(3), leaf(5)), ...inputs, outputs.get(product)])).toEqual([
      15, 3, 5, 15,
    ]);
  });

  test('a hook must be a synchronous function', () => {
    const layer = new nn.ReLU();
    expect(() => layer.register_forward_hook('log')).toThrow('must be a function');
    layer.register_forward_hook(async () => {});
    expect(() => layer(leaf(1))).toThrow('must be synchronous');
  });
});

describe('backward hooks', () => {
  function watched() {
    const [product, seen] = [new Product(), []];
    product.register_full_backward_hook((_, inputs, outputs) =>
      seen.push([items(inputs), items(outputs)]),
    );
    return [product, seen];
  }

  test('they see a gradient or null for each argument and each output', () => {
    const [product, seen] = watched();
    product(leaf(3), leaf(5)).mul(2).backward();
    product(leaf(3), torch.tensor(5), 'both')[2].backward();
    expect(seen).toEqual([
      [[10, 6], [2]],
      [
        [1, null, null],
        [null, null, 1],
      ],
    ]);
  });

  test('each use of a module is reported with its own gradients', () => {
    const [product, seen] = watched();
    product(product(leaf(2), leaf(3)), leaf(5)).backward();
    expect(seen).toEqual([
      [[5, 6], [1]],
      [[15, 10], [5]],
    ]);
  });

  test('they may replace the gradients on either side', () => {
    const [product, x, y] = [new Product(), leaf(3), leaf(5)];
    product.register_full_backward_pre_hook((_, [grad]) => [grad.mul(10)]);
    product.register_full_backward_hook((_, [dx, dy]) => [dx.neg(), dy]);
    product(x, y).backward();
    expect(items([x.grad, y.grad])).toEqual([-50, 30]);
  });

  test("a first layer's hook runs although its input needs no gradient", () => {
    const [layer, seen] = [new nn.Linear(1, 1), []];
    layer.register_full_backward_hook((_, inputs, outputs) =>
      seen.push(items([...inputs, ...outputs])),
    );
    layer(torch.tensor([4]))
      .mul(2)
      .backward();
    expect([seen, layer.weight.grad.item()]).toEqual([[[null, 2]], 8]);
  });

  test('second derivatives pass through them', () => {
    const [[product], x] = [watched(), leaf(3)];
    const [first] = torch.autograd.grad(product(x, x.square()), x, { create_graph: true });
    expect(items([first, ...torch.autograd.grad(first, x)])).toEqual([27, 18]);
  });

  test('a wrong result or an exception reaches the caller of backward', () => {
    const failing = (hook) => () => {
      const product = new Product();
      product.register_full_backward_hook(hook);
      product(leaf(1), leaf(2)).backward();
    };
    expect(failing((_, [dx]) => [dx])).toThrow('an array of 2 gradients');
    expect(failing(() => JSON.parse('{'))).toThrow(SyntaxError);
  });
});
