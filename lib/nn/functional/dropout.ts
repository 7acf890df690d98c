import { warn } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { type Args, type ParserOf, signature, type Values } from '../../ops/signature.js';
import { maybeInPlace, named } from './aten.js';
import { checkDims, checkProbability } from './checks.js';
import { type Dims, family } from './family.js';

type Dropout = (...args: Args<'dropout'>) => Tensor;

function plainDropout(call: string, parse: ParserOf<Args<'dropout'>, Values<'dropout'>>): Dropout {
  const operator = maybeInPlace(call);
  return named(call, (...args) => {
    const { input, p, training, inplace } = parse(args) as Values<'dropout'>;
    checkProbability(call, p);
    return operator(inplace, input, p, training);
  });
}

/** If `training`, zeroes each element with probability `p` and divides the rest by `1 - p`. */
export const dropout = plainDropout(
  'dropout',
  signature('dropout', 'Tensor input, number p=0.5, bool training=true, bool inplace=false'),
);

/** The dropout that goes with `selu`: it keeps mean 0 and variance 1. */
export const alpha_dropout = plainDropout(
  'alpha_dropout',
  signature('alpha_dropout', 'Tensor input, number p=0.5, bool training=false, bool inplace=false'),
);

/** `alpha_dropout` of whole channels. */
export const feature_alpha_dropout = plainDropout(
  'feature_alpha_dropout',
  signature(
    'feature_alpha_dropout',
    'Tensor input, number p=0.5, bool training=false, bool inplace=false',
  ),
);

const channelDropouts = family.signature(
  'dropoutNd',
  'Tensor input, number p=0.5, bool training=true, bool inplace=false',
);

function channelDropout(dims: Dims): Dropout {
  const { call, parse } = channelDropouts[dims];
  const operator = maybeInPlace('feature_dropout', call);
  return named(call, (...args) => {
    const { input, p, training, inplace } = parse(args);
    checkProbability(call, p);
    if (dims === 1) checkDims(call, 'input', input, 2, 3);
    const extra = input.dim() - dims;
    if (extra !== 2 && (extra !== 1 || dims === 2)) {
      warn(
        `${call}(): an input of ${input.dim()} dimensions is deprecated; use dropout, or the form that fits`,
      );
    }
    // Python's dropout2d alone takes the first dimension for the batch whatever the shape.
    if (extra === 2 || dims === 2) return operator(inplace, input, p, training);
    const result = operator(inplace, input.unsqueeze(0), p, training);
    return inplace ? input : result.squeeze(0);
  });
}

/** `dropout` of whole channels of `[N, C, L]` or `[C, L]`. */
export const dropout1d = channelDropout(1);
/** `dropout` of whole channels of `[N, C, H, W]`. */
export const dropout2d = channelDropout(2);
/** `dropout` of whole channels of `[N, C, D, H, W]` or `[C, D, H, W]`. */
export const dropout3d = channelDropout(3);
