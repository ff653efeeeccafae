import {
  APICallError,
  type LanguageModelV3,
  type LanguageModelV3CallOptions,
  type LanguageModelV3GenerateResult,
  type LanguageModelV3StreamPart,
  type LanguageModelV3StreamResult,
} from '@ai-sdk/provider';
import type { ScriptedError } from '../script/model-script.js';
import { toErrorBody, type PlannedReply } from '../script/plan-reply.js';
import type { ScriptPlayer } from '../script/script-player.js';
import { FOREVER_MS, wait } from '../script/wait.js';
import { readCallOptions } from './read-call-options.js';
import { toContentParts, toFinishPart, toGenerateResult } from './to-model-output.js';

const NO_REQUEST = { url: 'scripted:', requestBodyValues: undefined };

export class ScriptedLanguageModel implements LanguageModelV3 {
  readonly specificationVersion = 'v3';
  readonly provider = 'scripted';
  readonly supportedUrls: Record<string, RegExp[]> = { '*/*': [/^/] };

  constructor(
    readonly modelId: string,
    private readonly player: ScriptPlayer,
  ) {}

  async doGenerate(options: LanguageModelV3CallOptions): Promise<LanguageModelV3GenerateResult> {
    const { signal, release } = openCall(options.abortSignal);
    try {
      const reply = await this.answer(options, false, signal);
      await playFault(reply, signal);
      return toGenerateResult(reply);
    } finally {
      release();
    }
  }

  async doStream(options: LanguageModelV3CallOptions): Promise<LanguageModelV3StreamResult> {
    const { signal, release, cancel } = openCall(options.abortSignal);
    const reply = await this.answer(options, true, signal).catch((error: unknown) => {
      release();
      throw error;
    });
    const parts = playStream(reply, signal, release);
    return {
      stream: new ReadableStream({
        async pull(controller) {
          const next = await parts.next();
          if (next.done) controller.close();
          else controller.enqueue(next.value);
        },
        cancel,
      }),
    };
  }

  private async answer(
    options: LanguageModelV3CallOptions,
    stream: boolean,
    signal: AbortSignal,
  ): Promise<PlannedReply> {
    const reply = await this.player.answer(readCallOptions(options, { model: this.modelId, stream, signal }));
    signal.throwIfAborted();
    if (reply.error) throw toApiCallError(reply.error);
    return reply;
  }
}

/** A signal for one call. It follows the caller's until `release`, so a later abort does not mark a finished call. */
function openCall(outer: AbortSignal | undefined): { signal: AbortSignal; release(): void; cancel(): void } {
  outer?.throwIfAborted();
  const controller = new AbortController();
  const release = (): void => outer?.removeEventListener('abort', cancel);
  const cancel = (): void => {
    release();
    controller.abort(outer?.reason);
  };
  outer?.addEventListener('abort', cancel);
  return { signal: controller.signal, release, cancel };
}

async function* playStream(
  reply: PlannedReply,
  signal: AbortSignal,
  release: () => void,
): AsyncGenerator<LanguageModelV3StreamPart> {
  try {
    for (const part of toContentParts(reply)) {
      if (reply.chunkDelayMs && 'delta' in part) await wait(reply.chunkDelayMs, signal);
      signal.throwIfAborted();
      yield part;
    }
    await playFault(reply, signal);
  } finally {
    release();
  }
  if (reply.finishReason) yield toFinishPart(reply);
}

async function playFault({ fault }: PlannedReply, signal: AbortSignal): Promise<void> {
  if (fault === 'stall') await wait(FOREVER_MS, signal);
  if (fault === 'disconnect') {
    throw new APICallError({ ...NO_REQUEST, message: 'The scripted connection broke.', isRetryable: true });
  }
}

function toApiCallError(error: ScriptedError): APICallError {
  const data = toErrorBody(error);
  return new APICallError({
    ...NO_REQUEST,
    message: data.error.message,
    statusCode: error.status,
    responseHeaders: Object.fromEntries(new Headers(error.headers)),
    responseBody: JSON.stringify(data),
    data,
  });
}
