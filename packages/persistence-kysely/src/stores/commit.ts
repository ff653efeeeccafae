import type { Commit, Lease } from '@deputykit/agent-core';
import { checkpoints, messages, textChunks, toolCalls, usageDays, usageEvents } from '../schema/tables.js';
import type { Database } from '../sql/database.js';
import { insertIf } from '../sql/insert-if.js';
import { toRunCheckpointRow } from './checkpoints.js';
import type { ConversationChanges } from './conversations.js';
import { holderUpdate } from './leases.js';
import { conversationTexts, type LongTexts } from './long-texts.js';
import { toMessageRow, toToolCallRow } from './messages.js';
import { toUsageDayRows } from './usage-totals.js';
import { toUsageRow } from './usage-events.js';

export async function commit(db: Database, lease: Lease, writes: Commit): Promise<boolean> {
  const { sessionId } = lease;
  const { messages: added = [], toolCalls: changed = [], usage = [], checkpoint } = writes;
  const texts = conversationTexts(sessionId);
  const calls = [...added.flatMap((message) => message.toolCalls), ...changed];
  const latestCalls = [...new Map(calls.map((call) => [`${call.sequence} ${call.position}`, call])).values()];
  const usageRows = usage.map(toUsageRow);

  return insertIf(db, holderUpdate(db, lease, toChanges(writes, texts)), [
    [messages, added.map((message) => toMessageRow(sessionId, message, texts)), 'fail'],
    [toolCalls, latestCalls.map((call) => toToolCallRow(sessionId, call, texts)), 'replace'],
    [textChunks, texts.chunkRows(), 'keep'],
    [checkpoints, checkpoint ? [toRunCheckpointRow(sessionId, checkpoint)] : [], 'replace'],
    [usageEvents, usageRows, 'fail'],
    // Last, since a user's other conversations wait for this row.
    [usageDays, toUsageDayRows(usageRows), 'add'],
  ]);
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
