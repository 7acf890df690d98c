// A loopback server, in a thread of its own because the constructor under test blocks this one.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';

/** Each folder serves `files` in its own way. */
const FOLDERS = {
  good: (file, response) => response.end(file),
  encoded: (file, response) => response.setHeader('content-encoding', 'gzip').end(file),
  moved: (_, response, name) => response.writeHead(302, { location: `/good/${name}` }).end(),
  missing: (_, response) => response.writeHead(404).end(),
  portal: (_, response) => response.end('<html>Please log in</html>'),
  cut(file, response) {
    response.setHeader('content-length', file.length);
    response.write(file.subarray(0, 10), () => response.destroy());
  },
};

if (!isMainThread && workerData?.files) {
  const { files, requests } = workerData;
  const server = createServer((request, response) => {
    Atomics.add(requests, 0, 1);
    const [, folder, name] = request.url.split('/');
    FOLDERS[folder](files[name], response, name);
  });
  server.listen(0, '127.0.0.1', () => parentPort.postMessage(server.address().port));
}

export async function startMirror(files) {
  const requests = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(new URL(import.meta.url), { workerData: { files, requests } });
  const [port] = await once(worker, 'message');
  return {
    url: (folder) => `http://127.0.0.1:${port}/${folder}/`,
    countRequests: () => Atomics.load(requests, 0),
    stop: () => worker.terminate(),
  };
}
