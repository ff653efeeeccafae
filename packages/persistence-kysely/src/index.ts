export { kyselyPersistence, type KyselyPersistenceOptions } from './kysely-persistence.js';
export { migrateOnce, once } from './once.js';
export { FORMAT_VERSION } from './schema/migrate.js';
export type { DialectName } from './sql/dialects.js';
export { surviveDisconnects, type PostgresPoolEvents } from './survive-disconnects.js';
