// Reading from a file or from bytes, and replacing a file in one step.
import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isUint8Array } from 'node:util/types';
import { RuntimeError, ValueError } from '../core/errors.js';
import { describeValue } from '../core/kinds.js';
import { FormatError } from './limits.js';

export type Path = string | URL;

function pathOf(call: string, given: unknown): string {
  if (given instanceof URL) return fileURLToPath(given);
  if (typeof given === 'string' && given !== '') return given;
  throw new TypeError(`${call}(): expected a file's path, not ${describeValue(given)}`);
}

export class Source {
  constructor(
    readonly size: number,
    /** Returns how many bytes it read. */
    private readonly readSome: (target: Uint8Array, position: number) => number,
  ) {}

  static of(bytes: Uint8Array): Source {
    return new Source(bytes.length, (target, position) => {
      const part = bytes.subarray(position, position + target.length);
      target.set(part);
      return part.length;
    });
  }

  checkRange(position: number, length: number): void {
    if (position < 0 || position + length > this.size) {
      throw new FormatError('it is cut short or damaged: a part lies beyond its end');
    }
  }

  fill(target: Uint8Array, position: number): void {
    for (let done = 0; done < target.length;) {
      const count = this.readSome(target.subarray(done), position + done);
      if (count === 0) throw new FormatError('it was cut short while it was being read');
      done += count;
    }
  }

  read(position: number, length: number): Buffer {
    this.checkRange(position, length);
    const bytes = Buffer.allocUnsafe(length);
    this.fill(bytes, position);
    return bytes;
  }
}

/** Runs `read` on a file or on bytes, and names the call and the file in what it throws. */
export function withSource<T>(call: string, given: unknown, read: (source: Source) => T): T {
  const explained = (name: string, source: Source): T => {
    try {
      return read(source);
    } catch (cause) {
      if (!(cause instanceof FormatError || cause instanceof RuntimeError)) throw cause;
      throw new RuntimeError(`${call}(): cannot read ${name}: ${cause.message}`);
    }
  };
  if (isUint8Array(given)) return explained('the bytes', Source.of(given));

  const path = pathOf(call, given);
  if (!fs.statSync(path).isFile()) throw new ValueError(`${call}(): '${path}' is not a file`);
  const file = fs.openSync(path, 'r');
  try {
    const readSome = (target: Uint8Array, position: number): number =>
      fs.readSync(file, target, 0, target.length, position);
    return explained(`'${path}'`, new Source(fs.fstatSync(file).size, readSome));
  } finally {
    fs.closeSync(file);
  }
}

export class Sink {
  /** The length so far. */
  position = 0;

  constructor(private readonly file: number) {}

  append(bytes: Uint8Array): void {
    this.overwrite(bytes, this.position);
    this.position += bytes.length;
  }

  overwrite(bytes: Uint8Array, position: number): void {
    for (let done = 0; done < bytes.length;) {
      done += fs.writeSync(this.file, bytes, done, bytes.length - done, position + done);
    }
  }
}

/** Where symbolic links lead, even if nothing is there yet. They must not form a loop. */
function followLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

function replaceFile(path: string, write: (sink: Sink) => void): void {
  const earlier = fs.statSync(path, { throwIfNoEntry: false });
  // Renaming would replace a device or a pipe, and would pass over a file's write protection.
  if (earlier && !earlier.isFile()) throw new ValueError('it is not a file');
  if (earlier) fs.accessSync(path, fs.constants.W_OK);

  const target = followLinks(path);
  const name = `${basename(target).slice(0, 50)}.${randomBytes(6).toString('hex')}.partial`;
  const partial = join(dirname(target), name);
  const file = fs.openSync(partial, 'wx');
  try {
    try {
      if (earlier) fs.fchmodSync(file, earlier.mode);
      write(new Sink(file));
      // Or a power cut could leave the new name on data that never reached the disk.
      fs.fsyncSync(file);
    } finally {
      fs.closeSync(file);
    }
    fs.renameSync(partial, target);
  } catch (error) {
    fs.rmSync(partial, { force: true });
    throw error;
  }
}

/** Writes beside the file and then renames, so that the earlier file stays whole until the new one is. */
export function writeAtomically(call: string, given: unknown, write: (sink: Sink) => void): void {
  const path = pathOf(call, given);
  try {
    replaceFile(path, write);
  } catch (cause) {
    const { message, code } = cause as NodeJS.ErrnoException;
    const error = new RuntimeError(`${call}(): cannot write '${path}': ${message}`, { cause });
    throw Object.assign(error, code && { code });
  }
}
