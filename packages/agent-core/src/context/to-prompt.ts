import type {
  LanguageModelV3FilePart,
  LanguageModelV3Message,
  LanguageModelV3TextPart,
  LanguageModelV3ToolResultPart,
  SharedV3ProviderOptions,
} from '@ai-sdk/provider';
import type { UserContent } from '../agent/agent-request.js';
import { callParts, resultStatus, toToolCall, type ReplyRecord } from '../history/message-views.js';
import { sameModel, type ResolvedModel } from '../models/model-registry.js';
import type { MessageRecord, ToolCallPart, ToolCallRecord } from '../persistence/message-record.js';
import { cutText } from '../util/cut-text.js';

type AssistantContent = Extract<LanguageModelV3Message, { role: 'assistant' }>['content'];

/** Records are never mutated, so each is converted once for as long as the model stays the same. */
const converted = new WeakMap<MessageRecord, { model: ResolvedModel; messages: LanguageModelV3Message[] }>();

const CACHE_MARKER = { anthropic: { cacheControl: { type: 'ephemeral' } } };

/** The latest summary, then every message that it does not cover. */
export function inPromptOrder(history: readonly MessageRecord[]): readonly MessageRecord[] {
  const summary = history.findLast(({ body }) => body.role === 'summary');
  return summary ? [summary, ...history.filter(({ body }) => body.role !== 'summary')] : history;
}

export function toPrompt(
  system: string,
  history: readonly MessageRecord[],
  model: ResolvedModel,
  maxResultLength: number,
): LanguageModelV3Message[] {
  const prompt: LanguageModelV3Message[] = system ? [{ role: 'system', content: system }] : [];
  for (const record of inPromptOrder(history)) {
    let cached = converted.get(record);
    if (cached?.model !== model)
      converted.set(record, (cached = { model, messages: convert(record, model, maxResultLength) }));
    prompt.push(...cached.messages);
  }
  // Anthropic caches only up to a marker; the others cache any repeated prefix.
  if (model.client.provider.includes('anthropic')) {
    for (const index of [0, prompt.length - 1])
      prompt[index] = { ...prompt[index]!, providerOptions: CACHE_MARKER };
  }
  return prompt;
}

function convert(
  record: MessageRecord,
  model: ResolvedModel,
  maxResultLength: number,
): LanguageModelV3Message[] {
  const { body } = record;
  if (body.role === 'assistant') return convertReply(record as ReplyRecord, model, maxResultLength);
  const content =
    body.role === 'summary'
      ? `[A summary of the conversation so far. It is a record, not a new request.]\n${body.content}`
      : body.content;
  return [{ role: 'user', content: convertUserContent(content, model) }];
}

function convertUserContent(
  content: UserContent,
  { client }: ResolvedModel,
): (LanguageModelV3TextPart | LanguageModelV3FilePart)[] {
  if (typeof content === 'string') return [{ type: 'text', text: content }];
  return content.map((part) => {
    if (part.type === 'text') return part;
    const stored = part.type === 'image' ? part.image : part.data;
    const url = /^https?:/.test(stored) ? new URL(stored) : undefined;
    const wrapped = url ? { type: 'url', url } : { type: 'data', data: stored };
    return {
      type: 'file',
      data: client.specificationVersion === 'v3' ? (url ?? stored) : (wrapped as never),
      mediaType: part.mediaType ?? 'image/*',
      ...(part.type === 'file' && { filename: part.filename }),
    };
  });
}

/** Reasoning, signatures and a provider's own call ids mean something only to the model that made them. */
function convertReply(
  { body, toolCalls }: ReplyRecord,
  model: ResolvedModel,
  maxResultLength: number,
): LanguageModelV3Message[] {
  const own = sameModel(body.model, model.ref);
  const identify = (part: ToolCallPart): { toolCallId: string; toolName: string } => ({
    toolCallId: (own && part.providerCallId) || `call_${part.id}`,
    toolName: part.name.replace(/[^\w-]/g, '_').slice(0, 64) || 'unnamed',
  });

  const content = body.parts.flatMap((part): AssistantContent => {
    const providerOptions = own ? (part.metadata as SharedV3ProviderOptions | undefined) : undefined;
    if (part.type === 'tool-call')
      return [{ type: 'tool-call', ...identify(part), input: toToolCall(part).args, providerOptions }];
    const kept = part.type === 'reasoning' ? own : part.text.trim() !== '';
    return kept ? [{ type: part.type, text: part.text, providerOptions }] : [];
  });
  const results = callParts(body).map((part, position): LanguageModelV3ToolResultPart => {
    const call = toolCalls[position]!;
    const type = resultStatus(call) === 'success' ? 'text' : 'error-text';
    return {
      type: 'tool-result',
      ...identify(part),
      output: { type, value: resultText(call, maxResultLength) },
    };
  });
  return results.length > 0
    ? [
        { role: 'assistant', content },
        { role: 'tool', content: results },
      ]
    : [{ role: 'assistant', content }];
}

/** A call's result as the model reads it. */
export function resultText(call: ToolCallRecord, maxLength: number): string {
  const { decision } = call.details;
  const edit =
    decision?.type === 'edit'
      ? `"note":"The approver edited the arguments.","editedArguments":${JSON.stringify(decision.editedAction.args)},`
      : '';
  return `{"status":"${resultStatus(call)}",${edit}"content":${cutText(call.result ?? 'null', maxLength)}}`;
}
