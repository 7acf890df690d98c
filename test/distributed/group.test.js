import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import * as torch from 'typetorch';
import { distributed as dist, nn } from 'typetorch';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { freePort } from '../../dist/cli/run/index.js';
import { scratchFolder } from '../support/process.js';
import { environments, groupTest, runRanks, startNode } from './support.js';

const alone = { rank: 0, world_size: 1 };

afterEach(() => {
  vi.unstubAllEnvs();
  if (dist.is_initialized()) dist.destroy_process_group();
});

test('without a group, whatever needs one says so', () => {
  const calls = [
    dist.get_rank,
    dist.get_world_size,
    dist.barrier,
    dist.destroy_process_group,
    () => dist.all_reduce(torch.ones(1)),
    () => new nn.parallel.DistributedDataParallel(new nn.Linear(1, 1)),
    () => new torch.utils.data.DistributedSampler([1, 2]),
  ];
  for (const call of calls) expect(call).toThrow('call init_process_group first');
});

test.each([
  [{ backend: 'mpi' }, "one of 'gloo', 'nccl'"],
  [{}, 'RANK is not set'],
  [{ ...alone, init_method: 'http://127.0.0.1:1' }, 'must be env://'],
  [{ ...alone, init_method: 'tcp://127.0.0.1' }, 'needs a host and a port'],
  [{ ...alone, init_method: 'tcp://127.0.0.1:0' }, 'port must be from 1'],
  [{ ...alone, init_method: 'file://store' }, 'absolute path'],
  [{ init_method: 'file:///store' }, 'needs rank'],
  [{ init_method: 'file:///store?rank=x' }, 'whole number'],
  [{ init_method: 'file:///store?rank=2&world_size=2' }, 'rank must be from 0 to 1'],
  [{ init_method: 'file:///store', rank: 0, world_size: 0 }, 'world_size must be from 1'],
  [{ ...alone, init_method: 'file:///store', timeout: 0 }, 'timeout must be from 1'],
])('init_process_group(%j) is refused', (options, message) => {
  vi.stubEnv('RANK', '');
  expect(() => dist.init_process_group(options)).toThrow(message);
  expect(dist.is_initialized()).toBe(false);
});

test.skipIf(dist.is_nccl_available())('asking for NCCL says what it takes', () => {
  expect(() => dist.init_process_group('nccl', 'file:///store', alone)).toThrow('nccl.h');
});

groupTest('a port in use, a missing folder and a rank that never comes are errors', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const init = (method, world_size) => () =>
    dist.init_process_group('gloo', method, { rank: 0, world_size, timeout: 200 });
  expect(init(`tcp://127.0.0.1:${server.address().port}`, 1)).toThrow('already in use');
  expect(init(`file://${scratchFolder()}/missing/store`, 1)).toThrow('no folder');
  expect(init(`file://${scratchFolder()}/store`, 2)).toThrow(/timeout/i);
  const method = `tcp://127.0.0.1:${await freePort('127.0.0.1')}`;
  expect(init(method, 2)).toThrow(/timeout/i);
  init(method, 1)();
  expect(dist.get_world_size()).toBe(1);
});

groupTest('ranks meet by tcp:// and file://, again and again', async () => {
  const file = join(scratchFolder(), 'store');
  const results = await runRanks(`
    const tcp = 'tcp://localhost:' + process.env.MASTER_PORT;
    for (const method of [tcp, tcp, 'file://${file}', 'file://${file}']) {
      dist.init_process_group('gloo', method, { rank, world_size: 2, timeout: 30_000 });
      const sum = torch.tensor(rank + 1);
      dist.all_reduce(sum);
      console.log(sum.item());
      dist.destroy_process_group();
    }`);
  for (const result of results) expect(result).toMatchObject({ status: 0, stdout: '3\n3\n3\n3\n' });
  expect(existsSync(file)).toBe(false);
});

groupTest('a rank that is killed, or stalls, gives the other an error', async () => {
  const [survivor, victim] = await runRanks(`
    import { existsSync, writeFileSync } from 'node:fs';
    const timedOut = '${join(scratchFolder(), 'timed-out')}';
    const report = (call) => { try { call(); } catch (error) { console.log(String(error)); } };
    const rejoin = (timeout) => {
      dist.destroy_process_group();
      dist.init_process_group({ timeout });
    };
    dist.init_process_group();
    rejoin(3000);
    if (rank === 0) {
      report(dist.barrier);
      writeFileSync(timedOut, '');
    }
    while (!existsSync(timedOut)) await new Promise((resolve) => setTimeout(resolve, 20));

    rejoin(600_000);
    const model = new nn.parallel.DistributedDataParallel(new nn.Linear(2, 1));
    if (rank === 1) process.kill(process.pid, 'SIGKILL');
    report(() => model(torch.ones(2)).backward());`);
  expect(victim.status).toBe('SIGKILL');
  expect(survivor.status).toBe(0);
  const [stalled, killed] = survivor.stdout.split('\n');
  expect(stalled).toMatch(/^RuntimeError: barrier\(\).*Timed out waiting 3000ms/);
  expect(killed).toMatch(/^RuntimeError: DistributedDataParallel\(\).*(peer|pipe)/);
});

groupTest('all the living ranks learn of a death, though none of them leaves', async () => {
  const folder = scratchFolder();
  const results = await runRanks(
    `import { readdirSync, writeFileSync } from 'node:fs';
    dist.init_process_group();
    dist.barrier();
    if (rank === 2) process.exit(1);
    try { dist.all_reduce(torch.ones(1)); } catch { writeFileSync('${folder}/' + rank, ''); }
    while (readdirSync('${folder}').length < 2) await new Promise((resolve) => setTimeout(resolve, 20));`,
    3,
  );
  expect(results.map(({ status }) => status)).toEqual([0, 0, 1]);
});

/** The addresses, as Linux writes them, on which a process listens. */
function listeners(pid) {
  const open = readdirSync(`/proc/${pid}/fd`)
    .map((fd) => `/proc/${pid}/fd/${fd}`)
    .filter(existsSync)
    .map((path) => readlinkSync(path));
  return ['tcp', 'tcp6']
    .map((table) => `/proc/${pid}/net/${table}`)
    .filter(existsSync)
    .flatMap((path) => readFileSync(path, 'utf8').split('\n'))
    .map((line) => line.trim().split(/\s+/))
    .filter((fields) => fields[3] === '0A' && open.includes(`socket:[${fields[9]}]`))
    .map((fields) => fields[1].split(':')[0]);
}

groupTest('a loopback address means listening on loopback only', async () => {
  const LOOPBACK = '0100007F';
  const source = `
    import { distributed as dist } from 'typetorch';
    dist.init_process_group();`;
  const [env] = await environments(2);
  // Rank 0 waits for the other with both the store's socket and Gloo's open.
  const args = ['--input-type=module', '--eval', source];
  const { child } = startNode(args, { ...env, GLOO_SOCKET_IFNAME: 'ignored0' });
  await vi.waitFor(() => expect(listeners(child.pid)).toEqual([LOOPBACK, LOOPBACK]), 30_000);

  dist.init_process_group('gloo', `file://${scratchFolder()}/store`, alone);
  await vi.waitFor(() => expect(listeners(process.pid)).toEqual([LOOPBACK]));
});
