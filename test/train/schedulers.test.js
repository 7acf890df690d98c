import * as torch from 'typetorch';
import { optim } from 'typetorch';
import { fit } from 'typetorch/train';
import { expect, test } from 'vitest';
import { problem, scripted } from './support.js';

const { OneCycleLR, ReduceLROnPlateau, StepLR } = optim.lr_scheduler;

function rates(makeScheduler, more) {
  const { model, optimizer, loader, options } = problem();
  const scheduler = makeScheduler(optimizer);
  const history = fit(model, loader, { ...options, epochs: 4, scheduler, ...more });
  return { scheduler, lr: history.column('lr') };
}

test('a scheduler steps after each epoch, or after each step if asked', () => {
  const halving = (size) => (optimizer) => new StepLR(optimizer, size, 0.5);
  expect(rates(halving(2)).lr).toEqual([0.05, 0.05, 0.025, 0.025]);
  expect(rates(halving(6), { scheduler_interval: 'step' }).lr).toEqual([
    0.05, 0.025, 0.0125, 0.00625,
  ]);
});

test('OneCycleLR steps with the batches by default', () => {
  const { scheduler } = rates((optimizer) => new OneCycleLR(optimizer, 0.1, { total_steps: 24 }));
  expect(scheduler.last_epoch).toBe(24);
});

test('ReduceLROnPlateau is given the monitored score', () => {
  const plateau = (optimizer) => new ReduceLROnPlateau(optimizer, { patience: 0, factor: 0.5 });
  const { lr } = rates(plateau, { monitor: 'score', callbacks: [scripted([3, 4, 2, 2])] });
  expect(lr).toEqual([0.05, 0.05, 0.025, 0.025]);
  expect(() => rates(plateau, { scheduler_interval: 'step' })).toThrow(/cannot act at every step/);
});

test("another optimizer's scheduler is refused", () => {
  expect(() => rates(() => new StepLR(problem().optimizer, 1))).toThrow(/of the same optimizer/);
});

test('a DistributedSampler is told the epoch, so that it shuffles anew', () => {
  const { DataLoader, DistributedSampler } = torch.utils.data;
  const {
    model,
    loader: { dataset },
    options,
  } = problem();
  const sampler = new DistributedSampler(dataset, { num_replicas: 2, rank: 0 });
  const orders = new Set();
  const callbacks = [{ on_epoch_end: () => orders.add([...sampler].join()) }];
  fit(model, new DataLoader(dataset, { batch_size: 8, sampler }), {
    ...options,
    epochs: 3,
    callbacks,
  });
  expect(orders.size).toBe(3);
});
