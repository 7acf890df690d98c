// Replays scripts/record/suites/distributions.py.
import { inspect } from 'node:util';
import * as torch from 'typetorch';
import { expect, test } from 'vitest';
import { assertMatches } from '../support/compare.js';
import { decode, recorded } from '../support/recordings.js';
import { differentiable, replayGradients } from '../support/replay.js';

const having = (key) => recorded('distributions').filter((recording) => key in recording);

function build([name, options]) {
  const base = options.base_distribution && { base_distribution: build(options.base_distribution) };
  return new torch.distributions[name]({ ...options, ...base });
}

function assertOutcome(recording, inputs, action) {
  if (recording.error) return expect(action).toThrow(torch[recording.error]);
  torch.manual_seed(recording.seed);
  const result = action();
  assertMatches(result, recording.result);
  expect(torch.rand([]).item()).toBe(recording.next_draw);
  replayGradients(recording, result, differentiable(inputs));
}

test.each(having('steps'))('$specimen.0 $steps.0.0 #%#', (recording) => {
  const [specimen, steps] = decode([recording.specimen, recording.steps]);
  const follow = (value, [name, ...args]) =>
    typeof value[name] === 'function' ? value[name](...args) : value[name];
  assertOutcome(recording, [specimen, steps], () => steps.reduce(follow, build(specimen)));
});

test.each(having('pair'))('kl_divergence of $pair.0.0 and $pair.1.0 #%#', (recording) => {
  const pair = decode(recording.pair);
  assertOutcome(recording, pair, () => torch.distributions.kl_divergence(...pair.map(build)));
});

test.each(having('texts'))('$texts.0', ({ specimen, texts }) => {
  const distribution = build(decode(specimen));
  expect(String(distribution)).toBe(texts[0]);
  distribution.entropy();
  expect(inspect(distribution)).toBe(texts[1]);
});
