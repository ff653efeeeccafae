import { causeChain } from './agent-service-error.js';
import { redactEchoes } from './redact-echoes.js';

const MAX_MESSAGE_LENGTH = 1000;

/**
 * Copies an error chain's names, messages and codes. The originals are not safe to hand on:
 * a provider's error holds the whole request, and a driver's holds the statement with its values.
 */
export function redactError(error: unknown, secrets: readonly string[] = [], prompt = ''): Error {
  const chain = error instanceof Error ? causeChain(error) : [new Error(messageOf(error))];
  let copy: Error | undefined;
  for (const link of chain.toReversed()) {
    const message = secrets.reduce((text, secret) => text.replaceAll(secret, '[redacted]'), messageOf(link));
    copy = new Error(redactEchoes(message.slice(0, MAX_MESSAGE_LENGTH), prompt), copy && { cause: copy });
    const { name, code, statusCode } = link as Error & { code?: unknown; statusCode?: unknown };
    Object.assign(copy, { name }, code !== undefined && { code }, statusCode !== undefined && { statusCode });
  }
  return copy!;
}

/** The message of anything that can be thrown. */
export function messageOf(error: unknown): string {
  if (typeof error !== 'object' || error === null) return String(error);
  const { message } = error as { message?: unknown };
  return typeof message === 'string' ? message : 'Unknown error';
}
