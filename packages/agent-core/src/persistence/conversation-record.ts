import type { JsonSchema, ModelRef } from '@deputykit/tool-sdk';
import type { FrontendTool, SkillSettings } from '../agent/agent-options.js';
import type { AgentInvokeInterrupt, TokenUsage } from '../agent/agent-result.js';
import type { AgentServiceErrorCode } from '../errors/agent-service-error.js';

/** Where the latest run stands. `idle` comes before the first; a run whose process died stays `running`. */
export type ConversationStatus = 'idle' | 'running' | 'paused' | 'completed' | 'failed' | 'aborted';

/** The names that are left after narrowing. An absent list leaves all. */
export interface Narrowing {
  readonly tools?: readonly string[];
  readonly skills?: readonly string[];
}

/** The plain options of an agent: enough to rebuild it. */
export interface AgentSetup {
  readonly model?: ModelRef;
  readonly systemPrompt?: string;
  readonly tools?: readonly string[];
  readonly skills?: readonly string[];
  readonly timezone?: string;
  readonly webSearch?: boolean;
  readonly frontendTools?: readonly FrontendTool[];
  readonly narrowing?: Narrowing;
  /** Nobody watches, so tools that need a browser or a pick are left out. */
  readonly unattended?: boolean;
}

/** One turn, through all of its pauses and recoveries. */
export interface RunRecord {
  readonly runId: string;
  /** Chosen at the start, so that a new default does not change it after a pause. */
  readonly model?: ModelRef;
  readonly modelCalls: number;
  /** Sub-agents included. */
  readonly usage: TokenUsage;
  /** Only ever shrinks. */
  readonly narrowing: Narrowing;
  readonly outputSchema?: JsonSchema;
  readonly repairs?: number;
  readonly error?: AgentServiceErrorCode;
}

export interface PauseRecord {
  readonly interrupt: AgentInvokeInterrupt;
  /** A checkpointer other than the database holds it, so it is in no inbox. */
  readonly external?: boolean;
}

/** What the holder of the lease may change. `setup`, `run` and `pause` are stored as opaque JSON. */
export interface ConversationProgress {
  readonly status: ConversationStatus;
  readonly setup: AgentSetup | null;
  readonly run: RunRecord | null;
  readonly pause: PauseRecord | null;
  /** The sequence number of the last message on the current branch, or 0. */
  readonly head: number;
  /** The highest sequence number in use, or 0. */
  readonly sequence: number;
  /** Whether any message has two children. */
  readonly branched: boolean;
  /** Milliseconds since the epoch, as are all stored times. */
  readonly updatedAt: number;
}

/** Ids and names are at most 191 characters, compared exactly: case and trailing spaces count. */
export interface NewConversation {
  readonly sessionId: string;
  readonly userId: string;
  /** At most 1,000 characters. */
  readonly title: string | null;
  readonly scope: string | null;
  /** `null` for a fixed agent's conversation. */
  readonly employee: string | null;
  /** Set on a sub-agent's conversation. */
  readonly parentSessionId: string | null;
  readonly skillSettings: SkillSettings | null;
  readonly createdAt: number;
}

/** A new one is `idle`, with nulls, zeros and `false`, and `updatedAt` equal to `createdAt`. */
export interface ConversationRecord extends NewConversation, ConversationProgress {
  /** Grows by one each time the lease is taken. It starts at random, since a task's id can be deleted and used again. */
  readonly fence: number;
  /** Whether a lease is in force, by the database's clock. */
  readonly held: boolean;
}
