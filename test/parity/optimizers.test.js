import * as torch from 'typetorch';
import { describe, onTestFinished, test } from 'vitest';
import { assertMatches } from '../support/compare.js';
import { decode, recorded } from '../support/recordings.js';

const recordings = recorded('optimizers');

function build({ optimizer, options }, parameters, extra) {
  const groups = [{ params: parameters.slice(0, 3) }, { params: parameters.slice(3), lr: 0.05 }];
  return new torch.optim[optimizer](groups, { ...decode(options), ...extra });
}

function takeSteps(optimizer, parameters, steps) {
  for (const step of steps) {
    const grads = decode(step.grads);
    parameters.forEach((parameter, index) => (parameter.grad = grads[index]));
    optimizer.step();
    assertMatches(parameters, step.parameters, 'parameters');
    assertMatches(grads, step.grads, 'grads');
  }
}

describe.each(recordings.filter(({ steps }) => steps))('$optimizer $options', (recording) => {
  test('follows PyTorch step by step', () => {
    const parameters = decode(recording.parameters);
    const optimizer = build(recording, parameters);
    assertMatches(optimizer.state_dict(), recording.initial);
    takeSteps(optimizer, parameters, recording.steps);
    const { state, param_groups } = optimizer.state_dict();
    assertMatches(param_groups, recording.final.param_groups);
    for (const [index, expected] of recording.final.state.entries ?? [])
      assertMatches(state.get(index), expected);
  });

  if ('fused' in recording.initial.param_groups[0])
    test('does so without the fused kernels', () => {
      const parameters = decode(recording.parameters);
      takeSteps(build(recording, parameters, { fused: false }), parameters, recording.steps);
    });

  test('resumes from its state dict', () => {
    const parameters = decode(recording.parameters);
    const [first, second] = [build(recording, parameters), build(recording, parameters, { lr: 9 })];
    takeSteps(first, parameters, recording.steps.slice(0, 2));
    second.load_state_dict(first.state_dict());
    takeSteps(second, parameters, recording.steps.slice(2));
  });
});

test.each(recordings.filter(({ through }) => through))(
  '$optimizer is differentiable',
  (recording) => {
    // As in the recording. Counters take the default dtype.
    torch.set_default_dtype(torch.float64);
    onTestFinished(() => torch.set_default_dtype(torch.float32));
    const [start, grad] = decode(recording.inputs);
    const parameter = start.clone();
    parameter.grad = grad;
    new torch.optim[recording.optimizer]([parameter], {
      ...recording.options,
      differentiable: true,
    }).step();
    assertMatches(torch.autograd.grad(parameter.pow(2).sum(), [start, grad]), recording.through);
  },
);

function rosenbrock(parameters) {
  const x = torch.cat(parameters.map((parameter) => parameter.reshape(-1)));
  const valley = x.get('1:').sub(x.get(':-1').square()).square().mul(10).sum();
  return valley.add(x.sub(1).square().sum());
}

test.each(recordings.filter(({ rounds }) => rounds))('LBFGS $options', (recording) => {
  const parameters = decode(recording.parameters);
  let optimizer = new torch.optim.LBFGS(parameters, decode(recording.options));
  const closure = () => {
    optimizer.zero_grad();
    const loss = rosenbrock(parameters.slice(0, 2)).mul(recording.options.maximize ? -1 : 1);
    loss.backward();
    return loss;
  };
  for (const round of recording.rounds) {
    const loss = optimizer.step(closure);
    const { func_evals, n_iter } = optimizer.state.get(parameters[0]);
    assertMatches({ loss, parameters, counts: [func_evals, n_iter] }, round);
    // Every round but the first resumes from a state dict.
    const state = optimizer.state_dict();
    optimizer = new torch.optim.LBFGS(parameters);
    optimizer.load_state_dict(state);
  }
  const { state, param_groups } = optimizer.state_dict();
  assertMatches(param_groups, recording.groups);
  assertMatches(Object.keys(state.get(0)).sort(), recording.keys.toSorted());
});
