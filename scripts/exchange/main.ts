// Passes checkpoints from real PyTorch to typetorch and back, and has Python check what it gets.
// With --large, also one over 4 GiB. Run it as `npm run exchange`.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as torch from 'typetorch';
import { nn, optim, type Tensor } from 'typetorch';
import { save_file } from 'typetorch/safetensors';
import { run } from '../../lib/cli/setup/run.mjs';
import { obtainPython } from '../python.js';
import plan from './plan.json' with { type: 'json' };

type Entry = [optimizer: 'SGD', options: object, scheduler: 'LinearLR', settings: object];
type Tensors = Record<string, Tensor>;

const LEG = 4;
const folder = mkdtempSync(join(tmpdir(), 'typetorch-exchange-'));
const at = (name: string): string => join(folder, name);

async function python(stage: string): Promise<void> {
  const script = fileURLToPath(new URL('partner.py', import.meta.url));
  await run(await obtainPython(), [script, stage, folder]);
}

class Run {
  readonly model = new nn.Sequential(
    new nn.Linear(4, 8, { bias: false }),
    new nn.BatchNorm1d(8),
    new nn.Tanh(),
    new nn.Dropout(0.2),
    new nn.Linear(8, 1),
  );
  readonly optimizer: optim.SGD;
  readonly scheduler: optim.lr_scheduler.LRScheduler;

  constructor([optimizer, options, scheduler, settings]: Entry) {
    this.optimizer = new optim[optimizer](this.model.parameters(), options);
    this.scheduler = new optim.lr_scheduler[scheduler](this.optimizer, settings);
  }

  train(steps: number): this {
    for (let step = 0; step < steps; step++) {
      const x = torch.randn(16, 4);
      const loss = this.optimizer.step(() => {
        this.optimizer.zero_grad();
        const error = this.model(x).sub(x.get(':', ':1')).square().mean();
        error.backward();
        return error;
      });
      this.scheduler.step('patience' in this.scheduler ? loss!.item() : null);
    }
    return this;
  }

  state() {
    return {
      model: this.model.state_dict(),
      optimizer: this.optimizer.state_dict(),
      scheduler: this.scheduler.state_dict(),
      rng: torch.get_rng_state(),
    };
  }

  resume(checkpoint: ReturnType<Run['state']>): this {
    this.model.load_state_dict(checkpoint.model);
    this.optimizer.load_state_dict(checkpoint.optimizer);
    this.scheduler.load_state_dict(checkpoint.scheduler);
    torch.set_rng_state(checkpoint.rng);
    return this;
  }
}

/** Python finishes two runs: one that it began, and one that began here from the same seed. */
function relayTraining(): void {
  (plan as Entry[]).forEach((entry, index) => {
    const relayed = new Run(entry).resume(torch.load(at(`${index}-python.pt`))).train(LEG);
    torch.save(relayed.state(), at(`${index}-relayed.pt`));
    torch.manual_seed(index);
    torch.save(new Run(entry).train(2 * LEG).state(), at(`${index}-fresh.pt`));
  });
}

function relayData(): void {
  const data = torch.load<{ dtypes: Tensors; views: Tensors }>(at('data-python.pt'));
  const floats = torch.ones(2);
  const own = {
    parameter: new nn.Parameter(torch.ones(2)),
    meta: torch.empty(2, { device: 'meta' }),
    floats,
    bits: floats.view(torch.int32),
  };
  torch.save({ ...data, ...own }, at('data.pt'));
  delete data.dtypes.complex128;
  save_file({ ...data.dtypes, ...data.views }, at('data.safetensors'), { format: 'pt' });
}

function relayLarge(): void {
  const data = torch.load<Tensors>(at('large.pt'));
  data.large.get(-1).add_(1);
  data.after.add_(1);
  torch.save(data, at('large.pt'));
  data.large.dispose();
}

try {
  await python('begin');
  relayTraining();
  relayData();
  await python('finish');
  if (process.argv.includes('--large')) {
    await python('begin_large');
    relayLarge();
    await python('finish_large');
  }
} finally {
  rmSync(folder, { recursive: true });
}
