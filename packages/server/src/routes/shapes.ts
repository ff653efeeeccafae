import { z } from 'zod';
import { apiErrorCode } from '../http/api-error.js';

/** A value as it arrives after `JSON.stringify`. */
type Sent<Shape> = { [Key in keyof Shape]: Shape[Key] extends Date ? string : Shape[Key] };

/** Every name and id that is stored fits this. NUL is left out because PostgreSQL cannot compare it. */
export const name = z
  .string()
  .min(1)
  .max(191)
  .refine((text) => !text.includes('\0'), 'It may not hold a NUL character.');

export const modelRef = z.object({ llmService: name, model: name });

export const pageQuery = z.object({
  limit: z.coerce.number().int().min(1).max(500).optional(),
  cursor: z.string().max(1000).optional(),
});

export function listOf<Row extends z.ZodType>(row: Row): z.ZodObject<{ rows: z.ZodArray<Row> }> {
  return z.object({ rows: z.array(row) });
}

export function pageOf<Row extends z.ZodType>(
  row: Row,
): z.ZodObject<{ rows: z.ZodArray<Row>; cursor: z.ZodOptional<z.ZodString> }> {
  return z.object({ rows: z.array(row), cursor: z.string().optional() });
}

const aiEmployee = z.object({ username: z.string() }).nullable();

export const conversation = z.object({
  sessionId: z.string(),
  title: z.string().nullable(),
  scope: z.string().nullable(),
  aiEmployee,
  status: z.enum(['idle', 'running', 'paused', 'completed', 'failed', 'aborted']),
  busy: z.boolean(),
  errorCode: apiErrorCode.optional(),
  createdAt: z.date(),
  updatedAt: z.date(),
});

export const decisionType = z.enum(['approve', 'reject', 'edit', 'respond']);
export const subAgent = z.object({ username: z.string(), toolCallId: z.string() });

export const action = z.object({
  toolCall: z.object({ id: z.string(), name: z.string() }),
  title: z.string(),
  args: z.record(z.string(), z.unknown()),
  allowedDecisions: z.array(decisionType).readonly(),
  preview: z.unknown().optional(),
  subAgent: subAgent.optional(),
});

export const approval = z.object({
  sessionId: z.string(),
  userId: z.string(),
  aiEmployee,
  title: z.string().nullable(),
  interrupt: z.object({ id: z.string(), actions: z.array(action) }),
  pausedAt: z.date(),
});

export const employeeProfile = z.object({
  username: z.string(),
  nickname: z.string(),
  position: z.string().optional(),
  bio: z.string().optional(),
  greeting: z.string().optional(),
  avatar: z.string().optional(),
  models: z.array(modelRef).readonly(),
});

export type ApiConversation = Sent<z.output<typeof conversation>>;
export type ApiAction = z.output<typeof action>;
export type ApiApproval = Sent<z.output<typeof approval>>;
