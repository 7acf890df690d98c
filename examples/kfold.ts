// Ten-fold cross-validation of one linear layer on each task's training rows.
import * as torch from 'typetorch';
import { nn, type Tensor } from 'typetorch';
import { compare_runs } from 'typetorch/plot';
import { cross_validate, type History, type Scores, summarize } from 'typetorch/train';
import type { Experiment, Run } from './common/experiment.js';
import { init_layers, train_by_hand } from './common/manual.js';
import { SCORING, sgd_optimizer } from './common/modules.js';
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

type Start = (fold: number) => Run;
type Path = (task: Task, outputs: number, settings: Settings, start: Start) => Scores[];
type Settings = { batch_size: number; l2: number; seed: number };

const by_hand: Path = ({ kind, train: [x, y] }, outputs, { l2 }, start) => {
  // Unshuffled, the binary rows would give folds of one class each.
  const order = torch.randperm(y.length);
  const shuffled: Data = [x.get(order), y.get(order)];
  return Array.from({ length: K }, (_, i) => {
    const run = start(i + 1);
    const layers = init_layers([x.size(1), outputs], run.device);
    train_by_hand(layers, { kind, ...cut_fold(shuffled, K, i) }, run, {
      lambda: l2 * run.batch_size,
    });
    const { test_loss, test_accuracy } = run.history.last;
    return { loss: test_loss, ...(kind !== 'regression' && { accuracy: test_accuracy }) };
  });
};

const with_modules: Path = ({ kind, train: [x, y] }, outputs, { l2, batch_size, seed }, start) => {
  const build = (fold: number) => {
    const { epochs, lr, device, label, history } = start(fold);
    const model = new nn.Linear(x.size(1), outputs).to(device);
    return {
      model,
      optimizer: sgd_optimizer(model, lr, l2),
      ...SCORING[kind],
      epochs,
      label,
      history,
    };
  };
  return cross_validate(new torch.utils.data.TensorDataset(x, y), build, { k: K, batch_size, seed })
    .scores;
};

export async function kfold(experiment: Experiment): Promise<void> {
  const {
    report,
    options: { seed, device },
  } = experiment;
  for (const { name, make, outputs, ...defaults } of PROBLEMS) {
    const task = experiment.load(make);
    for (const [path, validate] of Object.entries({ manual: by_hand, modules: with_modules })) {
      const title = `${name}, ${path}`;
      const settings = experiment.settings(title, defaults);
      const histories = new Map<string, History>();
      torch.manual_seed(seed);
      const scores = validate(task, outputs, { ...settings, seed }, (fold) => {
        const label = `${title}, fold ${fold}`;
        const history = report.history(`kfold ${label}`);
        histories.set(`fold ${fold}`, history);
        return { ...settings, label, device, history };
      });

      const { mean, std } = summarize(scores);
      report.table(`kfold: ${title}, settings`, [settings]);
      experiment.table(`${title}, held-out scores`, [
        ...scores.map((row, i) => ({ fold: i + 1, ...row })),
        { fold: 'mean', ...mean },
        { fold: 'deviation', ...std },
      ]);
      for (const metric of Object.keys(mean)) {
        await report.figure(
          compare_runs(histories, metric, {
            title: `kfold: ${title}, ${metric}`,
            log_y: metric === 'loss' && name !== 'mnist',
          }),
        );
      }
    }
  }
}
