// The module tree. A module's members are found by looking at its fields whenever they are asked
// for, so there is no registry to fall out of step with them.
import { inspect } from 'node:util';
import { no_grad } from '../autograd/modes.js';
import { bfloat16, float16, float32, float64 } from '../core/constants.js';
import type { DeviceLike } from '../core/device.js';
import { native } from '../core/dispatch.js';
import { NotImplementedError, ValueError } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { describeValue, isPlainObject } from '../core/kinds.js';
import { parseDestination, type ToArgs } from '../ops/conversion.js';
import { type Args, signature } from '../ops/signature.js';
import { zeroGrads } from '../autograd/members.js';
import { CALL, Callable } from './callable.js';
import { HookList, type RemovableHandle } from './hooks.js';
import { Parameter } from './parameter.js';
import { checkStateDict, type IncompatibleKeys, readStateDict, type StateDict } from './state.js';

type Named<T> = [name: string, member: T];
type Fields = Record<string, unknown>;
/** Where a tensor is kept, and its dotted name from the root. */
type Slot = { path: string; fields: Fields; name: string; tensor: Tensor };

type AnyHook = (module: never, args: never, output: never) => unknown;
export type ForwardPreHook<M extends Module> = (
  module: M,
  args: Parameters<M['forward']>,
) => unknown;
export type ForwardHook<M extends Module> = (
  module: M,
  args: Parameters<M['forward']>,
  output: ReturnType<M['forward']>,
) => unknown;

const canSetData = native<(self: Tensor, data: Tensor) => boolean>('typetorch::can_set_data', 'to');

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

const join = (prefix: string, name: string): string => (prefix ? `${prefix}.${name}` : name);
const withoutNames = <T>(named: Named<T>[]): T[] => named.map(([, member]) => member);

function withoutDuplicates<T>(named: Named<T>[]): Named<T>[] {
  const seen = new Set<T>();
  return named.filter(([, member]) => !seen.has(member) && seen.add(member));
}

/** Modules and parameters inside arrays and other plain collections. */
function hiddenMembers(value: unknown, depth = 0): unknown[] {
  if (value instanceof Module || value instanceof Parameter) return [value];
  if (typeof value !== 'object' || depth > 2) return [];
  const isCollection = Array.isArray(value) || value instanceof Map || value instanceof Set;
  const items: unknown[] = isCollection
    ? [...value.values()]
    : isPlainObject(value)
      ? Object.values(value)
      : [];
  return items.flatMap((item) => hiddenMembers(item, depth + 1));
}

