// npm run fuzz -- [--seed N] [--calls N] [--only REGEXP] [--patience SECONDS] [--verbose]
import { parseArgs } from 'node:util';
import { fuzz } from './fuzz.js';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: `${Date.now() % 1e6}` },
    calls: { type: 'string', default: '1000' },
    only: { type: 'string', default: '' },
    patience: { type: 'string', default: '10' },
    verbose: { type: 'boolean', default: false },
  },
});

console.log(`Seed ${values.seed}`);
const { targets, calls, returned, failures } = await fuzz({
  seed: Number(values.seed),
  calls: Number(values.calls),
  only: values.only,
  patience: Number(values.patience),
  onFailure: ({ outcome, source, stderr }) =>
    console.log(`${outcome}: ${source}${values.verbose ? `\n${stderr}` : ''}`),
});
console.log(
  `${calls} calls of ${targets} targets: ${returned} returned, ${failures.length} failed`,
);
process.exitCode = failures.length > 0 ? 1 : 0;
