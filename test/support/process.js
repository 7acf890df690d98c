import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

// A child that hangs must not outlive the test file that started it.
const fileEnd = new AbortController();
afterAll(() => fileEnd.abort());

/** Runs Node in the checkout. Resolves, whatever happens, with `{ status, stdout, stderr }`. */
export function runNode(args, options = {}) {
  return new Promise((resolve) => {
    const settings = {
      cwd: ROOT,
      signal: fileEnd.signal,
      killSignal: 'SIGKILL',
      ...options,
      env: { ...process.env, ...options.env },
      maxBuffer: 2 ** 26,
    };
    execFile(process.execPath, args, settings, (error, stdout, stderr) =>
      resolve({ status: error ? (error.signal ?? error.code) : 0, stdout, stderr }),
    );
  });
}

/** Runs a module's source in a process of its own, with `torch`, `nn` and `optim` imported. */
export function runScript(source, options) {
  const imports = "import * as torch from 'typetorch'; import { nn, optim } from 'typetorch';";
  return runNode(['--input-type=module', '--eval', `${imports}\n${source}`], options);
}

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'typetorch-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
