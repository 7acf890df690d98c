// Fits a thermometer of unknown units to degrees Celsius.
import * as torch from 'typetorch';
import { nn, optim, type Tensor } from 'typetorch';
import { scatter_plot } from 'typetorch/plot';
import type { Experiment, Run } from './common/experiment.js';

const READINGS = [35.7, 55.9, 58.2, 81.9, 56.3, 48.9, 33.9, 21.8, 48.4, 60.4, 68.4];
const CELSIUS = [0.5, 14, 15, 28, 11, 8, 3, -4, 6, 13, 21];

type Split = [train: Tensor, validation: Tensor];

const hold_out_two = (rows: Tensor): Split => [rows.get(':-2'), rows.get('-2:')];

function training_loop(
  model: nn.Module,
  split: Split,
  { epochs, lr, device, history }: Run<{ epochs: number; lr: number }>,
): void {
  const x = torch.tensor(READINGS, { device }).unsqueeze(1).mul(0.1);
  const y = torch.tensor(CELSIUS, { device }).unsqueeze(1);
  const [[x_train, y_train], [x_val, y_val]] = split.map((rows) => [x.get(rows), y.get(rows)]);
  const optimizer = new optim.SGD(model.to(device).parameters(), { lr });
  const loss_fn = new nn.MSELoss();
  console.log(model);

  for (let epoch = 1; epoch <= epochs; epoch++) {
    const loss_train = loss_fn(model(x_train), y_train);
    const loss_val = loss_fn(model(x_val), y_val);
    optimizer.zero_grad();
    loss_train.backward();
    optimizer.step();

    const [train_loss, val_loss] = [loss_train.item(), loss_val.item()];
    if (!Number.isFinite(train_loss)) {
      throw new Error(`The loss is ${train_loss} at epoch ${epoch}; try a lower --lr`);
    }
    history.append({ train_loss, val_loss });
    if (epoch === 1 || epoch % 500 === 0) {
      console.log(
        `Epoch ${epoch}, Training loss ${train_loss.toFixed(4)}, Validation loss ${val_loss.toFixed(4)}`,
      );
    }
  }
  for (const [name, parameter] of model.named_parameters()) console.log(name, parameter);
}

/** How far a curve strays from the straight line between its ends. */
function bend(curve: Tensor): number {
  const line = torch.linspace(curve.get(0).item(), curve.get(-1).item(), curve.length);
  return curve.sub(line).abs().max().item();
}

export async function temperature(experiment: Experiment): Promise<void> {
  torch.set_printoptions({ edgeitems: 2, linewidth: 75 });
  const split = hold_out_two(torch.randperm(READINGS.length));
  experiment.say(`Held out: rows ${split[1].tolist<number[]>().join(' and ')}`);

  const range = torch.arange(20, 90).float();
  const fits = new Map<string, [Tensor, Tensor]>();
  function train(model: nn.Module, run: Run<{ epochs: number; lr: number }>): void {
    training_loop(model, split, run);
    const curve = torch.no_grad(() => model(range.unsqueeze(1).mul(0.1).to(run.device)));
    fits.set(run.label, [range, curve.view(-1).cpu()]);
  }

  const linear = experiment.start('Linear', { epochs: 3000, lr: 1e-2 });
  train(new nn.Linear(1, 1), linear);
  for (const Activation of [nn.Tanh, nn.ReLU]) {
    const run = experiment.start(Activation.name, { epochs: 5000, lr: 1e-3 });
    const model = new nn.Sequential({
      input_linear: new nn.Linear(1, 12),
      hidden_activation: new Activation(),
      output_linear: new nn.Linear(12, 1),
    });
    train(model, run);
  }

  await experiment.compare('three models', { log_y: true });
  const [training, validation] = split.map(
    (rows) => [torch.tensor(READINGS).get(rows), torch.tensor(CELSIUS).get(rows)] as const,
  );
  const labels = { title: 'temperature: the fits', xlabel: 'reading', ylabel: 'degrees Celsius' };
  await experiment.report.figure(scatter_plot({ training, validation }, { fits, ...labels }));
  experiment.table(
    'distance from a straight line',
    [...fits].map(([model, [, curve]]) => ({ model, degrees: bend(curve) })),
  );

  // With the tutorial's split and first weights, its printed losses come out again.
  const replay = experiment.start("Linear, from the tutorial's start", { epochs: 3000, lr: 1e-2 });
  const model = new nn.Linear(1, 1);
  model.load_state_dict({ weight: torch.tensor([[-0.45691]]), bias: torch.tensor([-0.895823]) });
  const rows = torch.tensor([0, 1, 2, 3, 5, 6, 7, 8, 10, 4, 9]).long();
  training_loop(model, hold_out_two(rows), replay);
  await experiment.compare("the tutorial's run", { log_y: true });
}
