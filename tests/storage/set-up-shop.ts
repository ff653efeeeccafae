import type { DialectName } from '@deputykit/persistence-kysely';
import { startModelServer, type ModelScript } from '@deputykit/testing';
import { sql } from 'kysely';
import { onTestFinished } from 'vitest';
import { freshDatabase } from '../support/databases.js';
import { createRefundsTable, followOrders, startShop, type ShopOptions, type ShopTables } from './shop.js';

/** An empty database and a strict model server, on which a test starts any number of apps. */
export async function setUpShop(dialect: DialectName, script: ModelScript = followOrders) {
  const database = await freshDatabase(dialect);
  const db = database.connect<ShopTables>();
  await createRefundsTable(db);
  const model = await startModelServer(script);
  onTestFinished(() => model.close());
  return {
    database,
    db,
    model,
    async start(options: Partial<ShopOptions> = {}) {
      const defaults = { persistence: database.persistence(), business: db, llmService: model.llmService };
      const shop = await startShop({ ...defaults, ...options });
      onTestFinished(shop.shutdown);
      return shop;
    },
    refunds: async () => (await db.selectFrom('refunds').select('id').execute()).map(({ id }) => id),
    /** The number of rows in each of these tables of the store. */
    async count(...tables: string[]): Promise<number[]> {
      const results = tables.map((table) => sql`select 1 from ${sql.id(`deputy_${table}`)}`.execute(db));
      return (await Promise.all(results)).map(({ rows }) => rows.length);
    },
  };
}

/** A place where a tool or the model waits until the test lets it go on. */
export function gate() {
  let enter!: () => void;
  let open!: () => void;
  const entered = new Promise<void>((resolve) => (enter = resolve));
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { entered, open, pass: () => (enter(), opened) };
}
