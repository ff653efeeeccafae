import {
  createAuthorization,
  ForbiddenError,
  scopeFor,
  type Grant,
  type GrantFilter,
  type RecordRequest,
  type Resource,
} from '@deputykit/authz-bridge';
import type { AgentActor } from '@deputykit/tool-sdk';
import { STAFF } from './staff.js';

/** The data tools ask about these same resources, so one grant binds the services and the analyst alike. */
export const table = (name: string): Resource => ({ type: 'database.collection', id: `shop.${name}` });
export const APPROVALS: Resource = { type: 'helpdesk', id: 'approvals' };
export const SETTINGS: Resource = { type: 'helpdesk', id: 'settings' };

const everyone = { type: 'authenticated', id: '*' };
const team = (id: string) => ({ type: 'team', id });
const ownTeams: GrantFilter = { field: 'team', op: 'in', value: { memberOf: 'team' } };

const grants: Grant[] = [
  { subject: everyone, resource: table('orders'), actions: ['read'], rows: ownTeams },
  { subject: everyone, resource: table('refunds'), actions: ['read'], rows: ownTeams },
  {
    subject: everyone,
    resource: table('customers'),
    actions: ['read'],
    rows: ownTeams,
    fields: ['id', 'name'],
  },
  { subject: everyone, resource: table('tickets'), actions: ['create'], rows: ownTeams },

  // Unlike South, North may refund, and sees all of a customer.
  { subject: team('north'), resource: table('orders'), actions: ['refund'], rows: ownTeams },
  { subject: team('north'), resource: table('customers'), actions: ['read'], rows: ownTeams },

  // People approve their own calls up to $200. Anything larger needs a manager.
  {
    subject: everyone,
    resource: APPROVALS,
    actions: ['decide'],
    rows: {
      and: [
        { field: 'owner', op: 'eq', value: { user: 'id' } },
        { field: 'amount', op: 'lte', value: 200 },
      ],
    },
  },
  { subject: team('managers'), resource: APPROVALS, actions: ['decide'] },
  { subject: team('managers'), resource: SETTINGS, actions: ['manage'] },
];

export const authorization = createAuthorization({
  grants,
  memberships: STAFF.flatMap(({ id, teams }) =>
    teams.map((name) => ({ member: { type: 'user', id }, of: team(name) })),
  ),
});

/** `scope.require` as a yes or no. */
export async function can(actor: AgentActor, request: RecordRequest): Promise<boolean> {
  try {
    await (await scopeFor(authorization, actor)).require(request);
    return true;
  } catch (error) {
    if (error instanceof ForbiddenError) return false;
    throw error;
  }
}
