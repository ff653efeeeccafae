import type {
  LanguageModelV3Content,
  LanguageModelV3FinishReason,
  LanguageModelV3GenerateResult,
  LanguageModelV3StreamPart,
  LanguageModelV3ToolCall,
  LanguageModelV3Usage,
  SharedV3ProviderMetadata,
} from '@ai-sdk/provider';
import type { PlannedReply } from '../script/plan-reply.js';

const UNIFIED_REASONS = {
  stop: 'stop',
  tool_calls: 'tool-calls',
  length: 'length',
  content_filter: 'content-filter',
} as const;

export function toGenerateResult(reply: PlannedReply): LanguageModelV3GenerateResult {
  const content: LanguageModelV3Content[] = [];
  if (reply.reasoning.length > 0) {
    content.push({ type: 'reasoning', text: reply.reasoning.join(''), providerMetadata: toSignature(reply) });
  }
  if (reply.text.length > 0) content.push({ type: 'text', text: reply.text.join('') });
  content.push(...reply.toolCalls.map(toToolCall));
  return { content, finishReason: toFinishReason(reply), usage: toUsage(reply), warnings: [] };
}

export function* toContentParts(reply: PlannedReply): Generator<LanguageModelV3StreamPart> {
  yield { type: 'stream-start', warnings: [] };
  for (const kind of ['reasoning', 'text'] as const) {
    if (reply[kind].length === 0) continue;
    yield { type: `${kind}-start`, id: kind };
    for (const delta of reply[kind]) yield { type: `${kind}-delta`, id: kind, delta };
    yield {
      type: `${kind}-end`,
      id: kind,
      ...(kind === 'reasoning' && { providerMetadata: toSignature(reply) }),
    };
  }
  for (const call of reply.toolCalls) {
    const id = call.id ?? '';
    yield { type: 'tool-input-start', id, toolName: call.name };
    for (const delta of call.args) yield { type: 'tool-input-delta', id, delta };
    yield { type: 'tool-input-end', id };
    yield toToolCall(call);
  }
}

export function toFinishPart(reply: PlannedReply): LanguageModelV3StreamPart {
  return { type: 'finish', finishReason: toFinishReason(reply), usage: toUsage(reply) };
}

/** The provider interface requires an id, so an absent one is blank here. */
function toToolCall({ id = '', name, args }: PlannedReply['toolCalls'][number]): LanguageModelV3ToolCall {
  return { type: 'tool-call', toolCallId: id, toolName: name, input: args.join('') };
}

function toSignature({ signature }: PlannedReply): SharedV3ProviderMetadata | undefined {
  return signature === undefined ? undefined : { scripted: { signature } };
}

function toFinishReason({ finishReason }: PlannedReply): LanguageModelV3FinishReason {
  return { unified: finishReason ? UNIFIED_REASONS[finishReason] : 'other', raw: finishReason ?? undefined };
}

function toUsage({ usage }: PlannedReply): LanguageModelV3Usage {
  return {
    inputTokens: {
      total: usage?.input,
      noCache: usage ? usage.input - (usage.cached ?? 0) : undefined,
      cacheRead: usage?.cached,
      cacheWrite: undefined,
    },
    outputTokens: {
      total: usage?.output,
      text: usage ? usage.output - (usage.reasoning ?? 0) : undefined,
      reasoning: usage?.reasoning,
    },
  };
}
