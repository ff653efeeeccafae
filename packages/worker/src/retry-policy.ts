import type { AgentServiceErrorCode } from '@deputykit/agent-core';
import type { JobNotes } from './job-data.js';
import type { RetrySettings } from './worker-options.js';

const MAX_GROWTH = 30;

/** Nothing else is retried: it would fail alike, or, as with the step limit, spend as much again. */
export function isRetried(code: AgentServiceErrorCode): boolean {
  return code === 'CONVERSATION_BUSY' || code === 'PERSISTENCE_ERROR' || code === 'PROVIDER_ERROR';
}

/** When to try again and what to remember until then, or nothing if the job has failed. */
export function planRetry(
  code: AgentServiceErrorCode,
  { databaseFailures = 0, providerFailures = 0 }: JobNotes,
  retry: RetrySettings,
): { delayMs: number; notes: JobNotes } | undefined {
  // It is not counted: a run has no limit on its duration, and a dead holder's lease always lapses.
  if (code === 'CONVERSATION_BUSY') return { delayMs: backOff(retry.soonMs, 0), notes: {} };
  if (code === 'PERSISTENCE_ERROR' && databaseFailures < retry.databaseRetries) {
    const notes = { databaseFailures: databaseFailures + 1 };
    return { delayMs: backOff(retry.soonMs, databaseFailures), notes };
  }
  if (code === 'PROVIDER_ERROR' && providerFailures < retry.providerRetries) {
    const notes = { providerFailures: providerFailures + 1 };
    return { delayMs: backOff(retry.providerMs, providerFailures), notes };
  }
  return undefined;
}

/** Up to a quarter is added, so that the jobs of one outage do not all return together. */
function backOff(firstMs: number, failures: number): number {
  return Math.ceil(firstMs * Math.min(2 ** failures, MAX_GROWTH) * (1 + Math.random() / 4));
}
