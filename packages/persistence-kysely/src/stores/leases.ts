import type { ConversationRecord, Lease } from '@deputykit/agent-core';
import { conversations } from '../schema/tables.js';
import type { Fragment } from '../sql/conditions.js';
import type { Database } from '../sql/database.js';
import { readOptionalText } from '../sql/values.js';
import {
  conversationUpdate,
  getConversation,
  recordColumns,
  toRecord,
  type ConversationChanges,
} from './conversations.js';

const STILL_OURS = 'session_id = ? and fence = ? and lease_until > 0';

export async function acquire(
  db: Database,
  sessionId: string,
  ttlMs: number,
): Promise<ConversationRecord | undefined> {
  const { now, returning } = db.dialect;
  const take = `update ${db.table(conversations)} set fence = fence + 1, lease_until = ${now} + ?, abort_reason = null
    where session_id = ? and lease_until <= ${now}`;
  const values = [Math.ceil(ttlMs), sessionId];
  if (returning) {
    const [row] = await db.select(`${take} returning ${recordColumns(db)}`, values);
    return row && toRecord(db, row);
  }
  return db.transaction(async (transaction) =>
    (await transaction.run(take, values)) ? getConversation(transaction, sessionId) : undefined,
  );
}

export async function renew(
  db: Database,
  { sessionId, fence }: Lease,
  ttlMs: number,
): Promise<{ abortReason: string | null } | undefined> {
  const table = db.table(conversations);
  const extend = `update ${table} set lease_until = ${db.dialect.now} + ? where ${STILL_OURS}`;
  await db.run(extend, [Math.ceil(ttlMs), sessionId, fence]);
  const [row] = await db.select(`select abort_reason from ${table} where ${STILL_OURS}`, [sessionId, fence]);
  return row && { abortReason: readOptionalText(row.abort_reason) };
}

export async function requestAbort(db: Database, sessionId: string, reason: string): Promise<boolean> {
  const ask = `update ${db.table(conversations)} set abort_reason = ?
    where session_id = ? and lease_until > ${db.dialect.now}`;
  return (await db.run(ask, [reason, sessionId])) > 0;
}

/**
 * An update that matches no row if the lease is lost. Otherwise the row stays locked until the transaction ends,
 * so nobody can take the lease between this check and the writes that follow it.
 */
export function holderUpdate(db: Database, lease: Lease, changes: ConversationChanges): Fragment {
  return conversationUpdate(db, STILL_OURS, [lease.sessionId, lease.fence], changes);
}
