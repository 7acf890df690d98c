// Initial values. Each function fills its tensor in place, outside autograd, and returns it.
import { no_grad } from '../autograd/modes.js';
import { float64 } from '../core/constants.js';
import { ValueError, warn } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import { empty_like, eye, randperm, where } from '../generated/functions.js';
import { tensor as tensorOf } from '../ops/creation.js';
import { type Args, signature, type Values } from '../ops/signature.js';
import { native } from '../core/dispatch.js';

const GAINS: Partial<Record<string, number>> = {
  sigmoid: 1,
  tanh: 5 / 3,
  relu: Math.SQRT2,
  selu: 3 / 4,
};

const parseGain = signature('calculate_gain', 'str nonlinearity, number? param=null');

/** The factor on a deviation that suits a nonlinearity. `param` is `leaky_relu`'s slope. */
export function calculate_gain(...args: Args<'calculate_gain'>): number {
  const { nonlinearity, param } = parseGain(args);
  if (nonlinearity === 'leaky_relu') return Math.sqrt(2 / (1 + (param ?? 0.01) ** 2));
  if (/^(linear|conv(_transpose)?[123]d)$/.test(nonlinearity)) return 1;
  if (Object.hasOwn(GAINS, nonlinearity)) return GAINS[nonlinearity]!;
  throw new ValueError(`calculate_gain(): unsupported nonlinearity '${nonlinearity}'`);
}

function requireDims(
  call: string,
  { shape }: Tensor,
  least: number,
  most = Infinity,
): readonly number[] {
  if (shape.length >= least && shape.length <= most) return shape;
  const wanted =
    least === most ? least : most === Infinity ? `at least ${least}` : `${least} to ${most}`;
  throw new ValueError(`${call}(): the tensor must have ${wanted} dimensions, not ${shape.length}`);
}

function fans(call: string, tensor: Tensor): { fan_in: number; fan_out: number } {
  const [outputs, inputs, ...kernel] = requireDims(call, tensor, 2);
  const area = kernel.reduce((a, b) => a * b, 1);
  return { fan_in: inputs * area, fan_out: outputs * area };
}

const parseFans = signature('_calculate_fan_in_and_fan_out', 'Tensor tensor');

/** The inputs and the outputs of one unit of a weight. Private in PyTorch, yet in many layers' code. */
export function _calculate_fan_in_and_fan_out(
  ...args: Args<'_calculate_fan_in_and_fan_out'>
): [fan_in: number, fan_out: number] {
  const { fan_in, fan_out } = fans('_calculate_fan_in_and_fan_out', parseFans(args).tensor);
  return [fan_in, fan_out];
}

const parseUniform = signature(
  'uniform_',
  'Tensor tensor, number a=0, number b=1, Generator? generator=null',
);

/** Uniform between `a` and `b`. */
export function uniform_(...args: Args<'uniform_'>): Tensor {
  const { tensor, a, b, generator } = parseUniform(args);
  return no_grad(() => tensor.uniform_(a, b, { generator }));
}

const parseNormal = signature(
  'normal_',
  'Tensor tensor, number mean=0, number std=1, Generator? generator=null',
);

/** Normal, with this mean and standard deviation. */
export function normal_(...args: Args<'normal_'>): Tensor {
  const { tensor, mean, std, generator } = parseNormal(args);
  return no_grad(() => tensor.normal_(mean, std, { generator }));
}

// Python would go on for ever. A round costs at least as much as a thousand draws.
const MOST_WASTED_DRAWS = 1e8;
const DRAWS_PER_ROUND = 1000;

const parseTruncNormal = signature(
  'trunc_normal_',
  'Tensor tensor, number mean=0, number std=1, number a=-2, number b=2, Generator? generator=null',
);

