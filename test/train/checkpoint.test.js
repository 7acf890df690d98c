import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as torch from 'typetorch';
import { optim } from 'typetorch';
import { accuracy, fit, History } from 'typetorch/train';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/process.js';
import { problem, scripted, weightsOf } from './support.js';

const { OneCycleLR, ReduceLROnPlateau } = optim.lr_scheduler;

const SET_UPS = {
  'a schedule by steps': (optimizer) => ({
    scheduler: new OneCycleLR(optimizer, 0.1, { total_steps: 60 }),
  }),
  // The best epoch is the second, before the break, and patience runs out after it.
  'a plateau and early stopping': (optimizer) => ({
    scheduler: new ReduceLROnPlateau(optimizer, { patience: 2 }),
    early_stopping: { patience: 5, mode: 'min' },
    monitor: 'score',
    callbacks: [scripted([3, 1, 2, 2, 2, 2, 2, 0, 0, 0])],
  }),
  'compiled steps': () => ({ compile: true }),
  'a callback with state': () => {
    let steps = 0;
    const counter = {
      on_step_end: () => steps++,
      on_epoch_end: ({ scores }) => (scores.steps = steps),
      state_dict: () => steps,
      load_state_dict: (saved) => (steps = saved),
    };
    return { callbacks: [counter] };
  },
};

const BREAK = {
  on_step_end({ epoch, step }) {
    if (epoch === 4 && step === 3) throw new Error('power cut');
  },
};

function run(folder, setUp, { seed, ownGenerator, breaks = false }) {
  const generator = ownGenerator ? new torch.Generator().manual_seed(seed) : null;
  const { model, optimizer, loader, options } = problem({ seed, generator });
  const { callbacks = [], ...more } = setUp(optimizer);
  const history = fit(model, loader, {
    ...options,
    ...more,
    epochs: 10,
    validation: loader,
    metrics: { accuracy },
    callbacks: breaks ? [...callbacks, BREAK] : callbacks,
    history: new History(join(folder, 'run.csv'), { overwrite: true }),
    checkpoint: join(folder, 'new/run.pt'),
    resume: true,
  });
  return {
    weights: weightsOf(model),
    rows: history.rows,
    csv: readFileSync(history.path, 'utf8'),
    nextDraw: torch.rand([]).item(),
  };
}

const CASES = Object.keys(SET_UPS).flatMap((name) => [
  [name, false],
  [name, true],
]);

test.each(CASES)(
  'a resumed run equals an unbroken one: %s, own generator %s',
  (name, ownGenerator) => {
    const unbroken = run(scratchFolder(), SET_UPS[name], { seed: 1, ownGenerator });
    expect(unbroken.rows).toHaveLength(name.includes('early') ? 7 : 10);

    const folder = scratchFolder();
    expect(() => run(folder, SET_UPS[name], { seed: 1, ownGenerator, breaks: true })).toThrow(
      'power cut',
    );
    expect(run(folder, SET_UPS[name], { seed: 2, ownGenerator })).toEqual(unbroken);
    // Once it has finished, resuming only restores the result.
    expect(run(folder, SET_UPS[name], { seed: 3, ownGenerator })).toEqual(unbroken);
  },
);

test('a run that a callback stopped stays stopped', () => {
  const checkpoint = join(scratchFolder(), 'run.pt');
  const { model, loader, options } = problem();
  const settings = { ...options, epochs: 5, checkpoint, resume: true };
  fit(model, loader, { ...settings, callbacks: [{ on_epoch_end: ({ stop }) => stop() }] });
  expect(fit(model, loader, settings).length).toBe(1);
});

test('a checkpoint is neither overwritten unasked nor resumed by another kind of run', () => {
  const checkpoint = join(scratchFolder(), 'run.pt');
  const { model, loader, options } = problem();
  fit(model, loader, { ...options, checkpoint });
  expect(Object.values(torch.load(checkpoint).model).map((tensor) => tensor.tolist())).toEqual(
    weightsOf(model),
  );

  const before = readFileSync(checkpoint);
  const again = (more) => () => fit(model, loader, { ...options, epochs: 2, ...more });
  expect(again({ checkpoint })).toThrow(/exists; pass \{ resume: true \}/);
  expect(again({ checkpoint, resume: true, early_stopping: {} })).toThrow(
    /but this run has \[model, optimizer, early_stopping/,
  );
  expect(again({ resume: true })).toThrow(/resume needs the path of a checkpoint/);
  expect(readFileSync(checkpoint).equals(before)).toBe(true);
});
