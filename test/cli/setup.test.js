import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { ROOT, runNode, scratchFolder } from '../support/process.js';

const OBTAIN = [
  '--input-type=module',
  '--eval',
  `const { obtainLibtorch } = await import('./dist/cli/setup/libtorch.js');
   console.log((await obtainLibtorch(process.env.REQUEST, process.env.EARLIER)).lib);`,
];

/** The files by which set-up recognises a libtorch. */
function fakeLibtorch(folder, version = '2.14.1', hasCuda = false) {
  const files = {
    'lib/libtorch_cpu.so': '',
    ...(hasCuda && { 'lib/libtorch_cuda.so': '' }),
    'include/ATen/ATen.h': '',
    'include/torch/headeronly/version.h': `#define TORCH_VERSION \\\n  "${version}"`,
  };
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.writeFileSync(join(folder, name), text);
  }
  return folder;
}

function archive(hasCuda) {
  const folder = dirname(fakeLibtorch(join(scratchFolder(), 'libtorch'), '2.14.1', hasCuda));
  execFileSync('cmake', ['-E', 'tar', 'cf', 'a.zip', '--format=zip', 'libtorch'], { cwd: folder });
  return fs.readFileSync(join(folder, 'a.zip'));
}

/** A machine with an empty cache and only these programs, whose downloads come from `respond`. */
async function machine(respond, programs = ['cmake', 'make', 'g++']) {
  const [bin, cache, requests] = [scratchFolder(), scratchFolder(), []];
  for (const name of programs) fs.symlinkSync(which.sync(name), join(bin, name));
  const server = createServer((request, response) => respond(response, requests.push(request.url)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const env = {
    PATH: bin,
    CXX: '',
    LIBTORCH: '',
    TYPETORCH_CACHE: cache,
    TYPETORCH_LIBTORCH_URL: `http://127.0.0.1:${server.address().port}`,
  };
  const cached = () => fs.readdirSync(join(cache, 'libtorch'));
  return {
    bin,
    env,
    requests,
    server,
    cached,
    obtain: (more) => runNode(OBTAIN, { env: { ...env, ...more } }),
  };
}

describe.runIf(process.platform === 'linux' && process.arch === 'x64')('obtaining libtorch', () => {
  const ENTRY = '2.14.1-cpu-linux-x64';

  test('concurrent and later runs share one download', async () => {
    const zip = archive();
    const { obtain, requests, cached } = await machine((response) =>
      setTimeout(() => response.end(zip), 500),
    );
    const runs = [...(await Promise.all([obtain(), obtain(), obtain()])), await obtain()];
    expect(runs.map(({ status }) => status)).toEqual([0, 0, 0, 0]);
    expect(requests).toEqual(['/cpu/libtorch-shared-with-deps-2.14.1%2Bcpu.zip']);
    expect(cached()).toEqual([ENTRY]);
  });

  test.each([
    ['an error page', (response) => response.writeHead(404).end(), 'status 404'],
    ['no archive', (response) => response.end('<html>'), 'could not download and unpack'],
    [
      'cut short',
      (response) =>
        response.writeHead(200, { 'content-length': 99 }).write('PK', () => response.destroy()),
      'could not download',
    ],
  ])('a download that is %s leaves nothing behind', async (_, respond, message) => {
    const { obtain, cached } = await machine(respond);
    expect(await obtain()).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
    expect(cached()).toEqual([]);
  });

  test('the run after a killed one takes over and clears up', async () => {
    const zip = archive();
    const { env, server, obtain, cached } = await machine(
      (response, count) => count > 1 && response.end(zip),
    );
    const killed = spawn(process.execPath, OBTAIN, { cwd: ROOT, env, stdio: 'ignore' });
    await once(server, 'request');
    killed.kill('SIGKILL');
    await once(killed, 'exit');
    expect(cached()).not.toContain(ENTRY);
    expect((await obtain()).status).toBe(0);
    expect(cached()).toEqual([ENTRY]);
  });

  test('conda comes before the download, which follows if it fails', async () => {
    const zip = archive();
    const source = fakeLibtorch(scratchFolder());
    for (const [script, downloads] of [
      [`cp -r ${source} "$4"`, 0],
      ['exit 1', 1],
    ]) {
      const { bin, obtain, requests } = await machine(
        (response) => response.end(zip),
        ['cmake', 'make', 'g++', 'cp'],
      );
      fs.writeFileSync(join(bin, 'mamba'), `#!/bin/sh\n${script}`, { mode: 0o755 });
      expect([(await obtain()).status, requests.length]).toEqual([0, downloads]);
    }
  });

  test("the torch folder of conda's Python, which has no headers, leads to its prefix", async () => {
    const { obtain } = await machine((response) => response.end());
    const prefix = fakeLibtorch(scratchFolder());
    const folder = join(prefix, 'lib/python3.13/site-packages/torch');
    fs.mkdirSync(join(folder, 'lib'), { recursive: true });
    fs.symlinkSync('../../../../libtorch_cpu.so', join(folder, 'lib/libtorch_cpu.so'));
    expect((await obtain({ LIBTORCH: folder })).stdout.trim()).toBe(join(prefix, 'lib'));
  });

  test('LIBTORCH comes first, and is checked', async () => {
    const { obtain, requests } = await machine((response) => response.end());
    const folder = fakeLibtorch(scratchFolder());
    expect((await obtain({ LIBTORCH: folder })).stdout.trim()).toBe(join(folder, 'lib'));
    expect((await obtain({ LIBTORCH: scratchFolder() })).stderr).toContain('is not a libtorch');
    expect((await obtain({ LIBTORCH: fakeLibtorch(folder, '2.3.0') })).stderr).toContain(
      'holds libtorch 2.3.0',
    );
    expect(requests).toEqual([]);
  });

  /** A machine whose `nvidia-smi` prints these lines, and whose downloads are as they are named. */
  async function withDriver(lines, programs) {
    const [cpu, cuda] = [archive(false), archive(true)];
    const respond = (response) => response.end(response.req.url.startsWith('/cpu/') ? cpu : cuda);
    const found = await machine(respond, programs);
    const script = lines ? `printf '${lines}\\n'` : 'echo NVIDIA-SMI has failed; exit 9';
    fs.writeFileSync(join(found.bin, 'nvidia-smi'), `#!/bin/sh\n${script}`, { mode: 0o755 });
    return found;
  }

  test.each([
    ['580.65.06, 9.0', {}, 'cu130'],
    ['550.54.15, 8.6', {}, 'cu126'],
    ['580.65.06, 9.0\\n580.65.06, 7.0', {}, 'cu126'],
    ['520.61.05, 8.0', {}, 'cpu'],
    [null, {}, 'cpu'],
    [null, { REQUEST: 'cuda' }, 'cu130'],
    ['580.65.06, 9.0', { REQUEST: 'cpu', EARLIER: 'cu130' }, 'cpu'],
    ['580.65.06, 9.0', { EARLIER: 'cpu' }, 'cpu'],
    ['580.65.06, 9.0', { REQUEST: 'cuda', EARLIER: 'cu126' }, 'cu130'],
  ])('driver %s with %o gives %s', async (lines, env, variant) => {
    const { obtain, requests, cached } = await withDriver(lines);
    expect((await obtain(env)).status).toBe(0);
    expect(requests).toEqual([`/${variant}/libtorch-shared-with-deps-2.14.1%2B${variant}.zip`]);
    expect(cached()).toEqual([`2.14.1-${variant}-linux-x64`]);
  });

  test('conda is asked for the CUDA that the driver runs', async () => {
    const { bin, obtain, requests } = await withDriver('550.54, 8.6', [
      'cmake',
      'make',
      'g++',
      'cp',
    ]);
    const source = fakeLibtorch(scratchFolder(), '2.14.1', true);
    const script = `#!/bin/sh\necho "$8 for $CONDA_OVERRIDE_CUDA"; cp -r ${source} "$4"`;
    fs.writeFileSync(join(bin, 'mamba'), script, { mode: 0o755 });
    expect((await obtain()).stderr).toContain('libtorch=2.14.1=cuda12* for 12.9');
    expect(requests).toEqual([]);
  });

  test('--cuda never settles for the CPU', async () => {
    const { env, requests } = await withDriver('520.61.05, 8.0');
    const failure = async (flags, more) => {
      const run = await runNode(['dist/cli/main.js', 'setup', ...flags], {
        env: { ...env, ...more },
      });
      return run.status === 1 && run.stderr;
    };
    expect(await failure(['--cuda'])).toMatch(/needs driver 525 .* has NVIDIA driver 520.61.05/);
    const LIBTORCH = fakeLibtorch(scratchFolder(), '2.10.0');
    expect(await failure(['--cuda'], { LIBTORCH })).toContain('holds a CPU build');
    expect(await failure(['--cuda', '--cpu'])).toContain('either --cuda or --cpu');
    expect(requests).toEqual([]);
  });

  test('missing tools are named, with how to install them, before any download', async () => {
    const { env, requests } = await machine((response) => response.end(), ['make']);
    const { status, stderr } = await runNode(['dist/cli/main.js', 'setup'], { env });
    expect([status, requests]).toEqual([1, []]);
    expect(stderr).toMatch(/a C\+\+20 compiler .* and CMake.*apt-get install/s);
  });
});
