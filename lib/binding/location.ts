// Where the addon is. Set-up and the loader both ask here.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';

export const PACKAGE_ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const IS_CHECKOUT = existsSync(join(PACKAGE_ROOT, 'scripts', 'setup.mjs'));

/** The user's cache, which all checkouts and installations share. */
export const CACHE_ROOT = resolve(
  process.env.TYPETORCH_CACHE || envPaths('typetorch', { suffix: '' }).cache,
);

export const digest = (...parts: string[]): string =>
  createHash('sha256').update(parts.join('\0')).digest('hex').slice(0, 16);

/** Changes with any file that the addon is built from. */
export function nativeSourceDigest(): string {
  const sources = readdirSync(join(PACKAGE_ROOT, 'native'), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(cc|h|cmake)$/.test(name))
    .map((name) => join('native', name));
  const files = ['CMakeLists.txt', ...sources.sort()];
  return digest(...files.flatMap((file) => [file, readFileSync(join(PACKAGE_ROOT, file), 'utf8')]));
}

// An installed package is never written to: it may lie in a store that projects share, and a
// reinstall would wipe it. Naming the addon after its sources keeps an upgrade from loading an old one.
export const ADDON_FILE = IS_CHECKOUT
  ? join(PACKAGE_ROOT, 'build', 'typetorch.node')
  : join(CACHE_ROOT, 'installed', digest(PACKAGE_ROOT), `${nativeSourceDigest()}.node`);
