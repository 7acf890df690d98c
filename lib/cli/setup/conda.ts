import { run } from './run.mjs';
import { findProgram } from './toolchain.js';
import type { Variant } from './variant.js';

export const findConda = (): string | undefined => findProgram('micromamba', 'mamba', 'conda');

/** The CPU build of conda-forge's `libtorch` or `pytorch`. MKL exists for x64 alone. */
export function cpuPackage(name: string, version: string): string {
  return `${name}=${version}=${process.arch === 'x64' ? 'cpu_mkl*' : 'cpu*'}`;
}

export async function createPrefix(
  conda: string,
  prefix: string,
  specs: string[],
  env = process.env,
): Promise<void> {
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  await run(conda, ['create', '--yes', '--prefix', prefix, ...channel, ...specs], { env });
}

export function installLibtorch(
  conda: string,
  prefix: string,
  version: string,
  variant: Variant,
): Promise<void> {
  if (variant === 'cpu') return createPrefix(conda, prefix, [cpuPackage('libtorch', version)]);
  // Any build for that major version will do. conda would refuse them all where it sees no driver.
  const major = variant.slice('cu'.length, -1);
  const env = { ...process.env, CONDA_OVERRIDE_CUDA: `${major}.9` };
  return createPrefix(conda, prefix, [`libtorch=${version}=cuda${major}*`], env);
}
