import type { ConversationPersistence } from '@deputykit/agent-core';
import type { Kysely } from 'kysely';
import { migrate } from './schema/migrate.js';
import { Database } from './sql/database.js';
import type { DialectName } from './sql/dialects.js';
import { KyselyCheckpointStore } from './stores/checkpoints.js';
import { commit } from './stores/commit.js';
import {
  createConversation,
  getConversation,
  listConversations,
  updateConversation,
} from './stores/conversations.js';
import { deleteConversation } from './stores/delete-conversation.js';
import { getEmployeeSettings, updateEmployeeSettings } from './stores/employee-settings.js';
import { acquire, renew, requestAbort } from './stores/leases.js';
import { readMessages, readOutline } from './stores/messages.js';
import { nextNodeNumber } from './stores/node-numbers.js';
import { listUsage } from './stores/usage-events.js';
import { sumUsage } from './stores/usage-totals.js';

export interface KyselyPersistenceOptions {
  readonly dialect: DialectName;
  /** Starts the name of every table and index: up to 30 of `a-z`, `0-9` and `_`. Default `deputy_`. */
  readonly tablePrefix?: string;
}

/**
 * Keeps conversations in the host's database, on the host's pool, and in its schema if `db` has one.
 * A connection is held only for one statement or one short transaction. `db` stays open after `close`.
 */
export function kyselyPersistence<DB>(
  host: Kysely<DB>,
  { dialect, tablePrefix = 'deputy_' }: KyselyPersistenceOptions,
): ConversationPersistence {
  if (!/^[a-z\d_]{0,30}$/.test(tablePrefix)) {
    throw new TypeError(`The table prefix "${tablePrefix}" must be at most 30 of a-z, 0-9 and _.`);
  }
  if (host.isTransaction) throw new TypeError('Pass the Kysely instance itself, not a transaction.');
  const db = Database.on(host, tablePrefix, dialect);
  return {
    checkpoints: new KyselyCheckpointStore(db),
    migrate: () => migrate(db),
    close: async () => {},
    nextNodeNumber: () => nextNodeNumber(db),
    createConversation: (conversation) => createConversation(db, conversation),
    getConversation: (sessionId) => getConversation(db, sessionId),
    listConversations: (query) => listConversations(db, query),
    updateConversation: (sessionId, changes) => updateConversation(db, sessionId, changes),
    deleteConversation: (lease) => deleteConversation(db, lease),
    acquire: (sessionId, ttlMs) => acquire(db, sessionId, ttlMs),
    renew: (lease, ttlMs) => renew(db, lease, ttlMs),
    requestAbort: (sessionId, reason) => requestAbort(db, sessionId, reason),
    commit: (lease, writes) => commit(db, lease, writes),
    readMessages: (sessionId, range) => readMessages(db, sessionId, range),
    readOutline: (sessionId) => readOutline(db, sessionId),
    sumUsage: (filter, groupBy) => sumUsage(db, filter, groupBy),
    listUsage: (filter, page) => listUsage(db, filter, page),
    getEmployeeSettings: (username) => getEmployeeSettings(db, username),
    updateEmployeeSettings: (username, changes) => updateEmployeeSettings(db, username, changes),
  };
}
