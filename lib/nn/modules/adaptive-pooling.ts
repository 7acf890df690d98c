// Pooling to an output of a given size.
import { ValueError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import type { Args, Values } from '../../ops/signature.js';
import * as F from '../functional/adaptive-pooling.js';
import { checkFlag, checkPositive } from '../functional/checks.js';
import { type Dims, family } from '../functional/family.js';
import type { IndexFlag, Pooled } from '../functional/indices.js';
import { Configured } from './configured.js';
import { showSettings } from './settings.js';

const averagePools = family.signature('AdaptiveAvgPoolNd', 'integer?[1] output_size');

abstract class AdaptiveAvgPoolNd extends Configured<Values<'AdaptiveAvgPoolNd'>> {
  private readonly _pool: typeof F.adaptive_avg_pool1d;

  constructor(dims: Dims, pool: typeof F.adaptive_avg_pool1d, args: unknown[]) {
    super(averagePools[dims].parse(args));
    this._pool = pool;
  }

  override forward(input: Tensor): Tensor {
    return this._pool(input, this.output_size);
  }
}

/** Averages `[N, C, L]` down to `output_size`, in which `null` keeps the input's size. */
export class AdaptiveAvgPool1d extends AdaptiveAvgPoolNd {
  constructor(...args: Args<'AdaptiveAvgPoolNd'>) {
    super(1, F.adaptive_avg_pool1d, args);
  }
}

/** Averages `[N, C, H, W]` down to `output_size`, in which `null` keeps the input's size. */
export class AdaptiveAvgPool2d extends AdaptiveAvgPoolNd {
  constructor(...args: Args<'AdaptiveAvgPoolNd'>) {
    super(2, F.adaptive_avg_pool2d, args);
  }
}

/** Averages `[N, C, D, H, W]` down to `output_size`, in which `null` keeps the input's size. */
export class AdaptiveAvgPool3d extends AdaptiveAvgPoolNd {
  constructor(...args: Args<'AdaptiveAvgPoolNd'>) {
    super(3, F.adaptive_avg_pool3d, args);
  }
}

const maxPools = family.signature(
  'AdaptiveMaxPoolNd',
  'integer?[1] output_size, custom return_indices=false',
);

abstract class AdaptiveMaxPoolNd<Indices extends boolean> extends Configured<
  Values<'AdaptiveMaxPoolNd', IndexFlag>
> {
  private readonly _pool: typeof F.adaptive_max_pool1d;

  constructor(dims: Dims, pool: typeof F.adaptive_max_pool1d, args: unknown[]) {
    const { call, parse } = maxPools[dims];
    super(parse<IndexFlag>(args));
    checkFlag(call, 'return_indices', this.return_indices);
    this._pool = pool;
  }

  override forward(input: Tensor): Pooled<Indices> {
    return this._pool(input, this.output_size, this.return_indices) as Pooled<Indices>;
  }

  override extra_repr(): string {
    return showSettings({ output_size: this.output_size });
  }
}

/** Max pooling of `[N, C, L]` to `output_size`, in which `null` keeps the input's size. */
export class AdaptiveMaxPool1d<Indices extends boolean = false> extends AdaptiveMaxPoolNd<Indices> {
  constructor(...args: Args<'AdaptiveMaxPoolNd', IndexFlag<Indices>>) {
    super(1, F.adaptive_max_pool1d, args);
  }
}

/** Max pooling of `[N, C, H, W]` to `output_size`, in which `null` keeps the input's size. */
export class AdaptiveMaxPool2d<Indices extends boolean = false> extends AdaptiveMaxPoolNd<Indices> {
  constructor(...args: Args<'AdaptiveMaxPoolNd', IndexFlag<Indices>>) {
    super(2, F.adaptive_max_pool2d, args);
  }
}

/** Max pooling of `[N, C, D, H, W]` to `output_size`, in which `null` keeps the input's size. */
export class AdaptiveMaxPool3d<Indices extends boolean = false> extends AdaptiveMaxPoolNd<Indices> {
  constructor(...args: Args<'AdaptiveMaxPoolNd', IndexFlag<Indices>>) {
    super(3, F.adaptive_max_pool3d, args);
  }
}

const fractionalPools = family.signature(
  'FractionalMaxPoolNd',
  `integer[1] kernel_size, integer[1]? output_size=null, number[1]? output_ratio=null,
   custom return_indices=false, Tensor? _random_samples=null`,
);

abstract class FractionalMaxPoolNd<Indices extends boolean> extends Configured<
  Values<'FractionalMaxPoolNd', IndexFlag>
> {
  private readonly _pool: typeof F.fractional_max_pool2d;

  constructor(dims: Dims, pool: typeof F.fractional_max_pool2d, args: unknown[]) {
    const { call, parse } = fractionalPools[dims];
    super(parse<IndexFlag>(args));
    const { kernel_size, output_size, output_ratio, return_indices } = this;
    checkFlag(call, 'return_indices', return_indices);
    checkPositive(call, { kernel_size });
    if ((output_size === null) === (output_ratio === null)) {
      throw new ValueError(`${call}(): it needs exactly one of output_size and output_ratio`);
    }
    if (![output_ratio ?? []].flat().every((ratio) => ratio > 0 && ratio < 1)) {
      throw new ValueError(`${call}(): output_ratio must be above 0 and below 1`);
    }
    this._pool = pool;
  }

  override forward(input: Tensor): Pooled<Indices> {
    const { kernel_size, output_size, output_ratio, return_indices, _random_samples } = this;
    return this._pool(
      input,
      kernel_size,
      output_size,
      output_ratio,
      return_indices,
      _random_samples,
    ) as Pooled<Indices>;
  }

  override extra_repr(): string {
    return '';
  }
}

/** Max pooling of `[N, C, H, W]` with random steps, to `output_size` or by `output_ratio`. */
export class FractionalMaxPool2d<
  Indices extends boolean = false,
> extends FractionalMaxPoolNd<Indices> {
  constructor(...args: Args<'FractionalMaxPoolNd', IndexFlag<Indices>>) {
    super(2, F.fractional_max_pool2d, args);
  }
}

/** Max pooling of `[N, C, D, H, W]` with random steps, to `output_size` or by `output_ratio`. */
export class FractionalMaxPool3d<
  Indices extends boolean = false,
> extends FractionalMaxPoolNd<Indices> {
  constructor(...args: Args<'FractionalMaxPoolNd', IndexFlag<Indices>>) {
    super(3, F.fractional_max_pool3d, args);
  }
}
