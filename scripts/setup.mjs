// The first thing to run in a fresh clone, so it is JavaScript and imports no package.
// With --library, as npm runs it before packing, it makes dist/ and leaves the addon alone.
// Other flags are those of `typetorch setup`.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ensureDirectory, hashFiles, isStamped, stamp, withLock } from '../lib/cli/setup/cache.mjs';
import { run } from '../lib/cli/setup/run.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const tsc = join(root, 'node_modules/typescript/bin/tsc');

async function installPackages() {
  const modules = join(root, 'node_modules');
  const version = hashFiles(root, ['package-lock.json']);
  if (isStamped(modules, version)) return;
  await withLock(modules, async () => {
    if (isStamped(modules, version)) return;
    console.error('Installing npm packages');
    // On Windows npm is a batch file.
    const options = { cwd: root, shell: process.platform === 'win32' };
    await run('npm', ['ci', '--include=dev', '--ignore-scripts'], options);
    stamp(modules, version);
  });
}

/**
 * The declarations mention Node's types, which a user's project need not have listed.
 * @param {string} dist
 */
function referToNodeTypes(dist) {
  /** @type {{ exports: Record<string, string> }} */
  const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  for (const entry of Object.values(exports).filter((path) => path.endsWith('.js'))) {
    const file = join(dist, relative('dist', entry).replace(/\.js$/, '.d.ts'));
    writeFileSync(file, `/// <reference types="node" />\n${readFileSync(file, 'utf8')}`);
  }
}

async function compileLibrary() {
  const inputs = [
    'lib',
    'tsconfig.json',
    'tsconfig.build.json',
    'package.json',
    'package-lock.json',
  ];
  await ensureDirectory(join(root, 'dist'), hashFiles(root, inputs), async (staging) => {
    console.error('Compiling TypeScript');
    const args = [tsc, '-p', 'tsconfig.build.json', '--noCheck', '--outDir', staging];
    await run(process.execPath, args, { cwd: root });
    referToNodeTypes(staging);
  });
}

try {
  const libraryOnly = process.argv.includes('--library');
  // --library also runs at the end of `npm install`, whose work `npm ci` would only repeat.
  if (!libraryOnly || !existsSync(tsc)) await installPackages();
  await compileLibrary();
  if (!libraryOnly) {
    /** @type {typeof import('../lib/cli/setup/index.js')} */
    const { setup } = await import(new URL('../dist/cli/setup/index.js', import.meta.url).href);
    await setup(process.argv.slice(2));
  }
} catch (error) {
  console.error(`Set-up failed: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
