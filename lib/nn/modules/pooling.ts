// Pooling over windows of a given size. The stride is the window's size unless it is given.
import { ValueError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { type Args, signature, type Values } from '../../ops/signature.js';
import { checkFlag } from '../functional/checks.js';
import { type Dims, family, perDimension, type Sizes } from '../functional/family.js';
import type { IndexFlag, Pooled } from '../functional/indices.js';
import * as F from '../functional/pooling.js';
import { Configured, configured } from './configured.js';
import { showSettings } from './settings.js';

interface Window {
  kernel_size: Sizes;
  stride: Sizes | null;
  padding: Sizes;
}

function withStride<Given extends Window>(given: Given): Given & { stride: Sizes } {
  return { ...given, stride: given.stride ?? given.kernel_size };
}

/** Some of Python's modules keep, and so print, a tuple where one number was given. */
function withTuples<Given extends Window>(call: string, dims: Dims, given: Given): Given {
  const window = withStride(given);
  for (const name of ['kernel_size', 'stride', 'padding'] as const) {
    Object.assign(window, { [name]: perDimension(call, name, window[name], dims) });
  }
  return window;
}

function showWindow({ kernel_size, stride, padding }: Window, more: object = {}): string {
  return showSettings({ kernel_size, stride, padding, ...more });
}

const maxPools = family.signature(
  'MaxPoolNd',
  `integer[1] kernel_size, integer[1]? stride=null, integer[1] padding=0, integer[1] dilation=1,
   custom return_indices=false, bool ceil_mode=false`,
);

abstract class MaxPoolNd<Indices extends boolean> extends Configured<
  Values<'MaxPoolNd', IndexFlag>
> {
  private readonly _pool: typeof F.max_pool1d;

  constructor(dims: Dims, pool: typeof F.max_pool1d, args: unknown[]) {
    const { call, parse } = maxPools[dims];
    super(withStride(parse<IndexFlag>(args)));
    checkFlag(call, 'return_indices', this.return_indices);
    this._pool = pool;
  }

  override forward(input: Tensor): Pooled<Indices> {
    const { kernel_size, stride, padding, dilation, ceil_mode, return_indices } = this;
    return this._pool(
      input,
      kernel_size,
      stride,
      padding,
      dilation,
      ceil_mode,
      return_indices,
    ) as Pooled<Indices>;
  }

  override extra_repr(): string {
    return showWindow(this, { dilation: this.dilation, ceil_mode: this.ceil_mode });
  }
}

/** The largest value in each window of `[N, C, L]`, and with `return_indices` its place. */
export class MaxPool1d<Indices extends boolean = false> extends MaxPoolNd<Indices> {
  constructor(...args: Args<'MaxPoolNd', IndexFlag<Indices>>) {
    super(1, F.max_pool1d, args);
  }
}

/** The largest value in each window of `[N, C, H, W]`, and with `return_indices` its place. */
export class MaxPool2d<Indices extends boolean = false> extends MaxPoolNd<Indices> {
  constructor(...args: Args<'MaxPoolNd', IndexFlag<Indices>>) {
    super(2, F.max_pool2d, args);
  }
}

/** The largest value in each window of `[N, C, D, H, W]`, and with `return_indices` its place. */
export class MaxPool3d<Indices extends boolean = false> extends MaxPoolNd<Indices> {
  constructor(...args: Args<'MaxPoolNd', IndexFlag<Indices>>) {
    super(3, F.max_pool3d, args);
  }
}

const unpools = family.signature(
  'MaxUnpoolNd',
  'integer[1] kernel_size, integer[1]? stride=null, integer[1] padding=0',
);
const unpoolForwards = family.signature(
  'MaxUnpoolNd.forward',
  'Tensor input, Tensor indices, integer[]? output_size=null',
);

abstract class MaxUnpoolNd extends Configured<Values<'MaxUnpoolNd'>> {
  private readonly _dims: Dims;
  private readonly _unpool: typeof F.max_unpool1d;

  constructor(dims: Dims, unpool: typeof F.max_unpool1d, args: unknown[]) {
    const { call, parse } = unpools[dims];
    super(withTuples(call, dims, parse(args)));
    this._dims = dims;
    this._unpool = unpool;
  }

  override forward(...args: Args<'MaxUnpoolNd.forward'>): Tensor {
    const { input, indices, output_size } = unpoolForwards[this._dims].parse(args);
    return this._unpool(input, indices, this.kernel_size, this.stride, this.padding, output_size);
  }
}

/** Puts the values of `MaxPool1d` back at their indices, with zeros between them. */
export class MaxUnpool1d extends MaxUnpoolNd {
  constructor(...args: Args<'MaxUnpoolNd'>) {
    super(1, F.max_unpool1d, args);
  }
}

/** Puts the values of `MaxPool2d` back at their indices, with zeros between them. */
export class MaxUnpool2d extends MaxUnpoolNd {
  constructor(...args: Args<'MaxUnpoolNd'>) {
    super(2, F.max_unpool2d, args);
  }
}

/** Puts the values of `MaxPool3d` back at their indices, with zeros between them. */
export class MaxUnpool3d extends MaxUnpoolNd {
  constructor(...args: Args<'MaxUnpoolNd'>) {
    super(3, F.max_unpool3d, args);
  }
}

/** The mean of each window of `[N, C, L]`. */
export class AvgPool1d extends configured(
  signature(
    'AvgPool1d',
    `integer[1] kernel_size, integer[1]? stride=null, integer[1] padding=0, bool ceil_mode=false,
     bool count_include_pad=true`,
  ),
  (given) => withTuples('AvgPool1d', 1, given),
) {
  override forward(input: Tensor): Tensor {
    const { kernel_size, stride, padding, ceil_mode, count_include_pad } = this;
    return F.avg_pool1d(input, kernel_size, stride, padding, ceil_mode, count_include_pad);
  }

  override extra_repr(): string {
    return showWindow(this);
  }
}

const averagePools = family.signature(
  'AvgPoolNd',
  `integer[1] kernel_size, integer[1]? stride=null, integer[1] padding=0, bool ceil_mode=false,
   bool count_include_pad=true, integer? divisor_override=null`,
);

abstract class AvgPoolNd extends Configured<Values<'AvgPoolNd'>> {
  private readonly _pool: typeof F.avg_pool2d;

  constructor(dims: Dims, pool: typeof F.avg_pool2d, args: unknown[]) {
    super(withStride(averagePools[dims].parse(args)));
    this._pool = pool;
  }

  override forward(input: Tensor): Tensor {
    const { kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override } = this;
    return this._pool(
      input,
      kernel_size,
      stride,
      padding,
      ceil_mode,
      count_include_pad,
      divisor_override,
    );
  }

  override extra_repr(): string {
    return showWindow(this);
  }
}

/** The mean of each window of `[N, C, H, W]`, or its sum over `divisor_override`. */
export class AvgPool2d extends AvgPoolNd {
  constructor(...args: Args<'AvgPoolNd'>) {
    super(2, F.avg_pool2d, args);
  }
}

/** The mean of each window of `[N, C, D, H, W]`, or its sum over `divisor_override`. */
export class AvgPool3d extends AvgPoolNd {
  constructor(...args: Args<'AvgPoolNd'>) {
    super(3, F.avg_pool3d, args);
  }
}

const powerPools = family.signature(
  'LPPoolNd',
  'number norm_type, integer[1] kernel_size, integer[1]? stride=null, bool ceil_mode=false',
);

abstract class LPPoolNd extends Configured<Values<'LPPoolNd'>> {
  private readonly _pool: typeof F.lp_pool1d;

  constructor(dims: Dims, pool: typeof F.lp_pool1d, args: unknown[]) {
    const { call, parse } = powerPools[dims];
    super(parse(args));
    if (this.norm_type === 0) throw new ValueError(`${call}(): norm_type must not be 0`);
    this._pool = pool;
  }

  override forward(input: Tensor): Tensor {
    return this._pool(input, this.norm_type, this.kernel_size, this.stride, this.ceil_mode);
  }
}

/** `sum(x ** p) ** (1 / p)` over each window of `[N, C, L]`, where `p` is `norm_type`. */
export class LPPool1d extends LPPoolNd {
  constructor(...args: Args<'LPPoolNd'>) {
    super(1, F.lp_pool1d, args);
  }
}

/** `sum(x ** p) ** (1 / p)` over each window of `[N, C, H, W]`, where `p` is `norm_type`. */
export class LPPool2d extends LPPoolNd {
  constructor(...args: Args<'LPPoolNd'>) {
    super(2, F.lp_pool2d, args);
  }
}

/** `sum(x ** p) ** (1 / p)` over each window of `[N, C, D, H, W]`, where `p` is `norm_type`. */
export class LPPool3d extends LPPoolNd {
  constructor(...args: Args<'LPPoolNd'>) {
    super(3, F.lp_pool3d, args);
  }
}
