import { signature } from '../../ops/signature.js';
import { direct } from './aten.js';

/** The `p`-norm of `x1 - x2 + eps` along the last dimension. */
export const pairwise_distance = direct(
  'pairwise_distance',
  signature(
    'pairwise_distance',
    'Tensor x1, Tensor x2, number p=2, number eps=1e-6, bool keepdim=false',
  ),
);

/** The cosine of the angle between vectors along `dim`. A norm below `eps` counts as `eps`. */
export const cosine_similarity = direct(
  'cosine_similarity',
  signature('cosine_similarity', 'Tensor x1, Tensor x2, int dim=1, number eps=1e-8'),
);

/** The `p`-norm distance of every pair of rows, in the order (0, 1), (0, 2), ... (1, 2), ... */
export const pdist = direct('pdist', signature('pdist', 'Tensor input, number p=2'));
