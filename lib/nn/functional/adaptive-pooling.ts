// Pooling to an output of a given size.
import { ValueError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { rand } from '../../generated/functions.js';
import type { Args, Values } from '../../ops/signature.js';
import { aten, named } from './aten.js';
import { checkDims, checkPositive } from './checks.js';
import { type Dims, family, perDimension } from './family.js';
import { type MaxPooling, maxPooling, type WithIndices } from './indices.js';

function outputSizes(
  call: string,
  dims: Dims,
  { input, output_size }: Values<'adaptive_avg_poolNd'>,
): number[] {
  const wanted = perDimension(call, 'output_size', output_size, dims);
  return checkDims(call, 'input', input, dims + 1)
    .slice(-dims)
    .map((size, d) => wanted[d] ?? size);
}

const averagePools = family.signature(
  'adaptive_avg_poolNd',
  'Tensor input, integer?[1] output_size',
);

function averagePool(dims: Dims): (...args: Args<'adaptive_avg_poolNd'>) => Tensor {
  const { call, parse } = averagePools[dims];
  const operator = aten(call);
  return named(call, (...args) => {
    const options = parse(args);
    return operator(options.input, outputSizes(call, dims, options));
  });
}

/** Averages `[N, C, L]` down to the length `output_size`. */
export const adaptive_avg_pool1d = averagePool(1);
/** Averages `[N, C, H, W]` down to `output_size`, in which `null` keeps the input's size. */
export const adaptive_avg_pool2d = averagePool(2);
/** Averages `[N, C, D, H, W]` down to `output_size`, in which `null` keeps the input's size. */
export const adaptive_avg_pool3d = averagePool(3);

const maxPools = family.signature(
  'adaptive_max_poolNd',
  'Tensor input, integer?[1] output_size, custom return_indices=false',
);

function maxPool(dims: Dims): MaxPooling<'adaptive_max_poolNd'> {
  const { call } = maxPools[dims];
  const operator = aten<WithIndices>(call);
  return maxPooling(maxPools[dims], (options) =>
    operator(options.input, outputSizes(call, dims, options)),
  );
}

/** Max pooling of `[N, C, L]` down to the length `output_size`. */
export const adaptive_max_pool1d = maxPool(1);
/** Max pooling of `[N, C, H, W]` down to `output_size`, in which `null` keeps the input's size. */
export const adaptive_max_pool2d = maxPool(2);
/** Max pooling of `[N, C, D, H, W]` down to `output_size`, in which `null` keeps the input's size. */
export const adaptive_max_pool3d = maxPool(3);

const fractionalPools = family.signature(
  'fractional_max_poolNd',
  `Tensor input, integer[1] kernel_size, integer[1]? output_size=null, number[1]? output_ratio=null,
   custom return_indices=false, Tensor? _random_samples=null`,
);

function fractionalPool(dims: 2 | 3): MaxPooling<'fractional_max_poolNd'> {
  const { call } = fractionalPools[dims];
  const operator = aten<WithIndices>(call);
  return maxPooling(fractionalPools[dims], (options) => {
    const { input, kernel_size, output_size, output_ratio, _random_samples: given } = options;
    const shape = checkDims(call, 'input', input, dims + 1, dims + 2);
    if (output_size === null && output_ratio === null) {
      throw new ValueError(`${call}(): it needs output_size or output_ratio`);
    }
    const ratios = perDimension(call, 'output_ratio', output_ratio ?? 1, dims);
    const sizes = output_size ?? shape.slice(-dims).map((size, d) => Math.trunc(size * ratios[d]));
    checkPositive(call, { kernel_size, output_size: sizes });
    const planes = [1, ...shape.slice(0, -dims)].slice(-2);
    const samples = given ?? rand([...planes, dims], { dtype: input.dtype, device: input.device });
    return operator(input, kernel_size, sizes, samples);
  });
}

/** Max pooling of `[N, C, H, W]` with random steps, to `output_size` or by `output_ratio`. */
export const fractional_max_pool2d = fractionalPool(2);
/** Max pooling of `[N, C, D, H, W]` with random steps, to `output_size` or by `output_ratio`. */
export const fractional_max_pool3d = fractionalPool(3);
