import { sql } from 'kysely';
import type { Field } from '../catalogue/catalogue.js';
import { asInt64 } from '../values/decimal.js';
import { toStored, type Instant } from '../values/instant.js';
import { classify, digitsOf, quoteWith, unixSeconds, type Dialect } from './dialect.js';

const quote = quoteWith('"');

interface ColumnRow {
  name: string;
  type: string;
  declaration: string;
  required: boolean;
  pk: boolean;
  comment: string | null;
}

export const postgres: Dialect = {
  name: 'postgres',
  zonelessType: 'timestamp',

  async readColumns(db, { schema, name }) {
    const table = schema === undefined ? quote(name) : `${quote(schema)}.${quote(name)}`;
    // A domain counts as the type it is made from, through any other domains.
    const { rows } = await sql<ColumnRow>`
      select a.attname as name, base.typname as type, a.attnotnull as required,
        format_type(base.oid, base.modifier) as declaration,
        coalesce(a.attnum = any(i.indkey), false) as pk, col_description(a.attrelid, a.attnum) as comment
      from pg_attribute a
      cross join lateral (
        with recursive chain (id, modifier) as (
          select a.atttypid, a.atttypmod
          union all
          select typbasetype, greatest(modifier, typtypmod) from chain join pg_type on oid = id and typtype = 'd'
        )
        select oid, typname, modifier from chain join pg_type on oid = id and typtype <> 'd'
      ) base
      left join pg_index i on i.indrelid = a.attrelid and i.indisprimary
      where a.attrelid = to_regclass(${table}) and a.attnum > 0 and not a.attisdropped
      order by a.attnum`.execute(db);
    return rows.map((row) => ({
      name: row.name,
      nativeType: row.type,
      type: classify(row.type, [
        [/^(bytea|vector|tsvector|geometry|geography)$/, undefined],
        [/^bool$/, 'boolean'],
        [/^timestamp(tz)?$/, 'datetime'],
        [/^date$/, 'date'],
        [/^int[248]$/, 'integer'],
        [/^(numeric|money)$/, 'decimal'],
        [/^float[48]$/, 'float'],
        [/^uuid$/, 'uuid'],
      ]),
      nullable: !row.required,
      primaryKey: row.pk,
      description: row.comment ?? undefined,
      ...digitsOf(row.declaration),
    }));
  },

  quote,

  value({ column, type, nativeType }) {
    if (nativeType === 'money') return `cast(${column} as numeric)`;
    return type === 'text' && !['text', 'varchar'].includes(nativeType) ? `cast(${column} as text)` : column;
  },

  // `to_char` does not depend on the session's DateStyle, but has nothing to say of "infinity".
  text(field, value = postgres.value(field)) {
    const plain = `cast(${value} as text)`;
    if (field.type === 'date') return `coalesce(to_char(${value}, 'YYYY-MM-DD'), ${plain})`;
    if (field.type !== 'datetime' || field.storedAs) return plain;
    const wallClock = field.nativeType === 'timestamptz' ? `${value} at time zone 'UTC'` : value;
    return `coalesce(to_char(${wallClock}, 'YYYY-MM-DD HH24:MI:SS.US'), ${plain})`;
  },

  exact: (field) => postgres.value(field) + (field.type === 'text' ? ' collate "C"' : ''),

  bind(value, field) {
    if (field.type === 'boolean' && field.nativeType !== 'bool') return sql.val(Number(value));
    if (field.type === 'datetime') {
      const stored = toStored(value as Instant, field);
      if (field.storedAs) return sql`cast(${String(stored)} as bigint)`;
      return sql.val(field.nativeType === 'timestamptz' ? `${stored}+00` : stored);
    }
    // Left to itself the parameter would take the column's type, and 2.5 or 10^10 would be an error.
    if (field.type !== 'integer') return sql.val(value);
    return sql`cast(${value} as ${sql.raw(asInt64(value as string) === undefined ? 'numeric' : 'bigint')})`;
  },

  nullsLast: (value, direction) => `${value} ${direction} nulls last`,

  sum(field) {
    const value = postgres.value(field);
    return [{ sql: `sum(${field.nativeType === 'float4' ? `cast(${value} as float8)` : value})`, scale: 0 }];
  },

  startOf(unit, field, { zone }) {
    const local =
      field.type === 'date'
        ? `cast(${field.column} as timestamp)`
        : `${instantOf(field)} at time zone ${zoneLiteral(zone)}`;
    return `date_trunc('${unit}', ${local})`;
  },

  // A local setting ends with its transaction, so the host's pooled connection is left as it was.
  run: (db, query, timeoutMs) =>
    db
      .transaction()
      .setAccessMode('read only')
      .execute(async (trx) => {
        await sql.raw(`set local statement_timeout = ${timeoutMs}`).execute(trx);
        return (await trx.executeQuery(query)).rows;
      }),

  isTimeout: ({ code }) => code === '57014',
};

function instantOf(field: Field): string {
  const seconds = unixSeconds(field);
  if (seconds) return `to_timestamp(${seconds})`;
  return field.nativeType === 'timestamptz'
    ? field.column
    : `(${field.column} at time zone ${zoneLiteral(field.zone)})`;
}

/** PostgreSQL reads "CET" as an abbreviation with no daylight saving, and "+02:00" as west of UTC. */
function zoneLiteral(zone: string): string {
  if (/^[+-]\d\d:\d\d$/.test(zone)) return `interval '${zone}'`;
  const name = zone.includes('/')
    ? zone
    : new Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions().timeZone;
  if (!/^[\w/+-]+$/.test(name)) throw new RangeError(`"${zone}" is not a time zone.`);
  return `'${name}'`;
}
