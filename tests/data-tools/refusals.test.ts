import { dataTools, type DataSourceOptions, type DataToolsOptions } from '@deputykit/data-tools';
import { skillsManagerToken, toolsManagerToken } from '@deputykit/tool-sdk';
import { sql, type Kysely } from 'kysely';
import { beforeEach, describe, expect, it } from 'vitest';
import { freshDatabase } from '../support/databases.js';
import { bootTools, grant, type Harness } from './harness.js';

const collection = 'orders';
let db: Kysely<unknown>;
let tools: Harness;

function options(collections: DataSourceOptions['collections']): DataToolsOptions {
  return { dataSources: { app: { db, dialect: 'sqlite', collections } } };
}

function nested(depth: number): object {
  let filter: object = { field: 'id', op: 'eq', value: 1 };
  for (let level = 1; level < depth; level++)
    filter = { [level % 2 ? 'and' : 'or']: [filter, { field: 'id', op: 'lt', value: 2 }] };
  return filter;
}

beforeEach(async () => {
  db = (await freshDatabase('sqlite')).connect();
  await sql`create table orders (id integer primary key, name text, paid boolean, at datetime, day date)`.execute(
    db,
  );
  await sql`create table events (at datetime)`.execute(db);
  await sql`create view totals as select count(*) as n from orders`.execute(db);
  await sql`insert into events values (1700000000000)`.execute(db);
  await sql`with recursive n(i) as (select 1 union select i + 1 from n where i < 260) insert into orders (id) select i from n`.execute(
    db,
  );
  tools = await bootTools(
    options({ orders: { relations: { same: { collection, from: 'id', to: 'id', many: true } } } }),
  );
  tools.grants.push(grant('*'));
});

describe('a mistake of the model', () => {
  it.each([
    [{ field: 'id', op: 'like', value: 1 }, '"contains"'],
    [{ field: 'id', value: 1 }, 'filter.op must be one of eq, ne'],
    [{ field: 'id', op: 'eq', value: 'seven' }, '"id" takes a number, not "seven"'],
    [{ field: 'id', op: 'eq', value: 2 ** 53 + 2 }, 'Give it as a string'],
    [{ field: 'id', op: 'eq', value: null }, 'isNull'],
    [{ field: 'id', op: 'eq', value: [1] }, 'in for a list'],
    [{ field: 'id', op: 'in', value: 1 }, 'takes a list'],
    [{ field: 'id', op: 'contains', value: '1' }, 'does not apply to the integer field'],
    [{ field: 'id', op: 'in', value: Array.from({ length: 1001 }, (_, id) => id) }, 'maxFilterValues'],
    [{ field: 'name', op: 'eq', value: 'a\0' }, 'NUL'],
    [{ field: 'name', op: 'contains', value: 'a'.repeat(1001) }, '1000 characters'],
    [{ field: 'paid', op: 'eq', value: 'yes' }, 'true or false'],
    [{ field: 'at', op: 'eq', value: '2025-02-30' }, '"yesterday"'],
    [{ field: 'at', op: 'gt', value: '2025-02-30T10:00' }, '"yesterday"'],
    [{ field: 'at', op: 'gt', value: '2025-02-03T25:00' }, '"yesterday"'],
    [{ field: 'day', op: 'eq', value: '03/04/2025' }, '"2025-03-30"'],
    [{ field: '__proto__', op: 'isNull' }, 'Unknown field'],
    [{ field: 'id', op: 'eq', value: 1, and: [] }, 'exactly one of'],
    [{ and: [{ id: 1 }] }, 'filter.and[0] must be'],
    [nested(65), 'limit of 64'],
  ])('is explained: filter %#', async (filter, message) => {
    expect(await tools.refusal('dataSourceCounting', { collection, filter })).toContain(message);
  });

  it.each([
    ['dataSourceQuery', { where: {} }, '"where"'],
    ['dataSourceQuery', { limit: 201 }, 'At most 200 rows'],
    ['dataSourceQuery', { relations: [{ name: 'same', limit: 21 }] }, 'maxRelatedRows'],
    ['dataSourceQuery', { dataSource: 'crm' }, 'orders (dataSource app)'],
    ['dataQuery', { aggregates: [{ fn: 'sum' }] }, 'sum needs a field'],
    ['dataQuery', { aggregates: [{ fn: 'sum', field: 'name' }] }, 'does not apply to the text field'],
    ['dataQuery', { aggregates: [{ fn: 'count' }, { fn: 'count' }] }, 'named "count"'],
    ['dataQuery', { aggregates: [{ fn: 'count' }], sort: [{ field: 'id' }] }, 'Available: count.'],
    ['dataQuery', { aggregates: [{ fn: 'count' }], groupBy: [{ field: 'id', by: 'day' }] }, 'Only a date'],
  ])('is explained: %s %j', async (tool, args, message) => {
    expect(await tools.refusal(tool, { collection, ...args })).toContain(message);
  });
});

