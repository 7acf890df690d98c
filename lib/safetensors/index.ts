// Named tensors in the safetensors format, as Python's `safetensors.torch` reads and writes them.
import '../tensors.js';
import { uint8 } from '../core/constants.js';
import { ValueError } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { describeValue, isPlainObject } from '../core/kinds.js';
import { type Args, signature } from '../ops/signature.js';
import { type Path, withSource, writeAtomically } from '../serialization/files.js';
import { moveStorage, overStorage, readStorage, writeStorage } from '../serialization/storage.js';
import {
  byteSize,
  encodeHeader,
  type Entry,
  isMetadata,
  type Metadata,
  METADATA_KEY,
  readHeader,
} from './header.js';

export type { Metadata };
/** Tensors by name, as in a state dict. */
export type NamedTensors = Readonly<Record<string, Tensor>> | ReadonlyMap<string, Tensor>;

function checkedTensors(given: unknown): [string, Tensor][] {
  if (!(given instanceof Map) && !isPlainObject(given)) {
    throw new TypeError(`save_file(): expected tensors by name, not ${describeValue(given)}`);
  }
  const named: [unknown, unknown][] = given instanceof Map ? [...given] : Object.entries(given);
  return named.map(([name, tensor]) => {
    if (typeof name !== 'string' || name === METADATA_KEY) {
      throw new TypeError(`save_file(): ${describeValue(name)} cannot be a tensor's name`);
    }
    if (!is_tensor(tensor)) {
      throw new TypeError(
        `save_file(): '${name}' must be a Tensor, not ${describeValue(tensor)}. torch.save takes nested data.`,
      );
    }
    if (tensor.is_meta)
      throw new ValueError(`save_file(): '${name}' is a meta tensor, with no data`);
    return [name, tensor];
  });
}

/** Python's third parameter is itself a dict, so it may come bare or as `{ metadata }`. */
function checkedMetadata(given: unknown): Metadata | null {
  const isNamed = isPlainObject(given) && typeof given.metadata === 'object';
  const metadata = isNamed && Object.keys(given).length === 1 ? given.metadata : given;
  if (metadata === null || isMetadata(metadata)) return metadata;
  throw new TypeError('save_file(): metadata must be an object whose values are all strings');
}

/** The tensor's elements in logical order, as flat bytes. */
function packed(tensor: Tensor): Tensor {
  const plain = tensor.detach().resolve_conj().resolve_neg().contiguous();
  const { dtype, shape } = plain;
  const start = plain.storage_offset() * dtype.itemsize;
  return overStorage(plain, uint8, start, [byteSize(dtype, shape)], [1]);
}

/**
 * Writes tensors by name, with optional notes. The format has no views, so tensors that share memory
 * are each written in full. Whatever goes wrong, an earlier file stays whole.
 *
 * @example save_file(net.state_dict(), 'model.safetensors', { format: 'pt' })
 */
export function save_file(
  tensors: NamedTensors,
  filename: Path,
  metadata: Metadata | { metadata: Metadata | null } | null = null,
): void {
  // With the widest elements first, every tensor is aligned.
  const named = checkedTensors(tensors).sort(([, a], [, b]) => b.dtype.itemsize - a.dtype.itemsize);
  let end = 0;
  const entries = named.map(([name, { dtype, shape }]): Entry => {
    const start = end;
    end += byteSize(dtype, shape);
    return { name, dtype, shape, start, end };
  });
  const notes = checkedMetadata(metadata);
  writeAtomically('save_file', filename, (sink) => {
    sink.append(encodeHeader(entries, notes));
    for (const [, tensor] of named) writeStorage(packed(tensor), (data) => sink.append(data));
  });
}

function contiguousStrides(shape: readonly number[]): number[] {
  return shape.map((_, dim) =>
    shape.slice(dim + 1).reduce((stride, size) => stride * Math.max(size, 1), 1),
  );
}

const parseLoad = signature('load_file', "Device device='cpu'");

/**
 * Reads all the tensors, from a file or from its bytes.
 *
 * @example net.load_state_dict(load_file('model.safetensors'))
 */
export function load_file(
  filename: Path | Uint8Array,
  ...args: Args<'load_file'>
): Record<string, Tensor> {
  const device = parseLoad(args).device.toString();
  return withSource('load_file', filename, (source) => {
    const { entries, size } = readHeader(source);
    const named = entries.map(({ name, dtype, shape, start, end }) => {
      const bytes = moveStorage(readStorage(source, size + start, end - start), device);
      return [name, overStorage(bytes, dtype, 0, shape, contiguousStrides(shape))] as const;
    });
    return Object.fromEntries(named);
  });
}

/** Reads the notes that were saved with the tensors, and none of the tensors. */
export function load_metadata(filename: Path | Uint8Array): Metadata {
  return withSource('load_metadata', filename, (source) => readHeader(source).metadata);
}
