// Schedules that raise and lower the rate, and move momentum the opposite way.
import { ValueError } from '../../core/errors.js';
import { describeValue } from '../../core/kinds.js';
import { type Args, signature, type Values } from '../../ops/signature.js';
import { annealCosine } from './cosine.js';
import { checkPositive, checkRange, LRScheduler, perGroup, type Scheduled } from './scheduler.js';

type Group = Scheduled['param_groups'][number] & { momentum?: number; betas?: readonly number[] };
type MomentumSettings = Pick<
  Values<'OneCycleLR'>,
  'cycle_momentum' | 'base_momentum' | 'max_momentum' | 'last_epoch'
>;

function setMomentum(group: Group, momentum: number): void {
  if (group.betas) group.betas = [momentum, ...group.betas.slice(1)];
  else group.momentum = momentum;
}

/** Checks the momentum's bounds and, in a new run, notes them in the groups. */
function prepareMomentum(
  call: string,
  optimizer: Scheduled,
  { cycle_momentum, base_momentum, max_momentum, last_epoch }: MomentumSettings,
): { use_beta1: boolean; base_momentums: number[]; max_momentums: number[] } | undefined {
  if (!cycle_momentum) return undefined;
  const base_momentums = perGroup(call, optimizer, 'base_momentum', base_momentum);
  const max_momentums = perGroup(call, optimizer, 'max_momentum', max_momentum);
  const use_beta1 = 'betas' in optimizer.defaults;
  if (!use_beta1 && !('momentum' in optimizer.defaults)) {
    throw new ValueError(
      `${call}(): ${optimizer.constructor.name} has no momentum or betas; pass { cycle_momentum: false }`,
    );
  }
  if (last_epoch === -1) {
    optimizer.param_groups.forEach((group, index) => {
      group.max_momentum = max_momentums[index];
      group.base_momentum = base_momentums[index];
    });
  }
  return { use_beta1, base_momentums, max_momentums };
}

type Scale = (position: number) => number;
type Custom = { scale_fn: Scale };

const parseCyclic = signature(
  'CyclicLR',
  `number[1] base_lr, number[1] max_lr, number step_size_up=2000, number? step_size_down=null,
   triangular|triangular2|exp_range mode='triangular', number gamma=1, custom? scale_fn=null,
   cycle|iterations scale_mode='cycle', bool cycle_momentum=true, number[1] base_momentum=0.8,
   number[1] max_momentum=0.9, integer last_epoch=-1`,
);

/**
 * Moves the rate from `base_lr` up to `max_lr` and down again, over and over; step it after each
 * batch. `'triangular2'` halves each cycle's height, and `'exp_range'` scales it by `gamma ** step`.
 */
export class CyclicLR extends LRScheduler {
  declare max_lrs: number[];
  /** The steps in one cycle. */
  declare total_size: number;
  /** The part of a cycle in which the rate rises. */
  declare step_ratio: number;
  declare mode: Values<'CyclicLR'>['mode'];
  declare gamma: number;
  declare scale_mode: Values<'CyclicLR'>['scale_mode'];
  declare cycle_momentum: boolean;
  declare private base_momentums: number[];
  declare private max_momentums: number[];
  declare private _scale_fn_custom: Scale | null;

  constructor(optimizer: Scheduled, ...args: Args<'CyclicLR', Custom>) {
    const settings = parseCyclic<Custom>(args);
    const { step_size_up, mode, gamma, scale_fn, cycle_momentum, last_epoch } = settings;
    const total_size = step_size_up + (settings.step_size_down ?? step_size_up);
    checkPositive('CyclicLR', { step_size_up });
    if (scale_fn !== null && typeof scale_fn !== 'function') {
      throw new TypeError(
        `CyclicLR(): scale_fn must be a function, not ${describeValue(scale_fn)}`,
      );
    }
    const base_lrs = perGroup('CyclicLR', optimizer, 'base_lr', settings.base_lr);
    const max_lrs = perGroup('CyclicLR', optimizer, 'max_lr', settings.max_lr);
    const momentum = prepareMomentum('CyclicLR', optimizer, settings);
    if (last_epoch === -1) {
      optimizer.param_groups.forEach((group, index) => (group.initial_lr ??= base_lrs[index]));
    }
    const builtInMode = mode === 'exp_range' ? 'iterations' : 'cycle';
    super(optimizer, last_epoch, {
      max_lrs,
      total_size,
      step_ratio: step_size_up / total_size,
      mode,
      gamma,
      _scale_fn_custom: scale_fn,
      scale_mode: scale_fn ? settings.scale_mode : builtInMode,
      cycle_momentum,
      ...momentum,
    });
    this.base_lrs = base_lrs;
  }

  /** The factor on the height, for a cycle's number or a step's as `scale_mode` says. */
  scale_fn(position: number): number {
    if (this._scale_fn_custom) return this._scale_fn_custom(position);
    if (this.mode === 'exp_range') return this.gamma ** position;
    return this.mode === 'triangular2' ? 1 / 2 ** (position - 1) : 1;
  }

