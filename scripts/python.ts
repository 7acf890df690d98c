// Real PyTorch, for recordings and benchmarks. Nothing that users run needs it.
import { join } from 'node:path';
import { ensureDirectory } from '../lib/cli/setup/cache.mjs';
import { cpuPackage, createPrefix, findConda } from '../lib/cli/setup/conda.js';
import { LIBTORCH_VERSION } from '../lib/cli/setup/libtorch.js';
import { cachePath, PLATFORM } from '../lib/cli/setup/paths.js';

const PACKAGES = [
  'python=3.13',
  cpuPackage('pytorch', LIBTORCH_VERSION),
  'numpy',
  'pyyaml',
  'safetensors',
];

/** The interpreter in `TYPETORCH_PYTHON`, or else one from conda-forge, installed in the cache. */
export async function obtainPython(): Promise<string> {
  if (process.env.TYPETORCH_PYTHON) return process.env.TYPETORCH_PYTHON;
  const directory = cachePath('python', `${LIBTORCH_VERSION}-${PLATFORM}`);
  await ensureDirectory(directory, PACKAGES.join(), async (staging) => {
    const conda = findConda();
    if (!conda) {
      throw new Error(
        `Install micromamba, or set TYPETORCH_PYTHON to a Python with PyTorch ${LIBTORCH_VERSION}`,
      );
    }
    await createPrefix(conda, join(staging, 'env'), PACKAGES);
  });
  return join(directory, 'env/bin/python');
}
