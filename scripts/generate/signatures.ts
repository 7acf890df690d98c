// Emits the types of hand-written functions, from the `signature(name, declaration)` calls in lib/.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseParameters } from '../../lib/core/schema.js';
import { callForms, TYPE_IMPORTS, typeOf } from './types.js';

const CALL = /\bsignature\(\s*'([\w.]+)',\s*(?:`([^`]*)`|"([^"]*)"|'([^']*)')/g;

function findDeclarations(lib: string): Map<string, string> {
  const found = new Map<string, string>();
  for (const file of readdirSync(lib, { recursive: true, encoding: 'utf8' }).sort()) {
    if (!file.endsWith('.ts') || file.startsWith('generated')) continue;
    for (const [, name, ...texts] of readFileSync(join(lib, file), 'utf8').matchAll(CALL)) {
      if (found.has(name)) throw new Error(`${file} declares ${name} a second time`);
      found.set(name, texts.join(''));
    }
  }
  return found;
}

export function emitSignatures(lib: string): string {
  const entries = [...findDeclarations(lib)].map(([name, text]) => {
    const parameters = parseParameters(text);
    const forms = callForms(parameters, true).map((form) =>
      form.startsWith('...args: ') ? form.slice('...args: '.length) : `[${form}]`,
    );
    const values = parameters.map((parameter) => `${parameter.name}: ${typeOf(parameter)}`);
    return `  '${name}': {
    args:\n${forms.map((form) => `      | ${form}`).join('\n')};
    values: { ${values.join('; ')} };
  };`;
  });
  return `${TYPE_IMPORTS}

export interface Signatures<Custom extends Record<string, unknown>> {
${entries.join('\n')}
}
`;
}
