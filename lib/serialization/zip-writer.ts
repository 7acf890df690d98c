// Writes uncompressed records, each aligned as PyTorch aligns them so that Python can map them.
import { crc32 } from 'node:zlib';
import type { Sink } from './files.js';
import * as zip from './zip-format.js';

const ALIGNMENT = 64;
/** The kind of extra field that PyTorch pads with. */
const PADDING_EXTRA = 0x4246;
const ZIP64_VERSION = 45;
/** Every record is dated 1 January 1980, so that the same data give the same file. */
const COMMON = { versionNeeded: ZIP64_VERSION, method: zip.STORED, date: 0x21 };

function extraField(kind: number, data: Buffer): Buffer {
  const header = Buffer.alloc(zip.EXTRA_HEADER_SIZE);
  header.writeUInt16LE(kind, 0);
  header.writeUInt16LE(data.length, 2);
  return Buffer.concat([header, data]);
}

function zip64Field(values: number[]): Buffer {
  const wide = values.filter((value) => value >= zip.SEE_ZIP64);
  const data = Buffer.alloc(8 * wide.length);
  wide.forEach((value, index) => data.writeBigUInt64LE(BigInt(value), 8 * index));
  return wide.length > 0 ? extraField(zip.ZIP64_EXTRA, data) : data;
}

export class ZipWriter {
  readonly #entries: Buffer[] = [];

  constructor(private readonly sink: Sink) {}

  /** `produce` must pass exactly `size` bytes to `write`. */
  add(path: string, size: number, produce: (write: (data: Uint8Array) => void) => void): void {
    const { sink } = this;
    const name = Buffer.from(path);
    const headerPosition = sink.position;
    const sizes = zip64Field([size, size]);
    const unpadded = zip.LOCAL_HEADER.size + name.length + sizes.length + zip.EXTRA_HEADER_SIZE;
    const padding = (ALIGNMENT - ((headerPosition + unpadded) % ALIGNMENT)) % ALIGNMENT;
    const extra = Buffer.concat([sizes, extraField(PADDING_EXTRA, Buffer.alloc(padding))]);
    const fields = { ...COMMON, crc: 0, size, packedSize: size, nameLength: name.length };
    const header = (): Buffer => zip.LOCAL_HEADER.write({ ...fields, extraLength: extra.length });

    sink.append(Buffer.concat([header(), name, extra]));
    produce((data) => {
      fields.crc = crc32(data, fields.crc);
      sink.append(data);
    });
    sink.overwrite(header(), headerPosition);

    const wide = zip64Field([size, size, headerPosition]);
    const entry = zip.DIRECTORY_ENTRY.write({
      ...fields,
      versionMadeBy: ZIP64_VERSION,
      extraLength: wide.length,
      headerPosition,
    });
    this.#entries.push(Buffer.concat([entry, name, wide]));
  }

  addBytes(path: string, bytes: Uint8Array): void {
    this.add(path, bytes.length, (write) => write(bytes));
  }

  finish(): void {
    const { sink } = this;
    const directory = Buffer.concat(this.#entries);
    const summary = {
      countOnDisk: this.#entries.length,
      count: this.#entries.length,
      directorySize: directory.length,
      directoryPosition: sink.position,
    };
    sink.append(directory);
    const end64 = zip.END_64.write({
      ...summary,
      remainingSize: zip.END_64.size - zip.END_64.signature.length - 8,
      versionMadeBy: ZIP64_VERSION,
      versionNeeded: ZIP64_VERSION,
    });
    const locator = zip.END_64_LOCATOR.write({ position: sink.position, disks: 1 });
    sink.append(Buffer.concat([end64, locator, zip.END.write(summary)]));
  }
}
