import type { MessageRecord } from '../persistence/message-record.js';

/**
 * The history with a note in place of each image and file of an earlier turn, or `undefined` if there are none.
 * One file that a provider cannot read would otherwise fail every later turn of its conversation.
 */
export function withoutEarlierFiles(
  history: readonly MessageRecord[],
  runId: string,
): MessageRecord[] | undefined {
  const latest = history.findLast(({ body }) => body.role === 'user');
  let changed = false;
  const messages = history.map((message): MessageRecord => {
    const { body } = message;
    // Ids rise, and a turn's messages get theirs just after its run.
    if (
      message === latest ||
      message.messageId > runId ||
      body.role !== 'user' ||
      typeof body.content === 'string'
    )
      return message;
    const content = body.content.map((part) => {
      if (part.type === 'text') return part;
      changed = true;
      return {
        type: 'text',
        text: `[An attached ${part.type} is left out: the provider refused the request with it.]`,
      } as const;
    });
    return { ...message, body: { role: 'user', content } };
  });
  return changed ? messages : undefined;
}
