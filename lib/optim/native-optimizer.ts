// Optimizers whose whole step, over all groups, is one call to native/optim.
import { enable_grad } from '../autograd/modes.js';
import { native } from '../core/dispatch.js';
import type { Tensor } from '../core/handles.js';
import { Optimizer } from './optimizer.js';
import { checkLikeDefaults } from './options.js';

type Slots = (Tensor | null)[];

export interface SharedOptions {
  lr: number;
  weight_decay: number;
  maximize: boolean;
  differentiable: boolean;
  fused: boolean | null;
}

export interface Rule<Options> {
  step: (parameters: Tensor[], options: unknown[], state: Slots) => Slots;
  /** The state's keys, in the order of the native rule's slots. */
  slots: readonly string[];
  /** The rule's own options, in the order that it reads them. */
  options: (group: Options) => (number | boolean)[];
  /** Throws for options that the shared checks would let through. */
  check?: (group: Options, call: string) => void;
}

export const nativeStep = (name: string): Rule<never>['step'] =>
  native(`typetorch::${name}_step`, 'step');

export abstract class NativeOptimizer<Options extends SharedOptions> extends Optimizer<Options> {
  /** @internal A getter, since it is needed during construction. */
  protected abstract get rule(): Rule<Options>;

  step(closure?: () => Tensor): Tensor | undefined {
    const loss = closure === undefined ? undefined : enable_grad(closure);
    const { rule } = this;
    const parameters: Tensor[] = [];
    const options: unknown[] = [];
    const state: Slots = [];
    for (const group of this.param_groups) {
      const { params, differentiable, fused, lr, weight_decay, maximize } = group;
      options.push(
        params.length,
        differentiable,
        fused !== false,
        lr,
        weight_decay,
        maximize,
        ...rule.options(group),
      );
      for (const parameter of params) {
        parameters.push(parameter);
        const own = this.state.get(parameter);
        for (const slot of rule.slots) state.push(own?.[slot] ?? null);
      }
    }
    if (!options.every(isOptionValue))
      for (const group of this.param_groups) this.checkOptions(group);

    rule.step(parameters, options, state).forEach((tensor, index) => {
      if (!tensor) return;
      const parameter = parameters[Math.floor(index / rule.slots.length)];
      const own = this.state.get(parameter) ?? {};
      own[rule.slots[index % rule.slots.length]] = tensor;
      this.state.set(parameter, own);
    });
    return loss;
  }

  /** @internal */
  protected override checkOptions(group: Options): void {
    const call = this.constructor.name;
    checkLikeDefaults(call, this.defaults, group);
    this.rule.check?.(group, call);
  }

  /** @internal */
  protected override get countsStepsInTensors(): boolean {
    return true;
  }
}

const isOptionValue = (value: unknown): boolean =>
  typeof value === 'boolean' || (typeof value === 'number' && !Number.isNaN(value));
