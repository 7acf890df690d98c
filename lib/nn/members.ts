// One module's own children, parameters and buffers. They are found by looking at its fields
// whenever they are asked for, so there is no registry to fall out of step with them.
import { ValueError } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { describeValue, isPlainObject } from '../core/kinds.js';
import { Callable } from './callable.js';
import type { Module } from './module.js';
import { Parameter } from './parameter.js';

export type Named<T> = [name: string, member: T];

/** What a registered field may hold, beside null. */
export interface Kind<T> {
  description: string;
  accepts: (value: unknown) => value is T;
}

export const MODULE: Kind<Module> = {
  description: 'a Module',
  accepts: (value): value is Module => value instanceof Callable,
};
export const PARAMETER: Kind<Parameter> = {
  description: 'an nn.Parameter',
  accepts: (value) => value instanceof Parameter,
};
export const BUFFER: Kind<Tensor> = { description: 'a Tensor', accepts: is_tensor };

/** The key under which a module keeps its `Members`. */
export const MEMBERS = Symbol('members');

/** JavaScript lists such keys first, in numerical order. */
export const isIntegerLike = (name: string): boolean => /^(0|[1-9]\d*)$/.test(name);

const isMember = (value: unknown): boolean => MODULE.accepts(value) || PARAMETER.accepts(value);

/** Modules and parameters inside arrays and other plain collections. */
function hiddenMembers(value: unknown, depth = 0): unknown[] {
  if (isMember(value)) return [value];
  if (typeof value !== 'object' || depth > 2) return [];
  const isCollection = Array.isArray(value) || value instanceof Map || value instanceof Set;
  const items: unknown[] = isCollection
    ? [...value.values()]
    : isPlainObject(value)
      ? Object.values(value)
      : [];
  return items.flatMap((item) => hiddenMembers(item, depth + 1));
}

export class Members {
  /** The module itself. */
  readonly fields: Record<string, unknown>;
  readonly kinds = new Map<string, Kind<unknown>>();
  /** The buffers that a state dict leaves out. */
  readonly transient = new Set<string>();
  #lastKeys: string[] = [];
  #names: string[] = [];

  constructor(module: object) {
    this.fields = module as Record<string, unknown>;
  }

  /** The fields, in the order in which they appeared. */
  names(): readonly string[] {
    const keys = Object.keys(this.fields);
    const last = this.#lastKeys;
    if (keys.length !== last.length || keys.some((key, index) => key !== last[index])) {
      const kept = this.#names.filter((name) => Object.hasOwn(this.fields, name));
      this.#names = [...new Set([...kept, ...keys])];
      this.#lastKeys = keys;
    }
    return this.#names;
  }

  /** A member that has two names appears twice. */
  entries<T>({ accepts }: Kind<T>): Named<T>[] {
    const found: Named<T>[] = [];
    for (const name of this.names()) {
      const value = this.fields[name];
      if (accepts(value)) found.push([name, value]);
    }
    return found;
  }

  buffers(): Named<Tensor>[] {
    return this.entries(BUFFER).filter(
      ([name, tensor]) => this.kinds.get(name) === BUFFER && !PARAMETER.accepts(tensor),
    );
  }

  /** Adds or replaces a member. */
  register(call: string, name: string, value: unknown, kind: Kind<unknown>): void {
    if (typeof name !== 'string' || name === '' || name.includes('.')) {
      throw new ValueError(
        `${call}(): a name must be a string without dots, not ${describeValue(name)}`,
      );
    }
    const current = this.fields[name];
    if (current != null && !kind.accepts(current)) {
      throw new ValueError(`${call}(): ${this.#owner} already has a member '${name}'`);
    }
    // The order so far must be seen before this name jumps ahead.
    if (isIntegerLike(name)) this.names();
    this.define(name, value, kind);
  }

  /** The field keeps to its kind: a plain tensor in a parameter's place would silently not train. */
  define(name: string, initial: unknown, kind: Kind<unknown>): void {
    let value: unknown;
    const set = (replacement: unknown): void => {
      if (replacement !== null && !kind.accepts(replacement)) {
        throw new TypeError(
          `${this.#owner}.${name} must be ${kind.description} or null, not ${describeValue(replacement)}`,
        );
      }
      value = replacement;
    };
    set(initial);
    const get = (): unknown => value;
    Object.defineProperty(this.fields, name, { get, set, enumerable: true, configurable: true });
    this.kinds.set(name, kind);
  }

  remove(names: Iterable<string>): void {
    for (const name of names) {
      Reflect.deleteProperty(this.fields, name);
      this.kinds.delete(name);
    }
    this.names();
  }

  /** Takes over another module's order of fields and choice of transient buffers. */
  imitate(other: Members): void {
    this.#names = [...other.names()];
    this.#lastKeys = [];
    for (const name of other.transient) this.transient.add(name);
  }

  checkNothingIsHidden(): void {
    let direct: Set<unknown> | undefined;
    for (const name of this.names()) {
      const value = this.fields[name];
      if (typeof value !== 'object' || is_tensor(value)) continue;
      const hidden = hiddenMembers(value).find(
        (member) => !(direct ??= new Set(Object.values(this.fields))).has(member),
      );
      if (!hidden) continue;
      const container = `nn.${MODULE.accepts(hidden) ? 'Module' : 'Parameter'}${Array.isArray(value) ? 'List' : 'Dict'}`;
      throw new TypeError(
        `${this.#owner}.${name} is a plain collection, so what it holds would never be trained, moved or saved. Use ${container}.`,
      );
    }
  }

  get #owner(): string {
    return this.fields.constructor.name;
  }
}
