import {
  createServiceToken,
  type AgentActor,
  type AgentRuntime,
  type AIEmployee,
  type ServiceToken,
} from '@deputykit/tool-sdk';
import type { Span } from '@opentelemetry/api';
import type { Checkpointer, WorkflowTask } from '../agent/agent-options.js';
import type { ResponseFormat } from '../agent/agent-request.js';
import type { AgentInvokeResult, TokenUsage } from '../agent/agent-result.js';
import type { AgentStreamEvent } from '../agent/agent-stream-event.js';
import type { AppServices } from '../app/app-services.js';
import type { Reach } from '../context/resolve-reach.js';
import type { Journal } from '../history/journal.js';
import type { ReplyRecord } from '../history/message-views.js';
import type { ResolvedModel } from '../models/model-registry.js';
import type { AgentSetup, RunRecord } from '../persistence/conversation-record.js';
import type { Store } from '../persistence/store.js';
import type { RunControl } from './run-control.js';

/** What a caller asked for, checked. */
export interface AgentDefinition {
  readonly app: AppServices;
  readonly store: Store;
  readonly sessionId: string;
  readonly actor: AgentActor;
  readonly runtime: AgentRuntime;
  /** Absent when the agent is rebuilt from storage. */
  readonly setup?: AgentSetup;
  readonly checkpointer?: Checkpointer;
  readonly workflowTask?: WorkflowTask;
  /** The run that dispatched this sub-agent. */
  readonly parent?: Run;
}

/** One stretch of a run in this process: from taking the lease to giving it back. */
export interface Run extends Omit<AgentDefinition, 'setup'> {
  readonly journal: Journal;
  readonly control: RunControl;
  readonly span: Span;
  readonly setup: AgentSetup;
  readonly employee: AIEmployee | undefined;
  readonly reach: Reach;
  readonly model: ResolvedModel;
  readonly responseFormat: ResponseFormat | undefined;

  /** Calls that are stored as running, but whose tools have not been entered. */
  readonly unstarted: Set<string>;
  /** Events that wait until what they report is stored. */
  readonly announcements: AgentStreamEvent[];
  /** Sub-agents' runs. This one does not end before them. */
  readonly children: Promise<unknown>[];
  /** Spent in this stretch. */
  usage: TokenUsage;
  /** The latest reply of this stretch, or the one whose calls it settled. */
  reply?: ReplyRecord;
  /** Set once the end of the stretch is staged. */
  outcome?: Pick<AgentInvokeResult, 'interrupt' | 'structuredResponse'>;
}

/** Gives a built-in tool its run. It matches by identity, so no other tool can ask for it. */
export const runToken: ServiceToken<Run> = createServiceToken('@deputykit/run');

export function runRecord({ journal }: Run): RunRecord {
  return journal.conversation.run!;
}

export function updateRunRecord(run: Run, changes: Partial<RunRecord>): void {
  run.journal.update({ run: { ...runRecord(run), ...changes } });
}

/** A run and those above it, the user's own last. */
export function lineage(run: Run): Run[] {
  return run.parent ? [run, ...lineage(run.parent)] : [run];
}
