// A tensor's text, character for character as Python prints it.
import { inspect } from 'node:util';
import { bool, complex64, complex128, float64, int64 } from '../core/constants.js';
import { ValueError } from '../core/errors.js';
import { extendTensor, isDisposed, type Tensor } from '../core/handles.js';
import { cat } from '../generated/functions.js';
import { fixed, pythonText, scientific } from './python-text.js';
import { get_default_dtype } from './runtime.js';
import { type Args, signature } from './signature.js';

const PROFILES = {
  default: { precision: 4, threshold: 1000, edgeitems: 3, linewidth: 80 },
  short: { precision: 2, threshold: 1000, edgeitems: 2, linewidth: 80 },
  full: { precision: 4, threshold: Infinity, edgeitems: 3, linewidth: 80 },
};
const MOST_DIGITS = 90;
const PREFIX = 'tensor(';

const options = { ...PROFILES.default, sci_mode: null as boolean | null };

const parsePrintOptions = signature(
  'set_printoptions',
  `integer? precision=null, number? threshold=null, integer? edgeitems=null,
   integer? linewidth=null, default|short|full? profile=null, bool? sci_mode=null`,
);

/**
 * Sets the digits after the point, the number of elements above which a tensor is abridged, how many
 * an abridged dimension shows at each end, and the line width. As in Python, a call that does not
 * give `sci_mode` makes it automatic again.
 */
export function set_printoptions(...args: Args<'set_printoptions'>): void {
  const { profile, sci_mode, ...numbers } = parsePrintOptions(args);
  const given = Object.entries(numbers).filter(
    (entry): entry is [string, number] => entry[1] !== null,
  );
  for (const [name, value] of given) {
    if (!(value >= 0) || (name === 'precision' && value > MOST_DIGITS)) {
      throw new ValueError(`set_printoptions(): ${name} cannot be ${value}`);
    }
  }
  Object.assign(options, profile && PROFILES[profile], Object.fromEntries(given), { sci_mode });
}

interface Cells {
  texts: string[];
  /** Zeros and non-finite values have no say in it, and may be wider. */
  width: number;
}

const widest = (texts: string[]): number =>
  texts.reduce((most, text) => Math.max(most, text.length), 1);

function floatCells(values: number[]): Cells {
  const telling = values.filter((x) => Number.isFinite(x) && x !== 0);
  const smallest = telling.reduce((least, x) => Math.min(least, Math.abs(x)), Infinity);
  const largest = telling.reduce((most, x) => Math.max(most, Math.abs(x)), 0);
  const isSpreadOut = largest / smallest > 1000 || largest > 1e8 || smallest < 1e-4;
  const isScientific = telling.length > 0 && (options.sci_mode ?? isSpreadOut);
  const allWhole = telling.every(Number.isInteger);
  const format = (x: number): string => {
    if (isScientific) return scientific(x, options.precision);
    return allWhole && Number.isFinite(x) ? `${fixed(x, 0)}.` : fixed(x, options.precision);
  };
  return { texts: values.map(format), width: widest(telling.map(format)) };
}

/** The two parts are formatted apart, and only the real one is aligned. */
function complexCells(tensor: Tensor): Cells {
  const [real, imag] = [aligned(cellsOf(tensor.real)), cellsOf(tensor.imag)];
  const texts = imag.texts.map(
    (text, i) => `${real.texts[i]}${text.startsWith('-') ? '' : '+'}${text}j`,
  );
  return { texts, width: real.width + imag.width + 1 };
}

function aligned({ texts, width }: Cells): Cells {
  return { texts: texts.map((text) => text.padStart(width)), width };
}

function cellsOf(tensor: Tensor): Cells {
  const values = [...tensor.typed_array()];
  const { dtype } = tensor;
  if (dtype.is_floating_point) return floatCells(values as number[]);
  const texts = values.map((value) => pythonText(dtype === bool ? value > 0 : value));
  return { texts, width: widest(texts) };
}

