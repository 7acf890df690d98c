import { no_grad } from '../autograd/modes.js';
import { ValueError } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import type { Module } from '../nn/module.js';
import { type Args, signature } from '../ops/signature.js';
import { Averages, checkScoring, type Scoring } from './averages.js';
import { type Batches, deviceOf, keepingModes, pass } from './batches.js';
import type { Scores } from './history.js';
import type { LossFunction, Metric } from './metrics.js';

export type ScoringTypes<Output> = {
  loss_fn: LossFunction<Output>;
  metrics: Readonly<Record<string, Metric<Output>>>;
};

const parse = signature('evaluate', 'custom? loss_fn=null, *, custom? metrics=null');

export function score<Output>(
  call: string,
  model: Module,
  batches: Batches,
  scoring: Scoring<Output>,
): Scores {
  const device = deviceOf(call, model);
  const averages = new Averages(call, scoring);
  return keepingModes(model, () =>
    no_grad(() => {
      model.eval();
      for (const { inputs, target } of pass(call, batches, device)) {
        const output = model<Output>(...inputs);
        averages.add(output, target, scoring.loss_fn?.(output, target));
      }
      return averages.scores();
    }),
  );
}

/**
 * The mean loss and metrics over all rows, in eval mode and without a graph. Every module then gets
 * its earlier mode back.
 *
 * @example const { loss, accuracy } = evaluate(net, loader, { loss_fn, metrics: { accuracy } });
 */
export function evaluate<Output = Tensor>(
  model: Module,
  batches: Batches,
  ...args: Args<'evaluate', ScoringTypes<NoInfer<Output>>>
): Scores {
  const scoring = parse<ScoringTypes<Output>>(args);
  checkScoring('evaluate', scoring);
  if (!scoring.loss_fn && !scoring.metrics) {
    throw new ValueError('evaluate(): give a loss_fn, metrics, or both');
  }
  return score('evaluate', model, batches, scoring);
}
