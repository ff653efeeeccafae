import { reportError } from '../http/api-error.js';
import type { Caller } from '../services.js';
import { applyStored, lastStoredTurn } from '../turn/stored-turns.js';
import { launchRun, openAgent } from './launch-run.js';

/** Continues a run that was lost, failed or was stopped. Resolves to whether there was one. */
export async function recoverRun(caller: Caller, sessionId: string): Promise<boolean> {
  let started = false;
  await launchRun(caller, sessionId, async () => {
    const events = (await openAgent(caller, sessionId)).recoverStream();
    started = (await events.next()).value?.type === 'start';
    if (!started) return { events, turn: undefined };
    // The run waits at its first event, so these are exactly the steps that it goes on from. Should the read
    // fail, the run must still be driven, and readers follow it in the database.
    const stored = await lastStoredTurn(caller, sessionId).catch(
      (error: unknown) => void reportError(error, caller.logger),
    );
    return { events, turn: stored && applyStored(stored) };
  });
  return started;
}
