import type { UserContent } from '../agent/agent-request.js';
import type { MessageRecord } from '../persistence/message-record.js';

/** The characters that a message holds in memory, with an allowance for its structure. */
export function messageSize({ body, toolCalls }: MessageRecord): number {
  let size = 300;
  for (const call of toolCalls) size += 300 + (call.result?.length ?? 0);
  if (body.role !== 'assistant') return size + contentSize(body.content);
  for (const part of body.parts) size += (part.type === 'tool-call' ? part.arguments : part.text).length;
  return size;
}

function contentSize(content: UserContent): number {
  if (typeof content === 'string') return content.length;
  let size = 0;
  for (const part of content)
    size += (part.type === 'text' ? part.text : part.type === 'image' ? part.image : part.data).length;
  return size;
}
