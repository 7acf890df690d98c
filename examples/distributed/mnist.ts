// Handwritten digits, with each batch shared among processes:
//
//   npx typetorch run --nproc-per-node 2 examples/distributed/mnist.ts [--epochs N] [--device cuda]
import { parseArgs } from 'node:util';
import * as torch from 'typetorch';
import { distributed as dist, nn, optim } from 'typetorch';
import { loadDigits } from '../mnist-data.js';

const { DataLoader, DistributedSampler } = torch.utils.data;

const { values: options } = parseArgs({
  options: { epochs: { type: 'string', default: '3' }, device: { type: 'string', default: 'cpu' } },
});
const epochs = Number(options.epochs);
if (!Number.isInteger(epochs) || epochs < 1)
  throw new Error('--epochs must be a whole number from 1');
const onGpu = options.device === 'cuda';
const device = onGpu ? `cuda:${process.env.LOCAL_RANK}` : options.device;

dist.init_process_group(onGpu && dist.is_nccl_available() ? 'nccl' : 'gloo', { timeout: 120_000 });
const rank = dist.get_rank();

// The ranks draw different dropout masks. Their weights become rank 0's when the model is wrapped.
torch.manual_seed(rank);
const net = new nn.Sequential(
  new nn.Linear(784, 192),
  new nn.ReLU(),
  new nn.Dropout(0.2),
  new nn.Linear(192, 10),
);
const model = new nn.parallel.DistributedDataParallel(net.to(device));
const optimizer = new optim.Adam(model.parameters(), { lr: 2e-3 });

const training = loadDigits(true);
const sampler = new DistributedSampler(training);
const loader = new DataLoader(training, { batch_size: 128, sampler });
const test = loadDigits(false);
const testSampler = new DistributedSampler(test, { shuffle: false, drop_last: true });

/** Each rank scores its share of the test set. */
function accuracy(): number {
  const correct = torch.zeros([], { device });
  for (const [x, y] of new DataLoader(test, { batch_size: 1000, sampler: testSampler })) {
    correct.add_(model(x.to(device)).argmax(1).eq(y.to(device)).sum());
  }
  dist.all_reduce(correct);
  return correct.item() / testSampler.total_size;
}

for (let epoch = 1; epoch <= epochs; epoch++) {
  sampler.set_epoch(epoch);
  model.train();
  for (const [x, y] of loader) {
    const loss = nn.functional.cross_entropy(model(x.to(device)), y.to(device));
    optimizer.zero_grad();
    loss.backward();
    optimizer.step();
  }
  model.eval();
  const percent = 100 * torch.no_grad(accuracy);
  if (rank === 0) console.log(`epoch ${epoch}: test accuracy ${percent.toFixed(2)}%`);
}
dist.destroy_process_group();
