#!/usr/bin/env node
import { doctor } from './doctor/index.js';
import { run } from './run/index.js';
import { setup } from './setup/index.js';

const USAGE = `Usage: typetorch <command>

  setup    obtains libtorch and builds the addon; --cuda or --cpu chooses the build
  doctor   reports what is in use, and how to mend what is wrong
  run      starts a script once for each rank of a process group`;

/** Returns the exit status. */
async function main(args: string[]): Promise<number> {
  if (args[0] === 'run') return run(args.slice(1));
  if (args[0] === 'setup') {
    try {
      await setup(args.slice(1));
      return 0;
    } catch (error) {
      console.error(`Set-up failed: ${(error as Error).message}`);
      return 1;
    }
  }
  switch (args.join(' ')) {
    case 'doctor':
      return doctor() ? 0 : 1;
    case '--help':
    case '-h':
      console.log(USAGE);
      return 0;
    default:
      console.error(USAGE);
      return 2;
  }
}

process.exitCode = await main(process.argv.slice(2));
