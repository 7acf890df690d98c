// Pooling over windows of a given size. Inputs are `[N, C, ...]` or `[C, ...]`, and the stride is
// the window's size unless it is given.
import { ValueError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { type Args, signature } from '../../ops/signature.js';
import { aten, named } from './aten.js';
import { checkDims, showShape } from './checks.js';
import { type Dims, family, perDimension, product } from './family.js';
import { type MaxPooling, maxPooling, type WithIndices } from './indices.js';

const maxPools = family.signature(
  'max_poolNd',
  `Tensor input, integer[1] kernel_size, integer[1]? stride=null, integer[1] padding=0,
   integer[1] dilation=1, bool ceil_mode=false, custom return_indices=false`,
);

function maxPool(dims: Dims): MaxPooling<'max_poolNd'> {
  const { call } = maxPools[dims];
  const [plain, withIndices] = [aten(call), aten<WithIndices>(`${call}_with_indices`, call)];
  return maxPooling(maxPools[dims], (options, wantsIndices) => {
    const { input, kernel_size, stride, padding, dilation, ceil_mode } = options;
    const operator = wantsIndices ? withIndices : plain;
    return operator(input, kernel_size, stride ?? [], padding, dilation, ceil_mode);
  });
}

/** The largest value in each window of `[N, C, L]`. */
export const max_pool1d = maxPool(1);
/** The largest value in each window of `[N, C, H, W]`. */
export const max_pool2d = maxPool(2);
/** The largest value in each window of `[N, C, D, H, W]`. */
export const max_pool3d = maxPool(3);

const atenAverage1d = aten('avg_pool1d');
const parseAverage1d = signature(
  'avg_pool1d',
  `Tensor input, integer[1] kernel_size, integer[1]? stride=null, integer[1] padding=0,
   bool ceil_mode=false, bool count_include_pad=true`,
);

/** The mean of each window of `[N, C, L]`. */
export function avg_pool1d(...args: Args<'avg_pool1d'>): Tensor {
  const options = parseAverage1d(args);
  return atenAverage1d(...Object.values({ ...options, stride: options.stride ?? [] }));
}

const averagePools = family.signature(
  'avg_poolNd',
  `Tensor input, integer[1] kernel_size, integer[1]? stride=null, integer[1] padding=0,
   bool ceil_mode=false, bool count_include_pad=true, integer? divisor_override=null`,
);

function averagePool(dims: 2 | 3): (...args: Args<'avg_poolNd'>) => Tensor {
  const { call, parse } = averagePools[dims];
  const operator = aten(call);
  return named(call, (...args) => {
    const options = parse(args);
    return operator(...Object.values({ ...options, stride: options.stride ?? [] }));
  });
}

/** The mean of each window of `[N, C, H, W]`, or its sum over `divisor_override`. */
export const avg_pool2d = averagePool(2);
/** The mean of each window of `[N, C, D, H, W]`, or its sum over `divisor_override`. */
export const avg_pool3d = averagePool(3);

const powerPools = family.signature(
  'lp_poolNd',
  'Tensor input, number norm_type, integer[1] kernel_size, integer[1]? stride=null, bool ceil_mode=false',
);

function powerPool(dims: Dims): (...args: Args<'lp_poolNd'>) => Tensor {
  const { call, parse } = powerPools[dims];
  const [largest, mean] = [aten(`max_pool${dims}d`, call), aten(`avg_pool${dims}d`, call)];
  return named(call, (...args) => {
    const { input, norm_type, kernel_size, stride, ceil_mode } = parse(args);
    if (norm_type === 0) throw new ValueError(`${call}(): norm_type must not be 0`);
    const kernel = perDimension(call, 'kernel_size', kernel_size, dims);
    if (Math.abs(norm_type) === Infinity) {
      const sign = Math.sign(norm_type);
      return largest(input.abs().mul(sign), kernel, stride ?? [], 0, 1, ceil_mode).mul(sign);
    }
    const means = mean(input.pow(norm_type), kernel, stride ?? [], 0, ceil_mode);
    // The relu changes no value. It stops the root's infinite slope at 0 from becoming a NaN.
    const guarded = means.sign().mul(means.abs().relu());
    return guarded.mul(product(kernel)).pow(1 / norm_type);
  });
}

/** `sum(x ** p) ** (1 / p)` over each window of `[N, C, L]`, where `p` is `norm_type`. */
export const lp_pool1d = powerPool(1);
/** `sum(x ** p) ** (1 / p)` over each window of `[N, C, H, W]`, where `p` is `norm_type`. */
export const lp_pool2d = powerPool(2);
/** `sum(x ** p) ** (1 / p)` over each window of `[N, C, D, H, W]`, where `p` is `norm_type`. */
export const lp_pool3d = powerPool(3);

const unpools = family.signature(
  'max_unpoolNd',
  `Tensor input, Tensor indices, integer[1] kernel_size, integer[1]? stride=null,
   integer[1] padding=0, integer[]? output_size=null`,
);

function unpool(dims: Dims): (...args: Args<'max_unpoolNd'>) => Tensor {
  const { call, parse } = unpools[dims];
  const operator = aten(dims === 3 ? 'max_unpool3d' : 'max_unpool2d', call);
  return named(call, (...args) => {
    const { input, indices, output_size, ...window } = parse(args);
    const kernel = perDimension(call, 'kernel_size', window.kernel_size, dims);
    const stride = perDimension(call, 'stride', window.stride ?? kernel, dims);
    const padding = perDimension(call, 'padding', window.padding, dims);
    const usual = checkDims(call, 'input', input, dims + 1, dims + 2)
      .slice(-dims)
      .map((size, d) => (size - 1) * stride[d] + kernel[d] - 2 * padding[d]);
    const sizes = output_size?.slice(output_size.length === dims + 2 ? 2 : 0) ?? usual;
    const fits = (size: number, d: number): boolean =>
      size >= 0 && Math.abs(size - usual[d]) < stride[d];
    if (sizes.length !== dims || !sizes.every(fits)) {
      throw new ValueError(
        `${call}(): the output size ${showShape(sizes)} must not be negative, nor a stride or more from ${showShape(usual)}`,
      );
    }
    if (dims === 3) return operator(input, indices, sizes, stride, padding);
    if (dims === 2) return operator(input, indices, sizes);
    return operator(input.unsqueeze(-1), indices.unsqueeze(-1), [...sizes, 1]).squeeze(-1);
  });
}

/** Puts the values of `max_pool1d` back at their indices, with zeros between them. */
export const max_unpool1d = unpool(1);
/** Puts the values of `max_pool2d` back at their indices, with zeros between them. */
export const max_unpool2d = unpool(2);
/** Puts the values of `max_pool3d` back at their indices, with zeros between them. */
export const max_unpool3d = unpool(3);
