// Optimizers that update each parameter by itself, with ordinary operators. A subclass states its rule.
import { enable_grad, set_grad_enabled } from '../autograd/modes.js';
import type { Tensor } from '../core/handles.js';
import { view_as_real, zeros_like } from '../generated/functions.js';
import { Optimizer } from './optimizer.js';
import { checkLikeDefaults, numberOf } from './options.js';
import { newCounter } from './state.js';

interface SharedOptions {
  lr: number;
  weight_decay: number;
  decoupled_weight_decay?: boolean;
  maximize: boolean;
  differentiable: boolean;
}

/** One parameter's turn in a step. */
export interface Turn {
  parameter: Tensor;
  /** With `maximize` and weight decay applied. It may be the parameter's own, so it is only read. */
  grad: Tensor;
  /** This parameter's steps, counted from 1. */
  step: number;
  /** State of the parameter's shape, at first zeros. */
  buffer: (name: string) => Tensor;
  /** State of one number. */
  scalar: (name: string, initial: number) => Tensor;
}

/** A complex number counts as two real ones. */
export const asReal = (tensor: Tensor): Tensor =>
  tensor.is_complex() ? view_as_real(tensor.resolve_conj()) : tensor;

/** Moves `mean` towards the square of `value`. */
export const trackSquare = (mean: Tensor, value: Tensor, decay: number): Tensor =>
  mean.mul_(decay).addcmul_(value, value, { value: 1 - decay });

export abstract class ElementwiseOptimizer<
  Options extends SharedOptions,
> extends Optimizer<Options> {
  step(closure?: () => Tensor): Tensor | undefined {
    const loss = closure === undefined ? undefined : enable_grad(closure);
    for (const group of this.param_groups) this.checkOptions(group);
    for (const group of this.param_groups) {
      const options = { ...group, lr: numberOf(group.lr) };
      set_grad_enabled(group.differentiable, () => {
        for (const parameter of group.params) {
          const { grad } = parameter;
          if (grad) this.update(this.#begin(parameter, grad, options), options);
        }
      });
    }
    return loss;
  }

  /** @internal A result that backward needs must not change in place, for `differentiable`. */
  protected abstract update(turn: Turn, options: Options): void;

  /** @internal */
  protected override checkOptions(group: Options): void {
    checkLikeDefaults(this.constructor.name, this.defaults, group);
  }

  /** @internal */
  protected override get countsStepsInTensors(): boolean {
    return true;
  }

  #begin(parameter: Tensor, grad: Tensor, options: Options): Turn {
    const { lr, weight_decay, decoupled_weight_decay, maximize } = options;
    const state = this.state.get(parameter) ?? {};
    this.state.set(parameter, state);
    const scalar: Turn['scalar'] = (name, initial) => (state[name] ??= newCounter(initial));

    if (maximize) grad = grad.neg();
    if (weight_decay !== 0) {
      if (decoupled_weight_decay) parameter.mul_(1 - lr * weight_decay);
      else grad = grad.add(parameter, { alpha: weight_decay });
    }
    return {
      parameter: asReal(parameter),
      grad: asReal(grad),
      step: scalar('step', 0).add_(1).item(),
      buffer: (name) => asReal((state[name] ??= zeros_like(parameter))),
      scalar,
    };
  }
}
