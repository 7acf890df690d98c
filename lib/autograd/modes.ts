// Python's `with torch.no_grad():` and its kin, as callbacks.
import { native } from '../core/dispatch.js';
import { describeValue, isPromise, isSuspendable } from '../core/kinds.js';

/** Refuses an async callback at compile time. */
export type Sync<T> = () => T extends PromiseLike<unknown> ? never : T;

const exchangeGradMode = native<(enabled: boolean) => boolean>(
  'typetorch::exchange_grad_enabled',
  'set_grad_enabled',
);
const enterInference = native<(enabled: boolean) => void>(
  'typetorch::enter_inference_mode',
  'inference_mode',
);
const exitInference = native<() => void>('typetorch::exit_inference_mode', 'inference_mode');

/** Runs `body` between `enter` and the function that `enter` returns. */
export function withMode<T>(call: string, body: () => T, enter: () => () => void): T {
  if (typeof body !== 'function') {
    throw new TypeError(
      `${call}(): expected a function, as in ${call}(() => ...), not ${describeValue(body)}`,
    );
  }
  const refusal = (): TypeError =>
    new TypeError(
      `${call}(): the callback must be synchronous: the mode cannot span an await or a yield`,
    );
  if (isSuspendable(body)) throw refusal();
  const exit = enter();
  try {
    const result = body();
    if (isPromise(result)) throw refusal();
    return result;
  } finally {
    exit();
  }
}

function withGradMode<T>(call: string, enabled: boolean, body: () => T): T {
  return withMode(call, body, () => {
    const previous = exchangeGradMode(enabled);
    return () => exchangeGradMode(previous);
  });
}

function checkMode(call: string, mode: unknown): asserts mode is boolean {
  if (typeof mode === 'boolean') return;
  throw new TypeError(`${call}(): argument 'mode' must be a boolean, not ${describeValue(mode)}`);
}

/**
 * Runs `body` without recording a graph, and returns its value.
 *
 * @example torch.no_grad(() => w.sub_(w.grad!.mul(lr)));
 */
export function no_grad<T>(body: Sync<T> & (() => T)): T {
  return withGradMode<T>('no_grad', false, body);
}

/** Runs `body` with recording on, even inside `no_grad`. */
export function enable_grad<T>(body: Sync<T> & (() => T)): T {
  return withGradMode<T>('enable_grad', true, body);
}

/** Turns recording on or off: for `body` if one is given, and otherwise from now on. */
export function set_grad_enabled(mode: boolean): void;
export function set_grad_enabled<T>(mode: boolean, body: Sync<T> & (() => T)): T;
export function set_grad_enabled<T>(mode: boolean, body?: () => T): T | void {
  checkMode('set_grad_enabled', mode);
  if (body !== undefined) return withGradMode('set_grad_enabled', mode, body);
  exchangeGradMode(mode);
}

/** Like `no_grad` and a little faster, but the tensors made inside can never enter a graph. */
export function inference_mode<T>(body: Sync<T> & (() => T)): T;
export function inference_mode<T>(mode: boolean, body: Sync<T> & (() => T)): T;
export function inference_mode<T>(...args: [() => T] | [boolean, () => T]): T {
  const [mode, body] = args.length === 2 ? args : [true, ...args];
  checkMode('inference_mode', mode);
  return withMode('inference_mode', body, () => {
    enterInference(mode);
    return exitInference;
  });
}

/** Whether autograd records operations now. */
export const is_grad_enabled = native<() => boolean>(
  'typetorch::is_grad_enabled',
  'is_grad_enabled',
);

/** Whether this code runs inside `inference_mode`. */
export const is_inference_mode_enabled = native<() => boolean>(
  'typetorch::is_inference_mode_enabled',
  'is_inference_mode_enabled',
);
