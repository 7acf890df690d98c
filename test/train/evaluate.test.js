import * as torch from 'typetorch';
import { nn } from 'typetorch';
import { accuracy, evaluate } from 'typetorch/train';
import { expect, test } from 'vitest';
import { problem } from './support.js';

test.each(['mean', 'sum'])(
  'a short last batch weighs by its rows, with reduction %s',
  (reduction) => {
    const { x, y, model, loader } = problem();
    const metrics = { accuracy, rows: (_, target) => target.length };
    const scores = evaluate(model, loader, {
      loss_fn: new nn.CrossEntropyLoss({ reduction }),
      metrics,
    });
    const logits = model.eval()(x);
    expect(scores.loss).toBeCloseTo(nn.functional.cross_entropy(logits, y).item(), 5);
    expect(scores.accuracy).toBeCloseTo(logits.argmax(1).eq(y).sum().item() / 43, 6);
    expect(scores.rows).toBe((5 * 8 * 8 + 3 * 3) / 43);
  },
);

test('it runs in eval mode without a graph, and restores each module, even after an error', () => {
  const { model, loader } = problem();
  model.get(0).eval();
  const modes = () => model.modules().map(({ training }) => training);
  const before = modes();
  const seen = (output) => Number(output.requires_grad || modes().includes(true));
  expect(evaluate(model, loader, { metrics: { seen } })).toEqual({ seen: 0 });
  expect(modes()).toEqual(before);

  expect(() => evaluate(model, loader, (output) => output.view(7, 7))).toThrow(/invalid/);
  expect(modes()).toEqual(before);
  expect(torch.is_grad_enabled()).toBe(true);
});

test('it refuses to measure nothing', () => {
  const { model, loader, options } = problem();
  expect(() => evaluate(model, loader)).toThrow(/give a loss_fn, metrics, or both/);
  expect(() => evaluate(model, [], options.loss_fn)).toThrow(/no batches/);
});

test('accuracy takes classes, or one logit in either shape, and never broadcasts', () => {
  const logits = torch.tensor([2, -1, 0.2, -3]);
  const bits = torch.tensor([1, 0, 0, 0]);
  for (const [output, target] of [
    [logits, bits],
    [logits.view(4, 1), bits],
    [logits, bits.view(4, 1)],
  ]) {
    expect(accuracy(output, target).item()).toBe(0.75);
  }
  expect(accuracy(logits.view(2, 2), torch.tensor([[0n], [1n]])).item()).toBe(0.5);
  expect(() => accuracy(logits.view(2, 2), bits)).toThrow(
    /logits \[2, 2\] do not go with targets \[4\]/,
  );
});
