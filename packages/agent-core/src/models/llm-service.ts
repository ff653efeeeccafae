import type { ModelRef } from '@deputykit/tool-sdk';

/** An AI SDK provider factory, such as `createOpenAI`, of specification v3 or v4. It is called with a service's `options`. */
export type LLMProviderFactory = (options: never) => { languageModel(modelId: string): object };

/** Sent with every call to a service's models. */
export interface ModelOptions {
  readonly maxOutputTokens?: number;
  readonly temperature?: number;
  readonly topP?: number;
  readonly topK?: number;
  readonly presencePenalty?: number;
  readonly frequencyPenalty?: number;
  readonly stopSequences?: readonly string[];
  readonly seed?: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly providerOptions?: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
}

/** An account with a provider. */
export interface LLMService {
  /** A key of `llmProviders`. */
  readonly provider: string;
  readonly options?: object;
  readonly enabledModels: readonly string[];
  /** Default: `true`. */
  readonly enabled?: boolean;
  readonly modelOptions?: ModelOptions;
  /** In tokens, for all its models or by model. Old steps are summarized as a prompt nears it. */
  readonly contextWindow?: number | Readonly<Record<string, number>>;
  /** Tried in order when one of its models has failed after retries. */
  readonly fallbacks?: readonly ModelRef[];
}
