// A run of deferrable calls. While they match a recording they are only noted; from the first that
// does not, they run eagerly under a native trace, which yields the plan for next time.
import { execute, Operator } from '../core/dispatch.js';
import { giveHandle, realHandleOf, type Source, takeHandle, type Tensor } from '../core/handles.js';
import { isWork } from './deferrable.js';
import { forEachLeaf, Fresh, Input, Operand, UNSUPPORTED, Values } from './patterns.js';
import { Node, pathTo, type Recordings, type Step } from './recordings.js';

function control<Result = void>(name: string): (...args: unknown[]) => Result {
  const operator = new Operator(`typetorch::${name}`, 'compile');
  return (...args) => execute(operator, args) as Result;
}

const beginTrace = control('trace_begin');
const traceInput = control('trace_input');
const isTracedInput = control<boolean>('trace_is_input');
const takeReport = control<number[]>('trace_report');
const finishTrace = control<[Tensor | null, string]>('trace_finish');
const endTrace = control('trace_end');
const newPage = control<Tensor>('trace_page');
const runPlan = control<number>('run_plan');
const materialize = control<Tensor>('trace_materialize');

// As in native/compile/operators.cc.
const enum CopyOut {
  Nothing,
  Returned,
  Everything,
}

const PAGE_IS_FULL = 4;
const NUMBERS_PER_OPERAND = 4;
const LONGEST_SEGMENT = 4096;

/** In a result's place, when the call must run eagerly after a flush. */
export const NOT_DEFERRED = Symbol('not deferred');

function become(placeholder: Tensor, real: Tensor): void {
  giveHandle(placeholder, takeHandle(real));
}

/** What a segment's placeholders hold on to: not the segment, which holds all of them. */
class Outcome implements Source {
  page: Tensor | undefined;
  place = 0;

  materialize(placeholder: Tensor, index: number): void {
    if (this.page) become(placeholder, materialize(this.page, this.place, index));
  }
}

export class Segment {
  /** Why this segment did not run as a plan. */
  miss: string | undefined;
  ranPlan = false;
  /** Whether a placeholder that the program keeps would pin too much memory. */
  isHeavy = false;

  readonly #recordings: Recordings;
  readonly #values = new Values();
  readonly #outcome = new Outcome();
  #node: Node;
  #isTracing = false;
  /** Set when the trace cannot be trusted to describe the path to `#node`. */
  #isSpoilt = false;

  constructor(recordings: Recordings, modes: number) {
    this.#recordings = recordings;
    this.#node = recordings.root(modes);
  }

