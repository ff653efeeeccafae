import type { AgentStreamEvent, AgentToolCallStatus } from '@deputykit/agent-core';
import type { Turn } from './turn.js';

/** Adds what a live run reports to its turn. */
export function applyEvent(turn: Turn, event: AgentStreamEvent): void {
  const step = turn.steps.at(-1);
  switch (event.type) {
    case 'step-start':
      turn.steps.push({ messageId: event.messageId, pieces: [], calls: new Map(), written: false });
      break;
    case 'content':
    case 'reasoning':
      step?.pieces.push({ type: event.type === 'content' ? 'text' : 'reasoning', text: event.content });
      break;
    case 'tool-call':
      step?.calls.set(event.toolCall.id, { ...event.toolCall, state: 'pending' });
      break;
    case 'step-end':
      if (step) step.written = true;
      break;
    case 'tool-state':
      updateCall(turn, event.toolCall);
      break;
    case 'sub-agent':
      // Of a sub-agent, a client sees only the calls that it was asked about.
      if (event.event.type === 'tool-state' || event.event.type === 'sub-agent')
        applyEvent(turn, event.event);
      return;
    case 'result':
      if (event.result.message?.truncated) turn.metadata.truncated = true;
      return;
    default:
      return;
  }
  turn.changed();
}

function updateCall(turn: Turn, status: AgentToolCallStatus): void {
  const calls = turn.steps.at(-1)?.calls;
  const known = calls?.get(status.id);
  if (known) calls?.set(status.id, { ...status, subAgent: known.subAgent });
}
