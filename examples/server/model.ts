// The digit classifier, and its weights in a form that can be sent to a worker.
import * as torch from 'typetorch';
import { nn, optim, type Tensor } from 'typetorch';

export const PIXELS = 784;

/** A tensor belongs to the thread that made it, so weights travel as typed arrays. */
export type Weights = torch.TypedArray[];

export interface Prediction {
  digit: number;
  probabilities: number[];
}

const newNetwork = () =>
  new nn.Sequential(new nn.Linear(PIXELS, 64), new nn.ReLU(), new nn.Linear(64, 10));

const scaled = (pixels: Tensor): Tensor => pixels.view(-1, PIXELS).div(255);

export function train(batches: Iterable<readonly Tensor[]>): Weights {
  const net = newNetwork();
  const optimizer = new optim.Adam(net.parameters(), { lr: 5e-3 });
  for (const [x, y] of batches) {
    optimizer.zero_grad();
    nn.functional.cross_entropy(net(scaled(x)), y).backward();
    optimizer.step();
  }
  return net.parameters().map((parameter) => parameter.detach().typed_array());
}

export function classifier(weights: Weights): (pixels: Uint8Array) => Prediction {
  const net = newNetwork().eval();
  torch.no_grad(() => {
    net
      .parameters()
      .forEach((parameter, i) => parameter.copy_(torch.tensor(weights[i]).view_as(parameter)));
  });
  return (pixels) =>
    torch.inference_mode(() => {
      const probabilities = net(scaled(torch.tensor(pixels)))
        .get(0)
        .softmax(0);
      return {
        digit: probabilities.argmax().item(),
        probabilities: probabilities.tolist<number[]>(),
      };
    });
}
