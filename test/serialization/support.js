import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as torch from 'typetorch';
import { expect } from 'vitest';
import { scratchFolder } from '../support/process.js';
import { recorded } from '../support/recordings.js';

/** Files that Python wrote, by name. */
export const pythonFiles = (suite) =>
  new Map(recorded(suite).map(({ name, file }) => [name, Buffer.from(file, 'base64')]));

export const scratchFile = (name = 'file.pt') => join(scratchFolder(), name);

/** Each tensor must be 0 to 5 in two rows, in the dtype that its key names. */
export function expectEveryDtype(tensors, names) {
  expect(Object.keys(tensors).sort()).toEqual(names.toSorted());
  for (const [name, tensor] of Object.entries(tensors)) {
    expect(tensor.dtype).toBe(torch[name]);
    expect(tensor.equal(torch.arange(6).view(2, 3).to(torch[name])), name).toBe(true);
  }
}

export const DTYPES =
  `bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32
  float64 complex64 complex128`.split(/\s+/);

export function savedBytes(value) {
  const path = scratchFile();
  torch.save(value, path);
  return readFileSync(path);
}

export const roundTrip = (value) => torch.load(savedBytes(value));

const DIRECTORY_ENTRY = Buffer.from('PK\x01\x02');

/** Where each of a zip file's directory entries starts. */
export function directoryEntries(file) {
  const found = [];
  for (let at = -1; (at = file.indexOf(DIRECTORY_ENTRY, at + 1)) >= 0;) found.push(at);
  return found;
}

/** A checksum of 0 is not checked, so damage to this copy gets past the zip reader. */
export function withoutChecksums(file) {
  const copy = Buffer.from(file);
  for (const at of directoryEntries(copy)) copy.writeUInt32LE(0, at + 16);
  return copy;
}
