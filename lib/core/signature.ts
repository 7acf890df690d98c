// Python's calling convention: each argument goes by position, or by name in a trailing object.
import { closest } from 'fastest-levenshtein';
import { ValueError, withDeepStack } from './errors.js';
import {
  type Accepts,
  acceptorFor,
  describeExpected,
  describeValue,
  isPlainObject,
} from './kinds.js';
import {
  type ParameterSchema,
  parseParameters,
  showParameters,
  takesSpreadSizes,
} from './schema.js';

/** Why a call does not fit a signature. */
class Mismatch {
  constructor(
    readonly reason: 'unknown' | 'repeated' | 'surplus' | 'missing' | 'type',
    /** The parameter concerned. */
    readonly index: number,
    readonly value?: unknown,
  ) {}
}

export class Signature {
  readonly parameters: readonly ParameterSchema[];
  readonly #names: readonly string[];
  readonly #accepts: readonly Accepts[];
  readonly #positionalCount: number;
  readonly #lastRequired: number;
  readonly #spreadsSizes: boolean;

  constructor(declaration: string | readonly ParameterSchema[]) {
    const parameters = typeof declaration === 'string' ? parseParameters(declaration) : declaration;
    this.parameters = parameters;
    this.#names = parameters.map(({ name }) => name);
    this.#accepts = parameters.map(acceptorFor);
    this.#positionalCount = parameters.filter(({ keywordOnly }) => !keywordOnly).length;
    this.#lastRequired = parameters.findLastIndex(({ defaultText }) => !defaultText);
    this.#spreadsSizes = takesSpreadSizes(parameters);
  }

  /**
   * The values in the order of the parameters, `undefined` or absent where none was given. They may
   * be `args` itself.
   */
  bind(args: readonly unknown[]): unknown[] | Mismatch {
    let count = args.length;
    while (count > 0 && args[count - 1] === undefined) count--;
    const options =
      count > 0 && isPlainObject(args[count - 1])
        ? (args[--count] as Record<string, unknown>)
        : undefined;

    const spread = this.#spreadsSizes && count > 0 && args[0] !== null && !Array.isArray(args[0]);
    if (count > this.#positionalCount && !spread) return new Mismatch('surplus', 0, count);
    const positional =
      count === args.length && !options ? (args as unknown[]) : args.slice(0, count);
    const values = spread ? [positional] : positional;

    if (options) {
      for (const key in options) {
        const value = options[key];
        const index = this.#names.indexOf(key);
        if (index < 0) return new Mismatch('unknown', values.length, key);
        if (value === undefined) continue;
        if (values[index] !== undefined) return new Mismatch('repeated', index);
        while (values.length < index) values.push(undefined);
        values[index] = value;
      }
    }

    const end = Math.max(values.length, this.#lastRequired + 1);
    for (let index = 0; index < end; index++) {
      const value = values[index];
      if (value !== undefined) {
        if (!this.#accepts[index](value)) return new Mismatch('type', index, value);
      } else if (!this.parameters[index].defaultText) {
        return new Mismatch('missing', index);
      }
    }
    return values;
  }

  explain({ reason, index, value }: Mismatch): string {
    const parameter = this.parameters[index];
    switch (reason) {
      case 'unknown':
        return `option '${String(value)}' does not go with these arguments`;
      case 'repeated':
        return `argument '${parameter.name}' was given twice`;
      case 'surplus':
        return `takes at most ${this.#positionalCount} arguments by position, but got ${String(value)}`;
      case 'missing':
        return `missing argument '${parameter.name}'`;
      case 'type':
        return `argument '${parameter.name}' must be ${describeExpected(parameter)}, not ${describeValue(value)}`;
    }
  }
}

export function unknownOption(call: string, key: string, valid: readonly string[]): TypeError {
  // NumPy's word for it, which Python's operators let pass.
  const meant = key === 'axis' ? 'dim' : key;
  const hint = valid.length > 0 ? `; did you mean '${closest(meant, valid)}'?` : '';
  return new TypeError(`${call}(): unknown option '${key}'${hint}`);
}

/** The error for arguments that fit none of the signatures. It explains the nearest miss. */
export function argumentError(
  call: string,
  signatures: readonly Signature[],
  args: readonly unknown[],
): Error {
  return withDeepStack(() => diagnose(call, signatures, args));
}

function diagnose(call: string, signatures: readonly Signature[], args: readonly unknown[]): Error {
  const names = signatures.flatMap(({ parameters }) => parameters.map(({ name }) => name));
  const options = args.findLast((arg) => arg !== undefined);
  const stranger = isPlainObject(options) && Object.keys(options).find((k) => !names.includes(k));
  if (stranger) {
    const error = unknownOption(call, stranger, names);
    // An object in place of a tensor is a wrong argument, not a set of options.
    const { name, kind } = signatures[0].parameters[args.indexOf(options)] ?? {};
    if (kind === 'Tensor') error.message += ` (argument '${name}' must be a Tensor)`;
    return error;
  }

  const rank = ({ reason, index }: Mismatch): number =>
    reason === 'surplus' ? -2 : reason === 'unknown' ? -1 : 2 * index + Number(reason === 'type');
  const [nearest] = signatures
    .map((signature) => ({ signature, mismatch: signature.bind(args) }))
    .filter((miss): miss is typeof miss & { mismatch: Mismatch } => !Array.isArray(miss.mismatch))
    .sort((a, b) => rank(b.mismatch) - rank(a.mismatch));
  const reason = nearest ? nearest.signature.explain(nearest.mismatch) : 'the arguments changed';
  const forms = new Set(signatures.map((s) => `\n  ${call}(${showParameters(s.parameters)})`));
  const isBadChoice = nearest?.signature.parameters[nearest.mismatch.index]?.choices !== undefined;
  if (isBadChoice && nearest.mismatch.reason === 'type')
    return new ValueError(`${call}(): ${reason}`);
  return new TypeError(`${call}(): ${reason}. It takes:${[...forms].join('')}`);
}
