import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { RuntimeError, ValueError } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import { checkFunction, checkPosition } from '../data/arguments.js';
import { default_collate } from '../data/collate.js';
import { Dataset } from '../data/dataset.js';
import { GATHER, type Rows } from '../data/rows.js';
import { type Args, signature } from '../ops/signature.js';
import { download, isIntact } from './download.js';
import { readIdx } from './idx.js';

type Transform = (value: Tensor) => Tensor;
type Transforms = Record<'transform' | 'target_transform', Transform>;
type Resources = readonly (readonly [file: string, sha256: string])[];
type Sample = [image: Tensor, label: Tensor];

const parse = signature(
  'MNIST',
  `str root, bool train=true, custom? transform=null, custom? target_transform=null,
   bool download=false`,
);

const toImages = (bytes: Tensor): Tensor => bytes.unsqueeze(-3).float().div_(255);

/**
 * The handwritten digits of Yann LeCun, Corinna Cortes and Christopher Burges, from IDX files under
 * `root`. A sample is a float32 image `[1, 28, 28]` in [0, 1], and its int64 label.
 *
 * @example new DataLoader(new MNIST('data', { train: false, download: true }), { batch_size: 100 })
 */
export class MNIST extends Dataset<Sample> {
  /** Where `download` looks, in turn. */
  static mirrors: readonly string[] = ['https://ossci-datasets.s3.amazonaws.com/mnist/'];

  /** Each file's name on a mirror, and the SHA-256 of its unpacked contents. */
  static resources: Resources = [
    [
      'train-images-idx3-ubyte.gz',
      'ba891046e6505d7aadcbbe25680a0738ad16aec93bde7f9b65e87a2fc25776db',
    ],
    [
      'train-labels-idx1-ubyte.gz',
      '65a50cbbf4e906d70832878ad85ccda5333a97f0f4c3dd2ef09a8a9eef7101c5',
    ],
    [
      't10k-images-idx3-ubyte.gz',
      '0fa7898d509279e482958e8ce81c8e77db3f2f8254e26661ceb7762c4d494ce7',
    ],
    [
      't10k-labels-idx1-ubyte.gz',
      'ff7bcfd416de33731a308c3f266cc351222c34898ecbeaf847f06e48f7ec33f2',
    ],
  ];

  /** What each label stands for. */
  static classes: readonly string[] = 'zero one two three four five six seven eight nine'
    .split(' ')
    .map((word, digit) => `${digit} - ${word}`);

  /** uint8, `[N, 28, 28]`. */
  data: Tensor;
  /** int64, `[N]`. */
  targets: Tensor;
  readonly root: string;
  /** Where downloads go: `root`, the name of the class, `raw`. */
  readonly raw_folder: string;
  readonly train: boolean;
  /** What each label stands for. */
  readonly classes: readonly string[];
  /** Applied to each image, and to each label. */
  transform: Transform | null;
  target_transform: Transform | null;

  constructor(...args: Args<'MNIST', Transforms>) {
    super();
    const options = parse<Transforms>(args);
    const { name, classes } = new.target;
    checkFunction(name, 'transform', options.transform);
    checkFunction(name, 'target_transform', options.target_transform);
    this.root = options.root.replace(/^~(?=$|[/\\])/, () => homedir());
    this.raw_folder = join(this.root, name, 'raw');
    this.train = options.train;
    this.classes = classes;
    this.transform = options.transform;
    this.target_transform = options.target_transform;
    if (options.download) this.#downloadMissing(new.target);

    const split = this.train ? 'train' : 't10k';
    const images = this.#require(`${split}-images-idx3-ubyte`);
    const labels = this.#require(`${split}-labels-idx1-ubyte`);
    this.data = readIdx(images, 3);
    const targets = readIdx(labels, 1);
    if (this.data.length !== targets.length) {
      throw new ValueError(
        `${images} has ${this.data.length} images, but ${labels} has ${targets.length} labels`,
      );
    }
    this.targets = targets.long();
  }

  /** Looks under the names, and in the folders, that unpacking tools give a file too. */
  #find(name: string): string | undefined {
    const names = [name, name.replace('-idx', '.idx')].flatMap((plain) => [plain, `${plain}.gz`]);
    return [this.raw_folder, this.root, join(this.root, name)]
      .flatMap((folder) => names.map((candidate) => join(folder, candidate)))
      .find((path) => existsSync(path) && statSync(path).isFile());
  }

  #require(name: string): string {
    const found = this.#find(name);
    if (found) return found;
    throw new RuntimeError(
      `${this.constructor.name}(): neither ${name} nor ${name}.gz is in ${this.root} or ${this.raw_folder}; pass { download: true } to fetch it`,
    );
  }

  /** Both splits, since scripts commonly ask for the download with only the first. */
  #downloadMissing({ name: call, mirrors, resources }: typeof MNIST): void {
    for (const [file, sha256] of resources) {
      const name = file.replace(/\.gz$/, '');
      const found = this.#find(name);
      if (found && isIntact(found, sha256)) continue;
      const urls = mirrors.map((mirror) => `${mirror.replace(/\/$/, '')}/${file}`);
      download(call, urls, sha256, join(this.raw_folder, name));
    }
  }

  get length(): number {
    return this.data.length;
  }

  get(index: number): Sample {
    const row = checkPosition(index, this.length);
    return this.#transformed(
      toImages(this.data.select(0, row)),
      this.targets.select(0, row).clone(),
    );
  }

  #transformed(image: Tensor, label: Tensor): Sample {
    const { transform, target_transform } = this;
    return [
      transform ? transform(image) : image,
      target_transform ? target_transform(label) : label,
    ];
  }

  /** @internal */
  [GATHER](rows: Rows): Sample | undefined {
    if (this.get !== MNIST.prototype.get) return undefined;
    const [bytes, labels] = rows.of([this.data, this.targets]);
    const images = toImages(bytes);
    if (!this.transform && !this.target_transform) return [images, labels];
    // A transform may depend on the shape, or draw numbers, so it still sees one sample at a time.
    return default_collate(
      Array.from({ length: rows.count }, (_, row) =>
        this.#transformed(images.select(0, row), labels.select(0, row)),
      ),
    );
  }
}

/** Zalando Research's pictures of clothes, in the shape of `MNIST`. */
export class FashionMNIST extends MNIST {
  static override mirrors: readonly string[] = [
    'http://fashion-mnist.s3-website.eu-central-1.amazonaws.com/',
  ];

  static override resources: Resources = [
    [
      'train-images-idx3-ubyte.gz',
      'c59f468a2f672dc815687fe0f83887768d799fd8a3f3276145d20f83aa44d888',
    ],
    [
      'train-labels-idx1-ubyte.gz',
      'bad3541b69d912435c50bb6ba87bec294ff4f6a2e1246121d8633921760443d9',
    ],
    [
      't10k-images-idx3-ubyte.gz',
      '5b4141f0afbad91edebe8549f8fcffe087ea10ca49f1dbef5c9a5cd8815ce37b',
    ],
    [
      't10k-labels-idx1-ubyte.gz',
      '0402a96d92fd2663957122ceb108a494c5af83dab82d92729df917d7dec38c34',
    ],
  ];

  static override classes: readonly string[] = [
    'T-shirt/top',
    'Trouser',
    'Pullover',
    'Dress',
    'Coat',
    'Sandal',
    'Shirt',
    'Sneaker',
    'Bag',
    'Ankle boot',
  ];
}
