import { Refusal } from '../http/api-error.js';
import type { Caller } from '../services.js';
import { toUserParts } from '../turn/read-chat-messages.js';
import { storedTurns, type Question } from '../turn/stored-turns.js';
import { replyId } from '../turn/turn.js';
import type { ChatRequest, PostedMessage } from './chat-request.js';

/**
 * The stored message that the last posted one stands for, or nothing if it never got that far.
 * `useChat` makes up the ids of the messages that it sends, so such a one is found by its place: after the nearest
 * posted message whose id is ours.
 */
export async function findQuestion(caller: Caller, request: ChatRequest): Promise<Question | undefined> {
  const last = request.messages.at(-1)!;
  const earlier = request.messages.slice(0, -1);
  const places = new Map(earlier.map(({ id }, place) => [id, place]));
  const candidates: Question[] = [];
  let anchor: number | undefined;

  for await (const { question } of storedTurns(caller, request.id)) {
    const { messageId, branches = [messageId] } = question;
    // After an edit, the client keeps the id of the message that was replaced.
    if (branches.includes(last.id) || replyId(messageId) === request.messageId) return question;
    anchor = places.get(replyId(messageId)) ?? places.get(messageId);
    if (anchor !== undefined) break;
    candidates.push(question);
  }

  for (const message of earlier.slice((anchor ?? -1) + 1)) {
    if (message.role === 'assistant') {
      throw new Refusal('INVALID_REQUEST', 'These messages are not on the current branch. Load them again.');
    }
    // It got no reply: either it was refused, or it was stored and the connection broke.
    if (candidates.length > 0 && saysTheSame(message, candidates.at(-1)!)) candidates.pop();
  }
  return candidates.at(-1);
}

/** Compares text, and files by name and type. */
export function saysTheSame(message: PostedMessage, question: Question): boolean {
  return gist(message.parts) === gist(toUserParts(question.content));
}

function gist(parts: readonly Readonly<Record<string, unknown>>[]): string {
  const said = parts.filter(({ type, text }) => type === 'file' || (type === 'text' && String(text).trim()));
  return JSON.stringify(said.map(({ text, filename, mediaType }) => [text, filename, mediaType]));
}
