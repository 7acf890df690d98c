// What a tensor says about itself.
import { type DType, dtypeFromCode, type Layout, strided } from '../core/constants.js';
import { Device } from '../core/device.js';
import { dispose, native } from '../core/dispatch.js';
import { extendTensor, type Tensor } from '../core/handles.js';
import { imag, real } from '../generated/functions.js';
import { type Args, signature } from './signature.js';

interface Metadata {
  /** The size of each dimension. */
  readonly shape: readonly number[];
  /** The number of dimensions. */
  readonly ndim: number;
  /** The type of the elements. */
  readonly dtype: DType;
  /** Where the elements are stored. */
  readonly device: Device;
  /** Always `torch.strided`. */
  readonly layout: Layout;
  /** Whether the device is the CPU. */
  readonly is_cpu: boolean;
  /** Whether the device is a CUDA GPU. */
  readonly is_cuda: boolean;
  /** Whether the tensor has a shape and a dtype but no elements. */
  readonly is_meta: boolean;
  /** Always false: there are no sparse tensors. */
  readonly is_sparse: boolean;
  /** The size of one element in bytes. */
  readonly itemsize: number;
  /** The size of all elements in bytes. */
  readonly nbytes: number;
  /** The size of the first dimension, as Python's `len` gives. */
  readonly length: number;
  /** A view with the dimensions reversed. */
  readonly T: Tensor;
  /** A view with the last two dimensions swapped. */
  readonly mT: Tensor;
  /** `T`, conjugated. Only for matrices. */
  readonly H: Tensor;
  /** `mT`, conjugated. */
  readonly mH: Tensor;
  /** A view of the real parts. */
  readonly real: Tensor;
  /** A view of the imaginary parts. Only for complex tensors. */
  readonly imag: Tensor;
  /** The number of dimensions. */
  dim(): number;
  /** Another name for `dim`. */
  ndimension(): number;
  /** The number of elements. */
  numel(): number;
  /** Another name for `numel`. */
  nelement(): number;
  /** The size of one element in bytes. */
  element_size(): number;
  /** The size of each dimension. */
  size(): readonly number[];
  /** The size of one dimension. */
  size(dim: number | { dim: number }): number;
  /** How many elements apart in memory the neighbours along each dimension are. */
  stride(): readonly number[];
  /** How many elements apart in memory the neighbours along one dimension are. */
  stride(dim: number | { dim: number }): number;
  /** How many elements into its memory the tensor starts. */
  storage_offset(): number;
  /** Whether the elements lie in memory without gaps, in the order of the format. */
  is_contiguous(...args: Args<'is_contiguous'>): boolean;
  /** Frees the tensor now, where the collector would later. Using it afterwards throws. */
  dispose(): void;
  [Symbol.dispose](): void;
}

declare module '../core/handles.js' {
  interface Tensor extends Metadata {}
}

type Read<T> = (tensor: Tensor, argument?: unknown) => T;
const read = <T>(name: string): Read<T> => native<Read<T>>(`typetorch::${name}`, name);

const shape = read<number[]>('shape');
const dim = read<number>('dim');
const count = read<number>('numel');
const dtype = read<number>('dtype');
const device = read<string>('device');
const storageOffset = read<number>('storage_offset');
const isContiguous = read<boolean>('is_contiguous');
const size = read<number>('size');
const reversed = native<Read<Tensor>>('aten::numpy_T', 'T');
const swapped = native<Read<Tensor>>('aten::mT', 'mT');
const conjugateReversed = native<Read<Tensor>>('aten::matrix_H', 'H');
const conjugateSwapped = native<Read<Tensor>>('aten::mH', 'mH');

const parseIsContiguous = signature('is_contiguous', '*, MemoryFormat? memory_format=null');

function allOrOne(
  parse: (args: unknown[]) => { dim: number | null },
  all: Read<number[]>,
  one: Read<number>,
): Metadata['size'] {
  return function (this: Tensor, ...args: unknown[]) {
    const { dim } = parse(args);
    return dim === null ? all(this) : one(this, dim);
  } as Metadata['size'];
}

extendTensor<Metadata>({
  get shape() {
    return shape(this);
  },
  get ndim() {
    return dim(this);
  },
  get dtype() {
    return dtypeFromCode(dtype(this));
  },
  get device() {
    return Device.named(device(this));
  },
  layout: strided,
  get is_cpu() {
    return this.device.type === 'cpu';
  },
  get is_cuda() {
    return this.device.type === 'cuda';
  },
  get is_meta() {
    return this.device.type === 'meta';
  },
  is_sparse: false,
  get itemsize(): number {
    return this.dtype.itemsize;
  },
  get nbytes() {
    return count(this) * this.itemsize;
  },
  get length() {
    const sizes = shape(this);
    if (sizes.length === 0) throw new TypeError('a tensor of no dimensions has no length');
    return sizes[0];
  },
  get T() {
    return reversed(this);
  },
  get mT() {
    return swapped(this);
  },
  get H() {
    return conjugateReversed(this);
  },
  get mH() {
    return conjugateSwapped(this);
  },
  get real() {
    return real(this);
  },
  get imag() {
    return imag(this);
  },
  ndimension() {
    return dim(this);
  },
  nelement() {
    return count(this);
  },
  dim() {
    return dim(this);
  },
  numel() {
    return count(this);
  },
  element_size() {
    return this.dtype.itemsize;
  },
  size: allOrOne(signature('size', 'int? dim=null'), shape, size),
  stride: allOrOne(signature('stride', 'int? dim=null'), read('strides'), read('stride')),
  storage_offset() {
    return storageOffset(this);
  },
  is_contiguous(...args) {
    return isContiguous(this, parseIsContiguous(args).memory_format);
  },
  dispose() {
    dispose(this);
  },
  [Symbol.dispose]() {
    dispose(this);
  },
});

const parseNumel = signature('numel', 'Tensor input');

/** The number of elements. */
export function numel(...args: Args<'numel'>): number {
  return count(parseNumel(args).input);
}
