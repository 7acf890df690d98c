// Runs a pickle's instructions. It builds only arrays, Maps and Sets, and whatever `Resolver` gives;
// a tuple is a frozen array. No name from the file is ever looked up on an object.
import { FormatError } from './limits.js';
import { Budget, Op } from './opcodes.js';
import { dictKinds } from './python-types.js';

export interface Resolver {
  /** The value that stands for a Python global. It throws for one that is not allowed. */
  global(module: string, name: string): unknown;
  call(callable: unknown, args: readonly unknown[]): unknown;
  /** What the pickle keeps outside itself: a storage. */
  persistent(id: unknown): unknown;
}

export const damaged = (detail: string): FormatError =>
  new FormatError(`its pickle is damaged: ${detail}`);

const NEWLINE = 0x0a;
const MOST_MEMO_ENTRIES = 2 ** 24;

class Machine {
  #at = 0;
  readonly #stack: unknown[] = [];
  /** Where in the stack each open group of items starts. */
  readonly #marks: number[] = [];
  readonly #memo: unknown[] = [];

  constructor(
    private readonly bytes: Buffer,
    private readonly resolver: Resolver,
  ) {}

  run(): unknown {
    const budget = new Budget();
    for (;;) {
      const op: Op = this.#unsigned(1);
      if (op === Op.STOP) return this.#pop();
      budget.spend(op);
      const value = this.#literal(op) ?? this.#built(op);
      if (value === undefined) this.#change(op);
      else this.#stack.push(value);
    }
  }

