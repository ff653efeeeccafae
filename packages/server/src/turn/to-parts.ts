import { wantsResponse } from '@deputykit/agent-core';
import type { DataPart, Pause, ToolPart } from './chat-message.js';
import { approvalId } from './pause.js';
import type { TitleOf } from './tool-titles.js';
import type { Call, Ending } from './turn.js';

/** How a call looks to `useChat`, alike in a stream and in stored messages. */
export function toCallParts(call: Call, ending: Ending | undefined, titleOf: TitleOf): [ToolPart, DataPart] {
  const { id, state, outcome, preview, decision, subAgent } = call;
  const decided = decision && {
    type: decision.type,
    decidedBy: decision.decidedBy,
    decidedAt: new Date(decision.decidedAt).toISOString(),
    message: decision.type === 'reject' ? decision.message : undefined,
  };
  return [
    toToolPart(call, ending?.type === 'paused' ? ending.pause : undefined, titleOf),
    { type: 'data-tool', id, data: { state, outcome, preview, decision: decided, subAgent } },
  ];
}

export function toEndingPart(ending: Ending | undefined): DataPart | undefined {
  if (ending?.type === 'paused') return { type: 'data-pause', id: 'pause', data: ending.pause };
  if (ending?.type === 'failed') return { type: 'data-error', id: 'error', data: ending.error };
  return undefined;
}

function toToolPart(call: Call, pause: Pause | undefined, titleOf: TitleOf): ToolPart {
  const { id, name, decision, outcome } = call;
  const base = {
    type: 'dynamic-tool',
    toolCallId: id,
    toolName: name,
    title: titleOf(name),
    input: decision?.type === 'edit' ? decision.editedAction.args : call.args,
    providerExecuted: true,
  } as const;

  if (outcome === 'rejected') {
    const reason = decision?.type === 'reject' ? decision.message : undefined;
    return { ...base, state: 'output-denied', approval: { id, approved: false, reason } };
  }
  if (call.state === 'done') {
    const output = call.result?.content ?? null;
    if (outcome === 'success') return { ...base, state: 'output-available', output };
    const errorText = typeof output === 'string' ? output : JSON.stringify(output);
    return { ...base, state: 'output-error', errorText };
  }
  if (!pause?.canDecide) return { ...base, state: 'input-available' };

  const action = pause.actions.find(({ toolCall }) => toolCall.id === id);
  // The AI SDK posts no answers while any call of the step is open, such as the one whose sub-agent asks.
  if (!action) return { ...base, state: 'output-available', output: 'Waiting for a decision.' };
  const owed = { ...base, providerExecuted: false };
  if (wantsResponse(action)) return { ...owed, state: 'input-available' };
  return { ...owed, state: 'approval-requested', approval: { id: approvalId(pause.interruptId, id) } };
}
