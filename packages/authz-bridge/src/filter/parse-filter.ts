import { FILTER_OPERATORS, type Condition, type Filter, type FilterValue } from './filter.js';

/** A filter is malformed. The message gives the place and the cause. */
export class FilterError extends TypeError {
  override readonly name: string = 'FilterError';
}

export interface ParseFilterOptions {
  /** What to call the filter in an error. Default: `filter`. */
  readonly path?: string;
  /** Default: 64. */
  readonly maxDepth?: number;
  /** Replaces a condition's value before it is checked. */
  readonly resolveValue?: (value: unknown) => unknown;
}

/** Checks untrusted data and returns it as a filter. An unknown key is refused, since ignoring one would widen the filter. */
export function parseFilter(input: unknown, options: ParseFilterOptions = {}): Filter {
  const { path: root = 'filter', maxDepth = 64, resolveValue = (value: unknown) => value } = options;

  function parse(node: unknown, path: string, depth: number): Filter {
    if (depth > maxDepth) throw new FilterError(`${root} is nested deeper than the limit of ${maxDepth}.`);
    const keys = typeof node === 'object' && node !== null ? Object.keys(node) : [];
    const parts = node as Record<string, unknown>;
    if (keys.includes('field') && keys.every((key) => ['field', 'op', 'value'].includes(key))) {
      return parseCondition(parts.field, parts.op, resolveValue(parts.value), path);
    }
    const key = keys.length === 1 ? keys[0] : undefined;
    if (key === 'not') return { not: parse(parts.not, `${path}.not`, depth + 1) };
    if ((key === 'and' || key === 'or') && Array.isArray(parts[key])) {
      const list = Array.from(parts[key], (part, index) =>
        parse(part, `${path}.${key}[${index}]`, depth + 1),
      );
      return key === 'and' ? { and: list } : { or: list };
    }
    throw new FilterError(
      `${path} must be exactly one of { field, op, value }, { and: [...] }, { or: [...] } and { not: {...} }.`,
    );
  }

  return parse(input, root, 1);
}

function parseCondition(field: unknown, operator: unknown, value: unknown, path: string): Condition {
  if (typeof field !== 'string' || field === '') throw new FilterError(`${path}.field must be a field name.`);
  const op = FILTER_OPERATORS.find((known) => known === operator);
  switch (op) {
    case undefined:
      throw new FilterError(`${path}.op must be one of ${FILTER_OPERATORS.join(', ')}.`);
    case 'isNull':
    case 'notNull':
      if (value !== undefined) throw new FilterError(`${path}: ${op} takes no value.`);
      return { field, op };
    case 'in':
    case 'notIn':
      if (!Array.isArray(value)) throw new FilterError(`${path}: ${op} takes a list of values.`);
      return { field, op, value: Array.from(value, (item) => parseValue(item, path)) };
    case 'contains':
    case 'startsWith':
    case 'endsWith':
      if (typeof value !== 'string') throw new FilterError(`${path}: ${op} takes a string.`);
      return { field, op, value: parseValue(value, path) as string };
    default:
      return { field, op, value: parseValue(value, path) };
  }
}

function parseValue(value: unknown, path: string): FilterValue {
  if (typeof value === 'boolean' || typeof value === 'bigint') return value;
  if (typeof value === 'string') {
    if (value.includes('\0')) throw new FilterError(`${path}: a value cannot hold the NUL character.`);
    return value;
  }
  if (typeof value === 'number') {
    if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
    throw new FilterError(`${path}: a number this large may have lost digits. Give it as a string.`);
  }
  throw new FilterError(
    `${path}: the value must be one string, number or boolean. Use isNull or notNull for NULL, and in for a list.`,
  );
}
