import type { Tensor } from '../../core/handles.js';
import { signature } from '../../ops/signature.js';
import { checkDims } from '../functional/checks.js';
import * as F from '../functional/softmax.js';
import { configured } from './configured.js';

/** `exp(x) / sum(exp(x))` along `dim`. */
export class Softmax extends configured(signature('Softmax', 'integer? dim=null')) {
  override forward(input: Tensor): Tensor {
    return F.softmax(input, this.dim);
  }
}

/** The logarithm of `Softmax`, computed stably. */
export class LogSoftmax extends configured(signature('LogSoftmax', 'integer? dim=null')) {
  override forward(input: Tensor): Tensor {
    return F.log_softmax(input, this.dim);
  }
}

/** `Softmax` of `-x`. */
export class Softmin extends configured(signature('Softmin', 'integer? dim=null')) {
  override forward(input: Tensor): Tensor {
    return F.softmin(input, this.dim);
  }
}

/** `Softmax` over the channels of `[N, C, H, W]` or `[C, H, W]`. */
export class Softmax2d extends configured(signature('Softmax2d', '')) {
  override forward(input: Tensor): Tensor {
    checkDims('Softmax2d', 'input', input, 3, 4);
    return F.softmax(input, -3);
  }
}
