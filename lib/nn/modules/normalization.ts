// The norms that treat each sample alone, and so act alike in training and evaluation.
import { ValueError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { type Args, signature, type Values } from '../../ops/signature.js';
import { checkPositive } from '../functional/checks.js';
import * as F from '../functional/normalization.js';
import type { Parameter } from '../parameter.js';
import { Configured, configured } from './configured.js';
import { asFloat, showSettings } from './settings.js';
import { addParameters, resetAffine } from './weights.js';

interface TrailingSettings<Eps> {
  normalized_shape: readonly number[];
  eps: Eps;
  elementwise_affine: boolean;
}

const parseLayerNorm = signature(
  'LayerNorm',
  `integer[1] normalized_shape, number eps=1e-5, bool elementwise_affine=true, bool bias=true,
   Device? device=null, ScalarType? dtype=null`,
);

/** Normalises over the last dimensions, whose sizes are `normalized_shape`, then scales and shifts. */
export class LayerNorm extends Configured<TrailingSettings<number>> {
  /** `null` unless `elementwise_affine`. */
  declare weight: Parameter;
  /** `null` unless both `elementwise_affine` and `bias`. */
  declare bias: Parameter;

  constructor(...args: Args<'LayerNorm'>) {
    const { normalized_shape, eps, elementwise_affine, bias, ...placement } = parseLayerNorm(args);
    super({ normalized_shape: [normalized_shape].flat(), eps, elementwise_affine });
    const weight = elementwise_affine && this.normalized_shape;
    addParameters(this, { weight, bias: bias && weight }, placement);
    this.reset_parameters();
  }

  /** Sets the scale to 1 and the shift to 0. */
  reset_parameters(): void {
    resetAffine(this);
  }

  override forward(input: Tensor): Tensor {
    return F.layer_norm(input, this.normalized_shape, this.weight, this.bias, this.eps);
  }

  override extra_repr(): string {
    const { normalized_shape, eps, elementwise_affine, bias } = this;
    return showSettings(
      { eps: asFloat(eps), elementwise_affine, bias: bias !== null },
      normalized_shape,
    );
  }
}

const parseRMSNorm = signature(
  'RMSNorm',
  `integer[1] normalized_shape, number? eps=null, bool elementwise_affine=true, Device? device=null,
   ScalarType? dtype=null`,
);

/** Divides by the root mean square over the last dimensions, then scales. */
export class RMSNorm extends Configured<TrailingSettings<number | null>> {
  /** `null` unless `elementwise_affine`. */
  declare weight: Parameter;

  constructor(...args: Args<'RMSNorm'>) {
    const { normalized_shape, eps, elementwise_affine, ...placement } = parseRMSNorm(args);
    super({ normalized_shape: [normalized_shape].flat(), eps, elementwise_affine });
    addParameters(this, { weight: elementwise_affine && this.normalized_shape }, placement);
    this.reset_parameters();
  }

  /** Sets the scale to 1. */
  reset_parameters(): void {
    resetAffine(this);
  }

  override forward(input: Tensor): Tensor {
    return F.rms_norm(input, this.normalized_shape, this.weight, this.eps);
  }

  override extra_repr(): string {
    const { normalized_shape, eps, elementwise_affine } = this;
    return showSettings({ eps: asFloat(eps), elementwise_affine }, normalized_shape);
  }
}

const parseGroupNorm = signature(
  'GroupNorm',
  `integer num_groups, integer num_channels, number eps=1e-5, bool affine=true, Device? device=null,
   ScalarType? dtype=null, *, bool bias=true`,
);

/** Normalises each sample of `[N, C, ...]` within groups of channels, then scales and shifts. */
export class GroupNorm extends Configured<Omit<Values<'GroupNorm'>, 'bias' | 'device' | 'dtype'>> {
  /** `null` unless `affine`. */
  declare weight: Parameter;
  /** `null` unless both `affine` and `bias`. */
  declare bias: Parameter;

  constructor(...args: Args<'GroupNorm'>) {
    const { bias, device, dtype, ...settings } = parseGroupNorm(args);
    super(settings);
    const { num_groups, num_channels, affine } = settings;
    checkPositive('GroupNorm', { num_groups });
    if (num_channels % num_groups !== 0) {
      throw new ValueError(
        `GroupNorm(): num_groups (${num_groups}) must divide num_channels (${num_channels})`,
      );
    }
    const weight = affine && [num_channels];
    addParameters(this, { weight, bias: bias && weight }, { device, dtype });
    this.reset_parameters();
  }

  /** Sets the scale to 1 and the shift to 0. */
  reset_parameters(): void {
    resetAffine(this);
  }

  override forward(input: Tensor): Tensor {
    return F.group_norm(input, this.num_groups, this.weight, this.bias, this.eps);
  }

  override extra_repr(): string {
    const { num_groups, num_channels, eps, affine, bias } = this;
    return showSettings(
      { eps: asFloat(eps), affine, bias: bias !== null },
      num_groups,
      num_channels,
    );
  }
}

/** `x / (k + alpha * m) ** beta`, where `m` is the mean square of `size` neighbouring channels. */
export class LocalResponseNorm extends configured(
  signature('LocalResponseNorm', 'integer size, number alpha=0.0001, number beta=0.75, number k=1'),
) {
  override forward(input: Tensor): Tensor {
    return F.local_response_norm(input, this.size, this.alpha, this.beta, this.k);
  }

  override extra_repr(): string {
    return showSettings(
      { alpha: asFloat(this.alpha), beta: asFloat(this.beta), k: asFloat(this.k) },
      this.size,
    );
  }
}
