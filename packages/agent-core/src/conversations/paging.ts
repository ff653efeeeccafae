import { z } from 'zod';
import type { ConversationPersistence, ConversationQuery } from '../persistence/conversation-persistence.js';
import type { ConversationRecord } from '../persistence/conversation-record.js';
import { idShape } from '../util/check-input.js';
import type { Page } from './ai-conversations-manager.js';

export const limitShape = z.int().min(1).max(500).default(50);

const BAD_CURSOR = 'Not a cursor that this list returned';

export const numberCursorShape = z
  .string()
  .regex(/^\d{1,19}$/, BAD_CURSOR)
  .optional();

export const conversationCursorShape = z
  .string()
  .regex(/^\d{1,15}_./, BAD_CURSOR)
  .transform((cursor) => ({
    updatedAt: Number.parseInt(cursor),
    sessionId: cursor.slice(cursor.indexOf('_') + 1),
  }))
  .pipe(z.object({ updatedAt: z.number(), sessionId: idShape }))
  .optional();

/** Yields every conversation that matches, reading a batch at a time. */
export async function* scanConversations(
  persistence: ConversationPersistence,
  query: ConversationQuery,
): AsyncGenerator<ConversationRecord> {
  for (let { after } = query; ;) {
    const batch = await persistence.listConversations({ ...query, after });
    yield* batch;
    const last = batch[query.limit - 1];
    if (!last) return;
    after = { updatedAt: last.updatedAt, sessionId: last.sessionId };
  }
}

/** A page of the conversations that match and that `toRow` does not pass over. */
export async function pageConversations<Row>(
  persistence: ConversationPersistence,
  query: ConversationQuery,
  toRow: (record: ConversationRecord) => Row | undefined | Promise<Row | undefined>,
): Promise<Page<Row>> {
  const rows: Row[] = [];
  let cursor: string | undefined;
  for await (const record of scanConversations(persistence, { ...query, limit: query.limit + 1 })) {
    const row = await toRow(record);
    if (row === undefined) continue;
    if (rows.length === query.limit) return { rows, cursor };
    rows.push(row);
    cursor = `${record.updatedAt}_${record.sessionId}`;
  }
  return { rows };
}
