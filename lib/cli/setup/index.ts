import { installAddon, linkedLibtorch } from './addon.js';
import { obtainLibtorch } from './libtorch.js';
import { withPrivateRuntime } from './private-runtime.js';
import type { Request } from './variant.js';

function readFlags(flags: readonly string[]): Request {
  if (flags.length === 0) return undefined;
  if (flags.length === 1 && flags[0] === '--cpu') return 'cpu';
  if (flags.length === 1 && flags[0] === '--cuda') return 'cuda';
  throw new Error(`it takes either --cuda or --cpu, not '${flags.join(' ')}'`);
}

/** Obtains libtorch and builds the addon, skipping whatever is done already. */
export async function setup(flags: readonly string[] = []): Promise<void> {
  const libtorch = await obtainLibtorch(readFlags(flags), linkedLibtorch()?.variant);
  await installAddon(await withPrivateRuntime(libtorch));
}
