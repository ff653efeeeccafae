// Writes tests/storage/fixtures/format-<version>.<dialect>.sql: a store with a finished turn, a branch and a paused
// run, made with a scripted model. Run it once for each new format. It never overwrites a fixture.
import { mkdir, writeFile } from 'node:fs/promises';
import { FORMAT_VERSION, type DialectName } from '@deputykit/persistence-kysely';
import { startModelServer } from '@deputykit/testing';
import { sql, type Kysely, type LogEvent } from 'kysely';
import {
  approve,
  createRefundsTable,
  followOrders,
  say,
  startShop,
  type ShopTables,
} from '../tests/storage/shop.js';
import { createDatabase, type TestDatabase } from '../tests/support/connect.js';
import { startMariaDb, startPostgres } from '../tests/support/servers.js';

const folder = new URL('../tests/storage/fixtures/', import.meta.url);
await mkdir(folder, { recursive: true });
await writeFixture('sqlite');
for (const [dialect, start] of [
  ['postgres', startPostgres],
  ['mysql', startMariaDb],
] as const) {
  const server = await start();
  await writeFixture(dialect, server.url).finally(() => server.stop());
}

async function writeFixture(dialect: DialectName, serverUrl?: string): Promise<void> {
  const database = await createDatabase(dialect, serverUrl);
  try {
    const schema: string[] = [];
    await fill(
      database,
      ({ query }) => void (/^(create|alter|drop) /.test(query.sql) && schema.push(query.sql.trim())),
    );
    const statements = [...schema, ...(await dumpRows(database.connect()))];
    const file = new URL(`format-${FORMAT_VERSION}.${dialect}.sql`, folder);
    await writeFile(file, statements.map((statement) => `${statement};\n`).join(''), { flag: 'wx' });
  } finally {
    await database.drop();
  }
}

async function fill(database: TestDatabase, log: (event: LogEvent) => void): Promise<void> {
  const business = database.connect<ShopTables>({ log });
  await createRefundsTable(business);
  const model = await startModelServer(followOrders);
  // One result is long enough to be stored in chunks.
  const lookup = (item: string) => `Order ${item}`.padEnd(item === 'long' ? 132_000 : 0, '.');
  const shop = await startShop({
    persistence: database.persistence({ log }),
    business,
    llmService: model.llmService,
    lookup,
  });

  const finished = await shop.newAgent('finished');
  await finished.resumeInvoke(approve(await finished.invoke(say('lookup long, refund 1'))));

  const branched = await shop.newAgent('branched');
  await branched.invoke(say('lookup 2'));
  const [question] = await shop.messages(branched.sessionId);
  await branched.forkInvoke({ messageId: question!.messageId, ...say('lookup 3') });

  await (await shop.newAgent('paused')).invoke(say('lookup 4, refund 4'));
  await shop.shutdown();
  await model.close();
}

async function dumpRows(db: Kysely<unknown>): Promise<string[]> {
  const statements: string[] = [];
  for (const { name } of await db.introspection.getTables()) {
    const { rows } = await sql<object>`select * from ${sql.id(name)}`.execute(db);
    for (const row of rows) {
      const columns = sql.raw(Object.keys(row).join(', '));
      const values = Object.values(row).map((value) =>
        sql.lit(Buffer.isBuffer(value) ? String(value) : value),
      );
      statements.push(
        sql`insert into ${sql.id(name)} (${columns}) values (${sql.join(values)})`.compile(db).sql,
      );
    }
  }
  return statements;
}
