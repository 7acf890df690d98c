// L2 regularisation on MNIST. The manual penalty is `l2_penalty` in common/manual.ts.
import { nn } from 'typetorch';
import type { Experiment } from './common/experiment.js';
import { init_layers, train_by_hand } from './common/manual.js';
import { build_network, sgd_optimizer, train_modules } from './common/modules.js';
import { digits } from './common/tasks.js';

/** The tutorial's 0.2 is strong enough to cost accuracy, so a gentle value stands beside it. */
const LAMBDAS = [0, 0.01, 0.2];
const SETTINGS = { epochs: 10, batch_size: 10, lr: 0.01, optimizer: 'SGD' };

export async function l2(experiment: Experiment): Promise<void> {
  const task = experiment.load(digits);

  for (const lambda of LAMBDAS) {
    const run = experiment.start(`manual, lambda ${lambda}`, { ...SETTINGS, lambda });
    train_by_hand(init_layers([784, 64, 10], run.device), task, run, { lambda });
  }
  await experiment.compare('manual 784-64-10');

  for (const lambda of LAMBDAS) {
    // lambda goes with a summed loss, and weight_decay with a mean one.
    const weight_decay = lambda / (experiment.options.batch_size ?? SETTINGS.batch_size);
    const run = experiment.start(`modules, lambda ${lambda}`, { ...SETTINGS, weight_decay });
    const net = build_network([784, [64, new nn.ReLU()], 10]).to(run.device);
    train_modules(net, sgd_optimizer(net, run.lr, weight_decay), task, run);
  }
  await experiment.compare('modules 784-64-10');

  const gaps = [...experiment.histories].map(([run, { last }]) => ({
    run,
    gap: last.test_loss - last.train_loss,
  }));
  experiment.table('test loss minus training loss', gaps);
}
