// Functions that move or repeat values.
import { signature } from '../../ops/signature.js';
import { direct } from './aten.js';

/**
 * Pads by `[before, after]` pairs, the first pair for the last dimension. A negative amount crops.
 *
 * @example F.pad(image, [left, right, top, bottom], 'reflect')
 */
export const pad = direct(
  'pad',
  signature(
    'pad',
    "Tensor input, int[] pad, constant|reflect|replicate|circular mode='constant', float? value=null",
  ),
);

/** Trades channels for resolution: `[..., C * r * r, H, W]` becomes `[..., C, H * r, W * r]`. */
export const pixel_shuffle = direct(
  'pixel_shuffle',
  signature('pixel_shuffle', 'Tensor input, integer upscale_factor'),
);

/** The inverse of `pixel_shuffle`. */
export const pixel_unshuffle = direct(
  'pixel_unshuffle',
  signature('pixel_unshuffle', 'Tensor input, integer downscale_factor'),
);

/** Splits the channels of `[N, C, ...]` into groups, and interleaves the groups. */
export const channel_shuffle = direct(
  'channel_shuffle',
  signature('channel_shuffle', 'Tensor input, integer groups'),
);

/** `channel_shuffle`, under the name of its kernel. */
export const native_channel_shuffle = direct(
  'native_channel_shuffle',
  signature('native_channel_shuffle', 'Tensor input, integer groups'),
  'channel_shuffle',
);

/** The sliding blocks of `[N, C, H, W]`, as the columns of `[N, C * kH * kW, blocks]`. */
export const unfold = direct(
  'unfold',
  signature(
    'unfold',
    'Tensor input, integer[1] kernel_size, integer[1] dilation=1, integer[1] padding=0, integer[1] stride=1',
  ),
  'im2col',
);

/** Adds the columns that `unfold` gives back into an image of `output_size`. */
export const fold = direct(
  'fold',
  signature(
    'fold',
    `Tensor input, integer[1] output_size, integer[1] kernel_size, integer[1] dilation=1,
     integer[1] padding=0, integer[1] stride=1`,
  ),
  'col2im',
);
