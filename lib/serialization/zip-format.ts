// The fixed parts of a zip file, as PKWARE's APPNOTE lays them out, with their zip64 forms.
import { FormatError } from './limits.js';

type Width = 2 | 4 | 8;

/** A four-byte signature and then little-endian numbers. */
class Layout<Field extends string> {
  readonly size: number;
  readonly #fields: [Field, Width][];

  constructor(
    readonly signature: Buffer,
    fields: Record<Field, Width>,
  ) {
    this.#fields = Object.entries(fields) as [Field, Width][];
    this.size = this.#fields.reduce((sum, [, width]) => sum + width, signature.length);
  }

  isAt(bytes: Buffer, at: number): boolean {
    const fits = at >= 0 && at + this.size <= bytes.length;
    return fits && this.signature.compare(bytes, at, at + this.signature.length) === 0;
  }

  read(bytes: Buffer, at = 0): Record<Field, number> {
    if (!this.isAt(bytes, at)) throw new FormatError('its zip structure is damaged');
    const values = {} as Record<Field, number>;
    at += this.signature.length;
    for (const [name, width] of this.#fields) {
      values[name] = width === 8 ? Number(bytes.readBigUInt64LE(at)) : bytes.readUIntLE(at, width);
      at += width;
    }
    return values;
  }

  /** A value that is too large for its field becomes all ones, which points readers to zip64. */
  write(values: Partial<Record<Field, number>>): Buffer {
    const bytes = Buffer.alloc(this.size);
    let at = this.signature.copy(bytes);
    for (const [name, width] of this.#fields) {
      const value = values[name] ?? 0;
      at =
        width === 8
          ? bytes.writeBigUInt64LE(BigInt(value), at)
          : bytes.writeUIntLE(Math.min(value, 256 ** width - 1), at, width);
    }
    return bytes;
  }
}

const marked = (first: number, second: number): Buffer => Buffer.of(0x50, 0x4b, first, second);

const RECORD_FIELDS = {
  versionNeeded: 2,
  flags: 2,
  method: 2,
  time: 2,
  date: 2,
  crc: 4,
  packedSize: 4,
  size: 4,
  nameLength: 2,
  extraLength: 2,
} as const;

export const LOCAL_HEADER = new Layout(marked(3, 4), RECORD_FIELDS);

export const DIRECTORY_ENTRY = new Layout(marked(1, 2), {
  versionMadeBy: 2,
  ...RECORD_FIELDS,
  commentLength: 2,
  disk: 2,
  internalAttributes: 2,
  externalAttributes: 4,
  headerPosition: 4,
});

export const END = new Layout(marked(5, 6), {
  disk: 2,
  directoryDisk: 2,
  countOnDisk: 2,
  count: 2,
  directorySize: 4,
  directoryPosition: 4,
  commentLength: 2,
});

export const END_64 = new Layout(marked(6, 6), {
  remainingSize: 8,
  versionMadeBy: 2,
  versionNeeded: 2,
  disk: 4,
  directoryDisk: 4,
  countOnDisk: 8,
  count: 8,
  directorySize: 8,
  directoryPosition: 8,
});

export const END_64_LOCATOR = new Layout(marked(6, 7), { disk: 4, position: 8, disks: 4 });

/** Stands in a four-byte field whose value is in the zip64 extra field. */
export const SEE_ZIP64 = 0xffffffff;
export const ZIP64_EXTRA = 1;
/** In the order in which that extra field lists them. */
export const ZIP64_FIELDS = ['size', 'packedSize', 'headerPosition'] as const;
/** An extra field starts with its kind and its length. */
export const EXTRA_HEADER_SIZE = 4;

export const STORED = 0;
export const DEFLATED = 8;
