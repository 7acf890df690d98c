import type { Tensor } from '../../core/handles.js';
import { type Args, signature } from '../../ops/signature.js';
import { interpolate } from '../functional/resampling.js';
import { configured } from './configured.js';
import { asFloat, showSettings } from './settings.js';

/** Resizes the 1 to 3 spatial dimensions of `[N, C, ...]`, to `size` or by `scale_factor`. */
export class Upsample extends configured(
  signature(
    'Upsample',
    `integer[1]? size=null, number[1]? scale_factor=null,
     nearest|nearest-exact|area|linear|bilinear|bicubic|trilinear mode='nearest',
     bool? align_corners=null, bool? recompute_scale_factor=null`,
  ),
) {
  override forward(input: Tensor): Tensor {
    const { size, scale_factor, mode, align_corners, recompute_scale_factor } = this;
    return interpolate(input, size, scale_factor, mode, align_corners, recompute_scale_factor);
  }

  override extra_repr(): string {
    const { size, scale_factor: factor } = this;
    const mode = `'${this.mode}'`;
    if (factor === null) return showSettings({ size, mode });
    const scale_factor = typeof factor === 'number' ? asFloat(factor) : factor.map(asFloat);
    return showSettings({ scale_factor, mode });
  }
}

const parseNearest = signature(
  'UpsamplingNearest2d',
  'integer[1]? size=null, number[1]? scale_factor=null',
);

/** `Upsample` in mode `'nearest'`. */
export class UpsamplingNearest2d extends Upsample {
  constructor(...args: Args<'UpsamplingNearest2d'>) {
    super(parseNearest(args));
  }
}

const parseBilinear = signature(
  'UpsamplingBilinear2d',
  'integer[1]? size=null, number[1]? scale_factor=null',
);

/** `Upsample` in mode `'bilinear'`, with aligned corners. */
export class UpsamplingBilinear2d extends Upsample {
  constructor(...args: Args<'UpsamplingBilinear2d'>) {
    super({ ...parseBilinear(args), mode: 'bilinear', align_corners: true });
  }
}
