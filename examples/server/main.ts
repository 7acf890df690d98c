// Trains a digit classifier for one epoch, and serves it over HTTP. The model runs in worker
// threads, so the event loop stays free for requests.
//
//   npx tsx examples/server/main.ts [--port 8080] [--host 127.0.0.1] [--workers N]
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import * as torch from 'typetorch';
import { MNIST } from 'typetorch/datasets';
import { MNIST_ROOT } from '../mnist-data.js';
import { train } from './model.js';
import { Pool } from './pool.js';
import { routes } from './routes.js';

const { values: options } = parseArgs({
  options: {
    port: { type: 'string', default: '8080' },
    host: { type: 'string', default: '127.0.0.1' },
    workers: { type: 'string', default: `${availableParallelism()}` },
  },
});
if (!/^[1-9]\d{0,2}$/.test(options.workers)) throw new RangeError('--workers must be 1 to 999');

torch.manual_seed(0);
const { DataLoader, TensorDataset } = torch.utils.data;
const { data, targets } = new MNIST(MNIST_ROOT, { train: true });
const weights = train(
  new DataLoader(new TensorDataset(data, targets), { batch_size: 100, shuffle: true }),
);

const server = createServer(routes(new Pool(weights, Number(options.workers))));
server.listen(Number(options.port), options.host, () => {
  const { address, port } = server.address() as AddressInfo;
  console.log(`Listening on ${address}:${port}`);
});
