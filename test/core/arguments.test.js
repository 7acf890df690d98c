import * as torch from 'typetorch';
import { nn, optim } from 'typetorch';
import { expect, test } from 'vitest';
import { runScript } from '../support/process.js';

const x = torch.ones(2, 3);
const { IndexError, RuntimeError, ValueError } = torch;

test.each([
  [() => x.matmul(x), RuntimeError, /^matmul\(\): .*2x3 and 2x3/],
  [() => new nn.Linear(4, 2)(x), RuntimeError, /^linear\(\): .*2x3 and 4x2/],
  [() => x.mm(x.T.double()), RuntimeError, /^mm\(\): .*dtype/],
  [() => x.sum(2), IndexError, /^sum\(\): Dimension out of range/],
  [() => x.to('gpu'), RuntimeError, /^to\(\): .*gpu/],
  [
    () => torch.ones(1, { device: 'xla' }),
    RuntimeError,
    /^ones\(\): device 'xla' is not available/,
  ],
  [() => x.add(x.to('meta')), RuntimeError, /^add\(\): .*device/],
  [
    () => x.sum({ dim: 1, keep_dim: true }),
    TypeError,
    "sum(): unknown option 'keep_dim'; did you mean 'keepdim'?",
  ],
  [() => new optim.SGD([x], { weightDecay: 1 }), TypeError, "did you mean 'weight_decay'?"],
  [() => x.sum(1, 1), TypeError, "argument 'keepdim' must be a boolean, not 1"],
  [() => x.sum(1, { dim: 1 }), TypeError, "argument 'dim' was given twice"],
  [() => x.view(1.5, 4), TypeError, /^view\(\): argument 'size' must be an array of integers/],
  [() => x.narrow(0), TypeError, "narrow(): missing argument 'start'"],
  [() => x.neg(1), TypeError, 'neg(): takes at most 0 arguments'],
  [
    () => x.mul([1, 2, 3]),
    TypeError,
    "mul(): argument 'other' must be a Tensor or a number, not [1, 2, 3]",
  ],
  [() => torch.relu(null), TypeError, "relu(): argument 'input' must be a Tensor, not null"],
  [() => torch.relu(Object.create(x)), TypeError, 'must be a Tensor'],
  [() => torch.relu(new Proxy(x, {})), TypeError, 'must be a Tensor'],
  [() => torch.cat(Object.assign(new Array(2), [x])), TypeError, 'array of Tensors'],
  [() => x.neg.call({}), TypeError, /^neg\(\): expected a Tensor/],
  [() => x.add(2n ** 64n), ValueError, 'does not fit in an int64'],
  [() => torch.zeros(-1), RuntimeError, /^zeros\(\): .*negative/],
  [() => new nn.MSELoss({ reduction: 'avg' }), ValueError, "one of 'none', 'mean', 'sum'"],
  [() => new nn.Dropout(1.5), ValueError, 'between 0 and 1'],
  [() => new nn.BCELoss()(x, x.get(0)), ValueError, 'target size'],
  [
    () => new nn.CrossEntropyLoss()(x, torch.tensor([0n, 3n])),
    IndexError,
    /^cross_entropy\(\): Target 3/,
  ],
  [() => new torch.Tensor(0), TypeError, 'use torch.tensor'],
  [() => x + x, TypeError, 'a.add(b)'],
  [() => x < 1, TypeError, 'a.lt(b)'],
  [() => torch.set_num_threads(1e6), ValueError, 'threads'],
])('%s throws', (call, ErrorClass, message) => {
  expect(call).toThrow(ErrorClass);
  expect(call).toThrow(message);
});

test("an error has the user's stack and no C++ one", () => {
  const net = new nn.Sequential(new nn.Linear(4, 2));
  function usersFunction() {
    try {
      net(x);
    } catch (error) {
      return error;
    }
  }
  expect(usersFunction().stack).toContain('usersFunction');
  expect(usersFunction().stack).not.toMatch(/frame #|\.so\b/);
});

test('a getter that disposes of an argument does no harm', () => {
  const victim = torch.ones(2);
  let reads = 0;
  const list = Object.defineProperty([victim], 1, {
    get: () => (++reads > 1 && victim.dispose(), torch.ones(2)),
  });
  expect(() => torch.cat(list)).toThrow('a getter used tensors');
});

test('lists of any length cross in both directions', () => {
  const parts = torch.arange(5000).unbind();
  expect(torch.stack(parts).tolist()).toEqual([...parts.keys()]);
});

test("results have Python's identities and field names", () => {
  const result = x.max(1);
  const [values, indices] = result;
  expect([result.values === values, result.indices === indices]).toEqual([true, true]);
  expect([x.add_(0) === x, x.to('cpu') === x, x.to({ copy: true }) === x]).toEqual([
    true,
    true,
    false,
  ]);
  expect(torch.result_type(x, 1)).toBe(torch.float32);
});

test('warnings are emitted once for each message', async () => {
  const { status, stderr } = await runScript(`
    for (let i = 0; i < 3; i++) {
      new nn.MSELoss()(torch.ones(4, 1), torch.ones(4));
      torch.ones(1).std();
    }`);
  expect(status).toBe(0);
  expect(stderr.match(/UserWarning: .*/g)).toEqual([
    expect.stringContaining(
      'target size (torch.Size([4])) is different to the input size (torch.Size([4, 1]))',
    ),
    expect.stringContaining('degrees of freedom'),
  ]);
});
