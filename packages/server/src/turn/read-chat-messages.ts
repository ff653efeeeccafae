import type { Page, PageOptions, UserContent } from '@deputykit/agent-core';
import { keyOf, type Caller } from '../services.js';
import type { ChatMessage, ChatPart } from './chat-message.js';
import { applyStored, storedEnding, storedTurns, toMetadata, type Question } from './stored-turns.js';
import { toCallParts, toEndingPart } from './to-parts.js';
import { toolTitles, type TitleOf } from './tool-titles.js';
import { replyId, type Turn } from './turn.js';

/** Whole turns as the UI messages that `useChat` starts from, oldest first. */
export async function readChatMessages(
  caller: Caller,
  sessionId: string,
  { cursor, limit = 25 }: PageOptions,
): Promise<Page<ChatMessage>> {
  const conversation = await caller.conversations.get(keyOf(caller, sessionId));
  const titleOf = toolTitles(caller);
  const turns: ChatMessage[][] = [];
  let earlier: string | undefined;
  for await (const stored of storedTurns(caller, sessionId, cursor || undefined)) {
    const turn = applyStored(stored);
    const ending = !cursor && turns.length === 0 && (await storedEnding(caller, conversation));
    if (ending) turn.end(ending);
    const reply = toAssistantMessage(turn, titleOf);
    turns.push([toUserMessage(stored.question), ...(reply.parts.length > 0 ? [reply] : [])]);
    earlier = stored.cursor;
    if (turns.length === limit) break;
  }
  return { rows: turns.reverse().flat(), cursor: earlier };
}

function toUserMessage(question: Question): ChatMessage {
  const parts = toUserParts(question.content);
  return { id: question.messageId, role: 'user', metadata: toMetadata(question), parts };
}

export function toUserParts(content: UserContent): ChatPart[] {
  if (typeof content === 'string') return [{ type: 'text', text: content }];
  return content.map((part) => {
    if (part.type === 'text') return part;
    const { mediaType = 'image/*' } = part;
    const data = part.type === 'image' ? part.image : part.data;
    const url = /^(https?|data):/i.test(data) ? data : `data:${mediaType};base64,${data}`;
    return { type: 'file', mediaType, url, filename: part.type === 'file' ? part.filename : undefined };
  });
}

function toAssistantMessage({ questionId, steps, metadata, ending }: Turn, titleOf: TitleOf): ChatMessage {
  const parts = steps.flatMap((step): ChatPart[] => [
    { type: 'step-start' },
    ...step.pieces.map((piece) => ({ ...piece, state: 'done' as const })),
    ...[...step.calls.values()].flatMap((call) => toCallParts(call, ending, titleOf)),
  ]);
  const last = toEndingPart(ending);
  return { id: replyId(questionId), role: 'assistant', metadata, parts: last ? [...parts, last] : parts };
}
