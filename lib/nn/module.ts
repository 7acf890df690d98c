// The base class of layers and networks: the methods that users call, over members.ts and tree.ts.
import { inspect } from 'node:util';
import { zeroGrads } from '../autograd/members.js';
import { bfloat16, float16, float32, float64 } from '../core/constants.js';
import type { DeviceLike } from '../core/device.js';
import { NotImplementedError } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import type { ToArgs } from '../ops/conversion.js';
import { type Args, signature } from '../ops/signature.js';
import { CALL, Callable } from './callable.js';
import {
  type BackwardHook,
  type BackwardPreHook,
  type ForwardHook,
  type ForwardPreHook,
  ModuleHooks,
  type RemovableHandle,
} from './hooks.js';
import { BUFFER, MEMBERS, Members, MODULE, type Named, PARAMETER } from './members.js';
import type { Parameter } from './parameter.js';
import { moveModule } from './placement.js';
import { type IncompatibleKeys, loadState, type StateDict, stateOf } from './state.js';
import { findMember, namedModules, namedTensors, withoutDuplicates, withoutNames } from './tree.js';

const parseRecurse = signature('parameters', 'bool recurse=true');
const parseNamed = signature(
  'named_parameters',
  "str prefix='', bool recurse=true, bool remove_duplicate=true",
);
const parseNamedModules = signature(
  'named_modules',
  "*, str prefix='', bool remove_duplicate=true",
);
const parseBuffer = signature('register_buffer', 'str name, Tensor? tensor, bool persistent=true');
const parseTrain = signature('train', 'bool mode=true');
const parseZeroGrad = signature('Module.zero_grad', 'bool set_to_none=true');
const parseStateDict = signature('state_dict', "*, str prefix='', bool keep_vars=false");
const parseLoad = signature('load_state_dict', 'bool strict=true, bool assign=false');
const parseHook = signature('register_forward_hook', '*, bool prepend=false');

// These two wait for `Call`, a type parameter of the call. Otherwise, in a subclass of an intersection
// type, TypeScript works them out before it has found an inherited `forward`, and gets `never`.
type ForwardArgs<M extends Module, Call> = Call extends unknown ? Parameters<M['forward']> : never;
type UncheckedArgs<M extends Module, Call extends unknown[]> = Call extends unknown
  ? unknown extends ReturnType<M['forward']>
    ? Call
    : [never]
  : never;

export interface Module {
  /** Runs `forward`, and the hooks around it. */
  <Call = unknown>(...args: ForwardArgs<this, Call>): ReturnType<this['forward']>;
  /** Known only as a `Module`, it takes any arguments and is taken to return a tensor. */
  <Output = Tensor, Inputs extends unknown[] = unknown[]>(
    ...args: UncheckedArgs<this, Inputs>
  ): NoInfer<Output>;
  /** The computation, which each subclass defines. Call the module itself, not this. */
  forward(...args: never[]): unknown;
}

/**
 * The base class of layers and networks. Fields that hold a module or a `Parameter` register
 * themselves, in order.
 *
 * @example
 * class Net extends nn.Module {
 *   fc = new nn.Linear(4, 2);
 *   forward(x: Tensor) { return this.fc(x).relu(); }
 * }
 */
export class Module extends Callable {
  /** False after `eval()`. */
  training = true;

  /** @internal */
  readonly [MEMBERS] = new Members(this);
  #hooks: ModuleHooks | undefined;
  #wasCalled = false;

  /** @internal */
  [CALL](args: unknown[]): unknown {
    if (!this.#wasCalled) {
      this[MEMBERS].checkNothingIsHidden();
      if (!this.forward)
        throw new NotImplementedError(`${this.constructor.name} has no forward method`);
      this.#wasCalled = true;
    }
    return this.#hooks ? this.#hooks.call(this, args) : this.forward(...(args as never[]));
  }

  /** @internal */
  static copyHooks(from: Module, to: Module): void {
    to.#hooks = from.#hooks?.copy();
  }

