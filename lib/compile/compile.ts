import { isIntercepted, setInterceptor } from '../core/dispatch.js';
import { is_tensor, realHandleOf } from '../core/handles.js';
import { describeValue, isPlainObject, isPromise, isSuspendable } from '../core/kinds.js';
import { Module } from '../nn/module.js';
import { Recordings } from './recordings.js';
import { type CompileStats, recordMiss, Session } from './session.js';

/** What a compiled function has beside its call. */
export interface Compiled {
  readonly stats: Readonly<CompileStats>;
}

type Body = (...args: never[]) => unknown;

const refusal = (): TypeError => new TypeError('compile(): the function must be synchronous');

/** A placeholder keeps all of its run's memory, so what a large run returns is copied out of it. */
function detachFromRun(value: unknown, depth = 0): void {
  if (is_tensor(value)) realHandleOf(value);
  else if (depth < 2 && (Array.isArray(value) || isPlainObject(value))) {
    for (const item of Object.values(value)) detachFromRun(item, depth + 1);
  }
}

function compileFunction(body: Body): Body & Compiled {
  const recordings = new Recordings();
  const stats: CompileStats = { hits: 0, misses: 0, reasons: {}, flushes: {} };

  function compiled(this: unknown, ...args: never[]): unknown {
    if (isIntercepted()) return Reflect.apply(body, this, args); // it is part of the caller's recording
    const session = recordings.admitCall() ? new Session(recordings, stats) : undefined;
    if (!session) recordMiss(stats, 'too many different calls to keep');
    let result: unknown;
    setInterceptor(session);
    try {
      result = Reflect.apply(body, this, args);
    } finally {
      setInterceptor(undefined);
      session?.end();
    }
    if (isPromise(result)) throw refusal();
    if (session?.isHeavy) detachFromRun(result);
    return result;
  }
  return Object.assign(compiled, { stats });
}

/** As in Python, the model is the child `_orig_mod`, and its members can be reached through this. */
class OptimizedModule extends Module {
  readonly _orig_mod: Module;
  readonly #call: Body & Compiled;

  constructor(model: Module) {
    super();
    this._orig_mod = model;
    this.#call = compileFunction(model);
    this.training = model.training;
    for (
      let owner: object = model;
      owner !== Module.prototype;
      owner = Object.getPrototypeOf(owner) as object
    ) {
      for (const key of Reflect.ownKeys(owner)) if (!(key in this)) this.#expose(key);
    }
  }

  get stats(): CompileStats {
    return this.#call.stats;
  }

  override forward(...args: never[]): unknown {
    return this.#call(...args);
  }

  #expose(key: PropertyKey): void {
    const model = this._orig_mod;
    Object.defineProperty(this, key, {
      get(): unknown {
        const member: unknown = Reflect.get(model, key);
        return typeof member === 'function' && !(member instanceof Module)
          ? member.bind(model)
          : member;
      },
      set: (value) => Reflect.set(model, key, value),
    });
  }
}

/**
 * Makes a function, such as a whole training step, or a model faster without changing what it does.
 * The body still runs on every call, so closures, branches and modes are never stale. Operations that
 * match an earlier call's are put off, and then run together as one optimised native plan.
 *
 * @example
 * const step = torch.compile((x: Tensor, y: Tensor) => {
 *   const loss = loss_fn(net(x), y);
 *   optimizer.zero_grad();
 *   loss.backward();
 *   optimizer.step();
 *   return loss;
 * });
 */
export function compile<M extends Module>(model: M): M & Compiled & { readonly _orig_mod: M };
export function compile<Args extends unknown[], Result>(
  body: (...args: Args) => Result extends PromiseLike<unknown> ? never : Result,
): ((...args: Args) => Result) & Compiled;
export function compile(target: Body, ...options: unknown[]): unknown {
  if (typeof target !== 'function') {
    throw new TypeError(`compile(): expected a function or a module, not ${describeValue(target)}`);
  }
  if (options.length > 0) throw new TypeError('compile(): it takes no options');
  if (target instanceof Module) return new OptimizedModule(target);
  if (isSuspendable(target)) throw refusal();
  return compileFunction(target);
}