/** Normal, with whatever falls outside `[a, b]` drawn again. */
export function trunc_normal_(...args: Args<'trunc_normal_'>): Tensor {
  const { tensor, mean, std, a, b, generator } = parseTruncNormal(args);
  if (!(a <= b && std > 0 && Number.isFinite(mean + std))) {
    throw new ValueError('trunc_normal_(): it needs a <= b, a finite mean and a positive std');
  }
  if (tensor.is_meta) return tensor;
  const [below, upTo] = tensorOf([a, b], { dtype: float64 })
    .sub(mean)
    .div(std * Math.SQRT2)
    .erf()
    .tolist<number[]>();
  const [low, high] = tensorOf([a, b], { dtype: tensor.dtype }).tolist<number[]>();
  const logDensity = (x: Tensor): Tensor => x.sub(mean).div_(std).pow_(2).mul_(-0.5);
  const logPeak = -0.5 * ((Math.max(a, Math.min(mean, b)) - mean) / std) ** 2;

  // Where little of the normal lies inside, uniform proposals are rejected less often.
  const propose = (): [values: Tensor, rejected: Tensor] => {
    if ((upTo - below) / 2 > 0.3) {
      const values = empty_like(tensor).normal_(mean, std, { generator });
      return [values, values.lt(low).logical_or(values.gt(high))];
    }
    const values = empty_like(tensor).uniform_(a, b, { generator });
    const chance = empty_like(tensor).uniform_({ generator }).log_();
    return [values, chance.gt(logDensity(values).sub_(logPeak))];
  };
  let [result, pending] = propose();
  for (let left = pending.sum().item(), wasted = 0; left > 0;) {
    if (wasted > MOST_WASTED_DRAWS) {
      throw new ValueError(
        'trunc_normal_(): hardly any of the normal lies in most of [a, b]; narrow it',
      );
    }
    const [values, rejected] = propose();
    result = where(pending, values, result);
    pending = pending.logical_and(rejected);
    const before = left;
    left = pending.sum().item();
    wasted = left < before ? 0 : wasted + Math.max(left, DRAWS_PER_ROUND);
  }
  return no_grad(() => tensor.copy_(result));
}

const parseConstant = signature('constant_', 'Tensor tensor, Scalar val');

/** `val` everywhere. */
export function constant_(...args: Args<'constant_'>): Tensor {
  const { tensor, val } = parseConstant(args);
  return no_grad(() => tensor.fill_(val));
}

/** 1 everywhere. */
export const ones_ = (tensor: Tensor): Tensor => constant_(tensor, 1);

/** 0 everywhere. */
export const zeros_ = (tensor: Tensor): Tensor => constant_(tensor, 0);

const parseEye = signature('eye_', 'Tensor tensor');

/** The identity matrix. */
export function eye_(...args: Args<'eye_'>): Tensor {
  const { tensor } = parseEye(args);
  const [rows, columns] = requireDims('eye_', tensor, 2, 2);
  return no_grad(() => tensor.copy_(eye(rows, columns)));
}

const parseDirac = signature('dirac_', 'Tensor tensor, integer groups=1');

/** A convolution weight that passes as many channels through as it can. */
export function dirac_(...args: Args<'dirac_'>): Tensor {
  const { tensor, groups } = parseDirac(args);
  const [outputs, inputs, ...kernel] = requireDims('dirac_', tensor, 3, 5);
  if (groups < 1 || outputs % groups !== 0)
    throw new ValueError('dirac_(): groups must divide the first dimension');
  const centre = kernel.map((size) => Math.floor(size / 2));
  zeros_(tensor);
  no_grad(() => {
    for (let output = 0; output < outputs; output++) {
      const input = output % (outputs / groups);
      if (input < inputs) tensor.set([output, input, ...centre], 1);
    }
  });
  return tensor;
}

function xavierDeviation(call: string, { tensor, gain }: Values<'xavier_uniform_'>): number {
  const { fan_in, fan_out } = fans(call, tensor);
  return gain * Math.sqrt(2 / (fan_in + fan_out));
}

function uniformWithDeviation(
  std: number,
  { tensor, generator }: Pick<Values<'uniform_'>, 'tensor' | 'generator'>,
): Tensor {
  return uniform_(tensor, -Math.sqrt(3) * std, Math.sqrt(3) * std, generator);
}

const parseXavierUniform = signature(
  'xavier_uniform_',
  'Tensor tensor, number gain=1, Generator? generator=null',
);