  protected override get_lr(): number[] {
    const { last_epoch, total_size, step_ratio } = this;
    const cycle = Math.floor(1 + last_epoch / total_size);
    const part = 1 + last_epoch / total_size - cycle;
    const height = part <= step_ratio ? part / step_ratio : (part - 1) / (step_ratio - 1);
    const scale = this.scale_fn(this.scale_mode === 'cycle' ? cycle : last_epoch);
    const between = (from: number, to: number): number => from + (to - from) * height * scale;
    if (this.cycle_momentum) {
      this.optimizer.param_groups.forEach((group, index) =>
        setMomentum(group, between(this.max_momentums[index], this.base_momentums[index])),
      );
    }
    return this.base_lrs.map((lr, index) => between(lr, this.max_lrs[index]));
  }
}

/** A stretch of the cycle. It names the entries of a parameter group that it runs between. */
type Phase = { end_step: number } & Record<'start_lr' | 'end_lr', keyof typeof MOMENTUM_AT> &
  Record<'start_momentum' | 'end_momentum', 'base_momentum' | 'max_momentum'>;

const MOMENTUM_AT = {
  initial_lr: 'max_momentum',
  max_lr: 'base_momentum',
  min_lr: 'max_momentum',
} as const;

const phase = (start_lr: Phase['start_lr'], end_lr: Phase['end_lr'], end_step: number): Phase => ({
  end_step,
  start_lr,
  end_lr,
  start_momentum: MOMENTUM_AT[start_lr],
  end_momentum: MOMENTUM_AT[end_lr],
});

function planPhases(steps: number, { pct_start, three_phase }: Values<'OneCycleLR'>): Phase[] {
  const rise = phase('initial_lr', 'max_lr', pct_start * steps - 1);
  if (!three_phase) return [rise, phase('max_lr', 'min_lr', steps - 1)];
  const fall = phase('max_lr', 'initial_lr', 2 * pct_start * steps - 2);
  return [rise, fall, phase('initial_lr', 'min_lr', steps - 1)];
}

function countSteps({ total_steps, epochs, steps_per_epoch }: Values<'OneCycleLR'>): number {
  checkPositive('OneCycleLR', { total_steps, epochs, steps_per_epoch });
  if (total_steps !== null) return total_steps;
  if (epochs !== null && steps_per_epoch !== null) return epochs * steps_per_epoch;
  throw new ValueError('OneCycleLR(): give total_steps, or both epochs and steps_per_epoch');
}

const parseOneCycle = signature(
  'OneCycleLR',
  `number[1] max_lr, integer? total_steps=null, integer? epochs=null, integer? steps_per_epoch=null,
   number pct_start=0.3, cos|linear anneal_strategy='cos', bool cycle_momentum=true,
   number[1] base_momentum=0.85, number[1] max_momentum=0.95, number div_factor=25,
   number final_div_factor=10000, bool three_phase=false, integer last_epoch=-1`,
);

/**
 * Raises the rate from `max_lr / div_factor` to `max_lr` in the first `pct_start` of the run, then
 * lowers it to `final_div_factor` times below where it began. Step it after each batch.
 *
 * @example new optim.lr_scheduler.OneCycleLR(optimizer, 0.1, { epochs: 10, steps_per_epoch: loader.length })
 */
export class OneCycleLR extends LRScheduler {
  declare total_steps: number;
  declare cycle_momentum: boolean;
  declare private _schedule_phases: Phase[];
  declare private _anneal_func_type: Values<'OneCycleLR'>['anneal_strategy'];

  constructor(optimizer: Scheduled, ...args: Args<'OneCycleLR'>) {
    const settings = parseOneCycle(args);
    const { pct_start, div_factor, final_div_factor, cycle_momentum, last_epoch } = settings;
    const total_steps = countSteps(settings);
    checkRange('OneCycleLR', { pct_start }, 'from 0 to 1', (value) => value >= 0 && value <= 1);
    checkPositive('OneCycleLR', { div_factor, final_div_factor });
    const peaks = perGroup('OneCycleLR', optimizer, 'max_lr', settings.max_lr);
    const momentum = prepareMomentum('OneCycleLR', optimizer, settings);
    if (last_epoch === -1) {
      optimizer.param_groups.forEach((group, index) => {
        group.initial_lr = peaks[index] / div_factor;
        group.max_lr = peaks[index];
        group.min_lr = group.initial_lr / final_div_factor;
      });
    }
    super(optimizer, last_epoch, {
      total_steps,
      _schedule_phases: planPhases(total_steps, settings),
      _anneal_func_type: settings.anneal_strategy,
      cycle_momentum,
      ...(momentum && { use_beta1: momentum.use_beta1 }),
    });
  }

  protected override get_lr(): number[] {
    const { last_epoch, total_steps, _schedule_phases: phases } = this;
    if (last_epoch > total_steps) {
      throw new ValueError(
        `OneCycleLR: stepped ${last_epoch} times, but total_steps is ${total_steps}`,
      );
    }
    const current = phases.find(({ end_step }) => last_epoch <= end_step) ?? phases.at(-1)!;
    const start = phases[phases.indexOf(current) - 1]?.end_step ?? 0;
    const part = (last_epoch - start) / (current.end_step - start);
    const between = (from = NaN, to = NaN): number =>
      this._anneal_func_type === 'cos' ? annealCosine(from, to, part) : (to - from) * part + from;
    return this.optimizer.param_groups.map((group) => {
      if (this.cycle_momentum) {
        setMomentum(group, between(group[current.start_momentum], group[current.end_momentum]));
      }
      return between(group[current.start_lr], group[current.end_lr]);
    });
  }
}
