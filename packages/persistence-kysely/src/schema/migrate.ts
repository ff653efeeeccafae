import { randomInt } from 'node:crypto';
import type { Database } from '../sql/database.js';
import { changeSchema, createTable } from './change-schema.js';
import { allTables, meta } from './tables.js';

/** Step n brings a store from format n to n + 1. Each must be safe to repeat: MySQL cannot roll one back. */
const steps: readonly ((db: Database) => Promise<void>)[] = [
  async (db) => {
    for (const table of allTables) await createTable(db, table);
    // A random start makes it unlikely that two stores hand out the same ids.
    await db.insert(meta, [{ name: 'node_number', value: randomInt(2 ** 30) }], 'keep');
  },
];

/** The format of the tables that this version of the package reads and writes. */
export const FORMAT_VERSION: number = 1;

export async function migrate(db: Database): Promise<void> {
  // A current store is only read, so the application's account needs no right to create tables.
  // If the read fails for any reason but a missing table, so does the migration.
  if ((await readFormat(db).catch(() => 0)) === FORMAT_VERSION) return;
  await changeSchema(db, async (transaction) => {
    await createTable(transaction, meta);
    for (let format = await readFormat(transaction); format < FORMAT_VERSION; format++) {
      await steps[format]!(transaction);
      await transaction.insert(meta, [{ name: 'format', value: format + 1 }], 'replace');
    }
  });
}

/** Throws if the store is newer than this package. */
export async function readFormat(db: Database): Promise<number> {
  const [row] = await db.select(`select value from ${db.table(meta)} where name = 'format'`);
  const format = Number(row?.value ?? 0);
  if (format > FORMAT_VERSION) {
    throw new Error(
      `The store has format ${format}, but this version of @deputykit/persistence-kysely reads only up to ` +
        `format ${FORMAT_VERSION}. Upgrade the package.`,
    );
  }
  return format;
}
