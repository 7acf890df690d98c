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

function whole(flag: string, text: string | undefined, least: number): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
  throw new Error(`--${flag} must be a whole number from ${least}, not '${text}'`);
}

function positive(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (Number.isFinite(Number(text)) && Number(text) > 0) return Number(text);
  throw new Error(`--${flag} must be a positive number, not '${text}'`);
}

function expand(name: string): string[] {
  if (name === 'all') return Object.keys(EXAMPLES).filter((key) => !EXAMPLES[key].separate);
  if (Object.hasOwn(EXAMPLES, name)) return [name];
  throw new Error(`There is no example '${name}'. These are:\n${LIST}`);
}

const FLAGS = {
  epochs: { type: 'string' },
  'batch-size': { type: 'string' },
  lr: { type: 'string' },
  rows: { type: 'string' },
  seed: { type: 'string' },
  device: { type: 'string', default: 'cpu' },
  out: { type: 'string', default: 'runs' },
  list: { type: 'boolean', default: false },
  help: { type: 'boolean', default: false, short: 'h' },
} as const;

export function parseCommand(args: string[]): Command {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const options = {
    epochs: whole('epochs', values.epochs, 1),
    batch_size: whole('batch-size', values['batch-size'], 1),
    lr: positive('lr', values.lr),
    rows: whole('rows', values.rows, 10),
    seed: whole('seed', values.seed, 0) ?? 0,
    device: values.device,
  };
  const names = positionals.length > 0 ? [...new Set(positionals.flatMap(expand))] : DEFAULT;
  return { names, options, out: values.out, help: values.help, list: values.list };
}
