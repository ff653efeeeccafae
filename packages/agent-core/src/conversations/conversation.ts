import type { ModelRef } from '@deputykit/tool-sdk';
import type { SkillSettings } from '../agent/agent-options.js';
import type { UserContent } from '../agent/agent-request.js';
import type { AgentInvokeInterrupt, AgentMessage, AgentToolCallStatus } from '../agent/agent-result.js';
import type { AgentServiceErrorCode } from '../errors/agent-service-error.js';
import type { ConversationRecord, ConversationStatus } from '../persistence/conversation-record.js';

export interface Conversation {
  readonly sessionId: string;
  readonly userId: string;
  readonly title: string | null;
  readonly scope: string | null;
  readonly aiEmployee: { readonly username: string } | null;
  readonly options: { readonly skillSettings?: SkillSettings };
  readonly status: ConversationStatus;
  /** Whether some process holds it now. `running` but not busy means that the holder died. */
  readonly busy: boolean;
  /** The latest run. It stays the same through pauses and recoveries. */
  readonly runId?: string;
  /** The open pause. */
  readonly interrupt?: AgentInvokeInterrupt;
  /** Why the latest run failed. */
  readonly errorCode?: AgentServiceErrorCode;
  readonly createdAt: Date;
  /** When a run last started or ended. */
  readonly updatedAt: Date;
}

interface MessagePlace {
  readonly messageId: string;
  readonly createdAt: Date;
  /** Where branches part: the ids of this message and its alternatives, oldest first. */
  readonly branches?: readonly string[];
}

export type ConversationMessage =
  | (MessagePlace & { readonly role: 'user'; readonly content: UserContent; readonly toolCalls?: undefined })
  | (MessagePlace &
      Omit<AgentMessage, 'toolCalls'> & {
        readonly reasoning?: string;
        readonly toolCalls?: AgentToolCallStatus[];
        readonly model: ModelRef;
      });

/** A pause, as much of it as an approver may see. */
export interface PendingApproval {
  readonly sessionId: string;
  /** The owner, as whom the tools will run. */
  readonly userId: string;
  readonly aiEmployee: { readonly username: string } | null;
  /** `null` for anyone but the owner. */
  readonly title: string | null;
  readonly interrupt: AgentInvokeInterrupt;
  readonly pausedAt: Date;
}

export function toConversation(
  record: Omit<ConversationRecord, 'setup' | 'head' | 'sequence' | 'branched' | 'fence'>,
): Conversation {
  const { sessionId, userId, title, scope, employee, skillSettings, status, pause, run } = record;
  return {
    sessionId,
    userId,
    title,
    scope,
    aiEmployee: employee === null ? null : { username: employee },
    options: skillSettings ? { skillSettings } : {},
    status,
    busy: record.held,
    ...(run && { runId: run.runId }),
    ...(pause && { interrupt: pause.interrupt }),
    ...(run?.error && { errorCode: run.error }),
    createdAt: new Date(record.createdAt),
    updatedAt: new Date(record.updatedAt),
  };
}
