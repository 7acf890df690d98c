// Finds everything that can be called, so that whatever is added later is covered too.
import * as torch from 'typetorch';
import { addon } from '../../../dist/binding/addon.js';
import { native } from '../../../dist/core/dispatch.js';
import { parseParameters } from '../../../dist/core/schema.js';
import { declaredBy } from '../../support/declarations.js';
import { EXAMPLES } from './examples.js';
import { attempt } from './scope.js';

const LEFT_OUT = [
  // These use files, and have a fuzzer of their own.
  /^torch\.(save|load)$/,
  // These open sockets, and wait for other processes.
  /^(torch\.distributed\.init_process_group|typetorch::join_group)$/,
  // It does not check its count, which the library alone supplies.
  /^addon\.reserveWire$/,
];

const ANYTHING = { kind: 'custom' };
const TENSOR = { kind: 'Tensor' };
const UNDECLARED = [0, 1, 2, 3].map((count) => Array(count).fill(ANYTHING));

function parameterLists(source) {
  const found = declaredBy(() => attempt(source));
  return found.length > 0 ? found : UNDECLARED;
}

function argumentList(parameters, values) {
  const positional = values.filter((_, i) => !parameters[i].keywordOnly);
  const named = values.flatMap((value, i) =>
    parameters[i].keywordOnly && value ? [`${parameters[i].name}: ${value}`] : [],
  );
  while (positional.length > 0 && !positional.at(-1)) positional.pop();
  const options = named.length > 0 ? [`{ ${named.join(', ')} }`] : [];
  return [...positional.map((value) => value ?? 'undefined'), ...options].join(', ');
}

/**
 * A target has forms. Each lists parameters, and writes a call from their values. `extras` are
 * the lists of values that `write` needs beside the arguments, such as a method's tensor.
 */
function target(name, write, extras = [[]], lists) {
  const forms = () =>
    (lists ?? parameterLists(write('{ probe: true }', 'ones([2])'))).flatMap((parameters) =>
      extras.map((extra) => ({
        parameters: [...parameters, ...extra],
        write: (values) =>
          write(
            argumentList(parameters, values.slice(0, parameters.length)),
            ...values.slice(parameters.length),
          ),
      })),
    );
  return { name, forms };
}

function* members(prototype, label, make, extra) {
  for (const [key, member] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (key === 'constructor') continue;
    const name = `${label}.${key}`;
    if (member.set) {
      yield target(
        `${name}=`,
        (value, self) => `${make(self)}.${key} = (${value})`,
        [extra],
        [[ANYTHING]],
      );
    }
    if (typeof member.value !== 'function') continue;
    yield target(name, (args, self) => `${make(self)}.${key}(${args})`, [extra]);
  }
}

function classTarget(path, Class) {
  if (Class.prototype instanceof torch.nn.Module) {
    const write = (args, ...inputs) => `new ${path}(${args})(${inputs.join(', ')})`;
    return target(path, write, [[TENSOR], [TENSOR], [TENSOR, TENSOR], [TENSOR, TENSOR, TENSOR]]);
  }
  if (Class.prototype instanceof torch.optim.Optimizer) {
    const write = (args, tensor) => `optimize(${tensor}, (p) => new ${path}(p, ${args}))`;
    return target(path, write, [[TENSOR]]);
  }
  if (Class.prototype.log_prob) {
    return target(path, (args, value) => `draw(new ${path}(${args}), ${value})`, [[TENSOR]]);
  }
  return target(path, (args) => `new ${path}(${args})`);
}

function* exported(namespace, path) {
  for (const [key, value] of Object.entries(namespace)) {
    const name = `${path}.${key}`;
    if (typeof value === 'function') {
      const isClass = /^[A-Z]/.test(key) && value.prototype;
      yield isClass ? classTarget(name, value) : target(name, (args) => `${name}(${args})`);
    } else if (value && [null, Object.prototype].includes(Object.getPrototypeOf(value))) {
      yield* exported(value, name);
    }
  }
}

/** The addon's own operators, without the checks that the library makes before it calls them. */
function* ownOperators() {
  for (const schema of native('typetorch::own_schemas', 'own_schemas')()) {
    const [, name, text] = /^(.*?)\((.*?)\) ->/.exec(schema);
    const parameters = parseParameters(text.replace(/\(.*?\)|\*/g, ''));
    const write = (args) => `operator('${name}')(${args})`;
    yield target(name, write, [[]], [parameters]);
    if (!name.includes('trace_')) continue;
    yield target(`${name}, traced`, (args) => `traced(() => ${write(args)})`, [[]], [parameters]);
  }
  const run = parseParameters('Tensor[] inputs, float[] operands, int index');
  yield target('plan', (args) => `runPlan(${args})`, [[]], [run]);
}

function* entryPoints() {
  const integer = { kind: 'int' };
  for (const key of Object.keys(addon)) {
    const lists = [[], [ANYTHING], [integer], [integer, ANYTHING], [integer, ANYTHING, ANYTHING]];
    yield target(`addon.${key}`, (args) => `addon.${key}(${args})`, [[]], lists);
  }
  // Tags and payloads at random, for an operator that takes a tensor and a list.
  const write = (cells) => `(wire([${cells}]), addon.call(addon.resolve('aten::sum.dim_IntList')))`;
  const tag = { kind: 'tag' };
  yield target(
    'addon.wire',
    write,
    [[]],
    [
      Array(4)
        .fill([tag, { kind: 'number' }])
        .flat(),
    ],
  );
}

function exampleTarget([callee, ...args], index) {
  const asSource = (value) => (Array.isArray(value) ? value.map(asSource) : `${value}`);
  const form = {
    parameters: args.map(() => ANYTHING),
    write: (values) => `${callee}(${values.join(', ')})`,
    example: asSource(args),
  };
  return { name: `example ${index}: ${callee}`, forms: () => [form] };
}

export function surface() {
  return [
    ...exported(torch, 'torch'),
    ...members(torch.Tensor.prototype, 'Tensor', (self) => `(${self})`, [TENSOR]),
    ...members(torch.Generator.prototype, 'Generator', () => 'new torch.Generator()', []),
    ...EXAMPLES.map(exampleTarget),
    ...ownOperators(),
    ...entryPoints(),
  ].filter(({ name }) => !LEFT_OUT.some((pattern) => pattern.test(name)));
}
