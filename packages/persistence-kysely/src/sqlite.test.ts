import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { once } from '@deputykit/persistence-kysely';
import { openSqlite, sqlitePersistence, type OpenSqliteOptions } from '@deputykit/persistence-kysely/sqlite';
import { sql } from 'kysely';
import { expect, it, onTestFinished, vi } from 'vitest';

/** Opens connections to one file, in a folder that does not exist yet. */
async function newFile() {
  const folder = await mkdtemp(join(tmpdir(), 'deputy-sqlite-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return (options?: OpenSqliteOptions) => {
    const db = openSqlite<{ counter: { value: number } }>(join(folder, 'data', 'shop.db'), options);
    onTestFinished(() => db.destroy());
    return db;
  };
}

it('opens a file with WAL, foreign keys and full sync, unless asked for normal', async () => {
  const open = await newFile();
  const pragmas = sql`select * from pragma_journal_mode, pragma_synchronous, pragma_foreign_keys`;
  expect((await pragmas.execute(open())).rows).toEqual([
    { journal_mode: 'wal', synchronous: 2, foreign_keys: 1 },
  ]);
  expect((await pragmas.execute(open({ synchronous: 'normal' }))).rows).toMatchObject([{ synchronous: 1 }]);
});

it('lets transactions that read first, and plain writes, wait for another connection in the same process', async () => {
  const open = await newFile();
  const db = open();
  await sql`create table counter as select 0 as value`.execute(db);
  const readThenWrite = () =>
    open()
      .transaction()
      .execute(async (trx) => {
        const { value } = await trx.selectFrom('counter').select('value').executeTakeFirstOrThrow();
        await sleep(10);
        await trx
          .updateTable('counter')
          .set({ value: value + 1 })
          .execute();
      });
  const write = () => sleep(5).then(() => sql`update counter set value = value + 1`.execute(open()));
  await Promise.all([readThenWrite(), readThenWrite(), write(), readThenWrite(), write()]);
  expect(await db.selectFrom('counter').selectAll().execute()).toEqual([{ value: 5 }]);
});

function fakeTimers(): void {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
}

it('fails a query on the instance inside its own transaction, rolls back and stays usable', async () => {
  const db = (await newFile())();
  await sql`create table counter as select 0 as value`.execute(db);
  fakeTimers();
  const outcome = once(db, 'count', async (trx) => {
    await trx.updateTable('counter').set({ value: 1 }).execute();
    await db.selectFrom('counter').selectAll().execute();
  }).catch((error: Error) => error.message);
  await vi.runAllTimersAsync();
  expect(await outcome).toContain('run every query on the transaction');
  expect(await db.selectFrom('counter').selectAll().execute()).toEqual([{ value: 0 }]);
});

it('serves a line of transactions in order, however long they take together', async () => {
  const db = (await newFile())();
  await sql`select 1`.execute(db);
  fakeTimers();
  const served: number[] = [];
  const line = [0, 1, 2, 3].map((place) =>
    db.transaction().execute(async () => {
      await new Promise((resolve) => setTimeout(resolve, 20_000));
      served.push(place);
    }),
  );
  await Promise.all([...line, vi.runAllTimersAsync()]);
  expect(served).toEqual([0, 1, 2, 3]);
});

it('sees a new column in a query that it ran before', async () => {
  const db = (await newFile())();
  await sql`create table counter as select 0 as value`.execute(db);
  await db.selectFrom('counter').selectAll().execute();
  await sql`alter table counter add column label text`.execute(db);
  expect(await db.selectFrom('counter').selectAll().execute()).toEqual([{ value: 0, label: null }]);
});

it('keeps each in-memory store to itself, and closes it', async () => {
  const [first, second] = [sqlitePersistence(':memory:'), sqlitePersistence(':memory:')];
  await Promise.all([first.migrate(), second.migrate()]);
  await first.updateEmployeeSettings('dex', { enabled: false });
  expect([(await first.getEmployeeSettings()).size, (await second.getEmployeeSettings()).size]).toEqual([
    1, 0,
  ]);
  await Promise.all([first.close(), second.close()]);
  await expect(first.getEmployeeSettings()).rejects.toThrow('destroyed');
});

it.each(['', undefined])('refuses the path %o, for which SQLite would keep nothing', (path) => {
  expect(() => sqlitePersistence(path as string)).toThrow('must name a file');
});
