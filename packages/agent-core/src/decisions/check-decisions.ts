import type { AgentActor } from '@deputykit/tool-sdk';
import { z } from 'zod';
import type { AgentInterruptAction } from '../agent/agent-result.js';
import type { UserDecision } from '../agent/user-decision.js';
import type { Limits } from '../app/limits.js';
import { mayDecide } from '../app/host-rules.js';
import { AgentServiceError } from '../errors/agent-service-error.js';
import { messageOf } from '../errors/redact-error.js';
import type { ConversationRecord } from '../persistence/conversation-record.js';
import type { DecisionRecord } from '../persistence/message-record.js';
import { conversationNotFound } from '../persistence/store.js';
import { holdsPause } from '../run/run-saver.js';
import type { AgentDefinition } from '../run/run.js';
import { toJson } from '../tools/encode-content.js';
import { checkInput } from '../util/check-input.js';

/** Decisions that fit a pause, from somebody who may give them. */
export interface Answer {
  readonly interruptId: string;
  readonly decisions: readonly DecisionRecord[];
}

const answerShape = z.object({
  userDecisions: z.object({
    interruptId: z.string(),
    decisions: z.array(
      z.discriminatedUnion('type', [
        z.object({ type: z.literal('approve') }),
        z.object({ type: z.literal('reject'), message: z.string().optional() }),
        z.object({
          type: z.literal('edit'),
          editedAction: z.object({ name: z.string(), args: z.unknown() }),
        }),
        z.object({ type: z.literal('respond'), result: z.unknown().optional() }),
      ]),
    ),
  }),
});

export function invalidDecision(message: string): AgentServiceError {
  return new AgentServiceError('INVALID_DECISION', message);
}

export function stalePause(): AgentServiceError {
  return invalidDecision('That pause is not open: it was answered or cancelled, or the id is wrong.');
}

/** Whether somebody other than the owner may know of this conversation's pause. */
export async function isApprover(
  agent: Pick<AgentDefinition, 'app'>,
  approver: AgentActor,
  record: ConversationRecord,
): Promise<boolean> {
  return (
    record.pause !== null &&
    !record.pause.external &&
    mayDecide(agent.app, approver, record, record.pause.interrupt.actions)
  );
}

/** All that can be checked without the lease, so that a stale or foreign answer never gets in the way of a good one. */
export async function checkDecisions(
  agent: AgentDefinition,
  record: ConversationRecord,
  request: unknown,
): Promise<Answer> {
  const { interruptId, decisions } = checkInput(answerShape, request, 'INVALID_DECISION').userDecisions;
  const { pause, sessionId } = record;
  if (pause?.interrupt.id !== interruptId) throw stalePause();
  const { actions } = pause.interrupt;
  const decidedBy = String(agent.actor.id);
  if (!(await mayDecide(agent.app, agent.actor, record, actions))) {
    throw decidedBy === record.userId
      ? invalidDecision('This user may not decide this pause.')
      : conversationNotFound(sessionId);
  }
  if (pause.external && !(await holdsPause(agent.checkpointer, sessionId, interruptId))) {
    throw invalidDecision(
      'Another checkpointer keeps this pause. Resume with that one, or call cancelToolCall().',
    );
  }
  if (decisions.length !== actions.length) {
    throw invalidDecision(
      `The pause has ${actions.length} actions, but ${decisions.length} decisions were given.`,
    );
  }
  const decidedAt = Date.now();
  return {
    interruptId,
    decisions: decisions.map((decision, index) => ({
      ...checkDecision(decision as UserDecision, actions[index]!, agent.app.limits),
      decidedBy,
      decidedAt,
    })),
  };
}

/** Returns the decision as plain JSON, which is how it will be stored. */
function checkDecision(
  decision: UserDecision,
  { toolCall, allowedDecisions }: AgentInterruptAction,
  limits: Limits,
): UserDecision {
  if (!allowedDecisions.includes(decision.type)) {
    throw invalidDecision(`"${toolCall.name}" takes ${allowedDecisions.join(', ')}; not ${decision.type}.`);
  }
  if (decision.type === 'edit' && decision.editedAction.name !== toolCall.name) {
    throw invalidDecision(`An edit cannot change the tool: the action is "${toolCall.name}".`);
  }
  let text: string;
  try {
    text = toJson(decision, limits.nestingDepth + (decision.type === 'edit' ? 2 : 1));
  } catch (error) {
    throw invalidDecision(`The decision on "${toolCall.name}" cannot be stored: ${messageOf(error)}.`);
  }
  if (Buffer.byteLength(text) > limits.toolResultBytes) {
    throw invalidDecision(
      `The decision on "${toolCall.name}" is over ${limits.toolResultBytes} bytes (limits.toolResultBytes).`,
    );
  }
  return JSON.parse(text) as UserDecision;
}
