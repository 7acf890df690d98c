// Records outputs of real PyTorch into test/parity/recordings: every suite, or the ones named.
import { fileURLToPath } from 'node:url';
import { run } from '../../lib/cli/setup/run.mjs';
import { obtainPython } from '../python.js';

const script = fileURLToPath(new URL('record.py', import.meta.url));
await run(await obtainPython(), [script, ...process.argv.slice(2)]);
