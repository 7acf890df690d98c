// The hooks around a module's forward and backward steps.
import { isPromise } from 'node:util/types';
import type { FunctionCtx } from '../autograd/context.js';
import { Function } from '../autograd/function.js';
import { checkHook, type RemovableHandle } from '../autograd/hooks.js';
import { is_grad_enabled } from '../autograd/modes.js';
import { RuntimeError } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { describeValue } from '../core/kinds.js';
import type { Module } from './module.js';

export type { RemovableHandle };

/** One gradient for each argument or result; `null` where there is none. */
export type Gradients = (Tensor | null)[];

export type ForwardPreHook<M extends Module> = (
  module: M,
  args: Parameters<M['forward']>,
) => unknown;
export type ForwardHook<M extends Module> = (
  module: M,
  args: Parameters<M['forward']>,
  output: ReturnType<M['forward']>,
) => unknown;
export type BackwardPreHook<M extends Module> = (module: M, grad_output: Gradients) => unknown;
export type BackwardHook<M extends Module> = (
  module: M,
  grad_input: Gradients,
  grad_output: Gradients,
) => unknown;

type Stage = 'forward_pre' | 'forward' | 'full_backward_pre' | 'full_backward';
type Hook = (module: Module, first: unknown[], second?: unknown) => unknown;
type Tap = FunctionCtx<{ observe: (grads: Gradients) => Gradients }>;

/** The identity, as a node that sees the gradients of several values together. */
class BackwardHookFunction extends Function {
  static forward(ctx: Tap, observe: Tap['observe'], ...values: unknown[]): unknown[] {
    ctx.observe = observe;
    ctx.set_materialize_grads(false);
    ctx.mark_non_differentiable(...values.filter(is_tensor).filter((x) => !x.requires_grad));
    return values;
  }

  static backward(ctx: Tap, ...grads: Gradients): Gradients {
    return [null, ...ctx.observe(grads)];
  }
}

const needsGrad = (value: unknown): boolean => is_tensor(value) && value.requires_grad;

/** An observer such as `(_, x) => seen.push(x)` returns a count, or a Map or a Set, without meaning to. */
function isReplacement(returned: unknown): boolean {
  if (isPromise(returned)) throw new TypeError("a module's hook must be synchronous");
  return Object(returned) === returned && !(returned instanceof Map || returned instanceof Set);
}

function replaced(grads: Gradients, returned: unknown): Gradients {
  if (!isReplacement(returned)) return grads;
  if (Array.isArray(returned) && returned.length === grads.length) return returned as Gradients;
  throw new RuntimeError(
    `a backward hook must return an array of ${grads.length} gradients, not ${describeValue(returned)}`,
  );
}

/** A module's hooks. A change to them takes effect from its next call. */
export class ModuleHooks {
  #lists: Record<Stage, readonly { hook: Hook }[]> = {
    forward_pre: [],
    forward: [],
    full_backward_pre: [],
    full_backward: [],
  };

  add(stage: Stage, hook: unknown, prepend: boolean): RemovableHandle {
    checkHook(`register_${stage}_hook`, hook);
    const entry = { hook: hook as Hook };
    const list = this.#lists[stage];
    this.#lists[stage] = prepend ? [entry, ...list] : [...list, entry];
    return {
      remove: () => {
        this.#lists[stage] = this.#lists[stage].filter((other) => other !== entry);
      },
    };
  }

  copy(): ModuleHooks {
    const copy = new ModuleHooks();
    copy.#lists = { ...this.#lists };
    return copy;
  }

  call(module: Module, args: unknown[]): unknown {
    const { forward_pre, forward, full_backward_pre, full_backward } = this.#lists;
    for (const { hook } of forward_pre) {
      const returned = hook(module, args);
      if (isReplacement(returned)) args = Array.isArray(returned) ? returned : [returned];
    }
    const run = (inputs: unknown[]): unknown => {
      let output = module.forward(...(inputs as never[]));
      for (const { hook } of forward) {
        const returned = hook(module, inputs, output);
        if (isReplacement(returned)) output = returned;
      }
      return output;
    };
    if (full_backward_pre.length + full_backward.length === 0 || !is_grad_enabled())
      return run(args);

    const taps = backwardTaps(module, full_backward_pre, full_backward, args);
    const output = run(
      args.some(needsGrad) ? BackwardHookFunction.apply(taps.inputs, ...args) : args,
    );
    const outputs: unknown[] = Array.isArray(output) ? output : [output];
    if (!outputs.some(needsGrad)) return output;
    const tapped = BackwardHookFunction.apply(taps.outputs, ...outputs);
    return Array.isArray(output) ? tapped : tapped[0];
  }
}

/** What to do with the gradients of one call's outputs, and later with those of its inputs. */
function backwardTaps(
  module: Module,
  preHooks: readonly { hook: Hook }[],
  hooks: readonly { hook: Hook }[],
  args: unknown[],
): Record<'inputs' | 'outputs', Tap['observe']> {
  const withoutInputGrads = args.some(needsGrad) ? undefined : args.map(() => null);
  let gradOutput: Gradients | undefined;
  function inputs(grads: Gradients): Gradients {
    const given = gradOutput;
    gradOutput = undefined;
    // The second pass of a double backward can reach the inputs without passing the outputs.
    if (given) for (const { hook } of hooks) grads = replaced(grads, hook(module, grads, given));
    return grads;
  }
  function outputs(grads: Gradients): Gradients {
    for (const { hook } of preHooks) grads = replaced(grads, hook(module, grads));
    gradOutput = grads;
    if (withoutInputGrads && inputs([...withoutInputGrads]).some(is_tensor)) {
      throw new RuntimeError('a backward hook returned a gradient, but no input requires one');
    }
    return grads;
  }
  return { inputs, outputs };
}
