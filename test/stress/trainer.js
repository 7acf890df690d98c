// A worker that trains. With `steps` it reports its losses and ends; without, it never stops.
import { parentPort, workerData } from 'node:worker_threads';
import * as torch from 'typetorch';
import { nn, optim } from 'typetorch';

export function train({ seed, steps = Infinity }, afterFirstStep = () => {}) {
  torch.manual_seed(seed);
  const net = new nn.Sequential(new nn.Linear(16, 64), new nn.Dropout(0.3), new nn.Linear(64, 1));
  const optimizer = new optim.SGD(net.parameters(), { lr: 0.01, momentum: 0.9 });
  const losses = [];
  for (let step = 0; step < steps; step++) {
    const x = torch.randn(32, 16).get(torch.randperm(32));
    const loss = net(x).sub(x.sum(1, true)).square().mean();
    optimizer.zero_grad();
    loss.backward();
    optimizer.step();
    if (step < 1000) losses.push(loss.item());
    if (step === 0) afterFirstStep();
  }
  return losses;
}

if (workerData?.seed !== undefined) {
  parentPort.postMessage(train(workerData, () => parentPort.postMessage('busy')));
}
