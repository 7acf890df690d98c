import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { Report } from 'typetorch/plot';
import { onTestFinished, vi } from 'vitest';
import { EXAMPLES } from '../../examples/catalog.ts';
import { Experiment } from '../../examples/common/experiment.ts';
import { scratchFolder } from '../support/process.js';

export const readCsv = (path) =>
  Papa.parse(readFileSync(path, 'utf8'), {
    header: true,
    dynamicTyping: true,
    skipEmptyLines: true,
  }).data;

/** Keeps progress bars and tables out of the test's output. Returns the lines that are logged. */
export function silence() {
  const lines = [];
  vi.spyOn(console, 'log').mockImplementation((...values) => lines.push(values.join(' ')));
  vi.spyOn(console, 'table').mockImplementation(() => {});
  vi.spyOn(process.stderr, 'write').mockImplementation(() => true);
  onTestFinished(() => vi.restoreAllMocks());
  return lines;
}

/** Runs an example as `npm start` does. `csv(name)` reads a file that it wrote. */
export async function runExample(name, options = {}) {
  const lines = silence();
  const report = new Report(name, { root: scratchFolder() });
  const experiment = new Experiment(name, { seed: 0, device: 'cpu', ...options }, report);
  await EXAMPLES[name].run(experiment);
  const last = Object.fromEntries(
    [...experiment.histories].map(([label, history]) => [label, history.last]),
  );
  return { lines, last, csv: (file) => readCsv(join(report.folder, `${file}.csv`)) };
}
