import * as torch from 'typetorch';
import { autocast, bfloat16, float16, float32, nn } from 'typetorch';
import { expect, test } from 'vitest';
import { runScript } from '../support/process.js';

const eye = torch.eye(2);
const dtypeNow = () => eye.mm(eye).dtype;

test('blocks nest, inherit their dtype, and restore what was there', () => {
  const seen = [];
  const look = () => seen.push([dtypeNow(), torch.is_autocast_enabled('cpu')]);
  autocast('cpu', { dtype: float16 }, () => {
    autocast('cpu', { enabled: false }, () => {
      look();
      autocast('cpu', look);
    });
    autocast('cpu', { dtype: bfloat16 }, look);
    torch.inference_mode(look);
  });
  look();
  expect(seen).toEqual([
    [float32, false],
    [float16, true],
    [bfloat16, true],
    [float16, true],
    [float32, false],
  ]);
  expect(['cpu', 'cuda'].map((type) => torch.get_autocast_dtype(type))).toEqual([
    bfloat16,
    float16,
  ]);
});

test('a throw ends the block', () => {
  expect(() => autocast('cpu', () => eye.mm(torch.ones(3, 3)))).toThrow('cannot be multiplied');
  expect([dtypeNow(), torch.is_autocast_enabled('cpu')]).toEqual([float32, false]);
});

test('a weight is cast once in the outermost block, and afresh in the next', () => {
  const weight = torch.ones(1, 1, { requires_grad: true });
  const readThenChange = () => {
    const value = nn.functional.linear(torch.ones(1, 1), weight).item();
    torch.no_grad(() => weight.add_(1));
    return value;
  };
  const twice = () => [autocast('cpu', readThenChange), readThenChange()];
  expect(autocast('cpu', twice)).toEqual([1, 1]);
  expect(autocast('cpu', { cache_enabled: false }, twice)).toEqual([3, 4]);
  expect(() => autocast('cpu', () => readThenChange().no.such)).toThrow(TypeError);
  const cleared = () => [readThenChange(), torch.clear_autocast_cache() ?? readThenChange()];
  expect(autocast('cpu', cleared)).toEqual([6, 7]);
});

test('bad arguments are refused before anything runs', () => {
  const body = () => expect.unreachable();
  expect(() => autocast('gpu', body)).toThrow("'cpu', 'cuda'");
  expect(() => autocast('cpu', { dtype: float32 }, body)).toThrow(torch.ValueError);
  expect(() => autocast('cpu', { dtyp: float16 }, body)).toThrow("'dtype'");
  expect(() => autocast('cpu', { dtype: float16 })).toThrow('expected a function');
  expect(() => autocast('cpu', async () => {})).toThrow('must be synchronous');
  expect(dtypeNow()).toBe(float32);
});

test('a compiled function follows the mode, outside it and inside', () => {
  const body = (x) => {
    const before = x.mm(x);
    const cast = autocast('cpu', () => [
      before.mm(x),
      autocast('cpu', { enabled: false }, () => before.float().mm(x)),
    ]);
    return [before, ...cast, x.mm(x).add(cast[0])];
  };
  const compiled = torch.compile(body);
  for (const enabled of [false, false, false, true, true, false]) {
    const x = torch.randn(3, 3);
    const outcome = (callee) =>
      autocast('cpu', { enabled }, () => callee(x)).map((one) => [one.dtype, one.tolist()]);
    expect(outcome(compiled)).toEqual(outcome(body));
  }
});

test('an error in work that was put off does not leave the mode on', () => {
  const pick = torch.compile((index) =>
    autocast('cpu', () => autocast('cpu', { enabled: false }, () => eye.index_select(0, index))),
  );
  for (let call = 0; call < 3; call++) pick(torch.tensor([1n]));
  expect(() => pick(torch.tensor([9n]))).toThrow('out of range');
  expect(dtypeNow()).toBe(float32);
});

test('each thread has its own mode', async () => {
  const { stdout, stderr } = await runScript(`
    import { Worker } from 'node:worker_threads';
    const cells = new Int32Array(new SharedArrayBuffer(12));
    const bytesNow = (torch) => torch.eye(2).mm(torch.eye(2)).itemsize;
    new Worker(\`import('typetorch').then((torch) => {
      const { workerData: cells } = require('node:worker_threads');
      Atomics.wait(cells, 0, 0);
      const outside = (\${bytesNow})(torch);
      torch.autocast('cpu', () => {
        Atomics.store(cells, 1, 10 * outside + (\${bytesNow})(torch));
        Atomics.notify(cells, 1);
        Atomics.wait(cells, 2, 0);
      });
    })\`, { eval: true, workerData: cells, execArgv: [] });
    await new Promise((resolve) => setTimeout(resolve));
    const signal = (index) => (Atomics.store(cells, index, 1), Atomics.notify(cells, index));
    torch.autocast('cpu', () => (signal(0), Atomics.wait(cells, 1, 0)));
    console.log(cells[1], bytesNow(torch));
    signal(2);`);
  expect({ stdout, stderr }).toEqual({ stdout: '42 4\n', stderr: '' });
});
