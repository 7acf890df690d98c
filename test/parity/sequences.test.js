// The twin of scripts/record/suites/sequences.py.
import * as torch from 'typetorch';
import { expect, test } from 'vitest';
import { assertMatches } from '../support/compare.js';
import { decode, recorded } from '../support/recordings.js';
import { functionAt, replayCall, replayGradients, withOptions } from '../support/replay.js';

const recordings = recorded('sequences');
const casesWith = (key) =>
  recordings
    .map((recording, index) => [`${recording[key]?.make ?? recording[key]} #${index}`, recording])
    .filter(([, recording]) => key in recording);

/** Carries out each recorded call, and collects the tensors that were given. */
function build(value, leaves = []) {
  if (Array.isArray(value)) return value.map((item) => build(item, leaves));
  if (value?.make) {
    const callee = functionAt(`nn.${value.make}`);
    const args = withOptions(...build([value.args, value.kwargs], leaves));
    return callee.prototype instanceof torch.nn.Module ? new callee(...args) : callee(...args);
  }
  if (value?.$ === 'tensor') return leaves[leaves.push(decode(value)) - 1];
  if (value?.constructor !== Object || value.$) return decode(value);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, build(item, leaves)]));
}

/** A packed sequence is a tuple in Python. */
const asTuples = (value) =>
  Array.isArray(value) || value instanceof torch.nn.utils.rnn.PackedSequence
    ? [...value].map(asTuples)
    : value;

function assertResult(recording, result, leaves) {
  assertMatches(asTuples(result), recording.result);
  const inputs = leaves.filter((tensor) => tensor.requires_grad);
  replayGradients(recording, asTuples(result), inputs);
}

test.each(casesWith('layer'))('%s', (_, recording) => {
  torch.manual_seed(recording.seed);
  const layer = build(recording.layer).train(recording.training);
  expect(String(layer)).toBe(recording.text);
  assertMatches(Object.entries(layer.state_dict()), recording.state, 'state');
  const leaves = [];
  const [inputs, options] = build([recording.inputs, recording.options], leaves);
  const args = recording.repeat.map((index) => inputs[index]);
  const result = args.length > 0 ? layer(...withOptions(args, options)) : null;
  expect(torch.rand([]).item()).toBe(recording.next_draw);
  assertResult(recording, result, [...leaves, ...layer.parameters()]);
});

test.each(casesWith('program'))('%s', (_, recording) => {
  const leaves = [];
  assertResult(recording, build(recording.program, leaves), leaves);
});

test.each(casesWith('call'))('%s', (_, recording) => replayCall(recording));

test.each(casesWith('clip'))('%s', (_, { clip, args, before, result, after }) => {
  const parameters = decode(before).map((grad) =>
    Object.assign(torch.zeros_like(grad ?? torch.ones(1)), { grad }),
  );
  assertMatches(torch.nn.utils[clip](parameters, ...decode(args)), result);
  assertMatches(
    parameters.map(({ grad }) => grad),
    after,
  );
});
