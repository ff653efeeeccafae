import { createScope, type Authorization } from '@deputykit/authz-bridge';
import { beforeEach, describe, expect, it } from 'vitest';
import { dialects, freshDatabase } from '../support/databases.js';
import { bootTools, createTable, grant, type AnyTables, type Harness } from './harness.js';

const own = { field: 'owner', op: 'eq', value: { user: 'id' } } as const;
const collection = 'staff';

describe.each(dialects)('on %s', (dialect) => {
  let tools: Harness;
  let boot: (authz?: Authorization) => Promise<Harness>;
  let selects: string[];

  beforeEach(async () => {
    selects = [];
    const db = (await freshDatabase(dialect)).connect<AnyTables>({
      log: ({ query }) => void (query.query.kind === 'SelectQueryNode' && selects.push(query.sql)),
    });
    await createTable(
      db,
      dialect,
      'staff (id integer primary key, owner varchar(9), name varchar(9), salary integer, desk integer, pin varchar(9))',
    );
    await createTable(db, dialect, 'desks (id integer primary key, room varchar(9))');
    await createTable(db, dialect, 'secrets (id integer primary key)');
    await db
      .insertInto('staff')
      .values([
        { id: 1, owner: 'ann', name: 'zed', salary: 100, desk: 1, pin: 'a' },
        { id: 2, owner: 'bob', name: 'max', salary: 9000, desk: 1, pin: 'b' },
        { id: 3, owner: 'ann', name: 'kim', salary: null, desk: 2, pin: 'c' },
        { id: 4, owner: 'ANN', name: 'abe', salary: 7000, desk: 2, pin: 'd' },
      ])
      .execute();
    await db
      .insertInto('desks')
      .values([
        { id: 1, room: 'north' },
        { id: 2, room: 'vault' },
      ])
      .execute();
    const collections = {
      staff: {
        fields: { salary: { description: 'Yearly pay' }, pin: { hidden: true } },
        relations: { seat: { collection: 'desks', from: 'desk', to: 'id' } },
      },
      desks: { relations: { users: { collection: 'staff', from: 'id', to: 'desk', many: true } } },
    };
    boot = (authz) => bootTools({ dataSources: { app: { db, dialect, collections } } }, authz);
    tools = await boot();
  });

  describe('with all fields of own rows, and the name of every row', () => {
    beforeEach(
      () =>
        void tools.grants.push(
          grant('staff', { rows: own }),
          grant('staff', { fields: ['name'] }),
          grant('desks'),
        ),
    );

    it('selects the salary of own rows only, and tells a hidden value from NULL', async () => {
      const answer = await tools.ask('dataSourceQuery', { collection, fields: ['name', 'salary'] });
      expect(answer.rows).toStrictEqual([
        { name: 'abe' },
        { name: 'kim', salary: null },
        { name: 'max' },
        { name: 'zed', salary: 100 },
      ]);
      expect(answer.notes).toEqual([expect.stringContaining('salary')]);
    });

    it.each([
      [{ field: 'salary', op: 'gt', value: 50 }, 1],
      [{ field: 'salary', op: 'ne', value: 9000 }, 2],
      [{ field: 'salary', op: 'isNull' }, 1],
      [{ not: { field: 'salary', op: 'lt', value: 8000 } }, 1],
      [{ field: 'name', op: 'notNull' }, 4],
    ])('counts %j as %i', async (filter, count) => {
      expect(await tools.ask('dataSourceCounting', { collection, filter })).toMatchObject({ count });
    });

    it('sorts, sums and groups own salaries only', async () => {
      const sort = [{ field: 'salary', direction: 'desc' }];
      expect((await tools.ask('dataSourceQuery', { collection, fields: ['name'], sort })).rows).toEqual([
        { name: 'zed' },
        { name: 'kim' },
      ]);
      expect(
        await tools.ask('dataQuery', { collection, aggregates: [{ fn: 'sum', field: 'salary' }] }),
      ).toEqual({
        rows: [{ sum_salary: 100 }],
        truncated: false,
        notes: ['Covers only the rows on which you may read salary.'],
      });
      const grouped = await tools.ask('dataQuery', {
        collection,
        groupBy: [{ field: 'salary' }],
        aggregates: [{ fn: 'count' }],
      });
      expect(grouped.rows).toEqual([
        { salary: 100, count: 1 },
        { salary: null, count: 1 },
      ]);
    });

    it('follows a relation, in either direction, only where its key is readable', async () => {
      const seats = await tools.ask('dataSourceQuery', {
        collection,
        fields: ['name'],
        relations: [{ name: 'seat', fields: ['room'] }],
      });
      expect(seats.rows).toStrictEqual([
        { name: 'abe' },
        { name: 'kim', seat: { room: 'vault' } },
        { name: 'max' },
        { name: 'zed', seat: { room: 'north' } },
      ]);
      const desks = await tools.ask('dataSourceQuery', {
        collection: 'desks',
        relations: [{ name: 'users', fields: ['name'], limit: 1 }],
      });
      expect(desks.rows.map((row) => row.users)).toEqual([
        { rows: [{ name: 'zed' }], truncated: false },
        { rows: [{ name: 'kim' }], truncated: false },
      ]);
    });
  });

  it('runs one query for the page and one for each relation', async () => {
    tools.grants.push(grant('*'));
    selects.length = 0;
    const { rows } = await tools.ask('dataSourceQuery', { collection, relations: [{ name: 'seat' }] });
    expect(rows).toHaveLength(4);
    expect(selects).toHaveLength(2);
  });

  it('shows a related row that the user may not read as missing', async () => {
    tools.grants.push(grant('staff'), grant('desks', { rows: { field: 'room', op: 'ne', value: 'vault' } }));
    const { rows } = await tools.ask('dataSourceQuery', {
      collection,
      fields: ['id'],
      relations: [{ name: 'seat' }],
    });
    expect(rows.map((row) => row.seat)).toEqual([
      { id: 1, room: 'north' },
      { id: 1, room: 'north' },
      null,
      null,
    ]);
  });

  it('shows a user with no grants an empty catalogue, root or not', async () => {
    expect(await tools.ask('getDataSources', {})).toEqual({ dataSources: [] });
    expect(await tools.ask('getCollectionNames', { dataSource: 'app' })).toEqual({ collections: [] });
    expect(await tools.ask('searchFieldMetadata', { query: 'salary' })).toEqual({
      rows: [],
      truncated: false,
    });
    expect(await tools.refusal('dataSourceCounting', { collection })).toBe(
      'Unknown collection "staff". Available: none.',
    );
  });

  it('exposes neither an unlisted table nor a hidden field to a user who holds everything', async () => {
    tools.grants.push(grant('*'));
    expect(await tools.refusal('dataSourceQuery', { collection: 'secrets' })).toMatch(/^Unknown collection/);
    expect(JSON.stringify(await tools.ask('dataSourceQuery', { collection }))).not.toContain('pin');
    expect(await tools.refusal('dataSourceQuery', { collection, sort: [{ field: 'pin' }] })).toMatch(
      /^Unknown field/,
    );
  });

  it.each([
    ['dataSourceQuery', { fields: ['salary'] }],
    ['dataSourceQuery', { sort: [{ field: 'salary' }] }],
    ['dataSourceCounting', { filter: { field: 'salary', op: 'contains', value: 'x' } }],
    ['dataSourceCounting', { filter: { or: [{ and: [] }, { field: 'salary', op: 'isNull' }] } }],
    ['dataQuery', { aggregates: [{ fn: 'count', field: 'salary' }] }],
    ['dataQuery', { aggregates: [{ fn: 'count' }], groupBy: [{ field: 'salary', by: 'day' }] }],
  ])('answers %s %j as for a field that does not exist', async (tool, args) => {
    tools.grants.push(grant('staff', { fields: ['id', 'name'] }));
    expect(await tools.refusal(tool, { collection, ...args })).toBe(
      'Unknown field "salary". Available: id, name.',
    );
  });

  it('keeps forbidden fields and relations out of the metadata', async () => {
    tools.grants.push(grant('staff', { fields: ['id', 'desk'] }));
    expect(await tools.ask('getCollectionMetadata', { collection })).toEqual({
      dataSource: 'app',
      name: 'staff',
      fields: [
        { name: 'id', type: 'integer', primaryKey: true },
        { name: 'desk', type: 'integer', nullable: true },
      ],
      relations: [],
    });
    expect((await tools.ask('searchFieldMetadata', { query: 'pay room' })).rows).toEqual([]);
    expect(await tools.refusal('dataSourceQuery', { collection, relations: [{ name: 'seat' }] })).toBe(
      'Unknown relation "seat". Available: none.',
    );

    tools.grants.push(grant('*'));
    expect((await tools.ask('searchFieldMetadata', { query: 'yearly PAY room' })).rows).toMatchObject([
      { name: 'salary' },
      { name: 'room' },
    ]);
    expect(await tools.ask('getCollectionMetadata', { collection })).toMatchObject({
      relations: [{ name: 'seat', collection: 'desks' }],
    });
  });

  it('honours a revoked grant from the next call on', async () => {
    tools.grants.push(grant('staff', { rows: own }), grant('staff'));
    expect(await tools.ask('dataSourceCounting', { collection })).toEqual({ count: 4 });
    tools.grants.pop();
    expect(await tools.ask('dataSourceCounting', { collection })).toEqual({ count: 2 });
  });

  it('matches no row with a grant whose value does not fit the column, even when negated', async () => {
    tools.grants.push(
      grant('staff', { rows: { field: 'id', op: 'eq', value: '1abc' } }),
      grant('staff', { rows: { field: 'id', op: 'ne', value: { user: 'id' } } }),
      grant('staff', { rows: { field: 'name', op: 'eq', value: 0 } }),
    );
    expect(await tools.ask('dataSourceCounting', { collection })).toEqual({ count: 0 });
  });

  it('hides a collection whose grant names a missing column, and logs why', async () => {
    tools.grants.push(grant('staff', { rows: { field: 'onwer', op: 'ne', value: 'x' } }));
    expect(await tools.refusal('dataSourceCounting', { collection })).not.toContain('onwer');
    expect(tools.errorsLogged[0]).toContain('"onwer"');
  });

  it("obeys a host's own permission system, and denies while it is down", async () => {
    let down = false;
    tools = await boot({
      subjects: { resolveFor: async () => [] },
      for: ({ principal }) =>
        createScope(() =>
          down
            ? Promise.reject(new Error('No policy server'))
            : [{ rows: { field: 'owner', op: 'ne', value: principal.id } }],
        ),
    });
    expect(await tools.ask('dataSourceCounting', { collection })).toEqual({ count: 2 });
    down = true;
    expect(await tools.ask('getCollectionNames', {})).toEqual({ collections: [] });
    expect(tools.errorsLogged).toContain('No policy server');
  });
});
