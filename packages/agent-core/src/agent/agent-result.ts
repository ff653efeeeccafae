import type { ToolResult } from '@deputykit/tool-sdk';
import type {
  DecidedAction,
  DecisionRecord,
  ToolCallOutcome,
  ToolCallState,
} from '../persistence/message-record.js';
import type { TokenCounts } from '../persistence/usage-record.js';
import type { UserDecision } from './user-decision.js';

export interface TokenUsage extends TokenCounts {
  readonly totalTokens: number | null;
  readonly modelCalls: number;
}

export interface AgentToolCall {
  readonly id: string;
  readonly name: string;
  /** As the model gave them; `{}` if they were not a JSON object. */
  readonly args: Record<string, unknown>;
}

/** A tool call and what has become of it. */
export interface AgentToolCallStatus extends AgentToolCall {
  readonly state: ToolCallState;
  /** Present, as is `result`, once the state is `done`. */
  readonly outcome?: ToolCallOutcome;
  readonly result?: ToolResult;
  readonly preview?: unknown;
  readonly decision?: DecisionRecord;
  /** On a call that dispatched a sub-agent: each of its actions that was decided, oldest first. */
  readonly subAgentDecisions?: readonly DecidedAction[];
}

export interface AgentMessage {
  readonly messageId: string;
  readonly role: 'assistant';
  readonly content: string;
  readonly toolCalls?: AgentToolCall[];
  /** The output limit or the provider's content filter cut it off, so `content` is not a whole answer. */
  readonly truncated?: boolean;
}

export interface AgentInterruptAction {
  readonly toolCall: { readonly id: string; readonly name: string };
  /** Validated, and without the fields that the tool would never see. */
  readonly args: Record<string, unknown>;
  readonly allowedDecisions: readonly UserDecision['type'][];
  readonly preview?: unknown;
  /** Set when a sub-agent asks. `toolCallId` is the call in this conversation that dispatched it. */
  readonly subAgent?: { readonly username: string; readonly toolCallId: string };
}

/** Whether the action is answered by the owner's browser or pick, not by an approval. */
export function wantsResponse(action: AgentInterruptAction): boolean {
  return action.allowedDecisions.includes('respond');
}

export interface AgentInvokeInterrupt {
  readonly id: string;
  readonly actions: readonly AgentInterruptAction[];
}

export interface AgentInvokeResult<Output = unknown> {
  /** The last reply, or `null` if there was none. With an `interrupt`, the one that asked for the calls. */
  readonly message: AgentMessage | null;
  readonly interrupt?: AgentInvokeInterrupt;
  readonly structuredResponse?: Output;
  /** What this call spent, sub-agents included. */
  readonly usage: TokenUsage;
}
