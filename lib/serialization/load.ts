// A checkpoint is a zip file: a pickle, `data.pkl`, and a record under `data/` for each storage.
import type { Tensor } from '../core/handles.js';
import { type Args, signature } from '../ops/signature.js';
import { type Path, type Source, withSource } from './files.js';
import { checkFormat } from './foreign.js';
import { allowedGlobal, Callable, Storage, StorageClass } from './globals.js';
import { FormatError, isCount, LARGEST_PICKLE } from './limits.js';
import { type MapLocation, type Place, placer } from './placement.js';
import { settle } from './settle.js';
import { damaged, type Resolver, unpickle } from './unpickle.js';
import { ZipReader } from './zip-reader.js';

const PICKLE = 'data.pkl';

/** The folder that holds the checkpoint. PyTorch names it after the file. */
function findFolder({ records }: ZipReader): string {
  const names = [...records.keys()];
  const pickles = names.filter((name) => name === PICKLE || name.endsWith(`/${PICKLE}`));
  if (pickles.length > 1) throw new FormatError('it is a zip file of several checkpoints');
  if (pickles.length === 0) {
    const examples = JSON.stringify(names.slice(0, 3).map((name) => name.slice(0, 80)));
    throw new FormatError(
      `it is a zip file without ${PICKLE}, so torch.save did not write it. It starts with ${examples}; if a checkpoint is inside, unpack it first.`,
    );
  }
  const folder = pickles[0].slice(0, -PICKLE.length);
  if (records.has(`${folder}constants.pkl`)) {
    throw new FormatError(
      'it is a TorchScript archive, which holds code. Re-save its weights in Python with torch.save(torch.jit.load(old).state_dict(), new).',
    );
  }
  return folder;
}

const lengthOf = (value: unknown): number =>
  value instanceof Map
    ? value.size
    : typeof value === 'string' || Array.isArray(value)
      ? value.length
      : 0;

class CheckpointReader implements Resolver {
  readonly #zip: ZipReader;
  readonly #folder: string;
  readonly #storages = new Map<string, Tensor>();
  /** Python copies each item once. A pickle that copies a stored value over and over is refused. */
  #copiesLeft = 0;

  constructor(
    source: Source,
    private readonly place: Place,
  ) {
    checkFormat(source, 'checkpoint');
    this.#zip = new ZipReader(source);
    this.#folder = findFolder(this.#zip);
  }

  read(): unknown {
    if (this.#bytes('byteorder')?.toString() === 'big') {
      throw new FormatError('it is big-endian. Load and re-save it in Python on this machine.');
    }
    const pickle = this.#bytes(PICKLE)!;
    this.#copiesLeft = 2 * pickle.length;
    return settle(unpickle(pickle, this));
  }

  readonly global = allowedGlobal;

  call(callable: unknown, args: readonly unknown[]): unknown {
    if (!(callable instanceof Callable)) throw damaged('it calls what is no function');
    if (callable.copies) this.#copiesLeft -= lengthOf(args[0]);
    if (this.#copiesLeft < 0) throw damaged('it copies more than it holds');
    return callable.call(args);
  }

  persistent(id: unknown): Storage {
    const [kind, type, key, location, count] = Array.isArray(id) ? (id as unknown[]) : [];
    const isNamed = kind === 'storage' && typeof key === 'string' && typeof location === 'string';
    if (!isNamed || !(type instanceof StorageClass) || !isCount(count)) {
      throw damaged('a storage has the wrong form');
    }
    const record = this.#zip.records.get(`${this.#folder}data/${key}`);
    if (!record) throw new FormatError(`storage ${JSON.stringify(key.slice(0, 40))} is missing`);
    const size = count * type.dtype.itemsize;
    if (size !== record.size) {
      throw new FormatError(`${record.name} has ${record.size} bytes, but ${size} are declared`);
    }
    const bytes =
      this.#storages.get(key) ?? this.place(location, size, () => this.#zip.storage(record));
    this.#storages.set(key, bytes);
    return new Storage(bytes, type.dtype);
  }

  #bytes(name: string): Buffer | undefined {
    const record = this.#zip.records.get(this.#folder + name);
    return record && this.#zip.bytes(record, LARGEST_PICKLE);
  }
}

type Custom = { map_location: MapLocation };

const parse = signature('load', 'custom? map_location=null, *, bool? weights_only=null');

/**
 * Reads what `torch.save` wrote, here or in Python, from a file or from its bytes. It never runs
 * code, whatever `weights_only` says. A dict becomes a plain object if its keys allow, and otherwise
 * a `Map`.
 *
 * @example net.load_state_dict(torch.load('model.pt', { map_location: 'cpu' }))
 */
export function load<T = unknown>(f: Path | Uint8Array, ...args: Args<'load', Custom>): T {
  const place = placer(parse<Custom>(args).map_location);
  return withSource('load', f, (source) => new CheckpointReader(source, place).read()) as T;
}
