import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import * as torch from 'typetorch';
import {
  compare_runs,
  confusion_matrix,
  curves,
  decision_boundary,
  perceptron_animation,
  scatter_plot,
} from 'typetorch/plot';
import { expect, test } from 'vitest';
import { ROOT, runNode, scratchFolder } from '../support/process.js';
import { historyOf, marksOf, numbersIn, textsOf } from './support.js';

const history = historyOf({ loss: [4, 2, 1], val_loss: [4, 3, 3], accuracy: [0.1, 0.5, 0.9] });
const points = torch.tensor([
  [0, 0],
  [1, 1],
]);

test('curves draws the columns of one metric, to scale, with labels and a legend', async () => {
  const svg = await curves(history, { title: 'First run' }).to_svg();
  expect(textsOf(svg)).toEqual(expect.arrayContaining(['First run', 'epoch', 'loss', 'val_loss']));
  expect(textsOf(svg)).not.toContain('accuracy');
  expect(marksOf(svg, 'line').map(({ d }) => numbersIn(d))).toEqual([
    [0, 0, 230, 200, 460, 300],
    [0, 0, 230, 100, 460, 100],
  ]);
});

test('compare_runs gives each run a colour and each column a dash, both in the legend', async () => {
  const svg = await compare_runs({ first: history, second: history }).to_svg();
  const lines = marksOf(svg, 'line');
  expect(new Set(lines.map((line) => line.stroke + line['stroke-dasharray'])).size).toBe(4);
  expect(textsOf(svg)).toEqual(expect.arrayContaining(['first', 'second', 'val_loss']));
  expect(svg).toMatch(/role-legend-symbol[^>]*><path [^>]*d="M[^A"]*"[^>]*stroke-dasharray="4,2"/);
});

test('values that cannot be drawn leave gaps', async () => {
  const svg = await curves(historyOf({ loss: [1, 0, Infinity, NaN, 0.1] }), {
    log_y: true,
  }).to_svg();
  expect(marksOf(svg, 'symbol')).toHaveLength(2);
  expect(svg).not.toMatch(/NaN|Infinity/);
});

test('scatter_plot takes tensors in a graph, arrays and typed arrays', async () => {
  const x = torch.tensor([[0], [1], [2]], { requires_grad: true });
  const fits = { line: [[0, 2], new Float32Array([0, 4])] };
  const svg = await scatter_plot({ seen: [x, x.mul(2)] }, { fits, xlabel: 'dose' }).to_svg();
  expect(marksOf(svg, 'symbol').map(({ transform }) => numbersIn(transform))).toEqual([
    [0, 300],
    [230, 150],
    [460, 0],
  ]);
  expect(numbersIn(marksOf(svg, 'line')[0].d)).toEqual([0, 300, 460, 0]);
  expect(textsOf(svg)).toEqual(expect.arrayContaining(['dose', 'seen', 'line']));
});

test("decision_boundary colours each side as it does that side's points", async () => {
  const svg = await decision_boundary((x) => x.get(':', 1).gt(0.5), points, [0, 1]).to_svg();
  const [low, high] = marksOf(svg, 'symbol').map(({ fill }) => fill);
  const regions = marksOf(svg, 'rect');
  expect(regions).toHaveLength(150);
  for (const { d, fill } of regions) expect(fill).toBe(numbersIn(d)[1] < 149 ? high : low);
});

