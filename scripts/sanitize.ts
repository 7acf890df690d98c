// Builds the addon with AddressSanitizer and runs the tests on it: all, or the ones named.
// Linux and GCC only. The next `npm run setup` puts the ordinary addon back.
import { execFileSync } from 'node:child_process';
import { run } from '../lib/cli/setup/run.mjs';

const env = { ...process.env, TYPETORCH_SANITIZE: 'address' };
await run(process.execPath, ['scripts/setup.mjs'], { env });

const runtime = execFileSync('g++', ['-print-file-name=libasan.so'], { encoding: 'utf8' }).trim();
// Set-up's tests run other programs, and CMake hangs with the sanitizer preloaded.
const tests = ['--exclude=test/cli/**', ...process.argv.slice(2)];
await run(
  process.execPath,
  ['node_modules/vitest/vitest.mjs', 'run', '--testTimeout=900000', ...tests],
  {
    env: {
      ...env,
      // Node is not built with the sanitizer, whose runtime must be the first library to load.
      LD_PRELOAD: runtime,
      // V8 and libtorch leave memory to the end of the process on purpose.
      ASAN_OPTIONS: 'detect_leaks=0:allocator_may_return_null=1:max_allocation_size_mb=2048',
    },
  },
);
