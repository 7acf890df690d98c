// Directories that are either complete or absent, however set-up is interrupted or doubled.
// JavaScript, because scripts/setup.mjs needs it before anything is compiled.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const STAMP = '.typetorch-stamp';
const HEARTBEAT_MS = 2_000;
const ABANDONED_MS = 60_000;

/**
 * @param {string} root
 * @param {string[]} paths Files and folders under `root`.
 * @returns {string}
 */
export function hashFiles(root, paths) {
  const hash = createHash('sha256');
  /** @param {string} path */
  const add = (path) => {
    const file = join(root, path);
    if (fs.statSync(file).isFile()) hash.update(`${path}\0`).update(fs.readFileSync(file));
    else for (const name of fs.readdirSync(file).sort()) add(`${path}/${name}`);
  };
  paths.forEach(add);
  return hash.digest('hex').slice(0, 16);
}

/** @param {string} directory @param {string} version @returns {boolean} */
export function isStamped(directory, version) {
  const file = join(directory, STAMP);
  return fs.existsSync(file) && fs.readFileSync(file, 'utf8') === version;
}

/** @param {string} directory @param {string} version */
export function stamp(directory, version) {
  fs.writeFileSync(join(directory, STAMP), version);
}

/** @param {unknown} error @returns {string | undefined} */
const codeOf = (error) => /** @type {NodeJS.ErrnoException} */ (error).code;

/**
 * The heartbeat covers a dead holder whose process id has been given to another process.
 * @param {string} lock
 * @returns {boolean}
 */
function isAbandoned(lock) {
  try {
    const holder = Number(fs.readFileSync(lock, 'utf8'));
    if (holder > 0) process.kill(holder, 0);
    return Date.now() - fs.statSync(lock).mtimeMs > ABANDONED_MS;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/** @param {string} lock */
async function acquire(lock) {
  for (let attempt = 0; ; attempt++) {
    try {
      return fs.writeFileSync(lock, String(process.pid), { flag: 'wx' });
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
    if (isAbandoned(lock)) fs.rmSync(lock, { force: true });
    else if (attempt === 0) console.error(`Waiting for another set-up, which holds ${lock}`);
    await sleep(100 + 100 * Math.random());
  }
}

/** @param {string} path @param {() => Promise<void>} work */
export async function withLock(path, work) {
  const lock = `${path}.lock`;
  fs.mkdirSync(dirname(lock), { recursive: true });
  await acquire(lock);
  const heartbeat = setInterval(
    () => fs.utimes(lock, new Date(), new Date(), () => {}),
    HEARTBEAT_MS,
  );
  try {
    await work();
  } finally {
    clearInterval(heartbeat);
    fs.rmSync(lock, { force: true });
  }
}

/** @param {string} path */
const remove = (path) => fs.rmSync(path, { recursive: true, force: true, maxRetries: 5 });

/**
 * Unless `target` is at `version` already, has `fill` make it elsewhere and renames it into place.
 * @param {string} target
 * @param {string} version
 * @param {(staging: string) => Promise<void>} fill
 */
export async function ensureDirectory(target, version, fill) {
  if (isStamped(target, version)) return;
  await withLock(target, async () => {
    if (isStamped(target, version)) return;
    const partial = `${basename(target)}.partial-`;
    for (const name of fs.readdirSync(dirname(target))) {
      if (name.startsWith(partial)) remove(join(dirname(target), name));
    }
    // A fresh name, since the children of a killed set-up may still write to the last one.
    const scratch = fs.mkdtempSync(join(dirname(target), partial));
    try {
      const staging = join(scratch, 'new');
      fs.mkdirSync(staging);
      await fill(staging);
      stamp(staging, version);
      if (fs.existsSync(target)) fs.renameSync(target, join(scratch, 'old'));
      fs.renameSync(staging, target);
    } finally {
      remove(scratch);
    }
  });
}

/**
 * Marks `entry` as just used, and removes all but the `count` most recently used beside it.
 * @param {string} entry
 * @param {number} count
 */
export function keepRecent(entry, count) {
  fs.utimesSync(join(entry, STAMP), new Date(), new Date());
  const entries = fs.readdirSync(dirname(entry), { withFileTypes: true }).flatMap((sibling) => {
    const path = join(dirname(entry), sibling.name);
    // Locks and builds in progress have no stamp.
    const used = sibling.isDirectory() && fs.statSync(join(path, STAMP), { throwIfNoEntry: false });
    return used ? [{ path, time: used.mtimeMs }] : [];
  });
  for (const { path } of entries.sort((a, b) => b.time - a.time).slice(count)) {
    // Unstamped first, so that what an interruption leaves does not pass for whole.
    remove(join(path, STAMP));
    remove(path);
  }
}
