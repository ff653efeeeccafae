import { messageOf } from '../errors/redact-error.js';

/** The reply stopped part-way, or never came. */
export class BrokenReply extends Error {
  override readonly name = 'BrokenReply';
}

interface ProviderFailure {
  readonly name?: string;
  readonly statusCode?: number;
  readonly isRetryable?: boolean;
  readonly responseHeaders?: Record<string, string>;
  readonly responseBody?: string;
}

const OVERFLOW =
  /context[ _-]?(length|window|size|limit)|(prompt|input) is too long|input token count|too many (input )?tokens|maximum prompt length/i;

/** Whether the provider said that the prompt does not fit. They share no code for it, only phrases. */
export function isOverflow(error: unknown): boolean {
  const { statusCode = 400, responseBody = '' } = error as ProviderFailure;
  return statusCode === 413 || (statusCode !== 429 && OVERFLOW.test(`${messageOf(error)} ${responseBody}`));
}

export function isTransient(error: unknown): boolean {
  const { isRetryable, statusCode } = error as ProviderFailure;
  // A failure with status 200 is a body that broke off.
  return !isOverflow(error) && (error instanceof BrokenReply || isRetryable === true || statusCode === 200);
}

/** Whether the provider, or its client, would not take something in the request. */
export function isRefusedContent(error: unknown): boolean {
  const { name, statusCode = 0 } = (error ?? {}) as ProviderFailure;
  return name === 'AI_UnsupportedFunctionalityError' || [400, 415, 422].includes(statusCode);
}

export function isMissingSetting(error: unknown): boolean {
  return /^AI_Load(APIKey|Setting)Error$/.test((error as ProviderFailure).name ?? '');
}

export function retryAfterMs(error: unknown): number {
  const { 'retry-after-ms': milliseconds, 'retry-after': after = '' } =
    (error as ProviderFailure).responseHeaders ?? {};
  const wait = Number(milliseconds) || Number(after) * 1000 || Date.parse(after) - Date.now();
  return wait > 0 ? wait : 0;
}
