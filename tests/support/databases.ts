import type { DialectName } from '@deputykit/persistence-kysely';
import { onTestFinished } from 'vitest';
import { createDatabase, urlVariables, type TestDatabase } from './connect.js';

export type { TestDatabase };

/** The servers whose URLs are in the environment: both under `pnpm test:db`, and usually none otherwise. */
export const serverDialects = (['postgres', 'mysql'] as const).filter(
  (name) => process.env[urlVariables[name]],
);

/** For `describe.each(dialects)('on %s', (dialect) => ...)`. */
export const dialects: DialectName[] = ['sqlite', ...serverDialects];

/**
 * An empty database that is dropped when the current test ends. Call it in a test or in `beforeEach`;
 * in `beforeAll`, use `createDatabase` and drop it yourself.
 */
export async function freshDatabase(dialect: DialectName): Promise<TestDatabase> {
  const database = await createDatabase(dialect);
  onTestFinished(() => database.drop());
  return database;
}
