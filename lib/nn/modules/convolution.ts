import { ValueError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import type { Args, Values } from '../../ops/signature.js';
import {
  checkConvolutionPadding,
  checkDims,
  checkPositive,
  type ConvolutionPadding,
  showShape,
} from '../functional/checks.js';
import * as F from '../functional/convolution.js';
import { type Dims, family, perDimension, type Sizes } from '../functional/family.js';
import { pad } from '../functional/rearrange.js';
import type { Parameter } from '../parameter.js';
import { Configured } from './configured.js';
import { showSettings, unless } from './settings.js';
import { addParameters, drawWeights } from './weights.js';

type Custom = { padding: ConvolutionPadding };
type Given = Values<'ConvNd', Custom> & { output_padding: Sizes; transposed: boolean };

interface Settings extends Pick<
  Given,
  'in_channels' | 'out_channels' | 'transposed' | 'groups' | 'padding_mode'
> {
  kernel_size: readonly number[];
  stride: readonly number[];
  padding: readonly number[] | 'same' | 'valid';
  dilation: readonly number[];
  output_padding: readonly number[];
}

function checkedSettings(call: string, dims: Dims, given: Given): Settings {
  const { in_channels, out_channels, padding, transposed, groups, padding_mode } = given;
  const [kernel_size, stride, dilation, output_padding] = (
    ['kernel_size', 'stride', 'dilation', 'output_padding'] as const
  ).map((name) => perDimension(call, name, given[name], dims));
  checkPositive(call, { groups });
  if (in_channels % groups !== 0 || out_channels % groups !== 0) {
    throw new ValueError(
      `${call}(): groups (${groups}) must divide in_channels (${in_channels}) and out_channels (${out_channels})`,
    );
  }
  checkConvolutionPadding(call, padding);
  if (padding === 'same' && stride.some((step) => step !== 1)) {
    throw new ValueError(`${call}(): padding 'same' needs a stride of 1`);
  }
  if (transposed && padding_mode !== 'zeros') {
    throw new ValueError(`${call}(): padding_mode must be 'zeros', not '${padding_mode}'`);
  }
  return {
    ...{ in_channels, out_channels, kernel_size, stride },
    padding: typeof padding === 'string' ? padding : perDimension(call, 'padding', padding, dims),
    ...{ dilation, transposed, output_padding, groups, padding_mode },
  };
}

abstract class Convolution extends Configured<Settings> {
  /** `[out_channels, in_channels / groups, ...kernel_size]`; in and out swap places if transposed. */
  declare weight: Parameter;
  /** `null` in a layer made with `bias: false`. */
  declare bias: Parameter;

  constructor(call: string, dims: Dims, given: Given) {
    super(checkedSettings(call, dims, given));
    const { in_channels, out_channels, groups, transposed, bias } = given;
    const [whole, grouped] = transposed ? [in_channels, out_channels] : [out_channels, in_channels];
    const weight = [whole, grouped / groups, ...this.kernel_size];
    addParameters(this, { weight, bias: bias && [out_channels] }, given);
    this.reset_parameters();
  }

  /** Draws the weight and the bias uniformly within ±1/√fan_in. */
  reset_parameters(): void {
    drawWeights(this);
  }

  override extra_repr(): string {
    const settings = {
      kernel_size: this.kernel_size,
      stride: this.stride,
      padding: unless(0, this.padding),
      dilation: unless(1, this.dilation),
      output_padding: unless(0, this.output_padding),
      groups: unless(1, this.groups),
      bias: unless(true, this.bias !== null),
      padding_mode: unless('zeros', this.padding_mode),
    };
    return showSettings(settings, this.in_channels, this.out_channels);
  }
}

/** The padding as `F.pad` takes it. An odd total has its larger half at the end. */
function paddingPairs({ padding, kernel_size, dilation }: Settings): number[] {
  const totals = kernel_size.map((size, d) =>
    padding === 'valid' ? 0 : padding === 'same' ? dilation[d] * (size - 1) : 2 * padding[d],
  );
  return totals.reverse().flatMap((total) => [Math.floor(total / 2), Math.ceil(total / 2)]);
}

const convolutions = family.signature(
  'ConvNd',
  `integer in_channels, integer out_channels, integer[1] kernel_size, integer[1] stride=1,
   custom padding=0, integer[1] dilation=1, integer groups=1, bool bias=true,
   zeros|reflect|replicate|circular padding_mode='zeros', Device? device=null, ScalarType? dtype=null`,
);

abstract class ConvNd extends Convolution {
  private readonly _convolve: typeof F.conv1d;

  constructor(dims: Dims, convolve: typeof F.conv1d, args: unknown[]) {
    const { call, parse } = convolutions[dims];
    super(call, dims, { ...parse<Custom>(args), output_padding: 0, transposed: false });
    this._convolve = convolve;
  }

  override forward(input: Tensor): Tensor {
    const { weight, bias, stride, padding, dilation, groups, padding_mode } = this;
    if (padding_mode === 'zeros')
      return this._convolve(input, weight, bias, stride, padding, dilation, groups);
    const padded = pad(input, paddingPairs(this), padding_mode);
    return this._convolve(padded, weight, bias, stride, 0, dilation, groups);
  }
}

/** A convolution over `[N, C, L]`. `padding` is a size, `'same'` or `'valid'`. */
export class Conv1d extends ConvNd {
  constructor(...args: Args<'ConvNd', Custom>) {
    super(1, F.conv1d, args);
  }
}

/** A convolution over `[N, C, H, W]`. `padding` is a size, `'same'` or `'valid'`. */
export class Conv2d extends ConvNd {
  constructor(...args: Args<'ConvNd', Custom>) {
    super(2, F.conv2d, args);
  }
}

/** A convolution over `[N, C, D, H, W]`. `padding` is a size, `'same'` or `'valid'`. */
export class Conv3d extends ConvNd {
  constructor(...args: Args<'ConvNd', Custom>) {
    super(3, F.conv3d, args);
  }
}

const transposedConvolutions = family.signature(
  'ConvTransposeNd',
  `integer in_channels, integer out_channels, integer[1] kernel_size, integer[1] stride=1,
   integer[1] padding=0, integer[1] output_padding=0, integer groups=1, bool bias=true,
   integer[1] dilation=1, zeros|reflect|replicate|circular padding_mode='zeros',
   Device? device=null, ScalarType? dtype=null`,
);

const transposedForwards = family.signature(
  'ConvTransposeNd.forward',
  'Tensor input, integer[]? output_size=null',
);

abstract class ConvTransposeNd extends Convolution {
  declare padding: readonly number[];
  private readonly _convolve: typeof F.conv_transpose1d;

  constructor(dims: Dims, convolve: typeof F.conv_transpose1d, args: unknown[]) {
    const { call, parse } = transposedConvolutions[dims];
    super(call, dims, { ...parse(args), transposed: true });
    this._convolve = convolve;
  }

  /** With a stride, inputs of several sizes convolve to one size. `output_size` picks among them. */
  override forward(...args: Args<'ConvTransposeNd.forward'>): Tensor {
    const { input, output_size } = transposedForwards[this.kernel_size.length as Dims].parse(args);
    const { weight, bias, stride, padding, groups, dilation } = this;
    const extra = output_size ? this._paddingToReach(input, output_size) : this.output_padding;
    return this._convolve(input, weight, bias, stride, padding, extra, groups, dilation);
  }

  private _paddingToReach(input: Tensor, output_size: readonly number[]): number[] {
    const { kernel_size, stride, padding, dilation } = this;
    const [call, dims] = [this.constructor.name, kernel_size.length];
    const shape = checkDims(call, 'input', input, dims + 1, dims + 2);
    const least = shape
      .slice(-dims)
      .map(
        (size, d) =>
          (size - 1) * stride[d] - 2 * padding[d] + dilation[d] * (kernel_size[d] - 1) + 1,
      );
    const wanted = output_size.length === shape.length ? output_size.slice(-dims) : output_size;
    const extra = wanted.map((size, d) => size - least[d]);
    if (extra.length === dims && extra.every((size, d) => size >= 0 && size < stride[d]))
      return extra;
    const most = least.map((size, d) => size + stride[d] - 1);
    throw new ValueError(
      `${call}(): output_size must be from ${showShape(least)} to ${showShape(most)}, not ${showShape(output_size)}`,
    );
  }
}

/** The transpose of `Conv1d`. With a stride, it enlarges `[N, C, L]`. */
export class ConvTranspose1d extends ConvTransposeNd {
  constructor(...args: Args<'ConvTransposeNd'>) {
    super(1, F.conv_transpose1d, args);
  }
}

/** The transpose of `Conv2d`. With a stride, it enlarges `[N, C, H, W]`. */
export class ConvTranspose2d extends ConvTransposeNd {
  constructor(...args: Args<'ConvTransposeNd'>) {
    super(2, F.conv_transpose2d, args);
  }
}

/** The transpose of `Conv3d`. With a stride, it enlarges `[N, C, D, H, W]`. */
export class ConvTranspose3d extends ConvTransposeNd {
  constructor(...args: Args<'ConvTransposeNd'>) {
    super(3, F.conv_transpose3d, args);
  }
}
