export {
  authorizationToken,
  type ActorScope,
  type Authorization,
  type AuthorizationRequest,
  type AuthorizationScope,
  type Identity,
  type RecordRequest,
  type Resource,
  type Subject,
} from './authorization.js';
export { createScope } from './create-scope.js';
export { fieldRows, permittedRows, type Allowance, type Decision } from './decision.js';
export {
  ALL_ROWS,
  allOf,
  anyOf,
  FILTER_OPERATORS,
  isAllRows,
  isNoRows,
  NO_ROWS,
  rewriteFilter,
  type Condition,
  type Filter,
  type FilterValue,
  type OrderOperator,
} from './filter/filter.js';
export { matchesFilter } from './filter/matches-filter.js';
export { FilterError, parseFilter, type ParseFilterOptions } from './filter/parse-filter.js';
export { ForbiddenError } from './forbidden-error.js';
export { createAuthorization, type AuthorizationOptions } from './grants/create-authorization.js';
export type { Grant, GrantFilter } from './grants/grant.js';
export type { Membership } from './grants/membership.js';
export { scopeFor } from './scope-for.js';
