import { sql } from 'kysely';
import { asInt64 } from '../values/decimal.js';
import { toStored, type Instant } from '../values/instant.js';
import { classify, digitsOf, quoteWith, unixSeconds, type Dialect } from './dialect.js';
import { shiftToZone } from './shift-to-zone.js';

const MARIADB_TIMEOUT = 1969;
const MYSQL_TIMEOUT = 3024;

interface ColumnRow {
  name: string;
  type: string;
  declaration: string;
  nullable: string;
  kind: string;
  comment: string;
}

export const mysql: Dialect = {
  name: 'mysql',
  zonelessType: 'datetime',

  async readColumns(db, { schema, name }) {
    const { rows } = await sql<ColumnRow>`
      select column_name as name, lower(data_type) as type, lower(column_type) as declaration,
        is_nullable as nullable, column_key as kind, column_comment as comment
      from information_schema.columns
      where table_schema = ${schema ?? sql`database()`} and table_name = ${name}
      order by ordinal_position`.execute(db);
    return rows.map((row) => ({
      name: row.name,
      nativeType: row.type,
      type: classify(row.declaration, [
        [/^(tinyint|bit)\(1\)/, 'boolean'],
        [/^(\w*(blob|binary|point|linestring|polygon)|geom|vector)/, undefined],
        [/^(datetime|timestamp)/, 'datetime'],
        [/^date/, 'date'],
        [/^(\w*int|bit|year)\b/, 'integer'],
        [/^decimal/, 'decimal'],
        [/^(float|double)/, 'float'],
        [/^uuid/, 'uuid'],
      ]),
      nullable: row.nullable === 'YES',
      primaryKey: row.kind === 'PRI',
      description: row.comment || undefined,
      ...digitsOf(row.declaration),
    }));
  },

  quote: quoteWith('`'),

  value({ column, nativeType }) {
    if (nativeType === 'bit' || nativeType === 'year') return `(${column} + 0)`;
    return ['json', 'time'].includes(nativeType) ? `convert(${column} using utf8mb4)` : column;
  },

  text: (field, value = mysql.value(field)) => `convert(${value} using utf8mb4)`,
  exact: (field) => (field.type === 'text' ? `cast(${mysql.text(field)} as binary)` : mysql.value(field)),

  bind(value, field) {
    if (field.type === 'datetime') return sql.val(toStored(value as Instant, field));
    if (field.nativeType === 'float') {
      // The column holds the nearest single-precision number, which 1.1 itself does not equal.
      const single = Math.fround(Number(value));
      if (Number.isFinite(single)) return sql.val(single);
    }
    if (field.type !== 'integer' && field.type !== 'decimal') return sql.val(value);
    // Against a string, a number would be compared as a float.
    const whole = asInt64(value as string);
    return whole === undefined ? sql`cast(${value} as decimal(65, 30))` : sql.val(whole);
  },

  nullsLast: (value, direction) => (direction === 'asc' ? `${value} is null, ${value}` : `${value} desc`),
  sum: (field) => [{ sql: `sum(${mysql.value(field)})`, scale: 0 }],

  startOf(unit, field, frame) {
    let local = field.column;
    if (field.type === 'datetime') {
      const seconds = unixSeconds(field);
      const time = seconds ? `timestamp '1970-01-01 00:00:00' + interval ${seconds} second` : field.column;
      local = `${time} + interval (${shiftToZone(field.column, field, frame)}) second`;
    }
    if (unit === 'day') return `date(${local})`;
    // Day number 2 was a Monday.
    if (unit === 'week') return `from_days((to_days(${local}) - 2) div 7 * 7 + 2)`;
    return `last_day(${local}) + interval 1 day - interval 1 month`;
  },

  // MariaDB runs the first comment and MySQL the second. In UTC, a `timestamp` does not depend on the session's zone.
  async run(db, query, timeoutMs) {
    const limited = query.sql.replace(
      /^select /,
      `select /*+ max_execution_time(${timeoutMs}) set_var(time_zone = '+00:00') */ `,
    );
    const settings = `/*M! set statement max_statement_time = ${timeoutMs / 1000}, time_zone = '+00:00' for */`;
    return (await db.executeQuery<object>({ ...query, sql: `${settings} ${limited}` })).rows;
  },

  isTimeout: ({ errno }) => errno === MARIADB_TIMEOUT || errno === MYSQL_TIMEOUT,
};
