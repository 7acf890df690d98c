// Parameter groups and state, for built-in optimizers and users' own.
import { inspect } from 'node:util';
import { zeroGrads } from '../autograd/members.js';
import { ValueError, warn } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { describeValue, isPlainObject } from '../core/kinds.js';
import { unknownOption } from '../core/signature.js';
import { pythonText } from '../ops/python-text.js';
import { type Args, signature } from '../ops/signature.js';
import { copyState } from './state.js';

type Parameters = Iterable<Tensor | readonly [name: string, parameter: Tensor]>;

/** What a group may hold beside the optimizer's options. */
interface GroupExtras extends Partial<Record<(typeof SCHEDULER_KEYS)[number], number>> {
  name?: string;
  param_names?: string[];
}
const SCHEDULER_KEYS = ['initial_lr', 'max_lr', 'min_lr', 'base_momentum', 'max_momentum'] as const;
const EXTRA_KEYS = ['params', 'name', 'param_names', ...SCHEDULER_KEYS];

export type GroupInput<Options> = { params: Parameters | Tensor } & Partial<Options> & GroupExtras;
/** Parameters, named parameters, or groups of them with options of their own. */
export type ParamsInput<Options> = Parameters | Iterable<GroupInput<Options>>;
/** Parameters, and the options that apply to them. */
export type ParamGroup<Options> = Options & GroupExtras & { params: Tensor[] };

/** What an optimizer's `state_dict` returns. */
export interface OptimizerStateDict<Options, State> {
  /** By the parameter's position, counted through all groups. */
  state: Map<number, State>;
  param_groups: (Options & GroupExtras & { params: number[] })[];
}

const parseZeroGrad = signature('zero_grad', 'bool set_to_none=true');

function listed(call: string, given: unknown): unknown[] {
  if (
    typeof given === 'object' &&
    given !== null &&
    !is_tensor(given) &&
    Symbol.iterator in given
  ) {
    return [...(given as Iterable<unknown>)];
  }
  throw new TypeError(
    `${call}(): params must be an array of tensors or of groups, not ${describeValue(given)}`,
  );
}

/**
 * The base class of optimizers. A subclass passes its default options up and defines `step`, which
 * reads `param_groups` and keeps what it must remember in `state`.
 */
export abstract class Optimizer<
  Options extends object = { lr: number },
  State extends object = Record<string, Tensor>,
