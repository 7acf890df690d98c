import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as torch from 'typetorch';
import { read_csv } from 'typetorch/datasets';
import { describe, expect, test } from 'vitest';
import { captureWarnings } from '../data/warnings.js';
import { scratchFolder } from '../support/process.js';

function fileWith(contents) {
  const path = join(scratchFolder(), 'table.csv');
  writeFileSync(path, contents);
  return path;
}

function read(contents, options = { target: 'y' }) {
  const { features, targets, ...names } = read_csv(fileWith(contents), options);
  return { features: features.tolist(), targets: targets.tolist(), ...names };
}

const CLEAN = 'leaf size,mass,kind\n1.125,1500.5,oak\n-2,0.25,ash\n3e2,7,oak\n';
const EUROPEAN = CLEAN.replaceAll(',', ';').replaceAll('.', ',');
const EXPECTED = {
  features: [
    [1.125, 1500.5],
    [-2, 0.25],
    [300, 7],
  ],
  targets: [1, 0, 1],
  classes: ['ash', 'oak'],
};

const eachLine = (text, change) => text.trimEnd().split('\n').map(change).join('\n');
const indexed = (name) => eachLine(CLEAN, (line, row) => `${row ? row - 1 : name},${line}`);

test('a clean file', () => {
  const table = read_csv(pathToFileURL(fileWith(CLEAN)), { target: 'kind' });
  expect([table.features.dtype, table.targets.dtype]).toEqual([torch.float32, torch.int64]);
  expect(read(CLEAN, { target: 'kind' })).toEqual({ ...EXPECTED, columns: ['leaf size', 'mass'] });
});

describe.each([
  ['by name', 'kind'],
  ['by position', -1],
])('with the target %s, the same tensors come from', (_, target) => {
  test.each(
    Object.entries({
      'semicolons and decimal commas': EUROPEAN,
      tabs: CLEAN.replaceAll(',', '\t'),
      'tabs and decimal commas': EUROPEAN.replaceAll(';', '\t'),
      bars: CLEAN.replaceAll(',', '|'),
      'quoted decimal commas': eachLine(EUROPEAN, (line) => `"${line.replaceAll(';', '","')}"`),
      'spaces before quotes': eachLine(CLEAN, (line) => `"${line.replaceAll(',', '", "')}"`),
      'a BOM': `\ufeff${CLEAN}`,
      CRLF: CLEAN.replaceAll('\n', '\r\n'),
      'mixed line ends': CLEAN.replace('\n', '\r\n').replace('ash\n', 'ash\r'),
      'blank rows': `\n${CLEAN.replaceAll('\n', '\n\n , ,\n')}`,
      'a title': `Trees\n\n${CLEAN}`,
      'a padded title': `Trees, 2024;;\nkind;;\n;;\n${EUROPEAN}`,
      'a title with commas and semicolons': `Trees; all of them, by hand\nRows,3\n${CLEAN}`,
      "Excel's sep line": `sep=;\n${EUROPEAN}`,
      "pandas' index": indexed(''),
      "pandas' index, written twice": indexed('Unnamed: 0'),
      'trailing delimiters': eachLine(CLEAN, (line) => `${line},,`),
      'a header in another case, with spaces': CLEAN.replace(/.*/, ' Leaf_Size , MASS , Kind '),
      'spaces around cells': CLEAN.replaceAll(',', ' ,\u00a0'),
      thousands: CLEAN.replace('1500.5', '"1,500.5"'),
      'European thousands': EUROPEAN.replace('1500,5', '1.500,5'),
      'spaced thousands': EUROPEAN.replace('1500,5', '1\u202f500,5'),
      'a typeset minus': CLEAN.replace('-2', '−2'),
    }),
  )('%s', (_, contents) => {
    expect(read(contents, { target })).toMatchObject(EXPECTED);
  });
});

