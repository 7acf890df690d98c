// The containers whose items go by position.
import { IndexError, ValueError } from '../../core/errors.js';
import { is_tensor, type Tensor } from '../../core/handles.js';
import { describeValue } from '../../core/kinds.js';
import { arange } from '../../generated/functions.js';
import { Slice } from '../../ops/indexing.js';
import { type Kind, MEMBERS, MODULE, type Named, PARAMETER } from '../members.js';
import { Module } from '../module.js';
import type { Parameter } from '../parameter.js';
import { withoutNames } from '../tree.js';
import { checkedItem, namedEntries, type Pairs, showParameters } from './items.js';

/** A module that takes one tensor and returns one. */
export interface Layer extends Module {
  forward(input: Tensor): Tensor;
}

/** Such as `'1:-1'`, or what `torch.slice` makes. */
type Span = `${string}:${string}` | Slice;

const isSpan = (index: unknown): index is Span =>
  index instanceof Slice || (typeof index === 'string' && index.includes(':'));

/** `Given` is what may be put in, and `Part` is what a slice gives. */
abstract class Sequence<Item, Given, Part> extends Module {
  /** @internal */
  protected abstract itemKind(): Kind<unknown>;
  /** @internal */
  protected abstract partWith(entries: Named<Item>[]): Part;

  /** The number of items. */
  override get length(): number {
    return this.itemEntries().length;
  }

  /** The item at `index`, which counts from the end if negative; or a container with a slice of them. */
  get<Found extends Item = Item>(index: number): NoInfer<Found>;
  get(slice: Span): Part;
  get(index: number | Span): Item | Part {
    const entries = this.itemEntries();
    const chosen = positionsOf('get', index, entries.length).map((position) => entries[position]);
    return isSpan(index) ? this.partWith(chosen) : chosen[0][1];
  }

  /** Replaces the item at `index`, keeping its name. */
  set(index: number, item: Given): void {
    const entries = this.itemEntries();
    const [name] = entries[positionOf('set', index, entries.length)];
    this[MEMBERS].fields[name] = checkedItem(this, this.itemKind(), item);
  }

  /** Adds an item at the end. */
  append(item: Given): this {
    return this.extend([item]);
  }

  /** Adds items at the end. */
  extend(items: Iterable<Given>): this {
    if (is_tensor(items) || typeof items?.[Symbol.iterator] !== 'function') {
      throw new TypeError(
        `${this.constructor.name}(): expected an array, not ${describeValue(items)}`,
      );
    }
    const kind = this.itemKind();
    const checked = Array.from(items, (item) => checkedItem(this, kind, item));
    let position = this.length;
    for (const item of checked) {
      while (Object.hasOwn(this, position)) position++;
      this[MEMBERS].define(String(position), item, kind);
    }
    return this;
  }

  /** Adds an item before `index`. All items are then named by their positions. */
  insert(index: number, item: Given): this {
    const items: unknown[] = [...this];
    const position = index === items.length ? index : positionOf('insert', index, items.length);
    return this.renumber(items.toSpliced(position, 0, checkedItem(this, this.itemKind(), item)));
  }

  /** Removes and returns what `get` would. The remaining items are then named by their positions. */
  pop<Found extends Item = Item>(index: number): NoInfer<Found>;
  pop(slice: Span): Part;
  pop(index: number | Span): Item | Part {
    const removed = new Set(positionsOf('pop', index, this.length));
    const found = this.get(index as number);
    this.renumber([...this].filter((_, position) => !removed.has(position)));
    return found;
  }

  [Symbol.iterator](): Iterator<Item> {
    return withoutNames(this.itemEntries()).values();
  }

  /** @internal */
  protected itemEntries(): Named<Item>[] {
    return this[MEMBERS].entries(this.itemKind()) as Named<Item>[];
  }

  /** @internal */
  private renumber(items: unknown[]): this {
    this[MEMBERS].remove(this.itemEntries().map(([name]) => name));
    return this.extend(items as Given[]);
  }
}

function positionOf(call: string, index: number, length: number): number {
  if (Number.isInteger(index) && index >= -length && index < length)
    return (index + length) % length;
  throw new IndexError(
    `${call}(): index ${describeValue(index)} is out of range for ${length} items`,
  );
}

function positionsOf(call: string, index: number | Span, length: number): number[] {
  if (isSpan(index)) return arange(length).get(index).tolist<number[]>();
  return [positionOf(call, index, length)];
}

/** Holds modules in order, so that they are trained, moved and saved with their parent. */
export class ModuleList<Item extends Module = Layer> extends Sequence<
  Item,
  Item,
  ModuleList<Item>
> {
  constructor(modules: Iterable<Item> | null = null) {
    super();
    this.extend(modules ?? []);
  }

  /** @internal */
  protected itemKind(): Kind<unknown> {
    return MODULE;
  }

  /** @internal */
  protected partWith(entries: Named<Item>[]): ModuleList<Item> {
    return new ModuleList(withoutNames(entries));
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

/** Holds parameters in order. A plain tensor that is put in becomes a parameter. */
export class ParameterList extends Sequence<Parameter, Tensor, ParameterList> {
  constructor(values: Iterable<Tensor> | null = null) {
    super();
    this.extend(values ?? []);
  }

  override extra_repr(): string {
    return showParameters(this.itemEntries(), ({ dtype }) => dtype.toString());
  }

  /** @internal */
  protected itemKind(): Kind<unknown> {
    return PARAMETER;
  }

  /** @internal */
  protected partWith(entries: Named<Parameter>[]): ParameterList {
    return new ParameterList(withoutNames(entries));
  }
}

class Chain extends Sequence<Module, Module, Chain> {
  constructor(...args: unknown[]) {
    super();
    const named = args.length === 1 ? namedEntries(this, args[0]) : undefined;
    if (!named) this.extend(args as Module[]);
    for (const [name, module] of named ?? []) {
      if (Object.hasOwn(this, name))
        throw new ValueError(`Sequential(): the name '${name}' is taken`);
      this.add_module(name, checkedItem(this, MODULE, module));
    }
  }

  override forward(input: Tensor): Tensor {
    const members = this[MEMBERS];
    let value = input;
    for (const name of members.names()) {
      const child = members.fields[name];
      if (MODULE.accepts(child)) value = (child as Layer)(value);
    }
    return value;
  }

  /** @internal */
  protected itemKind(): Kind<unknown> {
    return MODULE;
  }

  /** @internal */
  protected partWith(entries: Named<Module>[]): Chain {
    return new Chain(entries);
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
  new (modules: Pairs<Module>): Sequential;
  new <Children extends Record<string, Module>>(modules: Children): Sequential & Children;
  readonly prototype: Sequential;
};
