export const CALL = Symbol('call');

/** A base class whose instances are functions. */
export abstract class Callable {
  constructor() {
    const instance = ((...args: unknown[]): unknown => instance[CALL](args)) as unknown as Callable;
    Reflect.deleteProperty(instance, 'name');
    Reflect.deleteProperty(instance, 'length');
    return Object.setPrototypeOf(instance, new.target.prototype) as Callable;
  }

  /** @internal */
  abstract [CALL](args: unknown[]): unknown;
}

// Instances keep `call` and `bind`, but a function's read-only `name` and `length` would stop
// subclasses from having fields of those names.
Object.setPrototypeOf(Callable.prototype, Function.prototype);
for (const key of ['name', 'length']) {
  Object.defineProperty(Callable.prototype, key, { value: undefined, writable: true });
}
