// The backward pass.
import { native } from '../core/dispatch.js';
import { ValueError } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import { type Args, signature } from '../ops/signature.js';

type Gradients = (Tensor | null)[];

const accumulate = native<
  (
    outputs: Tensor[],
    seeds: Gradients,
    retain: boolean | null,
    create: boolean,
    inputs: Tensor[],
  ) => void
>('typetorch::backward', 'backward');
const differentiate = native<
  (
    outputs: Tensor[],
    inputs: Tensor[],
    seeds: Gradients,
    retain: boolean | null,
    create: boolean,
    unused: boolean,
  ) => Gradients
>('typetorch::gradients', 'grad');

const listOf = <T extends Tensor | null>(given: T | readonly T[] | null): T[] =>
  given === null ? [] : Array.isArray(given) ? [...(given as T[])] : [given as T];

function checkNotEmpty(call: string, name: string, given: unknown): void {
  if (Array.isArray(given) && given.length === 0)
    throw new ValueError(`${call}(): '${name}' is empty`);
}

export interface BackwardObserver {
  afterBackward(roots: Tensor[], keptGraph: boolean): void;
}

/** They are told of each pass that has accumulated gradients. */
export const backwardObservers = new Set<BackwardObserver>();

const parseBackward = signature(
  'autograd.backward',
  `Tensor[1] tensors, Tensor?[1]? grad_tensors=null, bool? retain_graph=null,
   bool create_graph=false, *, Tensor[1]? inputs=null`,
);

/** Adds the gradients of `tensors` to the `.grad` of the leaves, or of `inputs` alone. */
export function backward(...args: Args<'autograd.backward'>): void {
  const { tensors, grad_tensors, retain_graph, create_graph, inputs } = parseBackward(args);
  checkNotEmpty('backward', 'inputs', inputs);
  const roots = listOf(tensors);
  accumulate(roots, listOf(grad_tensors), retain_graph, create_graph, listOf(inputs));
  for (const observer of backwardObservers) {
    observer.afterBackward(roots, retain_graph ?? create_graph);
  }
}

const parseGrad = signature(
  'autograd.grad',
  `Tensor[1] outputs, Tensor[1] inputs, Tensor?[1]? grad_outputs=null, bool? retain_graph=null,
   bool create_graph=false, *, bool? allow_unused=null, bool materialize_grads=false`,
);

/**
 * The gradients of `outputs` with respect to `inputs`, leaving `.grad` alone. With `allow_unused`,
 * an input that the outputs do not depend on gets `null`; with `materialize_grads`, zeros.
 */
export function grad(...args: Args<'autograd.grad'>): Tensor[] {
  const { outputs, grad_outputs, retain_graph, create_graph, ...rest } = parseGrad(args);
  checkNotEmpty('grad', 'inputs', rest.inputs);
  const inputs = listOf(rest.inputs);
  const allowUnused = rest.allow_unused ?? rest.materialize_grads;
  const found = differentiate(
    listOf(outputs),
    inputs,
    listOf(grad_outputs),
    retain_graph,
    create_graph,
    allowUnused,
  );
  if (!rest.materialize_grads) return found as Tensor[];
  return found.map(
    (gradient, i) =>
      gradient ?? inputs[i].new_zeros(inputs[i].shape, { requires_grad: create_graph }),
  );
}
