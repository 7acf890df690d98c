import * as torch from 'typetorch';
import { expect, test } from 'vitest';
import { assertMatches } from '../support/compare.js';
import { decode, recorded } from '../support/recordings.js';
import { replayGradients } from '../support/replay.js';

const asText = (index) =>
  index?.$ === 'slice' ? index.bounds.map((bound) => bound ?? '').join(':') : decode(index);

test.each(recorded('indexing'))('index %#', (recording) => {
  const [x, index] = decode([recording.x, recording.index]);
  const result = x.get(...index);
  assertMatches(result, recording.result);
  assertMatches(x.get(...recording.index.map(asText)), recording.result);
  replayGradients(recording, result, [x]);

  for (const [value, written] of recording.writes) {
    const target = x.detach().clone();
    target.set(index, decode(value));
    assertMatches(target, written);
  }

  if (result.numel() === 0) return;
  const base = x.detach().clone();
  base.get(...index).zero_();
  expect(!torch.equal(base, x)).toBe(recording.is_view);
});