test('numeric targets: one, several or none', () => {
  const text = 'a,b,c\n1,2,3\n4,5,6.5';
  expect(read(text, { target: 'c' })).toMatchObject({ targets: [3, 6.5], classes: null });
  expect(read(text, { target: ['c', 0] })).toMatchObject({
    targets: [
      [3, 1],
      [6.5, 4],
    ],
    columns: ['b'],
  });
  expect(read(text, {})).toMatchObject({ targets: [[], []], columns: ['a', 'b', 'c'] });
});

test('features picks columns, in its own order', () => {
  const table = read('id,a,b,y\nr1,1,2,0', { target: 'y', features: ['B', 'a'] });
  expect(table).toMatchObject({ features: [[2, 1]], columns: ['b', 'a'] });
});

test('classes fixes the order, and admits any name', () => {
  const classes = ['NA', 'unused', '3'];
  expect(read('x,y\n1,3\n2,NA', { target: 'y', classes })).toMatchObject({
    targets: [2, 0],
    classes,
  });
});

test('class names stay text', () => {
  const { classes } = read('x,y\n1,__proto__\n2,"a, ""b""\nc"\n3,e\u0301\n4,\u00e9');
  expect(classes).toEqual(['__proto__', 'a, "b"\nc', '\u00e9']);
});

test('classes that are probably a mistake are warned of', () => {
  const warnings = captureWarnings();
  expect(read('x,y\n1,oak\n2,Oak.').classes).toEqual(['Oak.', 'oak']);
  read(`x,y\n${Array.from({ length: 12 }, (_, row) => `1,${row} kg`).join('\n')}`);
  expect(warnings.join('\n')).toMatch(/"Oak." and "oak" look alike.*\n.*12 different texts/);
});

test.each([
  ['x;y\n1.234;0', { decimal: ',' }, [[1234]]],
  ['x;y\n1.125;0', { decimal: '.' }, [[1.125]]],
  ['x,y\n1.125,0', {}, [[1.125]]],
  ['x;y\n1,125;0\n2;0,5', {}, [[1.125], [2]]],
  ['x;y\n1.234;0\n1.000.000;0', {}, [[1234], [1e6]]],
  ['x,y\n16777217,0', { dtype: torch.float64 }, [[16777217]]],
  ['x:y\n1:0', { delimiter: ':' }, [[1]]],
  ['x,y\n1,0\nx,y\n2,0', { skiprows: 2 }, [[2]]],
  ['1,0\n2,0', { header: false, target: 1 }, [[1], [2]]],
  [',0,y\n0,5,1', {}, [[5]]],
  [Buffer.from('\ufeffx\ty\r\n1\t0', 'utf16le'), { encoding: 'utf-16le' }, [[1]]],
])('%j with %o', (contents, options, features) => {
  expect(read(contents, { target: 'y', ...options }).features).toEqual(features);
});

test('rows, quotes, characters and CRLFs may straddle the blocks that are read', () => {
  const count = 70_000;
  const lines = Array.from({ length: count }, (_, row) => `${row},"é\r\n${'ab'[row % 2]}"\r\n`);
  const text = `x,y\r\n${lines.join('')}`;
  const { features, targets, classes } = read_csv(fileWith(text), { target: 'y' });
  expect(features.view(-1).equal(torch.arange(count).float())).toBe(true);
  expect(targets.equal(torch.arange(count).remainder(2))).toBe(true);
  expect(classes).toEqual(['é\na', 'é\nb']);
  expect(() => read(`${text}oops,a`)).toThrow(`row ${count + 2}, column 1`);
});

