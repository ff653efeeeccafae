const RETRYABLE = {
  ABORTED: false,
  BUDGET_EXCEEDED: false,
  CONFIGURATION_ERROR: false,
  CONVERSATION_BUSY: true,
  CONVERSATION_PAUSED: false,
  EMPTY_RESPONSE: true,
  GRAPH_RECURSION_ERROR: true,
  INVALID_DECISION: false,
  INVALID_OUTPUT: false,
  INVALID_REQUEST: false,
  NOT_FOUND: false,
  PERSISTENCE_ERROR: true,
  PROVIDER_ERROR: false,
} as const;

export type AgentServiceErrorCode = keyof typeof RETRYABLE;

const marker = Symbol.for('deputykit.AgentServiceError');

/** Every failure of an agent or a manager. Branch on `code`; log `rootMessage`. */
export class AgentServiceError extends Error {
  override readonly name = 'AgentServiceError';
  /** Whether trying again at once may work. */
  readonly retryable: boolean;
  readonly aborted: boolean;
  readonly sessionId: string | undefined;
  /** The most specific message in the chain of causes. It is for logs, not for end users. */
  readonly rootMessage: string;

  constructor(
    readonly code: AgentServiceErrorCode,
    message: string,
    { sessionId, cause }: { sessionId?: string; cause?: unknown } = {},
  ) {
    super(message, cause === undefined ? undefined : { cause });
    this.retryable = RETRYABLE[code];
    this.aborted = code === 'ABORTED';
    this.sessionId = sessionId;
    this.rootMessage = causeChain(cause).findLast((link) => link.message)?.message ?? message;
    Object.defineProperty(this, marker, { value: true });
  }

  /** Also recognizes an error from another installed copy of this package, as does `instanceof`. */
  static isInstance(error: unknown): error is AgentServiceError {
    return typeof error === 'object' && error !== null && marker in error;
  }

  static override [Symbol.hasInstance](error: unknown): error is AgentServiceError {
    return AgentServiceError.isInstance(error);
  }
}

/** An error and its causes, outermost first. */
export function causeChain(error: unknown): Error[] {
  const chain: Error[] = [];
  for (let link = error; link instanceof Error && !chain.includes(link); link = link.cause) chain.push(link);
  return chain;
}
