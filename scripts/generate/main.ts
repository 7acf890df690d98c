// Writes lib/generated. With --check, fails instead if anything there is stale.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { emitFunctions, emitMethods, emitOmitted } from './operators.js';
import { emitSignatures } from './signatures.js';

const NOTICE = 'Written by `npm run generate`. Do not edit.';
const lib = fileURLToPath(new URL('../../lib', import.meta.url));

const files = {
  'functions.ts': emitFunctions(),
  'fft.ts': emitFunctions('fft'),
  'linalg.ts': emitFunctions('linalg'),
  'special.ts': emitFunctions('special'),
  'methods.ts': emitMethods(),
  'signatures.ts': emitSignatures(lib),
  'omitted.md': emitOmitted(),
};

for (const [name, body] of Object.entries(files)) {
  const path = join(lib, 'generated', name);
  const text = `${name.endsWith('.md') ? `<!-- ${NOTICE} -->` : `// ${NOTICE}`}\n\n${body}`;
  if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
  if (process.argv.includes('--check')) {
    console.error(`lib/generated/${name} is stale: run \`npm run generate\``);
    process.exitCode = 1;
  } else {
    writeFileSync(path, text);
  }
}
