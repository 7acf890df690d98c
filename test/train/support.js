import * as torch from 'typetorch';
import { nn, optim } from 'typetorch';

const { DataLoader, TensorDataset } = torch.utils.data;

/** A small seeded classifier, its data, and the options that `fit` needs. */
export function problem({ seed = 0, generator = null } = {}) {
  torch.manual_seed(0);
  const x = torch.randn(43, 4);
  const y = x.get(':', ':3').argmax(1);
  torch.manual_seed(seed);
  const model = new nn.Sequential(
    new nn.Linear(4, 8),
    new nn.ReLU(),
    new nn.Dropout(0.2),
    new nn.Linear(8, 3),
  );
  const optimizer = new optim.Adam(model.parameters(), { lr: 0.05 });
  const loader = new DataLoader(new TensorDataset(x, y), {
    batch_size: 8,
    shuffle: true,
    generator,
  });
  const options = { loss_fn: new nn.CrossEntropyLoss(), optimizer, progress: false };
  return { x, y, model, optimizer, loader, options };
}

export const weightsOf = (model) => model.parameters().map((parameter) => parameter.tolist());

/** A callback that records the given numbers as each epoch's `score`. */
export const scripted = (values) => ({
  on_epoch_end: ({ epoch, scores }) => (scores.score = values[epoch - 1]),
});
