import type {
  LanguageModelV3CallOptions,
  LanguageModelV3Message,
  LanguageModelV3ToolResultOutput,
} from '@ai-sdk/provider';
import {
  parseArguments,
  toContent,
  type IncomingRequest,
  type RequestMessage,
} from '../script/model-request.js';

export function readCallOptions(
  options: LanguageModelV3CallOptions,
  call: Pick<IncomingRequest, 'model' | 'stream' | 'signal'>,
): IncomingRequest {
  return {
    ...call,
    messages: options.prompt.flatMap(readMessage),
    tools: (options.tools ?? []).map((tool) =>
      tool.type === 'function'
        ? { name: tool.name, description: tool.description, schema: tool.inputSchema }
        : { name: tool.name },
    ),
    headers: Object.fromEntries(
      Object.entries(options.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]),
    ),
    raw: options,
  };
}

function readMessage(message: LanguageModelV3Message): RequestMessage[] {
  if (message.role === 'system') return [{ role: 'system', ...textContent(message.content) }];
  if (message.role === 'tool') {
    return message.content
      .filter((part) => part.type === 'tool-result')
      .map(({ toolCallId, toolName, output }) => ({
        role: 'tool',
        ...textContent(readOutput(output)),
        toolCallId,
        toolName,
      }));
  }

  const parts = [...message.content];
  const blocks = parts
    .filter((part) => part.type === 'text' || part.type === 'file')
    .map((part) => (part.type === 'text' ? { type: 'text', text: part.text } : { type: 'file' }));
  const reasoning = parts.filter((part) => part.type === 'reasoning');
  const signature = reasoning[0]?.providerOptions?.scripted?.signature;
  const toolCalls = parts
    .filter((part) => part.type === 'tool-call')
    .map(({ toolCallId, toolName, input }) => ({
      id: toolCallId,
      name: toolName,
      args: parseArguments(input),
    }));
  return [
    {
      role: message.role,
      ...toContent(blocks),
      ...(reasoning.length > 0 && { reasoning: reasoning.map((part) => part.text).join('') }),
      ...(typeof signature === 'string' && { signature }),
      ...(toolCalls.length > 0 && { toolCalls }),
    },
  ];
}

function textContent(text: string): Pick<RequestMessage, 'text' | 'blocks'> {
  return toContent([{ type: 'text', text }]);
}

function readOutput(output: LanguageModelV3ToolResultOutput): string {
  if (output.type === 'execution-denied') return output.reason ?? 'Denied.';
  return output.type === 'text' || output.type === 'error-text' ? output.value : JSON.stringify(output.value);
}
