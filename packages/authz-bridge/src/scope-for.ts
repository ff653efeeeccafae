import type { AgentActor } from '@deputykit/tool-sdk';
import type { ActorScope, Authorization, AuthorizationScope, RecordRequest } from './authorization.js';
import { failClosed } from './create-scope.js';

/**
 * The scope that a request's middleware would build for this user. `roles` and `isRoot` grant nothing.
 * If the user's subjects cannot be resolved, the scope denies everything.
 */
export async function scopeFor(
  authz: Authorization,
  actor: Pick<AgentActor, 'id'> & Partial<AgentActor>,
): Promise<ActorScope> {
  let scope: AuthorizationScope;
  try {
    if (actor.id == null || actor.id === '') throw new TypeError('The actor has no id.');
    const principal = { type: 'user', id: String(actor.id) };
    const subjects = [{ type: 'authenticated', id: '*' }, ...(await authz.subjects.resolveFor(principal))];
    scope = authz.for({ principal, subjects });
  } catch (error) {
    scope = failClosed(() => Promise.reject(error));
  }
  async function requireRecord(request: RecordRequest): Promise<unknown> {
    await scope.require(request);
    return request.record;
  }
  return {
    authorize: failClosed((request) => scope.authorize(request)).authorize,
    require: requireRecord as ActorScope['require'],
  };
}
