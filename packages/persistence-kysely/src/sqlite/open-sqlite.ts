import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, type KyselyConfig } from 'kysely';
import { retryOnContention } from '../sql/retry-on-contention.js';
import { WaitingSqliteDriver } from './waiting-sqlite-driver.js';

export interface OpenSqliteOptions extends Pick<KyselyConfig, 'plugins' | 'log'> {
  /**
   * With `full`, the default, a commit is on disk before it returns. With `normal` it survives a killed process,
   * but the last commits may be lost if the machine loses power.
   */
  readonly synchronous?: 'full' | 'normal';
}

/**
 * A Kysely instance on a SQLite file that several processes may share, or on `:memory:`. The file and its folder
 * are made on first use. It has WAL and foreign keys on, and waits for other writers without blocking the process.
 */
export function openSqlite<DB = unknown>(
  path: string,
  { synchronous = 'full', ...config }: OpenSqliteOptions = {},
): Kysely<DB> {
  // For a missing or empty path SQLite would make a temporary database, and lose it at exit.
  if (typeof path !== 'string' || path.trim() === '') {
    throw new TypeError('The SQLite path must name a file, or be ":memory:".');
  }
  return new Kysely({
    ...config,
    dialect: {
      createDriver: () =>
        new WaitingSqliteDriver(() => open(path, synchronous === 'normal' ? 'normal' : 'full')),
      // The driver has its own queue. Kysely 0.29 would put one with no time limit in front of it.
      createAdapter: () =>
        Object.defineProperty(new SqliteAdapter(), 'supportsMultipleConnections', { value: true }),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}

async function open(path: string, synchronous: string): Promise<Sqlite.Database> {
  mkdirSync(dirname(path), { recursive: true });
  // SQLite's own busy timeout would sleep on the event loop, even while the lock's holder is in this process.
  const database = new Sqlite(path, { timeout: 0 });
  try {
    await retryOnContention(async () =>
      database.exec(
        `pragma journal_mode = wal; pragma synchronous = ${synchronous}; pragma foreign_keys = on`,
      ),
    );
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}
