import type { AgentStreamEvent } from '../agent/agent-stream-event.js';
import { callParts, toToolCallStatus, type ReplyRecord } from '../history/message-views.js';
import type { ToolCallRecord } from '../persistence/message-record.js';
import type { Run } from './run.js';

/** The events that tell a stream, if there is one, what has become of calls of the latest reply. */
export function stateEvents({ control, journal }: Run, calls: readonly ToolCallRecord[]): AgentStreamEvent[] {
  if (!control.emit || calls.length === 0) return [];
  const { messageId, body } = journal.last as ReplyRecord;
  const parts = callParts(body);
  return calls.map((call) => ({
    type: 'tool-state',
    messageId,
    toolCall: toToolCallStatus(parts[call.position]!, call),
  }));
}

export async function emitStates(run: Run, calls: readonly ToolCallRecord[]): Promise<void> {
  for (const event of stateEvents(run, calls)) await run.control.emit!(event);
}
