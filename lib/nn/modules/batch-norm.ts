// The norms that work channel by channel, and can keep running statistics.
import { int64 } from '../../core/constants.js';
import { ValueError, warn } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { ones, zeros } from '../../generated/functions.js';
import type { Args, Values } from '../../ops/signature.js';
import { checkDims } from '../functional/checks.js';
import { type Dims, family } from '../functional/family.js';
import { batch_norm, instance_norm } from '../functional/normalization.js';
import type { Parameter } from '../parameter.js';
import { Configured } from './configured.js';
import { asFloat, showSettings } from './settings.js';
import { addParameters, resetAffine } from './weights.js';

type Given = Values<'BatchNormNd'>;

abstract class ChannelNorm extends Configured<Omit<Given, 'bias' | 'device' | 'dtype'>> {
  /** The scale of each channel; `null` unless `affine`. */
  declare weight: Parameter;
  /** The shift of each channel; `null` unless both `affine` and `bias`. */
  declare bias: Parameter;
  /** `null` unless `track_running_stats`, as are the next two. */
  declare running_mean: Tensor;
  declare running_var: Tensor;
  declare num_batches_tracked: Tensor;

  constructor({ bias, device, dtype, ...settings }: Given) {
    super(settings);
    const { num_features, affine, track_running_stats: tracks } = settings;
    const [shape, placement] = [[num_features], { device, dtype }];
    addParameters(this, { weight: affine && shape, bias: affine && bias && shape }, placement);
    this.register_buffer('running_mean', tracks ? zeros(shape, placement) : null);
    this.register_buffer('running_var', tracks ? ones(shape, placement) : null);
    this.register_buffer(
      'num_batches_tracked',
      tracks ? zeros([], { device, dtype: int64 }) : null,
    );
    this.reset_parameters();
  }

  /** Forgets the batches seen so far. */
  reset_running_stats(): void {
    if (!this.track_running_stats) return;
    this.running_mean.zero_();
    this.running_var.fill_(1);
    this.num_batches_tracked.zero_();
  }

  /** Resets the running statistics, and sets the scale to 1 and the shift to 0. */
  reset_parameters(): void {
    this.reset_running_stats();
    resetAffine(this);
  }

  override extra_repr(): string {
    const settings = {
      eps: asFloat(this.eps),
      momentum: asFloat(this.momentum),
      affine: this.affine,
      bias: this.bias !== null,
      track_running_stats: this.track_running_stats,
    };
    return showSettings(settings, this.num_features);
  }
}

const batchNorms = family.signature(
  'BatchNormNd',
  `integer num_features, number eps=1e-5, number? momentum=0.1, bool affine=true,
   bool track_running_stats=true, Device? device=null, ScalarType? dtype=null, *, bool bias=true`,
);

abstract class BatchNormNd extends ChannelNorm {
  private readonly _dims: Dims;

  constructor(dims: Dims, args: unknown[]) {
    super(batchNorms[dims].parse(args));
    this._dims = dims;
  }

  override forward(input: Tensor): Tensor {
    const { training, track_running_stats, num_batches_tracked, weight, bias, eps } = this;
    const dims = this._dims;
    checkDims(this.constructor.name, 'input', input, dims === 1 ? 2 : dims + 2, dims + 2);
    const counts = training && track_running_stats && num_batches_tracked !== null;
    // Without a momentum, every batch so far weighs the same.
    const momentum = this.momentum ?? (counts ? 1 / (num_batches_tracked.item() + 1) : 0);
    const [mean, variance] =
      training && !track_running_stats ? [null, null] : [this.running_mean, this.running_var];
    const usesBatch = training || (!mean && !variance);
    const output = batch_norm(input, mean, variance, weight, bias, usesBatch, momentum, eps);
    if (counts) num_batches_tracked.add_(1);
    return output;
  }
}

/** Normalises each channel of `[N, C]` or `[N, C, L]` over the batch; after `eval()`, by running statistics. */
export class BatchNorm1d extends BatchNormNd {
  constructor(...args: Args<'BatchNormNd'>) {
    super(1, args);
  }
}

/** Normalises each channel of `[N, C, H, W]` over the batch; after `eval()`, by running statistics. */
export class BatchNorm2d extends BatchNormNd {
  constructor(...args: Args<'BatchNormNd'>) {
    super(2, args);
  }
}

/** Normalises each channel of `[N, C, D, H, W]` over the batch; after `eval()`, by running statistics. */
export class BatchNorm3d extends BatchNormNd {
  constructor(...args: Args<'BatchNormNd'>) {
    super(3, args);
  }
}

const instanceNorms = family.signature(
  'InstanceNormNd',
  `integer num_features, number eps=1e-5, number? momentum=0.1, bool affine=false,
   bool track_running_stats=false, Device? device=null, ScalarType? dtype=null, *, bool bias=true`,
);

abstract class InstanceNormNd extends ChannelNorm {
  private readonly _dims: Dims;

  constructor(dims: Dims, args: unknown[]) {
    super(instanceNorms[dims].parse(args));
    this._dims = dims;
  }

  override forward(input: Tensor): Tensor {
    const [call, dims] = [this.constructor.name, this._dims];
    const shape = checkDims(call, 'input', input, dims + 1, dims + 2);
    const channels = shape.at(-dims - 1);
    if (channels !== this.num_features) {
      const message = `${call}(): the input has ${channels} channels, but num_features is ${this.num_features}`;
      if (this.affine) throw new ValueError(message);
      warn(message);
    }
    return shape.length === dims + 2
      ? this._normalize(input)
      : this._normalize(input.unsqueeze(0)).squeeze(0);
  }

  private _normalize(batch: Tensor): Tensor {
    const { running_mean, running_var, weight, bias, momentum, eps } = this;
    const usesInput = this.training || !this.track_running_stats;
    return instance_norm(
      batch,
      running_mean,
      running_var,
      weight,
      bias,
      usesInput,
      momentum ?? 0,
      eps,
    );
  }
}

/** Normalises each channel of each sample of `[N, C, L]` over its positions. */
export class InstanceNorm1d extends InstanceNormNd {
  constructor(...args: Args<'InstanceNormNd'>) {
    super(1, args);
  }
}

/** Normalises each channel of each sample of `[N, C, H, W]` over its positions. */
export class InstanceNorm2d extends InstanceNormNd {
  constructor(...args: Args<'InstanceNormNd'>) {
    super(2, args);
  }
}

/** Normalises each channel of each sample of `[N, C, D, H, W]` over its positions. */
export class InstanceNorm3d extends InstanceNormNd {
  constructor(...args: Args<'InstanceNormNd'>) {
    super(3, args);
  }
}
