import type { AgentActor } from '@deputykit/tool-sdk';

export interface StaffMember {
  readonly id: string;
  readonly name: string;
  readonly position: string;
  readonly teams: readonly string[];
}

/** Stands in for your own table of users. */
export const STAFF: readonly StaffMember[] = [
  { id: 'ada', name: 'Ada', position: 'Clerk, North team', teams: ['north'] },
  { id: 'ben', name: 'Ben', position: 'Clerk, South team', teams: ['south'] },
  { id: 'mei', name: 'Mei', position: 'Manager', teams: ['north', 'south', 'managers'] },
];

/** Roles stay empty: every right comes from grants.ts. */
export function findActor(id: string): AgentActor | undefined {
  return STAFF.some((member) => member.id === id) ? { id, roles: [], isRoot: false } : undefined;
}
