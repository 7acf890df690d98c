import './tensors.js';

export {
  bfloat16,
  bool,
  complex32,
  complex32 as chalf,
  complex64,
  complex64 as cfloat,
  complex128,
  complex128 as cdouble,
  float16,
  float16 as half,
  float32,
  float32 as float,
  float64,
  float64 as double,
  int8,
  int16,
  int16 as short,
  int32,
  int32 as int,
  int64,
  int64 as long,
  uint8,
  uint16,
  uint32,
  uint64,
  channels_last,
  channels_last_3d,
  contiguous_format,
  preserve_format,
  strided,
} from './core/constants.js';
export type { DType, DType as dtype, Layout, MemoryFormat, TypedArray } from './core/constants.js';
export type { Device, DeviceLike } from './core/device.js';
export {
  IndexError,
  NotImplementedError,
  OutOfMemoryError,
  RuntimeError,
  ValueError,
} from './core/errors.js';
export { is_tensor, Tensor } from './core/handles.js';
export type { FloatLike, IntLike, NamedTensors, Scalar, ScalarLike } from './core/kinds.js';
export * from './generated/functions.js';
export * as fft from './generated/fft.js';
export * as linalg from './generated/linalg.js';
export * as special from './generated/special.js';
export type { NestedList } from './ops/conversion.js';
export { as_tensor, full, tensor } from './ops/creation.js';
export type { TensorData } from './ops/host-data.js';
export { type Index, slice } from './ops/indexing.js';
export * from './ops/legacy.js';
export * from './ops/matrices.js';
export { numel } from './ops/metadata.js';
export * from './ops/numbers.js';
export * as random from './ops/random.js';
export { set_printoptions } from './ops/printing.js';
export * from './ops/random.js';
export * from './ops/runtime.js';
export * as signal from './ops/signal/index.js';
export * as testing from './ops/testing.js';
export * from './ops/unique.js';
export * from './ops/variadic.js';
export * from './ops/wrapped.js';
export {
  enable_grad,
  inference_mode,
  is_grad_enabled,
  is_inference_mode_enabled,
  no_grad,
  set_grad_enabled,
} from './autograd/modes.js';
export * as autograd from './autograd/index.js';
export * as cuda from './cuda/index.js';
export * as backends from './backends/index.js';
export * from './backends/precision.js';
export * as amp from './amp/index.js';
export {
  autocast,
  clear_autocast_cache,
  get_autocast_dtype,
  is_autocast_cache_enabled,
  is_autocast_enabled,
} from './amp/autocast.js';
export * as nn from './nn/index.js';
export * as optim from './optim/index.js';
export * as utils from './utils.js';
export * as distributed from './distributed/index.js';
export * as distributions from './distributions/index.js';
export * from './serialization/index.js';
export * from './compile/index.js';
