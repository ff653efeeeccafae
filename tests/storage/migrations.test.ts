import { FORMAT_VERSION, kyselyPersistence } from '@deputykit/persistence-kysely';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { dialects, freshDatabase } from '../support/databases.js';
import { race } from './race.js';

describe.each(dialects)('migrations on %s', (dialect) => {
  it('lets three processes migrate an empty database at once', async () => {
    const { url } = await freshDatabase(dialect);
    const numbers = await race<number>('migrator.ts', url);
    expect(new Set(numbers.map((number) => number - Math.min(...numbers)))).toEqual(new Set([0, 1, 2]));
  });

  it('finishes a migration that was cut short', async () => {
    const database = await freshDatabase(dialect);
    const db = database.connect();
    await database.persistence().migrate();
    await sql`delete from deputy_meta`.execute(db);
    await sql`drop table deputy_usage_days`.execute(db);
    const persistence = database.persistence();
    await persistence.migrate();
    expect(await persistence.sumUsage({}, [])).toMatchObject([{ modelCalls: 0 }]);
  });

  it('only reads a store that is current', async () => {
    const database = await freshDatabase(dialect);
    await database.persistence().migrate();
    const statements: string[] = [];
    await database.persistence({ log: ({ query }) => void statements.push(query.sql) }).migrate();
    expect(statements).toEqual([expect.stringMatching(/^select/)]);
  });

  it('refuses a store of a newer format, also when migrations are skipped', async () => {
    const database = await freshDatabase(dialect);
    const persistence = database.persistence();
    await persistence.migrate();
    await sql`update deputy_meta set value = value + 1 where name = 'format'`.execute(database.connect());
    const refusal = new RegExp(`has format ${FORMAT_VERSION + 1}.*Upgrade`);
    await expect(persistence.migrate()).rejects.toThrow(refusal);
    await expect(persistence.nextNodeNumber()).rejects.toThrow(refusal);
  });

  it("keeps two prefixes apart, and leaves the host's pool open", async () => {
    const db = (await freshDatabase(dialect)).connect();
    const prefixes = ['a_', 'b'.repeat(30)];
    const [first, second] = prefixes.map((tablePrefix) => kyselyPersistence(db, { dialect, tablePrefix }));
    await Promise.all([first!.migrate(), second!.migrate()]);
    await first!.updateEmployeeSettings('dex', { enabled: false });
    await first!.close();
    expect(await second!.getEmployeeSettings()).toEqual(new Map());
    const names = (await db.introspection.getTables()).map(({ name }) => name);
    expect(names.filter((name) => !prefixes.some((prefix) => name.startsWith(prefix)))).toEqual([]);
  });

  it('refuses a wrong dialect, a bad prefix and an overlong id, naming each', async () => {
    const database = await freshDatabase(dialect);
    const db = database.connect();
    const wrong = dialect === 'mysql' ? 'postgres' : 'mysql';
    expect(() => kyselyPersistence(db, { dialect: wrong })).toThrow(`instance is for "${dialect}"`);
    expect(() => kyselyPersistence(db, { dialect, tablePrefix: 'a-b' })).toThrow('prefix "a-b"');
    const blank = { title: null, scope: null, employee: null, parentSessionId: null, skillSettings: null };
    await expect(
      database
        .persistence()
        .createConversation({ ...blank, sessionId: 's', userId: 'u'.repeat(192), createdAt: 0 }),
    ).rejects.toThrow('user id is longer than 191');
  });
});
