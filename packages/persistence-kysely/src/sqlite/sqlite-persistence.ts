import type { ConversationPersistence } from '@deputykit/agent-core';
import { kyselyPersistence, type KyselyPersistenceOptions } from '../kysely-persistence.js';
import { openSqlite, type OpenSqliteOptions } from './open-sqlite.js';

export type SqlitePersistenceOptions = Pick<KyselyPersistenceOptions, 'tablePrefix'> &
  Pick<OpenSqliteOptions, 'synchronous'>;

/** Keeps conversations in a SQLite file that several processes may share, or in `:memory:`. */
export function sqlitePersistence(
  path: string,
  { tablePrefix, synchronous }: SqlitePersistenceOptions = {},
): ConversationPersistence {
  const db = openSqlite(path, { synchronous });
  return { ...kyselyPersistence(db, { dialect: 'sqlite', tablePrefix }), close: () => db.destroy() };
}
