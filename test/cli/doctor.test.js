import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, runNode, scratchFolder } from '../support/process.js';

const doctor = (cwd, env) => runNode(['dist/cli/main.js', 'doctor'], { cwd, env });

/** A copy of the built checkout, with these folders too, that a test may damage. */
function copyWith(...folders) {
  const copy = scratchFolder();
  for (const name of [
    'dist',
    'native',
    'scripts/setup.mjs',
    'CMakeLists.txt',
    'package.json',
    ...folders,
  ]) {
    fs.cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  }
  fs.symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  return copy;
}

test('a sound installation is described', async () => {
  const { status, stdout } = await doctor(ROOT, { OMP_NUM_THREADS: '1' });
  expect(stdout).toMatch(/libtorch +2\.14\.\d in .*CUDA .*threads +1 of \d+.*No problems found/s);
  expect(status).toBe(0);
});

test.runIf(process.platform === 'linux')('it reports the driver, and how to use it', async () => {
  const bin = scratchFolder();
  fs.writeFileSync(join(bin, 'nvidia-smi'), '#!/bin/sh\necho 580.65.06, 9.0', { mode: 0o755 });
  const { stdout } = await doctor(ROOT, { PATH: bin });
  expect(stdout).toMatch(/driver +NVIDIA driver 580.65.06, compute capability 9.0\n/);
  expect(stdout).toMatch(/CUDA +(\d+ GPU|not in this libtorch; .*`npm run setup -- --cuda`)/);
});

test('before set-up, it names what is missing', async () => {
  const { status, stdout } = await doctor(copyWith(), { PATH: '', LIBTORCH: scratchFolder() });
  expect(stdout).toMatch(/is not a libtorch.*\nRemedy: +Point LIBTORCH/);
  expect(stdout).toMatch(/the PATH lacks .*CMake/);
  expect(stdout).toMatch(/not set up\nRemedy: +Run `npm run setup`/);
  expect(status).toBe(1);
});

function moveLibtorch(copy) {
  const file = join(copy, 'build/libtorch.json');
  const include = join(copy, 'gone/include');
  fs.writeFileSync(file, JSON.stringify({ ...JSON.parse(fs.readFileSync(file)), include }));
}

test.each([
  [
    'changed sources',
    (copy) => fs.appendFileSync(join(copy, 'native/addon.cc'), '\n'),
    'changed since set-up',
  ],
  [
    'a damaged addon',
    (copy) => fs.writeFileSync(join(copy, 'build/typetorch.node'), ''),
    'the addon does not run',
  ],
  ['a libtorch that has gone', moveLibtorch, 'is not a libtorch'],
])('%s: it gives the cause and the remedy', async (_, damage, cause) => {
  const copy = copyWith('build');
  damage(copy);
  const { status, stdout } = await doctor(copy);
  expect(stdout).toMatch(new RegExp(`Problem: .*${cause}.*\nRemedy: .*npm run setup`));
  expect(status).toBe(1);
});
