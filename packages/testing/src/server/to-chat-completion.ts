import type { PlannedReply } from '../script/plan-reply.js';

export function toChatCompletion(reply: PlannedReply): object {
  const { text, reasoning, toolCalls } = reply;
  const message = {
    role: 'assistant',
    content: text.length === 0 && toolCalls.length > 0 ? null : text.join(''),
    reasoning_content: reasoning.length > 0 ? reasoning.join('') : undefined,
    tool_calls:
      toolCalls.length > 0
        ? toolCalls.map(({ id, name, args }) => ({
            id,
            type: 'function',
            function: { name, arguments: args.join('') },
          }))
        : undefined,
  };
  return { choices: [{ index: 0, message, finish_reason: reply.finishReason }], usage: toUsage(reply) };
}

export function* toContentChunks(reply: PlannedReply): Generator<object> {
  // Only the first chunk names the role.
  let role: string | undefined = 'assistant';
  for (const delta of toDeltas(reply)) {
    yield { choices: [{ index: 0, delta: { role, ...delta }, finish_reason: null }] };
    role = undefined;
  }
}

export function* toFinishChunks(reply: PlannedReply, includeUsage: boolean): Generator<object> {
  yield { choices: [{ index: 0, delta: {}, finish_reason: reply.finishReason }] };
  if (includeUsage && reply.usage) yield { choices: [], usage: toUsage(reply) };
}

function* toDeltas(reply: PlannedReply): Generator<object> {
  for (const chunk of reply.reasoning) yield { reasoning_content: chunk };
  for (const chunk of reply.text) yield { content: chunk };
  for (const [position, { id, name, args }] of reply.toolCalls.entries()) {
    const index = reply.fault === 'shared-index' ? 0 : position;
    const [first = '', ...rest] = args;
    yield { tool_calls: [{ index, id, type: 'function', function: { name, arguments: first } }] };
    for (const chunk of rest) yield { tool_calls: [{ index, function: { arguments: chunk } }] };
  }
}

function toUsage({ usage }: PlannedReply): object | undefined {
  if (!usage) return undefined;
  const { input, output, cached, reasoning } = usage;
  return {
    prompt_tokens: input,
    completion_tokens: output,
    total_tokens: input + output,
    prompt_tokens_details: cached === undefined ? undefined : { cached_tokens: cached },
    completion_tokens_details: reasoning === undefined ? undefined : { reasoning_tokens: reasoning },
  };
}
