import { existsSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ensureDirectory } from './cache.mjs';
import { findConda, installLibtorch } from './conda.js';
import { downloadLibtorch } from './download.js';
import { cachePath, IS_WINDOWS, PLATFORM } from './paths.js';
import { checkToolchain } from './toolchain.js';
import { chooseVariant, type Request, type Variant } from './variant.js';

/** What set-up fetches, and the bindings are generated from. */
export const LIBTORCH_VERSION = '2.14.1';
const RELEASES = ['2.10', '2.11', '2.12', '2.13', '2.14'];
export const SUPPORTED_RELEASES = `${RELEASES[0]} to ${RELEASES.at(-1)}`;

export interface Libtorch {
  version: string;
  include: string;
  lib: string;
  /** Changes when the libraries move or are replaced. */
  identity: string;
  hasCuda: boolean;
  /** Set if it is set-up that chose and fetched it. */
  variant?: Variant;
}

const CORE_LIBRARY = IS_WINDOWS
  ? 'lib/torch_cpu.dll'
  : `lib/libtorch_cpu.${process.platform === 'darwin' ? 'dylib' : 'so'}`;
const CUDA_LIBRARY = CORE_LIBRARY.replace('_cpu', '_cuda');
const VERSION_HEADER = 'include/torch/headeronly/version.h';

const isLibtorch = (root: string): boolean =>
  existsSync(join(root, CORE_LIBRARY)) && existsSync(join(root, 'include/ATen'));

/** In a conda environment, Python's torch/ folder only links to the prefix, which has the headers. */
function rootsOf(folder: string): string[] {
  const library = join(folder, CORE_LIBRARY);
  return existsSync(library) ? [dirname(dirname(realpathSync(library))), folder] : [];
}

const releaseSeries = (version: string): string => version.replace(/\.\d+$/, '');

/** The libtorch in `folder`. Throws if there is none, or one of a release that is not supported. */
export function inspectLibtorch(folder: string): Libtorch {
  const root = [resolve(folder), resolve(folder, 'libtorch')].flatMap(rootsOf).find(isLibtorch);
  if (!root)
    throw new Error(`${folder} is not a libtorch: it needs ${CORE_LIBRARY} and include/ATen`);
  const library = realpathSync(join(root, CORE_LIBRARY));

  const header = join(root, VERSION_HEADER);
  const text = existsSync(header) ? readFileSync(header, 'utf8') : '';
  const version = /TORCH_VERSION[\s\\]+"(\d+\.\d+\.\d+)/.exec(text)?.[1] ?? 'of an older release';
  if (!RELEASES.includes(releaseSeries(version))) {
    throw new Error(
      `${folder} holds libtorch ${version}, but typetorch needs ${SUPPORTED_RELEASES}`,
    );
  }
  const { size, mtimeMs } = statSync(library);
  const identity = [library, version, size, mtimeMs].join('\n');
  const hasCuda = existsSync(join(root, CUDA_LIBRARY));
  return { version, include: join(root, 'include'), lib: join(root, 'lib'), identity, hasCuda };
}

async function fetchInto(directory: string, variant: Variant): Promise<void> {
  // On Windows, conda spreads the DLLs over folders that Node would not search.
  const conda = IS_WINDOWS ? undefined : findConda();
  if (conda) {
    const prefix = join(directory, 'libtorch');
    console.error(`Installing libtorch ${LIBTORCH_VERSION} (${variant}) from conda-forge`);
    try {
      return await installLibtorch(conda, prefix, LIBTORCH_VERSION, variant);
    } catch (error) {
      console.error(`${(error as Error).message}\nTrying the official download instead`);
      rmSync(prefix, { recursive: true, force: true });
    }
  }
  await downloadLibtorch(LIBTORCH_VERSION, variant, directory).catch((error: Error) => {
    const remedy = `Install micromamba, or point LIBTORCH at a libtorch ${SUPPORTED_RELEASES}.`;
    const orElse = variant === 'cpu' ? '' : ' To do without the GPU, pass --cpu.';
    throw new Error(`${error.message}\n${remedy}${orElse}`);
  });
}

function inspectAs(request: Request, folder: string): Libtorch {
  const libtorch = inspectLibtorch(folder);
  if (!request || libtorch.hasCuda === (request === 'cuda')) return libtorch;
  const found = libtorch.hasCuda ? 'CUDA' : 'CPU';
  throw new Error(
    `${folder} holds a ${found} build of libtorch, which does not go with --${request}`,
  );
}

/** Takes libtorch from `LIBTORCH`, the cache, conda-forge or the official download, in that order. */
export async function obtainLibtorch(request?: Request, earlier?: Variant): Promise<Libtorch> {
  if (process.env.LIBTORCH) return inspectAs(request, process.env.LIBTORCH);
  const variant = chooseVariant(request, earlier);
  const directory = cachePath('libtorch', `${LIBTORCH_VERSION}-${variant}-${PLATFORM}`);
  await ensureDirectory(directory, LIBTORCH_VERSION, async (staging) => {
    checkToolchain();
    await fetchInto(staging, variant);
    inspectAs(variant === 'cpu' ? 'cpu' : 'cuda', staging);
  });
  return { ...inspectLibtorch(directory), variant };
}
