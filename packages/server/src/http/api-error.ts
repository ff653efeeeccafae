import { AgentServiceError, type AgentServiceErrorCode, type Logger } from '@deputykit/agent-core';
import { z } from 'zod';
import { jsonResponse } from './json-response.js';

interface Kind {
  readonly status: number;
  /** Said in place of the error's own message, which may tell of the provider or the database. */
  readonly neutral?: string;
  /** For the codes that only HTTP has. */
  readonly retryable?: boolean;
}

const KINDS = {
  INVALID_REQUEST: { status: 400 },
  UNAUTHENTICATED: { status: 401 },
  FORBIDDEN: { status: 403 },
  NOT_FOUND: { status: 404 },
  CONVERSATION_BUSY: { status: 409 },
  CONVERSATION_PAUSED: { status: 409 },
  INVALID_DECISION: { status: 409 },
  BODY_TOO_LARGE: { status: 413 },
  UNSUPPORTED_MEDIA_TYPE: { status: 415 },
  BUDGET_EXCEEDED: { status: 429 },
  TOO_MANY_RUNS: { status: 429, retryable: true },
  TOO_MANY_STREAMS: { status: 429, retryable: true },
  CONFIGURATION_ERROR: { status: 500, neutral: 'The assistant is not set up correctly.' },
  GRAPH_RECURSION_ERROR: { status: 500, neutral: 'The assistant took too many steps.' },
  INTERNAL_ERROR: { status: 500, neutral: 'Something went wrong.' },
  RUN_LOST: { status: 500, neutral: 'The server stopped before the reply was complete.', retryable: true },
  EMPTY_RESPONSE: { status: 502, neutral: 'The model gave no answer.' },
  INVALID_OUTPUT: { status: 502, neutral: 'The answer did not have the required form.' },
  PROVIDER_ERROR: { status: 502, neutral: 'The model could not answer.' },
  ABORTED: { status: 503, neutral: 'The run was stopped.' },
  PERSISTENCE_ERROR: { status: 503, neutral: 'The conversation could not be read or saved.' },
} satisfies Record<AgentServiceErrorCode, Kind> & Record<string, Kind>;

export type ApiErrorCode = keyof typeof KINDS;

export const apiErrorCode = z.enum(Object.keys(KINDS) as ApiErrorCode[]);
export const apiError = z.object({ code: apiErrorCode, message: z.string(), retryable: z.boolean() });

/** The `error` of a refusal's body, and the data of a `data-error` part. */
export type ApiError = z.output<typeof apiError>;

/** A failure that the handler itself finds. Its message is for the client. */
export class Refusal extends Error {
  constructor(
    readonly code: ApiErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export function describeError(code: ApiErrorCode, message = 'The run could not go on.'): ApiError {
  const kind: Kind = KINDS[code];
  // Core knows which of its codes are retryable, and leaves the others undefined.
  const retryable = kind.retryable ?? new AgentServiceError(code as AgentServiceErrorCode, '').retryable;
  return { code, message: kind.neutral ?? message, retryable: retryable === true };
}

/** What a client may know of anything thrown. The rest goes to the log. */
export function reportError(error: unknown, logger: Logger): ApiError {
  const known = error instanceof Refusal || AgentServiceError.isInstance(error);
  const described = known ? describeError(error.code, error.message) : describeError('INTERNAL_ERROR');
  if (KINDS[described.code].status >= 500 && described.code !== 'ABORTED') {
    const { sessionId, rootMessage } = AgentServiceError.isInstance(error)
      ? error
      : ({} as AgentServiceError);
    logger.error({ err: error, code: described.code, sessionId, rootMessage }, 'An agent request failed.');
  }
  return described;
}

export function errorResponse(thrown: unknown, logger: Logger): Response {
  const error = reportError(thrown, logger);
  return jsonResponse({ error }, KINDS[error.code].status);
}
