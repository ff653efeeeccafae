import {
  AgentServiceError,
  wantsResponse,
  type AgentInterruptAction,
  type AgentStream,
  type Conversation,
  type UserDecision,
  type UserDecisions,
} from '@deputykit/agent-core';
import { z } from 'zod';
import { Refusal } from '../http/api-error.js';
import { parseJson } from '../http/route.js';
import { keyOf, type Caller } from '../services.js';
import { approvalId } from '../turn/pause.js';
import { applyStored, lastStoredTurn } from '../turn/stored-turns.js';
import type { TurnSource } from '../turn/stream-turn.js';
import type { PostedMessage } from './chat-request.js';
import { awaitStart, launchRun, openAgent } from './launch-run.js';

/** `useChat` can answer only yes or no with a reason, so an edit travels in the reason of a yes. */
const EDIT_PREFIX = 'edit:';

const approvalAnswer = z.object({ id: z.string(), approved: z.boolean(), reason: z.string().optional() });

/** Resumes with the decisions of the owner or of another approver. */
export async function resumeRun(caller: Caller, sessionId: string, decisions: UserDecisions): Promise<void> {
  const owned = await caller.conversations.get(keyOf(caller, sessionId)).catch((error: unknown) => {
    if (!AgentServiceError.isInstance(error) || error.code !== 'NOT_FOUND') throw error;
  });
  if (owned) await resumeAsOwner(caller, owned, decisions);
  else {
    await launchRun(caller, sessionId, async () => ({
      events: await resume(caller, sessionId, decisions),
      turn: undefined,
    }));
  }
}

/** Resumes with the answers in a message that `useChat` posted. The stored pause says what was asked. */
export function answerPause(
  caller: Caller,
  conversation: Conversation,
  message: PostedMessage,
): Promise<TurnSource> {
  const { interrupt } = conversation;
  const parts = new Map(message.parts.map((part) => [part['toolCallId'], part]));
  const decisions = (interrupt?.actions ?? []).flatMap(
    (action) => toDecision(interrupt!.id, action, parts.get(action.toolCall.id) ?? {}) ?? [],
  );
  if (!interrupt || decisions.length === 0) {
    throw new Refusal('INVALID_DECISION', 'The message answers no open pause. It may be over already.');
  }
  if (decisions.length < interrupt.actions.length) {
    throw new Refusal(
      'INVALID_DECISION',
      `Answer all ${interrupt.actions.length} actions of the pause at once.`,
    );
  }
  return resumeAsOwner(caller, conversation, { interruptId: interrupt.id, decisions });
}

function toDecision(
  interruptId: string,
  action: AgentInterruptAction,
  part: Readonly<Record<string, unknown>>,
): UserDecision | undefined {
  const { state, output = null, errorText, approval } = part;
  if (wantsResponse(action)) {
    // A placeholder from an earlier pause is ours, not the browser's.
    if (part['providerExecuted'] === true) return undefined;
    if (state === 'output-available') return { type: 'respond', result: output };
    return state === 'output-error' ? { type: 'reject', message: String(errorText) } : undefined;
  }

  const answer = approvalAnswer.safeParse(approval).data;
  if (state !== 'approval-responded' || answer?.id !== approvalId(interruptId, action.toolCall.id)) {
    return undefined;
  }
  if (!answer.approved) return { type: 'reject', message: answer.reason };
  if (!answer.reason?.startsWith(EDIT_PREFIX)) return { type: 'approve' };
  const args = parseJson(answer.reason.slice(EDIT_PREFIX.length), 'The edit');
  return { type: 'edit', editedAction: { name: action.toolCall.name, args } };
}

async function resumeAsOwner(
  caller: Caller,
  { sessionId, interrupt }: Conversation,
  decisions: UserDecisions,
): Promise<TurnSource> {
  const actions = interrupt?.actions ?? [];
  let step = 0;
  const turn = await launchRun(caller, sessionId, async () => {
    const stored = await lastStoredTurn(caller, sessionId);
    if (!stored) throw new Refusal('INVALID_DECISION', 'The conversation is not paused.');
    const paused = applyStored(stored);
    paused.addActions(actions);
    step = paused.steps.length - 1;
    return { events: await resume(caller, sessionId, decisions), turn: paused };
  });
  const answered = new Set(
    actions.filter((action) => !wantsResponse(action)).map(({ toolCall }) => toolCall.id),
  );
  return { turn, continuation: { step, answered } };
}

async function resume(caller: Caller, sessionId: string, userDecisions: UserDecisions): Promise<AgentStream> {
  const events = (await openAgent(caller, sessionId)).resumeStream({ userDecisions });
  await awaitStart(events);
  return events;
}
