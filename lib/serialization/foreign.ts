// Names the files that get taken for weights, from their first bytes.
import type { Source } from './files.js';
import { FormatError } from './limits.js';

type Format = 'checkpoint' | 'safetensors';

const DOWNLOAD_AGAIN = 'A download probably failed; fetch the raw file again.';

/** Each pattern sees the bytes as Latin-1. The first that matches wins. */
/* eslint-disable no-control-regex */
const KINDS: [start: RegExp, description: string, format?: Format][] = [
  [/^$/, 'it is empty'],
  [
    /^.{4}\0{4}[ \t\r\n]*\{/s,
    "it is a safetensors file. Use load_file from 'typetorch/safetensors'.",
    'safetensors',
  ],
  [/^PK\x03\x04/, 'it is a zip file, as torch.save writes. Use torch.load.', 'checkpoint'],
  [
    /^\x80[\x02-\x05](\x95.{8})?\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19/s,
    'it has the pre-zip format of PyTorch before 1.6. Re-save it in Python with torch.save(torch.load(old), new).',
  ],
  [
    /^.{257}ustar/s,
    'it is a tar archive. Unpack it or, if it is a pre-zip checkpoint, re-save it in Python with torch.save.',
  ],
  [/^\x80[\x02-\x05]/, 'it is a plain pickle. Re-save its contents in Python with torch.save.'],
  [/^version https:\/\/git-lfs/, 'it is a Git LFS pointer, not the data. Run `git lfs pull`.'],
  [/^(\xef\xbb\xbf)?\s*</, `it is an HTML or XML page. ${DOWNLOAD_AGAIN}`],
  [/^\x1f\x8b/, 'it is compressed with gzip. Unpack it first.'],
  [/^(\xfd7zXZ|BZh\d1AY|\x28\xb5\x2f\xfd|7z\xbc\xaf)/, 'it is compressed. Unpack it first.'],
  [
    /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/,
    "it starts with a byte-order mark, so an editor or PowerShell's `>` saved it as text. Copy the original as binary.",
  ],
  [
    /^\x93NUMPY/,
    'it is a NumPy array. Re-save it in Python with torch.save(torch.from_numpy(array), path).',
  ],
  [/^\x89HDF/, 'it is an HDF5 file, as Keras writes'],
  [/^GGUF/, 'it is a GGUF file'],
  [/^[\t\n\r -~]+$/, `it is text, not weights. ${DOWNLOAD_AGAIN}`],
];
/* eslint-enable no-control-regex */

/** Throws, with what the file is instead, unless it starts as `format` does. */
export function checkFormat(source: Source, format: Format): void {
  const start = source.read(0, Math.min(source.size, 512)).toString('latin1');
  const [, description, found] = KINDS.find(([pattern]) => pattern.test(start)) ?? [];
  if (found === format) return;
  throw new FormatError(description ?? `it is not a ${format} file, or its start is damaged`);
}
