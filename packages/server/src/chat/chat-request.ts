import type { UserContent, UserContentPart } from '@deputykit/agent-core';
import { z } from 'zod';
import { Refusal } from '../http/api-error.js';
import { check } from '../http/route.js';
import { modelRef, name } from '../routes/shapes.js';
import { filePart } from '../turn/chat-message.js';

const postedMessage = z.object({
  id: z.string(),
  role: z.string(),
  parts: z.array(z.looseObject({ type: z.string() })),
});

/** Other fields are ignored, since a host may add its own to the transport's body. */
export const chatRequest = z.object({
  id: name.describe('The sessionId.'),
  messages: z
    .array(postedMessage)
    .min(1)
    .describe(
      'Only the last user message, or the answers to the open pause, count. The rest is never stored.',
    ),
  trigger: z.enum(['submit-message', 'regenerate-message']).default('submit-message'),
  messageId: z.string().nullish().describe('The message to edit, to retry, or that holds the answers.'),
  timezone: name.optional().describe('An IANA name.'),
  model: modelRef.optional().describe("One of the employee's models."),
});

export type ChatRequest = z.output<typeof chatRequest>;
export type PostedMessage = z.output<typeof postedMessage>;

/** The assistant message whose parts answer a pause, if that is what the request is for. */
export function readAnswers({ trigger, messages, messageId }: ChatRequest): PostedMessage | undefined {
  const message = messages.findLast(({ id }) => id === messageId) ?? messages.at(-1);
  return trigger === 'submit-message' && message?.role === 'assistant' ? message : undefined;
}

const textPart = z.object({ text: z.string() });

/** The text and files of the last message, which must be the user's. */
export function readQuestion({ messages }: ChatRequest): UserContent {
  const message = messages.at(-1);
  if (message?.role !== 'user') throw new Refusal('INVALID_REQUEST', "The last message must be the user's.");
  const parts = message.parts.flatMap((part): UserContentPart[] => {
    if (part.type === 'file') {
      const { url, mediaType, filename } = check(filePart, part);
      return [{ type: 'file', data: url, mediaType, filename }];
    }
    return part.type === 'text' ? [{ type: 'text', text: check(textPart, part).text }] : [];
  });
  const [first] = parts;
  return parts.length === 1 && first?.type === 'text' ? first.text : parts;
}
