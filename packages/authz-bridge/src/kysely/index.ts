export { bindDecision, type BoundTable } from './bind-decision.js';
export { compileFilter, type CompileFilterOptions } from './compile-filter.js';
export type { FilterColumn, Predicate, SqlDialect } from './comparisons.js';
