// Downloads for constructors, which cannot wait for a promise. A child process does the fetching:
// Ctrl-C reaches it too, and its death is an error here, where a thread's would be a hang.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { RuntimeError } from '../core/errors.js';
import { writeAtomically } from '../serialization/files.js';
import { unpack } from './gzip.js';

const MOST_BYTES = 2 ** 28;
const TOO_LARGE = 'it is over the limit of 256 MiB';

function fetchSync(url: string): Buffer {
  const program = fileURLToPath(new URL('fetch-process.js', import.meta.url));
  const { error, status, signal, stdout, stderr } = spawnSync(process.execPath, [program, url], {
    maxBuffer: MOST_BYTES,
  });
  if (error) throw 'code' in error && error.code === 'ENOBUFS' ? new Error(TOO_LARGE) : error;
  if (status !== 0) throw new Error(stderr.toString().trim() || `stopped by ${signal}`);
  return stdout;
}

/** The checksum is of the unpacked contents, since mirrors and distributions compress anew. */
function verified(file: Buffer, sha256: string): Buffer {
  const contents = unpack(file, MOST_BYTES);
  const found = createHash('sha256').update(contents).digest('hex');
  if (found !== sha256) throw new Error(`its SHA-256 checksum is ${found}, not ${sha256}`);
  return contents;
}

export function isIntact(path: string, sha256: string): boolean {
  try {
    verified(readFileSync(path), sha256);
    return true;
  } catch {
    return false;
  }
}

/** Writes the first right answer, unpacked. `path` never holds part of a file, or a wrong one. */
export function download(
  call: string,
  urls: readonly string[],
  sha256: string,
  path: string,
): void {
  mkdirSync(dirname(path), { recursive: true });
  let failures = '';
  for (const url of urls) {
    console.error(`Downloading ${url}`);
    let contents: Buffer;
    try {
      contents = verified(fetchSync(url), sha256);
    } catch (error) {
      failures += `\n  ${url}: ${(error as Error).message}`;
      continue;
    }
    return writeAtomically(call, path, (sink) => sink.append(contents));
  }
  throw new RuntimeError(`${call}(): cannot download ${basename(path)} from any mirror${failures}`);
}
