// Argument handling for hand-written functions. `npm run generate` finds each call of `signature`
// and writes its types, so a function's parameters and defaults are stated once.
import { compileFunction } from 'node:vm';
import { argumentError, Signature } from '../core/signature.js';
import type { Signatures } from '../generated/signatures.js';

type CustomTypes = Record<string, unknown>;
type Name = keyof Signatures<CustomTypes>;

/** The argument lists that a function takes. `Custom` gives the types of its `custom` parameters. */
export type Args<
  N extends Name,
  Custom extends CustomTypes = CustomTypes,
> = Signatures<Custom>[N]['args'];

/** Every parameter's value, by name. */
export type Values<
  N extends Name,
  Custom extends CustomTypes = CustomTypes,
> = Signatures<Custom>[N]['values'];

export interface Parser<N extends Name> {
  <Custom extends CustomTypes = CustomTypes>(args: readonly unknown[]): Values<N, Custom>;
  /** Never set. It lets a helper that is given the parser infer these types. */
  readonly types?: { args: Args<N>; values: Values<N> };
}

/** A parser, as such a helper sees it. */
export type ParserOf<A, V> = ((args: readonly unknown[]) => unknown) & {
  readonly types?: { args: A; values: V };
};

function parseDefault(text = 'null'): unknown {
  return text.endsWith('Infinity') ? Number(text) : JSON.parse(text.replaceAll("'", '"'));
}

type Namer = (given: unknown[]) => Record<string, unknown>;

/** An object literal is several times faster than adding keys one by one, and so is reading it. */
function compileNamer({ parameters }: Signature): Namer {
  const defaults = parameters.map(({ defaultText }) => Object.freeze(parseDefault(defaultText)));
  const fields = parameters.map(
    ({ name }, i) =>
      `${name}: given.length > ${i} && given[${i}] !== undefined ? given[${i}] : defaults[${i}]`,
  );
  const make = compileFunction(`return (given) => ({ ${fields.join()} })`, ['defaults']);
  return (make as (defaults: unknown[]) => Namer)(defaults);
}

/** Returns a function that checks arguments and fills in defaults. See core/schema.ts. */
export function signature<N extends Name>(name: N, declaration: string): Parser<N> {
  let parsed: Signature | undefined;
  let withNames: Namer;
  return (args: readonly unknown[]) => {
    if (!parsed) withNames = compileNamer((parsed = new Signature(declaration)));
    const given = parsed.bind(args);
    if (!Array.isArray(given)) throw argumentError(name, [parsed], args);
    return withNames(given);
  };
}
