// Times the data tools against the SQL that a person would write for the same answer, on 1,000,000 rows.
// Usage: tsx scripts/bench-data-tools.ts [sqlite] [postgres] [mysql]
// A server whose URL is not in the environment is started for the run.
import assert from 'node:assert/strict';
import type { SqlDialect } from '@deputykit/authz-bridge/kysely';
import { sql, type Kysely } from 'kysely';
import { bootTools, createTable, grant, INSTANT, storedTime } from '../tests/data-tools/harness.js';
import { createDatabase, urlVariables } from '../tests/support/connect.js';
import { startMariaDb, startPostgres } from '../tests/support/servers.js';

const ROWS = 1_000_000;
const ZONE = 'Europe/Berlin';

interface Case {
  readonly name: string;
  readonly tool: string;
  readonly args: object;
  readonly byHand: string;
}

/** Four teams of equal size, five statuses, and one order a minute from 2023 on. */
async function fill(db: Kysely<unknown>, dialect: SqlDialect): Promise<void> {
  const run = (statement: string) => sql.raw(statement).execute(db);
  const createdAt = {
    sqlite: "strftime('%Y-%m-%dT%H:%M:%fZ', 1672531200 + i * 60, 'unixepoch')",
    postgres: 'to_timestamp(1672531200 + i * 60)',
    mysql: "timestamp '2023-01-01 00:00:00' + interval i minute",
  }[dialect];
  await createTable(db, dialect, 'n (i integer)');
  await run(`insert into n values ${Array.from({ length: 1000 }, (_, i) => `(${i})`).join(', ')}`);
  await createTable(
    db,
    dialect,
    `orders (id integer primary key, team varchar(9) not null, status varchar(9) not null,
      amount decimal(12, 2) not null, created_at ${INSTANT[dialect]} not null)`,
  );
  await run(`insert into orders
    select i, case i % 4 when 0 then 'north' when 1 then 'south' when 2 then 'east' else 'west' end,
      case i % 5 when 0 then 'new' when 1 then 'paid' when 2 then 'sent' when 3 then 'closed' else 'refunded' end,
      (i * 37 % 100003) / 100.0, ${createdAt}
    from (select a.i * 1000 + b.i as i from n a, n b) numbers order by i`);
  await run('create index orders_created_at on orders (created_at)');
  await run({ sqlite: 'analyze', postgres: 'vacuum analyze', mysql: 'analyze table orders' }[dialect]);
}

function cases(dialect: SqlDialect): Case[] {
  const paid = { field: 'status', op: 'eq', value: 'paid' };
  const june = { field: 'created_at', op: 'eq', value: '2024-06' };
  const [from, to] = ['2024-05-31T22:00Z', '2024-06-30T22:00Z'].map((time) => storedTime(dialect, time));
  const inJune = `created_at >= '${from}' and created_at < '${to}'`;
  const mine = "from orders where team = 'north'";
  const aggregates = [{ fn: 'sum', field: 'amount' }];
  const week = {
    sqlite: "date(created_at, '+2 hours', '-6 days', 'weekday 1')",
    postgres: `date_trunc('week', created_at at time zone '${ZONE}')`,
    mysql: 'yearweek(created_at + interval 2 hour, 3)',
  }[dialect];
  return [
    {
      name: 'filtered page',
      tool: 'dataSourceQuery',
      args: { filter: { and: [paid, { field: 'amount', op: 'gt', value: 500 }] } },
      byHand: `select * ${mine} and status = 'paid' and amount > 500 order by id limit 50`,
    },
    {
      name: 'page of one month, newest first',
      tool: 'dataSourceQuery',
      args: { filter: june, sort: [{ field: 'created_at', direction: 'desc' }] },
      byHand: `select * ${mine} and ${inJune} order by created_at desc, id desc limit 50`,
    },
    {
      name: 'count',
      tool: 'dataSourceCounting',
      args: { filter: paid },
      byHand: `select count(*) as count ${mine} and status = 'paid'`,
    },
    {
      name: 'count of a text search',
      tool: 'dataSourceCounting',
      args: { filter: { field: 'status', op: 'contains', value: 'fund' } },
      byHand: `select count(*) as count ${mine} and status ${dialect === 'postgres' ? 'ilike' : 'like'} '%fund%'`,
    },
    {
      name: 'sum by status',
      tool: 'dataQuery',
      args: { groupBy: [{ field: 'status' }], aggregates },
      byHand: `select status, sum(amount) as total ${mine} group by status order by status`,
    },
    {
      name: 'sum by week of one month',
      tool: 'dataQuery',
      args: { filter: june, groupBy: [{ field: 'created_at', by: 'week' }], aggregates },
      byHand: `select ${week}, sum(amount) as total ${mine} and ${inJune} group by 1 order by 1`,
    },
  ];
}

