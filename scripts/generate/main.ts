// Writes lib/generated and docs/compatibility.md. With --check, fails instead if any of it is stale.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { emitCompatibility } from './compatibility.js';
import { emitFunctions, emitMethods, emitOmitted } from './operators.js';
import { emitSignatures } from './signatures.js';

const NOTICE = 'Written by `npm run generate`. Do not edit.';
const root = fileURLToPath(new URL('../..', import.meta.url));
const lib = join(root, 'lib');

function write(name: string, body: string): void {
  const path = join(root, name);
  const text = `${name.endsWith('.md') ? `<!-- ${NOTICE} -->` : `// ${NOTICE}`}\n\n${body}`;
  if (existsSync(path) && readFileSync(path, 'utf8') === text) return;
  if (process.argv.includes('--check')) {
    console.error(`${name} is stale: run \`npm run generate\``);
    process.exitCode = 1;
  } else {
    writeFileSync(path, text);
  }
}

write('lib/generated/functions.ts', emitFunctions());
for (const module of ['fft', 'linalg', 'special'])
  write(`lib/generated/${module}.ts`, emitFunctions(module));
write('lib/generated/methods.ts', emitMethods());
write('lib/generated/signatures.ts', emitSignatures(lib));
write('lib/generated/omitted.md', emitOmitted());
// Last, since it reads the files above.
write('docs/compatibility.md', emitCompatibility(lib));
