// Operations with a hand-written derivative. native/autograd/function.cc puts them in the graph.
import { isPromise } from 'node:util/types';
import { type Callback, nativeWithCallback } from '../core/dispatch.js';
import { NotImplementedError, RuntimeError } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { describeValue } from '../core/kinds.js';
import { Context } from './context.js';
import { no_grad } from './modes.js';

/** A subclass of `autograd.Function`, as this file sees it. */
interface Definition {
  readonly name: string;
  forward?(...args: unknown[]): unknown;
  setup_context?(ctx: Context, inputs: unknown[], output: unknown): void;
  backward?(ctx: Context, ...grads: (Tensor | null)[]): unknown;
}

interface Apply {
  <Inputs extends unknown[], Output>(
    this: { forward(ctx: never, ...args: Inputs): Output; setup_context?: undefined },
    ...args: NoInfer<Inputs>
  ): Output;
  <Inputs extends unknown[], Output>(
    this: { forward(...args: Inputs): Output; setup_context(...args: never[]): void },
    ...args: NoInfer<Inputs>
  ): Output;
}

const attach = nativeWithCallback<
  (
    backward: Callback,
    name: string,
    inputs: Tensor[],
    outputs: Tensor[],
    toSave: (Tensor | null)[],
    dirty: Tensor[],
    nonDifferentiable: Tensor[],
    materializeGrads: boolean,
  ) => Tensor[]
>('typetorch::apply_function', 'apply');

const asList = (value: unknown): unknown[] =>
  Array.isArray(value) ? [...(value as unknown[])] : [value];

/** Takes one gradient for each argument, and returns those of the tensors. */
function checkedGradients(name: string, returned: unknown, isInput: boolean[]): (Tensor | null)[] {
  const grads = asList(returned).map((grad) => grad ?? null);
  while (grads.length > isInput.length && grads.at(-1) === null) grads.pop();
  if (grads.length !== isInput.length) {
    throw new RuntimeError(
      `${name}.backward(): expected a gradient or null for each of ${isInput.length} arguments, but it returned ${grads.length}`,
    );
  }
  grads.forEach((grad, index) => {
    if (grad === null || (is_tensor(grad) && isInput[index])) return;
    const wanted = isInput[index] ? 'a Tensor or null' : 'null, since that argument is no tensor';
    throw new TypeError(
      `${name}.backward(): gradient ${index} must be ${wanted}, not ${describeValue(grad)}`,
    );
  });
  return grads.filter((_, index) => isInput[index]) as (Tensor | null)[];
}

/** Made here, and not in `apply`, so that the closure holds no tensor. */
function backwardOf(
  definition: Definition,
  ctx: Context,
  isInput: boolean[],
  isOutput: boolean[],
): Callback {
  return (tensors) => {
    if (!definition.backward) {
      throw new NotImplementedError(`${definition.name} has no static backward method`);
    }
    const grads = isOutput.map((isTensor) => (isTensor ? tensors.shift()! : null));
    const returned = Context.withSaved(ctx, tensors, () => definition.backward!(ctx, ...grads));
    return checkedGradients(definition.name, returned, isInput);
  };
}

function runForward(definition: Definition, ctx: Context, args: unknown[]): unknown {
  if (!definition.forward) {
    throw new NotImplementedError(`${definition.name} has no static forward method`);
  }
  const output = definition.forward(...(definition.setup_context ? args : [ctx, ...args]));
  if (isPromise(output)) throw new TypeError(`${definition.name}.forward() must be synchronous`);
  definition.setup_context?.(ctx, args, output);
  return output;
}

function apply(definition: Definition, ...args: unknown[]): unknown {
  const ctx = new Context(args);
  const returned = no_grad(() => runForward(definition, ctx, args));
  const outputs = asList(returned);
  const { toSave, dirty, nonDifferentiable, materializeGrads } = Context.endForward(ctx);
  const attached = attach(
    backwardOf(definition, ctx, args.map(is_tensor), outputs.map(is_tensor)),
    `${definition.name}Backward`,
    args.filter(is_tensor),
    outputs.filter(is_tensor),
    toSave,
    dirty,
    nonDifferentiable,
    materializeGrads,
  );
  const results = outputs.map((output) => (is_tensor(output) ? attached.shift() : output));
  return Array.isArray(returned) ? results : results[0];
}

/**
 * The base class of an operation with its own derivative. A subclass has a static
 * `forward(ctx, ...args)`, and a static `backward(ctx, ...grads)` that returns a gradient or `null`
 * for each argument.
 *
 * @example
 * class Cube extends autograd.Function {
 *   static forward(ctx: autograd.FunctionCtx, x: Tensor) {
 *     ctx.save_for_backward(x);
 *     return x.pow(3);
 *   }
 *   static backward(ctx: autograd.FunctionCtx, grad: Tensor) {
 *     return grad.mul(ctx.saved_tensors[0].square()).mul(3);
 *   }
 * }
 * const y = Cube.apply(x);
 */
export abstract class Function {
  /** Runs `forward` without recording it, and records `backward` as its derivative. */
  declare static readonly apply: Apply;

  static {
    // Bound, because ported programs keep it in a variable: `const cube = Cube.apply`.
    Object.defineProperty(this, 'apply', {
      get(this: Definition) {
        return apply.bind(null, this);
      },
    });
  }
}
