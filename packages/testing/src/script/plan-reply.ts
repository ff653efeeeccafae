import { STATUS_CODES } from 'node:http';
import type { ModelRequest } from './model-request.js';
import type { ScriptedError, ScriptedFinishReason, ScriptedReply, ScriptedUsage } from './model-script.js';

/** A scripted reply with its defaults filled in and its content cut into chunks. */
export interface PlannedReply extends Pick<
  ScriptedReply,
  'signature' | 'delayMs' | 'chunkDelayMs' | 'fault'
> {
  readonly reasoning: readonly string[];
  readonly text: readonly string[];
  readonly toolCalls: readonly { id: string | undefined; name: string; args: readonly string[] }[];
  readonly usage: ScriptedUsage | null;
  readonly finishReason: ScriptedFinishReason | null;
  readonly error: ScriptedError | undefined;
}

const CONTEXT_OVERFLOW: ScriptedError = {
  status: 400,
  code: 'context_length_exceeded',
  message: "This model's maximum context length was exceeded. Please reduce the length of the messages.",
};

export function planReply(scripted: ScriptedReply | string, request: ModelRequest): PlannedReply {
  const reply = typeof scripted === 'string' ? { text: scripted } : scripted;
  const { chunkSize, toolCalls = [], usage = { input: 10, output: 5 } } = reply;
  const { finishReason = toolCalls.length > 0 ? 'tool_calls' : 'stop' } = reply;
  if (chunkSize !== undefined && !(chunkSize >= 1)) throw new RangeError('chunkSize must be 1 or more.');
  return {
    ...reply,
    reasoning: toChunks(reply.reasoning, chunkSize),
    text: toChunks(reply.text, chunkSize),
    toolCalls: toolCalls.map(({ name, args = {}, id }, position) => ({
      id: id === null ? undefined : (id ?? `call_${request.messages.length}_${position}`),
      name,
      args: toChunks(typeof args === 'string' ? args : JSON.stringify(args), chunkSize),
    })),
    usage,
    finishReason,
    error: reply.error === 'context-overflow' ? CONTEXT_OVERFLOW : reply.error,
  };
}

/** The body of an error, as OpenAI shapes it. */
export function toErrorBody({ status, message, code }: ScriptedError): {
  error: { message: string; type: string; code: string | null };
} {
  const type = status < 500 ? 'invalid_request_error' : 'server_error';
  return { error: { message: message ?? STATUS_CODES[status] ?? 'Error', type, code: code ?? null } };
}

function toChunks(content: string | readonly string[] = [], size?: number): readonly string[] {
  if (typeof content !== 'string') return content;
  if (size === undefined) return content === '' ? [] : [content];
  const characters = [...content];
  return Array.from({ length: Math.ceil(characters.length / size) }, (_, index) =>
    characters.slice(index * size, (index + 1) * size).join(''),
  );
}
