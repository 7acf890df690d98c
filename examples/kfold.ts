// Ten-fold cross-validation of one linear layer on each task's training rows.
import * as torch from 'typetorch';
import { nn, type Tensor } from 'typetorch';
import { compare_runs } from 'typetorch/plot';
import {
  type Callback,
  cross_validate,
  evaluate,
  type FoldBuilder,
  k_fold,
  type Scores,
  summarize,
} from 'typetorch/train';
import type { Experiment, Run } from './common/experiment.js';
import { init_layers, train_by_hand } from './common/manual.js';
import { in_chunks, SCORING, sgd_optimizer } from './common/modules.js';
import { type Data, digits, noisy_sum, type Task, two_normals } from './common/tasks.js';

const K = 10;

/** L2 is the penalty on the mean loss, which is to say the weight decay. */
const PROBLEMS = [
  { name: 'regression', make: noisy_sum, outputs: 1, epochs: 10, batch_size: 200, lr: 0.03, l2: 0 },
  { name: 'binary', make: two_normals, outputs: 1, epochs: 10, batch_size: 1000, lr: 1e-3, l2: 0 },
  { name: 'mnist', make: digits, outputs: 10, epochs: 10, batch_size: 10, lr: 0.01, l2: 1e-4 },
];

/** Slice i is held out, and the others are joined. The last slice takes the remainder. */
export function cut_fold([x, y]: Data, k: number, i: number): { train: Data; test: Data } {
  const size = Math.floor(y.length / k);
  const [start, end] = [i * size, i === k - 1 ? y.length : (i + 1) * size];
  const held_out = (rows: Tensor): Tensor => rows.get(`${start}:${end}`);
  const the_rest = (rows: Tensor): Tensor =>
    torch.cat([rows.get(`:${start}`), rows.get(`${end}:`)]);
  return { train: [the_rest(x), the_rest(y)], test: [held_out(x), held_out(y)] };
}

/** One run for each fold. */
type Runs = Run<{ epochs: number; batch_size: number; lr: number; l2: number }>[];

function by_hand({ kind, train: [x, y] }: Task, outputs: number, runs: Runs): Scores[] {
  // Unshuffled, the binary rows would give folds of one class each.
  const order = torch.randperm(y.length);
  const shuffled: Data = [x.get(order), y.get(order)];
  return runs.map((run, i) => {
    const fold = { kind, ...cut_fold(shuffled, K, i) };
    const layers = init_layers([x.size(1), outputs], run.device);
    train_by_hand(layers, fold, run, { lambda: run.l2 * run.batch_size });
    const { test_loss, test_accuracy } = run.history.last;
    return { loss: test_loss, ...(kind !== 'regression' && { accuracy: test_accuracy }) };
  });
}

function with_modules(
  { kind, train: [x, y] }: Task,
  outputs: number,
  runs: Runs,
  seed: number,
): Scores[] {
  const folds = k_fold(y.length, K, { seed });
  const build: FoldBuilder = (fold) => {
    const { epochs, lr, l2, device, label, history } = runs[fold - 1];
    const model = new nn.Linear(x.size(1), outputs).to(device);
    const optimizer = sgd_optimizer(model, lr, l2);
    const rows = folds[fold - 1].train;
    const training = in_chunks([x.get(rows), y.get(rows)]);
    const measure_training: Callback = {
      on_epoch_end({ scores }) {
        const found = evaluate(model, training, SCORING[kind]);
        for (const name in found) scores[`train_${name}`] = found[name];
      },
    };
    const callbacks = [measure_training];
    return { model, optimizer, ...SCORING[kind], epochs, label, history, callbacks };
  };
  const dataset = new torch.utils.data.TensorDataset(x, y);
  return cross_validate(dataset, build, { k: K, batch_size: runs[0].batch_size, seed }).scores;
}

async function report_folds(
  experiment: Experiment,
  title: string,
  runs: Runs,
  scores: Scores[],
): Promise<void> {
  const { mean, std } = summarize(scores);
  experiment.table(`${title}, held-out scores`, [
    ...scores.map((row, i) => ({ fold: i + 1, ...row })),
    { fold: 'mean', ...mean },
    { fold: 'deviation', ...std },
  ]);
  const histories = new Map(runs.map(({ history }, i) => [`fold ${i + 1}`, history]));
  const held_out = 'val_loss' in runs[0].history.last ? 'val' : 'test';
  for (const metric of Object.keys(mean)) {
    const columns = [`train_${metric}`, `${held_out}_${metric}`];
    const options = { title: `kfold: ${title}, ${metric}`, columns, log_y: metric === 'loss' };
    await experiment.report.figure(compare_runs(histories, metric, options));
  }
}

export async function kfold(experiment: Experiment): Promise<void> {
  const { seed } = experiment.options;
  for (const { name, make, outputs, ...defaults } of PROBLEMS) {
    const task = experiment.load(make);
    const settings = experiment.settings(name, defaults);
    experiment.report.table(`kfold: ${name}, settings`, [settings]);
    for (const [path, validate] of Object.entries({ manual: by_hand, modules: with_modules })) {
      const title = `${name}, ${path}`;
      const runs = Array.from({ length: K }, (_, i) =>
        experiment.track(`${title}, fold ${i + 1}`, settings),
      );
      torch.manual_seed(seed);
      await report_folds(experiment, title, runs, validate(task, outputs, runs, seed));
    }
  }
}
