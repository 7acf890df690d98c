import type { Tensor } from '../../core/handles.js';
import { type Args, signature } from '../../ops/signature.js';
import { aten, direct } from './aten.js';

const atenLinear = aten('linear');
const parseLinear = signature('linear', 'Tensor input, Tensor weight, Tensor? bias=null');

/** `input weightᵀ + bias`, for a weight of shape `[out_features, in_features]`. */
export function linear(...args: Args<'linear'>): Tensor {
  const { input, weight, bias } = parseLinear(args);
  return atenLinear(input, weight, bias);
}

/** `input1ᵀ weight[k] input2 + bias[k]` for each output `k`. */
export const bilinear = direct(
  'bilinear',
  signature('bilinear', 'Tensor input1, Tensor input2, Tensor weight, Tensor? bias=null'),
);
