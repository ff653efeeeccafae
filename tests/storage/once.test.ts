import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { migrateOnce, once } from '@deputykit/persistence-kysely';
import { CamelCasePlugin, ParseJSONResultsPlugin, type Kysely } from 'kysely';
import { describe, expect, it } from 'vitest';
import { dialects, freshDatabase } from '../support/databases.js';
import { race } from './race.js';

interface Shop {
  payments: { id: string; amount: number };
}

async function pay(db: Kysely<Shop>, amount = 1): Promise<string> {
  const id = randomUUID();
  await db.insertInto('payments').values({ id, amount }).execute();
  return id;
}

describe.each(dialects)('once on %s', (dialect) => {
  async function openShop() {
    const database = await freshDatabase(dialect);
    const db = database.connect<Shop>();
    await db.schema
      .createTable('payments')
      .addColumn('id', 'varchar(36)', (column) => column.primaryKey())
      .addColumn('amount', 'integer')
      .execute();
    const payments = async () =>
      (await db.selectFrom('payments').select('id').orderBy('amount').execute()).map(({ id }) => id);
    return { database, db, payments };
  }

  it('writes once on a database that was never migrated, and returns the same result on a repeat', async () => {
    const { database, db, payments } = await openShop();
    const id = await once(db, 'pay:7', pay);
    expect(await once(database.connect<Shop>(), 'pay:7', pay)).toBe(id);
    expect(await payments()).toEqual([id]);
  });

  it('stores nothing when the callback throws, so the next call writes', async () => {
    const { db, payments } = await openShop();
    const declined = new Error('Declined.');
    await expect(once(db, 'pay:7', (trx) => pay(trx).then(() => Promise.reject(declined)))).rejects.toBe(
      declined,
    );
    expect(await payments()).toEqual([]);
    expect([await once(db, 'pay:7', pay)]).toEqual(await payments());
  });

  it('repeats a result exactly, whatever the host plugins do to rows', async () => {
    const { database } = await openShop();
    const db = database.connect<Shop>({ plugins: [new CamelCasePlugin(), new ParseJSONResultsPlugin()] });
    const row = { refund_id: 2n ** 63n, at: new Date(5), note: '{"a":\0\ud800😀', pdf: Buffer.from('%PDF') };
    for (const [index, result] of [undefined, null, 0, '', '[1]', row, Buffer.alloc(0)].entries()) {
      await once(db, `result:${index}`, () => result);
      expect(await once(db, `result:${index}`, () => 'ran again')).toStrictEqual(result);
    }
  });

  it("repeats what Kysely's own writes return", async () => {
    const { db } = await openShop();
    const write = () =>
      once(db, 'all', async (trx) => [
        await trx.insertInto('payments').values({ id: 'p', amount: 1 }).execute(),
        await trx.updateTable('payments').set({ amount: 2 }).executeTakeFirst(),
        await trx.deleteFrom('payments').executeTakeFirst(),
      ]);
    const first = await write();
    expect(first).toMatchObject([
      [{ numInsertedOrUpdatedRows: 1n }],
      { numUpdatedRows: 1n },
      { numDeletedRows: 1n },
    ]);
    expect(await write()).toStrictEqual(first);
  });

  it('rolls back, naming the field, when the result cannot be stored', async () => {
    const { db, payments } = await openShop();
    const attempt = once(db, 'pay:7', async (trx) => ({ id: await pay(trx), undo: () => {} }));
    await expect(attempt).rejects.toThrow(/once\("pay:7"\) was rolled back.*result\.undo/);
    expect(await payments()).toEqual([]);
  });

  it('keeps apart keys that differ only in case, a trailing space or their far end', async () => {
    const { db } = await openShop();
    const long = 'k'.repeat(5000);
    for (const key of ['a', 'A', 'a ', 'á', "a'; --", `${long}1`, `${long}2`, '\ud800', '\ud801']) {
      expect(await once(db, key, () => key)).toBe(key);
    }
  });

  it('refuses a missing key and a transaction', async () => {
    const { db } = await openShop();
    await expect(once(db, undefined as never, pay)).rejects.toThrow('non-empty string');
    await expect(db.transaction().execute((trx) => once(trx, 'a', pay))).rejects.toThrow(
      'its own transaction',
    );
  });

  it("can be migrated beforehand, also inside the host's migration", async () => {
    const { db } = await openShop();
    await db.transaction().execute((trx) => migrateOnce(trx));
    await migrateOnce(db);
    expect((await db.introspection.getTables()).map(({ name }) => name)).toContain('deputy_once');
  });

  it('lets one of many concurrent callers write, even when the first ones fail', async () => {
    const { database, payments } = await openShop();
    const pools = [database.connect<Shop>(), database.connect<Shop>(), database.connect<Shop>()];
    let entered = 0;
    const outcomes = await Promise.allSettled(
      Array.from({ length: 15 }, (_, caller) =>
        once(pools[caller % 3]!, 'pay:7', async (trx) => {
          const id = await pay(trx);
          await sleep(20);
          if (++entered <= 2) throw new Error('Declined.');
          return id;
        }),
      ),
    );
    const ids = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? [outcome.value] : []));
    expect(ids).toHaveLength(13);
    expect([...new Set(ids)]).toEqual(await payments());
    expect(entered).toBe(3);
  });

  it('finishes both of two writes that take the same rows in opposite order', async () => {
    const { database, db } = await openShop();
    const rows = [await pay(db, 0), await pay(db, 0)];
    const addOne = (key: string, ids: string[]) =>
      once(database.connect<Shop>(), key, async (trx) => {
        for (const id of ids) {
          await trx
            .updateTable('payments')
            .set((eb) => ({ amount: eb('amount', '+', 1) }))
            .where('id', '=', id)
            .execute();
          await sleep(100);
        }
      });
    await Promise.all([addOne('forward', rows), addOne('backward', rows.toReversed())]);
    expect(await db.selectFrom('payments').select('amount').execute()).toEqual([
      { amount: 2 },
      { amount: 2 },
    ]);
  });

  it('gives three processes the same results from one set of writes', async () => {
    const { database, payments } = await openShop();
    const results = await race('once-caller.ts', database.url);
    const stored = await payments();
    expect(stored).toHaveLength(40);
    expect(results).toEqual([stored, stored, stored]);
  });
});
