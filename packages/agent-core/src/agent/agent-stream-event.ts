import type {
  AgentInvokeInterrupt,
  AgentInvokeResult,
  AgentToolCall,
  AgentToolCallStatus,
} from './agent-result.js';

/** Every event but `step-start`, `content` and `reasoning` reports something that is already stored. */
export type AgentStreamEvent<Output = unknown> =
  /** The run holds the conversation. A refusal, such as `CONVERSATION_BUSY`, is thrown before this. */
  | { readonly type: 'start'; readonly runId: string; readonly userMessageIds: readonly string[] }
  /** A model call begins. Its reply will have this id. */
  | { readonly type: 'step-start'; readonly messageId: string }
  | { readonly type: 'content'; readonly content: string }
  | { readonly type: 'reasoning'; readonly content: string }
  | { readonly type: 'tool-call'; readonly messageId: string; readonly toolCall: AgentToolCall }
  /** Follows the reply's `tool-call` events, and comes before its tools run. An empty reply is not kept. */
  | { readonly type: 'step-end'; readonly messageId: string }
  /** After a resume, this may be about a call whose `tool-call` event was in an earlier stream. */
  | { readonly type: 'tool-state'; readonly messageId: string; readonly toolCall: AgentToolCallStatus }
  /** What a sub-agent does, within the call that dispatched it. Its text is never the main answer. */
  | {
      readonly type: 'sub-agent';
      readonly toolCallId: string;
      readonly username: string;
      readonly event: AgentStreamEvent;
    }
  | { readonly type: 'interrupt'; readonly interrupt: AgentInvokeInterrupt }
  /** Always last: what `invoke` would return. The conversation is free by now. */
  | { readonly type: 'result'; readonly result: AgentInvokeResult<Output> };