> {
  readonly defaults: Options;
  /** Options may be changed between steps: `optimizer.param_groups[0].lr = 1e-4`. */
  param_groups: ParamGroup<Options>[] = [];
  state = new Map<Tensor, State>();

  constructor(params: ParamsInput<Options>, defaults: Options) {
    this.defaults = defaults;
    const items = listed(this.constructor.name, params);
    if (items.length === 0)
      throw new ValueError(`${this.constructor.name}(): the list of parameters is empty`);
    const groups = isPlainObject(items[0]) ? items : [{ params: items }];
    for (const group of groups) this.add_param_group(group as GroupInput<Options>);
  }

  /** Updates the parameters. `closure` recomputes the loss, which is then returned. */
  abstract step(closure?: () => Tensor): Tensor | void;

  /** Drops the gradients or, if `set_to_none` is false, fills them with zeros. */
  zero_grad(...args: Args<'zero_grad'>): void {
    const { set_to_none } = parseZeroGrad(args);
    for (const { params } of this.param_groups) zeroGrads(params, set_to_none);
  }

  /** Adds parameters, with options of their own, as when a frozen layer starts to train. */
  add_param_group(param_group: GroupInput<Options>): void {
    const call = this.constructor.name;
    if (!isPlainObject(param_group)) {
      throw new TypeError(
        `${call}(): a parameter group must be an object, not ${describeValue(param_group)}`,
      );
    }
    const valid = [...Object.keys(this.defaults), ...EXTRA_KEYS];
    const given = Object.entries(param_group).filter(([, value]) => value !== undefined);
    const stranger = given.find(([key]) => !valid.includes(key));
    if (stranger) throw unknownOption(call, stranger[0], valid);

    const items = is_tensor(param_group.params)
      ? [param_group.params]
      : listed(call, param_group.params);
    const areNamed =
      items.length > 0 && items.every((item) => Array.isArray(item) && typeof item[0] === 'string');
    const pairs = items as [string, Tensor][];
    const group = {
      ...this.defaults,
      ...Object.fromEntries(given),
      ...(areNamed && { param_names: pairs.map(([name]) => name) }),
      params: (areNamed ? pairs.map(([, parameter]) => parameter) : items) as Tensor[],
    };
    this.#checkParameters(group.params, 'differentiable' in group && group.differentiable === true);
    this.checkOptions(group);
    this.param_groups.push(group);
  }

  /** The state and the groups, as Python lays them out. The tensors are the live ones. */
  state_dict(): OptimizerStateDict<Options, State> {
    const parameters = this.param_groups.flatMap(({ params }) => params);
    const entries = parameters.map(
      (parameter, index) => [index, this.state.get(parameter)] as const,
    );
    let next = 0;
    return {
      state: new Map(entries.flatMap(([index, state]) => (state ? [[index, { ...state }]] : []))),
      param_groups: this.param_groups.map((group) => ({
        ...group,
        // Frozen, so that it is saved as the tuple that Python has.
        ...('betas' in group &&
          Array.isArray(group.betas) && { betas: Object.freeze(group.betas.slice()) }),
        params: group.params.map(() => next++),
      })),
    };
  }

  /** Takes a copy of the state and the options. If it throws, nothing has changed. */
  load_state_dict(state_dict: OptimizerStateDict<Options, State>): void {
    const { state, param_groups } = (state_dict ?? {}) as Partial<typeof state_dict>;
    if (!Array.isArray(param_groups) || !(state instanceof Map || isPlainObject(state))) {
      throw new TypeError("load_state_dict(): expected an optimizer's { state, param_groups }");
    }
    const sizes = (groups: { params: unknown[] }[]): string =>
      groups.map(({ params }) => params.length).join(', ');
    if (sizes(param_groups) !== sizes(this.param_groups)) {
      throw new ValueError(
        `load_state_dict(): the saved groups have [${sizes(param_groups)}] parameters, but the optimizer's have [${sizes(this.param_groups)}]`,
      );
    }
    const groups = param_groups.map((saved, i) => ({
      ...this.param_groups[i],
      ...saved,
      params: this.param_groups[i].params,
    }));
    for (const group of groups) this.checkOptions(group);

    const parameters = groups.flatMap(({ params }) => params);
    const loaded = new Map<Tensor, State>();
    param_groups
      .flatMap(({ params }) => params)
      .forEach((key, index) => {
        const saved = state instanceof Map ? state.get(key) : state[key];
        const parameter = parameters[index];
        if (saved) loaded.set(parameter, copyState(saved, parameter, this.countsStepsInTensors));
      });
    this.param_groups = groups;
    this.state = loaded;
  }

  /** The text that Python prints. */
  toString(): string {
    const groups = this.param_groups.map((group, index) => {
      const keys = Object.keys(group)
        .filter((key) => key !== 'params')
        .sort();
      const lines = keys.map((key) => `    ${key}: ${pythonText(group[key as keyof Options])}\n`);
      return `\nParameter Group ${index}\n${lines.join('')}`;
    });
    return `${this.constructor.name} (${groups.join('')})`;
  }

  [inspect.custom](): string {
    return this.toString();
  }

  /** Throws if a group's options are not valid. It runs during construction, before a subclass's fields exist. */
  protected checkOptions(_options: Options): void {}

  /** @internal A user's optimizer may count in plain numbers. */
  protected get countsStepsInTensors(): boolean {
    return false;
  }

  #checkParameters(params: unknown[], differentiable: boolean): void {
    const call = this.constructor.name;
    const taken = new Set<unknown>(this.param_groups.flatMap((group) => group.params));
    for (const parameter of params) {
      if (!is_tensor(parameter)) {
        throw new TypeError(
          `${call}(): only tensors can be optimized, not ${describeValue(parameter)}`,
        );
      }
      if (!differentiable && !parameter.is_leaf && !parameter.retains_grad) {
        throw new ValueError(
          `${call}(): a non-leaf tensor, the result of an operation, cannot be optimized`,
        );
      }
      if (taken.has(parameter))
        throw new ValueError(`${call}(): a parameter is in more than one parameter group`);
    }
    if (new Set(params).size < params.length)
      warn(`${call}(): a parameter group has duplicate parameters`);
  }
}
