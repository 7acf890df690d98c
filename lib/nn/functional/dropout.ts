import { ValueError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { type Args, signature } from '../../ops/signature.js';
import { maybeInPlace } from './aten.js';

export function checkProbability(call: string, p: number): void {
  if (!(p >= 0 && p <= 1))
    throw new ValueError(`${call}(): the probability p must be between 0 and 1, not ${p}`);
}

const atenDropout = maybeInPlace('dropout');
const parseDropout = signature(
  'dropout',
  'Tensor input, number p=0.5, bool training=true, bool inplace=false',
);

/** If `training`, zeroes each element with probability `p` and divides the rest by `1 - p`. */
export function dropout(...args: Args<'dropout'>): Tensor {
  const { input, p, training, inplace } = parseDropout(args);
  checkProbability('dropout', p);
  return atenDropout(inplace, input, p, training);
}
