// Python's copy.deepcopy, for modules, tensors and plain collections of them.
import { is_tensor, type Tensor } from '../../core/handles.js';
import { isPlainObject } from '../../core/kinds.js';
import { MEMBERS, MODULE } from '../members.js';
import { Module } from '../module.js';
import { Parameter } from '../parameter.js';

const sourceOf = (fn: unknown): string => Function.prototype.toString.call(fn);

/** An instance of the same class, made without its constructor. So our layers have no #private members. */
function blankLike(module: Module): Module {
  for (
    let type = module.constructor;
    type !== Module;
    type = Object.getPrototypeOf(type) as typeof type
  ) {
    if (!/\.#[\w$]/.test(sourceOf(type))) continue;
    throw new TypeError(
      `deepcopy(): ${module.constructor.name} has #private members, which JavaScript cannot copy; make a new instance and use load_state_dict`,
    );
  }
  return Reflect.construct(Module, [], module.constructor) as Module;
}

/** Such a function would go on computing with the original's weights. */
function isTiedToOwner(value: unknown): boolean {
  if (typeof value !== 'function' || MODULE.accepts(value)) return false;
  if (Object.hasOwn(value, 'prototype')) return false;
  return value.name.startsWith('bound ') || /\bthis\b/.test(sourceOf(value));
}

function copyTensor(tensor: Tensor): Tensor {
  const data = tensor.detach().clone();
  if (tensor instanceof Parameter) return new Parameter(data, tensor.requires_grad);
  return data.requires_grad_(tensor.requires_grad && tensor.is_leaf);
}

class Copier {
  readonly #copies = new Map<unknown, unknown>();

  copy(value: unknown): unknown {
    if (this.#copies.has(value)) return this.#copies.get(value);
    if (is_tensor(value)) return this.#note(value, copyTensor(value));
    if (value instanceof Module) return this.#copyModule(value);
    if (value instanceof Map) {
      const map = this.#note(value, new Map());
      for (const [key, item] of value) map.set(this.copy(key), this.copy(item));
      return map;
    }
    if (value instanceof Set) {
      const set = this.#note(value, new Set());
      for (const item of value) set.add(this.copy(item));
      return set;
    }
    if (!Array.isArray(value) && !isPlainObject(value)) return value;
    // Spreading makes own properties, so that assigning to one named __proto__ is harmless.
    const collection = this.#note(value, Array.isArray(value) ? value.slice() : { ...value });
    for (const [key, item] of Object.entries(value)) Reflect.set(collection, key, this.copy(item));
    return collection;
  }

  #note<T>(original: unknown, copy: T): T {
    this.#copies.set(original, copy);
    return copy;
  }

  #copyModule(module: Module): Module {
    const copy = this.#note(module, blankLike(module));
    const [from, to] = [module[MEMBERS], copy[MEMBERS]];
    for (const name of from.names()) {
      if (isTiedToOwner(from.fields[name])) {
        throw new TypeError(
          `deepcopy(): ${module.constructor.name}.${name} is a function that is tied to the original's \`this\`; make it a method`,
        );
      }
      const [value, kind] = [this.copy(from.fields[name]), from.kinds.get(name)];
      if (kind) to.define(name, value, kind);
      else to.fields[name] = value;
    }
    to.imitate(from);
    Module.copyHooks(module, copy);
    return copy;
  }
}

/**
 * An independent copy of a module, a tensor, or arrays, plain objects, Maps and Sets of them, such
 * as a state dict. Tied weights stay tied. Gradients are left out, no random numbers are drawn, and
 * functions and other objects are shared.
 *
 * @example const target = nn.utils.deepcopy(net).requires_grad_(false);
 */
export function deepcopy<T>(value: T): T {
  return new Copier().copy(value) as T;
}