  /** The hook runs before `forward`, and may return other arguments. */
  register_forward_pre_hook<M extends Module>(
    this: M,
    hook: ForwardPreHook<M>,
    ...options: Args<'register_forward_hook'>
  ): RemovableHandle {
    return (this.#hooks ??= new ModuleHooks()).add('forward_pre', hook, parseHook(options).prepend);
  }

  /** The hook runs after `forward`, and may return another output. */
  register_forward_hook<M extends Module>(
    this: M,
    hook: ForwardHook<M>,
    ...options: Args<'register_forward_hook'>
  ): RemovableHandle {
    return (this.#hooks ??= new ModuleHooks()).add('forward', hook, parseHook(options).prepend);
  }

  /** The hook gets the gradients of the outputs, and may return an array of others. */
  register_full_backward_pre_hook<M extends Module>(
    this: M,
    hook: BackwardPreHook<M>,
    ...options: Args<'register_forward_hook'>
  ): RemovableHandle {
    return (this.#hooks ??= new ModuleHooks()).add(
      'full_backward_pre',
      hook,
      parseHook(options).prepend,
    );
  }

  /** The hook gets the gradients of the arguments and of the outputs, and may replace the former. */
  register_full_backward_hook<M extends Module>(
    this: M,
    hook: BackwardHook<M>,
    ...options: Args<'register_forward_hook'>
  ): RemovableHandle {
    return (this.#hooks ??= new ModuleHooks()).add(
      'full_backward',
      hook,
      parseHook(options).prepend,
    );
  }

  /** Adds a child under a name that is only known at run time. */
  add_module(name: string, module: Module | null): void {
    this[MEMBERS].register('add_module', name, module, MODULE);
  }

  /** Adds a parameter. From then on the field refuses anything but a parameter or null. */
  register_parameter(name: string, param: Parameter | null): void {
    this[MEMBERS].register('register_parameter', name, param, PARAMETER);
  }

  /** Adds a tensor that moves with the module and, if persistent, is saved, but is not trained. */
  register_buffer(...args: Args<'register_buffer'>): void {
    const { name, tensor, persistent } = parseBuffer(args);
    this[MEMBERS].register('register_buffer', name, tensor, BUFFER);
    this[MEMBERS].transient[persistent ? 'delete' : 'add'](name);
  }

  /** The module under a dotted name such as `'blocks.0.attn'`; `''` is this one. */
  get_submodule<Found extends Module = Module>(target: string): NoInfer<Found> {
    const children = (members: Members): Named<Module>[] => members.entries(MODULE);
    return (target === '' ? this : findMember(this, target, 'submodule', children)) as Found;
  }

  /** The parameter under a dotted name such as `'fc.weight'`. */
  get_parameter(target: string): Parameter {
    return findMember(this, target, 'parameter', (members) => members.entries(PARAMETER));
  }

  /** The buffer under a dotted name such as `'norm.running_mean'`. */
  get_buffer(target: string): Tensor {
    return findMember(this, target, 'buffer', (members) => members.buffers());
  }

  /** The modules directly below this one, as `[name, module]`. */
  named_children(): Named<Module>[] {
    this[MEMBERS].checkNothingIsHidden();
    return withoutDuplicates(this[MEMBERS].entries(MODULE));
  }

  /** The modules directly below this one. */
  children(): Module[] {
    return withoutNames(this.named_children());
  }

  /** This module and all below it, parents first, as `[dotted name, module]`. */
  named_modules(...args: Args<'named_modules'>): Named<Module>[] {
    return namedModules(this, parseNamedModules(args));
  }

  /** This module and all below it, parents first. */
  modules(): Module[] {
    return withoutNames(this.named_modules());
  }

  /** The parameters of this module and all below it, as `[dotted name, parameter]`. */
  named_parameters(...args: Args<'named_parameters'>): Named<Parameter>[] {
    return namedTensors(this, parseNamed(args), (members) => members.entries(PARAMETER));
  }

  /** The parameters of this module and all below it. A tied one appears once. */
  parameters(...args: Args<'parameters'>): Parameter[] {
    return withoutNames(this.named_parameters(parseRecurse(args)));
  }

  /** The buffers of this module and all below it, as `[dotted name, buffer]`. */
  named_buffers(...args: Args<'named_parameters'>): Named<Tensor>[] {
    return namedTensors(this, parseNamed(args), (members) => members.buffers());
  }

  /** The buffers of this module and all below it. */
  buffers(...args: Args<'parameters'>): Tensor[] {
    return withoutNames(this.named_buffers(parseRecurse(args)));
  }

  /** Calls `fn` on every module below this one, children first, and then on this one. */
  apply(fn: (module: Module) => unknown): this {
    for (const child of this.children()) child.apply(fn);
    fn(this);
    return this;
  }

  /** Sets the mode of this module and all below it. Dropout acts in training mode only. */
  train(...args: Args<'train'>): this {
    this.training = parseTrain(args).mode;
    for (const child of this.children()) child.train(this.training);
    return this;
  }

  /** The same as `train(false)`. */
  eval(): this {
    return this.train(false);
  }

  /** Unfreezes every parameter or, given `false`, freezes it. */
  requires_grad_(...args: Args<'requires_grad_'>): this {
    for (const parameter of this.parameters()) parameter.requires_grad_(...args);
    return this;
  }

  /** Sets every parameter's gradient to null, or to zeros. */
  zero_grad(...args: Args<'Module.zero_grad'>): void {
    zeroGrads(this.parameters(), parseZeroGrad(args).set_to_none);
  }

  /** Moves parameters, gradients and buffers in place. A dtype applies to floating point ones. */
  to(...args: ToArgs): this {
    moveModule(this, args);
    return this;
  }

  /** Moves the module to the CPU. */
  cpu(): this {
    return this.to('cpu');
  }

  /** Moves the module to a GPU. */
  cuda(device: DeviceLike | number = 'cuda'): this {
    return this.to(typeof device === 'number' ? `cuda:${device}` : device);
  }

  /** Converts floating point parameters and buffers to float32. */
  float(): this {
    return this.to(float32);
  }

  /** Converts floating point parameters and buffers to float64. */
  double(): this {
    return this.to(float64);
  }

  /** Converts floating point parameters and buffers to float16. */
  half(): this {
    return this.to(float16);
  }

  /** Converts floating point parameters and buffers to bfloat16. */
  bfloat16(): this {
    return this.to(bfloat16);
  }

  /** Parameters and persistent buffers under Python's keys. They share memory with the module. */
  state_dict(...args: Args<'state_dict'>): StateDict {
    const { prefix, keep_vars } = parseStateDict(args);
    return stateOf(this, prefix, keep_vars);
  }

  /** Copies the tensors in or, with `assign`, takes them over. If it throws, nothing has changed. */
  load_state_dict(
    state_dict: StateDict | ReadonlyMap<string, Tensor>,
    ...args: Args<'load_state_dict'>
  ): IncompatibleKeys {
    return loadState(this, state_dict, parseLoad(args));
  }

  /** The settings that printing shows after the class name. */
  extra_repr(): string {
    return '';
  }

  /** The text that Python prints. */
  override toString(): string {
    const settings = this.extra_repr();
    const children = this.childLines().map((text) => text.replaceAll('\n', '\n  '));
    const lines = [...(settings ? settings.split('\n') : []), ...children];
    const isShort = children.length === 0 && lines.length <= 1;
    return `${this.constructor.name}(${isShort ? settings : `\n  ${lines.join('\n  ')}\n`})`;
  }

  [inspect.custom](): string {
    return this.toString();
  }

  /** @internal */
  protected childLines(): string[] {
    return this[MEMBERS].entries(MODULE).map(([name, child]) => `(${name}): ${child.toString()}`);
  }
}