describe('within the limits', () => {
  it('takes the deepest and the widest filter', async () => {
    expect(await tools.ask('dataSourceCounting', { collection, filter: nested(64) })).toEqual({ count: 1 });
    const or = Array.from({ length: 1000 }, (_, value) => ({ field: 'id', op: 'eq', value }));
    expect(await tools.ask('dataSourceCounting', { collection, filter: { or } })).toEqual({ count: 260 });
  });

  it('gives 50 rows or groups, and says when there are more', async () => {
    const groups = { collection, groupBy: [{ field: 'id' }], aggregates: [{ fn: 'count', as: '"; --' }] };
    for (const page of [
      await tools.ask('dataSourceQuery', { collection }),
      await tools.ask('dataQuery', groups),
    ]) {
      expect(page).toMatchObject({ rows: { length: 50 }, truncated: true, nextOffset: 50 });
    }
    const last = await tools.ask('dataSourceQuery', { collection, offset: 60, limit: 200 });
    expect(last).toMatchObject({ rows: { length: 200 }, truncated: false });
  });
});

describe('a mistake of the host', () => {
  it.each<[DataSourceOptions['collections'], string]>([
    [['order'], '"app.order": there is no table or view "order"'],
    [['events'], '"at" holds integer values. Set its storedAs'],
    [['totals'], '"n" holds integer values. Its column declares no type'],
    [{ orders: { fields: { nmae: { hidden: true } } } }, 'no field "nmae"'],
    [{ orders: { relations: { buyer: { collection: 'customers', from: 'id', to: 'id' } } } }, 'not listed'],
    [
      { orders: { relations: { twin: { collection, from: 'at', to: 'id' } } } },
      'integer, text or uuid field "at"',
    ],
  ])('stops the boot: %j', async (collections, message) => {
    await expect(bootTools(options(collections))).rejects.toThrow(message);
  });

  it("is mended by giving a view's computed column its type", async () => {
    tools = await bootTools(options({ totals: { fields: { n: { type: 'integer' } } } }));
    tools.grants.push(grant('*'));
    const filter = { field: 'n', op: 'gt', value: 9 };
    expect((await tools.ask('dataSourceQuery', { collection: 'totals', filter })).rows).toEqual([{ n: 260 }]);
  });

  it('refuses a misspelt option, which would leave a field exposed', () => {
    expect(() => dataTools(options({ orders: { fields: { name: { hide: true } as object } } }))).toThrow(
      '"hide"',
    );
  });
});

it('registers seven read-only tools under two skills, with small schemas that hold no references', () => {
  const registered = tools.container.resolve(toolsManagerToken).list();
  const skills = tools.container.resolve(skillsManagerToken).list();
  expect(Object.fromEntries(skills.map((skill) => [skill.name, skill.tools]))).toEqual({
    'data-metadata': ['getDataSources', 'getCollectionNames', 'getCollectionMetadata', 'searchFieldMetadata'],
    'data-query': ['dataSourceQuery', 'dataSourceCounting', 'dataQuery'],
  });
  expect(registered.map(({ scope, permission }) => `${scope} ${permission}`)).toEqual(
    Array(7).fill('SPECIFIED ALLOW'),
  );
  for (const { jsonSchema } of registered) {
    expect(JSON.stringify(jsonSchema)).not.toMatch(/\$ref|oneOf|allOf/);
    expect(JSON.stringify(jsonSchema).length).toBeLessThan(4000);
  }
});
