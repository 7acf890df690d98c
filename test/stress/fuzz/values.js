// Arguments, as source text, so that a failing call can be printed and run again.
import fc from 'fast-check';

const EXTREME_INTEGERS = [
  ...['0', '-1', '-2', '-7', '5', '64', '65', '17', '2 ** 31 - 1', '2 ** 31', '-(2 ** 31)'],
  ...['2 ** 32', '2 ** 32 + 1', '2 ** 40', '-(2 ** 40)', '2 ** 53 - 1', '2n ** 61n', '2n ** 62n'],
  ...['2n ** 63n - 1n', '-(2n ** 63n)', '1n - 2n ** 63n'],
];
const EXTREME_NUMBERS = [
  ...['NaN', 'Infinity', '-Infinity', '0', '-0', '-1', '-0.5', '1e-320', '1e-30', '1e30', '-1e308'],
  ...['2 ** 40', '2 ** 63'],
];
const DTYPES = 'float32 float64 float16 bfloat16 int64 int32 int16 int8 uint8 uint64 bool'
  .split(' ')
  .map((name) => `torch.${name}`);
const FORMATS = ['contiguous_format', 'preserve_format', 'channels_last', 'channels_last_3d'];
const WORDS =
  `mean sum none prod amax max floor trunc tanh same valid linear nearest bilinear bicubic
  trilinear area reflect replicate circular constant zeros border left right ij fro nuc reduced
  complete L U ortho ij,jk->ik ii ... : ::-1 1:`.split(/\s+/);

/** What no parameter expects. The helpers are in scope.js. */
const FOREIGN = [
  ...['undefined', 'null', 'true', '1.5', '2n ** 80n', "''", "'\\0\\ud800'", "'x'.repeat(1e5)"],
  ...['Symbol()', '{}', '[]', '[[]]', '[null]', '[1, [2]]', 'new Array(3)', 'new Map()'],
  ...['() => ones([2])', '() => { throw 1; }', 'Object.create(null)', 'cyclic()', 'revoked()'],
  ...['Object.create(torch.Tensor.prototype)', 'Object.create(torch.Generator.prototype)'],
  ...['Object.create(torch.float32)', 'new Proxy(ones([2]), {})', 'new torch.Generator()'],
  ...['new Float32Array(4)', 'new BigInt64Array(2)', 'new DataView(new ArrayBuffer(4))'],
  ...['new Uint8Array(new SharedArrayBuffer(4))', 'detached()', 'detached().buffer', 'lying()'],
  ...['disposed()', '[disposed()]', 'sabotage([1, 2])', 'sabotage([ones([2]), ones([2])])'],
  ...['sabotage({ dim: 0 })', 'sabotage({ dtype: torch.float32 })', 'ones([2])', '[ones([2])]'],
];

/** A value is source text, or an array of values. */
export const render = (value) =>
  Array.isArray(value) ? `[${value.map(render).join(', ')}]` : value;

export class Values {
  #numbers;
  /** The tensors of one call mostly share a shape, or few calls would reach a kernel. */
  #shape = [];

  constructor(seed) {
    [this.#numbers] = fc.sample(fc.noBias(fc.infiniteStream(fc.nat())), { seed, numRuns: 1 });
  }

  below = (limit) => this.#numbers.next().value % limit;
  oneIn = (count) => this.below(count) === 0;
  pick = (items) => items[this.below(items.length)];

  newShape() {
    this.#shape = Array(this.pick([1, 2, 2, 3, 3, 4, 4, 5])).fill(this.pick([2, 2, 3]));
  }

  #plainTensor() {
    const shape = this.oneIn(4) ? this.#shape.slice(this.pick([1, -1, -2])) : this.#shape;
    const form = ['', '', '', '', '.requires_grad_()', '.long()', '.long()', '.bool()'];
    return `ramp([${shape}])${this.pick(form)}`;
  }

