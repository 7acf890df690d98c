// The containers whose items go by name.
import { ValueError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { describeValue, isPlainObject } from '../../core/kinds.js';
import { type Kind, MEMBERS, MODULE, type Named, PARAMETER } from '../members.js';
import { Module } from '../module.js';
import type { Parameter } from '../parameter.js';
import { withoutNames } from '../tree.js';
import { checkedItem, namedEntries, type Pairs, showParameters } from './items.js';
import type { Layer } from './sequences.js';

/** `Given` is what may be put in. */
abstract class Dictionary<Item, Given> extends Module {
  constructor(items: Record<string, Given> | Pairs<Given> | null = null) {
    super();
    this.update(items ?? []);
  }

  /** @internal */
  protected abstract itemKind(): Kind<unknown>;

  /** The number of items. */
  override get length(): number {
    return this.items().length;
  }

  /** Whether an item has this name. */
  has(key: string): boolean {
    return Object.hasOwn(this, key) && this.itemKind().accepts(this[MEMBERS].fields[key]);
  }

  /** The item of this name, which must exist. */
  get<Found extends Item = Item>(key: string): NoInfer<Found> {
    if (this.has(key)) return this[MEMBERS].fields[key] as Found;
    throw new ValueError(
      `${this.constructor.name} has no item ${describeValue(key)}; it has ${describeValue(this.keys())}`,
    );
  }

  /** Adds or replaces an item. */
  set(key: string, item: Given): void {
    const kind = this.itemKind();
    this[MEMBERS].register(this.constructor.name, key, checkedItem(this, kind, item), kind);
  }

  /** Adds or replaces several items. */
  update(items: Record<string, Given> | Pairs<Given> | Dictionary<Item, Given>): void {
    const entries = items instanceof Dictionary ? items.items() : namedEntries(this, items);
    if (!entries) {
      throw new TypeError(
        `${this.constructor.name}(): expected an object, a Map or an array of pairs, not ${describeValue(items)}`,
      );
    }
    for (const [key, item] of entries) this.set(key, item as Given);
  }

  /** Removes an item and returns it. */
  pop<Found extends Item = Item>(key: string): NoInfer<Found> {
    const item = this.get<Found>(key);
    this[MEMBERS].remove([key]);
    return item;
  }

  /** Removes every item. */
  clear(): void {
    this[MEMBERS].remove(this.keys());
  }

  /** The names, in order. */
  keys(): string[] {
    return this.items().map(([key]) => key);
  }

  /** The items, in order. */
  values(): Item[] {
    return withoutNames(this.items());
  }

  /** The `[name, item]` pairs, in order. */
  items(): Named<Item>[] {
    return this[MEMBERS].entries(this.itemKind()) as Named<Item>[];
  }

  /** Yields the names, as in Python. */
  [Symbol.iterator](): Iterator<string> {
    return this.keys().values();
  }
}

class Modules<Item extends Module> extends Dictionary<Item, Item> {
  /** @internal */
  protected itemKind(): Kind<unknown> {
    return MODULE;
  }
}
Object.defineProperty(Modules, 'name', { value: 'ModuleDict' });

export type ModuleDict<Item extends Module = Layer> = Modules<Item>;

/**
 * Holds modules by name, so that they are trained, moved and saved with their parent. An object's
 * names become typed properties.
 *
 * @example new nn.ModuleDict({ wte: new nn.Embedding(65, 32), head: new nn.Linear(32, 65) }).head
 */
export const ModuleDict = Modules as {
  new <Item extends Module = Layer>(modules?: Pairs<Item> | null): ModuleDict<Item>;
  new <Children extends Record<string, Module>>(
    modules: Children,
  ): ModuleDict<Children[keyof Children]> & Children;
  readonly prototype: ModuleDict<Module>;
};

const LEGACY_TYPES: Partial<Record<string, string>> = {
  'torch.float16': 'Half',
  'torch.bfloat16': 'BFloat16',
  'torch.float32': 'Float',
  'torch.float64': 'Double',
  'torch.uint8': 'Byte',
  'torch.int8': 'Char',
  'torch.int16': 'Short',
  'torch.int32': 'Int',
  'torch.int64': 'Long',
  'torch.bool': 'Bool',
};

/** Holds parameters by name. A plain tensor that is put in becomes a parameter. */
export class ParameterDict extends Dictionary<Parameter, Tensor> {
  /** As in Python, an object's keys are sorted; a Map or an array of pairs keeps its order. */
  override update(items: Record<string, Tensor> | Pairs<Tensor> | ParameterDict): void {
    if (!isPlainObject(items)) return super.update(items);
    super.update(Object.entries(items).sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  override extra_repr(): string {
    return showParameters(this.items(), ({ device, dtype }) => {
      const place = device.type === 'cpu' ? '' : `${device.type}.`;
      return `torch.${place}${LEGACY_TYPES[dtype.toString()] ?? ''}Tensor`;
    });
  }

  /** @internal */
  protected itemKind(): Kind<unknown> {
    return PARAMETER;
  }
}
