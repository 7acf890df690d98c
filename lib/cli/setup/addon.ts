import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism, totalmem } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { ADDON_FILE, digest, nativeSourceDigest, PACKAGE_ROOT } from '../../binding/location.js';
import { ensureDirectory, isStamped, keepRecent } from './cache.mjs';
import type { Libtorch } from './libtorch.js';
import { cachePath, IS_WINDOWS, PLATFORM } from './paths.js';
import { run } from './run.mjs';
import { checkToolchain } from './toolchain.js';

const require = createRequire(import.meta.url);
const BUILT_NAME = 'typetorch.node';
const RECORD_NAME = 'libtorch.json';
const INSTALLED = dirname(ADDON_FILE);
const BYTES_PER_COMPILER = 1.5 * 2 ** 30;
const MOST_CACHED_BUILDS = 20;
const SANITIZER = process.env.TYPETORCH_SANITIZE ?? '';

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
    ...(SANITIZER ? [`--CDSANITIZE=${SANITIZER}`] : []),
  ]);
  fs.renameSync(join(work, 'Release', BUILT_NAME), join(directory, BUILT_NAME));
  fs.rmSync(work, { recursive: true });
}

function buildKey(libtorch: Libtorch): string {
  const headers = (require('node-addon-api/package.json') as { version: string }).version;
  return digest(
    nativeSourceDigest(),
    libtorch.identity,
    libtorch.lib,
    headers,
    PLATFORM,
    SANITIZER,
  );
}

/** Windows has no rpath, but looks for a library's dependencies beside it. */
function copyDlls(libtorch: Libtorch, directory: string): void {
  for (const name of fs.readdirSync(libtorch.lib).filter((name) => name.endsWith('.dll'))) {
    fs.copyFileSync(join(libtorch.lib, name), join(directory, name));
  }
}

/** Builds the addon unless the cache has it, and copies it to where the package loads it from. */
export async function installAddon(libtorch: Libtorch): Promise<void> {
  const key = buildKey(libtorch);
  await ensureDirectory(INSTALLED, key, async (staging) => {
    const built = cachePath('addon', `${libtorch.version}-${key}`);
    await ensureDirectory(built, key, (directory) => compile(libtorch, directory));
    keepRecent(built, MOST_CACHED_BUILDS);
    fs.copyFileSync(join(built, BUILT_NAME), join(staging, basename(ADDON_FILE)));
    fs.writeFileSync(join(staging, RECORD_NAME), JSON.stringify(libtorch));
    if (IS_WINDOWS) copyDlls(libtorch, staging);
    console.error('typetorch is ready');
  });
}

/** The libtorch that set-up last linked the addon to, if there is an addon. */
export function linkedLibtorch(): Libtorch | undefined {
  const record = join(INSTALLED, RECORD_NAME);
  if (!fs.existsSync(ADDON_FILE) || !fs.existsSync(record)) return undefined;
  return JSON.parse(fs.readFileSync(record, 'utf8')) as Libtorch;
}

/** Whether the addon was built from today's sources for this libtorch. */
export const isCurrent = (libtorch: Libtorch): boolean => isStamped(INSTALLED, buildKey(libtorch));
