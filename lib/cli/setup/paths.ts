import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

/** A path in the user's cache, which all checkouts and installations share. */
export function cachePath(...parts: string[]): string {
  const root = process.env.TYPETORCH_CACHE || envPaths('typetorch', { suffix: '' }).cache;
  return join(resolve(root), ...parts);
}

export const PLATFORM = `${process.platform}-${process.arch}`;
