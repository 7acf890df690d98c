import type { Tensor } from '../../core/handles.js';
import { type Args, signature } from '../../ops/signature.js';
import { aten, direct, named } from './aten.js';
import { checkConvolutionPadding, type ConvolutionPadding } from './checks.js';
import { type Dims, family } from './family.js';

const convolutions = family.signature(
  'convNd',
  `Tensor input, Tensor weight, Tensor? bias=null, integer[1] stride=1, custom padding=0,
   integer[1] dilation=1, integer groups=1`,
);

function convolution(
  dims: Dims,
): (...args: Args<'convNd', { padding: ConvolutionPadding }>) => Tensor {
  const { call, parse } = convolutions[dims];
  const [paddedBySize, paddedByRule] = [aten(call), aten(`${call}.padding`, call)];
  return named(call, (...args) => {
    const { input, weight, bias, stride, padding, dilation, groups } = parse(args);
    checkConvolutionPadding(call, padding);
    const operator = typeof padding === 'string' ? paddedByRule : paddedBySize;
    return operator(input, weight, bias, stride, padding, dilation, groups);
  });
}

/** Cross-correlates `[N, C, L]` with a weight `[out, C / groups, kL]`. */
export const conv1d = convolution(1);
/** Cross-correlates `[N, C, H, W]` with a weight `[out, C / groups, kH, kW]`. */
export const conv2d = convolution(2);
/** Cross-correlates `[N, C, D, H, W]` with a weight `[out, C / groups, kD, kH, kW]`. */
export const conv3d = convolution(3);

const transposedConvolutions = family.signature(
  'conv_transposeNd',
  `Tensor input, Tensor weight, Tensor? bias=null, integer[1] stride=1, integer[1] padding=0,
   integer[1] output_padding=0, integer groups=1, integer[1] dilation=1`,
);

function transposedConvolution(dims: Dims): (...args: Args<'conv_transposeNd'>) => Tensor {
  const { call, parse } = transposedConvolutions[dims];
  return direct(call, parse, dims === 1 ? call : `${call}.input`);
}

/** The transpose of `conv1d`, with a weight `[C, out / groups, kL]`. */
export const conv_transpose1d = transposedConvolution(1);
/** The transpose of `conv2d`, with a weight `[C, out / groups, kH, kW]`. */
export const conv_transpose2d = transposedConvolution(2);
/** The transpose of `conv3d`, with a weight `[C, out / groups, kD, kH, kW]`. */
export const conv_transpose3d = transposedConvolution(3);

/** `conv1d` for an input `[time, batch, C]` and a weight `[kL, C, out]`. */
export const conv_tbc = direct(
  'conv_tbc',
  signature('conv_tbc', 'Tensor input, Tensor weight, Tensor bias, integer pad=0'),
);
