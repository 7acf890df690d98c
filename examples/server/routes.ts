import type { IncomingMessage, RequestListener } from 'node:http';
import { text } from 'node:stream/consumers';
import { PIXELS } from './model.js';
import type { Pool } from './pool.js';

const MOST_BODY_BYTES = 64 * 1024;

class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

async function readJson(request: IncomingMessage): Promise<unknown> {
  // Node holds a request to the length that it declares.
  const length = request.headers['content-length'];
  if (length === undefined) throw new Refusal(411, 'the request needs a Content-Length');
  if (Number(length) > MOST_BODY_BYTES)
    throw new Refusal(413, `the body exceeds ${MOST_BODY_BYTES} bytes`);
  try {
    return JSON.parse(await text(request));
  } catch {
    throw new Refusal(400, 'the body is not JSON');
  }
}

const isPixel = (value: unknown): value is number =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= 255;

function pixelsIn(body: unknown): Uint8Array {
  const pixels = (body as { pixels?: unknown } | null)?.pixels;
  if (!Array.isArray(pixels) || pixels.length !== PIXELS || !pixels.every(isPixel)) {
    throw new Refusal(400, `"pixels" must be ${PIXELS} integers from 0 to 255`);
  }
  return new Uint8Array(pixels);
}

async function answer(request: IncomingMessage, pool: Pool): Promise<object> {
  const route = `${request.method} ${request.url}`;
  if (route === 'GET /health') return { rss: process.memoryUsage.rss() };
  if (route !== 'POST /predict') throw new Refusal(404, 'try POST /predict or GET /health');
  const prediction = pool.predict(pixelsIn(await readJson(request)));
  if (!prediction) throw new Refusal(503, 'the server is busy');
  return prediction;
}

export function routes(pool: Pool): RequestListener {
  return (request, response) => {
    const send = (status: number, body: object): void => {
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    };
    answer(request, pool).then(
      (body) => send(200, body),
      (error: Error) =>
        send(error instanceof Refusal ? error.status : 500, { error: error.message }),
    );
  };
}
