import {
  createScope,
  ForbiddenError,
  matchesFilter,
  type Allowance,
  type Decision,
} from '@deputykit/authz-bridge';
import { bindDecision } from '@deputykit/authz-bridge/kysely';
import fc from 'fast-check';
import { CamelCasePlugin, sql, type Kysely } from 'kysely';
import { assert, beforeEach, describe, expect, it } from 'vitest';
import { permits } from '../data-tools/evaluate.js';
import { createTable, type AnyTables } from '../data-tools/harness.js';
import { allowances, createPeople, fillPeople } from '../data-tools/people-table.js';
import { people, type FieldName } from '../data-tools/people.js';
import { dialects, freshDatabase } from '../support/databases.js';

interface Tables {
  salesOrders: { id: number; teamId: string; total: number | null; status: string | null };
}

const north: Allowance = { rows: { field: 'teamId', op: 'eq', value: 'north' } };

function decisionOf(given: readonly Allowance[]): Promise<Decision> {
  return createScope(() => given).authorize({ resource: { type: 'table', id: 't' }, action: 'any' });
}

describe.each(dialects)('on %s', (dialect) => {
  describe('with CamelCasePlugin', () => {
    let db: Kysely<Tables>;
    const under = async (...given: Allowance[]) =>
      bindDecision(db, 'salesOrders', await decisionOf(given), { dialect });
    const stored = () => db.selectFrom('salesOrders').selectAll().orderBy('id').execute();
    const rows = [
      { id: 1, teamId: 'north', total: 10, status: 'open' },
      { id: 2, teamId: 'south', total: 20, status: 'open' },
      { id: 3, teamId: 'North ', total: 30, status: 'open' },
    ];

    beforeEach(async () => {
      db = (await freshDatabase(dialect)).connect({ plugins: [new CamelCasePlugin()] });
      await createTable(
        db,
        dialect,
        'sales_orders (id integer primary key, team_id varchar(9), total integer, status varchar(9))',
      );
      await db.insertInto('salesOrders').values(rows).execute();
    });

    it('selects a field only on the rows of a grant that includes it', async () => {
      const orders = await under(north, { fields: ['id', 'status'] });
      expect(await orders.select(['id', 'status']).execute()).toHaveLength(3);
      expect(await orders.select(['id', 'total']).execute()).toEqual([{ id: 1, total: 10 }]);
      // @ts-expect-error A field that was not selected cannot be reached, here or in SQL.
      await expect(orders.select(['id']).where('total', '>', 15).execute()).rejects.toThrow(/total/);
    });

    it('holds against a raw "or" and against clearWhere()', async () => {
      const orders = await under(north);
      const either = sql<boolean>`id = 2 or id = 3`;
      expect(await orders.select(['id']).where(either).execute()).toEqual([]);
      await orders.update({ status: 'lost' }).where(either).execute();
      await orders.delete().where(either).execute();
      expect(await stored()).toEqual(rows);
      await orders.delete().clearWhere().execute();
      expect(await stored()).toEqual(rows.slice(1));
    });

    it('updates permitted rows, in a transaction and with an expression', async () => {
      const decision = await decisionOf([north]);
      const result = await db.transaction().execute((trx) =>
        bindDecision(trx, 'salesOrders', decision, { dialect })
          .update({ total: sql`total + 1` })
          .executeTakeFirst(),
      );
      expect(result.numUpdatedRows).toBe(1n);
      expect((await stored()).map(({ total }) => total)).toEqual([11, 20, 30]);
    });

    it('moves no row out of the filter', async () => {
      const orders = await under(north);
      expect(() => orders.update({ teamId: 'south' })).toThrow(ForbiddenError);
      expect(() => orders.update({ teamId: sql`'south'` })).toThrow('needs a plain value');
      expect(() => orders.update({ team_id: 'south' } as object)).toThrow('one spelling');
      await expect(orders.update({ status: 'x' }).set({ teamId: 'south' }).execute()).rejects.toThrow(
        'set()',
      );
      expect(await stored()).toEqual(rows);
    });

    it('inserts only rows that match the filter, and never over another row', async () => {
      const orders = await under(north);
      const order = { id: 4, teamId: 'north', total: null, status: null };
      expect(() => orders.insert([order, { ...order, id: 5, teamId: 'south' }])).toThrow(ForbiddenError);
      expect(() => orders.insert({ id: 5 } as typeof order)).toThrow(ForbiddenError);
      const overwriting = orders.insert({ ...order, id: 2 });
      await expect(
        overwriting.onConflict((on) => on.column('id').doUpdateSet(order)).execute(),
      ).rejects.toThrow('upsert');
      await expect(overwriting.onDuplicateKeyUpdate(order).execute()).rejects.toThrow('upsert');
      await expect(overwriting.values({ ...order, teamId: 'south' }).execute()).rejects.toThrow('insert()');
      await orders.insert(order).execute();
      expect(await stored()).toEqual([...rows, order]);
    });

    it('refuses a denied action and a forbidden field', async () => {
      const [denied, statusOnly] = [await under(), await under({ fields: ['status'] })];
      expect(() => denied.select(['id'])).toThrow(ForbiddenError);
      expect(() => denied.delete()).toThrow(ForbiddenError);
      expect(() => statusOnly.update({ total: 0 })).toThrow(
        'You may not change the field "total" of these records.',
      );
    });

    it("compares by the column's type when a user id and the column differ in theirs", async () => {
      await db.insertInto('salesOrders').values({ id: 4, teamId: '7' }).execute();
      const ids = async (field: string, value: string | number) =>
        (
          await (
            await under({ rows: { field, op: 'eq', value } })
          )
            .select(['id'])
            .execute()
            .catch(() => [])
        ).map(({ id }) => id);
      expect(await ids('id', '2')).toEqual([2]);
      expect(await ids('id', '2abc')).toEqual([]);
      expect(await ids('teamId', 7)).toEqual([4]);
      expect(await ids('teamId', 0)).toEqual([]);
    });
  });

  it.each([
    ['uuid', 'bbbbbbbb-0000-4000-8000-000000000001', 'BBBBBBBB-0000-4000-8000-000000000001'],
    ['uuid', 'bbbbbbbb-0000-4000-8000-000000000001', 'bbbbbbbb000040008000000000000001'],
    ['bigint', '7', '07'],
    ['bigint', '7', ' +7'],
  ])('keeps the excluded %s %j out of a row when it is spelt %j', async (type, excluded, respelt) => {
    const db = (await freshDatabase(dialect)).connect<AnyTables>();
    await createTable(db, dialect, `claims (id integer, approver ${type})`);
    const decision = await decisionOf([{ rows: { field: 'approver', op: 'ne', value: excluded } }]);
    const claims = bindDecision(db, 'claims', decision, { dialect });
    await claims.insert({ id: 1, approver: excluded.replace(/.$/, '8') }).execute();
    expect(() => claims.update({ approver: respelt })).toThrow(ForbiddenError);
    expect(() => claims.insert({ id: 2, approver: respelt })).toThrow(ForbiddenError);
  });

  it('reads and writes exactly the rows that random grants permit', async () => {
    const db = (await freshDatabase(dialect)).connect<AnyTables>();
    await createPeople(db, dialect);
    const changeable: FieldName[] = ['name', 'note', 'boss'];
    const grants = allowances(['id', 'owner', 'salary', 'big', 'active', 'born', ...changeable], changeable);
    const idsOf = (rows: readonly { id?: unknown }[]) => rows.map(({ id }) => Number(id)).sort();
    const orNothing = async <T>(run: () => Promise<T[]>): Promise<T[]> => {
      try {
        return await run();
      } catch (error) {
        if (error instanceof ForbiddenError) return [];
        throw error;
      }
    };

    await fc.assert(
      fc.asyncProperty(people, grants, fc.constantFrom(...changeable), async (everyone, given, field) => {
        await fillPeople(db, dialect, everyone);
        const decision = await decisionOf(given);
        const table = bindDecision(db, 'people', decision, { dialect });
        const readable = everyone.filter((person) => permits(given, person, ['id', field]));
        assert.deepEqual(
          idsOf(await orNothing(() => table.select(['id', field]).execute())),
          idsOf(readable),
        );

        // The check in memory may refuse what only the column's type could settle, but never permits more than SQL.
        for (const row of await db
          .selectFrom('people')
          .select(['id', 'owner', ...changeable])
          .execute()) {
          if (matchesFilter(decision.filter, row))
            assert(
              permits(
                given,
                everyone.find(({ id }) => id === row.id)!,
                [],
              ),
            );
        }

        const change = { [field]: everyone[0]![field] };
        await orNothing(() => table.update(change).execute());
        const now = everyone.map((person) => {
          const changed = { ...person, ...change };
          return permits(given, person, [field]) && permits(given, changed, [field]) ? changed : person;
        });
        const stored = await db.selectFrom('people').select(['id', field]).execute();
        assert.sameDeepMembers<object>(
          stored,
          now.map((person) => ({ id: person.id, [field]: person[field] })),
        );

        await orNothing(() => table.delete().execute());
        const left = await db.selectFrom('people').select('id').execute();
        assert.deepEqual(idsOf(left), idsOf(now.filter((person) => !permits(given, person, []))));
      }),
      {
        seed: Number(process.env.PROPERTY_SEED ?? 7),
        numRuns: Number(process.env.PROPERTY_RUNS ?? 100),
        endOnFailure: true,
      },
    );
  });
});
