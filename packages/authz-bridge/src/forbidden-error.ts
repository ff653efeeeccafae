import { ExposedError } from '@deputykit/tool-sdk';
import type { Decision } from './decision.js';

/** A refusal that the model may read. The message holds no filter and no record; `reasons` and `cause` are for logs. */
export class ForbiddenError extends ExposedError {
  override readonly name: string = 'ForbiddenError';
  readonly code = 'FORBIDDEN';
  readonly reasons: readonly string[];

  constructor(message: string, decision?: Decision) {
    super(message, decision?.error === undefined ? undefined : { cause: decision.error });
    this.reasons = decision?.reasons ?? [];
  }
}
