// The first thing to run in a fresh clone, so it is JavaScript and imports no package.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ensureDirectory, hashFiles, isStamped, stamp, withLock } from '../lib/cli/setup/cache.mjs';
import { run } from '../lib/cli/setup/run.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));

async function installPackages() {
  const modules = join(root, 'node_modules');
  const version = hashFiles(root, ['package-lock.json']);
  if (isStamped(modules, version)) return;
  await withLock(modules, async () => {
    if (isStamped(modules, version)) return;
    console.error('Installing npm packages');
    await run('npm', ['ci', '--include=dev', '--ignore-scripts'], { cwd: root });
    stamp(modules, version);
  });
}

async function compileLibrary() {
  const inputs = ['lib', 'tsconfig.json', 'tsconfig.build.json', 'package-lock.json'];
  await ensureDirectory(join(root, 'dist'), hashFiles(root, inputs), async (staging) => {
    console.error('Compiling TypeScript');
    const tsc = join(root, 'node_modules/typescript/bin/tsc');
    const args = [tsc, '-p', 'tsconfig.build.json', '--noCheck', '--outDir', staging];
    await run(process.execPath, args, { cwd: root });
  });
}

try {
  await installPackages();
  await compileLibrary();
  /** @type {typeof import('../lib/cli/setup/index.js')} */
  const { setup } = await import(new URL('../dist/cli/setup/index.js', import.meta.url).href);
  await setup();
} catch (error) {
  console.error(`Set-up failed: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
