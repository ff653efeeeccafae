import { createServiceToken, type AgentActor, type ServiceToken } from '@deputykit/tool-sdk';
import type { SkillSettings } from '../agent/agent-options.js';
import type { ConversationStatus } from '../persistence/conversation-record.js';
import type { Conversation, ConversationMessage, PendingApproval } from './conversation.js';

export interface PageOptions {
  /** From the page before. */
  readonly cursor?: string;
  /** Default 50, at most 500. */
  readonly limit?: number;
}

export interface Page<Row> {
  readonly rows: Row[];
  /** Absent on the last page. */
  readonly cursor?: string;
}

/** A conversation and who is asking. For anyone but its owner, the answer is `NOT_FOUND`. */
export interface ConversationKey {
  readonly sessionId: string;
  readonly userId: string | number;
}

export interface ConversationFields {
  readonly title?: string | null;
  /** A free label to list by, such as `jobs/nightly`. */
  readonly scope?: string | null;
  readonly options?: { readonly skillSettings?: SkillSettings };
}

export interface CreateConversationOptions extends ConversationFields {
  readonly userId: string | number;
  readonly aiEmployee?: { readonly username: string };
}

export interface ListConversationsOptions extends PageOptions {
  readonly userId: string | number;
  readonly scope?: string;
  readonly aiEmployee?: { readonly username: string };
  readonly status?: ConversationStatus;
}

export interface AIConversationsManager {
  /** `NOT_FOUND` for an unknown user or employee. */
  create(options: CreateConversationOptions): Promise<Conversation>;
  get(key: ConversationKey): Promise<Conversation>;
  /** Latest activity first. */
  list(options: ListConversationsOptions): Promise<Page<Conversation>>;
  update(options: ConversationKey & ConversationFields): Promise<Conversation>;
  /** Removes its content, checkpoints and sub-agents; usage stays. `CONVERSATION_BUSY` during a run. */
  delete(key: ConversationKey): Promise<void>;

  /** The newest page of the current branch, its rows oldest first. `cursor` leads to the page before it. */
  getMessages(options: ConversationKey & PageOptions): Promise<Page<ConversationMessage>>;
  /** Makes the newest branch through this message the current one. */
  switchBranch(options: ConversationKey & { readonly messageId: string }): Promise<void>;

  /** The pauses that this user may decide, newest first. `sessionId` looks at that conversation alone. */
  listPendingApprovals(
    options: ({ readonly userId: string | number } | { readonly actor: AgentActor }) &
      PageOptions & { readonly sessionId?: string },
  ): Promise<Page<PendingApproval>>;

  /** Stops the run, in whichever process; another one notices at its next heartbeat. Returns whether one was live. */
  abort(options: ConversationKey & { readonly reason?: string }): Promise<boolean>;

  /** For operators, across all users: runs whose process died. `recover()` continues one. */
  listStalled(options?: PageOptions & { readonly scope?: string }): Promise<Page<Conversation>>;
  /** For operators, across all users: deletes what was last active before then, unless paused or busy. Returns how many. */
  deleteOlderThan(options: { readonly before: Date; readonly scope?: string }): Promise<number>;
}

export const aiConversationsManagerToken: ServiceToken<AIConversationsManager> = createServiceToken(
  '@deputykit/ai-conversations-manager',
);
