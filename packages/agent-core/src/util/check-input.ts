import { z } from 'zod';
import { AgentServiceError, type AgentServiceErrorCode } from '../errors/agent-service-error.js';

/** Parses what a caller passed, or throws an error that names the field. */
export function checkInput<T>(
  shape: z.ZodType<T>,
  input: unknown,
  code: AgentServiceErrorCode = 'INVALID_REQUEST',
): T {
  const parsed = shape.safeParse(input);
  if (!parsed.success) throw new AgentServiceError(code, describeIssues(parsed.error));
  return parsed.data;
}

export function describeIssues({ issues }: z.core.$ZodError): string {
  return issues
    .slice(0, 10)
    .map(({ path, message }) => (path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message))
    .join('; ');
}

/** Text for a column of its own. PostgreSQL refuses NUL, and no database keeps half a surrogate pair. */
export function columnText(maxLength: number): z.ZodString {
  return z
    .string()
    .max(maxLength)
    .refine(
      (text) => !text.includes('\0') && !/\p{Surrogate}/u.test(text),
      'Holds NUL or half a surrogate pair',
    );
}

export const idShape: z.ZodString = columnText(191).min(1);

export const userIdShape: z.ZodType<string> = z
  .union([idShape, z.int()], 'Expected a user id: a string of 1 to 191 characters, or a safe integer')
  .transform(String);
