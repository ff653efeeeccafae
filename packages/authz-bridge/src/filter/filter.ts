/** Give an integer above 2^53 or a long decimal as a string or a bigint. */
export type FilterValue = string | number | bigint | boolean;

export type OrderOperator = 'gt' | 'gte' | 'lt' | 'lte';
export type SearchOperator = 'contains' | 'startsWith' | 'endsWith';

/**
 * A test of one field. It is true or false, never unknown: `ne` and `notIn` are the exact opposites of
 * `eq` and `in`, so they match NULL. Text is compared exactly, except that a search ignores case.
 */
export type Condition<One = never, Many = never> = { readonly field: string } & (
  | { readonly op: 'eq' | 'ne' | OrderOperator; readonly value: FilterValue | One }
  | { readonly op: 'in' | 'notIn'; readonly value: readonly FilterValue[] | Many }
  | { readonly op: SearchOperator; readonly value: string }
  | { readonly op: 'isNull' | 'notNull'; readonly value?: undefined }
);

/** Selects rows. An empty `and` matches every row, and an empty `or` none. */
export type Filter<One = never, Many = never> =
  | Condition<One, Many>
  | { readonly and: readonly Filter<One, Many>[] }
  | { readonly or: readonly Filter<One, Many>[] }
  | { readonly not: Filter<One, Many> };

export const FILTER_OPERATORS = [
  'eq',
  'ne',
  'gt',
  'gte',
  'lt',
  'lte',
  'in',
  'notIn',
  'contains',
  'startsWith',
  'endsWith',
  'isNull',
  'notNull',
] as const satisfies readonly Condition['op'][];

export const ALL_ROWS: Filter = { and: [] };
export const NO_ROWS: Filter = { or: [] };

export function isAllRows(filter: Filter): boolean {
  return 'and' in filter && filter.and.length === 0;
}

export function isNoRows(filter: Filter): boolean {
  return 'or' in filter && filter.or.length === 0;
}

/** The rows that match every filter, with constant and repeated parts folded away. */
export function allOf(filters: readonly Filter[]): Filter {
  if (filters.some(isNoRows)) return NO_ROWS;
  const and = [...new Set(filters.flatMap((filter) => ('and' in filter ? filter.and : [filter])))];
  return and.length === 1 ? and[0]! : { and };
}

/** The rows that match any filter, with constant and repeated parts folded away. */
export function anyOf(filters: readonly Filter[]): Filter {
  if (filters.some(isAllRows)) return ALL_ROWS;
  const or = [...new Set(filters.flatMap((filter) => ('or' in filter ? filter.or : [filter])))];
  return or.length === 1 ? or[0]! : { or };
}

/**
 * Replaces each condition with the rows on which it holds or, when `negated`, those on which it does not.
 * Negation is pushed down to the conditions, so answering `NO_ROWS` for one that cannot be judged never widens the result.
 */
export function rewriteFilter(
  filter: Filter,
  rewrite: (condition: Condition, negated: boolean) => Filter,
  negated = false,
): Filter {
  if ('field' in filter) return rewrite(filter, negated);
  if ('not' in filter) return rewriteFilter(filter.not, rewrite, !negated);
  const parts = ('and' in filter ? filter.and : filter.or).map((part) =>
    rewriteFilter(part, rewrite, negated),
  );
  return 'and' in filter === negated ? anyOf(parts) : allOf(parts);
}
