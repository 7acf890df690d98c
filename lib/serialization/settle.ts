// Turns what the unpickler built into what the user gets. Only now are all of a dict's keys known,
// and with them whether it can be a plain object.
import { Scaffold } from './globals.js';
import { checkLimit, DEEPEST_NESTING, FormatError, MOST_KEYS } from './limits.js';
import { dictKinds } from './python-types.js';

/** An object with the dict's keys, unless one is no string or JavaScript would reorder them. */
function blankObject(dict: Map<unknown, unknown>): Record<string, unknown> | undefined {
  checkLimit("a dict's number of keys", dict.size, MOST_KEYS);
  const keys = [...dict.keys()];
  if (!keys.every((key) => typeof key === 'string')) return undefined;
  // `fromEntries` defines its keys, so `__proto__` becomes a field like any other.
  const object = Object.fromEntries(keys.map((key) => [key, null]));
  return Object.keys(object).every((key, index) => key === keys[index]) ? object : undefined;
}

export function settle(root: unknown): unknown {
  /** Keeps shared values shared, and lets a container hold itself. */
  const settled = new Map<object, object>();

  function visit(value: unknown, depth: number): unknown {
    if (value instanceof Scaffold) {
      throw new FormatError('it holds a bare storage or a Python class, which has no form here');
    }
    if (!(Array.isArray(value) || value instanceof Map || value instanceof Set)) return value;
    if (settled.has(value)) return settled.get(value);
    checkLimit('the depth of nesting', depth, DEEPEST_NESTING);
    const inner = (item: unknown): unknown => visit(item, depth + 1);

    if (value instanceof Map) {
      const dict = blankObject(value) ?? new Map<unknown, unknown>();
      settled.set(value, dict);
      for (const [key, item] of value) {
        if (dict instanceof Map) dict.set(inner(key), inner(item));
        else dict[key as string] = inner(item);
      }
      const kind = dictKinds.get(value);
      if (kind) dictKinds.set(dict, { ...kind, attributes: inner(kind.attributes) });
      return dict;
    }
    if (value instanceof Set) {
      const set = new Set<unknown>();
      settled.set(value, set);
      for (const item of value) set.add(inner(item));
      return set;
    }
    const list: unknown[] = [];
    settled.set(value, list);
    for (const item of value) list.push(inner(item));
    return Object.isFrozen(value) ? Object.freeze(list) : list;
  }

  return visit(root, 1);
}
