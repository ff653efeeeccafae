import type { ToolPart } from './chat-message.js';
import { toCallParts, toEndingPart } from './to-parts.js';
import type { TitleOf } from './tool-titles.js';
import { replyId, type Call, type Ending, type Step, type Turn } from './turn.js';

/** Only the types and fields that AI SDK 6 and 7 both take. */
export type Chunk = { readonly type: string } & Readonly<Record<string, unknown>>;

/** `undefined` means that the reader has caught up, and should ask again after the turn's next change. */
type Chunks = Generator<Chunk | undefined, void, undefined>;

/** The client holds the turn up to a pause, and adds what it gets to that message. */
export interface Continuation {
  /** The index of the step that paused. */
  readonly step: number;
  /** The calls whose parts already hold the user's approval or refusal. */
  readonly answered: ReadonlySet<string>;
}

/** For a reader that is behind, pieces are joined into deltas of about this many characters. */
const DELTA_LENGTH = 16_384;

/** A turn in the AI SDK's UI message protocol. Each chunk is made when it is asked for, from the turn as it is then. */
export function* encodeTurn(turn: Turn, titleOf: TitleOf, continuation?: Continuation): Chunks {
  yield { type: 'start', messageId: replyId(turn.questionId) };
  if (continuation) yield { type: 'data-pause', id: 'pause', data: null };

  for (let index = continuation?.step ?? 0; ; index++) {
    while (index === turn.steps.length && !turn.ending) yield;
    const step = turn.steps[index];
    if (!step) break;
    const isOver = (): boolean => turn.ending !== undefined || step !== turn.steps.at(-1);

    // An empty reply is not stored, so it is not shown either.
    while (isEmpty(step) && !isOver()) yield;
    if (isEmpty(step)) continue;
    const resumed = index === continuation?.step;
    if (!resumed) {
      yield { type: 'start-step' };
      yield* encodePieces(step, () => step.written || isOver());
    }
    yield* encodeCalls(step, isOver, (call, before) => {
      const [part, data] = toCallParts(call, step === turn.steps.at(-1) ? turn.ending : undefined, titleOf);
      // A decision may have edited the input.
      const isNew = !before || before.decision?.type !== call.decision?.type;
      return [...toToolChunks(part, isNew, resumed && continuation.answered.has(call.id)), data];
    });
    yield { type: 'finish-step' };
  }
  yield* encodeEnding(turn, turn.ending!);
}

function isEmpty(step: Step): boolean {
  return step.pieces.length === 0 && step.calls.size === 0;
}

function* encodePieces({ pieces, messageId }: Step, isWritten: () => boolean): Chunks {
  let next = 0;
  function* awaitPiece(): Chunks {
    while (next === pieces.length && !isWritten()) yield;
  }
  for (yield* awaitPiece(); next < pieces.length;) {
    const { type } = pieces[next]!;
    const id = `${messageId}-${next}`;
    yield { type: `${type}-start`, id };
    for (; pieces[next]?.type === type; yield* awaitPiece()) {
      let delta = '';
      while (pieces[next]?.type === type && delta.length < DELTA_LENGTH) delta += pieces[next++]!.text;
      yield { type: `${type}-delta`, id, delta };
    }
    yield { type: `${type}-end`, id };
  }
}

/** Sends each call whenever it has changed, until the step is over. */
function* encodeCalls(
  step: Step,
  isOver: () => boolean,
  toChunks: (call: Call, before: Call | undefined) => Chunk[],
): Chunks {
  const sent = new Map<string, Call>();
  const unsent = (): Call[] => [...step.calls.values()].filter((call) => sent.get(call.id) !== call);
  while (!isOver()) {
    const calls = unsent();
    if (calls.length === 0) yield;
    for (const call of calls) {
      // The ending decides how an open call looks, and only the pass below may show that, so that it does so once.
      if (isOver()) break;
      yield* toChunks(call, sent.get(call.id));
      sent.set(call.id, call);
    }
  }
  for (const call of step.calls.values()) {
    if (call.state !== 'done' || sent.get(call.id) !== call) yield* toChunks(call, sent.get(call.id));
  }
}

function toToolChunks(part: ToolPart, isNew: boolean, answered: boolean): Chunk[] {
  const { toolCallId, toolName, title, input, providerExecuted } = part;
  const chunks: Chunk[] = [];
  const call = { toolCallId, toolName, title, providerExecuted, dynamic: true };
  if (part.state === 'approval-requested') {
    // `tool-input-available` would hand the call to `onToolCall`, which is for those that the browser runs.
    chunks.push({ type: 'tool-input-start', ...call });
    chunks.push({ type: 'tool-input-delta', toolCallId, inputTextDelta: JSON.stringify(input) });
  } else if (isNew || !providerExecuted) {
    chunks.push({ type: 'tool-input-available', ...call, input });
  }
  // A denied part must have an approval, and only a request gives it one.
  if (part.state === 'approval-requested' || (part.state === 'output-denied' && !answered)) {
    chunks.push({ type: 'tool-approval-request', toolCallId, approvalId: part.approval.id });
  }
  if (part.state === 'output-denied') {
    chunks.push({ type: 'tool-output-denied', toolCallId });
  } else if (part.state === 'output-available') {
    chunks.push({ type: 'tool-output-available', toolCallId, output: part.output, dynamic: true });
  } else if (part.state === 'output-error') {
    chunks.push({ type: 'tool-output-error', toolCallId, errorText: part.errorText, dynamic: true });
  }
  return chunks;
}

/** Ends with exactly one of `finish`, `abort` and `error`. */
function* encodeEnding({ metadata }: Turn, ending: Ending): Chunks {
  yield { type: 'message-metadata', messageMetadata: metadata };
  const part = toEndingPart(ending);
  if (part) yield part;
  if (ending.type === 'failed') yield { type: 'error', errorText: ending.error.message };
  else if (ending.type === 'stopped') yield { type: 'abort' };
  else if (ending.type === 'paused') yield { type: 'finish', finishReason: 'tool-calls' };
  else yield { type: 'finish', finishReason: metadata.truncated ? 'length' : 'stop' };
}
