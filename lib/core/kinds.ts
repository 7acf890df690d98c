// Which JavaScript values each kind of parameter accepts.
import { Constant, DType, isIntegerDtype, Layout, MemoryFormat } from './constants.js';
import { Device } from './device.js';
import { GeneratorBase, is_tensor, Tensor } from './handles.js';
import type { ParameterSchema } from './schema.js';

/** What Python calls a number. */
export type Scalar = number | bigint | boolean;

/** A number as an operator takes it. A tensor must have no dimensions and need no gradient. */
export type ScalarLike = Scalar | Tensor;
/** A whole number, or an integer tensor of no dimensions. */
export type IntLike = number | bigint | Tensor;
/** A number, or a tensor that has no dimensions and needs no gradient. */
export type FloatLike = number | Tensor;

/** A result that destructures like an array and also has Python's field names. */
export type NamedTensors<Names extends readonly string[]> = { [I in keyof Names]: Tensor } & Record<
  Names[number],
  Tensor
>;

export type Accepts = (value: unknown) => boolean;

export const isScalar = (value: unknown): value is Scalar =>
  typeof value === 'number' || typeof value === 'boolean' || typeof value === 'bigint';

/** Python takes a tensor of no dimensions for a number, unless that would cut off a gradient. */
const isNumberTensor = (value: unknown): value is Tensor =>
  is_tensor(value) && value.dim() === 0 && !value.requires_grad;

const isInteger = (value: unknown): boolean =>
  typeof value === 'number'
    ? Number.isInteger(value) && Math.abs(value) < 2 ** 63
    : typeof value === 'bigint' || (isNumberTensor(value) && isIntegerDtype(value.dtype));

const kinds = {
  Tensor: ['a Tensor', is_tensor],
  Operand: ['a Tensor or a number', (value) => isScalar(value) || is_tensor(value)],
  Scalar: ['a number', (value) => isScalar(value) || isNumberTensor(value)],
  int: ['an integer', isInteger],
  float: ['a number', (value) => typeof value === 'number' || isNumberTensor(value)],
  // For values that TypeScript code computes with, which must be plain numbers.
  integer: ['an integer', Number.isSafeInteger],
  number: ['a number', (value) => typeof value === 'number'],
  bool: ['a boolean', (value) => typeof value === 'boolean'],
  str: ['a string', (value) => typeof value === 'string'],
  ScalarType: ['a dtype', (value) => value instanceof DType],
  Layout: ['a layout', (value) => value instanceof Layout],
  MemoryFormat: ['a memory format', (value) => value instanceof MemoryFormat],
  Device: ['a device', (value) => typeof value === 'string' || value instanceof Device],
  Generator: ['a Generator', (value) => value instanceof GeneratorBase],
  // The function checks it, and its caller supplies the type.
  custom: ['a value', (value) => value !== null],
} satisfies Record<string, [description: string, accepts: Accepts]>;

export type Kind = keyof typeof kinds;

export function acceptorFor({ kind, choices, nullable, list }: ParameterSchema): Accepts {
  const orNull =
    (accepts: Accepts): Accepts =>
    (value) =>
      value === null || accepts(value);
  let accepts: Accepts = choices
    ? (value) => choices.includes(value as string)
    : kinds[kind as Kind][1];
  if (list) {
    const acceptsItem = list.nullableItems ? orNull(accepts) : accepts;
    const rejectsItem = (item: unknown): boolean => !acceptsItem(item);
    // Unlike `every`, `findIndex` visits holes.
    accepts = (value) =>
      Array.isArray(value) ? value.findIndex(rejectsItem) < 0 : list.takesOne && acceptsItem(value);
  }
  return nullable ? orNull(accepts) : accepts;
}

export function describeExpected({ kind, choices, list }: ParameterSchema): string {
  if (choices) return `one of '${choices.join("', '")}'`;
  const one = kinds[kind as Kind][0];
  const many = `an array of ${one.replace(/^an? /, '')}s`;
  return !list ? one : list.takesOne ? `${one} or ${many}` : many;
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null || value instanceof Tensor) return false;
  const prototype = Object.getPrototypeOf(value) as object | null;
  // The last test admits objects from other realms, as under some test runners.
  return prototype === Object.prototype || !prototype || !Object.getPrototypeOf(prototype);
}

export const isTypedArray = (value: unknown): value is NodeJS.TypedArray =>
  ArrayBuffer.isView(value) && 'BYTES_PER_ELEMENT' in value;

/** Whether a function is async or a generator. Unlike `util.types`, these two stay in JavaScript. */
export const isSuspendable = (body: object): boolean => Symbol.toStringTag in body;

export const isPromise = (value: unknown): boolean =>
  typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';

/** A value, in few enough words for an error message. */
export function describeValue(value: unknown, nested = false): string {
  if (is_tensor(value)) return 'a Tensor';
  if (value instanceof Constant || value instanceof Device) return value.toString();
  if (Array.isArray(value)) {
    if (nested) return 'an array';
    const items = Array.from(value.slice(0, 6), (item) => describeValue(item, true));
    return `[${items.join(', ')}${value.length > 6 ? ', ...' : ''}]`;
  }
  if (typeof value === 'string') return `'${value.slice(0, 40)}'`;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (ArrayBuffer.isView(value)) return `a ${value.constructor.name}`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}
