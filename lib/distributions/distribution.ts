import { inspect } from 'node:util';
import { no_grad } from '../autograd/modes.js';
import { native } from '../core/dispatch.js';
import { NotImplementedError, ValueError } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import type { Scalar } from '../core/kinds.js';
import { tensor } from '../ops/creation.js';
import { pythonText } from '../ops/python-text.js';
import { get_default_dtype } from '../ops/runtime.js';
import { type Args, signature } from '../ops/signature.js';
import type { Constraint } from './constraints.js';

export type Shape = readonly number[];
export type SampleArgs = Args<'Distribution.sample'>;
export type ValueArgs = Args<'Distribution.log_prob'>;

const parse = signature(
  'Distribution',
  'integer[] batch_shape=[], integer[] event_shape=[], bool? validate_args=null',
);
const parseDefault = signature('set_default_validate_args', 'bool value');
const parseSample = signature('Distribution.sample', 'integer[] sample_shape=[]');
export const parseExpand = signature('Distribution.expand', 'integer[] batch_shape');
export const parseValue = {
  log_prob: signature('Distribution.log_prob', 'Tensor value'),
  cdf: signature('Distribution.cdf', 'Tensor value'),
  icdf: signature('Distribution.icdf', 'Tensor value'),
};

export const broadcast = native<(tensors: Tensor[]) => Tensor[]>(
  'aten::broadcast_tensors',
  'Distribution',
);

/** Tensors of one shape. Numbers take the dtype and device of the first tensor among them. */
export function broadcastAll(...values: (Tensor | Scalar)[]): Tensor[] {
  const { dtype = get_default_dtype(), device } = values.find(is_tensor) ?? {};
  // A whole-number dtype would turn Normal(torch.arange(3), 0.5) into one of scale 0.
  const options = { dtype: dtype.is_floating_point ? dtype : get_default_dtype(), device };
  return broadcast(values.map((value) => (is_tensor(value) ? value : tensor(value, options))));
}

/** As Python formats a tensor in a string: the bare number if it has no dimensions. */
function showParameter(value: Tensor): string {
  if (value.numel() !== 1) return `torch.Size([${value.shape.join(', ')}])`;
  if (value.dim() > 0) return value.toString();
  const number = value.item();
  if (!value.dtype.is_floating_point || !Number.isInteger(number)) return pythonText(number);
  return Math.abs(number) >= 1e16 ? number.toExponential() : `${number}.0`;
}

let validatesByDefault = true;

/** A batch of probability distributions. A sample has the shape `[...batch_shape, ...event_shape]`. */
export abstract class Distribution {
  /** Whether parameters and values are checked where `validate_args` does not say. At first, yes. */
  static set_default_validate_args(...args: Args<'set_default_validate_args'>): void {
    validatesByDefault = parseDefault(args).value;
  }

  /** The shape of the independent distributions that this one holds. */
  readonly batch_shape: Shape;
  /** The shape of one draw from one of them. */
  readonly event_shape: Shape;
  /** Whether `rsample` works. */
  readonly has_rsample: boolean = false;
  /** Whether `enumerate_support` exists. */
  readonly has_enumerate_support: boolean = false;
  protected readonly validateArgs: boolean | null;

  constructor(...args: Args<'Distribution'>) {
    const { batch_shape, event_shape, validate_args } = parse(args);
    this.batch_shape = batch_shape;
    this.event_shape = event_shape;
    this.validateArgs = validate_args;
  }

  /** What each parameter may be. */
  get arg_constraints(): Record<string, Constraint> {
    return {};
  }

  /** What a sample may be. */
  get support(): Constraint {
    throw this.#lacks('support');
  }

  /** The expected value of a draw. */
  get mean(): Tensor {
    throw this.#lacks('mean');
  }

  /** The likeliest value, or NaN where no one value is. */
  get mode(): Tensor {
    throw this.#lacks('mode');
  }

