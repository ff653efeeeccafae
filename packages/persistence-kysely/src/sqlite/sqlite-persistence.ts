import type { ConversationPersistence } from '@deputykit/agent-core';
import { Kysely } from 'kysely';
import { kyselyPersistence, type KyselyPersistenceOptions } from '../kysely-persistence.js';
import { sqliteDialect } from './sqlite-dialect.js';
import { SqliteFile } from './sqlite-file.js';
import type { Synchronous } from './synchronous.js';

export interface SqlitePersistenceOptions extends Pick<KyselyPersistenceOptions, 'tablePrefix'> {
  /** One level for every write. By default a run waits for the disk before a tool that may write, and at its pause or end. */
  readonly synchronous?: Synchronous;
}

/** Keeps conversations in a SQLite file that several processes may share, or in `:memory:`. */
export function sqlitePersistence(
  path: string,
  { tablePrefix, synchronous }: SqlitePersistenceOptions = {},
): ConversationPersistence {
  const file = new SqliteFile(path);
  function at(level: Synchronous): ConversationPersistence {
    const db = new Kysely({ dialect: sqliteDialect(file, synchronous ?? level) });
    return { ...kyselyPersistence(db, { dialect: 'sqlite', tablePrefix }), close: () => db.destroy() };
  }
  // Both write to one log, so a flushed commit takes all earlier ones to the disk with it.
  const [flushed, buffered] = [at('full'), at('normal')];
  return {
    ...flushed,
    createConversation: buffered.createConversation,
    acquire: buffered.acquire,
    renew: buffered.renew,
    commit: (lease, commit) => (commit.durable ? flushed : buffered).commit(lease, commit),
    close: () => flushed.close().then(() => buffered.close()),
  };
}
