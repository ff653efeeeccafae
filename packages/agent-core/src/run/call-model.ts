import { setTimeout as sleep } from 'node:timers/promises';
import type { LanguageModelV3CallOptions } from '@ai-sdk/provider';
import { SpanKind } from '@opentelemetry/api';
import pRetry from 'p-retry';
import { AgentServiceError } from '../errors/agent-service-error.js';
import { redactError } from '../errors/redact-error.js';
import { isMissingSetting, isOverflow, isTransient, retryAfterMs } from '../models/model-failure.js';
import { modelName, sameModel, type ResolvedModel } from '../models/model-registry.js';
import { requestReply, type DeltaListener, type RawReply } from '../models/request-reply.js';
import type { TokenCounts } from '../persistence/usage-record.js';
import { toTokenCounts } from '../usage/token-usage.js';
import { checkBudgets } from './budgets.js';
import type { Run } from './run.js';
import { inSpan, recordContent, toSpanMessage } from './telemetry.js';

/** A longer `Retry-After` is left to the caller, who need not hold a conversation meanwhile. */
const MAX_RETRY_AFTER_MS = 60_000;

type Request = Pick<LanguageModelV3CallOptions, 'prompt' | 'tools' | 'maxOutputTokens'>;

export interface ModelReply extends RawReply {
  readonly model: ResolvedModel;
  readonly counts: TokenCounts;
}

export function wasCutOff({ finishReason: { unified } }: ModelReply): boolean {
  return unified === 'length' || unified === 'content-filter';
}

/** The provider refused the prompt as too long. */
export class ContextOverflow extends AgentServiceError {
  static override [Symbol.hasInstance](error: unknown): error is ContextOverflow {
    return Function.prototype[Symbol.hasInstance].call(this, error);
  }
}

/** Gets one whole reply, through retries and fallbacks. Neither happens once the consumer has seen part of a reply. */
export async function callModel(
  run: Run,
  request: (model: ResolvedModel) => Request,
  listener?: DeltaListener,
): Promise<ModelReply> {
  await checkBudgets(run);
  let delivered = false;
  const onDelta: DeltaListener | undefined =
    listener &&
    ((type, content) => {
      delivered = true;
      return listener(type, content);
    });

  let failure: AgentServiceError | undefined;
  for (const model of candidates(run)) {
    let sent: Request | undefined;
    try {
      return await callWithRetries(run, model, (sent = request(model)), onDelta, () => !delivered);
    } catch (error) {
      run.control.signal.throwIfAborted();
      failure = toFailure(error, model, sent);
      if (delivered || failure instanceof ContextOverflow) break;
      run.runtime.logger.warn({ err: failure, sessionId: run.sessionId }, failure.message);
    }
  }
  throw failure!;
}

/** The run's model, then those of its service's fallbacks that the employee may use. */
function* candidates({ app, model, employee }: Run): Generator<ResolvedModel> {
  yield model;
  for (const fallback of model.service.fallbacks ?? []) {
    const ref = app.models.usable(employee?.models).find((usable) => sameModel(usable, fallback));
    if (ref && ref !== model.ref) yield app.models.resolve(ref);
  }
}

function toFailure(
  error: unknown,
  { ref, secrets }: ResolvedModel,
  sent: Request | undefined,
): AgentServiceError {
  const prompt = JSON.stringify(sent?.prompt, (_key, part) => (part?.type === 'file' ? undefined : part));
  const details = { cause: redactError(error, secrets, prompt) };
  const name = `The model "${modelName(ref)}"`;
  if (isOverflow(error))
    return new ContextOverflow('PROVIDER_ERROR', `${name} refused the prompt as too long.`, details);
  if (isMissingSetting(error))
    return new AgentServiceError(
      'CONFIGURATION_ERROR',
      `${name} lacks a setting: ${details.cause.message}`,
      details,
    );
  return new AgentServiceError('PROVIDER_ERROR', `${name} failed.`, details);
}

function callWithRetries(
  { app, control: { signal }, span: parent, sessionId }: Run,
  model: ResolvedModel,
  request: Request,
  onDelta: DeltaListener | undefined,
  mayRetry: () => boolean,
): Promise<ModelReply> {
  const { limits } = app;
  const options = { ...model.service.modelOptions, ...request } as LanguageModelV3CallOptions;
  const attributes = {
    'gen_ai.provider.name': model.client.provider.split('.')[0],
    'gen_ai.request.model': model.ref.model,
    'gen_ai.conversation.id': sessionId,
  };
  return inSpan(
    { operation: 'chat', subject: model.ref.model, kind: SpanKind.CLIENT, parent, attributes },
    async (span) => {
      const attempt = (): Promise<RawReply> =>
        requestReply(model.client, options, { signal, limits, onDelta });
      const reply = await pRetry(attempt, {
        retries: limits.modelRetries,
        minTimeout: limits.modelRetryDelayMs,
        randomize: true,
        signal,
        async shouldRetry({ error }) {
          const wait = retryAfterMs(error);
          if (!mayRetry() || !isTransient(error) || wait > MAX_RETRY_AFTER_MS) return false;
          return sleep(wait, true, { signal });
        },
      });
      const counts = toTokenCounts(reply.usage);
      span.setAttributes({
        'gen_ai.response.finish_reasons': [reply.finishReason.raw ?? reply.finishReason.unified],
        'gen_ai.usage.input_tokens': counts.inputTokens ?? undefined,
        'gen_ai.usage.output_tokens': counts.outputTokens ?? undefined,
      });
      recordContent(app, span, () => ({
        'gen_ai.input.messages': JSON.stringify(
          request.prompt.map(({ role, content }) => toSpanMessage(role, content)),
        ),
        'gen_ai.output.messages': JSON.stringify([toSpanMessage('assistant', reply.content)]),
      }));
      return { content: reply.content, finishReason: reply.finishReason, usage: reply.usage, model, counts };
    },
  );
}
