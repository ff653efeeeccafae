import { Kysely, type KyselyConfig } from 'kysely';
import { sqliteDialect } from './sqlite-dialect.js';
import { SqliteFile } from './sqlite-file.js';
import type { Synchronous } from './synchronous.js';

export interface OpenSqliteOptions extends Pick<KyselyConfig, 'plugins' | 'log'> {
  /** Default: `full`. */
  readonly synchronous?: Synchronous;
}

/**
 * A Kysely instance on a SQLite file that several processes may share, or on `:memory:`. The file and its folder
 * are made on first use. It has WAL and foreign keys on, and waits for other writers without blocking the process.
 */
export function openSqlite<DB = unknown>(
  path: string,
  { synchronous = 'full', ...config }: OpenSqliteOptions = {},
): Kysely<DB> {
  return new Kysely({ ...config, dialect: sqliteDialect(new SqliteFile(path), synchronous) });
}