/** Uniform with deviation `gain * sqrt(2 / (fan_in + fan_out))`. */
export function xavier_uniform_(...args: Args<'xavier_uniform_'>): Tensor {
  const options = parseXavierUniform(args);
  return uniformWithDeviation(xavierDeviation('xavier_uniform_', options), options);
}

const parseXavierNormal = signature(
  'xavier_normal_',
  'Tensor tensor, number gain=1, Generator? generator=null',
);

/** Normal with deviation `gain * sqrt(2 / (fan_in + fan_out))`. */
export function xavier_normal_(...args: Args<'xavier_normal_'>): Tensor {
  const options = parseXavierNormal(args);
  return normal_(options.tensor, 0, xavierDeviation('xavier_normal_', options), options.generator);
}

function kaimingDeviation(
  call: string,
  { tensor, a, mode, nonlinearity }: Values<'kaiming_uniform_'>,
): number {
  if (tensor.numel() > 0)
    return calculate_gain(nonlinearity, a) / Math.sqrt(fans(call, tensor)[mode]);
  warn(`${call}(): the tensor has no elements to initialise`);
  return 0;
}

const parseKaimingUniform = signature(
  'kaiming_uniform_',
  `Tensor tensor, number a=0, fan_in|fan_out mode='fan_in', str nonlinearity='leaky_relu',
   Generator? generator=null`,
);

/** Uniform with deviation `gain / sqrt(fan)`. `a` is the slope of the `leaky_relu` that follows. */
export function kaiming_uniform_(...args: Args<'kaiming_uniform_'>): Tensor {
  const options = parseKaimingUniform(args);
  return uniformWithDeviation(kaimingDeviation('kaiming_uniform_', options), options);
}

const parseKaimingNormal = signature(
  'kaiming_normal_',
  `Tensor tensor, number a=0, fan_in|fan_out mode='fan_in', str nonlinearity='leaky_relu',
   Generator? generator=null`,
);

/** Normal with deviation `gain / sqrt(fan)`. `a` is the slope of the `leaky_relu` that follows. */
export function kaiming_normal_(...args: Args<'kaiming_normal_'>): Tensor {
  const options = parseKaimingNormal(args);
  return normal_(
    options.tensor,
    0,
    kaimingDeviation('kaiming_normal_', options),
    options.generator,
  );
}

const qr = native<(matrix: Tensor) => [Tensor, Tensor]>('aten::linalg_qr', 'orthogonal_');
const parseOrthogonal = signature(
  'orthogonal_',
  'Tensor tensor, number gain=1, Generator? generator=null',
);

/** Orthonormal rows or columns, whichever are fewer, times `gain`. Later dimensions count as one. */
export function orthogonal_(...args: Args<'orthogonal_'>): Tensor {
  const { tensor, gain, generator } = parseOrthogonal(args);
  const [rows] = requireDims('orthogonal_', tensor, 2);
  if (tensor.numel() === 0) return tensor;
  const columns = tensor.numel() / rows;
  const upright = (matrix: Tensor): Tensor => (rows < columns ? matrix.t() : matrix);
  const [q, r] = qr(upright(tensor.new_empty(rows, columns).normal_(0, 1, { generator })));
  // With the signs of r's diagonal, every orthogonal matrix is equally likely.
  const result = upright(q.mul(r.diagonal().sign())).reshape(tensor.shape);
  return no_grad(() => tensor.copy_(result).mul_(gain));
}

const parseSparse = signature(
  'sparse_',
  'Tensor tensor, number sparsity, number std=0.01, Generator? generator=null',
);

/** Normal, with the share `sparsity` of each column set to zero. */
export function sparse_(...args: Args<'sparse_'>): Tensor {
  const { tensor, sparsity, std, generator } = parseSparse(args);
  const [rows, columns] = requireDims('sparse_', tensor, 2, 2);
  normal_(tensor, 0, std, generator);
  no_grad(() => {
    for (let column = 0; column < columns; column++) {
      tensor.set([randperm(rows).get(`:${Math.ceil(sparsity * rows)}`), column], 0);
    }
  });
  return tensor;
}
