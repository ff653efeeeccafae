import { configDefaults, defineConfig } from 'vitest/config';
import { sourceAliases } from './vitest.shared.js';

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    include: ['{packages,examples,tests}/**/*.test.ts'],
    // The worker has no SQLite form, so its tests are left to `pnpm test:db`.
    exclude: [
      ...configDefaults.exclude,
      'tests/install/**',
      ...(process.env.DEPUTY_POSTGRES_URL ? [] : ['tests/worker/**']),
    ],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    typecheck: { enabled: true, include: ['{packages,tests}/**/*.test-d.ts'], ignoreSourceErrors: true },
  },
});
