import { no_grad } from '../autograd/modes.js';
import { float16, float32 } from '../core/constants.js';
import { native } from '../core/dispatch.js';
import { ValueError } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import { zeros } from '../generated/functions.js';

const checkAndMultiply = native<(grads: Tensor[], overflowed: Tensor, factor: Tensor) => void>(
  'aten::_amp_foreach_non_finite_check_and_unscale_',
  'unscale_',
);

/** The gradients in lists of one device and one dtype, which is what the kernel takes. */
function listsOfGrads(parameters: readonly Tensor[]): Tensor[][] {
  const lists = new Map<string, Tensor[]>();
  for (const { grad } of parameters) {
    if (!grad) continue;
    const { device, dtype } = grad;
    if (dtype === float16) {
      throw new ValueError(
        'unscale_(): float16 gradients would underflow; keep the parameters in float32, and let autocast do the casting',
      );
    }
    const key = `${device.toString()} ${dtype.toString()}`;
    if (!lists.get(key)?.push(grad)) lists.set(key, [grad]);
  }
  return [...lists.values()];
}

/**
 * Divides the gradients by `scale`. Returns a scalar on its device that is above 0 if any of them
 * is infinite or NaN, or `null` if there are none.
 */
export function unscaleGrads(parameters: readonly Tensor[], scale: Tensor): Tensor | null {
  const lists = listsOfGrads(parameters);
  if (lists.length === 0) return null;
  return no_grad(() => {
    const factor = scale.double().reciprocal().float();
    const flags = lists.map((grads) => {
      const { device } = grads[0];
      const overflowed = zeros([], { dtype: float32, device });
      checkAndMultiply(grads, overflowed, factor.to(device));
      return overflowed.to(scale.device);
    });
    return flags.reduce((sum, flag) => sum.add(flag));
  });
}
