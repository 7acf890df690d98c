// Writes the instructions of pickle's protocol 2, which is the one that `weights_only=True` reads.
import { checkLimit, LARGEST_PICKLE } from './limits.js';
import { Budget, Op } from './opcodes.js';

const PROTOCOL = 2;
const LONGEST_INTEGER = 255;

export class PickleWriter {
  #bytes = Buffer.alloc(4096);
  #length = 0;
  readonly #budget = new Budget();
  readonly #memo = new Map<unknown, number>();

  constructor() {
    this.#withUnsigned(Op.PROTO, PROTOCOL, 1);
  }

  /** Returns where the instruction's own `size` bytes go. */
  op(op: Op, size = 0): number {
    this.#budget.spend(op);
    const end = this.#length + 1 + size;
    checkLimit('the size of the data outside tensors', end, LARGEST_PICKLE);
    if (end > this.#bytes.length) this.#bytes = Buffer.concat([this.#bytes], 2 * end);
    this.#bytes[this.#length] = op;
    this.#length = end;
    return end - size;
  }

  /** A whole number is Python's int, as far as numbers are exact. */
  number(value: number): void {
    if (!Number.isSafeInteger(value) || Object.is(value, -0)) {
      const at = this.op(Op.BINFLOAT, 8);
      this.#bytes.writeDoubleBE(value, at);
    } else if (value >= 0 && value < 256) {
      this.#withUnsigned(Op.BININT1, value, 1);
    } else if (value === (value | 0)) {
      this.#withUnsigned(Op.BININT, value >>> 0, 4);
    } else {
      this.bigint(BigInt(value));
    }
  }

  bigint(value: bigint): void {
    const bitsWithSign = (value < 0n ? ~value : value).toString(2).length + 1;
    const size = Math.ceil(bitsWithSign / 8);
    checkLimit("an integer's number of bytes", size, LONGEST_INTEGER);
    const at = this.op(Op.LONG1, 1 + size);
    this.#bytes[at] = size;
    for (let i = 0; i < size; i++)
      this.#bytes[at + 1 + i] = Number((value >> BigInt(8 * i)) & 255n);
  }

  string(text: string): void {
    const size = Buffer.byteLength(text);
    const at = this.op(Op.BINUNICODE, 4 + size);
    this.#bytes.write(text, this.#bytes.writeUInt32LE(size, at));
  }

  /** `path` is a module and a name, as in `collections.OrderedDict`. */
  global(path: string): void {
    if (this.recall(path)) return;
    const lines = `${path.replace(/\.(\w+)$/, '\n$1')}\n`;
    const at = this.op(Op.GLOBAL, lines.length);
    this.#bytes.write(lines, at);
    this.remember(path);
  }

  /** `op` takes all that `writeItems` writes. */
  group(op: Op, writeItems: () => void): void {
    this.op(Op.MARK);
    writeItems();
    this.op(op);
  }

  call(path: string, writeArguments: () => void): void {
    this.global(path);
    this.group(Op.TUPLE, writeArguments);
    this.op(Op.REDUCE);
  }

  /** Lets `recall` refer to the value just written. */
  remember(key: unknown): void {
    // A tuple that holds itself, by way of a list, is finished twice.
    if (this.#memo.has(key)) return;
    this.#withUnsigned(Op.LONG_BINPUT, this.#memo.size, 4);
    this.#memo.set(key, this.#memo.size);
  }

  /** Writes a reference to the value, if it was remembered. */
  recall(key: unknown): boolean {
    const index = this.#memo.get(key);
    if (index !== undefined) this.#withUnsigned(Op.LONG_BINGET, index, 4);
    return index !== undefined;
  }

  finish(): Buffer {
    this.op(Op.STOP);
    return this.#bytes.subarray(0, this.#length);
  }

  #withUnsigned(op: Op, value: number, width: number): void {
    const at = this.op(op, width);
    this.#bytes.writeUIntLE(value, at, width);
  }
}
