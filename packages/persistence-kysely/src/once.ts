import type { Kysely, Transaction } from 'kysely';
import { parseResult, serializeResult } from './once-result.js';
import { changeSchema, createTable } from './schema/change-schema.js';
import { defineTable } from './schema/table.js';
import { Database } from './sql/database.js';
import { retryOnContention } from './sql/retry-on-contention.js';
import { readText, toKey } from './sql/values.js';

const onceResults = defineTable({
  name: 'once',
  columns: { id: 'name', created_at: 'bigint', result: 'text?' },
  key: ['id'],
});

const migrated = new WeakMap<object, Promise<Database>>();

/**
 * Commits what `write` does and its result under `key`, in one transaction. A repeat, from any process, returns
 * the stored result and skips `write`, so authorize before this call. A throw stores nothing.
 *
 * `write` must use `transaction` and have no other effect: after a deadlock it is rolled back and run again.
 * Its result may hold plain data, dates, bigints, buffers and the results of Kysely's writes.
 */
export async function once<DB, T>(
  db: Kysely<DB>,
  key: string,
  write: (transaction: Transaction<DB>) => T | Promise<T>,
): Promise<T> {
  if (typeof key !== 'string' || key === '')
    throw new TypeError('The key of once() must be a non-empty string.');
  const ours = await prepare(db);
  const [table, id] = [ours.table(onceResults), toKey(key)];
  return retryOnContention(() =>
    db.transaction().execute(async (transaction) => {
      const claims = ours.within(transaction);
      // A second caller waits here until the first has committed or rolled back.
      if (!(await claims.insert(onceResults, [{ id, created_at: Date.now(), result: null }], 'keep'))) {
        const [row] = await claims.select(`select result from ${table} where id = ?`, [id]);
        return parseResult(readText(row!.result)) as T;
      }
      const result = await write(transaction);
      await claims.run(`update ${table} set result = ? where id = ?`, [serializeResult(key, result), id]);
      return result;
    }),
  );
}

/**
 * Creates the table `deputy_once` if it is missing. `once` does so itself on first use; call this from your own
 * migrations when the application's account may not create tables.
 */
export async function migrateOnce<DB>(db: Kysely<DB> | Transaction<DB>): Promise<void> {
  // Kysely's migrator hands over a transaction, and already makes processes take turns.
  if (db.isTransaction) await createTable(Database.on<DB>(db, 'deputy_'), onceResults);
  else
    await changeSchema(Database.on<DB>(db, 'deputy_'), (transaction) =>
      createTable(transaction, onceResults),
    );
}

function prepare<DB>(db: Kysely<DB>): Promise<Database> {
  if (db.isTransaction) throw new TypeError('once() opens its own transaction: pass it the Kysely instance.');
  let ready = migrated.get(db);
  if (!ready) {
    const ours = Database.on<DB>(db, 'deputy_');
    ready = ours
      .select(`select id from ${ours.table(onceResults)} where 1 = 0`)
      .catch(() => migrateOnce(db))
      .then(() => ours);
    migrated.set(db, ready);
    ready.catch(() => migrated.delete(db));
  }
  return ready;
}
