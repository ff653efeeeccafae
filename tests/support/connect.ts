import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ConversationPersistence } from '@deputykit/agent-core';
import { kyselyPersistence, surviveDisconnects, type DialectName } from '@deputykit/persistence-kysely';
import { openSqlite } from '@deputykit/persistence-kysely/sqlite';
import { Kysely, MysqlDialect, PostgresDialect, sql, type KyselyConfig } from 'kysely';
import { createPool } from 'mysql2';
import pg from 'pg';

// Nothing here needs the test runner, so child processes and scripts can use it too.

export interface ConnectOptions extends Pick<KyselyConfig, 'plugins' | 'log'> {
  readonly poolSize?: number;
}

export interface TestDatabase {
  readonly dialect: DialectName;
  /** A server's URL or a SQLite path. Any process may pass it to `connect`. */
  readonly url: string;
  /** A new pool each time, as another process would have. `drop` closes it. */
  connect<DB = unknown>(options?: ConnectOptions): Kysely<DB>;
  /** On a new pool, and not yet migrated. */
  persistence(options?: ConnectOptions): ConversationPersistence;
  drop(): Promise<void>;
}

/** The variable that holds each server's URL. Its account must be allowed to create databases. */
export const urlVariables = { postgres: 'DEPUTY_POSTGRES_URL', mysql: 'DEPUTY_MYSQL_URL' } as const;

export function dialectOf(url: string): DialectName {
  if (/^postgres(ql)?:/.test(url)) return 'postgres';
  return /^(mysql|mariadb):/.test(url) ? 'mysql' : 'sqlite';
}

export function connect<DB = unknown>(
  url: string,
  { poolSize = 5, ...config }: ConnectOptions = {},
): Kysely<DB> {
  switch (dialectOf(url)) {
    case 'sqlite':
      return openSqlite(url, config);
    case 'postgres': {
      const pool = surviveDisconnects(new pg.Pool({ connectionString: url, max: poolSize }));
      return new Kysely({ ...config, dialect: new PostgresDialect({ pool }) });
    }
    case 'mysql': {
      const pool = createPool({ uri: url, connectionLimit: poolSize });
      return new Kysely({ ...config, dialect: new MysqlDialect({ pool }) });
    }
  }
}

/** A new, empty database: on `serverUrl`, or else on the server that the environment names. */
export async function createDatabase(dialect: DialectName, serverUrl?: string): Promise<TestDatabase> {
  const { url, remove } =
    dialect === 'sqlite' ? await createFile() : await createOnServer(dialect, serverUrl);
  const pools: { destroy(): Promise<void> }[] = [];
  function open<DB>(options?: ConnectOptions): Kysely<DB> {
    const db = connect<DB>(url, options);
    pools.push(db);
    return db;
  }
  return {
    dialect,
    url,
    connect: open,
    persistence: (options) => kyselyPersistence(open(options), { dialect }),
    async drop() {
      await Promise.all(pools.map((db) => db.destroy()));
      await remove();
    },
  };
}

async function createFile() {
  const folder = await mkdtemp(join(tmpdir(), 'deputy-sqlite-'));
  return { url: join(folder, 'test.db'), remove: () => rm(folder, { recursive: true, force: true }) };
}

async function createOnServer(dialect: 'postgres' | 'mysql', serverUrl = process.env[urlVariables[dialect]]) {
  if (!serverUrl) throw new Error(`Set ${urlVariables[dialect]}, or run the tests with "pnpm test:db".`);
  const administer = async (statement: string) => {
    const db = connect(serverUrl);
    await sql
      .raw(statement)
      .execute(db)
      .finally(() => db.destroy());
  };
  const name = `deputy_test_${randomBytes(8).toString('hex')}`;
  await administer(`create database ${name}`);
  return {
    url: Object.assign(new URL(serverUrl), { pathname: `/${name}` }).href,
    remove: () => administer(`drop database ${name} ${dialect === 'postgres' ? 'with (force)' : ''}`),
  };
}
