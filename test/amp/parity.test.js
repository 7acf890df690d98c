// The twin of scripts/record/suites/amp.py.
import * as torch from 'typetorch';
import { describe, expect, onTestFinished, test } from 'vitest';
import { assertClose, assertMatches } from '../support/compare.js';
import { decode, recorded } from '../support/recordings.js';
import { labelled, replay } from '../support/replay.js';
import { run } from './support.js';

// As recorded: libtorch keeps a 16-bit partial sum for each thread.
torch.set_num_threads(1);

const casesWith = (key) => recorded('amp').filter((recording) => key in recording);

test.each(labelled(casesWith('result')))('under autocast: %s', (_, recording) => {
  torch.backends.mkldnn.enabled = false;
  onTestFinished(() => (torch.backends.mkldnn.enabled = true));
  torch.autocast('cpu', () => replay(recording));
});

test('a backward pass that is started under autocast is cast', () => {
  torch.manual_seed(0);
  const layer = new torch.nn.Linear(6, 3);
  const loss = layer(torch.randn(4, 6)).square().sum();
  torch.autocast('cpu', () => loss.backward());
  assertMatches(layer.weight.grad, casesWith('backward_inside')[0].backward_inside);
});

describe.each(casesWith('losses'))('a run in $name', (recording) => {
  test("takes PyTorch's steps, and skips the same ones", () => {
    const { losses, scales, state, weights, next_draw } = run(recording);
    expect({ scales, state, next_draw }).toEqual({
      scales: recording.scales,
      state: recording.state,
      next_draw: recording.next_draw,
    });
    // A last bit in float32 can tip a rounding to 16 bits, so this is that dtype's last bit.
    const { eps } = torch.finfo(decode(recording.dtype));
    assertClose(losses, recording.losses, eps);
    assertMatches(weights, recording.weights, 'weights', { float32: eps });
  });

  test('is the same when compiled', () => {
    const [eager, compiled] = [run(recording), run(recording, torch.compile)];
    expect([compiled.scales, compiled.next_draw]).toEqual([eager.scales, eager.next_draw]);
    assertClose(compiled.losses, eager.losses, 1e-6);
  });
});

test('the float16 recordings do overflow, and recover', () => {
  for (const { scales } of casesWith('losses').slice(-2)) {
    const changes = new Set(scales.slice(1).map((scale, step) => Math.sign(scale - scales[step])));
    expect(changes).toEqual(new Set([-1, 0, 1]));
  }
});

test('switched off, mixed precision leaves a compiled step to run as one plan', () => {
  const settings = { optimizer: 'SGD', casts: false };
  const { stats, losses } = run(settings, torch.compile);
  expect(stats.flushes).toEqual({});
  expect(stats.hits).toBeGreaterThan(35);
  assertClose(losses, run(settings).losses, 1e-6);
});

test('a scaler in a compiled float32 step gives what it does eagerly', () => {
  const scaler = { init_scale: 2 ** 126, growth_factor: 2, growth_interval: 3 };
  const settings = { optimizer: 'Adam', casts: false, scaler };
  const [eager, compiled] = [run(settings), run(settings, torch.compile)];
  expect(compiled.scales).toEqual(eager.scales);
  assertClose(compiled.losses, eager.losses, 1e-6);
});
