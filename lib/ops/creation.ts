// Tensors from JavaScript data, and the factories whose dtype rules are JavaScript's own.
import { bool, type DType, int64, type Layout } from '../core/constants.js';
import type { DeviceLike } from '../core/device.js';
import { copyTypedArray, native } from '../core/dispatch.js';
import { extendTensor, is_tensor, type Tensor } from '../core/handles.js';
import type { Scalar } from '../core/kinds.js';
import { promote_types } from '../generated/functions.js';
import { readHostData, type TensorData } from './host-data.js';
import { get_default_dtype } from './runtime.js';
import { type Args, signature } from './signature.js';

type Placement = [dtype: DType, layout: Layout | null, device: DeviceLike | null, pin: boolean];
type Shape = readonly number[];

const allocate = native<(shape: Shape, ...place: Placement) => Tensor>(
  'aten::empty.memory_format',
  'tensor',
);
const fill = native<(shape: Shape, value: Scalar, ...place: Placement) => Tensor>(
  'aten::full',
  'full',
);

export function fromHost(
  data: unknown,
  call: string,
  ...place: [DType | null, DeviceLike | null, boolean?]
): Tensor {
  const { values, shape, dtype } = readHostData(data, place[0], call, promote_types);
  const result = allocate(shape, dtype, null, place[1], place[2] ?? false);
  copyTypedArray('copyIntoTensor', result, values, call);
  return result;
}

const parseTensor = signature(
  'tensor',
  `custom data, *, ScalarType? dtype=null, Device? device=null, bool requires_grad=false,
   bool pin_memory=false`,
);

/**
 * Copies data into a new tensor. Numbers give the default float dtype, bigints int64, booleans bool
 * and a typed array its own type, unless `dtype` says otherwise.
 *
 * @example torch.tensor([[1, 2], [3, 4]], { requires_grad: true })
 */
export function tensor(...args: Args<'tensor', { data: TensorData }>): Tensor {
  const { data, dtype, device, requires_grad, pin_memory } = parseTensor(args);
  const result = is_tensor(data)
    ? data.detach().to({ dtype, device, copy: true })
    : fromHost(data, 'tensor', dtype, device, pin_memory);
  return requires_grad ? result.requires_grad_() : result;
}

const parseAsTensor = signature(
  'as_tensor',
  'custom data, ScalarType? dtype=null, Device? device=null',
);

/** Like `tensor`, but a tensor is converted only if it must be, and keeps its history. */
export function as_tensor(...args: Args<'as_tensor', { data: TensorData }>): Tensor {
  const { data, dtype, device } = parseAsTensor(args);
  return is_tensor(data) ? data.to({ dtype, device }) : fromHost(data, 'as_tensor', dtype, device);
}

const parseNewTensor = signature(
  'new_tensor',
  `custom data, *, ScalarType? dtype=null, Device? device=null, bool requires_grad=false,
   bool pin_memory=false`,
);

interface Creation {
  /** Copies data into a new tensor, by default of this one's dtype and device. */
  new_tensor(...args: Args<'new_tensor', { data: TensorData }>): Tensor;
}

declare module '../core/handles.js' {
  interface Tensor extends Creation {}
}

extendTensor<Creation>({
  new_tensor(...args) {
    const { data, dtype, device, ...options } = parseNewTensor<{ data: TensorData }>(args);
    return tensor(data, { dtype: dtype ?? this.dtype, device: device ?? this.device, ...options });
  },
});

const parseFull = signature(
  'full',
  `int[] size, Scalar fill_value, *, ScalarType? dtype=null, Layout? layout=null,
   Device? device=null, bool requires_grad=false, bool pin_memory=false`,
);

/** A tensor filled with one value. Any number gives the default float dtype. */
export function full(...args: Args<'full'>): Tensor {
  const { size, fill_value, dtype, layout, device, requires_grad, pin_memory } = parseFull(args);
  const kind = typeof fill_value;
  const natural = kind === 'boolean' ? bool : kind === 'bigint' ? int64 : get_default_dtype();
  const result = fill(size, fill_value, dtype ?? natural, layout, device, pin_memory);
  return requires_grad ? result.requires_grad_() : result;
}
