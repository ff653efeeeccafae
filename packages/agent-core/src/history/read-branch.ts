import type { ConversationPersistence } from '../persistence/conversation-persistence.js';
import type { MessageRecord } from '../persistence/message-record.js';

/** Yields a message and its ancestors, newest first, reading no further than the caller goes. */
export async function* readBranch(
  persistence: ConversationPersistence,
  sessionId: string,
  head: number,
  batchSize: number,
): AsyncGenerator<MessageRecord> {
  for (let wanted = head; wanted > 0;) {
    const batch = await persistence.readMessages(sessionId, { upTo: wanted, limit: batchSize });
    if (batch[0]?.sequence !== wanted) return;
    for (const message of batch) {
      if (message.sequence !== wanted) continue;
      wanted = message.parent;
      yield message;
    }
  }
}

/** What a run needs of a branch, oldest first: all of it, or all that its latest summary does not cover. */
export async function readHistory(
  persistence: ConversationPersistence,
  sessionId: string,
  head: number,
): Promise<MessageRecord[]> {
  const messages: MessageRecord[] = [];
  let covered = 0;
  for await (const message of readBranch(persistence, sessionId, head, 256)) {
    messages.push(message);
    if (message.body.role === 'summary') covered ||= message.body.covers;
    if (message.parent <= covered) break;
  }
  return messages.reverse();
}
