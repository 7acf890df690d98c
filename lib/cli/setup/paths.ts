import { join } from 'node:path';
import { CACHE_ROOT } from '../../binding/location.js';

/** A path in the user's cache. */
export const cachePath = (...parts: string[]): string => join(CACHE_ROOT, ...parts);

export const PLATFORM = `${process.platform}-${process.arch}`;
export const IS_WINDOWS = process.platform === 'win32';
