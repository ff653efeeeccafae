import { Ability } from '@casl/ability';
import type { Authorization, AuthorizationScope, Identity, Subject } from '../authorization.js';
import { createScope } from '../create-scope.js';
import type { Allowance } from '../decision.js';
import { ALL_ROWS } from '../filter/filter.js';
import { matchesFilter } from '../filter/matches-filter.js';
import { allowanceOf, checkName, keyOf, type Grant } from './grant.js';
import { subjectsOf, type Membership } from './membership.js';

type Loaded<T> = readonly T[] | Promise<readonly T[]>;

export interface AuthorizationOptions {
  /** A list, or a function that loads at least the grants of the given subjects. Read afresh for each scope. */
  readonly grants: readonly Grant[] | ((subjects: readonly Subject[]) => Loaded<Grant>);
  /** A list, or a function that returns everything a principal belongs to. Read afresh for each scope. */
  readonly memberships?: readonly Membership[] | ((principal: Subject) => Loaded<Subject>);
}

type GrantAbility = Ability<[action: string, resource: string], Allowance>;

/** The permission system that ships with Deputy. A malformed list throws here; a malformed loaded grant denies. */
export function createAuthorization({ grants, memberships = [] }: AuthorizationOptions): Authorization {
  if (typeof grants !== 'function') {
    const anyone = { principal: { type: 'user', id: '*' }, subjects: [] };
    grants.forEach((grant, index) => allowanceOf(grant, `grants[${index}]`, anyone));
  }
  if (typeof memberships !== 'function') {
    memberships.forEach(({ member, of }, index) => {
      checkName(member, `memberships[${index}].member`);
      checkName(of, `memberships[${index}].of`);
    });
  }

  async function loadAbility(identity: Identity): Promise<GrantAbility> {
    const subjects = [identity.principal, ...identity.subjects];
    const held = new Set(subjects.map(keyOf));
    const loaded = typeof grants === 'function' ? await grants(subjects) : grants;
    const rules = loaded.flatMap((grant, index) => {
      if (!held.has(keyOf(grant.subject))) return [];
      const conditions = allowanceOf(grant, `grants[${index}]`, identity);
      return { action: [...grant.actions], subject: keyOf(grant.resource), conditions };
    });
    return new Ability<[string, string], Allowance>(rules, {
      anyAction: '*',
      // CASL picks the rules for an action and a resource, and wants a matcher for any rule with conditions.
      conditionsMatcher:
        ({ rows = ALL_ROWS }) =>
        (record) =>
          matchesFilter(rows, record),
    });
  }

  return {
    for(identity): AuthorizationScope {
      let loading: Promise<GrantAbility> | undefined;
      return createScope(async ({ resource, action }) => {
        checkName(resource, 'resource');
        if (!action) throw new TypeError('The request names no action.');
        const ability = await (loading ??= loadAbility(identity));
        const keys = new Set([keyOf(resource), keyOf({ type: resource.type, id: '*' })]);
        return [...keys].flatMap((key) =>
          ability
            .rulesFor(action, key)
            .map((rule) => rule.conditions!)
            .toReversed(),
        );
      });
    },
    subjects: {
      resolveFor: async (principal) =>
        typeof memberships === 'function' ? memberships(principal) : subjectsOf(principal, memberships),
    },
  };
}
