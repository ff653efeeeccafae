import { setTimeout as sleep } from 'node:timers/promises';
import { reportError } from '../http/api-error.js';
import { keyOf, type Caller } from '../services.js';
import { applyStored, storedEnding, storedTurns, type StoredTurn } from './stored-turns.js';
import type { Ending, Turn } from './turn.js';

interface Snapshot {
  readonly stored: StoredTurn;
  readonly ending: Ending | undefined;
}

/** The last turn from the database. If it is still running somewhere, it is polled until it ends or `closed` fires. */
export async function followStoredTurn(
  caller: Caller,
  sessionId: string,
  closed: AbortSignal,
): Promise<Turn | undefined> {
  const first = await readSnapshot(caller, sessionId);
  if (!first) return undefined;
  const turn = applyStored(first.stored);

  async function poll(): Promise<Ending> {
    for (;;) {
      await sleep(caller.limits.pollMs, undefined, { signal: closed });
      const next = await readSnapshot(caller, sessionId, turn.questionId);
      const sameSteps = turn.steps.every(
        (step, at) => step.messageId === next?.stored.replies[at]?.messageId,
      );
      // A retry or an edit has taken this turn's place.
      if (!next || !sameSteps) return { type: 'stopped' };
      applyStored(next.stored, turn);
      if (next.ending) return next.ending;
    }
  }

  if (first.ending) turn.end(first.ending);
  else {
    poll().then(
      (ending) => turn.end(ending),
      (error: unknown) =>
        closed.aborted || turn.end({ type: 'failed', error: reportError(error, caller.logger) }),
    );
  }
  return turn;
}

/** The turn that answers `questionId`, by default the last, with an ending that belongs to the steps read. */
async function readSnapshot(
  caller: Caller,
  sessionId: string,
  questionId?: string,
): Promise<Snapshot | undefined> {
  const key = keyOf(caller, sessionId);
  const before = await caller.conversations.get(key);
  let isLast = true;
  for await (const stored of storedTurns(caller, sessionId)) {
    if (questionId !== undefined && stored.question.messageId !== questionId) {
      isLast = false;
      continue;
    }
    if (!isLast) return { stored, ending: { type: 'finished' } };
    const after = await caller.conversations.get(key);
    const unchanged = after.status === before.status && +after.updatedAt === +before.updatedAt;
    const atRest = unchanged && !before.busy && !after.busy;
    return { stored, ending: atRest ? await storedEnding(caller, after) : undefined };
  }
  return undefined;
}
