import type { Identity, Resource, Subject } from '../authorization.js';
import type { Allowance } from '../decision.js';
import type { Filter } from '../filter/filter.js';
import { isNameList, parseAllowance } from '../parse-allowance.js';

/** A filter whose values may be the user's id, or the ids of the user's subjects of one type. */
export type GrantFilter = Filter<{ readonly user: 'id' }, { readonly memberOf: string }>;

/** Plain data that gives a subject some actions on a resource. Grants only add up: none takes away. */
export interface Grant {
  readonly subject: Subject;
  /** The id `*` stands for every resource of the type. */
  readonly resource: Resource;
  /** `*` stands for every action. */
  readonly actions: readonly string[];
  /** Default: all rows. */
  readonly rows?: GrantFilter;
  /** Default: all fields. */
  readonly fields?: readonly string[];
  /** Shown in a decision's `reasons`. */
  readonly reason?: string;
}

/** Checks a grant and fills in its references to the user. */
export function allowanceOf(grant: Grant, path: string, { principal, subjects }: Identity): Allowance {
  const { subject, resource, actions, ...allowance } = grant;
  checkName(subject, `${path}.subject`);
  checkName(resource, `${path}.resource`);
  if (!isNameList(actions)) throw new TypeError(`${path}.actions must list at least one action.`);
  const reason = grant.reason ?? `Granted to ${subject.type} "${subject.id}".`;
  return parseAllowance({ ...allowance, reason }, path, (value) => {
    if (typeof value !== 'object' || value === null || Object.keys(value).length !== 1) return value;
    if ('user' in value && value.user === 'id') return principal.id;
    if ('memberOf' in value && typeof value.memberOf === 'string') {
      return subjects.filter(({ type }) => type === value.memberOf).map(({ id }) => id);
    }
    return value;
  });
}

export function checkName(name: Subject | Resource, path: string): void {
  if (!isNameList([name?.type, name?.id])) throw new TypeError(`${path} must be { type, id }, both strings.`);
}

/** One string for a subject or resource. The length keeps `a:b` + `c` apart from `a` + `b:c`. */
export function keyOf({ type, id }: Subject | Resource): string {
  return `${type.length}:${type}:${id}`;
}
