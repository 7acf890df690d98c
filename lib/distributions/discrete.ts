import { enable_grad, no_grad } from '../autograd/modes.js';
import { type DType, int64 } from '../core/constants.js';
import { ValueError } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import { arange, full_like } from '../generated/functions.js';
import { binary_cross_entropy_with_logits } from '../nn/functional/index.js';
import { finfo } from '../ops/numbers.js';
import { type Args, signature } from '../ops/signature.js';
import {
  boolean,
  type Constraint,
  integer_interval,
  real,
  simplex,
  unit_interval,
} from './constraints.js';
import {
  broadcast,
  broadcastAll,
  Distribution,
  parseExpand,
  type SampleArgs,
  type Shape,
  type ValueArgs,
} from './distribution.js';

type Form = 'probs' | 'logits';

function chosenForm<T>(call: string, { probs, logits }: Record<Form, T | null>): [Form, T] {
  if (probs !== null && logits === null) return ['probs', probs];
  if (probs === null && logits !== null) return ['logits', logits];
  throw new ValueError(`${call}(): give either probs or logits, and not both`);
}

const parseEnumerate = signature('enumerate_support', 'bool expand=true');

/** A choice among a few outcomes, given by `probs` or by `logits`. The other is made on first use. */
export abstract class Discrete extends Distribution {
  override readonly has_enumerate_support = true;
  readonly #form: Form;
  readonly #given: Tensor;
  #derived: Tensor | undefined;

  constructor(form: Form, given: Tensor, batchShape: Shape, validateArgs: boolean | null) {
    super(batchShape, [], validateArgs);
    this.#form = form;
    this.#given = given;
  }

  protected abstract toProbs(logits: Tensor): Tensor;
  protected abstract toLogits(probs: Tensor): Tensor;
  protected abstract outcomes(): { count: number; dtype: DType };

  /** The probabilities. */
  get probs(): Tensor {
    return this.#parameter('probs', (logits) => this.toProbs(logits));
  }

