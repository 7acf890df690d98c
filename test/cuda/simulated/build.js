import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { digest } from '../../../dist/binding/location.js';
import { linkedLibtorch } from '../../../dist/cli/setup/addon.js';
import { ensureDirectory, hashFiles, keepRecent } from '../../../dist/cli/setup/cache.mjs';
import { cachePath } from '../../../dist/cli/setup/paths.js';
import { run } from '../../../dist/cli/setup/run.mjs';

const HERE = fileURLToPath(new URL('.', import.meta.url));

/** Compiles the simulated GPUs unless the cache has them, and returns the library's path. */
export async function buildSimulator() {
  const { include, lib, identity } = linkedLibtorch();
  const key = digest(hashFiles(HERE, ['gpu.cc', 'runtime.h']), identity, lib);
  const directory = cachePath('simulated-gpu', key);
  await ensureDirectory(directory, key, (staging) =>
    run('c++', [
      ...['-std=c++20', '-shared', '-fPIC', '-isystem', include, join(HERE, 'gpu.cc')],
      ...[`-L${lib}`, `-Wl,-rpath,${lib},-z,nodelete`, '-ltorch_cpu', '-lc10'],
      ...['-o', join(staging, 'gpu.node')],
    ]),
  );
  keepRecent(directory, 3);
  return join(directory, 'gpu.node');
}
