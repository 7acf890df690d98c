// Decides which backward passes end with the ranks averaging a module's gradients. It watches whole
// passes, since a hook on each parameter would rule out the serial pass and compiled plans.
import { type BackwardObserver, backwardObservers } from '../../autograd/engine.js';
import { currentInterceptor, type Interceptor, native } from '../../core/dispatch.js';
import { is_tensor, isDisposed, type Tensor } from '../../core/handles.js';
import { isPlainObject } from '../../core/kinds.js';
import { currentGroup, is_initialized } from '../../distributed/group.js';
import type { Module } from '../module.js';

const CALL = 'DistributedDataParallel';

const averageGradients = native<(parameters: Tensor[], bucketBytes: number) => void>(
  'typetorch::average_gradients',
  CALL,
);
const backwardReached = native<(roots: Tensor[], targets: Tensor[]) => boolean>(
  'typetorch::backward_reached',
  CALL,
);

function tensorsIn(value: unknown, depth = 0): Tensor[] {
  if (is_tensor(value)) return [value];
  if (depth > 3 || !(Array.isArray(value) || isPlainObject(value))) return [];
  return Object.values(value).flatMap((item) => tensorsIn(item, depth + 1));
}

export class Reducer implements BackwardObserver {
  readonly #module: Module;
  readonly #bucketBytes: number;
  /** Forward passes whose backward pass is still to come. */
  #expected = 0;
  /** The last results. A pass may come by them and by no parameter, if this rank used none. */
  #outputs: Tensor[] = [];
  /** The compiled call that made them. */
  #compiledCall: Interceptor | undefined;
  #group: object | undefined;

  constructor(module: Module, bucketBytes: number) {
    this.#module = module;
    this.#bucketBytes = bucketBytes;
  }

  expectBackward(result: unknown): void {
    this.#expected++;
    this.#compiledCall = currentInterceptor();
    this.#outputs = tensorsIn(result);
    this.#group = currentGroup(CALL);
    backwardObservers.add(this);
  }

  expectNothing(): void {
    this.#expected = 0;
    this.#outputs = [];
    this.#compiledCall = undefined;
    backwardObservers.delete(this);
  }

  afterBackward(roots: Tensor[], keptGraph: boolean): void {
    if (!is_initialized() || currentGroup(CALL) !== this.#group) return this.expectNothing();
    // A plan may leave no sign of what it reached, and one rank may run a plan while another does
    // not. So in a compiled call every pass counts: averaging twice changes nothing.
    const isCompiled = !!this.#compiledCall && this.#compiledCall === currentInterceptor();
    const parameters = this.#module.parameters();
    const outputs = isCompiled ? [] : this.#outputs.filter((output) => !isDisposed(output));
    const wasReached = this.#expected > 0 && backwardReached(roots, [...parameters, ...outputs]);
    if (wasReached && !keptGraph) {
      this.#expected--;
      this.#outputs = [];
    }
    if (this.#expected === 0 && !isCompiled) this.expectNothing();
    if (wasReached || isCompiled) averageGradients(parameters, this.#bucketBytes);
  }
}
