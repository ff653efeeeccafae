import { setMaxListeners } from 'node:events';
import type { AgentStreamEvent } from '../agent/agent-stream-event.js';
import { AgentServiceError } from '../errors/agent-service-error.js';
import { messageOf, redactError } from '../errors/redact-error.js';
import { toAgentServiceError } from '../errors/to-agent-service-error.js';

/** Resolves once the consumer is ready for more. */
export type Emit = (event: AgentStreamEvent) => Promise<void> | undefined;

/** How a run is stopped, and where its events go. The first reason to stop is the one that is reported. */
export class RunControl {
  private readonly controller = new AbortController();
  readonly signal: AbortSignal = this.controller.signal;
  failure: AgentServiceError | undefined;
  /** Set only for a stream. */
  emit: Emit | undefined;

  constructor(readonly sessionId: string) {
    // Each parallel call listens.
    setMaxListeners(0, this.signal);
  }

  abort(reason: unknown = 'no reason was given'): void {
    const message = `The run was aborted: ${messageOf(reason)}`;
    this.failure ??= new AgentServiceError('ABORTED', message, {
      sessionId: this.sessionId,
      cause: redactError(reason),
    });
    this.controller.abort(reason);
  }

  fail(error: unknown): AgentServiceError {
    this.failure ??= toAgentServiceError(error, this.sessionId);
    this.controller.abort(this.failure);
    return this.failure;
  }
}
