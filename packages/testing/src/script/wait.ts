import { setTimeout } from 'node:timers/promises';

/** The longest wait that a timer can hold, about 25 days. */
export const FOREVER_MS = 2 ** 31 - 1;

/** Rejects with the signal's own reason, as `fetch` does. */
export async function wait(ms: number, signal: AbortSignal): Promise<void> {
  await setTimeout(ms, undefined, { signal }).catch(() => signal.throwIfAborted());
}