  /** A hostile relative of the tensor that `source` makes. */
  #spoilTensor(source) {
    const shape = /\[(.*?)\]/.exec(source)?.[1].split(',').filter(Boolean) ?? [];
    const at = this.below(shape.length || 1);
    const resized = (sizes) => source.replace(/\[.*?\]/, `[${sizes}]`);
    const sized = (size) => shape.toSpliced(at, 1, size);
    return this.pick([
      () => resized(sized(0)),
      () => resized(sized(this.pick([0, 1, 7, 70]))),
      () => resized(this.pick([[], [0], [1], [...shape, 1], shape.slice(1), Array(70).fill(1)])),
      () => `${source}.to('meta')`,
      () => `vast(${source}, ${at}, ${this.pick(['2 ** 31', '2 ** 40', '2n ** 60n'])})`,
      () => `filled(${source}.long(), ${this.pick(['-1', '-(2n ** 63n)'])})`,
      () => `${source}.to(${this.pick(DTYPES)})`,
      () => `expanded(${source})`,
      () => `${source}.transpose(0, -1)`,
      () => `filled(${source}, ${this.pick(EXTREME_NUMBERS)})`,
      () => `filled(${source}.long(), ${this.pick(EXTREME_INTEGERS)})`,
      () => `filled(${source}.int(), ${this.pick(['-1', '0', '-(2 ** 31)', '2 ** 31 - 1'])})`,
      () => `poked(${source}, ${this.pick(['0', '-1'])}, ${this.pick(EXTREME_INTEGERS)})`,
      () => `again(${source})`,
    ])();
  }

  #plainItem({ kind, choices }) {
    if (choices) return JSON.stringify(this.pick(choices));
    switch (kind) {
      case 'Tensor':
        return this.#plainTensor();
      case 'Operand':
        return this.oneIn(4) ? '2' : this.#plainTensor();
      case 'int':
      case 'integer':
        return this.pick(['0', '1', '1', '1', '2', '2', `${this.#shape[0]}`, '-1']);
      case 'Scalar':
      case 'float':
      case 'number':
        return this.pick(['0', '0.5', '1', '2']);
      case 'tag':
        return `${this.pick([6, 7, 3, this.below(14)])}`;
      case 'bool':
        return this.pick(['true', 'false']);
      case 'str':
        return JSON.stringify(this.pick(WORDS));
      case 'ScalarType':
        return this.pick(DTYPES);
      case 'Layout':
        return 'torch.strided';
      case 'MemoryFormat':
        return `torch.${this.pick(FORMATS)}`;
      case 'Device':
        return this.pick(["'cpu'", "'cpu'", "'meta'", "'cuda'"]);
      case 'Generator':
        return 'new torch.Generator()';
      default: {
        const kinds = ['Tensor', 'Tensor', 'Tensor', 'int', 'int', 'float', 'str', 'bool'];
        return this.plain({ kind: this.pick(kinds), list: this.oneIn(4) });
      }
    }
  }

  /** A value that the parameter is likely to accept. */
  plain(parameter) {
    if (parameter.nullable && this.oneIn(4)) return 'null';
    const item = this.#plainItem(parameter);
    if (!parameter.list || (parameter.list.takesOne && this.oneIn(2))) return item;
    const length = this.pick([1, 2, 2, 3, 4, this.#shape.length]);
    return Array.from({ length }, this.oneIn(2) ? () => item : () => this.#plainItem(parameter));
  }

  #hostileItem(parameter, source) {
    if (Array.isArray(source)) return this.hostile(parameter, source);
    if (/ramp\(/.test(source)) return this.#spoilTensor(source);
    if (!/^[-\d]/.test(source)) return this.#plainItem(parameter);
    if (parameter.kind === 'int') return this.pick(EXTREME_INTEGERS);
    return this.pick(this.pick([EXTREME_INTEGERS, EXTREME_NUMBERS]));
  }

  /** A hostile value to take the place of `source`. Most are of the right type. */
  hostile(parameter, source = this.plain(parameter)) {
    if (this.oneIn(10)) return this.pick(FOREIGN);
    if (!Array.isArray(source)) return this.#hostileItem(parameter, source);
    const items = source.length > 0 ? source : [this.#plainItem(parameter)];
    const at = this.below(items.length);
    const bad = this.#hostileItem(parameter, items[at]);
    const spoilt = items.with(at, bad);
    const lists = [
      spoilt,
      spoilt,
      spoilt,
      items.map(() => bad),
      [],
      items.slice(1),
      [...items, bad],
    ];
    return this.pick(lists);
  }
}
