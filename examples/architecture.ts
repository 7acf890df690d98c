// Depths and widths on MNIST, without dropout.
import { nn } from 'typetorch';
import type { Experiment } from './common/experiment.js';
import { ADAGRAD, build_network, type Hidden, train_with_adagrad } from './common/modules.js';
import { digits } from './common/tasks.js';

const relu = (...widths: number[]): Hidden[] => widths.map((width) => [width, new nn.ReLU()]);

const NETWORKS: Record<string, Hidden[]> = {
  '784-10': [],
  '784-32-10': relu(32),
  '784-192-10': relu(192),
  '784-192 (Hardswish)-96 (LeakyReLU)-10': [
    [192, new nn.Hardswish()],
    [96, new nn.LeakyReLU()],
  ],
  '784-192-96-48-10': relu(192, 96, 48),
};

export async function architecture(experiment: Experiment): Promise<void> {
  const task = experiment.load(digits);
  for (const [name, hidden] of Object.entries(NETWORKS)) {
    const run = experiment.start(name, ADAGRAD);
    train_with_adagrad(build_network([784, ...hidden, 10]), task, run);
  }
  await experiment.compare('depth and width');
}
