// State dicts. One is checked against a module's own tensors before anything is copied.
import { no_grad } from '../autograd/modes.js';
import { RuntimeError } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { describeValue, isPlainObject } from '../core/kinds.js';
import type { Module } from './module.js';
import { Parameter } from './parameter.js';
import { replaceTensors, type Slot, slotsOf } from './tree.js';

/** Tensors under their dotted names. */
export type StateDict = Record<string, Tensor>;

/** The keys that only the module has, and those that only the state dict has. */
export interface IncompatibleKeys {
  missing_keys: string[];
  unexpected_keys: string[];
}

interface LoadOptions {
  strict: boolean;
  assign: boolean;
}

function readStateDict(given: unknown): Map<string, unknown> {
  if (given instanceof Map) return given as Map<string, unknown>;
  if (isPlainObject(given)) return new Map(Object.entries(given));
  throw new TypeError(
    `load_state_dict(): expected an object or a Map, not ${describeValue(given)}`,
  );
}

function problemWith(key: string, own: Tensor, given: unknown, assign: boolean): string[] {
  if (!is_tensor(given)) return [`"${key}" must be a Tensor, not ${describeValue(given)}.`];
  if (given.is_meta && !own.is_meta && !assign) return [`"${key}" is a meta tensor, with no data.`];
  const [wanted, found] = [own, given].map(({ shape }) => `[${shape.join(', ')}]`);
  return wanted === found
    ? []
    : [`size mismatch for ${key}: the state dict has ${found}, the model ${wanted}.`];
}

function checkStateDict(
  owner: string,
  own: ReadonlyMap<string, Tensor>,
  given: ReadonlyMap<string, unknown>,
  { strict, assign }: LoadOptions,
): IncompatibleKeys {
  const missing_keys = [...own.keys()].filter((key) => !given.has(key));
  const unexpected_keys = [...given.keys()].filter((key) => !own.has(key));
  const listed = (label: string, keys: string[]): string[] =>
    strict && keys.length > 0 ? [`${label} key(s) in state_dict: "${keys.join('", "')}".`] : [];
  const problems = [
    ...listed('Missing', missing_keys),
    ...listed('Unexpected', unexpected_keys),
    ...[...own].flatMap(([key, tensor]) =>
      given.has(key) ? problemWith(key, tensor, given.get(key), assign) : [],
    ),
  ];
  if (problems.length === 0) return { missing_keys, unexpected_keys };
  throw new RuntimeError(
    [`load_state_dict(): nothing was loaded into ${owner}:`, ...problems].join('\n  '),
  );
}

const isSaved = ({ owner, name }: Slot): boolean => !owner.transient.has(name);

export function stateOf(module: Module, prefix: string, keepVars: boolean): StateDict {
  return Object.fromEntries(
    slotsOf(module)
      .filter(isSaved)
      .map(({ path, tensor }) => [prefix + path, keepVars ? tensor : tensor.detach()]),
  );
}

export function loadState(module: Module, state: unknown, options: LoadOptions): IncompatibleKeys {
  const given = readStateDict(state);
  const slots = slotsOf(module);
  const own = new Map(slots.filter(isSaved).map(({ path, tensor }) => [path, tensor]));
  const incompatible = checkStateDict(module.constructor.name, own, given, options);
  // Of the keys of a tied tensor, the last one counts.
  const sources = new Map<Tensor, Tensor>();
  for (const [path, tensor] of own) {
    if (given.has(path)) sources.set(tensor, given.get(path) as Tensor);
  }
  no_grad(() => {
    for (const [tensor, source] of sources) {
      if (!options.assign) tensor.copy_(source);
      else if (tensor instanceof Parameter)
        sources.set(tensor, new Parameter(source, tensor.requires_grad));
    }
  });
  if (options.assign) replaceTensors(slots, sources);
  return incompatible;
}