test.each([
  ['x,y\n1,2\n,3', "row 3, column 1 ('x'): the cell is empty"],
  ['Title\n\nx,y\n1,2\n\n3, ', "row 6, column 2 ('y'): the cell is empty"],
  ['x,y\n1,a\n2,', "row 3, column 2 ('y'): the cell is empty"],
  ...['abc', 'NaN', 'Infinity', '0x10', '1_000', '1 2', '12%', '1e', '-', '1.2.3'].map((cell) => [
    `x,y\n1,2\n${cell},3`,
    `row 3, column 1 ('x'): '${cell}' is not a number`,
  ]),
  ['id,y\nr1,2', "row 2, column 1 ('id'): 'r1' is not a number; to leave a column out"],
  ['x,y\n1e39,2', "row 2, column 1 ('x'): '1e39' is too large for float32"],
  ['x,y\n1,2\n1,two', "row 3, column 2 ('y'): 'two' is not a number"],
  ['x,y\n1,two\n1,2', "row 3, column 2 ('y'): '2' is a number, but 'two' in row 2 is not"],
  ['x,y\n1,$5\n1,$6', "row 2, column 2 ('y'): '$5' is not a number"],
  ['x,y\n1,oak\n1,N/A', "row 3, column 2 ('y'): 'N/A' marks a missing value"],
  ['x;y\n1.234;0', "row 2, column 1 ('x'): '1.234' is ambiguous"],
  ['x\ty\n1,234\t0', "row 2, column 1 ('x'): '1,234' is ambiguous"],
  ['x,y\n"1,234",0', "row 2, column 1 ('x'): '1,234' is ambiguous"],
  ['x;y\n2,5;0\n1.234;0', "row 3, column 1 ('x'): '1.234' is ambiguous"],
  ['x;y\n2,5;0\n1.5;0', "row 3, column 1 ('x'): '1.5' has the other decimal mark: row 2 has '2,5'"],
  ['x,y\n1,2\n3', "row 3, column 2 ('y'): the row ends after 1 of 2 cells"],
  ['x,y\n1,5,2\n3,5,4', "row 2, column 3: '2' stands under no column name"],
  ['x,,y\n1,,2\n1,5,2', "row 3, column 2: '5' stands under no column name"],
  ['x,y\n1,"oak\n2,ash', "row 2, column 2 ('y'): its quotes do not pair up"],
  ['x,z\n1,2', "row 1 has no column 'y': it has 'x', 'z'"],
  ['y,x,y\n1,2,3', "row 1 has more than one column 'y'"],
  ['x,y\n', 'it has no data below row 1'],
  ['\n', 'it has no rows'],
  [Buffer.from('x,y\n1,caf\u00e9', 'latin1'), 'it is not utf-8 text; name its encoding'],
])('%j is refused', (contents, message) => {
  expect(() => read(contents)).toThrow(`table.csv: ${message}`);
});

test('a row of data is never taken for the header', () => {
  expect(() => read('1,oak\n2,ash', { target: -1 })).toThrow('row 1 holds numbers where names');
  expect(() => read('1,2\n3,4', {})).toThrow('{ header: false }');
});

test('a row without end is refused at the limit', () => {
  expect(() => read(`x,y\n1,"${'a'.repeat(5e6)}`)).toThrow('row 2 is over the limit');
});

test.each([
  [{ target: 1.5 }, "'target' must be"],
  [{ targt: 'y' }, "did you mean 'target'"],
  [{ features: 'x' }, "'features' must be"],
  [{ classes: ['a'] }, 'single target'],
  [{ target: 'y', classes: ['a', 'a'] }, 'all differ'],
  [{ target: 'y', classes: ['a'] }, "'2' is not one of the classes"],
  [{ decimal: ';' }, "'decimal' must be"],
  [{ delimiter: '' }, "'delimiter' must be"],
  [{ dtype: torch.int64 }, "'dtype' must be"],
  [{ encoding: 'runes' }, '"runes" encoding is not supported'],
])('options %o are refused', (options, message) => {
  expect(() => read('x,y\n1,2', options)).toThrow(message);
});

test('a missing file is named', () => {
  expect(() => read_csv(join(scratchFolder(), 'absent.csv'))).toThrow(/absent.csv: ENOENT/);
});
