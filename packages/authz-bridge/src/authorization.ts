import { createServiceToken, type ServiceToken } from '@deputykit/service-container';
import type { Decision } from './decision.js';

/** Anyone or anything that can hold a grant: a user, a team, a role. */
export interface Subject {
  readonly type: string;
  readonly id: string;
}

/** A kind of thing, such as `{ type: 'database.collection', id: 'sales.orders' }`. Never one row. */
export interface Resource {
  readonly type: string;
  readonly id: string;
}

export interface Identity {
  readonly principal: Subject;
  /** What else the principal counts as. */
  readonly subjects: readonly Subject[];
}

export interface AuthorizationRequest {
  readonly resource: Resource;
  readonly action: string;
  /** Narrows the decision to the rows on which all of these are permitted. */
  readonly fields?: readonly string[];
}

export interface RecordRequest extends AuthorizationRequest {
  /** Must hold every field that the row filters name. Without it, the action must be permitted on all rows. */
  readonly record?: object;
}

/** One identity's permissions. Keep it for one request or tool call, so that a revoked grant is noticed. */
export interface AuthorizationScope {
  /** Never rejects: anything unknown or failing denies. */
  authorize(request: AuthorizationRequest): Promise<Decision>;
  /** Rejects with a `ForbiddenError` unless the action is permitted on the record. */
  require(request: RecordRequest): Promise<void>;
}

/** What `scopeFor` gives. */
export interface ActorScope extends AuthorizationScope {
  /** Resolves with the record. Go on with that, and a forgotten `await` does not compile. */
  require<Checked extends object>(request: RecordRequest & { readonly record: Checked }): Promise<Checked>;
  require(request: RecordRequest): Promise<void>;
}

/** A permission system: the one from `createAuthorization`, or the host's own. */
export interface Authorization {
  for(identity: Identity): AuthorizationScope;
  readonly subjects: { resolveFor(principal: Subject): Promise<readonly Subject[]> };
}

export const authorizationToken: ServiceToken<Authorization> = createServiceToken('@deputykit/authorization');
