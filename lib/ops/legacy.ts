// The old constructors that are named after a dtype. Many programs still use them.
import { bool, type DType, float32, float64, int32, int64, uint8 } from '../core/constants.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { describeValue } from '../core/kinds.js';
import { zeros } from '../generated/functions.js';
import { fromHost } from './creation.js';
import type { TensorData } from './host-data.js';

/** Makes CPU tensors of one dtype. Call it without `new`. */
export interface TypedConstructor {
  /** A copy of the data. */
  (data: Exclude<TensorData, number | bigint | boolean>): Tensor;
  /** A tensor of this shape, filled with zeros. Without sizes it is empty. */
  (...sizes: number[]): Tensor;
  /** The dtype of what it makes. */
  readonly dtype: DType;
}

function constructorOf(call: string, dtype: DType): TypedConstructor {
  const make = (...args: unknown[]): Tensor => {
    if (args.every((size) => typeof size === 'number'))
      return zeros(args.length > 0 ? args : [0], { dtype });
    const [data] = args;
    if (args.length > 1 || typeof data !== 'object')
      throw new TypeError(`${call}(): it takes data or sizes, not ${describeValue(args)}`);
    return is_tensor(data) ? data.to('cpu', dtype) : fromHost(data, call, dtype, null);
  };
  return Object.assign(make, { dtype });
}

/** The old way to write `torch.tensor(data, { dtype: torch.float32 })`. */
export const FloatTensor = constructorOf('FloatTensor', float32);
/** The old way to write `torch.tensor(data, { dtype: torch.float64 })`. */
export const DoubleTensor = constructorOf('DoubleTensor', float64);
/** The old way to write `torch.tensor(data, { dtype: torch.int64 })`. */
export const LongTensor = constructorOf('LongTensor', int64);
/** The old way to write `torch.tensor(data, { dtype: torch.int32 })`. */
export const IntTensor = constructorOf('IntTensor', int32);
/** The old way to write `torch.tensor(data, { dtype: torch.uint8 })`. */
export const ByteTensor = constructorOf('ByteTensor', uint8);
/** The old way to write `torch.tensor(data, { dtype: torch.bool })`. */
export const BoolTensor = constructorOf('BoolTensor', bool);
