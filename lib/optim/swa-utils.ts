// Running averages of a model's weights, which often do better than its last ones.
import { no_grad } from '../autograd/modes.js';
import { int64 } from '../core/constants.js';
import { ValueError } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import { checkFunction, isIterable, wrongType } from '../data/arguments.js';
import { zeros } from '../generated/functions.js';
import { Module } from '../nn/module.js';
import { BatchNorm1d, BatchNorm2d, BatchNorm3d } from '../nn/modules/batch-norm.js';
import { deepcopy } from '../nn/utils/copy.js';
import { type Args, signature } from '../ops/signature.js';

/** Gives the new average of one tensor. */
export type AverageFn = (average: Tensor, current: Tensor, num_averaged: Tensor) => Tensor;
/** Updates the averages in place. */
export type MultiAverageFn = (averages: Tensor[], current: Tensor[], num_averaged: Tensor) => void;

const inPlace =
  (rule: AverageFn): MultiAverageFn =>
  (averages, current, count) =>
    no_grad(() => averages.forEach((one, index) => one.copy_(rule(one, current[index], count))));

/** The rule that weighs every update equally. */
export const get_swa_avg_fn = (): AverageFn => (average, current, count) =>
  average.add(current.sub(average).div(count.add(1)));

/** `get_swa_avg_fn`, as a `multi_avg_fn`. */
export const get_swa_multi_avg_fn = (): MultiAverageFn => inPlace(get_swa_avg_fn());

const parseDecay = signature('get_ema_avg_fn', 'number decay=0.999');

/** The rule of an exponential moving average, which keeps `decay` of the old value. */
export function get_ema_avg_fn(...args: Args<'get_ema_avg_fn'>): AverageFn {
  const { decay } = parseDecay(args);
  if (!(decay >= 0 && decay <= 1))
    throw new ValueError(`get_ema_avg_fn(): decay must be from 0 to 1, not ${decay}`);
  return (average, current) => average.mul(decay).add(current, { alpha: 1 - decay });
}

/** `get_ema_avg_fn`, as a `multi_avg_fn`. */
export function get_ema_multi_avg_fn(...args: Args<'get_ema_avg_fn'>): MultiAverageFn {
  return inPlace(get_ema_avg_fn(...args));
}

function checkModule(call: string, model: unknown): void {
  if (!(model instanceof Module)) throw wrongType(call, 'model', 'a Module', model);
}

type Types<Model> = { model: Model; avg_fn: AverageFn; multi_avg_fn: MultiAverageFn };

const parseAveraged = signature(
  'AveragedModel',
  `custom model, Device? device=null, custom? avg_fn=null, custom? multi_avg_fn=null,
   bool use_buffers=false`,
);

/**
 * A copy of a model that holds the average of its weights, by default with equal shares. Buffers
 * are copied, or averaged too with `use_buffers`.
 *
 * @example const ema = new AveragedModel(net, { multi_avg_fn: get_ema_multi_avg_fn(0.999) });
 */
export class AveragedModel<Model extends Module = Module> extends Module {
  module: Model;
  /** The number of updates so far. */
  declare n_averaged: Tensor;
  avg_fn: AverageFn | null;
  multi_avg_fn: MultiAverageFn | null;
  use_buffers: boolean;

  constructor(...args: Args<'AveragedModel', Types<Model>>) {
    super();
    const { model, device, avg_fn, multi_avg_fn, use_buffers } = parseAveraged<Types<Model>>(args);
    checkModule('AveragedModel', model);
    checkFunction('AveragedModel', 'avg_fn', avg_fn);
    checkFunction('AveragedModel', 'multi_avg_fn', multi_avg_fn);
    if (avg_fn && multi_avg_fn)
      throw new ValueError('AveragedModel(): give avg_fn or multi_avg_fn, and not both');
    this.module = deepcopy(model).to({ device });
    this.register_buffer('n_averaged', zeros([], { dtype: int64, device }));
    this.avg_fn = avg_fn;
    this.multi_avg_fn = multi_avg_fn;
    this.use_buffers = use_buffers;
  }

  override forward(...args: Parameters<Model['forward']>): ReturnType<Model['forward']> {
    return Reflect.apply(this.module, undefined, args) as ReturnType<Model['forward']>;
  }

  /** Takes the model's present weights into the average. */
  update_parameters(model: Model): void {
    checkModule('update_parameters', model);
    const [ours, theirs] = [this.module, model].map((module) =>
      [...module.parameters(), ...module.buffers()].map((tensor) => tensor.detach()),
    );
    const shapes = (tensors: Tensor[]): string => JSON.stringify(tensors.map(({ shape }) => shape));
    if (shapes(ours) !== shapes(theirs))
      throw new ValueError('update_parameters(): the model is not of the shape that is averaged');

    const current = theirs.map((tensor, index) => tensor.to(ours[index].device));
    const averaged = this.use_buffers ? ours.length : model.parameters().length;
    const count = this.n_averaged.item() === 0 ? 0 : averaged;
    const update = this.multi_avg_fn ?? inPlace(this.avg_fn ?? get_swa_avg_fn());
    if (count > 0) update(ours.slice(0, count), current.slice(0, count), this.n_averaged);
    for (let index = count; index < ours.length; index++) ours[index].copy_(current[index]);
    this.n_averaged.add_(1);
  }
}

type Pass = { loader: Iterable<Tensor | readonly unknown[]>; model: Module };

const parseUpdate = signature('update_bn', 'custom loader, custom model, Device? device=null');

const isBatchNorm = (module: Module): module is BatchNorm1d =>
  [BatchNorm1d, BatchNorm2d, BatchNorm3d].some((type) => module instanceof type);

/** Measures the batch norms' statistics anew, in one pass. A batch's first item is the input. */
export function update_bn(...args: Args<'update_bn', Pass>): void {
  const { loader, model, device } = parseUpdate<Pass>(args);
  checkModule('update_bn', model);
  if (!isIterable(loader)) throw wrongType('update_bn', 'loader', 'iterable', loader);
  const norms = model.modules().filter(isBatchNorm);
  if (norms.length === 0) return;
  const [wasTraining, momenta] = [model.training, norms.map(({ momentum }) => momentum)];
  try {
    for (const norm of norms) {
      norm.reset_running_stats();
      norm.momentum = null;
    }
    model.train();
    no_grad(() => {
      for (const batch of loader) model(([batch].flat()[0] as Tensor).to({ device }));
    });
  } finally {
    norms.forEach((norm, index) => (norm.momentum = momenta[index]));
    model.train(wasTraining);
  }
}
