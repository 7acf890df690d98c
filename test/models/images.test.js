// Runs the examples against scripts/record/suites/image_models.py.
import { beforeEach, expect, test, vi } from 'vitest';
import { cnn } from '../../examples/models/cnn.ts';
import { vae } from '../../examples/models/vae.ts';
import { assertClose, assertMatches } from '../support/compare.js';
import { recorded } from '../support/recordings.js';

const [twins] = recorded('image_models');

// Ends each epoch where the twins do.
vi.mock('typetorch/train', () => ({
  *progress(batches) {
    let count = 0;
    for (const batch of batches) {
      yield batch;
      if (++count === twins.steps) return;
    }
  },
}));

let printed;
beforeEach(() => {
  printed = [];
  vi.spyOn(console, 'log').mockImplementation((line) => printed.push(String(line)));
});

test('the convolutional classifier trains as its twin does', () => {
  const { losses, accuracy } = cnn(twins.options);
  assertClose(losses, twins.cnn.losses, 1e-4);
  // An image whose two best classes nearly tie may go either way: this allows 5 of the 10,000.
  expect(accuracy).toBeCloseTo(twins.cnn.accuracy, 3);
  expect(printed.at(-1)).toBe(`cnn, epoch 2: test accuracy ${(100 * accuracy).toFixed(2)}%`);
});

test('the autoencoder trains and samples as its twin does', () => {
  const { losses, test_loss, samples } = vae(twins.options);
  assertClose([...losses, test_loss], [...twins.vae.losses, twins.vae.test_loss], 1e-4);
  assertMatches(samples, twins.vae.samples, 'samples', { float32: 1e-4 });
  expect(printed.at(-1)).toMatch(/^([ .:*#]{84}\n?){14}$/);
});
