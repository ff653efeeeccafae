import {
  parseArguments,
  toContent,
  type IncomingRequest,
  type RequestMessage,
} from '../script/model-request.js';

interface ChatMessage {
  role: RequestMessage['role'] | 'developer';
  content?: string | { type: string; text?: string }[] | null;
  reasoning_content?: string;
  tool_calls?: { id: string; function: { name: string; arguments: string } }[];
  tool_call_id?: string;
}

export type ChatRequest = {
  model: string;
  messages: ChatMessage[];
  tools?: { function: { name: string; description?: string; parameters?: unknown } }[];
  stream?: boolean;
  stream_options?: { include_usage?: boolean };
};

/** Throws on a body that is not a chat completion request. */
export function readChatRequest(body: ChatRequest): Omit<IncomingRequest, 'headers' | 'signal'> {
  if (!Array.isArray(body.messages) || body.messages.length === 0) {
    throw new TypeError('"messages" must be a list that is not empty.');
  }
  const toolNames = new Map<string, string>();
  return {
    model: body.model,
    stream: body.stream === true,
    messages: body.messages.map((message) => readMessage(message, toolNames)),
    tools: (body.tools ?? []).map(({ function: { name, description, parameters } }) => ({
      name,
      description,
      schema: parameters,
    })),
    raw: body,
  };
}

function readMessage(message: ChatMessage, toolNames: Map<string, string>): RequestMessage {
  const { role, reasoning_content: reasoning, tool_call_id: toolCallId } = message;
  const toolCalls = message.tool_calls?.map(({ id, function: { name, arguments: text } }) => {
    toolNames.set(id, name);
    return { id, name, args: parseArguments(text) };
  });
  return {
    role: role === 'developer' ? 'system' : role,
    ...toContent(readBlocks(message)),
    ...(reasoning !== undefined && { reasoning }),
    ...(toolCalls && { toolCalls }),
    ...(toolCallId !== undefined && { toolCallId, toolName: toolNames.get(toolCallId) }),
  };
}

function readBlocks({ content, tool_calls: toolCalls }: ChatMessage): RequestMessage['blocks'] {
  // Beside tool calls, clients write "no text" as either null or "".
  if (content == null || (content === '' && toolCalls?.length)) return [];
  if (typeof content === 'string') return [{ type: 'text', text: content }];
  return content.map(({ type, text }) => (type === 'text' ? { type, text } : { type: 'file' }));
}
