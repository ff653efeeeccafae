import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import type { FilterValue, OrderOperator, SearchOperator } from '../filter/filter.js';
import { REGEX_SYNTAX, searchPattern, type PatternSyntax } from '../filter/search-pattern.js';

/** `mysql` covers MariaDB. */
export type SqlDialect = 'sqlite' | 'postgres' | 'mysql';

export type Predicate = RawBuilder<SqlBool>;

/** A column as the compiler sees it. With `ref` alone, it is compared in a way that is right for any type. */
export interface FilterColumn {
  readonly ref: Expression<unknown>;
  /** For a column known not to hold text: binds a value of its type, which is then compared as it is. */
  readonly bind?: (value: FilterValue) => Expression<unknown>;
  /** Replaces the SQL for `gt`, `gte`, `lt` and `lte`. */
  readonly order?: (op: OrderOperator, value: FilterValue) => Predicate;
}

/** Comparisons that give one answer on every database, whatever the column's collation. */
interface Comparisons {
  oneOf(column: Expression<unknown>, values: readonly FilterValue[]): Predicate;
  /** Text is ordered by code point. */
  order(column: Expression<unknown>, sign: Expression<unknown>, value: FilterValue): Predicate;
  search(column: Expression<unknown>, op: SearchOperator, text: string): Predicate;
}

export function isAmong(column: Expression<unknown>, values: readonly unknown[]): Predicate {
  return values.length === 1 ? sql`${column} = ${values[0]}` : sql`${column} in (${sql.join(values)})`;
}

const GLOB_SYNTAX: PatternSyntax = {
  start: '',
  end: '',
  anything: '*',
  escape: (character) => character.replace(/[*?[]/, '[$&]'),
};

const LIKE_SYNTAX: PatternSyntax = {
  start: '',
  end: '',
  anything: '%',
  ignoresCase: true,
  escape: (character) => character.replace(/[%_\\]/, '\\$&'),
};

/** The driver binds every number as a float, which a text column would read as "7.0". */
function sqliteValue(value: FilterValue): FilterValue {
  return typeof value === 'boolean' || Number.isInteger(value) ? BigInt(value) : value;
}

/** Against a number, MySQL reads a text column as numbers, and "abc" equals 0. Against a string, the column's type decides. */
function mysqlValue(value: FilterValue): string {
  return String(typeof value === 'boolean' ? Number(value) : value);
}

function isAscii(text: string): boolean {
  return /^\p{ASCII}*$/u.test(text);
}

/** MySQL refuses to compare a column with text that its character set lacks, unless the text names a collation. */
function mysqlText(text: string): unknown {
  return isAscii(text) ? text : sql`convert(${text} using utf8mb4) collate utf8mb4_bin`;
}

function bytesOf(column: Expression<unknown>): Expression<unknown> {
  return sql`cast(convert(${column} using utf8mb4) as binary)`;
}

/** True for MySQL's numbers and dates, and settled before any row is read. */
function holdsNoText(column: Expression<unknown>): Predicate {
  return sql`charset(${column}) = 'binary'`;
}

export const COMPARISONS: Record<SqlDialect, Comparisons> = {
  sqlite: {
    oneOf: (column, values) => isAmong(sql`${column} collate binary`, values.map(sqliteValue)),
    order: (column, sign, value) => sql`${column} ${sign} ${sqliteValue(value)} collate binary`,
    search: (column, op, text) => sql`${column} glob ${searchPattern(op, text, GLOB_SYNTAX)}`,
  },
  postgres: {
    oneOf: isAmong,
    // PostgreSQL drops the collation when the column is not text.
    order: (column, sign, value) => sql`${column} ${sign} ${value} collate "C"`,
    search(column, op, text) {
      const bytewise = sql`cast(${column} as text) collate "C"`;
      // In this collation `ilike` folds ASCII only, and is faster than a regular expression.
      return isAscii(text)
        ? sql`${bytewise} ilike ${searchPattern(op, text, LIKE_SYNTAX)}`
        : sql`${bytewise} ~ ${searchPattern(op, text, REGEX_SYNTAX)}`;
    },
  },
  mysql: {
    // The first test can use an index, but ignores case, accents and trailing spaces. The second compares bytes.
    oneOf(column, values) {
      const texts = values.map(mysqlValue);
      const indexed = isAmong(column, texts.map(mysqlText));
      const exact = isAmong(bytesOf(column), texts);
      const numbers = texts.filter((text) => /^-?\d+(\.\d+)?$/.test(text));
      if (numbers.length === 0) return sql`(${indexed} and ${exact})`;
      // In a numeric column, 1.50 equals "1.5".
      const numeric = sql`${holdsNoText(column)} and ${isAmong(column, numbers)}`;
      return sql`(${indexed} and (${numeric} or ${exact}))`;
    },
    order(column, sign, value) {
      const native = sql`${holdsNoText(column)} and ${column} ${sign} ${mysqlText(mysqlValue(value))}`;
      return sql`(${native} or not (${holdsNoText(column)}) and ${bytesOf(column)} ${sign} ${mysqlValue(value)})`;
    },
    search(column, op, text) {
      const pattern = searchPattern(op, text, { ...REGEX_SYNTAX, end: '\\z' });
      return sql`convert(${column} using utf8mb4) collate utf8mb4_bin regexp ${pattern}`;
    },
  },
};
