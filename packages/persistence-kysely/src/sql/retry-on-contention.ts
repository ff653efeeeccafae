import pRetry from 'p-retry';
import { isContention } from './dialects.js';

export const MAX_WAIT_MS = 30_000;

/** Runs `work` again, for up to `MAX_WAIT_MS`, while other writers are in its way. Waiting never blocks the process. */
export function retryOnContention<T>(work: () => Promise<T>): Promise<T> {
  // Nearly every first attempt succeeds, and is spared the library's set-up.
  return work().catch((first: unknown) => {
    if (!isContention(first)) throw first;
    return pRetry(work, {
      retries: Infinity,
      maxRetryTime: MAX_WAIT_MS,
      minTimeout: 1,
      maxTimeout: 20,
      factor: 1.5,
      randomize: true,
      shouldRetry: ({ error }) => isContention(error),
    });
  });
}
