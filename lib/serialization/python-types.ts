// Which kind of Python dict an object or a Map stands for. It is kept out of users' sight, so that
// they get ordinary values and Python gets back what it expects.

export interface DictKind {
  name: 'OrderedDict' | 'Counter';
  /** An OrderedDict's own fields, such as a state dict's `_metadata`. */
  attributes?: unknown;
}

export const dictKinds = new WeakMap<object, DictKind>();

export function asCounter<T extends object>(counts: T): T {
  dictKinds.set(counts, { name: 'Counter' });
  return counts;
}

export const isCounter = (value: object): boolean => dictKinds.get(value)?.name === 'Counter';
