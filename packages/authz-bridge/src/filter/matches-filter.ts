import { possibleOrders } from './compare-values.js';
import {
  ALL_ROWS,
  isAllRows,
  NO_ROWS,
  rewriteFilter,
  type Condition,
  type Filter,
  type FilterValue,
} from './filter.js';
import { REGEX_SYNTAX, searchPattern } from './search-pattern.js';

const ACCEPTS = {
  eq: (order: number) => order === 0,
  gt: (order: number) => order > 0,
  gte: (order: number) => order >= 0,
  lt: (order: number) => order < 0,
  lte: (order: number) => order <= 0,
};

/** Tests one record. A condition on a field that the record lacks, or cannot be compared on, fails even under `not`. */
export function matchesFilter(filter: Filter, record: object): boolean {
  return isAllRows(assumeValues(filter, record));
}

/** What is left to test of a filter once the fields in `values` are known. */
export function assumeValues(filter: Filter, values: object): Filter {
  return rewriteFilter(filter, (condition, negated) => {
    const actual = (values as Record<string, unknown>)[condition.field];
    if (actual === undefined) return negated ? { not: condition } : condition;
    return judge(condition, actual) === !negated ? ALL_ROWS : NO_ROWS;
  });
}

/** `undefined` when the answer would depend on the column's type. */
function judge(condition: Condition, actual: unknown): boolean | undefined {
  const { op } = condition;
  if (actual === null) return op === 'isNull' || op === 'ne' || op === 'notIn';
  switch (op) {
    case 'isNull':
    case 'notNull':
      return op === 'notNull';
    case 'contains':
    case 'startsWith':
    case 'endsWith':
      if (typeof actual !== 'string') return undefined;
      return new RegExp(searchPattern(op, condition.value, REGEX_SYNTAX), 'u').test(actual);
    case 'eq':
    case 'ne':
    case 'in':
    case 'notIn': {
      const answers = [condition.value].flat().map((value) => compare('eq', actual, value));
      const wanted = op === 'eq' || op === 'in';
      if (answers.includes(true)) return wanted;
      return answers.includes(undefined) ? undefined : !wanted;
    }
    default:
      return compare(op, actual, condition.value);
  }
}

function compare(op: keyof typeof ACCEPTS, actual: unknown, expected: FilterValue): boolean | undefined {
  const answers = new Set(possibleOrders(actual, expected).map(ACCEPTS[op]));
  return answers.size === 1 ? answers.has(true) : undefined;
}
