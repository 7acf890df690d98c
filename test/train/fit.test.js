import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as torch from 'typetorch';
import { nn, optim } from 'typetorch';
import { accuracy, evaluate, fit, History, NonFiniteLossError } from 'typetorch/train';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { assertClose } from '../support/compare.js';
import { ROOT, runScript, scratchFolder } from '../support/process.js';
import { problem, scripted, weightsOf } from './support.js';

test('fit takes the steps of a hand-written loop, and weighs batches by their rows', () => {
  const byHand = problem();
  const losses = [1, 2, 3].map(() => {
    let sum = 0;
    for (const [x, y] of byHand.loader) {
      const loss = byHand.options.loss_fn(byHand.model(x), y);
      byHand.optimizer.zero_grad();
      loss.backward();
      byHand.optimizer.step();
      sum += loss.item() * y.length;
    }
    return sum / 43;
  });
  const { model, loader, options } = problem();
  const history = fit(model.eval(), loader, { ...options, epochs: 3 });
  expect(weightsOf(model)).toEqual(weightsOf(byHand.model));
  expect(history.column('loss')).toEqual(losses);
  expect(model.training).toBe(false);
});

test('validation sets and metrics name the columns', () => {
  const { x, y, model, loader, options } = problem();
  const metrics = { accuracy };
  const history = fit(model, loader, { ...options, epochs: 20, metrics, validation: [[x, y]] });
  expect(history.columns).toEqual(['epoch', 'loss', 'accuracy', 'val_loss', 'val_accuracy', 'lr']);
  expect(history.last.val_accuracy).toBeGreaterThan(0.9);
  expect(history.last.val_loss).toBe(evaluate(model, [[x, y]], options.loss_fn).loss);

  const validation = { seen: loader, test: [[x, y]] };
  expect(fit(model, loader, { ...options, validation }).columns).toEqual([
    'epoch',
    'loss',
    'seen_loss',
    'test_loss',
    'lr',
  ]);
});

test('callbacks run in order, may change the gradients, and may stop the run', () => {
  const { x, y, model, options } = problem();
  const before = weightsOf(model);
  const events = [];
  const callback = {
    on_gradients: () => model.zero_grad(),
    on_step_end: ({ epoch, step, loss }) =>
      events.push(`${epoch}.${step} ${torch.is_tensor(loss)}`),
    on_epoch_end: ({ epoch, stop }) => events.push(`end ${epoch}`) && epoch === 2 && stop(),
  };
  const history = fit(
    model,
    [
      [x, y],
      [x, y],
    ],
    { ...options, epochs: 9, callbacks: [callback] },
  );
  expect(events).toEqual(['1.1 true', '1.2 true', 'end 1', '2.1 true', '2.2 true', 'end 2']);
  expect(history.length).toBe(2);
  expect(weightsOf(model)).toEqual(before);
});

test('a model of several inputs trains, even inside no_grad', () => {
  class Product extends nn.Module {
    scale = new nn.Parameter(torch.zeros(1));
    forward(a, b) {
      return a.mul(b).mul(this.scale);
    }
  }
  const model = new Product();
  const options = {
    loss_fn: new nn.MSELoss(),
    optimizer: new optim.SGD(model.parameters(), 0.5),
    progress: false,
  };
  torch.no_grad(() => fit(model, [[torch.ones(2), torch.ones(2), torch.full([2], 3)]], options));
  expect(model.scale.item()).toBe(3);
});

test('losses are read from the device many at a time', () => {
  const { x, y, model, options } = problem();
  const reads = ['item', 'tolist'].map((name) => vi.spyOn(torch.Tensor.prototype, name));
  onTestFinished(() => vi.restoreAllMocks());
  fit(model, Array(200).fill([x, y]), { ...options, metrics: { accuracy } });
  expect(reads.flatMap(({ mock }) => mock.calls).length).toBeLessThanOrEqual(10);
});

