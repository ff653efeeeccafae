import { sql, type Kysely } from 'kysely';

/** `mysql` also stands for MariaDB. */
export type DialectName = 'sqlite' | 'postgres' | 'mysql';

/** Every difference between the databases. The rest of the package writes SQL that all three share. */
export interface Dialect {
  /** A column of up to 191 characters that compares exactly and sorts by code point. */
  readonly name: string;
  readonly text: string;
  /** The database's clock in milliseconds since the epoch, whatever the session's time zone. */
  readonly now: string;
  /** Follows `create table`. A `narrow` table has only short rows. */
  tableOptions(narrow: boolean): string;
  /** Indexes are declared with their table, which is then created whole or not at all. They cannot be partial. */
  readonly inlineIndexes: boolean;
  /** Make migrations take turns. `lock` comes first in the transaction and `unlock` last. */
  readonly migration: { readonly lock?: string; readonly unlock?: string };
  /** An update can return the rows that it changed. */
  readonly returning: boolean;
  /** One statement can write to several tables, in `with` clauses. */
  readonly writableWith: boolean;
  /** Follows a table in `from`. MariaDB would otherwise read an index from its end to reach a late page. */
  preferIndex(index: string): string;
  /** Follows an insert, and is followed by the assignments for a row that has the same key. */
  onDuplicate(key: readonly string[]): string;
  /** In those assignments, the value that the insert brought. */
  incoming(column: string): string;
  /** Changes an insert so that a row with the same key is kept, and not counted as affected. */
  keep(insert: string): string;
  /** Rewrites `?` for the driver. */
  placeholders(text: string): string;
}

const standard = {
  text: 'text',
  inlineIndexes: false,
  returning: true,
  writableWith: false,
  preferIndex: () => '',
  onDuplicate: (key) => `on conflict (${key.join(', ')}) do update set`,
  incoming: (column) => `excluded.${column}`,
  keep: (insert) => `${insert} on conflict do nothing`,
  placeholders: (text) => text,
} satisfies Partial<Dialect>;

export const dialects: Readonly<Record<DialectName, Dialect>> = {
  sqlite: {
    ...standard,
    name: 'text',
    now: `cast(round((julianday('now') - 2440587.5) * 86400000) as integer)`,
    tableOptions: (narrow) => (narrow ? 'without rowid' : ''),
    // There is one writer at a time, and the loser starts over.
    migration: {},
  },
  postgres: {
    ...standard,
    name: 'text collate "C"',
    now: 'cast(extract(epoch from clock_timestamp()) * 1000 as bigint)',
    tableOptions: () => '',
    writableWith: true,
    migration: {
      lock: `set transaction isolation level read committed; select pg_advisory_xact_lock(hashtext('deputy'))`,
    },
    placeholders(text) {
      let count = 0;
      return text.replace(/"[^"]*"|\?/g, (match) => (match === '?' ? `$${++count}` : match));
    },
  },
  mysql: {
    // The collations that count case and trailing spaces have different names in MySQL and MariaDB.
    name: 'varbinary(764)',
    text: 'mediumtext',
    now: `(timestampdiff(microsecond, '1970-01-01', utc_timestamp(3)) div 1000)`,
    tableOptions: () => 'engine = InnoDB row_format = dynamic character set utf8mb4',
    inlineIndexes: true,
    migration: { lock: `do get_lock('deputy', 3600)`, unlock: `do release_lock('deputy')` },
    returning: false,
    writableWith: false,
    preferIndex: (index) => `force index (${index})`,
    onDuplicate: () => 'on duplicate key update',
    incoming: (column) => `values(${column})`,
    keep: (insert) => insert.replace('insert', 'insert ignore'),
    placeholders: (text) => text,
  },
};

/** Tells by the SQL that the instance writes, so third-party drivers for these databases are recognized too. */
export function dialectOf<DB>(db: Kysely<DB>): DialectName | undefined {
  const known: Record<string, DialectName> = { '"a" ?': 'sqlite', '"a" $1': 'postgres', '`a` ?': 'mysql' };
  return known[sql`${sql.id('a')} ${1}`.compile(db.withoutPlugins()).sql];
}

/** Whether the database undid the work because of another writer, so that doing it again is safe. */
export function isContention(error: unknown): boolean {
  const code = String((error as { code?: unknown } | null)?.code);
  return /^(SQLITE_BUSY.*|40001|40P01|ER_LOCK_DEADLOCK|ER_CHECKREAD)$/.test(code);
}
