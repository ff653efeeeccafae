import type {
  LanguageModelV3CallOptions,
  LanguageModelV3Content,
  LanguageModelV3GenerateResult,
  LanguageModelV3StreamPart,
} from '@ai-sdk/provider';
import type { Limits } from '../app/limits.js';
import { messageOf } from '../errors/redact-error.js';
import { onAbort, untilAborted } from '../util/abort.js';
import { BrokenReply } from './model-failure.js';
import type { LanguageModel } from './model-registry.js';

export type RawReply = Pick<LanguageModelV3GenerateResult, 'content' | 'finishReason' | 'usage'>;

/** The stream is not read while the returned promise is pending. */
export type DeltaListener = (type: 'content' | 'reasoning', content: string) => Promise<void> | undefined;

type Block = Extract<LanguageModelV3Content, { type: 'text' | 'reasoning' }>;

/** One try at a whole reply, streamed if there is a listener. */
export async function requestReply(
  client: LanguageModel,
  options: LanguageModelV3CallOptions,
  { signal, limits, onDelta }: { signal: AbortSignal; limits: Limits; onDelta: DeltaListener | undefined },
): Promise<RawReply> {
  const controller = new AbortController();
  const unlisten = onAbort(signal, (reason) => controller.abort(reason));
  const limit = onDelta ? 'modelSilenceMs' : 'modelResponseMs';
  let delivering = false;
  const timer = setTimeout(() => {
    if (!delivering)
      controller.abort(
        new BrokenReply(`The model timed out: silent for ${limits[limit]} ms (limits.${limit}).`),
      );
  }, limits[limit]);

  async function stream(deliver: DeltaListener): Promise<RawReply> {
    const reader = (await client.doStream({ ...options, abortSignal: controller.signal })).stream.getReader();
    const collector = new ReplyCollector();
    try {
      for (let next = await reader.read(); !next.done; next = await reader.read()) {
        controller.signal.throwIfAborted();
        const part = next.value;
        collector.add(part);
        if ((part.type === 'text-delta' || part.type === 'reasoning-delta') && part.delta !== '') {
          delivering = true;
          await deliver(part.type === 'text-delta' ? 'content' : 'reasoning', part.delta);
          delivering = false;
        }
        timer.refresh();
      }
      return collector.finish();
    } catch (error) {
      reader.cancel().catch(() => {});
      throw error instanceof BrokenReply ? error : new BrokenReply(messageOf(error), { cause: error });
    }
  }

  try {
    const request = onDelta
      ? stream(onDelta)
      : client.doGenerate({ ...options, abortSignal: controller.signal });
    const reply = await untilAborted<RawReply>(controller.signal, request);
    if (reply.finishReason.unified === 'error')
      throw new BrokenReply('The provider ended the reply with an error.');
    return reply;
  } catch (error) {
    controller.signal.throwIfAborted();
    throw error instanceof Error ? error : new Error(messageOf(error));
  } finally {
    clearTimeout(timer);
    unlisten();
  }
}

/** Puts the parts of a stream together into what `doGenerate` would have returned. */
class ReplyCollector {
  private readonly content: LanguageModelV3Content[] = [];
  private readonly blocks = { text: new Map<string, Block>(), reasoning: new Map<string, Block>() };
  private end: Omit<RawReply, 'content'> | undefined;

  add(part: LanguageModelV3StreamPart): void {
    switch (part.type) {
      case 'text-start':
      case 'text-delta':
      case 'text-end':
        return this.extend('text', part);
      case 'reasoning-start':
      case 'reasoning-delta':
      case 'reasoning-end':
        return this.extend('reasoning', part);
      case 'tool-call':
        return void this.content.push(part);
      case 'finish':
        return void (this.end = part);
      case 'error':
        throw part.error;
    }
  }

  finish(): RawReply {
    // Providers make up a finish part, with the reason "other", for a stream that closed without one.
    if (!this.end || (this.end.finishReason.unified === 'other' && this.end.finishReason.raw == null)) {
      throw new BrokenReply('The stream closed before the reply was finished.');
    }
    return { content: this.content, finishReason: this.end.finishReason, usage: this.end.usage };
  }

  private extend(
    type: Block['type'],
    part: Pick<Block, 'providerMetadata'> & { type: string; id: string; delta?: string },
  ): void {
    let block = this.blocks[type].get(part.id);
    if (!block || part.type.endsWith('start')) {
      block = { type, text: '' } as Block;
      this.blocks[type].set(part.id, block);
      this.content.push(block);
    }
    block.text += part.delta ?? '';
    if (part.providerMetadata) block.providerMetadata = part.providerMetadata;
  }
}
