import type { EmployeeTool } from '@deputykit/tool-sdk';
import type { CheckpointStore } from './checkpoint-store.js';
import type {
  ConversationProgress,
  ConversationRecord,
  ConversationStatus,
  NewConversation,
} from './conversation-record.js';
import type { MessageNode, MessageRecord, ToolCallRecord } from './message-record.js';
import type { UsageDimension, UsageFilter, UsageRecord, UsageSum } from './usage-record.js';

/** The right to write to one conversation. It is lost once released, or once somebody else takes it. */
export interface Lease {
  readonly sessionId: string;
  readonly fence: number;
}

/** The latest checkpoint of a conversation's own graph thread, `deputy:<sessionId>`. Both texts are JSON. */
export interface RunCheckpoint {
  readonly checkpointId: string;
  readonly checkpoint: string;
  readonly metadata: string;
}

/** Writes that all happen, or none. */
export interface Commit {
  readonly progress?: Partial<ConversationProgress>;
  /** New messages, with their tool calls. */
  readonly messages?: readonly MessageRecord[];
  /** New values for calls that earlier commits stored. */
  readonly toolCalls?: readonly ToolCallRecord[];
  readonly usage?: readonly UsageRecord[];
  /** Replaces the one before it. */
  readonly checkpoint?: RunCheckpoint;
  /**
   * A tool that may write runs next, or the caller is answered, so this commit and all before it must outlast a power
   * cut. Any other must outlast only the process.
   */
  readonly durable?: boolean;
  /** Ends the lease. */
  readonly release?: boolean;
}

/** Never matches a sub-agent's conversation. */
export interface ConversationQuery {
  readonly userId?: string;
  readonly scope?: string;
  readonly employee?: string;
  readonly status?: ConversationStatus;
  readonly held?: boolean;
  /** Only those last updated before this time. */
  readonly updatedBefore?: number;
  /** The last row of the page before. */
  readonly after?: { readonly updatedAt: number; readonly sessionId: string };
  readonly limit: number;
}

/** An administrator's changes to an employee. What is absent is as the code defines it. */
export interface EmployeeSettings {
  readonly enabled?: boolean;
  /** Replaces the employee's list of CUSTOM tools. */
  readonly tools?: readonly EmployeeTool[];
}

/**
 * Where conversations are kept. Many processes may use one store at once. A method may throw anything;
 * callers get `PERSISTENCE_ERROR`. `@deputykit/testing/conformance` checks an implementation.
 */
export interface ConversationPersistence {
  /** Holds the checkpoints of the host's own graphs, and reads those that `commit` wrote. */
  readonly checkpoints: CheckpointStore;

  /** Brings the store to the current format. Two processes may call it at once. */
  migrate(): Promise<void>;
  /** Frees what this object opened itself, and never the host's pool. */
  close(): Promise<void>;
  /** A whole number one higher than the last call got, in any process. It keeps ids apart. */
  nextNodeNumber(): Promise<number>;

  /** Does nothing if that `sessionId` exists. */
  createConversation(conversation: NewConversation): Promise<void>;
  getConversation(sessionId: string): Promise<ConversationRecord | undefined>;
  /** Descending by `updatedAt`, then by `sessionId`. */
  listConversations(query: ConversationQuery): Promise<ConversationRecord[]>;
  /** Needs no lease, and leaves `updatedAt` alone. */
  updateConversation(
    sessionId: string,
    changes: Partial<Pick<NewConversation, 'title' | 'scope' | 'skillSettings'>>,
  ): Promise<void>;
  /**
   * Removes the conversation and all its descendants, with their messages, tool calls and checkpoints,
   * in one transaction. Usage stays. Returns `false`, having removed nothing, if the lease is lost.
   */
  deleteConversation(lease: Lease): Promise<boolean>;

  /**
   * Takes the lease for `ttlMs` by the database's clock, clears any abort request, and returns the conversation
   * with its new `fence`. Returns `undefined` if a lease is in force or there is no such conversation.
   */
  acquire(sessionId: string, ttlMs: number): Promise<ConversationRecord | undefined>;
  /** Extends the lease, even a lapsed one that nobody took. Returns `undefined` if it is lost. */
  renew(lease: Lease, ttlMs: number): Promise<{ readonly abortReason: string | null } | undefined>;
  /** Leaves a reason for the holder to find when it renews. Returns whether a lease is in force. */
  requestAbort(sessionId: string, reason: string): Promise<boolean>;
  /** One transaction. Returns `false`, having written nothing, if the lease is lost. */
  commit(lease: Lease, commit: Commit): Promise<boolean>;

  /** At most `limit` messages of any branch with a sequence number up to `upTo`, highest first. */
  readMessages(sessionId: string, range: { upTo: number; limit: number }): Promise<MessageRecord[]>;
  /** Every message of every branch, without content, lowest sequence number first. */
  readOutline(sessionId: string): Promise<MessageNode[]>;

  /** Ascending by the dimensions. With no dimension there is exactly one row, even when nothing matches. */
  sumUsage(filter: UsageFilter, groupBy: readonly UsageDimension[]): Promise<UsageSum[]>;
  /** Descending by `id`. */
  listUsage(filter: UsageFilter, page: { beforeId?: string; limit: number }): Promise<UsageRecord[]>;

  /** By username: all that are stored, or only the one named. */
  getEmployeeSettings(username?: string): Promise<Map<string, EmployeeSettings>>;
  /** Sets the keys that are present, and keeps the others. */
  updateEmployeeSettings(username: string, changes: EmployeeSettings): Promise<void>;
}
