// The only module that loads the addon. native/addon.cc implements this interface.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { ADDON_FILE, PACKAGE_ROOT } from './location.js';

export interface Addon {
  /** Looks up an operator such as `aten::add.Tensor`, and returns its number. */
  resolve(name: string): number;
  /** Runs an operator on the arguments on the wire, leaves the result there and returns flags. */
  call(operator: number): number;
  /** The wire, grown if necessary to this many cells. */
  reserveWire(cells: number): Float64Array;
  takeWarnings(): string[];
  /** Ties a handle's life to an object's. */
  setOwner(handle: number, owner: object): void;
  /** The handle's owner or, if that was collected, whether the handle is a tensor's. */
  owner(handle: number): object | boolean;
  release(handle: number): void;
  /** Fingerprints for `compile`; see native/compile/describe.h. */
  describeTensor(handle: number): number;
  describeModes(): number;
  /** Gives the next operator a function, which finds its arguments on the wire and leaves its results there. */
  offerCallback(callback: () => boolean): void;
  /**
   * Frees what a minor collection has orphaned, and tells whether a major one is due. If it is,
   * callbacks are held weakly until `sweepMajor`, which must come before any other call.
   */
  sweepMinor(): boolean;
  sweepMajor(jsHeapBytes: number): void;
  /** Leaves a tensor on the wire as nested lists, if it is small and plain enough. */
  listElements(handle: number): boolean;
  /** These two convert between dtypes, and follow the tensor's logical order. */
  copyIntoTensor(handle: number, array: NodeJS.TypedArray): void;
  copyFromTensor(handle: number, array: NodeJS.TypedArray): void;
}

function load(): Addon {
  const remedy = PACKAGE_ROOT.includes('node_modules')
    ? 'Run `npx typetorch setup`.'
    : `Run \`npm run setup\` in ${PACKAGE_ROOT}.`;
  if (!existsSync(ADDON_FILE)) throw new Error(`typetorch is not set up yet. ${remedy}`);
  try {
    return createRequire(import.meta.url)(ADDON_FILE) as Addon;
  } catch (cause) {
    throw new Error(`${ADDON_FILE} did not load: ${(cause as Error).message}. ${remedy}`, {
      cause,
    });
  }
}

export const addon = load();
