// Checks a state dict against a module's own tensors, before anything is copied.
import { RuntimeError } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { describeValue, isPlainObject } from '../core/kinds.js';

export type StateDict = Record<string, Tensor>;

export interface IncompatibleKeys {
  missing_keys: string[];
  unexpected_keys: string[];
}

export function readStateDict(given: unknown): Map<string, unknown> {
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

export function checkStateDict(
  owner: string,
  own: ReadonlyMap<string, Tensor>,
  given: ReadonlyMap<string, unknown>,
  { strict, assign }: { strict: boolean; assign: boolean },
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
