// Who takes part, and how each is installed and started.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { ensureDirectory } from '../../lib/cli/setup/cache.mjs';
import { cachePath } from '../../lib/cli/setup/paths.js';
import { run } from '../../lib/cli/setup/run.mjs';
import { obtainJax, obtainPython } from '../python.js';

export type Name = 'typetorch' | 'compiled' | 'PyTorch' | 'fused' | 'JAX' | 'TF.js';

export interface Entrant {
  name: Name;
  command: string[];
  variant: object;
}

const TFJS_PACKAGES = ['@tensorflow/tfjs@4.22.0', '@tensorflow/tfjs-backend-wasm@4.22.0'];

const here = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

/** As plain JavaScript, so that a runner's start-up and memory are not a TypeScript loader's. */
function nodeCommand(name: string): string[] {
  const outfile = here(`../../build/bench/${name}.js`);
  const entryPoints = [here(`${name}/runner.ts`)];
  buildSync({
    entryPoints,
    outfile,
    bundle: true,
    format: 'esm',
    packages: 'external',
    tsconfigRaw: {},
  });
  return [process.execPath, outfile];
}

async function obtainTfjs(): Promise<string> {
  const directory = cachePath('tfjs');
  await ensureDirectory(directory, TFJS_PACKAGES.join(), async (staging) => {
    writeFileSync(join(staging, 'package.json'), '{}');
    await run('npm', ['install', '--silent', '--ignore-scripts', ...TFJS_PACKAGES], {
      cwd: staging,
    });
  });
  return directory;
}

/** JAX and TensorFlow.js are installed for the CPU alone. */
export async function enter(withAllPeers: boolean): Promise<Entrant[]> {
  const ours = nodeCommand('typetorch');
  const pytorch = [await obtainPython(), here('python/run_pytorch.py')];
  const entrants: Entrant[] = [
    { name: 'typetorch', command: ours, variant: {} },
    { name: 'compiled', command: ours, variant: { compiled: true } },
    { name: 'PyTorch', command: pytorch, variant: {} },
    { name: 'fused', command: pytorch, variant: { fused: true } },
  ];
  if (!withAllPeers) return entrants;
  return entrants.concat(
    { name: 'JAX', command: [await obtainJax(), here('python/run_jax.py')], variant: {} },
    { name: 'TF.js', command: [...nodeCommand('tfjs'), await obtainTfjs()], variant: {} },
  );
}
