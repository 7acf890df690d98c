// Turns the generated declarations of an ATen operator into a function or a method.
import { dtypeFromCode } from './constants.js';
import { invoke, native, Operator } from './dispatch.js';
import { Tensor } from './handles.js';
import { parseParameters } from './schema.js';
import { argumentError, Signature } from './signature.js';

/** One overload. Its parameters are ATen's, in order, then `requires_grad` or `out` if it has one. */
export type Declaration = readonly [
  overload: string,
  parameters: string,
  extras?: { out?: string; fields?: readonly string[]; returnsDType?: true },
];

const setRequiresGrad = native<(tensor: unknown, on: true) => void>(
  'typetorch::set_requires_grad',
  'requires_grad',
);

/** Several times faster than `unshift` or a spread. */
function prepend(first: unknown, rest: unknown[]): unknown[] {
  const all = new Array<unknown>(rest.length + 1);
  all[0] = first;
  for (let index = 0; index < rest.length; index++) all[index + 1] = rest[index];
  return all;
}

class Overload {
  readonly signature: Signature;
  readonly #operator: Operator;
  readonly #outOperator: Operator | undefined;
  readonly #extras: NonNullable<Declaration[2]>;
  readonly #atenCount: number;
  /** Where a method's `this` goes among ATen's arguments; -1 for a function. */
  readonly #selfIndex: number;
  readonly #dtypeIndex: number;

  constructor(call: string, [overload, text, extras = {}]: Declaration, isMethod: boolean) {
    const parameters = parseParameters(text);
    const hasExtra = extras.out !== undefined || parameters.at(-1)?.name === 'requires_grad';
    this.#atenCount = parameters.length - Number(hasExtra);
    this.#selfIndex = isMethod ? parameters.findIndex(({ name }) => name === 'self') : -1;
    this.#dtypeIndex = parameters.findIndex(({ name }) => name === 'dtype');
    this.signature = new Signature(parameters.filter((_, index) => index !== this.#selfIndex));
    this.#operator = new Operator(`aten::${overload}`, call);
    this.#outOperator = extras.out ? new Operator(`aten::${extras.out}`, call) : undefined;
    this.#extras = extras;
  }

  run(self: unknown, values: unknown[]): unknown {
    if (this.#selfIndex === 0) values = prepend(self, values);
    else if (this.#selfIndex > 0) values.splice(this.#selfIndex, 0, self);
    // To ATen a null dtype is the default float; to Python it is the function's own default.
    if (this.#dtypeIndex >= 0 && values[this.#dtypeIndex] === null) {
      values[this.#dtypeIndex] = undefined;
    }

    const extra = values.length > this.#atenCount ? values.pop() : undefined;
    const result =
      extra && this.#outOperator
        ? invoke(this.#outOperator, [...values, ...[extra].flat()])
        : invoke(this.#operator, values);
    if (extra === true) setRequiresGrad(result, true);

    const { fields, returnsDType } = this.#extras;
    fields?.forEach((field, index) => {
      Object.defineProperty(result, field, { value: (result as unknown[])[index] });
    });
    return returnsDType ? dtypeFromCode(result as number) : result;
  }
}

function overloaded(
  call: string,
  declarations: readonly Declaration[],
  isMethod: boolean,
): unknown {
  let overloads: Overload[] | undefined; // parsed on first use, to keep importing quick
  function operator(this: unknown, ...args: unknown[]): unknown {
    overloads ??= declarations.map((declaration) => new Overload(call, declaration, isMethod));
    for (const overload of overloads) {
      const values = overload.signature.bind(args);
      if (Array.isArray(values)) return overload.run(this, values);
    }
    const signatures = overloads.map(({ signature }) => signature);
    throw argumentError(call, signatures, args);
  }
  return Object.defineProperty(operator, 'name', { value: call });
}

/** A function that runs the first overload that its arguments fit. */
export function operatorFunction(call: string, declarations: readonly Declaration[]): unknown {
  return overloaded(call, declarations, false);
}

export function defineMethods(methods: Record<string, readonly Declaration[]>): void {
  for (const [call, declarations] of Object.entries(methods)) {
    const value = overloaded(call, declarations, true);
    Object.defineProperty(Tensor.prototype, call, { value, writable: true, configurable: true });
  }
}
