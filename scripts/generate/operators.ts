// Emits torch's functions, the tensor methods, and the list of what is in neither.
import type { Declaration } from '../../lib/core/overloads.js';
import { parseParameters, showParameters } from '../../lib/core/schema.js';
import {
  type AtenOperator,
  declareParameters,
  findOutForm,
  isFactory,
  isOutForm,
  publicName,
  readOperators,
  type Variant,
} from './aten.js';
import { describe } from './descriptions/index.js';
import { reasonToOmit } from './selection.js';
import { callForms, TYPE_IMPORTS } from './types.js';

interface Binding {
  operator: AtenOperator;
  outForm?: AtenOperator;
  declaration: Declaration;
}

function groupByName<T>(items: T[], nameOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(nameOf(item), [...(groups.get(nameOf(item)) ?? []), item]);
  return groups;
}

const operators = readOperators();
const namesakes = groupByName(operators, ({ name }) => name);

function fieldsOf({ returns }: AtenOperator): string[] | undefined {
  return returns.length > 1 && returns[0].name ? returns.map(({ name }) => name!) : undefined;
}

function bind(operator: AtenOperator, variant: Variant): Binding {
  let parameters = declareParameters(operator, variant);
  const takesOut = variant === 'function' && !isFactory(operator) && !isOutForm(operator);
  const outForm = takesOut ? findOutForm(operator, namesakes.get(operator.name)!) : undefined;
  if (isFactory(operator)) parameters += ', bool requires_grad=false';
  if (outForm) {
    const isSingle = operator.returns.length === 1 && operator.returns[0].type === 'Tensor';
    parameters += `${parameters.includes('*') ? '' : ', *'}, Tensor${isSingle ? '' : '[]'}? out=null`;
  }
  const returnsDType = operator.returns[0]?.type === 'ScalarType' || undefined;
  const extras = { out: outForm?.overload, fields: fieldsOf(operator), returnsDType };
  const base = [operator.overload, parameters] as const;
  const declaration: Declaration = Object.values(extras).some(Boolean) ? [...base, extras] : base;
  return { operator, outForm, declaration };
}

/** It takes `out` in place of a dtype and a device, so it is an overload of its own. */
function isOutFormOfFactory(operator: AtenOperator): boolean {
  const others = namesakes.get(operator.name)!.filter((other) => !isOutForm(other));
  return (
    others.some(isFactory) &&
    !others.some((other) => !isFactory(other) && findOutForm(other, [operator]))
  );
}

/** A tensor of no dimensions also passes for a number, so overloads with more tensors go first. */
function bindAll(variant: Variant): Map<string, Binding[]> {
  const tensorCount = ({ args }: AtenOperator): number =>
    args.filter(({ type }) => type.startsWith('Tensor')).length;
  const bindings = operators
    .filter((operator) => !isOutForm(operator) || isOutFormOfFactory(operator))
    .filter((operator) => !reasonToOmit(operator, variant))
    .sort(
      (a, b) =>
        Number(a.name > b.name) - Number(a.name < b.name) ||
        Number(isOutForm(a)) - Number(isOutForm(b)) ||
        tensorCount(b) - tensorCount(a),
    )
    .map((operator) => bind(operator, variant));
  return groupByName(bindings, ({ operator }) => publicName(operator));
}

const RETURN_TYPES: Record<string, string> = {
  Tensor: 'Tensor',
  'Tensor[]': 'Tensor[]',
  bool: 'boolean',
  int: 'number',
  float: 'number',
  Scalar: 'Scalar',
  ScalarType: 'DType',
};

function returnType(operator: AtenOperator, variant: Variant): string {
  const types = operator.returns.map(({ type }) => RETURN_TYPES[type]);
  const fields = fieldsOf(operator);
  if (variant === 'method' && operator.name.endsWith('_')) return 'this';
  if (fields && types.every((type) => type === 'Tensor')) {
    return `NamedTensors<['${fields.join("', '")}']>`;
  }
  if (fields) {
    const members = fields.map((field, index) => `${field}: ${types[index]}`);
    return `[${members.join(', ')}] & { ${members.join('; ')} }`;
  }
  return types.length > 1 ? `[${types.join(', ')}]` : (types[0] ?? 'void');
}

function typedOverloads(name: string, bindings: Binding[], variant: Variant): string {
  const head = variant === 'method' ? name : '';
  const lines = bindings.flatMap(({ operator, declaration }) => {
    const parameters = parseParameters(declaration[1]).filter((p) => p.name !== 'self');
    const doc = `/** \`${name}(${showParameters(parameters)})\`: ${describe(name)} */`;
    const result = returnType(operator, variant);
    return callForms(parameters).map((form) => `  ${doc} ${head}(${form}): ${result};`);
  });
  return [...new Set(lines)].join('\n');
}

const declarations = (bindings: Binding[]): string =>
  JSON.stringify(bindings.map(({ declaration }) => declaration));

const functions = bindAll('function');
const methods = bindAll('method');

/** The functions of `torch`, or of one of its modules such as `linalg`. */
export function emitFunctions(module?: string): string {
  const members = [...functions].filter(([, [{ operator }]]) => operator.module === module);
  const definitions = members.map(([call, bindings]) => {
    const name = call.replace(`${module}.`, '');
    const doc = `/** ${describe(call)} */`;
    const head =
      name === 'var'
        ? `export { var_ as var };\n${doc}\nconst var_`
        : `${doc}\nexport const ${name}`;
    const type = `{\n${typedOverloads(call, bindings, 'function')}\n}`;
    return `${head} = operatorFunction('${call}', ${declarations(bindings)}) as ${type};`;
  });
  return `${TYPE_IMPORTS}
import { operatorFunction } from '../core/overloads.js';

${definitions.join('\n')}
`;
}

export function emitMethods(): string {
  return `${TYPE_IMPORTS}
import { defineMethods } from '../core/overloads.js';

interface OperatorMethods {
${[...methods].map(([name, bindings]) => typedOverloads(name, bindings, 'method')).join('\n')}
}

declare module '../core/handles.js' {
  interface Tensor extends OperatorMethods {}
}

defineMethods({
${[...methods].map(([name, bindings]) => `  ${name}: ${declarations(bindings)},`).join('\n')}
});
`;
}

export function emitOmitted(): string {
  const bindings = [...functions.values(), ...methods.values()].flat();
  const bound = new Set(bindings.flatMap(({ operator, outForm }) => [operator, outForm]));
  const reasonFor = (operator: AtenOperator): string =>
    reasonToOmit(operator, operator.method && !operator.function ? 'method' : 'function') ??
    'the `out` form of an operator that is left out';
  const omitted = operators.filter((operator) => !bound.has(operator));
  const sections = [...groupByName(omitted, reasonFor)].map(
    ([reason, group]) => `## ${reason}\n\n${group.map((o) => `\`${o.overload}\``).join(' ')}\n`,
  );
  return `# ATen schemas with no generated function or method\n\n${sections.join('\n')}`;
}
