import { onAbort } from '../util/abort.js';
import type { RunControl } from './run-control.js';

const SHUTDOWN = 'the app is shutting down';

/** The runs of one app in this process. */
export class LiveRuns {
  private readonly runs = new Map<RunControl, Promise<unknown>>();
  private closed = false;

  /** Does the work with `signals` tied to its control, unless it is aborted already. Every failure is typed. */
  async track<T>(
    control: RunControl,
    signals: readonly (AbortSignal | undefined)[],
    work: () => Promise<T>,
  ): Promise<T> {
    const unlisteners = signals.map((signal) => onAbort(signal, (reason) => control.abort(reason)));
    try {
      if (this.closed) control.abort(SHUTDOWN);
      control.signal.throwIfAborted();
      const running = work();
      this.runs.set(control, running);
      return await running;
    } catch (error) {
      throw control.fail(error);
    } finally {
      this.runs.delete(control);
      for (const unlisten of unlisteners) unlisten();
    }
  }

  /** Aborts a conversation's runs, and waits for them. Returns whether there were any. */
  async abort(sessionId: string, reason: string): Promise<boolean> {
    const runs = [...this.runs].filter(([control]) => control.sessionId === sessionId);
    await stop(runs, reason);
    return runs.length > 0;
  }

  async close(): Promise<void> {
    this.closed = true;
    await stop([...this.runs], SHUTDOWN);
  }
}

async function stop(runs: readonly [RunControl, Promise<unknown>][], reason: string): Promise<void> {
  for (const [control] of runs) control.abort(reason);
  await Promise.allSettled(runs.map(([, running]) => running));
}
