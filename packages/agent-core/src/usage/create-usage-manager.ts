import { z } from 'zod';
import type { AppServices } from '../app/app-services.js';
import { limitShape, numberCursorShape } from '../conversations/paging.js';
import type { UsageDimension, UsageSum } from '../persistence/usage-record.js';
import { checkInput, idShape, userIdShape } from '../util/check-input.js';
import type { AIUsageManager, Prices, UsageTotal } from './ai-usage-manager.js';
import { addUsage, NO_USAGE } from './token-usage.js';

const instant = z.date().transform((date) => date.getTime());
const filterShape = z
  .object({
    userId: userIdShape,
    sessionId: idShape,
    employee: idShape,
    llmService: idShape,
    model: idShape,
    from: instant,
    to: instant,
  })
  .partial();
const totalsShape = filterShape.extend({
  groupBy: z.array(z.enum(['userId', 'sessionId', 'employee', 'llmService', 'model', 'day'])).default([]),
});
const listShape = filterShape.extend({ cursor: numberCursorShape, limit: limitShape });

function costOf(sum: UsageSum, prices: Prices): number | null {
  const price = prices[sum.llmService!]?.[sum.model!];
  if (!price || sum.inputTokens === null || sum.outputTokens === null) return null;
  const cached = sum.cachedTokens ?? 0;
  const written = sum.cacheWriteTokens ?? 0;
  const perMillion =
    (sum.inputTokens - cached - written) * price.input +
    cached * (price.cachedInput ?? price.input) +
    written * (price.cacheWrite ?? price.input) +
    sum.outputTokens * price.output;
  return perMillion / 1e6;
}

/** Prices are by model, so the database sums by model as well, and the rows of each group are added up here. */
function toTotals(
  sums: readonly UsageSum[],
  groupBy: readonly UsageDimension[],
  prices: Prices,
): UsageTotal[] {
  const totals = new Map<string, UsageTotal>();
  for (const sum of sums) {
    const group = Object.fromEntries(groupBy.map((dimension) => [dimension, sum[dimension]]));
    const key = JSON.stringify(group);
    const before = totals.get(key) ?? { ...NO_USAGE, cost: 0 };
    const cost = costOf(sum, prices);
    totals.set(key, {
      ...group,
      ...addUsage(before, sum, sum.modelCalls),
      cost: cost === null || before.cost === null ? null : before.cost + cost,
    });
  }
  return groupBy.length === 0 && totals.size === 0 ? [{ ...NO_USAGE, cost: 0 }] : [...totals.values()];
}

export function createUsageManager({ store: { persistence }, options }: AppServices): AIUsageManager {
  return {
    async totals(query = {}) {
      const { groupBy, ...filter } = checkInput(totalsShape, query);
      const dimensions = [...new Set<UsageDimension>([...groupBy, 'llmService', 'model'])];
      return toTotals(await persistence.sumUsage(filter, dimensions), groupBy, options.prices ?? {});
    },

    async list(query = {}) {
      const { cursor, limit, ...filter } = checkInput(listShape, query);
      const records = await persistence.listUsage(filter, { beforeId: cursor, limit: limit + 1 });
      const rows = records
        .slice(0, limit)
        .map((record) => ({ ...record, createdAt: new Date(record.createdAt) }));
      return records.length > limit ? { rows, cursor: rows.at(-1)!.id } : { rows };
    },
  };
}
