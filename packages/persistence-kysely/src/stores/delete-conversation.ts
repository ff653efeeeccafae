import type { Lease } from '@deputykit/agent-core';
import { conversations, messages, toolCalls } from '../schema/tables.js';
import type { Database } from '../sql/database.js';
import { readText } from '../sql/values.js';
import { deleteThreadRows, runThreadId } from './checkpoints.js';
import { holderUpdate } from './leases.js';
import { conversationTexts } from './long-texts.js';

export function deleteConversation(db: Database, lease: Lease): Promise<boolean> {
  const { text, values } = holderUpdate(db, lease, {});
  return db.transaction(async (transaction) => {
    if (!(await transaction.run(text, values))) return false;
    await deleteTree(transaction, lease.sessionId);
    return true;
  });
}

async function deleteTree(db: Database, sessionId: string): Promise<void> {
  // The conversation's row goes first. That waits for a commit under way, and fences out any later one.
  for (const table of [conversations, messages, toolCalls]) {
    await db.run(`delete from ${db.table(table)} where session_id = ?`, [sessionId]);
  }
  await conversationTexts(sessionId).delete(db);
  await deleteThreadRows(db, runThreadId(sessionId));

  const children = await db.select(
    `select session_id from ${db.table(conversations)} where parent_session_id = ?`,
    [sessionId],
  );
  for (const child of children) await deleteTree(db, readText(child.session_id));
}
