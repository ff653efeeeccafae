import {
  CamelCasePlugin,
  ParseJSONResultsPlugin,
  sql,
  WhereNode,
  AndNode,
  TableNode,
  type KyselyPlugin,
} from 'kysely';
import { describe, expect, it } from 'vitest';
import { dialects, freshDatabase } from '../support/databases.js';
import { bootTools, createTable, grant, type AnyTables } from './harness.js';

/** A host's soft-delete plugin. */
const liveRowsOnly: KyselyPlugin = {
  transformQuery({ node }) {
    if (node.kind !== 'SelectQueryNode' || !node.from?.froms.some(TableNode.is)) return node;
    const live = sql`deleted = 0`.toOperationNode();
    return { ...node, where: WhereNode.create(node.where ? AndNode.create(node.where.where, live) : live) };
  },
  transformResult: async ({ result }) => result,
};

describe.each(dialects)('on %s', (dialect) => {
  it.each([{}, { underscoreBeforeDigits: true }])(
    'uses the names that CamelCasePlugin(%j) gives',
    async (naming) => {
      const database = await freshDatabase(dialect);
      const plain = database.connect();
      await createTable(
        plain,
        dialect,
        'order_lines (line_id integer primary key, owner_id varchar(9), address_1 text, parent_id integer)',
      );
      await sql`insert into order_lines values (1, 'ann', '{"a_b":1}', null), (2, 'ann', 'x', 1), (3, 'bob', 'y', 1)`.execute(
        plain,
      );
      const db = database.connect({ plugins: [new CamelCasePlugin(naming), new ParseJSONResultsPlugin()] });
      const relations = { parentLine: { collection: 'orderLines', from: 'parentId', to: 'lineId' } };
      const tools = await bootTools({
        dataSources: { app: { db, dialect, collections: { orderLines: { relations } } } },
      });
      tools.grants.push(grant('orderLines', { rows: { field: 'ownerId', op: 'eq', value: { user: 'id' } } }));

      const collection = 'orderLines';
      const page = await tools.ask('dataSourceQuery', {
        collection,
        sort: [{ field: 'lineId', direction: 'desc' }],
        relations: [{ name: 'parentLine', fields: ['address1'] }],
        limit: 1,
      });
      expect(page).toEqual({
        rows: [
          { lineId: 2, ownerId: 'ann', address1: 'x', parentId: 1, parentLine: { address1: '{"a_b":1}' } },
        ],
        truncated: true,
        nextOffset: 1,
      });
      const totals = await tools.ask('dataQuery', {
        collection,
        groupBy: [{ field: 'ownerId' }],
        aggregates: [{ fn: 'sum', field: 'lineId' }],
      });
      expect(totals.rows).toEqual([{ ownerId: 'ann', sum_lineId: 3 }]);
    },
  );

  it('reads the table of the given schema, not one of the same name elsewhere', async () => {
    const [home, other] = [await freshDatabase(dialect), await freshDatabase(dialect)];
    const db = home.connect<AnyTables>();
    const schema = dialect === 'mysql' ? new URL(other.url).pathname.slice(1) : 'archive';
    if (dialect === 'postgres') await sql`create schema archive`.execute(db);
    if (dialect === 'sqlite') await sql`attach ${other.url} as archive`.execute(db);
    await createTable(db, dialect, 'notes (decoy integer)');
    await createTable(db, dialect, `${schema}.notes (id integer primary key)`);
    await db.insertInto(`${schema}.notes`).values({ id: 7 }).execute();

    const tools = await bootTools({
      dataSources: {
        scoped: { db: db.withSchema(schema), dialect, collections: ['notes'] },
        named: { db, dialect, collections: { notes: { table: `${schema}.notes` } } },
      },
    });
    tools.grants.push(grant('*'));
    for (const dataSource of ['scoped', 'named']) {
      const notes = { dataSource, collection: 'notes' };
      expect((await tools.ask('dataSourceQuery', notes)).rows).toEqual([{ id: 7 }]);
      expect(
        (await tools.ask('dataQuery', { ...notes, aggregates: [{ fn: 'max', field: 'id' }] })).rows,
      ).toEqual([{ max_id: 7 }]);
    }
    expect(await tools.refusal('dataSourceQuery', { collection: 'notes' })).toContain(
      'one of: scoped, named',
    );
  });

  it('keeps to the rows that a plugin of the host lets through, in a view too', async () => {
    const db = (await freshDatabase(dialect)).connect<AnyTables>();
    await createTable(db, dialect, 'notes (id integer, deleted integer)');
    await sql`insert into notes values (2, 0), (1, 0), (3, 1)`.execute(db);
    await sql`create view listed as select * from notes`.execute(db);
    const tools = await bootTools({
      dataSources: { app: { db: db.withPlugin(liveRowsOnly), dialect, collections: ['listed'] } },
    });
    tools.grants.push(grant('*'));
    const collection = 'listed';
    expect((await tools.ask('dataSourceQuery', { collection, fields: ['id'] })).rows).toEqual([
      { id: 1 },
      { id: 2 },
    ]);
    expect(
      (await tools.ask('dataQuery', { collection, aggregates: [{ fn: 'sum', field: 'id' }] })).rows,
    ).toEqual([{ sum_id: 3 }]);
  });

  it.runIf(dialect !== 'sqlite')(
    'stops a query at the time limit and leaves the connection as it was',
    async () => {
      const db = (await freshDatabase(dialect)).connect<AnyTables>({ poolSize: 1 });
      await createTable(db, dialect, 'n (i integer)');
      await db
        .insertInto('n')
        .values(Array.from({ length: 1000 }, (_, i) => ({ i })))
        .execute();
      await sql`create view slow as select a.i + b.i + c.i + d.i as i from n a, n b, n c, n d`.execute(db);
      const tools = await bootTools({
        dataSources: { app: { db, dialect, collections: ['slow'] } },
        limits: { timeoutMs: 50 },
      });
      tools.grants.push(grant('*'));

      const message = await tools.refusal('dataQuery', {
        collection: 'slow',
        aggregates: [{ fn: 'sum', field: 'i' }],
      });
      expect(message).toContain('time limit of 50 ms');
      const setting =
        dialect === 'mysql' ? sql`@@max_statement_time` : sql`current_setting('statement_timeout')`;
      expect(Number((await db.selectNoFrom(setting.as('limit')).executeTakeFirstOrThrow()).limit)).toBe(0);
    },
  );
});
