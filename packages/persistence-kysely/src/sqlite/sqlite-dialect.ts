import { SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, type Dialect } from 'kysely';
import type { SqliteFile } from './sqlite-file.js';
import type { Synchronous } from './synchronous.js';
import { WaitingSqliteDriver } from './waiting-sqlite-driver.js';

export function sqliteDialect(file: SqliteFile, synchronous: Synchronous): Dialect {
  return {
    createDriver: () => new WaitingSqliteDriver(file, synchronous),
    // The driver has its own queue. Kysely 0.29 would put one with no time limit in front of it.
    createAdapter: () =>
      Object.defineProperty(new SqliteAdapter(), 'supportsMultipleConnections', { value: true }),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
