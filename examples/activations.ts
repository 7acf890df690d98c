// Five activations in the MNIST network, from the same initial weights.
import { nn } from 'typetorch';
import { compare_runs } from 'typetorch/plot';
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

  const runs = [...experiment.histories];
  experiment.table(
    'how fast each starts: the first epoch',
    runs.map(
      ([
        run,
        {
          rows: [{ train_loss, test_accuracy }],
        },
      ]) => ({ run, train_loss, test_accuracy }),
    ),
  );
  // Sigmoid lags so far that it squeezes the others together.
  const others = new Map(runs.filter(([run]) => run !== 'Sigmoid'));
  const title = 'activations: all but Sigmoid';
  await experiment.report.figure(compare_runs(others, 'test_accuracy', { title }));
}
