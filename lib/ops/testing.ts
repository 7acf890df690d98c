// `torch.testing`, for users' own tests.
import { AssertionError } from 'node:assert';
import { float64 } from '../core/constants.js';
import { ValueError } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { describeValue, isPlainObject, isScalar } from '../core/kinds.js';
import { promote_types } from '../generated/functions.js';
import { tensor } from './creation.js';
import { type Args, signature, type Values } from './signature.js';

const parse = signature(
  'assert_close',
  `custom actual, custom expected, *, number? rtol=null, number? atol=null, bool equal_nan=false,
   bool check_device=true, bool check_dtype=true, bool check_stride=false, str? msg=null`,
);
type Options = Values<'assert_close'>;

/** Relative and absolute, by dtype. Integers and booleans must be equal. */
const TOLERANCES: Partial<Record<string, [number, number]>> = {
  float16: [1e-3, 1e-5],
  complex32: [1e-3, 1e-5],
  bfloat16: [1.6e-2, 1e-5],
  float32: [1.3e-6, 1e-5],
  complex64: [1.3e-6, 1e-5],
  float64: [1e-7, 1e-7],
  complex128: [1e-7, 1e-7],
};

function tensorMismatch(actual: Tensor, expected: Tensor, options: Options): string | undefined {
  const facts: Record<string, false | ((x: Tensor) => string)> = {
    shape: (x) => `[${x.shape.join(', ')}]`,
    dtype: options.check_dtype && ((x) => x.dtype.toString()),
    device: options.check_device && ((x) => x.device.toString()),
    stride: options.check_stride && ((x) => `[${x.stride().join(', ')}]`),
  };
  for (const [name, show] of Object.entries(facts)) {
    if (show && show(actual) !== show(expected))
      return `has the ${name} ${show(actual)}, not ${show(expected)}`;
  }

  const usual = [actual, expected].map(({ dtype }) => TOLERANCES[dtype.name] ?? [0, 0]);
  const [rtol, atol] = [options.rtol, options.atol].map(
    (given, index) => given ?? Math.max(usual[0][index], usual[1][index]),
  );
  const dtype = promote_types(actual.dtype, expected.dtype);
  const [found, wanted] = [actual, expected].map((x) => x.detach().to('cpu', dtype));
  const isFar = found.isclose(wanted, rtol, atol, options.equal_nan).logical_not();
  const count = isFar.sum().item();
  if (count === 0) return undefined;
  const first = isFar.nonzero().get(0).tolist<number[]>();
  const [one, other] = [found, wanted].map((x) => x.get(...first));
  const show = (x: Tensor): string => (dtype.is_complex ? x.toString() : `${x.typed_array()[0]}`);
  return (
    `differs in ${count} of ${found.numel()} elements (rtol ${rtol}, atol ${atol}); ` +
    `at [${first.join(', ')}] it is ${show(one)}, not ${show(other)}`
  );
}

function entriesOf(value: unknown): Map<unknown, unknown> | undefined {
  if (value instanceof Map) return value;
  return Array.isArray(value) || isPlainObject(value) ? new Map(Object.entries(value)) : undefined;
}

function* mismatches(
  actual: unknown,
  expected: unknown,
  path: string,
  options: Options,
): Generator<string> {
  if (actual === null && expected === null) return;
  if (isScalar(actual) && isScalar(expected)) {
    [actual, expected] = [actual, expected].map((value) =>
      tensor(value, { dtype: typeof value === 'number' ? float64 : null }),
    );
  }
  if (is_tensor(actual) && is_tensor(expected)) {
    const mismatch = tensorMismatch(actual, expected, options);
    if (mismatch) yield `${path} ${mismatch}`;
    return;
  }
  const [found, wanted] = [actual, expected].map(entriesOf);
  if (!found || !wanted) {
    throw new TypeError(
      `assert_close(): ${path} is ${describeValue(actual)}, which cannot be compared with ${describeValue(expected)}`,
    );
  }
  for (const key of new Set([...found.keys(), ...wanted.keys()])) {
    const place = `${path}[${String(key)}]`;
    if (!found.has(key) || !wanted.has(key)) yield `${place} is on one side only`;
    else yield* mismatches(found.get(key), wanted.get(key), place, options);
  }
}

/**
 * Throws an `AssertionError` unless `|actual - expected| <= atol + rtol * |expected|` everywhere. It
 * takes tensors, numbers, and arrays, objects and Maps of them. Tolerances default by dtype.
 */
export function assert_close(...args: Args<'assert_close'>): void {
  // An object in the place of `expected` is data, such as a state dict.
  const isData = args.length === 2 && !(isPlainObject(args[1]) && 'expected' in args[1]);
  const options = parse(isData ? [...args, {}] : args);
  if ((options.rtol === null) !== (options.atol === null))
    throw new ValueError('assert_close(): give both rtol and atol, or neither');
  const [first] = mismatches(options.actual, options.expected, 'actual', options);
  if (first) throw new AssertionError({ message: options.msg ?? `assert_close(): ${first}` });
}
