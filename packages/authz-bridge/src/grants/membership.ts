import type { Subject } from '../authorization.js';
import { keyOf } from './grant.js';

/** `member` counts as `of`, and as all that `of` counts as: a user of a team, a team of a department. */
export interface Membership {
  readonly member: Subject;
  readonly of: Subject;
}

/** Everything that a principal belongs to, directly or not. A cycle does no harm. */
export function subjectsOf(principal: Subject, memberships: readonly Membership[]): Subject[] {
  const groups = new Map<string, Subject[]>();
  for (const { member, of } of memberships) {
    const key = keyOf(member);
    if (!groups.get(key)?.push(of)) groups.set(key, [of]);
  }
  const reached = new Map([[keyOf(principal), principal]]);
  for (const key of reached.keys()) {
    for (const group of groups.get(key) ?? []) reached.set(keyOf(group), group);
  }
  return [...reached.values()].slice(1);
}
