import { defineConfig } from 'vitest/config';

// The install checks need the network, so they run only with `--mode install`.
const INSTALL = 'test/install/**/*.test.js';

export default defineConfig(({ mode }) => ({
  test: {
    ...(mode === 'install'
      ? { include: [INSTALL], testTimeout: 600_000 }
      : { include: ['test/**/*.test.js'], exclude: [INSTALL], testTimeout: 120_000 }),
    // Tests run the built package as Node loads it for users, untouched by Vite.
    server: { deps: { external: [/\/dist\//] } },
    hookTimeout: 120_000,
    setupFiles: ['test/support/watchdog.js'],
  },
}));
