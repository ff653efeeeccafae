import { callParts, isReply, textOf, toAgentMessage, toToolCallStatus } from '../history/message-views.js';
import { alternatives, isVisible } from '../history/outline.js';
import { readBranch } from '../history/read-branch.js';
import type { ConversationPersistence } from '../persistence/conversation-persistence.js';
import type { ConversationRecord } from '../persistence/conversation-record.js';
import type { MessageRecord } from '../persistence/message-record.js';
import type { Page } from './ai-conversations-manager.js';
import type { ConversationMessage } from './conversation.js';

/** The page of a branch that ends at `cursor`, or at the head. */
export async function readMessagePage(
  persistence: ConversationPersistence,
  { sessionId, head, sequence, branched }: ConversationRecord,
  { cursor, limit }: { cursor?: string | undefined; limit: number },
): Promise<Page<ConversationMessage>> {
  const records: MessageRecord[] = [];
  const end = cursor === undefined ? head : Math.min(Number(cursor), sequence);
  for await (const record of readBranch(persistence, sessionId, end, limit)) {
    if (isVisible(record.body.role) && records.push(record) === limit) break;
  }
  const branches = branched ? alternatives(await persistence.readOutline(sessionId)) : undefined;
  const rows = records.reverse().map((record) => toMessage(record, branches?.get(record.messageId)));
  const before = records[0]?.parent;
  return before ? { rows, cursor: String(before) } : { rows };
}

function toMessage(record: MessageRecord, branches: readonly string[] = []): ConversationMessage {
  const place = {
    messageId: record.messageId,
    createdAt: new Date(record.createdAt),
    ...(branches.length > 1 && { branches }),
  };
  if (!isReply(record))
    return { ...place, role: 'user', content: 'content' in record.body ? record.body.content : '' };
  const { toolCalls: _withoutState, ...message } = toAgentMessage(record);
  const reasoning = textOf(record.body, 'reasoning');
  const toolCalls = callParts(record.body).map((part, position) =>
    toToolCallStatus(part, record.toolCalls[position]!),
  );
  return {
    ...message,
    ...place,
    ...(reasoning && { reasoning }),
    ...(toolCalls.length > 0 && { toolCalls }),
    model: record.body.model,
  };
}
