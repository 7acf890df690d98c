// npm run soak -- [--seconds 600 | --steps N]
// Trains without ever yielding to the event loop, and fails unless memory stays flat.
import { parseArgs } from 'node:util';
import * as torch from 'typetorch';
import { nn, optim } from 'typetorch';

const PERIODS = 10;
const WARM_UP_PERIODS = 3;
const MOST_GROWTH_MIB = 24;

const { values } = parseArgs({
  options: { seconds: { type: 'string', default: '600' }, steps: { type: 'string' } },
});

torch.manual_seed(0);
const inputs = torch.randn(2000, 128);
const dataset = new torch.utils.data.TensorDataset(inputs, inputs.get(':', ':10').argmax(1));
const loader = new torch.utils.data.DataLoader(dataset, { batch_size: 32, shuffle: true });
const net = new nn.Sequential(
  new nn.Linear(128, 96),
  new nn.ReLU(),
  new nn.Dropout(0.1),
  new nn.Linear(96, 10),
);
const optimizer = new optim.Adam(net.parameters());

let steps = 0;
const start = performance.now();
const progress = () =>
  values.steps ? steps / values.steps : (performance.now() - start) / 1000 / values.seconds;

function epoch() {
  for (const [x, y] of loader) {
    optimizer.zero_grad();
    nn.functional.cross_entropy(net(x), y).backward();
    optimizer.step();
    steps++;
  }
  // A graph that is built and dropped, as when evaluation forgets no_grad.
  return nn.functional.cross_entropy(net(inputs), dataset.tensors[1]).item();
}

const peaks = [];
for (let period = 1; period <= PERIODS; period++) {
  let loss;
  do loss = epoch();
  while (progress() < period / PERIODS);
  peaks.push(process.resourceUsage().maxRSS / 1024);
  console.log(`step ${steps}: loss ${loss.toFixed(4)}, peak memory ${peaks.at(-1).toFixed(0)} MiB`);
}
const growth = peaks.at(-1) - peaks[WARM_UP_PERIODS - 1];
console.log(`The peak grew by ${growth.toFixed(1)} MiB after the warm-up`);
process.exitCode = growth < MOST_GROWTH_MIB ? 0 : 1;
