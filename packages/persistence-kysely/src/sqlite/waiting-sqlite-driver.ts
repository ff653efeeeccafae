import type Sqlite from 'better-sqlite3';
import { CompiledQuery, SqliteDriver, type DatabaseConnection, type TransactionSettings } from 'kysely';
import { LRUCache } from 'lru-cache';
import { retryOnContention } from '../sql/retry-on-contention.js';

/** Kysely's SQLite driver, but it prepares each statement once and waits asynchronously for the write lock. */
export class WaitingSqliteDriver extends SqliteDriver {
  constructor(open: () => Promise<Sqlite.Database>) {
    let database: Sqlite.Database;
    super({
      database: async () => withStatementCache((database = await open())),
      async onCreateConnection(connection) {
        const execute = connection.executeQuery.bind(connection);
        // Outside a transaction, a statement that met a lock has done nothing and can simply run again.
        connection.executeQuery = (...query) =>
          database.inTransaction ? execute(...query) : retryOnContention(() => execute(...query));
      },
    });
  }

  /** Takes the write lock at once. A transaction that reads first cannot wait for it, only fail. */
  override async beginTransaction(
    connection: DatabaseConnection,
    settings?: TransactionSettings,
  ): Promise<void> {
    const begin = settings?.accessMode === 'read only' ? 'begin' : 'begin immediate';
    await connection.executeQuery(CompiledQuery.raw(begin));
  }
}

function withStatementCache(database: Sqlite.Database): Sqlite.Database {
  const prepare = database.prepare.bind(database);
  const statements = new LRUCache<string, Sqlite.Statement>({
    max: 200,
    memoMethod: (text) => prepare(text),
  });
  return Object.assign(database, { prepare: (text: string) => statements.memo(text) });
}
