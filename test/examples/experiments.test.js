// Each example on a small budget. scripts/record/suites/experiments.py ran the same in PyTorch.
import { expect, test } from 'vitest';
import { assertClose } from '../support/compare.js';
import { recorded } from '../support/recordings.js';
import { runExample } from './support.js';

const [budget, ...recordings] = recorded('experiments');

/** Runs the example, and checks every epoch of every recorded run of it. */
async function runAsRecorded(name, runCount) {
  const result = await runExample(name, budget);
  const runs = recordings.filter(({ file }) => file.startsWith(`${name}-`));
  expect(runs).toHaveLength(runCount);
  for (const { file, epochs } of runs) {
    const rows = result.csv(file);
    for (const column of Object.keys(epochs[0])) {
      const [ours, theirs] = [rows, epochs].map((table) => table.map((row) => row[column]));
      // An accuracy moves by a whole row where two logits all but tie.
      const tolerance = column.endsWith('loss') ? 1e-4 : 2 / budget.rows;
      assertClose(ours, theirs, tolerance, `${file} ${column}`);
    }
  }
  return result;
}

test('gates: a perceptron learns the linear gates only, and a network the rest', async () => {
  const rows = (await runExample('gates')).csv('gates-truth-tables');
  const learnedBy = (kind) =>
    rows
      .filter(({ model, wanted, got }) => model.includes(kind) && wanted === got)
      .map(({ model }) => model.split(',')[0]);
  expect(learnedBy('perceptron')).toEqual(['AND', 'OR', 'NOT']);
  expect(learnedBy('2-2-1')).toEqual(['XOR', 'XNOR']);
});

test('perceptron: it separates the clouds, and stops after its first clean pass', async () => {
  const { csv } = await runExample('perceptron');
  const mistakes = csv('perceptron-two-clouds').map((row) => row.mistakes);
  expect(mistakes.indexOf(0)).toBe(mistakes.length - 1);
  expect(mistakes.length).toBeLessThan(100);
  const updates = mistakes.reduce((a, b) => a + b);
  expect(csv('perceptron-result')).toMatchObject([{ accuracy: 1, updates }]);
});

test("temperature: three fits, a bent ReLU, and the tutorial's printed run", async () => {
  const { csv, last, lines } = await runExample('temperature');
  for (const model of ['Linear', 'Tanh', 'ReLU']) expect(last[model].train_loss).toBeLessThan(2);
  const [linear, , relu] = csv('temperature-distance-from-a-straight-line');
  expect(linear.degrees).toBeLessThan(1e-3);
  expect(relu.degrees).toBeGreaterThan(1);

  const printed = lines.filter((line) => line.startsWith('Epoch'));
  expect(printed).toHaveLength(7 + 11 + 11 + 7);
  const [, training, validation] = printed
    .at(-1)
    .match(/^Epoch 3000, Training loss (\S+), Validation loss (\S+)$/);
  expect(Number(training)).toBeCloseTo(2.4288, 3);
  expect(Number(validation)).toBeCloseTo(6.5621, 3);
});

test('mnist: both paths learn, as in PyTorch', async () => {
  const { last } = await runAsRecorded('mnist', 3);
  for (const scores of Object.values(last)) expect(scores.test_accuracy).toBeGreaterThan(0.7);
});

test('binary: both paths separate the classes', async () => {
  const { csv } = await runExample('binary');
  for (const path of ['manual', 'modules']) {
    const epochs = csv(`binary-${path}-lr-0.00001`);
    expect(epochs).toHaveLength(path === 'manual' ? 20 : 10);
    expect(epochs.at(-1).test_loss).toBeLessThan(0.1);
    expect(epochs.at(-1).test_accuracy).toBe(1);
  }
});

test('regression: only the higher rate comes down to the noise', async () => {
  const { last } = await runExample('regression');
  for (const path of ['manual', 'modules']) {
    expect(last[`${path}, lr 0.001`].test_loss).toBeGreaterThan(0.1);
    expect(last[`${path}, lr 0.03`].test_loss).toBeLessThan(2 * 0.01 ** 2);
  }
});

test('activations: as in PyTorch, with Sigmoid behind', async () => {
  const { Sigmoid, ...others } = (await runAsRecorded('activations', 5)).last;
  for (const scores of Object.values(others))
    expect(scores.test_loss).toBeLessThan(Sigmoid.test_loss);
});

test('architecture: every network learns, and a wider one more', async () => {
  const { last } = await runExample('architecture', budget);
  expect(Object.keys(last)).toContain('784-192 (Hardswish)-96 (LeakyReLU)-10');
  for (const scores of Object.values(last)) expect(scores.test_accuracy).toBeGreaterThan(0.5);
  expect(last['784-192-10'].test_loss).toBeLessThan(last['784-32-10'].test_loss);
});

test('dropout: as in PyTorch, and much of it slows learning', async () => {
  const { last } = await runAsRecorded('dropout', 10);
  for (const path of ['manual', 'modules']) {
    expect(last[`${path}, p 0.6`].train_loss).toBeGreaterThan(last[`${path}, p 0`].train_loss);
  }
});

test('l2: as in PyTorch, and the penalty narrows the gap', async () => {
  const { csv } = await runAsRecorded('l2', 6);
  const gaps = Object.fromEntries(
    csv('l2-test-loss-minus-training-loss').map(({ run, gap }) => [run, gap]),
  );
  for (const path of ['manual', 'modules']) {
    expect(gaps[`${path}, lambda 0.2`]).toBeLessThan(gaps[`${path}, lambda 0`]);
  }
});

test('kfold: as in PyTorch, with a table of ten folds for each task and path', async () => {
  const { csv } = await runAsRecorded('kfold', 20);
  const folds = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 'mean', 'deviation'];
  for (const path of ['manual', 'modules']) {
    const [regression, binary, mnist] = ['regression', 'binary', 'mnist'].map((task) => {
      const table = csv(`kfold-${task}-${path}-held-out-scores`);
      expect(table.map(({ fold }) => fold)).toEqual(folds);
      return table.at(-2);
    });
    expect(csv(`kfold-mnist-${path}-fold-1`).at(-1).train_accuracy).toBeGreaterThan(mnist.accuracy);
    // Predicting the mean would cost the variance of y.
    expect(regression.loss).toBeLessThan(500 * 0.056 ** 2);
    expect(binary.accuracy).toBeGreaterThan(0.9);
    expect(mnist.accuracy).toBeGreaterThan(0.75);
  }
});
