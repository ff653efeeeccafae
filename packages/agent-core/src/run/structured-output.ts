import type { ResponseFormat } from '../agent/agent-request.js';
import { messageOf } from '../errors/redact-error.js';
import { textOf, type ReplyRecord } from '../history/message-views.js';
import { checkValue, type Checked } from '../tools/check-value.js';
import { parseJson } from '../tools/parse-arguments.js';

/** The final answer as a value of the wanted shape. A code fence around it is allowed, as many models add one. */
export async function parseOutput(
  reply: ReplyRecord | undefined,
  format: ResponseFormat,
  maxDepth: number,
): Promise<Checked<{ value: unknown }>> {
  if (!reply) return { problem: 'it was empty' };
  const text = textOf(reply.body).trim();
  const parsed = parseJson(/^```(?:json)?([^]*)```$/i.exec(text)?.[1] ?? text, maxDepth);
  if ('problem' in parsed) return parsed;
  return checkValue(format, parsed.value).catch((error: unknown) => ({ problem: messageOf(error) }));
}
