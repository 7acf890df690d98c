import { copyFileSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism, totalmem } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { ADDON_FILE, PACKAGE_ROOT } from '../../binding/location.js';
import { ensureDirectory, hashFiles } from './cache.mjs';
import type { Libtorch } from './libtorch.js';
import { cachePath, PLATFORM } from './paths.js';
import { run } from './run.mjs';
import { checkToolchain } from './toolchain.js';

const require = createRequire(import.meta.url);
const FILE_NAME = basename(ADDON_FILE);
const BYTES_PER_COMPILER = 1.5 * 2 ** 30;

async function compile(libtorch: Libtorch, directory: string): Promise<void> {
  checkToolchain();
  console.error(`Building the addon against libtorch ${libtorch.version}`);
  const work = join(directory, 'work');
  const jobs = Math.min(availableParallelism(), Math.ceil(totalmem() / BYTES_PER_COMPILER));
  await run(process.execPath, [
    require.resolve('cmake-js/bin/cmake-js'),
    'build',
    `--directory=${PACKAGE_ROOT}`,
    `--out=${work}`,
    `--parallel=${jobs}`,
    '--log-level=error',
    `--CDLIBTORCH_INCLUDE=${libtorch.include}`,
    `--CDLIBTORCH_LIB=${libtorch.lib}`,
  ]);
  renameSync(join(work, 'Release', FILE_NAME), join(directory, FILE_NAME));
  rmSync(work, { recursive: true });
}

/** Builds the addon unless the cache has it, and copies it to where the package loads it from. */
export async function installAddon(libtorch: Libtorch): Promise<void> {
  const headers = (require('node-addon-api/package.json') as { version: string }).version;
  const context = [libtorch.identity, libtorch.lib, headers, PLATFORM].join('\n');
  const key = hashFiles(PACKAGE_ROOT, ['native', 'CMakeLists.txt'], context);
  const built = cachePath('addon', `${libtorch.version}-${key}`);
  await ensureDirectory(built, key, (staging) => compile(libtorch, staging));
  await ensureDirectory(dirname(ADDON_FILE), key, (staging) => {
    copyFileSync(join(built, FILE_NAME), join(staging, FILE_NAME));
    console.error('typetorch is ready');
    return Promise.resolve();
  });
}
