import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { ensureDirectory, keepRecent } from '../../dist/cli/setup/cache.mjs';
import { scratchFolder } from '../support/process.js';

test('the cache keeps the builds that were used last, and any in progress', async () => {
  const cache = scratchFolder();
  fs.mkdirSync(join(cache, 'x.partial-1'));
  fs.writeFileSync(join(cache, 'x.lock'), '');
  let day = Date.now();
  for (const name of ['a', 'b', 'c', 'a', 'd']) {
    vi.setSystemTime((day += 86_400_000));
    await ensureDirectory(join(cache, name), name, async () => {});
    keepRecent(join(cache, name), 3);
  }
  vi.useRealTimers();
  expect(fs.readdirSync(cache).sort()).toEqual(['a', 'c', 'd', 'x.lock', 'x.partial-1']);
});
