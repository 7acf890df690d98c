import * as torch from 'typetorch';
import { nn, optim } from 'typetorch';
import { decode } from '../support/recordings.js';

/** The twin of `run` in scripts/record/suites/amp.py. `wrap` may compile the step. */
export function run(recording, wrap = (body) => body) {
  torch.manual_seed(0);
  const [x, y] = [torch.randn(8, 16, 12), torch.randint(4, [8, 16])];
  const layers = [new nn.Linear(12, 24), new nn.Tanh(), new nn.Dropout(0.1), new nn.Linear(24, 4)];
  const net = new nn.Sequential(...layers);
  const optimizer = new optim[recording.optimizer](net.parameters(), { lr: 0.02 });
  const scaler = new torch.amp.GradScaler('cpu', recording.scaler ?? { enabled: false });
  const options = { dtype: decode(recording.dtype), enabled: recording.casts };
  const step = wrap((x, y) => {
    const loss = torch.autocast('cpu', options, () => nn.functional.cross_entropy(net(x), y));
    optimizer.zero_grad();
    scaler.scale(loss).backward();
    if (recording.clip) {
      scaler.unscale_(optimizer);
      nn.utils.clip_grad_norm_(net.parameters(), 0.2);
    }
    scaler.step(optimizer);
    scaler.update();
    return loss;
  });
  const [losses, scales] = [[], []];
  for (let count = 0; count < 40; count++) {
    losses.push(step(x.get(count % 8), y.get(count % 8)).item());
    scales.push(scaler.get_scale());
  }
  const [state, weights] = [scaler.state_dict(), net.state_dict()];
  return { losses, scales, state, weights, next_draw: torch.rand([]).item(), stats: step.stats };
}
