import fc from 'fast-check';
import * as torch from 'typetorch';
import { nn, optim } from 'typetorch';
import { accuracy, cross_validate, evaluate, k_fold } from 'typetorch/train';
import { expect, test } from 'vitest';
import { problem } from './support.js';

const { TensorDataset } = torch.utils.data;
const spread = (counts) => Math.max(...counts) - Math.min(...counts);
const ascending = (rows) => rows.toSorted((a, b) => a - b);

test('every row is validated once, in folds of even size and, if stratified, even classes', () => {
  const labels = fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: 6, maxLength: 60 });
  const check = (labels, k, shuffle, isStratified) => {
    const all = [...labels.keys()];
    const folds = k_fold(all.length, k, { shuffle, stratify: isStratified ? labels : null });
    expect(folds).toHaveLength(k);
    expect(ascending(folds.flatMap(({ validation }) => validation))).toEqual(all);
    for (const { train, validation } of folds)
      expect(ascending([...train, ...validation])).toEqual(all);
    expect(spread(folds.map(({ validation }) => validation.length))).toBeLessThanOrEqual(1);
    for (const label of isStratified ? 'abc' : '') {
      const counts = folds.map(
        ({ validation }) => validation.filter((row) => labels[row] === label).length,
      );
      expect(spread(counts)).toBeLessThanOrEqual(1);
    }
  };
  fc.assert(fc.property(labels, fc.integer({ min: 2, max: 6 }), fc.boolean(), fc.boolean(), check));
});

test('folds are shuffled from their own seed, and leave the global generator alone', () => {
  const state = torch.get_rng_state();
  expect(k_fold(20)).toEqual(k_fold(20));
  expect(k_fold(20)).not.toEqual(k_fold(20, { seed: 1 }));
  expect(k_fold(20)[0].validation).not.toEqual([0, 1, 2, 3]);
  expect(k_fold(20, { shuffle: false })[0].validation).toEqual([0, 1, 2, 3]);
  expect(torch.get_rng_state().equal(state)).toBe(true);
});

test('a tensor of labels stratifies as an array does', () => {
  const labels = [0, 0, 0, 0, 1, 1];
  expect(k_fold(6, 2, { stratify: torch.tensor(labels).long() })).toEqual(
    k_fold(6, 2, { stratify: labels }),
  );
});

test('impossible folds are refused', () => {
  expect(() => k_fold(4, 5)).toThrow(/k must be from 2 to the number of rows, 4, not 5/);
  expect(() => k_fold(4, 1)).toThrow(/k must be from 2/);
  expect(() => k_fold(4, 2, { stratify: [0, 1] })).toThrow(/one label for each of 4 rows, not 2/);
  expect(() => k_fold(4, 2, { stratify: true })).toThrow(/one label for each of 4 rows, not true/);
});

test('cross_validate scores a new model on each fold, with mean and deviation', () => {
  const {
    x,
    y,
    options: { loss_fn },
  } = problem();
  const models = [];
  const build = () => {
    const model = new nn.Linear(4, 3);
    models.push(model);
    const optimizer = new optim.SGD(model.parameters(), { lr: 0.5 });
    return { model, optimizer, loss_fn, metrics: { accuracy }, epochs: 10, progress: false };
  };
  const { scores, histories, mean, std } = cross_validate(new TensorDataset(x, y), build, {
    k: 3,
    batch_size: 4,
    stratify: y,
  });

  expect(histories.map(({ length }) => length)).toEqual([10, 10, 10]);
  k_fold(43, 3, { stratify: y }).forEach(({ validation }, fold) => {
    const { loss } = evaluate(models[fold], [[x.get(validation), y.get(validation)]], loss_fn);
    expect(scores[fold].loss).toBeCloseTo(loss, 5);
  });
  const losses = torch.tensor(
    scores.map(({ loss }) => loss),
    { dtype: torch.float64 },
  );
  expect(mean.loss).toBeCloseTo(losses.mean().item(), 12);
  expect(std.loss).toBeCloseTo(losses.std().item(), 12);
  expect(mean.accuracy).toBeGreaterThan(0.75);
});

test('cross_validate refuses a model that an earlier fold trained', () => {
  const { x, y, model, options } = problem();
  const dataset = new TensorDataset(x, y);
  expect(() => cross_validate(dataset, () => ({ model, ...options }))).toThrow(
    /fold 2 reuses parameters/,
  );
  expect(() => cross_validate(dataset, model)).toThrow(/build must be a function that returns/);
});
