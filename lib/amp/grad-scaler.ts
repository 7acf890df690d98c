import { inference_mode, no_grad } from '../autograd/modes.js';
import { float32, int32 } from '../core/constants.js';
import type { Device } from '../core/device.js';
import { native } from '../core/dispatch.js';
import { RuntimeError, ValueError } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { describeValue, isPlainObject } from '../core/kinds.js';
import { full } from '../ops/creation.js';
import { type Args, signature } from '../ops/signature.js';
import { Optimizer } from '../optim/optimizer.js';
import { canUse } from './autocast.js';
import { unscaleGrads } from './unscale.js';

/** As Python lays it out. */
export interface GradScalerState {
  scale: number;
  growth_factor: number;
  backoff_factor: number;
  growth_interval: number;
  /** The steps since the scale last changed. */
  _growth_tracker: number;
}

type AnyOptimizer = Optimizer<object, object>;

const updateScale = native<
  (scale: Tensor, tracker: Tensor, overflowed: Tensor, up: number, down: number, n: number) => void
>('aten::_amp_update_scale_', 'update');

const parse = signature(
  'GradScaler',
  `Device device='cuda', number init_scale=65536, number growth_factor=2, number backoff_factor=0.5,
   integer growth_interval=2000, bool enabled=true`,
);
const parseScale = signature('scale', 'Tensor[1] outputs');
const parseUpdate = signature('update', 'float? new_scale=null');

const RULES: Record<keyof GradScalerState, [wanted: string, holds: (value: number) => boolean]> = {
  scale: ['finite and at least 0', (value) => value >= 0 && value < Infinity],
  growth_factor: ['above 1', (value) => value > 1],
  backoff_factor: ['between 0 and 1', (value) => value > 0 && value < 1],
  growth_interval: ['a whole number from 1', (value) => Number.isInteger(value) && value >= 1],
  _growth_tracker: ['a whole number from 0', (value) => Number.isInteger(value) && value >= 0],
};

function checked(call: string, state: Partial<GradScalerState>): GradScalerState {
  const entries = Object.entries(RULES).map(([name, [wanted, holds]]) => {
    const value = state[name as keyof GradScalerState];
    if (typeof value === 'number' && holds(value)) return [name, value];
    throw new ValueError(`${call}(): ${name} must be ${wanted}, not ${describeValue(value)}`);
  });
  return Object.fromEntries(entries) as GradScalerState;
}

/**
 * Keeps small float16 gradients from vanishing, by multiplying the loss by a large number. A step
 * whose gradients overflow is skipped and lowers that number; a run of good steps raises it.
 *
 * @example
 * scaler.scale(loss).backward();
 * scaler.step(optimizer);
 * scaler.update();
 */
export class GradScaler {
  readonly #enabled: boolean;
  #state: GradScalerState;
  /** From the first `scale` on, these two numbers are on the device, and `#state` is behind. */
  #live: { scale: Tensor; tracker: Tensor } | undefined;
  /** The optimizers that have been unscaled since the last update. */
  readonly #pending = new Map<AnyOptimizer, { overflowed: Tensor; hasStepped: boolean }>();

  constructor(...args: Args<'GradScaler'>) {
    const { device, init_scale, enabled, ...factors } = parse(args);
    this.#state = checked('GradScaler', { scale: init_scale, ...factors, _growth_tracker: 0 });
    this.#enabled = enabled && canUse('GradScaler', device.toString().split(':')[0]);
  }

