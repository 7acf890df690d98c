// conda's libtorch needs conda's own, newer libstdc++. Node has loaded the system's by the time the
// addon opens, and the loader never takes a second library of the same name. So the libraries that
// use it are copied, and in the copies it goes by another name.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { digest } from '../../binding/location.js';
import { ensureDirectory } from './cache.mjs';
import type { Libtorch } from './libtorch.js';
import { cachePath } from './paths.js';

// Of equal length, so that renaming is a change of bytes in an ELF string table and nothing moves.
const SHARED_NAME = 'libstdc++.so.6';
const PRIVATE_NAME = 'libttcxx_.so.6';

// libtorch opens the second only when it is needed.
const ROOTS = ['libtorch.so', 'libtorch_cuda_linalg.so'];

function librariesLoadedFrom(lib: string): Set<string> {
  const roots = ROOTS.map((name) => join(lib, name)).filter((path) => existsSync(path));
  const listing = execFileSync('ldd', roots, { encoding: 'utf8' });
  const paths = [...listing.matchAll(/=> (.+) \(0x/g)].map((match) => join(match[1]));
  const own = [...roots, ...paths].filter((path) => dirname(path) === lib);
  return new Set(own.map((path) => basename(path)));
}

async function mirror(lib: string, directory: string): Promise<void> {
  for (const name of readdirSync(lib)) {
    if (name.includes('.so')) symlinkSync(join(lib, name), join(directory, name));
  }
  for (const name of librariesLoadedFrom(lib)) {
    const bytes = readFileSync(join(lib, name));
    const position = bytes.indexOf(`\0${SHARED_NAME}\0`);
    if (position < 0) continue;
    bytes.write(PRIVATE_NAME, position + 1);
    await rm(join(directory, name));
    const copy = join(directory, name === SHARED_NAME ? PRIVATE_NAME : name);
    await writeFile(copy, bytes, { mode: 0o755 });
  }
}

/** The same libtorch, in a form that Node can load. */
export async function withPrivateRuntime(libtorch: Libtorch): Promise<Libtorch> {
  if (!existsSync(join(libtorch.lib, SHARED_NAME))) return libtorch;
  const key = digest(libtorch.identity);
  const lib = cachePath('runtime', `${libtorch.version}-${key}`);
  await ensureDirectory(lib, key, async (staging) => {
    console.error('Giving libtorch its own C++ runtime');
    await mirror(libtorch.lib, staging);
  });
  return { ...libtorch, lib };
}
