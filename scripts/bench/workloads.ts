// The twins of workloads.py. Each sets itself up and returns one unit of work.
import { readFileSync, writeFileSync } from 'node:fs';
import * as torch from 'typetorch';
import { nn, optim, type Tensor } from 'typetorch';
import { MNIST } from 'typetorch/datasets';
import { MNIST_ROOT } from '../../examples/mnist-data.js';

const { DataLoader, TensorDataset } = torch.utils.data;

export type Work = () => unknown;
type Step = (x: Tensor, y: Tensor) => void;

function stepOf(net: nn.Module, lossFn: nn.Module, optimizer: optim.Optimizer): Step {
  return (x, y) => {
    const loss = lossFn(net(x), y);
    optimizer.zero_grad();
    loss.backward();
    optimizer.step();
  };
}

function digits(count: number): [Tensor, Tensor] {
  const { data, targets } = new MNIST(MNIST_ROOT);
  return [data.get(`:${count}`).view(-1, 784).div(255), targets.get(`:${count}`)];
}

/** Cycles through real batches, since one batch is soon learnt by heart. */
function overDigits(step: Step, batch: number): Work {
  const [xs, ys] = digits(12_800).map((tensor) => tensor.split(batch));
  let next = 0;
  return () => {
    next = (next + 1) % xs.length;
    step(xs[next], ys[next]);
  };
}

function mnistNetwork(): { step: Step; tensors: Tensor[] } {
  const net = new nn.Sequential(
    ...[new nn.Linear(784, 192), new nn.ReLU(), new nn.Dropout(0.2)],
    ...[new nn.Linear(192, 96), new nn.ReLU(), new nn.Dropout(0.1), new nn.Linear(96, 10)],
  );
  const optimizer = new optim.Adagrad(net.parameters(), { lr: 1e-3, weight_decay: 1e-4 });
  const tensors = net.parameters().flatMap((p) => [p.detach(), optimizer.state.get(p)!.sum]);
  return { step: stepOf(net, new nn.CrossEntropyLoss(), optimizer), tensors };
}

function epochOf(step: Step): Work {
  const loader = new DataLoader(new TensorDataset(...digits(60_000)), {
    batch_size: 10,
    shuffle: true,
  });
  return () => {
    for (const [x, y] of loader) step(x, y);
  };
}

/** Trains for ten epochs, by when weight decay has left many weights subnormal, and saves the state. */
export function saveLateState(file: string): void {
  const { step, tensors } = mnistNetwork();
  const epoch = epochOf(step);
  for (let count = 0; count < 10; count++) epoch();
  writeFileSync(file, torch.cat(tensors.map((tensor) => tensor.flatten())).typed_array());
}

export const workloads = {
  tanh(sizes: number[], batch: number, optimizer: 'SGD' | 'Adam'): Work {
    const layers = sizes
      .slice(1)
      .flatMap((size, i) => [new nn.Linear(sizes[i], size), new nn.Tanh()]);
    const net = new nn.Sequential(...layers.slice(0, -1));
    const step = stepOf(
      net,
      new nn.MSELoss(),
      new optim[optimizer](net.parameters(), { lr: 1e-3 }),
    );
    const [x, y] = [torch.rand(batch, sizes[0]), torch.rand(batch, sizes.at(-1)!)];
    return () => step(x, y);
  },

  mnist(batch: number, stateFile?: string): Work {
    const { step, tensors } = mnistNetwork();
    if (stateFile) {
      const saved = torch.tensor(new Float32Array(Uint8Array.from(readFileSync(stateFile)).buffer));
      saved
        .split(tensors.map((tensor) => tensor.numel()))
        .forEach((part, i) => tensors[i].copy_(part.view_as(tensors[i])));
    }
    return overDigits(step, batch);
  },

  epoch: (): Work => epochOf(mnistNetwork().step),

  manual(sizes: number[], batch: number): Work {
    const layers = sizes
      .slice(1)
      .map((size, i) => [
        torch.randn(sizes[i], size).mul_(0.05).requires_grad_(),
        torch.zeros(size, { requires_grad: true }),
      ]);
    const parameters = layers.flat();
    return overDigits((x, y) => {
      const logits = layers.reduce((h, [w, b], i) => (i > 0 ? h.relu() : h).matmul(w).add(b), x);
      const logChances = logits.sub(logits.logsumexp(1, { keepdim: true }));
      logChances.gather(1, y.view(-1, 1)).sum().neg().backward();
      torch.no_grad(() => {
        for (const parameter of parameters) {
          parameter.sub_(parameter.grad!, { alpha: 0.01 / batch });
          parameter.grad = null;
        }
      });
    }, batch);
  },

  add(elements: number): Work {
    const [a, b] = [torch.rand(elements), torch.rand(elements)];
    return () => a.add(b);
  },
};
