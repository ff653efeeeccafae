import type { Conversation, ConversationMessage } from '@deputykit/agent-core';
import { describeError, Refusal } from '../http/api-error.js';
import { keyOf, type Caller } from '../services.js';
import type { ChatMetadata } from './chat-message.js';
import { pausedEnding } from './pause.js';
import { Turn, type Ending } from './turn.js';

export type Question = Extract<ConversationMessage, { role: 'user' }>;
type Reply = Extract<ConversationMessage, { role: 'assistant' }>;

export interface StoredTurn {
  readonly question: Question;
  readonly replies: readonly Reply[];
  /** Leads to the turns before this one, if there are any. */
  readonly cursor?: string;
}

/**
 * The turns of the current branch, newest first. A page of messages may begin in the middle of a turn, so a cursor
 * here is the message to start before, a dot, and the cursor of the page that holds it.
 */
export async function* storedTurns(
  caller: Caller,
  sessionId: string,
  from = '.',
): AsyncGenerator<StoredTurn, void, undefined> {
  if (!from.includes('.')) throw new Refusal('INVALID_REQUEST', 'Not a cursor that this list returned.');
  let before = from.slice(0, from.indexOf('.'));
  let cursor = from.slice(before.length + 1) || undefined;
  let replies: Reply[] = [];
  // Most callers want only the last turn.
  let limit = 4;
  do {
    const page = await caller.conversations.getMessages({ ...keyOf(caller, sessionId), cursor, limit });
    for (const message of page.rows.toReversed()) {
      if (before) {
        if (message.messageId === before) before = '';
      } else if (message.role === 'assistant') {
        replies.unshift(message);
      } else {
        const isOldest = message === page.rows[0];
        const earlier = isOldest ? page.cursor && `.${page.cursor}` : `${message.messageId}.${cursor ?? ''}`;
        yield { question: message, replies, cursor: earlier };
        replies = [];
      }
    }
    cursor = page.cursor;
    limit = Math.min(limit * 4, 256);
  } while (cursor);
}

export async function lastStoredTurn(caller: Caller, sessionId: string): Promise<StoredTurn | undefined> {
  for await (const turn of storedTurns(caller, sessionId)) return turn;
  return undefined;
}

export function toMetadata({ createdAt, branches, messageId }: ConversationMessage): ChatMetadata {
  return {
    createdAt: createdAt.toISOString(),
    ...(branches && { branch: { ids: [...branches], index: branches.indexOf(messageId) } }),
  };
}

/** Adds the stored steps that `turn` lacks, and the calls that have moved on. */
export function applyStored({ question, replies }: StoredTurn, turn = new Turn(question.messageId)): Turn {
  for (const [index, { messageId, reasoning = '', content, toolCalls = [] }] of replies.entries()) {
    const pieces = [
      { type: 'reasoning', text: reasoning } as const,
      { type: 'text', text: content } as const,
    ];
    const { calls } = (turn.steps[index] ??= {
      messageId,
      pieces: pieces.filter(({ text }) => text),
      calls: new Map(),
      written: true,
    });
    for (const call of toolCalls) if (calls.get(call.id)?.state !== call.state) calls.set(call.id, call);
  }
  if (replies[0]) Object.assign(turn.metadata, toMetadata(replies[0]));
  if (replies.at(-1)?.truncated) turn.metadata.truncated = true;
  turn.changed();
  return turn;
}

/** How the conversation's last turn ended, or nothing while it runs. */
export async function storedEnding(caller: Caller, conversation: Conversation): Promise<Ending | undefined> {
  const { sessionId, status, busy, interrupt, errorCode = 'INTERNAL_ERROR' } = conversation;
  if (interrupt) return pausedEnding(caller, sessionId, interrupt);
  if (status === 'running') return busy ? undefined : { type: 'failed', error: describeError('RUN_LOST') };
  if (status === 'failed') return { type: 'failed', error: describeError(errorCode) };
  return { type: status === 'aborted' ? 'stopped' : 'finished' };
}
