// Browsers and servers unpack files without renaming them, so the first bytes decide, not the name.
import { constants, gunzipSync } from 'node:zlib';

const isGzip = (file: Buffer): boolean => file[0] === 0x1f && file[1] === 0x8b;

/** A file's contents, gzipped or not. Throws rather than inflate to more than `mostBytes`. */
export const unpack = (file: Buffer, mostBytes: number): Buffer =>
  isGzip(file) ? gunzipSync(file, { maxOutputLength: mostBytes }) : file;

/** As much of the contents as the start of a file holds. */
export const unpackStart = (start: Buffer): Buffer =>
  isGzip(start) ? gunzipSync(start, { finishFlush: constants.Z_SYNC_FLUSH }) : start;
