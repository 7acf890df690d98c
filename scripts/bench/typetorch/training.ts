// The twins of python/training.py. Each workload sets itself up and returns one unit of work.
import * as torch from 'typetorch';
import { nn, optim, type Tensor } from 'typetorch';
import { MNIST } from 'typetorch/datasets';
import { MNIST_ROOT } from '../../../examples/mnist-data.js';
import type { Work } from '../serve.js';

const { DataLoader, TensorDataset } = torch.utils.data;

type Step = (x: Tensor, y: Tensor) => Tensor;

const VOCABULARY = 65;

function mnistNetwork(): nn.Sequential {
  return new nn.Sequential(
    ...[new nn.Linear(784, 192), new nn.ReLU(), new nn.Dropout(0.2)],
    ...[new nn.Linear(192, 96), new nn.ReLU(), new nn.Dropout(0.1), new nn.Linear(96, 10)],
  );
}

const adagrad = (net: nn.Module): optim.Adagrad =>
  new optim.Adagrad(net.parameters(), { lr: 1e-3, weight_decay: 1e-4 });

class Forecaster extends nn.Module {
  readonly lstm: nn.LSTM;
  readonly head: nn.Linear;

  constructor(units: number) {
    super();
    this.lstm = new nn.LSTM(1, units, { batch_first: true });
    this.head = new nn.Linear(units, 1);
  }

  override forward(x: Tensor): Tensor {
    return this.head(this.lstm(x)[0].get(':', -1));
  }
}

class Gpt extends nn.Module {
  readonly tokens: nn.Embedding;
  readonly positions: Tensor;
  readonly blocks: nn.TransformerEncoder;
  readonly head: nn.Linear;

  constructor(
    layers: number,
    width: number,
    readonly mask: Tensor,
  ) {
    super();
    this.tokens = new nn.Embedding(VOCABULARY, width);
    this.positions = new nn.Parameter(torch.zeros(mask.length, width));
    const block = new nn.TransformerEncoderLayer(width, 4, 4 * width, 0, 'gelu', {
      batch_first: true,
      norm_first: true,
    });
    this.blocks = new nn.TransformerEncoder(block, layers, new nn.LayerNorm(width), false);
    this.head = new nn.Linear(width, VOCABULARY);
  }

  override forward(x: Tensor): Tensor {
    return this.head(
      this.blocks(this.tokens(x).add(this.positions), this.mask, { is_causal: true }),
    ).flatten(0, 1);
  }
}

export class Training {
  readonly #device: string;
  readonly #isCompiled: boolean;

  constructor(device: string, isCompiled: boolean) {
    this.#device = device;
    this.#isCompiled = isCompiled;
  }

  tanh(sizes: number[], batch: number, optimizer: 'SGD' | 'Adam'): Work {
    const layers = sizes
      .slice(1)
      .flatMap((size, i) => [new nn.Linear(sizes[i], size), new nn.Tanh()]);
    const step = this.#step(new nn.Sequential(...layers.slice(0, -1)), new nn.MSELoss(), optimizer);
    return this.#over(step, batch, torch.rand(batch, sizes[0]), torch.rand(batch, sizes.at(-1)!));
  }

  one_layer(features: number, batch: number, loss: 'MSELoss' | 'BCEWithLogitsLoss'): Work {
    const step = this.#step(new nn.Linear(features, 1), new nn[loss](), 'SGD');
    return this.#over(step, batch, torch.randn(7000, features), torch.rand(7000, 1).round());
  }

