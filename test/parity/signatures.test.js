// Compares each parameter's name, place and default with Python's, for all that both sides export.
import { isDeepStrictEqual } from 'node:util';
import * as torch from 'typetorch';
import { nn, optim } from 'typetorch';
import { expect, test } from 'vitest';
import { declaredBy } from '../support/declarations.js';
import { decode, recorded } from '../support/recordings.js';
import { functionAt } from '../support/replay.js';

const REQUIRED = Symbol('required');
/** A default that is a Python object, or that a type stub does not tell. */
const OPAQUE = Symbol('opaque');

const RECEIVERS = {
  Tensor: () => torch.ones(2),
  'nn.Module': () => new nn.Identity(),
  'optim.Optimizer': () => new optim.SGD([torch.ones(2)]),
};

/** A function that calls what is at the path, or `undefined` if we have nothing there. */
function callerOf(path) {
  const [, owner, name] = /^(?:(.*)\.)?(\w+)$/.exec(path);
  const receiver = name === 'forward' ? functionAt(owner)?.prototype : RECEIVERS[owner]?.();
  const callee = receiver ? receiver[name] : functionAt(path);
  if (typeof callee !== 'function') return undefined;
  const isClass = /^class\b/.test(Function.prototype.toString.call(callee));
  return (...args) => (isClass ? Reflect.construct(callee, args) : callee.apply(receiver, args));
}

function defaultOf({ defaultText: text }) {
  if (text === undefined) return REQUIRED;
  if (text.startsWith('torch.')) return functionAt(text.slice('torch.'.length));
  return Number.isNaN(Number(text)) ? JSON.parse(text.replaceAll("'", '"')) : Number(text);
}

/** Some calls take their first arguments, such as an optimizer's parameters, apart from the rest. */
function ourForms(call) {
  for (let leading = 0; leading < 4; leading++) {
    const forms = declaredBy(() => call(...Array(leading).fill(torch.ones(2)), { probe: true }));
    if (forms.length > 0) {
      return forms.map((form) => form.map((one) => ({ ...one, fallback: defaultOf(one) })));
    }
  }
  return [];
}

const pythonForms = ({ forms }) =>
  forms.map((form) =>
    form.map(({ name, keyword_only, default: given }) => ({
      name,
      keywordOnly: keyword_only,
      fallback: given === undefined ? REQUIRED : given?.$ === 'object' ? OPAQUE : decode(given),
    })),
  );

/** What `null` stands for, where one side spells it out. */
const MEANINGS_OF_NULL = {
  pin_memory: [false],
  layout: [torch.strided],
  memory_format: [torch.preserve_format, torch.contiguous_format],
  stride: [[]],
};

function agree(name, ours, python) {
  if (python === OPAQUE || isDeepStrictEqual(ours, python)) return true;
  return ours === null && !!MEANINGS_OF_NULL[name]?.some((one) => isDeepStrictEqual(one, python));
}

const show = (value) => (Array.isArray(value) ? `[${value}]` : String(value));

function* wrongDefaults(ours, pythons) {
  const optional = pythons.flat().filter(({ fallback }) => fallback !== REQUIRED);
  for (const name of new Set(optional.map((one) => one.name))) {
    const defaultsIn = (parameters) =>
      parameters.filter((one) => one.name === name).map(({ fallback }) => fallback);
    const [found, wanted] = [ours.flat(), optional].map(defaultsIn);
    const isInEveryForm = ours.length === found.length;
    if (found.length === 0) {
      // A plain function, with no declaration, can leave out what defaults to None.
      if (ours.length > 0 || wanted[0] !== null) yield `lacks ${name}`;
    } else if (isInEveryForm && found.every((value) => value === REQUIRED)) {
      yield `requires ${name}`;
    }
    for (const value of new Set(found)) {
      if (value !== REQUIRED && !wanted.some((python) => agree(name, value, python)))
        yield `${name} is ${show(value)}, not ${show(wanted[0])}`;
    }
  }
}

function* wrongOrder(ours, pythons) {
  if (ours.length !== 1 || pythons.length !== 1) return;
  const [found, wanted] = [ours, pythons].map(([form]) =>
    form.filter((one) => !one.keywordOnly && one.name[0] !== '_').map(({ name }) => name),
  );
  // A method may use its function's declaration, and a class may take its first arguments apart.
  if (found[1] === wanted[0]) found.shift();
  const rest = wanted.slice(Math.max(0, wanted.indexOf(found[0])));
  if (found.some((name, index) => index < rest.length && name !== rest[index]))
    yield `takes (${found}), not (${wanted})`;
}

function differences(recording) {
  const forms = [ourForms(callerOf(recording.path)), pythonForms(recording)];
  return [...wrongDefaults(...forms), ...wrongOrder(...forms)].map(
    (text) => `${recording.path}: ${text}`,
  );
}

const INTENDED = [
  // Few hand-written functions can write into a given tensor.
  /: lacks out$/,
  /^norm: takes/,
  // The type stubs differ from what Python does.
  /^(linspace|logspace): requires steps$/,
  /^(randint|randperm|tri[lu]_indices): dtype is torch.int64, not null$/,
  /^(set_num_threads|Tensor.(copy_|uniform_|requires_grad_)): (takes|lacks (from_|mode)$)/,
  // Deprecated in Python.
  /: lacks (min_value|max_value|grad_variables|only_inputs|destination)$/,
  // These steer machinery that only Python has.
  /^(compile|save|load|autograd.gradcheck): lacks/,
  /^testing.assert_close: lacks (allow_subclasses|check_layout)$/,
  /: lacks (memo|with_kwargs|is_grads_batched)$/,
  // Options that we do not have.
  /^(inference_mode: lacks mode|nn.functional.rrelu_: lacks generator)$/,
  /^nn.Module.(modules: lacks remove_duplicate|register_forward_hook: lacks always_call)$/,
  /^utils.data.DistributedSampler: requires/,
  // Their parameters are declared where a probe does not reach.
  /^(nn.RNN(Cell)?Base|optim.lr_scheduler.LRScheduler|nn.Module.requires_grad_|autocast): lacks/,
  /^Tensor.type: requires dtype$/,
];

const shared = recorded('signatures').filter(({ path }) => callerOf(path));

test('names, order and defaults are those of Python', () => {
  const found = shared.flatMap(differences);
  expect(found.filter((text) => !INTENDED.some((rule) => rule.test(text)))).toEqual([]);
  expect(shared.length).toBeGreaterThan(1200);
});

test.each([
  ['optim.Adam', 'betas', [0.9, 0.99], 'betas is [0.9,0.999], not [0.9,0.99]'],
  ['optim.AdamW', 'weight_decay', 0, 'weight_decay is 0.01, not 0'],
  ['optim.lr_scheduler.StepLR', 'gamma', 0.5, 'gamma is 0.1, not 0.5'],
  ['nn.LSTM', 'num_layers', 2, 'num_layers is 1, not 2'],
  ['utils.data.DataLoader', 'batch_size', 32, 'batch_size is 1, not 32'],
  ['Tensor.sum', 'keepdim', true, 'keepdim is false, not true'],
])('another default in %s would be noticed', (path, name, value, text) => {
  const recording = structuredClone(shared.find((one) => one.path === path));
  for (const one of recording.forms.flat()) if (one.name === name) one.default = value;
  expect(differences(recording)).toEqual([`${path}: ${text}`]);
});