  /** The value of an instruction that has it in the file. */
  #literal(op: Op): unknown {
    switch (op) {
      case Op.NEWTRUE:
      case Op.NEWFALSE:
        return op === Op.NEWTRUE;
      case Op.BININT1:
        return this.#unsigned(1);
      case Op.BININT2:
        return this.#unsigned(2);
      case Op.BININT:
        return this.bytes.readInt32LE(this.#advance(4));
      case Op.LONG1:
        return decodeInteger(this.#take(this.#unsigned(1)));
      case Op.BINFLOAT:
        return this.bytes.readDoubleBE(this.#advance(8));
      case Op.SHORT_BINUNICODE:
      case Op.SHORT_BINSTRING:
        return this.#take(this.#unsigned(1)).toString();
      case Op.BINUNICODE:
      case Op.BINSTRING:
        return this.#take(this.#unsigned(4)).toString();
      case Op.SHORT_BINBYTES:
        return new Uint8Array(this.#take(this.#unsigned(1)));
      case Op.BINBYTES:
        return new Uint8Array(this.#take(this.#unsigned(4)));
      case Op.BYTEARRAY8:
        return new Uint8Array(this.#take(Number(this.#take(8).readBigUInt64LE())));
    }
  }

  /** The value of an instruction that makes it, or fetches it. */
  #built(op: Op): unknown {
    switch (op) {
      case Op.NONE:
        return null;
      case Op.EMPTY_LIST:
        return [];
      case Op.EMPTY_DICT:
        return new Map();
      case Op.EMPTY_SET:
        return new Set();
      case Op.FROZENSET:
        return new Set(this.#popGroup());
      case Op.EMPTY_TUPLE:
        return Object.freeze([]);
      case Op.TUPLE:
        return Object.freeze(this.#popGroup());
      case Op.TUPLE1:
      case Op.TUPLE2:
      case Op.TUPLE3:
        return Object.freeze(this.#popSome(op - Op.TUPLE1 + 1));
      case Op.BINGET:
      case Op.LONG_BINGET: {
        const value = this.#memo[this.#unsigned(op === Op.BINGET ? 1 : 4)];
        if (value === undefined) throw damaged('it refers to a value that it never stored');
        return value;
      }
      case Op.GLOBAL:
        return this.resolver.global(this.#line(), this.#line());
      case Op.STACK_GLOBAL: {
        const [module, name] = this.#popSome(2);
        if (typeof module !== 'string' || typeof name !== 'string') throw damaged('a bad global');
        return this.resolver.global(module, name);
      }
      case Op.REDUCE: {
        const [callable, args] = this.#popSome(2);
        if (!Array.isArray(args)) throw damaged('the arguments of a call are not a tuple');
        return this.resolver.call(callable, args);
      }
      case Op.BINPERSID:
        return this.resolver.persistent(this.#pop());
    }
  }

  /** The instructions that add no value to the stack. */
  #change(op: Op): void {
    switch (op) {
      case Op.PROTO:
      case Op.FRAME:
        this.#advance(op === Op.PROTO ? 1 : 8);
        return;
      case Op.MARK:
        this.#marks.push(this.#stack.length);
        return;
      case Op.BINPUT:
      case Op.LONG_BINPUT:
        return this.#remember(this.#unsigned(op === Op.BINPUT ? 1 : 4));
      case Op.MEMOIZE:
        return this.#remember(this.#memo.length);
      case Op.APPEND:
      case Op.APPENDS:
        return append(op === Op.APPEND ? this.#popSome(1) : this.#popGroup(), this.#top());
      case Op.SETITEM:
      case Op.SETITEMS:
        return setItems(op === Op.SETITEM ? this.#popSome(2) : this.#popGroup(), this.#top());
      case Op.ADDITEMS:
        return addItems(this.#popGroup(), this.#top());
      case Op.BUILD:
        return setAttributes(this.#pop(), this.#top());
      default:
        throw new FormatError(
          `its pickle has instruction 0x${op.toString(16)}, which tensors and plain data do not need`,
        );
    }
  }

  #remember(index: number): void {
    if (index >= MOST_MEMO_ENTRIES || index > this.#memo.length + 1) {
      throw damaged('it stores a value out of order');
    }
    this.#memo[index] = this.#top();
  }

  /** Returns the position from before. */
  #advance(count: number): number {
    if (count > this.bytes.length - this.#at) throw damaged('it ends too soon');
    this.#at += count;
    return this.#at - count;
  }

  #take(count: number): Buffer {
    return this.bytes.subarray(this.#advance(count), this.#at);
  }

  #unsigned(width: number): number {
    return this.bytes.readUIntLE(this.#advance(width), width);
  }

  #line(): string {
    const end = this.bytes.indexOf(NEWLINE, this.#at);
    if (end < 0) throw damaged('it ends too soon');
    return this.bytes.toString('utf8', this.#advance(end + 1 - this.#at), end);
  }

  #need(count: number): void {
    if (this.#stack.length - count < (this.#marks.at(-1) ?? 0)) throw damaged('a value is missing');
  }

  #top(): unknown {
    this.#need(1);
    return this.#stack.at(-1);
  }

  #popSome(count: number): unknown[] {
    this.#need(count);
    return this.#stack.splice(-count);
  }

  #pop(): unknown {
    return this.#popSome(1)[0];
  }

  #popGroup(): unknown[] {
    const start = this.#marks.pop();
    if (start === undefined) throw damaged('a group of items has no start');
    return this.#stack.splice(start);
  }
}

/** Two's complement, lowest byte first. */
function decodeInteger(bytes: Buffer): number | bigint {
  const unsigned = BigInt(`0x0${Buffer.from(bytes).reverse().toString('hex')}`);
  const value = BigInt.asIntN(8 * bytes.length, unsigned);
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

function append(items: unknown[], list: unknown): void {
  if (!Array.isArray(list) || Object.isFrozen(list)) throw damaged('it appends to what is no list');
  for (const item of items) list.push(item);
}

function addItems(items: unknown[], set: unknown): void {
  if (!(set instanceof Set)) throw damaged('it adds to what is no set');
  for (const item of items) set.add(item);
}

function setItems(items: unknown[], dict: unknown): void {
  if (!(dict instanceof Map)) throw damaged('it sets items of what is no dict');
  if (items.length % 2 !== 0) throw damaged('a key has no value');
  for (let i = 0; i < items.length; i += 2) dict.set(items[i], items[i + 1]);
}

function setAttributes(attributes: unknown, target: unknown): void {
  const kind = target instanceof Map ? dictKinds.get(target) : undefined;
  if (kind?.name !== 'OrderedDict' || !(attributes instanceof Map)) {
    throw damaged('it sets fields of what is no OrderedDict');
  }
  kind.attributes = attributes;
}

export const unpickle = (bytes: Buffer, resolver: Resolver): unknown =>
  new Machine(bytes, resolver).run();
