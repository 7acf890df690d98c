// JavaScript's values as Python's. Tensors refer to storages, which are collected for the caller.
import { isUint8Array } from 'node:util/types';
import { DType, Layout } from '../core/constants.js';
import { Device } from '../core/device.js';
import { GeneratorBase, is_tensor, type Tensor } from '../core/handles.js';
import { describeValue, isPlainObject } from '../core/kinds.js';
import { Parameter } from '../nn/parameter.js';
import { checkedShape, checkLimit, DEEPEST_NESTING, MOST_KEYS } from './limits.js';
import { Op } from './opcodes.js';
import { PickleWriter } from './pickle-writer.js';
import { dictKinds } from './python-types.js';
import { storageBytes, storageId } from './storage.js';
import { storageClassOf, UNTYPED_STORAGE } from './storage-types.js';

interface SavedStorage {
  key: string;
  bytes: Tensor;
  /** The dtype that it is declared with, if any. Other tensors on it state their own. */
  dtype?: DType;
}

function remedyFor(value: unknown): string {
  if (value instanceof GeneratorBase) return 'Save its get_state().';
  if (value instanceof Object && 'state_dict' in value) return 'Save its state_dict().';
  if (ArrayBuffer.isView(value)) return 'Make a tensor of it.';
  return 'A checkpoint holds tensors, numbers, strings, arrays, plain objects, Maps and Sets.';
}

class Pickler {
  readonly out = new PickleWriter();
  readonly storages = new Map<unknown, SavedStorage>();
  /** The keys that lead to the current value. */
  readonly #path: unknown[] = [];

  /** Python must be able to hash a dict's key or a set's item, so there an array is a tuple. */
  value(value: unknown, isKey = false): void {
    const { out } = this;
    if (value === null || value === undefined) out.op(Op.NONE);
    else if (typeof value === 'boolean') out.op(value ? Op.NEWTRUE : Op.NEWFALSE);
    else if (typeof value === 'number') out.number(value);
    else if (typeof value === 'bigint') out.bigint(value);
    else if (typeof value === 'string') out.string(value);
    else if (value instanceof DType) out.global(value.toString());
    else if (value instanceof Device) this.#call('torch.device', value.toString());
    else if (value instanceof Layout)
      this.#call('torch.serialization._get_layout', value.toString());
    else if (isKey && Array.isArray(value)) this.#items(Op.TUPLE, value, true);
    else if (isKey && !is_tensor(value) && !isUint8Array(value)) {
      this.#refuse(value, "Python cannot use it as a dict's key or a set's item.");
    } else if (!out.recall(value)) this.#object(value);
  }

  /** A list or a dict is remembered while it is still empty, so that it can hold itself. */
  #object(value: unknown): void {
    const { out } = this;
    if (is_tensor(value)) {
      this.#tensorOrParameter(value);
    } else if (isUint8Array(value)) {
      this.#call('_codecs.encode', Buffer.from(value).toString('latin1'), 'latin1');
    } else if (value instanceof Set) {
      out.call('__builtin__.set', () => this.#items(Op.TUPLE, [...value], true));
    } else if (Array.isArray(value) && Object.isFrozen(value)) {
      this.#items(Op.TUPLE, value);
    } else if (Array.isArray(value)) {
      out.op(Op.EMPTY_LIST);
      out.remember(value);
      this.#items(Op.APPENDS, value);
    } else if (value instanceof Map || isPlainObject(value)) {
      this.#dict(value);
    } else {
      this.#refuse(value, remedyFor(value));
    }
    out.remember(value);
  }

