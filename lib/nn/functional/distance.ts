import type { Tensor } from '../../core/handles.js';
import { type Args, signature } from '../../ops/signature.js';
import { aten, direct } from './aten.js';
import { checkDims } from './checks.js';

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

const atenPdist = aten('pdist');
const parsePdist = signature('pdist', 'Tensor input, number p=2');

/** The `p`-norm distance of every pair of rows, in the order (0, 1), (0, 2), ... (1, 2), ... */
export function pdist(...args: Args<'pdist'>): Tensor {
  const { input, p } = parsePdist(args);
  const [rows] = checkDims('pdist', 'input', input, 2, 2);
  // The backward kernel crashes without rows. The sum is as empty, and keeps the graph.
  return rows === 0 ? input.sum(1) : atenPdist(input, p);
}
