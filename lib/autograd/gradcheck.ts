// Compares autograd's derivatives with finite differences.
import { float64 } from '../core/constants.js';
import { RuntimeError, ValueError, warn } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { describeValue } from '../core/kinds.js';
import { cat, eye, stack } from '../generated/functions.js';
import { type Args, signature } from '../ops/signature.js';
import { grad } from './engine.js';
import { enable_grad } from './modes.js';

const parse = signature(
  'gradcheck',
  '*, number eps=1e-6, number atol=1e-5, number rtol=0.001, bool raise_exception=true',
);

const flatten = (tensors: Tensor[]): Tensor => cat(tensors.map((tensor) => tensor.reshape(-1)));

/** One row for each element of `output`, and one column for each of `input`. */
function analyticalJacobian(output: Tensor, input: Tensor): Tensor {
  if (!output.requires_grad) return input.new_zeros(output.numel(), input.numel());
  const options = { retain_graph: true, materialize_grads: true };
  const rows = [...output].map((element) => grad(element, input, options)[0].reshape(-1));
  return stack(rows);
}

function numericalJacobian(evaluate: () => Tensor, input: Tensor, eps: number): Tensor {
  const { data } = input;
  const original = data.clone();
  const shifted = (step: Tensor): Tensor => {
    data.copy_(original.add(step.view(input.shape)));
    return evaluate().detach();
  };
  try {
    const steps = eye(input.numel(), { dtype: input.dtype, device: input.device }).mul(eps);
    const differences = [...steps].map((step) => shifted(step).sub(shifted(step.neg())));
    return stack(differences, 1).div(2 * eps);
  } finally {
    data.copy_(original);
  }
}

/**
 * Checks the gradient of `func` with respect to each input that requires one, against central
 * differences. It returns true or, without `raise_exception: false`, throws. Use small float64 inputs.
 *
 * @example autograd.gradcheck((x) => Cube.apply(x), [x])
 */
export function gradcheck<Inputs extends unknown[]>(
  func: (...inputs: Inputs) => unknown,
  inputs: readonly [...Inputs] | ([Tensor] extends Inputs ? Tensor : never),
  ...options: Args<'gradcheck'>
): boolean {
  const { eps, atol, rtol, raise_exception } = parse(options);
  if (typeof func !== 'function') {
    throw new TypeError(
      `gradcheck(): argument 'func' must be a function, not ${describeValue(func)}`,
    );
  }
  const args = (Array.isArray(inputs) ? inputs : [inputs]) as Inputs;
  const isChecked = (arg: unknown): arg is Tensor => is_tensor(arg) && arg.requires_grad;
  if (!args.some(isChecked)) throw new ValueError('gradcheck(): no input requires gradients');
  const evaluate = (): Tensor =>
    enable_grad(() => {
      const outputs = [func(...args)].flat().filter(is_tensor);
      return flatten(outputs.filter((output) => output.is_floating_point()));
    });

  for (const [index, input] of args.entries()) {
    if (!isChecked(input) || input.numel() === 0) continue;
    if (input.dtype !== float64) warn('gradcheck(): an input that is not float64 will likely fail');
    const analytical = enable_grad(() => analyticalJacobian(evaluate(), input));
    const numerical = numericalJacobian(evaluate, input, eps).to(input.dtype);
    if (analytical.allclose(numerical, rtol, atol)) continue;
    if (!raise_exception) return false;
    throw new RuntimeError(
      `gradcheck(): the Jacobian with respect to input ${index} is wrong.\nnumerical: ${numerical.toString()}\nanalytical: ${analytical.toString()}`,
    );
  }
  return true;
}
