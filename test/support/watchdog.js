// vitest's own timeout is a timer, which cannot fire while a native call holds the thread. So a
// second thread watches each test, and kills the test file's process once it is well overdue.
import { Worker } from 'node:worker_threads';
import { afterAll, afterEach, beforeEach } from 'vitest';

const GRACE_MS = 10_000;
/** For imports and hooks. */
const BETWEEN_TESTS_MS = 300_000;

const WATCH = `
  let timer;
  require('node:worker_threads').parentPort.on('message', ({ what, milliseconds }) => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      require('node:fs').writeSync(2, 'Killed, since it hangs: ' + what + '\\n');
      process.kill(process.pid, 'SIGKILL');
    }, milliseconds);
  });`;

const watcher = new Worker(WATCH, { eval: true, execArgv: [] });
watcher.unref();
const allow = (what, milliseconds) => watcher.postMessage({ what, milliseconds });

allow('the start of a test file', BETWEEN_TESTS_MS);
beforeEach(({ task }) => allow(`${task.file.name} > ${task.name}`, task.timeout + GRACE_MS));
afterEach(({ task }) => allow(`a hook of ${task.file.name}`, BETWEEN_TESTS_MS));
afterAll(() => watcher.terminate());
