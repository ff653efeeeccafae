import type { AuthorizationRequest, AuthorizationScope } from './authorization.js';
import { decide, deny, permittedRows, type Allowance, type Decision } from './decision.js';
import { matchesFilter } from './filter/matches-filter.js';
import { ForbiddenError } from './forbidden-error.js';
import { parseAllowance } from './parse-allowance.js';

/**
 * Builds a scope from the one thing that a permission system must answer: what it allows for an action on a resource.
 * An empty list denies, and so does a throw or a malformed allowance.
 */
export function createScope(
  findAllowances: (request: AuthorizationRequest) => readonly Allowance[] | Promise<readonly Allowance[]>,
): AuthorizationScope {
  return failClosed(async (request) => {
    const found = await findAllowances(request);
    return decide(
      found.map((allowance, index) => parseAllowance(allowance, `allowances[${index}]`)),
      request.fields,
    );
  });
}

/** A scope in which any failure of `ask` is a denial. */
export function failClosed(ask: AuthorizationScope['authorize']): AuthorizationScope {
  async function authorize(request: AuthorizationRequest): Promise<Decision> {
    try {
      const decision = await ask(request);
      if (decision.effect === 'deny')
        return { ...deny('Denied.'), ...decision, filter: permittedRows(decision), fields: [] };
      if (['permit', 'conditional'].includes(decision.effect) && decision.filter && decision.fields)
        return decision;
      throw new TypeError('A decision needs an effect, a filter and fields.');
    } catch (error) {
      return deny(`Authorization failed: ${error instanceof Error ? error.message : String(error)}`, error);
    }
  }

  return {
    authorize,
    async require({ record, ...request }) {
      const decision = await authorize(request);
      if (matchesFilter(permittedRows(decision, request.fields), record ?? {})) return;
      const target = record ? `this record of ${request.resource.id}` : request.resource.id;
      throw new ForbiddenError(`You do not have the permission "${request.action}" on ${target}.`, decision);
    },
  };
}
