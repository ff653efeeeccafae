import { ExposedError } from '@deputykit/tool-sdk';

/** A mistake that the model can correct. The message names only what this user may see. */
export class QueryError extends ExposedError {
  override readonly name: string = 'QueryError';
}

/** The one answer for a name that does not exist and for one that is hidden. */
export function unknownName(kind: string, name: string, visible: Iterable<string>): QueryError {
  return new QueryError(
    `Unknown ${kind} ${JSON.stringify(name)}. Available: ${[...visible].join(', ') || 'none'}.`,
  );
}
