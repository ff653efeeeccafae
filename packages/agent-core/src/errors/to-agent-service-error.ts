import { AgentServiceError } from './agent-service-error.js';
import { redactError } from './redact-error.js';

/** Gives anything thrown a code, and the conversation's id. */
export function toAgentServiceError(error: unknown, sessionId: string | undefined): AgentServiceError {
  if (!AgentServiceError.isInstance(error)) {
    return new AgentServiceError('PROVIDER_ERROR', 'The run failed.', {
      sessionId,
      cause: redactError(error),
    });
  }
  if (error.sessionId === sessionId) return error;
  const placed = new AgentServiceError(error.code, error.message, { sessionId, cause: error.cause });
  placed.stack = error.stack;
  return placed;
}

export async function withSessionId<T>(sessionId: string | undefined, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw toAgentServiceError(error, sessionId);
  }
}
