import type { Allowance } from './decision.js';
import { parseFilter, type ParseFilterOptions } from './filter/parse-filter.js';

/** Checks an allowance. A missing key means "everything", so a misspelt one must not pass as missing. */
export function parseAllowance(
  input: unknown,
  path: string,
  resolveValue?: ParseFilterOptions['resolveValue'],
): Allowance {
  if (typeof input !== 'object' || input === null || Array.isArray(input) || input instanceof Promise) {
    throw new TypeError(`${path} must be a plain object.`);
  }
  const { rows, fields, reason, ...rest } = input as Allowance;
  const [unknownKey] = Object.keys(rest);
  if (unknownKey !== undefined) throw new TypeError(`${path} has the unknown key "${unknownKey}".`);
  if (fields !== undefined && (!isNameList(fields) || fields.includes('*'))) {
    throw new TypeError(`${path}.fields must list field names. Leave it out for all fields.`);
  }
  return {
    rows: rows === undefined ? undefined : parseFilter(rows, { path: `${path}.rows`, resolveValue }),
    fields,
    reason,
  };
}

export function isNameList(value: unknown): value is readonly string[] {
  return (
    Array.isArray(value) && value.length > 0 && value.every((name) => typeof name === 'string' && name !== '')
  );
}
