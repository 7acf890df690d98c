import { ValueError } from '../core/errors.js';
import { type Path, writeAtomically } from './files.js';
import { FormatError } from './limits.js';
import { pickle } from './pickle.js';
import { writeStorage } from './storage.js';
import { ZipWriter } from './zip-writer.js';

const FOLDER = 'archive';
/** The version of PyTorch's container that every release since 1.6 reads. */
const CONTAINER_VERSION = '3\n';

function pickled(obj: unknown): ReturnType<typeof pickle> {
  try {
    return pickle(obj);
  } catch (error) {
    throw error instanceof FormatError ? new ValueError(`save(): ${error.message}`) : error;
  }
}

/**
 * Writes tensors and plain data in PyTorch's format, which Python reads with `weights_only=True`.
 * Tensors that share memory still do after loading, so a view brings all of its base along. Whatever
 * goes wrong, an earlier file at `f` stays whole.
 *
 * @example torch.save({ model: net.state_dict(), optimizer: optimizer.state_dict(), epoch }, 'run.pt')
 */
export function save(obj: unknown, f: Path): void {
  const { data, storages } = pickled(obj);
  writeAtomically('save', f, (sink) => {
    const zip = new ZipWriter(sink);
    zip.addBytes(`${FOLDER}/data.pkl`, data);
    zip.addBytes(`${FOLDER}/byteorder`, Buffer.from('little'));
    for (const { key, bytes } of storages) {
      zip.add(`${FOLDER}/data/${key}`, bytes.numel(), (write) => writeStorage(bytes, write));
    }
    zip.addBytes(`${FOLDER}/version`, Buffer.from(CONTAINER_VERSION));
    zip.finish();
  });
}
