/** Calls `listener` when the signal fires, or now if it has. Returns the way to stop listening. */
export function onAbort(signal: AbortSignal | undefined, listener: (reason: unknown) => void): () => void {
  if (!signal) return () => {};
  const fire = (): void => listener(signal.reason);
  if (signal.aborted) fire();
  else signal.addEventListener('abort', fire, { once: true });
  return () => signal.removeEventListener('abort', fire);
}

/**
 * Stops waiting for work that ignores its signal. The rejection comes one turn of the event loop late,
 * so that a result which is already on its way is kept.
 */
export function untilAborted<T>(signal: AbortSignal, work: T | PromiseLike<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const unlisten = onAbort(signal, (reason) => setImmediate(reject, reason));
    void Promise.resolve(work).then(resolve, reject).then(unlisten);
  });
}
