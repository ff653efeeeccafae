import type {
  AgentActor,
  AgentContext,
  AgentRuntime,
  JsonSchema,
  ModelRef,
  ToolSchema,
} from '@deputykit/tool-sdk';
import type { ConversationPersistence } from '../persistence/conversation-persistence.js';

/** Only subtracts. An empty list means no filter, or, with its version key set to any number, none. */
export interface SkillSettings {
  readonly tools?: readonly string[];
  readonly toolsVersion?: number;
  readonly skills?: readonly string[];
  readonly skillsVersion?: number;
}

/** Something that the page can do, which the model reaches through `executeFrontendTool`. */
export interface FrontendTool {
  readonly name: string;
  readonly description: string;
  /** Arguments are checked against it before the pause. */
  readonly inputSchema?: JsonSchema;
}

/** Gives the run the tool `aiEmployeeWorkflowTaskOutput`. It is not stored, so pass it again to resume. */
export interface WorkflowTask {
  readonly schema: ToolSchema;
  /** Gets output that fits `schema`. */
  receive(output: unknown, ctx: AgentContext): void | Promise<void>;
}

/** A LangGraph `BaseCheckpointSaver`, from any installed copy. */
export interface Checkpointer {
  getTuple(config: object): Promise<unknown>;
  put(config: object, checkpoint: object, metadata: object, newVersions: object): Promise<object>;
  putWrites(config: object, writes: unknown[], taskId: string): Promise<void>;
}

export interface AgentStateOptions {
  /** An IANA name. Default: the server's. */
  readonly timezone?: string;
  readonly model?: ModelRef;
  /** Gives the run the tool `subAgentWebSearch`. */
  readonly webSearch?: boolean;
  readonly frontendTools?: readonly FrontendTool[];
}

interface CallerOptions {
  /** From an authenticated request or a trusted job, never from request parameters. */
  readonly actor: AgentActor;
  readonly runtime: AgentRuntime;
  readonly workflowTask?: WorkflowTask;
}

export interface OpenAgentOptions extends CallerOptions {
  readonly sessionId: string;
}

export interface FixedAgentOptions {
  /** Default: the first enabled model. */
  readonly model?: ModelRef;
  readonly systemPrompt?: string;
  readonly tools?: readonly string[];
  /** Their tools are active at once. */
  readonly skills?: readonly string[];
}

export interface CreateAgentOptions extends OpenAgentOptions, FixedAgentOptions {
  readonly state?: AgentStateOptions;
  readonly skillSettings?: SkillSettings;
  /** Keeps the pause, which only an agent with the same checkpointer can then answer. Default: the database. */
  readonly checkpointer?: Checkpointer;
  /** A store other than the app's. The conversation is copied there, empty, if only the app's store has it. */
  readonly persistence?: ConversationPersistence;
}

export interface CreateAIEmployeeOptions extends CallerOptions {
  readonly username: string;
  readonly state: AgentStateOptions & { readonly sessionId: string };
  readonly skillSettings?: SkillSettings;
}