describe('early stopping', () => {
  function run(values, early_stopping) {
    const { model, loader, options } = problem();
    const weights = [];
    const callbacks = [scripted(values), { on_epoch_end: () => weights.push(weightsOf(model)) }];
    const { length } = fit(model, loader, {
      ...options,
      epochs: values.length,
      monitor: 'score',
      early_stopping,
      callbacks,
    });
    return { length, keptEpoch: 1 + weights.map(String).indexOf(String(weightsOf(model))) };
  }

  test.each([
    [[3, 2, 2.5, 2, 1, 0], { mode: 'min', patience: 2 }, 4, 2],
    [[3, 2, 2.5, 2, 1, 0], { mode: 'min', patience: 2, restore_best: false }, 4, 4],
    [[1, 1.05, 1.09, 5], { mode: 'max', patience: 2, min_delta: 0.1 }, 3, 1],
    [[1, NaN, 0, 4], { mode: 'min' }, 4, 3],
  ])('scores %j with %j', (values, options, length, keptEpoch) => {
    expect(run(values, options)).toEqual({ length, keptEpoch });
  });

  test('it watches the validation loss unless told otherwise', () => {
    const { x, y, model, loader, options } = problem();
    const validation = [[x, y.add(1).remainder(3)]];
    const history = fit(model, loader, { ...options, epochs: 50, validation, early_stopping: {} });
    expect(history.length).toBeLessThan(10);
    expect(evaluate(model, validation, options.loss_fn).loss).toBe(
      Math.min(...history.column('val_loss')),
    );
  });
});

test.each([1, 50, 51, 120])('a NaN at step %i is reported with its epoch and step', (bad) => {
  const { x, y, model, options } = problem();
  let epoch = 0;
  const batches = {
    *[Symbol.iterator]() {
      epoch++;
      for (let step = 1; step <= 120; step++)
        yield [epoch === 2 && step === bad ? x.mul(NaN) : x, y];
    },
  };
  let error;
  try {
    fit(model, batches, { ...options, epochs: 3 });
  } catch (thrown) {
    error = thrown;
  }
  expect(error).toBeInstanceOf(NonFiniteLossError);
  expect(error).toMatchObject({ epoch: 2, step: bad, history: { length: 1 } });
  expect(error.message).toMatch(
    new RegExp(`NaN at epoch 2, step ${bad}\\. Likely causes:[^]*learning rate`),
  );
});

test.each([
  [{ epoch: 3 }, /unknown option 'epoch'; did you mean 'epochs'/],
  [{ epochs: 0 }, /epochs must be at least 1/],
  [{ optimizer: undefined }, /missing argument 'optimizer'/],
  [{ optimizer: {} }, /optimizer must be an optim.Optimizer/],
  [{ loss_fn: 'mse' }, /'loss_fn' must be a function/],
  [{ metrics: [accuracy] }, /metrics must be an object/],
  [{ metrics: { loss: accuracy } }, /cannot be named 'loss'/],
  [{ validation: 0.2 }, /expected a DataLoader or other iterable of batches, not 0.2/],
  [{ callbacks: [() => {}] }, /a callback must be an object/],
  [{ callbacks: [{ on_epoch_edn() {} }] }, /did you mean 'on_epoch_end'/],
  [{ callbacks: [{ async on_epoch_end() {} }] }, /must be synchronous/],
  [{ early_stopping: { patience: 0 } }, /patience of at least 1/],
  [{ early_stopping: {}, monitor: 'accuracy' }, /on 'accuracy' needs a mode/],
  [{ history: [] }, /new, empty History/],
])('bad options are refused before a step is taken: %#', (bad, message) => {
  const { model, loader, options } = problem();
  const before = weightsOf(model);
  expect(() => fit(model, loader, { ...options, ...bad })).toThrow(message);
  expect(weightsOf(model)).toEqual(before);
});

test('faults that only show in a run are explained', () => {
  const { x, y, model, loader, options } = problem();
  const fitting = (batches, more) => () => fit(model, batches, { ...options, ...more });
  expect(fitting([[x, y]].values(), { epochs: 2 })).toThrow(
    /an iterator that an earlier pass used up/,
  );
  expect(fitting([x, y])).toThrow(/a batch must be \[input, target\] tensors, not a Tensor/);
  expect(fitting(loader, { metrics: { wide: (output) => output } })).toThrow(
    /'wide' must be one number/,
  );
  expect(fitting(loader, { early_stopping: {}, monitor: 'val_loss' })).toThrow(
    /no 'val_loss' to monitor, only \[loss\]/,
  );
  expect(() => fit((input) => input, loader, options)).toThrow(/the model must be an nn.Module/);
});

