import type { Logger } from './logger.js';

/** The user that an agent acts for: the only identity a tool may trust. */
export interface AgentActor {
  readonly id: string | number;
  readonly roles: readonly string[];
  readonly isRoot: boolean;
  readonly locale?: string;
}

/** One model of one configured service. */
export interface ModelRef {
  readonly llmService: string;
  readonly model: string;
}

/** Where in a conversation a tool call stands. */
export interface AgentState {
  readonly sessionId: string;
  /** The assistant message that asked for the call. */
  readonly messageId: string;
  readonly model: ModelRef;
  /** An IANA name. */
  readonly timezone: string;
  readonly toolCallId: string;
  /** The same whenever this one call is run again. A model that asks twice makes two calls, with two keys. */
  readonly idempotencyKey: string;
}

/** What the caller lends to a run. None of it is stored. */
export interface AgentRuntime {
  readonly logger: Logger;
  /** Stops any run of the agent that was given this runtime. */
  readonly signal?: AbortSignal;
  readonly translate?: (key: string, options?: { namespace?: string }) => string;
  readonly getHeader?: (name: string) => string | undefined;
}

/** All that a tool is given. */
export interface AgentContext<Deps = unknown> {
  /** The declared services, resolved from the container. */
  readonly deps: Deps;
  readonly actor: AgentActor;
  readonly state: AgentState;
  /** `signal` fires when the run is stopped or the tool's `timeoutMs` has passed. */
  readonly runtime: AgentRuntime & { readonly signal: AbortSignal };
}
