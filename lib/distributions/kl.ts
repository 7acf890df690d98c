// Kullback-Leibler divergences, looked up by the classes of both distributions.
import { NotImplementedError, ValueError } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import { describeValue } from '../core/kinds.js';
import { full_like } from '../generated/functions.js';
import { softplus } from '../nn/functional/index.js';
import { type Args, signature } from '../ops/signature.js';
import { LOG_SQRT_TWO_PI, Normal, Uniform } from './continuous.js';
import { Bernoulli, Categorical } from './discrete.js';
import { Distribution } from './distribution.js';
import { Beta, Dirichlet, Gamma, logBeta } from './gamma.js';
import { Independent, MultivariateNormal, sumLast, whiten } from './multivariate.js';

type Class<T> = abstract new (...args: never) => T;
type Rule<P, Q> = (p: P, q: Q) => Tensor;

/** By the prototypes of `p`, then of `q`. */
const rules = new Map<unknown, Map<unknown, Rule<never, never>>>();

/**
 * Teaches `kl_divergence` a pair of classes. The rule serves their subclasses too.
 *
 * @example register_kl(Laplace, Normal)((p, q) => ...);
 */
export function register_kl<P extends Distribution, Q extends Distribution>(
  type_p: Class<P>,
  type_q: Class<Q>,
): (rule: Rule<P, Q>) => Rule<P, Q> {
  for (const type of [type_p, type_q]) {
    if (typeof type !== 'function')
      throw new TypeError(`register_kl(): it takes two classes, not ${describeValue(type)}`);
  }
  return (rule) => {
    const known = rules.get(type_p.prototype) ?? new Map<unknown, Rule<never, never>>();
    rules.set(type_p.prototype, known.set(type_q.prototype, rule));
    return rule;
  };
}

function prototypesOf(value: object): object[] {
  const prototype = Reflect.getPrototypeOf(value);
  return prototype ? [prototype, ...prototypesOf(prototype)] : [];
}

type Pair = Record<'p' | 'q', Distribution>;

const parse = signature('kl_divergence', 'custom p, custom q');

/** The mean, over draws from `p`, of `log p(x) - log q(x)`. It has their batch shape. */
export function kl_divergence(...args: Args<'kl_divergence', Pair>): Tensor {
  const { p, q } = parse<Pair>(args);
  for (const [name, value] of Object.entries({ p, q })) {
    if (!(value instanceof Distribution))
      throw new TypeError(
        `kl_divergence(): ${name} must be a Distribution, not ${describeValue(value)}`,
      );
  }
  const rule = prototypesOf(p)
    .flatMap((first) => prototypesOf(q).map((second) => rules.get(first)?.get(second)))
    .find((found) => found);
  if (rule) return rule(p as never, q as never);
  throw new NotImplementedError(
    `kl_divergence(): there is no rule for ${p.constructor.name} and ${q.constructor.name}; register_kl adds one`,
  );
}

/** One outcome's share: nothing where `p` rules it out, and otherwise infinite where `q` does. */
function share(chance: Tensor, logRatio: Tensor, neverInP: Tensor, neverInQ: Tensor): Tensor {
  return chance.mul(logRatio).masked_fill(neverInQ, Infinity).masked_fill(neverInP, 0);
}

register_kl(
  Bernoulli,
  Bernoulli,
)((p, q) => {
  const logRatioOfOne = softplus(q.logits.neg()).sub(softplus(p.logits.neg()));
  const logRatioOfZero = softplus(q.logits).sub(softplus(p.logits));
  const one = share(p.probs, logRatioOfOne, p.probs.eq(0), q.probs.eq(0));
  return one.add(share(p.probs.neg().add(1), logRatioOfZero, p.probs.eq(1), q.probs.eq(1)));
});

register_kl(
  Categorical,
  Categorical,
)((p, q) => share(p.probs, p.logits.sub(q.logits), p.probs.eq(0), q.probs.eq(0)).sum(-1));

register_kl(
  Normal,
  Normal,
)((p, q) => {
  const varianceRatio = p.scale.div(q.scale).square();
  const distance = p.loc.sub(q.loc).div(q.scale).square();
  return varianceRatio.add(distance).sub(1).sub(varianceRatio.log()).mul(0.5);
});

register_kl(Normal, Uniform)((p) => full_like(p.loc, Infinity));

register_kl(
  Uniform,
  Uniform,
)((p, q) => {
  const sticksOut = p.low.lt(q.low).logical_or(p.high.gt(q.high));
  return q.entropy().sub(p.entropy()).masked_fill(sticksOut, Infinity);
});

register_kl(
  Uniform,
  Normal,
)((p, q) => {
  const meanSquare = p.variance.add(p.mean.sub(q.loc).square()).div(q.variance);
  return meanSquare.mul(0.5).add(q.scale.log()).add(LOG_SQRT_TWO_PI).sub(p.entropy());
});

register_kl(
  Gamma,
  Gamma,
)((p, q) => {
  const [shapeOfP, shapeOfQ] = [p.concentration, q.concentration];
  const ofShapes = shapeOfP
    .sub(shapeOfQ)
    .mul(shapeOfP.digamma())
    .sub(shapeOfP.lgamma())
    .add(shapeOfQ.lgamma());
  const ratio = q.rate.div(p.rate);
  return ofShapes.add(ratio.sub(1).mul(shapeOfP)).sub(ratio.log().mul(shapeOfQ));
});

register_kl(
  Dirichlet,
  Dirichlet,
)(({ concentration: p }, { concentration: q }) => {
  const meanLog = p.digamma().sub(p.sum(-1, true).digamma());
  return p.sub(q).mul(meanLog).sum(-1).add(logBeta(q)).sub(logBeta(p));
});

register_kl(Beta, Beta)((p, q) => kl_divergence(p.pair, q.pair));

register_kl(
  Independent,
  Independent,
)((p, q) => {
  const count = p.reinterpreted_batch_ndims;
  if (count !== q.reinterpreted_batch_ndims)
    throw new NotImplementedError('kl_divergence(): p and q differ in reinterpreted_batch_ndims');
  return sumLast(kl_divergence(p.base_dist, q.base_dist), count);
});

register_kl(
  MultivariateNormal,
  MultivariateNormal,
)((p, q) => {
  if (p.event_shape[0] !== q.event_shape[0])
    throw new ValueError('kl_divergence(): p and q are over vectors of different lengths');
  const [spread, offset] = [p.scale_tril, q.loc.sub(p.loc).unsqueeze(-1)].map((part) =>
    sumLast(whiten(q.scale_tril, part).square(), 2),
  );
  return spread.add(offset).sub(p.event_shape[0]).mul(0.5).add(q.entropy()).sub(p.entropy());
});
