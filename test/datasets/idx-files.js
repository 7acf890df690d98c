/** An IDX file of unsigned bytes. */
export function idx(shape, values) {
  const header = Buffer.alloc(4 + 4 * shape.length);
  header.set([0, 0, 8, shape.length]);
  shape.forEach((size, dim) => header.writeUInt32BE(size, 4 + 4 * dim));
  return Buffer.concat([header, Buffer.from(values)]);
}
