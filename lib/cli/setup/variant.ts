// Which build of libtorch suits this machine.
import { spawnSync } from 'node:child_process';
import { PLATFORM } from './paths.js';
import { findProgram } from './toolchain.js';

/** As the official downloads name them. */
export type Variant = 'cpu' | 'cu126' | 'cu130';

/** What `--cpu` or `--cuda` asks for. */
export type Request = 'cpu' | 'cuda' | undefined;

export interface Driver {
  version: string;
  /** Of the oldest GPU, such as 8.6. */
  capability: number;
}

// The newest first. A driver runs every CUDA release of the major version that it knows.
const CUDA_VARIANTS = [
  { variant: 'cu130', driver: 580, capability: 7.5 },
  { variant: 'cu126', driver: 525, capability: 5 },
] as const;
const CUDA_PLATFORMS = ['linux-x64', 'linux-arm64', 'win32-x64'];
const QUERY_TIMEOUT_MS = 30_000;

/** The NVIDIA driver, if there is one that answers and has a GPU. */
export function findDriver(): Driver | undefined {
  const program = findProgram('nvidia-smi');
  if (!program) return undefined;
  const query = ['--query-gpu=driver_version,compute_cap', '--format=csv,noheader'];
  const { status, stdout } = spawnSync(program, query, {
    encoding: 'utf8',
    timeout: QUERY_TIMEOUT_MS,
  });
  const gpus = status === 0 ? [...stdout.matchAll(/^(\d+[\d.]*), *(\d+\.\d+)/gm)] : [];
  if (gpus.length === 0) return undefined;
  return { version: gpus[0][1], capability: Math.min(...gpus.map((gpu) => Number(gpu[2]))) };
}

export const describeDriver = ({ version, capability }: Driver): string =>
  `NVIDIA driver ${version}, compute capability ${capability.toFixed(1)}`;

function cudaVariantFor(driver: Driver | undefined): Variant {
  if (!CUDA_PLATFORMS.includes(PLATFORM)) {
    throw new Error(`there is no CUDA build of libtorch for ${PLATFORM}`);
  }
  // As when a container image is built.
  if (!driver) return CUDA_VARIANTS[0].variant;
  const fitting = CUDA_VARIANTS.find(
    (needs) => parseInt(driver.version) >= needs.driver && driver.capability >= needs.capability,
  );
  if (fitting) return fitting.variant;
  const least = CUDA_VARIANTS[CUDA_VARIANTS.length - 1];
  throw new Error(
    `CUDA needs driver ${least.driver} and compute capability ${least.capability}, but this machine has ${describeDriver(driver)}`,
  );
}

/** Without a request, an earlier choice stands, since `npm start` and the rest run set-up too. */
export function chooseVariant(request: Request, earlier: Variant | undefined): Variant {
  if (request === 'cpu') return 'cpu';
  if (!request && earlier) return earlier;
  const driver = findDriver();
  if (request) return cudaVariantFor(driver);
  if (!driver) return 'cpu';
  try {
    const variant = cudaVariantFor(driver);
    console.error(`Found ${describeDriver(driver)}. For the far smaller CPU build, pass --cpu.`);
    return variant;
  } catch (error) {
    console.error(`Taking the CPU build: ${(error as Error).message}`);
    return 'cpu';
  }
}
