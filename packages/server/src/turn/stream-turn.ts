import { jsonResponse } from '../http/json-response.js';
import type { Caller } from '../services.js';
import { encodeTurn, type Continuation } from './encode-turn.js';
import { toolTitles } from './tool-titles.js';
import type { Turn } from './turn.js';

export interface TurnSource {
  readonly turn: Turn;
  readonly continuation?: Continuation;
}

const HEADERS = {
  'content-type': 'text/event-stream',
  // Compression and nginx would both hold chunks back.
  'cache-control': 'no-store, no-transform',
  'x-accel-buffering': 'no',
  'x-vercel-ai-ui-message-stream': 'v1',
};

/** The most bytes in one write. A reader shows that it is alive by asking for the next, so a large chunk is cut. */
const WRITE_LENGTH = 65_536;
/** A quiet stream gets this many comments in `stalledReaderMs`, which keeps proxies from closing it. */
const HEARTBEATS = 4;

/**
 * Answers with the turn that `open` gives, or 204 without one. What `open` throws is a refusal with a status of its
 * own. `closed` fires when the stream ends for any reason, which never stops a run.
 */
export function streamTurn(
  caller: Caller,
  open: (closed: AbortSignal) => Promise<TurnSource | undefined>,
): Promise<Response> {
  return caller.streamSlots.hold(caller.actor, async (release) => {
    const closing = new AbortController();
    const source = await open(closing.signal);
    if (!source) {
      release();
      return jsonResponse(null, 204);
    }
    closing.signal.addEventListener('abort', release);
    return new Response(toEventStream(caller, source, closing), { headers: HEADERS });
  });
}

function toEventStream(
  caller: Caller,
  { turn, continuation }: TurnSource,
  closing: AbortController,
): ReadableStream<Uint8Array> {
  const chunks = encodeTurn(turn, toolTitles(caller), continuation);
  const encoder = new TextEncoder();
  const { signal: disconnected } = caller.request;
  let controller: ReadableStreamDefaultController<Uint8Array>;
  /** The client has asked for more, and there was nothing. */
  let waiting = false;
  let missedHeartbeats = 0;
  let unsent: Uint8Array = new Uint8Array();
  let ended = false;

  function write(bytes: Uint8Array): void {
    waiting = false;
    controller.enqueue(bytes);
  }

  function takeEvents(): string {
    let text = '';
    while (text.length < WRITE_LENGTH) {
      const { done, value } = chunks.next();
      ended = done === true;
      if (ended) return `${text}data: [DONE]\n\n`;
      if (!value) break;
      text += `data: ${JSON.stringify(value)}\n\n`;
    }
    return text;
  }

  function flush(): void {
    if (unsent.length === 0) unsent = encoder.encode(takeEvents());
    waiting = unsent.length === 0;
    if (waiting) return;
    const bytes = unsent.subarray(0, WRITE_LENGTH);
    unsent = unsent.subarray(WRITE_LENGTH);
    const isLast = ended && unsent.length === 0;
    write(bytes);
    if (isLast) close();
  }

  function onChange(): void {
    if (waiting) flush();
  }

  function onHeartbeat(): void {
    if (waiting) write(encoder.encode(':\n\n'));
    else if (++missedHeartbeats > HEARTBEATS) {
      // An error rather than an end, so that the client cannot take half a reply for the whole.
      controller.error(new Error('The client stopped reading the stream (stalledReaderMs).'));
      detach();
    }
  }

  function close(): void {
    controller.close();
    detach();
  }

  function detach(): void {
    clearInterval(heartbeat);
    turn.listeners.delete(onChange);
    disconnected.removeEventListener('abort', close);
    closing.abort(null);
  }

  const heartbeat = setInterval(onHeartbeat, caller.limits.stalledReaderMs / HEARTBEATS).unref();
  return new ReadableStream(
    {
      start(given) {
        controller = given;
        turn.listeners.add(onChange);
        disconnected.addEventListener('abort', close);
        if (disconnected.aborted) close();
      },
      pull() {
        missedHeartbeats = 0;
        flush();
      },
      cancel: detach,
    },
    { highWaterMark: 0 },
  );
}
