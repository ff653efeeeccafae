import type { AgentActor, AgentApp, AgentStateOptions, Conversation } from '@deputykit/agent-core';

type Awaitable<Value> = Value | Promise<Value>;

/** Each handler counts for itself, so with several processes a user gets this many in each. */
export interface HandlerLimits {
  /** Default: 20 MiB. */
  readonly bodyBytes: number;
  /** Runs at once that one user started or resumed. Default: 8. */
  readonly runsPerUser: number;
  /** Default: 32. */
  readonly streamsPerUser: number;
  /** A client that reads nothing for this long is disconnected; its run goes on. Default: 1 minute. */
  readonly stalledReaderMs: number;
  /** How often a stream looks in the database for the steps of a run in another process. Default: 500. */
  readonly pollMs: number;
}

export const DEFAULT_LIMITS: HandlerLimits = {
  bodyBytes: 20 * 1024 * 1024,
  runsPerUser: 8,
  streamsPerUser: 32,
  stalledReaderMs: 60_000,
  pollMs: 500,
};

export interface TurnRequest {
  readonly actor: AgentActor;
  readonly conversation: Conversation;
  /** Its body has been read. */
  readonly request: Request;
}

export interface AgentHandlerOptions<Context = unknown> {
  readonly app: AgentApp;
  /** The only source of the actor. Nothing means 401. `context` is the handler's second argument. */
  authenticate(request: Request, context: Context): Awaitable<AgentActor | null | undefined>;
  /** Opens the administration routes. Without it they are closed to everyone, `isRoot` included. */
  isAdmin?(actor: AgentActor, request: Request): Awaitable<boolean>;
  /** The switches that add tools to an employee's new turn. They are the host's to set, never the browser's. */
  agentState?(turn: TurnRequest): Awaitable<Pick<AgentStateOptions, 'webSearch' | 'frontendTools'>>;
  /** Default: `/api/aiEmployee`. */
  readonly basePath?: string;
  readonly limits?: Partial<HandlerLimits>;
  /** Is given each run, which may outlast its response, for hosts that freeze a process once it has answered. */
  waitUntil?(run: Promise<void>): void;
}
