// A small GPT learns one-line stories a character at a time, and then writes its own. To end one
// rightly it must look back for the animal and the food, and add up.
import * as torch from 'typetorch';
import { nn, optim, type Tensor } from 'typetorch';
import { progress } from 'typetorch/train';
import type { Options } from '../common/experiment.js';

const F = nn.functional;
const { DataLoader, TensorDataset } = torch.utils.data;

class Block extends nn.Module {
  norm1: nn.LayerNorm;
  qkv: nn.Linear;
  merge: nn.Linear;
  norm2: nn.LayerNorm;
  mlp: nn.Sequential;

  constructor(
    width: number,
    readonly heads: number,
  ) {
    super();
    this.norm1 = new nn.LayerNorm(width);
    this.qkv = new nn.Linear(width, 3 * width);
    this.merge = new nn.Linear(width, width);
    this.norm2 = new nn.LayerNorm(width);
    this.mlp = new nn.Sequential(
      new nn.Linear(width, 4 * width),
      new nn.GELU(),
      new nn.Linear(4 * width, width),
    );
  }

  override forward(x: Tensor): Tensor {
    // Each of the three is [batch, heads, time, width / heads].
    const [q, k, v] = this.qkv(this.norm1(x))
      .chunk(3, 2)
      .map((part) => part.unflatten(2, [this.heads, -1]).transpose(1, 2));
    const attended = F.scaled_dot_product_attention(q, k, v, { is_causal: true });
    x = x.add(this.merge(attended.transpose(1, 2).flatten(2)));
    return x.add(this.mlp(this.norm2(x)));
  }
}

export class GPT extends nn.Module {
  tokens: nn.Embedding;
  positions: nn.Embedding;
  blocks: nn.ModuleList<Block>;
  norm: nn.LayerNorm;
  head: nn.Linear;

  constructor(vocabulary: number, { context = 64, width = 64, heads = 4, layers = 2 } = {}) {
    super();
    this.tokens = new nn.Embedding(vocabulary, width);
    this.positions = new nn.Embedding(context, width);
    this.blocks = new nn.ModuleList(Array.from({ length: layers }, () => new Block(width, heads)));
    this.norm = new nn.LayerNorm(width);
    this.head = new nn.Linear(width, vocabulary, { bias: false });
    this.head.weight = this.tokens.weight;
    this.apply((module) => {
      if (module instanceof nn.Embedding) nn.init.normal_(module.weight, { std: width ** -0.5 });
    });
  }

  /** From `[batch, time]` to the logits of each next token, `[batch, time, vocabulary]`. */
  override forward(tokens: Tensor): Tensor {
    const steps = torch.arange(tokens.size(1), { device: tokens.device });
    let x = this.tokens(tokens).add(this.positions(steps));
    for (const block of this.blocks) x = block(x);
    return this.head(this.norm(x));
  }

  /** Adds `count` tokens to each row. A lower temperature favours the likelier ones. */
  generate(tokens: Tensor, count: number, temperature = 0.7): Tensor {
    for (let step = 0; step < count; step++) {
      const recent = tokens.get(':', `-${this.positions.num_embeddings}:`);
      const logits = torch.no_grad(() => this.forward(recent).get(':', -1));
      tokens = torch.cat([tokens, logits.div(temperature).softmax(1).multinomial(1)], 1);
    }
    return tokens;
  }
}

const ANIMALS = 'badger crow fox goat hare heron mole wren'.split(' ');
const FOODS = 'acorns beans figs nuts pears plums seeds'.split(' ');
const NUMBERS = 'zero one two three four five six seven eight nine ten'.split(' ');
const COUNTS = [2, 3, 4, 5];

const STORIES = ANIMALS.flatMap((animal) =>
  FOODS.flatMap((food) =>
    COUNTS.flatMap((had) =>
      COUNTS.map(
        (found) =>
          `a ${animal} has ${NUMBERS[had]} ${food} and finds ${NUMBERS[found]}. the ${animal} eats ${NUMBERS[had + found]} ${food}.`,
      ),
    ),
  ),
);
const ALPHABET = [...new Set(`\n${STORIES.join('')}`)].sort();
const LENGTH = Math.max(...STORIES.map(({ length }) => length)) + 1;

/** Line breaks mark the start, and fill the row after the end. */
const encode = (story: string): number[] =>
  [...`\n${story}`.padEnd(LENGTH + 1, '\n')].map((letter) => ALPHABET.indexOf(letter));

const decode = (tokens: number[]): string =>
  tokens
    .map((token) => ALPHABET[token])
    .join('')
    .trim();

/** Trains the model. Returns the loss of each step, and the stories that it then writes. */
export function gpt({ epochs = 25, batch_size = 16, lr = 5e-3, seed, device }: Options): {
  losses: number[];
  samples: string[];
} {
  torch.manual_seed(seed);
  const model = new GPT(ALPHABET.length, { context: LENGTH }).to(device);
  console.log(model);
  const text = torch.tensor(STORIES.map(encode), { dtype: torch.int64 });
  const pairs = new TensorDataset(text.get(':', ':-1'), text.get(':', '1:'));
  const loader = new DataLoader(pairs, { batch_size, shuffle: true });
  const optimizer = new optim.AdamW(model.parameters());
  const scheduler = new optim.lr_scheduler.OneCycleLR(optimizer, lr, epochs * loader.length);

  const losses: number[] = [];
  for (let epoch = 1; epoch <= epochs; epoch++) {
    for (const [x, y] of progress(loader, `gpt, epoch ${epoch}`)) {
      const loss = F.cross_entropy(model(x.to(device)).flatten(0, 1), y.to(device).flatten());
      optimizer.zero_grad();
      loss.backward();
      nn.utils.clip_grad_norm_(model.parameters(), 1);
      optimizer.step();
      scheduler.step();
      losses.push(loss.item());
    }
    console.log(`gpt, epoch ${epoch}: last loss ${losses.at(-1)!.toFixed(4)} nats per character`);
  }

  const starts = text.get(':20', ':1').to(device);
  const samples = model.generate(starts, LENGTH).tolist<number[][]>().map(decode);
  const right = samples.filter((sample) => STORIES.includes(sample));
  console.log(
    `${samples.join('\n')}\n${right.length} of these ${samples.length} stories are right.`,
  );
  return { losses, samples };
}
