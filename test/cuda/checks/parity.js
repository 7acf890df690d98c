// Replays on the device what PyTorch gave on the CPU.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as torch from 'typetorch';
import { assertMatches } from '../../support/compare.js';
import { calleeOf, isExplained } from '../../support/op-db.js';
import { decode, recorded } from '../../support/recordings.js';
import {
  functionAt,
  replay as replayOnCpu,
  replayCall as replayCallOnCpu,
  replayGradients,
  tensorsIn,
  withOptions,
} from '../../support/replay.js';
import { device, isSimulated } from '../support.js';

process.removeAllListeners('warning');
torch.backends.cudnn.allow_tf32 = false;

/** Several answers are right, such as either sign of an eigenvector or either of two equal values. */
const NOT_UNIQUE =
  /(^|\.)(svd|eig|eigh|eigvals|qr|geqrf|lstsq|lu|lu_factor(_ex)?|ldl_factor(_ex)?|\w+_lowrank|mode|kthvalue|median|nanmedian|topk|sort|argsort|max_unpool\dd)$/;
/** They name the device, or take some of their tensors on the CPU only, as in Python. */
const TIED_TO_CPU = /(^|\.)(type|cpu|tensor_split|pack_padded_sequence)$/;
const RECORDED_RELEASE = '2.14.';
const OLDER = 'different in this release, on the CPU too';
const HAS_NO_KERNEL = /not implemented for|Could not run|DispatchStub: missing kernel/;

function placed(value) {
  if (torch.is_tensor(value)) {
    // With its whole storage, since some operators read beyond the view.
    const { shape } = value;
    const [strides, offset] = [value.stride(), value.storage_offset()];
    const span = shape.reduce((sum, size, dim) => sum + (size - 1) * strides[dim], offset + 1);
    const storage = value.detach().as_strided([value.numel() > 0 ? span : 0], [1], 0);
    const copy = storage.to(device).as_strided(shape, strides, offset).detach();
    return copy.requires_grad_(value.requires_grad);
  }
  if (Array.isArray(value)) return value.map(placed);
  if (value?.constructor !== Object) return value;
  const entries = Object.entries(value);
  return Object.fromEntries(
    entries.map(([key, item]) => [key, key === 'device' ? device : placed(item)]),
  );
}

const argumentsOf = ({ args, kwargs }) => withOptions(decode(args), decode(kwargs));
const differentiable = (value) => tensorsIn(value).filter((tensor) => tensor.requires_grad);

/** A GPU draws other numbers than the CPU does. */
const drew = ({ next_draw }) => torch.rand([]).item() !== next_draw;

function replayCall(recording) {
  torch.manual_seed(recording.seed);
  if (drew(recording) || 'generator' in recording.kwargs) return 'random';
  const args = placed(argumentsOf(recording));
  const inputs = differentiable(args);
  const result = (recording.entry ? calleeOf(recording) : functionAt(recording.call))(...args);
  assertMatches(result, recording.result);
  if (recording.changed) assertMatches(tensorsIn(args), recording.changed, 'arguments');
  replayGradients(recording, result, inputs);
  return 'matched';
}

function replayModule(recording) {
  const make = () => new torch.nn[recording.module](...argumentsOf(recording));
  torch.manual_seed(recording.seed);
  const layer = make().train(recording.training).to(device);
  if (drew(recording)) return 'random';
  const inputs = placed(decode(recording.inputs));
  const result = layer(...inputs);
  assertMatches(result, recording.result);
  assertMatches(Object.fromEntries(layer.named_buffers()), recording.buffers, 'buffers');
  replayGradients(recording, result, differentiable([inputs, layer.parameters()]));
  return 'matched';
}

/** An older libtorch lacks some derivatives and fixes, as that release of PyTorch does. */
function isOlderBehaviour(recording) {
  if (torch.__version__.startsWith(RECORDED_RELEASE)) return false;
  try {
    if (recording.entry) replayCallOnCpu(recording, calleeOf(recording));
    else replayOnCpu(recording);
    return false;
  } catch {
    return true;
  }
}

function outcomeOf(recording, name) {
  if (TIED_TO_CPU.test(name)) return 'tied to the CPU';
  try {
    return (recording.module ? replayModule : replayCall)(recording);
  } catch (error) {
    const reason = error.message.split('\n')[0];
    if (recording.entry && isExplained({ ...recording, reason })) return 'left out on the CPU too';
    if (HAS_NO_KERNEL.test(reason)) return 'without a kernel';
    if (/libtorch \S+ has no operator/.test(reason)) return 'not in this libtorch';
    if (isOlderBehaviour(recording)) return OLDER;
    const isReal = device.type === 'cuda' && !isSimulated;
    if (isReal && NOT_UNIQUE.test(name) && reason.includes('but PyTorch has')) return 'not unique';
    return new Error(`${name}: ${reason}`);
  }
}

for (const suite of ['operators', 'layers', 'tuned', 'modules', 'op_db']) {
  test(suite, (context) => {
    const outcomes = recorded(suite)
      .filter((recording) => 'result' in recording)
      .map((recording) => outcomeOf(recording, recording.op ?? recording.call ?? recording.module));
    const counts = {};
    for (const outcome of outcomes) {
      if (typeof outcome === 'string') counts[outcome] = (counts[outcome] ?? 0) + 1;
    }
    context.diagnostic(JSON.stringify(counts));
    const failures = outcomes.flatMap((outcome) => outcome.message ?? []);
    assert.ok(failures.length === 0, `${failures.length} differ:\n${failures.join('\n')}`);
    assert.ok((counts[OLDER] ?? 0) < 0.01 * outcomes.length);
    assert.ok(counts.matched > 0.6 * outcomes.length);
  });
}

test('optimizers, fused and not', () => {
  for (const recording of recorded('optimizers').filter(({ steps }) => steps)) {
    const canFuse = 'fused' in recording.initial.param_groups[0];
    for (const extra of canFuse ? [{}, { fused: false }] : [{}]) {
      const parameters = placed(decode(recording.parameters));
      const groups = [
        { params: parameters.slice(0, 3) },
        { params: parameters.slice(3), lr: 0.05 },
      ];
      const options = { ...decode(recording.options), ...extra };
      const optimizer = new torch.optim[recording.optimizer](groups, options);
      for (const step of recording.steps) {
        placed(decode(step.grads)).forEach((grad, index) => (parameters[index].grad = grad));
        optimizer.step();
        assertMatches(parameters, step.parameters, recording.optimizer);
      }
    }
  }
});
