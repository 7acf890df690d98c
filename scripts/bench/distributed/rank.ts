// One rank of the benchmark. rank.py is its twin.
import * as torch from 'typetorch';
import { distributed as dist, nn, optim } from 'typetorch';
import type { Job } from './main.js';

function measure({ widths, batch, steps, tuned }: Job): [seconds: number, loss: number] {
  torch.manual_seed(dist.get_rank());
  const layers = widths
    .slice(1)
    .flatMap((width, i) => [new nn.ReLU(), new nn.Linear(widths[i], width)]);
  const model = new nn.parallel.DistributedDataParallel(new nn.Sequential(...layers.slice(1)));
  const optimizer = new optim.SGD(model.parameters(), { lr: 1e-3, momentum: 0.9 });
  const [x, y] = [torch.randn(batch, widths[0]), torch.randn(batch, widths.at(-1)!)];
  const eager = (): torch.Tensor => {
    const loss = nn.functional.mse_loss(model(x), y);
    optimizer.zero_grad();
    loss.backward();
    optimizer.step();
    return loss;
  };
  const step = tuned ? torch.compile(eager) : eager;

  for (let i = 0; i < steps + 3; i++) step();
  dist.barrier();
  const start = performance.now();
  for (let i = 0; i < steps; i++) step();
  return [(performance.now() - start) / 1000 / steps, step().item()];
}

dist.init_process_group('gloo', { timeout: 120_000 });
console.log(JSON.stringify((JSON.parse(process.argv[2]) as Job[]).map(measure)));
