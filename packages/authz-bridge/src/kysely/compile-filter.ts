import { sql } from 'kysely';
import type { Condition, Filter, FilterValue } from '../filter/filter.js';
import { COMPARISONS, isAmong, type FilterColumn, type Predicate, type SqlDialect } from './comparisons.js';

export interface CompileFilterOptions {
  readonly dialect: SqlDialect;
  /** Qualifies each field, for a query that joins. */
  readonly table?: string;
  /** Maps a field to its column. Default: the column of that name. */
  readonly column?: (field: string) => FilterColumn;
}

const ORDER_SIGNS = { gt: '>', gte: '>=', lt: '<', lte: '<=' };

/** Turns a filter into an expression for `where`. Every value is a bound parameter. */
export function compileFilter(filter: Filter, options: CompileFilterOptions): Predicate {
  const {
    dialect,
    table,
    column = (field): FilterColumn => ({ ref: table ? sql.id(...table.split('.'), field) : sql.id(field) }),
  } = options;
  if (!Object.hasOwn(COMPARISONS, dialect)) {
    throw new TypeError(
      `The dialect must be "sqlite", "postgres" or "mysql", not ${JSON.stringify(dialect)}.`,
    );
  }

  function compile(node: Filter): Predicate {
    if ('field' in node) return compileCondition(node, column(node.field), dialect);
    if ('not' in node) return negate(compile(node.not));
    return 'and' in node ? join(node.and.map(compile), 'and') : join(node.or.map(compile), 'or');
  }

  return compile(filter);
}

function compileCondition(
  condition: Condition,
  { ref, bind, order }: FilterColumn,
  dialect: SqlDialect,
): Predicate {
  const comparisons = COMPARISONS[dialect];
  const oneOf = (values: readonly FilterValue[]): Predicate => {
    if (values.length === 0) return sql`1 = 0`;
    return bind ? isAmong(ref, values.map(bind)) : comparisons.oneOf(ref, values);
  };
  switch (condition.op) {
    case 'isNull':
      return sql`${ref} is null`;
    case 'notNull':
      return sql`${ref} is not null`;
    case 'eq':
    case 'in':
      return oneOf([condition.value].flat());
    case 'ne':
    case 'notIn':
      return negate(oneOf([condition.value].flat()));
    case 'contains':
    case 'startsWith':
    case 'endsWith':
      return comparisons.search(ref, condition.op, condition.value);
    default: {
      const { op, value } = condition;
      if (order) return order(op, value);
      const sign = sql.raw(ORDER_SIGNS[op]);
      return bind ? sql`${ref} ${sign} ${bind(value)}` : comparisons.order(ref, sign, value);
    }
  }
}

/** SQL's own `not` leaves NULL unknown, which would drop the row from both a filter and its opposite. */
function negate(predicate: Predicate): Predicate {
  return sql`((${predicate}) is not true)`;
}

/** Joins by halves: SQLite refuses a chain of 1,000 terms. */
function join(parts: readonly Predicate[], word: 'and' | 'or'): Predicate {
  if (parts.length <= 1) return parts[0] ?? (word === 'and' ? sql`1 = 1` : sql`1 = 0`);
  const half = parts.length >> 1;
  return sql`(${join(parts.slice(0, half), word)} ${sql.raw(word)} ${join(parts.slice(half), word)})`;
}
