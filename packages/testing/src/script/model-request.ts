export interface RequestToolCall {
  readonly id: string;
  readonly name: string;
  /** The parsed arguments, or their text if it is not JSON. */
  readonly args: unknown;
}

/** One message of the history, the same in process and over HTTP. Each tool result is a message of its own. */
export interface RequestMessage {
  readonly role: 'system' | 'user' | 'assistant' | 'tool';
  /** The text blocks, joined. A tool result that is not text is given as JSON. */
  readonly text: string;
  /** The content as it was divided; a file or an image has no `text`. */
  readonly blocks: readonly { readonly type: string; readonly text?: string }[];
  readonly reasoning?: string;
  readonly signature?: string;
  readonly toolCalls?: readonly RequestToolCall[];
  /** On a tool result: the call that it answers. */
  readonly toolCallId?: string;
  readonly toolName?: string;
}

export interface RequestTool {
  readonly name: string;
  readonly description?: string;
  readonly schema?: unknown;
}

/** What the model was asked. */
export interface ModelRequest {
  /** How many requests the script was given before this one. A refused request does not count. */
  readonly index: number;
  readonly model: string;
  readonly stream: boolean;
  readonly messages: readonly RequestMessage[];
  readonly lastMessage: RequestMessage;
  readonly tools: readonly RequestTool[];
  /** With names in lower case. */
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  /** The JSON body, or in process the call options. */
  readonly raw: Readonly<Record<string, unknown>>;
  /** Fires when the client gives up before the reply is complete. */
  readonly signal: AbortSignal;
  /** Why the strictness check refused this request, if it did. */
  readonly refusal?: string;
}

export type IncomingRequest = Omit<ModelRequest, 'index' | 'lastMessage' | 'refusal'>;

export function parseArguments(input: unknown): unknown {
  try {
    return typeof input === 'string' ? JSON.parse(input) : input;
  } catch {
    return input;
  }
}

export function toContent(blocks: RequestMessage['blocks']): Pick<RequestMessage, 'text' | 'blocks'> {
  return { text: blocks.map((block) => block.text ?? '').join(''), blocks };
}
