import { statSync } from 'node:fs';
import { join } from 'node:path';
import { RuntimeError, ValueError } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import { checkPosition, type Dataset, GATHER, gatherRows, type Rows } from '../data/dataset.js';
import { type Args, signature } from '../ops/signature.js';
import { readIdx } from './idx.js';

type Transforms = Record<'transform' | 'target_transform', (value: Tensor) => Tensor>;

const parse = signature(
  'MNIST',
  'str root, bool train=true, custom? transform=null, custom? target_transform=null',
);

/** Looks where torchvision puts the file too, and under the names that unpacking tools give it. */
function findFile(root: string, dataset: string, name: string): string {
  const names = [name, name.replace('-idx', '.idx')].flatMap((plain) => [plain, `${plain}.gz`]);
  const folders = [root, join(root, dataset, 'raw'), join(root, name)];
  const isFile = (path: string): boolean =>
    statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
  const found = folders
    .filter((folder) => !isFile(folder))
    .flatMap((folder) => names.map((candidate) => join(folder, candidate)))
    .find(isFile);
  if (found) return found;
  throw new RuntimeError(
    `${dataset}(): neither ${name} nor ${name}.gz is in ${folders[0]} or ${folders[1]}`,
  );
}

const toImages = (bytes: Tensor): Tensor => bytes.unsqueeze(-3).float().div_(255);

/**
 * The handwritten digits of Yann LeCun, Corinna Cortes and Christopher Burges, from IDX files under
 * `root`. A sample is a float32 image `[1, 28, 28]` in [0, 1], and its int64 label.
 *
 * @example new DataLoader(new MNIST('data', { train: false }), { batch_size: 100 })
 */
export class MNIST implements Dataset<[Tensor, Tensor]> {
  /** uint8, `[N, 28, 28]`. */
  data: Tensor;
  /** int64, `[N]`. */
  targets: Tensor;
  readonly train: boolean;
  readonly #transforms: { [Key in keyof Transforms]: Transforms[Key] | null };

  constructor(...args: Args<'MNIST', Transforms>) {
    const { root, train, ...transforms } = parse<Transforms>(args);
    const split = train ? 'train' : 't10k';
    const images = findFile(root, 'MNIST', `${split}-images-idx3-ubyte`);
    const labels = findFile(root, 'MNIST', `${split}-labels-idx1-ubyte`);
    this.data = readIdx(images, 3);
    this.targets = readIdx(labels, 1).long();
    if (this.data.length !== this.targets.length) {
      throw new ValueError(
        `${images} has ${this.data.length} images, but ${labels} has ${this.targets.length} labels`,
      );
    }
    this.train = train;
    this.#transforms = transforms;
  }

  get length(): number {
    return this.data.length;
  }

  get(index: number): [image: Tensor, label: Tensor] {
    const row = checkPosition(index, this.length);
    const { transform, target_transform } = this.#transforms;
    const [image, label] = [
      toImages(this.data.select(0, row)),
      this.targets.select(0, row).clone(),
    ];
    return [
      transform ? transform(image) : image,
      target_transform ? target_transform(label) : label,
    ];
  }

  /** @internal */
  [GATHER](...rows: Rows): Tensor[] | undefined {
    const { transform, target_transform } = this.#transforms;
    if (transform || target_transform || this.get !== MNIST.prototype.get) return undefined;
    const [bytes, labels] = gatherRows([this.data, this.targets], ...rows);
    return [toImages(bytes), labels];
  }
}
