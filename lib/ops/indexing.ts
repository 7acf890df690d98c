// Python's x[...], as x.get(...) and x.set([...], value).
import { bool, int64, isIntegerDtype } from '../core/constants.js';
import { native } from '../core/dispatch.js';
import { IndexError } from '../core/errors.js';
import { extendTensor, is_tensor, type Tensor } from '../core/handles.js';
import { describeValue, isScalar, type Scalar } from '../core/kinds.js';
import { fromHost } from './creation.js';
import type { TensorData } from './host-data.js';

type Bound = number | null | undefined;
/** A tensor must hold one integer. */
type GivenBound = Bound | Tensor;

/** What `torch.slice` makes. */
export class Slice {
  constructor(
    readonly start: Bound,
    readonly stop: Bound,
    readonly step: Bound,
  ) {}
}

function checkedBound(given: GivenBound): Bound {
  const isCount = is_tensor(given) && given.numel() === 1 && isIntegerDtype(given.dtype);
  const bound = isCount ? given.item() : given;
  if (bound == null || Number.isSafeInteger(bound)) return bound as Bound;
  throw new TypeError(`slice(): a bound must be an integer or null, not ${describeValue(bound)}`);
}

/** Python's `slice`: `slice(stop)` or `slice(start, stop, step)`, with `null` for an open end. */
export function slice(
  ...bounds: [stop: GivenBound] | [start: GivenBound, stop: GivenBound, step?: GivenBound]
): Slice {
  const [start, stop, step] = (bounds.length === 1 ? [null, ...bounds] : bounds).map(checkedBound);
  return new Slice(start, stop, step);
}

/** A position, a slice such as `'2:'`, `'...'`, `null` for a new dimension, positions or a mask. */
export type Index = TensorData | Slice | string | null;

interface Indexing extends Iterable<Tensor> {
  /**
   * Python's `x[...]`. Positions and slices give a view; arrays, tensors and masks give a copy.
   *
   * @example x.get(0, '2:', '...', null)
   */
  get(...indices: Index[]): Tensor;
  /**
   * Python's `x[...] = value`. An outer array always lists one index for each dimension, so the
   * rows 0 and 2 are `[[0, 2]]`.
   *
   * @example x.set([mask, 0], 1)
   */
  set(indices: Index | readonly Index[], value: TensorData): void;
}

declare module '../core/handles.js' {
  interface Tensor extends Indexing {}
}

/** native/ops/tensor.cc reads the plan. */
const enum Kind {
  Integer,
  Slice,
  OpenSlice,
  Ellipsis,
  NewAxis,
  Boolean,
  Tensor,
}
type Encoded = [plan: (number | bigint)[], tensors: Tensor[]];

const SLICE_TEXT = /^\s*(-?\d+)?\s*:\s*(-?\d+)?\s*(?::\s*(-?\d+)?\s*)?$/;

const MOST_REMEMBERED = 256;
const parsedSlices = new Map<string, Slice>();

function parseSlice(text: string, call: string): Slice {
  const known = parsedSlices.get(text);
  if (known) return known;
  const match = SLICE_TEXT.exec(text);
  if (!match)
    throw new IndexError(`${call}(): ${describeValue(text)} is not a slice such as '1:5:2'`);
  const bound = (digits?: string): Bound => (digits ? Number(digits) : null);
  const parsed = slice(bound(match[1]), bound(match[2]), bound(match[3]));
  if (parsedSlices.size === MOST_REMEMBERED) parsedSlices.clear();
  parsedSlices.set(text, parsed);
  return parsed;
}

function indexTensor(index: unknown, call: string): Tensor {
  if (is_tensor(index)) return index;
  if (!Array.isArray(index) && !ArrayBuffer.isView(index)) {
    throw new IndexError(`${call}(): ${describeValue(index)} is not a valid index`);
  }
  const positions = fromHost(index, call, int64, null);
  const leaves = Array.isArray(index) ? index.flat(positions.dim()) : [];
  const isMask = leaves.length > 0 && leaves.every((leaf) => typeof leaf === 'boolean');
  return isMask ? positions.to(bool) : positions;
}

function encode(indices: readonly unknown[], call: string): Encoded {
  const plan: Encoded[0] = [];
  const tensors: Tensor[] = [];
  for (const given of indices) {
    const index = typeof given === 'string' && given !== '...' ? parseSlice(given, call) : given;
    if (Number.isSafeInteger(index) || typeof index === 'bigint') {
      plan.push(Kind.Integer, index as number | bigint);
    } else if (index instanceof Slice) {
      const { start, stop, step } = index;
      if (stop == null) plan.push(Kind.OpenSlice, start ?? 0, step ?? 1);
      else plan.push(Kind.Slice, start ?? 0, stop, step ?? 1);
    } else if (index === '...' || index === null) {
      plan.push(index ? Kind.Ellipsis : Kind.NewAxis);
    } else if (typeof index === 'boolean') {
      plan.push(Kind.Boolean, Number(index));
    } else {
      plan.push(Kind.Tensor);
      tensors.push(indexTensor(index, call));
    }
  }
  return [plan, tensors];
}

const getItem = native<(self: Tensor, ...index: Encoded) => Tensor>('typetorch::get_item', 'get');
const select = native<(self: Tensor, dim: 0, index: unknown) => Tensor>('aten::select.int', 'get');
const setItem = native<(self: Tensor, ...rest: [...Encoded, Tensor | Scalar]) => void>(
  'typetorch::set_item',
  'set',
);

extendTensor<Indexing>({
  get(...indices) {
    // A data set's `get` does this for every sample.
    if (indices.length === 1 && Number.isSafeInteger(indices[0]))
      return select(this, 0, indices[0]);
    const [plan, tensors] = encode(indices, 'get');
    return getItem(this, plan, tensors);
  },
  set(indices, value) {
    const [plan, tensors] = encode(Array.isArray(indices) ? indices : [indices], 'set');
    const isReady = is_tensor(value) || isScalar(value);
    setItem(this, plan, tensors, isReady ? value : fromHost(value, 'set', this.dtype, this.device));
  },
  *[Symbol.iterator]() {
    for (let index = 0, { length } = this; index < length; index++) yield this.select(0, index);
  },
});
