import { sql } from 'kysely';
import type { Field } from '../catalogue/catalogue.js';
import { isTemporal } from '../query/type-filter.js';
import { asInt64 } from '../values/decimal.js';
import { toMilliseconds, toStored, type Instant } from '../values/instant.js';
import { classify, digitsOf, quoteWith, unixSeconds, type Dialect, type SumPart } from './dialect.js';
import { shiftToZone } from './shift-to-zone.js';

const HOUR_MS = 3_600_000;
const IN_MILLISECONDS = { storedAs: 'unixMilliseconds', zone: 'UTC' } as const;
const START_OF = { day: '', week: ", '-6 days', 'weekday 1'", month: ", 'start of month'" };

/** With no declared format, rows may mix `T` and a space, or offsets, so the text itself does not sort. */
const isFreeFormTime = ({ type, storedAs }: Field): boolean => type === 'datetime' && !storedAs;
const hasTextAffinity = ({ nativeType }: Field): boolean => /char|clob|text|^$/.test(nativeType);

export const sqlite: Dialect = {
  name: 'sqlite',

  async readColumns(db, { schema, name }) {
    const { rows } = await sql<{ name: string; type: string; required: number; pk: number }>`
      select name, lower(type) as type, "notnull" as required, pk
      from pragma_table_xinfo(${name}, ${schema ?? null}) where hidden <> 1 order by cid`.execute(db);
    return rows.map((row) => ({
      name: row.name,
      nativeType: row.type,
      type: classify(row.type, [
        [/blob|binary/, undefined],
        [/bool/, 'boolean'],
        [/datetime|timestamp/, 'datetime'],
        [/^date$/, 'date'],
        [/int/, 'integer'],
        [/dec|numeric|money/, 'decimal'],
        [/real|floa|doub/, 'float'],
      ]),
      nullable: !row.required && !(row.pk && row.type === 'integer'),
      primaryKey: row.pk > 0,
      ...digitsOf(row.type),
    }));
  },

  async checkStorage(db, table, field) {
    const expected = expectedStorage(field);
    if (field.hidden || !expected) return;
    const sample = await db
      .selectFrom(table)
      .select([
        sql.raw(`typeof(${field.column})`).as('kind'),
        sql.raw(`julianday(${field.type === 'date' ? sqlite.text(field) : field.column})`).as('day'),
      ])
      .where(sql.raw<boolean>(`${field.column} <> ''`))
      .limit(1)
      .executeTakeFirst();
    if (sample && sample.kind !== expected.kind) {
      throw new Error(`"${field.name}" holds ${sample.kind} values. ${expected.remedy}`);
    }
    if (sample?.day === null && isTemporal(field)) {
      throw new Error(
        `"${field.name}" holds dates that are not in ISO 8601 form. Set its type to "text", or list a view that converts them.`,
      );
    }
  },

  quote: quoteWith('"'),

  value(field) {
    if (isFreeFormTime(field)) return `round((julianday(${field.column}) - 2440587.5) * 86400000)`;
    if (field.type === 'text' && field.nativeType === '') return `cast(${field.column} as text)`;
    const isNumber = ['integer', 'decimal', 'float'].includes(field.type);
    return isNumber && hasTextAffinity(field) ? `cast(${field.column} as numeric)` : field.column;
  },

  text(field, value) {
    if (field.type === 'date') return `substr(${value ?? field.column}, 1, 10)`;
    if (!isFreeFormTime(field)) return `cast(${value ?? field.column} as text)`;
    const format = "'%Y-%m-%d %H:%M:%f'";
    if (value) return `strftime(${format}, ${value} / 1000.0, 'unixepoch')`;
    return `coalesce(strftime(${format}, ${field.column}), cast(${field.column} as text))`;
  },

  exact(field) {
    // A date may have been stored with a time of day.
    if (field.type === 'date') return sqlite.text(field);
    return sqlite.value(field) + (field.type === 'text' ? ' collate binary' : '');
  },

  bind(value, field) {
    if (field.type === 'datetime') return sql.val(toStored(value as Instant, field));
    if (field.type === 'boolean') return sql.val(BigInt(value));
    if (field.type === 'date' || field.type === 'uuid') return sql.val(value);
    return sql.val(asInt64(String(value)) ?? Number(value));
  },

  // The leading date is enough for rows far from the bound, and lets an index work. Only the rest are parsed.
  order(field) {
    if (!isFreeFormTime(field)) return undefined;
    // The plus sign spares SQLite an attempt to read both sides as numbers.
    const [indexed, text, parsed] = [field.column, `+${field.column}`, sqlite.value(field)].map((part) =>
      sql.raw(part),
    );
    return (op, value) => {
      const dayAt = (hours: number): string => {
        const time = Math.min(toMilliseconds(value as Instant) + hours * HOUR_MS, Date.UTC(9999, 11, 31));
        return new Date(time).toISOString().slice(0, 10);
      };
      // Offsets reach 14 hours, and "~" sorts after any time of day.
      const [low, high, bound] = [dayAt(-14), `${dayAt(14)}~`, toStored(value as Instant, IN_MILLISECONDS)];
      return op === 'gte'
        ? sql`(${indexed} >= ${low} and (${text} >= ${high} or ${parsed} >= ${bound}))`
        : sql`(${indexed} < ${high} and (${text} < ${low} or ${parsed} < ${bound}))`;
    };
  },

  sortsRoughly: isFreeFormTime,
  nullsLast: (value, direction) => `${value} ${direction} nulls last`,

  sum(field) {
    if (field.type === 'decimal') return decimalSum(field);
    const value = sqlite.value(field);
    if (field.type === 'float' || !/big|int8/.test(field.nativeType))
      return [{ sql: `sum(${value})`, scale: 0 }];
    // In halves, since a sum past 2^63 is an error.
    return [
      { sql: `sum(${value} / 1000000000)`, scale: -9 },
      { sql: `sum(${value} % 1000000000)`, scale: 0 },
    ];
  },

  startOf(unit, field, frame) {
    if (field.type === 'date') return `date(substr(${field.column}, 1, 10)${START_OF[unit]})`;
    const shift = shiftToZone(sqlite.value(field), isFreeFormTime(field) ? IN_MILLISECONDS : field, frame);
    const seconds = unixSeconds(field) ?? `unixepoch(${field.column})`;
    return `date(${seconds} + ${shift}, 'unixepoch'${START_OF[unit]})`;
  },

  run: async (db, query) => (await db.executeQuery(query)).rows,
  isTimeout: () => false,
};

