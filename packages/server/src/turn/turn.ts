import type { AgentInterruptAction, AgentToolCallStatus } from '@deputykit/agent-core';
import type { ApiError } from '../http/api-error.js';
import type { ChatMetadata, Pause } from './chat-message.js';

export type Call = AgentToolCallStatus & Pick<AgentInterruptAction, 'subAgent'>;

/** One reply of the model. */
export interface Step {
  readonly messageId: string;
  /** Only ever added to, so that a reader's place is an index. */
  readonly pieces: { readonly type: 'text' | 'reasoning'; readonly text: string }[];
  /** A call that changes is replaced, so that a reader knows by identity what it has sent. */
  readonly calls: Map<string, Call>;
  /** No more pieces will come. */
  written: boolean;
}

export type Ending =
  | { readonly type: 'finished' | 'stopped' }
  | { readonly type: 'paused'; readonly pause: Pause }
  | { readonly type: 'failed'; readonly error: ApiError };

/** The id of the assistant message that answers a stored user message. A client's list thus names stored messages. */
export function replyId(questionId: string): string {
  return `${questionId}-reply`;
}

/**
 * Everything that answers one user message, as it stands now. A run or a poll writes it once, and any number of
 * readers each keep only their place in it, so a slow one delays nobody and has no queue.
 */
export class Turn {
  readonly steps: Step[] = [];
  readonly metadata: ChatMetadata = {};
  /** Called after each change. */
  readonly listeners = new Set<() => void>();
  ending: Ending | undefined;

  constructor(readonly questionId: string) {}

  changed(): void {
    for (const listener of this.listeners) listener();
  }

  /** Gives each action of a pause a call in the last step, as the approver should see it. A sub-agent's had none. */
  addActions(actions: readonly AgentInterruptAction[]): void {
    for (const { toolCall, args, preview, subAgent } of actions) {
      const call: Call = { id: toolCall.id, name: toolCall.name, args, state: 'waiting', preview, subAgent };
      this.steps.at(-1)?.calls.set(call.id, call);
    }
  }

  end(ending: Ending): void {
    if (ending.type === 'paused') this.addActions(ending.pause.actions);
    this.ending = ending;
    this.changed();
  }
}
