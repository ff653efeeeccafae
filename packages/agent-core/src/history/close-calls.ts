import type { ToolCallOutcome, ToolCallRecord } from '../persistence/message-record.js';
import type { Journal, ToolCallChange } from './journal.js';

/** Ends a call with a sentence of ours in place of a tool's result. */
export function closing(outcome: Exclude<ToolCallOutcome, 'success'>, text: string): ToolCallChange {
  return { state: 'done', details: { outcome, delegation: undefined }, result: JSON.stringify(text) };
}

export function closingUnknown(reason: string): ToolCallChange {
  return closing(
    'unknown',
    `Outcome unknown (${reason}). The call had started and may have taken effect: check before repeating it.`,
  );
}

export function openCalls(journal: Journal): ToolCallRecord[] {
  return journal.last?.toolCalls.filter((call) => call.state !== 'done') ?? [];
}

/** Gives every open call a result, so that the history is valid for the next turn. */
export function closeOpenCalls(journal: Journal, reason: string): ToolCallRecord[] {
  return openCalls(journal).map((call) => {
    // A sub-agent that paused has done part of its work.
    const started = call.state === 'running' || call.details.delegation !== undefined;
    return journal.changeCall(
      call,
      started ? closingUnknown(reason) : closing('not-run', `Not run (${reason}).`),
    );
  });
}
