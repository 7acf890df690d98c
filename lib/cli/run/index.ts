// `typetorch run`: what torchrun does for a fixed set of machines, without Python.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type AddressInfo, createServer } from 'node:net';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Launch, parseLaunch, USAGE } from './options.js';
import { runRanks } from './ranks.js';

export async function freePort(host: string): Promise<number> {
  const server = createServer().listen(0, host);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** TypeScript goes through the project's tsx. Without one, it is left to Node. */
function loaderFor(script: string): string[] {
  if (!/\.[cm]?tsx?$/.test(script)) return [];
  try {
    return ['--import', pathToFileURL(createRequire(script).resolve('tsx')).href];
  } catch {
    if (Reflect.get(process.features, 'typescript')) return [];
    throw new Error('This Node cannot run TypeScript by itself: npm install --save-dev tsx');
  }
}

/** The variables that torchrun sets, for each rank on this machine. */
export async function rankEnvironments(
  launch: Omit<Launch, 'script' | 'scriptArgs'>,
): Promise<NodeJS.ProcessEnv[]> {
  const { processes, nodes, nodeRank, host } = launch;
  const shared = {
    // Left alone, each rank would use every core.
    OMP_NUM_THREADS: `${Math.max(1, Math.floor(availableParallelism() / processes))}`,
    ...process.env,
    MASTER_ADDR: host,
    MASTER_PORT: `${launch.port ?? (await freePort(host))}`,
    WORLD_SIZE: `${nodes * processes}`,
    LOCAL_WORLD_SIZE: `${processes}`,
    GROUP_RANK: `${nodeRank}`,
    TORCHELASTIC_USE_AGENT_STORE: 'False',
  };
  return Array.from({ length: processes }, (_, local) => ({
    ...shared,
    RANK: `${nodeRank * processes + local}`,
    LOCAL_RANK: `${local}`,
  }));
}

/** Returns the exit status. */
export async function run(args: string[]): Promise<number> {
  if (args[0] === '--help' || args[0] === '-h') {
    console.log(USAGE);
    return 0;
  }
  try {
    if (process.platform === 'win32') throw new Error('Process groups need Linux');
    const launch = parseLaunch(args);
    const script = resolve(launch.script);
    if (!existsSync(script)) throw new Error(`There is no file ${script}`);
    const nodeArgs = [...loaderFor(script), script, ...launch.scriptArgs];
    return await runRanks(process.execPath, nodeArgs, await rankEnvironments(launch));
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${USAGE}`);
    return 2;
  }
}
