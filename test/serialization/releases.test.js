// Files that past releases wrote, which every later release must load. Never write them again.
import { readdirSync } from 'node:fs';
import * as torch from 'typetorch';
import { nn, optim } from 'typetorch';
import { load_file, load_metadata } from 'typetorch/safetensors';
import { expect, test } from 'vitest';
import { DTYPES, expectEveryDtype } from './support.js';

const folder = new URL('releases/', import.meta.url);
const named = (ending) => readdirSync(folder).filter((name) => name.endsWith(ending));

test.each(named('.pt'))('%s', (name) => {
  const checkpoint = torch.load(new URL(name, folder));
  expectEveryDtype(checkpoint.dtypes, DTYPES);
  expect(checkpoint.notes).toEqual({ epoch: 1, seed: 2n ** 53n + 1n, tags: new Set(['a']) });

  // It was saved after seeding with 0, and one step of Adam from zeros with gradients of one.
  const layer = new nn.Linear(2, 1);
  const optimizer = new optim.Adam(layer.parameters());
  const scheduler = new optim.lr_scheduler.MultiStepLR(optimizer, []);
  layer.load_state_dict(checkpoint.model);
  optimizer.load_state_dict(checkpoint.optimizer);
  scheduler.load_state_dict(checkpoint.scheduler);
  scheduler.step();
  expect(layer.bias.item()).toBeCloseTo(-0.5, 6);
  expect(optimizer.state.get(layer.bias).exp_avg.item()).toBeCloseTo(0.1, 6);
  expect(scheduler.get_last_lr()).toEqual([0.25]);

  torch.set_rng_state(checkpoint.rng);
  const draw = torch.rand([]).item();
  expect(torch.rand([], { generator: new torch.Generator().manual_seed(0) }).item()).toBe(draw);

  checkpoint.model.weight.fill_(3);
  expect(checkpoint.transposed.tolist()).toEqual([[3], [3]]);
});

test.each(named('.safetensors'))('%s', (name) => {
  const path = new URL(name, folder);
  expectEveryDtype(
    load_file(path),
    DTYPES.filter((dtype) => dtype !== 'complex128'),
  );
  expect(load_metadata(path)).toEqual({ format: 'pt' });
});
