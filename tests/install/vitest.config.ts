import { defineConfig } from 'vitest/config';

const INSTALL_MS = 600_000;

export default defineConfig({
  test: {
    dir: import.meta.dirname,
    globalSetup: `${import.meta.dirname}/prepare.ts`,
    fileParallelism: false,
    testTimeout: INSTALL_MS,
    hookTimeout: INSTALL_MS,
    teardownTimeout: INSTALL_MS,
    reporters: 'verbose',
  },
});
