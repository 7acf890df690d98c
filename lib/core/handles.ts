// The objects that own native values. Their methods are added by the layers above.
import { addon } from '../binding/addon.js';

export const DISPOSED = -1;
/** The handle of a placeholder: a result of a compiled function that is not a native tensor yet. */
export const PENDING = -2;

/** Where a placeholder gets its handle from. */
export interface Source {
  materialize(placeholder: Tensor, index: number): void;
}

/** Keeps the constructors private to the library: a handle is just a number. */
export const INTERNAL: unique symbol = Symbol('internal');

/** The handle of a native object, and `undefined` for any other object however it is disguised. */
export let handleOf: (value: object) => number | undefined;
/** Leaves the object disposed of, and returns the handle that it had. */
export let takeHandle: (value: NativeObject) => number;

export let giveHandle: (value: NativeObject, handle: number) => void;
/** A tensor's place among the values of the recording that saw it last. */
export let markOf: (value: NativeObject) => number;
export let setMark: (value: NativeObject, index: number, source?: Source) => void;
let sourceOf: (value: NativeObject) => Source | undefined;

export abstract class NativeObject {
  #handle: number;
  #mark = 0;
  #source: Source | undefined;

  protected constructor(key: typeof INTERNAL, handle: number) {
    if (key !== INTERNAL) {
      throw new TypeError('new Tensor(): use torch.tensor(data) or a factory such as torch.zeros');
    }
    this.#handle = handle;
    if (handle !== PENDING) addon.setOwner(handle, this);
  }

  static {
    handleOf = (value) => (#handle in value ? value.#handle : undefined);
    takeHandle = (value) => {
      const handle = value.#handle;
      value.#handle = DISPOSED;
      value.#source = undefined;
      return handle;
    };
    giveHandle = (value, handle) => {
      value.#handle = handle;
      value.#source = undefined;
      addon.setOwner(handle, value);
    };
    markOf = (value) => value.#mark;
    sourceOf = (value) => value.#source;
    setMark = (value, index, source) => {
      value.#mark = index;
      value.#source = source;
    };
  }
}

/** An n-dimensional array of numbers, which autograd can follow. */
export class Tensor extends NativeObject {
  /** @internal */
  static adopt(handle: number): Tensor {
    return new Tensor(INTERNAL, handle);
  }
}

/** What operators know of a generator. `torch.Generator` is the class to construct. */
export class GeneratorBase extends NativeObject {
  declare private readonly generatorBrand: never;

  /** @internal */
  static adopt(handle: number): GeneratorBase {
    return new GeneratorBase(INTERNAL, handle);
  }
}

/** The tensor's handle, after making it real if it is a placeholder. */
export function realHandleOf(tensor: Tensor): number {
  const handle = handleOf(tensor) ?? DISPOSED;
  if (handle !== PENDING) return handle;
  sourceOf(tensor)?.materialize(tensor, markOf(tensor));
  return Math.max(handleOf(tensor)!, DISPOSED);
}

/** Whether `value` is a tensor. */
export function is_tensor(value: unknown): value is Tensor {
  return value instanceof Tensor && handleOf(value) !== undefined;
}

export const isDisposed = (value: NativeObject): boolean => handleOf(value) === DISPOSED;

/** Adds methods and properties to every tensor. `Members` must also be merged into its type. */
export function extendTensor<Members>(members: Members & ThisType<Tensor>): void {
  for (const [key, member] of Reflect.ownKeys(members).map(
    (key) => [key, Object.getOwnPropertyDescriptor(members, key)] as const,
  )) {
    Object.defineProperty(Tensor.prototype, key, { ...member, enumerable: false });
  }
}
