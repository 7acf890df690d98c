// Classifies handwritten digits, first with raw tensors and then with modules.
import * as torch from 'typetorch';
import { nn, optim, type Tensor } from 'typetorch';
import { progress } from 'typetorch/train';
import { loadDigits } from './mnist-data.js';

const EPOCHS = 10;

function run(
  name: string,
  step: (x: Tensor, y: Tensor) => void,
  predict: (x: Tensor) => Tensor,
): void {
  const loader = new torch.utils.data.DataLoader(loadDigits(true), {
    batch_size: 10,
    shuffle: true,
  });
  const [images, labels] = loadDigits(false).tensors;
  for (let epoch = 1; epoch <= EPOCHS; epoch++) {
    for (const [x, y] of progress(loader, `${name}, epoch ${epoch}`)) step(x, y);
    const accuracy = torch.no_grad(() =>
      predict(images).argmax(1).eq(labels).float().mean().item(),
    );
    console.log(`${name}, epoch ${epoch}: test accuracy ${(100 * accuracy).toFixed(2)}%`);
  }
}

function manual(sizes: number[]): void {
  const layers = sizes
    .slice(1)
    .map((size, i) => [
      torch.randn(sizes[i], size).div_(Math.sqrt(sizes[i])).requires_grad_(),
      torch.zeros(size, { requires_grad: true }),
    ]);
  const forward = (x: Tensor): Tensor =>
    layers.reduce((h, [w, b], i) => (i > 0 ? h.relu() : h).matmul(w).add(b), x);
  function step(x: Tensor, y: Tensor): void {
    const logits = forward(x);
    logits
      .logsumexp(1)
      .sub(logits.gather(1, y.view(-1, 1)).squeeze(1))
      .mean()
      .backward();
    torch.no_grad(() => {
      for (const parameter of layers.flat()) {
        parameter.sub_(parameter.grad!, { alpha: 0.01 });
        parameter.grad = null;
      }
    });
  }
  run(`manual ${sizes.join('-')}`, step, forward);
}

function modules(): void {
  const net = new nn.Sequential({
    L1: new nn.Linear(784, 192),
    A1: new nn.ReLU(),
    drop1: new nn.Dropout(0.2),
    L2: new nn.Linear(192, 96),
    A2: new nn.ReLU(),
    drop2: new nn.Dropout(0.1),
    FC: new nn.Linear(96, 10),
  });
  const loss_fn = new nn.CrossEntropyLoss();
  const optimizer = new optim.Adagrad(net.parameters(), { lr: 1e-3, weight_decay: 1e-4 });
  function step(x: Tensor, y: Tensor): void {
    if (!net.training) net.train();
    const loss = loss_fn(net(x), y);
    optimizer.zero_grad();
    loss.backward();
    optimizer.step();
  }
  run('modules', step, (x) => net.eval()(x));
}

export function mnist(): void {
  torch.manual_seed(0);
  modules();
  manual([784, 10]);
  manual([784, 256, 32, 10]);
}
