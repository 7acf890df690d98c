import type { Tensor } from '../../core/handles.js';
import { flatten, unflatten } from '../../generated/functions.js';
import { signature } from '../../ops/signature.js';
import * as F from '../functional/rearrange.js';
import { configured } from './configured.js';

/** Joins the dimensions from `start_dim` to `end_dim`; by default all but the batch. */
export class Flatten extends configured(
  signature('Flatten', 'integer start_dim=1, integer end_dim=-1'),
) {
  override forward(input: Tensor): Tensor {
    return flatten(input, this.start_dim, this.end_dim);
  }
}

/** Splits the dimension `dim` into several, one of whose sizes may be -1. */
export class Unflatten extends configured(
  signature('Unflatten', 'integer dim, integer[] unflattened_size'),
) {
  override forward(input: Tensor): Tensor {
    return unflatten(input, this.dim, this.unflattened_size);
  }
}

/** Trades channels for resolution: `[..., C * r * r, H, W]` becomes `[..., C, H * r, W * r]`. */
export class PixelShuffle extends configured(signature('PixelShuffle', 'integer upscale_factor')) {
  override forward(input: Tensor): Tensor {
    return F.pixel_shuffle(input, this.upscale_factor);
  }
}

/** The inverse of `PixelShuffle`. */
export class PixelUnshuffle extends configured(
  signature('PixelUnshuffle', 'integer downscale_factor'),
) {
  override forward(input: Tensor): Tensor {
    return F.pixel_unshuffle(input, this.downscale_factor);
  }
}

/** Splits the channels of `[N, C, ...]` into groups, and interleaves the groups. */
export class ChannelShuffle extends configured(signature('ChannelShuffle', 'integer groups')) {
  override forward(input: Tensor): Tensor {
    return F.channel_shuffle(input, this.groups);
  }
}

/** The sliding blocks of `[N, C, H, W]`, as the columns of `[N, C * kH * kW, blocks]`. */
export class Unfold extends configured(
  signature(
    'Unfold',
    'integer[1] kernel_size, integer[1] dilation=1, integer[1] padding=0, integer[1] stride=1',
  ),
) {
  override forward(input: Tensor): Tensor {
    return F.unfold(input, this.kernel_size, this.dilation, this.padding, this.stride);
  }
}

/** Adds the columns that `Unfold` gives back into an image of `output_size`. */
export class Fold extends configured(
  signature(
    'Fold',
    'integer[1] output_size, integer[1] kernel_size, integer[1] dilation=1, integer[1] padding=0, integer[1] stride=1',
  ),
) {
  override forward(input: Tensor): Tensor {
    return F.fold(
      input,
      this.output_size,
      this.kernel_size,
      this.dilation,
      this.padding,
      this.stride,
    );
  }
}
