// The instructions of Python's pickle format that data needs, under Python's names for them.
import { CONTAINER_COST, FormatError, PICKLE_BUDGET } from './limits.js';

export enum Op {
  MARK = 0x28,
  EMPTY_TUPLE = 0x29,
  STOP = 0x2e,
  BINBYTES = 0x42,
  SHORT_BINBYTES = 0x43,
  BINFLOAT = 0x47,
  BININT = 0x4a,
  BININT1 = 0x4b,
  BININT2 = 0x4d,
  NONE = 0x4e,
  BINPERSID = 0x51,
  REDUCE = 0x52,
  BINSTRING = 0x54,
  SHORT_BINSTRING = 0x55,
  BINUNICODE = 0x58,
  EMPTY_LIST = 0x5d,
  APPEND = 0x61,
  BUILD = 0x62,
  GLOBAL = 0x63,
  APPENDS = 0x65,
  BINGET = 0x68,
  LONG_BINGET = 0x6a,
  BINPUT = 0x71,
  LONG_BINPUT = 0x72,
  SETITEM = 0x73,
  TUPLE = 0x74,
  SETITEMS = 0x75,
  EMPTY_DICT = 0x7d,
  PROTO = 0x80,
  TUPLE1 = 0x85,
  TUPLE2 = 0x86,
  TUPLE3 = 0x87,
  NEWTRUE = 0x88,
  NEWFALSE = 0x89,
  LONG1 = 0x8a,
  SHORT_BINUNICODE = 0x8c,
  EMPTY_SET = 0x8f,
  ADDITEMS = 0x90,
  FROZENSET = 0x91,
  STACK_GLOBAL = 0x93,
  MEMOIZE = 0x94,
  FRAME = 0x95,
  BYTEARRAY8 = 0x96,
}

const COSTLY = new Set([
  Op.EMPTY_TUPLE,
  Op.TUPLE,
  Op.TUPLE1,
  Op.TUPLE2,
  Op.TUPLE3,
  Op.EMPTY_LIST,
  Op.EMPTY_DICT,
  Op.EMPTY_SET,
  Op.FROZENSET,
  Op.BINBYTES,
  Op.SHORT_BINBYTES,
  Op.BYTEARRAY8,
  Op.REDUCE,
  Op.BINPERSID,
]);

/** Bounds a pickle by what it builds, since one byte of it can make a container. */
export class Budget {
  #left = PICKLE_BUDGET;

  spend(op: Op): void {
    this.#left -= COSTLY.has(op) ? CONTAINER_COST : 1;
    if (this.#left < 0) {
      throw new FormatError('it has more values outside tensors than the limit allows');
    }
  }
}
