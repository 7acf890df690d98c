import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { curves, Report } from 'typetorch/plot';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../support/process.js';
import { historyOf } from './support.js';

const history = historyOf({ loss: [2, 1] });
const read = (report, name = 'report.html') => readFileSync(join(report.folder, name), 'utf8');

test('a report holds its tables and figures itself, and leaves them as files too', async () => {
  const report = new Report('Trial', { root: join(scratchFolder(), 'runs') });
  report.heading('Results');
  report.table('Scores', [{ run: 'a', lr: 0.001, loss: 1 / 3 }]);
  expect(read(report)).toMatch(/<h2>Results<\/h2>[^]*>0.001<.*>0.3333</);
  report.history('Net').append({ loss: 1 });
  await report.figure(curves(history, { title: 'Loss' }));

  expect(readdirSync(report.folder)).toEqual([
    'loss.png',
    'loss.svg',
    'net.csv',
    'report.html',
    'scores.csv',
  ]);
  expect(read(report, 'scores.csv')).toBe(`run,lr,loss\na,0.001,${1 / 3}\n`);
  const links = [...read(report).matchAll(/(?:src|href)="([^"]*)"/g)].map(([, link]) => link);
  expect(links).toEqual([
    `data:image/svg+xml;base64,${Buffer.from(read(report, 'loss.svg')).toString('base64')}`,
  ]);
});

test('nothing is overwritten, in the same second or under the same name', () => {
  vi.setSystemTime(0);
  onTestFinished(() => vi.useRealTimers());
  const root = scratchFolder();
  const [first] = [1, 2].map(() => new Report('run', { root }));
  expect(readdirSync(root)).toEqual(['1970-01-01T000000Z-run', '1970-01-01T000000Z-run-2']);

  const later = first.history('a');
  first.table('A!', [{ x: 1 }]);
  later.append({ loss: 2 });
  expect([read(first, 'a.csv'), read(first, 'a-2.csv')]).toEqual(['epoch,loss\n1,2\n', 'x\n1\n']);
});

test("users' text stays text in HTML, CSV and file names", async () => {
  const root = scratchFolder();
  const text = '../"><script>x</script>';
  const report = new Report(text, { root });
  report.heading(text);
  report.text(text);
  report.table(text, [{ [text]: text, formula: '=SUM(A1)', number: -1 }]);
  await report.figure(curves(history, { title: text }));

  expect(read(report)).not.toContain('<script');
  expect(read(report).split('../&#34;&#62;&#60;script&#62;x')).toHaveLength(9);
  expect(read(report, 'script-x-script.csv')).toContain(`,"'=SUM(A1)",-1\n`);
  expect(readdirSync(root)).toHaveLength(1);
});

test('what is no table or figure is refused', async () => {
  const report = new Report('run', { root: scratchFolder() });
  expect(() => report.table('Scores', { loss: 1 })).toThrow(/an array of objects/);
  expect(() => report.table('Scores', [{ loss: [1] }])).toThrow(/text and numbers/);
  await expect(report.figure('<svg/>')).rejects.toThrow(/expected a Figure/);
});
