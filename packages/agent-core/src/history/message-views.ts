import type { AgentMessage, AgentToolCall, AgentToolCallStatus } from '../agent/agent-result.js';
import type {
  MessageRecord,
  ReplyBody,
  ToolCallPart,
  ToolCallRecord,
} from '../persistence/message-record.js';
import { parseArguments } from '../tools/parse-arguments.js';

export type ReplyRecord = MessageRecord & { readonly body: ReplyBody };

/** Deeper arguments could not be serialized again, whatever the app's limit. */
const MAX_SHOWN_DEPTH = 1000;

export function isReply(message: MessageRecord | undefined): message is ReplyRecord {
  return message?.body.role === 'assistant';
}

/** In the same order as the message's `toolCalls`. */
export function callParts({ parts }: Pick<ReplyBody, 'parts'>): ToolCallPart[] {
  return parts.filter((part) => part.type === 'tool-call');
}

export function textOf(
  { parts }: { readonly parts: readonly { type: string; text?: string }[] },
  type: 'text' | 'reasoning' = 'text',
): string {
  return parts.map((part) => (part.type === type ? part.text : '')).join('');
}

export function toToolCall({ id, name, arguments: text }: ToolCallPart): AgentToolCall {
  const parsed = parseArguments(text, MAX_SHOWN_DEPTH);
  return { id, name, args: 'args' in parsed ? parsed.args : {} };
}

export function resultStatus({ details }: ToolCallRecord): 'success' | 'error' {
  return details.outcome === 'success' ? 'success' : 'error';
}

export function toToolCallStatus(part: ToolCallPart, call: ToolCallRecord): AgentToolCallStatus {
  const { delegation: _internal, ...details } = call.details;
  return {
    ...toToolCall(part),
    state: call.state,
    ...structuredClone(details),
    ...(call.result !== null && {
      result: { status: resultStatus(call), content: JSON.parse(call.result) as unknown },
    }),
  };
}

export function toAgentMessage({ messageId, body }: ReplyRecord): AgentMessage {
  const toolCalls = callParts(body).map(toToolCall);
  return {
    messageId,
    role: 'assistant',
    content: textOf(body),
    ...(toolCalls.length > 0 && { toolCalls }),
    ...(body.truncated && { truncated: true }),
  };
}
