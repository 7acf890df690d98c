// Moves a module's tensors to another device or dtype.
import { no_grad } from '../autograd/modes.js';
import { native } from '../core/dispatch.js';
import type { Tensor } from '../core/handles.js';
import { parseDestination, type ToArgs } from '../ops/conversion.js';
import type { Module } from './module.js';
import { Parameter } from './parameter.js';
import { replaceTensors, slotsOf } from './tree.js';

const canSetData = native<(self: Tensor, data: Tensor) => boolean>('typetorch::can_set_data', 'to');

/** Keeps the parameter's identity, which optimizers hold, wherever libtorch allows. */
function moveParameter(parameter: Parameter, convert: (tensor: Tensor) => Tensor): Parameter {
  const { grad } = parameter;
  const data = convert(parameter);
  if (data === parameter) return parameter;
  const moved = canSetData(parameter, data)
    ? Object.assign(parameter, { data })
    : new Parameter(data, parameter.requires_grad);
  moved.grad = grad && convert(grad);
  return moved;
}

export function moveModule(module: Module, args: ToArgs): void {
  const { dtype, device, non_blocking, memory_format } = parseDestination(args);
  if (dtype && !dtype.is_floating_point) {
    throw new TypeError(`to(): a module takes a floating point dtype, not ${dtype.toString()}`);
  }
  const convert = (tensor: Tensor): Tensor =>
    tensor.to(device, tensor.is_floating_point() ? dtype : null, non_blocking, {
      memory_format: [4, 5].includes(tensor.dim()) ? memory_format : null,
    });
  const slots = slotsOf(module);
  const moved = new Map<Tensor, Tensor>();
  no_grad(() => {
    for (const tensor of new Set(slots.map((slot) => slot.tensor))) {
      moved.set(
        tensor,
        tensor instanceof Parameter ? moveParameter(tensor, convert) : convert(tensor),
      );
    }
  });
  replaceTensors(slots, moved);
}
