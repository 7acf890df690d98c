// Reads ATen's schemas, and restates them as the declarations that lib/core/schema.ts parses.
import { readFileSync } from 'node:fs';

export type Variant = 'function' | 'method';
export type Exposure = 'absent' | 'wrapped' | 'documented' | 'undocumented';

export interface AtenArgument {
  type: string;
  name: string;
  defaultText?: string;
  keywordOnly: boolean;
  isOut: boolean;
}

export interface AtenOperator extends Partial<Record<Variant, Exposure>> {
  schema: string;
  module?: string;
  /** As in the schema: `linalg_norm`. */
  name: string;
  /** With the overload's suffix: `add.Tensor`. */
  overload: string;
  args: AtenArgument[];
  returns: { type: string; name?: string }[];
}

const ALIAS = /\([a-z][^)]*\)/g;
const splitList = (text: string): string[] => (text ? text.split(/, (?![^[]*\])/) : []);

function parseArguments(text: string): AtenArgument[] {
  const items = splitList(text);
  const star = items.indexOf('*');
  return items.flatMap((item, index) => {
    if (index === star) return [];
    const [, type, name, defaultText] = /^(\S+) (\w+)(?:=(.*))?$/.exec(item.replace(ALIAS, ''))!;
    const keywordOnly = star >= 0 && index > star;
    return { type, name, defaultText, keywordOnly, isOut: keywordOnly && item.includes('!') };
  });
}

function parseSchema(schema: string): Pick<AtenOperator, 'name' | 'overload' | 'args' | 'returns'> {
  const [, overload, args, results] = /^([\w.]+)\((.*)\) -> (.*)$/.exec(schema)!;
  const returns = splitList(results.replace(/^\((.*)\)$/, '$1').replace(ALIAS, '')).map((item) => {
    const [type, name] = item.split(' ');
    return { type: type.replace('SymInt', 'int'), name };
  });
  return { name: overload.split('.')[0], overload, args: parseArguments(args), returns };
}

interface Digest {
  version: string;
  operators: { schema: string }[];
  namespaces: { path: string; names: string[] }[];
}

export const digest = JSON.parse(
  readFileSync(new URL('digest.json', import.meta.url), 'utf8'),
) as Digest;

export function readOperators(): AtenOperator[] {
  return digest.operators.map((row) => ({ ...row, ...parseSchema(row.schema) }));
}

/** The name under `torch`: `add`, or `linalg.norm`. */
export const publicName = ({ name, module }: AtenOperator): string =>
  module ? name.replace(`${module}_`, `${module}.`) : name;

const DEFAULTS: Partial<Record<string, string>> = {
  None: 'null',
  True: 'true',
  False: 'false',
  long: 'torch.int64',
  contiguous_format: 'torch.contiguous_format',
};

/** The operators for which Python takes a number wherever the schema has a tensor. */
const TAKES_NUMBERS =
  /^(add|sub|subtract|mul|multiply|div|divide|true_divide|floor_divide|copy)_?$/;

export const takesNumbers = ({ name }: AtenOperator): boolean => TAKES_NUMBERS.test(name);

export const isFactory = ({ args }: AtenOperator): boolean =>
  args.some(({ name }) => name === 'pin_memory');

export function declareParameters(operator: AtenOperator, variant: Variant): string {
  const items = operator.args.flatMap(({ type, name, defaultText, keywordOnly }, index) => {
    const isReceiver = name === 'self' && variant === 'method';
    const isOperand = type === 'Tensor' && takesNumbers(operator) && !isReceiver;
    const kind = isOperand ? 'Operand' : type.replace('SymInt', 'int');
    const label = name === 'self' && !isReceiver ? 'input' : name;
    const fallback = defaultText && (DEFAULTS[defaultText] ?? defaultText.replaceAll('"', "'"));
    const item = `${kind} ${label}${fallback ? `=${fallback}` : ''}`;
    return keywordOnly && !operator.args[index - 1]?.keywordOnly ? ['*', item] : [item];
  });
  return items.join(', ');
}

export const isOutForm = ({ args }: AtenOperator): boolean => args.some(({ isOut }) => isOut);

/** The form of `operator` that writes into given tensors. */
export function findOutForm(
  operator: AtenOperator,
  namesakes: AtenOperator[],
): AtenOperator | undefined {
  const inputs = ({ args }: AtenOperator): string =>
    args
      .filter(({ isOut }) => !isOut)
      .map(({ type, name }) => `${type} ${name}`)
      .join();
  return namesakes.find((other) => isOutForm(other) && inputs(other) === inputs(operator));
}
