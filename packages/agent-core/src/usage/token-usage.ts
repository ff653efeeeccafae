import type { LanguageModelV3Usage } from '@ai-sdk/provider';
import type { TokenUsage } from '../agent/agent-result.js';
import type { TokenCounts } from '../persistence/usage-record.js';

export const NO_USAGE: TokenUsage = Object.freeze({
  inputTokens: null,
  outputTokens: null,
  cachedTokens: null,
  cacheWriteTokens: null,
  reasoningTokens: null,
  totalTokens: null,
  modelCalls: 0,
});

function count(tokens: number | undefined): number | null {
  return Number.isSafeInteger(tokens) && tokens! >= 0 ? tokens! : null;
}

export function toTokenCounts({ inputTokens, outputTokens }: LanguageModelV3Usage): TokenCounts {
  return {
    inputTokens: count(inputTokens?.total),
    outputTokens: count(outputTokens?.total),
    cachedTokens: count(inputTokens?.cacheRead),
    cacheWriteTokens: count(inputTokens?.cacheWrite),
    reasoningTokens: count(outputTokens?.reasoning),
  };
}

/** The sum of what is known, or `null` if nothing is. */
export function addKnown(a: number | null, b: number | null): number | null {
  return a === null ? b : a + (b ?? 0);
}

export function addUsage(sum: TokenUsage, counts: TokenCounts, modelCalls = 1): TokenUsage {
  const inputTokens = addKnown(sum.inputTokens, counts.inputTokens);
  const outputTokens = addKnown(sum.outputTokens, counts.outputTokens);
  return {
    inputTokens,
    outputTokens,
    cachedTokens: addKnown(sum.cachedTokens, counts.cachedTokens),
    cacheWriteTokens: addKnown(sum.cacheWriteTokens, counts.cacheWriteTokens),
    reasoningTokens: addKnown(sum.reasoningTokens, counts.reasoningTokens),
    totalTokens: addKnown(inputTokens, outputTokens),
    modelCalls: sum.modelCalls + modelCalls,
  };
}
