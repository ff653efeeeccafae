import { ALL_ROWS, allOf, anyOf, isAllRows, isNoRows, NO_ROWS, type Filter } from './filter/filter.js';

/** What one grant gives one user: these fields, on these rows. */
export interface Allowance {
  /** Default: all rows. */
  readonly rows?: Filter;
  /** Default: all fields. */
  readonly fields?: readonly string[];
  /** For logs: where it comes from. */
  readonly reason?: string;
}

export interface Decision {
  /** `conditional`: only on some rows, or only for some fields. */
  readonly effect: 'permit' | 'conditional' | 'deny';
  /** The permitted rows. */
  readonly filter: Filter;
  /** The fields permitted on at least some of those rows. `permittedRows` says on which. */
  readonly fields: '*' | readonly string[];
  /** Which fields go with which rows. Without it, each of `fields` is permitted on all of `filter`. */
  readonly allowances?: readonly Allowance[];
  /** For logs, not for the model. */
  readonly reasons: readonly string[];
  /** What was thrown, when a failure is the reason for a denial. */
  readonly error?: unknown;
}

export function deny(reason: string, error?: unknown): Decision {
  return {
    effect: 'deny',
    filter: NO_ROWS,
    fields: [],
    reasons: [reason],
    ...(error !== undefined && { error }),
  };
}

/** Adds allowances up to a decision. */
export function decide(offered: readonly Allowance[], wanted?: readonly string[]): Decision {
  const allowances = offered.filter(({ rows = ALL_ROWS }) => !isNoRows(rows));
  if (allowances.length === 0) return deny('No grant applies.');
  const whole: Decision = {
    effect: 'conditional',
    filter: rowsOf(allowances),
    fields: allowances.every(({ fields }) => fields)
      ? [...new Set(allowances.flatMap(({ fields }) => fields!))]
      : '*',
    allowances,
    reasons: allowances.flatMap(({ reason }) => reason ?? []),
  };
  const refused = wanted?.find((field) => isNoRows(fieldRows(whole, field)));
  if (refused !== undefined) return deny(`No grant includes the field "${refused}".`);
  const filter = permittedRows(whole, wanted);
  const unlimited = isAllRows(wanted ? filter : rowsOf(allowances.filter(({ fields }) => !fields)));
  return { ...whole, filter, effect: unlimited ? 'permit' : 'conditional' };
}

/** The rows on which a decision permits all of `fields`. */
export function permittedRows(decision: Decision, fields: readonly string[] = []): Filter {
  if (decision.effect !== 'permit' && decision.effect !== 'conditional') return NO_ROWS;
  return allOf([decision.filter, ...fields.map((field) => fieldRows(decision, field))]);
}

/** Among the rows of `decision.filter`, those on which a field is permitted. */
export function fieldRows({ fields, allowances = [] }: Decision, field: string): Filter {
  if (fields !== '*' && !fields.includes(field)) return NO_ROWS;
  const including = allowances.filter((allowance) => allowance.fields?.includes(field) ?? true);
  return including.length === allowances.length ? ALL_ROWS : rowsOf(including);
}

function rowsOf(allowances: readonly Allowance[]): Filter {
  return anyOf(allowances.map(({ rows = ALL_ROWS }) => rows));
}
