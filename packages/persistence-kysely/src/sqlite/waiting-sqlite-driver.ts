import type Sqlite from 'better-sqlite3';
import { CompiledQuery, SqliteDriver, type DatabaseConnection, type TransactionSettings } from 'kysely';
import { LRUCache } from 'lru-cache';
import { retryOnContention } from '../sql/retry-on-contention.js';
import { ConnectionQueue } from './connection-queue.js';

/** Kysely's SQLite driver, but it prepares each statement once, and every wait is asynchronous and has an end. */
export class WaitingSqliteDriver extends SqliteDriver {
  readonly #queue = new ConnectionQueue();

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

  override async acquireConnection(): Promise<DatabaseConnection> {
    await this.#queue.enter();
    return super.acquireConnection();
  }

  override async releaseConnection(): Promise<void> {
    await super.releaseConnection();
    this.#queue.leave();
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
