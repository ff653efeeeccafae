import type {
  AgentForkRequest,
  AgentInvokeRequest,
  AgentResumeRequest,
  AgentRunOptions,
  ResponseFormat,
  StructuredResponse,
} from './agent-request.js';
import type { AgentInvokeResult } from './agent-result.js';
import type { AgentStreamEvent } from './agent-stream-event.js';

export type Invocation<Format> = Promise<AgentInvokeResult<StructuredResponse<Format>>>;

/** It advances only while consumed. Leaving the loop aborts the run; a failure is thrown. */
export type AgentStream<Format = ResponseFormat> = AsyncGenerator<
  AgentStreamEvent<StructuredResponse<Format>>,
  void,
  undefined
>;

export interface ReachableTool {
  readonly name: string;
  /** `named`: the agent or employee lists it. */
  readonly source: 'general' | 'named' | 'skill' | 'system';
  /** The skills that bring it. For an employee, it waits until one of them is loaded. */
  readonly skills?: readonly string[];
  /** `sometimes`: it depends on the arguments, or on what a sub-agent does. */
  readonly pauses: 'always' | 'sometimes' | 'never';
}

/** One user's agent on one conversation. It is cheap to make, and every failure is an `AgentServiceError`. */
export interface AgentService {
  readonly sessionId: string;

  invoke<Format extends ResponseFormat>(request: AgentInvokeRequest<Format>): Invocation<Format>;
  stream<Format extends ResponseFormat>(request: AgentInvokeRequest<Format>): AgentStream<Format>;

  /** Answers the pause and goes on. A refused answer changes nothing. */
  resumeInvoke<Format extends ResponseFormat>(request: AgentResumeRequest<Format>): Invocation<Format>;
  resumeStream<Format extends ResponseFormat>(request: AgentResumeRequest<Format>): AgentStream<Format>;

  /** Starts a new branch just before a message. The old branch stays. */
  forkInvoke<Format extends ResponseFormat>(request: AgentForkRequest<Format>): Invocation<Format>;
  forkStream<Format extends ResponseFormat>(request: AgentForkRequest<Format>): AgentStream<Format>;

  /** Continues a run that crashed, failed or was aborted. For a paused or completed one, returns its result. */
  recover<Format extends ResponseFormat>(options?: AgentRunOptions<Format>): Invocation<Format>;
  /** It begins with `start` only if there is something to continue. */
  recoverStream<Format extends ResponseFormat>(options?: AgentRunOptions<Format>): AgentStream<Format>;

  /** Ends the pause, closing its calls as not run. Does nothing if there is no pause. */
  cancelToolCall(): Promise<void>;

  /** Stops this agent's live run, if it has one. */
  abort(reason?: unknown): void;

  /** Every tool that a run can reach. */
  listTools(): ReachableTool[];
}
