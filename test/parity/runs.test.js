// The twins of scripts/record/suites/runs.py.
import * as torch from 'typetorch';
import { nn, optim } from 'typetorch';
import { expect, test } from 'vitest';
import { loadDigits } from '../../examples/mnist-data.ts';
import { assertClose } from '../support/compare.js';
import { recorded } from '../support/recordings.js';

const { DataLoader, TensorDataset } = torch.utils.data;
const [{ mnist, thermometers, loaders }] = recorded('runs');

const readings = torch
  .tensor([35.7, 55.9, 58.2, 81.9, 56.3, 48.9, 33.9, 21.8, 48.4, 60.4, 68.4])
  .mul(0.1);
const celsius = torch.tensor([0.5, 14, 15, 28, 11, 8, 3, -4, 6, 13, 21]);
const errorOn = (net, rows) =>
  nn.functional.mse_loss(net(readings.get(rows, null)), celsius.get(rows, null));

function descend(optimizer, loss) {
  optimizer.zero_grad();
  loss.backward();
  optimizer.step();
  return loss.item();
}

test('the MNIST network: weights, shuffles, masks and losses from one seed', () => {
  torch.manual_seed(0);
  const net = new nn.Sequential(
    ...[new nn.Linear(784, 192), new nn.ReLU(), new nn.Dropout(0.2)],
    ...[new nn.Linear(192, 96), new nn.ReLU(), new nn.Dropout(0.1), new nn.Linear(96, 10)],
  );
  const optimizer = new optim.Adagrad(net.parameters(), { lr: 1e-3, weight_decay: 1e-4 });
  const digits = new TensorDataset(...loadDigits(true).tensors.map((tensor) => tensor.get(':305')));
  const loader = new DataLoader(digits, { batch_size: 10, shuffle: true });
  const losses = [];
  for (let epoch = 0; epoch < 2; epoch++) {
    for (const [x, y] of loader)
      losses.push(descend(optimizer, nn.functional.cross_entropy(net(x), y)));
  }
  assertClose(losses, mnist.losses, 1e-4);
  expect(torch.rand([]).item()).toBe(mnist.next_draw);
});

test.each([0, 1])('the Tanh thermometer from seed %i', (seed) => {
  torch.manual_seed(seed);
  const rows = torch.randperm(11).get(':-2');
  const net = new nn.Sequential(new nn.Linear(1, 12), new nn.Tanh(), new nn.Linear(12, 1));
  const optimizer = new optim.SGD(net.parameters(), { lr: 1e-3 });
  const losses = Array.from({ length: 700 }, () => descend(optimizer, errorOn(net, rows)));
  assertClose(
    losses.filter((_, epoch) => epoch % 100 === 0),
    thermometers[seed],
    1e-5,
  );
});

test("the tutorial's printed table for the linear thermometer", () => {
  const net = new nn.Linear(1, 1);
  net.load_state_dict({ weight: torch.tensor([[-0.45691]]), bias: torch.tensor([-0.895823]) });
  const optimizer = new optim.SGD(net.parameters(), { lr: 1e-2 });
  const printed = [];
  for (let epoch = 1; epoch <= 3000; epoch++) {
    const validation = errorOn(net, [4, 9]).item();
    const training = descend(optimizer, errorOn(net, [0, 1, 2, 3, 5, 6, 7, 8, 10]));
    if (epoch === 1 || epoch % 500 === 0) printed.push(training, validation);
  }
  printed.push(net.weight.item(), net.bias.item());
  const table = [
    287.7947, 243.3686, 6.3782, 5.3946, 2.9283, 6.1271, 2.4918, 6.409, 2.4366, 6.512, 2.4296,
    6.5489, 2.4288, 6.5621, 5.4817, -17.4273,
  ];
  table.forEach((value, index) => expect(Math.abs(printed[index] - value)).toBeLessThan(1e-4));
});

test.each(loaders)('loader order: $size samples, $options, own generator $own', (recording) => {
  const rows = torch.arange(recording.size);
  for (const dataset of [
    new TensorDataset(rows),
    { length: recording.size, get: (index) => [index] },
  ]) {
    torch.manual_seed(3);
    const generator = recording.own ? new torch.Generator().manual_seed(5) : null;
    const loader = new DataLoader(dataset, { ...recording.options, generator });
    expect([0, 1].map(() => [...loader].map(([batch]) => batch.tolist()))).toEqual(
      recording.epochs,
    );
    expect(loader.length).toBe(recording.epochs[0].length);
    expect(torch.rand([]).item()).toBe(recording.next_draw);
  }
});
