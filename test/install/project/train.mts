import * as torch from 'typetorch';
import { nn, optim } from 'typetorch';
import { progress } from 'typetorch/train';

torch.manual_seed(0);
const x = torch.linspace(-1, 1, 20).view(-1, 1);
const net = new nn.Linear(1, 1);
const optimizer = new optim.SGD(net.parameters(), { lr: 0.3 });
for (const _ of progress(Array<null>(200).fill(null), 'training')) {
  optimizer.zero_grad();
  nn.functional.mse_loss(net(x), x.mul(3).add(2)).backward();
  optimizer.step();
}
console.log(net.weight.item().toFixed(3), net.bias.item().toFixed(3));

export function mistake(): void {
  // @ts-expect-error The types are really there, and are not `any`.
  x.sum({ keepdims: 'yes' });
}
