// What the forward step of an autograd.Function leaves for its backward step.
import { RuntimeError } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { describeValue } from '../core/kinds.js';

/** What the forward step has asked for. */
export interface Requests {
  toSave: (Tensor | null)[];
  dirty: Tensor[];
  nonDifferentiable: Tensor[];
  materializeGrads: boolean;
}

function checkTensors(call: string, values: unknown[], allowNull = false): void {
  const index = values.findIndex((value) => !is_tensor(value) && !(allowNull && value === null));
  if (index < 0) return;
  const remedy = allowNull ? '; keep other values as properties of ctx' : '';
  throw new TypeError(`${call}(): expected tensors, not ${describeValue(values[index])}${remedy}`);
}

/** The methods and properties that every `ctx` has. */
export class Context {
  #requests: Requests | undefined = {
    toSave: [],
    dirty: [],
    nonDifferentiable: [],
    materializeGrads: true,
  };
  #saved: (Tensor | null)[] | undefined;

  /** For each argument of `apply`, whether it is a tensor that requires gradients. */
  readonly needs_input_grad: readonly boolean[];

  /** @internal */
  constructor(args: readonly unknown[]) {
    this.needs_input_grad = args.map((arg) => is_tensor(arg) && arg.requires_grad);
  }

  /** In `backward`, what `save_for_backward` was given. */
  get saved_tensors(): readonly Tensor[] {
    if (this.#saved) return this.#saved as Tensor[];
    throw new RuntimeError('ctx.saved_tensors can only be read while backward runs');
  }

  /** Keeps tensors for `backward`, which fails if one was changed in place meanwhile. */
  save_for_backward(...tensors: (Tensor | null)[]): void {
    checkTensors('save_for_backward', tensors, true);
    this.#duringForward('save_for_backward').toSave = tensors;
  }

  /** Declares the inputs that `forward` changed in place. It must also return them. */
  mark_dirty(...inputs: Tensor[]): void {
    checkTensors('mark_dirty', inputs);
    this.#duringForward('mark_dirty').dirty = inputs;
  }

  /** Declares the outputs that have no gradient. `backward` still has a parameter for each. */
  mark_non_differentiable(...outputs: Tensor[]): void {
    checkTensors('mark_non_differentiable', outputs);
    this.#duringForward('mark_non_differentiable').nonDifferentiable = outputs;
  }

  /** With `false`, `backward` gets `null` in place of zeros for an output that was not used. */
  set_materialize_grads(value: boolean): void {
    if (typeof value !== 'boolean') {
      throw new TypeError(
        `set_materialize_grads(): expected a boolean, not ${describeValue(value)}`,
      );
    }
    this.#duringForward('set_materialize_grads').materializeGrads = value;
  }

  /** @internal From here on the graph holds the tensors, and frees them after a backward pass. */
  static endForward(ctx: Context): Requests {
    const requests = ctx.#duringForward('apply');
    ctx.#requests = undefined;
    return requests;
  }

  /** @internal */
  static withSaved<T>(ctx: Context, saved: (Tensor | null)[], backward: () => T): T {
    const outer = ctx.#saved;
    ctx.#saved = saved;
    try {
      return backward();
    } finally {
      ctx.#saved = outer;
    }
  }

  #duringForward(call: string): Requests {
    if (this.#requests) return this.#requests;
    throw new RuntimeError(`${call}(): it can only be called while forward runs`);
  }
}

/** The `ctx` of an `autograd.Function`. `State` types the properties that you keep on it. */
export type FunctionCtx<State = Record<string, unknown>> = Context & State;
