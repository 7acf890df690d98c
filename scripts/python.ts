// Real PyTorch and JAX, for recordings and benchmarks. Nothing that users run needs them.
import { join } from 'node:path';
import { ensureDirectory } from '../lib/cli/setup/cache.mjs';
import { cpuPackage, createPrefix, findConda } from '../lib/cli/setup/conda.js';
import { LIBTORCH_VERSION } from '../lib/cli/setup/libtorch.js';
import { cachePath, PLATFORM } from '../lib/cli/setup/paths.js';

/** The interpreter that the variable names, or else one from conda-forge, installed in the cache. */
async function obtain(variable: string, name: string, packages: string[]): Promise<string> {
  if (process.env[variable]) return process.env[variable];
  const directory = cachePath('python', `${name}-${PLATFORM}`);
  const specs = ['python=3.13', ...packages];
  await ensureDirectory(directory, specs.join(), async (staging) => {
    const conda = findConda();
    if (!conda) throw new Error(`Install micromamba, or set ${variable} to a Python with ${name}`);
    await createPrefix(conda, join(staging, 'env'), specs);
  });
  return join(directory, 'env/bin/python');
}

export const obtainPython = (): Promise<string> =>
  obtain('TYPETORCH_PYTHON', `pytorch-${LIBTORCH_VERSION}`, [
    cpuPackage('pytorch', LIBTORCH_VERSION),
    'numpy',
    'pyyaml',
    'safetensors',
  ]);

export const obtainJax = (): Promise<string> =>
  obtain('TYPETORCH_JAX_PYTHON', 'jax', ['jax', 'jaxlib=*=cpu*']);
