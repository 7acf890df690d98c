import type { DType } from '../core/constants.js';

/** PyTorch names a storage class for each of its older dtypes. The others share an untyped one. */
const CLASS_NAMES: Partial<Record<string, string>> = {
  bool: 'BoolStorage',
  uint8: 'ByteStorage',
  int8: 'CharStorage',
  int16: 'ShortStorage',
  int32: 'IntStorage',
  int64: 'LongStorage',
  float16: 'HalfStorage',
  bfloat16: 'BFloat16Storage',
  float32: 'FloatStorage',
  float64: 'DoubleStorage',
  complex64: 'ComplexFloatStorage',
  complex128: 'ComplexDoubleStorage',
};

export const UNTYPED_STORAGE = 'torch.storage.UntypedStorage';

export function storageClassOf(dtype: DType): string | undefined {
  const name = CLASS_NAMES[dtype.name];
  return name && `torch.${name}`;
}
