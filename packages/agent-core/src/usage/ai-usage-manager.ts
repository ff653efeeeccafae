import { createServiceToken, type ServiceToken } from '@deputykit/tool-sdk';
import type { Page, PageOptions } from '../conversations/ai-conversations-manager.js';
import type { UsageDimension, UsageFilter, UsageRecord, UsageSum } from '../persistence/usage-record.js';

/** Money per million tokens, in one currency of your choice. The cache prices default to `input`. */
export interface ModelPrice {
  readonly input: number;
  readonly output: number;
  readonly cachedInput?: number;
  readonly cacheWrite?: number;
}

/** By service, then by model. */
export type Prices = Readonly<Record<string, Readonly<Record<string, ModelPrice>>>>;

export interface UsageQuery extends Omit<UsageFilter, 'userId' | 'from' | 'to'> {
  readonly userId?: string | number;
  /** Inclusive. */
  readonly from?: Date;
  /** Exclusive. */
  readonly to?: Date;
}

export type UsageTotal = UsageSum & {
  readonly totalTokens: number | null;
  /** At today's prices. `null` if a model in the group has no price, or never reported its tokens. */
  readonly cost: number | null;
};

export interface UsageEvent extends Omit<UsageRecord, 'createdAt'> {
  readonly createdAt: Date;
}

/** For operators: it reads across all users unless `userId` is given. */
export interface AIUsageManager {
  /** One row for each group, ascending. Without `groupBy`, exactly one row. */
  totals(query?: UsageQuery & { readonly groupBy?: readonly UsageDimension[] }): Promise<UsageTotal[]>;
  /** One event for each model call, newest first. */
  list(query?: UsageQuery & PageOptions): Promise<Page<UsageEvent>>;
}

export const aiUsageManagerToken: ServiceToken<AIUsageManager> = createServiceToken(
  '@deputykit/ai-usage-manager',
);
