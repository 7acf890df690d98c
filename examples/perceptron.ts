// Rosenblatt's perceptron separates two clouds of points.
import * as torch from 'typetorch';
import type { Tensor } from 'typetorch';
import { perceptron_animation, type Update } from 'typetorch/plot';
import type { Experiment, Run } from './common/experiment.js';

/** The bias is the weight of one more input, which is always 1. */
const with_constant = (points: Tensor): Tensor =>
  torch.cat([points, points.new_ones([points.length, 1])], 1);

/** +1 on one side of the boundary, and -1 on the other or on the line. */
export function classify(weights: Tensor, points: Tensor): Tensor {
  return with_constant(points).matmul(weights).gt(0).float().mul(2).sub(1);
}

/** Passes over the points until a pass makes no mistake. The labels are +1 and -1. */
export function train_perceptron(
  points: Tensor,
  labels: Tensor,
  { epochs, lr, history }: Run<{ epochs: number; lr: number }>,
): { weights: Tensor; updates: Update[] } {
  const inputs = with_constant(points);
  const updates: Update[] = [];
  let weights = inputs.new_zeros([inputs.size(1)]);
  for (let pass = 1; pass <= epochs; pass++) {
    let mistakes = 0;
    for (let row = 0; row < inputs.length; row++) {
      const [x, y] = [inputs.get(row), labels.get(row)];
      if (y.mul(weights.dot(x)).item() > 0) continue;
      weights = weights.add(x.mul(y).mul(lr));
      updates.push({ weights, row });
      mistakes++;
    }
    history.append({ mistakes });
    if (mistakes === 0) break;
  }
  return { weights, updates };
}

function cloud(centre_x: number, centre_y: number): Tensor {
  const t = torch.empty(50).uniform_(-Math.PI, Math.PI);
  const [u, v] = torch.rand(2, 50);
  return torch.stack([t.cos().add(u.mul(2)).add(centre_x), t.sin().add(v.mul(2)).add(centre_y)], 1);
}

export async function perceptron(experiment: Experiment): Promise<void> {
  const run = experiment.start('two clouds', { epochs: 100, lr: 0.5 });
  const points = torch.cat([cloud(0, 3), cloud(3, 0)]).to(run.device);
  const labels = torch.cat([torch.ones(50), torch.ones(50).neg()]).to(run.device);

  const { weights, updates } = train_perceptron(points, labels, run);
  const [w1, w2, bias] = weights.tolist<number[]>();
  const accuracy = classify(weights, points).eq(labels).float().mean().item();
  experiment.table('result', [
    {
      run: run.label,
      lr: run.lr,
      passes: run.history.length,
      updates: updates.length,
      w1,
      w2,
      bias,
      accuracy,
    },
  ]);
  await experiment.report.figure(
    perceptron_animation(updates.slice(-5000), points, labels, {
      title: 'perceptron: the boundary',
    }),
  );
}