test('perceptron_animation has a frame for each update, on the line of its weights', async () => {
  const updates = [
    { weights: [0, 0, 1], row: 0 },
    { weights: torch.tensor([2, 0, -1]), row: 1 },
  ];
  const svg = await perceptron_animation(updates, points, [-1, 1]).to_svg();
  expect(textsOf(svg)).toEqual(expect.arrayContaining(['update 1 of 2', 'update 2 of 2']));
  const [, vertical] = marksOf(svg, 'rule');
  expect(numbersIn(vertical.transform)[0]).toBeCloseTo(230);
  expect(Number(vertical.x2)).toBeCloseTo(0);
  expect(svg.match(/class="mark-\w+ role-mark frames_/g)).toHaveLength(3);
  expect(svg).toMatch(/<style>[^]*:nth-child\(2\)\{animation-delay:0.6/);
});

test('confusion_matrix has actual classes in rows', async () => {
  const figure = confusion_matrix(torch.tensor([0n, 1n, 1n, 1n]), [0, 0, 0, 1], {
    classes: ['cat', 'dog'],
  });
  const svg = await figure.to_svg();
  const places = marksOf(svg, 'text').map(({ transform }) => numbersIn(transform));
  const counts = textsOf(svg).filter((text) => /^\d+$/.test(text));
  const [x, y] = places[counts.indexOf('2')];
  expect(counts).toEqual(['1', '2', '0', '1']);
  expect(x).toBeGreaterThan(y);
  expect(textsOf(svg)).toEqual([...counts, 'cat', 'dog', 'predicted', 'cat', 'dog', 'actual']);
});

test.each([
  '</text><script>alert(1)</script>',
  'a.b[0] & "c" \\',
  "' + datum + '",
  '__proto__',
  'constructor',
  '$& {signal}',
])("users' text stays text: %s", async (text) => {
  const named = (value) =>
    new Map([
      [text, value],
      ['other', value],
    ]);
  const figures = [
    [3, curves(historyOf({ [text]: [1, 2] }), text, { title: text })],
    [2, compare_runs(named(history), { title: text })],
    [4, scatter_plot(named([[0], [1]]), { title: text, xlabel: text, ylabel: text })],
    [
      2,
      perceptron_animation([{ weights: [1, 1, 1], row: 0 }], points, [0, 1], {
        title: text,
        xlabel: text,
      }),
    ],
    [3, confusion_matrix([0], [1], { classes: [text, 'other'], title: text })],
  ];
  for (const [count, figure] of figures) {
    const svg = await figure.to_svg();
    expect(svg).not.toContain('<script');
    expect(textsOf(svg).filter((found) => found === text)).toHaveLength(count);
  }
});

test('a PNG has its text drawn, at the scale asked for, whatever characters it holds', async () => {
  const draw = async (title, scale) => Buffer.from(await curves(history, { title }).to_png(scale));
  const [first, second, large] = [await draw('A\0', 1), await draw('V\0', 1), await draw('A\0', 2)];
  expect(first.toString('latin1', 1, 4)).toBe('PNG');
  expect(large.readUInt32BE(16)).toBe(2 * first.readUInt32BE(16));
  expect(first.equals(second)).toBe(false);
});

test('save goes by the extension', async () => {
  const path = join(scratchFolder(), 'loss.svg');
  await curves(history).save(path);
  expect(readFileSync(path, 'utf8')).toMatch(/^<svg /);
  await expect(curves(history).save(`${path}.jpg`)).rejects.toThrow(/must end in .svg or .png/);
});

test.each([
  [() => curves(history, 'f1'), /no 'f1', only \[epoch, loss/],
  [() => curves([1, 2]), /expected a History/],
  [() => compare_runs([history]), /an object or a Map of names/],
  [() => compare_runs({}), /no runs/],
  [() => scatter_plot({ a: [[1, 2], [1]] }), /cannot pair 2 values with 1/],
  [() => scatter_plot({ a: points }), /'a' must be \[x, y\]/],
  [() => decision_boundary((x) => x.sum(1), points, [0, 1]), /whole-number classes/],
  [
    () => decision_boundary((x) => x, points, [0]),
    /\[N, 2\] of points and N labels, not \[2, 2\] and 1/,
  ],
  [() => perceptron_animation([], points, [0, 1]), /1 to 5000 updates/],
  [() => confusion_matrix([0.5], [0]), /0.5 is not the index of a class/],
  [() => confusion_matrix([1e9], [0]), /at most 100 classes/],
])('bad input is explained: %#', (call, message) => {
  expect(call).toThrow(message);
});

test('without the plotting libraries, the import says what to install', async () => {
  const folder = scratchFolder();
  for (const name of ['dist', 'package.json'])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  // The scripts mark the folder as a checkout, whose addon is the one in build.
  for (const name of ['build', 'scripts'])
    symlinkSync(join(ROOT, name), join(folder, name), 'junction');
  mkdirSync(join(folder, 'node_modules'));
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  for (const name of new Set(Object.keys(dependencies).map((name) => name.split('/')[0]))) {
    symlinkSync(join(ROOT, 'node_modules', name), join(folder, 'node_modules', name), 'junction');
  }
  const load = (entry) =>
    runNode(['--input-type=module', '--eval', `import '${entry}'`], {
      cwd: folder,
      env: { NODE_PATH: '' },
    });
  expect(await load('typetorch/train')).toMatchObject({ status: 0 });
  expect((await load('typetorch/plot')).stderr).toContain(
    'Run: npm install vega vega-lite @resvg/resvg-js',
  );
});
