// What a recording remembers of arguments and results. A pattern is one of the classes below, an
// array of patterns, or a constant.
import { addon } from '../binding/addon.js';
import { Constant } from '../core/constants.js';
import { Device } from '../core/device.js';
import {
  is_tensor,
  markOf,
  PENDING,
  realHandleOf,
  setMark,
  type Source,
  Tensor,
} from '../core/handles.js';

/** A tensor that the segment has met before. */
export class Known {
  constructor(readonly index: number) {}
}

/** A tensor from outside, on its first appearance. Any that is described alike will do. */
export class Input {
  constructor(
    readonly index: number,
    readonly description: number,
  ) {}
}

/** A result that is a new tensor. */
export class Fresh {
  constructor(readonly index: number) {}
}

/** A number that may differ from call to call. */
export class Operand {
  constructor(
    readonly slot: number,
    /** If set, the number must be zero exactly when this says so. */
    readonly isZero: boolean | undefined,
  ) {}
}

/** In a pattern's place, for a value that a plan cannot take. */
export const UNSUPPORTED = Symbol('unsupported');

function describe(tensor: Tensor): number {
  const handle = realHandleOf(tensor);
  return handle < 0 ? -1 : addon.describeTensor(handle);
}

/** The tensors and operands of one segment, numbered in the order that they appear. */
export class Values {
  readonly tensors: Tensor[] = [];
  readonly inputs: Tensor[] = [];
  readonly operands: number[] = [];

  indexOf(tensor: Tensor): number {
    const index = markOf(tensor);
    return index < this.tensors.length && this.tensors[index] === tensor ? index : -1;
  }

  add(tensor: Tensor, source?: Source): number {
    setMark(tensor, this.tensors.length, source);
    return this.tensors.push(tensor) - 1;
  }

  /** Forgets the inputs from the `count`th on, after a match has failed. */
  keepInputs(count: number): void {
    while (this.inputs.length > count) {
      this.inputs.pop();
      this.tensors.pop();
    }
  }

  /** The pattern of arguments. It adds the inputs that it finds. */
  argumentPattern(value: unknown, depth = 0): unknown {
    if (Array.isArray(value)) {
      const items =
        depth < 2
          ? Array.from(value, (item) => this.argumentPattern(item, depth + 1))
          : [UNSUPPORTED];
      return items.includes(UNSUPPORTED) ? UNSUPPORTED : items;
    }
    if (!is_tensor(value)) {
      const isConstant =
        typeof value !== 'object' ||
        value === null ||
        value instanceof Constant ||
        value instanceof Device;
      return isConstant ? value : UNSUPPORTED;
    }
    if (this.indexOf(value) >= 0) return new Known(this.indexOf(value));
    const description = describe(value);
    return description < 0 ? UNSUPPORTED : new Input(this.#addInput(value), description);
  }

  /** The pattern of an eager result. It adds the new tensors. */
  resultPattern(value: unknown): unknown {
    if (Array.isArray(value)) return value.map((item) => this.resultPattern(item));
    if (!is_tensor(value)) return value;
    return this.indexOf(value) >= 0 ? new Known(this.indexOf(value)) : new Fresh(this.add(value));
  }

  /** Compares arguments with their pattern, and takes their inputs and operands. */
  match(pattern: unknown, value: unknown): boolean {
    if (typeof pattern !== 'object' || pattern === null) return Object.is(pattern, value);
    return Array.isArray(pattern)
      ? this.matchList(pattern, value)
      : this.#matchLeaf(pattern, value);
  }

  matchList(patterns: unknown[], values: unknown): boolean {
    if (!Array.isArray(values) || values.length !== patterns.length) return false;
    for (let i = 0; i < patterns.length; i++) if (!this.match(patterns[i], values[i])) return false;
    return true;
  }

  #matchLeaf(pattern: object, value: unknown): boolean {
    if (pattern instanceof Known) return this.tensors[pattern.index] === value;
    if (pattern instanceof Input) {
      if (!is_tensor(value) || this.indexOf(value) >= 0) return false;
      if (describe(value) !== pattern.description) return false;
      this.#addInput(value);
      return true;
    }
    if (!(pattern instanceof Operand)) return pattern === value;
    if (typeof value !== 'number') return false;
    this.operands[pattern.slot] = value;
    return pattern.isZero === undefined || pattern.isZero === (value === 0);
  }

  /** The arguments or the result that a pattern stands for. A new tensor gets a placeholder. */
  build(pattern: unknown, source?: Source): unknown {
    if (typeof pattern !== 'object' || pattern === null) return pattern;
    if (pattern instanceof Fresh) return this.tensors[this.add(Tensor.adopt(PENDING), source)];
    if (pattern instanceof Known || pattern instanceof Input) return this.tensors[pattern.index];
    if (pattern instanceof Operand) return this.operands[pattern.slot];
    return Array.isArray(pattern) ? pattern.map((item) => this.build(item, source)) : pattern;
  }

  #addInput(tensor: Tensor): number {
    this.inputs.push(tensor);
    return this.add(tensor);
  }
}

/** Calls `visit` with each leaf of a pattern, and the part of `value` in its place. */
export function forEachLeaf(
  pattern: unknown,
  value: unknown,
  visit: (leaf: unknown, part: unknown) => void,
): void {
  if (!Array.isArray(pattern)) return visit(pattern, value);
  pattern.forEach((item, index) => forEachLeaf(item, (value as unknown[])[index], visit));
}
