/** Unknown is `null`, not zero. Cached and cache-write tokens are part of the input; reasoning is part of the output. */
export interface TokenCounts {
  readonly inputTokens: number | null;
  readonly outputTokens: number | null;
  readonly cachedTokens: number | null;
  readonly cacheWriteTokens: number | null;
  readonly reasoningTokens: number | null;
}

/** One model call. It outlives its conversation. */
export interface UsageRecord extends TokenCounts {
  /** A Snowflake of 19 digits. */
  readonly id: string;
  readonly userId: string;
  /** A sub-agent's calls count toward the conversation that the user sees. */
  readonly sessionId: string;
  /** The message that the call produced, if any. */
  readonly messageId: string | null;
  readonly employee: string | null;
  readonly llmService: string;
  readonly model: string;
  readonly purpose: 'reply' | 'summary' | 'web-search';
  /** `service/model` of the model that failed, when this one stood in for it. */
  readonly fallbackFrom: string | null;
  readonly createdAt: number;
}

/** `day` is the UTC date, as `YYYY-MM-DD`. */
export type UsageDimension = 'userId' | 'sessionId' | 'employee' | 'llmService' | 'model' | 'day';

export interface UsageFilter {
  readonly userId?: string;
  readonly sessionId?: string;
  readonly employee?: string;
  readonly llmService?: string;
  readonly model?: string;
  /** Inclusive. */
  readonly from?: number;
  /** Exclusive. */
  readonly to?: number;
}

/** Has a key for each dimension grouped by. A count is `null` when no call in the group knew it. */
export type UsageSum = TokenCounts & { readonly modelCalls: number } & {
  readonly [Dimension in UsageDimension]?: Dimension extends 'employee' ? string | null : string;
};