  mnist(batch: number): Work {
    return this.#over(
      this.#step(mnistNetwork(), new nn.CrossEntropyLoss(), adagrad),
      batch,
      ...digits(12_800),
    );
  }

  resumed(batch: number, file: string): Work {
    const net = mnistNetwork().to(this.#device);
    const optimizer = adagrad(net);
    const saved = torch.load<LateState>(file);
    net.load_state_dict(saved.net);
    net
      .parameters()
      .forEach((parameter, index) => optimizer.state.get(parameter)!.sum.copy_(saved.sums[index]));
    return this.#over(
      this.#step(net, new nn.CrossEntropyLoss(), () => optimizer),
      batch,
      ...digits(12_800),
    );
  }

  epoch(net = mnistNetwork(), makeOptimizer = adagrad): Work {
    const step = this.#step(net, new nn.CrossEntropyLoss(), makeOptimizer);
    const dataset = new TensorDataset(...digits(60_000).map((tensor) => tensor.to(this.#device)));
    const loader = new DataLoader(dataset, { batch_size: 10, shuffle: true });
    return () => {
      for (const [x, y] of loader) step(x, y);
    };
  }

  manual(sizes: number[], batch: number): Work {
    const device = this.#device;
    const layers = sizes
      .slice(1)
      .map((size, i) => [
        torch.randn(sizes[i], size, { device }).mul_(0.05).requires_grad_(),
        torch.zeros(size, { device, requires_grad: true }),
      ]);
    const parameters = layers.flat();
    const step = this.#compiled((x, y) => {
      const logits = layers.reduce((h, [w, b], i) => (i > 0 ? h.relu() : h).matmul(w).add(b), x);
      const logChances = logits.sub(logits.logsumexp(1, { keepdim: true }));
      const loss = logChances.gather(1, y.view(-1, 1)).sum().neg();
      loss.backward();
      torch.no_grad(() => {
        for (const parameter of parameters) {
          parameter.sub_(parameter.grad!, { alpha: 0.01 / batch });
          parameter.grad = null;
        }
      });
      return loss;
    });
    return this.#over(step, batch, ...digits(12_800));
  }

  inference(batch: number): Work {
    const net = mnistNetwork().to(this.#device).eval();
    const model = this.#isCompiled ? torch.compile(net) : net;
    return this.#over((x) => torch.inference_mode(() => model(x)), batch, ...digits(100 * batch));
  }

  cnn(batch: number): Work {
    const net = new nn.Sequential(
      ...[new nn.Conv2d(1, 16, 5), new nn.BatchNorm2d(16), new nn.ReLU(), new nn.MaxPool2d(2)],
      ...[
        new nn.Conv2d(16, 32, 3),
        new nn.ReLU(),
        new nn.MaxPool2d(2),
        new nn.Flatten(),
        new nn.Linear(800, 10),
      ],
    );
    const [x, y] = digits(20 * batch);
    return this.#over(
      this.#step(net, new nn.CrossEntropyLoss(), 'Adam'),
      batch,
      x.view(-1, 1, 28, 28),
      y,
    );
  }

  lstm(units: number, length: number, batch: number): Work {
    const step = this.#step(new Forecaster(units), new nn.MSELoss(), 'Adam');
    return this.#over(step, batch, torch.randn(20 * batch, length, 1), torch.randn(20 * batch, 1));
  }

  gpt(layers: number, width: number, length: number, batch: number): Work {
    const mask = torch.full([length, length], -Infinity, { device: this.#device }).triu(1);
    const loss = (logits: Tensor, y: Tensor): Tensor =>
      nn.functional.cross_entropy(logits, y.flatten());
    const text = (): Tensor => torch.randint(VOCABULARY, [20 * batch, length]);
    return this.#over(
      this.#step(new Gpt(layers, width, mask), loss, 'AdamW'),
      batch,
      text(),
      text(),
    );
  }

  #compiled(step: Step): Step {
    return this.#isCompiled ? torch.compile(step) : step;
  }

  #step(net: nn.Module, lossFn: Step, kind: 'SGD' | 'Adam' | 'AdamW' | typeof adagrad): Step {
    net.to(this.#device);
    const optimizer =
      typeof kind === 'string' ? new optim[kind](net.parameters(), { lr: 1e-3 }) : kind(net);
    return this.#compiled((x, y) => {
      const loss = lossFn(net(x), y);
      optimizer.zero_grad();
      loss.backward();
      optimizer.step();
      return loss;
    });
  }

  /** Cycles through the batches, since one is soon learnt by heart. */
  #over(step: Step, batch: number, x: Tensor, y: Tensor): Work {
    const [xs, ys] = [x, y].map((tensor) => tensor.to(this.#device).split(batch));
    let next = 0;
    return () => {
      next = (next + 1) % xs.length;
      step(xs[next], ys[next]);
    };
  }
}

function digits(count: number): [Tensor, Tensor] {
  const { data, targets } = new MNIST(MNIST_ROOT);
  return [data.get(`:${count}`).view(-1, 784).div(255), targets.get(`:${count}`)];
}

interface LateState {
  net: Record<string, Tensor>;
  sums: Tensor[];
}

/** Trains for ten epochs, by when weight decay has driven many weights towards zero. */
export function saveLateState(file: string): void {
  const net = mnistNetwork();
  const optimizer = adagrad(net);
  const epoch = new Training('cpu', true).epoch(net, () => optimizer);
  for (let count = 0; count < 10; count++) epoch();
  const sums = net.parameters().map((parameter) => optimizer.state.get(parameter)!.sum);
  torch.save({ net: net.state_dict(), sums } satisfies LateState, file);
}
