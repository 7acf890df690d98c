// The manual path's parts, and its agreement with the module path.
import * as torch from 'typetorch';
import { nn } from 'typetorch';
import { History } from 'typetorch/train';
import { expect, test } from 'vitest';
import { dropout, init_layers, LOSSES, train_by_hand } from '../../examples/common/manual.ts';
import {
  build_network,
  mnist_network,
  sgd_optimizer,
  train_modules,
} from '../../examples/common/modules.ts';
import { digits, noisy_sum, two_normals } from '../../examples/common/tasks.ts';
import { cut_fold } from '../../examples/kfold.ts';
import { assertClose } from '../support/compare.js';
import { silence } from './support.js';

const CASES = [
  { make: digits, sizes: [784, 10], lr: 0.01, lambda: 0, rows: 11 },
  { make: digits, sizes: [784, 256, 32, 10], lr: 0.01, lambda: 0, rows: 10 },
  { make: digits, sizes: [784, 64, 10], lr: 0.01, lambda: 0.2, rows: 10 },
  { make: two_normals, sizes: [200, 1], lr: 1e-5, lambda: 0, rows: 11 },
  { make: noisy_sum, sizes: [500, 1], lr: 1e-3, lambda: 0.2, rows: 10 },
];

// An epoch here is one batch of ten rows or, with eleven, one more of a single row.
test.each(CASES)(
  'from equal weights both paths take the same steps: $sizes, lambda $lambda',
  (given) => {
    const { make, sizes, lr, lambda, rows } = given;
    silence();
    torch.manual_seed(1);
    const whole = make();
    const chosen = torch.randperm(3000).get(`:${rows}`).mul(2);
    const [train, test] = [0, 1].map((offset) =>
      whole.train.map((tensor) => tensor.get(chosen.add(offset + 1000))),
    );
    const task = { kind: whole.kind, train, test };

    const layers = init_layers(sizes, 'cpu');
    const hidden = sizes.slice(1, -1).map((width) => [width, new nn.ReLU()]);
    const net = build_network([sizes[0], ...hidden, sizes.at(-1)]);
    const manualParameters = () => layers.flat().map((tensor) => tensor.detach().t());
    torch.no_grad(() =>
      manualParameters().forEach((tensor, i) => net.parameters()[i].copy_(tensor)),
    );
    const optimizer = sgd_optimizer(net, lr, lambda / 10);

    const losses = [];
    for (let step = 0; step < 15; step++) {
      const [manual, modules] = [0, 1].map(() => ({
        epochs: 1,
        batch_size: 10,
        lr,
        label: '',
        device: 'cpu',
        history: new History(),
      }));
      torch.manual_seed(step);
      train_by_hand(layers, task, manual, { lambda });
      torch.manual_seed(step);
      train_modules(net, optimizer, task, modules);

      manualParameters().forEach((tensor, i) =>
        assertClose(
          tensor.typed_array(),
          net.parameters()[i].typed_array(),
          1e-4,
          `step ${step}, parameter ${i}`,
        ),
      );
      const [ours, theirs] = [manual, modules].map(({ history }) => [
        history.last.train_loss,
        history.last.test_loss,
      ]);
      assertClose(ours, theirs, 1e-4, `step ${step}, losses`);
      losses.push(ours[0]);
    }
    expect(losses.at(-1)).toBeLessThan(losses[0]);
  },
);

test('manual dropout keeps the mean, does nothing at 0 and gives zeros at 1', () => {
  torch.manual_seed(0);
  const x = torch.ones(100_000);
  const dropped = dropout(x, 0.75);
  expect(new Set(dropped.tolist())).toEqual(new Set([0, 4]));
  expect(dropped.mean().item()).toBeCloseTo(1, 1);
  expect(dropout(x, 0).equal(x)).toBe(true);
  expect(dropout(x, 1).equal(torch.zeros(100_000))).toBe(true);
});

test('the manual losses stay finite on huge logits', () => {
  const logits = torch.tensor([[1000, -1000]]);
  expect(LOSSES.multiclass(logits, torch.tensor([1n])).item()).toBe(2000);
  expect(LOSSES.binary(logits, torch.tensor([[0, 1]])).item()).toBe(2000);
});

test('folds cut by hand hold out every row once, and the last takes the remainder', () => {
  const rows = torch.arange(23);
  const folds = [0, 1, 2, 3].map((i) => cut_fold([rows.view(-1, 1), rows], 4, i));
  expect(folds.map(({ test }) => test[1].length)).toEqual([5, 5, 5, 8]);
  expect(folds.flatMap(({ test }) => test[1].tolist())).toEqual(rows.tolist());
  for (const { train, test } of folds) {
    expect(torch.cat([train[1], test[1]]).sort().values.tolist()).toEqual(rows.tolist());
    expect(train[0].view(-1).tolist()).toEqual(train[1].tolist());
  }
});

test("the MNIST network has the tutorial's layers, and nothing after its logits", () => {
  const names = mnist_network()
    .named_children()
    .map(([name]) => name);
  expect(names).toEqual(['L1', 'A1', 'drop1', 'L2', 'A2', 'drop2', 'FC']);
});
