// Classifies handwritten digits with a small convolutional network, in one pass over the data.
import * as torch from 'typetorch';
import { nn, optim, type Tensor } from 'typetorch';
import { progress } from 'typetorch/train';
import type { Options } from '../common/experiment.js';
import { loadDigits } from '../mnist-data.js';

const F = nn.functional;
const { DataLoader } = torch.utils.data;

class Net extends nn.Module {
  // The norms subtract the mean, so a bias before them would do nothing.
  conv1 = new nn.Conv2d(1, 16, 5, { stride: 2, bias: false });
  norm1 = new nn.BatchNorm2d(16);
  conv2 = new nn.Conv2d(16, 32, 3, { bias: false });
  pool = new nn.MaxPool2d(2);
  norm2 = new nn.BatchNorm2d(32);
  fc = new nn.Linear(32 * 5 * 5, 10);

  override forward(x: Tensor): Tensor {
    x = F.relu(this.norm1(this.conv1(x.view(-1, 1, 28, 28))));
    x = F.relu(this.norm2(this.pool(this.conv2(x))));
    return this.fc(x.flatten(1));
  }
}

function evaluate(net: Net, device: string): number {
  const digits = loadDigits(false);
  let correct = 0;
  net.eval();
  torch.no_grad(() => {
    for (const [x, y] of new DataLoader(digits, { batch_size: 250 })) {
      correct += net(x.to(device)).argmax(1).eq(y.to(device)).sum().item();
    }
  });
  return correct / digits.length;
}

/** Trains the network. Returns the loss of each step, and the accuracy on the test set. */
export function cnn({ epochs = 1, batch_size = 64, lr = 1e-2, seed, device }: Options): {
  losses: number[];
  accuracy: number;
} {
  torch.manual_seed(seed);
  const net = new Net().to(device);
  console.log(net);
  const loader = new DataLoader(loadDigits(true), { batch_size, shuffle: true });
  const optimizer = new optim.Adam(net.parameters());
  const scheduler = new optim.lr_scheduler.OneCycleLR(optimizer, lr, epochs * loader.length);

  const losses: number[] = [];
  let accuracy = NaN;
  for (let epoch = 1; epoch <= epochs; epoch++) {
    net.train();
    for (const [x, y] of progress(loader, `cnn, epoch ${epoch}`)) {
      const loss = F.cross_entropy(net(x.to(device)), y.to(device));
      optimizer.zero_grad();
      loss.backward();
      optimizer.step();
      scheduler.step();
      losses.push(loss.item());
    }
    accuracy = evaluate(net, device);
    console.log(`cnn, epoch ${epoch}: test accuracy ${(100 * accuracy).toFixed(2)}%`);
  }
  return { losses, accuracy };
}
