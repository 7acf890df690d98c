import { run } from './run.mjs';
import { findProgram } from './toolchain.js';

export const findConda = (): string | undefined => findProgram('micromamba', 'mamba', 'conda');

/** The CPU build of conda-forge's `libtorch` or `pytorch`. MKL exists for x64 alone. */
export function cpuPackage(name: string, version: string): string {
  return `${name}=${version}=${process.arch === 'x64' ? 'cpu_mkl*' : 'cpu*'}`;
}

export async function createPrefix(conda: string, prefix: string, specs: string[]): Promise<void> {
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  await run(conda, ['create', '--yes', '--prefix', prefix, ...channel, ...specs]);
}
