import { AgentServiceError, redactError, type AgentServiceErrorCode } from '@deputykit/agent-core';
import { z } from 'zod';

/** No colon: BullMQ divides its keys with it, and so does the key of a task's conversation. */
export const nameShape: z.ZodType<string> = z
  .string()
  .regex(/^[\w./-]{1,100}$/, 'Expected 1 to 100 letters, digits, or any of _ . / -');

export function check<T>(
  shape: z.ZodType<T>,
  value: unknown,
  subject: string,
  code: AgentServiceErrorCode = 'INVALID_REQUEST',
): T {
  const parsed = shape.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new AgentServiceError(code, `${subject} is not valid:\n${z.prettifyError(parsed.error)}`);
}

/** What has no code of its own comes from the queue's server, or from a callback that most likely needs a database. */
export function withCode(error: unknown, message: string, sessionId?: string): AgentServiceError {
  if (AgentServiceError.isInstance(error)) return error;
  return new AgentServiceError('PERSISTENCE_ERROR', message, { sessionId, cause: redactError(error) });
}
