// Losses of predicted quantities.
import { no_grad } from '../../autograd/modes.js';
import { ValueError, warn } from '../../core/errors.js';
import { is_tensor, type Tensor } from '../../core/handles.js';
import { full_like } from '../../generated/functions.js';
import { type Args, signature } from '../../ops/signature.js';
import { aten } from './aten.js';
import { checkSameShape, shapeDifference, showShape } from './checks.js';
import { type LegacyReduction, reduced, reductionCode } from './reduction.js';

interface Comparison extends LegacyReduction {
  input: Tensor;
  target: Tensor;
  weight?: Tensor | null;
}

const broadcast = aten<Tensor[]>('broadcast_tensors', 'loss');

/** The input and the target in one shape. Shapes that differ are most often a mistake. */
function aligned(call: string, { input, target, weight }: Comparison): Tensor[] {
  if (weight) checkSameShape(call, input, weight, 'weight');
  const difference = shapeDifference(call, input, target);
  if (!difference) return [input, target];
  warn(`${difference}, so broadcasting will likely give a wrong loss`);
  return broadcast([input, target]);
}

const atenMse = aten('mse_loss');
const parseMse = signature(
  'mse_loss',
  `Tensor input, Tensor target, bool? size_average=null, bool? reduce=null,
   none|mean|sum reduction='mean', Tensor? weight=null`,
);

/** The squared difference of input and target. Warns if their shapes differ. */
export function mse_loss(...args: Args<'mse_loss'>): Tensor {
  const options = parseMse(args);
  const [input, target] = aligned('mse_loss', options);
  const { weight } = options;
  if (!weight) return atenMse(input, target, reductionCode(options));
  return reduced(input.sub(target).pow(2).mul(weight), options, weight);
}

const atenL1 = aten('l1_loss');
const parseL1 = signature(
  'l1_loss',
  `Tensor input, Tensor target, bool? size_average=null, bool? reduce=null,
   none|mean|sum reduction='mean', Tensor? weight=null`,
);

/** The absolute difference of input and target. Warns if their shapes differ. */
export function l1_loss(...args: Args<'l1_loss'>): Tensor {
  const options = parseL1(args);
  const [input, target] = aligned('l1_loss', options);
  const { weight } = options;
  if (!weight) return atenL1(input, target, reductionCode(options));
  return reduced(input.sub(target).abs().mul(weight), options, weight);
}

const atenSmoothL1 = aten('smooth_l1_loss');
const parseSmoothL1 = signature(
  'smooth_l1_loss',
  `Tensor input, Tensor target, bool? size_average=null, bool? reduce=null,
   none|mean|sum reduction='mean', number beta=1`,
);

/** `d² / (2 * beta)` for a difference `d` within ±`beta`, and `|d| - beta / 2` beyond. */
export function smooth_l1_loss(...args: Args<'smooth_l1_loss'>): Tensor {
  const options = parseSmoothL1(args);
  const [input, target] = aligned('smooth_l1_loss', options);
  const code = reductionCode(options);
  return options.beta === 0
    ? atenL1(input, target, code)
    : atenSmoothL1(input, target, code, options.beta);
}

const atenHuber = aten('huber_loss');
const parseHuber = signature(
  'huber_loss',
  "Tensor input, Tensor target, none|mean|sum reduction='mean', number delta=1, Tensor? weight=null",
);

/** `d² / 2` for a difference `d` within ±`delta`, and `delta * (|d| - delta / 2)` beyond. */
export function huber_loss(...args: Args<'huber_loss'>): Tensor {
  const options = parseHuber(args);
  const [input, target] = aligned('huber_loss', options);
  const { delta, weight } = options;
  if (!weight) return atenHuber(input, target, reductionCode(options), delta);
  const losses = atenHuber(input, target, reductionCode({ reduction: 'none' }), delta);
  return reduced(losses.mul(weight), options);
}

const atenPoisson = aten('poisson_nll_loss');
const parsePoisson = signature(
  'poisson_nll_loss',
  `Tensor input, Tensor target, bool log_input=true, bool full=false, bool? size_average=null,
   number eps=1e-8, bool? reduce=null, none|mean|sum reduction='mean'`,
);

/** The negative log-likelihood of counts under Poisson rates. `full` adds Stirling's `log(target!)`. */
export function poisson_nll_loss(...args: Args<'poisson_nll_loss'>): Tensor {
  const options = parsePoisson(args);
  const { input, target, log_input, full, eps } = options;
  return atenPoisson(input, target, log_input, full, eps, reductionCode(options));
}

/** The variance may lack the input's last dimension, or have size 1 in one dimension. */
function varianceFor(input: Tensor, variance: Tensor): Tensor {
  if (variance.lt(0).any().item<boolean>())
    throw new ValueError('gaussian_nll_loss(): the variance must not be negative');
  const [wanted, given] = [input.shape, variance.shape];
  const differing = given.filter((size, d) => size !== wanted[d]);
  if (differing.length === 0 && given.length === wanted.length - 1) return variance.unsqueeze(-1);
  if (given.length === wanted.length && differing.length <= 1 && (differing[0] ?? 1) === 1)
    return variance;
  throw new ValueError(
    `gaussian_nll_loss(): a variance of ${showShape(given)} does not fit an input of ${showShape(wanted)}`,
  );
}

const parseGaussian = signature(
  'gaussian_nll_loss',
  `Tensor input, Tensor target, Operand var, bool full=false, number eps=1e-6,
   none|mean|sum reduction='mean'`,
);

/** The negative log-likelihood of the target under normals of mean `input` and the given variance. */
export function gaussian_nll_loss(...args: Args<'gaussian_nll_loss'>): Tensor {
  const options = parseGaussian(args);
  const { input, target, var: given, full, eps } = options;
  const variance = varianceFor(input, is_tensor(given) ? given : full_like(input, given)).clone();
  // Outside autograd, so that a variance below eps still gets a gradient.
  no_grad(() => variance.clamp_({ min: eps }));
  const losses = variance.log().add(input.sub(target).pow(2).div(variance)).mul(0.5);
  return reduced(full ? losses.add(0.5 * Math.log(2 * Math.PI)) : losses, options);
}
