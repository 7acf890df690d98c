// Moves tensors' memory to and from files. A storage is handled as a flat uint8 tensor, and passes
// through one buffer that is small enough to stay in the processor's cache.
import * as constants from '../core/constants.js';
import { DType } from '../core/constants.js';
import { copyTypedArray, native } from '../core/dispatch.js';
import type { Tensor } from '../core/handles.js';
import { empty } from '../generated/functions.js';
import type { Source } from './files.js';

type Sizes = readonly number[];

export const DTYPES = Object.values(constants).filter((value) => value instanceof DType);

/** All the memory under a tensor, of which it may show only a part. */
export const storageBytes = native<(self: Tensor) => Tensor>('typetorch::storage_bytes', 'save');
/** The same for tensors that share memory, as long as one of them lives. */
export const storageId = native<(self: Tensor) => unknown>('typetorch::storage_id', 'save');
export const overStorage = native<
  (owner: Tensor, dtype: DType, offset: number, shape: Sizes, strides: Sizes) => Tensor
>('typetorch::over_storage', 'load');

const chunk = Buffer.allocUnsafeSlow(2 ** 19);

/** `visit` gets each stretch of `bytes`, a buffer of its length, and its place. */
function inChunks(bytes: Tensor, visit: (part: Tensor, buffer: Buffer, at: number) => void): void {
  const size = bytes.numel();
  for (let at = 0; at < size; at += chunk.length) {
    const length = Math.min(chunk.length, size - at);
    const part = overStorage(bytes, constants.uint8, bytes.storage_offset() + at, [length], [1]);
    visit(part, chunk.subarray(0, length), at);
    part.dispose();
  }
}

/** A new storage on the CPU. `observe` sees the data in order, and must not keep it. */
export function readStorage(
  source: Source,
  position: number,
  size: number,
  observe?: (data: Uint8Array) => void,
): Tensor {
  source.checkRange(position, size);
  const bytes = empty([size], { dtype: constants.uint8, device: 'cpu' });
  inChunks(bytes, (part, buffer, at) => {
    source.fill(buffer, position + at);
    observe?.(buffer);
    copyTypedArray('copyIntoTensor', part, buffer, 'load');
  });
  return bytes;
}

/** `write` gets the data in order, and must not keep it. */
export function writeStorage(bytes: Tensor, write: (data: Uint8Array) => void): void {
  inChunks(bytes, (part, buffer) => {
    copyTypedArray('copyFromTensor', part, buffer, 'save');
    write(buffer);
  });
}

/** Frees the CPU's copy at once, so that loading onto a device holds only one storage there. */
export function moveStorage(bytes: Tensor, device: string): Tensor {
  const moved = bytes.to(device);
  if (moved !== bytes) bytes.dispose();
  return moved;
}
