import type { LanguageModelV3 } from '@ai-sdk/provider';
import type { Logger, ModelRef } from '@deputykit/tool-sdk';
import { z } from 'zod';
import { AgentServiceError } from '../errors/agent-service-error.js';
import { redactError } from '../errors/redact-error.js';
import { unknownName } from '../errors/unknown-name.js';
import { checkInput, idShape } from '../util/check-input.js';
import { leanFetch } from './lean-fetch.js';
import type { LLMProviderFactory, LLMService } from './llm-service.js';

/** Specification v4 differs from v3, in what Deputy uses, only in how a file's data is wrapped. */
export type LanguageModel = Omit<LanguageModelV3, 'specificationVersion'> & {
  readonly specificationVersion: 'v3' | 'v4';
};

export interface ResolvedModel {
  readonly ref: ModelRef;
  readonly service: LLMService;
  readonly provider: object;
  readonly client: LanguageModel;
  readonly contextWindow: number | undefined;
  /** Kept out of error messages. */
  readonly secrets: readonly string[];
}

export const modelRefShape: z.ZodType<ModelRef> = z.object({ llmService: z.string(), model: z.string() });

const tokens = z.int().positive();
const servicesShape = z.object({
  llmServices: z.record(
    idShape,
    z.strictObject({
      provider: z.string(),
      options: z.looseObject({}).optional(),
      enabledModels: z.array(idShape),
      enabled: z.boolean().optional(),
      modelOptions: z.looseObject({}).optional(),
      contextWindow: z.union([tokens, z.record(z.string(), tokens)]).optional(),
      fallbacks: z.array(modelRefShape).optional(),
    }),
  ),
});

export function sameModel(a: ModelRef, b: ModelRef): boolean {
  return a.llmService === b.llmService && a.model === b.model;
}

export function modelName({ llmService, model }: ModelRef): string {
  return `${llmService}/${model}`;
}

function misconfigured(message: string, cause?: Error): AgentServiceError {
  return new AgentServiceError('CONFIGURATION_ERROR', message, { cause });
}

/** The app's models. A provider is made when one of its models is first used. */
export class ModelRegistry {
  readonly enabled: readonly ModelRef[];
  private readonly providers: Map<string, LLMProviderFactory>;
  private readonly services: Map<string, LLMService>;
  private readonly resolved = new Map<ModelRef, ResolvedModel>();

  constructor(
    providers: Record<string, LLMProviderFactory>,
    llmServices: Record<string, LLMService>,
    logger: Logger,
  ) {
    checkInput(servicesShape, { llmServices }, 'CONFIGURATION_ERROR');
    this.providers = new Map(Object.entries(providers));
    this.services = new Map(Object.entries(llmServices));
    const active = [...this.services].filter(([, service]) => service.enabled !== false);
    this.enabled = active.flatMap(([llmService, { enabledModels }]) =>
      enabledModels.map((model) => Object.freeze({ llmService, model })),
    );
    for (const [llmService, { provider, fallbacks = [] }] of active) {
      if (!this.providers.has(provider))
        logger.warn({ llmService }, this.missingProvider(llmService, provider));
      for (const fallback of fallbacks) this.choose(undefined, fallback);
    }
  }

  /** The enabled models among an employee's own, or all of them if it lists none. */
  usable(own: readonly ModelRef[] | undefined): readonly ModelRef[] {
    if (!own?.length) return this.enabled;
    return own.flatMap((ref) => this.enabled.filter((enabled) => sameModel(enabled, ref)));
  }

  /** The wanted model or, with none wanted, the first usable one. It never gives another instead. */
  choose(own: readonly ModelRef[] | undefined, wanted: ModelRef | undefined): ModelRef {
    const usable = this.usable(own);
    const chosen = wanted ? usable.find((ref) => sameModel(ref, wanted)) : usable[0];
    if (chosen) return chosen;
    if (wanted && usable.length > 0) {
      throw misconfigured(
        `The model "${modelName(wanted)}" is not enabled here. Use one of: ${usable.map(modelName).join(', ')}.`,
      );
    }
    const listed = own?.length ? ` None of ${own.map(modelName).join(', ')} is enabled.` : '';
    throw misconfigured(
      `There is no usable model.${listed} Add one to the enabledModels of a service in llmServices.`,
    );
  }

  /** Takes a reference that `choose` or `usable` returned. */
  resolve(ref: ModelRef): ResolvedModel {
    let model = this.resolved.get(ref);
    if (!model) this.resolved.set(ref, (model = this.create(ref)));
    return model;
  }

  private create(ref: ModelRef): ResolvedModel {
    const service = this.services.get(ref.llmService)!;
    const factory = this.providers.get(service.provider);
    if (!factory) throw misconfigured(this.missingProvider(ref.llmService, service.provider));
    const secrets = findSecrets([service.options, service.modelOptions?.headers]);
    try {
      const provider = factory({ fetch: leanFetch, ...service.options } as never);
      const client = provider.languageModel(ref.model) as LanguageModel;
      if (!['v3', 'v4'].includes(client.specificationVersion)) {
        throw new Error(
          `It follows specification ${client.specificationVersion}; use a provider for AI SDK 6 or 7.`,
        );
      }
      const window = service.contextWindow;
      const contextWindow = typeof window === 'object' ? window[ref.model] : window;
      return { ref, service, provider, client, contextWindow, secrets };
    } catch (error) {
      const cause = redactError(error, secrets);
      throw misconfigured(`The model "${modelName(ref)}" cannot be set up: ${cause.message}`, cause);
    }
  }

  private missingProvider(llmService: string, provider: string): string {
    const unknown = unknownName('provider', provider, [...this.providers.keys()]);
    return `The service "${llmService}" cannot run. ${unknown} Add it to llmProviders.`;
  }
}

function findSecrets(value: unknown, key = '', depth = 0): string[] {
  if (typeof value === 'string') {
    const login = /^\w+:\/\/([^/]+)@/.exec(value)?.[1];
    if (login) return [login];
    const secret = value.replace(/^(Bearer|Basic) /, '');
    return /key|token|secret|auth|password|cookie/i.test(key) && secret.length >= 6 ? [secret] : [];
  }
  if (typeof value !== 'object' || value === null || depth > 3) return [];
  return Object.entries(value).flatMap(([name, field]) => findSecrets(field, name, depth + 1));
}
