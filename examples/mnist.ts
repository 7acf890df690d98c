// Classifies handwritten digits, with modules and then with raw tensors.
import * as torch from 'typetorch';
import { confusion_matrix } from 'typetorch/plot';
import type { Experiment } from './common/experiment.js';
import { init_layers, train_by_hand } from './common/manual.js';
import { ADAGRAD, mnist_network, train_with_adagrad } from './common/modules.js';
import { digits } from './common/tasks.js';

export async function mnist(experiment: Experiment): Promise<void> {
  const task = experiment.load(digits);

  const run = experiment.start('modules 784-192-96-10', ADAGRAD);
  const net = mnist_network();
  console.log(net);
  train_with_adagrad(net, task, run);

  for (const sizes of [
    [784, 10],
    [784, 256, 32, 10],
  ]) {
    const run = experiment.start(`manual ${sizes.join('-')}`, {
      epochs: 10,
      batch_size: 10,
      lr: 0.01,
      optimizer: 'SGD',
    });
    train_by_hand(init_layers(sizes, run.device), task, run);
  }
  await experiment.compare('both paths');

  const [images, labels] = task.test;
  const predicted = torch.no_grad(() => net.eval()(images).argmax(1));
  await experiment.report.figure(
    confusion_matrix(predicted, labels, { title: 'mnist: modules, test set' }),
  );
}