export interface Module {
  /** Runs `forward`, and the hooks around it. */
  (...args: Parameters<this['forward']>): ReturnType<this['forward']>;
  /** Known only as a `Module`, it takes any arguments and is taken to return a tensor. */
  <Output = Tensor, Inputs extends unknown[] = unknown[]>(
    ...args: unknown extends ReturnType<this['forward']> ? Inputs : [never]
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

  /** JavaScript lists integer-like keys first, so the order of fields is kept here. */
  readonly #order = new Set<string>();
  readonly #bufferIsPersistent = new Map<string, boolean>();
  readonly #preHooks = new HookList<AnyHook>();
  readonly #hooks = new HookList<AnyHook>();
  #wasCalled = false;

  /** @internal */
  [CALL](args: unknown[]): unknown {
    if (!this.#wasCalled) this.#checkNothingIsHidden();
    this.#wasCalled = true;
    if (!this.forward)
      throw new NotImplementedError(`${this.constructor.name} has no forward method`);
    for (const { hook } of this.#preHooks.entries) {
      const replacement = hook(this as never, args as never, undefined as never);
      if (replacement != null) args = Array.isArray(replacement) ? replacement : [replacement];
    }
    let output = this.forward(...(args as never[]));
    for (const { hook } of this.#hooks.entries) {
      output = hook(this as never, args as never, output as never) ?? output;
    }
    return output;
  }

  /** The hook runs before `forward`, and may return other arguments. */
  register_forward_pre_hook<M extends Module>(
    this: M,
    hook: ForwardPreHook<M>,
    ...options: Args<'register_forward_hook'>
  ): RemovableHandle {
    return this.#preHooks.add('register_forward_pre_hook', hook, parseHook(options).prepend);
  }

  /** The hook runs after `forward`, and may return another output. */
  register_forward_hook<M extends Module>(
    this: M,
    hook: ForwardHook<M>,
    ...options: Args<'register_forward_hook'>
  ): RemovableHandle {
    return this.#hooks.add('register_forward_hook', hook, parseHook(options).prepend);
  }

  /** Adds a child under a name that is only known at run time. */
  add_module(name: string, module: Module | null): void {
    this.#define('add_module', name, module, 'a Module', (value) => value instanceof Module);
  }

  register_parameter(name: string, param: Parameter | null): void {
    this.#define(
      'register_parameter',
      name,
      param,
      'an nn.Parameter',
      (value) => value instanceof Parameter,
    );
  }

  /** Adds a tensor that moves with the module and, if persistent, is saved, but is not trained. */
  register_buffer(...args: Args<'register_buffer'>): void {
    const { name, tensor, persistent } = parseBuffer(args);
    this.#define('register_buffer', name, tensor, 'a Tensor', is_tensor);
    this.#bufferIsPersistent.set(name, persistent);
  }

  named_children(): Named<Module>[] {
    this.#checkNothingIsHidden();
    return withoutDuplicates(this.childEntries());
  }

  children(): Module[] {
    return withoutNames(this.named_children());
  }

  /** This module and all below it, parents first. */
  named_modules(...args: Args<'named_modules'>): Named<Module>[] {
    const { prefix, remove_duplicate } = parseNamedModules(args);
    const found: Named<Module>[] = [];
    const seen = new Set<Module>();
    const visit = (path: string, module: Module): void => {
      if (remove_duplicate && seen.has(module)) return;
      seen.add(module);
      module.#checkNothingIsHidden();
      found.push([path, module]);
      for (const [name, child] of module.childEntries()) visit(join(path, name), child);
    };
    visit(prefix, this);
    return found;
  }

  modules(): Module[] {
    return withoutNames(this.named_modules());
  }

  named_parameters(...args: Args<'named_parameters'>): Named<Parameter>[] {
    return this.#namedTensors(args, (module) => module.#ownParameters());
  }

  parameters(...args: Args<'parameters'>): Parameter[] {
    return withoutNames(this.named_parameters(parseRecurse(args)));
  }

  named_buffers(...args: Args<'named_parameters'>): Named<Tensor>[] {
    return this.#namedTensors(args, (module) => module.#ownBuffers());
  }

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

  eval(): this {
    return this.train(false);
  }

  requires_grad_(...args: Args<'requires_grad_'>): this {
    for (const parameter of this.parameters()) parameter.requires_grad_(...args);
    return this;
  }

  zero_grad(...args: Args<'Module.zero_grad'>): void {
    zeroGrads(this.parameters(), parseZeroGrad(args).set_to_none);
  }

  /** Moves parameters, gradients and buffers in place. A dtype applies to floating point ones. */
  to(...args: ToArgs): this {
    const { dtype, device, non_blocking } = parseDestination(args);
    if (dtype && !dtype.is_floating_point) {
      throw new TypeError(`to(): a module takes a floating point dtype, not ${dtype.toString()}`);
    }
    const convert = (tensor: Tensor): Tensor =>
      tensor.to(device, tensor.is_floating_point() ? dtype : null, non_blocking);
    const moved = new Map<Tensor, Tensor>();
    no_grad(() => {
      for (const { fields, name, tensor } of this.#slots(true)) {
        if (!moved.has(tensor)) {
          moved.set(
            tensor,
            tensor instanceof Parameter ? moveParameter(tensor, convert) : convert(tensor),
          );
        }
        fields[name] = moved.get(tensor);
      }
    });
    return this;
  }

  cpu(): this {
    return this.to('cpu');
  }

  cuda(device: DeviceLike | number = 'cuda'): this {
    return this.to(typeof device === 'number' ? `cuda:${device}` : device);
  }

  float(): this {
    return this.to(float32);
  }

  double(): this {
    return this.to(float64);
  }

  half(): this {
    return this.to(float16);
  }

  bfloat16(): this {
    return this.to(bfloat16);
  }

  /** Parameters and persistent buffers under Python's keys. They share memory with the module. */
  state_dict(...args: Args<'state_dict'>): StateDict {
    const { prefix, keep_vars } = parseStateDict(args);
    return Object.fromEntries(
      this.#slots(false).map(({ path, tensor }) => [
        prefix + path,
        keep_vars ? tensor : tensor.detach(),
      ]),
    );
  }

  /** Copies the tensors in or, with `assign`, takes them over. If it throws, nothing has changed. */
  load_state_dict(
    state_dict: StateDict | ReadonlyMap<string, Tensor>,
    ...args: Args<'load_state_dict'>
  ): IncompatibleKeys {
    const options = parseLoad(args);
    const given = readStateDict(state_dict);
    const slots = this.#slots(false);
    const own = new Map(slots.map(({ path, tensor }) => [path, tensor]));
    const incompatible = checkStateDict(this.constructor.name, own, given, options);
    for (const { path, fields, name, tensor } of slots) {
      const source = given.get(path) as Tensor | undefined;
      if (!source) continue;
      if (!options.assign) no_grad(() => tensor.copy_(source));
      else
        fields[name] =
          tensor instanceof Parameter ? new Parameter(source, tensor.requires_grad) : source;
    }
    return incompatible;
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
    return this.childEntries().map(([name, child]) => `(${name}): ${child.toString()}`);
  }

  /** @internal A child that has two names appears twice. */
  protected childEntries(): Named<Module>[] {
    return this.#fields((value) => value instanceof Module);
  }

  /** @internal */
  protected removeMember(name: string): void {
    Reflect.deleteProperty(this, name);
    this.#order.delete(name);
  }

  #fields<T>(wanted: (value: unknown, name: string) => boolean): Named<T>[] {
    for (const name of Object.keys(this)) this.#order.add(name);
    const found: Named<T>[] = [];
    for (const name of this.#order) {
      const value = (this as unknown as Fields)[name];
      if (wanted(value, name)) found.push([name, value as T]);
    }
    return found;
  }

  #ownParameters(): Named<Parameter>[] {
    return this.#fields((value) => value instanceof Parameter);
  }

  #ownBuffers(): Named<Tensor>[] {
    return this.#fields(
      (value, name) =>
        this.#bufferIsPersistent.has(name) && is_tensor(value) && !(value instanceof Parameter),
    );
  }

  #namedTensors<T>(args: unknown[], own: (module: Module) => Named<T>[]): Named<T>[] {
    const { prefix, recurse, remove_duplicate } = parseNamed(args);
    const modules = this.named_modules({ prefix, remove_duplicate }).slice(
      0,
      recurse ? undefined : 1,
    );
    const named = modules.flatMap(([path, module]) =>
      own(module).map(([name, tensor]): Named<T> => [join(path, name), tensor]),
    );
    return remove_duplicate ? withoutDuplicates(named) : named;
  }

  #slots(includeTransient: boolean): Slot[] {
    return this.named_modules({ remove_duplicate: false }).flatMap(([path, module]) => {
      const buffers = module
        .#ownBuffers()
        .filter(([name]) => includeTransient || module.#bufferIsPersistent.get(name));
      const fields = module as unknown as Fields;
      return [...module.#ownParameters(), ...buffers].map(([name, tensor]) => ({
        path: join(path, name),
        fields,
        name,
        tensor,
      }));
    });
  }

  /** The field keeps to its kind: a plain tensor in a parameter's place would silently not train. */
  #define(
    call: string,
    name: string,
    initial: unknown,
    kind: string,
    accepts: (value: unknown) => boolean,
  ): void {
    if (typeof name !== 'string' || name === '' || name.includes('.')) {
      throw new ValueError(
        `${call}(): a name must be a string without dots, not ${describeValue(name)}`,
      );
    }
    const current = (this as unknown as Fields)[name];
    if (current != null && !accepts(current)) {
      throw new ValueError(`${call}(): ${this.constructor.name} already has a member '${name}'`);
    }
    let value: unknown;
    const set = (replacement: unknown): void => {
      if (replacement !== null && !accepts(replacement)) {
        const got = describeValue(replacement);
        throw new TypeError(`${this.constructor.name}.${name} must be ${kind} or null, not ${got}`);
      }
      value = replacement;
    };
    set(initial);
    for (const earlier of Object.keys(this)) this.#order.add(earlier);
    Object.defineProperty(this, name, {
      get: () => value,
      set,
      enumerable: true,
      configurable: true,
    });
    this.#order.add(name);
  }

  #checkNothingIsHidden(): void {
    const fields = this.#fields<unknown>((value) => value instanceof Object);
    for (const [name, value] of fields) {
      const hidden = hiddenMembers(value).find(
        (member) => member !== value && !fields.some(([, field]) => field === member),
      );
      if (!hidden) continue;
      const container = `nn.${hidden instanceof Module ? 'Module' : 'Parameter'}${Array.isArray(value) ? 'List' : 'Dict'}`;
      throw new TypeError(
        `${this.constructor.name}.${name} is a plain collection, so what it holds would never be trained, moved or saved. Use ${container}.`,
      );
    }
  }
}

/** Keeps the parameter's identity, which optimizers hold, wherever libtorch allows. */
function moveParameter(parameter: Parameter, convert: (tensor: Tensor) => Tensor): Parameter {
  const { grad } = parameter;
  const data = convert(parameter);
  if (data === parameter) return parameter;
  const moved = canSetData(parameter, data)
    ? Object.assign(parameter, { data })
    : new Parameter(data, parameter.requires_grad);
  moved.grad = grad && convert(grad);
  return moved;
}
