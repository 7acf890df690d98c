// One perceptron draws one straight line, which is enough for AND, OR and NOT. XOR takes two.
import * as torch from 'typetorch';
import { nn, optim, type Tensor } from 'typetorch';
import { compare_runs, decision_boundary } from 'typetorch/plot';
import { fit, type History } from 'typetorch/train';
import type { Experiment, Row, Run } from './common/experiment.js';
import { classify, train_perceptron } from './perceptron.js';

const PAIRS = [
  [0, 0],
  [0, 1],
  [1, 0],
  [1, 1],
];
const GATES = {
  AND: { inputs: PAIRS, outputs: [0, 0, 0, 1] },
  OR: { inputs: PAIRS, outputs: [0, 1, 1, 1] },
  NOT: { inputs: [[0], [1]], outputs: [1, 0] },
  XOR: { inputs: PAIRS, outputs: [0, 1, 1, 0] },
  XNOR: { inputs: PAIRS, outputs: [1, 0, 0, 1] },
};

/** With two hidden units, some starts end in a local minimum. */
const MOST_STARTS = 10;

const PERCEPTRON = { epochs: 100, lr: 0.5 };
const NETWORK = { epochs: 500, lr: 0.1, optimizer: 'Adam' };

type Predict = (x: Tensor) => Tensor;

function perceptron(x: Tensor, y: Tensor, run: Run<typeof PERCEPTRON>): Predict {
  const { weights } = train_perceptron(x, y.mul(2).sub(1), run);
  return (points) => classify(weights, points).gt(0);
}

function network(
  x: Tensor,
  y: Tensor,
  { epochs, lr, device, history }: Run<typeof NETWORK>,
): Predict {
  const net = new nn.Sequential(new nn.Linear(x.size(1), 2), new nn.Sigmoid(), new nn.Linear(2, 1));
  const optimizer = new optim.Adam(net.to(device).parameters(), { lr });
  // This loss applies the output's sigmoid itself.
  const loss_fn = new nn.BCEWithLogitsLoss();
  fit(net, [[x, y.unsqueeze(1)]], { loss_fn, optimizer, epochs, history, progress: false });
  return (points) => net(points).gt(0);
}

const bits = (values: Tensor): string => values.long().view(-1).tolist<number[]>().join(' ');

export async function gates(experiment: Experiment): Promise<void> {
  const { device, seed } = experiment.options;
  const results: Row[] = [];
  const networks = new Map<string, History>();

  for (const [gate, { inputs, outputs }] of Object.entries(GATES)) {
    const [x, y] = [torch.tensor(inputs, { device }), torch.tensor(outputs, { device })];

    async function check(
      { label, lr, history }: Run<{ lr: number }>,
      predict: Predict,
    ): Promise<boolean> {
      const [wanted, got] = [bits(y), bits(predict(x))];
      const learned = got === wanted;
      results.push({ model: label, lr, epochs: history.length, wanted, got, learned });
      const title = `gates: ${label}`;
      if (x.size(1) === 2)
        await experiment.report.figure(decision_boundary(predict, x, y, { title }));
      return learned;
    }

    const run = experiment.start(`${gate}, perceptron`, PERCEPTRON);
    let learned = await check(run, perceptron(x, y, run));

    for (let start = 1; !learned && start <= MOST_STARTS; start++) {
      const run = experiment.start(`${gate}, 2-2-1, start ${start}`, NETWORK);
      torch.manual_seed(seed + start - 1);
      networks.set(run.label, run.history);
      learned = await check(run, network(x, y, run));
    }
  }
  experiment.table('truth tables', results);
  const title = 'gates: loss of the networks';
  await experiment.report.figure(compare_runs(networks, { title, log_y: true }));
}
