import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as torch from 'typetorch';
import { cuda } from 'typetorch';
import { device, MIB, ON_GPU, runScript } from '../support.js';

// Each drops 4 GiB or more, in 4 MiB tensors.
const LOOPS = {
  results: `for (let i = 0; i < 1200; i++) torch.empty(2 ** 20, { device });`,
  'graphs dropped without backward, each pinned by a scalar': `
    const w = torch.ones(2, { device, requires_grad: true });
    const step = () => {
      const large = torch.empty(2 ** 20, { device });
      const part = large.narrow(0, 0, 2);
      w.mul(part).sum();
      large.dispose();
      part.dispose();
    };
    for (let i = 0; i < 1200; i++) step();`,
  'tensors that live long enough to grow old': `
    const ring = [];
    for (let i = 0; i < 1200; i++) ring[i % 80] = torch.empty(2 ** 20, { device });`,
};

for (const [name, loop] of Object.entries(LOOPS)) {
  test(`memory stays flat without disposal: ${name}`, () => {
    const { status, stdout, stderr } = runScript(`${loop}
      const onCpu = process.resourceUsage().maxRSS * 1024;
      console.log(device === 'cpu' ? onCpu : torch.cuda.max_memory_allocated(device));`);
    assert.equal(status, 0, stderr);
    assert.ok(Number(stdout) > 0 && Number(stdout) < 1200 * MIB, `the peak was ${stdout}`);
  });
}

test('pinned memory stays flat too', ON_GPU, () => {
  const { stdout, stderr } = runScript(`
    const x = torch.ones(2 ** 20);
    x.pin_memory();
    const before = process.memoryUsage.rss();
    for (let i = 0; i < 300; i++) x.pin_memory();
    console.log(process.resourceUsage().maxRSS * 1024 - before);`);
  assert.ok(Number.parseFloat(stdout) < 400 * MIB, stdout + stderr);
});

const bytes = (count) => torch.empty(count, { dtype: torch.uint8, device });

test('the statistics follow allocations', ON_GPU, () => {
  cuda.empty_cache();
  cuda.reset_peak_memory_stats();
  const before = cuda.memory_allocated();
  (() => bytes(64 * MIB))();
  assert.equal(cuda.memory_allocated(device), before + 64 * MIB);
  assert.ok(cuda.memory_reserved() >= 64 * MIB);
  cuda.empty_cache();
  assert.equal(cuda.memory_stats()['allocated_bytes.all.current'], before);
  assert.equal(cuda.max_memory_allocated(), before + 64 * MIB);
  assert.ok(cuda.memory_reserved() < cuda.max_memory_reserved());
});

/** Runs `body` when a dead tensor, which only a full collection finds, fills all but 48 MiB. */
function amongGarbage(body) {
  cuda.empty_cache();
  const held = [bytes(cuda.mem_get_info()[0] - 48 * MIB)];
  cuda.empty_cache();
  cuda.empty_cache();
  const failures = cuda.memory_stats().num_ooms;
  held.pop();
  const result = body();
  assert.ok(cuda.memory_stats().num_ooms > failures, 'memory did not run out');
  return result;
}

const LARGE = 16 * MIB;

test('when memory runs out, dead tensors are collected and the call goes on', ON_GPU, () => {
  const w = torch.ones(LARGE, { device, requires_grad: true });
  const bias = torch.zeros([], { device, requires_grad: true });
  const forward = () => w.mul(2).max().add(bias);
  // A GPU loads each kernel at its first use, which takes memory too.
  torch.autograd.grad(forward(), [w, bias]);
  torch.rand(1, { device }).add(1).mean().item();

  assert.equal(amongGarbage(forward).item(), 2);
  const loss = forward();
  amongGarbage(() => loss.backward());
  assert.deepEqual([w.grad.sum().item(), bias.grad.item()], [2, 1]);

  const out = torch.empty(0, { device });
  amongGarbage(() => out.resize_(LARGE));
  assert.equal(out.fill_(2).max().item(), 2);

  const draw = () => (cuda.manual_seed(1), torch.rand(LARGE, { device }));
  const drawn = draw();
  assert.ok(amongGarbage(draw).equal(drawn));
});

test('a request that cannot be met is an OutOfMemoryError, and the program goes on', () => {
  assert.throws(() => bytes(2 ** 50), cuda.OutOfMemoryError);
  assert.equal(torch.ones(2, { device }).sum().item(), 2);
});
