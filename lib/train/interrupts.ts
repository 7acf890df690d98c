const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/**
 * Runs synchronous code so that Ctrl-C ends the process at once. A signal's listeners only run from
 * the event loop, so any listener, even a library's, would put off the signal until `body` is done.
 */
export function interruptibly<T>(body: () => T): T {
  const suspended = SIGNALS.map((signal) => [signal, process.rawListeners(signal)] as const);
  for (const signal of SIGNALS) process.removeAllListeners(signal);
  try {
    return body();
  } finally {
    for (const [signal, listeners] of suspended) {
      for (const listener of listeners) process.on(signal, listener as NodeJS.SignalsListener);
    }
  }
}
