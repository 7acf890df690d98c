// Hooks on tensors. native/autograd/hooks.cc runs them.
import { isPromise } from 'node:util/types';
import { type Callback, native, nativeWithCallback } from '../core/dispatch.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { describeValue } from '../core/kinds.js';

/** What registering a hook returns. */
export interface RemovableHandle {
  /** Stops the hook from being called again. */
  remove(): void;
}

type Hook = (tensor: Tensor) => unknown;

const removeHook = native<(number: number) => void>('typetorch::remove_hook', 'remove');

export function checkHook(call: string, hook: unknown): void {
  if (typeof hook === 'function') return;
  throw new TypeError(`${call}(): the hook must be a function, not ${describeValue(hook)}`);
}

/** Only a tensor replaces a gradient, so `(grad) => seen.push(grad)` is an observer. */
const callbackFor =
  (call: string, hook: Hook): Callback =>
  ([tensor]) => {
    const result = hook(tensor!);
    if (isPromise(result)) throw new TypeError(`${call}(): the hook must be synchronous`);
    return [is_tensor(result) ? result : null];
  };

function registrar(call: string): (tensor: Tensor, hook: Hook) => RemovableHandle {
  const register = nativeWithCallback<(callback: Callback, tensor: Tensor) => number>(
    `typetorch::${call}`,
    call,
  );
  return (tensor, hook) => {
    checkHook(call, hook);
    const number = register(callbackFor(call, hook), tensor);
    return { remove: () => removeHook(number) };
  };
}

export const addGradientHook = registrar('register_hook');
export const addAccumulationHook = registrar('register_post_accumulate_grad_hook');
