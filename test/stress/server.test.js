import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { MNIST } from 'typetorch/datasets';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { MNIST_ROOT } from '../../examples/mnist-data.ts';
import { ROOT } from '../support/process.js';
import { isSanitized } from './limits.js';

const CONNECTIONS = 16;
const agent = new Agent({ keepAlive: true });
const { data: images, targets: labels } = new MNIST(MNIST_ROOT, { train: false });
const bodies = Array.from({ length: 100 }, (_, i) =>
  JSON.stringify({ pixels: images.get(i).flatten().tolist() }),
);
let server, host, port;

beforeAll(async () => {
  const args = ['--import=tsx', 'examples/server/main.ts', '--port=0', '--workers=2'];
  server = spawn(process.execPath, args, { cwd: ROOT, stdio: ['ignore', 'pipe', 'inherit'] });
  [, host, port] = /Listening on (.*):(\d+)/.exec(await once(server.stdout, 'data'));
});

afterAll(() => {
  agent.destroy();
  server.kill();
});

async function send(method, path, body, headers) {
  const [response] = await once(
    request({ host, port, agent, method, path, headers }).end(body),
    'response',
  );
  return { status: response.statusCode, ...(await json(response)) };
}

const predict = (body, headers) => send('POST', '/predict', body, headers);

test('it listens on loopback, and gives each of many requests its own answer', async () => {
  expect(host).toBe('127.0.0.1');
  const answers = await Promise.all(bodies.map((body) => predict(body)));
  const right = answers.filter(({ digit }, i) => digit === labels.get(i).item());
  expect(right.length).toBeGreaterThan(88);
});

test.each([
  ['no JSON', '{', 400],
  ['null', 'null', 400],
  ['too few pixels', '{"pixels":[0]}', 400],
  ['a pixel out of range', JSON.stringify({ pixels: Array(784).fill(256) }), 400],
  ['strings', JSON.stringify({ pixels: Array(784).fill('0') }), 400],
  ['too large', ' '.repeat(70_000), 413],
  ['of unknown length', bodies[0], 411, { 'transfer-encoding': 'chunked' }],
])('it refuses a body that is %s', async (_, body, status, headers) => {
  expect(await predict(body, headers)).toEqual({ status, error: expect.any(String) });
  expect((await predict(bodies[0])).status).toBe(200);
});

test.skipIf(isSanitized)(
  '50,000 requests leave its memory flat',
  { timeout: 600_000 },
  async () => {
    const mebibytes = [];
    for (let round = 0; round < 10; round++) {
      let left = 5000;
      const connection = async () => {
        while (left-- > 0) {
          const answer = await predict(bodies[left % bodies.length]);
          if (answer.status !== 200) throw new Error(answer.error);
        }
      };
      await Promise.all(Array.from({ length: CONNECTIONS }, connection));
      mebibytes.push((await send('GET', '/health')).rss / 2 ** 20);
    }
    // The peaks of the two halves, since the collector makes memory rise and fall.
    const growth = Math.max(...mebibytes.slice(5)) - Math.max(...mebibytes.slice(0, 5));
    expect(growth, `MiB by round: ${mebibytes.map(Math.round).join(' ')}`).toBeLessThan(24);
  },
);
