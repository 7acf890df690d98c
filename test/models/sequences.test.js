// Runs the examples against scripts/record/suites/sequence_models.py.
import * as torch from 'typetorch';
import { expect, test, vi } from 'vitest';
import { GPT, gpt } from '../../examples/models/gpt.ts';
import { lstm } from '../../examples/models/lstm.ts';
import { runExample, silence } from '../examples/support.js';
import { assertClose } from '../support/compare.js';
import { recorded } from '../support/recordings.js';

const [twins] = recorded('sequence_models');

// Ends each epoch where the twins do.
vi.mock('typetorch/train', async (original) => ({
  ...(await original()),
  *progress(batches) {
    let count = 0;
    for (const batch of batches) {
      yield batch;
      if (++count === twins.steps) return;
    }
  },
}));

test('the forecaster trains as its twin does', () => {
  const printed = silence();
  const { losses, test_loss } = lstm(twins.options);
  assertClose([...losses, test_loss], [...twins.lstm.losses, twins.lstm.test_loss], 1e-4);
  expect(printed[0]).toBe(twins.lstm.text);
});

test("the forecaster's result goes into the report", async () => {
  const { csv } = await runExample('lstm', twins.options);
  const [{ steps, test_loss }] = csv('lstm-result');
  expect(steps).toBe(twins.lstm.losses.length);
  assertClose([test_loss], [twins.lstm.test_loss], 1e-4);
});

test('the GPT trains and samples as its twin does', () => {
  const printed = silence();
  const { losses, samples } = gpt(twins.options);
  assertClose(losses, twins.gpt.losses, 1e-4);
  // Each draw is a chance of a near tie that another processor breaks the other way, so few count.
  expect(samples.slice(0, 3)).toEqual(twins.gpt.samples.slice(0, 3));
  expect(printed[0]).toBe(twins.gpt.text);
});

test('the GPT writes beyond its context', () => {
  const model = new GPT(5, { context: 4, width: 8, heads: 2, layers: 1 });
  expect(model.generate(torch.tensor([[0n]]), 9).shape).toEqual([1, 10]);
});
