// Checks that functions and modules share. Many of ATen's kernels count on them having been made.
import { ValueError } from '../../core/errors.js';
import { is_tensor, type Tensor } from '../../core/handles.js';
import { describeValue } from '../../core/kinds.js';
import type { Sizes } from './family.js';

export const showShape = (shape: readonly number[]): string => `[${shape.join(', ')}]`;

export function checkProbability(call: string, p: number): void {
  if (!(p >= 0 && p <= 1)) {
    throw new ValueError(`${call}(): the probability p must be between 0 and 1, not ${p}`);
  }
}

export function checkPositive(call: string, settings: Record<string, Sizes>): void {
  for (const name in settings) {
    const value = settings[name];
    if (typeof value === 'number' ? value > 0 : value.every((item) => item > 0)) continue;
    throw new ValueError(`${call}(): ${name} must be positive, not ${describeValue(value)}`);
  }
}

/** Returns the shape, if it has from `least` to `most` dimensions. */
export function checkDims(
  call: string,
  name: string,
  tensor: Tensor,
  least: number,
  most = Infinity,
): readonly number[] {
  const { shape } = checkTensor(call, name, tensor);
  if (shape.length >= least && shape.length <= most) return shape;
  const range = most === least ? least : `${least} ${most === least + 1 ? 'or' : 'to'} ${most}`;
  const wanted = most === Infinity ? `at least ${least}` : range;
  throw new ValueError(`${call}(): ${name} must have ${wanted} dimensions, not ${shape.length}`);
}

export function checkTensor(call: string, name: string, value: unknown): Tensor {
  if (is_tensor(value)) return value;
  throw new TypeError(
    `${call}(): argument '${name}' must be a Tensor, not ${describeValue(value)}`,
  );
}

/** For a flag that is declared `custom` because the type of the result depends on it. */
export function checkFlag(call: string, name: string, value: unknown): boolean {
  if (typeof value === 'boolean') return value;
  throw new TypeError(
    `${call}(): argument '${name}' must be a boolean, not ${describeValue(value)}`,
  );
}

export type ConvolutionPadding = Sizes | 'same' | 'valid';

export function checkConvolutionPadding(call: string, padding: unknown): void {
  if (padding === 'same' || padding === 'valid') return;
  if ([padding].flat().every(Number.isSafeInteger)) return;
  throw new (typeof padding === 'string' ? ValueError : TypeError)(
    `${call}(): padding must be 'same', 'valid', an integer or an array of integers, not ${describeValue(padding)}`,
  );
}

/** The row that `padding_idx` names, which may count from the end. */
export function paddingRow(call: string, padding_idx: number | null, rows: number): number | null {
  if (padding_idx === null) return null;
  if (padding_idx >= -rows && padding_idx < rows) return (padding_idx + rows) % rows;
  throw new ValueError(`${call}(): padding_idx ${padding_idx} is not among the ${rows} embeddings`);
}

/** A sentence that says how the shapes differ, if they do. */
export function shapeDifference(
  call: string,
  input: Tensor,
  other: Tensor,
  name = 'target',
): string | false {
  if (input.is_same_size(other)) return false;
  const size = ({ shape }: Tensor): string => `torch.Size(${showShape(shape)})`;
  return `${call}(): the ${name} size (${size(other)}) is different to the input size (${size(input)})`;
}

export function checkSameShape(call: string, input: Tensor, other: Tensor, name?: string): void {
  const difference = shapeDifference(call, input, other, name);
  if (difference) throw new ValueError(difference);
}

export function checkMultiMargin(
  call: string,
  { p, weight }: { p: number; weight: Tensor | null },
): void {
  if (p !== 1 && p !== 2) throw new ValueError(`${call}(): p must be 1 or 2, not ${p}`);
  if (weight) checkDims(call, 'weight', weight, 1, 1);
}

export type Distance = (x1: Tensor, x2: Tensor) => Tensor;

export function checkDistanceFunction(call: string, value: unknown): Distance {
  if (typeof value === 'function') return value as Distance;
  throw new TypeError(
    `${call}(): distance_function must be a function, not ${describeValue(value)}`,
  );
}
