// The only Python globals that a checkpoint may name, and what each of them means here.
import { DType, strided, uint8 } from '../core/constants.js';
import { native } from '../core/dispatch.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { empty_strided } from '../generated/functions.js';
import { Parameter } from '../nn/parameter.js';
import { device } from '../ops/runtime.js';
import { checkedCounts, checkedShape, FormatError } from './limits.js';
import { asCounter, dictKinds } from './python-types.js';
import { DTYPES, overStorage } from './storage.js';
import { storageClassOf, UNTYPED_STORAGE } from './storage-types.js';
import { damaged } from './unpickle.js';

type Arguments = readonly unknown[];

/** A Python object that only serves to build others, and has no form in the result. */
export abstract class Scaffold {}

export class StorageClass extends Scaffold {
  constructor(readonly dtype: DType) {
    super();
  }
}

export class Storage extends Scaffold {
  constructor(
    readonly bytes: Tensor,
    readonly dtype: DType,
  ) {
    super();
  }
}

export class Callable extends Scaffold {
  constructor(
    readonly call: (args: Arguments) => unknown,
    /** Whether it copies its first argument, which takes time and memory by that argument's length. */
    readonly copies = false,
  ) {
    super();
  }
}

const negatedView = native<(self: Tensor) => Tensor>('aten::_neg_view', 'load');

function expect(condition: boolean, what: string): asserts condition {
  if (!condition) throw damaged(`${what} has the wrong form`);
}

function checkedLayout(size: unknown, stride: unknown): [shape: number[], strides: number[]] {
  const [shape, strides] = [checkedShape(size), checkedCounts("a tensor's strides", stride)];
  expect(shape.length === strides.length, "a tensor's layout");
  return [shape, strides];
}

function rebuildTensor(args: Arguments, dtype: unknown, flags: unknown): Tensor {
  const [storage, start, size, stride, requiresGrad = false] = args;
  expect(storage instanceof Storage && typeof requiresGrad === 'boolean', 'a tensor');
  dtype ??= storage.dtype;
  expect(dtype instanceof DType, "a tensor's dtype");
  const [shape, strides] = checkedLayout(size, stride);
  const [offset] = checkedCounts("a tensor's offset", [start]);
  const last = shape.reduce((sum, count, dim) => sum + (count - 1) * strides[dim], offset);
  if (!shape.includes(0) && (last + 1) * dtype.itemsize > storage.bytes.numel()) {
    throw new FormatError(`a tensor of shape [${shape.join(', ')}] reaches beyond its storage`);
  }
  let tensor = overStorage(storage.bytes, dtype, offset, shape, strides);
  if (flags instanceof Map && flags.get('conj')) tensor = tensor.conj().detach();
  if (flags instanceof Map && flags.get('neg')) tensor = negatedView(tensor).detach();
  return requiresGrad ? tensor.requires_grad_() : tensor;
}

function rebuildMetaTensor([dtype, size, stride, requires_grad]: Arguments): Tensor {
  expect(dtype instanceof DType && typeof requires_grad === 'boolean', 'a meta tensor');
  return empty_strided(...checkedLayout(size, stride), { dtype, device: 'meta', requires_grad });
}

function rebuildParameter([data, requiresGrad]: Arguments): Parameter {
  expect(is_tensor(data) && typeof requiresGrad === 'boolean', 'a parameter');
  return new Parameter(data, requiresGrad);
}

/** A tensor that had Python attributes, which are dropped. */
function rebuildWithAttributes([rebuild, , args]: Arguments): unknown {
  const plain = [...TENSOR_BUILDERS.values()].find((builder) => builder === rebuild);
  expect(plain !== undefined && Array.isArray(args), 'a tensor');
  return plain.call(args);
}

function orderedDict([pairs = []]: Arguments): Map<unknown, unknown> {
  expect(Array.isArray(pairs) && pairs.every(Array.isArray), 'an OrderedDict');
  const dict = new Map(pairs.map(([key = null, value = null]: unknown[]) => [key, value]));
  dictKinds.set(dict, { name: 'OrderedDict' });
  return dict;
}

function counter([counts = new Map()]: Arguments): Map<unknown, unknown> {
  expect(counts instanceof Map, 'a Counter');
  return asCounter(new Map<unknown, unknown>(counts));
}

