// Frees tensors that the program has dropped, in the middle of synchronous code.
// native/memory/pressure.h decides when.
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { addon } from '../binding/addon.js';

type Collect = (options?: { type: 'minor' }) => void;

/** The flag gives `gc` to contexts made while it is on. It is process-wide, hence the retry. */
function exposeCollector(): Collect {
  const fromNewContext = (): Collect | undefined => runInNewContext('globalThis.gc') as Collect;
  let collect = fromNewContext();
  while (!collect) {
    setFlagsFromString('--expose-gc');
    collect = fromNewContext();
    setFlagsFromString('--no-expose-gc');
  }
  return collect;
}

const gc = exposeCollector();
const MINOR = { type: 'minor' } as const;

const sweepMajor = (): void => addon.sweepMajor(getHeapStatistics().used_heap_size);

export function collectAll(): void {
  gc();
  sweepMajor();
}

export function collect(): void {
  gc(MINOR);
  if (addon.sweepMinor()) collectAll();
}

// A program that has stopped calling operators still gets its memory back, after V8's own
// collections: each takes the canary.
const afterOwnCollection = new FinalizationRegistry<null>(() => {
  sweepMajor();
  afterOwnCollection.register({}, null);
});
afterOwnCollection.register({}, null);
