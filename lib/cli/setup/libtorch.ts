import { existsSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ensureDirectory } from './cache.mjs';
import { cpuPackage, createPrefix, findConda } from './conda.js';
import { downloadLibtorch } from './download.js';
import { cachePath, IS_WINDOWS, PLATFORM } from './paths.js';
import { checkToolchain } from './toolchain.js';

export const LIBTORCH_VERSION = '2.14.1';

export interface Libtorch {
  version: string;
  include: string;
  lib: string;
  /** Changes when the libraries move or are replaced. */
  identity: string;
}

const CORE_LIBRARY = IS_WINDOWS
  ? 'lib/torch_cpu.dll'
  : `lib/libtorch_cpu.${process.platform === 'darwin' ? 'dylib' : 'so'}`;
const VERSION_HEADER = 'include/torch/headeronly/version.h';

const isLibtorch = (root: string): boolean =>
  existsSync(join(root, CORE_LIBRARY)) && existsSync(join(root, 'include/ATen'));

const releaseSeries = (version: string): string => version.replace(/\.\d+$/, '');

/** The libtorch in `folder`. Throws if there is none, or one of another release. */
export function inspectLibtorch(folder: string): Libtorch {
  const given = [resolve(folder), resolve(folder, 'libtorch')].find(isLibtorch);
  if (!given)
    throw new Error(`${folder} is not a libtorch: it needs ${CORE_LIBRARY} and include/ATen`);
  // In a conda environment, Python's torch/ folder only links to the prefix, which has the rest.
  const library = realpathSync(join(given, CORE_LIBRARY));
  const root = [dirname(dirname(library)), given].find(isLibtorch) ?? given;

  const header = join(root, VERSION_HEADER);
  const text = existsSync(header) ? readFileSync(header, 'utf8') : '';
  const version = /TORCH_VERSION[\s\\]+"(\d+\.\d+\.\d+)/.exec(text)?.[1] ?? 'of an older release';
  if (releaseSeries(version) !== releaseSeries(LIBTORCH_VERSION)) {
    throw new Error(`${folder} holds libtorch ${version}, but typetorch needs ${LIBTORCH_VERSION}`);
  }
  const { size, mtimeMs } = statSync(library);
  const identity = [library, version, size, mtimeMs].join('\n');
  return { version, include: join(root, 'include'), lib: join(root, 'lib'), identity };
}

async function fetchInto(directory: string): Promise<void> {
  // On Windows, conda spreads the DLLs over folders that Node would not search.
  const conda = IS_WINDOWS ? undefined : findConda();
  if (conda) {
    const prefix = join(directory, 'libtorch');
    console.error(`Installing libtorch ${LIBTORCH_VERSION} from conda-forge`);
    try {
      return await createPrefix(conda, prefix, [cpuPackage('libtorch', LIBTORCH_VERSION)]);
    } catch (error) {
      console.error(`${(error as Error).message}\nTrying the official download instead`);
      rmSync(prefix, { recursive: true, force: true });
    }
  }
  await downloadLibtorch(LIBTORCH_VERSION, directory).catch((error: Error) => {
    const remedy = `Install micromamba, or point LIBTORCH at a libtorch ${LIBTORCH_VERSION}.`;
    throw new Error(`${error.message}\n${remedy}`);
  });
}

/** Takes libtorch from `LIBTORCH`, the cache, conda-forge or the official download, in that order. */
export async function obtainLibtorch(): Promise<Libtorch> {
  if (process.env.LIBTORCH) return inspectLibtorch(process.env.LIBTORCH);
  const directory = cachePath('libtorch', `${LIBTORCH_VERSION}-cpu-${PLATFORM}`);
  await ensureDirectory(directory, LIBTORCH_VERSION, async (staging) => {
    checkToolchain();
    await fetchInto(staging);
    inspectLibtorch(staging);
  });
  return inspectLibtorch(directory);
}