function set([items = []]: Arguments): Set<unknown> {
  expect(Array.isArray(items), 'a set');
  return new Set<unknown>(items);
}

/** Pickle's protocol 2 has no bytes, so Python writes a call that makes them from text. */
function encode([text, encoding]: Arguments): Uint8Array {
  expect(typeof text === 'string' && encoding === 'latin1', 'a string of bytes');
  return new Uint8Array(Buffer.from(text, 'latin1'));
}

function bytes([data = new Uint8Array()]: Arguments): Uint8Array {
  expect(data instanceof Uint8Array, 'a string of bytes');
  return data;
}

function size([sizes]: Arguments): unknown {
  expect(Array.isArray(sizes), 'a torch.Size');
  return sizes;
}

function makeDevice([type, index = null]: Arguments): unknown {
  expect(typeof type === 'string' && (index === null || Number.isSafeInteger(index)), 'a device');
  return device(type, index as number | null);
}

const NO_SPARSE = 'Sparse tensors are not supported: in Python, save tensor.to_dense().';

function layout([name]: Arguments): unknown {
  if (name !== strided.toString()) throw new FormatError(`it has a sparse layout. ${NO_SPARSE}`);
  return strided;
}

const TENSOR_BUILDERS = new Map([
  ['torch._utils._rebuild_tensor', new Callable((args) => rebuildTensor(args, null, null))],
  ['torch._utils._rebuild_tensor_v2', new Callable((args) => rebuildTensor(args, null, args[6]))],
  [
    'torch._utils._rebuild_tensor_v3',
    new Callable((args) => rebuildTensor(args, args[6], args[7])),
  ],
  ['torch._utils._rebuild_meta_tensor_no_storage', new Callable(rebuildMetaTensor)],
]);

const ALLOWED = new Map<string, unknown>([
  ...TENSOR_BUILDERS,
  ['torch._utils._rebuild_parameter', new Callable(rebuildParameter)],
  ['torch._utils._rebuild_parameter_with_state', new Callable(rebuildParameter)],
  ['torch._tensor._rebuild_from_type_v2', new Callable(rebuildWithAttributes)],
  ['torch.Tensor', new Callable(() => expect(false, 'a tensor'))],
  ['torch.Size', new Callable(size)],
  ['torch.device', new Callable(makeDevice)],
  ['torch.serialization._get_layout', new Callable(layout)],
  ['collections.OrderedDict', new Callable(orderedDict, true)],
  ['collections.Counter', new Callable(counter, true)],
  ['builtins.set', new Callable(set, true)],
  ['builtins.frozenset', new Callable(set, true)],
  ['builtins.bytes', new Callable(bytes)],
  ['builtins.bytearray', new Callable(bytes)],
  ['_codecs.encode', new Callable(encode, true)],
  [UNTYPED_STORAGE, new StorageClass(uint8)],
]);
for (const dtype of DTYPES) {
  ALLOWED.set(dtype.toString(), dtype);
  const storageClass = storageClassOf(dtype);
  if (storageClass) ALLOWED.set(storageClass, new StorageClass(dtype));
}

const REMEDIES: [RegExp, string][] = [
  [/^torch\..*sparse/, NO_SPARSE],
  [
    /^torch\..*(qtensor|QU?Int)/,
    'Quantized tensors are not supported: in Python, save tensor.dequantize().',
  ],
  [
    /^torch\.(float|bits|b?complex|u?int)\d/,
    'That dtype is not supported: in Python, save tensor.float().',
  ],
  [/^numpy\./, 'In Python, turn NumPy values into tensors or plain numbers, and save again.'],
];
const USUAL_REMEDY =
  'Loading runs no code, so only tensors and plain data can be read. If this is a whole pickled model, re-save it in Python with torch.save(model.state_dict(), path).';

export function allowedGlobal(module: string, name: string): unknown {
  // Protocol 2 uses Python 2's name for the built-ins.
  const path = `${module === '__builtin__' ? 'builtins' : module}.${name}`.slice(0, 200);
  if (ALLOWED.has(path)) return ALLOWED.get(path);
  const remedy = REMEDIES.find(([pattern]) => pattern.test(path))?.[1] ?? USUAL_REMEDY;
  throw new FormatError(
    `it needs ${JSON.stringify(path)}, which is not an allowed global. ${remedy}`,
  );
}
