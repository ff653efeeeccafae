import { CompiledQuery, SqliteDriver, type DatabaseConnection, type TransactionSettings } from 'kysely';
import { retryOnContention } from '../sql/retry-on-contention.js';
import type { SqliteFile } from './sqlite-file.js';
import type { Synchronous } from './synchronous.js';

/** Kysely's SQLite driver, but it prepares each statement once, and every wait is asynchronous and has an end. */
export class WaitingSqliteDriver extends SqliteDriver {
  readonly #file: SqliteFile;
  readonly #synchronous: Synchronous;

  constructor(file: SqliteFile, synchronous: Synchronous) {
    super({
      database: () => file.open(),
      async onCreateConnection(connection) {
        const database = await file.open();
        const execute = connection.executeQuery.bind(connection);
        // Outside a transaction, a statement that met a lock has done nothing and can simply run again.
        connection.executeQuery = (...query) =>
          database.inTransaction ? execute(...query) : retryOnContention(() => execute(...query));
      },
    });
    this.#file = file;
    this.#synchronous = synchronous;
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    await this.#file.enter(this.#synchronous);
    return super.acquireConnection();
  }

  override async releaseConnection(): Promise<void> {
    await super.releaseConnection();
    this.#file.leave();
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
