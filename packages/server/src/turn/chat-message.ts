import { z } from 'zod';
import { apiError } from '../http/api-error.js';
import { action, decisionType, subAgent } from '../routes/shapes.js';

const metadata = z.object({
  createdAt: z.iso.datetime().optional(),
  /** This message and its alternatives, oldest first, as ids for the branch route. */
  branch: z.object({ ids: z.array(z.string()), index: z.number() }).optional(),
  /** The model hit its output limit. */
  truncated: z.boolean().optional(),
});

const dataParts = {
  tool: z.object({
    state: z.enum(['pending', 'waiting', 'approved', 'running', 'done']),
    outcome: z.enum(['success', 'error', 'rejected', 'not-run', 'unknown']).optional(),
    preview: z.unknown().optional(),
    decision: z
      .object({
        type: decisionType,
        decidedBy: z.string(),
        decidedAt: z.iso.datetime(),
        message: z.string().optional(),
      })
      .optional(),
    subAgent: subAgent.optional(),
  }),
  pause: z.object({ interruptId: z.string(), canDecide: z.boolean(), actions: z.array(action) }).nullable(),
  error: apiError,
};

const toolCall = z.object({
  type: z.literal('dynamic-tool'),
  toolCallId: z.string(),
  toolName: z.string(),
  title: z.string(),
  input: z.unknown(),
  /** `false` only while the browser owes an approval or the result. Otherwise the client leaves the call alone. */
  providerExecuted: z.boolean(),
});

const toolPart = z.discriminatedUnion('state', [
  toolCall.extend({ state: z.literal('input-available') }),
  toolCall.extend({ state: z.literal('approval-requested'), approval: z.object({ id: z.string() }) }),
  toolCall.extend({ state: z.literal('output-available'), output: z.unknown() }),
  toolCall.extend({ state: z.literal('output-error'), errorText: z.string() }),
  toolCall.extend({
    state: z.literal('output-denied'),
    approval: z.object({ id: z.string(), approved: z.literal(false), reason: z.string().optional() }),
  }),
]);

const dataPart = z.discriminatedUnion('type', [
  z.object({ type: z.literal('data-tool'), id: z.string(), data: dataParts.tool }),
  z.object({ type: z.literal('data-pause'), id: z.string(), data: dataParts.pause }),
  z.object({ type: z.literal('data-error'), id: z.string(), data: dataParts.error }),
]);

export const filePart = z.object({
  type: z.literal('file'),
  mediaType: z.string(),
  url: z.string(),
  filename: z.string().optional(),
});

const part = z.discriminatedUnion('type', [
  z.object({ type: z.literal('step-start') }),
  z.object({ type: z.literal('text'), text: z.string(), state: z.literal('done').optional() }),
  z.object({ type: z.literal('reasoning'), text: z.string(), state: z.literal('done').optional() }),
  filePart,
  toolPart,
  dataPart,
]);

export const chatMessage = z.object({
  id: z.string(),
  role: z.enum(['user', 'assistant']),
  metadata,
  parts: z.array(part),
});

/** A stored message. It fits the AI SDK's `UIMessage<ChatMetadata, ChatDataParts>`. */
export type ChatMessage = z.output<typeof chatMessage>;
export type ChatMetadata = z.output<typeof metadata>;
export type ChatDataParts = { [Name in keyof typeof dataParts]: z.output<(typeof dataParts)[Name]> };
export type ChatPart = z.output<typeof part>;
export type ToolPart = z.output<typeof toolPart>;
export type DataPart = z.output<typeof dataPart>;
export type Pause = NonNullable<ChatDataParts['pause']>;