function formatElements(tensor: Tensor): string {
  const { edgeitems, threshold, linewidth } = options;
  const abridges = tensor.numel() > threshold;
  const isCut = tensor.shape.map((size) => abridges && size > 2 * edgeitems);
  const shown = isCut.reduce(
    (part, cut, dim) =>
      cut
        ? cat([part.narrow(dim, 0, edgeitems), part.narrow(dim, -edgeitems, edgeitems)], dim)
        : part,
    tensor.detach(),
  );
  const { shape } = shown;
  const { texts, width } = shown.is_complex() ? complexCells(shown) : aligned(cellsOf(shown));

  let next = 0;
  const format = (dim: number): string => {
    if (dim === shape.length) return texts[next++];
    const indent = PREFIX.length + dim;
    const isRow = dim === shape.length - 1;
    const items = Array.from({ length: shape[dim] }, () => format(dim + 1));
    if (isCut[dim]) items.splice(edgeitems, 0, isRow && edgeitems > 0 ? ' ...' : '...');

    const perLine = isRow ? Math.max(1, Math.floor((linewidth - indent) / (width + 2))) : 1;
    const lineBreak = `,${'\n'.repeat(Math.max(1, shape.length - dim - 1))}${' '.repeat(indent + 1)}`;
    return `[${items.map((item, i) => (i === 0 ? '' : i % perLine ? ', ' : lineBreak) + item).join('')}]`;
  };
  return format(0);
}

/** What the elements do not tell. */
function notesFor(tensor: Tensor, showsElements: boolean): string[] {
  const { dtype, device, shape, grad_fn } = tensor;
  const float = get_default_dtype();
  const complex = float === float64 ? complex128 : complex64;
  const impliedDtypes = [float, ...(showsElements ? [complex, int64, bool] : [])];
  const impliesSize = showsElements ? options.edgeitems > 0 : shape.length === 1 && !tensor.is_meta;
  return [
    device.type !== 'cpu' && `device='${device.toString()}'`,
    !impliesSize && `size=${pythonText(shape)}`,
    !impliedDtypes.includes(dtype) && `dtype=${dtype.toString()}`,
    grad_fn ? `grad_fn=<${grad_fn.name()}>` : tensor.requires_grad && 'requires_grad=True',
  ].filter((note) => note !== false);
}

function formatTensor(tensor: Tensor): string {
  if (isDisposed(tensor)) return 'tensor(<disposed>)';
  const showsElements = !tensor.is_meta && tensor.numel() > 0;
  let text = PREFIX + (showsElements ? formatElements(tensor) : tensor.is_meta ? '...' : '[]');
  // Python counts the elements' last line as two longer than it is.
  let column = text.length - text.lastIndexOf('\n') + 1;
  for (const note of notesFor(tensor, showsElements)) {
    const fits = column + note.length + 2 <= options.linewidth;
    text += fits ? `, ${note}` : `,\n${' '.repeat(PREFIX.length)}${note}`;
    column = (fits ? column + 2 : PREFIX.length) + note.length;
  }
  return `${text})`;
}

interface Printing {
  /** The text that Python prints. */
  toString(): string;
  [inspect.custom](): string;
  /** Throws unless a string is wanted, since `a + b` and `a < b` cannot mean what they do in Python. */
  [Symbol.toPrimitive](hint: string): string;
}

declare module '../core/handles.js' {
  interface Tensor extends Printing {}
}

extendTensor<Printing>({
  toString() {
    return formatTensor(this);
  },
  [inspect.custom]() {
    return this.toString();
  },
  [Symbol.toPrimitive](hint) {
    if (hint === 'string') return this.toString();
    throw new TypeError(
      'a tensor is not a JavaScript number: write a.add(b), a.sub(b), a.mul(b), a.div(b), ' +
        'a.pow(b), a.lt(b), a.gt(b) or a.eq(b); a.item() gives its number and `${a}` its text',
    );
  },
});
