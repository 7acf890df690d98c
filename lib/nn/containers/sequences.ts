import { IndexError, ValueError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { describeValue, isPlainObject } from '../../core/kinds.js';
import { Module } from '../module.js';

/** A module that takes one tensor and returns one. */
export interface Layer extends Module {
  forward(input: Tensor): Tensor;
}

export type NamedModules = ReadonlyMap<string, Module> | readonly (readonly [string, Module])[];

function checked(owner: Module, module: unknown): Module {
  if (module instanceof Module) return module;
  const hint = Array.isArray(module) ? '; spread the array' : '';
  throw new TypeError(
    `${owner.constructor.name}(): expected a Module, not ${describeValue(module)}${hint}`,
  );
}

/** The pairs of an object, a Map or an array of pairs; `undefined` for anything else. */
export function namedEntries(owner: Module, given: unknown): [string, unknown][] | undefined {
  if (given instanceof Map) return [...(given as Map<string, unknown>)];
  if (Array.isArray(given))
    return given.every(Array.isArray) ? (given as [string, unknown][]) : undefined;
  if (!isPlainObject(given)) return undefined;
  const entries = Object.entries(given);
  if (entries.length > 1 && entries.some(([name]) => /^(0|[1-9]\d*)$/.test(name))) {
    throw new ValueError(
      `${owner.constructor.name}(): JavaScript reorders an object's integer-like keys; use a Map or an array of [name, module] pairs`,
    );
  }
  return entries;
}

abstract class ModuleSequence<Item extends Module> extends Module {
  override get length(): number {
    return this.childEntries().length;
  }

  /** The child at `index`; a negative one counts from the end. */
  get<Found extends Item = Item>(index: number): Found {
    const found = Number.isInteger(index) && this.childEntries().at(index);
    if (found) return found[1] as Found;
    throw new IndexError(
      `get(): index ${describeValue(index)} is out of range for ${this.length} modules`,
    );
  }

  append(module: Item): this {
    let position = this.length;
    while (Object.hasOwn(this, position)) position++;
    this.add_module(String(position), checked(this, module));
    return this;
  }

  extend(modules: Iterable<Item>): this {
    for (const module of [...modules]) this.append(module);
    return this;
  }

  *[Symbol.iterator](): Iterator<Item> {
    for (const [, child] of this.childEntries()) yield child as Item;
  }
}

/** Holds modules in order, so that they are trained, moved and saved with their parent. */
export class ModuleList<Item extends Module = Layer> extends ModuleSequence<Item> {
  constructor(modules: Iterable<Item> = []) {
    super();
    this.extend(modules);
  }

  /** @internal Runs of equal modules are printed once. */
  protected override childLines(): string[] {
    const texts = [...this].map(String);
    const starts = [...texts.keys()].filter((index) => texts[index] !== texts[index - 1]);
    return starts.map((start, run) => {
      const count = (starts[run + 1] ?? texts.length) - start;
      return count > 1
        ? `(${start}-${start + count - 1}): ${count} x ${texts[start]}`
        : `(${start}): ${texts[start]}`;
    });
  }
}

class Chain extends ModuleSequence<Module> {
  constructor(...args: unknown[]) {
    super();
    const named = args.length === 1 ? namedEntries(this, args[0]) : undefined;
    if (!named) this.extend(args as Module[]);
    for (const [name, module] of named ?? []) {
      if (Object.hasOwn(this, name))
        throw new ValueError(`Sequential(): the name '${name}' is taken`);
      this.add_module(name, checked(this, module));
    }
  }

  override forward(input: Tensor): Tensor {
    let value = input;
    for (const [, child] of this.childEntries()) value = (child as Layer)(value);
    return value;
  }
}
Object.defineProperty(Chain, 'name', { value: 'Sequential' });

export type Sequential = Chain;

/**
 * Runs modules one after another. Give them by position, or named in an object, a Map or an array
 * of pairs; an object's names become typed properties.
 *
 * @example new nn.Sequential({ L1: new nn.Linear(4, 8), A1: new nn.ReLU() }).L1.weight
 */
export const Sequential = Chain as {
  new (...modules: Module[]): Sequential;
  new (modules: NamedModules): Sequential;
  new <Children extends Record<string, Module>>(modules: Children): Sequential & Children;
  readonly prototype: Sequential;
};
