import type { ModelRequest } from './model-request.js';

export interface ScriptedToolCall {
  readonly name: string;
  /** An object is sent as JSON. A string is sent as it is, so it can be malformed or cut off. Default: `{}`. */
  readonly args?: object | string;
  /** `''` sends a blank id and `null` sends none. Default: one made from the call's place in the conversation. */
  readonly id?: string | null;
}

/** `input` includes `cached`, and `output` includes `reasoning`. */
export interface ScriptedUsage {
  readonly input: number;
  readonly output: number;
  readonly cached?: number;
  readonly reasoning?: number;
}

export interface ScriptedError {
  readonly status: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly message?: string;
  readonly code?: string;
}

export type ScriptedFinishReason = 'stop' | 'tool_calls' | 'length' | 'content_filter';

/** One answer of the model, sent in the order: reasoning, text, tool calls. */
export interface ScriptedReply {
  /** A list gives the exact chunks of a stream. */
  readonly text?: string | readonly string[];
  readonly reasoning?: string | readonly string[];
  /** Signs the reasoning. In process only: the server's wire format has no place for it. */
  readonly signature?: string;
  readonly toolCalls?: readonly ScriptedToolCall[];
  /** `null` reports none. Default: 10 input and 5 output tokens. */
  readonly usage?: ScriptedUsage | null;
  /** `null` closes with no finish reason. Default: `tool_calls` if there are any, else `stop`. */
  readonly finishReason?: ScriptedFinishReason | null;
  /** Characters per chunk of streamed text, reasoning and arguments. Default: each in one chunk. */
  readonly chunkSize?: number;
  /** The wait before anything is sent. */
  readonly delayMs?: number;
  /** The wait before each chunk of a stream. */
  readonly chunkDelayMs?: number;
  /** Answers with an HTTP error instead. `context-overflow` is OpenAI's 400 `context_length_exceeded`. */
  readonly error?: ScriptedError | 'context-overflow';
  /**
   * `stall` never finishes and `disconnect` breaks the connection, in a stream after its content.
   * `shared-index` streams every tool call under index 0, which only the server's wire format can show.
   */
  readonly fault?: 'stall' | 'disconnect' | 'shared-index';
}

/**
 * Replies in order, or a function of the request. A string is short for `{ text }`.
 * A function that reads only `request.messages` needs no memory, so it carries on across restarts.
 */
export type ModelScript =
  | readonly (ScriptedReply | string)[]
  | ((request: ModelRequest) => ScriptedReply | string | Promise<ScriptedReply | string>);

export interface ScriptOptions {
  /** Answers 400 to a history that a strict provider would refuse. Default: `true`. */
  readonly strict?: boolean;
  /** `false` leaves `requests` empty, so that a long run uses constant memory. Default: `true`. */
  readonly record?: boolean;
}
