// Finds the records of a zip file and reads them, checking sizes and checksums.
import { crc32, inflateRawSync } from 'node:zlib';
import type { Tensor } from '../core/handles.js';
import { Source } from './files.js';
import {
  checkLimit,
  FormatError,
  LARGEST_DEFLATED_RECORD,
  LARGEST_ZIP_DIRECTORY,
} from './limits.js';
import { readStorage } from './storage.js';
import * as zip from './zip-format.js';

export type ZipRecord = ReturnType<typeof zip.DIRECTORY_ENTRY.read> & { name: string };

const LONGEST_COMMENT = 0xffff;
const ENCRYPTED = 1;

function readDirectory(source: Source): Buffer {
  const length = Math.min(source.size, zip.END_64_LOCATOR.size + zip.END.size + LONGEST_COMMENT);
  const tail = source.read(source.size - length, length);
  const at = tail.lastIndexOf(zip.END.signature, -zip.END.size);
  if (at < 0) {
    throw new FormatError('it is cut short, as by an interrupted download or copy');
  }
  const locatorAt = at - zip.END_64_LOCATOR.size;
  const { directoryPosition, directorySize } = zip.END_64_LOCATOR.isAt(tail, locatorAt)
    ? zip.END_64.read(
        source.read(zip.END_64_LOCATOR.read(tail, locatorAt).position, zip.END_64.size),
      )
    : zip.END.read(tail, at);
  checkLimit('the size of its zip directory', directorySize, LARGEST_ZIP_DIRECTORY);
  return source.read(directoryPosition, directorySize);
}

/** Fills in the values that did not fit in four bytes. */
function widen(record: ZipRecord, extra: Buffer): void {
  const wide = zip.ZIP64_FIELDS.filter((field) => record[field] === zip.SEE_ZIP64);
  while (extra.length >= zip.EXTRA_HEADER_SIZE) {
    const end = zip.EXTRA_HEADER_SIZE + extra.readUInt16LE(2);
    const data = extra.subarray(zip.EXTRA_HEADER_SIZE, end);
    if (extra.readUInt16LE(0) === zip.ZIP64_EXTRA && data.length >= 8 * wide.length) {
      wide.forEach((field, index) => (record[field] = Number(data.readBigUInt64LE(8 * index))));
    }
    extra = extra.subarray(end);
  }
}

function checkSum({ name, crc }: ZipRecord, found: number): void {
  // PyTorch can be told to skip checksums, and then writes 0.
  if (crc !== 0 && crc !== found)
    throw new FormatError(`${name} is damaged: its checksum is wrong`);
}

export class ZipReader {
  readonly records = new Map<string, ZipRecord>();

  constructor(private readonly source: Source) {
    const directory = readDirectory(source);
    let packedBytes = 0;
    for (let at = 0; at < directory.length;) {
      const entry = zip.DIRECTORY_ENTRY.read(directory, at);
      const nameAt = at + zip.DIRECTORY_ENTRY.size;
      const extraAt = nameAt + entry.nameLength;
      // Some Windows tools write backslashes.
      const name = directory.toString('utf8', nameAt, extraAt).replaceAll('\\', '/');
      const record = Object.assign(entry, { name });
      widen(record, directory.subarray(extraAt, extraAt + entry.extraLength));
      this.records.set(name, record);
      packedBytes += record.packedSize;
      at = extraAt + entry.extraLength + entry.commentLength;
    }
    // Records that overlap could make a small file ask for any amount of memory.
    source.checkRange(0, packedBytes);
  }

  bytes(record: ZipRecord, limit: number): Buffer {
    checkLimit(`the size of ${record.name}`, record.size, limit);
    const { source, position } = this.#open(record);
    const bytes = source.read(position, record.size);
    checkSum(record, crc32(bytes));
    return bytes;
  }

  storage(record: ZipRecord): Tensor {
    const { source, position } = this.#open(record);
    let crc = 0;
    const bytes = readStorage(source, position, record.size, (data) => (crc = crc32(data, crc)));
    checkSum(record, crc);
    return bytes;
  }

  /** Where the record's plain bytes are. */
  #open(record: ZipRecord): { source: Source; position: number } {
    const { name, method, flags, size, packedSize, headerPosition } = record;
    if (flags & ENCRYPTED) throw new FormatError('the zip file is protected by a password');
    const header = zip.LOCAL_HEADER.read(this.source.read(headerPosition, zip.LOCAL_HEADER.size));
    const position =
      headerPosition + zip.LOCAL_HEADER.size + header.nameLength + header.extraLength;
    if (method === zip.STORED) {
      if (size !== packedSize) throw new FormatError(`${name} is damaged: its two sizes differ`);
      return { source: this.source, position };
    }
    if (method !== zip.DEFLATED) {
      throw new FormatError(`${name} uses zip method ${method}; only stored and deflated are read`);
    }
    const largest = Math.max(size, packedSize);
    checkLimit(`the size of the compressed record ${name}`, largest, LARGEST_DEFLATED_RECORD);
    const packed = this.source.read(position, packedSize);
    try {
      const plain = inflateRawSync(packed, { maxOutputLength: Math.max(size, 1) });
      if (plain.length < size) throw new Error('it unpacks to less than its declared size');
      return { source: Source.of(plain), position: 0 };
    } catch (error) {
      throw new FormatError(`${name} is damaged: ${(error as Error).message}`);
    }
  }
}
