import type { AgentInvokeResult } from '../agent/agent-result.js';
import type { AgentStreamEvent } from '../agent/agent-stream-event.js';
import { onAbort } from '../util/abort.js';
import type { RunControl } from './run-control.js';

/** Turns a run into a stream. The run waits at each event until the consumer asks for the next, or it is stopped. */
export async function* streamEvents(
  control: RunControl,
  start: () => Promise<AgentInvokeResult>,
): AsyncGenerator<AgentStreamEvent, void, undefined> {
  const queue: { event: AgentStreamEvent; taken: () => void }[] = [];
  let wake: (() => void) | undefined;
  let ended = false;

  control.emit = (event) =>
    new Promise((taken) => {
      queue.push({ event, taken });
      if (control.signal.aborted) taken();
      wake?.();
    });
  onAbort(control.signal, () => queue.forEach(({ taken }) => taken()));

  const running = start();
  const end = (): void => {
    ended = true;
    wake?.();
  };
  const settled = running.then(end, end);
  try {
    for (;;) {
      const [next] = queue;
      if (next) {
        yield next.event;
        queue.shift();
        next.taken();
      } else if (ended) break;
      else await new Promise<void>((resolve) => (wake = resolve));
    }
    const result = await running;
    if (result.interrupt) yield { type: 'interrupt', interrupt: result.interrupt };
    yield { type: 'result', result };
  } finally {
    if (!ended) control.abort('the stream was closed');
    await settled;
  }
}
