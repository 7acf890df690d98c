import type { Tensor } from '../../core/handles.js';
import { signature } from '../../ops/signature.js';
import * as F from '../functional/distance.js';
import { configured } from './configured.js';

/** The cosine of the angle between vectors along `dim`. A norm below `eps` counts as `eps`. */
export class CosineSimilarity extends configured(
  signature('CosineSimilarity', 'integer dim=1, number eps=1e-8'),
) {
  override forward(x1: Tensor, x2: Tensor): Tensor {
    return F.cosine_similarity(x1, x2, this.dim, this.eps);
  }

  override extra_repr(): string {
    return '';
  }
}

/** The `p`-norm of `x1 - x2 + eps` along the last dimension. The field `norm` holds `p`. */
export class PairwiseDistance extends configured(
  signature('PairwiseDistance', 'number p=2, number eps=1e-6, bool keepdim=false'),
  ({ p, ...rest }) => ({ norm: p, ...rest }),
) {
  override forward(x1: Tensor, x2: Tensor): Tensor {
    return F.pairwise_distance(x1, x2, this.norm, this.eps, this.keepdim);
  }

  override extra_repr(): string {
    return '';
  }
}
