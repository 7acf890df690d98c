import * as torch from 'typetorch';
import { expect, test } from 'vitest';
import { isSanitized } from '../stress/limits.js';
import { runScript } from '../support/process.js';

const LOOPS = {
  '20,000 results of 4 MiB': `
    const x = torch.ones(2 ** 20);
    for (let i = 0; i < 20_000; i++) x.add(i);`,
  '2 million scalars': `
    const x = torch.tensor(1);
    for (let i = 0; i < 2e6; i++) x.neg();`,
  'graphs dropped without backward, each pinned by a scalar': `
    const w = torch.ones(2 ** 20, { requires_grad: true });
    for (let i = 0; i < 1000; i++) w.mul(i).tanh().mul(w).sum();`,
  'tensors that live long enough to grow old': `
    const ring = [];
    for (let i = 0; i < 3000; i++) ring[i % 12] = torch.ones(2 ** 20);`,
  'sizes that never repeat': `
    for (let i = 0; i < 3000; i++) torch.ones(1 + ((i * 7919) % 3000) * 1001);`,
  'scalars that are disposed of': `
    const x = torch.tensor(1);
    for (let i = 0; i < 2e6; i++) x.neg().dispose();`,
};

const measuring = test.skipIf(isSanitized);

measuring.each(Object.entries(LOOPS))('a synchronous loop stays flat: %s', async (_, loop) => {
  const { status, stdout, stderr } = await runScript(`
    const before = process.memoryUsage.rss();
    ${loop}
    console.log((process.resourceUsage().maxRSS * 1024 - before) / 2 ** 20);`);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(Number(stdout)).toBeLessThan(256);
});

measuring('an idle program gets its memory back when V8 collects', async () => {
  const source = `
    const before = process.memoryUsage.rss();
    (() => torch.ones(2 ** 27))();
    for (let i = 0; i < 3; i++) await new Promise((resolve) => setTimeout(resolve, 20)).then(() => gc());
    console.log((process.memoryUsage.rss() - before) / 2 ** 20);`;
  const { stdout } = await runScript(source, { env: { NODE_OPTIONS: '--expose-gc' } });
  expect(Number.parseFloat(stdout)).toBeLessThan(64);
});

test('collections spare whatever can still be reached', () => {
  const w = torch.ones(3, { requires_grad: true });
  const view = torch.arange(6).get('2:4');
  const loss = w.mul(torch.tensor([1, 2, 3])).sum();
  const kept = Array.from({ length: 300 }, (_, i) => (torch.empty(2 ** 20), torch.tensor(i)));
  loss.backward();
  expect([view.tolist(), w.grad.tolist()]).toEqual([
    [2, 3],
    [1, 2, 3],
  ]);
  expect(kept.map((tensor) => tensor.item())).toEqual([...kept.keys()]);
  expect(globalThis.gc).toBeUndefined();
});

test('dispose frees one tensor, and leaves its views and graphs whole', () => {
  const x = torch.tensor([1, 2], { requires_grad: true });
  const y = x.exp();
  const [view, loss] = [y.get(0), y.sum()];
  y[Symbol.dispose]();
  y.dispose();
  expect(() => y.sum()).toThrow('sum(): the tensor was disposed of');
  expect(() => x.add(y)).toThrow('add(): the tensor was disposed of');
  expect(() => y.shape).toThrow('disposed');
  expect(() => y.tolist()).toThrow('disposed');
  loss.backward();
  expect(x.grad.get(0).item()).toBe(view.item());
});

test('a failed allocation is an error, and the program goes on', () => {
  expect(() => torch.empty(2 ** 50)).toThrow(torch.RuntimeError);
  expect(torch.ones(2).sum().item()).toBe(2);
});
