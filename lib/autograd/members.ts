// A tensor's part in autograd.
import { native } from '../core/dispatch.js';
import { extendTensor, type Tensor } from '../core/handles.js';
import { type Args, signature } from '../ops/signature.js';
import { backward } from './engine.js';
import { addAccumulationHook, addGradientHook, type RemovableHandle } from './hooks.js';

/** The step of the graph that made a tensor. */
export interface GradFn {
  /** Such as `'AddBackward0'`. */
  name(): string;
}

interface AutogradMembers {
  /** Whether autograd follows what is computed from this tensor. */
  requires_grad: boolean;
  /** What `backward` has accumulated; `null` before that. */
  grad: Tensor | null;
  /** The same memory, outside autograd. Assigning replaces the tensor's contents. */
  data: Tensor;
  /** The step that made this tensor; `null` for a leaf. */
  readonly grad_fn: GradFn | null;
  /** Whether no recorded step made this tensor. Only leaves get a `.grad` unasked. */
  readonly is_leaf: boolean;
  /** Whether `retain_grad` was called, so that this gets a `.grad` though it is no leaf. */
  readonly retains_grad: boolean;
  /** Counts changes in place. */
  readonly _version: number;
  /** Sets `requires_grad`, and returns this tensor. */
  requires_grad_(...args: Args<'requires_grad_'>): this;
  /** Adds this tensor's gradient to the `.grad` of every leaf that it was computed from. */
  backward(...args: Args<'backward'>): void;
  /** Calls `hook` with this tensor's gradient in each backward pass. It may return a replacement. */
  register_hook(hook: (grad: Tensor) => unknown): RemovableHandle;
  /** Calls `hook` with this leaf each time that a backward pass has updated its `.grad`. */
  register_post_accumulate_grad_hook(hook: (tensor: Tensor) => unknown): RemovableHandle;
}

declare module '../core/handles.js' {
  interface Tensor extends AutogradMembers {}
}

type Get<T> = (self: Tensor) => T;
type Set<T> = (self: Tensor, value: T) => void;

const requiresGrad = native<Get<boolean>>('typetorch::requires_grad', 'requires_grad');
const setRequiresGrad = native<Set<boolean>>('typetorch::set_requires_grad', 'requires_grad');
const getGrad = native<Get<Tensor | null>>('typetorch::grad', 'grad');
const setGrad = native<Set<Tensor | null>>('typetorch::set_grad', 'grad');
const getData = native<Get<Tensor>>('aten::data', 'data');
const setData = native<Set<Tensor>>('aten::set_data', 'data');
const gradFnName = native<Get<string | null>>('typetorch::grad_fn_name', 'grad_fn');
const isLeaf = native<Get<boolean>>('aten::is_leaf', 'is_leaf');
const retainsGrad = native<Get<boolean>>('aten::retains_grad', 'retains_grad');
const version = native<Get<number>>('aten::_version', '_version');

export const zeroGrads = native<(tensors: readonly Tensor[], setToNone: boolean) => void>(
  'typetorch::zero_grads',
  'zero_grad',
);

const parseRequiresGrad = signature('requires_grad_', 'bool requires_grad=true');
const parseGrad = signature('Tensor.grad', 'Tensor? grad=null');
const parseData = signature('Tensor.data', 'Tensor data');
const parseBackward = signature(
  'backward',
  'Tensor? gradient=null, bool? retain_graph=null, bool create_graph=false, Tensor[1]? inputs=null',
);

extendTensor<AutogradMembers>({
  get requires_grad() {
    return requiresGrad(this);
  },
  set requires_grad(value) {
    this.requires_grad_({ requires_grad: value ?? null });
  },
  get grad() {
    return getGrad(this);
  },
  set grad(value) {
    setGrad(this, value === null ? null : parseGrad([value, {}]).grad);
  },
  get data() {
    return getData(this);
  },
  set data(value) {
    setData(this, parseData([value, {}]).data);
  },
  get grad_fn() {
    const name = gradFnName(this);
    return name === null ? null : { name: () => name };
  },
  get is_leaf() {
    return isLeaf(this);
  },
  get retains_grad() {
    return retainsGrad(this);
  },
  get _version() {
    return version(this);
  },
  requires_grad_(...args) {
    setRequiresGrad(this, parseRequiresGrad(args).requires_grad);
    return this;
  },
  backward(...args) {
    const { gradient, retain_graph, create_graph, inputs } = parseBackward(args);
    if (inputs) backward(this, gradient, retain_graph, create_graph, { inputs });
    else backward(this, gradient, retain_graph, create_graph);
  },
  register_hook(hook) {
    return addGradientHook(this, hook);
  },
  register_post_accumulate_grad_hook(hook) {
    return addAccumulationHook(this, hook);
  },
});