/** SQLite stores anything in any column, and a view's computed column has no declared type at all. */
function expectedStorage(field: Field): { kind: string; remedy: string } | undefined {
  if (field.type === 'date' || isFreeFormTime(field)) {
    return { kind: 'text', remedy: 'Set its storedAs to "unixSeconds" or "unixMilliseconds".' };
  }
  if (field.type === 'boolean') return { kind: 'integer', remedy: 'Set its type to "text".' };
  const isUntyped = field.type === 'text' && field.nativeType === '';
  return isUntyped ? { kind: 'text', remedy: 'Its column declares no type, so set one.' } : undefined;
}

/** SQLite keeps decimals as floats, good for 15 digits, or as text. Their sum is exact only if it is made of integers. */
function decimalSum(field: Field): SumPart[] {
  const { column, precision = Infinity, scale } = field;
  const places = `max(0, min(${scale ?? 15}, 15 - length(abs(cast(${column} as integer)))))`;
  const digits = `iif(typeof(${column}) = 'real', printf('%.*f', ${places}, ${column}), ${column})`;
  const fraction = (from: number): string =>
    `iif(${digits} like '-%', -1, 1) * cast(substr(substr(${digits}, instr(${digits} || '.', '.') + ${from}) || '000000000', 1, 9) as integer)`;
  const byDigits = [
    { sql: `sum(cast(${digits} as integer))`, scale: 0 },
    { sql: `sum(${fraction(1)})`, scale: 9 },
    { sql: `sum(${fraction(10)})`, scale: 18 },
  ];
  if (scale === undefined || scale > 15 || hasTextAffinity(field)) return byDigits;

  const scaled = { sql: `sum(cast(round(${column} * 1e${scale}) as integer))`, scale };
  if (precision <= 15) return [scaled];
  const only = (part: SumPart, sign: string): SumPart => ({
    ...part,
    sql: `${part.sql} filter (where abs(${column}) ${sign} 1e${12 - scale})`,
  });
  return [only(scaled, '<'), ...byDigits.map((part) => only(part, '>='))];
}
