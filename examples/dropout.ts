// More and more dropout on MNIST. The manual mask is `dropout` in common/manual.ts.
import { nn } from 'typetorch';
import type { Experiment } from './common/experiment.js';
import { init_layers, train_by_hand } from './common/manual.js';
import { ADAGRAD, mnist_network, train_with_adagrad } from './common/modules.js';
import { digits } from './common/tasks.js';

const PROBABILITIES = [0, 0.1, 0.2, 0.3, 0.6];

export async function dropout(experiment: Experiment): Promise<void> {
  const task = experiment.load(digits);

  for (const p of PROBABILITIES) {
    const run = experiment.start(`manual, p ${p}`, {
      epochs: 10,
      batch_size: 10,
      lr: 0.01,
      optimizer: 'SGD',
      p,
    });
    train_by_hand(init_layers([784, 64, 10], run.device), task, run, { p });
  }
  await experiment.compare('manual 784-64-10');

  for (const p of PROBABILITIES) {
    const run = experiment.start(`modules, p ${p}`, { ...ADAGRAD, p });
    train_with_adagrad(mnist_network(nn.ReLU, [p, p]), task, run);
  }
  await experiment.compare('modules 784-192-96-10');
}
