// A variational autoencoder: it learns to draw digits from 16 standard normal numbers.
import * as torch from 'typetorch';
import { nn, optim, type Tensor } from 'typetorch';
import { MNIST } from 'typetorch/datasets';
import { progress } from 'typetorch/train';
import type { Options } from '../common/experiment.js';
import { MNIST_ROOT } from '../mnist-data.js';

const F = nn.functional;
const { DataLoader, TensorDataset } = torch.utils.data;

const LATENTS = 16;
const SHADES = ' .:*#';

class VAE extends nn.Module {
  encoder = new nn.Sequential(
    new nn.Linear(784, 256),
    new nn.SiLU(),
    new nn.Linear(256, 2 * LATENTS),
  );
  decoder = new nn.Sequential(new nn.Linear(LATENTS, 256), new nn.SiLU(), new nn.Linear(256, 784));

  /** The negative evidence lower bound, in nats per image. */
  override forward(x: Tensor): Tensor {
    const [mean, log_variance] = this.encoder(x).chunk(2, 1);
    // The noise is drawn apart from the mean and the deviation, so that both get gradients.
    const z = mean.add(torch.randn_like(mean).mul(log_variance.div(2).exp()));
    const error = F.binary_cross_entropy_with_logits(this.decoder(z), x, { reduction: 'sum' });
    const divergence = mean.square().add(log_variance.exp()).sub(log_variance).sub(1).sum().div(2);
    return error.add(divergence).div(x.size(0));
  }
}

/** Rows of 784 pixels from 0 to 1. */
function loadPixels(train: boolean): Tensor {
  return new MNIST(MNIST_ROOT, { train }).data.view(-1, 784).div(255);
}

/** The images side by side, at half height since a character is twice as tall as it is wide. */
function asText(images: Tensor): string {
  const strip = F.avg_pool2d(images.view(-1, 28, 28), [2, 1])
    .transpose(0, 1)
    .flatten(1);
  const levels = strip
    .mul(SHADES.length - 1)
    .round()
    .tolist<number[][]>();
  return levels.map((row) => row.map((level) => SHADES[level]).join('')).join('\n');
}

/** Trains the model. Returns the loss of each step, the loss on the test set, and new digits. */
export function vae({ epochs = 3, batch_size = 128, lr = 2e-3, seed, device }: Options): {
  losses: number[];
  test_loss: number;
  samples: Tensor;
} {
  torch.manual_seed(seed);
  const model = new VAE().to(device);
  console.log(model);
  const loader = new DataLoader(new TensorDataset(loadPixels(true)), { batch_size, shuffle: true });
  const test_images = loadPixels(false).to(device);
  const optimizer = new optim.Adam(model.parameters(), { lr });

  const losses: number[] = [];
  let test_loss = NaN;
  for (let epoch = 1; epoch <= epochs; epoch++) {
    for (const [x] of progress(loader, `vae, epoch ${epoch}`)) {
      const loss = model(x.to(device));
      optimizer.zero_grad();
      loss.backward();
      optimizer.step();
      losses.push(loss.item());
    }
    test_loss = torch.no_grad(() => model(test_images).item());
    console.log(`vae, epoch ${epoch}: test loss ${test_loss.toFixed(2)} nats per image`);
  }

  const samples = torch.no_grad(() => model.decoder(torch.randn(3, LATENTS, { device })).sigmoid());
  console.log(asText(samples));
  return { losses, test_loss, samples };
}
