import { installAddon } from './addon.js';
import { obtainLibtorch } from './libtorch.js';
import { withPrivateRuntime } from './private-runtime.js';

/** Obtains libtorch and builds the addon, skipping whatever is done already. */
export async function setup(): Promise<void> {
  await installAddon(await withPrivateRuntime(await obtainLibtorch()));
}
