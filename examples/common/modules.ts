// The module path: nn, optim and fit.
import * as torch from 'typetorch';
import { nn, optim } from 'typetorch';
import { accuracy, fit, type LossFunction, type Metric } from 'typetorch/train';
import type { Run } from './experiment.js';
import type { Data, Task } from './tasks.js';

const { DataLoader, TensorDataset } = torch.utils.data;

/** A hidden layer: its width, its activation and, if it has dropout, the probability. */
export type Hidden = [width: number, activation: nn.Module, p?: number];

/** Layers are named L1, A1, drop1, L2 ... and FC, which has no activation: the loss takes logits. */
export function build_network(
  layers: [inputs: number, ...hidden: Hidden[], outputs: number],
): nn.Sequential {
  const named = new Map<string, nn.Module>();
  let inputs = layers[0];
  for (const [i, [width, activation, p]] of (layers.slice(1, -1) as Hidden[]).entries()) {
    named.set(`L${i + 1}`, new nn.Linear(inputs, width));
    named.set(`A${i + 1}`, activation);
    if (p !== undefined) named.set(`drop${i + 1}`, new nn.Dropout(p));
    inputs = width;
  }
  return new nn.Sequential(named.set('FC', new nn.Linear(inputs, layers.at(-1) as number)));
}

/** The tutorial's network for MNIST. */
export function mnist_network(
  Activation: new () => nn.Module = nn.ReLU,
  [p1, p2] = [0.2, 0.1],
): nn.Sequential {
  return build_network([784, [192, new Activation(), p1], [96, new Activation(), p2], 10]);
}

/** The tutorial's settings for that network. */
export const ADAGRAD = {
  epochs: 10,
  batch_size: 10,
  lr: 1e-3,
  optimizer: 'Adagrad',
  weight_decay: 1e-4,
};

export const SCORING: Record<
  Task['kind'],
  { loss_fn: LossFunction; metrics?: Record<string, Metric> }
> = {
  multiclass: { loss_fn: new nn.CrossEntropyLoss(), metrics: { accuracy } },
  binary: { loss_fn: new nn.BCEWithLogitsLoss(), metrics: { accuracy } },
  regression: { loss_fn: new nn.MSELoss() },
};

/** SGD that decays the weights and not the biases, as the manual penalty does. */
export function sgd_optimizer(net: nn.Module, lr: number, weight_decay = 0): optim.SGD {
  const weights = net.parameters().filter((parameter) => parameter.dim() > 1);
  const biases = net.parameters().filter((parameter) => parameter.dim() === 1);
  return new optim.SGD([{ params: weights, weight_decay }, { params: biases }], { lr });
}

/** Evaluation needs no shuffling, and is faster in large batches. */
export function in_chunks([x, y]: Data): Data[] {
  const targets = y.split(1000);
  return x.split(1000).map((chunk, i) => [chunk, targets[i]]);
}

export function train_modules(
  net: nn.Module,
  optimizer: optim.SGD | optim.Adagrad,
  task: Task,
  run: Run,
): void {
  const { epochs, batch_size, label, history } = run;
  const loader = new DataLoader(new TensorDataset(...task.train), { batch_size, shuffle: true });
  const validation = { train: in_chunks(task.train), test: in_chunks(task.test) };
  fit(net, loader, { ...SCORING[task.kind], optimizer, epochs, validation, label, history });
}

export function train_with_adagrad(net: nn.Module, task: Task, run: Run & typeof ADAGRAD): void {
  const { lr, weight_decay, device } = run;
  train_modules(
    net,
    new optim.Adagrad(net.to(device).parameters(), { lr, weight_decay }),
    task,
    run,
  );
}
