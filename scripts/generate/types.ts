// TypeScript's view of a declaration.
import type { Kind } from '../../lib/core/kinds.js';
import { type ParameterSchema, takesSpreadSizes } from '../../lib/core/schema.js';

const TYPES: Record<Exclude<Kind, 'custom'>, string> = {
  Tensor: 'Tensor',
  Operand: 'Tensor | Scalar',
  Scalar: 'Scalar',
  int: 'number',
  integer: 'number',
  float: 'number',
  number: 'number',
  bool: 'boolean',
  str: 'string',
  ScalarType: 'DType',
  Layout: 'Layout',
  MemoryFormat: 'MemoryFormat',
  Device: 'DeviceLike',
  Generator: 'GeneratorBase',
};

/** What a caller may pass beyond the plain value. */
const ARGUMENT_TYPES = { ...TYPES, Scalar: 'ScalarLike', int: 'IntLike', float: 'FloatLike' };

export const TYPE_IMPORTS = `import type { DType, Layout, MemoryFormat } from '../core/constants.js';
import type { DeviceLike } from '../core/device.js';
import type { GeneratorBase, Tensor } from '../core/handles.js';
import type { FloatLike, IntLike, NamedTensors, Scalar, ScalarLike } from '../core/kinds.js';`;

export function typeOf(
  { name, kind, choices, list, nullable }: ParameterSchema,
  types = TYPES,
): string {
  let type = kind === 'custom' ? `Custom['${name}']` : types[kind as keyof typeof TYPES];
  if (choices) type = `'${choices.join("' | '")}'`;
  if (list) {
    const item = list.nullableItems ? `${type} | null` : type;
    const array = item.includes('|') ? `readonly (${item})[]` : `readonly ${item}[]`;
    type = list.takesOne ? `${type} | ${array}` : array;
  }
  return nullable ? `${type} | null` : type;
}

const isRequired = ({ defaultText }: ParameterSchema): boolean => !defaultText;

const labelled = (parameter: ParameterSchema, optional: boolean): string =>
  `${parameter.name}${optional ? '?' : ''}: ${typeOf(parameter, ARGUMENT_TYPES)}`;

/** A field's comment counts only at the start of a line. */
const withDefault = (parameter: ParameterSchema): string =>
  isRequired(parameter) ? '' : `\n        /** @default ${parameter.defaultText} */ `;

/** One parameter list for each place where position can give way to names. */
export function callForms(parameters: readonly ParameterSchema[], showsDefaults = false): string[] {
  const field = (p: ParameterSchema): string =>
    (showsDefaults ? withDefault(p) : '') + labelled(p, !isRequired(p));
  const objectType = (fields: readonly ParameterSchema[]): string =>
    `{ ${fields.map(field).join('; ')} }`.replaceAll(' \n', '\n');
  const positional = parameters.filter(({ keywordOnly }) => !keywordOnly);
  const keywords = parameters.slice(positional.length);
  const forms: string[] = [];
  for (let count = positional.length; count >= 0; count--) {
    const named = parameters.slice(count);
    const mayStopEarly = count === positional.length && !named.some(isRequired);
    const lastRequired = positional.findLastIndex(isRequired);
    const items = positional
      .slice(0, count)
      .map((parameter, index) => labelled(parameter, mayStopEarly && index > lastRequired))
      // A keyword can be a key, but not a parameter's name.
      .map((item) => item.replace(/^var\b/, 'var_'));
    if (named.length > 0) items.push(`options${mayStopEarly ? '?' : ''}: ${objectType(named)}`);
    forms.push(items.join(', '));
  }
  if (takesSpreadSizes(parameters)) {
    const { name } = positional[0];
    const sizes = `...${name}: IntLike[]`;
    if (!keywords.some(isRequired)) forms.push(sizes);
    if (keywords.length > 0) forms.push(`...args: [${sizes}, options: ${objectType(keywords)}]`);
  }
  return forms;
}
