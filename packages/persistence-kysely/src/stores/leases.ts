import type { ConversationRecord, Lease } from '@deputykit/agent-core';
import { conversations } from '../schema/tables.js';
import type { Database } from '../sql/database.js';
import { readOptionalText } from '../sql/values.js';
import { getConversation, updateConversationRow, type ConversationChanges } from './conversations.js';

const STILL_OURS = 'session_id = ? and fence = ? and lease_until > 0';

export function acquire(
  db: Database,
  sessionId: string,
  ttlMs: number,
): Promise<ConversationRecord | undefined> {
  const { now } = db.dialect;
  return db.transaction(async (transaction) => {
    const taken = await transaction.run(
      `update ${db.table(conversations)} set fence = fence + 1, lease_until = ${now} + ?, abort_reason = null
       where session_id = ? and lease_until <= ${now}`,
      [Math.ceil(ttlMs), sessionId],
    );
    return taken ? getConversation(transaction, sessionId) : undefined;
  });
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

export function requestAbort(db: Database, sessionId: string, reason: string): Promise<boolean> {
  const where = `session_id = ? and lease_until > ${db.dialect.now}`;
  return updateConversationRow(db, where, [sessionId], { abort_reason: reason });
}

/**
 * Returns `false` if the lease is lost. Otherwise the row stays locked until the transaction ends,
 * so nobody can take the lease between this check and the writes that follow it.
 */
export function updateAsHolder(db: Database, lease: Lease, changes: ConversationChanges): Promise<boolean> {
  return updateConversationRow(db, STILL_OURS, [lease.sessionId, lease.fence], changes);
}
