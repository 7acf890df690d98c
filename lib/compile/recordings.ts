// A compiled function's cache: a tree whose paths are the sequences of calls that it has made.
import type { Operator } from '../core/dispatch.js';
import type { Tensor } from '../core/handles.js';

export class Node {
  readonly next: Step[] = [];
  /** For a segment that ends here: its native plan, or the reason why it can have none. */
  plan: Tensor | string | undefined;

  readonly depth: number;
  readonly hasWork: boolean;

  constructor(
    readonly parent?: Node,
    addsWork = false,
  ) {
    this.depth = parent ? parent.depth + 1 : 0;
    this.hasWork = addsWork || parent?.hasWork === true;
  }
}

/** The steps that lead to a node. */
export function pathTo(end: Node): Step[] {
  const steps: Step[] = [];
  for (let node = end; node.parent; node = node.parent) {
    steps.push(node.parent.next.find((step) => step.node === node)!);
  }
  return steps.reverse();
}

/** One recorded call. */
export interface Step {
  operator: Operator;
  args: unknown[];
  result: unknown;
  /** As recorded. Matching overwrites those that the caller gives. */
  operands: number[];
  /**
   * `peek` reads a gradient that exists already, so it runs at once and its result is an input.
   * `barrier` turned out to read a tensor's values.
   */
  mode: 'defer' | 'peek' | 'barrier';
  node: Node;
}

const MOST_BRANCHES = 64;
const MOST_STEPS = 20_000;
const LONGEST_REST = 4096;

export class Recordings {
  /** Where the next run of a plan is kept. */
  page: Tensor | undefined;

  readonly #roots = new Map<number, Node>();
  #branches = 0;
  #steps = 0;
  #rest = 0;
  #nextRest = MOST_BRANCHES;

  /** Where segments start, under the given modes. */
  root(modes: number): Node {
    let root = this.#roots.get(modes);
    if (!root) this.#roots.set(modes, (root = new Node()));
    return root;
  }

  add(parent: Node, step: Step): void {
    if (parent.next.push(step) > 1) this.#branches++;
    this.#steps++;
  }

  get isFull(): boolean {
    return this.#branches >= MOST_BRANCHES || this.#steps >= MOST_STEPS;
  }

  /**
   * Whether the next call should use the cache. A full one is emptied, and then rests for longer each
   * time, so that a function that never repeats itself does not pay for recording on every call.
   */
  admitCall(): boolean {
    if (this.isFull) {
      this.#roots.clear();
      this.#branches = this.#steps = 0;
      this.#rest = this.#nextRest;
      this.#nextRest = Math.min(2 * this.#nextRest, LONGEST_REST);
    }
    if (this.#rest === 0) return true;
    this.#rest--;
    return false;
  }
}
