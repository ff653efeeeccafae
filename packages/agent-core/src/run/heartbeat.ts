import type { Logger } from '@deputykit/tool-sdk';
import { leaseLost, type Journal } from '../history/journal.js';
import type { ConversationPersistence } from '../persistence/conversation-persistence.js';
import type { RunControl } from './run-control.js';

/** Also how long an abort from another process can take to arrive. */
const MAX_INTERVAL_MS = 2000;

/** Keeps the lease, and stops the run when it is lost or an abort is asked for. Returns the way to stop beating. */
export function startHeartbeat(
  persistence: ConversationPersistence,
  journal: Journal,
  control: RunControl,
  { leaseMs, logger }: { leaseMs: number; logger: Logger },
): () => void {
  let stopped = false;
  const timer = setTimeout(() => void beat(), Math.min(MAX_INTERVAL_MS, leaseMs / 3)).unref();

  async function beat(): Promise<void> {
    try {
      const held = await persistence.renew(journal.lease, leaseMs);
      if (journal.released) return;
      if (!held) control.fail(leaseLost());
      else if (held.abortReason !== null) control.abort(held.abortReason);
    } catch (err) {
      // A beat can still wait for a connection when the run ends and the host closes its pool.
      if (stopped) return;
      // The fence keeps a holder from writing if the lease is taken meanwhile.
      logger.warn({ err, sessionId: control.sessionId }, 'The lease could not be renewed.');
    }
    if (!stopped) timer.refresh();
  }

  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
