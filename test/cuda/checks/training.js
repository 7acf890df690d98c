import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import * as torch from 'typetorch';
import { nn, optim } from 'typetorch';
import { accuracy, fit } from 'typetorch/train';
import { mnist_network } from '../../../examples/common/modules.ts';
import { loadDigits } from '../../../examples/mnist-data.ts';
import { device, isSimulated, waitsOf } from '../support.js';

const { DataLoader, TensorDataset } = torch.utils.data;
const loss_fn = new nn.CrossEntropyLoss();
const onDevice = ({ tensors }, rows) =>
  new TensorDataset(...tensors.map((tensor) => tensor.get(`:${rows}`).to(device)));

// A CPU can be very slow in 16 bits.
const isReal = device.type === 'cuda' && !isSimulated;
const [ROWS, LEAST_ACCURACY] = isReal ? [60_000, 0.94] : [2000, 0.8];
const [train, held_out] = [onDevice(loadDigits(true), ROWS), onDevice(loadDigits(false), ROWS / 4)];

for (const dtype of [null, torch.bfloat16, torch.float16]) {
  test(`MNIST is learnt in ${dtype ?? torch.float32}`, () => {
    torch.manual_seed(0);
    const net = mnist_network().to(device);
    const dtypes = new Set();
    net.register_forward_hook((_, __, output) => void dtypes.add(output.dtype));
    const { last } = fit(net, new DataLoader(train, { batch_size: 50, shuffle: true }), {
      loss_fn,
      optimizer: new optim.Adam(net.parameters(), { lr: 2e-3 }),
      validation: new DataLoader(held_out, { batch_size: 500 }),
      metrics: { accuracy },
      autocast: dtype,
      scaler: dtype === torch.float16 ? new torch.amp.GradScaler(device) : null,
      progress: false,
    });
    assert.deepEqual([...dtypes], [dtype ?? torch.float32]);
    assert.ok(last.val_accuracy > LEAST_ACCURACY, `the accuracy is ${last.val_accuracy}`);
  });
}

function smallRun(dataDevice, options) {
  torch.manual_seed(0);
  const tensors = [torch.randn(400, 6), torch.randint(3, [400])].map((one) => one.to(dataDevice));
  const layers = [new nn.Linear(6, 8), new nn.Dropout(0.3), new nn.Linear(8, 3)];
  const net = new nn.Sequential(...layers).to(device);
  const loader = new DataLoader(new TensorDataset(...tensors), { batch_size: 4, shuffle: true });
  const optimizer = new optim.Adam(net.parameters());
  const settings = { loss_fn, optimizer, metrics: { accuracy }, progress: false, ...options };
  return () => fit(net, loader, settings).last;
}

test('data on the device and on the CPU give the same run', () => {
  assert.deepEqual(smallRun(device)(), smallRun('cpu')());
});

test('fit waits for the GPU once in 50 steps for each score', { skip: !isSimulated }, () => {
  assert.deepEqual([waitsOf(smallRun(device)), waitsOf(smallRun('cpu'))], [4, 4]);
});

test("a resumed run goes on with the device's own draws", (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'typetorch-'));
  context.after(() => rmSync(folder, { recursive: true }));
  const checkpoint = join(folder, 'run.pt');
  smallRun(device, { checkpoint })();
  const resumed = smallRun(device, { checkpoint, resume: true, epochs: 2 })();
  assert.deepEqual(resumed, smallRun(device, { epochs: 2 })());
});

test('a compiled step gives what the eager one does', () => {
  const lossesWith = (wrap) => {
    torch.manual_seed(0);
    const net = new nn.Linear(4, 3).to(device);
    const optimizer = new optim.SGD(net.parameters(), { lr: 0.1, momentum: 0.9 });
    const step = wrap((x) => {
      const noise = torch.randn(5, 4, { device });
      const loss = net(x.mul(2).to(device).add(noise)).square().mean();
      optimizer.zero_grad();
      loss.backward();
      optimizer.step();
      return loss;
    });
    return Array.from({ length: 6 }, () => step(torch.randn(5, 4)).item());
  };
  const eager = lossesWith((body) => body);
  lossesWith(torch.compile).forEach((loss, step) =>
    assert.ok(Math.abs(loss / eager[step] - 1) < 1e-5),
  );
});
