// The twin of scripts/record/capture.py.
import assert from 'node:assert/strict';
import * as torch from 'typetorch';
import { assertMatches } from './compare.js';
import { decode } from './recordings.js';

export function tensorsIn(value) {
  if (torch.is_tensor(value)) return [value];
  const isContainer = Array.isArray(value) || value?.constructor === Object;
  return isContainer ? Object.values(value).flatMap(tensorsIn) : [];
}

export const differentiable = (value) => tensorsIn(value).filter((tensor) => tensor.requires_grad);

function probe(outputs) {
  return outputs
    .map((out) => (out.is_complex() ? torch.view_as_real(out.resolve_conj()) : out))
    .map((out) =>
      out
        .mul(
          torch.linspace(-1, 2, out.numel(), { dtype: out.dtype }).to(out.device).view(out.shape),
        )
        .sum(),
    )
    .reduce((a, b) => a.add(b));
}

export function replayGradients(recording, result, inputs) {
  let outputs = differentiable(result);
  if (!recording.grads)
    return assert.ok(outputs.length === 0 || inputs.length === 0, 'an unexpected graph');
  const create_graph = 'second_grads' in recording;
  const loss = probe(outputs);
  const grads = torch.autograd.grad(loss, inputs, {
    create_graph,
    retain_graph: true,
    allow_unused: true,
  });
  assertMatches(grads, recording.grads, 'grads');
  if (create_graph) {
    outputs = differentiable(grads).map((grad) => grad.mul(grad));
    const second = torch.autograd.grad(probe(outputs), inputs, {
      retain_graph: true,
      allow_unused: true,
    });
    assertMatches(second, recording.second_grads, 'second_grads');
  }
  // A plain backward() takes another path through the addon than autograd.grad does.
  loss.backward();
  assertMatches(
    inputs.map(({ grad }) => grad),
    recording.grads,
    '.grad',
  );
}

export const withOptions = (args, kwargs) =>
  Object.keys(kwargs).length > 0 ? [...args, kwargs] : args;

function assertOutcome(recording, result) {
  assertMatches(result, recording.result);
  assert.equal(torch.rand([]).item(), recording.next_draw, 'the next random number');
}

/** The function at a path under `torch`. A method takes its tensor first. */
export function functionAt(path) {
  const names = path.split('.');
  if (names[0] === 'Tensor') return (self, ...args) => self[names[1]](...args);
  return names.reduce((owner, name) => owner?.[name], torch);
}

export function replayCall(recording, callee = functionAt(recording.call)) {
  const args = withOptions(decode(recording.args), decode(recording.kwargs));
  const inputs = differentiable(args);
  torch.manual_seed(recording.seed);
  const result = callee(...args);
  assertOutcome(recording, result);
  if (recording.changed) assertMatches(tensorsIn(args), recording.changed, 'arguments');
  replayGradients(recording, result, inputs);
}

export function replayModule(recording) {
  const inputs = decode(recording.inputs);
  torch.manual_seed(recording.seed);
  const args = withOptions(decode(recording.args), decode(recording.kwargs));
  const layer = new torch.nn[recording.module](...args).train(recording.training);
  assert.equal(String(layer), recording.text);
  assert.deepEqual(Object.keys(layer.state_dict()), Object.keys(recording.state));
  assertMatches(layer.state_dict(), recording.state, 'state');
  const result = layer(...inputs);
  assertOutcome(recording, result);
  assertMatches(Object.fromEntries(layer.named_buffers()), recording.buffers, 'buffers');
  replayGradients(recording, result, differentiable([inputs, layer.parameters()]));
}

export const replay = (recording) => (recording.module ? replayModule : replayCall)(recording);

/** Rows for `test.each`, named after what they call. */
export const labelled = (recordings) =>
  recordings.map((recording, index) => [
    `${recording.call ?? recording.module} #${index}`,
    recording,
  ]);
