// Fits a thermometer of unknown units to degrees Celsius.
import * as torch from 'typetorch';
import { nn, optim } from 'typetorch';

export function temperature(): void {
  torch.manual_seed(0);
  torch.set_printoptions({ edgeitems: 2, linewidth: 75 });
  const readings = [35.7, 55.9, 58.2, 81.9, 56.3, 48.9, 33.9, 21.8, 48.4, 60.4, 68.4];
  const x = torch.tensor(readings).unsqueeze(1).mul(0.1);
  const y = torch.tensor([0.5, 14, 15, 28, 11, 8, 3, -4, 6, 13, 21]).unsqueeze(1);
  const [train, validation] = torch.randperm(11).split([9, 2]);
  const loss_fn = new nn.MSELoss();

  function training_loop(model: nn.Module, lr: number, epochs: number): void {
    console.log(model);
    const optimizer = new optim.SGD(model.parameters(), { lr });
    for (let epoch = 1; epoch <= epochs; epoch++) {
      const [loss, validation_loss] = [train, validation].map((rows) =>
        loss_fn(model(x.get(rows)), y.get(rows)),
      );
      optimizer.zero_grad();
      loss.backward();
      optimizer.step();
      if (epoch === 1 || epoch % 500 === 0) {
        console.log(
          `Epoch ${epoch}, Training loss ${loss.item().toFixed(4)}, Validation loss ${validation_loss.item().toFixed(4)}`,
        );
      }
    }
    for (const [name, parameter] of model.named_parameters()) console.log(name, parameter);
  }

  training_loop(new nn.Linear(1, 1), 1e-2, 3000);
  for (const hidden_activation of [new nn.Tanh(), new nn.ReLU()]) {
    const layers = {
      input_linear: new nn.Linear(1, 12),
      hidden_activation,
      output_linear: new nn.Linear(12, 1),
    };
    training_loop(new nn.Sequential(layers), 1e-3, 5000);
  }
}
