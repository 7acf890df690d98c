// One perceptron draws one straight line, which is enough for AND, OR and NOT. XOR takes two.
import * as torch from 'typetorch';
import { nn, optim, type Tensor } from 'typetorch';
import { compare_runs, decision_boundary } from 'typetorch/plot';
import { fit, type History } from 'typetorch/train';
import type { Experiment } from './common/experiment.js';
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

export async function gates(experiment: Experiment): Promise<void> {
  const {
    report,
    options: { device, seed },
  } = experiment;
  const results: Record<string, string | number>[] = [];
  const networks = new Map<string, History>();

  async function record(
    label: string,
    predict: (x: Tensor) => Tensor,
    x: Tensor,
    y: Tensor,
    settings: { lr: number; epochs: number },
  ): Promise<boolean> {
    const [wanted, got] = [y, predict(x)].map((bits) =>
      bits.long().view(-1).tolist<number[]>().join(' '),
    );
    results.push({
      model: label,
      ...settings,
      wanted,
      got,
      learned: got === wanted ? 'yes' : 'no',
    });
    if (x.size(1) === 2)
      await report.figure(decision_boundary(predict, x, y, { title: `gates: ${label}` }));
    return got === wanted;
  }

  for (const [gate, { inputs, outputs }] of Object.entries(GATES)) {
    const [x, y] = [torch.tensor(inputs, { device }), torch.tensor(outputs, { device })];

    const run = experiment.start(`${gate}, perceptron`, { epochs: 100, lr: 0.5 });
    const { weights } = train_perceptron(x, y.mul(2).sub(1), run);
    let learned = await record(run.label, (x) => classify(weights, x).gt(0), x, y, {
      lr: run.lr,
      epochs: run.history.length,
    });

    for (let start = 1; !learned && start <= MOST_STARTS; start++) {
      const { label, epochs, lr, history } = experiment.start(`${gate}, 2-2-1, start ${start}`, {
        epochs: 500,
        lr: 0.1,
        optimizer: 'Adam',
      });
      torch.manual_seed(seed + start - 1);
      const net = new nn.Sequential(new nn.Linear(2, 2), new nn.Sigmoid(), new nn.Linear(2, 1)).to(
        device,
      );
      const optimizer = new optim.Adam(net.parameters(), { lr });
      // This loss applies the output's sigmoid itself.
      const loss_fn = new nn.BCEWithLogitsLoss();
      fit(net, [[x, y.unsqueeze(1)]], { loss_fn, optimizer, epochs, history, progress: false });
      networks.set(label, history);
      learned = await record(label, (x) => net(x).gt(0), x, y, { lr, epochs });
    }
  }
  experiment.table('truth tables', results);
  await report.figure(
    compare_runs(networks, { title: 'gates: loss of the networks', log_y: true }),
  );
}
