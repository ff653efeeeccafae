import type { RequestMessage } from './model-request.js';

/** Says why a strict provider would refuse this history, or returns `undefined` if none would. */
export function findHistoryFault(messages: readonly RequestMessage[]): string | undefined {
  const open = new Set<string>();
  const unanswered = (): string => `tool call "${[...open][0]}" has no result straight after it`;

  for (const [index, message] of messages.entries()) {
    const fault =
      message.role !== 'tool' && open.size > 0
        ? unanswered()
        : (findEmptyContent(message) ?? trackCalls(message, open));
    if (fault) return `messages[${index}]: ${fault}.`;
  }
  return open.size > 0 ? `messages[${messages.length - 1}]: ${unanswered()}.` : undefined;
}

function findEmptyContent({ role, blocks, toolCalls }: RequestMessage): string | undefined {
  if (blocks.some((block) => block.text === '')) return `the ${role} message has an empty content block`;
  return blocks.length === 0 && !toolCalls?.length ? `the ${role} message has no content` : undefined;
}

function trackCalls(message: RequestMessage, open: Set<string>): string | undefined {
  if (message.role === 'tool' && !open.delete(message.toolCallId ?? '')) {
    return `the result for "${message.toolCallId}" answers no open tool call`;
  }
  for (const { id, name, args } of message.toolCalls ?? []) {
    if (!id?.trim()) return `the call to "${name}" has no id`;
    if (open.has(id)) return `two tool calls have the id "${id}"`;
    if (typeof args !== 'object' || args === null || Array.isArray(args)) {
      return `the arguments of tool call "${id}" are not a valid JSON object`;
    }
    open.add(id);
  }
  return undefined;
}