  /** The loss, or each of several, times the scale. */
  scale(outputs: Tensor): Tensor;
  scale(outputs: readonly Tensor[]): Tensor[];
  scale(outputs: Tensor | readonly Tensor[]): Tensor | Tensor[] {
    parseScale([outputs]);
    if (!is_tensor(outputs)) return outputs.map((output) => this.scale(output));
    if (!this.#enabled) return outputs;
    const { device } = outputs;
    this.#live ??= this.#placeOn(device);
    return outputs.mul(this.#live.scale.to(device));
  }

  /** Gives the gradients their true size before `step` would, as for clipping them. */
  unscale_(optimizer: AnyOptimizer): void {
    this.#checkOptimizer('unscale_', optimizer);
    if (!this.#enabled) return;
    if (this.#pending.has(optimizer)) {
      throw new RuntimeError(
        "unscale_(): this optimizer's gradients have been unscaled since the last update()",
      );
    }
    this.#unscale('unscale_', optimizer);
  }

  /** Unscales the gradients and, unless one has overflowed, takes the optimizer's step. */
  step(optimizer: AnyOptimizer, closure?: () => Tensor): Tensor | void {
    this.#checkOptimizer('step', optimizer);
    if (!this.#enabled) return optimizer.step(closure);
    if (closure !== undefined) throw new RuntimeError('step(): a GradScaler takes no closure');
    const pending = this.#pending.get(optimizer) ?? this.#unscale('step', optimizer);
    if (pending.hasStepped) {
      throw new RuntimeError('step(): this optimizer has taken a step since the last update()');
    }
    const result = pending.overflowed.item() === 0 ? optimizer.step() : undefined;
    pending.hasStepped = true;
    return result;
  }

  /** Ends an iteration, after every optimizer's step: adjusts the scale, or sets it. */
  update(...args: Args<'update'>): void {
    const { new_scale } = parseUpdate(args);
    if (!this.#enabled) return;
    const { scale, tracker } = this.#started('update');
    const flags = [...this.#pending.values()].map(({ overflowed }) => overflowed);
    if (new_scale !== null) {
      no_grad(() => scale.fill_(new_scale));
    } else if (flags.length > 0) {
      const { growth_factor, backoff_factor, growth_interval } = this.#state;
      const overflowed = flags.reduce((sum, flag) => sum.add(flag));
      updateScale(scale, tracker, overflowed, growth_factor, backoff_factor, growth_interval);
    } else {
      throw new RuntimeError('update(): call step() or unscale_() first');
    }
    this.#pending.clear();
  }

  /** Whether it scales at all. If not, `step` is the optimizer's own. */
  is_enabled(): boolean {
    return this.#enabled;
  }

  /** The scale, or 1 if the scaler is switched off. Reading it waits for the GPU. */
  get_scale(): number {
    return this.#enabled ? (this.#live?.scale.item() ?? this.#state.scale) : 1;
  }

  /** What the scale is multiplied by after a run of good steps. */
  get_growth_factor(): number {
    return this.#state.growth_factor;
  }

  /** It must be above 1. */
  set_growth_factor(growth_factor: number): void {
    this.#state = checked('set_growth_factor', { ...this.#state, growth_factor });
  }

  /** What the scale is multiplied by after an overflow. */
  get_backoff_factor(): number {
    return this.#state.backoff_factor;
  }

  /** It must be between 0 and 1. */
  set_backoff_factor(backoff_factor: number): void {
    this.#state = checked('set_backoff_factor', { ...this.#state, backoff_factor });
  }

  /** How many good steps in a row make the scale grow. */
  get_growth_interval(): number {
    return this.#state.growth_interval;
  }

  /** It must be at least 1. */
  set_growth_interval(growth_interval: number): void {
    this.#state = checked('set_growth_interval', { ...this.#state, growth_interval });
  }

  /** What a checkpoint needs. It is empty if the scaler is switched off. */
  state_dict(): Partial<GradScalerState> {
    if (!this.#enabled) return {};
    const _growth_tracker = this.#live?.tracker.item() ?? this.#state._growth_tracker;
    return { ...this.#state, scale: this.get_scale(), _growth_tracker };
  }

  /** Takes up what `state_dict` gave, here or in Python. */
  load_state_dict(state_dict: Partial<GradScalerState>): void {
    if (!this.#enabled) return;
    if (!isPlainObject(state_dict) || Object.keys(state_dict).length === 0) {
      throw new ValueError(
        'load_state_dict(): there is no state; a GradScaler that is switched off saves none',
      );
    }
    this.#state = checked('load_state_dict', state_dict);
    this.#live &&= this.#placeOn(this.#live.scale.device);
  }

  #placeOn(device: Device): { scale: Tensor; tracker: Tensor } {
    return inference_mode(false, () => ({
      scale: full([], this.#state.scale, { dtype: float32, device }),
      tracker: full([], this.#state._growth_tracker, { dtype: int32, device }),
    }));
  }

  #started(call: string): { scale: Tensor; tracker: Tensor } {
    if (this.#live) return this.#live;
    throw new RuntimeError(`${call}(): nothing has been scaled; call scale(loss).backward() first`);
  }

  #unscale(call: string, optimizer: AnyOptimizer): { overflowed: Tensor; hasStepped: boolean } {
    const parameters = optimizer.param_groups.flatMap(({ params }) => params);
    const overflowed = unscaleGrads(parameters, this.#started(call).scale);
    if (!overflowed) throw new RuntimeError(`${call}(): none of the parameters has a gradient`);
    const pending = { overflowed, hasStepped: false };
    this.#pending.set(optimizer, pending);
    return pending;
  }

  #checkOptimizer(call: string, optimizer: unknown): void {
    if (optimizer instanceof Optimizer) return;
    throw new TypeError(`${call}(): expected an optim.Optimizer, not ${describeValue(optimizer)}`);
  }
}
