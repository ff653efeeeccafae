import { kyselyPersistence, surviveDisconnects } from '@deputykit/persistence-kysely';
import { persistenceConformance } from '@deputykit/testing/conformance';
import Sqlite from 'better-sqlite3';
import {
  CamelCasePlugin,
  Kysely,
  MysqlDialect,
  ParseJSONResultsPlugin,
  PostgresDialect,
  SqliteDialect,
  type Dialect,
} from 'kysely';
import { createPool } from 'mysql2';
import pg from 'pg';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createDatabase } from '../support/connect.js';
import { dialects, freshDatabase, type TestDatabase } from '../support/databases.js';

const cases = persistenceConformance().map(({ name, run }) => [name, run] as const);

/** A driver set up as unlike the defaults as hosts are known to: other number types, time zone and isolation. */
function unusualDriver({ dialect, url }: TestDatabase): Dialect {
  if (dialect === 'sqlite') {
    return new SqliteDialect({ database: new Sqlite(url, { timeout: 0 }).defaultSafeIntegers() });
  }
  if (dialect === 'postgres') {
    const types = new pg.TypeOverrides();
    types.setTypeParser(pg.types.builtins.INT8, BigInt);
    types.setTypeParser(pg.types.builtins.NUMERIC, Number);
    const options = '-c timezone=Pacific/Kiritimati -c default_transaction_isolation=serializable';
    return new PostgresDialect({
      pool: surviveDisconnects(new pg.Pool({ connectionString: url, types, options })),
    });
  }
  const pool = createPool({
    uri: url,
    supportBigNumbers: true,
    bigNumberStrings: true,
    decimalNumbers: true,
  });
  pool.on('connection', (connection) =>
    connection.query(`set time_zone = '-11:00', sql_mode = 'ONLY_FULL_GROUP_BY'`),
  );
  return new MysqlDialect({ pool });
}

describe.each(dialects)('kyselyPersistence on %s', (dialect) => {
  it.each(cases)('%s', async (_name, run) => {
    const database = await freshDatabase(dialect);
    await expect(run(database.persistence)).resolves.toBeUndefined();
  });

  describe("with a host's plugins, schema, prefix and driver settings", () => {
    it.each(cases)('%s', async (_name, run) => {
      const database = await freshDatabase(dialect);
      let schema: string | undefined;
      if (dialect === 'postgres')
        await database
          .connect()
          .schema.createSchema((schema = 'our? agents'))
          .execute();
      if (dialect === 'mysql') {
        const second = await createDatabase(dialect);
        onTestFinished(second.drop);
        schema = new URL(second.url).pathname.slice(1);
      }
      const open = () => {
        const plugins = [new ParseJSONResultsPlugin(), new CamelCasePlugin()];
        const db = new Kysely({ dialect: unusualDriver(database), plugins });
        onTestFinished(() => db.destroy());
        return kyselyPersistence(schema ? db.withSchema(schema) : db, { dialect, tablePrefix: 'ai_' });
      };
      await expect(run(open)).resolves.toBeUndefined();
    });
  });
});

describe('the conformance suite', () => {
  it('fails a store that lets a stale holder write', async () => {
    const database = await freshDatabase('sqlite');
    const { run } = persistenceConformance().find(({ name }) => name.includes('was taken cannot write'))!;
    const open = () => {
      const store = database.persistence();
      const commit: typeof store.commit = async ({ sessionId }, writes) =>
        store.commit((await store.getConversation(sessionId))!, writes);
      return { ...store, commit };
    };
    await expect(run(open)).rejects.toMatchObject({ code: 'ERR_ASSERTION' });
  });
});
