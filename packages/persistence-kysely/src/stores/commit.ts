import type { Commit, Lease } from '@deputykit/agent-core';
import { checkpoints, messages, toolCalls, usageEvents } from '../schema/tables.js';
import type { Database } from '../sql/database.js';
import { toRunCheckpointRow } from './checkpoints.js';
import type { ConversationChanges } from './conversations.js';
import { updateAsHolder } from './leases.js';
import { conversationTexts, type LongTexts } from './long-texts.js';
import { toMessageRow, toToolCallRow } from './messages.js';
import { toUsageRow } from './usage.js';

export async function commit(db: Database, lease: Lease, writes: Commit): Promise<boolean> {
  const { sessionId } = lease;
  const { messages: added = [], toolCalls: changed = [], usage = [], checkpoint } = writes;
  const texts = conversationTexts(sessionId);

  // Rows are made first, so the transaction is short and a retry does not make them again.
  const changes = toChanges(writes, texts);
  const messageRows = added.map((message) => toMessageRow(sessionId, message, texts));
  const calls = [...added.flatMap((message) => message.toolCalls), ...changed];
  const latestCalls = new Map(calls.map((call) => [`${call.sequence} ${call.position}`, call]));
  const callRows = Array.from(latestCalls.values(), (call) => toToolCallRow(sessionId, call, texts));
  const usageRows = usage.map(toUsageRow);

  return db.transaction(async (transaction) => {
    if (!(await updateAsHolder(transaction, lease, changes))) return false;
    if (texts.hasUnsaved) await texts.save(transaction);
    if (messageRows.length > 0) await transaction.insert(messages, messageRows);
    if (callRows.length > 0) await transaction.insert(toolCalls, callRows, 'replace');
    if (usageRows.length > 0) await transaction.insert(usageEvents, usageRows);
    if (checkpoint)
      await transaction.insert(checkpoints, [toRunCheckpointRow(sessionId, checkpoint)], 'replace');
    return true;
  });
}

function toChanges({ progress = {}, release }: Commit, texts: LongTexts): ConversationChanges {
  const json = (value: unknown) => (value === undefined ? undefined : texts.packJson(value));
  return {
    status: progress.status,
    setup: json(progress.setup),
    run: json(progress.run),
    pause: json(progress.pause),
    head: progress.head,
    sequence: progress.sequence,
    branched: progress.branched === undefined ? undefined : Number(progress.branched),
    updated_at: progress.updatedAt,
    lease_until: release ? 0 : undefined,
  };
}
