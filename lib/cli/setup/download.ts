import { createWriteStream, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { ProgressBar } from '../../train/progress.js';
import { PLATFORM } from './paths.js';
import { run } from './run.mjs';
import type { Variant } from './variant.js';

const MEBIBYTE = 2 ** 20;

function archiveUrl(version: string, variant: Variant): string {
  const base = process.env.TYPETORCH_LIBTORCH_URL || 'https://download.pytorch.org/libtorch';
  const name = {
    'linux-x64': `libtorch-shared-with-deps-${version}%2B${variant}.zip`,
    'win32-x64': `libtorch-win-shared-with-deps-${version}%2B${variant}.zip`,
    'darwin-arm64': `libtorch-macos-arm64-${version}.zip`,
  }[PLATFORM];
  if (!name) throw new Error(`there is no official libtorch archive for ${PLATFORM}`);
  return `${base.replace(/\/$/, '')}/${variant}/${name}`;
}

async function save(url: string, file: string): Promise<void> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  const size = Number(response.headers.get('content-length'));
  const bar = new ProgressBar('libtorch, MiB', Math.ceil(size / MEBIBYTE));
  async function* counted(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    let received = 0;
    for await (const chunk of chunks) {
      bar.update(Math.ceil((received += chunk.length) / MEBIBYTE));
      yield chunk;
    }
  }
  try {
    await pipeline(counted(response.body), createWriteStream(file));
  } finally {
    bar.close();
  }
}

/** Unpacks the official archive, which holds a folder `libtorch`, into `directory`. */
export async function downloadLibtorch(
  version: string,
  variant: Variant,
  directory: string,
): Promise<void> {
  const url = archiveUrl(version, variant);
  const archive = join(directory, 'libtorch.zip');
  console.error(`Downloading ${url}`);
  try {
    await save(url, archive);
    await run('cmake', ['-E', 'tar', 'xf', archive], { cwd: directory });
  } catch (error) {
    const { message, cause } = error as Error;
    const reason = cause instanceof Error ? cause.message : message;
    throw new Error(`could not download and unpack ${url}: ${reason}`, { cause: error });
  }
  rmSync(archive);
}
