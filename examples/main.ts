// `npm start`: runs the examples that the command line names.
import * as torch from 'typetorch';
import { Report } from 'typetorch/plot';
import { EXAMPLES } from './catalog.js';
import { type Command, HELP, LIST, parseCommand } from './common/command-line.js';
import { Experiment } from './common/experiment.js';

async function run({ names, options, out }: Command): Promise<void> {
  // A device that is not there should fail before anything is written.
  torch.zeros(1, { device: options.device }).item();

  const title = names.length > 3 ? `${names.length} experiments` : names.join(', ');
  const report = new Report(title, { root: out });
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  report.table('Options', [Object.fromEntries(given)]);
  console.log(`Writing to ${report.folder}`);

  for (const name of names) {
    const { about, run } = EXAMPLES[name];
    console.log(`\n== ${name}: ${about}`);
    report.heading(name);
    report.text(`${about}.`);
    await run(new Experiment(name, options, report));
  }
  console.log(`\nThe report is ${report.path}`);
}

try {
  const command = parseCommand(process.argv.slice(2));
  if (command.help || command.list) console.log(command.help ? HELP : LIST);
  else await run(command);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
