// torch.cuda, copies and checkpoints, hooks, and exit.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import * as torch from 'typetorch';
import { cuda } from 'typetorch';
import { device, ON_GPU, runScript } from '../support.js';

test('devices are counted and chosen', ON_GPU, () => {
  const last = cuda.device_count() - 1;
  assert.ok(cuda.is_available() && torch.backends.cuda.is_built());
  assert.equal(cuda.current_device(), 0);
  assert.equal(
    cuda.device(last, () => torch.ones(1).cuda().device.index),
    last,
  );
  assert.throws(() => cuda.device(last, () => assert.fail('inside')), /inside/);
  assert.equal(cuda.current_device(), 0);
  assert.throws(() => torch.ones(1, { device: `cuda:${last + 1}` }), /not available: there .* GPU/);
  assert.throws(() => cuda.set_device(last + 1), /not available/);
  assert.throws(() => cuda.synchronize('cpu'), /expected a CUDA device/);
  assert.throws(() => torch.ones(2, { device }).add(torch.ones(2)), /same device/);
});

test("a GPU's generator is seeded, saved and restored apart from the CPU's", ON_GPU, () => {
  const draw = () => torch.rand(4, { device }).tolist();
  torch.manual_seed(5);
  const first = draw();
  const onCpu = torch.get_rng_state();
  for (const seed of [cuda.manual_seed, cuda.manual_seed_all]) {
    seed(5);
    assert.deepEqual([cuda.initial_seed(), draw()], [5, first]);
  }
  const state = cuda.get_rng_state();
  const second = draw();
  assert.notDeepEqual(second, first);
  cuda.set_rng_state(state);
  assert.deepEqual(draw(), second);
  assert.ok(torch.get_rng_state().equal(onCpu));
  const generator = new torch.Generator(device).manual_seed(5);
  assert.deepEqual(torch.rand(4, { device, generator }).tolist(), first);
});

test('events time the work between them', ON_GPU, () => {
  const [start, end] = [0, 1].map(() => new cuda.Event({ enable_timing: true }));
  assert.throws(() => start.elapsed_time(end), /recorded/);
  const x = torch.ones(256, 256, { device });
  const began = performance.now();
  start.record();
  x.matmul(x);
  end.record();
  end.synchronize();
  const elapsed = start.elapsed_time(end);
  assert.ok(end.query() && elapsed > 0 && elapsed <= performance.now() - began);
  const untimed = new cuda.Event();
  untimed.record();
  cuda.synchronize();
  assert.throws(() => start.elapsed_time(untimed), /enable_timing/);
});

test('pinned memory, and copies that do not block', ON_GPU, () => {
  const { DataLoader, TensorDataset } = torch.utils.data;
  const rows = torch.arange(6);
  assert.ok(!rows.is_pinned() && torch.tensor([1], { pin_memory: true }).is_pinned());
  const dataset = new TensorDataset(rows, rows.to(device));
  const [[pinned, onGpu]] = new DataLoader(dataset, { batch_size: 4, pin_memory: true });
  assert.ok(pinned.is_pinned() && onGpu.is_cuda);
  const back = pinned.to(device, { non_blocking: true }).add(onGpu).to('cpu', null, true);
  cuda.synchronize();
  assert.deepEqual(back.tolist(), [0, 2, 4, 6]);
});

test('a bad row is an error that leaves the device usable', () => {
  const { DataLoader, TensorDataset } = torch.utils.data;
  const dataset = new TensorDataset(torch.arange(3, { device }));
  assert.throws(() => [...new DataLoader(dataset, { sampler: [3] })], torch.IndexError);
  assert.equal(dataset.tensors[0].sum().item(), 3);
});

test('checkpoints keep devices and views, unless map_location moves them', (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'typetorch-'));
  context.after(() => rmSync(folder, { recursive: true }));
  const [path, base] = [join(folder, 'a.pt'), torch.arange(4, { device })];
  torch.save({ base, view: base.get('2:'), onCpu: torch.ones(1) }, path);
  const devicesWith = (map_location) =>
    Object.values(torch.load(path, { map_location })).map((tensor) => tensor.device.type);
  assert.deepEqual(devicesWith(null), [device.type, device.type, 'cpu']);
  assert.deepEqual(devicesWith('cpu'), ['cpu', 'cpu', 'cpu']);
  assert.deepEqual(devicesWith(device), Array(3).fill(device.type));
  const loaded = torch.load(path);
  loaded.base.neg_();
  assert.deepEqual(loaded.view.tolist(), [-2, -3]);
});

test('hooks and custom functions run during backward, and what they throw comes out', () => {
  class Cube extends torch.autograd.Function {
    static forward(ctx, x) {
      ctx.save_for_backward(x);
      return x.pow(3);
    }
    static backward(ctx, grad) {
      return grad.mul(ctx.saved_tensors[0].square().mul(3));
    }
  }
  const x = torch.tensor([1, 2], { requires_grad: true });
  const seen = [];
  const y = x.to(device).mul(1);
  y.register_hook((grad) => (seen.push(grad.device), grad.mul(10)));
  x.register_post_accumulate_grad_hook(({ grad }) => void seen.push(grad.tolist()));
  Cube.apply(y).sum().backward();
  assert.deepEqual(seen, [device, [30, 120]]);

  const z = torch.ones(2, { device, requires_grad: true });
  z.register_hook(() => assert.fail('from the hook'));
  assert.throws(() => z.sum().backward(), /from the hook/);
});

const HOLD = `
  globalThis.w = torch.ones(256, 256, { device, requires_grad: true });
  w.register_hook((grad) => grad);
  w.matmul(w).sum().backward();
  globalThis.graph = w.matmul(w);
  if (w.is_cuda) (globalThis.held = [new torch.cuda.Event(), torch.ones(9).pin_memory()])[0].record();`;
const WORKER = JSON.stringify(`import('typetorch').then((torch) => {
  const device = '${device}';
  ${HOLD}
  process.stdout.write('busy');
  setImmediate(() => { for (;;) w.matmul(w); });
})`);

for (const [ending, source, status] of [
  ['its end', HOLD, 0],
  ['process.exit', `${HOLD} process.exit(3);`, 3],
  ['an uncaught error', `${HOLD} throw new Error('planned');`, 1],
  [
    "a busy worker's termination",
    `import { Worker } from 'node:worker_threads';
     const worker = new Worker(${WORKER}, { eval: true, stdout: true, execArgv: [] });
     worker.stdout.once('data', () => worker.terminate());`,
    0,
  ],
]) {
  test(`a process that holds tensors exits cleanly at ${ending}`, () => {
    const run = runScript(source);
    assert.equal(run.status, status, run.stderr);
    if (status !== 1) assert.equal(run.stderr, '');
  });
}
