// Logistic and linear regression: one layer, by hand and with modules.
import { nn } from 'typetorch';
import type { Experiment } from './common/experiment.js';
import { init_layers, train_by_hand } from './common/manual.js';
import { sgd_optimizer, train_modules } from './common/modules.js';
import { noisy_sum, type Task, two_normals } from './common/tasks.js';

async function one_layer(
  experiment: Experiment,
  task: Task,
  batch_size: number,
  rates: number[],
): Promise<void> {
  const features = task.train[0].size(1);
  const chosen = experiment.options.lr;
  for (const lr of chosen === undefined ? rates : [chosen]) {
    const manual = experiment.start(`manual, lr ${lr}`, { epochs: 20, batch_size, lr });
    train_by_hand(init_layers([features, 1], manual.device), task, manual);

    const modules = experiment.start(`modules, lr ${lr}`, { epochs: 10, batch_size, lr });
    const net = new nn.Linear(features, 1).to(modules.device);
    train_modules(net, sgd_optimizer(net, lr), task, modules);
  }
  await experiment.compare('one layer', { log_y: true });
}

export function binary(experiment: Experiment): Promise<void> {
  return one_layer(experiment, experiment.load(two_normals), 1000, [1e-5]);
}

/** The tutorial's rate is too low to get near the noise in these epochs, so a higher one follows. */
export function regression(experiment: Experiment): Promise<void> {
  return one_layer(experiment, experiment.load(noisy_sum), 200, [1e-3, 0.03]);
}