  /** Returns the recorded result, if the call matches a recorded one. */
  defer(operator: Operator, args: readonly unknown[]): unknown {
    const values = this.#values;
    const inputCount = values.inputs.length;
    const operandCount = values.operands.length;
    const { next } = this.#node;
    for (let branch = 0; branch < next.length; branch++) {
      const step = next[branch];
      if (step.operator !== operator) continue;
      for (let i = 0; i < step.operands.length; i++) values.operands.push(step.operands[i]);
      const matches =
        step.mode !== 'barrier' &&
        values.matchList(step.args, args) &&
        (step.mode === 'defer' || values.match(step.result, execute(operator, args)));
      if (matches) {
        this.#node = step.node;
        return values.build(step.result, this.#outcome);
      }
      values.keepInputs(inputCount);
      values.operands.length = operandCount;
    }
    return NOT_DEFERRED;
  }

  /** Runs a deferrable call that is not in the recordings, and adds it. */
  record(operator: Operator, args: readonly unknown[]): unknown {
    const values = this.#values;
    const parent = this.#node;
    const readsValues = parent.next.some(
      (step) => step.operator === operator && step.mode === 'barrier',
    );
    if (readsValues || parent.depth >= LONGEST_SEGMENT || this.#recordings.isFull)
      return NOT_DEFERRED;
    const inputCount = values.inputs.length;
    const pattern = values.argumentPattern(args) as unknown[] | typeof UNSUPPORTED;
    if (pattern === UNSUPPORTED) {
      values.keepInputs(inputCount);
      if (isWork(operator))
        this.miss ??= `${operator.call} got a generator, or a tensor with hooks, with a history or off the CPU`;
      return NOT_DEFERRED;
    }

    const node = new Node(parent, isWork(operator));
    const step: Step = {
      operator,
      args: pattern,
      result: undefined,
      operands: [],
      mode: 'defer',
      node,
    };
    if (node.hasWork) this.miss ??= explainMiss(parent, operator);
    if (!this.#isTracing) this.#replay(true);
    const [result, [readValues, ...operands]] = this.#runTraced(step);

    if (operator.name === 'typetorch::grad' && result && isTracedInput(result)) {
      step.mode = 'peek';
      step.result = values.argumentPattern(result);
      if (step.result instanceof Input) traceInput(result);
    } else {
      step.result = values.resultPattern(result);
    }
    if (readValues || step.result === UNSUPPORTED) step.mode = 'barrier';
    this.#takeOperands(step, operands);
    this.#recordings.add(parent, step);
    this.#node = node;
    return result;
  }

  /** Carries out what was deferred. The segment is finished with afterwards. */
  flush(): void {
    const node = this.#node;
    try {
      if (!this.#isTracing && !this.#tryPlan(node.plan)) {
        if (node.hasWork)
          this.miss ??=
            typeof node.plan === 'string'
              ? node.plan
              : node.plan
                ? 'inputs share memory or have other gradients'
                : 'a new place to stop';
        this.#replay(node.hasWork && node.plan === undefined);
      }
      if (this.#isTracing && node.hasWork && !this.#isSpoilt) {
        const [plan, reason] = finishTrace(this.#values.tensors);
        node.plan = plan ?? reason;
      }
    } finally {
      if (this.#isTracing) endTrace();
    }
  }

  #tryPlan(plan: Node['plan']): boolean {
    if (typeof plan !== 'object') return false;
    const { inputs, operands, tensors } = this.#values;
    const page = (this.#recordings.page ??= newPage());
    const packed = runPlan(plan, page, inputs, operands);
    if (packed < 0) return false;
    const copyOut: CopyOut = packed & 3;
    this.#outcome.page = page;
    this.#outcome.place = packed >> 3;
    if (packed & PAGE_IS_FULL) this.#recordings.page = undefined;
    this.isHeavy = copyOut !== CopyOut.Nothing;
    if (copyOut === CopyOut.Everything) tensors.forEach(realHandleOf);
    return (this.ranPlan = true);
  }

  #replay(traced: boolean): void {
    if (traced) beginTrace();
    this.#isTracing = traced;
    const steps = pathTo(this.#node).values();
    try {
      for (const step of steps) this.#replayStep(step);
    } catch (error) {
      // The body went on, and may since have left a no_grad block.
      for (const { operator, args } of [...steps]) {
        if (operator.name === 'typetorch::exchange_grad_enabled') execute(operator, args);
      }
      throw error;
    }
  }

  #replayStep(step: Step): void {
    const values = this.#values;
    let result: unknown;
    if (this.#isTracing) {
      let report: number[];
      [result, report] = this.#runTraced(step);
      if (step.result instanceof Input) traceInput(result);
      if (report.length - 1 !== step.operands.length * NUMBERS_PER_OPERAND) this.#isSpoilt = true;
    } else {
      result = execute(step.operator, values.build(step.args) as unknown[]);
    }
    forEachLeaf(step.result, result, (leaf, real) => {
      if (leaf instanceof Fresh) become(values.tensors[leaf.index], real as Tensor);
    });
  }

  #runTraced(step: Step): [result: unknown, report: number[]] {
    const args = this.#values.build(step.args) as unknown[];
    const wasSpoilt = this.#isSpoilt;
    this.#isSpoilt = true; // unless the call succeeds
    forEachLeaf(step.args, args, (leaf, tensor) => leaf instanceof Input && traceInput(tensor));
    const result = execute(step.operator, args);
    this.#isSpoilt = wasSpoilt;
    return [result, takeReport()];
  }

  /** Puts operands in the place of the numbers that the trace can vary. */
  #takeOperands(step: Step, report: number[]): void {
    for (let at = 0; at < report.length; at += NUMBERS_PER_OPERAND) {
      const [argument, item, value, keepsZero] = report.slice(at);
      const [list, index] =
        item < 0 ? [step.args, argument] : [step.args[argument] as unknown[], item];
      const slot = this.#values.operands.push(value) - 1;
      if (typeof list[index] === 'number')
        list[index] = new Operand(slot, keepsZero ? value === 0 : undefined);
      step.operands.push(value);
    }
  }
}

function explainMiss({ next }: Node, operator: Operator): string {
  if (next.length === 0) return 'not recorded yet';
  if (next.some((step) => step.operator === operator))
    return `${operator.call} got other arguments, shapes or gradients`;
  return `${operator.call} came in place of ${next[0].operator.call}`;
}
