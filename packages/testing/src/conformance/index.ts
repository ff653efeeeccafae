export type { ConformanceCase } from './conformance-case.js';
export { persistenceConformance } from './persistence-conformance.js';
