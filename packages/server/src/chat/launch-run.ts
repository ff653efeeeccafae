import type {
  AgentInvokeInterrupt,
  AgentRuntime,
  AgentService,
  AgentStream,
  AgentStreamEvent,
} from '@deputykit/agent-core';
import { reportError } from '../http/api-error.js';
import type { Caller, LiveRun } from '../services.js';
import { applyEvent } from '../turn/apply-event.js';
import { pausedEnding } from '../turn/pause.js';
import type { Ending, Turn } from '../turn/turn.js';

type StartEvent = Extract<AgentStreamEvent, { type: 'start' }>;

/** A run that holds its conversation, so that it can no longer be refused. */
export interface AcceptedRun<Shown extends Turn | undefined> {
  readonly events: AgentStream;
  readonly turn: Shown;
  /** Runs when the run has ended, before the client is told. It never rejects. */
  readonly afterwards?: () => Promise<void>;
}

/** It has no signal: the request may end long before the run. */
export function runtimeOf({ logger, request }: Caller): AgentRuntime {
  return { logger, getHeader: (name) => request.headers.get(name) ?? undefined };
}

/** The conversation's agent, with the options of its latest run. */
export function openAgent(caller: Caller, sessionId: string): Promise<AgentService> {
  return caller.factory.openAgent({ sessionId, actor: caller.actor, runtime: runtimeOf(caller) });
}

/** Throws the refusal, if there is one. */
export async function awaitStart(events: AgentStream): Promise<StartEvent> {
  return (await events.next()).value as StartEvent;
}

/** Resolves once `begin` has, and then drives the run to its end whether or not anybody reads it. */
export function launchRun<Shown extends Turn | undefined>(
  caller: Caller,
  sessionId: string,
  begin: () => Promise<AcceptedRun<Shown>>,
): Promise<Shown> {
  return caller.runSlots.hold(caller.actor, async (release) => {
    const accepted = await begin();
    const run: LiveRun = {
      turn: accepted.turn,
      ended: drive(caller, sessionId, accepted).then((ending) => {
        if (caller.liveRuns.get(sessionId) === run) caller.liveRuns.delete(sessionId);
        release();
        run.turn?.end(ending);
      }),
    };
    caller.liveRuns.set(sessionId, run);
    try {
      caller.waitUntil?.(run.ended);
    } catch (error) {
      // The run has begun, so this is no refusal.
      reportError(error, caller.logger);
    }
    return accepted.turn;
  });
}

async function drive(
  caller: Caller,
  sessionId: string,
  { events, turn, afterwards }: AcceptedRun<Turn | undefined>,
): Promise<Ending> {
  try {
    let interrupt: AgentInvokeInterrupt | undefined;
    for await (const event of events) {
      if (turn) applyEvent(turn, event);
      if (event.type === 'result') interrupt = event.result.interrupt;
    }
    return turn && interrupt ? await pausedEnding(caller, sessionId, interrupt) : { type: 'finished' };
  } catch (thrown) {
    const error = reportError(thrown, caller.logger);
    return error.code === 'ABORTED' ? { type: 'stopped' } : { type: 'failed', error };
  } finally {
    await afterwards?.();
  }
}
