import type { AgentInvokeInterrupt } from '@deputykit/agent-core';
import type { ApiAction } from '../routes/shapes.js';
import type { Caller } from '../services.js';
import { toolTitles, type TitleOf } from './tool-titles.js';
import type { Ending } from './turn.js';

/** It names the pause too, so that an answer to one can never count for another. */
export function approvalId(interruptId: string, toolCallId: string): string {
  return `${interruptId}:${toolCallId}`;
}

export function toActions(interrupt: AgentInvokeInterrupt, titleOf: TitleOf): ApiAction[] {
  return interrupt.actions.map((action) => ({ ...action, title: titleOf(action.toolCall.name) }));
}

/** The pause as the conversation's owner sees it. */
export async function pausedEnding(
  caller: Caller,
  sessionId: string,
  interrupt: AgentInvokeInterrupt,
): Promise<Ending> {
  const { rows } = await caller.conversations.listPendingApprovals({ actor: caller.actor, sessionId });
  const canDecide = rows[0]?.interrupt.id === interrupt.id;
  const actions = toActions(interrupt, toolTitles(caller));
  return { type: 'paused', pause: { interruptId: interrupt.id, canDecide, actions } };
}
