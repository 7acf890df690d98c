import { expect, test } from 'vitest';
import { runNode } from '../support/process.js';

const PRELUDE = `
  const { on, once } = require('node:events');
  const { Worker } = require('node:worker_threads');
  /** Resolves, once the worker has taken a step, with the worker and a promise of its losses. */
  async function start(workerData) {
    const worker = new Worker('./test/stress/trainer.js', { workerData });
    const messages = on(worker, 'message');
    await messages.next();
    return { worker, losses: messages.next().then(({ value }) => value[0]) };
  }
  /** Runs a function of \`torch\` in a new worker. */
  async function inWorker(work) {
    const source = \`import('typetorch').then(\${work}).then((result) => require('node:worker_threads').parentPort.postMessage(result))\`;
    return (await once(new Worker(source, { eval: true }), 'message'))[0];
  }`;

/** What the script returns. It must end with status 0, and write nothing to stderr. */
async function quietly(body) {
  const source = `${PRELUDE}\n(async () => { ${body} })().then((result) => console.log(JSON.stringify(result)));`;
  const { status, stdout, stderr } = await runNode(['--eval', source], {
    env: { OMP_NUM_THREADS: '2', OMP_WAIT_POLICY: 'passive' },
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout && JSON.parse(stdout);
}

test('workers train as the main thread would, while others start and are terminated', async () => {
  const { alone, together, held } = await quietly(`
    const torch = await import('typetorch');
    const { train } = await import('./test/stress/trainer.js');
    const alone = [1, 2].map((seed) => train({ seed, steps: 300 }));
    const held = torch.arange(1000);
    const [doomed, first] = await Promise.all([start({ seed: 9 }), start({ seed: 1, steps: 300 })]);
    await doomed.worker.terminate();
    const other = await start({ seed: 8 });
    const second = await start({ seed: 2, steps: 300 });
    const together = [await first.losses, await second.losses];
    await other.worker.terminate();
    return { alone, together, held: held.sum().item() };`);
  expect(together).toEqual(alone);
  expect(held).toBe(499_500);
});

test("a worker's compiled plans draw from its own generator", async () => {
  const { eager, compiled } = await quietly(`
    await import('typetorch');
    return inWorker((torch) => {
      const drop = () => torch.nn.functional.dropout(torch.ones(32));
      const masks = (draw) => (torch.manual_seed(1), [0, 1, 2].map(() => draw().tolist()));
      return { eager: masks(drop), compiled: masks(torch.compile(drop)) };
    });`);
  expect(compiled).toEqual(eager);
});

test('a worker has its own generator, grad mode and thread count', async () => {
  const { before, inside, after } = await quietly(`
    const torch = await import('typetorch');
    const state = () => [torch.initial_seed(), torch.get_rng_state().sum().item(), torch.is_grad_enabled(), torch.get_num_threads()];
    torch.manual_seed(5);
    const before = state();
    const inside = await inWorker((torch) => {
      const fresh = torch.initial_seed() !== 5;
      torch.manual_seed(6);
      torch.rand(1000).bernoulli().multinomial(2);
      torch.set_grad_enabled(false);
      torch.set_num_threads(1);
      return [fresh, torch.initial_seed(), torch.get_num_threads()];
    });
    return { before, inside, after: state() };`);
  expect(inside).toEqual([true, 6, 1]);
  expect(after).toEqual(before);
});

test('the library can be loaded after the only worker that used it has ended', async () => {
  const sums = await quietly(`
    const sums = [];
    for (let i = 0; i < 3; i++) {
      const { worker } = await start({ seed: i });
      await worker.terminate();
      sums.push(await inWorker((torch) => torch.ones(2 ** 20).sum().item()));
    }
    return [...sums, (await import('typetorch')).ones(2 ** 20).sum().item()];`);
  expect(sums).toEqual(Array(4).fill(2 ** 20));
});

test.each([
  ['throws errors', 'try { torch.ones(2).view(3); } catch {}'],
  ['is in inference mode', 'torch.inference_mode(() => { for (;;) torch.ones(9).neg(); });'],
  ['reads large results', 'torch.ones(2000).unbind();'],
])('a worker can be terminated while it %s', async (_, step) => {
  const source = `import('typetorch').then((torch) => {
    require('node:worker_threads').parentPort.postMessage(0);
    for (;;) { ${step} }
  })`;
  const codes = await quietly(`
    const codes = [];
    for (let delay = 5; delay < 30; delay += 5) {
      const worker = new Worker(${JSON.stringify(source)}, { eval: true });
      await once(worker, 'message');
      await new Promise((resolve) => setTimeout(resolve, delay));
      codes.push(await worker.terminate());
    }
    return codes;`);
  expect(codes).toEqual([1, 1, 1, 1, 1]);
});

test.each([
  ['process.exit', 'process.exit(0);'],
  ['process.exit inside no_grad', 'torch.no_grad(() => process.exit(0));'],
  ['its end', 'busy.forEach(({ worker }) => worker.unref()); return null;'],
])('the process leaves quietly by %s, while workers are busy', async (_, leave) => {
  await quietly(`
    const torch = await import('typetorch');
    globalThis.graph = torch.ones(2 ** 20, { requires_grad: true }).exp().sum();
    const busy = await Promise.all([start({ seed: 1 }), start({ seed: 2 })]);
    ${leave}`);
});