/** The numbers that both sides must agree on, in cents. */
function figures(rows: readonly Record<string, unknown>[]): number[] {
  return rows.map((row) => Math.round(100 * Number(row.id ?? row.count ?? row.total ?? row.sum_amount)));
}

/** Runs the sides in turn, swapping which goes first, so that a busy machine slows both alike. */
async function medians(sides: readonly (() => Promise<unknown>)[]): Promise<number[]> {
  const times = sides.map((): number[] => []);
  const deadline = performance.now() + 3000;
  for (let round = 0; round < 15 || (round < 501 && performance.now() < deadline); round++) {
    for (const side of round % 2 ? [0, 1] : [1, 0]) {
      const start = performance.now();
      await sides[side]!();
      times[side]!.push(performance.now() - start);
    }
  }
  return times.map((list) => list.sort((a, b) => a - b)[list.length >> 1]!);
}

async function measure(db: Kysely<unknown>, dialect: SqlDialect): Promise<void> {
  await fill(db, dialect);
  // On SQLite, "declared" is the same table with the format of its times made known.
  const declared = { table: 'orders', fields: { created_at: { storedAs: 'iso' } } } as const;
  const collections = { orders: {}, ...(dialect === 'sqlite' && { declared }) };
  const tools = await bootTools({ dataSources: { app: { db, dialect, collections } } });
  tools.grants.push(grant('*', { rows: { field: 'team', op: 'eq', value: 'north' } }));

  for (const { name, tool, args, byHand } of cases(dialect)) {
    for (const collection of byHand.includes('created_at') ? Object.keys(collections) : ['orders']) {
      const viaTool = () => tools.ask(tool, { collection, ...args }, ZONE);
      const viaSql = () => sql.raw<Record<string, unknown>>(byHand).execute(db);
      const answer = await viaTool();
      assert.deepEqual(figures(answer.rows ?? [answer]), figures((await viaSql()).rows));
      const [toolMs, sqlMs] = (await medians([viaTool, viaSql])) as [number, number];
      const label = collection === 'orders' ? name : `${name} (storedAs)`;
      const verdict = toolMs <= 1.2 * sqlMs + 1 ? 'yes' : 'no';
      console.log(`| ${dialect} | ${label} | ${toolMs.toFixed(2)} | ${sqlMs.toFixed(2)} | ${verdict} |`);
    }
  }
}

const starters = { postgres: startPostgres, mysql: startMariaDb };
const asked = process.argv.slice(2);
console.log(`Medians on ${ROWS.toLocaleString('en')} rows, of which the user may read a quarter.\n`);
console.log('| database | query | tool (ms) | SQL (ms) | within 1.2 × SQL + 1 ms |\n|---|---|---|---|---|');
for (const dialect of ['sqlite', 'postgres', 'mysql'] as const) {
  if (asked.length > 0 && !asked.includes(dialect)) continue;
  const server =
    dialect === 'sqlite' || process.env[urlVariables[dialect]] ? undefined : await starters[dialect]();
  try {
    const database = await createDatabase(dialect, server?.url);
    await measure(database.connect(), dialect).finally(() => database.drop());
  } finally {
    await server?.stop();
  }
}
