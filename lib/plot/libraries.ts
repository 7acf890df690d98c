// The plotting libraries are optional, so that installing typetorch does not bring them along.
import { createRequire } from 'node:module';

const PACKAGES = ['vega', 'vega-lite', '@resvg/resvg-js'];

function isInstalled(name: string): boolean {
  try {
    createRequire(import.meta.url).resolve(name);
    return true;
  } catch {
    return false;
  }
}

const missing = PACKAGES.filter((name) => !isInstalled(name));
if (missing.length > 0) {
  throw new Error(
    `typetorch/plot needs packages that are not installed. Run: npm install ${missing.join(' ')}`,
  );
}

export const vega: typeof import('vega') = await import('vega');
export const { compile } = await import('vega-lite');
export const { Resvg } = await import('@resvg/resvg-js');
