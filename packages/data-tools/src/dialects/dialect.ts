import type { FilterValue } from '@deputykit/authz-bridge';
import type { FilterColumn, SqlDialect } from '@deputykit/authz-bridge/kysely';
import type { CompiledQuery, Expression } from 'kysely';
import type { Column, Database, Field } from '../catalogue/catalogue.js';
import type { FieldType } from '../options.js';

export type DateUnit = 'day' | 'week' | 'month';
export type Direction = 'asc' | 'desc';

/** The zone to group in, and the milliseconds between which the filter keeps a field. */
export interface TimeFrame {
  readonly zone: string;
  readonly from: number;
  readonly to: number;
}

/** One addend of an exact sum: an aggregate, whose result counts in units of 10^-`scale`. */
export interface SumPart {
  readonly sql: string;
  readonly scale: number;
}

/** All that differs between the databases. The strings are SQL made from the catalogue; nothing in them comes from the model. */
export interface Dialect {
  readonly name: SqlDialect;
  /** The native type whose values are in the data source's `storedTimezone`. */
  readonly zonelessType?: string;
  /** Empty when there is no such table. */
  readColumns(db: Database, table: { readonly schema?: string; readonly name: string }): Promise<Column[]>;
  /** Throws when what is stored would be misread. */
  checkStorage?(db: Database, table: string, field: Field): Promise<void>;
  quote(name: string): string;
  /** The field as it is compared and sorted. */
  value(field: Field): string;
  /** The field, or else one of its `value`s, as the text that `presentValue` reads. */
  text(field: Field, value?: string): string;
  /** The field as it is grouped: equal only where it is shown the same, and with text in code point order. */
  exact(field: Field): string;
  /** Binds a checked value of a field that is not text. Numbers come as digits and instants as microseconds. */
  bind(value: FilterValue, field: Field): Expression<unknown>;
  order?(field: Field): FilterColumn['order'];
  /** Whether the index of a `datetime` column gives only roughly the order of its `value`. */
  sortsRoughly?(field: Field): boolean;
  nullsLast(value: string, direction: Direction): string;
  sum(field: Field): SumPart[];
  /** The first day of the unit that holds a date or datetime, as a `value` of a date field. */
  startOf(unit: DateUnit, field: Field, frame: TimeFrame): string;
  /** Runs a query within the time limit, if the database has one. */
  run(db: Database, query: CompiledQuery<object>, timeoutMs: number): Promise<object[]>;
  isTimeout(error: { readonly code?: unknown; readonly errno?: unknown }): boolean;
}

export function quoteWith(mark: string): (name: string) => string {
  return (name) => mark + name.replaceAll(mark, mark + mark) + mark;
}

/** The first type whose pattern matches, and text for all the rest. */
export function classify(
  nativeType: string,
  patterns: readonly [RegExp, FieldType | undefined][],
): FieldType | undefined {
  const match = patterns.find(([pattern]) => pattern.test(nativeType));
  return match ? match[1] : 'text';
}

/** The precision and scale in a declaration such as `decimal(12, 2)`. */
export function digitsOf(declaration: string): Pick<Column, 'precision' | 'scale'> {
  const [, precision, scale = '0'] =
    /(?:dec|numeric|money)\w*\s*\(\s*(\d+)\s*(?:,\s*(\d+)\s*)?\)/.exec(declaration) ?? [];
  return precision ? { precision: Number(precision), scale: Number(scale) } : {};
}

/** Whole seconds since 1970, rounded down, for a field that counts them. */
export function unixSeconds({ column, storedAs }: Field): string | undefined {
  if (storedAs === 'unixSeconds') return column;
  return storedAs === 'unixMilliseconds'
    ? `((${column} - (${column} % 1000 + 1000) % 1000) / 1000)`
    : undefined;
}
