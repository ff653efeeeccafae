import type { ModelRef } from '@deputykit/tool-sdk';
import type { UserContent } from '../agent/agent-request.js';
import type { AgentInterruptAction, AgentInvokeInterrupt } from '../agent/agent-result.js';
import type { UserDecision } from '../agent/user-decision.js';

/** What a provider attached to a part, such as a signature. It goes back unchanged. */
export type ProviderMetadata = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

export interface ToolCallPart {
  readonly type: 'tool-call';
  /** Ours, and the id of the call's record. Providers omit and reuse theirs. */
  readonly id: string;
  readonly providerCallId?: string;
  readonly name: string;
  /** As the model wrote them, valid or not. */
  readonly arguments: string;
  readonly metadata?: ProviderMetadata;
}

export type ReplyPart =
  | { readonly type: 'text' | 'reasoning'; readonly text: string; readonly metadata?: ProviderMetadata }
  | ToolCallPart;

export interface ReplyBody {
  readonly role: 'assistant';
  readonly parts: readonly ReplyPart[];
  readonly model: ModelRef;
  /** The size of the prompt and this reply together, where the provider said. */
  readonly tokens?: number;
  /** The model hit its output limit. */
  readonly truncated?: boolean;
}

/** Stands in the prompt for every message of its branch up to `covers`. */
export interface SummaryBody {
  readonly role: 'summary';
  readonly content: string;
  readonly covers: number;
  /** The skills that those messages loaded. */
  readonly skills: readonly string[];
}

/** Only the model reads a summary or a notice, such as a request to repair its output. */
export type MessageBody =
  | { readonly role: 'user'; readonly content: UserContent }
  | { readonly role: 'notice'; readonly content: string }
  | ReplyBody
  | SummaryBody;

/** A message's place in the tree of its conversation. */
export interface MessageNode {
  /** Counts from 1 in each conversation, and alone gives the order. */
  readonly sequence: number;
  /** The sequence number of the message before it on its branch, or 0. */
  readonly parent: number;
  readonly messageId: string;
  readonly role: MessageBody['role'];
}

/** Once stored, only its tool calls change. `body` is stored as opaque JSON, and may be many megabytes. */
export interface MessageRecord extends Omit<MessageNode, 'role'> {
  readonly body: MessageBody;
  /** In order of `position`. */
  readonly toolCalls: readonly ToolCallRecord[];
  readonly createdAt: number;
}

/** `pending` leads to `running`, or through `waiting` and `approved` first. Any state may lead to `done`. */
export type ToolCallState = 'pending' | 'waiting' | 'approved' | 'running' | 'done';

/** `unknown`: it had started when it was stopped, so it may or may not have taken effect. */
export type ToolCallOutcome = 'success' | 'error' | 'rejected' | 'not-run' | 'unknown';

export type DecisionRecord = UserDecision & { readonly decidedBy: string; readonly decidedAt: number };

export interface DecidedAction {
  readonly action: AgentInterruptAction;
  readonly decision: DecisionRecord;
}

export interface ToolCallDetails {
  readonly outcome?: ToolCallOutcome;
  readonly decision?: DecisionRecord;
  /** What the approver was shown. */
  readonly preview?: unknown;
  readonly subAgentDecisions?: readonly DecidedAction[];
  /** The pause of the sub-agent that this call runs and, once given, the answers. */
  readonly delegation?: {
    readonly interrupt: AgentInvokeInterrupt;
    readonly decisions?: readonly DecisionRecord[];
  };
}

/** The part of a tool call that changes. `details` is stored as opaque JSON. */
export interface ToolCallRecord {
  readonly id: string;
  /** That of its message. */
  readonly sequence: number;
  /** Counts from 0 in its message. */
  readonly position: number;
  readonly state: ToolCallState;
  readonly details: ToolCallDetails;
  /** The JSON text of the result's content, kept character for character. It may be many megabytes. */
  readonly result: string | null;
}
