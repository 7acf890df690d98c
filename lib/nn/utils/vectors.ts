// All of a network's parameters as one vector.
import { ValueError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { cat } from '../../generated/functions.js';
import { signature } from '../../ops/signature.js';
import { tensorList } from './tensor-list.js';

/** The parameters' elements, one after another. */
export function parameters_to_vector(parameters: Iterable<Tensor>): Tensor {
  return cat(tensorList('parameters_to_vector', parameters).map((item) => item.reshape(-1)));
}

const parseVector = signature('vector_to_parameters', 'Tensor vec');

/** Makes each parameter's data a view of its part of `vec`. */
export function vector_to_parameters(vec: Tensor, parameters: Iterable<Tensor>): void {
  parseVector([vec, {}]);
  const items = tensorList('vector_to_parameters', parameters);
  const sizes = items.map((item) => item.numel());
  const total = sizes.reduce((sum, size) => sum + size, 0);
  if (vec.dim() !== 1 || vec.numel() < total) {
    throw new ValueError(
      `vector_to_parameters(): expected a vector of ${total} elements, not shape [${vec.shape.join(', ')}]`,
    );
  }
  const parts = vec.detach().narrow(0, 0, total).split_with_sizes(sizes);
  items.forEach((item, index) => (item.data = parts[index].view_as(item)));
}
