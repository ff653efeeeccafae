import { createServiceToken, type AgentRuntime, type ServiceToken } from '@deputykit/tool-sdk';
import type { BaseCheckpointSaver } from '@langchain/langgraph-checkpoint';
import type {
  CreateAgentOptions,
  CreateAIEmployeeOptions,
  FixedAgentOptions,
  OpenAgentOptions,
  SkillSettings,
  WorkflowTask,
} from './agent-options.js';
import type {
  AgentRunOptions,
  FileData,
  ResponseFormat,
  StructuredResponse,
  UserContent,
} from './agent-request.js';
import type { AgentInterruptAction, AgentInvokeResult } from './agent-result.js';
import type { AgentService } from './agent-service.js';
import type { UserDecision } from './user-decision.js';

export interface RunTaskOptions<Format extends ResponseFormat = ResponseFormat>
  extends FixedAgentOptions, AgentRunOptions<Format> {
  /** Looked up in the app's `users`. */
  readonly userId: string | number;
  readonly prompt: UserContent<FileData>;
  /** The employee to run. It excludes `systemPrompt`, `tools` and `skills`. */
  readonly username?: string;
  /** Names the task among this user's. The same key returns or continues it, and never starts it over. */
  readonly key?: string;
  readonly title?: string;
  readonly scope?: string;
  readonly timezone?: string;
  readonly webSearch?: boolean;
  readonly skillSettings?: SkillSettings;
  readonly workflowTask?: WorkflowTask;
  /** Default: the app's logger. */
  readonly runtime?: AgentRuntime;
  /** Decides as the task's user, within `canDecide`. Returning nothing leaves the task paused. */
  decide?(action: AgentInterruptAction): UserDecision | undefined | Promise<UserDecision | undefined>;
}

export interface TaskResult<Output = unknown> extends AgentInvokeResult<Output> {
  readonly sessionId: string;
  readonly status: 'completed' | 'paused';
}

export interface AgentServiceFactory {
  /** An agent with exactly the tools and skills that are named. */
  createAgent(options: CreateAgentOptions): Promise<AgentService>;

  /** Throws a plain `Error` for an unknown username, and `NOT_FOUND` for one that is disabled or not this user's to use. */
  createAIEmployee(options: CreateAIEmployeeOptions): Promise<AgentService>;

  /**
   * Rebuilds the agent of the latest run from storage. An approver who is not the owner gets one that can only
   * resume, and shows no transcript: `message` is `null`, and a stream has only `start`, `interrupt` and `result`.
   * A next pause that is not theirs to decide has no actions.
   */
  openAgent(options: OpenAgentOptions): Promise<AgentService>;

  /** Runs a prompt in a conversation of its own with nobody watching, answering at most 5 rounds of pauses. */
  runTask<Format extends ResponseFormat>(
    options: RunTaskOptions<Format>,
  ): Promise<TaskResult<StructuredResponse<Format>>>;

  /** A new checkpointer that keeps a pause in this process. */
  getMemorySaver(): BaseCheckpointSaver;

  /** The default checkpointer. It also serves the host's own graphs, keeping their full history. */
  getDatabaseCheckpointSaver(): BaseCheckpointSaver;
}

export const agentServiceFactoryToken: ServiceToken<AgentServiceFactory> = createServiceToken(
  '@deputykit/agent-service-factory',
);
