import { parseArgs } from 'node:util';
import { DEFAULT, EXAMPLES } from '../catalog.js';
import type { Options } from './experiment.js';

export const LIST = Object.entries(EXAMPLES)
  .map(
    ([name, { about, separate }]) =>
      `  ${name.padEnd(14)}${about}${separate ? ' (not in all)' : ''}`,
  )
  .join('\n');

export const HELP = `Usage: npm start -- [NAME... | all] [options]

Without a name it runs ${DEFAULT.join(' and ')}. Each call writes CSV files, figures and a
report.html to a new folder.

${LIST}

Options replace the examples' own settings:
  --epochs N      passes over the training data
  --batch-size N  rows in a step
  --lr X          the learning rate
  --rows N        train and test on at most N rows, for a quick look
  --seed N        the random seed (default 0)
  --device NAME   such as cpu (the default) or cuda
  --out FOLDER    where the new folder goes (default runs)
  --list          print the examples
  --help          print this`;

export interface Command {
  names: string[];
  options: Options;
  out: string;
  help: boolean;
  list: boolean;
}

function numeric(
  flag: string,
  text: string | undefined,
  wanted: string,
  accepts: (value: number) => boolean,
): number | undefined {
  if (text === undefined) return undefined;
  if (text.trim() !== '' && accepts(Number(text))) return Number(text);
  throw new Error(`--${flag} must be ${wanted}, not '${text}'`);
}

const whole = (flag: string, text: string | undefined, least: number): number | undefined =>
  numeric(
    flag,
    text,
    `a whole number from ${least}`,
    (value) => Number.isSafeInteger(value) && value >= least,
  );

function expand(name: string): string[] {
  if (name === 'all') return Object.keys(EXAMPLES).filter((key) => !EXAMPLES[key].separate);
  if (Object.hasOwn(EXAMPLES, name)) return [name];
  throw new Error(`There is no example '${name}'. These are:\n${LIST}`);
}

export function parseCommand(args: string[]): Command {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      ...{
        epochs: text,
        'batch-size': text,
        lr: text,
        rows: text,
        seed: text,
        device: text,
        out: text,
      },
      ...{ list: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } },
    },
  } as const);
  const options = {
    epochs: whole('epochs', values.epochs, 1),
    batch_size: whole('batch-size', values['batch-size'], 1),
    lr: numeric('lr', values.lr, 'a positive number', (value) => value > 0 && value < Infinity),
    rows: whole('rows', values.rows, 10),
    seed: whole('seed', values.seed, 0) ?? 0,
    device: values.device ?? 'cpu',
  };
  const names = positionals.length > 0 ? [...new Set(positionals.flatMap(expand))] : DEFAULT;
  const { out = 'runs', help = false, list = false } = values;
  return { names, options, out, help, list };
}
