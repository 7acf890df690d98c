// An LSTM reads two days of hourly temperatures, and forecasts the next twelve hours.
import * as torch from 'typetorch';
import { nn, optim, type Tensor } from 'typetorch';
import { evaluate, progress } from 'typetorch/train';
import type { Options } from '../common/experiment.js';

const F = nn.functional;
const { DataLoader, TensorDataset } = torch.utils.data;

const PAST = 48;
const AHEAD = 12;
const NOISE = 0.1;

export class Forecaster extends nn.Module {
  lstm: nn.LSTM;
  head: nn.Linear;

  constructor({ hidden_size = 32, num_layers = 2, ahead = AHEAD } = {}) {
    super();
    this.lstm = new nn.LSTM(1, hidden_size, { num_layers, batch_first: true });
    this.head = new nn.Linear(hidden_size, ahead);
  }

  /** From `[batch, time]` to `[batch, ahead]`. */
  override forward(past: Tensor): Tensor {
    const [output] = this.lstm(past.unsqueeze(2));
    return this.head(output.get(':', -1));
  }
}

/** Made-up weather: a daily cycle, a slower swell and noise, cut into pasts and their futures. */
function makeWindows(start: number, end: number): [past: Tensor, future: Tensor] {
  const hours = torch.arange(start, end);
  const wave = (period: number): Tensor => hours.mul((2 * Math.PI) / period).sin();
  const series = wave(24)
    .add(wave(101).mul(0.7))
    .add(torch.randn(end - start).mul(NOISE));
  const windows = series.unfold(0, PAST + AHEAD, 1);
  return [windows.narrow(1, 0, PAST), windows.narrow(1, PAST, AHEAD)];
}

/** Trains the model. Returns the loss of each step, and the squared error on later hours. */
export function lstm({ epochs = 10, batch_size = 32, lr = 5e-3, seed, device }: Options): {
  losses: number[];
  test_loss: number;
} {
  torch.manual_seed(seed);
  const train = new TensorDataset(...makeWindows(0, 4000));
  const [past, future] = makeWindows(4000, 5000);
  const model = new Forecaster().to(device);
  model.lstm.flatten_parameters();
  console.log(model);
  const loader = new DataLoader(train, { batch_size, shuffle: true });
  const optimizer = new optim.Adam(model.parameters(), { lr });
  const scheduler = new optim.lr_scheduler.CosineAnnealingLR(optimizer, epochs);

  const losses: number[] = [];
  let test_loss = NaN;
  for (let epoch = 1; epoch <= epochs; epoch++) {
    for (const [x, y] of progress(loader, `lstm, epoch ${epoch}`)) {
      const loss = F.mse_loss(model(x.to(device)), y.to(device));
      optimizer.zero_grad();
      loss.backward();
      nn.utils.clip_grad_norm_(model.parameters(), 0.25);
      optimizer.step();
      losses.push(loss.item());
    }
    scheduler.step();
    test_loss = evaluate(model, [[past, future]], new nn.MSELoss()).loss;
    console.log(`lstm, epoch ${epoch}: test loss ${test_loss.toFixed(4)}`);
  }

  const yesterday = F.mse_loss(past.narrow(1, PAST - 24, AHEAD), future).item();
  console.log(
    `Repeating yesterday scores ${yesterday.toFixed(4)}, and the noise alone ${(NOISE ** 2).toFixed(4)}.`,
  );
  return { losses, test_loss };
}
