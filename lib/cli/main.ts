#!/usr/bin/env node
import { setup } from './setup/index.js';

if (process.argv.slice(2).join(' ') === 'setup') {
  await setup().catch((error: Error) => {
    console.error(`Set-up failed: ${error.message}`);
    process.exitCode = 1;
  });
} else {
  console.error('Usage: typetorch setup    obtains libtorch and builds the addon');
  process.exitCode = 2;
}
