// The manual path: raw tensors, with the forward pass, the losses, dropout, L2 and SGD written out.
import * as torch from 'typetorch';
import type { Tensor } from 'typetorch';
import { accuracy, ProgressBar, type Scores } from 'typetorch/train';
import type { Run } from './experiment.js';
import type { Data, Task } from './tasks.js';

const { DataLoader, TensorDataset } = torch.utils.data;

export type Layer = [weight: Tensor, bias: Tensor];

/** Weights of mean 0 and variance 1 / inputs keep the activations from growing layer by layer. */
export function init_layers(sizes: number[], device: string): Layer[] {
  return sizes.slice(1).map((outputs, i) => {
    const weight = torch.randn(sizes[i], outputs).div(Math.sqrt(sizes[i]));
    return [
      weight.to(device).requires_grad_(),
      torch.zeros(outputs, { device, requires_grad: true }),
    ];
  });
}

/** Drops each value with probability p, and scales up the rest so that the mean stays. */
export function dropout(x: Tensor, p: number): Tensor {
  const keep = 1 - p;
  if (keep === 1) return x;
  if (keep === 0) return torch.zeros_like(x);
  const mask = torch.rand(x.shape, { device: x.device }).lt(keep);
  return x.mul(mask).div(keep);
}

/** ReLU and dropout go between the layers, and nothing after the last. Evaluation leaves p at 0. */
export function forward(layers: Layer[], x: Tensor, p = 0): Tensor {
  for (const [i, [weight, bias]] of layers.entries()) {
    if (i > 0) x = dropout(x.relu(), p);
    x = x.matmul(weight).add(bias);
  }
  return x;
}

/** Each gives the sum over the rows. */
export const LOSSES = {
  /** -log softmax at the label. Unlike log(exp(z) / sum(exp(z))), logsumexp cannot overflow. */
  multiclass: (logits: Tensor, y: Tensor): Tensor =>
    logits
      .logsumexp({ dim: 1, keepdim: true })
      .sub(logits.gather(1, y.view(-1, 1)))
      .sum(),
  /** -log sigmoid(z) for class 1 and -log sigmoid(-z) for class 0, which is log(1 + exp(z)) - y z. */
  binary: (logits: Tensor, y: Tensor): Tensor =>
    torch.logaddexp(torch.zeros_like(logits), logits).sub(y.mul(logits)).sum(),
  regression: (predicted: Tensor, y: Tensor): Tensor => predicted.sub(y).pow(2).sum(),
};

/** sum(W^2) / 2 over the weights. Biases go free. */
export function l2_penalty(layers: Layer[]): Tensor {
  return layers.map(([weight]) => weight.pow(2).sum().div(2)).reduce((a, b) => a.add(b));
}

/** The loss is a sum, so the step divides by the number of rows. */
export function sgd(parameters: Tensor[], lr: number, batch_size: number): void {
  torch.no_grad(() => {
    for (const parameter of parameters) {
      parameter.sub_(parameter.grad!, { alpha: lr / batch_size });
      parameter.grad = null;
    }
  });
}

/** Without dropout, and without the penalty. */
function measure(name: string, layers: Layer[], kind: Task['kind'], [x, y]: Data): Scores {
  const output = torch.no_grad(() => forward(layers, x));
  return {
    [`${name}_loss`]: LOSSES[kind](output, y).item() / y.length,
    ...(kind !== 'regression' && { [`${name}_accuracy`]: accuracy(output, y).item() }),
  };
}

export function train_by_hand(
  layers: Layer[],
  task: Task,
  run: Run,
  { p = 0, lambda = 0 } = {},
): void {
  const { epochs, batch_size, lr } = run;
  const loader = new DataLoader(new TensorDataset(...task.train), { batch_size, shuffle: true });
  // The step works as it is. compile only makes it faster.
  const step = torch.compile((x: Tensor, y: Tensor) => {
    let loss = LOSSES[task.kind](forward(layers, x, p), y);
    if (lambda > 0) loss = loss.add(l2_penalty(layers).mul(lambda));
    loss.backward();
    sgd(layers.flat(), lr, y.length);
  });

  for (let epoch = 1; epoch <= epochs; epoch++) {
    const bar = new ProgressBar(`${run.label}, epoch ${epoch}/${epochs}`, loader.length);
    for (const [x, y] of loader) {
      step(x, y);
      bar.update();
    }
    const scores = {
      ...measure('train', layers, task.kind, task.train),
      ...measure('test', layers, task.kind, task.test),
    };
    bar.close(scores);
    if (!Number.isFinite(scores.train_loss)) {
      throw new Error(
        `${run.label}: the loss is ${scores.train_loss} after epoch ${epoch}; try a lower --lr`,
      );
    }
    run.history.append(scores);
  }
}
