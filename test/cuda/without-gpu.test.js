import * as torch from 'typetorch';
import { backends, cuda, nn, optim } from 'typetorch';
import { describe, expect, onTestFinished, test } from 'vitest';
import { native } from '../../dist/core/dispatch.js';
import { runNode, runScript } from '../support/process.js';

const REMEDY = backends.cuda.is_built() ? /finds no GPU.*nvidia-smi/ : /typetorch setup --cuda/;

describe.skipIf(cuda.is_available())('without a GPU', () => {
  test.each([
    () => torch.ones(1, { device: 'cuda' }),
    () => torch.ones(1).cuda(),
    () => new nn.Linear(1, 1).to('cuda:1'),
    () => new torch.Generator('cuda'),
    () => new cuda.Event(),
    () => cuda.set_device(0),
    cuda.synchronize,
    cuda.current_device,
    cuda.mem_get_info,
  ])('asking for one says how to get it: %s', (ask) => expect(() => ask()).toThrow(REMEDY));

  test('what Python lets pass does no harm', () => {
    cuda.manual_seed(1);
    cuda.manual_seed_all(1);
    cuda.empty_cache();
    expect([cuda.device_count(), cuda.memory_allocated(), cuda.memory_stats()]).toEqual([0, 0, {}]);
  });

  test('mixed precision for CUDA is switched off, with a warning', async () => {
    const { stdout, stderr } = await runScript(`
      console.log(torch.autocast('cuda', torch.is_autocast_enabled), new torch.amp.GradScaler().is_enabled());`);
    expect(stdout).toBe('false false\n');
    const warnings = stderr.split('\n').filter((line) => line.includes('switched off'));
    expect(warnings).toEqual(Array(2).fill(expect.stringMatching(REMEDY)));
  });

  test('test:cuda fails, and says why', async () => {
    const run = await runNode(['--import=tsx', 'scripts/cuda/main.ts']);
    expect(run).toMatchObject({ status: 1, stderr: expect.stringMatching(REMEDY) });
  });
});

test('a bad device is refused', () => {
  expect(() => cuda.set_device()).toThrow(TypeError);
  expect(() => cuda.set_device(-1)).toThrow('cannot be negative');
  expect(() => cuda.memory_allocated(0.5)).toThrow(TypeError);
  expect(() => cuda.synchronize('cpu')).toThrow("expected a CUDA device, not 'cpu'");
});

test('the switches are read back, and checked', () => {
  const { matmul } = backends.cuda;
  expect({ ...matmul }).toEqual({ allow_tf32: false });
  onTestFinished(() => torch.set_float32_matmul_precision('highest'));
  matmul.allow_tf32 = true;
  expect(torch.get_float32_matmul_precision()).toBe('high');
  torch.set_float32_matmul_precision('highest');
  expect(matmul.allow_tf32).toBe(false);

  const usual = { enabled: true, allow_tf32: true, benchmark: false, deterministic: false };
  for (const [name, value] of Object.entries(usual)) {
    backends.cudnn[name] = !value;
    expect({ ...backends.cudnn }).toMatchObject({ ...usual, [name]: !value });
    backends.cudnn[name] = value;
  }
  expect(() => (backends.cudnn.benchmark = 1)).toThrow(TypeError);
  expect(() => (backends.cudnn.benchmarks = true)).toThrow(TypeError);
  expect(() => torch.set_float32_matmul_precision('low')).toThrow("'highest', 'high', 'medium'");
});

test('an operator that this libtorch lacks is a clear error on use', () => {
  const missing = native('aten::of_a_later_release', 'later');
  expect(missing).toThrow(torch.NotImplementedError);
  expect(missing).toThrow(/^later\(\): libtorch 2\.\d+\.\d+ has no operator aten::of_a_later/);
});

test('a training step on the meta device leaves everything there', () => {
  const layers = [new nn.Linear(4, 8), new nn.Tanh(), new nn.Linear(8, 3)];
  const net = new nn.Sequential(...layers).to('meta');
  const optimizer = new optim.AdamW(net.parameters());
  const output = net(torch.ones(5, 4).to('meta'));
  output.square().mean().backward();
  optimizer.step();
  const made = [
    output,
    ...net.parameters().flatMap((one) => [one, one.grad, optimizer.state.get(one).exp_avg]),
  ];
  expect(output.shape).toEqual([5, 3]);
  expect(new Set(made.map(({ device }) => device.type))).toEqual(new Set(['meta']));
});