const SET_UP = `
  import { fit, History } from 'typetorch/train';
  import { problem } from './test/train/support.js';
  const { model, loader, options } = problem();`;

test('progress is plain lines off a terminal, and redrawn in place on one', async () => {
  const { stderr } = await runScript(`${SET_UP}
    fit(model, loader, { ...options, epochs: 2, progress: true, label: 'net' });
    process.stderr.isTTY = true;
    fit(model, loader, { ...options, progress: true });`);
  const [first, second, onTerminal] = stderr.split('\n');
  expect(first).toMatch(/^net, epoch 1\/2 \[#{24}\] 6\/6 [\d.]+ s {2}loss [\d.]+$/);
  expect(second).toMatch(/^net, epoch 2\/2 /);
  expect(onTerminal).toMatch(/^\repoch 1\/1 /);
});

test('signal listeners are back after the run', () => {
  const { model, loader, options } = problem();
  const listener = () => {};
  process.on('SIGINT', listener);
  onTestFinished(() => process.off('SIGINT', listener));
  fit(model, loader, options);
  expect(process.listeners('SIGINT')).toContain(listener);
});

test.skipIf(process.platform === 'win32')(
  'SIGINT ends an endless epoch despite a listener, and earlier epochs are on disk',
  async () => {
    const path = join(scratchFolder(), 'history.csv');
    const source = `${SET_UP}
    process.on('SIGINT', () => {});
    let epoch = 0;
    const batches = {
      *[Symbol.iterator]() {
        if (++epoch === 4) console.log('endless');
        do yield* loader; while (epoch === 4);
      },
    };
    fit(model, batches, { ...options, epochs: 9, history: new History(process.argv[1]) });`;
    const child = spawn(process.execPath, ['--input-type=module', '--eval', source, path], {
      cwd: ROOT,
    });
    onTestFinished(() => child.kill('SIGKILL'));
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
    expect(readFileSync(path, 'utf8')).toMatch(/^epoch,loss,lr\n1,.+\n2,.+\n3,.+\n$/);
  },
);

test('fit returns the history that it is given', () => {
  const { model, loader, options } = problem();
  const history = new History();
  expect(fit(model, loader, { ...options, history })).toBe(history);
  expect(() => fit(model, loader, { ...options, history })).toThrow(/new, empty History/);
});

describe('compiling', () => {
  function train(batchCount, more = {}, rowsOf = () => 8) {
    const { x, y, model, options } = problem();
    const batches = Array.from({ length: batchCount }, (_, i) => [
      x.get(`:${rowsOf(i)}`),
      y.get(`:${rowsOf(i)}`),
    ]);
    let compiledSteps = 0;
    const probe = torch.compile(() => {});
    // A compiled function that is called by another is part of it, and counts nothing itself.
    model.register_forward_hook(() => {
      const before = probe.stats.misses;
      probe();
      if (probe.stats.misses === before) compiledSteps++;
    });
    const optimizer = new optim.SGD(model.parameters(), { lr: 0.01, momentum: 0.5 });
    const history = fit(model, batches, { ...options, optimizer, metrics: { accuracy }, ...more });
    return { compiledSteps, history, weights: weightsOf(model).flat(2) };
  }

  test('is the default for long epochs, and gives the scores of eager steps', () => {
    const [compiled, eager] = [{}, { compile: false }].map((more) =>
      train(100, { epochs: 2, ...more }),
    );
    expect([compiled.compiledSteps, eager.compiledSteps]).toEqual([200, 0]);
    assertClose(compiled.weights, eager.weights, 1e-5);
    assertClose(compiled.history.column('loss'), eager.history.column('loss'), 1e-5);
    expect(compiled.history.column('accuracy')).toEqual(eager.history.column('accuracy'));
  });

  test('short epochs are eager unless it is asked for', () => {
    expect([train(99).compiledSteps, train(5, { compile: true }).compiledSteps]).toEqual([0, 5]);
  });

  test('ends when the steps do not repeat', () => {
    expect(train(200, {}, (i) => 1 + (i % 43)).compiledSteps).toBeLessThan(12);
  });
});
