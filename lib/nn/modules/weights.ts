// The `weight` and `bias` that most layers with parameters have.
import type { DType } from '../../core/constants.js';
import type { DeviceLike } from '../../core/device.js';
import { empty } from '../../generated/functions.js';
import { product } from '../functional/family.js';
import { kaiming_uniform_, ones_, uniform_, zeros_ } from '../init.js';
import type { Module } from '../module.js';
import { Parameter } from '../parameter.js';

export interface Placement {
  device: DeviceLike | null;
  dtype: DType | null;
}

interface Weights {
  weight: Parameter;
  bias: Parameter | null;
}

/** Registers an uninitialised parameter of each shape, and `null` where the shape is false. */
export function addParameters(
  module: Module,
  shapes: Record<string, readonly number[] | false>,
  { device, dtype }: Placement,
): void {
  for (const [name, shape] of Object.entries(shapes)) {
    module.register_parameter(name, shape ? new Parameter(empty(shape, { device, dtype })) : null);
  }
}

/** Draws both uniformly within ±1/√fan_in. */
export function drawWeights({ weight, bias }: Weights): void {
  // A channels-last weight gets the numbers that a contiguous one would.
  const target = weight.detach();
  target.copy_(kaiming_uniform_(target.contiguous(), Math.sqrt(5)));
  const fanIn = product(weight.shape.slice(1));
  const bound = fanIn > 0 ? 1 / Math.sqrt(fanIn) : 0;
  if (bias) uniform_(bias, -bound, bound);
}

/** Makes a norm's scale and shift leave its output as it is. */
export function resetAffine({ weight, bias }: Partial<Weights>): void {
  if (weight) ones_(weight);
  if (bias) zeros_(bias);
}
