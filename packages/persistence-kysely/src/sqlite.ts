export { openSqlite, type OpenSqliteOptions } from './sqlite/open-sqlite.js';
export { sqlitePersistence, type SqlitePersistenceOptions } from './sqlite/sqlite-persistence.js';