  /** The expected square of a draw's distance from the mean. */
  get variance(): Tensor {
    throw this.#lacks('variance');
  }

  /** The square root of `variance`. */
  get stddev(): Tensor {
    return this.variance.sqrt();
  }

  /** Draws, with the shape `[...sample_shape, ...batch_shape, ...event_shape]` and no gradient. */
  sample(...args: SampleArgs): Tensor {
    return no_grad(() => this.rsample(...args));
  }

  /** Like `sample`, but gradients flow from the draws to the parameters. */
  rsample(..._args: SampleArgs): Tensor {
    throw this.#lacks('rsample');
  }

  /** The logarithm of the density, or of the probability, at `value`. */
  log_prob(..._args: ValueArgs): Tensor {
    throw this.#lacks('log_prob');
  }

  /** The probability of a draw of at most `value`. */
  cdf(..._args: ValueArgs): Tensor {
    throw this.#lacks('cdf');
  }

  /** The inverse of `cdf`. */
  icdf(..._args: ValueArgs): Tensor {
    throw this.#lacks('icdf');
  }

  /** In nats, with the shape `batch_shape`. */
  entropy(): Tensor {
    throw this.#lacks('entropy');
  }

  /** `exp(entropy())` */
  perplexity(): Tensor {
    return this.entropy().exp();
  }

  /** The same distributions, repeated to fill a larger `batch_shape`. */
  expand(..._args: Args<'Distribution.expand'>): Distribution {
    throw this.#lacks('expand');
  }

  /** The text that Python prints. */
  toString(): string {
    const shown = this.heldParameters().map(([name, value]) => `${name}: ${showParameter(value)}`);
    return `${this.constructor.name}(${shown.join(', ')})`;
  }

  [inspect.custom](): string {
    return this.toString();
  }

  /** The parameters that exist already, by name. */
  protected heldParameters(): [string, Tensor][] {
    return Object.keys(this.arg_constraints).map((name) => [
      name,
      Reflect.get(this, name) as Tensor,
    ]);
  }

  /** The shape of the result of `sample`, given its arguments. */
  protected shapeOfSample(args: SampleArgs): Shape {
    return [...parseSample(args).sample_shape, ...this.batch_shape, ...this.event_shape];
  }

  /** For a subclass's constructor to call, once the parameters are set. */
  protected checkParameters(): void {
    if (!(this.validateArgs ?? validatesByDefault)) return;
    const constraints = this.arg_constraints;
    for (const [name, value] of this.heldParameters())
      enforce(this.constructor.name, name, constraints[name], value);
  }

  /** A method's `value`, which must fit the shapes and lie in the support. */
  protected checkedValue(method: keyof typeof parseValue, args: ValueArgs): Tensor {
    const { value } = parseValue[method](args);
    if (!(this.validateArgs ?? validatesByDefault)) return value;
    const call = `${this.constructor.name}.${method}`;
    const expected = [...this.batch_shape, ...this.event_shape];
    const fits = expected.toReversed().every((size, back) => {
      const found = value.shape.at(-1 - back);
      const mayBroadcast = back >= this.event_shape.length;
      return found === size || (mayBroadcast && (size === 1 || (found ?? 1) === 1));
    });
    if (!fits) {
      throw new ValueError(
        `${call}(): a value of shape [${value.shape.join(', ')}] does not fit samples of shape [${expected.join(', ')}]`,
      );
    }
    enforce(call, 'value', this.support, value);
    return value;
  }

  #lacks(member: string): Error {
    return new NotImplementedError(`${this.constructor.name} has no ${member}`);
  }
}

function enforce(call: string, name: string, constraint: Constraint, value: Tensor): void {
  if (constraint.check(value).all().item<boolean>()) return;
  throw new ValueError(
    `${call}(): ${name} must be ${constraint.description}, but has invalid values:\n${value.toString()}`,
  );
}
