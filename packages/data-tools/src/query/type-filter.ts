import {
  ALL_ROWS,
  allOf,
  anyOf,
  isAllRows,
  isNoRows,
  NO_ROWS,
  rewriteFilter,
  type Condition,
  type Filter,
  type FilterValue,
  type OrderOperator,
} from '@deputykit/authz-bridge';
import type { Temporal } from 'temporal-polyfill';
import type { Collection, Field } from '../catalogue/catalogue.js';
import { QueryError } from '../query-error.js';
import { parseBoolean } from '../values/boolean.js';
import { formatDecimal, parseDecimal } from '../values/decimal.js';
import { parseInstant } from '../values/instant.js';
import { isCalendarDay, parsePeriod, PERIOD_FORMS } from '../values/period.js';

/** From the first value up to, but not including, the second: days as text, or instants. */
type Range = readonly [start: string | bigint, end: string | bigint];

/** Gives a value in the form that the dialects bind, or the range that a date stands for. */
type Reader = (value: FilterValue, field: Field) => FilterValue | Range | undefined;

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const YEAR_10000 = 253_402_300_800_000_000n;
const MAX_SEARCH_LENGTH = 1000;

const EXPECTED: Record<Field['type'], string> = {
  text: 'a string',
  integer: 'a number',
  decimal: 'a number with at most 35 digits before the point and 30 after it',
  float: 'a number',
  boolean: 'true or false',
  uuid: 'a UUID',
  date: `one of ${PERIOD_FORMS}`,
  datetime: `"2025-03-30T14:00" (with an offset or without), "now", or one of ${PERIOD_FORMS}`,
};

/** Checks the model's filter against the fields' types, and turns its dates into bounds in the user's zone. */
export function typeModelFilter(filter: Filter, findField: (name: string) => Field, zone: string): Filter {
  const read: Reader = (value, field) => {
    const typed = isTemporal(field) ? readDate(String(value), field, zone) : readPlain(value, field);
    if (typed !== undefined) return typed;
    throw new QueryError(
      `"${field.name}" takes ${EXPECTED[field.type]}, not ${JSON.stringify(value).slice(0, 80)}.`,
    );
  };
  return rewriteFilter(filter, (condition, negated) => {
    const field = findField(condition.field);
    if (!fitsType(condition, field)) {
      throw new QueryError(
        `The operator ${condition.op} does not apply to the ${field.type} field "${field.name}".`,
      );
    }
    if (isSearch(condition) && String(condition.value).length > MAX_SEARCH_LENGTH) {
      throw new QueryError(`A search text is limited to ${MAX_SEARCH_LENGTH} characters.`);
    }
    return typeCondition(condition, negated, field, read);
  });
}

/**
 * The same for a grant, which must mean what it means everywhere else: dates are absolute and in UTC, since users choose
 * their zone. A value that does not fit the field matches no row, even under `not`.
 */
export function typeGrantFilter(filter: Filter, collection: Collection): Filter {
  if (isAllRows(filter)) return filter;
  const read: Reader = (value, field) => {
    if (!isTemporal(field)) return readPlain(value, field);
    const text = String(value);
    if (field.type === 'date') return isCalendarDay(text) ? readDate(text, field, 'UTC') : undefined;
    return readMoment(isCalendarDay(text) ? `${text}T00:00` : text, 'UTC');
  };
  return rewriteFilter(filter, (condition, negated) => {
    const field = collection.fields.get(condition.field);
    if (!field)
      throw new Error(`A row filter names "${condition.field}", which "${collection.name}" does not have.`);
    return fitsType(condition, field) ? typeCondition(condition, negated, field, read) : NO_ROWS;
  });
}

function typeCondition(condition: Condition, negated: boolean, field: Field, read: Reader): Filter {
  const { op } = condition;
  if (condition.value === undefined || isSearch(condition)) return negated ? { not: condition } : condition;
  const typed = [condition.value].flat().map((value) => read(value, field));
  const values = typed.filter((value) => value !== undefined);
  const inverted = negated !== (op === 'ne' || op === 'notIn');
  if (values.length === 0 && typed.length > 0) return NO_ROWS;
  if (inverted && values.length < typed.length) return NO_ROWS;

  let rows: Filter;
  if (isOrder(op)) {
    const value = values[0]!;
    rows = typeof value === 'object' ? beyond(field, op, value) : { field: field.name, op, value };
  } else if (isTemporal(field)) {
    rows = anyOf(
      (values as Range[]).map((range) => allOf([beyond(field, 'gte', range), beyond(field, 'lte', range)])),
    );
  } else {
    rows = { field: field.name, op: 'in', value: values as FilterValue[] };
  }
  if (!inverted) return rows;
  return isNoRows(rows) ? ALL_ROWS : { not: rows };
}

/** Only `gte` and `lt` come out, so that a bound can be rounded up to whatever the column stores. */
function beyond({ name: field }: Field, op: OrderOperator, [start, end]: Range): Filter {
  const value = op === 'gte' || op === 'lt' ? start : end;
  const after = op === 'gt' || op === 'gte';
  // "9999-12-31" is a common way to say "never", and the day after it cannot be written.
  const pastAll = typeof value === 'string' ? value.startsWith('+') : value >= YEAR_10000;
  if (pastAll) return after ? NO_ROWS : { field, op: 'notNull' };
  return { field, op: after ? 'gte' : 'lt', value };
}

function readPlain(value: FilterValue, { type }: Field): FilterValue | undefined {
  const text = String(value);
  if (type === 'boolean') return parseBoolean(text);
  if (typeof value === 'boolean') return undefined;
  if (type === 'text') return text;
  if (type === 'uuid') return UUID.test(text) ? text.toLowerCase() : undefined;
  const number = text.length <= 100 ? parseDecimal(text) : undefined;
  const digits = number && formatDecimal(number);
  return digits && (type === 'float' || /^-?\d{1,35}(\.\d{1,30})?$/.test(digits)) ? digits : undefined;
}

function readDate(text: string, field: Field, zone: string): Range | undefined {
  const period = parsePeriod(text, zone);
  if (field.type === 'date') return period && [period.start.toString(), period.end.toString()];
  const midnight = (day: Temporal.PlainDate): bigint => day.toZonedDateTime(zone).epochNanoseconds / 1000n;
  if (period) return [midnight(period.start), midnight(period.end)];
  return readMoment(text === 'now' ? new Date().toISOString() : text, zone);
}

function readMoment(text: string, zone: string): Range | undefined {
  const instant =
    isCalendarDay(text.slice(0, 10)) && !/[T ]24/.test(text) ? parseInstant(text, zone) : undefined;
  return instant === undefined ? undefined : [instant, instant + 1n];
}

function fitsType(condition: Condition, { type }: Field): boolean {
  if (isSearch(condition)) return type === 'text';
  return !isOrder(condition.op) || (type !== 'boolean' && type !== 'uuid');
}

function isSearch({ op }: Condition): boolean {
  return op === 'contains' || op === 'startsWith' || op === 'endsWith';
}

function isOrder(op: Condition['op']): op is OrderOperator {
  return op === 'gt' || op === 'gte' || op === 'lt' || op === 'lte';
}

export function isTemporal({ type }: Field): boolean {
  return type === 'date' || type === 'datetime';
}
