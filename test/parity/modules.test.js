// The twin of scripts/record/suites/modules.py.
import * as torch from 'typetorch';
import { expect, test } from 'vitest';
import { assertMatches } from '../support/compare.js';
import { decode, recorded } from '../support/recordings.js';
import { labelled, replay } from '../support/replay.js';

const casesWith = (key) => labelled(recorded('modules').filter((recording) => key in recording));

test.each(casesWith('result'))('%s', (_, recording) => replay(recording));

test.each(casesWith('refused'))('%s is refused', (_, { module, refused, args, kwargs, inputs }) => {
  expect(torch.nn).toHaveProperty(module);
  const make = () => new torch.nn[module](...decode(args), decode(kwargs));
  const namesTheCall = /^[\w.]+\(\): /;
  if (refused === 'CONSTRUCTION_ERROR') expect(make).toThrow(namesTheCall);
  else expect(() => make()(...decode(inputs))).toThrow(namesTheCall);
});

test.each(casesWith('batches'))('%s over several batches', (_, recording) => {
  const layer = new torch.nn[recording.module](recording.kwargs);
  const outputs = [...decode(recording.batches)].map((x, step) => layer.train(step !== 2)(x));
  assertMatches(outputs, recording.outputs);
  assertMatches(layer.state_dict(), recording.state);
});
