// The one point that every operator passes.
import { addon } from '../binding/addon.js';
import { collect } from './collector.js';
import type { TypedArray } from './constants.js';
import { fromNative, RuntimeError, warn } from './errors.js';
import { DISPOSED, realHandleOf, takeHandle, type Tensor } from './handles.js';
import { MOST_STAGED, stagingFor } from './staging.js';
import { readResult, reserveWire, writeArguments } from './wire.js';

const enum Status {
  Warned = 1,
  WireGrew = 2,
  CollectionDue = 4,
}

/** An operator of libtorch's dispatcher, looked up on first use. */
export class Operator {
  id = -1;

  constructor(
    /** As in its schema: `aten::add.Tensor`. */
    readonly name: string,
    /** What the user called, for error messages. */
    readonly call: string,
  ) {}
}

let collectionDue = false;
/** Counts what would invalidate arguments that are half written. */
let activity = 0;
/** What a callback threw, while libtorch unwinds to the operator that called it. */
let failure: { error: unknown } | undefined;

/** Takes the place of `execute` while a compiled function runs. */
export interface Interceptor {
  call(operator: Operator, args: readonly unknown[]): unknown;
  /** Carries out whatever has been put off. */
  flush(cause: string): void;
}

let interceptor: Interceptor | undefined;

export const isIntercepted = (): boolean => interceptor !== undefined;

export const currentInterceptor = (): Interceptor | undefined => interceptor;

export function setInterceptor(next: Interceptor | undefined): void {
  interceptor = next;
}

/** Runs an operator. An `undefined` or missing argument takes the schema's default. */
export function invoke(operator: Operator, args: readonly unknown[]): unknown {
  return interceptor ? interceptor.call(operator, args) : execute(operator, args);
}

function write(args: readonly unknown[], call: string): void {
  const mine = ++activity;
  const placeholders = writeArguments(args, call);
  if (activity !== mine) {
    throw new TypeError(`${call}(): a getter used tensors while arguments were being read`);
  }
  if (!placeholders) return;
  for (const placeholder of placeholders) usableHandle(placeholder, call);
  write(args, call);
}

function usableHandle(tensor: Tensor, call: string): number {
  const handle = realHandleOf(tensor);
  if (handle === DISPOSED) throw new RuntimeError(`${call}(): the tensor was disposed of`);
  return handle;
}

/** Like `invoke`, but always at once. */
export function execute(operator: Operator, args: readonly unknown[]): unknown {
  // Collecting before a call, not after the last, lets one more result die young.
  if (collectionDue) {
    collectionDue = false;
    collect();
  }
  write(args, operator.call);

  let status: number;
  try {
    if (operator.id < 0) operator.id = addon.resolve(operator.name);
    status = addon.call(operator.id);
  } catch (error) {
    reserveWire();
    const thrown = failure ? failure.error : fromNative(error, operator.call);
    failure = undefined;
    throw thrown;
  }
  if (status === 0) return readResult();

  if (status & Status.WireGrew) reserveWire();
  if (status & Status.CollectionDue) collectionDue = true;
  const result = readResult();
  if (status & Status.Warned) addon.takeWarnings().forEach(warn);
  return result;
}

/** An operator as a function of positional arguments, for the library's own, checked calls. */
export function native<Fn extends (...args: never[]) => unknown>(name: string, call: string): Fn {
  const operator = new Operator(name, call);
  return ((...args: unknown[]) => invoke(operator, args)) as unknown as Fn;
}

export type Callback = (tensors: (Tensor | null)[]) => (Tensor | null)[];

/**
 * Like `native`, for an operator that keeps a function to call during a backward pass. The function
 * may run any operator, and what it throws comes out of the operator that ran the pass.
 */
export function nativeWithCallback<Fn extends (callback: Callback, ...args: never[]) => unknown>(
  name: string,
  call: string,
): Fn {
  const operator = new Operator(name, call);
  return ((callback: Callback, ...args: unknown[]) => {
    interceptor?.flush(call);
    addon.offerCallback(overTheWire(callback));
    return invoke(operator, args);
  }) as unknown as Fn;
}

function overTheWire(callback: Callback): () => boolean {
  return () => {
    try {
      reserveWire();
      write(callback(readResult() as (Tensor | null)[]), 'backward');
      return true;
    } catch (error) {
      failure = { error };
      return false;
    }
  };
}

export function dispose(tensor: Tensor): void {
  interceptor?.flush('dispose');
  activity++;
  const handle = takeHandle(tensor);
  if (handle >= 0) addon.release(handle);
}

/** The elements of a small float tensor as nested arrays, and `undefined` for any other. */
export function listElements(tensor: Tensor, call: string): unknown {
  interceptor?.flush(call);
  const handle = usableHandle(tensor, call);
  activity++;
  return addon.listElements(handle) ? readResult() : undefined;
}

export function copyTypedArray(
  direction: 'copyIntoTensor' | 'copyFromTensor',
  tensor: Tensor,
  array: TypedArray,
  call: string,
): void {
  interceptor?.flush(call);
  const handle = usableHandle(tensor, call);
  try {
    const passed = array.length <= MOST_STAGED ? stagingFor(array) : array;
    if (passed !== array && direction === 'copyIntoTensor') passed.set(array as never);
    addon[direction](handle, passed);
    if (passed !== array && direction === 'copyFromTensor') array.set(passed as never);
  } catch (error) {
    throw fromNative(error, call);
  }
}
