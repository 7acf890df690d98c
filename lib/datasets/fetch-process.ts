// A program that writes what a URL holds to stdout, or why it cannot to stderr.
import { pipeline } from 'node:stream/promises';

const MOST_SILENT_SECONDS = 30;

const controller = new AbortController();
const silence = setTimeout(
  () => controller.abort(new Error(`nothing arrived for ${MOST_SILENT_SECONDS} s`)),
  MOST_SILENT_SECONDS * 1000,
);

async function* download(url: string): AsyncIterable<Uint8Array> {
  const response = await fetch(url, { signal: controller.signal });
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
    silence.refresh();
    yield chunk;
  }
}

try {
  await pipeline(download(process.argv[2]), process.stdout);
} catch (error) {
  const { message, cause } = error as Error;
  console.error((cause instanceof Error && cause.message) || message);
  process.exitCode = 1;
} finally {
  clearTimeout(silence);
  controller.abort();
}
