// The one point that every operator passes.
import { addon } from '../binding/addon.js';
import { collect } from './collector.js';
import type { TypedArray } from './constants.js';
import { fromNative, RuntimeError, warn } from './errors.js';
import { DISPOSED, handleOf, takeHandle, type Tensor } from './handles.js';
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

/** Runs an operator. An `undefined` or missing argument takes the schema's default. */
export function invoke(operator: Operator, args: readonly unknown[]): unknown {
  // Collecting before a call, not after the last, lets one more result die young.
  if (collectionDue) {
    collectionDue = false;
    collect();
  }
  const mine = ++activity;
  writeArguments(args, operator.call);
  if (activity !== mine) {
    throw new TypeError(
      `${operator.call}(): a getter used tensors while arguments were being read`,
    );
  }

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
    addon.offerCallback(overTheWire(callback));
    return invoke(operator, args);
  }) as unknown as Fn;
}

function overTheWire(callback: Callback): () => boolean {
  return () => {
    try {
      reserveWire();
      writeArguments(callback(readResult() as (Tensor | null)[]), 'backward');
      return true;
    } catch (error) {
      failure = { error };
      return false;
    }
  };
}

export function dispose(tensor: Tensor): void {
  activity++;
  const handle = takeHandle(tensor);
  if (handle !== DISPOSED) addon.release(handle);
}

export function copyTypedArray(
  direction: 'copyIntoTensor' | 'copyFromTensor',
  tensor: Tensor,
  array: TypedArray,
  call: string,
): void {
  const handle = handleOf(tensor) ?? DISPOSED;
  if (handle === DISPOSED) throw new RuntimeError(`${call}(): the tensor was disposed of`);
  try {
    addon[direction](handle, array);
  } catch (error) {
    throw fromNative(error, call);
  }
}
