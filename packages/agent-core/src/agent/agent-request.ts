import type { ToolSchema } from '@deputykit/tool-sdk';
import type { z } from 'zod';
import type { UserDecisions } from './user-decision.js';

/** Bytes, base64, a `data:` URL, or an http(s) URL. Deputy hands a URL to the provider and never fetches it. */
export type FileData = string | Uint8Array | URL;

export type UserContentPart<Data = string> =
  | { readonly type: 'text'; readonly text: string }
  | { readonly type: 'image'; readonly image: Data; readonly mediaType?: string }
  | { readonly type: 'file'; readonly data: Data; readonly mediaType: string; readonly filename?: string };

/** When stored, file data is base64 or an http(s) URL. */
export type UserContent<Data = string> = string | readonly UserContentPart<Data>[];

export interface UserMessage {
  readonly role: 'user';
  readonly content: UserContent<FileData>;
}

/** A zod schema or plain JSON Schema. */
export type ResponseFormat = ToolSchema;

export type StructuredResponse<Format> = z.output<Format>;

export interface AgentRunOptions<Format extends ResponseFormat = ResponseFormat> {
  readonly signal?: AbortSignal;
  /** Makes the final answer JSON of this shape. A resumed run remembers it; pass it again for the type. */
  readonly responseFormat?: Format;
}

export interface AgentRequest {
  readonly userMessages: readonly UserMessage[];
  readonly signal?: AbortSignal;
}

export interface AgentInvokeRequest<Format extends ResponseFormat = ResponseFormat>
  extends AgentRequest, AgentRunOptions<Format> {}

export interface AgentResumeRequest<
  Format extends ResponseFormat = ResponseFormat,
> extends AgentRunOptions<Format> {
  readonly userDecisions: UserDecisions;
}

export interface AgentForkRequest<
  Format extends ResponseFormat = ResponseFormat,
> extends AgentRunOptions<Format> {
  /** The message to replace. A user's message with no `userMessages` is kept, and answered again. */
  readonly messageId: string;
  readonly userMessages?: readonly UserMessage[];
}
