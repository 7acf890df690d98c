// Five activations in the MNIST network, from the same initial weights.
import { nn } from 'typetorch';
import type { Experiment } from './common/experiment.js';
import { ADAGRAD, mnist_network, train_with_adagrad } from './common/modules.js';
import { digits } from './common/tasks.js';

export async function activations(experiment: Experiment): Promise<void> {
  const task = experiment.load(digits);
  for (const Activation of [nn.Sigmoid, nn.ReLU, nn.Tanh, nn.LeakyReLU, nn.Hardswish]) {
    const run = experiment.start(Activation.name, ADAGRAD);
    train_with_adagrad(mnist_network(Activation), task, run);
  }
  await experiment.compare('784-192-96-10');
}
