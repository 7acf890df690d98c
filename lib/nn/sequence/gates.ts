// What recurrent layers and their cells share. ATen's kernels trust the sizes that they are given
// and read out of bounds otherwise, so every call checks its input, state and weights first.
import { RuntimeError, ValueError } from '../../core/errors.js';
import { is_tensor, type Tensor } from '../../core/handles.js';
import { describeValue, isPlainObject } from '../../core/kinds.js';
import { unknownOption } from '../../core/signature.js';
import { uniform_ } from '../init.js';
import type { Module } from '../module.js';

/** The names of ATen's operators, in upper case. */
export type Mode = 'RNN_TANH' | 'RNN_RELU' | 'GRU' | 'LSTM';

export const GATES: Record<Mode, number> = { RNN_TANH: 1, RNN_RELU: 1, GRU: 3, LSTM: 4 };

/** An LSTM's hidden state and cell state. */
export type LSTMState = [h: Tensor, c: Tensor];

/** The initial state, by position or by name. Without one, it is zeros. */
export type Initial<State> = Given<State> | { hx?: Given<State> };
type Given<State> = (State extends Tensor ? State : Readonly<State>) | null;

export function forEachMode<T>(make: (operator: string) => T): Record<Mode, T> {
  const entries = Object.keys(GATES).map((mode) => [mode, make(mode.toLowerCase())]);
  return Object.fromEntries(entries) as Record<Mode, T>;
}

export function drawWeights(layer: Module, hiddenSize: number): void {
  const bound = hiddenSize > 0 ? 1 / Math.sqrt(hiddenSize) : 0;
  for (const parameter of layer.parameters()) uniform_(parameter, -bound, bound);
}

const show = (shape: readonly number[]): string => `[${shape.join(', ')}]`;

export function checkOperand(
  call: string,
  name: string,
  value: unknown,
  shape: readonly number[],
): Tensor {
  if (!is_tensor(value)) {
    throw new TypeError(`${call}(): ${name} must be a Tensor, not ${describeValue(value)}`);
  }
  const found = value.shape;
  if (found.length === shape.length && found.every((size, dim) => size === shape[dim]))
    return value;
  throw new RuntimeError(`${call}(): ${name} must have shape ${show(shape)}, not ${show(found)}`);
}

/** Returns whether the input has a batch dimension, and so `batchedDims` of them. */
export function checkInput(
  call: string,
  input: unknown,
  batchedDims: number,
  size: number,
): boolean {
  if (!is_tensor(input)) {
    throw new TypeError(`${call}(): the input must be a Tensor, not ${describeValue(input)}`);
  }
  const { shape } = input;
  if (shape.length !== batchedDims && shape.length !== batchedDims - 1) {
    throw new ValueError(
      `${call}(): the input must have ${batchedDims - 1} or ${batchedDims} dimensions, not shape ${show(shape)}`,
    );
  }
  checkOperand(call, 'the input', input, [...shape.slice(0, -1), size]);
  return shape.length === batchedDims;
}

export function checkAlike(call: string, input: Tensor, others: Tensor[]): void {
  const describe = (x: Tensor): string => `${x.dtype.toString()} on ${x.device.toString()}`;
  const wanted = describe(input);
  const other = others.find((tensor) => describe(tensor) !== wanted);
  if (!other) return;
  throw new ValueError(
    `${call}(): the input is ${wanted}, but a weight or the state is ${describe(other)}; convert one with to()`,
  );
}

/** The parts of the initial state, one for each of `shapes`. */
export function initialState(
  call: string,
  given: unknown,
  input: Tensor,
  shapes: number[][],
): Tensor[] {
  if (isPlainObject(given)) {
    const stranger = Object.keys(given).find((key) => key !== 'hx');
    if (stranger) throw unknownOption(call, stranger, ['hx']);
    given = given.hx;
  }
  if (given == null) return shapes.map((shape) => input.new_zeros(shape));
  if (shapes.length === 1) return [checkOperand(call, 'hx', given, shapes[0])];
  if (!Array.isArray(given) || given.length !== 2) {
    throw new TypeError(`${call}(): hx must be a pair [h, c], not ${describeValue(given)}`);
  }
  return shapes.map((shape, part) => checkOperand(call, `hx[${part}]`, given[part], shape));
}

/** A state as users and ATen take it: a tensor, or an LSTM's pair. */
export const joinState = (parts: Tensor[]): Tensor | Tensor[] =>
  parts.length > 1 ? parts : parts[0];
