import type { FieldOptions } from '@deputykit/data-tools';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { dialects, freshDatabase } from '../support/databases.js';
import { bootTools, createTable, grant, INSTANT, storedTime, type AnyTables } from './harness.js';

function setNow(time: string): void {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) });
  onTestFinished(() => void vi.useRealTimers());
}

describe.each(dialects)('on %s', (dialect) => {
  /** A table with one column `v`, whose rows have the ids 0, 1, 2 and so on. */
  async function column(
    type: string,
    values: unknown[],
    extras: { field?: FieldOptions; storedTimezone?: string; session?: string } = {},
  ) {
    const db = (await freshDatabase(dialect)).connect<AnyTables>({ poolSize: 1 });
    await createTable(db, dialect, `t (id integer primary key, v ${type})`);
    if (extras.session) await sql.raw(extras.session).execute(db);
    await db
      .insertInto('t')
      .values(values.map((v, id) => ({ id, v })))
      .execute();
    const collections = { t: { fields: { v: extras.field ?? {} } } };
    const tools = await bootTools({
      dataSources: { app: { db, dialect, collections, storedTimezone: extras.storedTimezone } },
    });
    tools.grants.push(grant('t'));
    const query = async (args: object, zone?: string) =>
      (await tools.ask('dataSourceQuery', { collection: 't', ...args }, zone)).rows;
    const aggregate = async (args: object, zone?: string) =>
      (await tools.ask('dataQuery', { collection: 't', ...args }, zone)).rows;
    return {
      all: async (zone?: string) => (await query({}, zone)).map(({ v }) => v),
      ids: async (op: string, value?: unknown, zone?: string) =>
        (await query({ filter: { field: 'v', op, value } }, zone)).map(({ id }) => id),
      first: async (limit: number, direction: string) =>
        (await query({ sort: [{ field: 'v', direction }], limit })).map(({ id }) => id),
      total: async (fn: string) => (await aggregate({ aggregates: [{ fn, field: 'v', as: 'it' }] }))[0]!.it,
      per: async (by?: string, zone?: string) =>
        Object.fromEntries(
          (await aggregate({ groupBy: [{ field: 'v', by }], aggregates: [{ fn: 'count' }] }, zone)).map(
            ({ v, count }) => [v, count],
          ),
        ),
    };
  }

  const times = (...instants: string[]) =>
    column(
      INSTANT[dialect],
      instants.map((time) => storedTime(dialect, time)),
    );

  it('takes %, _, quotes and backslashes in a value as plain text', async () => {
    const v = await column('text', [
      '100%',
      '1000',
      'a_b',
      'axb',
      "o'neil",
      'c:\\x',
      '"; drop table t; --',
      'Émile?',
    ]);
    expect(await v.ids('contains', '0%')).toEqual([0]);
    expect(await v.ids('startsWith', 'a_')).toEqual([2]);
    expect(await v.ids('eq', "o'neil")).toEqual([4]);
    expect(await v.ids('eq', "' or ''='")).toEqual([]);
    expect(await v.ids('endsWith', '\\x')).toEqual([5]);
    expect(await v.ids('in', ['"; drop table t; --'])).toEqual([6]);
    expect(await v.ids('contains', 'éMILE?')).toEqual([7]);
    expect(await v.ids('contains', 'emile')).toEqual([]);
  });

  it('counts NULL as not equal, and an empty list as holding nothing', async () => {
    const v = await column('integer', [1, 2, null]);
    expect(await v.ids('ne', 1)).toEqual([1, 2]);
    expect(await v.ids('notIn', [1, 2])).toEqual([2]);
    expect(await v.ids('in', [])).toEqual([]);
    expect(await v.ids('notIn', [])).toEqual([0, 1, 2]);
  });

  it('compares an integer with a fraction, and with a number that the column cannot hold', async () => {
    const v = await column('integer', [1, 2]);
    expect(await v.ids('gt', 1.5)).toEqual([1]);
    expect(await v.ids('eq', 1.5)).toEqual([]);
    expect(await v.ids('lt', '99999999999999999999999')).toEqual([0, 1]);
  });

  it('keeps every digit of an integer above 2^53, and of a sum above 2^63', async () => {
    const v = await column('bigint', [2n ** 53n, 2n ** 53n + 1n, 2n ** 63n - 1n]);
    expect(await v.all()).toEqual(['9007199254740992', '9007199254740993', '9223372036854775807']);
    expect(await v.ids('eq', '9007199254740993')).toEqual([1]);
    expect(await v.total('sum')).toBe(String(2n ** 54n + 2n ** 63n));
  });

  it.each(['decimal(12, 2)', 'decimal(20, 2)'])('sums and averages %s exactly', async (type) => {
    const v = await column(type, ['0.10', '0.20', '9999999999.99', '-0.09', '0.10', '0.10', null]);
    expect(await v.all()).toEqual(['0.10', '0.20', '9999999999.99', '-0.09', '0.10', '0.10', null]);
    expect(await v.total('sum')).toBe('10000000000.40');
    expect(await v.total('avg')).toBe('1666666666.73333333');
    expect(await v.ids('eq', 0.1)).toEqual([0, 4, 5]);
  });

  it('keeps a decimal that no float can hold', async () => {
    const values = ['123456789012345678.000000000001', '-0.500000000002', '7.000000000000'];
    const v = await (dialect === 'sqlite'
      ? column('text', values, { field: { type: 'decimal' } })
      : column('decimal(30, 12)', values));
    expect((await v.all())[0]).toBe(values[0]);
    expect(await v.total('sum')).toBe('123456789012345684.499999999999');
  });

  it('sums decimals that have no declared scale', async () => {
    const v = await column(dialect === 'mysql' ? 'decimal(20, 7)' : 'numeric', [
      '0.1',
      '0.2',
      '0.0000001',
      '-9.95',
      '12345678.1',
      '3',
    ]);
    expect(await v.total('sum')).toBe('12345671.4500001');
  });

  it('reads floats and booleans as JSON numbers and booleans', async () => {
    const floats = await column('double precision', [0.1, -2.5e-9, 4]);
    expect(await floats.all()).toEqual([0.1, -2.5e-9, 4]);
    expect(await floats.ids('eq', 0.1)).toEqual([0]);
    expect(await floats.total('avg')).toBeCloseTo(4.1 / 3);
    const flags = await column('integer', [0, 1], { field: { type: 'boolean' } });
    expect(await flags.all()).toEqual([false, true]);
    expect(await flags.ids('eq', true)).toEqual([1]);
  });

  it('takes "yesterday" as 23 hours when the clocks went forward', async () => {
    setNow('2024-03-11T04:30:00Z');
    const v = await times(
      '2024-03-10T04:59:59.999Z',
      '2024-03-10T05:00:00Z',
      '2024-03-11T03:59:59.999Z',
      '2024-03-11T04:00:00Z',
    );
    expect(await v.ids('eq', 'yesterday', 'America/New_York')).toEqual([1, 2]);
    expect(await v.ids('eq', 'today', 'America/New_York')).toEqual([3]);
    expect(await v.all('America/New_York')).toEqual([
      '2024-03-09T23:59:59.999-05:00',
      '2024-03-10T00:00:00-05:00',
      '2024-03-10T23:59:59.999-04:00',
      '2024-03-11T00:00:00-04:00',
    ]);
    expect(await v.ids('gte', '2024-03-10T23:00', 'America/New_York')).toEqual([2, 3]);
  });

  it('takes "yesterday" as 25 hours when the clocks went back', async () => {
    setNow('2024-10-28T12:00:00Z');
    const v = await times(
      '2024-10-26T21:59:59Z',
      '2024-10-26T22:00:00Z',
      '2024-10-27T22:59:59Z',
      '2024-10-27T23:00:00Z',
    );
    expect(await v.ids('eq', 'yesterday', 'Europe/Berlin')).toEqual([1, 2]);
    expect(await v.per('day', 'Europe/Berlin')).toEqual({
      '2024-10-26': 1,
      '2024-10-27': 2,
      '2024-10-28': 1,
    });
    expect(await v.per('week', 'CET')).toEqual({ '2024-10-21': 3, '2024-10-28': 1 });
  });

  it('reads relative periods from the last day of a long month', async () => {
    setNow('2024-03-31T12:00:00Z');
    const v = await column('date', [
      '2023-12-31',
      '2024-02-29',
      '2024-03-24',
      '2024-03-25',
      '2024-04-01',
      '9999-12-31',
    ]);
    expect(await v.ids('eq', 'last month')).toEqual([1]);
    expect(await v.ids('eq', 'this week')).toEqual([3]);
    expect(await v.ids('eq', 'last 8 days')).toEqual([2, 3]);
    expect(await v.ids('eq', 'last quarter')).toEqual([0]);
    expect(await v.ids('eq', 'today', 'Pacific/Kiritimati')).toEqual([4]);
    expect(await v.ids('gt', 'this year')).toEqual([5]);
    expect(await v.ids('eq', '9999-12-31')).toEqual([5]);
  });

  const instants = ['1969-12-31T22:59:59Z', '2024-03-31T21:59:59Z', '2024-03-31T22:00:00Z'].map(Date.parse);
  const wallClock = dialect === 'postgres' ? 'timestamp' : 'datetime';
  const storages: [string, Parameters<typeof column>][] = [
    ['seconds', ['bigint', instants.map((ms) => ms / 1000), { field: { storedAs: 'unixSeconds' } }]],
    ['milliseconds', ['bigint', instants, { field: { storedAs: 'unixMilliseconds' } }]],
    dialect === 'sqlite'
      ? [
          'ISO text',
          ['text', instants.map((ms) => new Date(ms).toISOString()), { field: { storedAs: 'iso' } }],
        ]
      : [
          'New York time',
          [
            wallClock,
            ['1969-12-31 17:59:59', '2024-03-31 17:59:59', '2024-03-31 18:00:00'],
            { storedTimezone: 'America/New_York' },
          ],
        ],
    [
      'UTC text',
      [
        wallClock,
        ['1969-12-31 22:59:59', '2024-03-31 21:59:59', '2024-03-31 22:00:00'],
        dialect === 'sqlite' ? { field: { storedAs: 'sql' } } : {},
      ],
    ],
  ];

  it.each(storages)('gives the same answers for times stored as %s', async (_name, storage) => {
    const v = await column(...storage);
    expect(await v.all('Europe/Berlin')).toEqual([
      '1969-12-31T23:59:59+01:00',
      '2024-03-31T23:59:59+02:00',
      '2024-04-01T00:00:00+02:00',
    ]);
    expect(await v.ids('eq', '2024-03', 'Europe/Berlin')).toEqual([1]);
    expect(await v.ids('eq', '2024-03-31T22:00:00Z')).toEqual([2]);
    expect(await v.per('month', 'Europe/Berlin')).toEqual({ '1969-12': 1, '2024-03': 1, '2024-04': 1 });
    expect(await v.total('max')).toBe('2024-03-31T22:00:00Z');
  });

  it.runIf(dialect === 'sqlite')(
    'pages times in mixed formats by their instant, not their text',
    async () => {
      const v = await column('datetime', [
        '2024-01-01T08:00:00Z',
        '2024-01-01 09:00:00',
        '2024-01-01T23:00:00+13:00',
        '2024-01-01 11:00:00',
        '2024-01-01T01:00:00-11:00',
        null,
      ]);
      for (const limit of [1, 2, 3, 4, 5, 6]) {
        expect(await v.first(limit, 'asc')).toEqual([0, 1, 2, 3, 4, 5].slice(0, limit));
        expect(await v.first(limit, 'desc')).toEqual([4, 3, 2, 1, 0, 5].slice(0, limit));
      }
    },
  );

  it.runIf(dialect !== 'sqlite')("keeps microseconds, whatever the session's time zone", async () => {
    const v = await column(
      dialect === 'mysql' ? 'timestamp(6) null' : 'timestamptz',
      ['2024-01-02 08:00:00.000001'],
      {
        session:
          dialect === 'mysql'
            ? "set time_zone = '+09:00'"
            : "set time zone 'Asia/Tokyo'; set datestyle = 'German'",
      },
    );
    expect(await v.all()).toEqual(['2024-01-01T23:00:00.000001Z']);
    expect(await v.ids('eq', '2024-01-01T23:00:00.000001Z')).toEqual([0]);
    expect(await v.per('day', 'UTC')).toEqual({ '2024-01-01': 1 });
  });

  it.runIf(dialect === 'mysql').each(['latin1', 'utf8mb3', 'utf8mb4'])(
    'compares a %s column with any text, whether it can hold it or not',
    async (charset) => {
      const v = await column(`varchar(9) character set ${charset}, index (v)`, ['é', 'É', '?', 'z']);
      expect(await v.ids('eq', '张😀')).toEqual([]);
      expect(await v.ids('in', ['é', 'z', '张'])).toEqual([0, 3]);
      expect(await v.ids('ne', '😀')).toEqual([0, 1, 2, 3]);
      expect(await v.ids('lt', '😀')).toEqual([0, 1, 2, 3]);
      expect(await v.ids('gt', 'É')).toEqual([0]);
    },
  );

  it('makes one group of a date, also where some rows were given a time of day', async () => {
    const v = await column('date', ['2025-03-30', '2025-03-30 00:00:00', '2025-03-31']);
    expect(await v.per()).toEqual({ '2025-03-30': 2, '2025-03-31': 1 });
  });

  it('finds a single-precision float by the value that it is shown with', async () => {
    const v = await column(dialect === 'mysql' ? 'float' : 'real', [1.1, 4.7]);
    expect(await v.all()).toEqual([1.1, 4.7]);
    expect([await v.ids('eq', 1.1), await v.ids('gt', 1.1), await v.ids('gte', 4.7)]).toEqual([
      [0],
      [1],
      [1],
    ]);
  });

  it.runIf(dialect !== 'postgres')('does not take a 2 in a boolean column for true', async () => {
    expect(await (await column('boolean', [0, 1, 2])).all()).toEqual([false, true, '2']);
    const declared = await column('boolean', [0, 1, 2], { field: { type: 'integer' } });
    expect([await declared.all(), await declared.ids('eq', 2)]).toEqual([[0, 1, 2], [2]]);
  });

  it.runIf(dialect === 'sqlite')('does not pass off a time that SQLite cannot read as NULL', async () => {
    const odd = '2025-03-30 10:00:00 +0000 UTC';
    await expect(column('datetime', ['', odd])).rejects.toThrow('"v" holds dates that are not in ISO 8601');
    await expect(column('date', ['30.03.2025'])).rejects.toThrow('ISO 8601');
    const v = await column('datetime', ['', '2025-03-30 09:00', odd]);
    expect(await v.all()).toEqual(['', '2025-03-30T09:00:00Z', odd]);
  });

  it.runIf(dialect === 'postgres')('reads a domain over a domain as the type beneath both', async () => {
    const db = (await freshDatabase(dialect)).connect();
    await sql`create domain amount as numeric(9, 2); create domain price as amount;
      create table t (v price); insert into t values (9), (10)`.execute(db);
    const tools = await bootTools({ dataSources: { app: { db, dialect, collections: ['t'] } } });
    tools.grants.push(grant('t'));
    const { rows } = await tools.ask('dataQuery', {
      collection: 't',
      aggregates: [{ fn: 'max', field: 'v' }],
    });
    expect(rows).toEqual([{ max_v: '10.00' }]);
  });

  it('reads UUIDs and JSON, and leaves binary data out', async () => {
    const id = '0b9e5a3c-1d2f-4e6a-8b7c-9d0e1f2a3b4c';
    expect(await (await column('uuid', [id])).ids('eq', id)).toEqual([0]);
    const json = await column('json', ['{"a_b": 1}']);
    expect(await json.all()).toEqual(['{"a_b": 1}']);
    expect(await json.ids('contains', 'a_b')).toEqual([0]);
    expect(await (await column(dialect === 'postgres' ? 'bytea' : 'blob', [Buffer.from('x')])).all()).toEqual(
      [undefined],
    );
  });
});