  /** The log-odds of a `Bernoulli`, and the log-probabilities of a `Categorical`. */
  get logits(): Tensor {
    return this.#parameter('logits', (probs) => {
      const { eps } = finfo(probs.dtype);
      return this.toLogits(probs.clamp(eps, 1 - eps));
    });
  }

  /** The shape of `probs` and `logits`. */
  get param_shape(): Shape {
    return this.#given.shape;
  }

  /** Every outcome, along a new first dimension. Without `expand` the others have length 1. */
  enumerate_support(...args: Args<'enumerate_support'>): Tensor {
    const { count, dtype } = this.outcomes();
    const values = arange(count, { dtype, device: this.#given.device }).view([
      count,
      ...this.batch_shape.map(() => 1),
    ]);
    return parseEnumerate(args).expand ? values.expand([count, ...this.batch_shape]) : values;
  }

  #parameter(form: Form, derive: (given: Tensor) => Tensor): Tensor {
    if (form === this.#form) return this.#given;
    // The first use may be in `sample`, without gradients, and the next in a loss.
    return (this.#derived ??= enable_grad(() => derive(this.#given)));
  }

  protected override heldParameters(): [string, Tensor][] {
    return this.#derived ? super.heldParameters() : [[this.#form, this.#given]];
  }

  /** The constructor's arguments for a larger batch. */
  protected expanded(
    args: Args<'Distribution.expand'>,
  ): Partial<Record<Form, Tensor>> & { validate_args: boolean | null } {
    const outcomes = this.param_shape.slice(this.batch_shape.length);
    const given = this.#given.expand([...parseExpand(args).batch_shape, ...outcomes]);
    return { [this.#form]: given, validate_args: this.validateArgs };
  }
}

const parseBernoulli = signature(
  'Bernoulli',
  'Operand? probs=null, Operand? logits=null, bool? validate_args=null',
);

/** 1 with the probability `probs`, and otherwise 0. */
export class Bernoulli extends Discrete {
  constructor(...args: Args<'Bernoulli'>) {
    const options = parseBernoulli(args);
    const [form, value] = chosenForm('Bernoulli', options);
    const [given] = broadcastAll(value);
    super(form, given, given.shape, options.validate_args);
    this.checkParameters();
  }

  protected toProbs(logits: Tensor): Tensor {
    return logits.sigmoid();
  }

  protected toLogits(probs: Tensor): Tensor {
    return probs.log().sub(probs.neg().log1p());
  }

  protected outcomes(): { count: number; dtype: DType } {
    return { count: 2, dtype: this.probs.dtype };
  }

  override get arg_constraints(): Record<string, Constraint> {
    return { probs: unit_interval, logits: real };
  }

  override get support(): Constraint {
    return boolean;
  }

  override get mean(): Tensor {
    return this.probs;
  }

  override get mode(): Tensor {
    const { probs } = this;
    return probs.gt(0.5).to(probs.dtype).masked_fill(probs.eq(0.5), NaN);
  }

  override get variance(): Tensor {
    return this.probs.mul(this.probs.neg().add(1));
  }

  override sample(...args: SampleArgs): Tensor {
    const shape = this.shapeOfSample(args);
    return no_grad(() => this.probs.expand(shape).bernoulli());
  }

  override log_prob(...args: ValueArgs): Tensor {
    const [value, logits] = broadcast([this.checkedValue('log_prob', args), this.logits]);
    return binary_cross_entropy_with_logits(logits, value, { reduction: 'none' }).neg();
  }

  override entropy(): Tensor {
    return binary_cross_entropy_with_logits(this.logits, this.probs, { reduction: 'none' });
  }

  override expand(...args: Args<'Distribution.expand'>): Bernoulli {
    return new Bernoulli(this.expanded(args));
  }
}

const parseCategorical = signature(
  'Categorical',
  'Tensor? probs=null, Tensor? logits=null, bool? validate_args=null',
);

/**
 * An int64 index into the last dimension of `probs` or `logits`, which need not be normalised.
 *
 * @example const action = new Categorical({ logits: policy(state) }).sample();
 */
export class Categorical extends Discrete {
  readonly #count: number;

  constructor(...args: Args<'Categorical'>) {
    const options = parseCategorical(args);
    const [form, value] = chosenForm('Categorical', options);
    if (value.dim() === 0)
      throw new ValueError(`Categorical(): ${form} must have at least one dimension`);
    const given =
      form === 'probs' ? value.div(value.sum(-1, true)) : value.sub(value.logsumexp(-1, true));
    super(form, given, given.shape.slice(0, -1), options.validate_args);
    this.#count = given.size(-1);
    this.checkParameters();
  }

  protected toProbs(logits: Tensor): Tensor {
    return logits.softmax(-1);
  }

  protected toLogits(probs: Tensor): Tensor {
    return probs.log();
  }

  protected outcomes(): { count: number; dtype: DType } {
    return { count: this.#count, dtype: int64 };
  }

  override get arg_constraints(): Record<string, Constraint> {
    return { probs: simplex, logits: real };
  }

  override get support(): Constraint {
    return integer_interval(0, this.#count - 1);
  }

  /** NaN, since classes are not quantities. */
  override get mean(): Tensor {
    return full_like(this.probs.select(-1, 0), NaN);
  }

  override get mode(): Tensor {
    return this.probs.argmax(-1);
  }

  /** NaN, like `mean`. */
  override get variance(): Tensor {
    return this.mean;
  }

  override sample(...args: SampleArgs): Tensor {
    const shape = this.shapeOfSample(args);
    const draws = shape.slice(0, shape.length - this.batch_shape.length).reduce((a, b) => a * b, 1);
    return this.probs.reshape(-1, this.#count).multinomial(draws, true).t().reshape(shape);
  }

  override log_prob(...args: ValueArgs): Tensor {
    const indices = this.checkedValue('log_prob', args).long().unsqueeze(-1);
    const [repeated, logits] = broadcast([indices, this.logits]);
    return logits.gather(-1, repeated.narrow(-1, 0, 1)).squeeze(-1);
  }

  override entropy(): Tensor {
    // An impossible class adds nothing, where 0 * -Infinity would give NaN.
    const finite = this.logits.clamp({ min: finfo(this.logits.dtype).min });
    return finite.mul(this.probs).sum(-1).neg();
  }

  override expand(...args: Args<'Distribution.expand'>): Categorical {
    return new Categorical(this.expanded(args));
  }
}