  #items(op: Op, items: readonly unknown[], areKeys = false): void {
    this.#checkDepth();
    this.out.group(op, () => {
      for (let index = 0; index < items.length; index++) this.#at(index, items[index], areKeys);
    });
  }

  #dict(dict: Map<unknown, unknown> | Record<string, unknown>): void {
    const { out } = this;
    const kind = dictKinds.get(dict);
    const entries = dict instanceof Map ? [...dict] : Object.entries(dict);
    checkLimit("a dict's number of keys", entries.length, MOST_KEYS);
    this.#checkDepth();
    if (kind) this.#call(`collections.${kind.name}`);
    else out.op(Op.EMPTY_DICT);
    out.remember(dict);
    out.group(Op.SETITEMS, () => {
      for (const [key, item] of entries) {
        this.#at(key, key, true);
        this.#at(key, item);
      }
    });
    if (kind?.attributes) {
      this.#at('attributes', kind.attributes);
      out.op(Op.BUILD);
    }
  }

  #at(key: unknown, value: unknown, isKey = false): void {
    this.#path.push(key);
    this.value(value, isKey);
    this.#path.pop();
  }

  #checkDepth(): void {
    checkLimit('the depth of nesting', this.#path.length + 1, DEEPEST_NESTING);
  }

  #call(path: string, ...args: unknown[]): void {
    this.out.call(path, () => args.forEach((arg) => this.value(arg)));
  }

  #sizes(sizes: readonly number[]): void {
    this.out.group(Op.TUPLE, () => sizes.forEach((size) => this.out.number(size)));
  }

  #tensorOrParameter(tensor: Tensor): void {
    if (!(tensor instanceof Parameter)) return this.#tensor(tensor, tensor.requires_grad);
    this.out.call('torch._utils._rebuild_parameter', () => {
      this.#tensor(tensor, false);
      this.#gradSettings(tensor.requires_grad);
    });
  }

  /** `requires_grad`, and the backward hooks, of which none are saved. */
  #gradSettings(requiresGrad: boolean): void {
    this.value(requiresGrad);
    this.#call('collections.OrderedDict');
  }

  #tensor(given: Tensor, requiresGrad: boolean): void {
    const { out } = this;
    // A lazy conjugate or negation is a flag on the tensor, not in its memory.
    const tensor = given.resolve_conj().resolve_neg();
    const { dtype } = tensor;
    const layout = (): void => {
      this.#sizes(checkedShape(tensor.shape));
      this.#sizes(tensor.stride());
    };
    if (tensor.is_meta) {
      return out.call('torch._utils._rebuild_meta_tensor_no_storage', () => {
        this.value(dtype);
        layout();
        this.value(requiresGrad);
      });
    }
    const storage = this.#storageOf(tensor);
    const statesDtype = storage.dtype !== dtype;
    out.call(`torch._utils._rebuild_tensor_${statesDtype ? 'v3' : 'v2'}`, () => {
      this.#reference(storage);
      out.number(tensor.storage_offset());
      layout();
      this.#gradSettings(requiresGrad);
      if (statesDtype) this.value(dtype);
    });
  }

  #storageOf(tensor: Tensor): SavedStorage {
    const id = storageId(tensor);
    if (!this.storages.has(id)) {
      const { dtype } = tensor;
      const bytes = storageBytes(tensor);
      const isTyped = storageClassOf(dtype) && bytes.numel() % dtype.itemsize === 0;
      this.storages.set(id, { key: `${this.storages.size}`, bytes, ...(isTyped && { dtype }) });
    }
    return this.storages.get(id)!;
  }

  #reference({ key, bytes, dtype }: SavedStorage): void {
    const { out } = this;
    out.group(Op.TUPLE, () => {
      out.string('storage');
      out.global((dtype && storageClassOf(dtype)) ?? UNTYPED_STORAGE);
      out.string(key);
      out.string(bytes.device.toString());
      out.number(bytes.numel() / (dtype?.itemsize ?? 1));
    });
    out.op(Op.BINPERSID);
  }

  #refuse(value: unknown, remedy: string): never {
    const where = this.#path.map((key) => `[${describeValue(key)}]`).join('');
    const what = value instanceof Object ? `a ${value.constructor.name}` : describeValue(value);
    throw new TypeError(`save(): obj${where} is ${what}, which cannot be saved. ${remedy}`);
  }
}

export function pickle(root: unknown): { data: Buffer; storages: SavedStorage[] } {
  const pickler = new Pickler();
  pickler.value(root);
  return { data: pickler.out.finish(), storages: [...pickler.storages.values()] };
}
