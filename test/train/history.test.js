import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { History } from 'typetorch/train';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/process.js';

test('each row reaches the file at once, and a new column rewrites the header', () => {
  const path = join(scratchFolder(), 'new/run.csv');
  const history = new History(path);
  history.append({ loss: 0.5 });
  history.append({ loss: -0.25 });
  expect(readFileSync(path, 'utf8')).toBe('epoch,loss\n1,0.5\n2,-0.25\n');
  history.append({ extra: 7, loss: NaN });
  expect(readFileSync(path, 'utf8')).toBe('epoch,loss,extra\n1,0.5,\n2,-0.25,\n3,NaN,7\n');
  expect(history.to_csv()).toBe(readFileSync(path, 'utf8'));
  expect(history.column('extra')).toEqual([NaN, NaN, 7]);
});

test("an earlier run's file is kept, unless overwriting is asked for", () => {
  const path = join(scratchFolder(), 'run.csv');
  new History(path).append({ loss: 1 });
  expect(() => new History(path)).toThrow(/exists; give another path/);
  new History(path, { overwrite: true }).append({ loss: 2 });
  expect(readFileSync(path, 'utf8')).toBe('epoch,loss\n1,2\n');
});

test('JSON keeps every digit', () => {
  const path = join(scratchFolder(), 'run.json');
  const history = new History();
  history.append({ loss: 0.1 + 0.2 });
  history.to_json(path);
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual([{ epoch: 1, loss: 0.1 + 0.2 }]);
});

test('names stay text in CSV', () => {
  const history = new History();
  history.append({ 'a,"b"': 1, '=1+1\nx': 2 });
  history.append({ constructor: 3 });
  expect(history.to_csv()).toBe(`epoch,"a,""b""","'=1+1\nx",constructor\n1,1,2,\n2,,,3\n`);
});

test('mistakes are named', () => {
  const history = new History();
  expect(() => history.last).toThrow(/no epoch/);
  expect(() => history.append({ loss: '1' })).toThrow(/'loss' must be a number/);
  history.append({ loss: 1 });
  expect(() => history.column('lose')).toThrow(/no 'lose', only \[epoch, loss\]/);
});
